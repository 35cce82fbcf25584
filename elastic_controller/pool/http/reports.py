"""The HTTP handlers for a worker's reports on its attempt: log, progress, success and failure."""

from collections.abc import Callable
from datetime import UTC, datetime

from aiohttp import web
from cachetools import TTLCache

from elastic_controller.kube.kinds import POD, TASK
from elastic_controller.kube.objects import Json, is_deleting, parse_count
from elastic_controller.pool.http.access import AccessControl
from elastic_controller.pool.http.responses import build_error, read_body
from elastic_controller.pool.model import payload
from elastic_controller.pool.model.task import (
    MAX_MESSAGE_LENGTH,
    Task,
    build_oversize_status,
    build_terminal_status,
    is_size_error,
)
from elastic_controller.pool.stores import PoolStores
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.runtime.token_bucket import TokenBucket
from elastic_controller_api.limits import LOG_TAIL, MAX_REPORT_BYTES, MAX_WORKERS
from elastic_controller_api.pool import Phase, WorkerPoolSpec

_MAX_REPORTS_PER_SECOND = 10
_MAX_TRIES = 5
_ATTEMPT_ENDED_MESSAGE = "the attempt has ended, or belongs to another worker"
_RESULT_TOO_LARGE_HINT = ": write the result to a volume or an object store, and report where it is"


class ReportHandlers:
    """The method names `log`, `progress`, `succeeded` and `failed` are also URL path segments: see `server.py`."""

    def __init__(self, client: Client, stores: PoolStores, access: AccessControl) -> None:
        self._client, self._stores, self._access = client, stores, access
        self._limiters: TTLCache[str, TokenBucket] = TTLCache(10 * MAX_WORKERS, 60)

    async def check_attempt(self, request: web.Request) -> web.Response:
        uid = await self._admit_report(request)
        task = self._stores.get_task(request.match_info["namespace"], request.match_info["task"])
        task = task if task and _is_own_attempt(request, task, uid) else await self._read_own_task(request, uid)
        if request.query.get("details") != "true":
            return self._build_response(request, task)
        spec = self._get_pool_spec(request)
        details = {
            "lastAttempt": spec is not None and task.status.failures >= spec.retries,
            "timedOut": not task.cancelled and task.must_stop(spec, datetime.now(UTC)),
            "brokenWorkerStreak": task.status.broken_worker_streak or 0,
        }
        return web.json_response(details)

    async def log(self, request: web.Request) -> web.Response:
        uid, body = await self._admit_report(request), await read_body(request, MAX_REPORT_BYTES)
        offset_text = request.query.get("offset")
        if offset_text is not None and not (
            offset_text.isascii() and offset_text.isdecimal() and len(offset_text) < 19
        ):
            raise build_error(web.HTTPBadRequest, "offset must be a non-negative integer of at most 18 digits")

        def append_log(task: Task) -> Json:
            status = task.status
            offset = status.log_offset if offset_text is None else int(offset_text)
            gap = f"[{offset - status.log_offset} bytes left out]\n" if offset > status.log_offset else ""
            text = gap + body[max(0, status.log_offset - offset) :].decode(errors="replace")
            end = max(status.log_offset, offset + len(body))
            return {
                # A new chunk is not truncated until the next write, so that watchers of the task miss no output.
                "log": (status.log + text)[-max(LOG_TAIL, len(text)) :],
                "logLength": status.log_length + len(text),
                "logOffset": end,
            }

        return await self._update_own_attempt(request, uid, append_log)

    async def progress(self, request: web.Request) -> web.Response:
        uid, text = await self._admit_report(request), await _read_text(request)
        return await self._update_own_attempt(request, uid, lambda _: {"progress": text})

    async def succeeded(self, request: web.Request) -> web.Response:
        uid = await self._admit_report(request)
        body = await read_body(request, MAX_REPORT_BYTES, _RESULT_TOO_LARGE_HINT)
        try:
            result = payload.parse_json(body) if request.content_type == "application/json" else body.decode() or None
        except ValueError as error:
            raise await self._reject_result(request, uid, f"the result is not usable JSON or UTF-8: {error}") from None
        fields = payload.encode_result(result)
        try:
            return await self._update_own_attempt(
                request, uid, lambda _: build_terminal_status(Phase.SUCCEEDED, datetime.now(UTC), None) | fields
            )
        except ApiError as error:
            if error.code not in (400, 422):
                raise
            raise await self._reject_result(request, uid, f"the API server cannot store the result: {error}") from None

    async def _reject_result(self, request: web.Request, uid: str, cause: str) -> web.HTTPException:
        """Fails the task, so that a worker that ignores the 400 does not receive the same attempt indefinitely."""
        message, spec, now = f"Its result was refused: {cause}", self._get_pool_spec(request), datetime.now(UTC)
        await self._update_own_attempt(
            request, uid, lambda task: task.end_attempt(spec, message, now, is_charged=True, may_retry=False)
        )
        return build_error(web.HTTPBadRequest, cause)

    async def failed(self, request: web.Request) -> web.Response:
        uid, message = await self._admit_report(request), await _read_text(request) or "The worker gave no reason"
        retry = request.query.get("retry", "true")
        if retry not in ("true", "false"):
            raise build_error(web.HTTPBadRequest, "retry must be true or false")
        may_retry = retry == "true"
        if request.query.get("endBackoff") == "true":
            attempt = parse_count(request.match_info["attempt"])
            return await self._update_any_attempt(request, lambda task: task.end_backoff(attempt, uid))
        if may_retry and "brokenWorkerStreak" in request.query:
            return await self._waive_attempt(request, uid, message)
        # An attempt that is stopped by a preemption does not count against the task's retries.
        pod = await self._client.get(POD, request.match_info["namespace"], await self._get_pod_name(request))
        is_charged = not may_retry or not (pod is None or is_deleting(pod))

        def end_attempt(task: Task) -> Json:
            if is_charged and may_retry:
                return task.fail_attempt(self._get_pool_spec(request), message, datetime.now(UTC))
            return task.end_attempt(
                self._get_pool_spec(request), message, datetime.now(UTC), is_charged=is_charged, may_retry=may_retry
            )

        return await self._update_own_attempt(request, uid, end_attempt)

    async def _waive_attempt(self, request: web.Request, uid: str, message: str) -> web.Response:
        """Ends a broken worker's current attempt uncharged, or refunds one of its earlier attempts."""
        if (streak := parse_count(request.query["brokenWorkerStreak"])) < 1:
            raise build_error(web.HTTPBadRequest, "brokenWorkerStreak must be a positive integer")

        def build_change(task: Task) -> Json | None:
            if _is_own_attempt(request, task, uid):
                return task.waive_attempt(self._get_pool_spec(request), message, datetime.now(UTC), streak)
            return task.refund_attempt(parse_count(request.match_info["attempt"]), uid, streak)

        return await self._update_any_attempt(request, build_change)

    async def _get_pod_name(self, request: web.Request) -> str:
        return (await self._access.authenticate_pod(request, request.match_info["namespace"]))[0]

    async def _admit_report(self, request: web.Request) -> str:
        """Authenticates and rate-limits the calling pod, and returns its UID."""
        _, uid = await self._access.authenticate_pod(request, request.match_info["namespace"])
        limiter = self._limiters.setdefault(
            f"{uid} {request.match_info['task']}", TokenBucket(_MAX_REPORTS_PER_SECOND, _MAX_REPORTS_PER_SECOND)
        )
        if not limiter.try_acquire():
            raise build_error(
                web.HTTPTooManyRequests, f"rate limit exceeded: {_MAX_REPORTS_PER_SECOND} reports per task per second"
            )
        return uid

    async def _read_own_task(self, request: web.Request, uid: str) -> Task:
        found = await self._client.get(TASK, request.match_info["namespace"], request.match_info["task"])
        if found is None or not _is_own_attempt(request, Task(found), uid):
            raise build_error(web.HTTPConflict, _ATTEMPT_ENDED_MESSAGE)
        return Task(found)

    async def _update_own_attempt(self, request: web.Request, uid: str, change: Callable[[Task], Json]) -> web.Response:
        return await self._update_any_attempt(
            request, lambda task: change(task) if _is_own_attempt(request, task, uid) else None
        )

    async def _update_any_attempt(self, request: web.Request, change: Callable[[Task], Json | None]) -> web.Response:
        """Applies `change` to the live task. `change` returns None if the caller may not modify that version."""
        for _ in range(_MAX_TRIES):
            found = await self._client.get(TASK, request.match_info["namespace"], request.match_info["task"])
            if found is None or (fields := change(task := Task(found))) is None:
                raise build_error(web.HTTPConflict, _ATTEMPT_ENDED_MESSAGE)
            status = task.raw["status"] | {"log": task.status.log[-LOG_TAIL:] or None} | fields
            try:
                await self._store_status(task, status)
            except ApiError as error:
                if error.code not in (404, 409):
                    raise
            else:
                return self._build_response(request, task)
        raise build_error(web.HTTPServiceUnavailable, f"the task's status update conflicted {_MAX_TRIES} times")

    async def _store_status(self, task: Task, status: Json) -> None:
        """If the Task is at etcd's size limit, drops its log, and fails the task if the status is still too large."""
        for candidate in (status, status | {"log": None}):
            try:
                return await self._replace_status(task, candidate)
            except ApiError as error:
                if not is_size_error(str(error)):
                    raise
        await self._replace_status(task, build_oversize_status(task, datetime.now(UTC)))
        raise build_error(web.HTTPConflict, "the task has failed, since it is too large to store its status")

    async def _replace_status(self, task: Task, status: Json) -> None:
        status = {key: value for key, value in status.items() if value is not None}
        # A merge patch would drop the nulls inside a result.
        fields = {"/metadata/resourceVersion": task.version, "/status": status}
        patch = [{"op": "replace", "path": path, "value": value} for path, value in fields.items()]
        # A CRD that predates `resultJSON` must reject the field, and not prune it.
        query = {"fieldValidation": "Strict" if "resultJSON" in status else ""}
        path = TASK.build_path(task.namespace, task.name, "status")
        await self._client.request("PATCH", path, patch, query=query, content_type="application/json-patch+json")

    def _get_pool_spec(self, request: web.Request) -> WorkerPoolSpec | None:
        pool = self._stores.get_pool(request.match_info["namespace"], request.match_info["pool"])
        return pool.spec if pool else None

    def _build_response(self, request: web.Request, task: Task) -> web.Response:
        return web.Response(
            text="stop" if task.must_stop(self._get_pool_spec(request), datetime.now(UTC)) else "continue"
        )


def _is_own_attempt(request: web.Request, task: Task, uid: str) -> bool:
    attempt = parse_count(request.match_info["attempt"])
    return task.pool == request.match_info["pool"] and task.is_running_on(uid) and task.status.attempts == attempt


async def _read_text(request: web.Request) -> str:
    return (await read_body(request, MAX_REPORT_BYTES)).decode(errors="replace").strip()[:MAX_MESSAGE_LENGTH]
