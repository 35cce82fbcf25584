"""A read-only view of a Kueue ClusterQueue."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kube.quantities import parse_milli_value
from elastic_controller.kueue.effective_quotas import get_effective_spec
from elastic_controller.kueue.workload import Usage

_NEVER = "Never"


@dataclass(frozen=True)
class ClusterQueue:
    raw: Json
    """Empty if the ClusterQueue is not in the store."""

    @property
    def name(self) -> str:
        return str(get_nested(self.raw, "metadata", "name", default=""))

    @property
    def cohort(self) -> str:
        return str(get_nested(self.raw, "spec", "cohortName", default=""))

    @property
    def effective_spec(self) -> Json:
        return get_effective_spec(self.raw)

    @property
    def resource_groups(self) -> list[Json]:
        """The effective quotas, which `status.effectiveQuotas` may override."""
        groups: list[Json] = self.effective_spec.get("resourceGroups") or []
        return groups

    @property
    def flavors(self) -> set[str]:
        return {flavor for group in self.flavor_groups for flavor in group}

    @property
    def flavor_groups(self) -> list[list[str]]:
        """For each group of resources, the flavors that Kueue chooses from."""
        return [[flavor["name"] for flavor in group["flavors"]] for group in self.resource_groups]

    def has_topology(self, resource_flavors: Mapping[str, Json]) -> bool:
        return any(get_nested(resource_flavors.get(name), "spec", "topologyName") for name in self.flavors)

    @property
    def admission_checks(self) -> list[str]:
        return [
            rule["name"]
            for rule in get_nested(self.raw, "spec", "admissionChecksStrategy", "admissionChecks", default=[])
        ]

    @property
    def has_admission_checks(self) -> bool:
        return bool(self.admission_checks)

    @property
    def is_strict_fifo(self) -> bool:
        return bool(get_nested(self.raw, "spec", "queueingStrategy") == "StrictFIFO")

    @property
    def is_stopped(self) -> bool:
        return bool(get_nested(self.raw, "spec", "stopPolicy", default="None") != "None")

    # Preemption

    @property
    def can_preempt(self) -> bool:
        return (
            self._get_preemption_policy(within_queue=True) != _NEVER
            or self._get_preemption_policy(within_queue=False) != _NEVER
        )

    @property
    def can_preempt_newer(self) -> bool:
        return self._get_preemption_policy(within_queue=True) == "LowerOrNewerEqualPriority"

    def can_preempt_workload(self, priority: int, other_queue: str, other_priority: int) -> bool:
        """Returns whether the policies let a Workload of this queue preempt another, regardless of creation time."""
        policy = self._get_preemption_policy(within_queue=other_queue == self.name)
        return policy == "Any" or (policy != _NEVER and other_priority < priority)

    def _get_preemption_policy(self, *, within_queue: bool) -> str:
        field = "withinClusterQueue" if within_queue else "reclaimWithinCohort"
        return str(get_nested(self.raw, "spec", "preemption", field, default=_NEVER))

    # Status

    @property
    def has_fair_sharing(self) -> bool:
        """Whether the queue is in a cohort and fair sharing is enabled. Only then does Kueue report its share."""
        return bool(self.cohort) and get_nested(self.raw, "status", "fairSharing") is not None

    @property
    def is_borrowing_or_pending(self) -> bool:
        """Whether the queue borrows quota or has pending Workloads. Borrowing is reported only under fair sharing."""
        return bool(
            get_nested(self.raw, "status", "fairSharing", "weightedShare")
            or get_nested(self.raw, "status", "pendingWorkloads")
        )

    @property
    def reserved(self) -> Usage:
        """The quota reserved by the queue's Workloads. It can be about one second stale."""
        flavors = get_nested(self.raw, "status", "flavorsReservation", default=[])
        entries = ((flavor["name"], entry) for flavor in flavors for entry in flavor["resources"])
        return Counter({(entry["name"], flavor): parse_milli_value(entry.get("total", 0)) for flavor, entry in entries})
