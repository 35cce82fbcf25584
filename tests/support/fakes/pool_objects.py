"""Builds pools, workers and tasks for tests of the pools' pure decision functions."""

from datetime import UTC, datetime

from elastic_controller.pool.model.keys import CONTAINER
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.model.task import Task
from elastic_controller.pool.model.worker import Worker, summarize_jobset
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch

NOW = datetime(2030, 1, 1, tzinfo=UTC)

WORKER_POD = {"metadata": {"name": "pod", "uid": "pod-uid"}, "status": {"phase": "Running"}}


def build_pool(**spec):
    metadata = {"name": "p", "namespace": "ns", "uid": "u", "generation": 1}
    defaults = {"template": build.pod(), "maxWorkers": 4, "updateStrategy": "Rolling"}
    return Pool({"metadata": metadata, "spec": defaults | spec}, Endpoint("http://x"))


def build_worker_pod(name, state="running", **details):
    """Returns a worker's pod whose container is in `state`."""
    metadata = {"name": f"{name}-pod", "uid": f"{name}-pod", "annotations": {CONTAINER: "main"}}
    return {"metadata": metadata, "status": {"containerStatuses": [{"name": "main", "state": {state: details}}]}}


def build_pool_worker(pool, index=0, state="Running", task=None, loaded=True):
    """If `state` is Running, the worker has a pod, which is marked as loaded if `loaded` is true."""
    jobset = pool.build_worker(index)
    name, conditions = jobset["metadata"]["name"], [{"type": state, "lastTransitionTime": NOW.isoformat()}]
    status = {"scale": {"state": state, "workload": f"{name}-workload"}, "conditions": conditions}
    raw = summarize_jobset(
        apply_merge_patch(jobset, {"metadata": {"resourceVersion": "1", "uid": name}, "status": status})
    )
    worker = Worker(raw, build_worker_pod(name) if state == "Running" else None)
    if worker.pod and loaded:
        worker = patch_worker(worker, worker.build_loaded_patch(worker.pod))
    return patch_worker(worker, worker.build_claim_patch(task, None)) if task else worker


def patch_worker(worker, patch):
    return Worker(apply_merge_patch(worker.raw, patch), worker.pod)


def build_task(version, spec=None, **status):
    return Task({"metadata": {"name": "t", "resourceVersion": str(version)}, "spec": spec or {}, "status": status})
