"""Members that must not delay or fail the JobSet's completion: those without a pod, and those that joined too late."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType
from elastic_controller.jobset.policies.members.member_status import MIN_ABSENCE_DURATION, Member, MemberStatuses
from elastic_controller.jobset.policies.members.timestamps import get_stored_members, map_times_by_index
from elastic_controller.kube.objects import get_creation_time

_LATE_JOIN_WINDOW = timedelta(minutes=2)
"""A member that joined within this time before the first success may have found no running peers."""
_SUCCESS_REPORT_DELAY = timedelta(seconds=8)
"""A late member fails as the others end, and may be reported first. The Job controller retries it after 10 s."""


@dataclass(frozen=True)
class Stragglers:
    member_statuses: MemberStatuses

    @cached_property
    def _first_success_at(self) -> datetime | None:
        """When the first member succeeded in this run. A success before the last stop is ignored."""
        times = [
            member.succeeded_at or self.member_statuses.now
            for member in self.member_statuses.members
            if member.has_succeeded
        ]
        resumed = self.member_statuses.jobset.get_condition(ConditionType.SUSPENDED)
        return min(times) if times and (resumed is None or resumed.since <= min(times)) else None

    @property
    def _required_indexes(self) -> set[int | None]:
        """The members that are always waited for. With the unit Pods that includes 0, since a Job needs one pod."""
        return {self.member_statuses.jobset.coordinator_index, 0 if self.member_statuses.jobset.scales_pods else None}

    @cached_property
    def _failed_late_members(self) -> list[Member]:
        stored = get_stored_members(self.member_statuses.jobset)
        end = self._first_success_at or self.member_statuses.now
        late = {index for index, since in map_times_by_index(stored.joined).items() if end - since < _LATE_JOIN_WINDOW}
        late |= {
            index for index, since in map_times_by_index(stored.missing).items() if end - since >= MIN_ABSENCE_DURATION
        }
        late -= self._required_indexes
        late_members = (
            member for member in self.member_statuses.members if member.index in late and not member.has_succeeded
        )
        return [member for member in late_members if _has_failed_since(member, end)]

    @cached_property
    def ignored_failures(self) -> dict[int, datetime | None]:
        """Maps each late member whose failure is ignored to the time when that expires, or to None if never."""
        if not self.member_statuses.has_min_ready:
            return {}
        if self._first_success_at:
            return dict.fromkeys(member.index for member in self._failed_late_members)
        failures = {member.index: member.failed_at for member in self._failed_late_members}
        ends = {index: failed_at + _SUCCESS_REPORT_DELAY for index, failed_at in failures.items() if failed_at}
        return {index: end for index, end in ends.items() if self.member_statuses.now < end}

    @cached_property
    def are_only_remaining_members(self) -> bool:
        """Whether `min_replicas` members have succeeded, and each other one has no pod, or joined late and failed."""
        others = [member for member in self.member_statuses.members if not member.has_succeeded]
        if not (others and self._first_success_at and self.member_statuses.can_continue):
            return False
        has_enough = len(self.member_statuses.members) - len(others) >= (self.member_statuses.jobset.min_replicas or 0)
        return has_enough and all(member.index in self.ignored_failures or self._is_absent(member) for member in others)

    def _is_absent(self, member: Member) -> bool:
        """Returns whether `member` lacks a pod for a reason other than an application failure."""
        if not member.lacks_pods or member.index in self._required_indexes:
            return False
        since, job = self.member_statuses.missing_since[member.index], member.job
        # A failure policy that replaces the Job leaves no pod that records the failure.
        has_no_job = not self.member_statuses.jobset.scales_pods and not (job and job.running)
        has_never_been_ready = job and since < get_creation_time(job.raw) + MIN_ABSENCE_DURATION
        is_restart = job and has_never_been_ready and job.get_int_label(names.JOB_RESTART_ATTEMPT) > 0
        return not (has_no_job or is_restart or _has_failed_since(member, since))

    def compute_join_times(self, before: MemberStatuses) -> dict[int, datetime]:
        """Returns when members joined the running JobSet. `before` has the members at the stored size."""
        stored = get_stored_members(self.member_statuses.jobset)
        present = {member.index for member in self.member_statuses.members}
        ready = present - {member.index for member in self.member_statuses.unready}
        # A member that went missing only after the first success is not late. It may be retrying its last step.
        end = self._first_success_at or self.member_statuses.now
        absent = {
            index for index, since in map_times_by_index(stored.missing).items() if end - since >= MIN_ABSENCE_DURATION
        }
        added = (
            present - {member.index for member in before.members}
            if self.member_statuses.units > before.units > 0
            else set()
        )
        joined = {index: since for index, since in map_times_by_index(stored.joined).items() if index in present}
        if not (newly_joined := (absent & ready) | added):
            return joined
        # Old entries are dropped only when one is added, so that dropping them causes no extra write.
        recent = {index: since for index, since in joined.items() if end - since < _LATE_JOIN_WINDOW}
        return recent | dict.fromkeys(newly_joined, self.member_statuses.now)


def _has_failed_since(member: Member, since: datetime) -> bool:
    return member.has_application_failure and (member.failed_at or since) >= since - _SUCCESS_REPORT_DELAY
