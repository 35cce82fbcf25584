"""States in which a cluster is upgraded, and from which the stored formats are recorded.

Each scenario is a generator. The released program runs up to its `yield`, and the current program after it.
A scenario's function name is also the name of its recorded file.
"""

import asyncio
from datetime import UTC, datetime, timedelta

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD, TASK, WORKLOAD
from elastic_controller.kube.objects import format_timestamp, get_annotation, get_label, get_nested
from elastic_controller.kueue import keys
from elastic_controller.sandbox import multikueue, nodes
from tests.support import build
from tests.support.live.namespace_fixture import SLOW_TERMINATION
from tests.support.objects import get_name, get_raw_condition
from tests.support.pools import PoolFixture, build_worker_template
from tests.support.waits import wait_until

# The timeouts exceed the duration of the upgrade, even on a slow machine.
FLAGS = ["--yield-timeout=600"]
MULTIKUEUE_FLAGS = ["--worker-growth-timeout=600"]


async def waiting(tenant):
    await tenant.create_queue(a=0, spec={"queueingStrategy": "StrictFIFO"})
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_for_condition("Granted", containing="insufficient")
    # Kueue orders Workloads that were created in the same second by UID.
    await asyncio.sleep(1)
    await tenant.submit_jobset(build.rjob("w", 2), name="later")
    await tenant.wait_for_state("Waiting", "later")
    yield
    await tenant.set_quota(a=2)
    await tenant.wait_until_running(2, a=2)
    await tenant.wait_for_state("Waiting", "later")


async def running(tenant):
    await tenant.create_queue(a=8)
    options = {"scale": {"replicatedJob": "w"}, "failurePolicy": {"maxRestarts": 1}}
    await tenant.submit_jobset(
        build.rjob("driver"), build.rjob("w", 2, 2), labels={keys.MAX_EXEC_TIME: "86400"}, **options
    )
    pods = await tenant.wait_until_running(2, pods=5, a=5)
    yield
    await tenant.scale_jobset(3)
    assert pods < await tenant.wait_until_running(3, pods=7, a=7)


async def unqueued(tenant):
    await tenant.create_queue(a=0)
    request = {"name": "gpu", "exactly": {"deviceClassName": "gpu.sandbox.elastic-controller.io"}}
    claims = [{"name": "gpu", "spec": {"spec": {"devices": {"requests": [request]}}}}]
    pod = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "gpu"}])
    await tenant.submit_jobset(build.rjob(template=pod), queue=None, resourceClaimTemplates=claims)
    pods = await tenant.wait_until_running(1)
    yield
    await tenant.scale_jobset(2)
    assert pods < await tenant.wait_until_running(2)


async def growing(tenant):
    """The JobSet has scaled up once, and a second slice is pending."""
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(3)
    pods = await tenant.wait_until_running(3, a=3)
    await tenant.scale_jobset(4)
    await tenant.wait_for_condition("Granted", containing="1 more needed")
    yield
    await tenant.set_quota(a=4)
    assert pods < await tenant.wait_until_running(4, a=4)


async def unready(tenant):
    """The JobSet has scaled up, and its new pod is unschedulable."""
    await tenant.create_queue(a=3)
    await tenant.add_node("only", {nodes.POOL: "on-demand"})
    placement = {"nodeSelector": {"team": tenant.namespace}, "tolerations": [{"key": tenant.namespace}]}
    await tenant.submit_jobset(build.rjob("w", 2, template=build.pod(**placement)))
    pods = await tenant.wait_until_running(2)
    await tenant.scale_jobset(3)
    await tenant.wait_for_state("Running", granted=3, ready=2)
    yield
    await tenant.add_node("more", {nodes.POOL: "on-demand"})
    assert pods < await tenant.wait_until_running(3, a=3)


async def elastic(tenant):
    """The JobSet runs at 3 of 6, and has stopped its scale-up search until the queue changes."""
    await tenant.create_queue(a=3, spec={"queueingStrategy": "StrictFIFO"})
    await tenant.submit_jobset(scale={"replicas": 6, "minReplicas": 2})
    pods = await tenant.wait_until_running(3, a=3)
    await tenant.wait_for_condition("Granted", containing="has no room")
    yield
    await tenant.set_quota(a=6)
    assert pods < await tenant.wait_until_running(6, a=6)


async def yielding(tenant):
    await tenant.create_queue(a=4)
    # With the default grace period, a slow upgrade would make the stopping pod count as stuck.
    template = build.pod(annotations=SLOW_TERMINATION, terminationGracePeriodSeconds=3600)
    await tenant.submit_jobset(build.rjob("w", 4, template=template), scale={"minReplicas": 2})
    pods = await tenant.wait_until_running(4, a=4)
    await tenant.submit_jobset(name="urgent", labels={keys.PRIORITY_CLASS: "urgent"})
    await tenant.wait_for_condition("PodsTerminating")
    yield
    await tenant.finish_pod_termination()
    await tenant.wait_until_running(1, name="urgent")
    await tenant.wait_for_state("Running", reason="GrowthWaiting")
    assert await tenant.wait_until_running(3, a=4) < pods


async def suspended(tenant):
    """One of the JobSet's two Jobs succeeded before the suspension."""
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    await tenant.exit_pods(0, job="js-w-0")
    await wait_until(lambda: tenant.get_job_count("succeeded"), 1)
    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    succeeded = await tenant.get_job_uids()
    yield
    await tenant.edit_jobset(suspend=False)
    await tenant.wait_for_state("Running", granted=2, ready=1)
    assert succeeded.items() < (await tenant.get_job_uids()).items()


async def ended(tenant):
    await tenant.create_queue(a=2)
    for name, code, state in (("js", 0, "Completed"), ("failed", 1, "Failed")):
        await tenant.submit_jobset(name=name)
        await tenant.wait_until_running(1, name=name)
        await tenant.exit_pods(code, name)
        await tenant.wait_for_state(state, name)
    await wait_until(tenant.list_unfinished_workloads, [])
    yield
    await tenant.wait_for_state("Completed")
    await tenant.wait_for_state("Failed", "failed")


async def pool(tenant):
    """The pool has one worker and three tasks: one succeeded, one running and one pending."""
    await tenant.create_queue(a=1)
    pool = PoolFixture(tenant, await tenant.sandbox.create_caller_token(tenant.namespace))
    await pool.create_pool(minWorkers=1, template=build_worker_template(local=False))
    (token,) = await pool.create_worker_tokens(1)
    await tenant.wait_until_running(1, name=(await pool.list_worker_names())[0])
    _, second, _ = [await pool.submit_task(name, step=name) for name in ("first", "second", "third")]
    _, attempt = await pool.claim_task(token)
    await pool.send_request("POST", f"{attempt}/succeeded", token, json={"loss": 0.5})
    _, attempt = await pool.claim_task(token)
    await wait_until(lambda: pool.get_status("pending"), 1)
    yield
    await pool.send_request("POST", f"{attempt}/succeeded", token)
    await pool.wait_for_phase(second, "Succeeded", attempts=1)
    assert (await pool.claim_task(token))[0]["id"] == "third"


async def wait_for_part(tenant, state):
    """Returns the name of a Workload that `status.scale.parts` lists in `state`."""

    async def find_part():
        parts = (await tenant.get_status()).get("parts", ())
        return next((part["workload"] for part in parts if part["state"] == state), None)

    return await wait_until(find_part)


async def checked_parts(tenant):
    """One part has passed its admission check, and a second part waits for the check."""
    await tenant.create_queue(checks=["check"], a=8)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Ready")
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(3)
    updates = [{"name": "w", "labels": {"booking": "second"}}]
    await tenant.set_admission_check(await wait_for_part(tenant, "Checking"), "Ready", podSetUpdates=updates)
    pods = await tenant.wait_until_running(3, a=3)
    await tenant.scale_jobset(4)
    part = await wait_for_part(tenant, "Checking")
    yield
    await tenant.set_admission_check(part, "Ready")
    assert pods < await tenant.wait_until_running(4, a=4)


async def pinned_parts(tenant):
    """The JobSet requires one rack, and has scaled up in that rack by a part."""
    await tenant.create_topology_queue()
    await tenant.submit_jobset(build.rjob("w", 2, template=build.topology_pod(required_topology=build.RACK)))
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(3)
    pods = await tenant.wait_until_running(3)
    yield
    await tenant.scale_jobset(4)
    assert pods < await tenant.wait_until_running(4)
    assert len({rack for _, rack, _ in (await tenant.get_pod_placement()).values()}) == 1


async def from_zero(tenant):
    """The workers have scaled up from zero by a part, on a different flavor from the leader's."""
    await tenant.create_queue(a=1, b=8)
    await tenant.submit_jobset(build.rjob("leader"), build.rjob("w", 0), scale={"replicatedJob": "w"})
    await tenant.wait_until_running(0, pods=1, a=1)
    await tenant.scale_jobset(2)
    pods = await tenant.wait_until_running(2, pods=3, a=1, b=2)
    yield
    await tenant.scale_jobset(3)
    assert pods < await tenant.wait_until_running(3, pods=4, a=1, b=3)


async def wait_for_stage(tenant, replicated_job, pod_count):
    async def list_running_stages():
        pods = await tenant.list_pods()
        return [get_label(pod, names.REPLICATED_JOB_NAME) for pod in pods if pod["status"]["phase"] == "Running"]

    await wait_until(list_running_stages, [replicated_job] * pod_count)
    await wait_until(tenant.get_quota_usage, {"a": pod_count})


async def first_stage(tenant):
    """The first stage runs, and the second stage's Workload is gated."""
    await tenant.create_queue(a=2)
    await tenant.create(JOBSET, build.pipeline(1, 2))
    await wait_for_stage(tenant, "pre", 1)
    await wait_for_part(tenant, "Gated")
    yield
    await tenant.exit_pods(0)
    await wait_for_stage(tenant, "train", 2)


async def second_stage(tenant):
    await tenant.create_queue(a=2)
    await tenant.create(JOBSET, build.pipeline(1, 2))
    await wait_for_stage(tenant, "pre", 1)
    await tenant.exit_pods(0)
    await wait_for_stage(tenant, "train", 2)
    await tenant.wait_for_state("Running", granted=2, ready=2)
    yield
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")


async def drain_second_member(tenant, **scale):
    """Runs 3 Jobs with minReplicas 2, one on each node, and drains the node of index 1. Returns that node's name."""
    await tenant.create_queue(a=3)
    for index in range(3):
        await tenant.add_node(str(index), {nodes.POOL: "on-demand"}, cpu=1)
    pod = build.pod(nodeSelector={"team": tenant.namespace}, tolerations=[{"key": tenant.namespace}])
    await tenant.submit_jobset(build.rjob("w", 3, template=pod), scale={"minReplicas": 2, **scale})
    await tenant.wait_until_running(3, a=3)
    (node,) = (pod["spec"]["nodeName"] for pod in await tenant.list_pods() if get_label(pod, names.JOB_INDEX) == "1")
    await tenant.run_kubectl("drain", node, f"--pod-selector={names.JOBSET_NAME}=js")
    return node


async def missing_member(tenant):
    """The pod of index 1 was evicted, and its replacement is unschedulable."""
    node = await drain_second_member(tenant)
    await tenant.wait_for_condition("MembersMissing", containing="Insufficient cpu")
    pods = await tenant.get_pod_uids()
    yield
    await tenant.run_kubectl("uncordon", node)
    assert await tenant.wait_until_running(3, a=3) == pods


async def given_up_member(tenant):
    """The JobSet has removed the lost member of index 1, and backs off before it scales up again."""
    node = await drain_second_member(tenant, onLoss="Shrink", replaceTimeoutSeconds=2)
    await tenant.wait_for_state("Running", reason="MembersGivenUp")
    # The backoff of 10 s would expire during the upgrade.
    loss = {"retryAt": format_timestamp(datetime.now(UTC) + timedelta(minutes=10))}
    await tenant.patch(JOBSET, "js", {"status": {"scale": {"loss": loss}}}, "status")
    pods = await tenant.wait_until_running(2, a=2)
    await wait_until(lambda: tenant.list_names(JOB), ["js-w-0", "js-w-2"])
    yield
    await tenant.run_kubectl("uncordon", node)
    # On a busy machine, the new member would not be ready within 2 s either.
    await tenant.edit_jobset(scale={"replicas": 4, "replaceTimeoutSeconds": 600})
    assert pods < await tenant.wait_until_running(3, a=3)


async def restarted(tenant):
    """The JobSet has restarted once for a failure, and once for a resize."""
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(failurePolicy={"maxRestarts": 1}, scale={"onResize": "Restart"})
    failed = await tenant.wait_until_running(1)
    await tenant.exit_pods(3)

    async def has_new_pods():
        return bool(await tenant.get_pod_uids() - failed)

    await wait_until(has_new_pods)
    await tenant.scale_jobset(2)
    await tenant.wait_until_running(2, a=2)
    yield
    await tenant.exit_pods(3, job="js-w-0")
    await tenant.wait_for_state("Failed")


async def partly_finished(tenant):
    """The JobSet is suspended, and keeps a Job in which completion index 0 of 2 has succeeded."""

    async def get_completed_indexes():
        return get_nested(await tenant.get(JOB, "js-w-0"), "status", "completedIndexes")

    async def list_live_indexes():
        return [get_annotation(pod, names.COMPLETION_INDEX) for pod in await tenant.list_pods()]

    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 1, 2))
    await tenant.wait_until_running(1, pods=2)
    (first,) = (pod for pod in await tenant.list_pods() if get_annotation(pod, names.COMPLETION_INDEX) == "0")
    await tenant.patch(POD, get_name(first), {"metadata": {"annotations": {nodes.RUN_SECONDS: "0"}}})
    await wait_until(get_completed_indexes, "0")
    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    await wait_until(tenant.list_unfinished_workloads, [])
    yield
    await tenant.edit_jobset(suspend=False)
    await wait_until(list_live_indexes, ["1"])
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")


async def pool_rollout(tenant):
    """The outdated worker runs a task while its successor starts. Other tasks failed, back off or are cancelled."""
    await tenant.create_queue(a=2)
    pool = PoolFixture(tenant, await tenant.sandbox.create_caller_token(tenant.namespace))
    await pool.create_pool(minWorkers=1, retryBackoffSeconds=300, template=build_worker_template(local=False))
    (token,) = await pool.create_worker_tokens(1)
    await tenant.wait_until_running(1, name=(await pool.list_worker_names())[0])
    for name, retry, phase in (("failed", "false", "Failed"), ("backing-off", "true", "Pending")):
        task = await pool.submit_task(name, step=name)
        _, attempt = await pool.claim_task(token)
        await pool.send_request("POST", f"{attempt}/failed?retry={retry}", token, data="ValueError: invalid step")
        await pool.wait_for_phase(task, phase, attempts=1, failures=1)
    cancelled = await pool.submit_task("cancelled")
    await tenant.patch(TASK, cancelled, {"spec": {"cancel": True}})
    await pool.wait_for_phase(cancelled, "Cancelled")
    traceparent = {"traceparent": "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"}
    task = await pool.submit_task(
        "running", headers=traceparent, url=f"{pool.url}?priority=5", rate=0.5, shape=[2, None]
    )
    _, attempt = await pool.claim_task(token)
    await pool.send_request("POST", f"{attempt}/log?offset=0", token, data="epoch 1\n")
    await pool.send_request("POST", f"{attempt}/progress", token, data="1 of 2")
    await pool.wait_for_phase(task, "Running", log="epoch 1\n", progress="1 of 2")
    await pool.edit_pool(template=build_worker_template(local=False, MODEL="v2"))
    _, new_token = await pool.create_worker_tokens(2)
    new_worker = (await pool.list_worker_names())[1]
    await tenant.wait_until_running(1, name=new_worker)
    await wait_until(lambda: pool.get_status("loading"), 1)
    yield
    await pool.send_request("POST", f"{attempt}/succeeded", token)
    await pool.wait_for_phase(task, "Succeeded", attempts=1, log="epoch 1\n")
    await pool.submit_task("last")
    assert (await pool.claim_task(new_token))[0]["id"] == "last"
    await wait_until(pool.list_worker_names, [new_worker])


async def dispatch_and_grow(manager, worker):
    """Runs a JobSet on `worker`, grows it from 2 to 3, which fills that cluster's quota, and returns the pods' UIDs."""
    await manager.create_queue([multikueue.ADMISSION_CHECK_NAME], a=8)
    await worker.create_queue(a=3)
    await manager.submit_jobset(build.rjob("w", 2), managedBy=keys.MULTIKUEUE, scale={"maxReplicas": 8})
    await manager.wait_for_state("Running", granted=2, ready=2)
    await manager.scale_jobset(3)
    await manager.wait_for_state("Running", granted=3, ready=3)
    await wait_until(manager.get_quota_usage, {"a": 3})

    async def count_copies():
        return len(await worker.list_objects(WORKLOAD))

    # Kueue's garbage collector deletes a replaced slice's copy seconds later. That must precede the upgrade.
    await wait_until(count_copies, 1)
    return await worker.wait_until_running(3, a=3)


async def dispatched(manager, worker):
    pods = await dispatch_and_grow(manager, worker)
    yield
    await manager.scale_jobset(2)
    await manager.wait_for_state("Running", granted=2, ready=2)
    assert await worker.wait_until_running(2, a=2) < pods


async def dispatched_growth(manager, worker):
    """The manager has admitted a slice, whose copy waits for quota on the worker."""
    pods = await dispatch_and_grow(manager, worker)
    await manager.scale_jobset(4)
    await manager.wait_for_condition("Granted", containing="to admit the growth")

    async def has_waiting_copy():
        return any(
            get_raw_condition(copy, "QuotaReserved").get("status") == "False"
            for copy in await worker.list_unfinished_workloads()
        )

    await wait_until(has_waiting_copy)
    yield
    await worker.set_quota(a=4)
    await manager.wait_for_state("Running", granted=4, ready=4)
    assert pods < await worker.wait_until_running(4, a=4)


_FORMAT_1 = [waiting, running, unqueued, growing, unready, elastic, yielding, suspended, ended, pool]
SCENARIOS = {
    "0.1.0": _FORMAT_1,
    "0.2.0": [
        *_FORMAT_1,
        *(checked_parts, pinned_parts, from_zero, first_stage, second_stage),
        *(missing_member, given_up_member, restarted, partly_finished, pool_rollout),
    ],
}
"""Maps each released version to the scenarios that it supports."""
MULTIKUEUE_SCENARIOS = [dispatched, dispatched_growth]
