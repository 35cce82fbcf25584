"""Prepared states from which a test makes one decision. They are cached, so `edit_context` returns a copy."""

from dataclasses import replace
from functools import cache
from itertools import zip_longest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources import get_quota_source
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition, get_conditions, merge_conditions
from elastic_controller.kube.kinds import POD
from elastic_controller.kube.objects import get_nested
from elastic_controller.kube.writes import Patch
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import complete_jobs, start_cluster, start_with_admission_check
from tests.support.views import NOW, build_timestamp

REQUEST_PAUSE = {"shortGrants": {"count": 3, "admittedAt": build_timestamp(-60), "retryAt": build_timestamp(600)}}
"""The fields of `status.scale` that pause all quota requests."""
_NAMED_EDITS = {
    "unadmitted": Condition("Admitted", False, "Test", ""),
    "unreserved": Condition("QuotaReserved", False, "Test", ""),
    "reserved": Condition("QuotaReserved", True, "Test", ""),
    "admitted": Condition("Admitted", True, "Test", ""),
    "finished": Condition("Finished", True, "Test", ""),
    "unready": Condition("PodsReady", False, "WaitForStart", ""),
    "held": Condition("Requeued", False, "SpecChanged", ""),
    "evicted": Condition("Evicted", True, "NodeFailures", "A node failed."),
    "preempted": Condition("Evicted", True, "Preempted", "Preempted"),
    "repeated": Condition("Evicted", True, "Repeated", "Repeated"),
    "inactive": {"spec": {"active": False}},
    "deleting": {"metadata": {"deletionTimestamp": build_timestamp(0)}},
    "no-finalizer": {"metadata": {"finalizers": []}},
    "no-gate": {"metadata": {"annotations": {keys.GATED_BY: None}}},
    "gated": {"metadata": {"annotations": {keys.GATED_BY: names.STAGE}}},
}


def build_annotation_patch(key, value):
    return {"metadata": {"annotations": {key: value}}}


def build_preemption(preemptor_uid):
    return Condition("Evicted", True, "Preempted", f"Preempted to accommodate a workload (UID: {preemptor_uid})")


def edit_object(raw, edit):
    """`edit` is a merge patch, a Condition, space-separated keys of `_NAMED_EDITS`, or a list of those."""
    if isinstance(edit, dict):
        return apply_merge_patch(raw, edit)
    if isinstance(edit, Condition):
        return apply_merge_patch(raw, {"status": {"conditions": merge_conditions(get_conditions(raw), [edit], NOW)}})
    for each in [_NAMED_EDITS[name] for name in edit.split()] if isinstance(edit, str) else edit:
        raw = edit_object(raw, each)
    return raw


def build_context_with_pods(cluster):
    snapshot = replace(cluster.build_snapshot(), pods=cluster.api.list_objects(POD), dry_run_failures={})
    workloads = sorted(snapshot.workloads, key=lambda workload: workload["metadata"]["name"])
    return ReconcileContext(replace(snapshot, workloads=workloads), JobSet(snapshot.jobset), cluster.api.now)


def edit_context(context, *edits, jobset=(), spec=(), stored=(), job_count=None, is_running=True, **snapshot_fields):
    """Applies `edits` to the Workloads, oldest first, and keeps the first `job_count` Jobs. None removes a Workload.

    `jobset` is an edit of the JobSet. `spec` and `stored` are merge patches of its spec and its `status.scale`.
    """
    if not is_running:
        stored, job_count = {"state": "Waiting", **dict(stored)}, 0
    raw = edit_object(context.jobset.raw, [{"spec": dict(spec), "status": {"scale": dict(stored)}}, jobset])
    pairs = zip_longest(context.snapshot.workloads, edits, fillvalue="")
    fields = {
        "jobset": raw,
        "workloads": [edit_object(workload, edit) for workload, edit in pairs if edit is not None],
        "jobs": sorted(context.snapshot.jobs, key=lambda job: job["metadata"]["name"])[:job_count],
    }
    return ReconcileContext(replace(context.snapshot, **fields | snapshot_fields), JobSet(raw), context.now)


def decide_action(context):
    return get_quota_source(context).decide_action(context, Demand(context))


def describe_write(write):
    """Returns the type of `write`, or for a patch what it changes: "quota release", "counts" or a field's name."""
    if not isinstance(write, Patch):
        return write and type(write).__name__
    status, spec = write.changes.get("status"), write.changes.get("spec")
    if status:
        return "quota release" if "admission" in status else ",".join(status)
    if spec:
        return "counts" if "podSets" in spec else ",".join(spec)
    return ",".join(get_nested(write.changes, "metadata"))


@cache
def prepare_running():
    """Two Jobs run on one Workload, with a quota of 2."""
    return build_context_with_pods(start_cluster(build.rjob("w", 2), quotas={"a": 2}))


@cache
def prepare_pending():
    """The Workload for two Jobs waits for quota."""
    return build_context_with_pods(start_cluster(build.rjob("w", 2), quotas={"a": 0}))


@cache
def prepare_pending_slice():
    """Two Jobs run, and a slice for four waits for quota."""
    return build_context_with_pods(
        start_cluster(build.rjob("w", 2), quotas={"a": 2}).scale_jobset(4).run_until_stable()
    )


@cache
def prepare_parts(*sizes):
    """Behind an admission check, two Jobs run on the main Workload, and one part was added for each of `sizes`."""
    cluster = start_with_admission_check()
    for size in sizes:
        cluster.scale_jobset(size).run_until_stable().set_admission_checks().run_until_stable()
    return build_context_with_pods(cluster)


@cache
def prepare_stages(quota=8, is_second_due=True):
    """`server` and `pre` are the first stage. `train` has two Jobs, and is due once `pre` is complete."""
    rjobs = build.rjob("server"), build.rjob("pre"), build.rjob("train", 2) | build.depends_on("pre")
    manifest = build.jobset(*rjobs, quotaPolicy="PerStage", scale={"replicatedJob": "train"})
    cluster = FakeCluster(manifest, {"a": quota}).run_until_stable()
    return build_context_with_pods(complete_jobs(cluster, "pre").run_until_stable() if is_second_due else cluster)
