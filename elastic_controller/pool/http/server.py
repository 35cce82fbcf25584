"""The routes of the task port."""

import logging
from collections.abc import Mapping

from aiohttp import web
from aiohttp.typedefs import Handler

from elastic_controller.pool.http.access import AccessControl
from elastic_controller.pool.http.dispatch import Dispatcher
from elastic_controller.pool.http.ingress import Ingress
from elastic_controller.pool.http.pacing import Pacer
from elastic_controller.pool.http.reports import ReportHandlers
from elastic_controller.pool.http.responses import build_error
from elastic_controller.pool.stores import PoolStores
from elastic_controller.runtime.client import Client, RequestError

log = logging.getLogger(__name__)

_NAME_PATTERN = "[a-z0-9][-a-z0-9.]{0,252}"


def build_application(client: Client, stores: Mapping[str, PoolStores], pacer: Pacer) -> web.Application:
    """`stores` is keyed by namespace, or has the single key "" for all namespaces."""

    @web.middleware
    async def guard_request(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not all(
            store.synced.is_set() for namespace_stores in stores.values() for store in namespace_stores.by_kind.values()
        ):
            raise build_error(web.HTTPServiceUnavailable, "the controller is starting")
        if request.match_info.http_exception and request.match_info.http_exception.status == 404:
            raise build_error(web.HTTPNotFound, "no such path, or a namespace that the controller does not watch")
        try:
            return await handler(request)
        except RequestError as error:
            log.warning("%s %s: the API server failed: %s", request.method, request.path, type(error).__name__)
            raise build_error(web.HTTPServiceUnavailable, f"the API server request failed: {error}") from None

    app, access = web.Application(middlewares=[guard_request]), AccessControl(client)
    for namespace, pool_stores in stores.items():
        ingress, reports = Ingress(client, pool_stores, access, pacer), ReportHandlers(client, pool_stores, access)
        pool = f"/v1/namespaces/{{namespace:{namespace or _NAME_PATTERN}}}/pools/{{pool:{_NAME_PATTERN}}}"
        task = f"{pool}/tasks/{{task:{_NAME_PATTERN}}}"
        attempt = task + "/attempts/{attempt}"
        app.add_routes(
            [
                web.post(pool, ingress.post_event),
                web.get(task, ingress.get_task),
                web.post(f"{pool}/claim", Dispatcher(client, pool_stores, access).handle_claim),
                web.get(attempt, reports.check_attempt),
                *(
                    web.post(f"{attempt}/{report.__name__}", report)
                    for report in (reports.log, reports.progress, reports.succeeded, reports.failed)
                ),
            ]
        )
    return app
