"""Verifies the completions that Kubernetes has counted for a Job.

Kubernetes counts every pod that exits with 0, including one that was terminated and only saved a checkpoint. We count
a pod only if we observed it `Succeeded` before its deletion began. Pods are eventually deleted, so verified completions
are recorded in an annotation of the Job. A completion that has neither a record nor such a pod runs again.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.index_set import NO_INDEXES, IndexSet
from elastic_controller.jobset.model.job import ChildJob, parse_completions
from elastic_controller.jobset.model.pod import Pod, PodSuccess
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.kube.objects import get_annotation, get_nested

_SUFFIX_LENGTH = 5
"""The names of the pods of a Job that is not Indexed differ only in this many random characters at the end."""
_MAX_RECORDED_SUFFIXES = 20_000
"""This many fit in an annotation. By default Kubernetes keeps at most 12,500 ended pods in a cluster."""


@dataclass(frozen=True)
class CompletionVerifier:
    snapshot: Snapshot
    finished_before_stop: Mapping[str, str] | None
    """While the JobSet stops, `status.scale.finishedBeforeStop`. Otherwise None."""

    def verify_job(self, job: ChildJob) -> ChildJob:
        """Returns `job` with only verified completions. It is obsolete if it cannot rerun the unverified ones."""
        successes = self._get_successes(job)
        if not (
            job.counted_indexes
            or successes
            or job.recorded_indexes
            or get_annotation(job.raw, names.FINISHED_BEFORE_STOP)
        ):
            return job

        # 1. Find the verified completions.
        fixed = self._get_fixed_completions(job)
        verified, record = (
            _verify_by_pods(job, successes) if fixed is None else (fixed, _build_record(job, fixed, successes))
        )
        finished = verified & IndexSet.from_count(job.completions) if job.completions else verified
        unverified = job.counted_indexes - finished
        is_completing = job.meets_success_criteria(finished & _add_uncounted(job, _get_new_successes(job, successes)))
        ready_pods = min(
            job.parallelism, get_nested(job.raw, "status", "ready", default=0) + len(finished & job.counted_indexes)
        )
        job = replace(
            job,
            finished_indexes=finished,
            pending_annotations=record,
            ready_pods=ready_pods,
            is_completing=job.running and is_completing,
        )
        # Without `completions`, one success is enough.
        is_done = job.meets_success_criteria(finished) or (job.completions is None and bool(finished))
        if not unverified or is_done:
            return job

        # 2. A Job with more completions than parallelism continues with the rest, and is replaced only when it ends.
        if not (job.succeeded or (job.unfinished and job.is_fully_parallel)):
            return job

        # 3. The store of pods may lag behind that of Jobs.
        if fixed is None and self._may_have_unseen_success(job):
            return replace(job, succeeded=False, awaits_verification=True)

        # 4. The API server allows the count to decrease only in an unfinished, Indexed, fully parallel Job.
        return job if job.unfinished and job.is_count_correctable else job.mark_obsolete()

    def _get_fixed_completions(self, job: ChildJob) -> IndexSet | None:
        """Returns the completions that were finished when a stop began, if later ones must be ignored.

        The pods of a fully parallel Job depend on each other, so one may exit with 0 only because its peers stopped.
        """
        if annotated := get_annotation(job.raw, names.FINISHED_BEFORE_STOP):
            return parse_completions(annotated)
        if self.finished_before_stop is None or not job.is_fully_parallel or job.suspended:
            return None
        if job.recorded_indexes is None and not job.running:
            return None
        return (job.recorded_indexes or NO_INDEXES) | parse_completions(self.finished_before_stop.get(job.name, ""))

    def _get_successes(self, job: ChildJob) -> Collection[PodSuccess]:
        stored = self.snapshot.pod_successes.get(job.uid, {})
        live = self._live_successes.get(job.uid)
        return (dict(stored) | live if live else stored).values()

    @cached_property
    def _live_successes(self) -> Mapping[str, dict[str, PodSuccess]]:
        by_job: defaultdict[str, dict[str, PodSuccess]] = defaultdict(dict)
        for pod in map(Pod.from_json, self.snapshot.pods or ()):
            if success := pod.success:
                by_job[pod.job_uid][pod.name] = success
        return by_job

    def _may_have_unseen_success(self, job: ChildJob) -> bool:
        return self.snapshot.pods is None or job.uid in self._jobs_with_stale_pods

    @cached_property
    def _jobs_with_stale_pods(self) -> set[str]:
        """The UIDs of the Jobs that have a pod whose deletion the store has yet to show."""
        live_names = {pod.name for pod in map(Pod.from_json, self.snapshot.pods or ()) if not pod.grace_ends_at}
        stored = map(Pod.from_json, self.snapshot.list_cached_pods())
        return {pod.job_uid for pod in stored if pod.is_active and pod.name not in live_names}


def _verify_by_pods(job: ChildJob, successes: Collection[PodSuccess]) -> tuple[IndexSet, dict[str, str]]:
    """Returns the verified completions, and the annotations that record those which the Job's status has too."""
    new = _get_new_successes(job, successes)
    uncounted = [success for success in new if success.is_uncounted]
    if job.recorded_indexes is None:
        # The Job was created without the record annotation, so its counted completions are trusted.
        recorded = job.counted_indexes
    elif job.is_indexed:
        recorded = job.recorded_indexes | (
            IndexSet.from_indexes(success.index for success in new) & job.counted_indexes
        )
    else:
        count = len(job.recorded_indexes) + len(new) - len(uncounted)
        recorded = job.recorded_indexes | IndexSet.from_count(min(count, len(job.counted_indexes)))
    return _add_completions(job, recorded, uncounted), _build_record(
        job, recorded, set(successes).difference(uncounted)
    )


def _get_new_successes(job: ChildJob, successes: Iterable[PodSuccess]) -> list[PodSuccess]:
    """Returns the successes that the Job's record has neither counted nor discarded by name."""
    known = set(get_annotation(job.raw, names.SUCCEEDED_PODS).split())
    return [success for success in successes if _get_suffix(success) not in known]


def _add_uncounted(job: ChildJob, successes: Iterable[PodSuccess]) -> IndexSet:
    """Returns the completions in the Job's status once the Job controller has counted `successes`."""
    return _add_completions(job, job.counted_indexes, [success for success in successes if success.is_uncounted])


def _add_completions(job: ChildJob, completions: IndexSet, successes: Sequence[PodSuccess]) -> IndexSet:
    if job.is_indexed:
        return completions | IndexSet.from_indexes(success.index for success in successes)
    return IndexSet.from_count(len(completions) + len(successes))


def _build_record(job: ChildJob, completions: IndexSet, successes: Iterable[PodSuccess]) -> dict[str, str]:
    """Returns the annotations to change, to record `completions` and the pods that must not add to them later.

    Without indexes those are all of `successes`. With indexes they are the ones that were discarded at a stop.
    """
    if completions == job.recorded_indexes and not get_annotation(job.raw, names.FINISHED_BEFORE_STOP):
        return {}
    named = (success for success in successes if not job.is_indexed or success.index not in completions)
    suffixes = " ".join(sorted(map(_get_suffix, named))[:_MAX_RECORDED_SUFFIXES])
    return {names.SUCCEEDED: str(completions), **({names.SUCCEEDED_PODS: suffixes} if suffixes else {})}


def _get_suffix(success: PodSuccess) -> str:
    return success.name[-_SUFFIX_LENGTH:]
