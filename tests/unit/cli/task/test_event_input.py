import json

import pytest

from elastic_controller.cli import printing
from elastic_controller.cli.task import event_input
from elastic_controller.errors import CommandError

ENVELOPE = event_input.Envelope("batch", "me", "test")
COMPLETE_EVENT = {"specversion": "1.0", "id": "own", "source": "s", "type": "t"}
LINES = ['{"text": "naïve \u2028 one"}', '"two"', json.dumps(COMPLETE_EVENT)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \n\n"])
def test_a_file_gives_the_same_events_however_it_was_saved(tmp_path, encoding, ending):
    (file := tmp_path / "f").write_bytes(ending.join(LINES).encode(encoding))
    events = event_input.read_event_lines(file, ENVELOPE)
    expected = [("batch-1", {"text": "naïve \u2028 one"}), ("batch-2", "two"), ("own", None)]
    assert [(event["id"], event.get("data")) for event in events] == expected
    file.write_bytes(json.dumps(COMPLETE_EVENT, indent=1).replace("\n", ending).encode(encoding))
    assert event_input.read_event_file(file) == COMPLETE_EVENT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\n", "f: the file contains no events"),
        (b"1\n\n{\n", "f, line 3: the line is not JSON"),
        (b"1\nNaN", "f, line 2: not a CloudEvent"),
        (b'"\\ud800"', "f, line 1: not a CloudEvent"),
        (b'{"specversion": "1.0"}', "line 1: not a CloudEvent in structured mode: missing required attributes: id"),
        (b'"caf\xe9"', "byte 5 is not UTF-8: save the file as UTF-8"),
        (b'"%s"' % (b"x" * 300_000), "line 1: the event is larger than 262144 bytes"),
        (
            f"{json.dumps(COMPLETE_EVENT)}\n{json.dumps(COMPLETE_EVENT | {'data': 1})}".encode(),
            "line 2: line 1 has the same .* in data",
        ),
        (b"1\n" * 10_001, "at most 10000 events"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_whole_with_the_line_and_the_cause(tmp_path, content, cause):
    (file := tmp_path / "f").write_bytes(content)
    with pytest.raises(CommandError, match=cause):
        event_input.read_event_lines(file, ENVELOPE)


def test_a_result_is_one_line_that_cannot_act_on_a_terminal():
    value = {"é": "\x1b[2J\x7f\x9b\u2028\u202e\n\U000e0001"}
    line = printing.format_json_line(value)
    assert (line.isprintable(), "é" in line, json.loads(line)) == (True, True, value)
