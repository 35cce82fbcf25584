"""Distinguishes a request to suspend from a manifest that sets `suspend: true` for Kueue's built-in integration."""

from elastic_controller.jobset.policies.writers.field_managers import FieldManagers, get_last_applied
from elastic_controller.kube.objects import Json, get_nested


def is_initial(jobset: Json, managers: FieldManagers) -> bool:
    """Returns whether `suspend` is true since creation: each later generation is by a manager that does not own it."""
    if not get_nested(jobset, "spec", "suspend"):
        return False
    others = [manager for manager in managers.all if manager.has_updated_spec and not manager.is_creator]
    is_untouched = not any(manager.owns_field("suspend") for manager in others)
    return is_untouched and jobset["metadata"]["generation"] <= 1 + len(others)


def is_applied(jobset: Json, managers: FieldManagers) -> bool:
    """Returns whether `suspend` is true only because a manifest was applied."""
    owners = managers.list_owners("suspend") if get_nested(jobset, "spec", "suspend") else []
    if not owners or not all(owner.is_manifest_applier for owner in owners):
        return False
    # A manifest with a UID was read from the cluster, where `suspend` was false. So a user has just edited it.
    return "uid" not in get_last_applied(jobset, "metadata")


def is_lifted_by_us(jobset: Json, managers: FieldManagers) -> bool:
    return not get_nested(jobset, "spec", "suspend") and any(
        owner.is_this_controller for owner in managers.list_owners("suspend")
    )


def is_manifest_unsuspended(jobset: Json, managers: FieldManagers) -> bool:
    """Returns whether a manifest without `suspend: true` has been applied to a JobSet whose field we have lifted."""
    is_lifted = get_nested(jobset, "status", "scale", "lifted") or is_lifted_by_us(jobset, managers)
    if not is_lifted or get_nested(jobset, "spec", "suspend"):
        return False
    applied_spec = get_last_applied(jobset, "spec")
    is_applied_false = any(owner.is_manifest_applier for owner in managers.list_owners("suspend"))
    # With server-side apply, a manifest that omits the field is detectable only by the time of the apply.
    last_seen_true = get_nested(jobset, "status", "scale", "lifted", "appliedAt")
    was_applied_since = bool(last_seen_true) and managers.last_applied_at > last_seen_true
    return is_applied_false or was_applied_since or bool(applied_spec and not applied_spec.get("suspend"))
