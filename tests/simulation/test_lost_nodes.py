"""An elastic JobSet with any mix of the fields of `spec.scale` loses pods and nodes, and is scaled and preempted."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.objects import get_deletion_time, get_nested, is_deleting
from elastic_controller.sandbox.standin.quota import is_holding_quota
from tests.simulation.state_machine import Simulation, run_simulation, step_lists
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_ready_pod_names
from tests.support.grants import count_granted, count_unfinished_pods
from tests.support.objects import get_name

ALLOWED = {"any": range(2, 9), "sizes": [2, 4, 8], "step": [2, 4, 6, 8]}
FIELDS = {"any": {}, "sizes": {"sizes": [2, 4, 8]}, "step": {"step": 2}}
STUCK_POD_TIMEOUT = 300


class LostNodesSimulation(Simulation):
    @initialize(
        allowed=st.sampled_from(sorted(ALLOWED)),
        shrinks=st.booleans(),
        delay=st.sampled_from([0, 0, 20]),
        restarts=st.sampled_from([False, False, True]),
        quota=st.integers(4, 9),
    )
    def set_up_cluster(self, allowed, shrinks, delay, restarts, quota):
        scale = {"replicas": 8, "minReplicas": 2, "growthDelaySeconds": delay, **FIELDS[allowed]}
        scale |= {"onLoss": "Shrink", "replaceTimeoutSeconds": 15} if shrinks else {}
        scale |= {"onResize": "Restart"} if restarts else {}
        self.allowed, self.shrinks, self.restarts = ALLOWED[allowed], shrinks, restarts
        # Below minReplicas a lost pod counts against `backoffLimit`, and the JobSet must not fail for that.
        self.cluster = FakeCluster(
            build.jobset(build.rjob("w", backoffLimit=50), scale=scale), {"a": quota}
        ).run_until_stable()
        self.cluster.api.after_write = self.check_after_write

    def check_after_write(self):
        cluster = self.cluster
        assert cluster.status["granted"] in (0, *self.allowed)
        assert cluster.status["state"] not in ("Completed", "Failed")

        def is_abandoned(pod):
            return is_deleting(pod) and (cluster.api.now - get_deletion_time(pod)).total_seconds() >= STUCK_POD_TIMEOUT

        pods = [pod for pod in cluster.list_jobset_pods("js") if not is_abandoned(pod)]
        assert not count_unfinished_pods(pods) - count_granted(cluster.workloads)

    def _pick_ready_pod(self, which):
        pods = sorted(get_ready_pod_names(self.cluster))
        return [pods[which % len(pods)]] if pods else []

    @rule(which=st.integers(0, 55), has_room=st.booleans(), then=step_lists)
    def drain_node(self, which, has_room, then):
        for pod in self._pick_ready_pod(which):
            self.cluster.unschedulable_prefixes |= set() if has_room else {pod[: len("js-w-0-")]}
            if any(get_name(job) == pod[: len("js-w-0")] for job in self.cluster.api.list_objects(JOB)):
                self.cluster.evict_pod(pod).api.remove(POD, pod)
        self.run_steps(then)

    @rule(which=st.integers(0, 55), then=step_lists)
    def add_node_failure(self, which, then):
        for pod in self._pick_ready_pod(which):
            self.cluster.set_condition(POD, pod, "Ready", status=False).stuck_pod_names.add(pod)
        self.run_steps(then)

    @rule(which=st.integers(0, 83), then=step_lists)
    def scale_jobset(self, which, then):
        self.cluster.scale_jobset(self.allowed[which % len(self.allowed)])
        self.run_steps(then)

    @rule(pods=st.integers(0, 4), then=step_lists)
    def replace_competitor(self, pods, then):
        if self.cluster.api.get(WORKLOAD, "rival"):
            self.cluster.api.delete(WORKLOAD, "rival")
        if pods:
            self.cluster.add_competing_workload(pods)
        self.run_steps(then)

    @rule(quota=st.integers(4, 9), then=step_lists)
    def set_quota(self, quota, then):
        self.cluster.set_quota(a=quota)
        self.run_steps(then)

    @rule(seconds=st.sampled_from([3, 16, 45, 400]), then=step_lists)
    def advance_time(self, seconds, then):
        self.cluster.advance_time(seconds)
        self.run_steps(then)

    @rule()
    def check_ready_pods_survive(self):
        cluster = self._run_without_faults(3)
        before = get_ready_pod_names(cluster)
        is_at_risk = self.restarts or len(self.allowed) < 7 or self._is_competitor_pending()
        self._run_without_faults(3)
        assert is_at_risk or before <= get_ready_pod_names(cluster)

    def _is_competitor_pending(self):
        competitor = self.cluster.api.get(WORKLOAD, "rival")
        return competitor is not None and not is_holding_quota(competitor)

    def _run_without_faults(self, rounds, seconds=20):
        self.cluster.client.fault = None
        for _ in range(rounds):
            self.cluster.advance_time(seconds).run_until_stable()
        return self.cluster

    def teardown(self):
        if not (cluster := self.cluster):
            return
        # The nodes recover, and their pods are removed.
        for pod in cluster.stuck_pod_names & cluster.pods:
            cluster.api.remove(POD, pod)
        cluster.stuck_pod_names.clear()
        cluster.unschedulable_prefixes.clear()
        cluster.set_quota(a=20)
        self._run_without_faults(4, seconds=1300)
        requested = get_nested(cluster.jobset, "spec", "scale", "replicas")
        assert (len(cluster.pods), len(get_ready_pod_names(cluster)), count_granted(cluster.workloads)["w"]) == (
            requested,
            requested,
            requested,
        )
        assert is_true(cluster.holder, "PodsReady")
        self.assert_restart_writes_nothing()


def test_a_jobset_that_loses_nodes_stays_on_allowed_sizes_within_its_quota_and_recovers():
    run_simulation(LostNodesSimulation)
