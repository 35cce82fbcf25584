import pytest

from elastic_controller.kube.kinds import JOBSET
from tests.support.fakes.scenarios import start_elastic_cluster


def run_after(cluster, seconds):
    """Returns the `MembersMissing` condition after `seconds`, as its status, reason and message."""
    condition = cluster.advance_time(seconds).run_until_stable(skips_time=False).get_condition("MembersMissing")
    return tuple(condition[key] for key in ("status", "reason", "message")) if condition else None


@pytest.mark.parametrize(
    ("jobs", "reason", "message"),
    [
        (["js-w-1"], "MinimumRuns", "Missing 1 of 3: js-w-1. The others go on"),
        (["js-w-2", "js-w-1"], "BelowMinimum", "Missing 2 of 3: js-w-1, js-w-2. Fewer than the minimum of 2 are ready"),
    ],
)
def test_unready_members_are_reported_after_five_seconds(jobs, reason, message):
    cluster = start_elastic_cluster(3, 2).fail_nodes(*jobs)
    assert [run_after(cluster, seconds) for seconds in (0, 4, 1)] == [None, None, ("True", reason, message)]


def test_an_unschedulable_member_is_reported_at_once_with_the_schedulers_message():
    cluster = start_elastic_cluster(2, 2)
    cluster.unschedulable_prefixes.add("js-w-2")
    message = "Missing 1 of 3: js-w-2. The others go on. The scheduler says: 0/3 nodes are available"
    assert run_after(cluster.scale_jobset(3), 2) == ("True", "MinimumRuns", message)


def test_an_existing_warning_is_updated_without_a_delay():
    cluster = start_elastic_cluster(3, 2).fail_nodes("js-w-1").run_until_stable(skips_time=False)
    cluster.set_condition(JOBSET, "js", "MembersMissing")
    assert run_after(cluster, 1) == ("True", "MinimumRuns", "Missing 1 of 3: js-w-1. The others go on")
