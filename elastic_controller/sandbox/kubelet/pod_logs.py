"""The kubelet's container logs endpoint, for `kubectl logs` and `elastic-controller logs`. No other is served."""

import asyncio
import ssl
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from aiohttp import web

from elastic_controller.kube.objects import Json, get_nested, get_object_key
from elastic_controller.runtime.http_server import listen
from elastic_controller.runtime.store import Store
from elastic_controller.sandbox.processes import LOOPBACK, reserve_port

_POLL_SECONDS = 0.1


@asynccontextmanager
async def serve_logs(pods: Store, root: Path) -> AsyncIterator[Json]:
    """Serves the logs under `root`, and yields the Node status fields that point the API server at this endpoint."""

    async def handle_request(request: web.Request) -> web.StreamResponse:
        pod = pods.get(request.match_info["namespace"], request.match_info["pod"])
        if pod is None:
            raise web.HTTPNotFound(text="the pod does not exist")
        response = web.StreamResponse()
        await response.prepare(request)
        with suppress(ConnectionError):
            await _stream_log(_LogReader(root, pod), pods, request, response)
        return response

    app, port = web.Application(), reserve_port()
    app.router.add_get("/containerLogs/{namespace}/{pod}/{container}", handle_request)
    # Other users of this machine can reach loopback too, so require the sandbox's client certificate.
    certificate = root.with_name("tls.crt")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=certificate)
    context.verify_mode, context.verify_flags = ssl.CERT_REQUIRED, ssl.VERIFY_DEFAULT
    context.load_cert_chain(certificate, root.with_name("tls.key"))
    async with listen(app, LOOPBACK, port, context):
        yield {
            "addresses": [{"type": "InternalIP", "address": LOOPBACK}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": port}},
        }


class _LogReader:
    """Reads one pod's log incrementally. A simulated pod's log has only a start line and an exit line."""

    def __init__(self, root: Path, pod: Json) -> None:
        self.pod, self._file, self._offset = pod, root.joinpath(*get_object_key(pod), "log"), 0

    @property
    def has_ended(self) -> bool:
        return get_nested(self.pod, "status", "phase") in ("Succeeded", "Failed")

    def read_new_lines(self) -> list[bytes]:
        if self._file.exists():
            with self._file.open("rb") as file:
                file.seek(self._offset)
                content = file.read()
        else:
            content = "".join(self._generate_simulated_lines()).encode()[self._offset :]
        complete_lines = content if self.has_ended else content[: content.rfind(b"\n") + 1]
        self._offset += len(complete_lines)
        return [line + b"\n" for line in complete_lines.removesuffix(b"\n").split(b"\n")] if complete_lines else []

    def _generate_simulated_lines(self) -> Iterator[str]:
        for status in get_nested(self.pod, "status", "containerStatuses", default=[])[:1]:
            yield f"simulated: started on {self.pod['spec']['nodeName']}\n"
            if terminated := get_nested(status, "state", "terminated"):
                yield f"simulated: exited with {terminated['exitCode']}\n"


async def _stream_log(log: _LogReader, pods: Store, request: web.Request, response: web.StreamResponse) -> None:
    query, is_deleted = request.query, False
    lines = list(deque(log.read_new_lines(), int(query["tailLines"]) if "tailLines" in query else None))
    while True:
        # The log file has no timestamps, so each line is stamped with the time at which it is sent.
        stamp = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%f}000Z ".encode() if query.get("timestamps") == "true" else b""
        await response.write(b"".join(stamp + line for line in lines))
        if log.has_ended or is_deleted or query.get("follow") != "true":
            return
        await asyncio.sleep(_POLL_SECONDS)
        pod = pods.get(*get_object_key(log.pod))
        is_deleted = pod is None or pod["metadata"]["uid"] != log.pod["metadata"]["uid"]
        log.pod = pod if pod and not is_deleted else log.pod
        lines = log.read_new_lines()
