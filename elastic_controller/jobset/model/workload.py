"""A Workload with the annotations that this controller stores on it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.sizes import EMPTY, QuotaRequest, Sizes, parse_sizes_annotation
from elastic_controller.kube.objects import compute_digest, get_annotation, parse_count
from elastic_controller.kueue.workarounds.equivalence_hash import get_marker_label
from elastic_controller.kueue.workarounds.stale_admission import is_admission_stale
from elastic_controller.kueue.workload import KueueWorkload


@dataclass(frozen=True)
class Workload(KueueWorkload):
    @property
    def sequence(self) -> int:
        """The sequence number among the JobSet's Workloads, or -1 if this controller did not create it."""
        return parse_count(get_annotation(self.raw, names.SEQUENCE))

    @property
    def template_hash(self) -> str:
        return get_annotation(self.raw, names.TEMPLATE_HASH)

    @property
    def edited_at(self) -> datetime | None:
        """When this controller last patched the Workload to make Kueue reevaluate it, if that is annotated."""
        with suppress(ValueError):
            return datetime.strptime(get_annotation(self.raw, names.EDITED_AT), "%Y-%m-%dT%H:%M:%S%z")
        return None

    @property
    def part(self) -> str:
        """The name of the part that the Workload is, or is a slice of. "" for the JobSet's main Workload."""
        return get_annotation(self.raw, names.PART)

    @property
    def stage(self) -> str:
        """The name of the later stage that the Workload is for, or "" for the first stage or a scale-up."""
        return get_annotation(self.raw, names.STAGE) if self.part else ""

    @property
    def is_growth_part(self) -> bool:
        return bool(self.part) and not self.stage

    @property
    def has_stage_gate(self) -> bool:
        return names.STAGE in self.gates

    @cached_property
    def size(self) -> Sizes:
        """The size that was last requested with this Workload."""
        stated = parse_sizes_annotation(get_annotation(self.raw, names.SIZES))
        return {name: stated.get(name, EMPTY) for name in self.pod_sets}

    @property
    def is_kept_for_stuck_pods(self) -> bool:
        """Whether a stop has reduced the Workload to the pods that are stuck terminating. No Job may start on it."""
        return self.sequence >= 0 and not any(shape.jobs for shape in self.size.values())

    @cached_property
    def request(self) -> QuotaRequest:
        is_marked = any(map(get_marker_label, self.pod_sets.values()))
        return QuotaRequest(self.size, self.requested_pods, self.min_pods, is_marked)

    @property
    def has_unconfirmed_edit(self) -> bool:
        """Whether the last edit changed more than the pod counts. No field shows whether Kueue has observed that."""
        return bool(get_annotation(self.raw, names.UNCONFIRMED))

    @property
    def eviction_digest(self) -> str | None:
        """Identifies the current eviction, if there is one."""
        return compute_digest([self.eviction.last_transition_time, self.eviction.message]) if self.eviction else None

    @property
    def has_stale_reservation(self) -> bool:
        return is_admission_stale(self, parse_count(get_annotation(self.raw, names.EDITED_GENERATION)))

    @property
    def is_queueing(self) -> bool:
        return super().is_queueing and not self.has_stage_gate
