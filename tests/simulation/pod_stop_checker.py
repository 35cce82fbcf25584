"""Checks every write of the controller: a write that stops a pod needs a `StopCause`.

A cause belongs to a Job, and sets the minimum number of its pods that must remain. It is valid until the cluster's
next steady state, because the controller finishes a stop that has begun even if the cause no longer applies.
"""

from datetime import datetime, timedelta
from enum import Enum

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET
from elastic_controller.kube.objects import get_annotation, get_controller_reference, get_label, get_nested, is_deleting
from tests.support.objects import get_name, get_raw_condition, get_uid

GROWTH_TIMEOUT = timedelta(seconds=600)


class StopCause(Enum):
    DELETED = "the user deleted the JobSet"
    SUSPENDED = "spec.suspend is set"
    SCALED_DOWN = "the user asks for fewer pods"
    RESTARTED = "a Job has failed, and the failure policy restarts the whole JobSet"
    EVICTED = "Kueue has evicted its Workload, or the user has deactivated it"
    YIELDED = "a preemptor needs the pods above the minimum"
    PREEMPTOR_UNKNOWN = "Kueue does not say who needs the quota"
    GROWTH_ROLLED_BACK = "the pods of a growth were not ready in time"


def get_requested_size(jobset, replicated_job):
    """Returns (Jobs, pods per Job) from the spec, independently of the controller's code."""
    (entry,) = (entry for entry in jobset["spec"]["replicatedJobs"] if entry["name"] == replicated_job)
    jobs, pods = entry["replicas"], entry["template"]["spec"]["parallelism"]
    scale = jobset["spec"].get("scale", {})
    if "replicas" not in scale or scale.get("replicatedJob", replicated_job) != replicated_job:
        return jobs, pods
    return (jobs, scale["replicas"]) if scale.get("unit") == "Pods" else (scale["replicas"], pods)


def count_desired_pods(job):
    stopped = job is None or is_deleting(job) or job["spec"].get("suspend")
    return 0 if stopped or is_true(job, "Complete") or is_true(job, "Failed") else job["spec"]["parallelism"]


class PodStopChecker:
    def __init__(self, cluster, minimum_is_always_enough=False):
        self._cluster, self._minimum_always_fits = cluster, minimum_is_always_enough
        self._minimum_pods = {}
        """The minimum number of pods that must remain, by Job UID and cause."""
        cluster.client.on_change = self._check_write

    def record_causes(self):
        """Must be called after every write by any actor, and after the clock advances."""
        for job in filter(count_desired_pods, self._cluster.api.list_objects(JOB)):
            for cause, pods in self._list_causes(job):
                self._allow_stop(job, cause, pods)

    def allow_stopping_all(self, cause):
        for job in self._cluster.api.list_objects(JOB):
            self._allow_stop(job, cause, 0)

    def reset_causes(self):
        self._minimum_pods.clear()
        self.record_causes()

    def _allow_stop(self, job, cause, pods):
        causes = self._minimum_pods.setdefault(get_uid(job), {})
        causes[cause] = min(pods, causes.get(cause, pods))

    def _check_write(self, kind, before, after):
        if kind is not JOB or count_desired_pods(after) >= count_desired_pods(before):
            return
        causes, remaining = self._minimum_pods.get(get_uid(before), {}), count_desired_pods(after)
        assert any(remaining >= minimum for minimum in causes.values()), (
            f"{get_name(before)} was cut to {remaining} pods needlessly; its only causes are {causes}"
        )

    def _list_causes(self, job):
        jobset = self._cluster.api.get(JOBSET, get_controller_reference(job)["name"])
        if jobset is None:
            yield StopCause.DELETED, 0
            return
        if jobset["spec"].get("suspend"):
            yield StopCause.SUSPENDED, 0
        yield (
            StopCause.SCALED_DOWN,
            _count_pods_at_size(job, *get_requested_size(jobset, get_label(job, names.REPLICATED_JOB_NAME))),
        )
        siblings = [
            other
            for other in self._cluster.api.list_objects(JOB)
            if get_controller_reference(other)["uid"] == get_uid(jobset)
        ]
        if _has_jobset_restart_rule(jobset) and any(_has_failed_in_same_attempt(job, other) for other in siblings):
            yield StopCause.RESTARTED, 0
        yield from self._list_eviction_causes(jobset, job)
        yield from self._list_rollback_causes(jobset, job, siblings)

    def _list_eviction_causes(self, jobset, job):
        for workload in self._cluster.list_owned_workloads(get_name(jobset)):
            deactivated = not get_nested(workload, "spec", "active", default=True)
            evicted = is_true(workload, "Evicted") and not is_true(workload, "Finished")
            if not is_true(workload, "QuotaReserved") or not (evicted or deactivated):
                continue
            if (
                get_annotation(workload, names.PART)
                and not deactivated
                and not self._depends_on_part(workload, jobset, job)
            ):
                continue
            if self._minimum_always_fits and get_raw_condition(workload, "Evicted").get("reason") == "Preempted":
                scale = jobset["spec"]["scale"]
                smallest = (1, scale["minReplicas"]) if scale["unit"] == "Pods" else (scale["minReplicas"], 1)
                yield StopCause.YIELDED, _count_pods_at_size(job, *smallest)
            else:
                yield StopCause.EVICTED, 0

    def _depends_on_part(self, part, jobset, job):
        """Returns whether `job` is on `part`, or has a higher index than a Job on it.

        An elastic JobSet removes its highest indexes whichever part is evicted, so all its Jobs qualify.
        """
        replicated_job = get_label(job, names.REPLICATED_JOB_NAME)
        if replicated_job not in [pod_set["name"] for pod_set in part["spec"]["podSets"]]:
            return False
        if get_annotation(part, names.STAGE) or "minReplicas" in jobset["spec"].get("scale", {}):
            return True
        part_jobs = (
            other
            for other in self._cluster.api.list_objects(JOB)
            if get_annotation(other, names.PART) == get_annotation(part, names.PART)
        )
        return any(
            int(get_label(other, names.JOB_INDEX)) <= int(get_label(job, names.JOB_INDEX)) for other in part_jobs
        )

    def _list_rollback_causes(self, jobset, job, siblings):
        growth = get_nested(jobset, "status", "scale", "growth", default={})
        if "since" not in growth or self._cluster.api.now < datetime.fromisoformat(growth["since"]) + GROWTH_TIMEOUT:
            return
        base = {size["name"]: (size["jobs"], size["podsPerJob"]) for size in growth["base"]}

        def count_pods_before_growth(other):
            return _count_pods_at_size(other, *base[get_label(other, names.REPLICATED_JOB_NAME)])

        grown = [other for other in siblings if count_desired_pods(other) > count_pods_before_growth(other)]
        if any(get_nested(other, "status", "ready", default=0) < count_desired_pods(other) for other in grown):
            yield StopCause.GROWTH_ROLLED_BACK, count_pods_before_growth(job)


def _count_pods_at_size(job, jobs, pods_per_job):
    return pods_per_job if int(get_label(job, names.JOB_INDEX)) < jobs else 0


def _has_jobset_restart_rule(jobset):
    rules = get_nested(jobset, "spec", "failurePolicy", "rules", default=[])
    return any(rule["action"].startswith("RestartJobSet") for rule in rules)


def _has_failed_in_same_attempt(job, other):
    same_attempt = get_label(other, names.RESTART_ATTEMPT) == get_label(job, names.RESTART_ATTEMPT)
    return same_attempt and is_true(other, "Failed") and not is_deleting(other)
