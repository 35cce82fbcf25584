"""Excludes the pods that an elastic JobSet loses because of their nodes from a Job's `backoffLimit`.

Kubernetes counts them unless the Job has a `podFailurePolicy`, which needs `restartPolicy: Never`, cannot be added to a
running Job, and prevents the replacement of a pod on a failed node. So we override the Job's limit and count failures
ourselves. Once they exceed the template's limit we restore it, and the Job controller fails the Job as usual.
"""

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.job_template.templates import get_job_spec
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import drop_none
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.policies.members.stragglers import Stragglers
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import MAX_INT32, Json, compute_digest, get_annotation, get_nested, parse_count
from elastic_controller.kube.writes import Patch, Write

_UNLIMITED = MAX_INT32
_DEFAULT_LIMIT = 6
_MAX_OVERRIDDEN_LIMIT = 1000
"""Bounds the size of the annotation that lists the failed pods. A higher limit already tolerates enough lost pods."""


def get_limit_override(jobset: JobSet, replicated_job: str) -> Json:
    return {"backoffLimit": _UNLIMITED} if _should_exclude_lost_pods(jobset, replicated_job) else {}


def adjust_limits(context: ReconcileContext, jobs: list[ChildJob]) -> list[Write]:
    """Returns the patches that update the failure counts and `backoffLimit` of the running `jobs`."""
    jobset = context.jobset
    overridden = {name for name in jobset.replicated_jobs if _should_exclude_lost_pods(jobset, name)}
    return drop_none(
        *(
            _count_failures(context, job) if job.replicated_job in overridden else _restore_limit(jobset, job)
            for job in jobs
        )
    )


def _should_exclude_lost_pods(jobset: JobSet, replicated_job: str) -> bool:
    """Returns whether `replicated_job` is an elastic JobSet's scale target and has no counting rule of its own."""
    if not jobset.is_elastic or replicated_job != jobset.scale_target:
        return False
    spec = get_job_spec(jobset.replicated_jobs[replicated_job])
    has_count_rule = any(
        rule["action"] == "Count" for rule in get_nested(spec, "podFailurePolicy", "rules", default=[])
    )
    has_own_count = has_count_rule or "backoffLimitPerIndex" in spec
    return not has_own_count and _get_template_limit(jobset, replicated_job) <= _MAX_OVERRIDDEN_LIMIT


def _get_template_limit(jobset: JobSet, replicated_job: str) -> int:
    return int(get_job_spec(jobset.replicated_jobs[replicated_job]).get("backoffLimit", _DEFAULT_LIMIT))


def _count_failures(context: ReconcileContext, job: ChildJob) -> Patch | None:
    jobset, member_statuses = context.jobset, context.member_statuses
    limit = _get_template_limit(jobset, job.replicated_job)
    failed_pods = get_nested(job.raw, "status", "failed", default=0)

    # 1. Record the pods whose program failed. They remain until cleaned up, whereas a lost pod is soon deleted.
    failing = [
        pod for pod in context.pods_by_job.get(job.uid, ()) if _is_counted_failure(jobset, context.stragglers, job, pod)
    ]
    recorded = get_annotation(job.raw, names.FAILED_PODS).split()
    program_failures = list(
        dict.fromkeys([*recorded, *(_hash_pod_name(pod) for pod in failing if pod.phase == "Failed")])
    )[: limit + 1]

    # 2. The Job's other failed pods were lost. They are excluded while the minimum size runs or all members succeeded.
    lost = max(0, parse_count(get_annotation(job.raw, names.LOST_PODS)))
    if member_statuses.has_min_ready or (
        member_statuses.members and all(member.has_succeeded for member in member_statuses.members)
    ):
        lost = max(lost, failed_pods - len(program_failures))

    # 3. Apply the Job controller's two checks, failed pods and container restarts, to the remainder.
    counted = max(failed_pods - lost, min(failed_pods, len(program_failures)))
    restarts = sum(sum(pod.restart_counts) for pod in failing if not pod.ended)
    counts_restarts = get_nested(jobset.get_pod_template(job.replicated_job), "spec", "restartPolicy") == "OnFailure"
    is_exceeded = counted > limit or (counts_restarts and restarts >= max(1, limit))
    annotations = {names.FAILED_PODS: " ".join(program_failures), names.LOST_PODS: str(lost or "")}
    return _build_limit_patch(job, limit if is_exceeded else _UNLIMITED, annotations)


def _is_counted_failure(jobset: JobSet, stragglers: Stragglers, job: ChildJob, pod: Pod) -> bool:
    """Returns whether the program in `pod` failed, and the pod is neither an excused straggler nor scaled away."""
    if not pod.has_application_failure or job.is_index_removed(pod.index) or _is_ignored(job, pod):
        return False
    return (pod.index if jobset.scales_pods else job.index) not in stragglers.ignored_failures


def _is_ignored(job: ChildJob, pod: Pod) -> bool:
    """Returns whether the user's `podFailurePolicy` tells the Job controller not to count the pod's exit code."""
    rules = get_nested(job.raw, "spec", "podFailurePolicy", "rules", default=[])
    for codes in (rule["onExitCodes"] for rule in rules if rule["action"] == "Ignore" and rule.get("onExitCodes")):
        found = (code for name, code in pod.exit_codes.items() if code and codes.get("containerName", name) == name)
        if any((code in codes["values"]) == (codes["operator"] == "In") for code in found):
            return True
    return False


def _hash_pod_name(pod: Pod) -> str:
    return compute_digest(pod.name)[:8]


def _restore_limit(jobset: JobSet, job: ChildJob) -> Patch | None:
    """Returns the patch that restores a finite `backoffLimit`, for example after `minReplicas` was removed."""
    if job.raw["spec"].get("backoffLimit") != _UNLIMITED or job.replicated_job not in jobset.replicated_jobs:
        return None
    limit = _get_template_limit(jobset, job.replicated_job)
    if limit > _MAX_OVERRIDDEN_LIMIT or "backoffLimitPerIndex" in job.raw["spec"]:
        return None
    return _build_limit_patch(job, limit + max(0, parse_count(get_annotation(job.raw, names.LOST_PODS))), {})


def _build_limit_patch(job: ChildJob, limit: int, annotations: dict[str, str]) -> Patch | None:
    changed = {key: text for key, text in annotations.items() if text != get_annotation(job.raw, key)}
    if not changed and job.raw["spec"].get("backoffLimit") == limit:
        return None
    return Patch(JOB, job.raw, {"metadata": {"annotations": changed}, "spec": {"backoffLimit": limit}})
