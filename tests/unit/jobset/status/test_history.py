from datetime import timedelta

import pytest

from elastic_controller.jobset.controller.store_metrics import StoreMetrics
from elastic_controller.jobset.model import conditions
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.status.history import build_resize_history, select_first_failure
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.objects import format_timestamp
from elastic_controller_api import State
from elastic_controller_api import conditions as described
from tests.support import build
from tests.support.fakes.scenarios import fail_job, start_cluster, start_elastic_cluster
from tests.support.objects import get_name
from tests.support.views import NOW, build_jobs, build_jobset, build_pod, build_time, build_timestamp
from tests.unit.jobset.status.decisions import YIELDING, build_context_for_jobset, build_decision


def crash_container(cluster, job, code, seconds_ago, state="state", **details):
    (pod,) = cluster.list_job_pods(cluster.api.get(JOB, job))
    terminated = {
        "exitCode": code,
        "finishedAt": format_timestamp(cluster.api.now - timedelta(seconds=seconds_ago)),
        **details,
    }
    status = {"containerStatuses": [{"name": "main", state: {"terminated": terminated}}]}
    status |= {"phase": "Failed"} if state == "state" else {}
    cluster.api.patch(POD, get_name(pod), {"spec": {"nodeName": f"node-of-{job}"}, "status": status})
    return get_name(pod)


def get_first_failure(cluster):
    return {key: value for key, value in cluster.status["firstFailure"].items() if key != "at"}


@pytest.mark.parametrize("max_restarts", [0, 1])
def test_the_pod_that_crashed_first_is_kept_though_another_job_failed_first(max_restarts):
    cluster = start_cluster(build.rjob("w", 2), failurePolicy={"maxRestarts": max_restarts})
    pod = crash_container(cluster, "js-w-1", 137, 5, reason="OOMKilled")
    crash_container(cluster, "js-w-0", 1, 2)
    fail_job(cluster, "js-w-0")
    fail_job(cluster, "js-w-1")
    cluster.run_until_stable().restart_controller()
    expected = {"job": "js-w-1", "pod": pod, "node": "node-of-js-w-1", "container": "main", "exitCode": 137}
    assert get_first_failure(cluster.run_until_stable()) == expected | {"reason": "OOMKilled"}
    message = f"It began with pod {pod} on node node-of-js-w-1: container main exited with 137 (OOMKilled)"
    assert any(message in event.message for event in cluster.events)


def test_a_crashing_pod_is_named_though_it_was_deleted_before_its_job_failed():
    cluster = start_cluster()
    pod = crash_container(cluster, "js-w-0", 2, 1, state="lastState")
    cluster.deliver_all_events()
    cluster.api.remove(POD, pod)
    fail_job(cluster, "js-w-0")
    assert (get_first_failure(cluster.run_until_stable())["pod"], get_first_failure(cluster)["exitCode"]) == (pod, 2)


def test_the_first_failure_names_no_pod_for_a_job_that_exceeded_its_deadline():
    cluster = start_cluster()
    fail_job(cluster, "js-w-0", "DeadlineExceeded")
    assert get_first_failure(cluster.run_until_stable()) == {"job": "js-w-0"}


def get_resizes(cluster):
    return [(resize["before"], resize["after"], resize["cause"]) for resize in cluster.status["resizes"]]


def test_the_last_five_resizes_are_kept_with_their_causes():
    cluster = start_elastic_cluster()
    assert "resizes" not in cluster.status
    for size in (5, 4, 5):
        cluster.scale_jobset(size)
        cluster.run_until_stable()
    cluster.add_competing_workload(3)
    cluster.run_until_stable().api.delete(WORKLOAD, "rival")
    cluster.run_until_stable().add_competing_workload(6)
    *earlier, (before, after, cause) = get_resizes(cluster.run_until_stable())
    assert (len(earlier), earlier[-1][1:], (5, 3, "Yielded to ns/rival") in earlier) == (
        4,
        (5, "Grew to the size asked for"),
        True,
    )
    assert (before, after, cause.startswith("Preempted to accommodate Workload ns/rival (priority 10)")) == (5, 0, True)


def test_store_metrics_count_states_stuck_pods_and_quota_without_pods():
    cluster = start_cluster(build.rjob("w", 3))
    metrics, (first, second, _) = StoreMetrics([cluster.informers.stores]), sorted(cluster.pods)
    for name in (first, second):
        cluster.api.patch(POD, name, {"spec": {"nodeName": "node"}})
    cluster.api.patch(POD, first, {"metadata": {"deletionTimestamp": format_timestamp(cluster.api.now)}})
    cluster.deliver_all_events()
    assert {state: count for state, count in metrics.count_jobsets_by_state().items() if count} == {"Running": 1}
    assert [metrics.count_stuck_pods(cluster.api.now + timedelta(seconds=seconds)) for seconds in (9, 10)] == [0, 1]
    assert list(metrics.compute_unused_quota().values()) == [1]


def test_the_reference_describes_every_state_condition_and_reason():
    descriptions = described.CONDITIONS | described.WARNINGS
    assert (set(described.STATES), set(described.WARNINGS)) == (set(State), set(conditions.WARNING_TYPES))
    assert set(descriptions) == set(conditions.ConditionType)
    assert {reason for entry in descriptions.values() for reason in entry.reasons} == set(conditions.Reason)


def build_resized_jobset(granted, resize_count):
    """The JobSet requests 4 Jobs. The cause of each stored resize is its index."""
    resizes = [
        {"at": build_timestamp(-60), "before": 1, "after": granted, "cause": str(index)}
        for index in range(resize_count)
    ]
    return build_jobset(build.rjob("w", 4), stored={"granted": granted, "resizes": resizes or None})


@pytest.mark.parametrize(
    ("before", "decision", "cause"),
    [
        (2, build_decision(jobs=4), "Grew to the size asked for"),
        (2, build_decision(jobs=3), "Grew with the quota that there was"),
        (0, build_decision(jobs=4), "Started again to the size asked for"),
        (0, build_decision(jobs=3), "Started again with the quota that there was"),
        (6, build_decision(jobs=4), "Shrank to the size asked for"),
        (6, build_decision(jobs=4, reason=Reason.PART_LOST), "message"),
        (6, build_decision(jobs=5), "message"),
        (6, build_decision(State.EVICTED, jobs=4), "message"),
        (4, build_decision(jobs=3), "message"),
        (4, build_decision(jobs=3, persisted=YIELDING), "Yielded to ns/rival"),
        pytest.param(4, build_decision(State.EVICTED, message="x" * 201), "x" * 200, id="long message"),
    ],
)
def test_a_resize_is_appended_with_its_cause_and_a_time_in_whole_seconds(before, decision, cause):
    *earlier, resize = build_resize_history(build_resized_jobset(before, 5), decision, build_time(0.5))
    assert [entry.cause for entry in earlier] == ["1", "2", "3", "4"]
    assert (resize.at, resize.before, resize.cause) == (NOW, before, cause)


@pytest.mark.parametrize(
    ("before", "resize_count", "decision"),
    [(0, 0, build_decision(jobs=4)), (4, 1, build_decision(jobs=4)), (4, 1, build_decision(State.COMPLETED))],
)
def test_the_first_start_an_unchanged_size_and_the_end_are_no_resizes(before, resize_count, decision):
    jobset = build_resized_jobset(before, resize_count)
    assert build_resize_history(jobset, decision, NOW) == jobset.status.scale.resizes


@pytest.mark.parametrize(
    ("stored", "states", "expected_pod"),
    [
        ({"job": "js-w-1"}, "failed failed", "js-w-1-0"),
        ({"job": "js-w-0"}, "failed failed", "js-w-0-0"),
        ({"job": "js-w-1"}, "failed ready", None),
        ({"job": "js-w-1", "pod": "stored"}, "failed failed", "stored"),
    ],
)
def test_a_pod_failure_that_is_observed_late_is_added_only_for_the_stored_failed_job(stored, states, expected_pod):
    jobset = build_jobset(
        build.rjob("w", 2),
        stored={"firstFailure": stored | {"at": build_timestamp(-5)}},
        status={"terminalState": "Failed"},
    )
    pods = [build_pod(f"w-{index}", phase="Failed", exit_code=1, at=index - 9) for index in range(2)]
    jobs = [job.raw for job in build_jobs(w=states)]
    context = build_context_for_jobset(jobset, jobs=jobs, list_failed_pods=lambda: pods)
    found = select_first_failure(context, build_decision(State.FAILED))
    assert (found.job, found.pod) == (stored["job"], expected_pod)


@pytest.mark.parametrize(
    ("state", "states"), [(State.FAILED, ""), (State.RUNNING, "ready"), (State.COMPLETED, "ready")]
)
def test_there_is_no_first_failure_unless_a_jobset_with_jobs_fails_or_restarts(state, states):
    context = build_context_for_jobset(build_jobset(), jobs=[job.raw for job in build_jobs(w=states)])
    assert select_first_failure(context, build_decision(state)) is None
