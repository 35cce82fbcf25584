"""A JobSet that scales up by parts or reserves quota by stage, with topology, an admission check or two flavors."""

from collections import Counter, defaultdict

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_label, get_nested, is_deleting
from elastic_controller.kueue import keys
from elastic_controller.kueue.topology_assignment import HOSTNAME
from elastic_controller.sandbox.standin.quota import is_holding_quota
from tests.simulation.pod_stop_checker import count_desired_pods, get_requested_size
from tests.simulation.state_machine import Simulation, run_simulation, step_lists
from tests.simulation.test_shared_queue import choice_indexes, is_waiting_on_timer, pick_choice
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster, has_ended
from tests.support.grants import count_granted, count_pods_without_quota, count_unfinished_pods
from tests.support.objects import get_name

PODS_PER_NODE, MAX_REPLICAS = 4, 6
RESTARTS = {"maxRestarts": 100, "rules": [{"name": "all", "action": "RestartJobSet"}]}


def build_manifest(kind, template, width, restarts):
    workers, scale = build.rjob("w", 2, width, template), {"replicatedJob": "w"}
    others = {
        "with a leader": [build.rjob("leader")],
        "stages": [build.rjob("pre", 2)],
        "stages and a server": [build.rjob("server"), build.rjob("pre", 2)],
        "elastic stage": [build.rjob("pre", 2)],
    }.get(kind, [])
    options = {"failurePolicy": RESTARTS} if restarts else {}
    if "stage" in kind:
        workers, options = workers | build.depends_on("pre"), options | {"quotaPolicy": "PerStage"}
    return build.jobset(*others, workers, scale=scale | ({"minReplicas": 1} if "elastic" in kind else {}), **options)


class PartsSimulation(Simulation):
    @initialize(
        kind=st.sampled_from(["fixed", "elastic", "with a leader", "stages", "stages and a server", "elastic stage"]),
        queue=st.sampled_from(["racks", "racks", "check", "flavors"]),
        width=st.sampled_from([1, 1, 2]),
        restarts=st.booleans(),
        quota=st.integers(5, 12),
        then=step_lists,
    )
    def set_up_cluster(self, kind, queue, width, restarts, quota, then):
        self.kind, self.queue, self.restarts, self.competitor_count = kind, queue, restarts, 0
        cluster = FakeCluster(quotas=self._build_quotas(quota), checks=["check"] if queue == "check" else [])
        if queue == "racks":
            cluster.add_topology(racks=2, nodes=4, pods_per_node=PODS_PER_NODE)
        self.attach_checks(cluster)
        template = build.topology_pod(required_topology=build.RACK) if queue == "racks" else None
        cluster.submit_jobset(build_manifest(kind, template, width, restarts))
        self._run_until_stable()
        self.run_steps(then)

    def _build_quotas(self, quota):
        return {"a": quota} if self.queue == "racks" else {"a": quota, "b": quota}

    def _run_until_stable(self):
        return self.cluster.run_until_stable(
            extra_actors=[self.cluster.set_admission_checks, self._delete_evicted_competitors]
        )

    def _list_competitors(self):
        return [
            workload for workload in self.cluster.api.list_objects(WORKLOAD) if get_name(workload).startswith("rival")
        ]

    def _delete_evicted_competitors(self):
        for competitor in (competitor for competitor in self._list_competitors() if is_true(competitor, "Evicted")):
            self.cluster.api.delete(WORKLOAD, get_name(competitor))

    def check_after_write(self):
        cluster = self.cluster
        pods = [pod for pod in cluster.list_jobset_pods("js") if not has_ended(pod)]
        assert not count_pods_without_quota(pods, cluster.workloads)
        domains = defaultdict(set)
        for pod in (pod for pod in pods if get_label(pod, names.REPLICATED_JOB_NAME) == "w" and not is_deleting(pod)):
            selector = pod["spec"]["nodeSelector"]
            domains["flavor"].add("on-a" in selector)
            domains["rack"].update(selector.get(HOSTNAME, "").split("-")[:-1])
        assert all(len(found) <= 1 for found in domains.values()), f"the workers are split: {domains}"
        by_node = Counter(filter(None, (pod["spec"]["nodeSelector"].get(HOSTNAME) for pod in pods)))
        assert max(by_node.values(), default=0) <= PODS_PER_NODE
        for workload in cluster.workloads:
            if holder := cluster.api.get(WORKLOAD, get_annotation(workload, keys.REPLACEMENT_FOR).partition("/")[2]):
                assert self.queue == "flavors", "a slice could move the pods or evict them all"
                pod_sets = [[pod_set["name"] for pod_set in each["spec"]["podSets"]] for each in (workload, holder)]
                assert pod_sets[0] == pod_sets[1], "such a slice crashes Kueue"

    @rule(size=st.integers(0, MAX_REPLICAS), settles=st.booleans(), then=step_lists)
    def scale_jobset(self, size, settles, then):
        self.cluster.scale_jobset(max(size, "elastic" in self.kind))
        self._run_until_stable() if settles else self.run_steps(then)

    @rule(more=st.integers(1, 2), then=step_lists)
    def scale_up(self, more, then):
        self.cluster.scale_jobset(min(MAX_REPLICAS, get_requested_size(self.cluster.jobset, "w")[0] + more))
        self._run_until_stable()
        self.run_steps(then)

    @rule(suspend=st.sampled_from([True, False, False, False]), then=step_lists)
    def set_suspend(self, suspend, then):
        self.cluster.edit_jobset(suspend=suspend)
        self.run_steps(then)

    @rule(which=choice_indexes, then=step_lists)
    def evict_for_node_failure(self, which, then):
        for workload in pick_choice(list(filter(is_holding_quota, self.cluster.workloads)), which):
            self.cluster.set_condition(WORKLOAD, get_name(workload), "Evicted", "NodeFailures")
        self.run_steps(then)

    @rule(pods=st.integers(1, 5), priority=st.sampled_from([-1, 0, 10, 10]), then=step_lists)
    def add_competitor(self, pods, priority, then):
        self.competitor_count += 1
        self.cluster.add_competing_workload(pods, f"rival-{self.competitor_count}", priority)
        self.run_steps(then)

    @rule(which=choice_indexes, then=step_lists)
    def abort_competitor(self, which, then):
        for competitor in pick_choice(self._list_competitors(), which):
            self.cluster.api.delete(WORKLOAD, get_name(competitor))
        self.run_steps(then)

    @rule(state=st.sampled_from(["Ready", "Ready", "Retry"]), then=step_lists)
    def update_admission_checks(self, state, then):
        self.cluster.set_admission_checks(state)
        self.run_steps(then)

    @rule(then=step_lists)
    def complete_first_stage(self, then):
        for job in self._list_running_jobs("js-pre-"):
            self.cluster.finish_job(job)
        self.run_steps(then)

    @rule(which=choice_indexes, fails=st.booleans(), then=step_lists)
    def finish_worker_job(self, which, fails, then):
        """Job index 0 never succeeds, so that the JobSet keeps running."""
        if fails and self.restarts:
            for job in pick_choice(self._list_running_jobs("js-w-"), which):
                self.cluster.finish_job(job, "Failed")
        elif "elastic" not in self.kind:
            for job in pick_choice([job for job in self._list_running_jobs("js-w-") if job != "js-w-0"], which):
                self.cluster.finish_job(job)
        self.run_steps(then)

    def _list_running_jobs(self, prefix):
        jobs = filter(count_desired_pods, self.cluster.api.list_objects(JOB))
        return sorted(get_name(job) for job in jobs if get_name(job).startswith(prefix))

    @rule()
    def check_steady_state(self):
        cluster = self.cluster
        cluster.client.fault = None
        for _ in range(30):
            if is_waiting_on_timer(self._run_until_stable().jobset) or "GrantGivenBack" in str(
                cluster.get_condition("Granted")
            ):
                cluster.advance_time(100)
        pods, held = count_unfinished_pods(cluster.list_jobset_pods("js")), +count_granted(cluster.workloads)
        # The quota of finished Jobs is kept for as long as a restart could need it.
        finished = [job for job in cluster.api.list_objects(JOB) if is_true(job, "Complete") and self.restarts]
        kept = Counter(
            name
            for job in finished
            for name in [get_label(job, names.REPLICATED_JOB_NAME)] * job["spec"]["parallelism"]
        )
        assert not held - pods - kept, "quota leaks"
        waiting = [
            each for each in cluster.workloads if not is_holding_quota(each) and not get_annotation(each, names.STAGE)
        ]
        assert len(waiting) <= 1 + (self.kind == "stages and a server"), "a Workload is left over"
        self.assert_restart_writes_nothing()
        self.stop_checker.reset_causes()

    def teardown(self):
        if not (cluster := self.cluster):
            return
        for competitor in self._list_competitors():
            cluster.api.delete(WORKLOAD, get_name(competitor))
        cluster.set_quota(**self._build_quotas(100)).edit_jobset(suspend=False).scale_jobset(
            max(1, get_requested_size(cluster.jobset, "w")[0])
        )
        self.check_steady_state()
        self.complete_first_stage([])
        self.check_steady_state()
        jobs = [job for job in cluster.api.list_objects(JOB) if get_label(job, names.REPLICATED_JOB_NAME) == "w"]
        requested = get_requested_size(cluster.jobset, "w")[0]
        jobs = [job for job in jobs if int(get_label(job, names.JOB_INDEX)) < requested or not is_true(job, "Complete")]
        assert len(jobs) == requested, cluster.get_condition("Granted")
        assert all(is_true(job, "Complete") or get_nested(job, "status", "ready") for job in jobs)
        cluster.api.delete(JOBSET, "js")
        assert (self._run_until_stable().pods, cluster.workloads) == (set(), [])


def test_parts_never_exceed_or_leak_quota_split_no_gang_and_stop_no_pod_without_a_cause():
    run_simulation(PartsSimulation)
