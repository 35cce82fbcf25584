"""Denies the deactivation of a pending slice on a MultiKueue manager.

Deactivation evicts even a Workload without quota, and Kueue then deletes the JobSet on the worker, although the slice's
predecessor still holds its quota. The eviction also resets a `Rejected` check, so the controller cannot prevent that.
"""

from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import Json
from elastic_controller.kueue.workarounds.record import Workaround

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(15871, 19741),
    affected_minors=("0.20", "0.21"),
    contract_test="test_deactivating_a_pending_slice_deletes_the_remote_jobset",
)


def build_policy_spec(slice_annotation: str) -> Json:
    """Returns the spec of a ValidatingAdmissionPolicy for the Workloads that have `slice_annotation`."""
    group, version = WORKLOAD.api_version.split("/")
    rule = {"apiGroups": [group], "apiVersions": [version], "resources": [WORKLOAD.plural], "operations": ["UPDATE"]}
    is_deactivation = "!object.spec.?active.orValue(true) && oldObject.spec.?active.orValue(true)"
    is_slice = f"oldObject.metadata.?annotations[?'{slice_annotation}'].hasValue()"
    message = (
        "spec.active: deactivating a pending slice makes MultiKueue delete the running JobSet on the worker. "
        "Scale the JobSet back to cancel the resize, or deactivate its admitted Workload to stop it"
    )
    return {
        "matchConstraints": {"resourceRules": [rule]},
        "matchConditions": [{"name": "applies", "expression": f"{is_deactivation} && {is_slice}"}],
        "validations": [{"expression": "oldObject.?status.?admission.hasValue()", "message": message}],
    }
