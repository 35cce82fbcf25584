from collections import Counter

import pytest

from elastic_controller.jobset.model.cluster_lister import ClusterLister, Cohort
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.victims import Victim
from elastic_controller.jobset.quota.elastic.yield_limits import PreemptionShortfall
from elastic_controller.kube.kinds import WORKLOAD
from tests.support import build
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    create_cohort,
    get_pod_counts,
    has_quota,
    start_jobset,
)
from tests.unit.jobset.quota.elastic.prepared_states import CPU, add_reserved_workload


@pytest.mark.parametrize("order", ["xy", "yx"])
def test_each_borrower_releases_only_its_borrowed_quota(order):
    cluster = create_cohort(x=5, y=2, owner=3)
    for name in order:
        start_jobset(cluster, name, name, {"x": 6, "y": 4}[name], 1)
    assert_steady_state(cluster.add_competing_workload(3, queue="owner"))
    assert (get_pod_counts(cluster, "x", "y"), count_removed_pods(cluster), has_quota(cluster)) == ([5, 2], 3, True)


def test_a_borrower_is_not_fully_evicted_for_quota_that_another_has_borrowed():
    cluster = start_jobset(start_jobset(create_cohort(x=5, y=2, owner=3), "y", "y", 4, 1), "x", "x", 6, 5)
    assert_steady_state(cluster.add_competing_workload(3, queue="owner"))
    assert (get_pod_counts(cluster, "x", "y"), count_removed_pods(cluster)) == ([5, 2], 3)


def test_a_borrower_is_fully_evicted_if_its_minimum_is_borrowed_too():
    cluster = start_jobset(create_cohort(x=1, owner=3), "x", "x", 4, 2)
    assert (
        get_pod_counts(assert_steady_state(cluster.add_competing_workload(3, queue="owner")), "x"),
        has_quota(cluster),
    ) == ([0], True)


def build_preempted_workload(workload, is_fair):
    preempted = {
        "type": "Preempted",
        "status": "True",
        "reason": "InCohortFairSharing" if is_fair else "InCohortReclamation",
    }
    return Workload(workload | {"status": {**workload.get("status", {}), "conditions": [preempted]}})


@pytest.mark.parametrize(
    ("is_fair", "min_count", "shortfall", "expected"),
    [(True, 2, 8, 4), (True, 7, 8, 7), (True, 6, 4, 2), (True, None, 8, 8), (False, 2, 8, 8)],
)
def test_under_fair_sharing_a_preemptor_with_a_range_gets_half_its_shortfall_but_at_least_its_minimum(
    is_fair, min_count, shortfall, expected
):
    status = {"resourceRequests": [{"name": "w", "resources": {"cpu": "8"}}]}
    preemptor = Workload(build.workload("rival", 8, minCount=min_count) | {"status": status})
    victim = Victim(build_preempted_workload(build.workload("victim", 8), is_fair), 7, Counter({CPU: 1000}))
    amounts = PreemptionShortfall(
        Cohort(ClusterLister(), "x"), preemptor, victim, Counter({CPU: 1000 * shortfall})
    ).compute_fair_amounts()
    assert amounts == {CPU: 1000 * expected}


def limit_units(
    nominal, used, units, shortfall=3, spare_units=5, is_fair=False, preemptor_queue="z", other_spare_units=()
):
    """Returns the units that the victim in the queue x yields. Each queue has one Workload, with `used` CPUs.

    If `other_spare_units` has an entry, the Workload in the queue y is a victim too, with those spare units.
    """
    cluster = create_cohort(**nominal)
    for queue, pods in used.items():
        add_reserved_workload(cluster, queue, queue, pods)
    cluster.deliver_all_events()
    per_unit = Counter({CPU: 1000})
    victim = Victim(build_preempted_workload(cluster.api.get(WORKLOAD, "x"), is_fair), spare_units, per_unit)
    others = [Victim(Workload(cluster.api.get(WORKLOAD, "y")), spare, per_unit) for spare in other_spare_units]
    preemptor = cluster.add_competing_workload(shortfall, queue=preemptor_queue).api.get(WORKLOAD, "rival")
    cohort = Cohort(cluster.informers.lister, "x")
    return PreemptionShortfall(cohort, Workload(preemptor), victim, Counter({CPU: 1000 * shortfall})).limit_units(
        units, others
    )


@pytest.mark.parametrize(
    ("units", "options", "expected"),
    [
        (3, {}, 1),
        (0, {}, 0),
        (None, {"spare_units": 1}, 1),
        (None, {"spare_units": 0}, None),
        (3, {"other_spare_units": [None]}, 1),
        (3, {"other_spare_units": [3]}, 1),
        (3, {"preemptor_queue": "x"}, 3),
        (3, {"preemptor_queue": "outside-the-cohort"}, 3),
    ],
)
def test_a_victim_yields_only_what_it_borrowed_to_another_queue_if_others_borrowed_the_rest(units, options, expected):
    assert limit_units({"x": 5, "y": 2, "z": 3}, {"x": 6, "y": 4}, units, **options) == expected


@pytest.mark.parametrize(
    ("nominal", "used", "shortfall", "units", "expected"),
    [
        ({"x": 5, "y": 2, "z": 1}, {"x": 6, "y": 2}, 3, 3, 3),
        ({"x": 5, "y": 2, "z": 1}, {"x": 6, "y": 2}, 3, None, None),
        ({"x": 5, "y": 2, "z": 3}, {"x": 6, "y": 2}, 2, 2, 2),
        ({"x": 5, "z": 3}, {"x": 6, "z": 2}, 3, 3, 1),
    ],
)
def test_a_victim_covers_the_whole_shortfall_unless_kueue_can_preempt_the_rest_elsewhere(
    nominal, used, shortfall, units, expected
):
    assert limit_units(nominal, used, units, shortfall) == expected


@pytest.mark.parametrize(("quota", "units", "expected"), [(7, None, 2), (6, None, 2), (7, 5, 5)])
def test_under_fair_sharing_a_victim_yields_down_to_the_preemptors_share_instead_of_stopping(quota, units, expected):
    nominal = {"x": 0, "z": 0, "lender": quota}
    assert (
        limit_units(nominal, {"x": 7}, units, shortfall=5, spare_units=4 if units is None else 6, is_fair=True)
        == expected
    )
