"""The handler for a `Wait`: no Job is modified, and only the quota source's writes are sent."""

from dataclasses import replace

from elastic_controller.jobset.children.dra import sync_resource_claim_templates
from elastic_controller.jobset.model.actions import Wait
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.plan import Decision, Plan
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import KUEUE_API
from elastic_controller.kube.writes import Write
from elastic_controller.kueue.versions import SUPPORTED_RANGE
from elastic_controller_api import State


def handle_wait(context: ReconcileContext, action: Wait) -> Decision:
    templates: list[Write] = []
    if action.needs_resource_claim_templates:
        templates += sync_resource_claim_templates(context.jobset, context.snapshot.resource_claim_templates)
    plan = Plan([templates, action.writes], action.requeue_at)
    size = context.running_size if action.state == State.RUNNING else {}
    persisted = replace(context.persisted.drop_transient_fields(), backoff=action.backoff or context.persisted.backoff)
    return Decision(action.state, action.reason, action.message, plan, persisted, size)


def wait_for_kueue(context: ReconcileContext) -> Wait | None:
    """Returns the action for a JobSet that needs Kueue on a cluster that does not serve Workloads.

    Existing Jobs keep running: an unserved API does not prove that their Workload was deleted.
    """
    needs_kueue = context.is_queued or context.parent
    if not needs_kueue or context.snapshot.kueue_installed or context.parts.holders:
        return None
    message = f"Waiting for Kueue: the cluster does not serve Workloads in {KUEUE_API}. Install Kueue {SUPPORTED_RANGE}"
    return Wait(State.RUNNING if context.jobs.running else State.BLOCKED, Reason.KUEUE_NOT_INSTALLED, message)
