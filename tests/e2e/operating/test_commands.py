"""The command line, run as a subprocess. Most of these tests need their own cluster."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from elastic_controller import manifests
from elastic_controller.kube.kinds import JOB
from elastic_controller.sandbox import serve
from elastic_controller.sandbox.cluster import Sandbox, start_cluster
from elastic_controller.sandbox.control_plane import CRD, start_api_server, write_kubeconfig
from elastic_controller.sandbox.kueue import StandIn, load_kueue_from_environment
from elastic_controller.sandbox.processes import reserve_port
from elastic_controller.terminal import escape_line
from hack.conformance.setups import SETUPS
from hack.conformance.suite import Suite
from tests.support.commands import COMMAND, ROOT, get_error_line, run_command
from tests.support.live.namespace_fixture import NamespaceFixture
from tests.support.waits import wait_until


async def test_an_unreachable_cluster_is_one_line(tmp_path):
    server = f"https://127.0.0.1:{reserve_port()}"
    write_kubeconfig(tmp_path / "config", server, "token")
    assert f"cannot reach the cluster at {server}" in await get_error_line("run", "--kubeconfig", tmp_path / "config")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), ("", ""), ("token: 'secret\n x: [", "invalid YAML on line"), ("- a list", "")],
)
async def test_a_bad_kubeconfig_is_one_line(tmp_path, content, cause):
    path = tmp_path / "config"
    if content is not None:
        path.write_text(content)
    line = await get_error_line("run", "--kubeconfig", path)
    assert f"cannot use kubeconfig {path}: {cause}" in line
    assert "secret" not in line


async def test_a_bad_setting_is_named_as_it_was_given():
    assert "--growth-timeout=-1" in await get_error_line("run", "--growth-timeout=-1")
    assert "--namespaces=Team_A" in await get_error_line("run", "--namespaces=a,Team_A")
    assert "not an image reference" in await get_error_line("manifests", "--image=a b")
    variable = "ELASTIC_CONTROLLER_STUCK_POD_TIMEOUT"
    assert f"{variable}=soon" in await get_error_line("run", **{variable: "soon"})


async def test_partial_real_kueue_configuration_is_refused():
    assert "set both KUEUE_BIN and KUEUE_MANIFESTS" in await get_error_line(
        "demo", KUEUE_BIN="kueue", KUEUE_MANIFESTS=""
    )


def test_users_text_cannot_forge_a_line_or_drive_the_terminal():
    assert escape_line("é\n\x1b[2J") == "é\\n\\x1b[2J"


@pytest.mark.long
async def test_a_cluster_that_gets_its_crds_one_by_one():
    async with start_api_server() as plane:
        assert "has no JobSet CRD" in await get_error_line("run", "--kubeconfig", plane.kubeconfig)

        findings = (await run_command(*COMMAND, "doctor", "--kubeconfig", plane.kubeconfig, status=1)).stdout
        problems = re.findall(r"^problem +(.*)\n +-> (.*)", findings, re.MULTILINE)
        assert [problem.partition(",")[0] for problem, _ in problems] == [
            "elastic-controller is not installed",
            "Kueue is not installed",
        ]
        assert 'helm install elastic-controller "$(elastic-controller chart)"' in problems[0][1]

        await plane.run_kubectl(
            "apply", "--server-side", "--filename=-", stdin=(await run_command(*COMMAND, "crds")).stdout
        )
        await plane.install_crds(manifests.CRDS)
        no_scale = [{"op": "remove", "path": "/spec/versions/0/subresources/scale"}]
        path = CRD.build_path("", "jobsets.jobset.x-k8s.io")
        await plane.client.request("PATCH", path, no_scale, content_type="application/json-patch+json")
        assert "is not elastic-controller's" in await get_error_line("run", "--kubeconfig", plane.kubeconfig)

        await plane.install_crds(manifests.CRDS)
        tenant = NamespaceFixture(Sandbox(plane, StandIn()), None, "default")
        await tenant.sandbox.install_rbac()
        await tenant.sandbox.start_controller()
        await tenant.submit_jobset()
        await tenant.submit_jobset(name="unqueued", queue=None)
        await tenant.wait_for_state("Blocked", reason="KueueNotInstalled")
        await wait_until(lambda: tenant.list_names(JOB), ["unqueued-w-0"])

        await plane.install_crds(StandIn.crds)
        await tenant.wait_for_workload()


def find_processes(text):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path.parent.name] if text.encode() in path.read_bytes() else []
        except OSError:
            continue
    return found


def get_listening_addresses(pids):
    sockets = {os.readlink(fd) for pid in pids for fd in Path(f"/proc/{pid}/fd").iterdir() if fd.exists()}
    tables = [path.read_text().splitlines()[1:] for path in Path("/proc/net").glob("tcp*")]
    rows = [line.split() for table in tables for line in table]
    return {row[1].split(":")[0] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets}


async def test_the_sandbox_says_how_to_use_it_listens_on_loopback_and_leaves_nothing_behind():
    sandbox = await asyncio.create_subprocess_exec(*COMMAND, "sandbox", stdout=subprocess.PIPE)
    try:
        banner = (await asyncio.wait_for(sandbox.stdout.readuntil(b"Ctrl-C"), 180)).decode()
        assert serve.READY in banner
        suggested_commands = "\n".join(line for line in banner.splitlines() if line.startswith("  "))
        script = (
            f"{suggested_commands}\nkubectl wait jobset/train --for=jsonpath={{.status.scale.ready}}=4 --timeout=60s"
        )
        await asyncio.to_thread(subprocess.run, ["bash", "-ec", script], check=True)
        directory = re.search(r"Logs are in (\S+)\.", banner)[1]
        children = find_processes(directory)
        assert len(children) == 7
        assert get_listening_addresses(children) == {"0100007F"}
    finally:
        sandbox.send_signal(signal.SIGINT)
        await sandbox.wait()
    assert sandbox.returncode == 0
    assert (find_processes(directory), Path(directory).exists()) == ([], False)


@pytest.mark.long
async def test_the_demo_passes_when_installed_from_a_wheel_outside_the_checkout(tmp_path):
    await run_command(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=tmp_path)
    await run_command(sys.executable, "-m", "venv", tmp_path / "venv")
    (wheel,) = tmp_path.glob("*.whl")
    await run_command(
        tmp_path / "venv/bin/pip", "install", "--constraint", ROOT / "constraints.txt", f"{wheel}[sandbox]"
    )
    assert (
        "Every check passed"
        in (await run_command(tmp_path / "venv/bin/elastic-controller", "demo", cwd=tmp_path)).stdout
    )


@pytest.mark.long
async def test_a_short_soak():
    sizes = ["--jobsets=10", "--operations=60", "--kills=2", "--restarts=1"]
    assert "The soak passed" in (await run_command(sys.executable, "-m", "hack.soak", *sizes, cwd=ROOT)).stdout


async def test_the_conformance_run_says_what_it_needs():
    refused = await run_command(sys.executable, "-m", "hack.conformance", cwd=ROOT, status=1, KUEUE_BIN="")
    assert "needs the real Kueue. Set KUEUE_BIN" in refused.stderr


@pytest.mark.long
async def test_a_conformance_history_in_a_cohort():
    async with start_cluster(load_kueue_from_environment()) as sandbox:
        suite = Suite(sandbox, seeds=[2], episodes=1)
        await suite.run([setup for setup in SETUPS if setup.name == "cohort"])
    assert (suite.failures, suite.counts["pods stopped"] > 0) == ([], True)


@pytest.mark.long
async def test_the_benchmark_runs():
    sizes = ["--queue=20", "--small=3", "--gang=6", "--jobs", "--running=2", "--lengths=20", "--repeats=1"]
    table = (await run_command(sys.executable, "-m", "hack.bench", *sizes, "--revision=HEAD", cwd=ROOT)).stdout
    assert "At HEAD" in table
    (stopped,) = (line.split("|")[2] for line in table.splitlines() if "Pods stopped by that yield" in line)
    (writes,) = (line.split("|")[2] for line in table.splitlines() if "writes for each queued JobSet" in line)
    assert int(stopped) == 3
    assert 2 <= float(writes) <= 3
