"""`doctor`'s checks of Kueue: its version, its settings, and whether the controller's settings agree with them."""

from collections.abc import AsyncIterator, Iterator

from pydantic import ValidationError

from elastic_controller.cli.doctor.findings import (
    APP_LABEL,
    JOBSET_FRAMEWORK,
    RESTART_HINT,
    CheckResult,
    build_result,
    is_allowed,
    list_deployments,
)
from elastic_controller.cli.doctor.gate_checks import check_gates
from elastic_controller.cli.doctor.multikueue_checks import check_multikueue
from elastic_controller.cli.doctor.release_checks import find_controller_deployment, get_container_settings
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.kube.kinds import CONFIG_MAP, DEPLOYMENT, KUEUE_API, NAMESPACE
from elastic_controller.kube.objects import Json, Kind, find_container, get_label, get_nested, get_object_key
from elastic_controller.kube.selectors import Selector
from elastic_controller.kueue import keys
from elastic_controller.kueue.config import KueueConfig, find_configuration, read_kueue_config
from elastic_controller.kueue.deployment import VERSION_LABEL, KueueDeployment, get_deployment_key
from elastic_controller.kueue.versions import (
    SUPPORTED_RANGE,
    TESTED_VERSIONS,
    SupportLevel,
    classify_version,
    describe_support,
)
from elastic_controller.runtime.client import Client

_SLICES_GATE = "ElasticJobsViaWorkloadSlices"
_BUILT_IN_FRAMEWORK = "jobset.x-k8s.io/jobset"


async def check_kueue(client: Client, account: tuple[str, str]) -> AsyncIterator[CheckResult]:
    # 1. Check that Kueue's API is served.
    group, version = KUEUE_API.split("/")
    groups = {api_group["name"]: api_group for api_group in (await client.request("GET", "/apis"))["groups"]}
    served = [entry["version"] for entry in get_nested(groups, group, "versions", default=[])]
    problem_finding = (
        f"Kueue serves only {', '.join(served)}" if served else "Kueue is not installed, so queued JobSets wait"
    )
    yield build_result(
        version in served, f"Kueue's API {KUEUE_API} is served", problem_finding, f"install Kueue {SUPPORTED_RANGE}"
    )
    if not served:
        return

    # 2. Read the version and the location of the Configuration from Kueue's Deployment.
    manager = await _find_kueue_deployment(client)
    if manager is None:
        finding = f"found no Kueue Deployment labelled {APP_LABEL}=kueue to read the settings from"
        remedy = (
            f"check that it is {SUPPORTED_RANGE}, has {_SLICES_GATE} on, "
            f"and lists {JOBSET_FRAMEWORK} in place of {_BUILT_IN_FRAMEWORK}"
        )
        yield CheckResult("unknown", finding, remedy)
        return
    deployment = KueueDeployment(manager)
    yield _check_version(deployment)
    config_map = await _find_config_map(client, manager)
    configuration, config = find_configuration(config_map), read_kueue_config(config_map)
    if config_map is None or configuration is None or config is None:
        finding = "no ConfigMap of Kueue's holds a readable Configuration"
        yield CheckResult("unknown", finding, "check its --config file")
        return

    # 3. Check that Kueue's settings are supported, and that the controller's settings match them.
    async for result in check_gates(client, configuration, deployment.arguments):
        yield result
    for result in _check_integrations(configuration):
        yield result
    async for result in _check_settings_drift(client, account, manager, config_map, config):
        yield result


async def check_dispatching(client: Client) -> AsyncIterator[CheckResult]:
    if manager := await _find_kueue_deployment(client):
        config_map, arguments = await _find_config_map(client, manager), KueueDeployment(manager).arguments
    else:
        config_map, arguments = await client.get(CONFIG_MAP, *keys.KUEUE_CONFIG_MAP.split("/")), []
    async for result in check_multikueue(client, find_configuration(config_map), arguments):
        yield result


async def _find_kueue_deployment(client: Client) -> Json | None:
    deployments = await list_deployments(client, "kueue")
    return next((found for found in deployments if get_label(found, "control-plane") == "controller-manager"), None)


def _check_version(deployment: KueueDeployment) -> CheckResult:
    finding = describe_support(deployment.version)
    match classify_version(deployment.version):
        case SupportLevel.SUPPORTED:
            return CheckResult("ok", finding)
        case SupportLevel.UNTESTED:
            return CheckResult(
                "warning", finding, "upgrade elastic-controller, or run `make conformance` on this Kueue"
            )
        case SupportLevel.TOO_OLD:
            return CheckResult("problem", finding, f"upgrade Kueue to {TESTED_VERSIONS[-1]}, one minor at a time")
        case SupportLevel.UNKNOWN:
            remedy = f"put the version in the image's tag or, if it has only a digest, in the label {VERSION_LABEL}"
            return CheckResult("unknown", f"{finding}: its image is {deployment.image}", remedy)


async def _find_config_map(client: Client, manager: Json) -> Json | None:
    volumes = get_nested(manager, "spec", "template", "spec", "volumes", default=[])
    for name in filter(None, (get_nested(volume, "configMap", "name") for volume in volumes)):
        config_map = await client.get(CONFIG_MAP, get_object_key(manager)[0], name)
        if find_configuration(config_map):
            return config_map
    return None


def _check_integrations(config: Json) -> Iterator[CheckResult]:
    yield build_result(
        _BUILT_IN_FRAMEWORK not in get_nested(config, "integrations", "frameworks", default=[]),
        "Kueue's built-in JobSet integration is off",
        "Kueue's built-in JobSet integration is still on",
        f"remove {_BUILT_IN_FRAMEWORK} from integrations.frameworks {RESTART_HINT}",
    )
    yield build_result(
        JOBSET_FRAMEWORK in get_nested(config, "integrations", "externalFrameworks", default=[]),
        "Kueue knows JobSet as an external framework",
        "Kueue's externalFrameworks lacks JobSet, so it may queue a JobSet's Jobs one by one",
        f"add {JOBSET_FRAMEWORK} to integrations.externalFrameworks {RESTART_HINT}",
    )


async def _check_settings_drift(
    client: Client, account: tuple[str, str], manager: Json, config_map: Json, kueue: KueueConfig
) -> AsyncIterator[CheckResult]:
    """Compares the controller's settings with Kueue's."""
    options = await _read_controller_options(client)
    if isinstance(options, CheckResult):
        yield options
        return

    # 1. The controller applies Kueue's timeouts and manageJobsWithoutQueueName only if it can read the ConfigMap.
    namespace, name = get_object_key(config_map)
    reads_config = options.kueue_config_map == f"{namespace}/{name}" and await _can_watch(
        client, account, CONFIG_MAP, config_map
    )
    yield build_result(
        reads_config,
        f"the controller reads Kueue's Configuration in {namespace}/{name}",
        f"the controller does not read Kueue's Configuration in {namespace}/{name}, so it knows neither its "
        "timeouts nor manageJobsWithoutQueueName",
        f"set --kueue-config-map={namespace}/{name}, and let the controller list and watch that ConfigMap",
    )

    if reads_config:
        yield await _check_version_access(client, account, manager, options.kueue_config_map)

    # 2. Compare the four settings that both the controller and Kueue have.
    yield build_result(
        kueue.manages_jobs_without_queue_name or not options.manage_jobs_without_queue_name,
        "the controller holds JobSets that name no queue only if Kueue holds such jobs",
        "the controller has --manage-jobs-without-queue-name, but Kueue's manageJobsWithoutQueueName is off",
        "drop the flag, or turn Kueue's setting on",
    )
    seconds = kueue.deactivated_retention_seconds
    yield build_result(
        set(options.label_keys_to_copy) <= kueue.label_keys_to_copy,
        "the controller copies the same labels to Workloads as Kueue",
        "the controller copies other labels to Workloads than Kueue's integrations.labelKeysToCopy",
        "drop --label-keys-to-copy: the controller follows Kueue's setting",
    )
    yield build_result(
        options.delete_after_deactivation == seconds,
        "the controller keeps deactivated JobSets for as long as Kueue keeps such jobs",
        "the controller's --delete-after-deactivation differs from Kueue's afterDeactivatedByKueue",
        "drop --delete-after-deactivation" if seconds is None else f"set --delete-after-deactivation={seconds:.0f}",
    )
    selectors = kueue.managed_namespaces, Selector.parse(options.managed_jobs_namespace_selector)
    mismatched = [
        get_object_key(found)[1]
        for found in await client.list(NAMESPACE)
        if len({selector.matches(get_nested(found, "metadata", "labels", default={})) for selector in selectors}) > 1
    ]
    yield build_result(
        not mismatched,
        "the controller and Kueue queue jobs in the same namespaces",
        f"only one of the controller and Kueue queues jobs in: {names.format_names(mismatched, 20)}",
        "make --managed-jobs-namespace-selector match Kueue's managedJobsNamespaceSelector",
    )


async def _can_watch(client: Client, account: tuple[str, str], kind: Kind, obj: Json) -> bool:
    namespace, name = get_object_key(obj)
    subject = {"group": kind.group, "resource": kind.plural, "namespace": namespace, "name": name}
    return all([await is_allowed(client, account, {**subject, "verb": verb}) for verb in ("list", "watch")])


async def _check_version_access(
    client: Client, account: tuple[str, str], manager: Json, kueue_config_map: str
) -> CheckResult:
    actual, expected = "/".join(get_object_key(manager)), "/".join(get_deployment_key(kueue_config_map))
    finding = f"the controller cannot read Kueue's version from the Deployment {actual}, so its metric says unknown"
    if actual != expected:
        return CheckResult("warning", finding, f"name that Deployment {expected}, or check the version with doctor")
    if not await _can_watch(client, account, DEPLOYMENT, manager):
        return CheckResult("warning", finding, "let the controller list and watch that Deployment")
    return CheckResult("ok", f"the controller reads Kueue's version from the Deployment {actual}")


async def _read_controller_options(client: Client) -> Options | CheckResult:
    """Returns the options set by the controller's Deployment, or a `CheckResult` that says why they are unknown."""
    remedy = "compare --kueue-config-map and --managed-jobs-namespace-selector with Kueue's settings by hand"
    deployment = await find_controller_deployment(client)
    if deployment is None:
        finding = f"found no Deployment labelled {APP_LABEL}=elastic-controller to compare with Kueue's settings"
        return CheckResult("unknown", finding, remedy)
    settings = get_container_settings(find_container(deployment, "controller"))
    values = {name: settings.get(name) for name in Options.model_fields}
    try:
        return Options.model_validate({name: value for name, value in values.items() if value not in (None, "")})
    except ValidationError as error:
        problem = error.errors()[0]
        return CheckResult("unknown", f"cannot read the controller's {problem['loc'][0]}: {problem['msg']}", remedy)
