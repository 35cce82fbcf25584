import pytest

from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.writes import Rejected
from elastic_controller.pool.decide.conditions import build_conditions, describe_start_failure
from elastic_controller.pool.decide.rollout import RolloutStep
from elastic_controller.pool.model.snapshot import PoolSnapshot
from elastic_controller.pool.model.worker import Worker
from elastic_controller_api.pool import Rollout
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.pool_objects import (
    NOW,
    build_pool,
    build_pool_worker,
    build_task,
    build_worker_pod,
    patch_worker,
)

POOL = build_pool()
OLD_POOL = build_pool(template=build.pod(annotations={"version": "0"}))
NO_ROLLOUT = RolloutStep()
CREATING_POD = build_worker_pod("w", "waiting", reason="ContainerCreating")
DELETION = {"metadata": {"deletionTimestamp": NOW.isoformat()}}


def get_condition(type_, workers=(), *, step=NO_ROLLOUT, rejected=None, last_failed_start=None):
    snapshot = PoolSnapshot(POOL, list(workers), {}, 0, 0, rejected)
    matches = [each for each in build_conditions(snapshot, step, last_failed_start) if each.type == type_]
    assert len(matches) <= 1
    return matches[0] if matches else None


def build_exited_worker(index=0, task=None, **termination):
    pod = build_worker_pod("w", "terminated", finishedAt=NOW.isoformat(), **termination)
    return Worker(build_pool_worker(POOL, index, task=task).raw, pod)


def build_workers(kinds):
    builders = {
        "loaded": lambda index: build_pool_worker(POOL, index),
        "loading": lambda index: build_pool_worker(POOL, index, loaded=False),
        "starting": lambda index: Worker(build_pool_worker(POOL, index, loaded=False).raw),
        "failed": lambda index: build_pool_worker(POOL, index, "Failed"),
        "old": lambda index: build_pool_worker(OLD_POOL, index),
    }
    return [builders[kind](index) for index, kind in enumerate(kinds)]


@pytest.mark.parametrize(
    ("rejected", "expected"),
    [
        (None, (True, "Addressable", "It takes events")),
        (Rejected("Forbidden", "no"), (True, "Addressable", "It takes events")),
        (Rejected("WriteRefused", "no"), (True, "Addressable", "It takes events")),
        (Rejected("InvalidTemplate", "too deep"), (False, "InvalidTemplate", "too deep")),
    ],
)
def test_a_pool_with_an_address_is_ready_unless_its_template_is_invalid(rejected, expected):
    assert get_condition("Ready", rejected=rejected) == Condition("Ready", *expected)


@pytest.mark.parametrize(
    ("kinds", "subject"),
    [
        (["loaded", "starting", "loading"], "p-u-2 is"),
        (["loading"] * 2, "p-u-0 and 1 more are"),
        (["loading"] * 4, "p-u-0 and 3 more are"),
    ],
)
def test_the_first_loading_worker_is_named_and_the_others_are_counted(kinds, subject):
    condition = get_condition("WorkersRunning", reversed(build_workers(kinds)))
    assert (condition.status, condition.reason) == (False, "Loading")
    assert condition.message.startswith(f"{subject} loading: ")


@pytest.mark.parametrize(
    ("kinds", "reason"),
    [
        (["loading"], "WorkerFailedToStart"),
        (["old", "starting"], "WorkerFailedToStart"),
        (["loaded", "failed"], "WorkerFailedToStart"),
        (["loaded", "loading"], "Loading"),
        (["loaded"], "NoneHeldUp"),
        (["old"], "NoneHeldUp"),
        ([], "NoneHeldUp"),
    ],
)
def test_a_failed_start_is_reported_while_the_worker_exists_or_no_successor_has_loaded(kinds, reason):
    assert get_condition("WorkersRunning", build_workers(kinds), last_failed_start="it crashed").reason == reason


@pytest.mark.parametrize(
    ("state", "reason"),
    [("Waiting", "WaitingForQuota"), ("Running", "NoneHeldUp"), ("Failed", "NoneHeldUp"), (None, "NoneHeldUp")],
)
def test_the_granted_condition_is_reported_only_for_a_worker_that_waits(state, reason):
    conditions = [
        {"type": "Granted", "reason": "WaitingForQuota"},
        {"type": "Failed", "lastTransitionTime": NOW.isoformat()},
    ]
    worker = patch_worker(build_pool_worker(POOL), {"status": {"scale": {"state": state}, "conditions": conditions}})
    assert get_condition("WorkersRunning", [worker]).reason == reason


def build_scheduling_patch(reason):
    return {"status": {"conditions": [{"type": "PodScheduled", "reason": reason, "message": "no node"}]}}


def build_init_patch(state, **details):
    return {"status": {"initContainerStatuses": [{"name": "init", "state": {state: details}}]}}


IMAGE_ERROR = build_init_patch("waiting", reason="ErrImagePull", message="not found")


@pytest.mark.parametrize(
    ("pod", "patch", "reason", "message"),
    [
        (CREATING_POD, build_scheduling_patch("Unschedulable"), "Unschedulable", "p-u-0: no node"),
        (CREATING_POD, build_scheduling_patch("SchedulingGated"), "Starting", "p-u-0 has its quota"),
        (CREATING_POD, build_scheduling_patch(""), "Starting", "p-u-0 has its quota"),
        (CREATING_POD, IMAGE_ERROR, "ContainerWaiting", "p-u-0: ErrImagePull: not found"),
        (CREATING_POD, build_init_patch("waiting", reason="PodInitializing"), "Starting", "p-u-0 has its quota"),
        (CREATING_POD, IMAGE_ERROR | DELETION, "NoneHeldUp", "No worker"),
        (build_worker_pod("w"), IMAGE_ERROR, "Loading", "p-u-0 is loading"),
    ],
)
def test_a_fault_of_a_pod_is_reported_only_while_its_worker_is_starting(pod, patch, reason, message):
    worker = Worker(build_pool_worker(POOL, loaded=False).raw, apply_merge_patch(pod, patch))
    condition = get_condition("WorkersRunning", [worker])
    assert condition.reason == reason
    assert condition.message.startswith(message)


@pytest.mark.parametrize(
    ("is_stuck", "rejected", "kind", "reason", "detail"),
    [
        (False, None, "loaded", "RollingOut", ""),
        (False, Rejected("Forbidden", "no"), "loaded", "RollingOut", ""),
        (False, Rejected("InvalidTemplate", "too deep"), "loaded", "TemplateFailed", "since too deep"),
        (False, None, "failed", "TemplateFailed", "since it crashed"),
        (True, None, "failed", "NoSpareQuota", "set spec.updateStrategy to Recreate"),
    ],
)
def test_a_pool_with_outdated_workers_is_not_up_to_date_and_says_why(is_stuck, rejected, kind, reason, detail):
    step = RolloutStep(Rollout(outdated=2), is_stuck=is_stuck)
    condition = get_condition(
        "UpToDate", build_workers([kind]), step=step, rejected=rejected, last_failed_start="it crashed"
    )
    assert (condition.status, condition.reason) == (False, reason)
    assert condition.message.startswith("Workers of an earlier template: 2")
    assert condition.message.endswith(detail)


def test_the_newest_worker_that_crashed_after_a_task_is_reported_with_its_last_lines():
    workers = [
        build_exited_worker(index, build_task(1), exitCode=exit_code, message=f"log {index}")
        for index, exit_code in enumerate([1, 70, 0])
    ]
    message = "p-u-1 ended at 2030-01-01T00:00:00Z, with exit code 70. Its last lines:\nlog 1"
    assert get_condition("WorkerReplaced", workers) == Condition("WorkerReplaced", True, "WorkerBroken", message)


@pytest.mark.parametrize(
    "worker",
    [
        pytest.param(build_exited_worker(exitCode=1), id="no task"),
        pytest.param(build_exited_worker(task=build_task(1), exitCode=0), id="exit code 0"),
        pytest.param(patch_worker(build_exited_worker(task=build_task(1), exitCode=143), DELETION), id="deleted"),
        pytest.param(build_pool_worker(POOL, state="Failed", task=build_task(1)), id="no pod"),
    ],
)
def test_a_worker_that_did_not_crash_after_a_task_is_not_reported_as_broken(worker):
    assert get_condition("WorkerReplaced", [worker]) is None


@pytest.mark.parametrize(
    ("pod", "failure", "suffix"),
    [
        (None, None, ": its pod is gone"),
        (None, "", ": its pod is gone"),
        (None, "the Job failed", ": the Job failed"),
        ({"status": {"message": "out of disk"}}, "the Job failed", ": out of disk"),
        (build_init_patch("terminated", exitCode=0), "the Job failed", ": the Job failed"),
        (build_init_patch("terminated", exitCode=2), "the Job failed", ", with exit code 2."),
        (build_worker_pod("w", "terminated", exitCode=0), None, ", with exit code 0."),
    ],
)
def test_a_start_failure_is_described_by_the_container_then_the_pod_then_the_jobset(pod, failure, suffix):
    conditions = [] if failure is None else [{"type": "Failed", "message": failure}]
    raw = patch_worker(build_pool_worker(POOL, state="Failed"), {"status": {"conditions": conditions}}).raw
    assert describe_start_failure(Worker(raw, pod)) == f"p-u-0 ended before its first task{suffix}"


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        pytest.param("\n".join(map(str, range(30))), "\n".join(map(str, range(10, 30))), id="20 lines"),
        pytest.param("a" * 100 + "b" * 1500, "b" * 1500, id="1500 characters"),
    ],
)
def test_only_the_end_of_a_long_log_is_quoted(log, expected):
    description = describe_start_failure(build_exited_worker(exitCode=1, message=log))
    assert description.partition(" Its last lines:\n")[2] == expected
