"""JobSet's policies, with the real Job controller and scheduler."""

import pytest

from elastic_controller.jobset.children import exclusive_topology
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD, PVC, SERVICE, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_controller_reference, get_label, get_nested
from elastic_controller.kueue import keys
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.live.namespace_fixture import PLACEMENT
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.support.waits import wait_until


async def test_restart_reruns_succeeded_jobs_on_quota_that_was_never_released(tenant):
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(build.rjob("w", 3), failurePolicy={"maxRestarts": 1})
    first = await tenant.wait_until_running(3)
    await tenant.submit_jobset(build.rjob("w", 2), name="rival")
    for job in ("js-w-0", "js-w-1"):
        await tenant.exit_pods(0, job=job)
    await wait_until(lambda: tenant.get_job_count("succeeded"), 2)
    await tenant.exit_pods(1, job="js-w-2")
    assert (await tenant.wait_for_event("RestartJobSetFailurePolicyAction"))["type"] == "Warning"
    await tenant.wait_for_event("JobsReady")
    assert (await tenant.wait_until_running(3, a=3)).isdisjoint(first)
    assert await tenant.list_pods("rival") == []

    for job in ("js-w-0", "js-w-1"):
        await tenant.exit_pods(0, job=job)
    await tenant.wait_until_running(2, name="rival", a=3)
    await tenant.exit_pods(1, job="js-w-2")
    assert (await tenant.wait_for_condition("Failed"))["reason"] == "ReachedMaxRestarts"
    assert (await tenant.get(JOBSET, "js"))["status"]["restartsCountTowardsMax"] == 1


async def test_a_rule_on_the_real_failure_message_restarts_one_job(tenant):
    on_exit = {"rules": [{"action": "FailJob", "onExitCodes": {"operator": "In", "values": [42]}}]}
    rule = {"action": "RestartJobAndIgnoreMaxRestarts", "onJobFailureMessagePatterns": ["exit code 4[0-9]"]}
    await tenant.submit_jobset(
        build.rjob("w", 2, podFailurePolicy=on_exit), queue=None, failurePolicy={"rules": [rule]}
    )
    first = await tenant.wait_until_running(2)
    await tenant.exit_pods(42, job="js-w-1")
    await wait_until(lambda: tenant.get_job_count("jobRestarts"), [0, 1])
    assert len(await tenant.wait_until_running(2) & first) == 1
    assert get_label(await tenant.get(JOB, "js-w-1"), names.JOB_RESTART_ATTEMPT) == "1"


@pytest.mark.parametrize("ttl", [3600, 0])
async def test_the_success_policy_frees_the_quota_at_once_whatever_the_ttl(tenant, ttl):
    await tenant.create_queue(a=3)
    build_policy = {"operator": "All", "targetReplicatedJobs": ["driver"]}
    await tenant.submit_jobset(
        build.rjob("driver"), build.rjob("w", 2), successPolicy=build_policy, ttlSecondsAfterFinished=ttl
    )
    await tenant.wait_until_running(3, a=3)
    await tenant.exit_pods(0, job="js-driver-0")
    await wait_until(tenant.get_quota_usage, {})
    await wait_until(lambda: tenant.list_names(JOB), ["js-driver-0"] if ttl else [])
    await wait_until(lambda: tenant.list_names(JOBSET), ["js"] if ttl else [])


async def test_in_order_starts_one_after_the_other_and_names_the_coordinator(tenant):
    gated = build.pod(schedulingGates=[{"name": "test"}])
    await tenant.submit_jobset(
        build.rjob("driver", template=gated),
        build.rjob("w", 2),
        queue=None,
        startupPolicy={"startupPolicyOrder": "InOrder"},
        coordinator={"replicatedJob": "driver"},
        network={"subdomain": "net", "enableDNSHostnames": False},
    )
    assert (await tenant.wait_for_condition("StartupPolicyInProgress"))["reason"] == "InOrderStartupPolicyInProgress"
    (driver,) = await wait_until(tenant.list_pods)
    assert (await tenant.list_names(JOB), await tenant.list_names(SERVICE)) == (["js-driver-0"], [])
    await tenant.patch(POD, get_name(driver), {"spec": {"schedulingGates": None}})
    await tenant.wait_until_running(3)
    await tenant.wait_for_condition("StartupPolicyCompleted")
    assert (await tenant.wait_for_condition("StartupPolicyInProgress"))["status"] == "False"
    assert {get_label(pod, names.JOBSET_PREFIX + "coordinator") for pod in await tenant.list_pods()} == {
        "js-driver-0-0.net"
    }


async def test_a_stage_that_is_not_due_does_not_count_against_pods_ready(tenant):
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(
        build.rjob("init"), {**build.rjob("w", 2), "dependsOn": [{"name": "init", "status": "Complete"}]}
    )
    holder = get_name(await tenant.wait_for_workload())
    await wait_until(lambda: tenant.get_workload_condition(holder, "PodsReady"), ("True", "Started"))
    assert await tenant.list_names(JOB) == ["js-init-0"]
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Running", ready=2)
    await wait_until(tenant.get_quota_usage, {"a": 2})


async def test_the_in_place_barrier_follows_the_pods_annotations(tenant):
    async def set_restart_attempt(pod, attempt, expected):
        await tenant.patch(POD, get_name(pod), {"metadata": {"annotations": {names.IN_PLACE_ATTEMPT: str(attempt)}}})

        async def get_restart_attempts():
            status = (await tenant.get(JOBSET, "js"))["status"]
            return [status.get(f"{which}InPlaceRestartAttempt") for which in ("previous", "current")]

        await wait_until(get_restart_attempts, expected)

    job = build.rjob("w", 1, 2, backoffLimit=2**31 - 1, podReplacementPolicy="Failed")
    await tenant.submit_jobset(job, queue=None, failurePolicy={"restartStrategy": "InPlaceRestart", "maxRestarts": 1})
    before = await tenant.wait_until_running(1, pods=2)
    one, other = await tenant.list_pods()
    for step in ((one, 0, [None, None]), (other, 0, [None, 0]), (one, 1, [0, 0]), (other, 1, [0, 1])):
        await set_restart_attempt(*step)
    assert await tenant.get_pod_uids() == before


async def test_claims_come_with_the_grant_and_only_retained_ones_outlive_the_jobset(tenant):
    def build_policy(name, retention):
        spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
        return {
            "templates": [{"metadata": {"name": name}, "spec": spec}],
            "retentionPolicy": {"whenDeleted": retention},
        }

    mounts = [{"name": name, "mountPath": f"/{name}"} for name in ("keep", "scratch")]
    mounting = build.pod()
    mounting["spec"]["containers"][0]["volumeMounts"] = mounts
    await tenant.create_queue(a=0)
    policies = [build_policy("keep", "Retain"), build_policy("scratch", "Delete")]
    await tenant.submit_jobset(build.rjob("w", template=mounting), build.rjob("x"), volumeClaimPolicies=policies)
    await tenant.wait_for_state("Waiting")
    assert await tenant.list_objects(PVC) == []
    await tenant.set_quota(a=2)
    await wait_until(lambda: tenant.list_names(JOB), ["js-w-0", "js-x-0"])
    volumes = [
        get_nested(job, "spec", "template", "spec", "volumes", default=[]) for job in await tenant.list_objects(JOB)
    ]
    assert [[each["persistentVolumeClaim"]["claimName"] for each in own] for own in volumes] == [
        ["keep-js", "scratch-js"],
        [],
    ]
    assert [bool(get_controller_reference(each)) for each in await tenant.list_objects(PVC)] == [False, True]
    await tenant.run_kubectl("delete", "jobset/js")
    await wait_until(lambda: tenant.list_names(PVC), ["keep-js"])


async def get_racks_by_job(tenant, name="js"):
    found = {}
    for pod in await tenant.list_pods(name):
        found.setdefault(get_label(pod, names.JOB_INDEX), set()).add(
            pod["spec"].get("nodeName", "none").rpartition("-")[0]
        )
    return found


async def test_exclusive_placement_gives_each_job_a_domain_of_its_own(tenant):
    on_racks = await tenant.add_racks(3)
    rjob = build.rjob("w", 2, 4, build.pod(**on_racks))
    await tenant.submit_jobset(rjob, queue=None, annotations={exclusive_topology.TOPOLOGY: build.RACK})
    await tenant.wait_until_running(2, pods=8)
    await tenant.scale_jobset(4)
    await tenant.wait_for_state("Running", granted=4, ready=3)

    async def count_unschedulable_pods():
        return sum(
            get_raw_condition(pod, "PodScheduled").get("reason") == "Unschedulable" for pod in await tenant.list_pods()
        )

    await wait_until(count_unschedulable_pods, 4)
    racks = sorted(sorted(each) for each in (await get_racks_by_job(tenant)).values())
    assert racks == [[""], *([f"{tenant.namespace}-{rack}"] for rack in range(3))]


async def test_exclusive_placement_by_node_selector(tenant):
    await tenant.submit_jobset(
        queue=None, annotations={exclusive_topology.TOPOLOGY: build.RACK, exclusive_topology.BY_NODE_SELECTOR: ""}
    )
    key, taint = "alpha.jobset.sigs.k8s.io/namespaced-job", "alpha.jobset.sigs.k8s.io/no-schedule"
    await tenant.add_node("own", {key: f"{tenant.namespace}_js-w-0"}, taint)
    await tenant.wait_until_running(1)
    (pod,) = await tenant.list_pods()
    assert (pod["spec"]["nodeName"], "affinity" in pod["spec"]) == (f"{tenant.namespace}-own", False)


@pytest.mark.parametrize("stop", ["suspend", "evict"])
async def test_a_job_with_finished_completions_keeps_them_and_takes_only_the_new_placement(tenant, stop):
    await tenant.create_queue(a=2, b=2)
    exits_0 = build.pod(annotations={nodes.STOP_EXIT_CODE: "0"})
    await tenant.submit_jobset(build.rjob("w", 2, 1, exits_0, completions=3))
    await tenant.wait_until_running(2, a=2)
    await tenant.exit_pods(0, job="js-w-0")

    async def get_progress():
        job = await tenant.get(JOB, "js-w-0")
        return job["status"].get("succeeded"), job["status"].get("ready")

    await wait_until(get_progress, (1, 1))
    before = await tenant.get_job_uids()
    await tenant.set_quota(a=0, b=2)
    if stop == "suspend":
        await tenant.edit_jobset(suspend=True)
        await tenant.wait_for_state("Suspended")
        assert (await tenant.list_names(JOB), await tenant.list_pods(), await tenant.list_objects(WORKLOAD)) == (
            ["js-w-0"],
            [],
            [],
        )
        assert await tenant.get_job_count("suspended") == 2
        await tenant.edit_jobset(suspend=False)
    else:
        await tenant.evict_workload()
    await tenant.wait_for_state("Running", flavor="b")
    await tenant.wait_until_running(2, b=2)
    assert [get_uid(job) == before[get_name(job)] for job in await tenant.list_objects(JOB)] == [True, False]
    await wait_until(get_progress, (1, 1))
    for pod in await tenant.list_pods():
        assert pod["spec"]["nodeSelector"] == PLACEMENT["b"]["nodeLabels"]
        assert "only-a" not in [each["key"] for each in pod["spec"]["tolerations"]]
        assert get_annotation(pod, keys.KUEUE_PREFIX + "workload") == (await tenant.get_status())["workload"]
