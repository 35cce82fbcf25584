"""Reads one namespace's objects from a cluster, and saves them to or loads them from a file."""

from datetime import UTC, datetime

import yaml

from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Kind, get_nested

_NAMESPACED = (
    kinds.LOCAL_QUEUE,
    kinds.WORKER_POOL,
    kinds.TASK,
    kinds.JOBSET,
    kinds.WORKLOAD,
    kinds.JOB,
    kinds.POD,
    kinds.SERVICE,
    kinds.RESOURCE_CLAIM_TEMPLATE,
)
_KINDS = {kind.name: kind for kind in vars(kinds).values() if isinstance(kind, Kind)}


async def read_objects(tenant):
    """Includes the cluster-scoped objects that the namespace's JobSets depend on."""
    spec = (await tenant.client.get(kinds.CLUSTER_QUEUE, "", tenant.namespace))["spec"]
    checks = get_nested(spec, "admissionChecksStrategy", "admissionChecks", default=[])
    cluster_wide = [
        (kinds.NAMESPACE, tenant.namespace),
        (kinds.CLUSTER_QUEUE, tenant.namespace),
        *((kinds.RESOURCE_FLAVOR, flavor["name"]) for flavor in spec["resourceGroups"][0]["flavors"]),
        *((kinds.ADMISSION_CHECK, check["name"]) for check in checks),
        (kinds.TOPOLOGY, tenant.namespace),
        (kinds.MULTIKUEUE_CLUSTER, "worker-1"),
        (kinds.WORKLOAD_PRIORITY_CLASS, "urgent"),
    ]
    found = [(kind, obj) for kind, name in cluster_wide if (obj := await tenant.client.get(kind, "", name))]
    found += [(kinds.NODE, node) for node in await tenant.client.list(kinds.NODE, "", f"team={tenant.namespace}")]
    found += [(kind, obj) for kind in _NAMESPACED for obj in await tenant.list_objects(kind)]
    for _, obj in found:
        obj["metadata"].pop("managedFields", None)
    # The items of a list of built-in objects have no `apiVersion` or `kind`.
    return [{"apiVersion": kind.api_version, "kind": kind.name, **obj} for kind, obj in found]


def save_objects(path, objects):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump({"recordedAt": datetime.now(UTC).isoformat(), "objects": objects}, width=120))


def load_objects(path):
    """Returns the (kind, object) pairs and the time of the recording."""
    document = yaml.load(path.read_text(), yaml.CSafeLoader)
    return [(_KINDS[obj["kind"]], obj) for obj in document["objects"]], datetime.fromisoformat(document["recordedAt"])
