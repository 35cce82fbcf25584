"""A proxy on loopback in front of the sandbox's API server, which records requests and can inject faults."""

import asyncio
import ssl
from contextlib import asynccontextmanager, suppress

import aiohttp
import yaml
from aiohttp import web

from elastic_controller.sandbox.control_plane import write_kubeconfig


def is_create(request, resource):
    """Returns False for a dry run."""
    return request.method == "POST" and request.path.endswith(f"/{resource}") and "dryRun" not in request.query


def is_watch(request, plural=""):
    return request.query.get("watch") == "true" and request.path.endswith(plural)


def build_error_response(code, reason="", **headers):
    status = {"kind": "Status", "code": code, "reason": reason, "message": f"the proxy says {code}"}
    return web.json_response(status, status=code, headers=headers)


def intercept_once(matches, respond):
    pending = [respond]

    async def intercept(request):
        return await pending.pop()(request) if pending and matches(request) else None

    return intercept


class Proxy:
    def __init__(self, plane, session):
        self.requests = []
        self.intercept = None
        """An async function of the request. If it returns a response, the request is not forwarded."""
        self.kubeconfig = plane.directory / f"kubeconfig-proxy-{id(self)}"
        self._upstream, self._session = plane.client.host, session
        self._gates = {}
        self._streams = set()

    def use_credentials(self, kubeconfig):
        token = yaml.safe_load(kubeconfig.read_text())["users"][0]["user"]["token"]
        write_kubeconfig(self.kubeconfig, f"http://127.0.0.1:{self.port}", token)

    def pause_events(self, plural):
        self._gates[plural] = asyncio.Event()

    def resume_events(self, plural):
        self._gates.pop(plural).set()

    def abort_watches(self):
        for transport in list(self._streams):
            transport.abort()

    @property
    def writes(self):
        return [each for each in self.requests if each.method != "GET"]

    async def handle_request(self, request):
        self.requests.append(request)
        if self.intercept and (response := await self.intercept(request)) is not None:
            return response
        return await self.forward_request(request)

    @asynccontextmanager
    async def send_upstream(self, request):
        headers = {
            key: request.headers[key] for key in ("Authorization", "Content-Type", "Accept") if key in request.headers
        }
        url = self._upstream + request.raw_path
        async with self._session.request(
            request.method, url, headers=headers, data=await request.read()
        ) as upstream_response:
            yield upstream_response

    async def forward_request(self, request):
        # Register the watch first, so that `abort_watches` covers it even before the API server has responded.
        transport = request.transport
        if is_watch(request):
            self._streams.add(transport)
        try:
            async with self.send_upstream(request) as upstream_response:
                if not is_watch(request):
                    return web.Response(
                        status=upstream_response.status,
                        body=await upstream_response.read(),
                        content_type=upstream_response.content_type,
                    )
                return await self._relay_watch(request, upstream_response)
        except aiohttp.ClientError:
            if request.transport:
                request.transport.abort()
            return web.Response(status=502)
        finally:
            self._streams.discard(transport)

    async def _relay_watch(self, request, upstream_response):
        response = web.StreamResponse(status=upstream_response.status)
        with suppress(ConnectionError):
            await response.prepare(request)
            async for chunk in upstream_response.content.iter_any():
                if gate := self._gates.get(request.path.rsplit("/", 1)[1]):
                    await gate.wait()
                await response.write(chunk)
        return response


@asynccontextmanager
async def start_proxy(plane, kubeconfig=None):
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=plane.directory / "tls.crt"), limit=0)
    async with aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout()) as session:
        proxy = Proxy(plane, session)
        runner = web.ServerRunner(web.Server(proxy.handle_request, handler_cancellation=True), shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        proxy.port = runner.addresses[0][1]
        proxy.use_credentials(kubeconfig or plane.kubeconfig)
        try:
            yield proxy
        finally:
            await runner.cleanup()
