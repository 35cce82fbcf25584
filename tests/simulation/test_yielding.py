"""An elastic JobSet with minReplicas 2, and higher-priority Workloads that always leave quota for that minimum."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import POD, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_finalizers
from elastic_controller.kueue import keys
from elastic_controller.sandbox.standin.quota import is_holding_quota
from tests.simulation.pod_stop_checker import StopCause
from tests.simulation.state_machine import Simulation, run_simulation, step_lists
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.grants import count_granted, count_unfinished_pods
from tests.support.objects import get_name

QUOTA = 8


class YieldingSimulation(Simulation):
    @initialize(unit=st.sampled_from(["Jobs", "Pods"]), strategy=st.sampled_from(["BestEffortFIFO", "StrictFIFO"]))
    def set_up_cluster(self, unit, strategy):
        self.requested, self.competitor_pods, self.competitor_count, self.preemptor_unknown = 6, 0, 0, False
        manifest = build.jobset(scale={"unit": unit, "minReplicas": 2, "replicas": self.requested})
        self.attach_checks(
            FakeCluster(manifest, {"a": QUOTA}).edit_queue(queueingStrategy=strategy), minimum_is_always_enough=True
        )
        self.cluster.run_until_stable()

    @property
    def _competitor(self):
        return self.cluster.api.get(WORKLOAD, f"rival-{self.competitor_count}")

    def check_after_write(self):
        api, granted_pods, competitor = self.cluster.api, count_granted(self.cluster.workloads), self._competitor
        assert not count_unfinished_pods(api.list_objects(POD)) - granted_pods
        assert (
            granted_pods.total() + (self.competitor_pods if competitor and is_holding_quota(competitor) else 0) <= QUOTA
        )
        if self.preemptor_unknown and self._is_evicted():
            self.stop_checker.allow_stopping_all(StopCause.PREEMPTOR_UNKNOWN)
        _, newest = api.history[WORKLOAD][-1] if api.history[WORKLOAD] else (None, None)
        is_just_created = any(workload is newest for workload in self.cluster.workloads) and "status" not in newest
        # A slice without its finalizer is being withdrawn.
        is_just_created = is_just_created and newest["metadata"]["generation"] == 1 and get_finalizers(newest)
        if is_just_created and competitor and not is_holding_quota(competitor):
            replaced = api.get(WORKLOAD, get_annotation(newest, keys.REPLACEMENT_FOR).removeprefix("ns/")) or {}
            known = self.cluster.status.get("yielding", {}).get("preemptor") == f"ns/{get_name(competitor)}"
            assert not (known and is_true(replaced, "Evicted")), "a slice was made while the preemptor waited"

    def _is_evicted(self):
        return any(is_true(workload, "Evicted") for workload in self.cluster.workloads)

    @rule(size=st.integers(2, 10), then=step_lists)
    def scale_jobset(self, size, then):
        self.requested = size
        self.cluster.scale_jobset(size)
        self.run_steps(then)

    @precondition(lambda self: not self.competitor_pods)
    @rule(pods=st.integers(1, 6), then=step_lists)
    def create_competitor(self, pods, then):
        # An eviction for the previous competitor may still be in progress, and Kueue does not name the new preemptor.
        self.preemptor_unknown |= self._is_evicted()
        self.competitor_pods, self.competitor_count = pods, self.competitor_count + 1
        self.cluster.add_competing_workload(pods, f"rival-{self.competitor_count}")
        self.run_steps(then)

    @precondition(lambda self: self.competitor_pods)
    @rule(then=step_lists)
    def delete_competitor(self, then):
        self.cluster.apply_kueue_writes()
        was_seen = self.cluster.status.get("yielding", {}).get("holder") == get_name(self.cluster.workloads[-1])
        self.preemptor_unknown |= not was_seen and self._is_evicted()
        self.competitor_pods = 0
        self.cluster.api.delete(WORKLOAD, f"rival-{self.competitor_count}")
        self.run_steps(then)

    @rule()
    def check_steady_state(self):
        cluster = self.cluster
        cluster.client.fault = None
        cluster.run_until_stable().advance_time(100 if self.preemptor_unknown else 0).run_until_stable()
        self.expire_yield_backoffs()
        assert (
            cluster.status["ready"]
            == min(self.requested, QUOTA - self.competitor_pods)
            == count_granted(cluster.workloads).total()
        )
        assert not self.competitor_pods or is_holding_quota(self._competitor)
        self.assert_restart_writes_nothing()
        self.preemptor_unknown = False
        self.stop_checker.reset_causes()

    def teardown(self):
        if self.cluster:
            self.check_steady_state()


def test_an_elastic_jobset_takes_what_is_free_and_keeps_its_minimum():
    run_simulation(YieldingSimulation)
