import pytest

from elastic_controller.jobset.lifecycle.ttl import add_expiry
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import is_deleting
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_name
from tests.unit.jobset.lifecycle.prepared_states import RUNNING_DECISION


@pytest.mark.parametrize(("reason", "kept"), [("DeactivatedDueToAdmissionCheck", False), ("Deactivated", True)])
def test_only_what_kueue_deactivated_is_deleted_after_the_retention(reason, kept):
    cluster = FakeCluster(build.jobset(), options=Options(delete_after_deactivation=60)).run_until_stable()
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"active": False}})
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", reason)
    assert "deletionTimestamp" not in cluster.run_until_stable().jobset["metadata"]
    cluster.advance_time(60)
    assert ("deletionTimestamp" not in cluster.run_until_stable().jobset["metadata"]) == kept


def test_a_finished_jobset_is_deleted_after_its_ttl_but_only_once_its_workload_is_finished():
    cluster = start_cluster(ttlSecondsAfterFinished=60).finish_job("js-w-0").run_until_stable()
    assert not is_deleting(cluster.advance_time(59).run_controller().jobset)
    assert is_deleting(cluster.advance_time(1).run_controller().jobset)
    cluster = start_cluster(build.rjob("w", 2), ttlSecondsAfterFinished=0).finish_job("js-w-0", "Failed")
    assert not is_deleting(cluster.run_until_stable(stops_pods=False).jobset)
    assert is_deleting(cluster.run_until_stable().jobset)
    assert any(is_true(workload, "Finished") for _, workload in cluster.api.history[WORKLOAD])


@pytest.mark.parametrize(("started", "seconds", "is_deleted"), [(None, 59, False), (None, 60, True), (["w"], 0, True)])
def test_a_jobset_on_a_worker_waits_a_minute_for_its_first_workload_copy(started, seconds, is_deleted):
    manifest = build.jobset(labels={keys.MULTIKUEUE_ORIGIN: "manager"}, annotations={names.MANAGER_UID: "uid"})
    context = build_context(FakeCluster(manifest).advance_time(seconds), {"started": started})
    assert bool(add_expiry(context, RUNNING_DECISION).plan.writes) == is_deleted


@pytest.mark.parametrize(("is_active", "is_evicted"), [(True, True), (False, False)])
def test_the_retention_applies_only_to_a_workload_that_is_both_inactive_and_evicted(is_active, is_evicted):
    cluster = FakeCluster(build.jobset(), options=Options(delete_after_deactivation=0)).run_controller()
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"active": is_active}})
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "DeactivatedDueToAdmissionCheck", is_evicted)
    assert add_expiry(build_context(cluster), RUNNING_DECISION) == RUNNING_DECISION
