import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.quota.elastic.substitution import is_in_progress, plan_substitution
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import enforce_quota, has_quota


def start_substitution_request():
    """Makes Kueue preempt `js`, although the Workload `idle` holds the same quota. Returns the cluster and pods."""
    cluster = FakeCluster(build.jobset(annotations={names.SUBSTITUTE: "ask"}), {"a": 2})
    enforce_quota(cluster).run_until_stable()
    cluster.add_competing_workload(1, name="idle", priority=1)
    pods = cluster.run_until_stable().pods
    cluster.add_competing_workload(1)
    cluster.run_until_stable(skips_time=False)
    assert (cluster.pods, "its owner is asked" in cluster.get_condition("Granted")["message"]) == (pods, True)
    return cluster, pods


def set_substitute(cluster, workload):
    value = f"{cluster.status['yielding']['eviction']}/{workload}"
    cluster.api.patch(JOBSET, "js", {"metadata": {"annotations": {names.SUBSTITUTE: value}}})


@pytest.mark.parametrize("writes", range(4))
def test_the_pods_stay_if_the_substitute_frees_its_quota(writes):
    cluster, pods = start_substitution_request()
    cluster.client.fault = ("crash", writes)
    set_substitute(cluster, "idle")
    cluster.run_until_stable(skips_time=False).api.delete(WORKLOAD, "idle")
    assert (cluster.run_until_stable().pods, has_quota(cluster), cluster.status.get("yielding")) == (pods, True, None)


@pytest.mark.parametrize(("workload", "seconds"), [(None, 10), ("", 0), ("idle", 90)])
def test_the_victim_stops_without_a_response_without_a_substitute_or_if_the_substitute_stays(workload, seconds):
    cluster, _ = start_substitution_request()
    if workload is not None:
        set_substitute(cluster, workload)
    cluster.advance_time(seconds)
    assert (cluster.run_until_stable().pods, has_quota(cluster)) == (set(), True)


def plan_wait(cluster):
    context = build_context(cluster)
    return plan_substitution(context, context.holder, context.running_size)


def test_the_owner_has_ten_seconds_to_respond():
    cluster, _ = start_substitution_request()
    assert [bool(plan_wait(cluster.advance_time(seconds))) for seconds in (9, 1, 1)] == [True, False, False]


def test_the_wait_is_final_once_the_substitute_holds_no_quota():
    cluster, _ = start_substitution_request()
    set_substitute(cluster, "idle")
    assert not plan_wait(cluster).is_final
    for released in ("a-released", "z-released"):
        set_substitute(cluster, released)
        assert plan_wait(cluster).is_final


def test_a_substitution_is_in_progress_only_for_the_stored_holder_of_a_jobset_that_has_opted_in():
    cluster, _ = start_substitution_request()
    stored = build_context(cluster).persisted.yielding

    def is_holder_substituted(holder):
        context = build_context(cluster, {"yielding": stored.model_copy(update={"holder": holder})})
        return is_in_progress(context.jobset, context.persisted, context.holder)

    assert [is_holder_substituted(holder) for holder in (stored.holder, "a", "z")] == [True, False, False]
    cluster.api.patch(JOBSET, "js", {"metadata": {"annotations": {names.SUBSTITUTE: None}}})
    assert not is_holder_substituted(stored.holder)
