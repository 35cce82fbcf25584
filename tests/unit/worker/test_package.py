import sys

from elastic_controller.cli.task.task_commands import PhaseChoice
from elastic_controller.release import get_release_version
from elastic_controller.worker import pool_client
from elastic_controller_api import limits
from elastic_controller_api.pool import Phase
from tests.support.commands import ROOT, run_command


def test_constants_duplicated_to_avoid_an_import_match_their_originals():
    assert pool_client.MAX_REPORT_BYTES == limits.MAX_REPORT_BYTES
    assert list(PhaseChoice) == list(Phase)


async def test_the_workers_package_installs_and_runs_with_nothing_else(tmp_path):
    await run_command(sys.executable, "-m", "pip", "install", f"--target={tmp_path}", ROOT / "worker")
    assert [path.name for path in tmp_path.glob("*-info")] == [
        f"elastic_controller_worker-{get_release_version()}.dist-info"
    ]
    isolated_command = [sys.executable, "-S", tmp_path / "bin" / "elastic-controller-worker"]
    variables = {"PYTHONPATH": str(tmp_path), "WORKER_POOL_URL": "http://127.0.0.1:1", "WORKER_POOL_TOKEN_FILE": "t"}
    (tmp_path / "model.py").write_text("from elastic_controller.worker import Cancelled, TaskContext")
    result = await run_command(*isolated_command, "model:handle", cwd=tmp_path, status=1, **variables)
    assert result.stderr == "elastic-controller-worker: model has no function handle\n"
