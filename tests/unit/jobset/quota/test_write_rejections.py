import pytest

from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.quota import write_rejections
from elastic_controller.kube.conditions import find_condition
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.writes import Patch, Rejected, format_rejection_reason
from tests.support import build, views
from tests.unit.jobset.quota.views import (
    build_context_from_spec,
    build_raw_jobs,
)

CREATION_FAILED, RESUME_FAILED = "JobCreationFailed", format_rejection_reason(Patch, JOB)
REJECTED = Rejected(CREATION_FAILED, "exceeded quota")
INVALID = 'Job.batch "js-w-1" is invalid: spec'


def build_status(reason=CREATION_FAILED, message=""):
    return {"conditions": [views.build_condition("WriteRefused", reason=reason) | {"message": message}]}


@pytest.mark.parametrize(
    ("rejected", "reason", "stored", "states", "is_reported"),
    [
        (REJECTED, CREATION_FAILED, {}, "ready", True),
        (REJECTED, RESUME_FAILED, {}, "ready suspended", True),
        (REJECTED, CREATION_FAILED, {}, "ready unready", False),
        (REJECTED, CREATION_FAILED, {"queue": None}, "ready", False),
        (REJECTED, "WorkloadCreationFailed", {}, "ready", False),
        (Rejected(CREATION_FAILED, "exceeded quota", is_restored=True), CREATION_FAILED, {}, "ready", False),
        (None, CREATION_FAILED, {}, "ready", False),
    ],
)
def test_a_rejection_counts_only_if_this_process_got_it_and_a_granted_job_is_missing(
    rejected, reason, stored, states, is_reported
):
    context = build_context_from_spec(
        build.rjob("w", 2),
        running={"w": (2, 1)},
        stored=stored,
        status=build_status(reason),
        jobs=build_raw_jobs(w=states),
        snapshot={"rejected": rejected},
    )
    assert (write_rejections.get_write_rejection(context) is not None) == is_reported


@pytest.mark.parametrize(
    ("reason", "message", "expected_seconds"),
    [
        (CREATION_FAILED, INVALID, 0),
        (CREATION_FAILED, "exceeded quota", 600),
        (CREATION_FAILED, "admission webhook denied the request", 0),
        (RESUME_FAILED, INVALID, 600),
        (RESUME_FAILED, "request is too large", 0),
    ],
)
def test_quota_is_released_at_once_if_no_retry_can_succeed_and_else_after_the_timeout(
    reason, message, expected_seconds
):
    rejection = find_condition({"status": build_status(reason, message)}, "WriteRefused")
    assert write_rejections.get_deadline(Options(), views.build_jobs(), rejection) == views.build_time(expected_seconds)


@pytest.mark.parametrize(
    ("members", "driver", "coordinator_index", "expected"),
    [
        ("ready unready ready", "ready", 0, [0, 1, 2]),
        ("ready absent unready", "ready", 0, [0, 2]),
        ("ready suspended absent", "ready", 0, []),
        ("ready ready ready", "absent", 0, []),
        ("ready absent ready", "ready", 1, []),
    ],
)
def test_the_started_members_suffice_only_with_the_minimum_the_coordinator_and_all_other_jobs(
    members, driver, coordinator_index, expected
):
    context = build_context_from_spec(
        build.rjob("driver"),
        build.rjob("w", 3),
        scale={"replicatedJob": "w", "minReplicas": 2},
        coordinator={"replicatedJob": "w", "jobIndex": coordinator_index},
        running={"driver": (1, 1), "w": (3, 1)},
        stored={"granted": 3},
        jobs=build_raw_jobs(driver=driver, w=members),
    )
    assert write_rejections.get_started_positions(context) == expected
