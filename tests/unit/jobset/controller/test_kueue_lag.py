from itertools import count
from unittest import mock

import pytest

from elastic_controller import tuning
from elastic_controller.jobset.controller.arrivals import ArrivalFlow
from elastic_controller.jobset.controller.handlers import EventHandlers
from elastic_controller.jobset.controller.kueue_lag import KueueLag
from elastic_controller.kube.kinds import JOBSET, LOCAL_QUEUE, WORKLOAD_PRIORITY_CLASS
from elastic_controller.kueue import keys
from elastic_controller.runtime import clock
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster

FLOOD_FLOW = ArrivalFlow("ns", build.QUEUE, "")
FLOOD_SIZE = tuning.FLOOD_WORKLOADS


class LagScenario:
    """LocalQueues whose `status.pendingWorkloads` the test sets directly."""

    def __init__(self, cluster):
        self.cluster, self._numbers = cluster, count()
        self.lag = cluster.kueue_lag
        self.cluster.api.create(
            WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": "urgent"}, value=10)
        )
        self.count(0).count(0, "other")

    def submit(self, jobsets, queue=build.QUEUE, annotations=None, **labels):
        for _ in range(jobsets):
            jobset = build.jobset(name=f"js{next(self._numbers)}", queue=queue)
            self.cluster.submit_jobset(
                apply_merge_patch(jobset, {"metadata": {"labels": labels, "annotations": annotations or {}}})
            )
        self.cluster.run_controller()
        return self

    def count(self, pending, queue=build.QUEUE):
        self.cluster.api.patch(LOCAL_QUEUE, queue, {"status": {"pendingWorkloads": pending}})
        return self

    def get_held_flows_after(self, seconds):
        self.cluster.advance_time(seconds).deliver_all_events()
        return {position.flow for position in self.lag.get_throttled_positions()}


@pytest.fixture
def scenario():
    cluster = FakeCluster().add_queue("other", 0)
    with (
        mock.patch.object(clock, "monotonic", lambda: cluster.api.now.timestamp()),
        (created := LagScenario(cluster)).lag.track_workloads(),
    ):
        yield created


def test_a_flood_waits_from_when_kueue_lags_until_it_has_caught_up(scenario):
    assert scenario.submit(FLOOD_SIZE).get_held_flows_after(2) == set()
    assert (scenario.submit(FLOOD_SIZE).get_held_flows_after(2), scenario.lag.seconds) == ({FLOOD_FLOW}, 4)
    assert (scenario.count(FLOOD_SIZE).get_held_flows_after(0), scenario.lag.seconds) == (set(), 2)
    assert (scenario.count(2 * FLOOD_SIZE).get_held_flows_after(5), scenario.lag.seconds) == (set(), 0)


def _submit_flood(scenario, created_per_step, counted_per_second, seconds):
    """Returns the number of Workloads created, and the largest number that Kueue had not yet counted."""
    created = counted = max_backlog = 0
    for step in range(4 * seconds):
        if not scenario.get_held_flows_after(0.25):
            scenario.submit(created_per_step)
            created += created_per_step
        max_backlog = max(max_backlog, created - counted)
        counted = min(created, counted + counted_per_second // 4)
        if step % 4 == 3:
            scenario.count(counted)
    return created, max_backlog


def test_a_kueue_that_is_much_slower_than_we_are_falls_no_more_than_ten_seconds_behind(scenario):
    created, max_backlog = _submit_flood(scenario, created_per_step=15, counted_per_second=8, seconds=15)
    assert max_backlog <= 10 * 8
    assert created >= 0.8 * 15 * 8


def test_a_kueue_that_keeps_up_holds_a_flood_back_only_at_first(scenario):
    created, _ = _submit_flood(scenario, created_per_step=15, counted_per_second=400, seconds=4)
    assert created >= 15 * 4 * 4 - 30


def test_a_standby_does_not_track_new_workloads(scenario):
    standby = KueueLag([scenario.cluster.informers.stores])
    with standby.track_workloads():
        pass
    assert (scenario.submit(FLOOD_SIZE).get_held_flows_after(5), standby.get_throttled_positions()) == (
        {FLOOD_FLOW},
        set(),
    )


def test_other_queues_and_other_priorities_are_not_delayed_by_a_flood(scenario):
    scenario.submit(FLOOD_SIZE).submit(2, "other").submit(2, **{keys.PRIORITY_CLASS: "urgent"})
    assert scenario.get_held_flows_after(5) == {FLOOD_FLOW}


def test_many_small_floods_wait_but_a_single_jobset_does_not(scenario):
    queues = [f"team-{number}" for number in range(9)]
    for queue in queues:
        scenario.cluster.add_queue(queue, 0)
        scenario.count(0, queue).submit(6, queue)
    assert {flow.local_queue for flow in scenario.submit(1).get_held_flows_after(0)} == set(queues)


def test_a_fast_queue_does_not_raise_the_burst_of_a_slow_one(scenario):
    scenario.submit(2 * tuning.BURST_WORKLOADS, "other").count(2 * tuning.BURST_WORKLOADS, "other")
    assert scenario.submit(tuning.BURST_WORKLOADS + 1).get_held_flows_after(0) == {FLOOD_FLOW}


def test_a_flood_waits_while_the_watch_of_workloads_has_stalled(scenario):
    for number in range(FLOOD_SIZE):
        scenario.cluster.submit_jobset(build.jobset(name=f"unseen{number}"))
    scenario.cluster.deliver_all_events()
    scenario.cluster.reconcile()
    scenario.cluster.advance_time(5)
    assert ({position.flow for position in scenario.lag.get_throttled_positions()}, scenario.lag.seconds) == (
        {FLOOD_FLOW},
        5,
    )
    assert (scenario.count(FLOOD_SIZE).get_held_flows_after(0), scenario.lag.seconds) == (set(), 0)


def test_gated_workloads_are_not_waited_for(scenario):
    scenario.submit(1).submit(FLOOD_SIZE, annotations={keys.GATED_BY: "example.com/approval"}).submit(1).count(2)
    assert (scenario.get_held_flows_after(5), scenario.lag.seconds) == (set(), 0)


def test_workloads_that_kueue_never_counts_hold_a_flood_up_only_once(scenario):
    assert scenario.submit(FLOOD_SIZE).get_held_flows_after(5) == {FLOOD_FLOW}
    assert scenario.get_held_flows_after(tuning.LAG_EXPIRY_SECONDS) == set()
    assert scenario.submit(FLOOD_SIZE).count(FLOOD_SIZE).get_held_flows_after(5) == set()


@pytest.mark.parametrize("change", [{"spec": {"stopPolicy": "Hold"}}, {"status": None}])
def test_a_queue_that_kueue_does_not_count_is_not_paced(scenario, change):
    scenario.cluster.api.patch(LOCAL_QUEUE, build.QUEUE, change)
    assert scenario.submit(FLOOD_SIZE).get_held_flows_after(5) == set()


def test_after_a_restart_the_new_jobsets_get_their_workloads_in_the_order_of_their_age():
    cluster, enqueued, by_age = FakeCluster(), {}, ["m", "z", "a", "q", "b"]
    for name in by_age:
        cluster.advance_time(0.6).submit_jobset(build.jobset(name=name))
    handlers = EventHandlers(
        cluster.restart_controller().informers, lambda key, position, _: enqueued.setdefault(key.name, position.flow)
    )
    handlers.enqueue_all()
    assert list(enqueued.items()) == [(name, FLOOD_FLOW) for name in by_age]


def _get_flows_after(cluster, change):
    """Calls `change` and returns the flows of the order-preserving queue positions that it enqueues."""
    positions = []
    EventHandlers(cluster.informers, lambda _, position, __: positions.append(position))
    change()
    cluster.deliver_all_events()
    return [position.flow for position in positions if position.keeps_order]


@pytest.mark.parametrize(
    ("change", "flows"),
    [
        ({"spec": {"suspend": False}}, [FLOOD_FLOW]),
        ({"spec": {"suspend": False}, "metadata": {"labels": {keys.PREBUILT: "made"}}}, []),
        ({"metadata": {"labels": {"team": "a"}}}, []),
    ],
)
def test_a_resumed_jobset_is_paced_like_a_new_one_unless_its_workload_is_prebuilt(change, flows):
    cluster = FakeCluster()
    cluster.submit_jobset(apply_merge_patch(build.jobset(name="js"), {"spec": {"suspend": True}}))
    cluster.run_controller()
    assert _get_flows_after(cluster, lambda: cluster.api.patch(JOBSET, "js", change)) == flows
