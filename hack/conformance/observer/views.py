"""The observer's view of each kind of object. Each pod requests one GPU, and each Workload has one pod set."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from elastic_controller.kube.objects import Json, get_nested

GPU = "nvidia.com/gpu"
HISTORY_LABEL = "conformance.elastic-controller.io/history"
WORKERS = "workers"
"""The replicated job that is scaled. Any other is a stage before it."""
RACK_SIZE = 6
"""In GPUs."""
JOBSET_NAME_LABEL = "jobset.sigs.k8s.io/jobset-name"
EDIT_ANNOTATION = "conformance.example.com/edit"
"""On a Job that the tenant has edited or created: a description of the last edit."""
FIRST_EXTRA_INDEX_ANNOTATION = "conformance.example.com/first-extra-index"
"""On a Job that the tenant has widened or created: the lowest completion index that it has added."""
DELETED_BY_USER_ANNOTATION = "conformance.example.com/deleted-by-user"
_PART_ANNOTATION = "elastic-controller.io/part"


def _find_true_condition(obj: Json, type_: str) -> Json:
    conditions = get_nested(obj, "status", "conditions", default=[])
    return next((found for found in conditions if (found["type"], found["status"]) == (type_, "True")), {})


@dataclass(frozen=True)
class JobSet:
    uid: str
    name: str
    requested: int
    """`requested` and `min_replicas` are in units."""
    min_replicas: int | None = None
    width: int = 1
    """The pods in one unit."""
    scales_pods: bool = False
    local_queue: str = ""
    is_stopped_by_user: bool = False
    is_in_backoff: bool = False
    """The status reports a backoff after a rolled-back scale-up, a lost part or repeated preemptions."""
    status_summary: str = ""
    reported_granted: int = 0
    step: int = 1
    shrinks_on_loss: bool = False
    unfinished_stage_pods: int = 0
    """The pods of the first stage that have yet to succeed."""
    stage_jobs: int = 0
    """The Jobs of its first stage, which have one pod each."""
    terminal_state: str = ""
    restarts: int = 0
    reported_successes: int = 0
    """The Jobs that its status counts as succeeded."""

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        metadata, scale, (*earlier, workers) = obj["metadata"], obj["spec"]["scale"], obj["spec"]["replicatedJobs"]
        counts = get_nested(obj, "status", "replicatedJobsStatus", default=[])
        scales_pods, status = scale["unit"] == "Pods", get_nested(obj, "status", "scale", default={})
        reasons = {found["type"]: found["reason"] for found in get_nested(obj, "status", "conditions", default=[])}
        stage_jobs = sum(each["replicas"] for each in earlier)
        return cls(
            uid=metadata["uid"],
            name=metadata["name"],
            requested=scale["replicas"],
            min_replicas=scale.get("minReplicas"),
            width=workers["replicas"] if scales_pods else workers["template"]["spec"]["parallelism"],
            scales_pods=scales_pods,
            local_queue=metadata["labels"]["kueue.x-k8s.io/queue-name"],
            is_stopped_by_user=bool(obj["spec"].get("suspend") or "deletionTimestamp" in metadata),
            is_in_backoff=reasons.get("Granted") in ("GrowthUndone", "PreemptedRepeatedly", "PartLost"),
            reported_granted=status.get("granted", 0),
            step=scale.get("step", 1),
            shrinks_on_loss=scale.get("onLoss") == "Shrink",
            unfinished_stage_pods=stage_jobs - sum(each["succeeded"] for each in counts if each["name"] != WORKERS),
            stage_jobs=stage_jobs,
            terminal_state=get_nested(obj, "status", "terminalState", default=""),
            restarts=get_nested(obj, "status", "restarts", default=0),
            reported_successes=sum(each["succeeded"] for each in counts),
            status_summary=f"{status.get('state')} at {status.get('granted', 0)}, {reasons.get('Granted')}",
        )


@dataclass(frozen=True)
class Workload:
    uid: str
    name: str
    owner: str
    """The UID of its JobSet."""
    requested: int
    """`requested` and `granted` are in pods."""
    granted: int = 0
    cluster_queue: str = ""
    flavor: str = ""
    is_finished: bool = False
    has_finalizer: bool = True
    eviction: str = ""
    """The reason, while it is evicted and still holds quota."""
    preemptor: str = ""
    """The UID of the Workload that it is evicted for."""
    part: str = ""
    is_growth_part: bool = False
    """Whether this is a part that adds Jobs to a running JobSet."""
    is_for_workers: bool = True
    is_gated: bool = False
    has_checks: bool = False
    has_topology: bool = False

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        metadata = obj["metadata"]
        (pod_set,) = obj["spec"]["podSets"]
        is_finished = _find_true_condition(obj, "Finished")
        requested = pod_set["count"] - sum(
            entry["count"] for entry in get_nested(obj, "status", "reclaimablePods", default=[])
        )
        admission = {} if is_finished else get_nested(obj, "status", "admission", default={})
        (assignment,) = admission.get("podSetAssignments", [{}])
        eviction = _find_true_condition(obj, "Evicted") if admission else {}
        annotations = metadata["annotations"]
        preemptor = re.search(r"\(UID: ([-\w]+)", eviction.get("message", ""))
        return cls(
            uid=metadata["uid"],
            name=metadata["name"],
            owner=metadata["labels"]["kueue.x-k8s.io/job-uid"],
            requested=requested,
            granted=min(requested, assignment.get("count", 0)),
            cluster_queue=admission.get("clusterQueue", ""),
            flavor=get_nested(assignment, "flavors", GPU, default=""),
            is_finished=bool(is_finished),
            has_finalizer=bool(metadata.get("finalizers")),
            eviction=eviction.get("reason", ""),
            preemptor=preemptor[1] if preemptor else "",
            part=annotations.get(_PART_ANNOTATION, ""),
            is_growth_part=_PART_ANNOTATION in annotations and "elastic-controller.io/stage" not in annotations,
            is_for_workers=pod_set["name"] == WORKERS,
            is_gated="kueue.x-k8s.io/admission-gated-by" in annotations,
            has_checks=bool(get_nested(obj, "status", "admissionChecks")),
            has_topology="topologyAssignment" in assignment,
        )

    @property
    def is_waiting(self) -> bool:
        return not (self.granted or self.is_finished or self.is_gated)


class JobKey(NamedTuple):
    """The identity that a Job shares with its replacements. A restart by the failure policy begins a new `attempt`."""

    owner: str
    attempt: int
    is_worker: bool
    job_index: int

    @classmethod
    def from_labels(cls, labels: Mapping[str, str]) -> Self:
        owner, attempt, replicated_job, job_index = (
            labels[f"jobset.sigs.k8s.io/{name}"]
            for name in ("jobset-uid", "restart-attempt", "replicatedjob-name", "job-index")
        )
        return cls(owner, int(attempt), replicated_job == WORKERS, int(job_index))


@dataclass(frozen=True)
class Job:
    uid: str
    name: str
    key: JobKey
    completions: int = 1
    is_stopping: bool = False
    """Whether the Job is being deleted or is suspended."""
    edit: str = ""
    """A description of the tenant's last edit."""
    first_extra_index: int | None = None
    flavor: str = ""
    """The value of the `elastic-controller.io/flavors` annotation."""
    part: str = ""

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        metadata, spec = obj["metadata"], obj["spec"]
        annotations = metadata.get("annotations", {})
        first_extra_index = annotations.get(FIRST_EXTRA_INDEX_ANNOTATION)
        return cls(
            uid=metadata["uid"],
            name=metadata["name"],
            # The tenant edits the Job's own labels, and cannot edit those of its pod template.
            key=JobKey.from_labels(spec["template"]["metadata"]["labels"]),
            completions=spec.get("completions", 1),
            is_stopping="deletionTimestamp" in metadata or spec["suspend"],
            edit=annotations.get(EDIT_ANNOTATION, ""),
            first_extra_index=None if first_extra_index is None else int(first_extra_index),
            flavor=annotations.get("elastic-controller.io/flavors", ""),
            part=annotations.get(_PART_ANNOTATION, ""),
        )


@dataclass(frozen=True)
class Pod:
    uid: str
    name: str
    owner: str
    """The UID of its JobSet."""
    job_index: int = 0
    completion_index: int = 0
    is_scheduled: bool = True
    is_stopping: bool = False
    has_ended: bool = False
    is_ready: bool = True
    is_drained: bool = False
    """Whether a client other than the controller evicts or deletes the pod."""
    gang_size: int | None = None
    """The value of `ELASTIC_REPLICAS`, which is set if the JobSet restarts on a resize."""
    part: str = ""
    is_worker: bool = True
    rack: int | None = None
    job_uid: str = ""
    attempt: int = 0
    has_succeeded: bool = False
    """Whether the phase is Succeeded, even if the pod was terminating."""

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        metadata, variables = obj["metadata"], obj["spec"]["containers"][0].get("env", ())
        rack = re.search(r"-rack-(\d+)-node-", obj["spec"].get("nodeName", ""))
        key = JobKey.from_labels(metadata["labels"])
        is_deleted_by_user = DELETED_BY_USER_ANNOTATION in metadata["annotations"]
        return cls(
            uid=metadata["uid"],
            name=metadata["name"],
            owner=key.owner,
            job_index=key.job_index,
            completion_index=int(metadata["annotations"]["batch.kubernetes.io/job-completion-index"]),
            is_scheduled="nodeName" in obj["spec"],
            is_stopping="deletionTimestamp" in metadata,
            has_ended=get_nested(obj, "status", "phase") in ("Succeeded", "Failed"),
            is_ready=bool(_find_true_condition(obj, "Ready")),
            is_drained=bool(_find_true_condition(obj, "DisruptionTarget")) or is_deleted_by_user,
            gang_size=next((int(entry["value"]) for entry in variables if entry["name"] == "ELASTIC_REPLICAS"), None),
            part=metadata["annotations"].get(_PART_ANNOTATION, ""),
            is_worker=key.is_worker,
            rack=int(rack[1]) if rack else None,
            job_uid=metadata["labels"]["batch.kubernetes.io/controller-uid"],
            attempt=key.attempt,
            has_succeeded=get_nested(obj, "status", "phase") == "Succeeded",
        )

    @property
    def work_key(self) -> tuple[JobKey, int]:
        """The identity shared by pods that do the same work: the Job's key and the completion index."""
        return JobKey(self.owner, self.attempt, self.is_worker, self.job_index), self.completion_index


class Quota(NamedTuple):
    nominal: int = 0
    borrowing_limit: int | None = None
    lending_limit: int | None = None


@dataclass(frozen=True)
class QuotaNode:
    """A ClusterQueue or a Cohort."""

    uid: str
    name: str
    quotas: Mapping[str, Quota] = field(default_factory=dict)
    """By flavor."""
    parent: str = ""
    is_strict: bool = False
    has_fair_sharing: bool = False

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        spec, quotas = obj["spec"], {}
        for flavor in spec["resourceGroups"][0]["flavors"]:
            (entry,) = flavor["resources"]
            limits = (int(entry[key]) if key in entry else None for key in ("borrowingLimit", "lendingLimit"))
            quotas[flavor["name"]] = Quota(int(entry["nominalQuota"]), *limits)
        return cls(
            uid=obj["metadata"]["uid"],
            name=obj["metadata"]["name"],
            quotas=quotas,
            parent=spec.get("cohortName") or spec.get("parentName", ""),
            is_strict=spec.get("queueingStrategy") == "StrictFIFO",
            has_fair_sharing=get_nested(obj, "status", "fairSharing") is not None,
        )


@dataclass(frozen=True)
class LocalQueue:
    uid: str
    name: str
    cluster_queue: str

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        return cls(obj["metadata"]["uid"], obj["metadata"]["name"], obj["spec"]["clusterQueue"])


View = JobSet | Workload | Job | Pod | QuotaNode | LocalQueue


class Change(NamedTuple):
    version: int
    """The resourceVersion. One etcd holds all kinds, so it orders the changes across them."""
    time: float
    view: View
    is_deleted: bool = False
