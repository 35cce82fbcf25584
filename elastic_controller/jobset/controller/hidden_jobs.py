"""Finds the Jobs that have a JobSet's pods but are missing from its snapshot, because their label or owner was removed.

The watch cannot distinguish such a Job from a deleted one, so it is read by name if its pods remain after a delay.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cachetools import TTLCache

from elastic_controller.jobset.controller.indexes import JobSetKey, get_owner_key
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, Plan, build_staleness_guard
from elastic_controller.jobset.model.pod import get_job_uid
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import (
    Json,
    get_controller_reference,
    get_label,
    get_nested,
    get_object_key,
    is_deleting,
)
from elastic_controller.kube.writes import Delete, Event, Patch, Write
from elastic_controller.runtime import clock
from elastic_controller.runtime.client import Client
from elastic_controller_api import State
from elastic_controller_api.spec import SUBDOMAIN

_INITIAL_READ_DELAY_SECONDS = 5.0
"""The garbage collector has usually deleted the pods of a deleted Job after this delay."""
_READ_INTERVAL_SECONDS = 30.0
_READS_BEFORE_DELETING = 3
_MAX_READS = 20
"""The maximum number of Jobs read in one pass."""
_MAX_TRACKED_JOBS, _LOOKUP_TTL_SECONDS = 20_000, 3600
_NAME_PREFIX_LENGTH, _MAX_NAME_LENGTH = 50, 253


class _Lookup(NamedTuple):
    due_at: float
    read_count: int = 0
    is_foreign: bool = False


class HiddenJobTracker:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._lookups = TTLCache[str, _Lookup](_MAX_TRACKED_JOBS, _LOOKUP_TTL_SECONDS, lambda: clock.monotonic())
        self._just_repaired: set[JobSetKey] = set()

    async def plan_repairs(self, key: JobSetKey, snapshot: Snapshot) -> Plan | None:
        """Returns the plan that restores the label and the owner reference of hidden Jobs, if there are any."""
        # Repairs use at most every second pass, so that repeated edits cannot block a stop.
        if key in self._just_repaired:
            self._just_repaired.remove(key)
            return None
        now, unknown, writes = clock.monotonic(), _get_unknown_owners(snapshot), list[Write]()
        first_lookup = _Lookup(now + _INITIAL_READ_DELAY_SECONDS)
        for uid in [uid for uid in unknown if self._lookups.setdefault(uid, first_lookup).due_at <= now][:_MAX_READS]:
            writes += await self._check_job(key, snapshot, uid, unknown[uid])
        if not writes:
            return None
        self._just_repaired.add(key)
        # The store may not show yet that the JobSet's own deletion has orphaned the Jobs.
        needs_guard = any(write.kind is JOB and get_owner_key(write.obj) != key for write in writes)
        guards = [build_staleness_guard(snapshot.jobset)] if snapshot.jobset and needs_guard else []
        return Plan([guards, writes])

    async def _check_job(self, key: JobSetKey, snapshot: Snapshot, uid: str, name: str) -> Sequence[Write]:
        """Reads the Job `name` and returns its repair. If earlier reads had no effect, deletes the Job or its pods."""
        job = (
            await self._client.get(JOB, key.namespace, name)
            if len(name) <= _MAX_NAME_LENGTH and re.fullmatch(SUBDOMAIN, name)
            else None
        )
        job = job if job and job["metadata"]["uid"] == uid else None
        repair = _build_repair_patch(key, snapshot, job) if job else None
        is_foreign = bool(job and not (repair or get_owner_key(job) == key or _is_pending_adoption(snapshot, job)))
        read_count = self._lookups.get(uid, _Lookup(0)).read_count + 1
        interval = (
            _INITIAL_READ_DELAY_SECONDS if repair and read_count < _READS_BEFORE_DELETING else _READ_INTERVAL_SECONDS
        )
        self._lookups[uid] = _Lookup(clock.monotonic() + interval, read_count, is_foreign)
        is_overdue = snapshot.is_under_quota and read_count >= _READS_BEFORE_DELETING
        if repair:
            return [Delete(JOB, repair.obj) if is_overdue else repair]
        pods = [pod for pod in snapshot.stray_pods if get_job_uid(pod) == uid] if is_overdue and job is None else []
        return [Delete(POD, pod) for pod in pods[:MAX_JOB_WRITES]]

    def drop_foreign_pods(self, key: JobSetKey, snapshot: Snapshot) -> Snapshot:
        """Returns `snapshot` without the pods that have the JobSet's labels but another owner. They are not awaited."""

        def filter_own_pods(pods: Sequence[Json]) -> list[Json]:
            return [pod for pod in pods if not self._is_foreign(key, pod)]

        stray_pods, get_pods = filter_own_pods(snapshot.stray_pods), snapshot.list_cached_pods
        if len(stray_pods) < len(snapshot.stray_pods):
            snapshot = replace(snapshot, stray_pods=stray_pods, list_cached_pods=lambda: filter_own_pods(get_pods()))
        return replace(snapshot, pods=filter_own_pods(snapshot.pods)) if snapshot.pods else snapshot

    def _is_foreign(self, key: JobSetKey, pod: Json) -> bool:
        owner = get_controller_reference(pod)
        if owner is None:
            return False
        if not get_job_uid(pod):
            return not get_object_key(pod)[1].startswith(key.name[:_NAME_PREFIX_LENGTH])
        lookup = self._lookups.get(owner["uid"])
        return lookup is not None and lookup.is_foreign


def _get_unknown_owners(snapshot: Snapshot) -> dict[str, str]:
    """Returns the name of each Job, by its UID, that owns an active pod and is not in the snapshot."""
    known = {job["metadata"]["uid"] for job in snapshot.jobs} if snapshot.stray_pods else set()
    owners = {get_job_uid(pod): get_nested(get_controller_reference(pod), "name") for pod in snapshot.stray_pods}
    return {uid: name for uid, name in owners.items() if uid and uid not in known}


def _is_jobset_live(snapshot: Snapshot) -> bool:
    return snapshot.jobset is not None and not is_deleting(snapshot.jobset)


def _is_pending_adoption(snapshot: Snapshot, job: Json) -> bool:
    """Returns whether `lifecycle/adoption.py` will adopt `job` at the next grant. A stop does not wait for that."""
    is_running = get_nested(snapshot.jobset, "status", "scale", "state") == State.RUNNING and _is_jobset_live(snapshot)
    return is_running and not get_controller_reference(job) and get_label(job, names.JOBSET_UID) in snapshot.former_uids


def _build_repair_patch(key: JobSetKey, snapshot: Snapshot, job: Json) -> Patch | None:
    """Returns the patch that restores the label and owner of `job`. An ownerless copy of a Job is not repaired."""
    if not (snapshot.is_under_quota or get_nested(snapshot.jobset, "status", "scale", "started")):
        return None
    changes: Json = {"labels": {names.JOBSET_NAME: key.name}}
    if get_owner_key(job) == key:
        if get_label(job, names.JOBSET_NAME):
            return None
    elif snapshot.jobset and _is_jobset_live(snapshot):
        owners = [
            owner for owner in get_nested(job, "metadata", "ownerReferences", default=[]) if owner["uid"] != key.uid
        ]
        as_owner = JobSet(snapshot.jobset).owner_reference
        changes["ownerReferences"] = [*(owner | {"controller": False} for owner in owners), as_owner]
        has_slot = ChildJob.from_json(job | {"metadata": job["metadata"] | changes}).index >= 0
        if not has_slot or get_label(job["spec"]["template"], names.JOBSET_UID) != key.uid:
            return None
    else:
        return None
    event = Event("RepairedJob", f"Restored the label and the owner of Job {get_object_key(job)[1]}", warning=True)
    return Patch(JOB, job, {"metadata": changes}, events=[event])
