"""The quota source of a JobSet that is not queued: it is granted its full requested size."""

from dataclasses import replace

from elastic_controller.jobset.model.actions import Action, Grant, Release
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.policies.queue_name import is_namespace_managed
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.reconcile_context import ReconcileContext


def decide_action(context: ReconcileContext, demand: Demand) -> Action:
    message = "Not queued, so all that is asked for runs"
    if context.jobset.queue_label and is_namespace_managed(context.snapshot):
        message += ". The queue label takes effect after a suspend and resume"
    elif context.jobset.queue_label:
        message += ". The queue label has no effect in a namespace that Kueue leaves out"
    persisted = replace(context.persisted.drop_transient_fields(), growth=None)
    return Grant(demand.limited_size, Reason.NOT_QUEUED, message, persisted, covers_stuck_pods=True)


def plan_releases(context: ReconcileContext) -> list[Release]:
    """Returns nothing, since there is no Workload."""
    return []
