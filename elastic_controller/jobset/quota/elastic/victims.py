"""Divides a preemptor's shortfall among its victims. Each victim computes the same result independently."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Self

from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import AllowedUnits
from elastic_controller.jobset.model.slices import has_evicting_checks, is_created_by_controller
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kueue.workload import Usage
from elastic_controller_api import State


@dataclass(frozen=True)
class Victim:
    workload: Workload
    spare_units: int | None
    """The units above `minReplicas`, or None if the victim can only be evicted fully."""
    usage_per_unit: Usage
    terminating_units: int = 0
    """The units that are already being stopped and still hold quota."""
    allowed: AllowedUnits = field(default_factory=AllowedUnits)
    kept_units: int = 0

    @classmethod
    def from_jobset(cls, workload: Workload, jobset: JobSet | None, siblings: Sequence[Workload] = ()) -> Self:
        """Builds the victim. Only a running elastic JobSet whose eviction can be cancelled has `spare_units`.

        `siblings` are the JobSet's Workloads. The JobSet yields its last units, whichever Workload they are on.
        """
        if jobset is None or jobset.min_replicas is None or jobset.status.scale.state != State.RUNNING:
            return cls(workload, None, Counter())
        can_cancel_eviction = is_created_by_controller(workload, jobset) and not has_evicting_checks(jobset, workload)
        if not can_cancel_eviction or not jobset.count_units(workload.size):
            return cls(workload, None, Counter())
        units_by_part = {each.part: jobset.count_units(each.size) for each in (*siblings, workload) if each.reserved}
        reserved_units = max(units_by_part.values(), default=0) if jobset.scales_pods else sum(units_by_part.values())
        kept, per_unit = min(reserved_units, jobset.status.scale.granted), compute_usage_per_unit(workload, jobset)
        return cls(
            workload, max(0, kept - jobset.min_replicas), per_unit, reserved_units - kept, jobset.allowed_units, kept
        )

    @classmethod
    def from_lister(cls, lister: ClusterLister, workload: Workload) -> Self:
        return cls.from_jobset(workload, lister.get_owner_jobset(workload), lister.list_sibling_workloads(workload))

    @property
    def releasing_usage(self) -> Usage:
        return self.workload.usage if self.spare_units is None else self.compute_usage(self.terminating_units)

    def compute_usage(self, units: int) -> Usage:
        return +Counter({key: amount * units for key, amount in self.usage_per_unit.items()})

    def count_units_to_cover(self, shortfall: Usage) -> int:
        """Returns the fewest units that cover `shortfall`, limited to `spare_units`."""
        per_unit = self.usage_per_unit
        required_units = max(
            (ceil(amount / per_unit[key]) for key, amount in shortfall.items() if per_unit[key]), default=0
        )
        return self.round_up_yielded_units(min(self.spare_units or 0, required_units))

    def round_up_yielded_units(self, units: int) -> int:
        """Returns `units` rounded up so that the remaining size is an allowed size."""
        return self.kept_units - self.allowed.round_down(self.kept_units - units) if units else 0


def compute_usage_per_unit(workload: Workload, jobset: JobSet) -> Usage:
    target = jobset.scale_target
    if target is None or target not in workload.size:
        return Counter()
    return workload.compute_pod_set_usage(target, jobset.replace_units(workload.size, 1)[target].pods)


def compute_units_to_yield(own: Victim, others: Sequence[Victim], shortfall: Usage) -> int | None:
    """Returns the units that `own` yields, or None if it must be evicted fully."""
    # 1. Subtract the quota that is released regardless: that of non-elastic victims and of terminating units.
    shortfall = shortfall - sum((other.releasing_usage for other in others), Counter())

    # 2. While the spare units do not cover `shortfall`, fully evict the elastic victim with the lowest priority.
    elastic = sorted((own, *(other for other in others if other.spare_units is not None)), key=_get_yield_order)
    while shortfall - sum((victim.compute_usage(victim.spare_units or 0) for victim in elastic), Counter()):
        lowest = elastic.pop(0)
        if lowest is own:
            return None
        shortfall -= lowest.workload.usage - lowest.releasing_usage

    # 3. The remaining victims yield spare units, lowest priority first.
    for preceding in itertools.takewhile(lambda victim: victim is not own, elastic):
        shortfall -= preceding.compute_usage(preceding.count_units_to_cover(shortfall))
    return own.count_units_to_cover(shortfall)


def _get_yield_order(victim: Victim) -> tuple[int, str]:
    return victim.workload.priority_value, victim.workload.uid
