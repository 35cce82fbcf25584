"""A view of the fields, conditions and annotations that Kueue defines on a Workload."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from elastic_controller.kube.conditions import Condition, find_condition, find_true_condition, is_true
from elastic_controller.kube.objects import (
    Json,
    ObjectView,
    get_annotation,
    get_finalizers,
    get_nested,
    get_object_key,
    get_resource_version,
    get_version_sort_key,
    is_deleting,
)
from elastic_controller.kube.quantities import parse_milli_value
from elastic_controller.kueue import keys
from elastic_controller.kueue.pods_ready import PodsReadyTimeouts
from elastic_controller.kueue.topology_assignment import TopologyAssignment

PodCounts = Mapping[str, int]
"""A pod count for each pod set name."""
Usage = Counter[tuple[str, str]]
"""Amounts in milli units, by resource and flavor."""


class WorkloadCondition(StrEnum):
    QUOTA_RESERVED = "QuotaReserved"
    ADMITTED = "Admitted"
    EVICTED = "Evicted"
    PREEMPTED = "Preempted"
    REQUEUED = "Requeued"
    PODS_READY = "PodsReady"
    PODS_SCHEDULED = "PodsScheduled"
    DEACTIVATION_TARGET = "DeactivationTarget"
    FINISHED = "Finished"


class EvictionReason(StrEnum):
    """The reasons of the `Evicted` condition that the controller handles."""

    PREEMPTED = "Preempted"
    PODS_READY_TIMEOUT = "PodsReadyTimeout"
    NODE_FAILURES = "NodeFailures"
    DEACTIVATED = "Deactivated"
    DEACTIVATED_BY_KUEUE = "DeactivatedDueTo"
    """A prefix: Kueue appends the cause."""
    TIME_EXCEEDED = "DeactivatedDueToMaximumExecutionTimeExceeded"
    # The controller sets the next two. See `jobset/quota/elastic/eviction_cancellation.py`.
    TAKEN_BACK = "TakenBack"
    REPEATED = "Repeated"


SLICE_REPLACED = "WorkloadSliceReplaced"
"""The reason of `Finished` once a slice has replaced the Workload."""
PREEMPTED_BY_CONTROLLER = "PreemptedByController"
"""The reason of `Preempted` when the controller evicts on Kueue's behalf. The message is only the preemptor's UID."""
WAIT_FOR_RECOVERY = "WaitForRecovery"
"""The reason of `PodsReady` once pods that were all ready no longer are."""
WAIT_FOR_SCHEDULING = "WaitForScheduling"
"""The reason of `PodsScheduled` and `PodsReady` under which Kueue applies `waitForPodsReady.unscheduledTimeout`."""


@dataclass(frozen=True)
class PodSet:
    """An entry of `spec.podSets`. It has the name of its replicated job."""

    raw: Json

    @property
    def count(self) -> int:
        return int(self.raw.get("count", 1))

    @property
    def min_count(self) -> int | None:
        return self.raw.get("minCount")

    @property
    def template(self) -> Json:
        template: Json = self.raw["template"]
        return template

    @property
    def topology_request(self) -> Json:
        request: Json = self.raw.get("topologyRequest", {})
        return request


@dataclass(frozen=True)
class Assignment:
    """What Kueue has reserved for one pod set."""

    count: int
    flavor_by_resource: Mapping[str, str]
    usage_by_resource: Mapping[str, str]
    """The quantities are for all `count` pods together."""
    topology: Json | None

    @property
    def has_topology(self) -> bool:
        return self.topology is not None

    @cached_property
    def topology_assignment(self) -> TopologyAssignment | None:
        return TopologyAssignment.from_json(self.topology) if self.topology else None


@dataclass(frozen=True)
class AdmissionCheck:
    name: str
    state: str
    message: str
    pod_set_updates: Sequence[Json]


@dataclass(frozen=True)
class Priority:
    """A Workload's priority. Another controller owns the boost, so it is not compared, and is written only if set."""

    value: int | None
    class_reference: Json | None
    boost_in_spec: int | None = field(default=None, compare=False)
    boost_in_annotation: str = field(default="", compare=False)
    """Kueue 0.20 has no `spec.priorityBoost`, and reads `kueue.x-k8s.io/priority-boost` instead."""

    @property
    def boost(self) -> int:
        if self.boost_in_spec is not None or not self.boost_in_annotation:
            return self.boost_in_spec or 0
        return int(self.boost_in_annotation) if re.fullmatch(r"[-+]?[0-9]{1,10}", self.boost_in_annotation) else 0

    def to_spec(self) -> Json:
        boost = {} if self.boost_in_spec is None else {"priorityBoost": self.boost_in_spec}
        return {"priority": self.value, "priorityClassRef": self.class_reference, **boost}

    def to_annotations(self) -> Json:
        return {keys.PRIORITY_BOOST: self.boost_in_annotation} if self.boost_in_annotation else {}


@dataclass(frozen=True)
class KueueWorkload(ObjectView):
    # Metadata

    @property
    def full_name(self) -> str:
        return "/".join(get_object_key(self.raw))

    @property
    def deleting(self) -> bool:
        return is_deleting(self.raw)

    @property
    def has_finalizer(self) -> bool:
        return keys.IN_USE_FINALIZER in get_finalizers(self.raw)

    @property
    def replaces(self) -> str:
        """The name of the Workload that this slice replaces, or "" if it replaces none."""
        return get_annotation(self.raw, keys.REPLACEMENT_FOR).rpartition("/")[2]

    @property
    def first_slice_name(self) -> str:
        return get_annotation(self.raw, keys.SLICE_NAME) or self.name

    @property
    def gates(self) -> list[str]:
        """The admission gates in `kueue.x-k8s.io/admission-gated-by`, which keep Kueue from evaluating it."""
        return [gate.strip() for gate in get_annotation(self.raw, keys.GATED_BY).split(",") if gate.strip()]

    def is_newer_than(self, other: "KueueWorkload") -> bool:
        """Returns whether this Workload has a later resourceVersion than `other`."""
        return get_version_sort_key(get_resource_version(self.raw)) > get_version_sort_key(
            get_resource_version(other.raw)
        )

    # Spec

    @property
    def queue(self) -> str:
        return str(self.raw["spec"].get("queueName", ""))

    @property
    def priority(self) -> Priority:
        spec, boost = self.raw["spec"], get_annotation(self.raw, keys.PRIORITY_BOOST)
        return Priority(spec.get("priority"), spec.get("priorityClassRef"), spec.get("priorityBoost"), boost)

    @property
    def priority_value(self) -> int:
        """The effective priority, by which Kueue orders Workloads and selects victims. It includes the boost."""
        priority = self.priority
        return (priority.value or 0) + priority.boost

    @property
    def pods_ready_timeouts(self) -> PodsReadyTimeouts:
        """The timeouts that apply to it under the feature gate `WorkloadLevelWaitForPodsReady`, if it has its own."""
        with suppress(ValueError):
            if (spec := self.raw["spec"].get("waitForPodsReady")) is not None:
                return PodsReadyTimeouts.from_spec(spec)
            if text := get_annotation(self.raw, keys.WAIT_FOR_PODS_READY):
                return PodsReadyTimeouts.from_annotation(text)
        return PodsReadyTimeouts()

    @property
    def active(self) -> bool:
        return bool(get_nested(self.raw, "spec", "active", default=True))

    @property
    def max_exec_seconds(self) -> int | None:
        seconds: int | None = self.raw["spec"].get("maximumExecutionTimeSeconds")
        return seconds

    @cached_property
    def pod_sets(self) -> dict[str, PodSet]:
        return {entry["name"]: PodSet(entry) for entry in self.raw["spec"]["podSets"]}

    @cached_property
    def counts(self) -> PodCounts:
        return {name: pod_set.count for name, pod_set in self.pod_sets.items()}

    @cached_property
    def reclaimed(self) -> PodCounts:
        """The pod counts whose quota has been released through `status.reclaimablePods`."""
        return {
            entry["name"]: entry["count"] for entry in get_nested(self.raw, "status", "reclaimablePods", default=[])
        }

    @cached_property
    def requested_pods(self) -> PodCounts:
        return {name: count - self.reclaimed.get(name, 0) for name, count in self.counts.items()}

    @cached_property
    def min_pods(self) -> PodCounts:
        """The `minCount` of each pod set that has one."""
        return {name: entry.min_count for name, entry in self.pod_sets.items() if entry.min_count is not None}

    # Status

    def get_condition(self, type_: WorkloadCondition) -> Condition | None:
        return find_condition(self.raw, type_)

    @property
    def finished(self) -> bool:
        return is_true(self.raw, WorkloadCondition.FINISHED)

    @property
    def reserved(self) -> bool:
        # A finished Workload keeps its other conditions, but not its quota.
        return is_true(self.raw, WorkloadCondition.QUOTA_RESERVED) and not self.finished

    @property
    def admitted(self) -> bool:
        """Whether it has its quota and has passed its admission checks."""
        return self.reserved and is_true(self.raw, WorkloadCondition.ADMITTED)

    @property
    def admitted_at(self) -> datetime | None:
        admitted = find_true_condition(self.raw, WorkloadCondition.ADMITTED)
        return admitted.since if admitted else None

    @property
    def is_waiting_for_scheduling(self) -> bool:
        """Whether Kueue has counted fewer scheduled pods than it admitted, since the current admission."""
        scheduled, admitted_at = self.get_condition(WorkloadCondition.PODS_SCHEDULED), self.admitted_at
        if scheduled is None or admitted_at is None:
            return False
        return not scheduled.status and scheduled.reason == WAIT_FOR_SCHEDULING and scheduled.since > admitted_at

    @property
    def is_queueing(self) -> bool:
        return self.active and not (self.reserved or self.finished or self.deleting)

    @property
    def has_quota_condition(self) -> bool:
        """Whether Kueue has written a `QuotaReserved` condition, with any status."""
        return self.get_condition(WorkloadCondition.QUOTA_RESERVED) is not None

    @property
    def eviction(self) -> Condition | None:
        return find_true_condition(self.raw, WorkloadCondition.EVICTED)

    @property
    def eviction_reason(self) -> str:
        return self.eviction.reason if self.eviction else ""

    @property
    def is_deactivated_by_kueue(self) -> bool:
        """Whether Kueue, rather than a user, deactivated it, for example after a rejected admission check."""
        is_deactivation_target = is_true(self.raw, WorkloadCondition.DEACTIVATION_TARGET)
        return not self.active and (
            is_deactivation_target or self.eviction_reason.startswith(EvictionReason.DEACTIVATED_BY_KUEUE)
        )

    @property
    def is_preempted_by_fair_sharing(self) -> bool:
        """Whether it was preempted by fair sharing, rather than by priority or to reclaim nominal quota."""
        preempted = find_true_condition(self.raw, WorkloadCondition.PREEMPTED)
        return preempted is not None and preempted.reason == "InCohortFairSharing"

    @property
    def is_preempted_by_borrower(self) -> bool:
        """Whether the preemptor is in another queue and borrows the quota, so it can be preempted in turn."""
        preempted = find_true_condition(self.raw, WorkloadCondition.PREEMPTED)
        return self.is_preempted_by_fair_sharing or bool(
            preempted and preempted.reason == "InCohortReclaimWhileBorrowing"
        )

    @property
    def cluster_queue(self) -> str:
        return str(get_nested(self.raw, "status", "admission", "clusterQueue", default=""))

    @property
    def worker_cluster(self) -> str:
        """The cluster to which MultiKueue has dispatched it, if any."""
        return str(get_nested(self.raw, "status", "clusterName", default=""))

    @cached_property
    def assignments(self) -> dict[str, Assignment]:
        return {
            entry["name"]: Assignment(
                count=entry.get("count", self.counts.get(entry["name"], 0)),
                flavor_by_resource=entry.get("flavors") or {},
                usage_by_resource=entry.get("resourceUsage", {}),
                topology=entry.get("topologyAssignment"),
            )
            for entry in get_nested(self.raw, "status", "admission", "podSetAssignments", default=[])
        }

    @property
    def checks(self) -> list[AdmissionCheck]:
        return [
            AdmissionCheck(entry["name"], entry["state"], entry.get("message", ""), entry.get("podSetUpdates") or ())
            for entry in get_nested(self.raw, "status", "admissionChecks", default=[])
        ]

    def get_flavors(self, pod_set: str) -> frozenset[str]:
        assignment = self.assignments.get(pod_set)
        return frozenset(assignment.flavor_by_resource.values() if assignment else ())

    def get_topology_assignment(self, pod_set: str) -> TopologyAssignment | None:
        assignment = self.assignments.get(pod_set)
        return assignment.topology_assignment if assignment else None

    @cached_property
    def charged(self) -> PodCounts:
        """The pods that a reserved Workload has quota for: the lesser of what it requests and what was admitted.

        The admission's count is not lowered with the spec's, and it may predate an increase of the spec's count.
        """
        return {name: min(pods, self.assignments[name].count) for name, pods in self.requested_pods.items()}

    @cached_property
    def usage(self) -> Usage:
        """The quota usage of a reserved Workload."""
        return sum((self.compute_pod_set_usage(name, pods) for name, pods in self.charged.items()), Counter())

    def compute_pod_set_usage(self, pod_set: str, pods: int) -> Usage:
        """Returns the usage of `pods` pods of `pod_set`, prorated from Kueue's reservation for the whole pod set."""
        assignment = self.assignments[pod_set]
        usage: Usage = Counter()
        for resource, total in assignment.usage_by_resource.items() if assignment.count else ():
            flavor = assignment.flavor_by_resource.get(resource, "")
            usage[resource, flavor] = parse_milli_value(total) * pods // assignment.count
        return +usage

    def compute_requests(self, pods: PodCounts) -> Counter[str]:
        """Returns the total requests of `pods`, by resource. Empty until Kueue has set `status.resourceRequests`."""
        amounts: Counter[str] = Counter()
        for entry in get_nested(self.raw, "status", "resourceRequests", default=[]):
            if count := self.requested_pods.get(entry["name"]):
                totals = entry.get("resources", {}).items()
                amounts.update(
                    {name: parse_milli_value(total) * pods[entry["name"]] // count for name, total in totals}
                )
        return amounts

    @property
    def past_execution_seconds(self) -> int:
        return int(get_nested(self.raw, "status", "accumulatedPastExecutionTimeSeconds", default=0))
