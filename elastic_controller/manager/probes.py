"""The routes /healthz, /readyz and /metrics."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from elastic_controller.runtime.watchdog import list_stuck_tasks
from elastic_controller.telemetry.metrics import Metrics


def build_probe_application(is_ready: Callable[[], bool], metrics: Metrics) -> web.Application:
    async def handle_healthz(_: web.Request) -> web.Response:
        stuck = list_stuck_tasks()
        return web.Response(status=503, text=f"stuck: {', '.join(stuck)}\n") if stuck else web.Response(text="ok\n")

    async def handle_readyz(_: web.Request) -> web.Response:
        return web.Response(text="ok\n") if is_ready() else web.Response(status=503, text="the caches are not synced\n")

    render_lock = asyncio.Lock()

    async def handle_metrics(_: web.Request) -> web.Response:
        # Scrapes are rendered serially in a thread, so that a flood of them cannot delay the Lease's renewal.
        async with render_lock:
            body = await asyncio.to_thread(metrics.render)
        return web.Response(body=body, headers={"Content-Type": "text/plain; version=0.0.4; charset=utf-8"})

    app = web.Application(client_max_size=1024)
    app.add_routes(
        [web.get("/healthz", handle_healthz), web.get("/readyz", handle_readyz), web.get("/metrics", handle_metrics)]
    )
    return app
