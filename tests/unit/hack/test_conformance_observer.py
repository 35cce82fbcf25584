"""The observer must report each kind of fault, and must accept correct behaviour."""

from dataclasses import replace

import pytest

from hack.conformance.histories import generate_history
from hack.conformance.observer.replay import replay_changes
from hack.conformance.observer.state import State
from hack.conformance.observer.steady_state_rules import check_steady_state
from hack.conformance.observer.views import Change, JobSet, LocalQueue, Pod, Quota, QuotaNode, Workload
from hack.conformance.setups import SETUPS


class Scenario:
    """Builds a change history for two queues with a quota of 3 in one cohort. Changes are 1 s apart by default."""

    def __init__(self, **node_fields):
        self.changes, self.state = [], State()
        for name in "xy":
            self.put_views(
                QuotaNode(f"cq-{name}", name, {"f": Quota(3)}, "all", **node_fields),
                LocalQueue(f"lq-{name}", name, name),
            )

    def put_views(self, *views, is_deleted=False, after=1):
        for view in views:
            self.changes.append(Change(len(self.changes), self.state.time + after, view, is_deleted))
            self.state = self.state.apply_change(self.changes[-1])
        return self

    def edit_object(self, uid, after=1, **fields):
        return self.put_views(replace(self.state.objects[uid], **fields), after=after)

    def submit_jobset(self, name, queue, size, **jobset):
        return self.put_views(
            JobSet(name, name, size, local_queue=queue, **jobset), Workload(f"w-{name}", name, name, size)
        )

    def grant_quota(self, name, pods):
        return self.edit_object(
            f"w-{name}", requested=pods, granted=pods, cluster_queue=self.state.objects[name].local_queue, flavor="f"
        )

    def put_pods(self, name, *indexes, is_deleted=False):
        return self.put_views(
            *(Pod(f"{name}-{index}", f"{name}-{index}", name, index) for index in indexes), is_deleted=is_deleted
        )

    def run_jobset(self, name, queue, size, **jobset):
        return self.submit_jobset(name, queue, size, **jobset).grant_quota(name, size).put_pods(name, *range(size))

    def evict_workload(self, name, preemptor):
        return self.edit_object(f"w-{name}", eviction="Preempted", preemptor=f"w-{preemptor}")

    def grow_by_part(self, name, *indexes):
        """Grows the JobSet `name` by a part named `p`, with one pod for each of `indexes`."""
        size, queue = len(indexes), self.state.objects[name].local_queue
        self.edit_object(name, requested=self.state.objects[name].requested + size)
        self.put_views(Workload("w-p", "p", name, size, size, queue, "f", part="p", is_growth_part=True))
        return self.put_views(*(Pod(f"{name}-{index}", f"{name}-{index}", name, index, part="p") for index in indexes))

    def format_findings(self, *periods):
        return "".join(finding.message for finding in replay_changes(self.changes, periods).findings)

    def format_steady_state_violations(self):
        return "; ".join(check_steady_state(self.state))


def build_scenario_with_part():
    return Scenario().run_jobset("a", "x", 2).grow_by_part("a", 2, 3)


def build_preemption(shortfall=2, min_replicas=2):
    return (
        Scenario()
        .run_jobset("a", "x", 6, min_replicas=min_replicas)
        .submit_jobset("b", "y", shortfall)
        .evict_workload("a", "b")
    )


@pytest.mark.parametrize(
    ("story", "finding"),
    [
        (Scenario().run_jobset("a", "x", 2).put_pods("a", 2), "a has 3 pods on a grant of 2"),
        (
            Scenario().run_jobset("a", "x", 2).edit_object("a", requested=1).grant_quota("a", 1),
            "a has 2 pods on a grant of 1",
        ),
        (
            Scenario().run_jobset("a", "x", 4).run_jobset("b", "y", 3),
            "a new pod of b makes 1 more than y and its cohort allow",
        ),
        (
            Scenario()
            .run_jobset("a", "x", 4)
            .submit_jobset("b", "y", 3)
            .grant_quota("b", 3)
            .edit_object("b", after=21),
            "b keeps a grant that y",
        ),
        (
            Scenario()
            .run_jobset("a", "x", 4)
            .submit_jobset("b", "y", 3)
            .grant_quota("b", 3)
            .edit_object("w-b", granted=0)
            .edit_object("b", after=21),
            "",
        ),
        (
            Scenario().run_jobset("a", "x", 3).put_pods("a", 0, is_deleted=True),
            "a-0 was stopped, though nothing required a to go below 3",
        ),
        (Scenario().run_jobset("a", "x", 3).edit_object("a", requested=2).put_pods("a", 2, is_deleted=True), ""),
        (
            Scenario().run_jobset("a", "x", 3).edit_object("a", requested=2).put_pods("a", 1, is_deleted=True),
            "a-1 was stopped",
        ),
        (
            Scenario()
            .run_jobset("a", "x", 3)
            .edit_object("a", is_stopped_by_user=True)
            .put_pods("a", 0, is_deleted=True),
            "",
        ),
        (
            Scenario()
            .run_jobset("a", "x", 3)
            .edit_object("w-a", eviction="PodsReadyTimeout")
            .put_pods("a", 0, is_deleted=True),
            "a-0 was stopped",
        ),
        (
            Scenario().run_jobset("a", "x", 3).evict_workload("a", "a").put_pods("a", 0, is_deleted=True),
            "a-0 was stopped",
        ),
        (build_scenario_with_part(), ""),
        (build_scenario_with_part().edit_object("a-0", part="p"), "a has 3 pods on the part 'p'"),
        (build_scenario_with_part().edit_object("w-p", flavor="g"), "a has pods on both g and f"),
        (build_scenario_with_part().edit_object("a-0", rack=0).edit_object("a-3", rack=0), ""),
        (
            build_scenario_with_part().edit_object("a-0", rack=0).edit_object("a-3", rack=1),
            "a requires one rack, and is split across [0, 1]",
        ),
        (build_scenario_with_part().edit_object("a-0", is_worker=False), "a holds quota before its stage is due"),
        (
            build_scenario_with_part()
            .submit_jobset("b", "y", 4)
            .evict_workload("p", "b")
            .put_pods("a", 3, 2, is_deleted=True),
            "",
        ),
        (
            build_scenario_with_part()
            .submit_jobset("b", "y", 4)
            .evict_workload("p", "b")
            .put_pods("a", 1, is_deleted=True),
            "a-1 was stopped",
        ),
        (build_preemption().put_pods("a", 5, 4, is_deleted=True), ""),
        (
            build_preemption().put_pods("a", 5, 4, 3, is_deleted=True),
            "a-3 was stopped, though nothing required a to go below 4",
        ),
        (build_preemption(shortfall=5).put_pods("a", 0, is_deleted=True), ""),
        (build_preemption(min_replicas=None).put_pods("a", 0, is_deleted=True), ""),
        (
            Scenario()
            .run_jobset("a", "x", 1)
            .submit_jobset("b", "y", 2, width=2)
            .evict_workload("a", "b")
            .grant_quota("b", 3),
            "b preempted others for 3",
        ),
    ],
)
def test_what_the_replay_finds(story, finding):
    assert story.format_findings().startswith(finding) if finding else not story.format_findings()


def build_node_outage(*indexes, **jobset):
    scenario = Scenario().run_jobset("a", "x", 6, **{"min_replicas": 2, **jobset}).edit_object("a", after=30)
    for index in indexes:
        scenario.edit_object(f"a-{index}", is_ready=False)
    return scenario.edit_object("a", after=30)


def add_pods_ready_timeout(scenario):
    return scenario.edit_object("w-a", eviction="PodsReadyTimeout").put_pods("a", 0, is_deleted=True)


@pytest.mark.parametrize(
    ("story", "finding"),
    [
        (add_pods_ready_timeout(build_node_outage(4, 5)), "a-0 was stopped"),
        (add_pods_ready_timeout(build_node_outage(1, 2, 3, 4, 5)), ""),
        (add_pods_ready_timeout(build_node_outage(5, min_replicas=None)), ""),
        (build_node_outage(1).put_pods("a", 1, is_deleted=True), "a-1 was stopped"),
        (build_node_outage(1, shrinks_on_loss=True).put_pods("a", 1, is_deleted=True), ""),
        (build_node_outage(1, shrinks_on_loss=True).put_pods("a", 5, is_deleted=True), "a-5 was stopped"),
        (build_node_outage(1, shrinks_on_loss=True, step=2).put_pods("a", 1, 5, is_deleted=True), ""),
        (
            build_node_outage(1, shrinks_on_loss=True).edit_object("a", requested=2).put_pods("a", 2, is_deleted=True),
            "a-2 was stopped",
        ),
        (
            build_node_outage().edit_object("a-0", gang_size=6).put_pods("a", 0, is_deleted=True).edit_object("a"),
            "a-0 was stopped",
        ),
        (
            build_node_outage()
            .edit_object("a-0", gang_size=6)
            .edit_object("a", requested=5)
            .put_pods("a", 0, is_deleted=True),
            "",
        ),
        (
            build_node_outage().edit_object("a-0", gang_size=6).edit_object("a-1", gang_size=5),
            "a runs pods of the sizes [5, 6]",
        ),
    ],
)
def test_what_the_replay_finds_where_nodes_are_lost(story, finding):
    messages = "".join(each.message for each in replay_changes(story.changes, has_outages=True).findings)
    assert messages.startswith(finding) if finding else not messages


def test_a_jobset_that_regrows_after_an_isolated_arrival_has_stopped_too_many_pods():
    scenario = Scenario().run_jobset("a", "x", 6, min_replicas=1)
    start = scenario.state.time + 0.5
    scenario.submit_jobset("b", "y", 3).evict_workload("a", "b").put_pods("a", 5, 4, 3, is_deleted=True).grant_quota(
        "a", 3
    ).grant_quota("b", 2)
    assert not scenario.format_findings((start, scenario.state.time))
    scenario.grant_quota("a", 4).put_pods("a", 3)
    assert (
        scenario.format_findings((start, scenario.state.time))
        == "a went from 6 pods down to 3, though there was room for 4"
    )
    scenario.edit_object("a", status_summary="Running at 3, MembersGivenUp")
    assert not scenario.format_findings((start, scenario.state.time))


@pytest.mark.parametrize(
    ("story", "unrest"),
    [
        (Scenario().run_jobset("a", "x", 4).submit_jobset("b", "y", 3), ""),
        (
            Scenario().run_jobset("a", "x", 4).submit_jobset("b", "y", 2),
            "b waits, though quota for its next 2 pods is free",
        ),
        (
            Scenario().run_jobset("a", "x", 4).submit_jobset("b", "y", 3, min_replicas=1),
            "b waits, though quota for its next 1 pods is free",
        ),
        (
            Scenario().run_jobset("a", "x", 4).edit_object("a", requested=6),
            "a waits, though quota for its next 2 pods is free",
        ),
        (Scenario().run_jobset("a", "x", 4).edit_object("a", requested=7), ""),
        (Scenario(is_strict=True).run_jobset("a", "x", 4).submit_jobset("b", "x", 3).submit_jobset("c", "x", 1), ""),
        (Scenario().run_jobset("a", "x", 2).grant_quota("a", 3), "a has 2 pods on a grant of 3"),
        (Scenario().submit_jobset("a", "x", 9).edit_object("a", is_stopped_by_user=True), "a is left over"),
        (Scenario().run_jobset("a", "x", 3, step=2), "a holds 3 pods, which is between two of its sizes"),
        (build_scenario_with_part(), ""),
        (
            build_scenario_with_part().put_pods("a", 2, 3, is_deleted=True).edit_object("a", requested=2),
            "a has 2 pods on a grant of 4",
        ),
        (build_preemption(), "a holds on to a grant that is evicted"),
    ],
)
def test_steady_state_violations_are_reported(story, unrest):
    assert story.format_steady_state_violations() == unrest


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.name)
def test_a_seed_fixes_its_history(setup):
    histories = [list(generate_history(setup, seed, 2)) for seed in (*range(1, 20), 1)]
    assert [history == histories[0] for history in histories] == [True, *[False] * 18, True]
