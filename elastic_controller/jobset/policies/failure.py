"""`spec.failurePolicy`: maps failed Jobs to restarts, or to the JobSet's failure.

A restart only increments a counter in the status. Jobs labelled with an older count are then obsolete and are replaced.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self

import re2

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJob, Slot
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.kube.conditions import (
    Condition,
    find_true_condition,
    get_condition_message,
    get_condition_reason,
)
from elastic_controller.kube.writes import Event
from elastic_controller_api import FailurePolicy, FailurePolicyRule, JobSetStatus

_IGNORES_MAX_RESTARTS = "AndIgnoreMaxRestarts"
_DEFAULT_RULE = FailurePolicyRule(action="RestartJobSet")
_MAX_PATTERN_MEMORY = 1 << 20


@dataclass
class RestartCounts:
    """The restart counters of the status. The two maps have a counter for each Job index of a replicated job."""

    jobset: int
    jobset_towards_max: int
    jobs: dict[str, list[int]]
    jobs_towards_max: dict[str, list[int]]

    @classmethod
    def from_status(cls, status: JobSetStatus) -> Self:
        entries = status.replicated_jobs_status
        return cls(
            status.restarts,
            status.restarts_count_towards_max or 0,
            {entry.name: list(entry.job_restarts or ()) for entry in entries},
            {entry.name: list(entry.job_restarts_count_towards_max or ()) for entry in entries},
        )

    def has_restarts_left(self, policy: FailurePolicy) -> bool:
        used = self.jobset_towards_max + sum(map(sum, self.jobs_towards_max.values()))
        return used < (policy.max_restarts or 0)

    def get_job_restarts(self, slot: Slot) -> int:
        replicated_job, index = slot
        counters = self.jobs.get(replicated_job, ())
        return counters[index] if 0 <= index < len(counters) else 0

    def is_job_outdated(self, job: ChildJob) -> bool:
        """Returns whether `job` is not of the current attempt. An edited label must not exempt it from restarts."""
        return get_attempts(job) != (self.jobset, self.get_job_restarts(job.slot))

    def add_restart(self, rule: FailurePolicyRule, job: ChildJob) -> None:
        if _restarts_whole_jobset(rule):
            self.jobset += 1
            self.jobset_towards_max += _counts_towards_max(rule)
            return
        for by_name in (self.jobs, self.jobs_towards_max) if _counts_towards_max(rule) else (self.jobs,):
            counters = by_name.setdefault(job.replicated_job, [])
            counters += [0] * (job.index + 1 - len(counters))
            counters[job.index] += 1


def get_attempts(job: ChildJob) -> tuple[int, int]:
    """Returns the restart counts of the JobSet, and of `job` alone, at the time that `job` was created."""
    return max(0, job.get_int_label(names.RESTART_ATTEMPT)), max(0, job.get_int_label(names.JOB_RESTART_ATTEMPT))


@dataclass
class FailureResult:
    restarts: RestartCounts
    """The counters to store, with the restarts of this pass included."""
    failed: Condition | None = None
    """The `Failed` condition, if the JobSet fails."""
    restarting: Condition | None = None
    """The `RestartingJobSet` condition, if the whole JobSet restarts."""
    events: list[Event] = field(default_factory=list)
    """One event per restart."""


def apply_failure_policy(jobset: JobSet, failed_jobs: Sequence[ChildJob], origin: str = "") -> FailureResult:
    """Processes `failed_jobs` until one fails or restarts the whole JobSet. `origin` is added to the messages."""
    result, policy = FailureResult(RestartCounts.from_status(jobset.status)), jobset.spec.failure_policy
    for reason, rule, job in _match_jobs_to_rules(policy or FailurePolicy(), failed_jobs):
        cause = get_condition_reason(job.raw, "Failed") or "no reason given"
        # The message has the same suffix as upstream's, for programs that parse the Job's name from it.
        message = f"A Job failed with {cause}{origin} (first failed job: {job.name})"
        result.failed = _get_failed_condition(policy, rule, result.restarts, message)
        if result.failed:
            break
        result.restarts.add_restart(rule, job)
        result.events.append(Event(f"{rule.action}FailurePolicyAction", message, warning=True))
        if _restarts_whole_jobset(rule):
            result.restarting = Condition(ConditionType.RESTARTING, True, reason, message)
            break
    return result


def get_failing_jobs_warning(running: Sequence[ChildJob]) -> Condition | None:
    """Returns the warning for Jobs that Kubernetes is about to fail. It does so only once their pods have stopped."""
    failing = sorted((job.name, found) for job in running if (found := find_true_condition(job.raw, "FailureTarget")))
    if not failing:
        return None
    first, cause = failing[0]
    message = (
        f"Failing, once their pods have stopped: {names.format_names([name for name, _ in failing])}. "
        f"{first} has met {cause.reason}: {cause.message}"
    )
    return Condition(ConditionType.JOBS_FAILING, True, Reason.FAILURE_TARGET, message)


def allows_restarts(policy: FailurePolicy | None) -> bool:
    """Returns whether the policy can ever recreate a Job, and with it that Job's succeeded pods."""
    return bool(policy and (policy.max_restarts or not all(map(_counts_towards_max, policy.rules or ()))))


def may_rerun_succeeded_jobs(policy: FailurePolicy | None, restarts: RestartCounts) -> bool:
    """Returns whether a later failure could still restart the whole JobSet."""
    if policy is None:
        return False
    for rule in (*(policy.rules or ()), _DEFAULT_RULE):
        if _restarts_whole_jobset(rule) and (not _counts_towards_max(rule) or restarts.has_restarts_left(policy)):
            return True
        # A rule that matches every failure shadows the rules after it.
        if not (rule.on_job_failure_reasons or rule.on_job_failure_message_patterns or rule.target_replicated_jobs):
            break
    return False


def _get_failed_condition(
    policy: FailurePolicy | None, rule: FailurePolicyRule, restarts: RestartCounts, message: str
) -> Condition | None:
    """Returns the `Failed` condition if this failure ends the JobSet, and None if it leads to a restart."""
    if policy is None:
        return Condition(ConditionType.FAILED, True, Reason.FAILED_JOBS, message)
    if rule.action == "FailJobSet":
        return Condition(ConditionType.FAILED, True, Reason.FAIL_JOBSET_ACTION, message)
    if _counts_towards_max(rule) and not restarts.has_restarts_left(policy):
        limit_message = f"No restart is left, since maxRestarts is {policy.max_restarts or 0}"
        return Condition(ConditionType.FAILED, True, Reason.REACHED_MAX_RESTARTS, f"{limit_message}. {message}")
    return None


def _restarts_whole_jobset(rule: FailurePolicyRule) -> bool:
    return rule.action.startswith("RestartJobSet")


def _counts_towards_max(rule: FailurePolicyRule) -> bool:
    return not rule.action.endswith(_IGNORES_MAX_RESTARTS)


def _match_jobs_to_rules(
    policy: FailurePolicy, failed_jobs: Sequence[ChildJob]
) -> Iterator[tuple[str, FailurePolicyRule, ChildJob]]:
    """Yields each failed Job with the first rule that matches it and that rule's reason: by rule, then by time."""
    remaining = sorted(failed_jobs, key=lambda job: (job.ended_at, job.name))
    for index, rule in enumerate(policy.rules or ()):
        reason, unmatched = f"FailurePolicy_{rule.name or f'failurePolicyRule{index}'}", []
        for job in remaining:
            if _matches_rule(rule, job):
                yield reason, rule, job
            else:
                unmatched.append(job)
        remaining = unmatched
    yield from ((Reason.DEFAULT_FAILURE_POLICY, _DEFAULT_RULE, job) for job in remaining)


def _matches_rule(rule: FailurePolicyRule, job: ChildJob) -> bool:
    """Returns whether `job` passes each of the three filters of `rule`. An empty filter matches every Job."""
    if rule.on_job_failure_reasons and get_condition_reason(job.raw, "Failed") not in rule.on_job_failure_reasons:
        return False
    if rule.target_replicated_jobs and job.replicated_job not in rule.target_replicated_jobs:
        return False
    if not rule.on_job_failure_message_patterns:
        return True
    patterns = filter(None, map(_compile_pattern, rule.on_job_failure_message_patterns))
    return any(pattern.search(get_condition_message(job.raw, "Failed")) for pattern in patterns)


def is_valid_pattern(pattern: str) -> bool:
    return _compile_pattern(pattern) is not None


@lru_cache(maxsize=128)
def _compile_pattern(pattern: str) -> Any:
    """Returns an RE2 pattern, which searches in linear time, or None if `pattern` is invalid or too large."""
    options = re2.Options()
    options.log_errors, options.never_capture, options.max_mem = False, True, _MAX_PATTERN_MEMORY
    try:
        return re2.compile(pattern, options)
    except re2.error:  # Upstream skips such a pattern too.
        return None
