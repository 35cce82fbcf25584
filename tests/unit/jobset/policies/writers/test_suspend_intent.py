import json

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.policies.writers import suspend_intent
from elastic_controller.jobset.policies.writers.field_managers import FieldManagers
from tests.support.views import build_jobset, build_timestamp
from tests.support.views import build_managed_fields_entry as build_entry


@pytest.mark.parametrize(
    ("suspend", "generation", "updated_fields", "expected"),
    [
        (True, 1, [], True),
        (False, 1, [], False),
        (True, 2, [], False),
        (True, 1, ["scale"], True),
        (True, 2, ["scale"], True),
        (True, 3, ["scale"], False),
        (True, 2, ["suspend"], False),
    ],
)
def test_suspend_is_initial_if_other_fields_explain_every_later_generation(
    suspend, generation, updated_fields, expected
):
    jobset = {"metadata": {"generation": generation}, "spec": {"suspend": suspend}}
    managers = FieldManagers([build_entry("creator", ".", "suspend"), build_entry("editor", *updated_fields)])
    assert suspend_intent.is_initial(jobset, managers) == expected


@pytest.mark.parametrize(
    ("suspend", "owner", "expected"),
    [(False, "elastic-controller", True), (True, "elastic-controller", False), (False, "kubectl-patch", False)],
)
def test_suspend_is_lifted_if_this_controller_has_set_it_to_false(suspend, owner, expected):
    managers = FieldManagers([build_entry(owner, "suspend")])
    assert suspend_intent.is_lifted_by_us({"spec": {"suspend": suspend}}, managers) == expected


@pytest.mark.parametrize(("applied_at", "expected"), [(-1, False), (0, False), (1, True)])
def test_a_server_side_apply_without_suspend_is_detected_by_its_later_time(applied_at, expected):
    jobset = build_jobset(stored={"lifted": {"appliedAt": build_timestamp(0)}}).raw
    entry = build_entry("flux", "replicatedJobs", operation="Apply", time=build_timestamp(applied_at))
    assert suspend_intent.is_manifest_unsuspended(jobset, FieldManagers([entry])) == expected


@pytest.mark.parametrize(
    ("spec", "expected"), [({"suspend": True}, False), ({"suspend": False}, True), ({"replicatedJobs": []}, True)]
)
def test_a_client_side_apply_without_suspend_is_detected_by_its_annotation(spec, expected):
    jobset = build_jobset(annotations={names.LAST_APPLIED: json.dumps({"spec": spec})}).raw
    managers = FieldManagers([build_entry("elastic-controller", "suspend")])
    assert suspend_intent.is_manifest_unsuspended(jobset, managers) == expected
