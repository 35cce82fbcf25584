"""All the Workloads that a JobSet owns, grouped by purpose.

A part is a Workload that adds quota to the main one and replaces nothing. It is either for a later stage, or for the
Jobs of one scale-up. Like the main Workload, it can be replaced by slices of its own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.slices import InvalidSlice, Slices
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.stages import JobStage


def is_reserved_prematurely(holder: Workload, stage: JobStage) -> bool:
    """Returns whether `holder` has quota although an earlier stage must rerun. Its gate cannot be added back."""
    return holder.reserved and not stage.is_due and not holder.has_stage_gate


@dataclass(frozen=True)
class Parts:
    by_name: Mapping[str, Slices]
    """The main Workload's slices are under "", and the parts follow from the oldest to the newest."""
    stages: Sequence[JobStage]

    @cached_property
    def workloads(self) -> list[Workload]:
        return [workload for slices in self.by_name.values() for workload in slices.all]

    @property
    def holders(self) -> list[Workload]:
        return [slices.holder for slices in self.by_name.values() if slices.holder]

    @property
    def invalid(self) -> list[InvalidSlice]:
        return [entry for slices in self.by_name.values() for entry in slices.invalid]

    def get_holder(self, part: str) -> Workload | None:
        return self.by_name[part].holder if part in self.by_name else None

    def get_stage(self, replicated_job: str) -> JobStage:
        return next((stage for stage in self.stages if replicated_job in stage.replicated_jobs), self.stages[0])

    def get_stage_slices(self, stage: JobStage) -> Slices:
        """Returns the slices that `stage` starts on, excluding those of its growth parts."""
        later = (slices for part, slices in self.by_name.items() if part and slices.all[0].stage == stage.name)
        return (next(later, None) if stage.name else self.by_name.get("")) or Slices()

    @cached_property
    def growth_part_slices(self) -> list[Slices]:
        return [slices for part, slices in self.by_name.items() if part and not slices.all[0].stage]

    @cached_property
    def leading_stage(self) -> JobStage:
        """The most advanced stage. Its Workload determines whether the JobSet runs or waits."""

        def get_progress(stage: JobStage) -> tuple[bool, ...]:
            holder = self.get_stage_slices(stage).holder
            if holder is None:
                return stage.has_work, stage.is_due
            is_running = holder.admitted and not holder.eviction
            return stage.has_work, stage.is_due, is_running, holder.reserved and bool(holder.eviction), holder.reserved

        return max(self.stages, key=get_progress)

    @cached_property
    def leading_slices(self) -> Slices:
        return self.get_stage_slices(self.leading_stage)

    @property
    def other_stages(self) -> list[JobStage]:
        """The stages other than `leading_stage` that have remaining work."""
        return [stage for stage in self.stages if stage.has_work and stage is not self.leading_stage]

    @cached_property
    def other_stage_holders(self) -> list[Workload]:
        """The holders of `other_stages`, except those that are reserved prematurely."""
        found = ((self.get_stage_slices(stage).holder, stage) for stage in self.other_stages)
        return [holder for holder, stage in found if holder and not is_reserved_prematurely(holder, stage)]

    @cached_property
    def unneeded_workloads(self) -> list[Workload]:
        """The Workloads that a waiting JobSet does not need: of scale-ups, and of stages finished or not due."""
        needed = {workload.name for workload in (*self.leading_slices.all, *self.other_stage_holders)}
        return [workload for workload in self.workloads if workload.name not in needed]

    @property
    def waiting_growths(self) -> list[Workload]:
        """The slices and parts that wait for the quota of a scale-up."""
        slices = [slices.waiting for slices in self.by_name.values() if slices.waiting]
        return slices + [holder for holder in self.holders if holder.is_growth_part and not holder.reserved]

    def has_deactivated_workload(self, jobs: ChildJobs) -> bool:
        """A growth part counts only if it has running Jobs and was deactivated by a user."""
        candidates = (each for slices in self.by_name.values() for each in (slices.holder, *slices.replaced) if each)
        return any(
            not workload.is_growth_part or (not workload.is_deactivated_by_kueue and jobs.is_running_on(workload.part))
            for workload in candidates
            if not workload.active
        )
