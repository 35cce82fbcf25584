"""Runs the stand-in against the cluster of a kubeconfig, with the Configuration in a second file."""

import sys
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

import yaml

from elastic_controller.jobset.model.slices import is_placed_by_topology
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import (
    CLUSTER_QUEUE,
    LOCAL_QUEUE,
    NODE,
    POD,
    RESOURCE_CLAIM_TEMPLATE,
    RESOURCE_FLAVOR,
    TOPOLOGY,
    WORKLOAD,
)
from elastic_controller.kube.objects import Json, get_annotation, get_nested, get_object_key
from elastic_controller.kueue import keys
from elastic_controller.runtime.auth.credentials import load_credentials
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.runtime.expectations import Expectations
from elastic_controller.runtime.loop import Result, process_queue, run_watches
from elastic_controller.runtime.signals import run_until_signal
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.runtime.workqueue import WorkQueue
from elastic_controller.sandbox.standin import READY, ungating, workload_controller
from elastic_controller.sandbox.standin.api_writes import ApiWrite
from elastic_controller.sandbox.standin.fake_scheduler import NO_QUEUE, FakeScheduler, get_cohort_key
from elastic_controller.sandbox.standin.topology_placement import TopologySnapshot
from elastic_controller.telemetry.logs import log_to_stderr

_Route = tuple[str, str, str | None]


def _get_route(workload: Json) -> _Route:
    local_queue_name = get_nested(workload, "spec", "queueName", default="")
    return get_object_key(workload)[0], local_queue_name, get_nested(workload, "status", "admission", "clusterQueue")


class _StandIn:
    def __init__(self, client: Client, settings: Json) -> None:
        self._client, self._settings = client, settings
        kinds = (CLUSTER_QUEUE, LOCAL_QUEUE, RESOURCE_FLAVOR, RESOURCE_CLAIM_TEMPLATE, TOPOLOGY, NODE)
        self._stores = {kind: Store() for kind in kinds}
        self._stores[WORKLOAD] = Store(self._get_index_keys)
        self._pods = Store(lambda pod: [(get_object_key(pod)[0], get_annotation(pod, keys.SLICE_NAME))])
        self._expectations: defaultdict[str, Expectations] = defaultdict(Expectations)
        self._routes: set[_Route] = set()
        self._queue: WorkQueue[str] = WorkQueue()

    async def run(self) -> None:
        for kind, store in self._stores.items():
            store.listeners.append(
                self._enqueue_workload_cohorts if kind is WORKLOAD else self._enqueue_affected_cohorts
            )
        watches = [Watch(self._client, kind, store) for kind, store in self._stores.items()]
        self._pods.listeners.append(self._handle_pod_change)
        watches.append(Watch(self._client, POD, self._pods, selector=keys.POD_SET))

        async def run_workers() -> None:
            print(READY, flush=True)
            await process_queue(self._queue, self._reconcile_cohort, 4)

        await run_watches(watches, run_workers)

    def _get_index_keys(self, workload: Json) -> list[_Route]:
        is_ignored = is_true(workload, "Finished") and not workload_controller.get_retention_period(self._settings)
        return [] if is_ignored else [_get_route(workload)]

    def _enqueue_workload_cohorts(self, *versions: Json | None) -> None:
        for workload in filter(None, versions):
            self._routes.add(route := _get_route(workload))
            self._queue.add(self._resolve_cohort(route))

    def _handle_pod_change(self, before: Json | None, after: Json | None) -> None:
        pod = after or before or {}
        name = get_annotation(pod, keys.KUEUE_PREFIX + "workload")
        if (workload := self._stores[WORKLOAD].get(get_object_key(pod)[0], name)) and is_placed_by_topology(
            Workload(workload)
        ):
            self._enqueue_workload_cohorts(workload)

    def _enqueue_affected_cohorts(self, before: Json | None, after: Json | None) -> None:
        if before and after and before.get("spec") == after.get("spec"):
            self._queue.add(get_cohort_key(after))
            return
        for name in {NO_QUEUE, *map(get_cohort_key, self._stores[CLUSTER_QUEUE].list_all())}:
            self._queue.add(name)

    def _resolve_cluster_queue(self, route: _Route) -> str:
        namespace, local_queue_name, admitting_queue = route
        local_queue = self._stores[LOCAL_QUEUE].get(namespace, local_queue_name)
        return admitting_queue or str(get_nested(local_queue, "spec", "clusterQueue", default=NO_QUEUE))

    def _resolve_cohort(self, route: _Route) -> str:
        return get_cohort_key(self._stores[CLUSTER_QUEUE].get("", self._resolve_cluster_queue(route)))

    async def _reconcile_cohort(self, cohort: str) -> Result:
        if not await self._expectations[cohort].is_satisfied(self._client):
            return Result(skipped=True, requeue_after=0.05)
        stores = self._stores
        routes = [route for route in self._routes if self._resolve_cohort(route) == cohort]
        scheduler = FakeScheduler(
            queues={
                get_object_key(queue)[1]: queue
                for queue in stores[CLUSTER_QUEUE].list_all()
                if get_cohort_key(queue) == cohort
            },
            workloads=[workload for route in routes for workload in stores[WORKLOAD].find(route)],
            get_cluster_queue=lambda workload: self._resolve_cluster_queue(_get_route(workload)),
            flavors={get_object_key(flavor)[1]: flavor for flavor in stores[RESOURCE_FLAVOR].list_all()},
            settings=self._settings,
            now=datetime.now(UTC),
            claim_templates=stores[RESOURCE_CLAIM_TEMPLATE].list_all(),
            topology_snapshot=TopologySnapshot(
                {get_object_key(each)[1]: each for each in stores[TOPOLOGY].list_all()}, stores[NODE].list_all()
            ),
        )
        writes, deadline = scheduler.plan_writes(), scheduler.compute_next_deadline()
        results = [await self._apply_write(write, self._expectations[cohort]) for write in writes]
        for workload in scheduler.workloads:
            pods = self._pods.find((get_object_key(workload)[0], Workload(workload).first_slice_name))
            for pod, spec in ungating.plan_ungating(workload, pods) if any(map(ungating.is_gated, pods)) else ():
                results.append(await self._ungate_pod(pod, spec, self._expectations[cohort]))
        wake_after = max(0.05, (deadline - datetime.now(UTC)).total_seconds()) if deadline else None
        return Result(failed=not all(results), requeue_after=wake_after)

    async def _ungate_pod(self, pod: Json, spec: Json, expectations: Expectations) -> bool:
        try:
            expectations.expect_version(self._pods, await self._client.patch(POD, *get_object_key(pod), {"spec": spec}))
        except ApiError as error:
            if error.code != 404:
                raise
            return False
        return True

    async def _apply_write(self, write: ApiWrite, expectations: Expectations) -> bool:
        patch = {"metadata": {"resourceVersion": write.obj["metadata"]["resourceVersion"]}, "status": write.status}
        try:
            if write.status is None:
                await self._client.delete(write.kind, *get_object_key(write.obj))
            else:
                written = await self._client.patch(write.kind, *get_object_key(write.obj), patch, "status")
                expectations.expect_version(self._stores[write.kind], written)
        except ApiError as error:
            if error.code not in (404, 409):
                raise
            return False
        return write.follow_up is None or await self._apply_write(write.follow_up, expectations)


async def _main(kubeconfig: Path, configuration: Path) -> None:
    async with Client(await load_credentials(kubeconfig)) as client:
        await _StandIn(client, yaml.safe_load(configuration.read_bytes())).run()


if __name__ == "__main__":
    log_to_stderr()
    run_until_signal(_main(Path(sys.argv[1]), Path(sys.argv[2])))
