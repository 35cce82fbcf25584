"""Checks that a JobSet's priority class and queue exist, and that the queue could ever admit the JobSet."""

from elastic_controller.check import fit
from elastic_controller.check.cluster import Cluster
from elastic_controller.check.findings import Finding, Level
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.policies import stages
from elastic_controller.jobset.quota.priority import MissingPriorityClass, resolve_priority
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube import kinds
from elastic_controller.kube.objects import get_nested
from elastic_controller.kube.selectors import Selector
from elastic_controller.kueue import keys
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.cohort_tree import build_cohort_leaves
from elastic_controller.kueue.config import find_configuration


async def check_queueing(cluster: Cluster, context: ReconcileContext) -> list[Finding]:
    findings = await _check_priority_class(cluster, context)
    queue = await _resolve_queue(cluster, context)
    if isinstance(queue, Finding):
        return [*findings, queue]
    findings.append(
        await _check_namespace_selector(cluster, context.jobset.namespace, queue) or _check_fit(context.jobset, queue)
    )
    if queue.cluster_queue.is_stopped:
        findings.append(
            _build_queue_finding(f"{_describe_queue(queue)} is stopped, and admits nothing for now", Level.WARNING)
        )
    return findings


async def _check_priority_class(cluster: Cluster, context: ReconcileContext) -> list[Finding]:
    priority = resolve_priority(context.snapshot, context.jobset)
    if not isinstance(priority, MissingPriorityClass) or await cluster.get_objects(priority.kind) is None:
        return []
    path = ("metadata", "labels", keys.PRIORITY_CLASS) if priority.kind is kinds.WORKLOAD_PRIORITY_CLASS else ("spec",)
    return [Finding(path, priority.message, missing=(priority.kind.name, priority.name))]


async def _resolve_queue(cluster: Cluster, context: ReconcileContext) -> fit.Queue | Finding:
    """Returns the ClusterQueue of the JobSet's LocalQueue, or a finding that explains why it cannot be resolved."""
    namespace, name = context.jobset.namespace, context.queue or ""
    local_queues = await cluster.get_objects(kinds.LOCAL_QUEUE, namespace)
    if local_queues is not None and name not in local_queues:
        problem = f"there is no LocalQueue {name}" if name else "Kueue holds jobs that name no queue"
        message = f"{problem} in {namespace}. It has: {names.format_names(sorted(local_queues)) or 'none'}"
        return _build_queue_finding(message, missing=(kinds.LOCAL_QUEUE.name, name))

    queues = await cluster.get_objects(kinds.CLUSTER_QUEUE)
    cohorts, flavors = await cluster.get_objects(kinds.COHORT), await cluster.get_objects(kinds.RESOURCE_FLAVOR)
    if local_queues is None or queues is None or cohorts is None or flavors is None:
        message = "cannot tell whether it fits, without the right to list Kueue's queues, cohorts and flavors"
        return _build_queue_finding(message, Level.WARNING)
    target = local_queues[name]["spec"].get("clusterQueue", "")
    if target not in queues:
        message = f"the LocalQueue {name} points at the ClusterQueue {target}, which does not exist"
        return _build_queue_finding(message, missing=(kinds.CLUSTER_QUEUE.name, target))

    queue = ClusterQueue(queues[target])
    leaves = build_cohort_leaves(queue, list(map(ClusterQueue, queues.values())), list(cohorts.values()))
    configuration = find_configuration(await cluster.get_kueue_config_map())
    settings = None if configuration is None else configuration.get("resources") or {}
    return fit.Queue(queue, leaves[target], flavors, settings)


async def _check_namespace_selector(cluster: Cluster, namespace: str, queue: fit.Queue) -> Finding | None:
    """Returns a finding if the queue's `namespaceSelector` excludes `namespace`. An unreadable namespace passes."""
    selector = get_nested(queue.cluster_queue.raw, "spec", "namespaceSelector")
    labels = get_nested(await cluster.get_objects(kinds.NAMESPACE, name=namespace), namespace, "metadata", "labels")
    if selector is not None and (labels is None or Selector.from_label_selector(selector).matches(labels)):
        return None
    return _build_queue_finding(
        f"can never be admitted: the namespaceSelector of {_describe_queue(queue)} leaves out {namespace}"
    )


def _check_fit(jobset: JobSet, queue: fit.Queue) -> Finding:
    name, min_replicas = _describe_queue(queue), jobset.min_replicas
    min_size = (
        jobset.requested_size if min_replicas is None else jobset.replace_units(jobset.requested_size, min_replicas)
    )
    if cause := _get_stage_no_fit_reason(jobset, min_size, queue):
        return _build_queue_finding(
            f"can never fit {name}{'' if min_replicas is None else ', even at its minimum'}: {cause}"
        )
    if uncovered := fit.find_uncovered_resources(jobset, min_size, queue):
        message = f"can never fit {name}, which has no quota of {', '.join(uncovered)}"
        if queue.resource_settings is None:
            return _build_queue_finding(f"{message}, unless Kueue is set to ignore that", Level.WARNING)
        return _build_queue_finding(message)
    if cause := _get_stage_no_fit_reason(jobset, jobset.requested_size, queue):
        return _build_queue_finding(
            f"fits {name} at its minimum, but never at the size asked for: {cause}", Level.WARNING
        )
    return _build_queue_finding(f"fits {name}", Level.OK)


def _get_stage_no_fit_reason(jobset: JobSet, size: Sizes, queue: fit.Queue) -> str | None:
    if jobset.spec.quota_policy != "PerStage":
        return fit.get_no_fit_reason(jobset, size, queue)
    for members, _ in stages.partition_into_stages(jobset):
        if cause := fit.get_no_fit_reason(jobset, {name: size[name] for name in members}, queue):
            return f"in the stage {members[0]}, {cause}"
    return None


def _describe_queue(queue: fit.Queue) -> str:
    return f"the ClusterQueue {queue.cluster_queue.name}"


def _build_queue_finding(message: str, level: Level = Level.ERROR, missing: tuple[str, str] | None = None) -> Finding:
    return Finding(("metadata", "labels", keys.QUEUE_NAME), message, level, missing=missing)
