"""`check_documents` with a cluster. Its prediction of whether a JobSet fits is compared with Kueue's admission."""

import pytest
import yaml

from elastic_controller.check.cluster import Cluster
from elastic_controller.check.report import Report
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOBSET, LOCAL_QUEUE, NAMESPACE, WORKLOAD
from elastic_controller.kueue import keys
from elastic_controller.sandbox import nodes
from elastic_controller.sandbox.processes import reserve_port
from tests.support.build import jobset, pipeline, pod, rjob
from tests.support.commands import COMMAND, run_command


@pytest.fixture
def check(tenant, tmp_path):
    """Returns each finding as its level and its message."""

    async def check_documents(*documents):
        (tmp_path / "js.yaml").write_text(yaml.safe_dump_all(documents))
        lines = []
        await Report(lines.append, Cluster(tenant.client), tenant.namespace).check_files([str(tmp_path / "js.yaml")])
        parts = (line.replace(tenant.namespace, "TEAM").split(": ", 3) for line in lines)
        return [f"{level}: {message}" for _, level, _, message in parts]

    return check_documents


def build_container(cpu, **fields):
    return {"name": f"c{cpu}", "image": "x", "resources": {"limits": {"cpu": cpu}}, **fields}


FITS, NEVER_FITS = "ok: fits the ClusterQueue TEAM", "error: can never fit the ClusterQueue TEAM"
ON_A, ON_B = (pod(nodeSelector={nodes.POOL: pool}) for pool in ("on-demand", "spot"))
FIT_CASES = {
    "in the second flavor": (jobset(rjob("w", 3)), FITS),
    "only in both together": (
        jobset(rjob("w", 2, 2)),
        f"{NEVER_FITS}: it needs 4 of cpu in a, where the most is 2; it needs 4 of cpu in b, where the most is 3",
    ),
    "a flavor for each replicated job": (jobset(rjob("p", 2), rjob("q", 3)), FITS),
    "stage by stage": (pipeline(3, 3), FITS),
    "not in its first stage": (
        pipeline(4, 1),
        f"{NEVER_FITS}: in the stage pre, it needs 4 of cpu in a, where the most is 2; "
        "it needs 4 of cpu in b, where the most is 3",
    ),
    "tied to the small flavor": (
        jobset(rjob("w", 3, template=ON_A)),
        f"{NEVER_FITS}: it needs 3 of cpu in a, where the most is 2",
    ),
    "two in one flavor": (
        jobset(rjob("p", 2, template=ON_B), rjob("q", 2, template=ON_B)),
        f"{NEVER_FITS}: it needs 4 of cpu in b, where the most is 3",
    ),
    "on no flavor": (
        jobset(rjob(template=pod(nodeSelector={nodes.POOL: "other"}))),
        f"{NEVER_FITS}: the nodeSelector and tolerations of w rule out every flavor: a, b",
    ),
    "an init container, which ends first": (jobset(rjob(template=pod(initContainers=[build_container(3)]))), FITS),
    "a sidecar, which stays": (
        jobset(rjob(template=pod(initContainers=[build_container(3, restartPolicy="Always")]))),
        f"{NEVER_FITS}: it needs 4 of cpu in a, where the most is 2; it needs 4 of cpu in b, where the most is 3",
    ),
}


@pytest.mark.parametrize(("manifest", "verdict"), FIT_CASES.values(), ids=FIT_CASES)
async def test_check_reports_whether_a_jobset_can_ever_fit(tenant, check, manifest, verdict):
    await tenant.create_queue(a=2, b=3)
    assert await check(manifest) == [verdict]
    assert await tenant.list_objects(JOBSET) == await tenant.list_objects(WORKLOAD) == []
    if tenant.has_real_kueue:
        await tenant.create(JOBSET, manifest)
        await (
            tenant.wait_for_state("Running")
            if verdict == FITS
            else tenant.wait_for_condition("Granted", containing="couldn't assign")
        )


async def test_what_can_be_borrowed_counts_and_an_elastic_jobset_needs_only_its_minimum(tenant, check):
    await tenant.create_cohort(mine=1, theirs=3)
    assert await check(jobset(rjob("w", 4), queue="mine")) == [f"{FITS}-mine"]
    (warning,) = await check(jobset(rjob("w", 6), queue="mine", scale={"minReplicas": 4}))
    assert warning.startswith("warning: fits the ClusterQueue TEAM-mine at its minimum, but never at the size asked")
    (error,) = await check(jobset(rjob("w", 6), queue="mine", scale={"minReplicas": 5}))
    assert error == f"{NEVER_FITS}-mine, even at its minimum: it needs 5 of cpu in a, where the most is 4"


async def test_check_reports_what_blocks_admission_to_the_queue(tenant, check):
    await tenant.create_queue(a=2)
    assert await check(jobset(queue="mian", labels={keys.PRIORITY_CLASS: "hgih"})) == [
        "error: The WorkloadPriorityClass hgih does not exist: create it, or name another",
        "error: there is no LocalQueue mian in TEAM. It has: main",
    ]
    gpu_container = {"name": "main", "image": "x", "resources": {"limits": {"nvidia.com/gpu": 1}}}
    (finding,) = await check(jobset(rjob(template=pod(containers=[gpu_container]))))
    assert "which has no quota of nvidia.com/gpu" in finding
    closed = {"namespaceSelector": {"matchLabels": {"team": "other"}}, "stopPolicy": "Hold"}
    await tenant.client.patch(CLUSTER_QUEUE, "", tenant.namespace, {"spec": closed})
    assert await check(jobset()) == [
        "error: can never be admitted: the namespaceSelector of the ClusterQueue TEAM leaves out TEAM",
        "warning: the ClusterQueue TEAM is stopped, and admits nothing for now",
    ]


async def test_a_queue_that_the_same_files_create_is_no_error(check):
    assert await check(jobset(), LOCAL_QUEUE.build_object({"name": "main"})) == [
        "warning: the LocalQueue main is in these files, but not yet in the cluster. Check again once it is"
    ]


async def test_check_runs_the_preflight(tenant, check):
    labels = {"pod-security.kubernetes.io/enforce": "baseline"}
    await tenant.client.patch(NAMESPACE, "", tenant.namespace, {"metadata": {"labels": labels}})
    (finding,) = await check(jobset(rjob(template=pod(hostPID=True)), queue=None))
    assert finding.startswith("error: its Pod is refused: ")
    assert "violates PodSecurity" in finding
    assert await check(jobset(rjob(template=pod(nodeSelecter={})), queue=None)) == [
        "error: unknown field: did you mean nodeSelector?"
    ]


async def test_the_command_uses_kubectls_cluster_and_does_without_one_that_it_cannot_reach(tenant, tmp_path):
    await tenant.create_queue(a=1)
    (tmp_path / "js.yaml").write_text(yaml.safe_dump(jobset(rjob("w", 2))))
    command = [*COMMAND, "check", "-f", tmp_path / "js.yaml", "-n", tenant.namespace]
    result = await run_command(*command, status=1, KUBECONFIG=str(tenant.sandbox.plane.kubeconfig))
    assert result.stdout.splitlines()[-1] == "Checked 1 object against the cluster: 1 error, 0 warnings"

    config = yaml.safe_load(tenant.sandbox.plane.kubeconfig.read_text())
    config["users"][0]["user"]["as"] = "nobody"
    (tmp_path / "config").write_text(yaml.safe_dump(config))
    result = await run_command(*command, KUBECONFIG=str(tmp_path / "config"))
    assert "cannot tell whether it fits, without the right to list" in result.stdout

    config["clusters"][0]["cluster"]["server"] = f"https://127.0.0.1:{reserve_port()}"
    (tmp_path / "config").write_text(yaml.safe_dump(config))
    result = await run_command(*command, KUBECONFIG=str(tmp_path / "config"))
    assert result.stderr.startswith("warning: continuing without a cluster: ")
    assert result.stdout == "Checked 1 object without a cluster: 0 errors, 0 warnings\n"
