"""One scheduling cycle: each ClusterQueue of a cohort nominates one Workload, which is admitted or preempts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from elastic_controller.kube.conditions import Condition, find_true_condition, get_condition_reason, is_true
from elastic_controller.kube.objects import Json, compute_digest, get_annotation, get_label, get_nested, get_object_key
from elastic_controller.kueue.keys import JOB_UID, REPLACEMENT_FOR
from elastic_controller.sandbox.standin.api_writes import (
    ApiWrite,
    build_pending_checks,
    plan_eviction,
    plan_pending_status,
    plan_status_update,
)
from elastic_controller.sandbox.standin.cohorts import CohortUsage, Key
from elastic_controller.sandbox.standin.flavor_assigner import AssignmentAttempt, FlavorAssigner
from elastic_controller.sandbox.standin.preemption import CAUSE_BY_REASON, Preemptor, Victim
from elastic_controller.sandbox.standin.quota import (
    format_quantity,
    get_admitting_queue,
    get_assignments,
    get_pod_counts,
    get_priority,
    get_queue_timestamp,
)
from elastic_controller.sandbox.standin.reasons import NOT_EVALUATED, Reason
from elastic_controller.sandbox.standin.topology_placement import TopologySnapshot

_BYPASSED = "Bypassed scheduling evaluation because an equivalent workload recently failed"
_NO_LONGER_FITS = "Workload no longer fits after processing another workload"
_FITS_AFTER_OTHERS = (
    "Workload has overlapping preemption targets with another workload, but will fit after these preemptions complete"
)


@dataclass(frozen=True)
class _Entry:
    assigner: FlavorAssigner
    attempt: AssignmentAttempt
    victims: Sequence[Victim] = ()

    @property
    def is_feasible(self) -> bool:
        return self.attempt.fits or bool(self.victims)

    @property
    def message(self) -> str:
        return "; ".join(self.attempt.failures)


@dataclass(frozen=True)
class SchedulingCycle:
    queues: Mapping[str, Json]
    holders: Sequence[Json]
    waiting: Mapping[str, Sequence[Json]]
    """The schedulable pending Workloads, by ClusterQueue name."""
    flavors: Mapping[str, Json]
    claim_templates: Sequence[Json]
    fair_sharing: bool
    now: datetime
    topology_snapshot: TopologySnapshot

    @cached_property
    def cohort_usage(self) -> CohortUsage:
        return CohortUsage.from_holders(self.queues, self.holders)

    def plan_writes(self) -> list[ApiWrite]:
        # 1. Each queue nominates its first Workload that fits or can preempt. Earlier ones get a pending status.
        writes, heads = list[ApiWrite](), list[_Entry]()
        for queue in self.queues.values():
            head, pending_writes = self._nominate_head(queue)
            heads += [head] if head else []
            writes += pending_writes

        # 2. Recheck each head against the usage of earlier heads. Their victims count as fully removed.
        cohort_usage, preempted_workloads, used_domains = self.cohort_usage, list[Json](), set[Key]()
        for entry in sorted(heads, key=self._get_head_sort_key):
            name = entry.assigner.queue_name
            is_overlapping = any(each.workload in preempted_workloads for each in entry.victims)
            if entry.assigner.replaced in preempted_workloads or used_domains & entry.attempt.node_usage.keys():
                continue
            if is_overlapping:
                remaining = [holder for holder in self.holders if holder not in preempted_workloads]
                entry = self._evaluate_workload(
                    entry.assigner, cohort_usage.subtract_holders(preempted_workloads), remaining
                )
            if not entry.is_feasible:
                writes += self._plan_pending_status(entry, entry.attempt.reason, entry.message)
                continue
            # A slice's usage is the difference from its holder, so preempting that holder frees nothing for it.
            victims = [victim.workload for victim in entry.victims if victim.workload is not entry.assigner.replaced]
            updated_usage = cohort_usage.subtract_holders([*preempted_workloads, *victims])
            if any(amount > updated_usage.compute_available(name, key) for key, amount in entry.attempt.usage.items()):
                writes += self._plan_pending_status(entry, Reason.WAITING_FOR_QUOTA, _NO_LONGER_FITS)
                continue
            cohort_usage = cohort_usage.add_usage(name, entry.attempt.usage)
            preempted_workloads = [*preempted_workloads, *victims]
            used_domains.update(entry.attempt.node_usage)
            if victims:
                writes += self._plan_preemption(entry)
            elif is_overlapping:
                writes += self._plan_pending_status(entry, Reason.WAITING_FOR_VICTIMS, _FITS_AFTER_OTHERS)
            else:
                writes.append(self._plan_reservation(entry))
        return writes

    def _nominate_head(self, queue: Json) -> tuple[_Entry | None, list[ApiWrite]]:
        """Returns the first feasible entry, and the status writes for those before it. Skips equivalent Workloads."""
        waiting = sorted(self.waiting[queue["metadata"]["name"]], key=_get_queue_sort_key)
        is_strict = get_nested(queue, "spec", "queueingStrategy") == "StrictFIFO"
        # Except under StrictFIFO, a Workload that waits for its victims stays at the head.
        waiting.sort(
            key=lambda each: is_strict or get_condition_reason(each, "QuotaReserved") != Reason.WAITING_FOR_VICTIMS
        )
        writes, reason_by_hash = list[ApiWrite](), dict[str, Reason]()
        for workload in waiting[:1] if is_strict else waiting:
            if reason := reason_by_hash.get(scheduling_hash := _compute_scheduling_hash(workload)):
                if get_condition_reason(workload, "QuotaReserved") in NOT_EVALUATED:
                    writes += plan_pending_status(workload, self.now, reason, _BYPASSED)
                continue
            if (
                entry := self._evaluate_workload(self._build_assigner(queue, workload), self.cohort_usage, self.holders)
            ).is_feasible:
                return entry, writes
            writes += self._plan_pending_status(entry, entry.attempt.reason, entry.message)
            reason_by_hash[scheduling_hash] = entry.attempt.reason
        return None, writes

    def _build_assigner(self, queue: Json, workload: Json) -> FlavorAssigner:
        namespace = get_object_key(workload)[0]
        devices = {
            get_object_key(found)[1]: found for found in self.claim_templates if get_object_key(found)[0] == namespace
        }
        return FlavorAssigner(
            queue, self.flavors, workload, self._find_replaced_slice(workload, queue), devices, self.topology_snapshot
        )

    def _evaluate_workload(
        self, assigner: FlavorAssigner, cohort_usage: CohortUsage, holders: Sequence[Json]
    ) -> _Entry:
        """Returns the entry for the largest size that fits or can preempt, or else the entry for the full size."""

        def try_size(pods: Mapping[str, int]) -> _Entry:
            attempt = assigner.assign_flavors(cohort_usage, pods)
            preemptor = Preemptor(assigner, pods, attempt, cohort_usage, holders)
            return _Entry(assigner, attempt, [] if attempt.fits else preemptor.select_victims(self.fair_sharing))

        if (full_size_entry := try_size(get_pod_counts(assigner.workload))).is_feasible:
            return full_size_entry
        reduced = _reduce_counts(assigner.workload, assigner.replaced, lambda pods: try_size(pods).is_feasible)
        return try_size(reduced) if reduced else full_size_entry

    def _find_replaced_slice(self, workload: Json, queue: Json) -> Json | None:
        replaced_key = get_annotation(workload, REPLACEMENT_FOR)
        in_queue = (
            holder
            for holder in self.holders
            if replaced_key and get_admitting_queue(holder) == queue["metadata"]["name"]
        )
        return next((holder for holder in in_queue if "/".join(get_object_key(holder)) == replaced_key), None)

    def _get_head_sort_key(self, entry: _Entry) -> tuple[float, object]:
        queue, usage = entry.assigner.queue_name, entry.attempt.usage
        updated_usage = self.cohort_usage.add_usage(queue, usage)
        rank = updated_usage.compute_share(queue) if self.fair_sharing else updated_usage.is_borrowing(queue, usage)
        return rank, _get_queue_sort_key(entry.assigner.workload)

    def _plan_pending_status(self, entry: _Entry, reason: Reason, message: str) -> list[ApiWrite]:
        workload, requests = entry.assigner.workload, []
        for pod_set in workload["spec"]["podSets"]:
            amounts = entry.assigner.compute_requests(pod_set, get_pod_counts(workload)[pod_set["name"]])
            resources = {resource: format_quantity(amount) for resource, amount in amounts.items()}
            requests.append({"name": pod_set["name"], "resources": resources})
        return plan_pending_status(workload, self.now, reason, message, resourceRequests=requests)

    def _plan_preemption(self, entry: _Entry) -> list[ApiWrite]:
        workload, writes = entry.assigner.workload, []
        uids = f"UID: {workload['metadata']['uid']}, JobUID: {get_label(workload, JOB_UID) or 'UNKNOWN'}"
        for victim, reason in entry.victims:
            if not is_true(victim, "Evicted"):
                message = (
                    f"Preempted to accommodate a workload ({uids}) due to {CAUSE_BY_REASON[reason]}; "
                    f"preemptor path: {_format_path(entry.assigner.queue)}; "
                    f"preemptee path: {_format_path(self.queues[get_admitting_queue(victim)])}"
                )
                preempted = Condition("Preempted", True, reason, message)
                writes.append(
                    plan_eviction(
                        victim, self.queues[get_admitting_queue(victim)], self.now, "Preempted", message, preempted
                    )
                )
        message = f"{entry.message}. Pending the preemption of {len(entry.victims)} workload(s)"
        return writes + self._plan_pending_status(entry, Reason.WAITING_FOR_VICTIMS, message)

    def _plan_reservation(self, entry: _Entry) -> ApiWrite:
        workload, replaced, name = entry.assigner.workload, entry.assigner.replaced, entry.assigner.queue_name
        checks = build_pending_checks(entry.assigner.queue)
        updates = [Condition("QuotaReserved", True, "QuotaReserved", f"Quota reserved in ClusterQueue {name}")]
        if checks:
            unsatisfied = "The workload has not all checks ready"
            updates.append(Condition("Admitted", False, "UnsatisfiedAdmissionChecks", unsatisfied))
        else:
            updates.append(Condition("Admitted", True, "Admitted", "The workload is admitted"))
        for type_ in ("Evicted", "Preempted"):
            if outdated := find_true_condition(workload, type_):
                updates.append(Condition(type_, False, "QuotaReserved", f"Previously: {outdated.message}"))
        uids = f"UID: {workload['metadata']['uid']}, JobUID: {get_label(workload, JOB_UID)}"
        message = f"Replaced to accommodate a workload ({uids}) due to workload slice aggregation"
        finished = Condition("Finished", True, "WorkloadSliceReplaced", message)
        return plan_status_update(
            workload,
            self.now,
            *updates,
            follow_up=plan_status_update(replaced, self.now, finished) if replaced else None,
            admission={"clusterQueue": name, "podSetAssignments": entry.attempt.assignments},
            admissionChecks=checks or None,
        )


def _format_path(queue: Json) -> str:
    return "".join(f"/{name}" for name in (get_nested(queue, "spec", "cohortName"), queue["metadata"]["name"]) if name)


def _get_queue_sort_key(workload: Json) -> tuple[int, str, tuple[str, str]]:
    return -get_priority(workload), get_queue_timestamp(workload), get_object_key(workload)


def _compute_scheduling_hash(workload: Json) -> str:
    """Returns a hash that is equal for Workloads that Kueue treats as equivalent for scheduling."""
    pod_sets = [
        [pod_set["name"], pod_set["template"].get("spec"), pod_set.get("minCount"), pod_set.get("topologyRequest")]
        for pod_set in workload["spec"]["podSets"]
    ]
    return compute_digest(
        [pod_sets, get_pod_counts(workload), get_priority(workload), get_annotation(workload, REPLACEMENT_FOR)]
    )


def _reduce_counts(
    workload: Json, replaced: Json | None, is_feasible: Callable[[Mapping[str, int]], bool]
) -> dict[str, int] | None:
    """Returns the largest feasible pod counts, down to each `minCount`, or None if there are none.

    A slice must add at least one pod to an admitted `replaced`.
    """
    full, granted = get_pod_counts(workload), _get_granted_counts(replaced)
    floors = {
        pod_set["name"]: min(granted.get(pod_set["name"], pod_set["minCount"]), full[pod_set["name"]])
        for pod_set in workload["spec"]["podSets"]
        if "minCount" in pod_set
    }
    if not floors or not is_feasible(pods := full | floors):
        return None
    # Earlier pod sets have precedence.
    for name, floor in floors.items():
        pods[name] = next((count for count in range(full[name], floor, -1) if is_feasible(pods | {name: count})), floor)
    return None if granted and pods == full | floors else pods


def _get_granted_counts(holder: Json | None) -> dict[str, int]:
    """Like Kueue, it ignores `reclaimablePods`."""
    if holder is None or not is_true(holder, "Admitted"):
        return {}
    assigned = get_assignments(holder)
    return {each["name"]: min(each["count"], assigned[each["name"]]["count"]) for each in holder["spec"]["podSets"]}
