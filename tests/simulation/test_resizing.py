"""One JobSet of two replicated jobs that is resized, edited, suspended and evicted, and whose Jobs end."""

from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_label, is_deleting
from elastic_controller.sandbox.standin.quota import compute_usage, is_holding_quota
from tests.simulation.state_machine import Simulation, run_simulation, step_lists
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.grants import count_granted, count_unfinished_pods
from tests.support.objects import get_name


class ResizingSimulation(Simulation):
    @initialize(
        queued=st.sampled_from([True, True, True, False]),
        quota=st.integers(4, 12),
        action=st.sampled_from([None, "RestartJob", "RestartJobSet"]),
    )
    def set_up_cluster(self, queued, quota, action):
        self.queued, self.action, self.requested, self.image = queued, action, {"w": (2, 1), "x": (1, 1)}, 1
        policy = {"failurePolicy": {"rules": [{"action": f"{action}AndIgnoreMaxRestarts"}]}} if action else {}
        manifest = build.jobset(*self._build_replicated_jobs(), queue=build.QUEUE if queued else None, **policy)
        self.attach_checks(FakeCluster(manifest, {"a": quota, "b": 8}))
        self.cluster.run_until_stable()

    def _build_replicated_jobs(self):
        template = build.pod(f"trainer:v{self.image}")
        return [build.rjob(name, jobs, pods, template) for name, (jobs, pods) in self.requested.items()]

    def check_after_write(self):
        api = self.cluster.api
        if self.queued:
            excess = count_unfinished_pods(api.list_objects(POD)) - count_granted(self.cluster.workloads)
            assert not excess, f"pods without quota: {excess}"
        indexes = Counter(get_label(job, names.GLOBAL_INDEX) for job in api.list_objects(JOB))
        assert set(indexes.values()) <= {1}

    @rule(
        name=st.sampled_from("wwx"),
        jobs=st.integers(0, 5),
        pods=st.sampled_from([1, 1, 1, 2, 2, 3, 0]),
        then=step_lists,
    )
    def resize_replicated_job(self, name, jobs, pods, then):
        self.requested[name] = (jobs, pods)
        self.cluster.edit_jobset(replicatedJobs=self._build_replicated_jobs())
        self.run_steps(then)

    @rule(jobs=st.integers(1, 6), then=step_lists)
    def scale_jobset(self, jobs, then):
        self.resize_replicated_job("w", jobs, self.requested["w"][1] or 1, then)

    @rule(suspend=st.sampled_from([True, False, False]), then=step_lists)
    def set_suspend(self, suspend, then):
        self.cluster.edit_jobset(suspend=suspend)
        self.run_steps(then)

    @rule(then=step_lists)
    def change_image_if_allowed(self, then):
        if self.cluster.jobset["spec"].get("suspend") or self.cluster.status["state"] != "Running":
            self.image += 1
            self.cluster.edit_jobset(replicatedJobs=self._build_replicated_jobs())
        self.run_steps(then)

    @rule(then=step_lists)
    def evict_workload(self, then):
        for workload in filter(is_holding_quota, self.cluster.workloads):
            self.cluster.set_condition(WORKLOAD, get_name(workload), "Evicted", "Preempted")
        self.run_steps(then)

    @rule(active=st.booleans(), then=step_lists)
    def set_active(self, active, then):
        for workload in (
            self.cluster.workloads if active else list(filter(is_holding_quota, self.cluster.workloads))[:1]
        ):
            self.cluster.api.patch(WORKLOAD, get_name(workload), {"spec": {"active": active}})
        self.run_steps(then)

    @rule(quota=st.integers(2, 30), then=step_lists)
    def set_quota(self, quota, then):
        self.cluster.set_quota(a=quota, b=8)
        self.run_steps(then)

    @rule(index=st.integers(1, 4), outcome=st.sampled_from(["Complete", "Complete", "Failed"]), then=step_lists)
    def finish_job(self, index, outcome, then):
        """Never finishes Job index 0, so that the JobSet keeps running."""
        job = self.cluster.api.get(JOB, f"js-w-{index}")
        unfinished = job and not is_deleting(job) and not is_true(job, "Complete") and not is_true(job, "Failed")
        if unfinished and (outcome == "Complete" or self.action):
            self.cluster.finish_job(get_name(job), outcome)
        self.run_steps(then)

    @rule(then=step_lists)
    def delete_succeeded_job(self, then):
        for job in self._list_succeeded_jobs()[:1]:
            self.cluster.api.delete(JOB, get_name(job))
        self.run_steps(then)

    def _count_workloads_by_part(self):
        """A replicated job that grows from zero pods gets a part of its own."""
        return Counter(get_annotation(workload, names.PART) for workload in self.cluster.workloads)

    def _list_succeeded_jobs(self):
        return [job for job in self.cluster.api.list_objects(JOB) if is_true(job, "Complete")]

    @rule()
    def check_steady_state(self):
        cluster = self.cluster
        cluster.client.fault = None
        cluster.run_until_stable()
        pods = count_unfinished_pods(cluster.api.list_objects(POD))
        assert set(self._count_workloads_by_part().values()) <= {1, 2}
        assert not any(is_true(workload, "Finished") or is_deleting(workload) for workload in cluster.workloads)
        if self.queued and not (self.action == "RestartJobSet" and self._list_succeeded_jobs()):
            assert pods == +count_granted(cluster.workloads)
            assert sum(compute_usage(filter(is_holding_quota, cluster.workloads)).values()) == 1000 * pods.total()
        for pod in (pod for pod in cluster.api.list_objects(POD) if pod["status"]["phase"] != "Succeeded"):
            assert pod["spec"]["containers"][0]["image"] == f"trainer:v{self.image}"
        self.assert_restart_writes_nothing()
        self.stop_checker.reset_causes()

    def teardown(self):
        if not (cluster := self.cluster):
            return
        self.check_steady_state()
        cluster.set_quota(a=100, b=100).edit_jobset(suspend=False).run_until_stable()
        self.set_active(True, [])
        self.check_steady_state()
        requested = Counter({name: jobs * pods for name, (jobs, pods) in self.requested.items()})
        requested["w"] -= len(self._list_succeeded_jobs()) * self.requested["w"][1]
        assert count_unfinished_pods(cluster.api.list_objects(POD)) == +requested
        assert set(self._count_workloads_by_part().values()) == ({1} if self.queued and +requested else set())
        assert all(map(is_holding_quota, cluster.workloads))

        cluster.api.delete(JOBSET, "js")
        assert not cluster.run_until_stable().api.list_objects(WORKLOAD)


def test_resizing_never_exceeds_or_leaks_quota_and_stops_no_pod_without_a_cause():
    run_simulation(ResizingSimulation)
