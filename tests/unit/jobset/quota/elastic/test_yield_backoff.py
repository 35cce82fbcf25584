from datetime import UTC, datetime, timedelta

import pytest

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.sizes import serialize_sizes
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.quota.elastic.pacing import get_yield_pause, record_resize, record_yield
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller_api import Pacing, YieldBackoff
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import assert_steady_state, start_elastic_cluster, start_with_admission_check
from tests.unit.jobset.quota.elastic.prepared_states import build_size


def preempt_briefly(cluster, after_seconds=10):
    """Adds and then deletes a one-pod preemptor. Returns the resulting backoff in seconds from the status, or 0."""
    size = len(cluster.pods)
    yielded_at = cluster.advance_time(after_seconds).api.now
    assert (
        len(cluster.add_competing_workload(1).run_until_stable().set_admission_checks().run_until_stable().pods)
        == size - 1
    )
    cluster.api.delete(WORKLOAD, "rival")
    if len(cluster.run_until_stable().set_admission_checks().run_until_stable().pods) == size:
        return 0
    granted, retry_at = cluster.get_condition("Granted"), cluster.status["pacing"]["yieldBackoff"]["retryAt"]
    assert (granted["reason"], len(cluster.workloads)) == ("PreemptedRepeatedly", 1)
    assert granted["message"].endswith(f"It asks again at {retry_at}")
    return (datetime.fromisoformat(retry_at) - yielded_at).total_seconds()


def measure_backoff(cluster, after_seconds=10):
    """Returns the backoff after one preemption, and checks that it survives a restart and ends at `retryAt`."""
    size = len(cluster.pods)
    if backoff_seconds := preempt_briefly(cluster, after_seconds):
        cluster.api.now = datetime.fromisoformat(cluster.status["pacing"]["yieldBackoff"]["retryAt"])
        assert len(cluster.advance_time(-1).restart_controller().run_until_stable(skips_time=False).pods) == size - 1
        assert len(cluster.advance_time(1).run_until_stable().set_admission_checks().run_until_stable().pods) == size
    return backoff_seconds


def test_the_backoff_doubles_up_to_its_cap_and_resets_after_a_period_without_preemption():
    cluster = start_elastic_cluster()
    assert [measure_backoff(cluster) for _ in range(7)] == [0, 60, 120, 240, 480, 900, 900]
    assert [measure_backoff(cluster, seconds) for seconds in (301, 301, 10)] == [0, 0, 60]
    assert_steady_state(cluster)


@pytest.mark.parametrize("options", [{"unit": "Pods"}, {"scale": {"onResize": "Restart"}}], ids=["Pods", "Restart"])
def test_the_backoff_applies_to_other_ways_of_resizing(options):
    cluster = start_elastic_cluster(**options)
    assert [measure_backoff(cluster) for _ in range(3)] == [0, 60, 120]


def test_the_backoff_applies_to_a_part_that_is_preempted_whole():
    cluster = start_with_admission_check(build.jobset(scale={"replicas": 2, "minReplicas": 2}), {"a": 3})
    assert len(cluster.scale_jobset(3).run_until_stable().set_admission_checks().run_until_stable().pods) == 3
    sizes = []
    for _ in range(2):
        cluster.advance_time(10).add_competing_workload(
            1
        ).run_until_stable().set_admission_checks().run_until_stable().api.delete(WORKLOAD, "rival")
        sizes.append(len(cluster.advance_time(20).run_until_stable().set_admission_checks().run_until_stable().pods))
    assert (sizes, cluster.get_condition("Granted")["reason"]) == ([3, 2], "PreemptedRepeatedly")
    assert len(cluster.advance_time(60).run_until_stable().set_admission_checks().run_until_stable().pods) == 3


def test_preemptors_that_arrive_during_the_backoff_cause_no_resize():
    cluster = start_elastic_cluster()
    assert [preempt_briefly(cluster) for _ in range(2)] == [0, 60]
    pods = cluster.pods
    for _ in range(3):
        assert cluster.advance_time(5).add_competing_workload(1).run_until_stable().pods == pods
        cluster.api.delete(WORKLOAD, "rival")
        assert cluster.run_until_stable().pods == pods


def test_yields_with_no_growth_between_them_count_once():
    cluster, preemptors = start_elastic_cluster(), ("first", "second", "third")
    for name in preemptors:
        cluster.add_competing_workload(1, name).run_until_stable()
    assert len(cluster.pods) == 3
    for name in preemptors:
        cluster.api.delete(WORKLOAD, name)
    assert len(cluster.run_until_stable().pods) == 6


def test_requesting_another_size_ends_the_backoff():
    cluster = start_elastic_cluster()
    assert [preempt_briefly(cluster) for _ in range(2)] == [0, 60]
    assert len(cluster.scale_jobset(7).run_until_stable(skips_time=False).pods) == 6


def test_a_suspension_resets_the_backoff():
    cluster = start_elastic_cluster()
    assert [preempt_briefly(cluster) for _ in range(2)] == [0, 60]
    assert (
        len(cluster.edit_jobset(suspend=True).run_until_stable().edit_jobset(suspend=False).run_until_stable().pods)
        == 6
    )
    assert preempt_briefly(cluster) == 0


@pytest.mark.parametrize(("seconds", "expected"), [(0, [0, 0, 0]), (30, [0, 30, 60])])
def test_the_option_sets_the_initial_backoff(seconds, expected):
    manifest = build.jobset(scale={"replicas": 6, "minReplicas": 2})
    cluster = FakeCluster(manifest, {"a": 6}, options=Options(yield_backoff=seconds)).run_until_stable()
    assert [measure_backoff(cluster) for _ in expected] == expected


NOW = datetime(2030, 1, 1, tzinfo=UTC)
EARLIER, LATER = NOW - timedelta(seconds=1), NOW + timedelta(seconds=1)


def build_jobset(replicas=6, min_replicas=2):
    return JobSet(build.jobset(scale={"replicas": replicas, "minReplicas": min_replicas}))


def build_pacing(count=2, resized_at=EARLIER, **fields):
    backoff = YieldBackoff(count=count, target=serialize_sizes(build_size(6)), **fields)
    return Pacing(resized_at=resized_at, yield_backoff=backoff)


@pytest.mark.parametrize(
    ("pacing", "expected_count", "expected_seconds"),
    [
        (None, 1, None),
        (build_pacing(1, regrown_at=NOW - timedelta(seconds=300)), 2, 60),
        (build_pacing(1, regrown_at=NOW - timedelta(seconds=301)), 1, None),
        (build_pacing(0, regrown_at=EARLIER), 2, 60),
        (build_pacing(4, regrown_at=EARLIER), 5, 480),
        (build_pacing(5, regrown_at=EARLIER), 6, 900),
    ],
)
def test_a_yield_within_five_minutes_of_a_growth_pauses_for_up_to_fifteen_minutes(
    pacing, expected_count, expected_seconds
):
    jobset = build_jobset()
    backoff = record_yield(ReconcileContext(Snapshot(jobset.raw), jobset, NOW), pacing).yield_backoff
    pause_seconds = backoff.retry_at and (backoff.retry_at - NOW).total_seconds()
    assert (backoff.count, pause_seconds) == (expected_count, expected_seconds)


@pytest.mark.parametrize(
    ("pacing", "units", "expected"),
    [
        (None, 5, None),
        (build_pacing(retry_at=LATER), 4, build_pacing(retry_at=LATER)),
        (build_pacing(retry_at=LATER), 3, build_pacing(resized_at=NOW, retry_at=LATER)),
        (build_pacing(retry_at=LATER), 5, build_pacing(resized_at=NOW, regrown_at=NOW)),
        (build_pacing(regrown_at=EARLIER), 5, build_pacing(resized_at=NOW, regrown_at=EARLIER)),
    ],
)
def test_every_resize_is_recorded_but_only_the_first_growth_after_a_yield_ends_the_pause(pacing, units, expected):
    assert record_resize(build_jobset(), build_size(4), pacing, build_size(units), NOW) == expected


@pytest.mark.parametrize(
    ("jobset", "running_units", "pacing", "expected"),
    [
        (build_jobset(), 2, build_pacing(retry_at=LATER), True),
        (build_jobset(), 3, build_pacing(retry_at=LATER), True),
        (build_jobset(), 1, build_pacing(retry_at=LATER), False),
        (build_jobset(), 2, build_pacing(retry_at=NOW), False),
        (build_jobset(), 2, None, False),
        (build_jobset(replicas=7), 2, build_pacing(retry_at=LATER), False),
        (build_jobset(min_replicas=None), 2, build_pacing(retry_at=LATER), False),
    ],
)
def test_growth_is_paused_only_while_an_elastic_jobset_has_its_minimum_and_the_same_request(
    jobset, running_units, pacing, expected
):
    assert bool(get_yield_pause(jobset, build_size(running_units), pacing, NOW)) is expected
