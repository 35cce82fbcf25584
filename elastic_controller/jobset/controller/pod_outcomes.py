"""Remembers the successes and failures of pods beyond their deletion. A standby replica does so too."""

from collections import deque
from collections.abc import Mapping

from cachetools import LRUCache

from elastic_controller.jobset.controller.indexes import JobSetKey, get_pod_owner_key
from elastic_controller.jobset.model.pod import Pod, PodSuccess
from elastic_controller.kube.objects import Json, get_controller_reference, get_nested, get_object_key
from elastic_controller.runtime.store import Store

_MAX_JOBSETS, _MAX_PODS_PER_JOBSET = 256, 16
_MAX_DELETED_PODS = 50_000
"""A deleted pod is needed only until the next pass has recorded its success on its Job."""


class PodSuccessTracker:
    """Records which pods were observed as `Succeeded` before their deletion began.

    Once a pod is being deleted, no field shows whether it exited before the deletion or because of it.
    """

    def __init__(self, pods: Store, jobs: Store) -> None:
        self._jobs = jobs
        self._by_job: dict[str, dict[str, PodSuccess]] = {}
        self._deleted: deque[tuple[str, str]] = deque()
        pods.listeners.append(self._handle_pod_change)
        jobs.listeners.append(self._handle_job_change)

    @property
    def by_job(self) -> Mapping[str, Mapping[str, PodSuccess]]:
        """The keys are a Job's UID, and then a pod's name."""
        return self._by_job

    def _handle_pod_change(self, before: Json | None, after: Json | None) -> None:
        raw = after or before or {}
        if get_nested(raw, "status", "phase") != "Succeeded":
            return
        pod = Pod.from_json(raw)
        if success := pod.success or self._by_job.get(pod.job_uid, {}).get(pod.name):
            is_uncounted = after is not None and pod.has_tracking_finalizer
            self._by_job.setdefault(pod.job_uid, {})[pod.name] = success._replace(is_uncounted=is_uncounted)
        if success and after is None:
            self._limit_deleted_pods(pod)

    def _limit_deleted_pods(self, deleted: Pod) -> None:
        job_name = get_nested(get_controller_reference(deleted.raw), "name")
        if (get_object_key(deleted.raw)[0], job_name) not in self._jobs.entries:
            self._remove_success(deleted.job_uid, deleted.name)
            return
        self._deleted.append((deleted.job_uid, deleted.name))
        if len(self._deleted) > _MAX_DELETED_PODS:
            self._remove_success(*self._deleted.popleft())

    def _remove_success(self, job_uid: str, pod_name: str) -> None:
        successes = self._by_job.get(job_uid, {})
        successes.pop(pod_name, None)
        if not successes:
            self._by_job.pop(job_uid, None)

    def _handle_job_change(self, before: Json | None, after: Json | None) -> None:
        if before and not after:
            self._by_job.pop(before["metadata"]["uid"], None)


class FailedPodTracker:
    """Finds a JobSet's failed pods, even just after their deletion.

    With `restartPolicy: OnFailure`, the Job controller deletes the crashing pod before it fails the Job.
    """

    def __init__(self, pods: Store) -> None:
        self._pods = pods
        self._deleted: LRUCache[JobSetKey, list[Json]] = LRUCache(_MAX_JOBSETS)
        pods.listeners.append(self._handle_pod_change)

    def list_pods(self, keys: list[JobSetKey]) -> list[Json]:
        existing = (pod for key in keys for pod in self._pods.find(key) if Pod.from_json(pod).has_failure)
        return [*existing, *(pod for key in keys for pod in self._deleted.get(key, ()))]

    def _handle_pod_change(self, before: Json | None, after: Json | None) -> None:
        if before and not after and Pod.from_json(before).has_failure:
            key = get_pod_owner_key(before)
            # Sort so that the limit drops the peers that were killed afterwards, not the pod that failed first.
            pods = sorted(
                [before, *self._deleted.get(key, ())], key=lambda pod: Pod.from_json(pod).application_exit is None
            )
            self._deleted[key] = pods[:_MAX_PODS_PER_JOBSET]
