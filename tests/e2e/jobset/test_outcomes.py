"""On the real Job controller, a pod counts as succeeded only if it exited before its termination was requested."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.objects import get_name
from tests.support.waits import wait_until

EXITS_WITH_ZERO = build.pod(annotations={nodes.STOP_EXIT_CODE: "0"})
IGNORES_DISRUPTIONS = {"rules": [{"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}]}


def build_job(name="w", replicas=1, width=1, **spec):
    # With this policy the Job controller waits for the exit code of a terminating pod.
    return build.rjob(name, replicas, width, EXITS_WITH_ZERO, podFailurePolicy=IGNORES_DISRUPTIONS, **spec)


async def evict_pod(tenant, pod):
    eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": get_name(pod)}}
    await tenant.client.request("POST", POD.build_path(tenant.namespace, get_name(pod), "eviction"), body=eviction)
    await wait_until(lambda: tenant.get(POD, get_name(pod)), None)


async def finish_pod(tenant, pod):
    async def get_phase():
        return (await tenant.get(POD, get_name(pod)))["status"]["phase"]

    await tenant.patch(POD, get_name(pod), {"metadata": {"annotations": {nodes.RUN_SECONDS: "0"}}})
    await wait_until(get_phase, "Succeeded")


async def wait_for_pods(tenant, count, excluded_names=()):
    async def get_running_pods():
        pods = [
            pod
            for pod in await tenant.list_pods()
            if pod["status"]["phase"] == "Running" and get_name(pod) not in excluded_names
        ]
        return len(pods) == count and pods

    return await wait_until(get_running_pods)


async def test_a_drain_while_the_controller_is_down_does_not_start_the_next_stage(tenant, controller):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(
        build_job("train"), build.rjob("publish") | build.depends_on("train"), quotaPolicy="PerStage"
    )
    (pod,) = await wait_for_pods(tenant, 1)
    controller.kill()
    await evict_pod(tenant, pod)

    async def is_job_complete():
        return is_true(await tenant.get(JOB, "js-train-0"), "Complete")

    await wait_until(is_job_complete)
    await controller.restart()
    (pod,) = await wait_for_pods(tenant, 1)
    assert await tenant.list_names(JOB) == ["js-train-0"]
    await finish_pod(tenant, pod)
    await wait_until(lambda: tenant.list_names(JOB), ["js-publish-0", "js-train-0"])


@pytest.mark.parametrize("completion_mode", ["Indexed", "NonIndexed"])
async def test_only_the_drained_pod_runs_again(tenant, completion_mode):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build_job(width=2, completionMode=completion_mode))
    finished, drained = await wait_for_pods(tenant, 2)
    await finish_pod(tenant, finished)
    await evict_pod(tenant, finished)
    await evict_pod(tenant, drained)
    (replacement,) = await wait_for_pods(tenant, 1)
    assert get_annotation(replacement, names.COMPLETION_INDEX) == get_annotation(drained, names.COMPLETION_INDEX)
    await finish_pod(tenant, replacement)
    await tenant.wait_for_state("Completed")


async def test_a_drained_index_returns_beside_its_peers(tenant):
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(build_job(width=3), scale={"unit": "Pods", "minReplicas": 2})
    drained, *peers = await wait_for_pods(tenant, 3)
    await evict_pod(tenant, drained)
    assert set(map(get_name, peers)) < set(map(get_name, await wait_for_pods(tenant, 3)))


async def test_a_success_just_before_a_suspend_stays_finished(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build_job(replicas=2))
    finished, stopped = await wait_for_pods(tenant, 2)
    await finish_pod(tenant, finished)
    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    await tenant.edit_jobset(suspend=False)
    (replacement,) = await wait_for_pods(tenant, 1, excluded_names=[get_name(stopped)])
    await finish_pod(tenant, replacement)
    await tenant.wait_for_state("Completed")


async def test_a_finished_index_that_is_scaled_away_and_back_stays_finished(tenant):
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(build_job(width=3), scale={"unit": "Pods"})
    *others, finished = await wait_for_pods(tenant, 3)
    await finish_pod(tenant, finished)

    async def get_completed_indexes():
        return (await tenant.get(JOB, "js-w-0"))["status"].get("completedIndexes", "")

    for size, expected in ((3, "2"), (2, ""), (3, "2")):
        await tenant.scale_jobset(size)
        await wait_until(get_completed_indexes, expected)
    for pod in others:
        await finish_pod(tenant, pod)
    await tenant.wait_for_state("Completed")
    history = await tenant.observer.get_history(tenant.namespace)
    assert len({name for state in history for name in state[POD]}) == 3
