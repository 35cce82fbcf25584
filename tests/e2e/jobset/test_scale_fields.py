"""`sizes`, `step`, `growthDelaySeconds` and `onResize`, and what the API server refuses of `spec.scale`."""

import pytest

from elastic_controller.kube.kinds import AUTOSCALER, EVENT, JOBSET
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox.errors import SandboxError
from tests.support import build
from tests.support.waits import wait_until

CONTRADICTIONS = {
    r"step: .* cannot be combined with sizes": {"sizes": [4], "step": 2},
    r"minReplicas: .* must be one of sizes": {"sizes": [2, 4], "minReplicas": 3},
    r"maxReplicas: .* or a multiple of step": {"step": 2, "maxReplicas": 7},
    r"onLoss: .* needs minReplicas": {"onLoss": "Shrink"},
    r"onLoss: .* needs the unit Jobs": {"onLoss": "Shrink", "minReplicas": 1, "unit": "Pods"},
    r"replaceTimeoutSeconds: .* without onLoss: Shrink": {"replaceTimeoutSeconds": 60, "minReplicas": 1},
    r"growthDelaySeconds: .* needs minReplicas": {"growthDelaySeconds": 60},
    r"sizes: .* must be one of \[2, 8\]": {"sizes": [2, 8]},
    r"step: .* must be a multiple of 3": {"step": 3},
    r"sizes\[0\]: .* greater than or equal to 1": {"sizes": [0, 4]},
    r"step: .* greater than or equal to 1": {"step": 0, "minReplicas": 2},
    r"onResize: Unsupported value": {"onResize": "restart"},
}


@pytest.mark.parametrize(("message", "scale"), CONTRADICTIONS.items(), ids=CONTRADICTIONS)
async def test_contradictory_values_are_refused_with_the_cause(tenant, message, scale):
    with pytest.raises(ApiError, match=message):
        await tenant.submit_jobset(build.rjob("w", 4), scale=scale)


async def test_jobset_runs_only_at_listed_sizes_and_kubectl_scale_reports_them(tenant):
    await tenant.create_queue(a=7)
    await tenant.submit_jobset(build.rjob("w", 8), scale={"minReplicas": 2, "sizes": [2, 4, 8]})
    first = await tenant.wait_until_running(4, a=4)
    with pytest.raises(SandboxError, match=r"must be one of \[2, 4, 8\]"):
        await tenant.run_kubectl("scale", "jobset/js", "--replicas=6")
    await tenant.set_quota(a=8)
    assert first < await tenant.wait_until_running(8, a=8)
    await tenant.submit_jobset(name="urgent", labels={"kueue.x-k8s.io/priority-class": "urgent"})
    await tenant.wait_until_running(1, name="urgent")
    assert await tenant.wait_until_running(4, a=5) == first


async def test_an_hpa_may_ask_for_any_size_and_gets_the_next_allowed_one(tenant):
    await tenant.submit_jobset(queue=None, scale={"replicas": 2, "step": 2})
    target = {"apiVersion": JOBSET.api_version, "kind": JOBSET.name, "name": "js"}
    spec = {"scaleTargetRef": target, "minReplicas": 3, "maxReplicas": 3}
    await tenant.create(AUTOSCALER, AUTOSCALER.build_object({"name": "hpa"}, spec=spec))
    pods = await tenant.wait_until_running(4)

    # The disallowed size that the HPA wrote blocks no other write, and the next size is validated again.
    await tenant.client.delete(AUTOSCALER, tenant.namespace, "hpa")
    await tenant.wait_for_state("Running", autoscaler=None)
    await tenant.edit_jobset(ttlSecondsAfterFinished=60)
    with pytest.raises(ApiError, match="must be a multiple of 2"):
        await tenant.scale_jobset(5)
    assert await tenant.wait_until_running(4) == pods


async def test_quota_that_frees_in_two_steps_makes_one_growth(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 5), scale={"minReplicas": 2, "growthDelaySeconds": 600})
    await tenant.wait_until_running(2, a=2)

    async def has_searched_for_quota():
        return (await tenant.get_status())["pacing"].get("settledFor")

    await wait_until(has_searched_for_quota)
    for quota in (3, 4):
        await tenant.set_quota(a=quota)
        await tenant.wait_for_condition("Granted", containing=f"It has quota for {quota}")
    await tenant.edit_jobset(scale={"growthDelaySeconds": 1})
    await tenant.wait_until_running(4, a=4)
    await tenant.wait_for_event("Grew")
    assert [event["message"] for event in await tenant.list_objects(EVENT) if event["reason"] == "Grew"] == [
        "Grew from 2 to 4 of 5"
    ]


async def test_on_resize_restart_starts_all_again_once_the_size_is_granted(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2), scale={"onResize": "Restart"})
    first = await tenant.wait_until_running(2, a=2)
    await tenant.scale_jobset(3)
    await tenant.wait_for_state("Running", reason="GrowthWaiting")
    assert await tenant.get_pod_uids() == first

    async def get_replicas_variables():
        variables = (variable for pod in await tenant.list_pods() for variable in pod["spec"]["containers"][0]["env"])
        return [variable["value"] for variable in variables if variable["name"] == "ELASTIC_REPLICAS"]

    await tenant.set_quota(a=3)
    await wait_until(get_replicas_variables, ["3"] * 3)
    assert not first & await tenant.wait_until_running(3, a=3)
    assert (await tenant.get(JOBSET, "js"))["status"].get("restarts", 0) == 0
