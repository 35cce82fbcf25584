import pytest

from elastic_controller.jobset.model import names


def test_names_agree_with_upstream():
    assert names.build_workload_name("demo", "11111111-2222-3333-4444-555555555555", 0) == "jobset-demo-3163b"
    assert names.compute_job_key("default", "demo-workers-0").startswith("b051adae")


@pytest.mark.parametrize(
    ("letters", "expected"), [("ab", "a, b"), ("abcde", "a, b, c, d, e"), ("abcdef", "a, b, c, d, e and 1 more")]
)
def test_a_message_lists_five_names_and_counts_the_rest(letters, expected):
    assert names.format_names(list(letters)) == expected
