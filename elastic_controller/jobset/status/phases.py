"""Computes a JobSet's lifecycle phase, and the activity within that phase.

Both are stored in `status.scale` with their starting times. Each becomes a span of that name when it ends, and the
metrics are made from them too.
"""

from datetime import datetime
from enum import StrEnum

from elastic_controller.jobset.children.sync import find_slots_to_start
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import AwaitedQuota, Decision
from elastic_controller.jobset.model.sizes import EMPTY, Sizes
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import get_creation_time
from elastic_controller_api import Period, State


class Phase(StrEnum):
    """A state that is not listed here is a phase under its own name, in lower case."""

    WAITING = "waiting for quota"
    START = "start"
    RUNNING = "running"
    SCALE = "scale"
    YIELD = "yield"
    EVICTION = "eviction"
    FINISH = "finish"


class Activity(StrEnum):
    REMOVING_JOBS = "removing Jobs"
    CREATING_JOBS = "creating Jobs"
    WAITING_FOR_PODS = "waiting for pods"
    WAITING_FOR_SLICE = "waiting for slice"
    WAITING_FOR_PART = "waiting for part"
    WAITING_FOR_STAGE = "waiting for stage"
    WAITING_FOR_KUEUE = "waiting for Kueue"


_WAITING_FOR_QUOTA = {
    AwaitedQuota.SLICE: Activity.WAITING_FOR_SLICE,
    AwaitedQuota.PART: Activity.WAITING_FOR_PART,
    AwaitedQuota.STAGE: Activity.WAITING_FOR_STAGE,
}
_PHASE_OF_STATE = {
    State.WAITING: Phase.WAITING,
    State.EVICTED: Phase.EVICTION,
    State.COMPLETED: Phase.FINISH,
    State.FAILED: Phase.FINISH,
}


def compute_periods(context: ReconcileContext, decision: Decision) -> tuple[Period, Period | None]:
    """Returns the phase and the activity to store. Each keeps its start time while its name is unchanged."""
    stored, now = context.stored_status, context.now
    if decision.state != State.RUNNING:
        name = _PHASE_OF_STATE.get(decision.state, decision.state.lower())
        return continue_or_start_period(stored.phase or get_initial_period(context.jobset), name, now), None

    activity = _get_activity(context, decision.size, decision.awaits)
    phase, may_continue = _get_running_phase(context, decision, activity)
    period = continue_or_start_period(stored.phase if may_continue else None, phase, now)
    if activity is None or phase == Phase.RUNNING:
        return period, None
    if phase == Phase.YIELD and activity == Activity.WAITING_FOR_SLICE:
        activity = Activity.WAITING_FOR_KUEUE
    return period, continue_or_start_period(stored.activity if period is stored.phase else None, activity, now)


def get_initial_period(jobset: JobSet) -> Period | None:
    """Returns the waiting period, from creation, of a JobSet that has no status yet."""
    if jobset.status.conditions or jobset.status.replicated_jobs_status:
        return None
    return Period(name=Phase.WAITING, since=get_creation_time(jobset.raw))


def continue_or_start_period(period: Period | None, name: str, now: datetime) -> Period:
    """Returns `period` if it is named `name`, and otherwise a new period that starts at `now`."""
    return period if period and period.name == name else Period(name=name, since=now)


def _get_running_phase(context: ReconcileContext, decision: Decision, activity: Activity | None) -> tuple[str, bool]:
    """Returns the phase of a running JobSet, and whether a stored period of that name continues."""
    jobset, stored = context.jobset, context.stored_status
    before = stored.phase.name if stored.phase and stored.state == State.RUNNING else None
    if decision.persisted.yielding:
        return Phase.YIELD, before is not None
    if before is None:
        return Phase.START, False
    # Each requested size is a separate span, and so is each step of an elastic scale-up.
    if stored.requested != jobset.count_units(jobset.requested_size):
        return Phase.SCALE, False
    is_resizing = activity in (*_WAITING_FOR_QUOTA.values(), Activity.REMOVING_JOBS) or (
        activity and context.last_run_size and decision.size != context.last_run_size
    )
    phase = Phase.SCALE if is_resizing or before == Phase.YIELD else before if activity else Phase.RUNNING
    is_growth_step = phase == Phase.SCALE and jobset.is_elastic and jobset.count_units(decision.size) > stored.granted
    return phase, not is_growth_step


def _get_activity(context: ReconcileContext, size: Sizes, awaits: AwaitedQuota) -> Activity | None:
    """Returns the first remaining step before the JobSet runs at its requested size, if any."""
    jobs = (job for job in context.jobs if not job.succeeded and not job.suspended)
    with_shapes = [(job, size.get(job.replicated_job, EMPTY)) for job in jobs]
    if any(job.position >= shape.jobs or job.parallelism > shape.parallelism for job, shape in with_shapes):
        return Activity.REMOVING_JOBS
    was_removing = context.stored_status.activity and context.stored_status.activity.name == Activity.REMOVING_JOBS
    if was_removing and context.has_pods_of_deleted_jobs:
        return Activity.REMOVING_JOBS
    has_undersized_jobs = any(job.parallelism < shape.parallelism for job, shape in with_shapes)
    if has_undersized_jobs or find_slots_to_start(context.jobset, context.jobs, size):
        return Activity.CREATING_JOBS
    if not context.are_all_jobs_ready(size):
        return Activity.WAITING_FOR_PODS
    return _WAITING_FOR_QUOTA[awaits] if size != context.due_size else None
