"""The terms under which the stores index objects. The event handlers use them to find the JobSets to enqueue."""

from collections.abc import Hashable, Iterator
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from elastic_controller.jobset.children.dra import list_pod_resource_claims
from elastic_controller.jobset.children.volumes import list_desired_pvcs
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.jobset import get_prebuilt_workload_name, get_service_name
from elastic_controller.jobset.model.multikueue import dispatch, roles
from elastic_controller.jobset.model.pod import Pod, get_job_uid
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.in_place_restart import is_enabled
from elastic_controller.jobset.policies.queue_name import DEFAULT_QUEUE
from elastic_controller.jobset.quota.elastic.eviction_cancellation import get_cancelled_eviction
from elastic_controller.kube import kinds
from elastic_controller.kube.conditions import get_condition_reason, get_conditions, is_observed, is_true
from elastic_controller.kube.objects import (
    Json,
    Kind,
    get_annotation,
    get_controller_reference,
    get_label,
    get_nested,
    get_object_key,
    is_deleting,
)
from elastic_controller.kueue import keys
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.messages import parse_preemptor_uid
from elastic_controller.kueue.topology_assignment import HOSTNAME
from elastic_controller.runtime.store import Store
from elastic_controller_api import State


class JobSetKey(NamedTuple):
    """A work queue key. The UID separates a deleted JobSet's children from a new JobSet of the same name."""

    namespace: str
    name: str
    uid: str

    def __str__(self) -> str:
        return f"{self.namespace}/{self.name}"


class Term(StrEnum):
    """Index terms without a parameter."""

    ACTIVE = auto()
    """A JobSet that has pods or quota, or a reserved Workload."""

    # JobSets
    UNOBSERVED = auto()
    """Its status is not for its current spec."""
    READS_PODS = auto()
    """It is elastic, or restarts in place."""
    WAITS_FOR_CLUSTER = auto()
    """It waits for a flavor, a priority class, DRA or Kueue."""
    READS_NODES = auto()
    """It has parts under topology, or cannot grow in place."""
    WAITS_TO_GROW = auto()
    AT_FAIR_SHARE = auto()
    """It would grow if its fair share did."""
    MANAGED_BY_MISMATCH = auto()
    SLICE_PENDING_ON_WORKER = auto()
    WRITE_REFUSED = auto()
    FAILED_POD_UNKNOWN = auto()
    """Its `firstFailure` names no pod yet."""

    # Workloads
    PREEMPTED = auto()
    PREEMPTING = auto()
    EVICTION_CANCELLED = auto()

    # Pods
    TERMINATING = auto()


_ACTIVE_STATES = (State.RUNNING, State.STOPPING, State.EVICTED)
_SCALE_UP_REASONS = (Reason.GROWTH_WAITING, Reason.GROWTH_DELAYED)
_WAITING_FOR_CLUSTER = (
    Reason.FLAVOR_NOT_FOUND,
    Reason.PRIORITY_CLASS_NOT_FOUND,
    Reason.KUEUE_NOT_INSTALLED,
    Reason.DRA_NOT_AVAILABLE,
)
_QUEUE_MISMATCH_REASONS = (Reason.MANAGED_BY_MISSING, Reason.NO_MULTIKUEUE_CHECK)


def get_dependency_term(kind: Kind, namespace: str, name: str | None) -> Hashable:
    """Returns the term of the JobSets that depend on that object without having to own it."""
    return kind.name, namespace, name


def get_parent_term(namespace: str, parent: str | None) -> Hashable:
    """Returns the term of the JobSets and Workloads that belong to a parent, which is named as Kind/name."""
    return "under", namespace, parent


def get_parent_quota_term(namespace: str, parent: str) -> Hashable:
    """Returns the term of the JobSets that have pods on a parent's quota."""
    return "charged to parent", namespace, parent


def get_charged_parent(jobset: Json | None) -> str | None:
    parent: str | None = get_nested(jobset, "status", "scale", "parent")
    return parent if jobset and is_active(jobset) else None


def get_ownerless_job_term(namespace: str, jobset_name: str) -> Hashable:
    """Returns the term of the ownerless Jobs that were created for a JobSet named `jobset_name`."""
    return "left by", namespace, jobset_name


def get_replacement_term(full_name: str) -> Hashable:
    """Returns the term of the slices that replace a Workload, which is named as namespace/name."""
    return "replaces", full_name


def get_scale_target_term(namespace: str, jobset_name: str) -> Hashable:
    """Returns the term of the autoscalers that target a JobSet."""
    return "scales", namespace, jobset_name


def get_dispatch_term(namespace: str, run: str) -> Hashable:
    """Returns the term of the JobSet and the Workloads of the dispatch `run` on this MultiKueue worker."""
    return "copies of", namespace, run


def get_preemptor_term(uid: str) -> Hashable:
    return Term.PREEMPTED, uid


# Thousands of Workloads can have one of the next three terms. With the cache they share one object.


@lru_cache(maxsize=4096)
def get_cluster_queue_term(cluster_queue: str) -> Hashable:
    return "charged to", cluster_queue


@lru_cache(maxsize=4096)
def get_waiting_term(namespace: str, local_queue: str) -> Hashable:
    return "waiting in", namespace, local_queue


@lru_cache(maxsize=4096)
def get_gated_term(namespace: str, local_queue: str) -> Hashable:
    """Returns the term of the waiting Workloads that Kueue ignores until their admission gates are removed."""
    return "gated in", namespace, local_queue


def count_waiting(workloads: Store, namespace: str, local_queue: str) -> int:
    return len(workloads.find_keys(get_waiting_term(namespace, local_queue)))


def get_orphaned_pod_term(key: JobSetKey) -> Hashable:
    """Returns the term of a JobSet's pods that keep running without a Job."""
    return "orphaned", key


def get_terminating_pod_term(key: JobSetKey) -> Hashable:
    """Returns the term of a JobSet's pods that are being deleted, and have not ended yet."""
    return "stopping", key


def get_unschedulable_pod_term(key: JobSetKey) -> Hashable:
    return "unschedulable", key


@lru_cache(maxsize=64)
def get_state_term(state: str | None) -> Hashable:
    return "in state", state


def get_jobset_key(jobset: Json) -> JobSetKey:
    return JobSetKey(*get_object_key(jobset), jobset["metadata"]["uid"])


def get_owner_key(obj: Json) -> JobSetKey | None:
    owner = get_controller_reference(obj)
    if owner and kinds.JOBSET.matches_reference(owner):
        return JobSetKey(obj["metadata"]["namespace"], owner["name"], owner["uid"])
    return None


def is_workload_copy(workload: Json) -> bool:
    """Returns whether Kueue has copied the Workload from a manager that runs this controller."""
    is_ours = get_label(workload, keys.MULTIKUEUE_ORIGIN) and get_annotation(workload, names.SEQUENCE)
    return bool(is_ours) and get_controller_reference(workload) is None


def get_copy_owner_key(copy: Json) -> JobSetKey | None:
    """Returns the JobSet that holds a copy with our finalizer. It is an owner, but not the controller."""
    owners = (
        get_nested(copy, "metadata", "ownerReferences", default=[])
        if dispatch.has_copy_finalizer(Workload(copy))
        else []
    )
    owner = next((each for each in owners if kinds.JOBSET.matches_reference(each)), None)
    return JobSetKey(copy["metadata"]["namespace"], owner["name"], owner["uid"]) if owner else None


def get_pod_owner_key(pod: Json) -> JobSetKey:
    return JobSetKey(pod["metadata"]["namespace"], get_label(pod, names.JOBSET_NAME), get_label(pod, names.JOBSET_UID))


def index_pod(pod: Json) -> Iterator[Hashable]:
    yield (key := get_pod_owner_key(pod))
    if is_orphaned(pod):
        yield get_orphaned_pod_term(key)
    if is_unschedulable(pod):
        yield get_unschedulable_pod_term(key)
    if is_deleting(pod):
        yield Term.TERMINATING
        if not Pod.from_json(pod).ended:
            yield get_terminating_pod_term(key)


def is_unschedulable(pod: Json) -> bool:
    return not get_nested(pod, "spec", "nodeName") and bool(Pod.from_json(pod).scheduler_message)


def is_orphaned(pod: Json) -> bool:
    return not get_job_uid(pod) and Pod.from_json(pod).is_orphaned


def get_parent(obj: Json) -> tuple[Kind, Json] | None:
    """Returns the kind of an object's owner and the reference to it, if Kueue queues that kind."""
    owner = get_controller_reference(obj)
    return next(((kind, owner) for kind in kinds.PARENTS if owner and kind.matches_reference(owner)), None)


def get_parent_name(obj: Json) -> str | None:
    parent = get_parent(obj)
    return f"{parent[0].name}/{parent[1]['name']}" if parent else None


def get_referenced_claim_templates(jobset: Json) -> set[str]:
    return {name for entry in list_pod_resource_claims(jobset) if (name := entry.get("resourceClaimTemplateName"))}


def is_active(jobset: Json) -> bool:
    return get_nested(jobset, "status", "scale", "state") in _ACTIVE_STATES


def has_min_replicas(jobset: Json) -> bool:
    return get_nested(jobset, "spec", "scale", "minReplicas") is not None


def should_read_pods(jobset: Json) -> bool:
    """Returns whether the JobSet's decision reads individual pods. Otherwise the status of its Jobs is sufficient."""
    return has_min_replicas(jobset) or is_enabled(jobset)


def index_jobset(jobset: Json) -> Iterator[Hashable]:
    """Yields a JobSet's key first, and then the terms by which objects other than its children enqueue it."""
    yield (key := get_jobset_key(jobset))
    namespace = key.namespace

    yield get_dependency_term(kinds.NAMESPACE, "", namespace)
    yield from _index_status(jobset)
    yield from (get_dependency_term(kinds.PVC, namespace, pvc.name) for pvc in list_desired_pvcs(jobset))
    for name in get_referenced_claim_templates(jobset):
        yield get_dependency_term(kinds.RESOURCE_CLAIM_TEMPLATE, namespace, name)
    if prebuilt := get_prebuilt_workload_name(jobset):
        yield get_dependency_term(kinds.WORKLOAD, namespace, prebuilt)
    yield from _index_multikueue_state(jobset)
    for parent in filter(None, (get_parent_name(jobset), get_nested(jobset, "status", "scale", "parent"))):
        yield get_parent_term(namespace, parent)

    if is_active(jobset):
        yield from (Term.ACTIVE, get_dependency_term(kinds.SERVICE, namespace, get_service_name(jobset)))
        yield get_dependency_term(kinds.LOCAL_QUEUE, namespace, get_nested(jobset, "status", "scale", "queue"))
    elif not get_label(jobset, keys.QUEUE_NAME):
        yield get_dependency_term(kinds.LOCAL_QUEUE, namespace, DEFAULT_QUEUE)
    if is_true(jobset, ConditionType.WRITE_REFUSED):
        yield Term.WRITE_REFUSED
    if not is_observed(jobset, ConditionType.GRANTED):
        yield Term.UNOBSERVED
    if should_read_pods(jobset):
        yield Term.READS_PODS
    if any(condition["reason"] in _WAITING_FOR_CLUSTER for condition in get_conditions(jobset)):
        yield Term.WAITS_FOR_CLUSTER
    has_placed_parts = any("place" in part for part in get_nested(jobset, "status", "scale", "parts", default=[]))
    if has_placed_parts or get_condition_reason(jobset, ConditionType.GRANTED) == Reason.CANNOT_GROW_IN_PLACE:
        yield Term.READS_NODES
    if has_min_replicas(jobset) and get_condition_reason(jobset, ConditionType.GRANTED) in _SCALE_UP_REASONS:
        is_requesting = get_nested(jobset, "status", "scale", "waitingSlice") or get_nested(
            jobset, "status", "scale", "wish"
        )
        yield Term.WAITS_TO_GROW if is_requesting else Term.AT_FAIR_SHARE


def _index_status(jobset: Json) -> Iterator[Hashable]:
    if parent := get_charged_parent(jobset):
        yield get_parent_quota_term(get_object_key(jobset)[0], parent)
    yield get_state_term(get_nested(jobset, "status", "scale", "state"))
    if (failure := get_nested(jobset, "status", "scale", "firstFailure")) and "pod" not in failure:
        yield Term.FAILED_POD_UNKNOWN


def _index_multikueue_state(jobset: Json) -> Iterator[Hashable]:
    if roles.is_on_worker(jobset):
        run = get_nested(jobset, "status", "scale", "worker", "run")
        yield get_dispatch_term(get_object_key(jobset)[0], run or get_prebuilt_workload_name(jobset))
    if roles.is_on_manager(jobset) and get_nested(jobset, "status", "scale", "waitingSlice"):
        yield Term.SLICE_PENDING_ON_WORKER
    if get_condition_reason(jobset, ConditionType.GRANTED) in _QUEUE_MISMATCH_REASONS:
        yield Term.MANAGED_BY_MISMATCH


def index_child(child: Json) -> Iterator[Hashable]:
    """Yields the key of the object's JobSet, or else the term of its parent."""
    if owner := get_owner_key(child):
        yield owner
    elif parent := get_parent_name(child):
        yield get_parent_term(child["metadata"]["namespace"], parent)


def index_job(job: Json) -> Iterator[Hashable]:
    yield from index_child(job)
    if get_controller_reference(job) is None:
        yield get_ownerless_job_term(get_object_key(job)[0], get_label(job, names.JOBSET_NAME))


def get_autoscaler_target(autoscaler: Json | None) -> tuple[str, str] | None:
    """Returns the namespace and name of the JobSet that a HorizontalPodAutoscaler targets, if it targets one."""
    target = get_nested(autoscaler, "spec", "scaleTargetRef", default={})
    targets_jobset = autoscaler and kinds.JOBSET.matches_reference({"apiVersion": "", "kind": "", **target})
    return (get_object_key(autoscaler)[0], target["name"]) if autoscaler and targets_jobset else None


def index_autoscaler(autoscaler: Json) -> Iterator[Hashable]:
    if target := get_autoscaler_target(autoscaler):
        yield get_scale_target_term(*target)


def index_node(node: Json) -> Iterator[Hashable]:
    if hostname := get_label(node, HOSTNAME):
        yield hostname


def index_local_queue(local_queue: Json) -> Iterator[Hashable]:
    yield get_nested(local_queue, "spec", "clusterQueue")


def index_workload(raw: Json) -> Iterator[Hashable]:
    workload = Workload(raw)
    yield from index_child(raw)
    if is_workload_copy(raw):
        yield from filter(
            None, (get_copy_owner_key(raw), get_dispatch_term(workload.namespace, workload.first_slice_name))
        )
    yield workload.uid
    if replaced := get_annotation(raw, keys.REPLACEMENT_FOR):
        yield get_replacement_term(replaced)
    if workload.reserved:
        yield Term.ACTIVE
        # Kueue releases a Workload's quota as soon as it is deactivated. Under concurrent admission it charges the
        # admitted variant, whose admission the parent only mirrors.
        if workload.active and not get_label(raw, keys.CONCURRENT_PARENT):
            yield get_cluster_queue_term(workload.cluster_queue)
        if uid := parse_preemptor_uid(workload):
            yield from (Term.PREEMPTED, get_preemptor_term(uid))
        if get_cancelled_eviction(workload):
            yield Term.EVICTION_CANCELLED
    elif workload.is_queueing:
        yield get_waiting_term(workload.namespace, workload.queue)
        if workload.gates:
            yield get_gated_term(workload.namespace, workload.queue)
        if get_admission_status(workload).is_preempting:
            yield Term.PREEMPTING
