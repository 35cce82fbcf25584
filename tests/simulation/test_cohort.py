"""Fixed, elastic and multi-pod JobSets in three queues of one cohort, with and without fair sharing."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOBSET, WORKLOAD, WORKLOAD_PRIORITY_CLASS
from elastic_controller.kube.objects import get_label
from elastic_controller.kueue import keys
from elastic_controller.sandbox.standin.quota import is_holding_quota
from tests.simulation.state_machine import Simulation, run_simulation, step_lists
from tests.support import build
from tests.support.fakes.scenarios import assert_steady_state, create_cohort
from tests.support.grants import count_granted, count_unfinished_pods

QUEUES, MAX_JOBSETS = "xyz", 5
choice_indexes = st.integers(0, 59)


class CohortSimulation(Simulation):
    @initialize(fair=st.booleans(), nominal=st.tuples(*[st.integers(0, 3)] * 3), lent=st.integers(2, 5))
    def set_up_cluster(self, fair, nominal, lent):
        self.fair, self.quota, self.submitted, self.names = fair, sum(nominal) + lent, 0, []
        cluster = create_cohort(fair, lender=lent, **dict(zip(QUEUES, nominal, strict=True)))
        cluster.api.create(WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": "urgent"}, value=10))
        self.attach_checks(cluster)

    def check_after_write(self):
        cluster = self.cluster
        for name in self.names:
            assert not count_unfinished_pods(cluster.list_jobset_pods(name)) - count_granted(
                cluster.list_owned_workloads(name)
            )
        assert sum(len(cluster.list_jobset_pods(name)) for name in self.names) <= self.quota

    @precondition(lambda self: len(self.names) < MAX_JOBSETS)
    @rule(
        queue=st.sampled_from(QUEUES),
        size=st.integers(2, 8),
        least=st.sampled_from([None, 1, 2]),
        width=st.sampled_from([1, 1, 2]),
        urgent=st.sampled_from([False, False, True]),
        then=step_lists,
    )
    def submit_jobset(self, queue, size, least, width, urgent, then):
        self.submitted += 1
        self.names.append(name := f"js{self.submitted}")
        scale = {"replicas": size, "minReplicas": least} if least else {"replicas": size // 2}
        labels = {keys.PRIORITY_CLASS: "urgent"} if urgent else {}
        self.cluster.submit_jobset(
            build.jobset(build.rjob("w", 1, width), name=name, queue=queue, labels=labels, scale=scale)
        )
        self.run_steps(then)

    @precondition(lambda self: self.names)
    @rule(which=choice_indexes, size=st.integers(2, 8), then=step_lists)
    def scale_jobset(self, which, size, then):
        self.cluster.scale_jobset(size, self.names[which % len(self.names)])
        self.run_steps(then)

    @precondition(lambda self: self.names)
    @rule(which=choice_indexes, then=step_lists)
    def delete_jobset(self, which, then):
        self.cluster.api.delete(JOBSET, self.names.pop(which % len(self.names)))
        self.run_steps(then)

    @rule()
    def check_steady_state(self):
        cluster = self.cluster
        cluster.client.fault = None
        self.expire_yield_backoffs()
        # The backoff after a released grant can be longer than the timers that `run_until_stable` waits for.
        assert_steady_state(cluster.run_until_stable().run_until_stable().advance_time(60))
        assert not any(
            is_holding_quota(found) and is_true(found, "Evicted") for found in cluster.api.list_objects(WORKLOAD)
        )
        assert sum(count_granted(cluster.list_owned_workloads(name)).total() for name in self.names) == len(
            cluster.pods
        )
        for name in self.names:
            assert self._get_minimum_increment(name) > self.quota - len(cluster.pods), (
                f"{name} waits for quota that is free"
            )
        self.stop_checker.reset_causes()

    def _get_minimum_increment(self, name):
        """Returns the fewest additional pods that JobSet `name` could use, or infinity if it need not request any."""
        cluster, jobset = self.cluster, self.cluster.api.get(JOBSET, name)
        scale, pods = jobset["spec"]["scale"], len(cluster.list_jobset_pods(name))
        width = jobset["spec"]["replicatedJobs"][0]["template"]["spec"]["parallelism"]
        missing = scale["replicas"] * width - pods
        waiting = {
            found["spec"]["queueName"] for found in cluster.api.list_objects(WORKLOAD) if not is_holding_quota(found)
        }
        has_competitor = self.fair and waiting - {get_label(jobset, keys.QUEUE_NAME)}
        if "minReplicas" not in scale:
            return missing or float("inf")
        return scale["minReplicas"] * width if not pods else width if missing and not has_competitor else float("inf")

    def teardown(self):
        if self.cluster:
            self.check_steady_state()


def test_jobsets_in_a_cohort_never_exceed_its_quota_and_reach_a_steady_state():
    run_simulation(CohortSimulation)
