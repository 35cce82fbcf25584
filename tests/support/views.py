"""Builds the JobSets, Jobs, pods and Workloads that policies read. Times are in seconds relative to `NOW`."""

from datetime import UTC, datetime, timedelta

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob, ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.objects import format_timestamp
from tests.support import build

NOW = datetime(2030, 1, 1, tzinfo=UTC)
_JOB_CONDITIONS = {"succeeded": "Complete", "failed": "Failed", "failing": "FailureTarget"}
_WORKLOAD_CONDITIONS = {
    "pending": [],
    "reserved": ["QuotaReserved"],
    "admitted": ["QuotaReserved", "Admitted"],
    "evicted": ["QuotaReserved", "Admitted", "Evicted"],
    "requeued": ["Evicted"],
}


def build_time(seconds):
    return NOW + timedelta(seconds=seconds)


def build_timestamp(seconds):
    return format_timestamp(build_time(seconds))


def build_condition(type_, at=0, reason="", status=True):
    return {"type": type_, "status": str(status), "reason": reason, "lastTransitionTime": build_timestamp(at)}


def build_jobset(*rjobs, stored=None, status=None, **options):
    """`stored` is `status.scale`, and `status` has the other fields of the status."""
    return JobSet(build.jobset(*rjobs, **options) | {"status": {"scale": stored or {}, **(status or {})}})


def build_sizes(**shapes):
    """Returns a size in the format of the status. Each value of `shapes` is (Jobs, pods per Job)."""
    return [{"name": name, "jobs": jobs, "podsPerJob": width} for name, (jobs, width) in shapes.items()]


def build_member_times(times):
    """Returns `status.scale.members.missing` or `.joined`. `times` maps indexes to seconds."""
    return [{"indexes": [index], "since": build_timestamp(seconds)} for index, seconds in (times or {}).items()]


def build_job(slot="w-0", state="unready", width=1, at=0, reason="", annotations=(), labels=(), status=(), **spec):
    """Returns the Job `js-{slot}`, whose UID is `slot`. `at` and `reason` belong to the condition of `state`.

    `state` is unready, ready, suspended, failing, failed, succeeded, deleted or obsolete.
    """
    conditions = [build_condition(_JOB_CONDITIONS[state], at, reason)] if state in _JOB_CONDITIONS else []
    spec = build.rjob(width=width, suspend=state == "suspended", **spec)["template"]["spec"]
    metadata = {
        "name": f"js-{slot}",
        "uid": slot,
        "creationTimestamp": build_timestamp(-3600),
        "labels": {names.JOBSET_NAME: "js", **dict(labels)},
        "annotations": dict(annotations),
    }
    raw = {
        "metadata": metadata | ({"deletionTimestamp": build_timestamp(at)} if state == "deleted" else {}),
        "spec": {key: value for key, value in spec.items() if value is not None},
        "status": {"conditions": conditions, **({"ready": width} if state == "ready" else {}), **dict(status)},
    }
    return ChildJob.from_json(raw).mark_obsolete() if state == "obsolete" else ChildJob.from_json(raw)


def build_jobs(width=1, **states):
    """`states` has the space-separated Job states of each replicated job, by index. An `absent` Job is left out."""
    return ChildJobs(
        build_job(f"{name}-{index}", state, width)
        for name, text in states.items()
        for index, state in enumerate(text.split())
        if state != "absent"
    )


def build_pod(job="w-0", index=0, phase="Running", exit_code=None, at=0, deleted_at=None, annotations=(), **status):
    """Returns a raw pod. Its container exits at `at` if `exit_code` is set. Its grace period is 30 s."""
    metadata = {
        "name": f"js-{job}-{index}",
        "labels": {names.REPLICATED_JOB_NAME: job.rpartition("-")[0]},
        "annotations": {names.COMPLETION_INDEX: str(index), **dict(annotations)},
        "ownerReferences": [{"uid": job, "controller": True}],
    }
    if deleted_at is not None:
        metadata |= {"deletionTimestamp": build_timestamp(deleted_at + 30), "deletionGracePeriodSeconds": 30}
    if exit_code is not None:
        terminated = {"exitCode": exit_code, "reason": "Error", "finishedAt": build_timestamp(at)}
        status["containerStatuses"] = [{"name": "main", "state": {"terminated": terminated}}]
    return {"metadata": metadata, "status": {"phase": phase, **status}}


def build_workload(state="admitted", part="", stage="", active=True, reason="Preempted", annotations=(), **metadata):
    """`state` is pending, reserved, admitted, evicted or requeued. `reason` is that of the eviction."""
    raw = build.workload(part or "main", 1)
    raw["metadata"] |= {"annotations": {names.PART: part, names.STAGE: stage, **dict(annotations)}, **metadata}
    raw["spec"]["active"] = active
    conditions = [build_condition(type_, reason=reason) for type_ in _WORKLOAD_CONDITIONS[state]]
    return Workload(raw | {"status": {"conditions": conditions}})


def build_managed_fields_entry(name, *fields, operation="Update", time="2030-01-01T00:00:00Z"):
    owned = {field if field == "." else f"f:{field}": {} for field in fields}
    return {"manager": name, "operation": operation, "time": time, "fieldsV1": {"f:spec": owned}}
