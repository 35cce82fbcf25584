"""Infers the intent of other clients' writes from a JobSet's `managedFields` and its status."""

from elastic_controller.jobset.model.field_manager_summary import FieldManagerSummary, attach_summary
from elastic_controller.jobset.policies.writers import own_fields, suspend_intent
from elastic_controller.jobset.policies.writers.field_managers import FieldManagers
from elastic_controller.kube.objects import Json, get_nested


def restore_dropped_fields(jobset: Json) -> Json:
    """Returns a JobSet for the store: without `managedFields`, and with any fields that a client has omitted."""
    managers = FieldManagers(jobset["metadata"].pop("managedFields", None) or [])
    dropped = own_fields.find_omitted_fields(jobset)
    summary = FieldManagerSummary(
        restored_fields=dropped,
        is_suspend_initial=suspend_intent.is_initial(jobset, managers),
        is_suspend_applied=suspend_intent.is_applied(jobset, managers),
        is_suspend_lifted_by_us=suspend_intent.is_lifted_by_us(jobset, managers),
        is_manifest_unsuspended=suspend_intent.is_manifest_unsuspended(jobset, managers),
        applied_at=managers.last_applied_at if get_nested(jobset, "spec", "suspend") else "",
        other_managers=managers.list_other_entries(),
    )
    return attach_summary(jobset | {"spec": jobset["spec"] | dropped} if dropped else jobset, summary)
