"""Invalid and unsupported JobSets: the API server refuses them, or their status reports why they do not run."""

import json

import pytest
import yaml

from elastic_controller import manifests
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox.errors import SandboxError
from tests.support.bad_manifests import MISTYPED, REFUSED, UNSUPPORTED, build_with_rules
from tests.support.build import jobset, pod, rjob
from tests.support.upstream_gaps import KNOWN_GAPS


@pytest.mark.parametrize(("message", "manifest"), MISTYPED.items(), ids=MISTYPED)
async def test_a_value_that_go_clients_could_not_read_is_not_stored(tenant, message, manifest):
    """The real Kueue's webhook is a Go client, and rejects the value before schema validation does."""
    with pytest.raises(ApiError, match=message):
        await tenant.create(JOBSET, manifest)


@pytest.mark.parametrize(("message", "manifest"), REFUSED.items(), ids=REFUSED)
async def test_api_server_refuses_an_invalid_jobset_and_names_the_field(tenant, message, manifest):
    with pytest.raises(ApiError, match=message) as refusal:
        await tenant.create(JOBSET, manifest)
    assert refusal.value.code == 422


@pytest.mark.parametrize(
    ("manifest", "size", "message"),
    [
        (jobset(rjob("p"), rjob("q")), 2, "must say which replicated job"),
        (jobset(scale={"maxReplicas": 4}), 5, "spec.scale.maxReplicas"),
        (jobset(rjob(replicas=3), coordinator={"replicatedJob": "w", "jobIndex": 2}), 2, "cannot be scaled away"),
        (
            jobset(rjob(width=3), coordinator={"replicatedJob": "w", "podIndex": 1}, scale={"unit": "Pods"}),
            1,
            "podIndex",
        ),
        (jobset(rjob(replicas=2), scale={"minReplicas": 2}), 1, "spec.scale.minReplicas"),
        (jobset(rjob(width=2), scale={"minReplicas": 2, "unit": "Pods"}), 0, "spec.scale.minReplicas"),
        (build_with_rules({}), 1025, "at most 1024 replicas"),
        (jobset(), 2_000_000_000, "at most 10000 Jobs"),
        (jobset(rjob("w" * 26), name="j" * 26), 11, "a pod's name"),
    ],
)
async def test_the_rules_hold_for_kubectl_scale(tenant, manifest, size, message):
    await tenant.create(JOBSET, manifest)
    with pytest.raises(SandboxError, match=message):
        await tenant.run_kubectl("scale", f"jobset/{manifest['metadata']['name']}", f"--replicas={size}")


@pytest.mark.parametrize(("unit", "edited"), [("Jobs", rjob("w", 7, 1)), ("Pods", rjob("w", 1, 7))])
async def test_editing_a_number_that_scale_overrides_is_refused(tenant, unit, edited):
    await tenant.submit_jobset(scale={"replicas": 3, "unit": unit})
    with pytest.raises(ApiError, match=r"no effect while spec\.scale\.replicas is set"):
        await tenant.edit_jobset(replicatedJobs=[edited])
    await tenant.edit_jobset(replicatedJobs=[edited], scale={"replicas": None})
    await tenant.wait_for_state("Waiting", asked=7)


@pytest.mark.parametrize(
    "edited",
    [
        [rjob(template=pod("v2"))],
        [rjob(template=pod(fieldFromTheFuture=1))],
        [rjob(backoffLimit=3)],
        [rjob(parallelism=2)],
        [rjob("other")],
        [rjob(), rjob("more")],
        [rjob(group="other")],
    ],
)
async def test_only_the_size_of_a_running_jobset_can_change(tenant, edited):
    await tenant.submit_jobset(queue=None)
    await tenant.wait_until_running(1)
    with pytest.raises(ApiError, match=r"spec\.replicatedJobs.*set spec\.suspend first"):
        await tenant.edit_jobset(replicatedJobs=edited)
    assert (await tenant.edit_jobset(replicatedJobs=edited, suspend=True))["metadata"]["generation"] == 2


@pytest.mark.parametrize("change", [{"managedBy": "example.com/other"}, {"network": {"subdomain": "new"}}])
async def test_immutable_fields_stay(tenant, change):
    await tenant.submit_jobset()
    with pytest.raises(ApiError, match=f"spec.{next(iter(change))}.*cannot be changed"):
        await tenant.edit_jobset(**change)


async def test_only_a_jobset_that_has_never_run_can_be_given_to_multikueue(tenant):
    await tenant.submit_jobset(queue=None)
    await tenant.wait_until_running(1)
    with pytest.raises(ApiError, match=r"spec\.managedBy.*cannot be changed"):
        await tenant.edit_jobset(managedBy="kueue.x-k8s.io/multikueue")
    await tenant.create_queue(a=0)
    await tenant.submit_jobset(name="waiting")
    await tenant.wait_for_state("Waiting", "waiting")
    await tenant.edit_jobset("waiting", managedBy="kueue.x-k8s.io/multikueue")
    await tenant.wait_for_state("Blocked", "waiting", reason="NoMultiKueueCheck")
    assert await tenant.list_unfinished_workloads() == []


async def test_defaults_are_stored_and_unknown_pod_fields_are_kept(tenant):
    template = {"spec": {"template": {"spec": {"containers": [{"name": "c", "image": "x"}], "novelty": {"a": 1}}}}}
    spec = (await tenant.submit_jobset({"name": "w", "template": template}))["spec"]
    (stored,) = spec.pop("replicatedJobs")
    assert spec == {
        "network": {"enableDNSHostnames": True, "publishNotReadyAddresses": True},
        "successPolicy": {"operator": "All"},
        "startupPolicy": {"startupPolicyOrder": "AnyOrder"},
        "suspend": False,
    }
    job = stored["template"]["spec"]
    assert (stored["replicas"], stored["groupName"], job["completionMode"]) == (1, "default", "Indexed")
    assert (job["template"]["spec"]["restartPolicy"], job["template"]["spec"]["novelty"]) == ("OnFailure", {"a": 1})


@pytest.mark.parametrize(("field", "manifest"), UNSUPPORTED.items(), ids=UNSUPPORTED)
async def test_an_unsupported_field_is_named_and_nothing_runs(tenant, field, manifest):
    await tenant.create(JOBSET, manifest)
    found = await tenant.wait_for_condition("Unsupported", containing=field)
    assert (await tenant.wait_for_event(found["reason"]))["type"] == "Warning"
    await tenant.wait_for_state("Blocked")
    assert await tenant.list_objects(JOB) == await tenant.list_objects(WORKLOAD) == []


async def test_a_job_name_that_is_taken_is_reported_and_that_job_is_left_alone(tenant):
    await tenant.run_kubectl("create", "job", "js-w-0", "--image=mine")
    external = await tenant.get_job_uids()
    await tenant.submit_jobset(queue=None)
    await tenant.wait_for_condition("WriteRefused", containing="js-w-0: one of that name exists")
    assert await tenant.get_job_uids() == external
    await tenant.run_kubectl("delete", "job/js-w-0")
    await tenant.wait_until_running(1)


@pytest.mark.parametrize("depth", [300, 1100])
async def test_a_field_nested_too_deep_is_reported_and_stops_no_watch(tenant, depth):
    manifest = json.dumps(jobset(rjob(template=pod(deep="DEEP", hostname='"]}')), queue=None))
    await tenant.run_kubectl("create", "--filename=-", stdin=manifest.replace('"DEEP"', "[" * depth + "]" * depth))
    await tenant.wait_for_condition("Unsupported", containing="levels deep")
    assert (await tenant.get(JOBSET, "js"))["spec"]["replicatedJobs"][0]["template"]["spec"]["template"]["spec"][
        "hostname"
    ] == '"]}'
    await tenant.submit_jobset(name="good", queue=None)
    await tenant.wait_until_running(1, name="good")


async def test_a_missing_queue_is_named(tenant):
    await tenant.submit_jobset(queue="nowhere")
    await tenant.wait_for_condition("Granted", containing="LocalQueue nowhere doesn't exist")


async def test_kueues_labels_change_only_as_kueue_allows(tenant):
    async def patch_metadata(field, key, value):
        await tenant.patch(JOBSET, "js", {"metadata": {field: {key: value}}})

    await tenant.submit_jobset(queue=None, annotations={keys.GATED_BY: "a.io/x,a.io/y"})
    await tenant.wait_until_running(1)
    settings = {keys.QUEUE_NAME: "q", keys.PRIORITY_CLASS: "soon", keys.MAX_EXEC_TIME: "9", keys.PREBUILT: "mine"}
    for key, value in settings.items():
        with pytest.raises(ApiError, match=f"{key}.*set spec.suspend first"):
            await patch_metadata("labels", key, value)
    await tenant.edit_jobset(suspend=True)
    for key, value in settings.items():
        await patch_metadata("labels", key, value)
    with pytest.raises(ApiError, match="cannot be removed"):
        await patch_metadata("labels", keys.PRIORITY_CLASS, None)
    await patch_metadata("annotations", keys.GATED_BY, "a.io/y")
    with pytest.raises(ApiError, match="removed, but not added"):
        await patch_metadata("annotations", keys.GATED_BY, "a.io/x")


async def test_a_jobset_that_has_ended_cannot_be_resized(tenant):
    await tenant.submit_jobset(queue=None)
    await tenant.wait_until_running(1)
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")
    for resize in (tenant.scale_jobset(2), tenant.edit_jobset(replicatedJobs=[rjob(width=2)])):
        with pytest.raises(ApiError, match="has ended"):
            await resize


async def test_a_jobset_without_replicated_jobs_is_accepted_as_upstream_accepts_it(tenant):
    assert "created" in await tenant.apply_manifest(JOBSET.build_object({"name": "js"}, spec={}), "--dry-run=server")


async def test_the_samples_are_accepted(tenant):
    output = await tenant.run_kubectl("apply", "--dry-run=server", "--filename", manifests.SAMPLES)
    assert "jobset.jobset.x-k8s.io/train created" in output


def _find_schema_differences(external, ours, path):
    for keyword in ("type", "default", "enum", "x-kubernetes-list-map-keys"):
        if keyword in external and external[keyword] != ours.get(keyword):
            yield f"{path}: {keyword}"
    if stricter := set(ours.get("required", ())) - set(external.get("required", ())) - {"spec" if not path else ""}:
        yield f"{path}: requires {stricter}"
    for name, child in external.get("properties", {}).items():
        if name in ours.get("properties", {}):
            yield from _find_schema_differences(child, ours["properties"][name], f"{path}.{name}")
        elif not ours.get("x-kubernetes-preserve-unknown-fields"):
            yield f"{path}.{name}: missing"
    for keyword in ("items", "additionalProperties"):
        if keyword in external:
            yield from _find_schema_differences(external[keyword], ours[keyword], f"{path}[]")


def test_the_crd_has_every_upstream_field_and_default(upstream):
    def load_schema(path):
        return yaml.safe_load(path.read_text())["spec"]["versions"][0]["schema"]["openAPIV3Schema"]

    differences = _find_schema_differences(
        load_schema(upstream / "crd.yaml"), load_schema(manifests.CRDS / "jobsets.yaml"), ""
    )
    assert sorted(differences) == [f".{path}: missing" for path in sorted(KNOWN_GAPS)]
