"""`doctor`'s checks of MultiKueue. They apply to manager and worker clusters."""

from collections.abc import AsyncIterator, Iterator

from elastic_controller import manifests
from elastic_controller.cli.doctor.findings import (
    JOBSET_FRAMEWORK,
    RESTART_HINT,
    CheckResult,
    build_result,
    find_missing_permissions,
    list_resource_attributes,
)
from elastic_controller.cli.doctor.gate_checks import check_gate_settings
from elastic_controller.kube.conditions import get_condition_message, is_true
from elastic_controller.kube.kinds import ADMISSION_CHECK, JOBSET, MULTIKUEUE_CLUSTER
from elastic_controller.kube.objects import Json, Kind, get_nested, get_object_key
from elastic_controller.kueue import keys
from elastic_controller.kueue.feature_gates import UNSUPPORTED_MULTIKUEUE_SETTINGS
from elastic_controller.runtime.client import ApiError, Client

_WORKER_RBAC = "config/multikueue/worker-rbac.yaml"
_ROLE_BINDING = Kind("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "clusterrolebindings")


async def check_multikueue(
    client: Client, configuration: Json | None, arguments: list[str]
) -> AsyncIterator[CheckResult]:
    """`configuration` is Kueue's Configuration, or None if unreadable. `arguments` is Kueue's command line."""
    checks = [
        item
        for item in await _list_objects(client, ADMISSION_CHECK)
        if item["spec"]["controllerName"] == keys.MULTIKUEUE
    ]
    accounts = await _list_manager_accounts(client)
    if not (checks or accounts or await _has_dispatched_jobsets(client)):
        return

    # 1. A manager must be able to dispatch JobSets, and reach its workers.
    if checks:
        for result in _check_manager_settings(configuration, arguments) if configuration is not None else ():
            yield result
        for item in (*await _list_objects(client, MULTIKUEUE_CLUSTER), *checks):
            yield _check_active_condition(item)

    # 2. A worker cluster must grant the manager's ServiceAccount the required permissions.
    for account in accounts:
        yield await _check_permissions(client, account)
    if not (checks or accounts):
        finding = "this is a MultiKueue worker, and no ClusterRoleBinding for the manager has multikueue in its name"
        yield CheckResult("unknown", finding, f"compare the permissions of the manager's account with {_WORKER_RBAC}")

    # 3. On both clusters, a finished Workload may still have running pods.
    if configuration is None:
        remedy = "compare them with config/multikueue/settings.yaml"
        yield CheckResult("unknown", "cannot read Kueue's settings for MultiKueue", remedy)
        return
    yield build_result(
        get_nested(configuration, "objectRetentionPolicies", "workloads", "afterFinished") is None,
        "Kueue keeps finished Workloads, as MultiKueue needs for a resize",
        "Kueue deletes finished Workloads, which under MultiKueue can delete a running JobSet that is being resized",
        f"remove objectRetentionPolicies.workloads.afterFinished {RESTART_HINT}",
    )


def _check_manager_settings(configuration: Json, arguments: list[str]) -> Iterator[CheckResult]:
    frameworks = [
        entry.get("name") for entry in get_nested(configuration, "multiKueue", "externalFrameworks", default=[])
    ]
    yield build_result(
        JOBSET_FRAMEWORK in frameworks,
        "MultiKueue knows JobSet as an external framework",
        "multiKueue.externalFrameworks lacks JobSet, so Kueue deactivates every JobSet that it should dispatch",
        f"add {{name: {JOBSET_FRAMEWORK}}} to multiKueue.externalFrameworks {RESTART_HINT}",
    )
    yield from check_gate_settings(configuration, arguments, UNSUPPORTED_MULTIKUEUE_SETTINGS, "MultiKueue")
    if get_nested(configuration, "multiKueue", "gcInterval") in ("0", "0s"):
        finding = "multiKueue.gcInterval is 0, so a job goes on running on a worker that was out of reach"
        yield CheckResult("problem", finding, f"remove multiKueue.gcInterval {RESTART_HINT}")


def _check_active_condition(obj: Json) -> CheckResult:
    subject = f"the {obj['kind']} {get_object_key(obj)[1]}"
    return build_result(
        is_true(obj, "Active"),
        f"{subject} is active",
        f"{subject} is not active: {get_condition_message(obj, 'Active') or 'Kueue has not looked at it'}",
        f"check each worker's kubeconfig in its Secret, and that {_WORKER_RBAC} and crds/ are applied there",
    )


async def _list_manager_accounts(client: Client) -> list[tuple[str, str]]:
    """Finds the accounts by ClusterRoleBinding name, since nothing marks a cluster as a worker.

    Both our manifest and Kueue's guide put "multikueue" in that name.
    """
    bindings = (item for item in await client.list(_ROLE_BINDING) if "multikueue" in get_object_key(item)[1])
    subjects = (subject for binding in bindings for subject in binding.get("subjects") or ())
    return sorted({(item["namespace"], item["name"]) for item in subjects if item["kind"] == "ServiceAccount"})


async def _has_dispatched_jobsets(client: Client) -> bool:
    return bool(await _list_objects(client, JOBSET, keys.MULTIKUEUE_ORIGIN))


async def _check_permissions(client: Client, account: tuple[str, str]) -> CheckResult:
    documents = manifests.load_objects(manifests.CONFIG / "multikueue" / "worker-rbac.yaml")
    rules = (rule for item in documents for rule in item.get("rules", ()) if rule["apiGroups"] != ["batch"])
    missing = await find_missing_permissions(client, account, list_resource_attributes(rules))
    return build_result(
        not missing,
        f"the manager's ServiceAccount {'/'.join(account)} has every permission",
        f"the manager's ServiceAccount {'/'.join(account)} may not: {', '.join(missing)}",
        f"give it the rules of {_WORKER_RBAC}",
    )


async def _list_objects(client: Client, kind: Kind, selector: str = "") -> list[Json]:
    """Returns no objects for a kind that is not served."""
    try:
        return await client.list(kind, selector=selector)
    except ApiError as error:
        if error.code != 404:
            raise
        return []
