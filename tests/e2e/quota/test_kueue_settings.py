"""Job integration behaviour that depends on Kueue's Configuration, mostly on alpha feature gates."""

import json

import pytest

from elastic_controller.kube.conditions import (
    Condition,
    get_condition_message,
    get_condition_reason,
    get_conditions,
    merge_conditions,
)
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_nested
from elastic_controller.kueue.keys import PRIORITY_BOOST, WAIT_FOR_PODS_READY
from elastic_controller.manifests import load_kueue_settings
from elastic_controller.runtime import clock
from elastic_controller.sandbox.control_plane import CRD
from tests.support import build
from tests.support.objects import get_name
from tests.support.waits import wait_until

pytestmark = pytest.mark.long

UNSCHEDULABLE = build.pod(nodeSelector={"no-such-label": "true"})


@pytest.fixture
def enable_gate(tenant, configure_kueue):
    if not tenant.has_real_kueue:
        pytest.skip("the stand-in has no alpha feature gates")

    async def restart_with_gate(gate, **settings):
        await configure_kueue(featureGates={"VisibilityOnDemand": False, gate: True}, **settings)

    return restart_with_gate


async def is_kueue_0_20(tenant):
    crd = await tenant.client.get(CRD, "", f"{WORKLOAD.plural}.{WORKLOAD.group}")
    return '"priorityBoost"' not in json.dumps(crd["spec"])


async def get_eviction_causes(tenant):
    evictions = get_nested(await tenant.wait_for_workload(), "status", "schedulingStats", "evictions", default=[])
    return [(entry["reason"], entry["underlyingCause"]) for entry in evictions]


async def test_a_workload_deactivated_during_a_repeated_eviction_runs_after_reactivation(tenant, controller):
    def repeat_eviction(workload):
        eviction = Condition("Evicted", True, "Repeated", "Repeated by the test")
        return {"conditions": merge_conditions(get_conditions(workload), [eviction], clock.now())}

    async def is_released():
        return get_condition_reason(await tenant.get(WORKLOAD, name), "Requeued") != ""

    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2), scale={"minReplicas": 1})
    await tenant.wait_until_running(2, a=2)
    name = get_name(await tenant.wait_for_workload())
    controller.kill()
    await tenant.patch_workload_status(name, repeat_eviction)
    await tenant.patch(WORKLOAD, name, {"spec": {"active": False}})
    await controller.restart()
    await wait_until(is_released)
    await tenant.patch(WORKLOAD, name, {"spec": {"active": True}})
    await tenant.wait_until_running(2, a=2)


async def test_the_keys_in_kueues_configuration_are_copied_to_the_workload(tenant, configure_kueue):
    if tenant.has_real_kueue and await is_kueue_0_20(tenant):
        pytest.skip("integrations.annotationKeysToCopy needs Kueue 0.21")
    copied_keys = {"labelKeysToCopy": ["cost"], "annotationKeysToCopy": ["example.com/account"]}
    await configure_kueue(integrations=load_kueue_settings()["integrations"] | copied_keys)
    await tenant.create_queue(a=0)
    await tenant.submit_jobset(labels={"cost": "7"}, annotations={"example.com/account": "a", "example.com/other": "b"})

    async def get_values():
        metadata = (await tenant.wait_for_workload())["metadata"]
        return metadata["labels"].get("cost"), [
            text for key, text in metadata["annotations"].items() if "example" in key
        ]

    await wait_until(get_values, ("7", ["a"]))


async def test_kueue_evicts_after_the_timeout_in_the_jobsets_annotation(tenant, enable_gate):
    await enable_gate("WorkloadLevelWaitForPodsReady")
    await tenant.create_queue(a=1)
    await tenant.submit_jobset(
        build.rjob(template=UNSCHEDULABLE), annotations={WAIT_FOR_PODS_READY: '{"timeoutSeconds": 600}'}
    )
    await tenant.wait_for_state("Running")
    await tenant.patch(JOBSET, "js", {"metadata": {"annotations": {WAIT_FOR_PODS_READY: '{"timeoutSeconds": 3}'}}})
    await wait_until(lambda: get_eviction_causes(tenant), [("PodsReadyTimeout", "WaitForStart")])


async def test_kueue_evicts_unschedulable_pods_after_unscheduled_timeout(tenant, enable_gate):
    timeouts = {"timeout": "30m", "unscheduledTimeout": "4s"}
    await enable_gate("WaitForPodsReadyUnscheduledTimeout", waitForPodsReady=timeouts)
    await tenant.create_queue(a=1)
    await tenant.submit_jobset(build.rjob(template=UNSCHEDULABLE))
    await wait_until(lambda: get_eviction_causes(tenant), [("PodsReadyTimeout", "WaitForScheduling")])


async def test_a_slice_preempts_with_the_priority_boost_of_its_holder_and_keeps_it(tenant, driver, enable_gate):
    await enable_gate("PriorityBoost")
    await tenant.create_queue(spec={"preemption": {"withinClusterQueue": "LowerPriority"}}, a=3)
    await tenant.submit_jobset(build.rjob("w", 1))
    await tenant.wait_until_running(1, a=1)
    await driver.admit_workload("rival", 2, priority=10, elastic=False)
    as_annotation, as_field = {"metadata": {"annotations": {PRIORITY_BOOST: "50"}}}, {"spec": {"priorityBoost": 50}}
    await tenant.patch(
        WORKLOAD, get_name(await tenant.wait_for_workload()), as_annotation if await is_kueue_0_20(tenant) else as_field
    )

    async def is_competitor_evicted():
        return bool(get_condition_message(await tenant.get(WORKLOAD, "rival"), "Evicted"))

    await tenant.scale_jobset(2)
    await wait_until(is_competitor_evicted)
    await tenant.client.request("DELETE", WORKLOAD.build_path(tenant.namespace, "rival"))
    await tenant.wait_until_running(2, a=2)
    holder = await tenant.wait_for_workload()
    assert int(get_annotation(holder, PRIORITY_BOOST) or holder["spec"]["priorityBoost"]) == 50
