"""`spec.startupPolicy` and `dependsOn`: which replicated jobs may start. Neither of them ever stops a Job."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJobs, Slot
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import EMPTY, Sizes
from elastic_controller.kube.conditions import Condition


def find_startable(jobset: JobSet, jobs: ChildJobs, size: Sizes) -> set[str]:
    """Returns the replicated jobs whose Jobs may be created or resumed when the JobSet runs at `size`."""
    found = set()
    for name in jobset.replicated_jobs:
        if are_dependencies_met(jobset, jobs, size, name):
            found.add(name)
        if _is_in_order(jobset) and not _has_reached_status(jobset, jobs, size, name, "Ready"):
            break
    return found


def are_dependencies_met(jobset: JobSet, jobs: ChildJobs, size: Sizes, name: str) -> bool:
    dependencies = jobset.replicated_jobs[name].depends_on or ()
    return all(
        _has_reached_status(jobset, jobs, size, dependency.name, dependency.status) for dependency in dependencies
    )


def is_complete(jobset: JobSet, jobs: ChildJobs, size: Sizes, name: str) -> bool:
    return _has_reached_status(jobset, jobs, size, name, "Complete")


def has_startable_work(jobset: JobSet, jobs: ChildJobs, size: Sizes) -> bool:
    """Returns whether some Job within `size` has not succeeded, and could run now."""
    return jobs.has_remaining_work({name: size[name] for name in find_startable(jobset, jobs, size) if name in size})


def are_all_jobs_ready(jobset: JobSet, jobs: ChildJobs, size: Sizes, baseline: Sizes | None = None) -> bool:
    """Returns whether every Job within `size` that is running or startable is ready or has succeeded.

    With `baseline`, checks only the Jobs that are new or have a higher parallelism compared with that smaller size.
    """
    may_start = find_startable(jobset, jobs, size)
    for name, shape in size.items():
        earlier = (baseline or {}).get(name, EMPTY)
        unchanged = earlier.jobs if earlier.parallelism >= shape.parallelism else 0
        for job in jobs.list_first_jobs(name, shape.jobs)[unchanged:]:
            is_expected = name in may_start or (job and job.running)
            if is_expected and not (job and job.is_ready(shape.parallelism)):
                return False
    return True


def are_selected_jobs_ready(jobset: JobSet, jobs: ChildJobs, size: Sizes, is_selected: Callable[[Slot], bool]) -> bool:
    """Like `are_all_jobs_ready`, but checks only the slots that satisfy `is_selected`."""
    may_start = find_startable(jobset, jobs, size)
    slots = ((name, index) for name, shape in size.items() for index in jobs.index_order.list_indexes(name, shape.jobs))
    for slot in filter(is_selected, slots):
        name, job = slot[0], jobs.by_slot.get(slot)
        if (name in may_start or (job and job.running)) and not (job and job.is_ready(size[name].parallelism)):
            return False
    return True


def has_waiting_dependents(jobset: JobSet, jobs: ChildJobs, name: str) -> bool:
    """Returns whether a later replicated job has not started, and must wait for all Jobs of `name` to be ready."""
    order, started = list(jobset.replicated_jobs), {job.replicated_job for job in jobs}
    for later in order[order.index(name) + 1 :]:
        dependencies = [(entry.name, entry.status) for entry in jobset.replicated_jobs[later].depends_on or ()]
        must_wait = _is_in_order(jobset) or (name, "Ready") in dependencies
        if must_wait and jobset.requested_size[later].jobs and later not in started:
            return True
    return False


def build_startup_conditions(jobset: JobSet, jobs: ChildJobs, size: Sizes) -> Iterator[Condition]:
    """Yields upstream's two conditions for `InOrder`. The false one is set only if the status already has it."""
    if not _is_in_order(jobset):
        return
    first_unready = next(
        (name for name in jobset.replicated_jobs if not _has_reached_status(jobset, jobs, size, name, "Ready")), None
    )
    if first_unready:
        message = f"Waiting for {first_unready} to start"
        yield Condition(ConditionType.STARTUP_IN_PROGRESS, True, Reason.STARTUP_IN_PROGRESS, message)
    else:
        yield Condition(ConditionType.STARTUP_COMPLETED, True, Reason.STARTUP_COMPLETED, "All have started")
    if other := jobset.get_condition(
        ConditionType.STARTUP_COMPLETED if first_unready else ConditionType.STARTUP_IN_PROGRESS
    ):
        yield replace(other, status=False)


def _is_in_order(jobset: JobSet) -> bool:
    policy = jobset.spec.startup_policy
    return policy is not None and policy.startup_policy_order == "InOrder"


def _has_reached_status(jobset: JobSet, jobs: ChildJobs, size: Sizes, name: str, status: str) -> bool:
    """Returns whether a replicated job is "Ready" or "Complete"."""
    requested, granted = jobset.requested_size.get(name, EMPTY), size.get(name, EMPTY)
    if name in jobset.scaled_to_zero or (requested.jobs and not granted.jobs):
        return False
    if status == "Ready":
        # A pending scale-up must not block the next replicated job, so only the granted Jobs count.
        return all(job and job.is_ready(granted.parallelism) for job in jobs.list_first_jobs(name, granted.jobs))
    # All requested Jobs must succeed, except in an elastic scale target, where the granted Jobs suffice.
    required = granted if jobset.is_elastic and name == jobset.scale_target else requested
    return all(job and job.succeeded for job in jobs.list_first_jobs(name, required.jobs))
