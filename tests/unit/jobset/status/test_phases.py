import itertools
from unittest import mock

import pytest

from elastic_controller.jobset.model.plan import AwaitedQuota
from elastic_controller.jobset.status.phases import compute_periods, get_initial_period
from elastic_controller.kube.kinds import JOBSET, POD
from elastic_controller.kube.objects import get_nested
from elastic_controller_api import State
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster, start_elastic_cluster
from tests.support.views import NOW, build_condition, build_jobs, build_jobset, build_pod, build_sizes, build_timestamp
from tests.unit.jobset.status.decisions import YIELDING, build_context_for_jobset, build_decision


def record_phases(cluster, change):
    """Each phase with the names of its activities. A phase that begins again is listed again."""
    first = len(cluster.api.history[JOBSET])
    with mock.patch.object(cluster, "reconcile", lambda: (FakeCluster.reconcile(cluster), cluster.advance_time(0.001))):
        change(cluster).run_until_stable()
    scales = [
        get_nested(jobset, "status", "scale") for _, jobset in cluster.api.history[JOBSET][first:] if "status" in jobset
    ]
    return [
        (
            phase["name"],
            [name for name, _ in itertools.groupby(get_nested(scale, "activity", "name") for scale in group) if name],
        )
        for phase, group in itertools.groupby(scales, lambda scale: scale["phase"])
    ]


GROWING = ["waiting for slice", "creating Jobs", "waiting for pods"]
RUNNING = ("running", [])


def test_the_phases_of_a_start_two_resizes_and_an_eviction():
    cluster = FakeCluster(build.jobset(scale={"unit": "Pods"}))
    start = [("start", ["creating Jobs", "waiting for pods"]), RUNNING]
    assert record_phases(cluster, FakeCluster.run_until_stable) == start
    assert record_phases(cluster, lambda _: cluster.scale_jobset(2)) == [RUNNING, ("scale", GROWING), RUNNING]
    assert record_phases(cluster, lambda _: cluster.scale_jobset(1)) == [RUNNING, ("scale", ["removing Jobs"]), RUNNING]
    assert record_phases(cluster, FakeCluster.evict_workload) == [("eviction", []), *start]


def test_each_size_that_is_asked_for_and_each_elastic_step_is_a_phase_of_its_own():
    cluster = start_cluster().scale_jobset(20).run_until_stable().advance_time(1)
    assert record_phases(cluster, lambda _: cluster.scale_jobset(30)) == [("scale", ["waiting for slice"])] * 2
    cluster = start_elastic_cluster(quotas={"a": 5})
    assert record_phases(cluster, lambda _: cluster.set_quota(a=6)) == [("scale", GROWING[1:]), RUNNING]


def test_a_yield_is_one_phase_and_a_lost_pod_is_none():
    cluster = start_elastic_cluster()
    phases = record_phases(cluster, lambda _: cluster.add_competing_workload(2))
    assert phases == [("yield", ["removing Jobs", "waiting for Kueue"]), ("scale", ["waiting for slice"])]
    cluster = start_cluster()
    assert record_phases(cluster, lambda _: cluster.api.remove(POD, min(cluster.pods)) or cluster) == [RUNNING]


def test_the_first_wait_begins_at_the_jobsets_creation():
    assert (
        FakeCluster(build.jobset(), {"a": 0}).advance_time(7).run_until_stable().status["phase"]["since"]
        == "2030-01-01T00:00:00Z"
    )


def describe_periods(decision, phase, activity=None, states="ready ready", requested=2, pods=(), least=None, **stored):
    """Returns the names of the next periods of a JobSet that ran 2 Jobs of 2 pods. A period that starts now has `+`."""
    periods = {
        key: {"name": name, "since": build_timestamp(-60)}
        for key, name in {"phase": phase, "activity": activity}.items()
        if name
    }
    defaults = {"state": "Running", "asked": requested, "granted": 2, "lastRan": build_sizes(w=(2, 2))}
    jobset = build_jobset(
        build.rjob("w", requested, 2), stored=defaults | periods | stored, scale={"minReplicas": least}
    )
    jobs = [job.raw for job in build_jobs(2, w=states)]
    context = build_context_for_jobset(jobset, jobs=jobs, list_cached_pods=lambda: pods)
    return [f"{'+' * (period.since == NOW)}{period.name}" for period in compute_periods(context, decision) if period]


@pytest.mark.parametrize(
    ("state", "name"),
    [
        (State.WAITING, "waiting for quota"),
        (State.EVICTED, "eviction"),
        (State.COMPLETED, "finish"),
        (State.FAILED, "finish"),
        (State.BLOCKED, "blocked"),
    ],
)
def test_a_jobset_that_does_not_run_has_the_phase_of_its_state_and_no_activity(state, name):
    assert describe_periods(build_decision(state), "start", "creating Jobs") == [f"+{name}"]
    assert describe_periods(build_decision(state), name) == [name]


@pytest.mark.parametrize(
    ("decision_fields", "before", "expected"),
    [
        ({}, {"states": "ready unready"}, ["scale", "+waiting for pods"]),
        ({}, {"states": "ready unready", "activity": "waiting for pods"}, ["scale", "waiting for pods"]),
        ({}, {"states": "ready unready", "phase": "yield"}, ["+scale", "+waiting for pods"]),
        ({}, {"states": "", "phase": "start", "state": "Waiting"}, ["+start", "+creating Jobs"]),
        ({}, {"states": "", "phase": "scale", "state": "Stopping"}, ["+start", "+creating Jobs"]),
        ({}, {"states": "ready ready succeeded suspended"}, ["+running"]),
        ({}, {"states": "ready ready ready", "phase": "running"}, ["+scale", "+removing Jobs"]),
        ({"width": 1}, {}, ["scale", "+removing Jobs"]),
        ({"width": 3}, {"phase": "running"}, ["+scale", "+creating Jobs"]),
        ({}, {"activity": "removing Jobs", "pods": [build_pod("w-2")]}, ["scale", "removing Jobs"]),
        ({}, {"activity": "removing Jobs", "pods": [build_pod("w-1")]}, ["+running"]),
        ({}, {"activity": "creating Jobs", "pods": [build_pod("w-2")]}, ["+running"]),
        ({}, {"activity": "waiting for pods", "pods": [build_pod("w-2")]}, ["+running"]),
        ({}, {"asked": 3}, ["+scale"]),
        ({}, {"phase": "running", "least": 1, "granted": 1}, ["running"]),
        ({"persisted": YIELDING, "awaits": AwaitedQuota.STAGE}, {"requested": 3}, ["+yield", "+waiting for stage"]),
        ({}, {"requested": 3, "asked": 2, "activity": "waiting for slice"}, ["+scale", "+waiting for slice"]),
        ({}, {"requested": 3, "least": 1}, ["scale", "+waiting for slice"]),
        ({"awaits": AwaitedQuota.PART}, {"requested": 3}, ["scale", "+waiting for part"]),
        ({"awaits": AwaitedQuota.STAGE}, {"requested": 3}, ["scale", "+waiting for stage"]),
        ({"jobs": 3}, {"requested": 3}, ["scale", "+creating Jobs"]),
        ({"jobs": 3}, {"requested": 3, "least": 1}, ["+scale", "+creating Jobs"]),
        ({"persisted": YIELDING}, {"requested": 3, "phase": "yield"}, ["yield", "+waiting for Kueue"]),
        ({"persisted": YIELDING}, {"states": "ready unready"}, ["+yield", "+waiting for pods"]),
        ({"persisted": YIELDING}, {"phase": "yield", "state": "Evicted"}, ["+yield"]),
    ],
)
def test_a_running_jobset_reports_its_first_remaining_step_and_keeps_the_start_of_a_continued_period(
    decision_fields, before, expected
):
    decision = build_decision(**{"jobs": 2, "width": 2} | decision_fields)
    assert describe_periods(decision, **{"phase": "scale"} | before) == expected


@pytest.mark.parametrize(
    "status",
    [
        {"conditions": [build_condition("Suspended")]},
        {"replicatedJobsStatus": [{"name": "w", "ready": 0, "succeeded": 0, "failed": 0, "active": 0, "suspended": 1}]},
    ],
)
def test_a_jobset_with_a_status_from_upstream_has_no_wait_that_began_at_its_creation(status):
    assert get_initial_period(build_jobset(status=status)) is None
