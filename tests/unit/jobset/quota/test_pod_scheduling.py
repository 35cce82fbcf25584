import pytest

from elastic_controller.jobset.quota.workload_status import report_progress
from elastic_controller.kube.kinds import POD, WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_name, get_raw_condition
from tests.unit.jobset.quota.views import (
    add_condition,
    build_context_from_spec,
    build_holder,
    build_raw_jobs,
)


def report_unscheduled_pods(cluster):
    """Writes the condition as Kueue does under its feature gate `WaitForPodsReadyUnscheduledTimeout`."""
    cluster.advance_time(2).set_condition(
        WORKLOAD, get_name(cluster.holder), "PodsScheduled", "WaitForScheduling", False
    )
    return cluster.run_until_stable()


def get_reason(cluster):
    return get_raw_condition(cluster.holder, "PodsReady")["reason"]


def start_slowly(unschedulable, **options):
    cluster = FakeCluster(build.jobset(build.rjob("w", 3), **options))
    cluster.pods_become_ready = False
    cluster.run_until_stable()
    for index in unschedulable:
        cluster.set_condition(
            POD, get_name(cluster.get_active_pod(f"js-w-{index}")), "PodScheduled", "Unschedulable", False
        )
    return cluster.run_until_stable()


@pytest.mark.parametrize(
    ("unschedulable", "options", "expected"),
    [
        ([2], {}, "WaitForScheduling"),
        ([], {}, "WaitForStart"),
        ([2], {"scale": {"minReplicas": 2}}, "WaitForStart"),
        ([1, 2], {"scale": {"minReplicas": 2}}, "WaitForScheduling"),
    ],
)
def test_the_unscheduled_timeout_applies_only_while_a_required_pod_is_unschedulable(unschedulable, options, expected):
    cluster = start_slowly(unschedulable, **options)
    assert get_reason(cluster) == "WaitForStart"
    assert get_reason(report_unscheduled_pods(cluster)) == expected


def test_a_condition_from_an_earlier_admission_is_ignored():
    cluster = report_unscheduled_pods(start_slowly([2]))
    assert get_reason(cluster) == "WaitForScheduling"
    cluster.pods_become_ready, cluster.unschedulable_prefixes = True, {"js-w-2"}
    assert get_reason(cluster.advance_time(2).evict_workload().run_until_stable()) == "WaitForStart"


def test_a_growth_with_unschedulable_pods_is_left_to_the_rollback():
    cluster = start_cluster(build.rjob("w", 2))
    cluster.unschedulable_prefixes = {"js-w-2"}
    assert get_reason(report_unscheduled_pods(cluster.scale_jobset(3).run_until_stable())) == "WaitForStart"


GROWTH = {"growth": {"base": [], "target": [], "since": views.build_timestamp(0)}}
SLICE = {keys.REPLACEMENT_FOR: "ns/earlier"}


@pytest.mark.parametrize(
    ("job", "stored", "annotations", "expected"),
    [
        ("w-1", {}, {}, "WaitForStart"),
        ("a-0", {}, {}, "WaitForScheduling"),
        ("x-0", {}, {}, "WaitForScheduling"),
        ("x-0", {}, SLICE, "WaitForScheduling"),
        ("x-0", GROWTH, {}, "WaitForScheduling"),
        ("x-0", GROWTH, SLICE, "WaitForStart"),
    ],
)
def test_a_pod_outside_the_scale_target_is_required_unless_its_workload_is_growing(job, stored, annotations, expected):
    context = build_context_from_spec(
        *(build.rjob(name, 2) for name in "awx"),
        scale={"replicatedJob": "w", "minReplicas": 1},
        running={"w": (2, 1)},
        stored={"granted": 2, **stored},
        jobs=build_raw_jobs(w="ready unready"),
        snapshot={"unschedulable_pods": [views.build_pod(job, phase="Pending")]},
    )
    holder = add_condition(build_holder(annotations=annotations), "PodsScheduled", "WaitForScheduling", False, at=1)
    patch = report_progress(context, holder, False, {"w": 2})
    assert get_raw_condition(patch.changes, "PodsReady")["reason"] == expected
