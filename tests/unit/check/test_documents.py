"""Manifest files in various encodings and layouts are parsed as kubectl parses them."""

import json

import pytest
import yaml

from elastic_controller.check import documents, limits
from tests.unit.check.test_offline import VALID_MANIFEST

MISSPELLED_MANIFEST = VALID_MANIFEST.replace("parallelism", "paralelism") + "# für später\n"
MISSPELLED_OBJECT = yaml.safe_load(MISSPELLED_MANIFEST) | {"metadata": {"name": "train", "annotations": {"mood": "🚀"}}}
FILE_FORMATS = {
    "clean": (MISSPELLED_MANIFEST, 11),
    "Windows line ends": (MISSPELLED_MANIFEST.replace("\n", "\r\n"), 11),
    "a byte order mark": (MISSPELLED_MANIFEST.encode("utf-8-sig"), 11),
    "PowerShell's UTF-16": (MISSPELLED_MANIFEST.replace("\n", "\r\n").encode("utf-16"), 11),
    "no last line end": (MISSPELLED_MANIFEST.rstrip(), 11),
    "Helm's empty documents": (f"---\n# Source: a.yaml\n---\n{MISSPELLED_MANIFEST}---\n", 14),
    "after another kind": (f"apiVersion: v1\nkind: ConfigMap\n---\n{MISSPELLED_MANIFEST}", 14),
    "a List": ("apiVersion: v1\nkind: List\nitems:\n-\n  " + MISSPELLED_MANIFEST.replace("\n", "\n  "), 15),
    "JSON on one line": (json.dumps(MISSPELLED_OBJECT), 1),
    "JSON with tabs": (json.dumps(MISSPELLED_OBJECT, indent="\t"), 17),
    "JSON objects in a row": (json.dumps(yaml.safe_load(VALID_MANIFEST)) + "\n" + json.dumps(MISSPELLED_OBJECT), 2),
    "a merge": (MISSPELLED_MANIFEST.replace("paralelism: 1", "<<: [{paralelism: 1}, {completions: 1}]"), 11),
}


@pytest.mark.parametrize(("content", "line"), FILE_FORMATS.values(), ids=FILE_FORMATS)
def test_the_same_mistake_is_found_however_the_file_is_saved(check, content, line):
    field = "spec.replicatedJobs[0].template.spec.paralelism"
    assert check(content) == [f"js.yaml:{line}: error: {field}: unknown field: did you mean parallelism?"]


_ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30))
UNREADABLE_FILES = {
    "a tab cannot indent": (VALID_MANIFEST.replace("  name: train", "\tname: train"), 4),
    "save the file as plain text in UTF-8": (MISSPELLED_MANIFEST.encode("cp1252"), 22),
    "a template that is not filled in": (VALID_MANIFEST.replace("trainer:v1", "{{ .Values.image }}"), 17),
    "nested more than 100 levels": ("[" * 200, 1),
    "more than 5,000 values with its aliases expanded": (_ALIAS_BOMB, 5),
    "an alias of itself": ("a: &a [*a]", 1),
    "Markdown's ``` lines": (f"```yaml\n{VALID_MANIFEST}```", 1),
    "non-breaking spaces": (VALID_MANIFEST.replace("apiVersion: ", "apiVersion:\xa0"), 2),
    "neither YAML nor JSON has // comments": ('// A JobSet\n{\n"kind": "JobSet"}', 3),
    "does not match its tag !!int": ('a: !!int ""', 1),
    "JSON has no infinity or NaN": ("a: .inf", 1),
    "undefined alias": ("a: &a 1\n---\nb: *a", 3),
    "can merge only mappings": ("a: 1\n<<: [1]", 2),
    "no Kubernetes object": ("replicas: 3", 1),
}


@pytest.mark.parametrize(("cause", "case"), UNREADABLE_FILES.items(), ids=UNREADABLE_FILES)
def test_a_file_that_cannot_be_read_is_one_error_with_its_cause(check, monkeypatch, cause, case):
    monkeypatch.setattr(limits, "MAX_VALUES", 5000)
    (finding,) = check(case[0])
    assert finding.startswith(f"js.yaml:{case[1]}: error: ")
    assert cause in finding


def test_a_file_that_is_too_large_or_missing_does_not_stop_the_others(check):
    findings = check(b"#" * (limits.MAX_FILE_BYTES + 1), "-f", "gone.yaml", "-f", "-", stdin=MISSPELLED_MANIFEST)
    assert findings[:2] == [
        "js.yaml: error: the file is larger than 16 MiB",
        "gone.yaml: error: cannot read the file: No such file or directory",
    ]
    assert findings[2].startswith("<stdin>:11: error: ")


def test_a_directory_expands_to_the_same_files_as_in_kubectl(check, tmp_path):
    (tmp_path / "jobs" / "deeper").mkdir(parents=True)
    for name in ("b.yml", "a.yaml", "notes.txt", "deeper/c.yaml"):
        (tmp_path / "jobs" / name).write_text(MISSPELLED_MANIFEST)
    assert [line.partition(":")[0] for line in check(None, "-f", "jobs")] == ["jobs/a.yaml", "jobs/b.yml"]
    assert check(None, "-f", "jobs", "-R")[-1].startswith("jobs/deeper/c.yaml:11")


def test_nothing_to_check_is_an_error(check):
    assert (check("# nothing yet\n"), check.summary) == ([], "elastic-controller: there is no object in js.yaml")


def test_a_field_that_is_written_twice_is_a_warning(check):
    assert check(VALID_MANIFEST.replace("      template:\n", "      replicas: 3\n      template:\n", 1), status=0) == [
        "js.yaml:9: warning: spec.replicatedJobs[0].replicas: also written on line 8, which has no effect"
    ]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("y", True),
        ("0o644", 420),
        ("1e3", 1000),
        ("2.0", 2),
        ("12:30", "12:30"),
        ("2026-01-01", "2026-01-01"),
        ("'y'", "y"),
        ("08", 8),
        ("1_000", 1000),
        ("0x52908400098527886E0F7030069857D2E4169EE7", "0x52908400098527886E0F7030069857D2E4169EE7"),
        ("1e999", "1e999"),
        ("!!str 3", "3"),
        ("[&x 1, &x 2, *x]", [1, 2, 2]),
        ("{a: 1, <<: {a: 2}}", {"a": 2}),
        ("{<<: [{a: 2, b: 2}, {a: 3}], b: 1}", {"a": 2, "b": 1}),
    ],
)
def test_an_unquoted_value_is_parsed_as_in_kubectl(tmp_path, text, value):
    (tmp_path / "file").write_text(f"a: {text}")
    (document,) = documents.read_documents(str(tmp_path / "file"))
    assert json.dumps(document.value) == json.dumps({"a": value})
