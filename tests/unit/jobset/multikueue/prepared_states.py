"""Prepared states of a manager cluster. They are cached, so `edit_manager` returns a copy. All start at `NOW`."""

import json
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

from elastic_controller.jobset.model import names
from elastic_controller.jobset.multikueue.manager import decide
from elastic_controller.jobset.multikueue.view import build_manager_view
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import get_annotation
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_multikueue import FakeMultiKueue
from tests.support.prepared_contexts import build_annotation_patch, build_context_with_pods, edit_context
from tests.support.views import build_time

ELASTIC = {"minReplicas": 1}


@cache
def prepare_reserved():
    """The first Workload, for two Jobs, has reserved quota on the manager, and no worker has admitted it."""
    return build_context_with_pods(FakeMultiKueue(worker=0).run_until_stable().manager)


@cache
def prepare_running():
    """Two Jobs run on the worker, on the first Workload."""
    return build_context_with_pods(FakeMultiKueue().run_until_stable().manager)


def _prepare_scale_up(**quotas):
    pair = FakeMultiKueue(**quotas).run_until_stable()
    pair.manager.scale_jobset(6)
    return build_context_with_pods(pair.run_until_stable().manager)


@cache
def prepare_slice_on_manager():
    """Two Jobs run, and the manager's Kueue has refused a slice for six."""
    return _prepare_scale_up(manager=2)


@cache
def prepare_slice_on_worker():
    """Two Jobs run, and a slice for six has replaced the first Workload on the manager and waits on the worker."""
    return _prepare_scale_up(worker=2)


@cache
def prepare_scaled_up():
    """Six Jobs run on the only Workload, a slice that was created while two ran."""
    return _prepare_scale_up()


def edit_manager(context, *edits, record=(), report=(), scale=(), jobset=(), seconds=0, **options):
    """Like `edit_context`, at `seconds` after `NOW`.

    `record`, `report` and `scale` are merge patches of the manager record, the worker's report and `spec.scale`.
    `report=None` removes the report.
    """
    stored_record = json.loads(get_annotation(context.jobset.raw, names.MANAGER_RECORD))
    patches = [build_annotation_patch(names.MANAGER_RECORD, json.dumps(apply_merge_patch(stored_record, dict(record))))]
    if report != ():
        patches.append({"status": {"scale": {"worker": report}}})
    if scale:
        patches.append({"spec": {"scale": scale}})
    return replace(edit_context(context, *edits, jobset=[*patches, jobset], **options), now=build_time(seconds))


def build_view(context, *edits, **options):
    return build_manager_view(edit_manager(context, *edits, **options))


def store_decision(context):
    """Decides until the JobSet is stable. Returns it, with the requeue time and the other writes of the last plan."""
    for _ in range(5):
        plan = decide(context)
        patches = [write.changes for write in plan.writes if write.kind is JOBSET]
        if not patches:
            return SimpleNamespace(jobset=context.jobset, writes=plan.writes, requeue_at=plan.requeue_at)
        context = edit_context(context, jobset=patches)
    raise AssertionError("The JobSet is still patched after 5 passes")


def build_backoff_record(context, reason, scale=(), **fields):
    """Returns the record patch for a backoff that applies to the spec of `context`, with `scale` merged into it."""
    digest = edit_manager(context, scale=scale).compute_spec_digest(reason)
    return {"setback": {"reason": reason, "message": "It failed earlier", "spec": digest, **fields}}


def build_finished_condition(reason):
    return Condition("Finished", True, reason, "The worker's message")


def build_terminal_status(state):
    return [Condition(state, True, "Test", "The worker's message"), {"status": {"terminalState": state}}]


def build_size_patch(jobs):
    return build_annotation_patch(names.SIZES, f"w={jobs}x1")


def build_count_patch(context, count, **fields):
    return {"spec": {"podSets": [context.snapshot.workloads[-1]["spec"]["podSets"][0] | {"count": count, **fields}]}}


def get_written_counts(writes):
    """Returns the pod count that each of `writes` creates a Workload with, or patches it to."""
    return [getattr(write, "changes", write.obj)["spec"]["podSets"][0]["count"] for write in writes]
