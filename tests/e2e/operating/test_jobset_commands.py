"""`list`, `suspend`, `resume`, `logs` and `get_usage`. The tutorial's test covers their basic use."""

import asyncio
import json
import subprocess
from contextlib import asynccontextmanager

import yaml

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import POD
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.commands import COMMAND, run_command
from tests.support.live.namespace_fixture import SLOW_TERMINATION
from tests.support.waits import TIMEOUT_SECONDS, wait_until


def build_command(tenant, *arguments):
    return (
        *COMMAND,
        *arguments,
        f"--kubeconfig={tenant.sandbox.plane.kubeconfig}",
        "--context=sandbox",
        "-n",
        tenant.namespace,
    )


@asynccontextmanager
async def start_command(tenant, *arguments):
    """Yields the process, and a function that waits for an output line that contains `text`."""
    process = await asyncio.create_subprocess_exec(
        *build_command(tenant, *arguments), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )

    async def wait_for_line(text):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while text not in (line := (await process.stdout.readline()).decode()):
                assert line, f"it ended without printing {text!r}"
        return line

    try:
        yield process, wait_for_line
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


async def test_list_and_logs_follow_a_jobset_through_a_resize_a_suspend_and_its_failure(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 1, 2, build.pod(annotations=SLOW_TERMINATION)), labels={"team": "ours"})
    await tenant.submit_jobset(name="other", queue=None)
    async with (
        start_command(tenant, "list", "--watch", "-l", "team=ours") as (_, wait_for_list_line),
        start_command(tenant, "logs", "js", "--follow") as (logs, wait_for_log_line),
    ):
        await wait_for_log_line("[js-w-0-1-")
        await tenant.scale_jobset(2)
        assert (await wait_for_list_line("2/2 Jobs")).split()[:3] == ["js", build.QUEUE, "Running"]
        assert "simulated: started on" in await wait_for_log_line("[js-w-1-")
        await tenant.wait_until_running(2, pods=4)

        async with start_command(tenant, "suspend", "js", "--wait") as (suspend, wait_for_suspend_line):
            await wait_for_suspend_line("Waiting for pods to stop: js-w-")
            assert await tenant.get_quota_usage() == {"a": 4}
            await tenant.finish_pod_termination()
            await wait_for_suspend_line("its quota is free")
            assert (await suspend.wait(), await tenant.list_unfinished_workloads()) == (0, [])

        await tenant.set_quota(a=0)
        timed_out = await run_command(*build_command(tenant, "resume", "js", "--wait", "--timeout=500ms"), status=124)
        assert "spec.suspend is not reverted" in timed_out.stderr
        await tenant.set_quota(a=4)
        await tenant.wait_until_running(2, pods=4)
        await tenant.exit_pods(7, job="js-w-1")
        await wait_for_list_line("exited with 7")
        await wait_until(lambda: tenant.count_terminating_pods(), 2)
        await tenant.finish_pod_termination()
        await wait_for_log_line("exited with 7")
        assert await logs.wait() == 3
    assert "has ended as Failed" in (await run_command(*build_command(tenant, "resume", "js"), status=1)).stderr

    # `firstFailure` is still reported after the pod is deleted.
    await tenant.client.request(
        "DELETE", POD.build_path(tenant.namespace), query={"labelSelector": f"{names.JOBSET_NAME}=js"}
    )
    await wait_until(lambda: tenant.list_objects(POD, f"{names.JOBSET_NAME}=js"), [])
    failure = yaml.safe_load((await run_command(*build_command(tenant, "status", "js", "-oyaml"))).stdout)[
        "firstFailure"
    ]
    assert (failure["job"], failure["exitCode"], failure["node"][:9]) == ("js-w-1", 7, "on-demand")
    assert (
        "pod no longer exists" in (await run_command(*build_command(tenant, "logs", "js", "--failed"), status=1)).stderr
    )


async def test_logs_keep_a_pods_text_from_driving_the_terminal(tenant):
    pod = build.pod(annotations={nodes.RUN_LOCALLY: "true"})
    pod["spec"]["containers"][0]["command"] = ["printf", r"one\n\033[2Jtwo\t\377\r\nno end"]
    await tenant.submit_jobset(build.rjob(template=pod), queue=None)
    await tenant.wait_for_state("Completed")
    lines = (await run_command(*build_command(tenant, "logs", "js", "--tail=2"))).stdout.splitlines()
    assert [line.partition("] ")[2] for line in lines] == ["\\x1b[2Jtwo\t\ufffd", "no end"]


async def test_usage_shows_borrowed_waiting_and_releasable_quota(tenant):
    await tenant.create_cohort(ours=2, theirs=2)
    await tenant.submit_jobset(build.rjob("w", 4), queue="ours", scale={"minReplicas": 1})
    await tenant.wait_until_running(4)
    await tenant.submit_jobset(build.rjob("w", 9), name="large", queue="ours")
    await tenant.wait_for_state("Waiting", "large")

    async def get_usage():
        rows = json.loads((await run_command(*build_command(tenant, "usage", "-ojson"))).stdout)
        return [[row[key] for key in ("quota", "used", "borrowed", "waiting", "elastic")] for row in rows]

    await wait_until(get_usage, [[2, 4, 2, 9, 3], [2, 0, 0, 0, 0]])


async def test_a_shell_completes_the_names_of_jobsets(tenant):
    await tenant.submit_jobset(name="first", queue=None)
    words = f"elastic-controller logs --kubeconfig {tenant.sandbox.plane.kubeconfig} -n {tenant.namespace} fi"
    variables = {"_ELASTIC_CONTROLLER_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": "6"}
    assert (await run_command(*COMMAND, **variables)).stdout == "first\n"


async def test_a_pod_that_finds_no_node_is_explained_until_it_does(tenant):
    placement = {"nodeSelector": {"team": tenant.namespace}, "tolerations": [{"key": tenant.namespace}]}
    await tenant.submit_jobset(build.rjob(template=build.pod(**placement)), queue=None)
    assert (
        "didn't match Pod's node"
        in (await tenant.wait_for_condition("Granted", containing="The scheduler says"))["message"]
    )
    await tenant.add_node("late", {})
    await tenant.wait_for_state("Running", ready=1, message="Not queued, so all that is asked for runs")


async def test_crashes_show_before_the_job_has_failed_and_an_outdated_status_says_so(tenant, controller):
    await tenant.submit_jobset(build.rjob(backoffLimit=6), queue=None)
    await tenant.wait_until_running(1)
    await tenant.exit_pods(7)

    async def get_status_output():
        return (await run_command(*build_command(tenant, "status", "js"))).stdout

    await wait_until(lambda: tenant.get_job_count("ready"), 0)
    assert "exited with 7" in (await run_command(*build_command(tenant, "logs", "js", "--failed"))).stdout
    controller.kill()
    await tenant.scale_jobset(2)
    assert [text in await get_status_output() for text in ("1 failed: see `logs --failed`", "for an earlier spec")] == [
        True
    ] * 2
