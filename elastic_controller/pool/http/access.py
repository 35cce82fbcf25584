"""Authenticates requests with TokenReview, and authorizes them with RBAC."""

import hashlib

import orjson
from aiohttp import web
from cachetools import TTLCache

from elastic_controller.kube.kinds import ACCESS_REVIEW, TASK
from elastic_controller.kube.objects import Json, Kind, get_nested
from elastic_controller.pool.http.responses import build_error
from elastic_controller.pool.model.keys import CALLER_AUDIENCE, WORKER_AUDIENCE
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.token_bucket import TokenBucket

_TOKEN_REVIEW = Kind("authentication.k8s.io/v1", "TokenReview", "tokenreviews")
_REVIEWS_PER_SECOND = 100
_MAX_CACHED_REVIEWS, _CALLER_TTL_SECONDS, _WORKER_TTL_SECONDS = 4096, 10, 300


class _ReviewCache:
    def __init__(self, client: Client, ttl_seconds: float) -> None:
        self._client = client
        self._statuses: TTLCache[bytes, Json] = TTLCache(_MAX_CACHED_REVIEWS, ttl_seconds)
        self._limiter = TokenBucket(_REVIEWS_PER_SECOND, _REVIEWS_PER_SECOND)

    async def get_status(self, kind: Kind, spec: Json) -> Json:
        key = hashlib.sha256(orjson.dumps(spec)).digest()
        status: Json = self._statuses.get(key, {})
        if not status:
            if not self._limiter.try_acquire():
                raise build_error(
                    web.HTTPTooManyRequests, f"rate limit exceeded: {_REVIEWS_PER_SECOND} new credentials per second"
                )
            status = (await self._client.create(kind, kind.build_object({}, spec=spec)))["status"]
            # Denials are not cached, so that a new pod or a new permission takes effect immediately.
            if status.get("authenticated") or status.get("allowed"):
                self._statuses[key] = status
        return status


class AccessControl:
    def __init__(self, client: Client) -> None:
        self._callers = _ReviewCache(client, _CALLER_TTL_SECONDS)
        # The TTL is longer, since each worker request is also checked against the pod.
        self._workers = _ReviewCache(client, _WORKER_TTL_SECONDS)

    async def authorize_caller(self, request: web.Request, verb: str, namespace: str, task: str = "") -> None:
        user = await _authenticate_user(self._callers, request, None) or await _authenticate_user(
            self._callers, request, CALLER_AUDIENCE
        )
        if user is None:
            raise build_error(web.HTTPUnauthorized, "the token is not valid")
        subject = {"verb": verb, "group": TASK.group, "resource": TASK.plural, "namespace": namespace, "name": task}
        spec: Json = {"user": user["username"], **{key: user[key] for key in ("uid", "groups", "extra") if key in user}}
        if not (await self._callers.get_status(ACCESS_REVIEW, spec | {"resourceAttributes": subject})).get("allowed"):
            raise build_error(
                web.HTTPForbidden, f"{user['username']} may not {verb} tasks in the namespace {namespace}"
            )

    async def authenticate_pod(self, request: web.Request, namespace: str) -> tuple[str, str]:
        """Returns the name and UID of the calling pod."""
        user = await _authenticate_user(self._workers, request, WORKER_AUDIENCE)
        if user is None:
            raise build_error(web.HTTPUnauthorized, f"the token is not valid for the audience {WORKER_AUDIENCE}")
        name, uid = (get_nested(user, "extra", f"authentication.kubernetes.io/pod-{key}") for key in ("name", "uid"))
        if not name or not uid or not user["username"].startswith(f"system:serviceaccount:{namespace}:"):
            raise build_error(web.HTTPForbidden, f"the token is not bound to a pod in the namespace {namespace}")
        return name[0], uid[0]


async def _authenticate_user(reviews: _ReviewCache, request: web.Request, audience: str | None) -> Json | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip() or not token.isascii():
        raise build_error(web.HTTPUnauthorized, "the Authorization header must contain a bearer token")
    status = await reviews.get_status(
        _TOKEN_REVIEW, {"token": token.strip(), "audiences": [audience] if audience else []}
    )
    # An authenticator that ignores audiences would otherwise accept a token for any audience.
    accepted = status.get("authenticated") and (audience is None or audience in status.get("audiences", ()))
    user: Json | None = status["user"] if accepted else None
    return user
