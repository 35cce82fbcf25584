"""The manager's steps while a Workload is being dispatched to a worker, or that worker has not yet reported on it."""

from datetime import datetime, timedelta

from elastic_controller.backoff import compute_poll_interval
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.plan import drop_none
from elastic_controller.jobset.model.sizes import get_pod_counts
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.multikueue.resize_steps import ResizeStep, get_initial_target_size, lower_pod_counts
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import format_timestamp
from elastic_controller.kube.writes import Patch
from elastic_controller.kueue.workload import WorkloadCondition

_MIN_RESYNC_INTERVAL, _MAX_RESYNC_INTERVAL = timedelta(seconds=5), timedelta(minutes=1)


def await_dispatch(holder: Workload) -> ResizeStep:
    return ResizeStep(
        Reason.DISPATCHING, f"Quota is reserved in {holder.cluster_queue}; waiting for a worker to admit it"
    )


def await_worker_report(holder: Workload, now: datetime) -> ResizeStep:
    """Patches `holder` periodically, since only a change makes Kueue create the worker's JobSet or copy its status.

    This is needed if the worker still had the JobSet of an earlier dispatch.
    """
    since = holder.admitted_at or now
    last_resync = max(since, holder.edited_at or since)
    due = last_resync + compute_poll_interval(last_resync - since, _MIN_RESYNC_INTERVAL, _MAX_RESYNC_INTERVAL)
    resync_patch = Patch(WORKLOAD, holder.raw, {"metadata": {"annotations": {names.EDITED_AT: format_timestamp(now)}}})
    reason = Reason.RESIZING if holder.replaces else Reason.DISPATCHING
    message = f"Cluster {holder.worker_cluster} has admitted it; waiting for elastic-controller there to report"
    return ResizeStep(reason, message, [resync_patch]) if due <= now else ResizeStep(reason, message, requeue_at=due)


def await_slice_admission(options: Options, jobset: JobSet, holder: Workload, now: datetime) -> ResizeStep:
    """Limits how long a scale-up waits on the worker, which reports no status until it admits the slice.

    An elastic JobSet halves the increment several times within the timeout, and keeps the first size that fits.
    """
    size, cluster = holder.size, holder.worker_cluster
    if not dispatch.is_reservation_only(holder) or holder.counts == get_pod_counts(size):
        return ResizeStep(Reason.RESIZING, f"Waiting for cluster {cluster} to admit Workload {holder.name}")
    target_size = get_initial_target_size(jobset, holder)
    current, requested = jobset.count_units(size), jobset.count_units(target_size)
    steps = max(1, requested - current).bit_length() if jobset.is_elastic else 1
    interval = timedelta(seconds=options.worker_growth_timeout) / steps
    reserved = holder.get_condition(WorkloadCondition.QUOTA_RESERVED)
    since = reserved.since if reserved else now
    halvings = max(0, (now - since) // interval)

    if halvings >= steps:
        target_size = size
    elif halvings:
        units = jobset.allowed_units.halve_step(current, requested, halvings)
        target_size = jobset.replace_units(target_size, max(current, units))
    counts = {name: max(size[name].pods, part.pods) for name, part in target_size.items()}
    message = f"Waiting for cluster {cluster} to admit the growth. No status comes from there meanwhile"
    return ResizeStep(
        Reason.GROWTH_WAITING, message, drop_none(lower_pod_counts(holder, counts)), since + (halvings + 1) * interval
    )
