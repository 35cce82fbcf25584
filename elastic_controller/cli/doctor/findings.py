"""The result type and the API queries that the checks of `doctor` share."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from elastic_controller.kube.kinds import ACCESS_REVIEW, DEPLOYMENT
from elastic_controller.kube.objects import Json
from elastic_controller.runtime.client import Client

APP_LABEL = "app.kubernetes.io/name"
JOBSET_FRAMEWORK = "JobSet.v1alpha2.jobset.x-k8s.io"
RESTART_HINT = "in Kueue's configuration, and restart Kueue"


@dataclass(frozen=True)
class CheckResult:
    level: Literal["ok", "unknown", "warning", "problem"]
    finding: str
    remedy: str = ""


def build_result(is_ok: object, ok_finding: str, problem_finding: str, remedy: str) -> CheckResult:
    return CheckResult("ok", ok_finding) if is_ok else CheckResult("problem", problem_finding, remedy)


async def list_deployments(client: Client, app: str) -> list[Json]:
    return await client.list(DEPLOYMENT, selector=f"{APP_LABEL}={app}")


async def is_allowed(client: Client, account: tuple[str, str], attributes: Json) -> bool:
    """Returns whether the ServiceAccount `account` (namespace, name) may make the request given by `attributes`."""
    namespace, name = account
    groups = ["system:authenticated", "system:serviceaccounts", f"system:serviceaccounts:{namespace}"]
    spec = {"user": f"system:serviceaccount:{namespace}:{name}", "groups": groups, "resourceAttributes": attributes}
    review = await client.create(ACCESS_REVIEW, ACCESS_REVIEW.build_object({}, spec=spec))
    return bool(review["status"]["allowed"])


def list_resource_attributes(rules: Iterable[Json], namespace: str = "") -> Iterator[Json]:
    """Yields the `resourceAttributes` of each request that the RBAC `rules` allow."""
    for rule in rules:
        scope = {"namespace": namespace, "name": rule.get("resourceNames", [""])[0]}
        for resource, _, subresource in (path.partition("/") for path in rule["resources"]):
            subject = {"group": rule["apiGroups"][0], "resource": resource, "subresource": subresource, **scope}
            yield from ({**subject, "verb": verb} for verb in rule["verbs"])


async def find_missing_permissions(client: Client, account: tuple[str, str], required: Iterable[Json]) -> list[str]:
    """Returns the requests in `required` that `account` may not make, formatted like `patch workloads/status`."""

    async def check_permission(attributes: Json) -> str | None:
        request = f"{attributes['verb']} {attributes['resource']}/{attributes['subresource']}".rstrip("/")
        return None if await is_allowed(client, account, attributes) else request

    return list(filter(None, await asyncio.gather(*map(check_permission, required))))
