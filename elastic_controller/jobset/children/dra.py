"""Dynamic Resource Allocation: the pods' `resourceClaims`, and the JobSet's own `spec.resourceClaimTemplates`."""

from collections.abc import Collection, Iterator, Mapping

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.kube.kinds import RESOURCE_CLAIM_TEMPLATE
from elastic_controller.kube.objects import Json, get_nested, is_deleting
from elastic_controller.kube.writes import Create, Delete, Write


def list_pod_resource_claims(jobset: Json) -> Iterator[Json]:
    """Yields the `resourceClaims` entries of every pod template, as the user wrote them."""
    for replicated_job in get_nested(jobset, "spec", "replicatedJobs", default=[]):
        yield from get_nested(replicated_job, "template", "spec", "template", "spec", "resourceClaims", default=[])


def sync_resource_claim_templates(jobset: JobSet, existing: Mapping[str, Json]) -> Iterator[Write]:
    """Yields the writes that give the JobSet exactly the ResourceClaimTemplates of its spec.

    A template is immutable, so an edit creates a new one. Existing ResourceClaims do not need the old template.
    """
    object_names = jobset.resource_claim_template_names
    for entry in jobset.spec.resource_claim_templates or ():
        if object_names[entry.name] not in existing:
            metadata = jobset.build_child_metadata(object_names[entry.name], {names.JOBSET_NAME: jobset.name}, {})
            yield Create(
                RESOURCE_CLAIM_TEMPLATE, RESOURCE_CLAIM_TEMPLATE.build_object(metadata, spec=entry.spec), strict=True
            )
    for name, template in existing.items():
        if jobset.is_owner_of(template) and name not in object_names.values() and not is_deleting(template):
            yield Delete(RESOURCE_CLAIM_TEMPLATE, template)


def find_dra_not_served_error(jobset: JobSet, is_queued: bool) -> str | None:
    """Returns the error for a cluster without this version of DRA, if we or Kueue would need it.

    The claims of an unqueued JobSet are only passed through to its pods, so any earlier API version is sufficient.
    """
    if not jobset.resource_claim_template_names and not (is_queued and any(list_pod_resource_claims(jobset.raw))):
        return None
    api_version = RESOURCE_CLAIM_TEMPLATE.api_version
    return f"It asks for devices through resource claims, but the cluster does not serve {api_version}"


def find_direct_claim_error(jobset: JobSet) -> str | None:
    """Returns the error for a queued JobSet, if a pod names a ResourceClaim and not a template."""
    for entry in list_pod_resource_claims(jobset.raw):
        if name := entry.get("resourceClaimName"):
            return (
                f"resourceClaims: Kueue cannot count the claim {name}, which is named directly. "
                "Use resourceClaimTemplateName"
            )
    return None


def find_missing_template_error(jobset: JobSet, existing: Collection[str]) -> str | None:
    """Returns the error if a pod names a ResourceClaimTemplate that neither exists nor will be created."""
    for entry in list_pod_resource_claims(jobset.raw):
        name = entry.get("resourceClaimTemplateName")
        if name and name not in existing and name not in jobset.resource_claim_template_names:
            return f"The ResourceClaimTemplate {name} does not exist, and is not in spec.resourceClaimTemplates"
    return None
