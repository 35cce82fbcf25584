"""Computes the size that a JobSet needs quota for, and converts it into pod counts."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from elastic_controller.backoff import get_backoff_end
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.sizes import QuotaRequest, Sizes, clamp_size, count_pods, parse_status_sizes
from elastic_controller.jobset.policies import startup, success
from elastic_controller.jobset.policies.failure import may_rerun_succeeded_jobs
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.jobset.quota import backoffs
from elastic_controller.jobset.quota.elastic import initial_size, member_loss, rollback
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue.workload import PodCounts
from elastic_controller_api import Growth, MemberLoss


class SizeLimit(NamedTuple):
    units: int
    reason: Reason
    message: str


def round_to_allowed_size(context: ReconcileContext, size: Sizes) -> Sizes:
    """Returns `size` rounded down to a size that `sizes` or `step` allows.

    A finishing JobSet may have any number of members. If a spec edit disallows the running size, the JobSet keeps that
    size until it can grow.
    """
    jobset = context.jobset
    if not jobset.allowed_units.has_gaps or success.is_finishing(jobset, context.jobs):
        return size
    rounded, running = jobset.round_size_down(size), context.stored_status.granted if context.is_running else 0
    return (
        jobset.replace_units(size, running)
        if jobset.count_units(rounded) < running <= jobset.count_units(size)
        else rounded
    )


@dataclass(frozen=True)
class Demand:
    context: ReconcileContext

    @property
    def requested(self) -> Sizes:
        """The size in the spec, or on a MultiKueue worker the dispatched size."""
        return self.context.jobset.requested_size

    @cached_property
    def is_finishing(self) -> bool:
        """Whether an elastic JobSet has begun to complete, after which it keeps its size."""
        return success.is_finishing(self.context.jobset, self.context.jobs)

    @property
    def min_units(self) -> int | None:
        """The minimum units of a new grant, or None if the grant must have the full queued size."""
        return None if self.is_finishing else self.context.jobset.min_replicas

    @cached_property
    def growth(self) -> Growth | None:
        """The latest growth, rolled back if its pods were not ready in time."""
        return rollback.evaluate_growth(self.context)

    @cached_property
    def loss(self) -> MemberLoss | None:
        """The state of the members removed by `onLoss: Shrink`, including those removed in this reconcile."""
        return member_loss.evaluate_loss(self.context)

    @cached_property
    def limit(self) -> SizeLimit | None:
        """The limit that keeps an elastic JobSet below `requested`, regardless of the available quota."""
        context, member_statuses = self.context, self.context.member_statuses
        limits = []
        if self.is_finishing and member_statuses.units:
            units = (
                self._count_units_without_stragglers()
                if context.stragglers.are_only_remaining_members
                else member_statuses.units
            )
            limits.append(SizeLimit(units, Reason.FINISHING, "A worker has succeeded, so it grows no further"))
        if self.loss and get_backoff_end(self.loss, context.now):
            limits.append(
                SizeLimit(
                    self.loss.kept_units, Reason.MEMBERS_GIVEN_UP, member_loss.describe_loss(context.jobset, self.loss)
                )
            )
        return min(limits, default=None)

    def _count_units_without_stragglers(self) -> int:
        members = self.context.member_statuses.members
        stragglers = [member.index for member in members if not member.has_succeeded]
        if not self.context.jobset.scales_pods:
            return len(members) - len(stragglers)
        # A Job removes its highest pod indexes first, so truncate it at the first straggler.
        return stragglers[0]

    @cached_property
    def limited_size(self) -> Sizes:
        """The due size, capped at `limit`. The JobSet runs at it if there is enough quota."""
        due_size = self.context.due_size
        return (
            clamp_size(due_size, self.context.jobset.replace_units(due_size, self.limit.units))
            if self.limit
            else due_size
        )

    @cached_property
    def desired(self) -> Sizes:
        """The target size of the JobSet's own Workloads. It is less than `limited_size` during a growth backoff."""
        context, jobset, desired = self.context, self.context.jobset, self.limited_size
        if self.growth and get_backoff_end(self.growth, context.now):
            desired = clamp_size(desired, self._cap_requested_size(parse_status_sizes(self.growth.base)))
        if context.running_size and backoffs.get_request_pause(context.persisted, context.now):
            desired = clamp_size(desired, context.running_size)
        if jobset.scales_pods and context.stuck_pods:
            # The Job controller would create a second pod with the index of a stuck pod.
            first_stuck = max(min(pod.index for pod in context.stuck_pods), context.member_statuses.units)
            desired = clamp_size(desired, jobset.replace_units(desired, first_stuck))
        allowed = round_to_allowed_size(context, desired)
        return allowed if jobset.count_units(allowed) else desired

    def count_unfinished_pods(self, size: Sizes) -> PodCounts:
        """Returns the pod counts of `size`, excluding Jobs that have succeeded and stopped."""
        done_counts = Counter(
            job.replicated_job
            for job in self.context.jobs.by_slot.values()
            if job.is_within(size) and job.has_succeeded_and_stopped
        )
        return {name: (shape.jobs - done_counts[name]) * shape.parallelism for name, shape in size.items()}

    @cached_property
    def _can_restart(self) -> bool:
        return may_rerun_succeeded_jobs(self.context.jobset.spec.failure_policy, self.context.failures.restarts)

    def can_rerun(self, name: str) -> bool:
        """Returns whether succeeded Jobs of `name` keep their quota for a restart. False if a later stage is due."""
        return self._can_restart and not any(
            stage.is_due and name in stage.prerequisites for stage in self.context.stages
        )

    def count_required_pods(self, size: Sizes) -> PodCounts:
        """Returns the pod counts that need quota at `size`."""
        unfinished = self.count_unfinished_pods(size)
        return {name: shape.pods if self.can_rerun(name) else unfinished[name] for name, shape in size.items()}

    def build_request(self, size: Sizes) -> QuotaRequest:
        """Returns the quota request of a single Workload for `size`."""
        # A pod that is stuck terminating may still use its node.
        stuck_counts = Counter(pod.replicated_job for pod in self.context.stuck_pods)
        return QuotaRequest(
            size, {name: pods + stuck_counts[name] for name, pods in self.count_required_pods(size).items()}
        )

    def build_initial_request(self, stage: JobStage, last_run_size: Sizes) -> QuotaRequest:
        """Returns the request of a `stage` that holds no quota. `last_run_size` is the last running size, if any."""
        jobset, jobs = self.context.jobset, self.context.jobs
        if self.min_units is not None and jobset.scale_target in stage.replicated_jobs:
            return self._build_elastic_request(stage, self.min_units)
        # Requeue at a size that is known to fit and grow from there, unless a spec edit made that size unusable.
        size = self._cap_requested_size(last_run_size)
        is_allowed = jobset.round_size_down(size) == size
        has_work = jobs.has_remaining_work(stage.filter_size(size)) and startup.has_startable_work(jobset, jobs, size)
        return self.build_request(stage.filter_size(size if is_allowed and has_work else self.requested))

    def _build_elastic_request(self, stage: JobStage, min_units: int) -> QuotaRequest:
        jobset = self.context.jobset
        # A size whose pods did not become ready is not requested again until its backoff expires.
        largest = stage.filter_size(self.desired if jobset.count_units(self.desired) >= min_units else self.requested)
        if exact := initial_size.choose_exact_size(self.context, largest, min_units):
            request = self.build_request(jobset.replace_units(largest, exact.units))
            return request._replace(needs_separate_evaluation=exact.needs_separate_evaluation)
        request = self.build_request(largest)
        min_pod_counts = self.build_request(jobset.replace_units(largest, min_units)).pods
        return request._replace(
            min_pods={name: pods for name, pods in min_pod_counts.items() if pods < request.pods[name]}
        )

    def _cap_requested_size(self, previous_size: Sizes) -> Sizes:
        """Returns `requested` capped at `previous_size`. A stage that would have no pods keeps its requested size."""
        capped = {}
        for name, requested in self.requested.items():
            limit = previous_size.get(name, requested)
            # The template may have been edited since. Without `has_mutable_parallelism`, cap only the Job count.
            capped[name] = requested.clamp_to(
                limit if requested.has_mutable_parallelism else limit.resize_to(limit.jobs, requested.parallelism)
            )
        for stage in self.context.stages:
            if not count_pods(stage.filter_size(capped)):
                capped |= stage.filter_size(self.requested)
        return capped
