from datetime import timedelta

import pytest

from elastic_controller.jobset.model.pod import ContainerExit, Pod, PodSuccess, get_job_uid
from tests.support.views import build_condition, build_pod, build_time, build_timestamp


def build_view(**options):
    return Pod.from_json(build_pod(**options))


def build_exit(code, at=0, reason="Error"):
    return {"terminated": {"exitCode": code, "reason": reason, "finishedAt": build_timestamp(at)}}


def build_disruption(reason):
    return [build_condition("DisruptionTarget", reason=reason)]


@pytest.mark.parametrize(
    ("options", "is_active", "is_ready"),
    [
        ({}, True, True),
        ({"conditions": []}, True, False),
        ({"phase": "Pending"}, True, False),
        ({"phase": "Succeeded"}, False, False),
        ({"phase": "Failed"}, False, False),
        ({"deleted_at": 0}, False, False),
    ],
)
def test_a_pod_that_has_ended_or_is_being_deleted_is_neither_active_nor_ready(options, is_active, is_ready):
    pod = build_view(**{"conditions": [build_condition("Ready")]} | options)
    assert (pod.is_active, pod.is_ready) == (is_active, is_ready)


@pytest.mark.parametrize(
    ("owner", "phase", "job_uid", "is_orphaned"),
    [
        ({"apiVersion": "batch/v1", "kind": "Job"}, "Running", "u", False),
        ({"apiVersion": "apps/v1", "kind": "ReplicaSet"}, "Running", "", True),
        (None, "Running", "", True),
        (None, "Succeeded", "", False),
    ],
)
def test_an_active_pod_that_no_job_controls_is_orphaned(owner, phase, job_uid, is_orphaned):
    raw = build_pod(phase=phase)
    raw["metadata"]["ownerReferences"] = [owner | {"uid": "u", "controller": True}] if owner else []
    assert (get_job_uid(raw), Pod.from_json(raw).is_orphaned) == (job_uid, is_orphaned)


@pytest.mark.parametrize(("deleted_at", "seconds"), [(None, 0), (0, 30)])
def test_only_a_pod_that_is_being_deleted_has_a_grace_period(deleted_at, seconds):
    assert build_view(deleted_at=deleted_at).grace_period == timedelta(seconds=seconds)


@pytest.mark.parametrize(
    ("phase", "deleted_at", "expected"),
    [
        ("Running", -39, False),
        ("Running", -40, True),
        ("Running", -41, True),
        ("Failed", -41, False),
        ("Running", None, False),
    ],
)
def test_a_pod_is_stuck_if_it_has_not_ended_ten_seconds_after_its_grace_period(phase, deleted_at, expected):
    assert build_view(phase=phase, deleted_at=deleted_at).is_stuck(build_time(0)) is expected


@pytest.mark.parametrize(
    ("options", "is_success"),
    [
        ({}, True),
        ({"conditions": build_disruption("PreemptionByScheduler")}, True),
        ({"conditions": build_disruption("TerminationByKubelet")}, False),
        ({"deleted_at": 0}, False),
        ({"phase": "Running"}, False),
    ],
)
def test_a_pod_is_a_success_only_if_it_succeeded_without_a_termination_request(options, is_success):
    expected = PodSuccess("js-w-0-0", 0, is_uncounted=False) if is_success else None
    assert build_view(**{"phase": "Succeeded"} | options).success == expected


@pytest.mark.parametrize(
    ("reason", "options", "expected"),
    [
        ("Unschedulable", {}, "No nodes"),
        ("Unschedulable", {"deleted_at": 0}, ""),
        ("Unschedulable", {"phase": "Failed"}, ""),
        ("SchedulingGated", {}, ""),
    ],
)
def test_only_an_active_unschedulable_pod_has_a_scheduler_message(reason, options, expected):
    scheduled = build_condition("PodScheduled", reason=reason, status=False) | {"message": "No nodes"}
    assert build_view(conditions=[scheduled], **{"phase": "Pending"} | options).scheduler_message == expected


def test_an_omitted_restart_count_or_exit_code_is_zero():
    pod = build_view(
        initContainerStatuses=[{"name": "init", "state": {"terminated": {"reason": "Completed"}}}],
        containerStatuses=[{"name": "main", "restartCount": 2, "state": {"running": {}}}],
    )
    assert (pod.restart_counts, pod.exit_codes) == ([0, 2], {"init": 0})


@pytest.mark.parametrize(
    ("options", "is_lost", "has_application_failure"),
    [
        ({"exit_code": 1}, False, True),
        ({"exit_code": 1, "deleted_at": 0}, True, False),
        ({"exit_code": 1, "conditions": build_disruption("EvictionByEvictionAPI")}, True, False),
        ({"containerStatuses": [{"state": build_exit(137, reason="ContainerStatusUnknown")}]}, True, False),
        ({"reason": "UnexpectedAdmissionError"}, True, False),
        ({"reason": "UnexpectedAdmissionError", "exit_code": 1}, False, True),
        ({"reason": "DeadlineExceeded"}, False, True),
        ({"phase": "Running"}, False, False),
        ({"phase": "Running", "containerStatuses": [{"state": build_exit(255, reason="Unknown")}]}, False, False),
        ({"phase": "Running", "containerStatuses": [{"restartCount": 1}]}, False, True),
    ],
)
def test_an_eviction_a_deletion_or_a_node_failure_is_a_loss_and_no_application_failure(
    options, is_lost, has_application_failure
):
    pod = build_view(**{"phase": "Failed"} | options)
    assert (pod.is_lost, pod.has_application_failure) == (is_lost, has_application_failure)


@pytest.mark.parametrize(
    ("code", "reason", "expected"),
    [
        (137, "Error", True),
        (143, "Error", True),
        (137, "Unknown", True),
        (137, "OOMKilled", False),
        (1, "Error", False),
    ],
)
def test_sigkill_and_sigterm_are_signals_unless_the_container_ran_out_of_memory(code, reason, expected):
    assert ContainerExit("", "main", code, reason).was_signalled is expected


@pytest.mark.parametrize(
    ("phase", "state", "expected"),
    [
        ("Failed", {}, True),
        ("Running", build_exit(1), True),
        ("Running", build_exit(128, reason="StartError"), True),
        ("Running", build_exit(137, reason="RestartingAllContainers"), False),
        ("Succeeded", build_exit(0), False),
    ],
)
def test_a_non_zero_exit_is_a_failure_unless_a_restart_of_all_containers_caused_it(phase, state, expected):
    assert build_view(phase=phase, containerStatuses=[{"state": state}]).has_failure is expected


@pytest.mark.parametrize(
    ("key", "at", "deleted_at", "is_application_exit"),
    [
        ("state", 0, None, True),
        ("state", -1, 0, True),
        ("state", 0, 0, False),
        ("state", 1, 0, False),
        ("lastState", 1, 0, True),
    ],
)
def test_an_exit_is_the_applications_if_it_precedes_the_deletion_or_a_restart(key, at, deleted_at, is_application_exit):
    pod = build_view(deleted_at=deleted_at, containerStatuses=[{"name": "main", key: build_exit(1, at)}])
    expected = ContainerExit(build_timestamp(at), "main", 1, "Error") if is_application_exit else None
    assert pod.application_exit == expected


@pytest.mark.parametrize(("error_at", "success_at"), [(10, 20), (20, 10)])
def test_the_last_exit_times_with_and_without_an_error_are_separate(error_at, success_at):
    statuses = [{"state": build_exit(0, success_at), "lastState": build_exit(1, error_at)}, {"state": build_exit(2, 5)}]
    pod = build_view(containerStatuses=statuses)
    assert pod.get_last_exit_time(with_error=True) == build_time(error_at)
    assert pod.get_last_exit_time(with_error=False) == build_time(success_at)
