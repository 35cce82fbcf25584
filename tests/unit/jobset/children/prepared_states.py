"""Builds the inputs of a single call into `children/`, without a cluster."""

from dataclasses import replace

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import Decision, Plan
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.writes import Patch
from tests.support import build, views
from tests.support.fakes.fake_api import apply_merge_patch


def prepare_context(jobset, jobs=(), evaluated=(), **snapshot_fields):
    """`jobs` are already evaluated. `evaluated` has the values of other cached properties of the context."""
    raw = apply_merge_patch(jobset.raw, {"metadata": {"namespace": "ns", "uid": "js-uid"}})
    snapshot = Snapshot(raw, flavors={"a": {"spec": {}}}, **snapshot_fields)
    context = ReconcileContext(snapshot, JobSet(raw), views.NOW)
    vars(context).update(evaluated, jobs=ChildJobs(jobs))
    return context


def build_decision(state, written_jobs=()):
    """Returns a decision whose only stage has a patch for each of `written_jobs`."""
    plan = Plan([[Patch(JOB, job.raw, {}) for job in written_jobs]])
    return Decision(state, "Test", "", plan, PersistedState())


def build_reserved_workload(name, pods, flavor="a", admitted=True, pod_set=(), **assignment):
    """Returns a Workload of the part `name`. `pod_set` and `assignment` have further fields for the pod set `w`."""
    conditions = [{"type": type_, "status": "True"} for type_ in ("QuotaReserved", *["Admitted"] * admitted)]
    assignments = [{"name": "w", "count": pods, "flavors": {"cpu": flavor}, **assignment}]
    status = {"conditions": conditions, "admission": {"clusterQueue": "cq", "podSetAssignments": assignments}}
    metadata = {"name": name, "annotations": {names.PART: name}}
    return Workload(build.workload(name, pods, **dict(pod_set)) | {"metadata": metadata, "status": status})


def patch_metadata(obj, **metadata):
    return apply_merge_patch(obj, {"metadata": metadata})


def add_finalizers(job, *finalizers):
    return replace(job, raw=patch_metadata(job.raw, finalizers=list(finalizers)))
