"""Table-driven tests of `decide`: each case arranges a cluster and gives the expected plan for its snapshot."""

import copy
from dataclasses import replace

import pytest

from elastic_controller.jobset.decide import decide
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.plan import NeedPods
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_nested
from elastic_controller.kube.writes import Create, Delete
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.objects import get_name


def compute_plan(cluster):
    snapshot = replace(cluster.build_snapshot(), dry_run_failures={})
    untouched = copy.deepcopy(snapshot)
    plan = decide(snapshot, cluster.api.now)
    if isinstance(plan, NeedPods):
        plan = decide(replace(snapshot, pods=cluster.api.list_objects(POD)), cluster.api.now)
    assert snapshot == untouched
    written = [(write.kind, get_name(write.obj)) for stage in plan.stages for write in stage]
    assert len(written) == len(set(written)), "a plan writes each object once"
    return plan


def describe_write(write):
    if write.kind is JOBSET:
        return get_nested(write.changes, "status", "scale", "state") or "patch JobSet"
    subject = f"wl{get_annotation(write.obj, names.SEQUENCE)}" if write.kind is WORKLOAD else get_name(write.obj)
    if isinstance(write, Create):
        return f"create {subject} {get_annotation(write.obj, names.SIZES)}".strip()
    if isinstance(write, Delete):
        return f"delete {subject}"
    if "status" in write.changes:
        changed = [
            each for each in write.changes["status"]["conditions"] if each not in write.obj["status"]["conditions"]
        ]
        return f"{subject} " + " ".join(f"{each['type']}={each['status']}" for each in changed)
    if "finalizers" in write.changes.get("metadata", {}):
        return f"{'protect' if write.changes['metadata']['finalizers'] else 'unprotect'} {subject}"
    return (
        f"patch {subject} {get_nested(write.changes, 'metadata', 'annotations', names.SIZES) or write.changes['spec']}"
    )


def submit_jobset(jobs=2, width=1, quota=8, **options):
    return FakeCluster(build.jobset(build.rjob("w", jobs, width), **options), {"a": quota})


def start_running_jobset(*arguments, **options):
    return submit_jobset(*arguments, **options).run_until_stable()


def apply_steps(cluster, *steps):
    for step in steps:
        step(cluster)
    return cluster


def run_controller_step(cluster):
    cluster.run_controller()


def reconcile_once(cluster):
    cluster.deliver_all_events()
    cluster.reconcile()


def run_kueue_step(cluster):
    cluster.run_kueue_cycle()


def settle_cluster(cluster):
    cluster.run_until_stable()


def build_scale_step(replicas):
    return lambda cluster: cluster.scale_jobset(replicas)


def build_reshape_step(jobs, width, **template):
    return lambda cluster: cluster.edit_jobset(replicatedJobs=[build.rjob("w", jobs, width, build.pod(**template))])


def suspend_jobset(cluster):
    cluster.edit_jobset(suspend=True)


def build_evict_step(reason):
    return lambda cluster: cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", reason)


def terminate_pods(cluster):
    cluster.collect_garbage()
    cluster.run_kubelet()
    cluster.collect_garbage()


def build_stuck_pods_step(seconds):
    return lambda cluster: (cluster.collect_garbage(), cluster.advance_time(seconds))


def build_end_jobs_step(outcome, *indexes):
    return lambda cluster: [cluster.finish_job(f"js-w-{index}", outcome) for index in indexes]


def admit_slice_without_finishing_holder(cluster):
    cluster.plan_kueue_writes()
    cluster.apply_kueue_writes(finishes_holder=False)


RELEASE = "wl0 QuotaReserved=False Admitted=False PodsReady=False Requeued="


CASES = {
    "a new queued JobSet gets one Workload": (lambda: submit_jobset(), [["create wl0 w=2x1"]]),
    "and its status once Kueue has answered": (
        lambda: apply_steps(submit_jobset(quota=1), run_controller_step, run_kueue_step),
        [["Waiting"]],
    ),
    "or has had its moment": (
        lambda: apply_steps(submit_jobset(), run_controller_step, build_stuck_pods_step(2)),
        [["Waiting"]],
    ),
    "a waiting JobSet gets nothing more": (lambda: start_running_jobset(quota=1), []),
    "an unqueued JobSet gets its Service, then its Jobs": (
        lambda: submit_jobset(queue=None),
        [["Running", "create js"], ["create js-w-0", "create js-w-1"]],
    ),
    "admission is stored before the Jobs": (
        lambda: apply_steps(submit_jobset(), run_controller_step, run_kueue_step),
        [["Running", "create js"], ["create js-w-0", "create js-w-1"]],
    ),
    "once the Jobs exist, Kueue hears that they are not ready": (
        lambda: apply_steps(submit_jobset(), run_controller_step, run_kueue_step, reconcile_once),
        [["Running"], ["wl0 PodsReady=False"]],
    ),
    "no Service without DNS hostnames": (
        lambda: submit_jobset(1, queue=None, network={"enableDNSHostnames": False}),
        [["Running"], ["create js-w-0"]],
    ),
    "a JobSet at rest needs nothing": (lambda: start_running_jobset(), []),
    "a waiting Workload is resized in place": (
        lambda: apply_steps(start_running_jobset(quota=1), build_scale_step(5)),
        [["Waiting"], ["patch wl0 w=5x1"]],
    ),
    "the JobSet is marked elastic before its first slice": (
        lambda: apply_steps(
            start_running_jobset(),
            build_scale_step(4),
            lambda cluster: (cluster.deliver_all_events(), cluster.reconcile()),
        ),
        [["patch JobSet"]],
    ),
    "growth asks for the full size and touches no Job": (
        lambda: apply_steps(start_running_jobset(annotations={keys.ELASTIC_JOB: "true"}), build_scale_step(4)),
        [["Running"], ["create wl1 w=4x1"]],
    ),
    "the Jobs of a reserved slice are made in the first write stage after the status": (
        lambda: apply_steps(start_running_jobset(), build_scale_step(3), run_controller_step, run_kueue_step),
        [["Running"], ["create js-w-2", "wl1 PodsReady=False", "unprotect wl0"]],
    ),
    "a holder that Kueue failed to finish is finished": (
        lambda: apply_steps(
            start_running_jobset(), build_scale_step(3), run_controller_step, admit_slice_without_finishing_holder
        ),
        [["Running"], ["create js-w-2", "wl1 PodsReady=False", "wl0 Finished=True"]],
    ),
    "a waiting slice follows the size": (
        lambda: apply_steps(start_running_jobset(), build_scale_step(20), settle_cluster, build_scale_step(12)),
        [["Running"], ["patch wl1 w=12x1"]],
    ),
    "a slice that is no longer needed loses its finalizer before it is deleted": (
        lambda: apply_steps(start_running_jobset(), build_scale_step(20), settle_cluster, build_scale_step(2)),
        [["Running"], ["unprotect wl1"]],
    ),
    "shrinking deletes the highest first and keeps the quota": (
        lambda: apply_steps(start_running_jobset(4), build_scale_step(2)),
        [["Running"], ["delete js-w-3", "delete js-w-2"]],
    ),
    "the count stays while a pod is left": (
        lambda: apply_steps(
            start_running_jobset(4),
            build_scale_step(2),
            run_controller_step,
            build_stuck_pods_step(20),
            run_controller_step,
        ),
        [],
    ),
    "the count falls once the pods are gone": (
        lambda: apply_steps(start_running_jobset(4), build_scale_step(2), run_controller_step, terminate_pods),
        [["Running"], ["patch wl0 w=2x1"]],
    ),
    "a stuck pod is given up on after the bound": (
        lambda: apply_steps(
            start_running_jobset(3), build_scale_step(2), run_controller_step, build_stuck_pods_step(30 + 300)
        ),
        [["Running"], ["patch wl0 w=2x1"]],
    ),
    "shrinking by pods patches both numbers": (
        lambda: apply_steps(start_running_jobset(1, 4), build_reshape_step(1, 2)),
        [["Running"], ["patch js-w-0 {'parallelism': 2, 'completions': 2}"]],
    ),
    "a new shape of the same count needs no slice": (
        lambda: apply_steps(start_running_jobset(4, 1), build_reshape_step(2, 2), run_controller_step, terminate_pods),
        [["Running"], ["patch wl0 w=2x2"]],
    ),
    "zero pods per Job deletes the Jobs, which would complete": (
        lambda: apply_steps(start_running_jobset(1, 2), build_reshape_step(1, 0)),
        [["Stopping"], ["delete js-w-0"]],
    ),
    "suspending deletes the Jobs first": (
        lambda: apply_steps(start_running_jobset(), suspend_jobset),
        [["Stopping"], ["delete js-w-1", "delete js-w-0"]],
    ),
    "and then the Workload": (
        lambda: apply_steps(start_running_jobset(), suspend_jobset, run_controller_step, terminate_pods),
        [["Stopping"], ["unprotect wl0"]],
    ),
    "suspending keeps succeeded Jobs": (
        lambda: apply_steps(
            start_running_jobset(), build_end_jobs_step("Complete", 0), run_controller_step, suspend_jobset
        ),
        [["Stopping"], ["delete js-w-1"]],
    ),
    "eviction begins to withdraw the slice before the Jobs go": (
        lambda: apply_steps(
            start_running_jobset(), build_scale_step(20), settle_cluster, build_evict_step("Preempted")
        ),
        [["Evicted"], ["unprotect wl1"], ["delete js-w-1", "delete js-w-0"]],
    ),
    **{
        f"after {reason} Requeued is {requeued}": (
            lambda reason=reason: apply_steps(
                start_running_jobset(), build_evict_step(reason), run_controller_step, terminate_pods
            ),
            [["Evicted"], [RELEASE + str(requeued)]],
        )
        for reason, requeued in [
            ("Preempted", True),
            ("NodeFailures", True),
            ("PodsReadyTimeout", False),
            ("ClusterQueueStopped", False),
            ("DeactivatedDueToAdmissionCheck", False),
        ]
    },
    "a grant for an earlier template is given back and held": (
        lambda: apply_steps(
            submit_jobset(),
            run_controller_step,
            FakeCluster.plan_kueue_writes,
            build_reshape_step(2, 1, image="v2"),
            run_controller_step,
            FakeCluster.apply_kueue_writes,
        ),
        [["Waiting"], ["wl0 QuotaReserved=False Admitted=False Requeued=False"]],
    ),
    "a Job deleted by hand comes back once its pod is gone": (
        lambda: apply_steps(
            start_running_jobset(),
            lambda cluster: cluster.api.delete(JOB, "js-w-0"),
            run_controller_step,
            terminate_pods,
        ),
        [["Running"], ["create js-w-0"]],
    ),
    "completion finishes the Workload": (
        lambda: apply_steps(start_running_jobset(), build_end_jobs_step("Complete", 0, 1)),
        [["Completed"], ["wl0 Finished=True"]],
    ),
    "failure stops the other Jobs before the quota is freed": (
        lambda: apply_steps(start_running_jobset(), build_end_jobs_step("Failed", 0)),
        [["Failed"], ["delete js-w-1"]],
    ),
    "a failed Job beyond the size is only removed": (
        lambda: apply_steps(start_running_jobset(), build_scale_step(1), build_end_jobs_step("Failed", 1)),
        [["Running"], ["delete js-w-1"]],
    ),
    "a vanished JobSet's Jobs are deleted even if the garbage collector missed it": (
        lambda: apply_steps(
            start_running_jobset(1),
            build_scale_step(20),
            settle_cluster,
            lambda cluster: cluster.api.delete(JOBSET, "js"),
        ),
        [["delete wl1", "delete js-w-0"]],
    ),
    "a vanished JobSet's Workload waits for its pods": (
        lambda: apply_steps(
            start_running_jobset(), lambda cluster: cluster.api.delete(JOBSET, "js"), FakeCluster.collect_garbage
        ),
        [],
    ),
    "and is then freed": (
        lambda: apply_steps(start_running_jobset(), lambda cluster: cluster.api.delete(JOBSET, "js"), terminate_pods),
        [["unprotect wl0"]],
    ),
    "another controller's JobSet is left alone": (lambda: submit_jobset(managedBy="example.com/other"), []),
    "a JobSet that cannot be run asks for nothing": (lambda: submit_jobset(queue="Not_A_Name"), [["Blocked"]]),
    "an initial suspend holds": (lambda: submit_jobset(suspend=True), [["Suspended"]]),
    "unless the operator has it lifted": (
        lambda: apply_steps(
            FakeCluster(build.jobset(suspend=True), options=Options(lift_initial_suspend=True)),
            FakeCluster.reconcile,
        ),
        [["patch JobSet"]],
    ),
}


@pytest.mark.parametrize(("arrange", "expected"), CASES.values(), ids=CASES)
def test_plan(arrange, expected):
    stages = compute_plan(arrange()).stages
    assert [[describe_write(write) for write in stage] for stage in stages if stage] == expected
