"""Refuses plain HTTP on a port that has TLS, except from clients that were given an `http` URL and cannot change it."""

import logging
from collections.abc import Mapping

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from cachetools import TTLCache

from elastic_controller.kube.objects import get_nested
from elastic_controller.pool.http.responses import build_error
from elastic_controller.pool.stores import PoolStores
from elastic_controller.runtime.store import Key

log = logging.getLogger(__name__)

_MAX_WARNED_POOLS, _WARNING_INTERVAL_SECONDS = 1024, 3600
_TLS_REQUIRED_MESSAGE = (
    "this port requires TLS: use the WorkerPool's status.address.url, and verify it with status.address.CACerts. "
    "Any token in this request has crossed the network unencrypted"
)


def build_tls_middleware(stores: Mapping[str, PoolStores]) -> Middleware:
    """`stores` is keyed by namespace, or has the single key "" for all namespaces."""
    warned_pools: TTLCache[Key, bool] = TTLCache(_MAX_WARNED_POOLS, _WARNING_INTERVAL_SECONDS)

    @web.middleware
    async def require_tls(request: web.Request, handler: Handler) -> web.StreamResponse:
        # Not `request.secure`, which a client can set with an absolute URL in the request line.
        if request.get_extra_info("ssl_object") is not None:
            return await handler(request)
        pool = request.match_info.get("namespace", ""), request.match_info.get("pool", "")
        pool_stores = stores.get("") or stores.get(pool[0])
        if pool_stores and _is_worker_route(request) and pool_stores.has_plaintext_worker(pool):
            if pool not in warned_pools:
                warned_pools[pool] = True
                log.warning("WorkerPool %s/%s has workers without TLS: change its template to replace them", *pool)
        elif not (pool_stores and _has_plaintext_address(pool_stores, pool)):
            # Neither a redirect nor a 401, either of which would make the client resend its token.
            raise build_error(web.HTTPBadRequest, _TLS_REQUIRED_MESSAGE)
        return await handler(request)

    return require_tls


def _is_worker_route(request: web.Request) -> bool:
    resource = request.match_info.route.resource
    return "attempt" in request.match_info or (resource is not None and resource.canonical.endswith("/claim"))


def _has_plaintext_address(stores: PoolStores, pool: Key) -> bool:
    """True while a replica without TLS is still the leader, during the rolling update that enables TLS."""
    return str(get_nested(stores.pools.get(*pool), "status", "address", "url", default="")).startswith("http://")
