"""Derives a task's wait reason on reading. Storing it would cost one write for each queued task."""

from elastic_controller.kube.conditions import find_condition
from elastic_controller.kube.objects import Json
from elastic_controller.pool.model.payload import decode_result
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.task import Task
from elastic_controller_api.pool import WaitReason

WORKERS_RUNNING = "WorkersRunning"
MESSAGES: dict[str | None, str] = {
    WaitReason.NO_POOL: "Its WorkerPool does not exist",
    WaitReason.LOADING: "Waiting for a worker that is loading",
}


def build_display_status(task: Task, pool: Pool | None) -> Json:
    """Returns the task's status. A queued task without a reason gets one from the `WorkersRunning` condition."""
    status = decode_result(task.raw["status"])
    condition = find_condition(pool.raw, WORKERS_RUNNING) if pool else None
    if pool is None or condition is None or condition.status or not task.is_queued or status.get("reason"):
        return status
    reason = WaitReason.LOADING.value if pool.status.loading else condition.reason
    return {"reason": reason, "message": MESSAGES.get(reason, condition.message)} | status
