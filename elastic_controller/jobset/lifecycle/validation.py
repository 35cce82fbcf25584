"""The rules that the API server cannot check for us. A JobSet that breaks one gets the condition `Unsupported`."""

import re
from collections.abc import Iterator
from itertools import chain

import orjson

from elastic_controller.jobset.children import dra, exclusive_topology, volumes
from elastic_controller.jobset.model.actions import Stop
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.jobset import IS_OVERSIZED, JobSet
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.objects import get_annotation, get_nested
from elastic_controller.kueue import keys
from elastic_controller.kueue.config import KueueConfig
from elastic_controller.kueue.pods_ready import PodsReadyTimeouts
from elastic_controller_api import State
from elastic_controller_api.limits import MAX_JOBS, MAX_JOBSET_BYTES, MAX_PODS_PER_JOB
from elastic_controller_api.spec import SUBDOMAIN

MAX_POD_SETS = 18
_HOST_NAMESPACES = ("hostIPC", "hostPID", "hostNetwork")
_MULTIKUEUE_CLAIM_TEMPLATES_ERROR = (
    "A MultiKueue worker must count the devices before it gets the JobSet, so spec.resourceClaimTemplates cannot be "
    "used. Create the ResourceClaimTemplates in every cluster, and name them in the pod template"
)


def check_validity(context: ReconcileContext) -> Stop | None:
    """Returns the action that prevents an invalid JobSet from starting. A running JobSet keeps its pods."""
    error = None if context.is_running else find_validation_error(context)
    if error is None:
        return None
    # A temporarily missing ResourceClaimTemplate must not cost a waiting JobSet its queue position.
    holder = context.slices.holder
    if error.reason == Reason.RESOURCE_CLAIM_TEMPLATE_NOT_FOUND and holder and not holder.reserved:
        return None
    # As in Kueue, a timeout that has become invalid does not affect a JobSet that is queued already.
    if error.reason == Reason.INVALID_PODS_READY_TIMEOUT and holder:
        return None
    return Stop(State.BLOCKED, Reason(error.reason), error.message)


def find_validation_error(context: ReconcileContext) -> Condition | None:
    """Returns the `Unsupported` condition for the first rule that the JobSet breaks."""
    for reason, message in chain(
        _check_rules(context),
        _check_pods_ready_timeouts(context.kueue_config, context.jobset, is_queued=context.is_queued),
    ):
        if message:
            return Condition(ConditionType.UNSUPPORTED, True, reason, message)
    return None


def build_per_stage_warning(jobset: JobSet) -> Condition | None:
    """Returns the warning for a JobSet under MultiKueue that has `quotaPolicy: PerStage`."""
    if jobset.spec.quota_policy != "PerStage" or not (jobset.is_on_manager or jobset.is_on_worker):
        return None
    message = "spec.quotaPolicy PerStage has no effect under MultiKueue: all stages hold their quota from the start"
    return Condition(ConditionType.UNSUPPORTED, True, Reason.NOT_UNDER_MULTIKUEUE, message)


def is_beyond_limits(jobset: JobSet) -> bool:
    """Returns whether the JobSet exceeds our CRD's limits, which is possible only if it was stored under another."""
    parts = jobset.requested_size.values()
    return sum(part.jobs for part in parts) > MAX_JOBS or any(part.parallelism > MAX_PODS_PER_JOB for part in parts)


def is_nested_too_deep(jobset: JobSet) -> bool:
    try:
        # The extra lists represent the nesting levels that a Workload adds around a template.
        orjson.dumps([[[entry.template]] for entry in jobset.spec.replicated_jobs])
        orjson.dumps([[[[entry.spec]]] for entry in jobset.spec.resource_claim_templates or ()])
    except orjson.JSONEncodeError:
        return True
    return False


def _check_rules(context: ReconcileContext) -> Iterator[tuple[Reason, str | None]]:
    """Checks the rules that apply, one at a time, and yields each one's reason with its error or None."""
    jobset, snapshot = context.jobset, context.snapshot
    yield Reason.INVALID_QUEUE_NAME, _find_queue_name_error(context.queue)
    yield Reason.TOO_LARGE, _find_size_error(jobset, context.is_queued)
    yield Reason.INVALID_TOPOLOGY, exclusive_topology.find_node_selector_error(jobset)
    if jobset.is_on_manager and jobset.spec.resource_claim_templates:
        yield Reason.NOT_UNDER_MULTIKUEUE, _MULTIKUEUE_CLAIM_TEMPLATES_ERROR
    if context.is_queued:
        yield Reason.INVALID_TOPOLOGY, next(topology.find_topology_errors(jobset), None)
    yield Reason.PVC_CONFLICT, volumes.find_pvc_conflict(jobset, snapshot.pvcs)
    if not context.options.feature_gates.get("HostNamespaces", True):
        yield Reason.HOST_NAMESPACES_FORBIDDEN, _find_host_namespaces_error(jobset)
    if not snapshot.dra_served:
        yield Reason.DRA_NOT_AVAILABLE, dra.find_dra_not_served_error(jobset, context.is_queued)
        return
    if context.is_queued:
        yield Reason.RESOURCE_CLAIM_NAMED_DIRECTLY, dra.find_direct_claim_error(jobset)
    missing = dra.find_missing_template_error(jobset, snapshot.resource_claim_templates)
    yield Reason.RESOURCE_CLAIM_TEMPLATE_NOT_FOUND, missing


def _check_pods_ready_timeouts(
    config: KueueConfig | None, jobset: JobSet, *, is_queued: bool
) -> Iterator[tuple[Reason, str]]:
    """This rule comes last, since a JobSet that has a Workload may start in spite of it."""
    text = get_annotation(jobset.raw, keys.WAIT_FOR_PODS_READY)
    if not (text and config and (maximum := config.max_timeout_on_workload) and is_queued):
        return
    subject = f"The annotation {keys.WAIT_FOR_PODS_READY}"
    try:
        timeouts = PodsReadyTimeouts.from_annotation(text)
    except ValueError as error:
        yield Reason.INVALID_PODS_READY_TIMEOUT, f"{subject} is invalid: {error}"
        return
    if timeouts != timeouts.limit_to(maximum):
        limit = f"Kueue's waitForPodsReady.maxTimeoutOnWorkload of {maximum.total_seconds():.0f} seconds"
        yield Reason.INVALID_PODS_READY_TIMEOUT, f"{subject} has a timeout above {limit}"


def _find_queue_name_error(queue: str | None) -> str | None:
    if queue and not re.fullmatch(SUBDOMAIN, queue):
        return f"The label {keys.QUEUE_NAME} must name a LocalQueue, in lower-case letters, digits, '-' and '.'"
    return None


def _find_size_error(jobset: JobSet, is_queued: bool) -> str | None:
    entry_count = len(jobset.replicated_jobs)
    if is_queued and entry_count > MAX_POD_SETS:
        return f"spec.replicatedJobs has {entry_count} entries, but a Workload takes at most {MAX_POD_SETS}: merge some"
    if jobset.raw.get(IS_OVERSIZED):
        return f"The JobSet is larger than {MAX_JOBSET_BYTES // 1024} KiB, which leaves no room for its status"
    if is_beyond_limits(jobset):
        return f"spec.replicatedJobs asks for more than {MAX_JOBS} Jobs, or {MAX_PODS_PER_JOB} pods in one"
    return "spec has a field nested more than 250 levels deep" if is_nested_too_deep(jobset) else None


def _find_host_namespaces_error(jobset: JobSet) -> str | None:
    for name in jobset.replicated_jobs:
        if used := [key for key in _HOST_NAMESPACES if get_nested(jobset.get_pod_template(name), "spec", key)]:
            return f"{name}: {', '.join(used)} is not allowed, since the feature gate HostNamespaces is off"
    return None
