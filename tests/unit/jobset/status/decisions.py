"""Builds the inputs of the status functions without a cluster: a context, and the decision that was made for it."""

from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import Decision, Plan
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller_api import State, Yield
from tests.support import views
from tests.support.fakes.fake_api import apply_merge_patch

YIELDING = PersistedState(yielding=Yield(holder="main", preemptor="ns/rival", units_before=4, deadline=views.NOW))


def build_context_for_jobset(jobset, **snapshot_fields):
    metadata = {"namespace": "ns", "uid": "js", "generation": 1, "creationTimestamp": views.build_timestamp(-3600)}
    raw = apply_merge_patch(jobset.raw, {"metadata": metadata})
    return ReconcileContext(Snapshot(raw, namespace_labels={}, **snapshot_fields), JobSet(raw), views.NOW)


def build_decision(state=State.RUNNING, reason=Reason.GRANTED, message="message", jobs=0, width=1, **fields):
    """`jobs` and `width` are the shape of the replicated job `w`."""
    defaults = {"plan": Plan(), "persisted": PersistedState(), "size": {"w": Shape(jobs, width)} if jobs else {}}
    return Decision(state, reason, message, **defaults | fields)
