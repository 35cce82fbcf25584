import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.policies.stages import (
    build_stages,
    compute_due_size,
    is_quota_per_stage,
    partition_into_stages,
)
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.views import build_jobs, build_jobset


def compute_stages(**dependencies):
    """`dependencies` maps each one-letter replicated job to its dependencies: uppercase Complete, lowercase Ready."""
    rjobs = [
        build.rjob(name) | build.depends_on(*filter(str.islower, text.swapcase()), ready=filter(str.islower, text))
        for name, text in dependencies.items()
    ]
    return [
        ("".join(members), "".join(earlier)) for members, earlier in partition_into_stages(JobSet(build.jobset(*rjobs)))
    ]


@pytest.mark.parametrize(
    ("dependencies", "stages"),
    [
        ({"a": "", "b": ""}, [("ab", "")]),
        ({"a": "", "b": "A", "c": "B"}, [("a", ""), ("b", "a"), ("c", "ab")]),
        ({"a": "", "b": "a", "c": "B"}, [("ab", ""), ("c", "b")]),
        ({"a": "", "b": "A", "c": "b"}, [("a", ""), ("bc", "a")]),
        ({"a": "", "b": "A", "c": "A", "d": "BC"}, [("a", ""), ("bc", "a"), ("d", "abc")]),
        ({"a": "", "b": "", "c": "A", "d": "B"}, [("ab", ""), ("c", "a"), ("d", "b")]),
        # d needs a to be Ready, so in a stage of its own a would hold quota while c waited for admission.
        ({"a": "", "b": "", "c": "B", "d": "aC"}, [("abcd", "")]),
    ],
)
def test_a_stage_ends_only_where_all_that_follows_waits_for_complete(dependencies, stages):
    assert compute_stages(**dependencies) == stages


def test_a_pod_set_group_is_one_stage():
    template = build.topology_pod(required_topology=build.RACK, group_name="gang")
    rjobs = build.rjob("a", template=template), build.rjob("b", template=template) | build.depends_on("a")
    assert partition_into_stages(JobSet(build.jobset(*rjobs))) == [(["a", "b"], [])]


@settings(derandomize=True, max_examples=200, database=None)
@given(st.lists(st.sampled_from(["", "", "Ready", "Complete"]), min_size=15, max_size=15))
def test_a_stage_that_is_due_needs_no_other_to_get_quota(edges):
    letters, edges = "abcdef", iter(edges)
    encoders = {"": lambda _: "", "Ready": str.lower, "Complete": str.upper}
    dependencies = {
        name: "".join(encoders[next(edges)](other) for other in letters if other < name) for name in letters
    }
    stages = compute_stages(**dependencies)
    assert sorted("".join(members for members, _ in stages)) == list(letters)
    for members, earlier in stages:
        for awaited in "".join(dependencies[name] for name in members):
            assert awaited.lower() in members or (awaited.isupper() and awaited.lower() in earlier)


@pytest.mark.parametrize(
    ("options", "queue", "is_per_stage"),
    [
        ({"quotaPolicy": "PerStage"}, "main", True),
        ({"quotaPolicy": "PerStage"}, None, False),
        ({"quotaPolicy": "PerStage", "labels": {keys.PREBUILT: "w"}}, "main", False),
        ({"quotaPolicy": "AllAtOnce"}, "main", False),
        ({}, "main", False),
    ],
)
def test_quota_is_per_stage_only_on_request_in_a_queue_and_without_a_prebuilt_workload(options, queue, is_per_stage):
    assert is_quota_per_stage(build_jobset(**options), queue, is_running=False) == is_per_stage


@pytest.mark.parametrize(
    ("states", "due_size"),
    [
        ("ready ready", {"pre": Shape(4, 1), "train": Shape(0, 0)}),
        ("succeeded succeeded", {"pre": Shape(2, 1), "train": Shape(3, 1)}),
    ],
)
def test_a_stage_has_no_size_until_it_is_due_and_keeps_the_size_that_ran_once_finished(states, due_size):
    rjobs = build.rjob("pre", 4), build.rjob("train", 3) | build.depends_on("pre")
    jobset = build_jobset(*rjobs, scale={"replicatedJob": "pre", "minReplicas": 1}, stored={"granted": 2})
    assert compute_due_size(jobset, build_stages(jobset, build_jobs(pre=states))) == due_size


def test_a_later_stage_is_named_and_ordered_by_its_first_replicated_job():
    rjobs = [
        build.rjob(name) | build.depends_on(*completed)
        for name, completed in {"a": "", "b": "a", "c": "", "d": "a"}.items()
    ]
    assert [stage.name for stage in build_stages(build_jobset(*rjobs), build_jobs())] == ["", "b"]
    assert compute_stages(a="", b="A", c="") == [("ac", ""), ("b", "a")]
