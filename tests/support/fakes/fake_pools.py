"""The pools' real stores, manager and HTTP handlers on the in-memory API server, run one step at a time."""

import json
from types import SimpleNamespace

import orjson
from aiohttp import web
from opentelemetry.metrics import NoOpMeter

from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKER_POOL
from elastic_controller.kube.objects import get_label, get_object_key, is_deleting
from elastic_controller.pool.http.dispatch import Dispatcher
from elastic_controller.pool.http.reports import ReportHandlers
from elastic_controller.pool.manager import PoolManager, _Key
from elastic_controller.pool.metrics import PoolMetrics
from elastic_controller.pool.model.keys import WORKER_LABEL
from elastic_controller.pool.model.pool import Endpoint
from elastic_controller.pool.model.task import build_task
from elastic_controller.pool.stores import PoolStores
from elastic_controller.runtime.client import ApiError
from elastic_controller.runtime.reconcile import ReconcileRunner
from elastic_controller.runtime.workqueue import WorkQueue
from tests.support import build
from tests.support.fakes.fake_api import FakeApiServer, FakeClient, apply_merge_patch
from tests.support.objects import get_name, get_uid

NAMESPACE = "ns"
MAX_ANNOTATION_BYTES = 256 * 1024


class ValidatingClient(FakeClient):
    """Rejects, like the API server, a malformed name, a counter beyond 32 bits, and oversized annotations."""

    async def get(self, kind, namespace, name):
        if "/" in name or len(name) > 253:
            raise ApiError(400, "invalid name")
        return await super().get(kind, namespace, name)

    async def create(self, kind, obj, **options):
        orjson.dumps(obj)
        return await super().create(kind, obj, **options)

    async def patch(self, kind, namespace, name, patch, subresource=""):
        if any(isinstance(value, int) and abs(value) >= 2**31 for value in patch.get("status", {}).values()):
            raise ApiError(422, "status: should be less than or equal to 2147483647")
        metadata = apply_merge_patch((self.api.get(kind, name) or {}).get("metadata"), patch["metadata"])
        if count_annotation_bytes(metadata) > MAX_ANNOTATION_BYTES:
            raise ApiError(422, "metadata.annotations: Too long")
        return await super().patch(kind, namespace, name, patch, subresource)

    async def request(self, _method, path, operations, **_):
        name = path.split("/")[-2]
        version, status = (operation["value"] for operation in operations)
        replacement = dict.fromkeys(self.api.get(TASK, name)["status"]) | status
        return self.api.patch(TASK, name, {"metadata": {"resourceVersion": version}, "status": replacement})


def count_annotation_bytes(metadata):
    return sum(len(key) + len(value) for key, value in metadata.get("annotations", {}).items())


class FakePoolCluster:
    """Exceptions propagate to the test instead of being caught."""

    def __init__(self):
        self.api, self.stores = FakeApiServer(), PoolStores(None, Endpoint("http://pools"))
        self.client = ValidatingClient(self.api)
        jobsets = SimpleNamespace(subsets=[])
        self.stores.attach_jobset_watch(jobsets)
        self._transforms = {watch.kind: watch.transform for watch in self.stores.watches}
        (self._workers,) = jobsets.subsets
        self.api.after_write = self._update_stores
        manager = PoolManager(self.client, self.stores, PoolMetrics(NoOpMeter("test")))
        manager._queue = WorkQueue()
        self._shell = ReconcileRunner(self.client, self.stores.by_kind, manager._plan_work)
        access = SimpleNamespace(authenticate_pod=self._identify_pod)
        self._dispatcher = Dispatcher(self.client, self.stores, access)
        self._reports = ReportHandlers(self.client, self.stores, access)

    def create_pool(self, name, **spec):
        spec = {"template": build.pod(), "minWorkers": 1, "updateStrategy": "Rolling"} | spec
        self.api.create(WORKER_POOL, WORKER_POOL.build_object({"name": name, "namespace": NAMESPACE}, spec=spec))

    def create_task(self, pool, id_, **changes):
        task = build_task(NAMESPACE, pool, {"source": "test", "id": id_}) | {"status": {"phase": "Pending"}}
        return get_name(self.api.create(TASK, apply_merge_patch(task, changes)))

    async def run_round(self):
        """Reconciles all objects, creates or removes the workers' pods, and runs one task on each pod."""
        await self.reconcile()
        for jobset in self.api.list_objects(JOBSET):
            self._update_pods(jobset)
        for pod in self.api.list_objects(POD):
            await self._run_task(pod)

    async def reconcile(self):
        for kind in (TASK, WORKER_POOL):
            for obj in self.api.list_objects(kind):
                await self._shell.reconcile(_Key(kind.name, *get_object_key(obj)))

    def _update_pods(self, jobset):
        name = get_name(jobset)
        if is_deleting(jobset):
            for pod in self.api.list_objects(POD):
                if get_label(pod, WORKER_LABEL) == name:
                    self.api.remove(POD, get_name(pod))
            self.api.remove(JOBSET, name)
        elif "status" not in jobset:
            metadata = jobset["spec"]["replicatedJobs"][0]["template"]["spec"]["template"]["metadata"]
            self.api.create(POD, {"metadata": metadata | {"name": f"{name}-pod", "namespace": NAMESPACE}})
            self.api.patch(JOBSET, name, {"status": {"scale": {"state": "Running"}}})

    async def _run_task(self, pod):
        pool = get_name(pod).partition("-")[0]
        match_info = {"namespace": NAMESPACE, "pool": pool}
        request = SimpleNamespace(pod=pod, match_info=match_info, query={}, path="/claim", headers={})
        try:
            response = await self._dispatcher.handle_claim(request)
        except web.HTTPForbidden:
            # The worker exits.
            if jobset := self.api.get(JOBSET, get_name(pod).removesuffix("-pod")):
                failed = {"type": "Failed", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}
                self.api.patch(
                    JOBSET, get_name(jobset), {"status": {"scale": {"state": "Failed"}, "conditions": [failed]}}
                )
            self.api.remove(POD, get_name(pod))
            return
        if response.status == 200:
            match_info["task"], _, match_info["attempt"] = response.headers["Location"].split("/")[-3:]
            request.content_length, request.content_type = 0, "text/plain"
            request.content = SimpleNamespace(read=_read_empty_body)
            await self._reports.succeeded(request)

    async def _identify_pod(self, request, _namespace):
        return get_name(request.pod), get_uid(request.pod)

    def _update_stores(self):
        for kind, history in self.api.history.items():
            while history:
                change, stored = history.pop(0)
                obj = orjson.loads(json.dumps(stored))
                if kind is JOBSET:
                    self._workers.apply_event("MODIFIED" if change == "put" else "DELETED", obj)
                else:
                    getattr(self.stores.by_kind[kind], change)(self._transforms[kind](obj))
        self.stores.tasks.version = str(self.api.version)


async def _read_empty_body(_size):
    return b""
