import pytest

from elastic_controller.jobset.children.recreate import find_free_slots
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.plan import NeedPods
from elastic_controller.jobset.model.sizes import Shape
from tests.support import build
from tests.support.views import build_job, build_jobset, build_pod
from tests.unit.jobset.children.prepared_states import prepare_context

SLOTS = [("w", 0), ("w", 1)]
RECREATE = {"restartStrategy": "Recreate"}


def build_old_pods(count):
    """Returns the terminating pods of a deleted Job with index 1."""
    return [build_pod("w-1", index, deleted_at=0, annotations={names.JOB_INDEX: "1"}) for index in range(count)]


def find_slots(jobs=(), to_start=SLOTS, policy=RECREATE, **snapshot_fields):
    context = prepare_context(build_jobset(build.rjob("w", 3, 2), failurePolicy=policy), jobs, **snapshot_fields)
    return find_free_slots(context, {"w": Shape(3, 2)}, to_start)


@pytest.mark.parametrize(
    ("policy", "expected"), [(RECREATE, [("w", 0)]), ({"restartStrategy": "BlockingRecreate"}, []), (None, [])]
)
def test_only_recreate_starts_a_job_while_the_predecessor_of_another_terminates(policy, expected):
    assert find_slots(policy=policy, pods=build_old_pods(2)) == expected


@pytest.mark.parametrize(("pod_count", "expected"), [(1, [("w", 0)]), (2, [("w", 0)]), (3, [])])
def test_old_pods_block_only_their_own_slot_if_its_quota_covers_them(pod_count, expected):
    assert find_slots(pods=build_old_pods(pod_count)) == expected


@pytest.mark.parametrize(
    ("to_start", "pod_count", "expected"), [(SLOTS, 1, NeedPods()), ([("w", 1)], 1, []), (SLOTS, 0, [])]
)
def test_pods_are_listed_only_if_a_slot_appears_free_during_a_restart(to_start, pod_count, expected):
    assert find_slots(to_start=to_start, list_cached_pods=lambda: build_old_pods(pod_count)) == expected


@pytest.mark.parametrize(
    ("state", "width", "expected"),
    [
        ("ready", 2, [("w", 0)]),
        ("ready", 1, [("w", 0)]),
        ("obsolete", 2, [("w", 0)]),
        ("obsolete", 3, []),
        ("suspended", 2, []),
    ],
)
def test_the_pod_of_another_job_blocks_a_free_slot_only_if_it_is_surplus(state, width, expected):
    assert find_slots([build_job("w-2", state, width)], pods=[*build_old_pods(1), build_pod("w-2")]) == expected
