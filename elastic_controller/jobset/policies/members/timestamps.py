"""Reads and writes the times in `status.scale.members`, where members that share a time share an entry."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller_api import Members, TimestampedMembers


def get_stored_members(jobset: JobSet) -> Members:
    stored, target = jobset.status.scale.members, jobset.scale_target or ""
    return stored if stored and stored.replicated_job == target else Members(replicated_job=target)


def map_times_by_index(groups: Iterable[TimestampedMembers] | None) -> dict[int, datetime]:
    return {index: group.since for group in groups or () for index in group.indexes}


def group_by_time(times: Mapping[int, datetime]) -> list[TimestampedMembers] | None:
    groups: defaultdict[datetime, list[int]] = defaultdict(list)
    for index, since in sorted(times.items()):
        groups[since].append(index)
    return [TimestampedMembers(indexes=indexes, since=since) for since, indexes in groups.items()] or None
