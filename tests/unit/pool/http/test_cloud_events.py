import pytest

from elastic_controller.pool.http import cloud_events

ATTRIBUTES = {"specversion": "1.0", "type": "t", "source": "s", "id": "1"}
HEADERS = {f"ce-{name}": value for name, value in ATTRIBUTES.items()}


@pytest.mark.parametrize(
    ("content_type", "body", "data"),
    [
        ("application/json", b"null", {"data": None}),
        ("application/ld+json; charset=utf-8", b'"text"', {"data": "text"}),
        ("text/plain", b'{"a": 1}', {"data": '{"a": 1}'}),
        ("application/xml", "<é/>".encode(), {"data": "<é/>"}),
        ("text/plain; charset=latin-1", b"ab", {"data_base64": "YWI="}),
        ("text/plain", b"\xff", {"data_base64": "/w=="}),
        ("application/octet-stream", b"ab", {"data_base64": "YWI="}),
        ("application/octet-stream", b"\xff", {"data_base64": "/w=="}),
        ("application/json", b"", {}),
    ],
)
def test_the_content_type_decides_how_a_binary_body_is_kept_and_no_time_is_added(content_type, body, data):
    event = cloud_events.parse_event(HEADERS | {"Content-Type": content_type}, body)
    assert event == ATTRIBUTES | {"datacontenttype": content_type} | data


@pytest.mark.parametrize(
    ("header", "value"),
    [("Euro%20%E2%82%AC", "Euro €"), ('"a \\"b\\""', 'a "b"'), ("%2541", "%41"), ("a+b", "a+b")],
)
def test_a_header_is_unquoted_and_then_percent_decoded_once(header, value):
    assert cloud_events.parse_event(HEADERS | {"ce-subject": header}, b"")["subject"] == value


@pytest.mark.parametrize(
    "value", ["sale-50%deal.png", "100%", "50% off%20today", "%ff%fe", "%e2%82", '"a" and "b"', "café%20au lait", '"']
)
def test_a_header_that_is_not_a_valid_encoding_is_taken_verbatim(value):
    assert cloud_events.parse_event(HEADERS | {"ce-subject": value}, b"")["subject"] == value


def test_a_header_that_is_not_utf_8_is_read_as_latin_1():
    header = "café".encode("latin-1").decode(errors="surrogateescape")
    assert cloud_events.parse_event(HEADERS | {"ce-subject": header}, b"")["subject"] == "café"


def test_a_time_is_kept_as_it_was_written():
    time = "2030-01-01T02:00:00.123456789+02:00"
    assert cloud_events.parse_event(HEADERS | {"ce-time": time}, b"") == ATTRIBUTES | {"time": time}
