"""Builds the context of a single decision from a snapshot of the in-memory cluster."""

from dataclasses import replace

from pydantic_core import to_jsonable_python

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.reconcile_context import ReconcileContext
from tests.support.fakes.fake_api import apply_merge_patch


def build_context(cluster, scale_status=None, **snapshot_fields):
    """`scale_status` is a merge patch for `status.scale`, and may contain models. `snapshot_fields` replace fields."""
    snapshot = replace(cluster.build_snapshot(), **snapshot_fields)
    if scale_status:
        patch = {"status": {"scale": to_jsonable_python(scale_status, by_alias=True, exclude_none=True)}}
        snapshot = replace(snapshot, jobset=apply_merge_patch(snapshot.jobset, patch))
    return ReconcileContext(snapshot, JobSet(snapshot.jobset), cluster.api.now)
