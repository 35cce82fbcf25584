from dataclasses import replace
from datetime import datetime

import pytest

from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.quota import backoffs
from elastic_controller.kube.conditions import Condition, get_conditions, merge_conditions
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller_api import BackoffState, PreemptionBackoff
from tests.support import build, views
from tests.support.fakes.scenarios import get_event_messages, start_cluster
from tests.support.objects import get_name, get_uid
from tests.unit.jobset.quota.views import (
    add_condition,
    build_context_from_spec,
    build_holder,
    build_raw_jobs,
)


def preempt_and_measure_backoff(cluster, after_seconds, reason="InCohortFairSharing"):
    """Preempts the holder after `after_seconds`. Returns the seconds until the JobSet is requeued."""
    holder = cluster.advance_time(after_seconds).holder
    updates = [Condition("Evicted", True, "Preempted", ""), Condition("Preempted", True, reason, "")]
    conditions = merge_conditions(get_conditions(holder), updates, cluster.api.now)
    cluster.api.patch(WORKLOAD, get_name(holder), {"status": {"conditions": conditions}})
    evicted_at = cluster.api.now
    if cluster.run_until_stable().status["state"] == "Running":
        return 0
    backoff_seconds = (datetime.fromisoformat(cluster.status["shortGrants"]["retryAt"]) - evicted_at).total_seconds()
    assert (
        cluster.restart_controller()
        .advance_time(backoff_seconds - 30)
        .run_until_stable()
        .get_condition("Granted")["reason"]
        == "PreemptedRepeatedly"
    )
    assert cluster.advance_time(30).run_until_stable().status["state"] == "Running"
    return backoff_seconds


def test_repeated_fair_sharing_preemptions_cause_an_exponential_backoff():
    cluster = start_cluster()
    first = get_uid(cluster.holder)
    assert [preempt_and_measure_backoff(cluster, 10) for _ in range(9)] == [0, 0, 60, 120, 240, 480, 960, 1800, 1800]
    assert (get_uid(cluster.holder), len(get_event_messages(cluster, "PreemptedRepeatedly"))) == (first, 7)
    assert [preempt_and_measure_backoff(cluster, seconds) for seconds in (301, 10, 10, 10)] == [0, 0, 0, 60]


def test_repeated_preemptions_by_a_higher_priority_borrower_cause_an_exponential_backoff():
    cluster = start_cluster()
    assert [preempt_and_measure_backoff(cluster, 10, "InCohortReclaimWhileBorrowing") for _ in range(4)] == [
        0,
        0,
        60,
        120,
    ]


def test_a_preemption_for_priority_or_nominal_quota_causes_no_backoff():
    cluster = start_cluster()
    assert {
        preempt_and_measure_backoff(cluster, 10, reason) for reason in ["InClusterQueue", "InCohortReclamation"] * 3
    } == {0}


def build_backoff(reason, retry_seconds=0, **fields):
    retry_at = None if retry_seconds is None else views.build_time(retry_seconds)
    return BackoffState(reason=reason, message="cause", spec_digest="", retry_at=retry_at, **fields)


def build_context_with_backoff(backoff):
    stored = backoff.model_copy(update={"spec_digest": build_context_from_spec().compute_spec_digest(backoff.reason)})
    return build_context_from_spec(stored={"setback": stored.model_dump(mode="json", by_alias=True, exclude_none=True)})


def get_delay_seconds(backoff):
    return (backoff.retry_at - views.NOW).total_seconds()


@pytest.mark.parametrize(
    ("previous", "expected"),
    [
        (build_backoff(Reason.GRANT_GIVEN_BACK, failures=5), (1, 10)),
        (build_backoff(Reason.FAILED_TO_START, failures=5), (1, 10)),
        (build_backoff(Reason.PART_LOST, workload="earlier"), (2, 20)),
        (build_backoff(Reason.PART_LOST, workload="earlier", failures=8), (9, 1800)),
        (build_backoff(Reason.PART_LOST, 6, workload="part"), (1, 6)),
        (build_backoff(Reason.PART_LOST, 5, workload="part"), (1, 5)),
        (build_backoff(Reason.PART_LOST, 4, workload="part"), (1, 10)),
    ],
)
def test_each_lost_part_doubles_the_backoff_once_and_the_backoff_outlasts_the_part(previous, expected):
    backoff = backoffs.compute_lost_part_backoff(build_context_with_backoff(previous), "part", "cause")
    assert (backoff.failures, get_delay_seconds(backoff)) == expected


def test_the_first_backoff_after_a_released_grant_is_spread_from_2_to_4_seconds():
    context = build_context_from_spec()
    jobsets = (JobSet(context.jobset.raw | {"metadata": {"name": "js", "uid": str(uid)}}) for uid in range(200))
    delays = [
        get_delay_seconds(backoffs.compute_released_grant_backoff(replace(context, jobset=jobset), "cause"))
        for jobset in jobsets
    ]
    assert 2 <= min(delays) < 2.1
    assert 3.9 < max(delays) <= 4


@pytest.mark.parametrize(("retry_seconds", "expected"), [(0, (10, 300)), (1, (9, 1))])
def test_the_backoff_after_a_released_grant_grows_once_expired_and_up_to_5_minutes(retry_seconds, expected):
    context = build_context_with_backoff(build_backoff(Reason.GRANT_GIVEN_BACK, retry_seconds, failures=9))
    backoff = backoffs.compute_released_grant_backoff(context, "cause")
    assert (backoff.failures, get_delay_seconds(backoff)) == expected


@pytest.mark.parametrize(
    ("state", "evicted_at", "expected_count"),
    [("admitted", 300, 2), ("admitted", 301, None), ("admitted", None, 1), ("reserved", 10, 1)],
)
def test_a_grant_is_short_if_it_is_evicted_within_5_minutes_of_its_admission(state, evicted_at, expected_count):
    holder = add_condition(build_holder(state=state), "Preempted", "InCohortFairSharing")
    if evicted_at is not None:
        holder = add_condition(holder, "Evicted", "Preempted", at=evicted_at)
    persisted = PersistedState(preemption_backoff=PreemptionBackoff(count=1, admitted_at=views.build_time(-60)))
    backoff = backoffs.compute_preemption_backoff(persisted, holder, views.NOW)
    assert (backoff and backoff.count) == expected_count


@pytest.mark.parametrize(
    ("reason", "retry_seconds", "preemption_retry_seconds", "expected"),
    [
        (Reason.GRANT_GIVEN_BACK, 1, -1, ["GrantGivenBack", "GrantGivenBack"]),
        (Reason.GRANT_GIVEN_BACK, 0, -1, [None, None]),
        (Reason.GRANT_GIVEN_BACK, 2, 1, ["GrantGivenBack", "GrantGivenBack"]),
        (Reason.GRANT_GIVEN_BACK, 1, 2, ["PreemptedRepeatedly", "PreemptedRepeatedly"]),
        (Reason.PART_LOST, 1, -1, [None, "PartLost"]),
        (Reason.PART_LOST, 0, -1, [None, None]),
        (Reason.PART_LOST, 2, 1, ["PreemptedRepeatedly", "PreemptedRepeatedly"]),
        (Reason.FAILED_TO_START, 1, -1, [None, None]),
    ],
)
def test_a_lost_part_pauses_only_growth_and_no_pause_outlasts_its_backoff(
    reason, retry_seconds, preemption_retry_seconds, expected
):
    preemptions = PreemptionBackoff(count=3, admitted_at=views.NOW, retry_at=views.build_time(preemption_retry_seconds))
    persisted = PersistedState(backoff=build_backoff(reason, retry_seconds), preemption_backoff=preemptions)
    pauses = backoffs.get_request_pause(persisted, views.NOW), backoffs.get_growth_pause(persisted, views.NOW)
    assert [pause and pause.reason for pause in pauses] == expected


@pytest.mark.parametrize(
    ("reason", "retry_seconds", "job_count", "state", "is_cleared"),
    [
        (Reason.GRANT_GIVEN_BACK, 1, 3, "unready", True),
        (Reason.GRANT_GIVEN_BACK, 0, 2, "ready", False),
        (Reason.PART_LOST, 0, 3, "unready", True),
        (Reason.PART_LOST, 1, 3, "ready", False),
        (Reason.PART_LOST, 0, 2, "ready", False),
        (Reason.FAILED_TO_START, 0, 4, "ready", True),
        (Reason.FAILED_TO_START, 0, 4, "unready", False),
        (Reason.FAILED_TO_START, 0, 3, "ready", False),
        (Reason.GANG_INCOMPLETE, 0, 2, "ready", True),
        (Reason.GROWTH_UNDONE, 0, 3, "ready", True),
        (Reason.GROWTH_UNDONE, 0, 3, "unready", False),
    ],
)
def test_a_backoff_is_cleared_only_by_the_success_of_what_failed(reason, retry_seconds, job_count, state, is_cleared):
    context = build_context_from_spec(
        build.rjob("w", 4), running={"w": (2, 1)}, jobs=build_raw_jobs(w=f"{state} " * job_count)
    )
    backoff = build_backoff(reason, retry_seconds)
    remaining = backoffs.clear_backoff_on_success(context, backoff, {"w": Shape(job_count, 1)})
    assert remaining == (None if is_cleared else backoff)
