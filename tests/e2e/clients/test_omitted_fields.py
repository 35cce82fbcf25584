"""A write that omits one of the fields that upstream lacks is either undone or refused. It never removes the field."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import get_nested
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from elastic_controller_api import OwnFields, ScaleStatus
from hack.conformance.clients import serialize_like_go, serialize_like_python
from tests.support import build
from tests.support.live import clients
from tests.support.objects import get_uid
from tests.support.waits import wait_until

NOT_SAVED = "the controller has not saved its current value"
REMOVE_SCALE = '--patch=[{"op": "add", "path": "/spec/scale", "value": {}}]'
CLAIMS = [{"name": "gpu", "spec": {"spec": {}}}]


async def get_spec_field(tenant, field):
    return get_nested(await tenant.get(JOBSET, "js"), "spec", field)


def build_resizing_client(replicas, name="w"):
    def resize(jobset):
        jobset = serialize_like_python(jobset)
        jobset["spec"]["replicatedJobs"][0] |= {"replicas": replicas, "name": name}
        return jobset

    return resize


async def test_scale_survives_an_unchanged_write_and_a_manifest_and_is_removed_by_an_empty_value(tenant):
    scale = {"replicas": 4, "minReplicas": 2, "unit": "Jobs"}
    await tenant.apply_manifest(build.jobset(queue=None, scale=scale))
    pods = await tenant.wait_until_running(4)
    await clients.rewrite_jobset(tenant, serialize_like_go)
    await wait_until(lambda: get_spec_field(tenant, "scale"), scale)
    assert "omitting spec.scale does not remove it" in await tenant.apply_manifest(build.jobset(queue=None))
    await wait_until(lambda: get_spec_field(tenant, "scale"), scale)
    assert await tenant.wait_until_running(4) == pods

    await tenant.run_kubectl("patch", "jobset/js", "--type=json", REMOVE_SCALE)
    await tenant.wait_until_running(1)
    assert "Warning" not in await tenant.run_kubectl(
        "patch", "jobset/js", "--type=merge", '-p={"spec": {"scale": null}}'
    )
    await tenant.wait_for_state("Running")
    assert await get_spec_field(tenant, "scale") is None


async def test_an_empty_scale_needs_no_target_among_several_replicated_jobs(tenant):
    await tenant.submit_jobset(build.rjob(), build.rjob("p"), queue=None, scale={"replicatedJob": "w", "replicas": 3})
    await tenant.wait_until_running(3, pods=4)
    await tenant.run_kubectl("patch", "jobset/js", "--type=json", REMOVE_SCALE)
    await tenant.wait_until_running(2)
    with pytest.raises(ApiError, match="must say which replicated job"):
        await tenant.scale_jobset(3)


async def test_write_that_omits_scale_is_validated_against_the_saved_bounds(tenant):
    scale = {"replicas": 4, "minReplicas": 2, "maxReplicas": 8, "step": 2, "replicatedJob": "w", "unit": "Jobs"}
    await tenant.submit_jobset(queue=None, scale=scale, suspend=True)
    await tenant.wait_for_state("Suspended")
    for client in (*map(build_resizing_client, (0, 5, 10)), build_resizing_client(4, "renamed")):
        with pytest.raises(ApiError, match=r"omits spec\.scale, which still applies"):
            await clients.rewrite_jobset(tenant, client)
    await clients.rewrite_jobset(tenant, build_resizing_client(6))
    await wait_until(lambda: get_spec_field(tenant, "scale"), scale | {"replicas": 6})


async def test_scale_is_restored_after_the_jobset_has_ended(tenant):
    await tenant.submit_jobset(queue=None, scale={"replicas": 2})
    await tenant.wait_until_running(2)
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")
    await clients.rewrite_jobset(tenant, serialize_like_go)
    await wait_until(lambda: get_spec_field(tenant, "scale"), {"replicas": 2, "unit": "Jobs"})


async def test_nothing_is_lost_while_the_controller_is_down(tenant, controller):
    fields = {
        "scale": {"replicas": 4, "minReplicas": 2, "unit": "Jobs"},
        "quotaPolicy": "PerStage",
        "resourceClaimTemplates": CLAIMS,
    }
    await tenant.submit_jobset(queue=None, **fields)
    pods = await tenant.wait_until_running(4)
    controller.kill()

    await tenant.scale_jobset(5)
    with pytest.raises(ApiError, match=NOT_SAVED):
        await clients.rewrite_jobset(tenant, serialize_like_go)
    await tenant.scale_jobset(4)
    for _ in range(2):
        await clients.rewrite_jobset(tenant, serialize_like_go)
    with pytest.raises(ApiError, match="has yet to restore it"):
        await tenant.scale_jobset(5)
    with pytest.raises(ApiError, match=r"omits spec\.scale, which still applies"):
        await clients.rewrite_jobset(tenant, build_resizing_client(0))
    with pytest.raises(ApiError, match="resourceClaimTemplates: cannot change"):
        await tenant.edit_jobset(resourceClaimTemplates=[])

    await controller.restart()
    for field, value in fields.items():
        await wait_until(lambda field=field: get_spec_field(tenant, field), value)
    assert await tenant.wait_until_running(4) == pods


@pytest.mark.parametrize(
    ("field", "value"), [("scale", {"replicas": 2}), ("quotaPolicy", "PerStage"), ("resourceClaimTemplates", CLAIMS)]
)
async def test_omitting_a_field_without_a_copy_is_refused_until_the_jobset_is_deleted(tenant, field, value):
    await tenant.submit_jobset(managedBy="example.com/nobody", **{field: value})
    await tenant.patch(JOBSET, "js", {"metadata": {"finalizers": ["example.com/mine"]}})
    with pytest.raises(ApiError, match=f"spec.{field}: this write omits the field, and {NOT_SAVED}"):
        await clients.rewrite_jobset(tenant, serialize_like_go)
    await tenant.run_kubectl("delete", "jobset/js", "--wait=false")
    await clients.rewrite_jobset(tenant, serialize_like_go, finalizers=[])
    assert await tenant.get(JOBSET, "js") is None


async def test_on_a_multikueue_manager_the_copy_in_the_record_counts(tenant, controller):
    async def store_copies(in_record, in_status):
        record = ScaleStatus(own_fields=OwnFields.model_validate({"scale": in_record, "written": 1}))
        await tenant.patch(JOBSET, "js", {"metadata": {"annotations": roles.build_record_annotations(uid, record)}})
        await tenant.patch(JOBSET, "js", {"status": {"scale": {"ownFields": {"scale": in_status}}}}, "status")

    controller.kill()
    scale = {"replicas": 4, "minReplicas": 2, "sizes": [2, 4], "replicatedJob": "w", "unit": "Jobs"}
    uid = get_uid(await tenant.submit_jobset(managedBy=keys.MULTIKUEUE, scale=scale))
    await store_copies(in_record=scale | {"replicas": 2}, in_status=scale)
    with pytest.raises(ApiError, match=NOT_SAVED):
        await clients.rewrite_jobset(tenant, serialize_like_go)

    await store_copies(in_record=scale, in_status=scale | {"replicas": 2})
    without_record = {"metadata": {"annotations": {names.MANAGER_RECORD: None}}, "spec": {"scale": None}}
    with pytest.raises(ApiError, match="also the annotations"):
        await tenant.patch(JOBSET, "js", without_record)
    await clients.rewrite_jobset(tenant, serialize_like_go)
    with pytest.raises(ApiError, match="also the annotations"):
        await tenant.patch(JOBSET, "js", without_record)
    await controller.restart()
    await wait_until(lambda: get_spec_field(tenant, "scale"), scale)
