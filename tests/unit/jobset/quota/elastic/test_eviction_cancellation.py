from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.eviction_cancellation import (
    get_cancelled_eviction,
    get_records_to_store,
    get_repetition_end,
    plan_repetition,
)
from elastic_controller.kube.conditions import merge_conditions
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kueue.messages import parse_preemptor_uid
from elastic_controller.kueue.workarounds.eviction_expectation import build_eviction_conditions
from elastic_controller.kueue.workload import KueueWorkload
from elastic_controller_api import ScaleStatus
from tests.support.contexts import build_context
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    get_evicted_workload_names,
    start_elastic_cluster,
    start_topology_cluster,
)
from tests.support.objects import get_name, get_raw_condition


def add_stalled_preemptor(cluster, flavor="a"):
    message = f"insufficient unused quota for cpu in flavor {flavor}, 1 more needed. Pending the preemption of 1"
    cluster.add_competing_workload(1, "stalled")
    quota_reserved = {
        "type": "QuotaReserved",
        "status": "False",
        "reason": "WaitingForPreemptedWorkloads",
        "message": message,
    }
    cluster.api.patch(WORKLOAD, "stalled", {"status": {"conditions": [quota_reserved]}})
    return cluster


def get_eviction_reasons(cluster, since):
    versions = (workload for _, workload in cluster.api.history[WORKLOAD][since:])
    return [found["reason"] for workload in versions if (found := get_raw_condition(workload, "Evicted"))]


def test_a_cancelled_eviction_is_repeated_with_a_backoff_for_a_preemptor_that_has_no_victim():
    cluster = assert_steady_state(start_elastic_cluster().add_competing_workload(2))
    since = len(cluster.api.history[WORKLOAD])
    add_stalled_preemptor(cluster)
    assert get_eviction_reasons(cluster.run_controller().advance_time(4).run_controller(), since) == []
    changes = []
    for second in range(5, 70):
        before = len(cluster.api.history[WORKLOAD])
        changes += [second] * len(
            get_eviction_reasons(cluster.advance_time(1).restart_controller().run_controller(), before)
        )
    assert (changes, get_eviction_reasons(cluster, since)) == ([5, 7, 17, 21, 41, 49], ["Repeated", "TakenBack"] * 3)
    assert count_removed_pods(cluster) == 2


def test_an_eviction_is_not_repeated_for_other_resources_nor_on_a_holder_that_was_never_evicted():
    cluster = assert_steady_state(start_elastic_cluster().add_competing_workload(2))
    since = len(cluster.api.history[WORKLOAD])
    add_stalled_preemptor(cluster, flavor="b").run_until_stable(kueue=False)
    assert get_eviction_reasons(cluster, since) == []
    assert not get_evicted_workload_names(
        add_stalled_preemptor(start_elastic_cluster()).restart_controller().run_until_stable(kueue=False)
    )


@pytest.mark.parametrize(("priority", "expected"), [(10, "Preempted"), (0, "Repeated")])
def test_under_topology_a_jobset_evicts_itself_for_a_permitted_preemptor_if_a_repetition_fails(priority, expected):
    cluster = assert_steady_state(
        start_topology_cluster(4, quota=4, scale={"minReplicas": 1}).add_competing_workload(1)
    )
    since = len(cluster.api.history[WORKLOAD])
    add_stalled_preemptor(cluster).api.patch(WORKLOAD, "stalled", {"spec": {"priority": priority}})
    for _ in range(18):
        cluster.advance_time(1).run_controller()
    assert get_eviction_reasons(cluster, since)[:3] == ["Repeated", "TakenBack", expected]


def test_the_preemptor_of_our_own_eviction_is_not_parsed_from_its_message():
    preemptor = KueueWorkload({"metadata": {"uid": "uid-of-preemptor"}})
    evicted, preempted = build_eviction_conditions(preemptor)

    def get_preemptor_uid(*conditions):
        stored = merge_conditions([], conditions, datetime.now(UTC))
        return parse_preemptor_uid(KueueWorkload({"status": {"conditions": stored}}))

    assert get_preemptor_uid(replace(evicted, message="reworded"), preempted) == "uid-of-preemptor"
    assert get_preemptor_uid(replace(evicted, reason="Deactivated"), preempted) is None
    assert get_preemptor_uid(replace(evicted, status=False), preempted) is None


@pytest.mark.parametrize(
    ("status", "reason", "expected"),
    [
        ("False", "TakenBack", True),
        ("True", "TakenBack", False),
        ("False", "QuotaReserved", False),
        ("False", "UnknownReason", False),
    ],
)
def test_only_a_false_condition_with_the_reason_taken_back_is_a_cancelled_eviction(status, reason, expected):
    holder = Workload({"status": {"conditions": [{"type": "Evicted", "status": status, "reason": reason}]}})
    assert bool(get_cancelled_eviction(holder)) is expected


def start_repetition(cluster):
    """Repeats an eviction for a stalled preemptor. Returns the context and the record of that first attempt."""
    context = build_context(add_stalled_preemptor(cluster).evict_workload("Repeated"))
    (record,) = get_records_to_store(context.lister, ScaleStatus(), context.parts)
    return context, record


def build_status(record, **changes):
    return ScaleStatus(repeated_evictions=[record.model_copy(update=changes)])


def plan_after_cancellation(cluster, status, seconds):
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "TakenBack", status=False)
    context = build_context(cluster)
    return plan_repetition(context.lister, status, context.holder, context.now + timedelta(seconds=seconds))


@pytest.mark.parametrize(
    ("changes", "delay_seconds", "attempt"),
    [({"count": 1}, 10, 2), ({"count": 20}, 600, 21), ({"count": 20, "preemptors_digest": "other"}, 5, 1)],
)
def test_the_delay_of_a_repetition_doubles_up_to_ten_minutes_and_resets_for_other_preemptors(
    changes, delay_seconds, attempt
):
    cluster = start_elastic_cluster()
    status = build_status(start_repetition(cluster)[1], **changes)
    due_at = cluster.api.now + timedelta(seconds=delay_seconds)
    assert plan_after_cancellation(cluster, status, delay_seconds - 1) == ((), due_at)
    (condition,) = plan_after_cancellation(cluster, status, delay_seconds).conditions
    assert (condition.reason, condition.message.endswith(f"(attempt {attempt})")) == ("Repeated", True)


def test_under_topology_the_first_attempt_is_a_repetition_and_the_second_an_eviction():
    cluster = start_topology_cluster(2, quota=2, scale={"minReplicas": 1})
    statuses = ScaleStatus(), build_status(start_repetition(cluster)[1])
    reasons = [plan_after_cancellation(cluster, status, 10).conditions[0].reason for status in statuses]
    assert reasons == ["Repeated", "Preempted"]


def test_each_repetition_is_counted_once_and_lasts_twice_as_long_up_to_thirty_seconds():
    context, record = start_repetition(start_elastic_cluster())

    def get_duration(count, offset_seconds):
        status = build_status(record, count=count, since=record.since + timedelta(seconds=offset_seconds))
        end = get_repetition_end(context.lister, status, context.holder, context.holder.eviction)
        return (end - context.now).total_seconds()

    assert [get_duration(count, 0) for count in (1, 2, 4, 5)] == [2, 4, 16, 30]
    assert [get_duration(1, offset_seconds) for offset_seconds in (-1, 1)] == [4, 4]


def test_the_record_of_repetitions_ends_when_kueue_evicts_the_holder_again():
    cluster = start_elastic_cluster()
    status = build_status(start_repetition(cluster)[1])
    context = build_context(cluster.evict_workload("Preempted"))
    assert get_records_to_store(context.lister, status, context.parts) is None
