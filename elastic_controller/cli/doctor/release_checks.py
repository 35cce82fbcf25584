"""`doctor`'s checks of the installed release: its Deployment, and whether its CRDs are current."""

import re
from collections.abc import AsyncIterator

from elastic_controller import manifests
from elastic_controller.cli.doctor.findings import CheckResult, build_result, list_deployments
from elastic_controller.cli.run import parse_flags
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import NAMESPACE
from elastic_controller.kube.objects import Json, Kind, get_annotation, get_nested, get_object_key
from elastic_controller.manager.connection import APPLY_CRDS
from elastic_controller.release import DIGEST_ANNOTATION, RELEASE_ANNOTATION, get_release_version
from elastic_controller.runtime.client import Client


async def find_controller_deployment(client: Client) -> Json | None:
    return next(iter(await list_deployments(client, "elastic-controller")), None)


async def check_deployment(client: Client) -> AsyncIterator[CheckResult]:
    """Yields nothing if there is no Deployment, since the controller may run outside the cluster."""
    if deployment := await find_controller_deployment(client):
        (namespace, name) = get_object_key(deployment)
        ready = get_nested(deployment, "status", "readyReplicas", default=0)
        image = deployment["spec"]["template"]["spec"]["containers"][0]["image"]
        replicas = f"{ready} of {deployment['spec']['replicas']} replicas ready"
        finding = f"the cluster runs {image} as {namespace}/{name}, with {replicas}"
        # An empty status means that no Deployment controller runs, so pod readiness is unknown.
        is_ok = ready or not deployment.get("status")
        yield build_result(is_ok, finding, finding, f"run `kubectl logs -n {namespace} deployment/{name}`")
        for watched in _get_watched_namespaces(deployment):
            if await client.get(NAMESPACE, "", watched) is None:
                finding = f"the controller is to watch the namespace {watched}, which does not exist"
                yield CheckResult("warning", finding, "correct its setting `namespaces`, or create the namespace")


def _get_watched_namespaces(deployment: Json) -> list[str]:
    setting = get_container_settings(deployment["spec"]["template"]["spec"]["containers"][0]).get("namespaces") or ""
    return [name.strip() for name in setting.split(",") if name.strip()]


def get_container_settings(container: Json) -> Json:
    """Returns the settings that `container` sets by flag or by an environment variable with a literal value."""
    prefix = "ELASTIC_CONTROLLER_"
    expected = (entry for entry in container.get("env", []) if entry["name"].startswith(prefix))
    variables = {entry["name"].removeprefix(prefix).lower(): entry.get("value") for entry in expected}
    return variables | parse_flags([*container.get("command", []), *container.get("args", [])])


async def check_crds(client: Client) -> AsyncIterator[CheckResult]:
    """Compares the cluster's CRDs and admission policies with those of this release."""
    missing, different, releases = [], [], set[str]()
    for expected in manifests.load_objects(manifests.CRDS):
        plural = re.sub("y$", "ie", expected["kind"].lower()) + "s"
        installed = await client.get(Kind(expected["apiVersion"], expected["kind"], plural), *get_object_key(expected))
        if installed is None:
            missing.append(get_object_key(expected)[1])
        elif get_annotation(installed, DIGEST_ANNOTATION) != get_annotation(expected, DIGEST_ANNOTATION):
            different.append(get_object_key(expected)[1])
            releases.add(get_annotation(installed, RELEASE_ANNOTATION))

    remedy = f"run `helm upgrade` if it was installed with Helm, and otherwise `{APPLY_CRDS}`"
    if any(_parse_version(release) > _parse_version(get_release_version()) for release in releases):
        finding = f"the cluster's CRDs are of {max(releases, key=_parse_version)}, which is newer than this command"
        yield CheckResult("unknown", finding, "upgrade this command, and do not apply its CRDs")
    elif missing or different:
        origin = f" from {min(releases)}," if different and all(releases) else ""
        findings = [f"the CRDs are out of date,{origin} so newer fields are dropped"] if different else []
        findings += (
            [f"these CRDs or policies are missing: {names.format_names(sorted(set(missing)))}"] if missing else []
        )
        yield CheckResult("problem" if missing else "warning", "; ".join(findings), remedy)
    else:
        yield CheckResult("ok", f"the CRDs and admission policies are those of {get_release_version()}")


def _parse_version(release: str) -> list[int]:
    return [int(part) for part in release.split(".") if part.isdecimal()]
