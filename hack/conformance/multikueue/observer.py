"""Checks the changes that the three clusters have stored. Shares no logic with the controller."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from elastic_controller.kube.conditions import get_condition_reason, is_true
from elastic_controller.kube.objects import Json, get_annotation, get_label, get_nested, get_object_key, is_deleting
from hack.conformance import steps
from hack.conformance.multikueue import MANAGER, QUOTAS
from hack.conformance.multikueue.histories import ClusterStep, SetActive
from hack.conformance.observer.replay import Finding

_JOBSET_NAME, _JOBSET_UID = "jobset.sigs.k8s.io/jobset-name", "jobset.sigs.k8s.io/jobset-uid"
_CAUSE_WINDOW_SECONDS = 45
_WATCH_SKEW_SECONDS = 2
"""The maximum delivery skew between the watches of different clusters."""
_DISPATCH_SECONDS = 5


class Change(NamedTuple):
    cluster: str
    version: int
    time: float
    kind: str
    obj: Json
    is_deleted: bool


@dataclass
class Cluster:
    """One history's objects in one cluster."""

    objects: dict[str, dict[str, Json]] = field(default_factory=lambda: {"JobSet": {}, "Workload": {}, "Pod": {}})
    _owners: dict[str, Json] = field(default_factory=dict)
    """The owner of each chain of slices. A new copy has none yet."""

    def apply_change(self, change: Change) -> None:
        found, uid = self.objects[change.kind], change.obj["metadata"]["uid"]
        found[uid] = change.obj
        if change.is_deleted:
            del found[uid]
        if change.kind == "Workload" and (owners := change.obj["metadata"].get("ownerReferences")):
            self._owners[_get_slice_chain(change.obj)] = owners[0]

    def list_objects(self, kind: str) -> list[Json]:
        return list(self.objects[kind].values())

    @property
    def pods(self) -> list[Json]:
        return [
            pod for pod in self.list_objects("Pod") if get_nested(pod, "status", "phase") not in ("Succeeded", "Failed")
        ]

    def compute_grants(self, owner_field: str, *, only_active: bool = False) -> Counter[str]:
        """Returns each JobSet's grant, keyed by its "uid" or "name". A slice and its holder cover the same pods."""
        chains: Counter[str] = Counter()
        for workload in self.list_objects("Workload"):
            is_counted = workload["spec"].get("active", True) or not only_active
            if is_counted and is_true(workload, "QuotaReserved") and not is_true(workload, "Finished"):
                reserved = workload["status"]["admission"]["podSetAssignments"][0]["count"]
                chains |= Counter({_get_slice_chain(workload): min(reserved, workload["spec"]["podSets"][0]["count"])})
        granted: Counter[str] = Counter()
        for chain, pods in chains.items():
            granted[self._owners.get(chain, {}).get(owner_field, chain)] += pods
        return granted


def _get_slice_chain(workload: Json) -> str:
    return get_annotation(workload, "kueue.x-k8s.io/workload-slice-name") or get_object_key(workload)[1]


def _is_remote_copy(obj: Json) -> bool:
    return bool(get_label(obj, "kueue.x-k8s.io/multikueue-origin"))


def replay_changes(changes: Sequence[Change], operations: Sequence[tuple[float, ClusterStep]]) -> list[Finding]:
    deletion_rules, findings = _DeletionRules(changes, operations), list[Finding]()
    for name in QUOTAS:
        cluster, created_at = Cluster(), dict[str, float]()
        for change in sorted((each for each in changes if each.cluster == name), key=lambda each: each.version):
            uid = change.obj["metadata"]["uid"]
            before = cluster.objects[change.kind].get(uid)
            cluster.apply_change(change)
            created_at.setdefault(uid, change.time)
            violations = [*_check_quota(name, cluster)]
            if before and not is_deleting(before) and (change.is_deleted or is_deleting(change.obj)):
                violations += deletion_rules.check_deletion(cluster, change, created_at[uid])
            findings += (Finding(change.time, f"{name}: {message}") for message in violations)
    return sorted(findings)[:1]


def _check_quota(name: str, cluster: Cluster) -> Iterator[str]:
    # Kueue releases a Workload's quota immediately on deactivation, while its pods are still terminating.
    granted, charged = cluster.compute_grants("uid"), cluster.compute_grants("uid", only_active=True)
    if charged.total() > QUOTAS[name]:
        yield f"grants of {charged.total()} are on a quota of {QUOTAS[name]}"
    if name == MANAGER and cluster.pods:
        yield "the manager runs a pod"
    for (uid, jobset), pods in Counter(
        (get_label(pod, _JOBSET_UID), get_label(pod, _JOBSET_NAME)) for pod in cluster.pods
    ).items():
        if pods > granted[uid]:
            yield f"{jobset} has {pods} pods on a grant of {granted[uid]}"


@dataclass
class _DeletionRules:
    changes: Sequence[Change]
    operations: Sequence[tuple[float, ClusterStep]]

    def check_deletion(self, cluster: Cluster, change: Change, created_at: float) -> Iterator[str]:
        obj = change.obj
        if change.kind == "JobSet" and _is_remote_copy(obj):
            name = get_object_key(obj)[1]
            has_pods = any(get_label(pod, _JOBSET_UID) == obj["metadata"]["uid"] for pod in cluster.pods)
            was_resized_during_dispatch = change.time < created_at + _DISPATCH_SECONDS and self._list_recent_sizes(
                name, change.time
            )
            if has_pods and not (self._has_stop_cause(name, change.time) or was_resized_during_dispatch):
                yield f"the running copy of {name} was deleted without a cause"
        if change.kind == "Pod" and _is_remote_copy(cluster.objects["JobSet"].get(get_label(obj, _JOBSET_UID), {})):
            name, index = get_label(obj, _JOBSET_NAME), int(get_label(obj, "jobset.sigs.k8s.io/job-index"))
            index += int(get_annotation(obj, "batch.kubernetes.io/job-completion-index"))
            if not self._has_stop_cause(name, change.time) and all(
                index < size for size in self._list_recent_sizes(name, change.time)
            ):
                yield f"{get_object_key(obj)[1]} was stopped without a cause"

    def _list_recent_operations(self, name: str, now: float) -> Iterator[object]:
        for time, step in self.operations:
            if now - _CAUSE_WINDOW_SECONDS < time < now and getattr(step.operation, "name", None) == name:
                yield step.operation

    def _list_recent_sizes(self, name: str, now: float) -> list[int]:
        return [
            operation.size
            for operation in self._list_recent_operations(name, now)
            if isinstance(operation, steps.Scale)
        ]

    def _has_stop_cause(self, name: str, now: float) -> bool:
        stop_operations = (steps.Delete(name), steps.Suspend(name, True), SetActive(name, False))
        return any(operation in stop_operations for operation in self._list_recent_operations(name, now)) or any(
            change.kind == "Workload"
            and now - _CAUSE_WINDOW_SECONDS < change.time < now + _WATCH_SKEW_SECONDS
            and get_object_key(change.obj)[1].startswith(f"jobset-{name}-")
            and get_condition_reason(change.obj, "Evicted") == "Preempted"
            for change in self.changes
        )


def check_steady_state(clusters: Mapping[str, Cluster]) -> Iterator[str]:
    """Each JobSet runs on at most one worker, is charged for that size in both clusters, and reports it in status."""
    manager = clusters[MANAGER]
    originals = {get_object_key(jobset)[1]: jobset for jobset in manager.list_objects("JobSet")}
    for name, cluster in clusters.items():
        known = {
            *originals,
            *(get_object_key(each)[1] for each in cluster.list_objects("JobSet") if not _is_remote_copy(each)),
        }
        for obj in (*cluster.list_objects("JobSet"), *cluster.list_objects("Workload"), *cluster.pods):
            if not any(get_object_key(obj)[1].removeprefix("jobset-").startswith(each) for each in known):
                yield f"{get_object_key(obj)[1]} is left over on {name}"

    for name, jobset in originals.items():
        status = get_nested(jobset, "status", "scale", default={})
        usage_by_worker = {
            worker: (
                sum(get_label(pod, _JOBSET_NAME) == name for pod in cluster.pods),
                cluster.compute_grants("name")[name],
            )
            for worker, cluster in clusters.items()
            if worker != MANAGER
        }
        usage_by_worker = {worker: found for worker, found in usage_by_worker.items() if any(found)}
        size = status.get("granted", 0)
        if usage_by_worker != ({status.get("cluster"): (size, size)} if size else {}) or status.get("ready", 0) != size:
            yield f"{name} says {status.get('state')} at {size} on {status.get('cluster')}, and has {usage_by_worker}"
        if size and not manager.compute_grants("name")[name] == size <= jobset["spec"]["scale"]["replicas"]:
            yield f"{name} runs at {size}, and is charged {manager.compute_grants('name')[name]} on the manager"
        if jobset["spec"].get("suspend") and (
            status.get("state") != "Suspended" or manager.compute_grants("name")[name]
        ):
            yield f"{name} is suspended, and is {status.get('state')}"
        if (
            status.get("state") in (None, "Stopping", "Evicted")
            or get_condition_reason(jobset, "Granted") == "Resizing"
        ):
            yield f"{name} is still {status.get('state')}: {get_condition_reason(jobset, 'Granted')}"
