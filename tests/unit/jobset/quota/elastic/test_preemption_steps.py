"""Single decisions of `preemption.py`, from states that Kueue produces only briefly or in a race."""

from dataclasses import replace
from datetime import timedelta

import pytest

from elastic_controller.jobset.quota.elastic.preemption import EvictFully, get_or_start_yield, plan_yield_step
from elastic_controller.kube.conditions import Condition, get_conditions, merge_conditions
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import format_timestamp
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.scenarios import start_cluster, start_elastic_cluster, start_topology_cluster
from tests.support.objects import get_name, get_uid
from tests.unit.jobset.quota.elastic.prepared_states import add_reserved_workload, build_size, set_resource_requests

UNIDENTIFIED = EvictFully("the preemptor cannot be identified")
UNPARSABLE = "words that we do not know"


def set_observed_condition(cluster, name, condition):
    workload = cluster.api.get(WORKLOAD, name)
    conditions = merge_conditions(
        get_conditions(workload), [condition], cluster.api.now, workload["metadata"]["generation"]
    )
    cluster.api.patch(WORKLOAD, name, {"status": {"conditions": conditions}})
    return cluster


def evict_victim(cluster, victim=None, preemptor="rival", reason="Preempted"):
    """Evicts the Workload named `victim`, by default the holder of `js`. `preemptor` need not exist."""
    workload = cluster.api.get(WORKLOAD, preemptor)
    message = f"Preempted to accommodate a workload (UID: {get_uid(workload) if workload else 'deleted'})"
    return set_observed_condition(
        cluster, victim or get_name(cluster.holder), Condition("Evicted", True, reason, message)
    )


def report_message(cluster, message):
    return set_observed_condition(
        cluster, "rival", Condition("QuotaReserved", False, "WaitingForPreemptedWorkloads", message)
    )


def report_shortfall(cluster, cpus):
    return report_message(cluster, f"insufficient unused quota for cpu in flavor a, {cpus} more needed")


def start_preemption(min_replicas=2):
    """Returns a cluster in which `js` holds the whole quota of 6, and is evicted for the pending Workload `rival`."""
    return evict_victim(start_elastic_cluster(least=min_replicas).add_competing_workload(3))


def start_yield(context):
    return get_or_start_yield(context, context.holder, context.running_size)


def plan_step(context, progress=None):
    return plan_yield_step(context, context.holder, context.running_size, progress or start_yield(context))


def get_kept_jobs(step):
    return None if isinstance(step, EvictFully) else step.size["w"].jobs


@pytest.mark.parametrize(
    ("preemptor", "watches_all", "expected"),
    [
        ("rival", True, "ns/rival"),
        ("rival", False, "ns/rival"),
        ("deleted", True, "a Workload that has gone"),
        ("deleted", False, None),
    ],
)
def test_a_missing_preemptor_counts_as_deleted_only_if_all_namespaces_are_watched(
    monkeypatch, preemptor, watches_all, expected
):
    context = build_context(evict_victim(start_preemption(), preemptor=preemptor))
    monkeypatch.setattr(type(context.lister), "watches_all_namespaces", watches_all)
    progress = start_yield(context)
    assert (None if progress == UNIDENTIFIED else progress.preemptor) == expected


def test_no_yield_starts_without_a_preemptor_uid_or_without_a_scale_target():
    assert start_yield(build_context(start_elastic_cluster(2).evict_workload())) == UNIDENTIFIED
    cluster = evict_victim(start_cluster(build.rjob("a"), build.rjob("b")).add_competing_workload(1))
    assert start_yield(build_context(cluster)) == UNIDENTIFIED


@pytest.mark.parametrize(("grace", "expected_seconds"), [({}, 90), ({"terminationGracePeriodSeconds": 0}, 60)])
def test_the_deadline_is_the_yield_timeout_plus_a_grace_period_of_thirty_seconds_by_default(grace, expected_seconds):
    cluster = start_cluster(build.rjob(template=build.pod(**grace)), scale={"minReplicas": 1})
    context = build_context(evict_victim(cluster.add_competing_workload(1)))
    assert start_yield(context).deadline == context.now + timedelta(seconds=expected_seconds)


def test_a_stored_yield_continues_for_its_eviction_and_delays_one_of_another_holder_for_the_same_preemptor():
    cluster = start_preemption()
    new = start_yield(build_context(cluster))
    yielded = new.model_copy(update={"yielded_shortfall_digest": "shortfall", "victim_usage_digest": "usage"})
    recheck_at = cluster.api.now + timedelta(seconds=3)
    delayed = new.model_copy(
        update={"victim_usage_digest": "usage", "has_victim_usage_changed": True, "recheck_at": recheck_at}
    )

    def resume_yield(**changes):
        return start_yield(build_context(cluster, {"yielding": yielded.model_copy(update=changes)}))

    assert resume_yield() == yielded
    for other in ("0", "z"):
        assert resume_yield(eviction_digest=other) == new
        assert resume_yield(holder=other) == delayed
        assert resume_yield(holder=other, preemptor=other) == new
        assert resume_yield(holder=other, yielded_shortfall_digest=None) == new


@pytest.mark.parametrize(
    ("is_message_newest", "has_usage_changed", "requested_cpus", "expected"),
    [
        (True, False, 3, [(3, False)]),
        (False, False, 3, [(6, False), (6, False), (3, False)]),
        (True, True, 3, [(6, False), (6, False), (3, False)]),
        (True, False, 1, [(6, False), (6, False), (3, False)]),
        (True, True, 1, [(6, False), (6, False), (5, False)]),
        (True, True, 0, [(6, False), (6, False), (6, True)]),
    ],
)
def test_a_possibly_stale_shortfall_waits_three_seconds_and_is_recomputed_if_a_victim_has_changed(
    is_message_newest, has_usage_changed, requested_cpus, expected
):
    """Kueue reports a shortfall of 3. `expected` has the Job count and `is_final` after 0, 2 and 3 seconds."""
    cluster = set_resource_requests(report_shortfall(start_preemption(), 3), "rival", cpu=requested_cpus)
    if not is_message_newest:
        cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"metadata": {"labels": {"edited": "true"}}})
    progress = start_yield(build_context(cluster))
    if has_usage_changed:
        progress = progress.model_copy(update={"victim_usage_digest": "earlier"})
    for seconds, expected_step in zip((0, 2, 1), expected, strict=False):
        step = plan_step(build_context(cluster.advance_time(seconds)), progress)
        assert (get_kept_jobs(step), step.is_final) == expected_step
        progress = step.progress


@pytest.fixture(scope="module")
def preempted_context():
    return build_context(report_shortfall(start_preemption(), 3))


@pytest.mark.parametrize(
    ("stuck_pods", "expected"),
    [
        ([(0, "n1")], 3),
        ([(0, "n1"), (9, "n2")], 3),
        ([(0, "n1"), (10, "n2")], 6),
        ([(0, "n1"), (11, "n2")], 6),
        ([(0, "n1"), (10, "n1")], 3),
        ([(0, "n1"), (9, "n2"), (10, "n2")], 3),
        ([(0, None), (10, None)], 6),
    ],
)
def test_no_further_member_stops_if_a_later_yielded_pod_is_stuck_on_another_node(
    preempted_context, stuck_pods, expected
):
    """Each of `stuck_pods` has the end of its grace period in seconds, and its node."""
    snapshot, now = preempted_context.snapshot, preempted_context.now
    owner = {"controller": True, "kind": "Job", "name": "deleted", "uid": "deleted"}
    pods = []
    for seconds, node in stuck_pods:
        metadata = {
            "deletionTimestamp": format_timestamp(now + timedelta(seconds=seconds)),
            "ownerReferences": [owner],
        }
        pods.append(apply_merge_patch(snapshot.watched_pods[0], {"metadata": metadata, "spec": {"nodeName": node}}))
    context = replace(preempted_context, snapshot=replace(snapshot, watched_pods=pods), now=now + timedelta(seconds=30))
    assert get_kept_jobs(plan_step(context)) == expected


@pytest.mark.parametrize(
    ("eviction", "expected"),
    [
        (None, 3),
        ({"preemptor": "rival"}, 5),
        ({"preemptor": "deleted"}, 5),
        ({"preemptor": "admitted"}, 5),
        ({"preemptor": "pending"}, 3),
        ({"preemptor": "deleted", "reason": "Repeated"}, 3),
    ],
)
def test_the_quota_of_a_fixed_size_victim_counts_unless_another_preemptor_waits_for_it(eviction, expected):
    cluster = add_reserved_workload(start_preemption().add_competing_workload(1, "pending"), "other", "cq", 2)
    add_reserved_workload(cluster, "admitted", "cq", 1)
    if eviction:
        evict_victim(cluster, "other", **eviction)
    assert get_kept_jobs(plan_step(build_context(report_shortfall(cluster, 3)))) == expected


def test_every_fixed_size_victim_counts_among_repeated_evictions():
    cluster = start_preemption()
    for index, reason in enumerate(("Repeated", "Preempted", "Repeated", "Preempted", "Repeated")):
        evict_victim(add_reserved_workload(cluster, f"other-{index}", "cq", 1), f"other-{index}", reason=reason)
    assert get_kept_jobs(plan_step(build_context(report_shortfall(cluster, 3)))) == 5


@pytest.mark.parametrize(("flavor", "expected"), [("a", False), ("b", True)])
def test_a_yield_waits_only_for_evictions_that_release_the_jobsets_flavor(flavor, expected):
    cluster = add_reserved_workload(start_preemption(), "other", "cq", 2, flavor=flavor)
    progress = plan_step(build_context(report_shortfall(evict_victim(cluster, "other", "deleted"), 3))).progress
    assert plan_step(build_context(cluster.advance_time(3)), progress).is_final is expected


def add_elastic_victim(cluster, preemptor="rival"):
    """Adds an evicted JobSet with 2 spare units and a lower priority than `js`, and then evicts `js`."""
    cluster.submit_jobset(build.jobset(name="other", scale={"replicas": 3, "minReplicas": 1}))
    (workload,) = cluster.run_until_stable().list_owned_workloads("other")
    cluster.add_competing_workload(3).api.patch(WORKLOAD, get_name(workload), {"spec": {"priority": -1}})
    return evict_victim(evict_victim(cluster, get_name(workload), preemptor))


@pytest.mark.parametrize(("preemptor", "expected"), [("rival", 4), ("deleted", 2)])
def test_the_spare_units_of_an_elastic_victim_count_only_for_the_same_preemptor(preemptor, expected):
    cluster = add_elastic_victim(start_elastic_cluster(4, quotas={"a": 7}), preemptor)
    assert get_kept_jobs(plan_step(build_context(report_shortfall(cluster, 2)))) == expected


@pytest.mark.parametrize(("min_replicas", "expected"), [(1, 2), (3, None)])
def test_without_a_known_shortfall_one_unit_is_yielded_if_no_other_victim_releases_quota(min_replicas, expected):
    cluster = add_elastic_victim(start_elastic_cluster(3, min_replicas))
    assert get_kept_jobs(plan_step(build_context(report_message(cluster, UNPARSABLE)))) == expected


def test_without_a_known_shortfall_nothing_is_yielded_while_another_victim_releases_quota():
    cluster = evict_victim(add_reserved_workload(start_preemption(), "other", "cq", 1), "other")
    assert get_kept_jobs(plan_step(build_context(report_message(cluster, UNPARSABLE)))) == 6


@pytest.mark.parametrize(("cpus", "expected"), [(4, 3), (2, 4), (8, 3)])
def test_under_topology_a_jobset_yields_the_requests_of_the_unplaced_pods_but_at_most_one_unit_each(cpus, expected):
    cluster = start_preemption()
    pod_sets = [{"name": name, "count": 4, "template": build.pod()} for name in ("w", "placed")]
    requests = [{"name": name, "resources": {"cpu": str(cpus)}} for name in ("w", "placed")]
    cluster.api.patch(WORKLOAD, "rival", {"spec": {"podSets": pod_sets}, "status": {"resourceRequests": requests}})
    report_message(cluster, "pod set w: topology allows to fit only 1 out of 4 pod(s)")
    assert get_kept_jobs(plan_step(build_context(cluster))) == expected


def test_a_jobset_yields_the_units_of_all_its_reserved_parts_as_one_victim():
    cluster = start_topology_cluster(2, quota=4, scale={"minReplicas": 1}).scale_jobset(4).run_until_stable()
    main, part, _pending = cluster.scale_jobset(5).run_until_stable().add_competing_workload(3).workloads
    for workload in (main, part):
        evict_victim(cluster, get_name(workload))
    assert plan_step(build_context(report_shortfall(cluster, 3))).size == build_size(1)
