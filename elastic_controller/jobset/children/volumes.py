"""`spec.volumeClaimPolicies`: the PersistentVolumeClaims (PVCs) that a JobSet's pods share."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job_template.templates import CONTAINER_LISTS
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.kube.kinds import PVC
from elastic_controller.kube.objects import Json, get_annotation, get_nested, is_deleting
from elastic_controller.kube.quantities import parse_resource_amounts
from elastic_controller.kube.writes import Create


class DesiredPvc(NamedTuple):
    name: str
    volume_name: str
    template: Json
    retained: bool
    """Whether the PVC is kept when the JobSet is deleted."""


def list_desired_pvcs(jobset: Json) -> Iterator[DesiredPvc]:
    for policy in get_nested(jobset, "spec", "volumeClaimPolicies", default=[]):
        retained = get_nested(policy, "retentionPolicy", "whenDeleted") == "Retain"
        for template in policy.get("templates") or ():
            volume_name = get_nested(template, "metadata", "name", default="")
            yield DesiredPvc(f"{volume_name}-{jobset['metadata']['name']}", volume_name, template, retained)


def create_pvcs(jobset: JobSet, existing: Collection[str]) -> Iterator[Create]:
    for pvc in list_desired_pvcs(jobset.raw):
        if pvc.name in existing:
            continue
        labels = get_nested(pvc.template, "metadata", "labels", default={}) | {names.JOBSET_NAME: jobset.name}
        annotations = get_nested(pvc.template, "metadata", "annotations", default={}) | {names.JOBSET_UID: jobset.uid}
        metadata = jobset.build_child_metadata(pvc.name, labels, annotations)
        if pvc.retained:
            del metadata["ownerReferences"]
        yield Create(PVC, PVC.build_object(metadata, spec=pvc.template.get("spec", {})), shared=True)


def add_pvc_volumes(jobset: Json, pod_spec: Json) -> Json:
    """Returns the pod spec with a volume for each of the JobSet's PVCs that one of its containers mounts."""
    containers = (container for key in CONTAINER_LISTS for container in pod_spec.get(key) or ())
    mounted = {mount["name"] for container in containers for mount in container.get("volumeMounts") or ()}
    volumes = [
        {"name": pvc.volume_name, "persistentVolumeClaim": {"claimName": pvc.name}}
        for pvc in list_desired_pvcs(jobset)
        if pvc.volume_name in mounted
    ]
    return {**pod_spec, "volumes": [*pod_spec.get("volumes", ()), *volumes]} if volumes else pod_spec


def find_pvc_conflict(jobset: JobSet, existing: Mapping[str, Json]) -> str | None:
    """Returns the error for the first PVC in `existing` that the JobSet did not create and cannot use, if any."""
    # Once the JobSet has run, a PVC may have been expanded, and would then differ from its template.
    if jobset.status.scale.started:
        return None
    for pvc in list_desired_pvcs(jobset.raw):
        found = existing.get(pvc.name)
        if found is None or jobset.is_owner_of(found) or get_annotation(found, names.JOBSET_UID) == jobset.uid:
            continue
        if cause := _check_existing_pvc(pvc, found):
            return f"spec.volumeClaimPolicies: the PersistentVolumeClaim {pvc.name} {cause}"
    return None


def _check_existing_pvc(pvc: DesiredPvc, found: Json) -> str | None:
    if is_deleting(found):
        return "is being deleted"
    if not pvc.retained:
        return "exists already, so retentionPolicy.whenDeleted must be Retain"
    # Binding fills in more fields, so only those of the template are compared. Quantities are compared by value.
    desired_spec = pvc.template.get("spec", {})
    differing = [key for key, value in desired_spec.items() if key != "resources" and found["spec"].get(key) != value]
    if parse_resource_amounts(desired_spec) != parse_resource_amounts(found["spec"]):
        differing.append("resources")
    return f"exists already, and differs from its template in {differing[0]}" if differing else None
