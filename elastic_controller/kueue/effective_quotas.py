"""The effective quotas of a ClusterQueue or a Cohort: those of `status.effectiveQuotas`, or else the spec's.

The controller reads only the field, so the gate may be set by flag. `doctor` reports the field if the gate is off.
"""

from elastic_controller.kube.conditions import find_condition
from elastic_controller.kube.objects import Json, get_nested

EFFECTIVE_QUOTAS_GATE = "DynamicQuotaOrchestration"


def get_effective_quotas(raw: Json) -> list[Json] | None:
    """Returns the resource groups that override the spec's, or None. An empty list overrides them too.

    The result omits `expirationTime`, so it is the same after a renewal.
    """
    quotas = get_nested(raw, "status", "effectiveQuotas")
    if quotas is None:
        return None
    # Kueue 0.21 sets this to False on expiry. 0.20 has no expiry.
    condition = find_condition(raw, "EffectiveQuotaActive")
    return None if condition and not condition.status else list(quotas.get("resourceGroups") or ())


def get_effective_spec(raw: Json) -> Json:
    """Returns the spec with the `resourceGroups` that Kueue's scheduler uses."""
    spec: Json = raw.get("spec") or {}
    groups = get_effective_quotas(raw)
    return spec if groups is None else spec | {"resourceGroups": groups}
