"""Oversized and extreme input gets one accurate message, in bounded time and memory."""

import resource
import subprocess

import pytest

from elastic_controller.check import limits
from tests.support.commands import COMMAND
from tests.unit.check.test_offline import CONTAINER_PATH, VALID_MANIFEST

MEGABYTE_STRING = "x" * 10**6


def add_container_field(text):
    """Returns `VALID_MANIFEST` with `text` added to the container, on line 22."""
    return f"{VALID_MANIFEST}{' ' * 18}{text}\n"


def add_metadata_field(text):
    return VALID_MANIFEST.replace("spec:", f"  {text}\nspec:", 1)


def build_alias_chain(length, template):
    return "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {template.format(f'*a{n - 1}')}\n" for n in range(1, length))


def test_extreme_files_get_one_message_each_within_3_gb_of_address_space_and_a_cpu_time_limit(tmp_path):
    files = {
        "aliases": add_container_field(f"args: [&a {MEGABYTE_STRING}{', *a' * 5000}]"),
        "flat": "[" + "1," * 8_000_000 + "1]",
        "long-number": VALID_MANIFEST.replace("replicas: 2", "replicas: " + "9" * 5000),
        "unknown-field": add_container_field("seed: " + "9" * 23),
    }
    for name, content in files.items():
        (tmp_path / f"{name}.yaml").write_text(content)

    def set_limits():
        resource.setrlimit(resource.RLIMIT_AS, (3_000_000 * 1024,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    command = [*COMMAND, "check", "--offline", "-f", "."]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, preexec_fn=set_limits)
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.splitlines() == [
        "aliases.yaml:22: error: the file is larger than 16 MiB with its aliases expanded",
        "flat.yaml:1: error: the file has more than 500,000 values",
        "long-number.yaml:8: error: a number has more than 308 digits: put it in quotes if it is text",
        f"unknown-field.yaml:22: error: {CONTAINER_PATH}.seed: unknown field",
        "Checked 1 object without a cluster: 4 errors, 0 warnings",
    ]


TOO_LARGE = "1: error: the object is too large to check: "
EXPECTED_MESSAGES = {
    "aliased keys": (
        f"a: &a {MEGABYTE_STRING}\nb: [{'{*a : 1}, ' * 20}]",
        "2: error: the file is larger than 16 MiB with",
    ),
    "tag prefix": (f"%TAG !a! {MEGABYTE_STRING}\n--- [{'!a!b 1, ' * 20}]", "2: error: the file is larger than 16 MiB"),
    "tag directives": (
        "".join(f"%TAG !a{n}! b\n" for n in range(101)),
        " error: the file has more than 100 %TAG directives",
    ),
    "nesting through aliases": (
        build_alias_chain(200, "[{}]"),
        "100: error: the document is nested more than 100 levels",
    ),
    "doubling merges": (
        build_alias_chain(40, "{{<<: [{0}, {0}]}}"),
        "17: error: the file has more than 500,000 values",
    ),
    "merge into itself": ("a: &a {<<: *a}", "1: error: invalid YAML: a value contains an alias of itself"),
    "empty documents": ("--- ~\n" * 20_000, "10001: error: the file has more than 10,000 documents"),
    "list items": ("kind: List\nitems:\n" + "- 1\n" * 20_000, "10003: error: the file has more than 10,000 documents"),
    "object size": (
        add_container_field(f"args: [&a {MEGABYTE_STRING}, *a, *a, *a]"),
        "1: error: the object is larger than 3",
    ),
    "uint64": (add_container_field(f"seed: [{2**63}]"), f"22: error: {CONTAINER_PATH}.seed: unknown field"),
    "exponent": (add_container_field("seed: {a: -1e300}"), f"22: error: {CONTAINER_PATH}.seed: unknown field"),
    "int32": (
        VALID_MANIFEST.replace("replicas: 2", f"replicas: {10**23}"),
        "8: error: spec.replicatedJobs[0].replicas: must be at most 2147483647",
    ),
    "quantity": (
        VALID_MANIFEST.replace("memory: 4Gi", f"a.io/gpu: '{'9' * 10**6}'"),
        f"21: error: {CONTAINER_PATH}.resources.limits[a.io/gpu]: must be a quantity of at most 100 characters",
    ),
    "key": (
        add_container_field(f"? {MEGABYTE_STRING}"[:2000] + f"\n{' ' * 18}: 1"),
        f"22: error: {CONTAINER_PATH}[xxx",
    ),
    "labels": (
        add_metadata_field(f"labels: {{{', '.join(f'a{n}: b' for n in range(10_001))}}}"),
        f"{TOO_LARGE}a rule would loop over more than 10,000 entries",
    ),
    "admission gates": (
        add_metadata_field(f"annotations: {{kueue.x-k8s.io/admission-gated-by: '{'a.io/b,' * 9000}'}}"),
        f"{TOO_LARGE}kueue.x-k8s.io/admission-gated-by lists more than 1,000 gates",
    ),
}


@pytest.mark.parametrize("case", EXPECTED_MESSAGES)
def test_an_extreme_file_gets_one_short_message(check, case):
    content, expected = EXPECTED_MESSAGES[case]
    (finding,) = check(content)
    assert finding.startswith(f"js.yaml:{expected}")
    assert len(finding) < 500


def test_an_integer_beyond_int64_passes_where_the_api_server_stores_it_as_a_float(check):
    content = add_container_field(f"seed: {10**23}").replace("4Gi", str(10**23))
    assert check(content, "--allow-field=seed", status=0) == []


@pytest.mark.parametrize(
    "content",
    [
        add_container_field(f"args: [{'1, ' * 5000}]"),
        add_container_field(f"lifecycle: {{{', '.join(f'a{n}: 1' for n in range(5000))}}}"),
        "--- text\n" * 5000,
    ],
    ids=["wrong types", "unknown fields", "documents"],
)
def test_the_rest_of_a_file_is_skipped_after_too_many_errors(check, content):
    *_, last_finding = check(content, "-f", "-", stdin=VALID_MANIFEST)
    assert last_finding.endswith("warning: stopped checking this file after more than 1,000 errors")
    assert check.summary.endswith(f"{limits.MAX_ERRORS_PER_FILE + 1} errors, 1 warning")


def test_allowed_fields_do_not_count_towards_the_error_limit(check):
    entries = "".join(f"{{name: A{n}, novelty: 1}}, " for n in range(limits.MAX_ERRORS_PER_FILE + 1))
    content = VALID_MANIFEST.replace('- {name: EPOCHS, value: "3"}', f"[{entries}{{name: B, valeu: b}}]")
    (finding,) = check(content, "--allow-field=novelty")
    assert finding.endswith("valeu: unknown field: did you mean value?")
