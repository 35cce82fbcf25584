"""The worker's implementation of the pool protocol, which `elastic-controller-worker` runs.

It needs only the standard library, so that `worker/pyproject.toml` can package it by itself.
"""

from elastic_controller.worker.context import BadInput, Cancelled, TaskContext, Terminated, WorkerBroken

__all__ = ["BadInput", "Cancelled", "TaskContext", "Terminated", "WorkerBroken"]
