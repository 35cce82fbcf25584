"""Keeps Kueue from suspending the Jobs of a JobSet that this controller runs.

Kueue suspends a child Job whenever the newest unfinished Workload of its owner is not admitted. That would stop every
pod while a slice, a part or a later stage waits. Today the lookup of that Workload fails, because Kueue registers no
owner index for an external framework, so it only logs an error. An admission policy denies the suspension in advance.
It needs nothing new on a Job, and it also holds while the controller is down.

The policy can be removed once the feature gate `SkipChildJobSuspension` is on by default in every supported version.
"""

from elastic_controller.kube.kinds import JOB, JOBSET
from elastic_controller.kube.objects import Json
from elastic_controller.kueue import keys
from elastic_controller.kueue.workarounds.record import Workaround

WORKAROUND = Workaround(
    upstream_issue=16370,
    affected_minors=("0.20", "0.21"),
    contract_test="test_child_job_lookup_fails_for_an_external_framework",
    tested_precondition="The lookup still fails. Once it works, the admission policy is in use and must stay.",
)

_STOPPING_ANNOTATION = keys.KUEUE_PREFIX + "stopping"
"""Kueue sets it in the patch that suspends a top-level Job, so a forged owner reference blocks no preemption."""
# The field manager comes from Kueue's user agent. Its service account differs between installations.
_IS_SUSPENDED_BY_KUEUE = (
    "dyn(object.metadata).?managedFields.orValue([]).exists(entry, entry.?manager.orValue('').startsWith('kueue')"
    " && entry.?fieldsV1[?'f:spec'][?'f:suspend'].hasValue())"
)


def build_policy_spec(job_label: str, job_annotation: str) -> Json:
    """Returns the spec of a ValidatingAdmissionPolicy for the Jobs that have both `job_label` and `job_annotation`."""
    rule = {"apiGroups": [JOB.group], "apiVersions": ["v1"], "resources": [JOB.plural], "operations": ["UPDATE"]}
    annotations = "object.metadata.?annotations.orValue({})"
    is_child = (
        f"'{job_annotation}' in {annotations} && !('{_STOPPING_ANNOTATION}' in {annotations})"
        " && object.metadata.?ownerReferences.orValue([])"
        f".exists(owner, owner.kind == '{JOBSET.name}' && owner.?controller.orValue(false))"
    )
    is_suspension = "object.spec.?suspend.orValue(false) && !oldObject.spec.?suspend.orValue(false)"
    message = "spec.suspend: Kueue may not suspend a Job of a JobSet, because elastic-controller stops it on eviction"
    return {
        "matchConstraints": {
            "resourceRules": [rule],
            "objectSelector": {"matchExpressions": [{"key": job_label, "operator": "Exists"}]},
        },
        "matchConditions": [{"name": "applies", "expression": f"{is_suspension} && {is_child}"}],
        "validations": [{"expression": f"!{_IS_SUSPENDED_BY_KUEUE}", "message": message}],
    }
