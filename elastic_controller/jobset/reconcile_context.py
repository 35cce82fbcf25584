"""A snapshot, and a cache of the values that `policies/` and `model/` derive from it, each computed on first use.

A function takes the context if it orchestrates several steps or reads many values. Others take the values themselves.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.job import ChildJob, ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue.dispatch import WorkloadCopies
from elastic_controller.jobset.model.old_formats import convert_persisted_state
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import Sizes, get_pod_counts
from elastic_controller.jobset.model.slices import Slices, group_by_part, is_created_by_controller
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import (
    first_failure,
    in_place_restart,
    job_evaluation,
    queue_name,
    stages,
    startup,
    stored_completions,
)
from elastic_controller.jobset.policies.failure import FailureResult
from elastic_controller.jobset.policies.in_place_restart import GangMember
from elastic_controller.jobset.policies.members.member_status import MemberStatuses, filter_removed_pods
from elastic_controller.jobset.policies.members.stragglers import Stragglers
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.kube.objects import Json, compute_digest, get_annotation
from elastic_controller.kueue.config import KueueConfig
from elastic_controller_api import CarriedCompletions, FirstFailure, ScaleStatus, State


@dataclass(frozen=True)
class ReconcileContext:
    snapshot: Snapshot
    jobset: JobSet
    now: datetime

    @property
    def options(self) -> Options:
        return self.snapshot.options

    @property
    def lister(self) -> ClusterLister:
        return self.snapshot.lister

    @property
    def kueue_config(self) -> KueueConfig | None:
        return self.snapshot.kueue_config

    # State stored by earlier passes

    @property
    def stored_status(self) -> ScaleStatus:
        return self.jobset.status.scale

    @cached_property
    def persisted(self) -> PersistedState:
        """The state that the last decision stored, without a backoff that an edit of the spec has ended."""
        persisted = PersistedState.from_status(self.stored_status)
        if persisted.backoff and persisted.backoff.spec_digest != self.compute_spec_digest(persisted.backoff.reason):
            return replace(persisted, backoff=None)
        return convert_persisted_state(persisted, self.jobset, self.workloads, self.compute_spec_digest)

    def compute_spec_digest(self, backoff_reason: str) -> str:
        """Returns a digest of the spec fields whose change clears a backoff with `backoff_reason`."""
        # A template that conflicts with its flavor does so at any size.
        pods = None if backoff_reason == Reason.FAILED_TO_START else get_pod_counts(self.jobset.requested_size)
        return compute_digest([self.jobset.template_hash, self.queue, pods])

    @property
    def last_run_size(self) -> Sizes:
        """The size of the last grant. An evicted JobSet is requeued at this size."""
        return self.persisted.last_run_size or {}

    @property
    def running_size(self) -> Sizes:
        """The size at which the JobSet runs, as of the last pass. It is empty if the JobSet does not run."""
        return self.last_run_size if self.is_running else {}

    @property
    def is_running(self) -> bool:
        """Whether the JobSet was allowed to start and has not been stopped since. If so, its template is immutable."""
        return self.stored_status.state == State.RUNNING or bool(self.jobs.running)

    # Jobs

    @cached_property
    def jobs(self) -> ChildJobs:
        """The Jobs. Those that a restart replaces are marked obsolete, including for a restart in this pass."""
        return job_evaluation.apply_results(self._jobs_before_failure_policy, self.failures, self.stragglers)

    @cached_property
    def failures(self) -> FailureResult:
        return job_evaluation.evaluate_failures(
            self.jobset, self._jobs_before_failure_policy, self.stragglers, lambda: self.first_failure
        )

    @cached_property
    def first_failure(self) -> FirstFailure:
        candidates = first_failure.list_candidate_jobs(self._jobs_before_failure_policy, self.jobset.requested_size)
        return first_failure.find_first_failure(candidates, self.snapshot.list_failed_pods(), self.now)

    @cached_property
    def _jobs_before_failure_policy(self) -> ChildJobs:
        return job_evaluation.load_jobs(self.snapshot, self.jobset, self.workloads, self.now)

    @cached_property
    def finished_before_stop(self) -> dict[str, str]:
        return stored_completions.find_finished_before_stop(self.jobs)

    @cached_property
    def carried_completions(self) -> dict[str, CarriedCompletions]:
        return stored_completions.find_carried_completions(self.stored_status, self.jobs, self.failures)

    @cached_property
    def adoptable_jobs(self) -> list[ChildJob]:
        return job_evaluation.find_adoptable_jobs(self.snapshot, self.jobset)

    def filter_pods_of_deleted_jobs(self, pods: Iterable[Json]) -> list[Pod]:
        """Returns the `pods` that have not ended although their Job no longer exists."""
        job_uids = {job.uid for job in self.jobs}
        return [pod for pod in map(Pod.from_json, pods) if pod.job_uid not in job_uids and not pod.ended]

    @property
    def has_pods_of_deleted_jobs(self) -> bool:
        """Whether the store has a pod of a deleted Job that is expected to terminate."""
        return any(
            pod.is_expected_to_terminate(self.now)
            for pod in self.filter_pods_of_deleted_jobs(self.snapshot.list_cached_pods())
        )

    # Cached pods. They are read only for an elastic JobSet, and for `InPlaceRestart`.

    @cached_property
    def pods_by_job(self) -> Mapping[str, Sequence[Pod]]:
        by_job: defaultdict[str, list[Pod]] = defaultdict(list)
        for pod in map(Pod.from_json, self.snapshot.watched_pods):
            by_job[pod.job_uid].append(pod)
        return dict(by_job)

    @cached_property
    def member_statuses(self) -> MemberStatuses:
        """The members of an elastic JobSet, at the size that ran before this pass."""
        granted = self.stored_status.granted if self.stored_status.state == State.RUNNING else 0
        return self._build_member_statuses(
            self._jobs_before_failure_policy, min(granted, self.jobset.count_units(self.jobset.requested_size))
        )

    @cached_property
    def stragglers(self) -> Stragglers:
        return Stragglers(self.member_statuses)

    def get_member_statuses(self, size: Sizes) -> MemberStatuses:
        units = self.jobset.count_units(size)
        is_unchanged = units == self.member_statuses.units and self.jobs is self.member_statuses.jobs
        return self.member_statuses if is_unchanged else self._build_member_statuses(self.jobs, units)

    def _build_member_statuses(self, jobs: ChildJobs, units: int) -> MemberStatuses:
        return MemberStatuses(self.jobset, jobs, self.pods_by_job, units if self.jobset.is_elastic else 0, self.now)

    @cached_property
    def stuck_pods(self) -> list[Pod]:
        """The pods removed from a running elastic JobSet that are stuck terminating, within `stuck_pod_timeout`."""
        cutoff = self.now - timedelta(seconds=self.options.stuck_pod_timeout)
        pods = (pod for pods in self.pods_by_job.values() for pod in pods if pod.is_stuck(self.now))
        return filter_removed_pods(self.jobset, self.jobs, pods, cutoff)

    @cached_property
    def gang_members(self) -> list[GangMember]:
        """The pods that take part in `InPlaceRestart`. Empty under any other restart strategy."""
        if not in_place_restart.is_enabled(self.jobset.raw):
            return []
        return in_place_restart.list_gang_members(self.jobset.status, self.jobs, self.snapshot.watched_pods)

    def are_all_jobs_ready(self, size: Sizes, baseline: Sizes | None = None) -> bool:
        return startup.are_all_jobs_ready(self.jobset, self.jobs, size, baseline)

    def has_enough_ready_jobs(self, size: Sizes) -> bool:
        """Returns whether enough Jobs are ready to work at `size`. An elastic JobSet tolerates unready members."""
        return self.are_all_jobs_ready(size) or self.get_member_statuses(size).can_work_without_unready_members(size)

    # Workloads

    @cached_property
    def workloads(self) -> list[Workload]:
        return [Workload(raw) for raw in self.snapshot.workloads]

    @cached_property
    def parts(self) -> Parts:
        return Parts(group_by_part(self.workloads, self.jobset), self.stages)

    @property
    def slices(self) -> Slices:
        """The slices of the leading stage, which without `quotaPolicy: PerStage` is the whole JobSet."""
        return self.parts.leading_slices

    @property
    def has_dedicated_slot_quota(self) -> bool:
        """Whether a Job's quota is guaranteed to pass to its replacement: with one Workload and a fixed size."""
        return not self.jobset.is_elastic and len(self.parts.holders) <= 1

    @cached_property
    def prebuilt(self) -> Workload | None:
        """The prebuilt Workload that the JobSet names, once it has been adopted."""
        found = self.snapshot.prebuilt
        return Workload(found) if found and self.jobset.is_owner_of(found) else None

    @cached_property
    def copies(self) -> WorkloadCopies:
        return WorkloadCopies([Workload(raw) for raw in self.snapshot.copies], self.jobset.uid)

    @property
    def holder(self) -> Workload | None:
        """The Workload that holds or waits for the JobSet's quota: a copy, a prebuilt Workload or a slice."""
        if self.jobset.is_on_worker:
            return self.copies.holder
        return self.prebuilt if self.prebuilt and not self.prebuilt.finished else self.slices.holder

    @property
    def next_sequence(self) -> int:
        """The next Workload's sequence number. Only observed Workloads count, so a retried create has the same name."""
        successors = [
            workload.sequence + 1 for workload in self.workloads if is_created_by_controller(workload, self.jobset)
        ]
        return max([self.stored_status.next_sequence, *successors])

    @property
    def deactivated(self) -> bool:
        """Whether `spec.active` was set to false on one of the Workloads. This persists after that one is deleted."""
        if self.parts.has_deactivated_workload(self.jobs):
            return True
        return self.slices.holder is None and bool(self.stored_status.deactivated)

    # Stages

    @cached_property
    def is_per_stage(self) -> bool:
        return stages.is_quota_per_stage(self.jobset, self.queue, is_running=self.is_running)

    @cached_property
    def stages(self) -> list[JobStage]:
        if not self.is_per_stage:
            return stages.build_single_stage(self.jobset)
        jobs = (
            ChildJobs([*self.jobs, *self.adoptable_jobs], self.jobs.index_order) if self.adoptable_jobs else self.jobs
        )
        return stages.build_stages(self.jobset, jobs)

    @cached_property
    def due_size(self) -> Sizes:
        return stages.compute_due_size(self.jobset, self.stages)

    # The quota source. Both `queue` and `parent` are fixed while the JobSet runs.

    @cached_property
    def queue(self) -> str | None:
        """The LocalQueue's name: None if the JobSet is not queued, and "" if it must be but names no queue."""
        if self.is_running:
            return queue_name.get_running_queue(self.stored_status, self.workloads)
        return queue_name.select_queue(self.snapshot, self.jobset)

    @property
    def is_queued(self) -> bool:
        return self.queue is not None

    @cached_property
    def parent(self) -> str | None:
        """The owner, as Kind/name, whose Workload is charged for the JobSet's pods."""
        if self.is_running:
            return self.stored_status.parent
        return None if self.is_queued else queue_name.find_queued_parent(self.snapshot)

    # Preflight

    @cached_property
    def passed_preflight_digest(self) -> str | None:
        """A digest of the template and the Pod Security labels, if their current values have passed the preflight."""
        current = compute_digest([self.jobset.template_hash, self.snapshot.pod_security_labels])
        # A new JobSet has a Workload before it has a status, so the digest is first stored on the Workload.
        first = self.slices.holder if self.stored_status.state is None else None
        stored = get_annotation(first.raw, names.CHECKED) if first else self.stored_status.preflight_digest
        return current if self.snapshot.dry_run_failures == {} or stored == current else None
