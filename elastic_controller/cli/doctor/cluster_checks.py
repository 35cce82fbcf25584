"""Runs all checks of `doctor`, which find cluster problems that affect the controller and give a remedy for each."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress

from elastic_controller import manifests
from elastic_controller.account import NAMESPACE, SERVICE_ACCOUNT
from elastic_controller.cli.doctor.findings import (
    CheckResult,
    build_result,
    find_missing_permissions,
    list_deployments,
    list_resource_attributes,
)
from elastic_controller.cli.doctor.kueue_checks import check_dispatching, check_kueue
from elastic_controller.cli.doctor.release_checks import (
    check_crds,
    check_deployment,
    find_controller_deployment,
    get_container_settings,
)
from elastic_controller.jobset.lifecycle import takeover
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.kube import kinds
from elastic_controller.kube.kinds import JOBSET, PARENTS
from elastic_controller.kube.objects import Json, Kind, find_container, get_nested, get_object_key
from elastic_controller.kueue.deployment import get_deployment_key
from elastic_controller.kueue.keys import KUEUE_CONFIG_MAP
from elastic_controller.manager.connection import check_jobset_crd
from elastic_controller.release import get_release_version
from elastic_controller.runtime.client import ApiError, Client

_ADMISSION = "admissionregistration.k8s.io/v1"
_INSTALL_COMMAND = (
    f'helm install elastic-controller "$(elastic-controller chart)" -n {NAMESPACE} --create-namespace'
    " --set image.repository=YOUR_IMAGE"
)
_TAKEOVER_FLAGS = " --take-ownership --force-conflicts"
_WEBHOOK_KINDS = [
    Kind(_ADMISSION, f"{phase}WebhookConfiguration", f"{phase.lower()}webhookconfigurations")
    for phase in ("Mutating", "Validating")
]


async def run_checks(client: Client, account: tuple[str, str]) -> list[CheckResult]:
    problem, deployment = await check_jobset_crd(client), None
    with suppress(ApiError):
        deployment = await find_controller_deployment(client)
    deployment_account = get_nested(deployment, "spec", "template", "spec", "serviceAccountName")
    if deployment and deployment_account and account == (NAMESPACE, SERVICE_ACCOUNT):
        account = get_object_key(deployment)[0], deployment_account

    # If the controller is not installed, report that once and skip the checks of its individual objects.
    results = [CheckResult("ok", f"this command is elastic-controller {get_release_version()}")]
    is_installed = bool(deployment) or (not problem and await _may_account_exist(client, account))
    if not is_installed:
        results.append(await _build_not_installed_result(client, has_our_crd=problem is None))
    elif problem:
        results.append(CheckResult("problem", *problem))
    installation_checks = {
        "the controller's Deployment": check_deployment(client),
        "the CRDs and admission policies": check_crds(client),
        "RBAC": _check_permissions(client, *account, _get_kueue_config_map(deployment)),
    }
    checks = {
        **(installation_checks if is_installed else {}),
        "Kueue": check_kueue(client, account),
        "MultiKueue": check_dispatching(client),
        "the upstream JobSet controller": _check_upstream_controller(client),
        "upstream's webhooks": _check_upstream_webhooks(client),
        "Kubeflow Trainer": _check_trainer(client),
        "JobSets to take over": _check_takeover(client),
    }
    for subject, check in checks.items():
        try:
            async for result in check:
                results.append(result)
        except ApiError as error:
            results.append(CheckResult("unknown", f"cannot check {subject}: {error}", "run doctor as a cluster admin"))
    return results


async def _build_not_installed_result(client: Client, *, has_our_crd: bool) -> CheckResult:
    finding, remedy = "elastic-controller is not installed", "mend any other problem, then run"
    if has_our_crd:
        account_hint = "If it runs under another account, name that with --service-account"
        return CheckResult(
            "problem", f"{finding}, though its CRDs are", f"{remedy} `{_INSTALL_COMMAND}`. {account_hint}"
        )
    if await client.get_path(JOBSET.api_path) is None:
        return CheckResult("problem", finding, f"{remedy} `{_INSTALL_COMMAND}`")
    finding += ", and the JobSet CRD is upstream's"
    return CheckResult("problem", finding, f"{remedy} `{_INSTALL_COMMAND}{_TAKEOVER_FLAGS}`")


async def _may_account_exist(client: Client, account: tuple[str, str]) -> bool:
    """Returns False only if the ServiceAccount is known not to exist."""
    with suppress(ApiError):
        return await client.get(kinds.SERVICE_ACCOUNT, *account) is not None
    return True


def _get_kueue_config_map(deployment: Json | None) -> str:
    value = deployment and get_container_settings(find_container(deployment, "controller")).get("kueue_config_map")
    return value if isinstance(value, str) and value.count("/") == 1 else KUEUE_CONFIG_MAP


def _list_required_permissions(namespace: str, kueue_config_map: str) -> Iterator[Json]:
    # The names of Kueue's objects in the role depend on --kueue-config-map.
    kueue_names = {
        kinds.CONFIG_MAP.plural: kueue_config_map.partition("/")[2],
        kinds.DEPLOYMENT.plural: get_deployment_key(kueue_config_map)[1],
    }
    for role in manifests.load_objects(manifests.CONFIG / "rbac" / "controller.yaml"):
        for request in list_resource_attributes(role.get("rules", ()), namespace if role["kind"] == "Role" else ""):
            yield request | {"name": kueue_names.get(request["resource"], request["name"])}


async def _check_permissions(
    client: Client, namespace: str, name: str, kueue_config_map: str
) -> AsyncIterator[CheckResult]:
    missing = await find_missing_permissions(
        client, (namespace, name), _list_required_permissions(namespace, kueue_config_map)
    )
    yield build_result(
        not missing,
        f"the ServiceAccount {namespace}/{name} has every permission",
        f"the ServiceAccount {namespace}/{name} lacks {len(missing)} permissions: {names.format_names(missing, 3)}",
        "upgrade the installation, which brings its roles up to date, or name another account with --service-account",
    )


async def _check_upstream_controller(client: Client) -> AsyncIterator[CheckResult]:
    running = [
        get_object_key(deployment)
        for deployment in await list_deployments(client, "jobset")
        if deployment["spec"].get("replicas", 1)
    ]
    for namespace, name in running:
        remedy = (
            f"run `kubectl delete deployment -n {namespace} {name}`. Never delete its CRD: that deletes every JobSet"
        )
        yield CheckResult("problem", f"the upstream JobSet controller is installed as {namespace}/{name}", remedy)
    if not running:
        yield CheckResult("ok", "the upstream JobSet controller is not running")


async def _check_upstream_webhooks(client: Client) -> AsyncIterator[CheckResult]:
    found = False
    for kind in _WEBHOOK_KINDS:
        for configuration in await client.list(kind):
            hooks = {webhook["name"][1:] for webhook in configuration.get("webhooks", ())}
            # Kueue has JobSet webhooks of the same names, which are harmless.
            if "jobset.kb.io" in hooks and "workload.kb.io" not in hooks:
                found, name = True, get_object_key(configuration)[1]
                remedy = f"run `kubectl delete {kind.name.lower()} {name}`"
                yield CheckResult("problem", f"upstream's {kind.name} {name} would refuse scaling and edits", remedy)
    if not found:
        yield CheckResult("ok", "upstream's JobSet webhooks are not installed")


async def _check_trainer(client: Client) -> AsyncIterator[CheckResult]:
    """Yields a reminder, since the cluster does not show whether Trainer's next upgrade excludes JobSet."""
    if await client.get_path(PARENTS[0].api_path):
        yield CheckResult(
            "unknown",
            "Kubeflow Trainer is installed, and by default an upgrade brings back upstream's controller and CRD",
            "set jobset.install=false in its chart, or take third-party/jobset out of its kustomization. Do not prune",
        )


async def _check_takeover(client: Client) -> AsyncIterator[CheckResult]:
    found: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    try:
        async for page in client.list_pages(JOBSET):
            for raw in page["items"]:
                if obstacle := takeover.find_blocker(JobSet(raw)):
                    found[obstacle].append("/".join(get_object_key(raw)))
    except ApiError as error:
        if error.code != 404:
            raise
    for (finding, remedy), jobsets in found.items():
        yield CheckResult("problem", f"{finding}: {names.format_names(jobsets, 20)}", remedy)
    if not found:
        yield CheckResult("ok", "every JobSet is ours already, or can be taken over whole")
