"""One real worker process on a real GPU. It needs PyTorch with CUDA."""

import importlib.util
import json
import shutil

import pytest

from tests.support.stub_pool import run_worker

pytestmark = pytest.mark.skipif(
    not (shutil.which("nvidia-smi") and importlib.util.find_spec("torch")), reason="needs a GPU and PyTorch"
)
HANDLER = "gpu_handler:handle"
VALID_INPUT = {"action": "sum"}


@pytest.mark.parametrize("action", ["index_out_of_range", "swallow_assert"])
def test_a_device_side_assert_replaces_the_worker_and_a_shape_error_does_not(action):
    run = run_worker(HANDLER, [{"action": "mismatch_shapes"}, VALID_INPUT, {"action": action}, VALID_INPUT])
    assert run.outcomes == ["failed", "succeeded", "failed?brokenWorkerStreak=1", None]
    assert "CUDA device 0 reports CUDA_ERROR_ASSERT" in run.tasks[2].body


def test_the_tensors_of_an_out_of_memory_task_are_freed():
    run = run_worker(HANDLER, [{"action": "exhaust_memory"}, VALID_INPUT])
    assert "OutOfMemoryError" in run.tasks[0].log
    assert json.loads(run.tasks[1].body) == {"sum": 10, "allocated_mib": 0}


def test_a_kernel_that_outlasts_its_task_and_the_check_replaces_the_worker():
    run = run_worker(
        HANDLER, [{"action": "queue_long_kernel", "times_out": True}, VALID_INPUT], "--health-check-timeout=2"
    )
    assert run.outcomes == ["failed", None]
    assert "the CUDA health check did not return within 2 s" in run.tasks[0].body
