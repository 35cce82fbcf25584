"""Initial states of the in-memory cluster that many tests share, and helpers that query it."""

from datetime import timedelta

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import Condition, is_true, merge_conditions
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.objects import get_label, is_deleting
from elastic_controller.kueue.topology_assignment import HOSTNAME
from elastic_controller.sandbox.standin.quota import is_holding_quota
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.grants import count_granted, count_pods_without_quota
from tests.support.objects import get_name, get_uid


def enforce_quota(cluster):
    """Installs a hook that fails the test if any later write leaves a pod of `js` without quota."""

    def check_quota():
        assert not count_pods_without_quota(cluster.list_jobset_pods("js"), cluster.workloads)

    cluster.api.after_write = check_quota
    return cluster


def start_cluster(*rjobs, quotas=None, **options):
    cluster = FakeCluster(build.jobset(*rjobs, **options), quotas)
    return (enforce_quota(cluster) if options.get("queue", build.QUEUE) else cluster).run_until_stable()


def start_elastic_cluster(
    size=6, least=2, unit="Jobs", other=1, quotas=None, checks=(), scale=None, job=None, **options
):
    """Starts a JobSet of `size` units with minReplicas `least`.

    `other` is the number of pods per Job, or the number of Jobs if `unit` is Pods. `scale` has further fields of
    `spec.scale`, and `job` has further fields of the Job's spec.
    """
    rjob = build.rjob("w", *((size, other) if unit == "Jobs" else (other, size)), **job or {})
    manifest = build.jobset(rjob, scale={"minReplicas": least, "unit": unit, **(scale or {})}, **options)
    return enforce_quota(FakeCluster(manifest, quotas or {"a": 6}, checks)).run_until_stable()


def start_topology_cluster(jobs=2, width=1, template=None, quota=16, racks=None, **options):
    """Starts a JobSet that requires one rack. By default there are 2 racks of 2 nodes, with 2 pods per node."""
    manifest = build.jobset(
        build.rjob("w", jobs, width, template or build.topology_pod(required_topology=build.RACK)), **options
    )
    return enforce_quota(FakeCluster(manifest, {"a": quota}).add_topology(**racks or {})).run_until_stable()


def start_with_admission_check(manifest=None, quotas=None):
    cluster = FakeCluster(manifest or build.jobset(build.rjob("w", 2)), quotas, checks=["check"])
    return enforce_quota(cluster).run_until_stable().set_admission_checks().run_until_stable()


def get_pod_nodes(cluster):
    """Returns the node of each unfinished pod of `js`, by pod name."""
    pods = (pod for pod in cluster.list_jobset_pods("js") if get_name(pod) in cluster.pods)
    return {get_name(pod): pod["spec"]["nodeSelector"].get(HOSTNAME) for pod in pods}


def get_part_sizes(cluster):
    """Returns the granted pod count of each reserved Workload of `js`, oldest first."""
    return [sum(count_granted([workload]).values()) for workload in cluster.workloads if is_holding_quota(workload)]


def complete_jobs(cluster, replicated_job):
    for job in cluster.jobs:
        if job.startswith(f"js-{replicated_job}-"):
            cluster.finish_job(job)
    return cluster


def start_with_prebuilt_workload(rjob, count, **options):
    """The Workload is named `js-prebuilt`."""
    return FakeCluster().submit_with_prebuilt_workload(build.jobset(rjob, **options), count).run_until_stable()


def reject_dry_runs(cluster, error, kind=POD):
    def handle_dry_run(request_kind, obj):
        if request_kind is kind:
            raise error
        return obj

    cluster.client.dry_run_handler = handle_dry_run
    return cluster


def fail_job(cluster, job, reason="BackoffLimitExceeded", message=""):
    cluster.finish_job(job, "Failed")
    conditions = merge_conditions([], [Condition("Failed", True, reason, message)], cluster.api.now)
    cluster.api.patch(JOB, job, {"status": {"conditions": conditions}})
    return cluster.advance_time(1)


def build_failure_rule(action, **fields):
    return {"action": action, **fields}


def get_job_uids(cluster):
    return {get_name(job): get_uid(job) for job in cluster.api.list_objects(JOB)}


def list_jobs_created_since(before, cluster):
    return sorted(name for name, uid in get_job_uids(cluster).items() if before.get(name) != uid)


def get_pod_names(cluster):
    return set(cluster.api.objects[POD])


def get_ready_pod_names(cluster):
    return {get_name(pod) for pod in cluster.list_jobset_pods("js") if is_true(pod, "Ready") and not is_deleting(pod)}


def get_job_indexes(cluster):
    """Omits the Jobs that are being deleted."""
    return sorted(int(get_label(job, names.JOB_INDEX)) for job in cluster.api.list_objects(JOB) if not is_deleting(job))


def count_granted_pods(cluster):
    return sum(count_granted(cluster.workloads).values())


def run_for_seconds(cluster, seconds):
    """Advances the clock in steps of 1 s, so that every timer fires when it is due."""
    end = cluster.api.now + timedelta(seconds=seconds)
    while cluster.api.now < end:
        cluster.advance_time(1).run_until_stable(skips_time=False)
    return cluster


def count_created_pods(cluster):
    return len({get_name(pod) for _, pod in cluster.api.history[POD]})


def get_pod_set_counts(cluster):
    return [[pod_set["count"] for pod_set in workload["spec"]["podSets"]] for workload in cluster.workloads]


def has_quota(cluster, name="rival"):
    return is_holding_quota(cluster.api.get(WORKLOAD, name))


def get_event_messages(cluster, reason):
    return [event.message for event in cluster.events if event.reason == reason]


def get_full_eviction_message(cluster):
    return get_event_messages(cluster, "GaveWay")[0]


def create_cohort(fair=False, **nominal):
    """Creates a cohort of ClusterQueues that lend and reclaim quota, each with a LocalQueue of the same name."""
    cluster = FakeCluster(kueue_settings=build.FAIR_SHARING if fair else None)
    for name, quota in nominal.items():
        cluster.add_queue(name, quota, **build.cohort_spec())
    return cluster.run_until_stable()


def start_jobset(cluster, name, queue, size, least=None, width=1, **options):
    scale = {"replicas": size} | ({"minReplicas": least} if least else {})
    cluster.submit_jobset(build.jobset(build.rjob("w", 1, width), name=name, queue=queue, scale=scale, **options))
    return assert_steady_state(cluster)


def assert_steady_state(cluster):
    """Runs until stable, then asserts that advancing 600 s and restarting the controller cause no write."""
    for _ in range(8):
        writes = cluster.run_until_stable().client.writes
    assert cluster.advance_time(600).restart_controller().run_until_stable().client.writes == writes
    return cluster


def get_pod_counts(cluster, *jobsets):
    return [len(cluster.list_jobset_pods(name)) for name in jobsets]


def count_removed_pods(cluster):
    return sum(change == "remove" for change, _ in cluster.api.history[POD])


def get_evicted_workload_names(cluster):
    """Includes Workloads that were evicted at any earlier time."""
    return {get_name(workload) for _, workload in cluster.api.history[WORKLOAD] if is_true(workload, "Evicted")}
