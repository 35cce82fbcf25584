"""`spec.successPolicy`: when a JobSet is complete."""

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes, clamp_size, parse_status_sizes


def has_succeeded(jobset: JobSet, jobs: ChildJobs) -> bool:
    """Returns whether the success policy is met. Jobs outside the requested size are ignored."""
    policy = jobset.spec.success_policy
    targets = set((policy.target_replicated_jobs if policy else None) or jobset.replicated_jobs)
    names_with_success = {job.replicated_job for job in jobs if job.succeeded and job.is_within(jobset.requested_size)}
    if policy and policy.operator == "Any":
        return not names_with_success.isdisjoint(targets)
    # Completion is irreversible, so a target that is scaled to zero prevents it.
    if not names_with_success or not targets.isdisjoint(jobset.scaled_to_zero):
        return False
    required = get_size_for_success_policy(jobset)
    return not jobs.has_remaining_work({name: shape for name, shape in required.items() if name in targets})


def is_finishing(jobset: JobSet, jobs: ChildJobs) -> bool:
    """Returns whether a member of an elastic JobSet has succeeded. The work is done then, and it must not grow."""
    if not jobset.is_elastic:
        return False
    members = (job for job in jobs if job.replicated_job == jobset.scale_target and not job.obsolete)
    members = (job for job in members if job.is_within(jobset.requested_size))
    return any(job.succeeded or (jobset.scales_pods and job.succeeded_pods) for job in members)


def get_size_for_success_policy(jobset: JobSet) -> Sizes:
    """Returns the size whose Jobs must succeed: the requested size, or for an elastic JobSet the granted size."""
    stored = jobset.status.scale
    granted = stored.granted or jobset.count_units(
        {**parse_status_sizes(stored.last_run_size), **parse_status_sizes(stored.interrupted_size)}
    )
    if jobset.is_elastic and granted:
        return clamp_size(jobset.requested_size, jobset.replace_units(jobset.requested_size, granted))
    return jobset.requested_size
