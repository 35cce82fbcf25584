"""Several JobSets of different kinds on one quota, which preempt each other, and whose pods are lost or stay unready.

The queue may have an admission check, and its flavor a topology.
"""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD, WORKLOAD_PRIORITY_CLASS
from elastic_controller.kube.objects import get_controller_reference, get_label, get_nested, is_deleting
from elastic_controller.kueue import keys
from elastic_controller.sandbox.standin.quota import is_holding_quota
from tests.simulation.pod_stop_checker import GROWTH_TIMEOUT, get_requested_size
from tests.simulation.state_machine import Simulation, run_simulation, step_lists
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster, has_ended
from tests.support.grants import count_granted, count_pods_without_quota, count_unfinished_pods
from tests.support.objects import get_name, get_raw_condition

COMPLETIONS = 40
STARTING_PODS = 2
AFTER_INIT = {"dependsOn": [{"name": "init", "status": "Complete"}]}
KINDS = {
    "fixed": lambda cluster, **named: cluster.submit_jobset(build.jobset(build.rjob("w", 2), **named)),
    "wide": lambda cluster, **named: cluster.submit_jobset(
        build.jobset(build.rjob("w", 1, 2), scale={"unit": "Pods"}, **named)
    ),
    "elastic": lambda cluster, **named: cluster.submit_jobset(
        build.jobset(build.rjob("w", 4), scale={"minReplicas": 1}, **named)
    ),
    "batch": lambda cluster, **named: cluster.submit_jobset(
        build.jobset(build.rjob("w", 1, 2, completions=COMPLETIONS), **named)
    ),
    "pipeline": lambda cluster, **named: cluster.submit_jobset(
        build.jobset(build.rjob("init"), build.rjob("w", 2) | AFTER_INIT, scale={"replicatedJob": "w"}, **named)
    ),
    "prebuilt": lambda cluster, name, labels: cluster.submit_with_prebuilt_workload(
        build.jobset(build.rjob("w", STARTING_PODS), name=name), STARTING_PODS
    ),
    "child": lambda cluster, name, labels: cluster.submit_with_parent(
        build.jobset(build.rjob("w", STARTING_PODS), name=name), STARTING_PODS
    ),
}
"""Each JobSet is named after its kind."""
choice_indexes = st.integers(0, 59)


def pick_choice(choices, index):
    """Returns a list of the one element at `index` modulo the length, or [] if `choices` is empty."""
    return [choices[index % len(choices)]] if choices else []


def is_waiting_on_timer(jobset):
    is_yielding = "yielding" in get_nested(jobset, "status", "scale", default={})
    return is_yielding or get_raw_condition(jobset, "Granted").get("reason") == "PartLost"


class SharedQueueSimulation(Simulation):
    @initialize(
        kinds=st.lists(st.sampled_from(sorted(KINDS)), min_size=2, max_size=3, unique=True),
        quota=st.integers(3, 9),
        feature=st.sampled_from([None, None, "admission check", "topology"]),
        then=step_lists,
    )
    def set_up_cluster(self, kinds, quota, feature, then):
        self.names, self.feature = kinds, feature
        cluster = FakeCluster(quotas={"a": quota}, checks=["check"] if feature == "admission check" else [])
        if feature == "topology":
            cluster.add_topology(racks=1, nodes=10)
        cluster.api.create(WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": "urgent"}, value=10))
        self.attach_checks(cluster)
        for kind in kinds:
            KINDS[kind](cluster, name=kind, labels={keys.PRIORITY_CLASS: "urgent"} if kind == kinds[-1] else {})
            self._run_until_stable() if kind != kinds[-1] else self.run_steps(then)

    def _list_workloads(self, name):
        return self.cluster.list_owned_workloads("child-parent" if name == "child" else name)

    def _run_until_stable(self):
        return self.cluster.run_until_stable(
            extra_actors=[self.cluster.set_admission_checks, self._run_parent_controller]
        )

    def _run_parent_controller(self):
        """Simulates the TrainJob controller: suspends the JobSet on eviction, releases the quota, and resumes later."""
        jobset = self.cluster.api.get(JOBSET, "child")
        for workload in self._list_workloads("child") if jobset else ():
            if is_true(workload, "Admitted") and not is_true(workload, "Evicted"):
                self.cluster.edit_jobset("child", suspend=False)
            elif is_true(workload, "Evicted") and is_true(workload, "QuotaReserved"):
                jobset = self.cluster.edit_jobset("child", suspend=True).api.get(JOBSET, "child")
                granted_condition = get_raw_condition(jobset, "Granted")
                is_current = granted_condition.get("observedGeneration") == jobset["metadata"]["generation"]
                if is_current and jobset["status"]["scale"]["state"] == "Suspended":
                    for type_ in ("Admitted", "QuotaReserved"):
                        self.cluster.set_condition(WORKLOAD, get_name(workload), type_, status=False)

    def check_after_write(self):
        cluster = self.cluster
        for name in self.names:
            excess = count_pods_without_quota(cluster.list_jobset_pods(name), self._list_workloads(name))
            assert not excess, f"{name} has pods without quota: {excess}"
        for job in cluster.api.list_objects(JOB):
            if get_name(job).startswith("batch-"):
                assert (job["spec"]["parallelism"], job["spec"]["completions"]) == (2, COMPLETIONS)
            if get_name(job).startswith("pipeline-w-") and not is_deleting(job):
                assert is_true(cluster.api.get(JOB, "pipeline-init-0"), "Complete")
            if get_controller_reference(job)["name"] != "child":
                pod = job["spec"]["template"]["spec"]
                assert pod["nodeSelector"] == {"on-a": "yes"}
                assert bool(pod.get("schedulingGates")) == (self.feature == "topology")
        if self.feature:
            slices = [
                obj
                for obj in cluster.api.list_objects(WORKLOAD)
                if get_nested(obj, "metadata", "annotations", keys.REPLACEMENT_FOR)
            ]
            assert not slices, "a slice could move the pods or evict them all"
        for workload in cluster.list_owned_workloads("prebuilt"):
            assert workload["metadata"]["generation"] == 1, "the spec of a prebuilt Workload was written"

    @rule(which=choice_indexes, size=st.integers(1, 5), then=step_lists)
    def scale_jobset(self, which, size, then):
        self.cluster.scale_jobset(size, *pick_choice(self.names, which))
        self.run_steps(then)

    @rule(which=choice_indexes, suspend=st.sampled_from([True, False, False]), then=step_lists)
    def set_suspend(self, which, suspend, then):
        self.cluster.edit_jobset(*pick_choice([name for name in self.names if name != "child"], which), suspend=suspend)
        self.run_steps(then)

    @rule(which=choice_indexes, then=step_lists)
    def evict_for_node_failure(self, which, then):
        for workload in pick_choice(list(filter(is_holding_quota, self.cluster.api.list_objects(WORKLOAD))), which):
            self.cluster.set_condition(WORKLOAD, get_name(workload), "Evicted", "NodeFailures")
        self.run_steps(then)

    @rule(quota=st.integers(2, 14), then=step_lists)
    def set_quota(self, quota, then):
        self.cluster.set_quota(a=quota)
        self.run_steps(then)

    @rule(state=st.sampled_from(["Ready", "Ready", "Retry"]), then=step_lists)
    def run_other_controllers(self, state, then):
        self.cluster.set_admission_checks(state)
        self._run_parent_controller()
        self.run_steps(then)

    @rule(which=choice_indexes, then=step_lists)
    def remove_pod(self, which, then):
        for pod in pick_choice(sorted(self.cluster.pods), which):
            self.cluster.api.remove(POD, pod)
        self.run_steps(then)

    @rule(ready=st.booleans())
    def set_pod_readiness(self, ready):
        self.cluster.pods_become_ready = ready

    @rule(which=choice_indexes, then=step_lists)
    def finish_pod(self, which, then):
        """Finishes only a pod whose JobSet has more work, so that every JobSet keeps running."""
        running = [pod for pod in self.cluster.api.list_objects(POD) if not has_ended(pod) and not is_deleting(pod)]
        finishing = [name for name in map(get_name, running) if name.startswith(("batch-", "pipeline-init-"))]
        for pod in pick_choice(finishing, which):
            self.cluster.finish_pod(pod).run_job_controller()
        self.run_steps(then)

    @rule(then=step_lists)
    def expire_growth_timeout(self, then):
        self.check_steady_state()
        self.cluster.advance_time(GROWTH_TIMEOUT.total_seconds())
        self.stop_checker.record_causes()
        self.run_steps(then)

    @rule()
    def check_steady_state(self):
        cluster = self.cluster
        cluster.client.fault = None
        # A yield may wait until its deadline for a preemptor that Kueue never admits. A lost part has a backoff.
        for _ in range(4):
            if any(map(is_waiting_on_timer, self._run_until_stable().api.list_objects(JOBSET))):
                cluster.advance_time(100)
                self.stop_checker.record_causes()
        for name in set(self.names) - {"child", "prebuilt", "pipeline"}:
            assert count_unfinished_pods(cluster.list_jobset_pods(name)) == +count_granted(
                self._list_workloads(name)
            ), f"{name} leaks quota"
        self.assert_restart_writes_nothing()
        self.stop_checker.reset_causes()

    def teardown(self):
        if not (cluster := self.cluster):
            return
        cluster.pods_become_ready = True
        self.check_steady_state()
        cluster.set_quota(a=100)
        # With an admission check or topology, only a restart increases a Job's parallelism.
        if self.feature and "wide" in self.names:
            cluster.edit_jobset("wide", suspend=True)
            self.check_steady_state()
        for name in self.names:
            cluster.edit_jobset(name, suspend=False)
        self.check_steady_state()
        cluster.advance_time(3600)
        self.finish_init_stage()
        for name in self.names:
            jobs, pods_per_job = get_requested_size(cluster.api.get(JOBSET, name), "w")
            limit = STARTING_PODS if name in ("child", "prebuilt") else jobs * pods_per_job
            assert count_unfinished_pods(cluster.list_jobset_pods(name))["w"] == min(jobs * pods_per_job, limit), name

        for name in self.names:
            cluster.api.delete(JOBSET, name)
        # A prebuilt Workload has no finalizer, so it does not wait for its pods.
        self.names = [name for name in self.names if name != "prebuilt"]
        self._run_until_stable()
        assert (cluster.pods, set(cluster.api.objects[WORKLOAD]) - {"child-parent"}) == (set(), set())

    def finish_init_stage(self):
        for pod in self._run_until_stable().list_jobset_pods("pipeline"):
            if get_label(pod, names.REPLICATED_JOB_NAME) == "init":
                self.cluster.finish_pod(get_name(pod))
        self._run_until_stable()


def test_jobsets_on_one_quota_never_exceed_or_leak_it_and_stop_no_pod_without_a_cause():
    run_simulation(SharedQueueSimulation)
