"""The event handlers: which JobSets a change in a store enqueues, and in which lane of the work queue.

JobSets that hold pods or quota are urgent. New and edited ones are normal, and their queues are served round-robin.
The rest is background work.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import cast

from elastic_controller import tuning
from elastic_controller.jobset.controller import indexes
from elastic_controller.jobset.controller.arrivals import get_arrival_position, is_arriving
from elastic_controller.jobset.controller.indexes import JobSetKey, Term
from elastic_controller.jobset.controller.informers import Informers
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.eviction_cancellation import REPETITION_BACKOFF
from elastic_controller.kube import kinds
from elastic_controller.kube.objects import (
    Json,
    Kind,
    get_annotation,
    get_controller_reference,
    get_creation_time,
    get_label,
    get_nested,
    get_object_key,
    get_resource_version,
    get_version_sort_key,
    is_deleting,
)
from elastic_controller.kueue import keys
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.config import read_kueue_config
from elastic_controller.runtime.faults import Step
from elastic_controller.runtime.priority_queue import Lane, QueuePosition
from elastic_controller.runtime.store import Entry

Enqueue = Callable[[JobSetKey, QueuePosition, float], None]
"""The last argument is a delay in seconds."""

_URGENT = QueuePosition(Lane.URGENT)
_NODE_DEBOUNCE_SECONDS = 1
_STRAY_POD_DEBOUNCE_SECONDS = 0.5


class EventHandlers:
    def __init__(self, informers: Informers, enqueue: Enqueue) -> None:
        self._informers, self._enqueue, self._stores = informers, enqueue, informers.stores
        self._jobsets = self._stores[kinds.JOBSET]
        self._jobsets.listeners += [self._handle_jobset_change, self._enqueue_siblings]
        self._stores[kinds.NAMESPACE].listeners.append(self._handle_namespace_change)
        self._stores[kinds.LOCAL_QUEUE].listeners.append(self._handle_local_queue_change)
        self._stores[kinds.CONFIG_MAP].listeners.append(self._handle_kueue_config_change)
        self._stores[kinds.AUTOSCALER].listeners.append(self._handle_autoscaler_change)
        self._stores[kinds.NODE].listeners.append(self._handle_node_change)
        self._stores[kinds.JOB].listeners.append(self._handle_job_change)
        self._add_listener(kinds.POD, self._handle_pod_change)
        self._add_listener(kinds.WORKLOAD, self._handle_workload_change)
        self._add_listener(
            kinds.RESOURCE_CLAIM_TEMPLATE, lambda template: self._enqueue_by_term(indexes.get_owner_key(template))
        )
        for kind in (kinds.SERVICE, kinds.PVC, kinds.RESOURCE_CLAIM_TEMPLATE, kinds.WORKLOAD):
            self._add_listener(kind, partial(self._enqueue_dependents, kind))
        for kind in kinds.PARENTS:
            self._add_listener(kind, partial(self._enqueue_children, kind))
        for kind in (kinds.PRIORITY_CLASS, kinds.RESOURCE_FLAVOR, kinds.WORKLOAD_PRIORITY_CLASS):
            self._add_listener(kind, lambda _: self._enqueue_by_term(Term.WAITS_FOR_CLUSTER))
        for kind in (kinds.CLUSTER_QUEUE, kinds.COHORT):
            self._add_listener(kind, self._handle_quota_change)
        for kind in (kinds.LOCAL_QUEUE, kinds.CLUSTER_QUEUE, kinds.ADMISSION_CHECK):
            self._stores[kind].listeners.append(self._handle_dispatch_config_change)
        self._add_listener(kinds.MULTIKUEUE_CLUSTER, lambda _: self._enqueue_by_term(Term.SLICE_PENDING_ON_WORKER))
        for kind in (kinds.WORKLOAD, kinds.RESOURCE_CLAIM_TEMPLATE):
            self._stores[kind].served_listeners.append(lambda: self._enqueue_by_term(Term.WAITS_FOR_CLUSTER))

    def enqueue_all(self) -> None:
        """Enqueues every JobSet and the owner of every child, which may be deleted. Parses only the new JobSets."""
        self._enqueue_arrivals()
        for kind in (kinds.JOBSET, kinds.WORKLOAD, kinds.JOB):
            for entry in self._stores[kind].entries.values():
                if entry.terms and isinstance(key := entry.terms[0], JobSetKey):
                    lane = Lane.NORMAL if Term.UNOBSERVED in entry.terms else Lane.BACKGROUND
                    self._enqueue(key, _get_entry_position(entry, lane), 0)

    def _enqueue_arrivals(self) -> None:
        """Enqueues new JobSets oldest first, since Kueue orders a queue by the creation time of its Workloads."""
        arrivals = []
        for new in (self._jobsets.entries[name].load_object() for name in self._jobsets.find_keys(Term.UNOBSERVED)):
            try:
                if self._is_arriving(new):
                    age = get_creation_time(new), get_version_sort_key(get_resource_version(new))
                    arrivals.append((age, indexes.get_jobset_key(new), get_arrival_position(new)))
            except Exception as error:
                self._jobsets.record_fault(Step.HANDLER, new, error)
        for _, key, position in sorted(arrivals):
            self._enqueue(key, position, 0)

    def _is_arriving(self, jobset: Json) -> bool:
        return is_arriving(jobset, self._stores[kinds.WORKLOAD])

    def _add_listener(self, kind: Kind, handle: Callable[[Json], None]) -> None:
        """Calls `handle` with both the old and the new version of a changed object, since its owner may differ."""

        def notify_handler(before: Json | None, after: Json | None) -> None:
            for version in filter(None, (before, after)):
                handle(version)

        self._stores[kind].listeners.append(notify_handler)

    def _handle_jobset_change(self, before: Json | None, after: Json | None) -> None:
        def get_user_fields(jobset: Json) -> object:
            return [jobset["metadata"].get(key) for key in ("uid", "generation", "labels", "annotations")]

        only_status_changed = before and after and get_user_fields(before) == get_user_fields(after)
        lane = Lane.BACKGROUND if only_status_changed else Lane.NORMAL
        for jobset in filter(None, (before, after)):
            position = QueuePosition(lane, (get_object_key(jobset)[0], get_label(jobset, keys.QUEUE_NAME)))
            try:
                if jobset is after and not only_status_changed and self._is_arriving(jobset):
                    position = get_arrival_position(jobset)
                elif indexes.is_active(jobset):
                    position = _URGENT
            finally:
                # Enqueue even after an exception: only a reconcile can report a fault on the JobSet.
                self._enqueue(indexes.get_jobset_key(jobset), position, 0)

    def _enqueue_siblings(self, before: Json | None, after: Json | None) -> None:
        """Enqueues the JobSets of a parent when one of them starts or stops using the parent's quota."""
        for parent in {indexes.get_charged_parent(before)} ^ {indexes.get_charged_parent(after)}:
            if parent:
                self._enqueue_by_term(indexes.get_parent_term(get_object_key(after or before or {})[0], parent))

    def _handle_namespace_change(self, before: Json | None, after: Json | None) -> None:
        if after and (before is None or before["metadata"].get("labels") != after["metadata"].get("labels")):
            self._enqueue_dependents(kinds.NAMESPACE, after)

    def _handle_local_queue_change(self, before: Json | None, after: Json | None) -> None:
        if (queue := after or before) and get_nested(before, "spec") != get_nested(after, "spec"):
            self._enqueue_dependents(kinds.LOCAL_QUEUE, queue)

    def _handle_dispatch_config_change(self, before: Json | None, after: Json | None) -> None:
        if get_nested(before, "spec") != get_nested(after, "spec"):
            self._enqueue_by_term(Term.MANAGED_BY_MISMATCH)

    def _handle_kueue_config_change(self, before: Json | None, after: Json | None) -> None:
        if read_kueue_config(before) != read_kueue_config(after):
            self.enqueue_all()

    def _handle_node_change(self, before: Json | None, after: Json | None) -> None:
        if get_nested(before, "metadata", "labels") != get_nested(after, "metadata", "labels"):
            self._enqueue_by_term(Term.READS_NODES, _NODE_DEBOUNCE_SECONDS)

    def _handle_quota_change(self, _: Json) -> None:
        self._enqueue_by_term(Term.WAITS_TO_GROW)
        # Computing a fair share traverses the whole cohort, so the debounce delay grows with the number of JobSets.
        jobsets = len(self._jobsets.find_keys(Term.AT_FAIR_SHARE))
        self._enqueue_by_term(Term.AT_FAIR_SHARE, jobsets * tuning.DEBOUNCE_SECONDS_PER_FAIR_SHARE)

    def _handle_autoscaler_change(self, before: Json | None, after: Json | None) -> None:
        for target in {indexes.get_autoscaler_target(before)} ^ {indexes.get_autoscaler_target(after)}:
            if target:
                self._enqueue_by_name(*target)

    def _handle_job_change(self, before: Json | None, after: Json | None) -> None:
        is_progress = before and after and _get_significant_job_fields(before) == _get_significant_job_fields(after)
        for job in filter(None, (after,) if is_progress else (before, after)):
            if owner := indexes.get_owner_key(job):
                delay = self._compute_debounce_seconds(kinds.JOB, owner)
                progress_delay = max(delay, min(delay * tuning.DEBOUNCE_PROGRESS_FACTOR, tuning.MAX_DEBOUNCE_SECONDS))
                self._enqueue(owner, _URGENT, progress_delay if is_progress else delay)
            else:
                self._enqueue_by_name(get_object_key(job)[0], get_label(job, names.JOBSET_NAME))

    def _handle_pod_change(self, pod: Json) -> None:
        key = indexes.get_pod_owner_key(pod)
        terms = (Term.READS_PODS, Term.FAILED_POD_UNKNOWN)
        is_read = any((key.namespace, key.name) in self._jobsets.find_keys(term) for term in terms)
        stopping = self._stores[kinds.POD].find_keys(indexes.get_terminating_pod_term(key))
        if is_read or indexes.is_orphaned(pod) or indexes.is_unschedulable(pod):
            self._enqueue_pod_owners(key, self._compute_debounce_seconds(kinds.POD, key))
        elif (
            not is_deleting(pod)
            and (key.namespace, get_nested(get_controller_reference(pod), "name"))
            not in self._stores[kinds.JOB].entries
        ):
            # Its Job may be hidden from the watch.
            self._enqueue_pod_owners(key, _STRAY_POD_DEBOUNCE_SECONDS)
        if is_deleting(pod) and get_object_key(pod) not in stopping:
            # The pod has terminated. If it was the last one, quota may now be released.
            delay = min(len(stopping) * tuning.DEBOUNCE_SECONDS_PER_STOPPING_POD, tuning.MAX_DEBOUNCE_SECONDS)
            self._enqueue_pod_owners(key, delay)

    def _enqueue_pod_owners(self, key: JobSetKey, delay: float) -> None:
        # An adopted pod has the UID of an earlier JobSet.
        for each in {key, self._find_jobset_key(key.namespace, key.name) or key}:
            self._enqueue(each, _URGENT, delay)

    def _compute_debounce_seconds(self, kind: Kind, owner: JobSetKey) -> float:
        """A pass reads all of a JobSet's children. With one pass for each one's event, the cost would be quadratic."""
        children = len(self._stores[kind].find_keys(owner))
        return children * tuning.DEBOUNCE_SECONDS_PER_JOB if children > tuning.LARGE_OBJECT_COUNT else 0

    def _handle_workload_change(self, raw: Json) -> None:
        workload = Workload(raw)
        if owner := indexes.get_owner_key(raw):
            self._enqueue(owner, self._get_queue_position(owner, workload), 0)
        if indexes.is_workload_copy(raw):
            self._enqueue_by_term(indexes.get_dispatch_term(workload.namespace, workload.first_slice_name))
            if owner := indexes.get_copy_owner_key(raw):
                self._enqueue(owner, _URGENT, 0)
        self._enqueue_by_term(indexes.get_parent_term(get_object_key(raw)[0], indexes.get_parent_name(raw)))
        for affected in self._find_affected_workloads(workload):
            if owner := indexes.get_owner_key(affected):
                self._enqueue(owner, _URGENT, 0)
        # A preemptor that still has no victim after the delay may be waiting for a holder whose eviction was cancelled.
        for holder in (
            self._informers.lister.find_workloads(Term.EVICTION_CANCELLED) if _is_in_preemption(workload) else ()
        ):
            if owner := indexes.get_owner_key(holder):
                self._enqueue(owner, _URGENT, REPETITION_BACKOFF.initial_delay.total_seconds())

    def _get_queue_position(self, owner: JobSetKey, workload: Workload) -> QueuePosition:
        """Returns the work queue position of a JobSet whose own Workload has changed."""
        jobset = self._jobsets.entries.get((owner.namespace, owner.name))
        if workload.reserved or (jobset and Term.ACTIVE in jobset.terms):
            return _URGENT
        # Otherwise the change is most likely a new message from Kueue.
        is_significant = jobset is None or Term.UNOBSERVED in jobset.terms or not workload.active or workload.deleting
        return QueuePosition(Lane.NORMAL if is_significant else Lane.BACKGROUND, (owner.namespace, workload.queue))

    def _find_affected_workloads(self, workload: Workload) -> Iterator[Json]:
        """Yields the Workload that `workload` replaces, and the victims whose yield may depend on `workload`."""
        namespace, _, name = get_annotation(workload.raw, keys.REPLACEMENT_FOR).partition("/")
        if replaced := self._stores[kinds.WORKLOAD].get(namespace, name):
            yield replaced
        term = Term.PREEMPTED if _is_in_preemption(workload) else indexes.get_preemptor_term(workload.uid)
        yield from self._informers.lister.find_workloads(term)

    def _find_jobset_key(self, namespace: str, name: str) -> JobSetKey | None:
        entry = self._jobsets.entries.get((namespace, name))
        return cast(JobSetKey, entry.terms[0]) if entry else None

    def _enqueue_by_name(self, namespace: str, name: str) -> None:
        if key := self._find_jobset_key(namespace, name):
            self._enqueue(key, QueuePosition(Lane.NORMAL), 0)

    def _enqueue_dependents(self, kind: Kind, obj: Json) -> None:
        self._enqueue_by_term(indexes.get_dependency_term(kind, *get_object_key(obj)))

    def _enqueue_children(self, kind: Kind, parent: Json) -> None:
        namespace, name = get_object_key(parent)
        self._enqueue_by_term(indexes.get_parent_term(namespace, f"{kind.name}/{name}"))

    def _enqueue_by_term(self, term: Hashable, delay: float = 0) -> None:
        keys = self._jobsets.find_keys(term)
        lane = Lane.BACKGROUND if len(keys) > tuning.LARGE_OBJECT_COUNT else Lane.NORMAL
        for entry in (self._jobsets.entries[key] for key in keys):
            self._enqueue(cast(JobSetKey, entry.terms[0]), _get_entry_position(entry, lane), delay)


def _get_significant_job_fields(job: Json) -> object:
    outcomes = [get_nested(job, "status", key) for key in ("conditions", "succeeded", "failed")]
    return job["metadata"] | {"resourceVersion": ""}, outcomes


def _is_in_preemption(workload: Workload) -> bool:
    return bool(workload.reserved and workload.eviction) or get_admission_status(workload).is_preempting


def _get_entry_position(entry: Entry, lane: Lane) -> QueuePosition:
    return _URGENT if Term.ACTIVE in entry.terms else QueuePosition(lane)
