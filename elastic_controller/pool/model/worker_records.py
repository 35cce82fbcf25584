"""Validates and bounds the annotations of a worker's JobSet, which a tenant can edit. No I/O."""

import re

from elastic_controller.kube.objects import get_annotation, get_resource_version, get_version_sort_key, parse_count
from elastic_controller.pool.model import keys
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.task import Task
from elastic_controller.pool.model.worker import Worker
from elastic_controller_api.limits import MAX_WORKERS

_TASK_NAME = re.compile("[a-z0-9][-a-z0-9.]{0,252}")


def has_active_claim(worker: Worker, task: Task | None, tasks_version: str) -> bool:
    """Returns `Worker.is_busy`, except that a claim which can never lead to a start does not count."""
    if task and worker.is_running_task(task):
        return True
    # In a valid claim, the task's resourceVersion is not newer than the JobSet's.
    claimed_version = get_version_sort_key(get_annotation(worker.raw, keys.CLAIMED_VERSION))
    is_valid = claimed_version <= get_version_sort_key(get_resource_version(worker.raw)) and has_valid_task_name(worker)
    is_pending = worker.is_busy(task, tasks_version) or has_unfinished_claim(worker, task)
    return is_valid and not worker.ended and is_pending


def has_unfinished_claim(worker: Worker, task: Task | None) -> bool:
    """Returns whether the claimed attempt has yet to start, as after a conflict with a write of the task's reason."""
    claimed_attempt = parse_count(get_annotation(worker.raw, keys.CLAIMED_ATTEMPT))
    return task is not None and task.is_queued and claimed_attempt == task.status.attempts + 1


def has_valid_task_name(worker: Worker) -> bool:
    return _TASK_NAME.fullmatch(worker.task_name) is not None


def bound_worker_number(worker: Worker, pool: Pool) -> Worker:
    """Derives the number from the worker's name. A number far above `status.nextWorker` would exhaust that counter."""
    suffix = parse_count(worker.name.rpartition("-")[2])
    bounded = suffix if suffix <= pool.status.next_worker + 2 * MAX_WORKERS else -1
    if bounded == worker.number:
        return worker
    metadata = worker.raw["metadata"]
    annotations = (metadata.get("annotations") or {}) | {keys.NUMBER: str(bounded)}
    return Worker(worker.raw | {"metadata": metadata | {"annotations": annotations}}, worker.pod)
