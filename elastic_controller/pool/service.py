"""Wires the pools into the controller's process."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NoReturn

from opentelemetry.metrics import Meter

from elastic_controller import account
from elastic_controller.errors import CommandError
from elastic_controller.kube.objects import Json, get_label
from elastic_controller.pool.http.listener import listen
from elastic_controller.pool.http.pacing import Pacer
from elastic_controller.pool.http.plaintext import build_tls_middleware
from elastic_controller.pool.http.server import build_application
from elastic_controller.pool.manager import PoolManager
from elastic_controller.pool.metrics import PoolMetrics
from elastic_controller.pool.model.keys import POOL_LABEL
from elastic_controller.pool.model.pool import Endpoint
from elastic_controller.pool.options import PoolOptions
from elastic_controller.pool.stores import PoolStores
from elastic_controller.pool.tls.selection import build_task_url, select_certificate_source
from elastic_controller.runtime import clock
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.watch import Watch

log = logging.getLogger(__name__)

REFRESH_INTERVAL_SECONDS = 10.0


class PoolService:
    """The pools' stores, their managers and their HTTP server, for all watched namespaces."""

    def __init__(
        self,
        client: Client,
        namespaces: Sequence[str],
        host: str,
        options: PoolOptions,
        meter: Meter,
        secret_namespace: str = account.NAMESPACE,
    ) -> None:
        self._client, self._host, self._port = client, host, options.task_port
        self._url = build_task_url(host, options)
        self._certificates = select_certificate_source(client, secret_namespace, host, options)
        endpoint = Endpoint(self._url)
        self._stores = {namespace: PoolStores(client, endpoint, namespace) for namespace in namespaces or [""]}
        self._pacer = Pacer()
        metrics = PoolMetrics(meter)
        self._managers = [PoolManager(client, stores, metrics) for stores in self._stores.values()]
        self.watches = [watch for stores in self._stores.values() for watch in stores.watches]

    def attach_jobset_watch(self, jobsets: Watch) -> None:
        self._stores[jobsets.namespace].attach_jobset_watch(jobsets)
        jobsets.store.listeners.append(self._handle_jobset_change)

    def _handle_jobset_change(self, before: Json | None, after: Json | None) -> None:
        # Ignore the workers' JobSets: every claim changes one, so tasks would throttle themselves.
        if not get_label(after or before or {}, POOL_LABEL):
            self._pacer.record_jobset_change(time.monotonic())

    async def run_managers(self) -> None:
        """Scales the pools and supervises their tasks until cancelled. Only the leader calls this."""
        async with asyncio.TaskGroup() as tasks:
            for manager in self._managers:
                tasks.create_task(manager.run())

    @asynccontextmanager
    async def serve_tasks(self) -> AsyncIterator[None]:
        """Loads the certificate and keeps it current, and opens the task port if there is one. Enter it first."""
        await self._refresh_certificate()
        async with AsyncExitStack() as stack:
            if self._port is not None:
                app = build_application(self._client, self._stores, self._pacer)
                if self._certificates.context:
                    app.middlewares.append(build_tls_middleware(self._stores))
                else:
                    log.warning("the task port has no TLS: tokens are unencrypted unless a proxy or mesh encrypts them")
                await stack.enter_async_context(listen(app, self._host, self._port, lambda: self._certificates.context))
            stack.callback(asyncio.create_task(self._refresh_certificate_forever()).cancel)
            yield

    async def _refresh_certificate(self) -> None:
        await self._certificates.refresh(clock.now())
        endpoint = Endpoint(self._url, self._certificates.authority)
        for stores in self._stores.values():
            if stores.endpoint != endpoint:
                stores.set_endpoint(endpoint)

    async def _refresh_certificate_forever(self) -> NoReturn:
        while True:
            await asyncio.sleep(REFRESH_INTERVAL_SECONDS)
            try:
                await self._refresh_certificate()
            except CommandError as error:
                log.warning("cannot refresh the task port's certificate, keeping the current one: %s", error)
            except Exception:  # If this task ended, the certificate would expire unnoticed.
                log.exception("unexpected error in refreshing the task port's certificate, will try again")
