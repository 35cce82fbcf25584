import pytest

from elastic_controller.pool.model.worker import Worker
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.pool_objects import build_pool, build_pool_worker, build_task


@pytest.mark.parametrize(
    ("task", "store_version", "busy"),
    [
        (build_task(10), "10", True),
        (build_task(9), "9", True),
        (None, "9", True),
        (build_task(11, phase="Running", worker="p-u-0"), "11", True),
        (build_task(11, phase="Running", worker="p-u-1"), "11", False),
        (build_task(12, phase="Succeeded", worker="p-u-0"), "12", False),
        (build_task(12, phase="Pending", worker="p-u-0"), "12", False),
        (None, "100", False),
    ],
)
def test_a_worker_is_busy_for_as_long_as_its_claim_can_still_start_the_task(task, store_version, busy):
    assert build_pool_worker(build_pool(), task=build_task(10)).is_busy(task, store_version) == busy


@pytest.mark.parametrize(
    ("attempts", "worker", "taken"), [(0, None, 1), (1, "other", 1), (1, "p-u-0", 2), (2, "other", 2)]
)
def test_only_claims_that_started_their_task_are_counted(attempts, worker, taken):
    before = build_pool_worker(build_pool(), task=build_task(1))
    patch = before.build_claim_patch(build_task(9), build_task(5, attempts=attempts, worker=worker))
    assert Worker(apply_merge_patch(before.raw, patch)).tasks_taken == taken
