"""Reports in an elastic JobSet's status how many members are missing, with the scheduler's message about them."""

from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.plan import Decision
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.members.member_status import MIN_ABSENCE_DURATION, MemberStatuses
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition
from elastic_controller.kueue.workload import WAIT_FOR_RECOVERY, WorkloadCondition


def add_warning(context: ReconcileContext, decision: Decision) -> Decision:
    """Returns `decision` with the `MembersMissing` condition, unless the unready members may still be starting."""
    member_statuses = context.get_member_statuses(decision.size)
    if not member_statuses.unready:
        return decision
    scheduler_messages = [
        pod.scheduler_message for member in member_statuses.unready for pod in member.pods if pod.scheduler_message
    ]
    since = min(member_statuses.missing_since.values(), default=_get_pods_unready_time(context.holder))
    due = since + MIN_ABSENCE_DURATION if since else None
    is_reported = context.jobset.get_condition(ConditionType.MEMBERS_MISSING) is not None
    if scheduler_messages or is_reported or (due and due <= context.now):
        return replace(
            decision,
            conditions=[*decision.conditions, _build_warning(member_statuses, min(scheduler_messages, default=""))],
        )
    return decision.limit_requeue_time(due)


def _get_pods_unready_time(holder: Workload | None) -> datetime | None:
    """Returns when a queued JobSet that had started fell below its minimum."""
    ready = holder.get_condition(WorkloadCondition.PODS_READY) if holder else None
    return ready.since if ready and ready.reason == WAIT_FOR_RECOVERY else None


def _build_warning(member_statuses: MemberStatuses, scheduler_message: str) -> Condition:
    listed = names.format_names(
        [member.name for member in sorted(member_statuses.unready, key=lambda member: member.index)]
    )
    sentences = [f"Missing {len(member_statuses.unready)} of {member_statuses.units}: {listed}"]
    if member_statuses.can_continue:
        sentences.append("The others go on")
    elif member_statuses.has_min_ready:
        sentences.append("The others cannot go on without the coordinator")
    else:
        sentences.append(f"Fewer than the minimum of {member_statuses.jobset.min_replicas} are ready")
    if scheduler_message:
        sentences.append(f"The scheduler says: {scheduler_message}")
    reason = Reason.MINIMUM_RUNS if member_statuses.can_continue else Reason.BELOW_MINIMUM
    return Condition(ConditionType.MEMBERS_MISSING, True, reason, ". ".join(sentences))
