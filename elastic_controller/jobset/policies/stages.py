"""`spec.quotaPolicy: PerStage`: which replicated jobs request quota together, and when.

A JobSet that held some quota while its running pods waited for more could deadlock with another that did the same. So
a stage ends only where, according to `dependsOn`, all later replicated jobs wait for `Complete`.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import EMPTY, Sizes
from elastic_controller.jobset.policies import startup, success

Names = frozenset[str]


@dataclass(frozen=True)
class JobStage:
    name: str
    """The name of the stage's first replicated job, or "" for the first stage."""
    replicated_jobs: Sequence[str]
    prerequisites: Sequence[str] = ()
    """The replicated jobs that must be complete before the stage needs quota."""
    is_due: bool = True
    has_work: bool = True

    def filter_size(self, size: Sizes) -> Sizes:
        return {name: size[name] for name in self.replicated_jobs if name in size}


def is_quota_per_stage(jobset: JobSet, queue: str | None, *, is_running: bool) -> bool:
    """Returns whether quota is requested per stage. The value is fixed while the JobSet runs."""
    if jobset.is_on_manager:
        return False
    if is_running:
        return bool(jobset.status.scale.per_stage)
    return jobset.spec.quota_policy == "PerStage" and queue is not None and not jobset.prebuilt_name


def compute_due_size(jobset: JobSet, stages: Sequence[JobStage]) -> Sizes:
    """Returns the requested size, but zero for a stage that is not due, and the size that ran for a finished stage."""
    size = dict(jobset.requested_size)
    for stage in stages:
        if not stage.has_work:
            size |= stage.filter_size(success.get_size_for_success_policy(jobset))
        elif not stage.is_due:
            size |= dict.fromkeys(stage.replicated_jobs, EMPTY)
    return size


def build_single_stage(jobset: JobSet) -> list[JobStage]:
    return [JobStage("", list(jobset.replicated_jobs))]


def build_stages(jobset: JobSet, jobs: ChildJobs) -> list[JobStage]:
    """Returns the stages in order."""
    size, running = success.get_size_for_success_policy(jobset), {job.replicated_job for job in jobs.running}
    stages: list[JobStage] = []
    for replicated_jobs, earlier in partition_into_stages(jobset):
        # A dependency never stops a Job, so a stage that has begun stays due.
        has_begun = not running.isdisjoint(replicated_jobs)
        is_due = has_begun or all(startup.is_complete(jobset, jobs, size, name) for name in earlier)
        has_work = jobs.has_remaining_work({name: size[name] for name in replicated_jobs})
        stages.append(JobStage(replicated_jobs[0] if stages else "", replicated_jobs, earlier, is_due, has_work))
    return stages or build_single_stage(jobset)


def partition_into_stages(jobset: JobSet) -> list[tuple[list[str], list[str]]]:
    """Returns the replicated jobs of each stage, with those that must be complete before any of them can start."""
    order, prerequisites = list(jobset.replicated_jobs), _compute_prerequisites(jobset)
    groups = [frozenset([name]) for name in order]
    for joined in _list_coupled_groups(jobset):
        groups = _merge_groups(groups, joined)
    while joined := _find_groups_to_merge(groups, prerequisites):
        groups = _merge_groups(groups, joined)
    stages = [
        (sorted(group, key=order.index), sorted(_get_common_prerequisites(group, prerequisites))) for group in groups
    ]
    return sorted(stages, key=lambda stage: order.index(stage[0][0]))


def _compute_prerequisites(jobset: JobSet) -> dict[str, Names]:
    """Maps each replicated job to those that must complete first, transitively. It can depend only on earlier ones."""
    prerequisites: dict[str, Names] = {}
    for name, replicated_job in jobset.replicated_jobs.items():
        dependencies = [entry for entry in replicated_job.depends_on or () if entry.name in prerequisites]
        direct = frozenset(entry.name for entry in dependencies if entry.status == "Complete")
        prerequisites[name] = direct.union(*(prerequisites[entry.name] for entry in dependencies))
    return prerequisites


def _list_coupled_groups(jobset: JobSet) -> Iterator[Names]:
    for name, replicated_job in jobset.replicated_jobs.items():
        awaited_ready = (entry.name for entry in replicated_job.depends_on or () if entry.status == "Ready")
        yield frozenset([*topology.list_pod_set_group(jobset, name), *awaited_ready])


def _find_groups_to_merge(groups: Sequence[Names], prerequisites: Mapping[str, Names]) -> Names:
    """Returns the replicated jobs of groups that cannot request quota separately, or an empty set."""
    by_start: dict[Names, Names] = {}
    for group in groups:
        start = _get_common_prerequisites(group, prerequisites)
        # Some of the group would run while the rest waited for others, which would need quota of their own.
        if awaited_midway := frozenset[str]().union(*(prerequisites[name] for name in group)) - start - group:
            return group | awaited_midway
        if start in by_start:
            return group | by_start[start]
        by_start[start] = group
    return frozenset()


def _get_common_prerequisites(group: Collection[str], prerequisites: Mapping[str, Names]) -> Names:
    return frozenset.intersection(*(prerequisites[name] for name in group))


def _merge_groups(groups: Sequence[Names], joined: Names) -> list[Names]:
    merged = frozenset[str]().union(*(group for group in groups if group & joined))
    return [merged, *(group for group in groups if not group & joined)]
