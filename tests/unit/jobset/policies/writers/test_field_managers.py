import pytest

from elastic_controller.jobset.policies.writers.field_managers import FieldManager, FieldManagers
from tests.support.views import build_managed_fields_entry as build_entry


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (build_entry("elastic-controller", "suspend"), True),
        (build_entry("elastic-controller", ".", "suspend"), False),
        (build_entry("elastic-controller") | {"subresource": "status"}, False),
        (build_entry("argo", "suspend"), False),
        (build_entry("kubectl", "suspend"), False),
    ],
)
def test_this_controllers_entry_is_neither_a_creation_nor_a_write_to_a_subresource(entry, expected):
    assert FieldManager(entry).is_this_controller == expected


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (build_entry("kubectl", "suspend"), True),
        (build_entry("kubectl"), False),
        (build_entry("kubectl", "suspend", operation="Apply"), False),
        (build_entry("kubectl", "suspend", operation=""), True),
    ],
)
def test_an_update_of_the_spec_owns_a_spec_field_and_is_no_server_side_apply(entry, expected):
    assert FieldManager(entry).has_updated_spec == expected


def test_only_a_server_side_apply_of_a_whole_manifest_sets_the_time_of_the_last_apply():
    entries = [
        build_entry("flux", "replicatedJobs", operation="Apply", time="2030-01-01T00:00:01Z"),
        build_entry("helm", "replicatedJobs", operation="Apply", time="2030-01-01T00:00:02Z"),
        build_entry("script", "suspend", operation="Apply", time="2030-01-01T00:00:03Z"),
        build_entry("kubectl-client-side-apply", "replicatedJobs", time="2030-01-01T00:00:04Z"),
    ]
    assert FieldManagers(entries).last_applied_at == "2030-01-01T00:00:02Z"


@pytest.mark.parametrize(("fields", "is_dropped"), [(["suspend"], True), (["scale"], True), ([], False)])
def test_this_controllers_entry_is_dropped_only_if_it_owns_a_spec_field(fields, is_dropped):
    other = build_entry("flux", "replicatedJobs", "suspend")
    managers = FieldManagers([other, build_entry("elastic-controller", *fields)])
    assert managers.list_other_entries() == ([other] if is_dropped else None)
