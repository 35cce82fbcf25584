"""Wires the settings, the JobSet controller and the pools into one running process."""

import asyncio
import gc
import logging
import secrets
import socket
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

from elastic_controller.errors import CommandError
from elastic_controller.jobset.controller.main import JobSetController
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import Json
from elastic_controller.manager.connection import check_jobset_crd, connect
from elastic_controller.manager.probes import build_probe_application
from elastic_controller.manager.settings import Settings
from elastic_controller.pool.service import PoolService
from elastic_controller.runtime import faults
from elastic_controller.runtime.auth.credentials import load_credentials
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.http_server import listen
from elastic_controller.runtime.leader_election import run_with_leader_election
from elastic_controller.runtime.lease import Lease
from elastic_controller.runtime.loop import run_watches
from elastic_controller.telemetry.kueue_version import KueueVersionMonitor
from elastic_controller.telemetry.observer import Observer
from elastic_controller.telemetry.traces import create_traces_from_environment
from elastic_controller.telemetry.unrecognized_statuses import UnrecognizedStatusMonitor

log = logging.getLogger(__name__)

READY = "watching JobSets"
WORKING = "working on JobSets"
LEASE_NAME = "elastic-controller"
_SHUTDOWN_TIMEOUT_SECONDS = 1.0


class Manager:
    """Runs every watch on every replica, and the two controllers on the leader."""

    def __init__(self, client: Client, settings: Settings, observer: Observer, pools: PoolService) -> None:
        self._client, self._settings, self._observer, self._pools = client, settings, observer, pools
        self._jobsets = JobSetController(client, settings.namespaces, settings, observer.traces)
        self._kueue_version = KueueVersionMonitor(client, settings.kueue_config_map)
        self._watches = [*self._jobsets.watches, *pools.watches, self._kueue_version.watch]
        workload_stores = [watch.store for watch in self._jobsets.watches if watch.kind is WORKLOAD]
        self._unrecognized_statuses = UnrecognizedStatusMonitor(workload_stores, observer.metrics)
        for watch in self._jobsets.watches:
            if watch.kind is JOBSET:
                pools.attach_jobset_watch(watch)
                watch.store.listeners.append(self._notify_observer)
        observer.metrics.add_scalar_gauge("leader", "1 while this process works", lambda: int(self._jobsets.is_running))
        observer.metrics.add_scalar_gauge(
            "work_queue_depth", "JobSets that wait for a worker", self._jobsets.get_queue_depth
        )
        lag = self._jobsets.kueue_lag
        observer.metrics.add_scalar_gauge(
            "kueue_lag_seconds", "How far Kueue is behind new Workloads", lambda: round(lag.seconds)
        )
        observer.metrics.add_gauge("kueue_info", "1, with Kueue's version", self._kueue_version.get_observations)
        observer.metrics.add_store_gauges(self._jobsets.store_metrics, lambda: self._jobsets.is_running)

    def is_ready(self) -> bool:
        return all(watch.store.synced.is_set() for watch in self._watches)

    async def run(self, lease: Lease | None) -> None:
        async def start_after_sync() -> None:
            self._kueue_version.start_logging()
            log.info("%s on %s", READY, self._client.host)
            await (
                run_with_leader_election(lease, self._sync_and_run_controllers, self._shut_down)
                if lease
                else self._run_controllers()
            )

        async with asyncio.TaskGroup() as tasks:
            # Events are still sent after the Lease is lost, since the next leader will not repeat them.
            tasks.create_task(self._jobsets.recorder.run())
            await run_watches(self._watches, start_after_sync)

    async def _sync_and_run_controllers(self) -> None:
        # A standby's stores may lack the previous leader's last writes, so it would reconcile stale objects.
        await asyncio.gather(*(watch.catch_up() for watch in self._watches))
        await self._run_controllers()

    async def _run_controllers(self) -> None:
        self._unrecognized_statuses.start()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._pools.run_managers())
            await self._jobsets.run(self._settings.workers, on_start=lambda: log.info(WORKING))

    async def _shut_down(self) -> None:
        await self._jobsets.shut_down(_SHUTDOWN_TIMEOUT_SECONDS)

    def _notify_observer(self, before: Json | None, after: Json | None) -> None:
        if before and self._jobsets.is_running:
            self._observer.record_jobset_change(before, after)


async def run_manager(settings: Settings) -> None:
    """Connects to the cluster, opens the ports, and runs the manager until cancelled."""
    # A full garbage collection traverses every store. This makes it rare; a reconcile creates few reference cycles.
    gc.set_threshold(20_000, 20, 100)
    load = partial(load_credentials, settings.kubeconfig, settings.service_account_dir)
    observer = Observer(create_traces_from_environment())
    async with AsyncExitStack() as stack:

        async def create_client(**options: Any) -> Client:
            # Inside a cluster, compressing a long list takes more time than it saves.
            client = await connect(load, observe=observer.record_request, compressed=False, **options)
            return await stack.enter_async_context(client)

        stack.callback(observer.traces.close)
        faults.listeners.append(observer.metrics.count_fault)
        stack.callback(faults.listeners.remove, observer.metrics.count_fault)
        client = await create_client(qps=settings.max_qps)
        if problem := await check_jobset_crd(client):
            raise CommandError(": ".join(problem))
        # The pools have a separate client, so that a flood of tasks cannot exhaust the JobSets' rate limit.
        pools_client = await create_client(qps=settings.max_qps)
        pools = PoolService(
            pools_client,
            settings.namespaces,
            settings.http_host,
            settings,
            observer.metrics.meter,
            secret_namespace=settings.lease_namespace,
        )
        manager, lease = Manager(client, settings, observer, pools), None
        if settings.leader_elect:
            identity = f"{socket.gethostname()}_{secrets.token_hex(4)}"
            lease_client = await create_client(attempts=1)
            lease = Lease(lease_client, settings.lease_namespace, LEASE_NAME, identity, settings.lease_duration)
        if settings.http_port is not None:
            probes = build_probe_application(manager.is_ready, observer.metrics)
            await stack.enter_async_context(listen(probes, settings.http_host, settings.http_port))
        await stack.enter_async_context(pools.serve_tasks())
        await manager.run(lease)
