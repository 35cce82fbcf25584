"""The decisions of a manager and its worker, starting from states that the real MultiKueue produces."""

import json
from itertools import count

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOBSET, MULTIKUEUE_CLUSTER, WORKLOAD
from elastic_controller.kube.objects import get_annotation, is_deleting
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.fake_multikueue import (
    CLUSTER,
    FakeMultiKueue,
    build_multikueue_jobset,
    create_manager_cluster,
    get_check_state,
)
from tests.support.fakes.scenarios import count_created_pods, get_event_messages, reject_dry_runs
from tests.support.objects import get_name


def assert_runs(pair, size, pods=None):
    status = pair.manager.status
    assert (status["state"], status["granted"], status["ready"], status["cluster"]) == ("Running", size, size, CLUSTER)
    assert (pair.quota_usage, len(pair.worker.pods)) == ([pods or size] * 2, pods or size)
    assert (get_annotation(pair.manager.jobset, names.CLUSTER), pair.manager.jobs) == (CLUSTER, [])


def assert_worker_is_empty(pair):
    assert (pair.quota_usage[1], pair.worker.jobset, pair.worker.api.list_objects(WORKLOAD)) == (0, None, [])
    assert not pair.worker.pods


def get_granted_condition(pair):
    return pair.manager.get_condition("Granted")


def complete_worker_jobs(pair):
    for job in pair.worker.jobs:
        pair.worker.finish_job(job)
    return pair.run_for_seconds(4)


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
def test_scaling_keeps_the_first_pods_and_ends_with_nothing_charged(unit):
    pair = FakeMultiKueue(
        build_multikueue_jobset(build.rjob("w", *((2, 1) if unit == "Jobs" else (1, 2))), scale={"unit": unit})
    ).run_until_stable()
    first = pair.worker.pods
    for size in (4, 3, 5):
        assert_runs(pair.scale_jobset(size).delete_orphaned_copies().run_until_stable(), size)
        assert first <= pair.worker.pods
        assert (get_granted_condition(pair)["status"], get_granted_condition(pair)["observedGeneration"]) == (
            "True",
            pair.manager.jobset["metadata"]["generation"],
        )
        assert len(pair.manager.workloads) == len(pair.worker.api.list_objects(WORKLOAD)) == 1
    complete_worker_jobs(pair)
    assert (pair.manager.jobset["status"]["terminalState"], pair.manager.status["cluster"]) == ("Completed", CLUSTER)
    assert (pair.quota_usage, pair.deleted_jobsets) == ([0, 0], 1)
    assert_worker_is_empty(pair)


def grow_shrink_and_suspend(pair):
    pair.run_for_seconds(2)
    for size in (4, 3):
        assert_runs(pair.scale_jobset(size), size)
    assert (pair.deleted_jobsets, count_created_pods(pair.worker)) == (0, 4)
    pair.manager.edit_jobset(suspend=True)
    assert_worker_is_empty(pair.run_for_seconds(5))
    assert (pair.manager.status["state"], pair.manager.workloads) == ("Suspended", [])


@pytest.mark.parametrize("side", ["manager", "worker"])
def test_either_controller_may_be_killed_after_every_write(side):
    pair, kills = FakeMultiKueue(), []
    client = getattr(pair, side).client

    def kill_controller(*_):
        client.fault = "crash", 0
        kills.append(client.writes)

    client.on_change = kill_controller
    grow_shrink_and_suspend(pair)
    assert len(kills) > 10


@pytest.mark.long
@pytest.mark.parametrize("fault", ["crash", "lost answer"])
@pytest.mark.parametrize("side", ["manager", "worker"])
def test_either_controller_may_fail_at_any_one_write(side, fault):
    for writes in count():
        pair = FakeMultiKueue()
        client = getattr(pair, side).client
        client.fault = fault, writes
        grow_shrink_and_suspend(pair)
        if client.fault:
            assert writes > 10
            break


def test_a_growth_that_the_worker_admits_just_as_it_is_rolled_back_starts_no_pod():
    pair = FakeMultiKueue(worker=3).run_until_stable().scale_jobset(5)
    pair.is_connected = False
    pair.worker.set_quota(a=8)
    pair.run_for_seconds(30).is_connected = True
    assert_runs(pair.run_for_seconds(2), 2)
    assert count_created_pods(pair.worker) == 2


def test_a_shrink_lowers_the_counts_only_once_the_pods_are_gone():
    pair = FakeMultiKueue(build_multikueue_jobset(build.rjob(replicas=4))).run_until_stable()
    pair.manager.scale_jobset(1)
    pair.run_for_seconds(10, stops_pods=False)
    assert (pair.quota_usage, get_granted_condition(pair)["reason"]) == ([4, 4], "Resizing")
    assert_runs(pair.run_for_seconds(3), 1)


def test_a_shrink_that_the_managers_queue_holds_up_lowers_the_counts_instead():
    pair = FakeMultiKueue(build_multikueue_jobset(build.rjob(replicas=4))).run_until_stable()
    pair.worker.api.after_write = lambda: None
    pair.manager.edit_queue(queueingStrategy="StrictFIFO").add_competing_workload(20, priority=0).advance_time(1)
    pair.manager.scale_jobset(1)
    assert len(pair.run_for_seconds(20).worker.pods) == 4
    assert_runs(pair.run_for_seconds(15), 1)
    assert pair.deleted_jobsets == 0


def test_a_growth_that_the_worker_cannot_admit_is_rolled_back_and_backs_off():
    pair = FakeMultiKueue(worker=3).run_until_stable().scale_jobset(5)
    assert (pair.quota_usage, get_granted_condition(pair)["reason"]) == ([5, 2], "GrowthWaiting")
    assert_runs(pair.run_for_seconds(27), 2)
    assert get_granted_condition(pair)["reason"] == "GrowthUndone"
    assert get_event_messages(pair.manager, "GrowthUndone") == [f"Cluster {CLUSTER} had no room for 5, so it runs at 2"]
    assert pair.run_for_seconds(31).quota_usage == [5, 2]
    assert pair.run_for_seconds(30).manager.status["setback"]["failures"] == 2
    pair.worker.set_quota(a=8)
    assert_runs(pair.run_for_seconds(50), 2)
    assert_runs(pair.run_for_seconds(15), 5)
    assert (pair.deleted_jobsets, count_created_pods(pair.worker), pair.manager.status.get("setback")) == (0, 5, None)


def test_another_size_ends_the_wait_on_the_worker_and_the_back_off():
    pair = FakeMultiKueue(worker=4).run_until_stable().scale_jobset(6)
    assert_runs(pair.scale_jobset(1), 1)
    assert_runs(pair.scale_jobset(6).run_for_seconds(30).scale_jobset(4), 4)
    assert pair.deleted_jobsets == 0


def test_jobs_whose_parallelism_increase_is_rolled_back_keep_their_pods():
    pair = FakeMultiKueue(build_multikueue_jobset(build.rjob("w", 2, 2)), worker=5).run_until_stable()
    first = pair.worker.pods
    pair.manager.edit_jobset(replicatedJobs=[build.rjob("w", 2, 4)])
    assert_runs(pair.run_for_seconds(32), 2, pods=4)
    assert pair.worker.pods == first


def test_a_slice_that_waits_on_the_manager_is_rejected_before_it_is_deleted_and_never_raised():
    pair = FakeMultiKueue(manager=3).run_until_stable()
    for size in (5, 6, 4, 2):
        pair.scale_jobset(size)
    deleted = [obj for change, obj in pair.manager.api.history[WORKLOAD] if change == "remove"]
    assert [(obj["spec"]["podSets"][0]["count"], get_check_state(obj)) for obj in deleted] == [
        (5, "Rejected"),
        (4, "Rejected"),
    ]
    assert_runs(pair, 2)
    assert pair.deleted_jobsets == 0


def test_withdrawal_is_reverted_for_a_slice_that_was_reserved_meanwhile():
    pair = FakeMultiKueue().run_until_stable()
    manager, name = pair.manager, get_name(pair.manager.holder)
    checks = [check | {"state": "Rejected"} for check in manager.holder["status"]["admissionChecks"]]
    marked = {"metadata": {"annotations": {names.WITHDRAWN: "true"}}}
    manager.api.patch(WORKLOAD, name, marked)
    manager.api.patch(WORKLOAD, name, {"status": {"admissionChecks": checks}})
    holder = manager.run_controller().holder
    assert (get_check_state(holder), get_annotation(holder, names.WITHDRAWN)) == ("Pending", "")


@pytest.mark.parametrize("scale", [{}, {"minReplicas": 2}])
def test_a_growth_whose_pods_never_get_ready_is_undone_without_an_eviction(scale):
    pair = FakeMultiKueue(build_multikueue_jobset(scale=scale)).run_until_stable()
    pair.worker.unschedulable_prefixes = {"js-w-2", "js-w-3"}
    pair.scale_jobset(4)
    for cluster in (pair.manager, pair.worker):
        assert {"type": "PodsReady", "status": "True"}.items() <= next(
            each
            for each in cluster.api.list_objects(WORKLOAD)[-1]["status"]["conditions"]
            if each["type"] == "PodsReady"
        ).items()
        cluster.advance_time(600)
    assert_runs(pair.run_for_seconds(5), 2)
    assert (get_granted_condition(pair)["reason"], pair.deleted_jobsets) == ("GrowthUndone", 0)


@pytest.mark.parametrize(("manager", "worker", "size"), [(5, 8, 5), (8, 4, 4), (8, 8, 8)])
def test_an_elastic_jobset_starts_at_its_minimum_and_grows_into_what_both_have(manager, worker, size):
    pair = FakeMultiKueue(
        build_multikueue_jobset(build.rjob(replicas=8), scale={"minReplicas": 1}), manager, worker
    ).run_for_seconds(25)
    assert (pair.manager.status["granted"], len(pair.worker.pods), count_created_pods(pair.worker)) == (
        size,
        size,
        size,
    )


def test_completion_reaches_the_manager_while_a_growth_waits_on_the_worker():
    pair = complete_worker_jobs(FakeMultiKueue(worker=2).run_until_stable().scale_jobset(4))
    assert (pair.manager.status["state"], pair.quota_usage) == ("Completed", [0, 0])
    assert "ended at a size of 2" in get_granted_condition(pair)["message"]
    assert_worker_is_empty(pair)


def test_a_failure_ends_the_jobset_on_the_manager_where_the_ttl_applies():
    pair = FakeMultiKueue(build_multikueue_jobset(ttlSecondsAfterFinished=10)).run_until_stable()
    pair.worker.finish_job("js-w-0", "Failed")
    assert (pair.run_for_seconds(5).manager.jobset["status"]["terminalState"], pair.quota_usage) == ("Failed", [0, 0])
    assert is_deleting(pair.run_for_seconds(10).manager.jobset)


def test_the_worker_ignores_the_sizes_the_ttl_and_the_suspension_in_its_copy():
    pair = FakeMultiKueue(build_multikueue_jobset(ttlSecondsAfterFinished=0)).run_until_stable()
    pair.worker.scale_jobset(5).edit_jobset(suspend=True)
    assert_runs(pair.run_until_stable(), 2)
    pair.is_connected = False
    assert complete_worker_jobs(pair).worker.status["state"] == "Completed"


@pytest.mark.parametrize("is_growing", [False, True])
@pytest.mark.parametrize("side", ["manager", "worker"])
def test_a_preempted_jobset_reports_waiting_and_is_dispatched_again(side, is_growing):
    pair = FakeMultiKueue(worker=4).run_until_stable().scale_jobset(6 if is_growing else 3)
    cluster = getattr(pair, side)
    cluster.add_competing_workload(8 if side == "manager" else 4)
    pair.run_for_seconds(6)
    assert (pair.manager.status["state"], pair.manager.status["granted"], pair.worker.pods) == ("Waiting", 0, set())
    assert pair.manager.jobset["status"]["replicatedJobsStatus"][0]["active"] == 0
    assert pair.worker.jobset is None
    cluster.api.delete(WORKLOAD, "rival")
    assert_runs(pair.scale_jobset(3), 3)


def test_the_worker_holds_its_quota_until_the_pods_of_a_deleted_jobset_are_gone():
    pair = FakeMultiKueue().run_until_stable().scale_jobset(3)
    pair.manager.api.delete(JOBSET, "js")
    assert pair.run_for_seconds(5, stops_pods=False).quota_usage == [0, 3]
    assert_worker_is_empty(pair.run_for_seconds(5))


def test_a_deactivation_passes_to_a_fresh_workload():
    pair = FakeMultiKueue().run_until_stable().scale_jobset(3)
    pair.manager.api.patch(WORKLOAD, get_name(pair.manager.holder), {"spec": {"active": False}})
    assert_worker_is_empty(pair.run_for_seconds(5))
    assert (pair.manager.status["state"], pair.manager.holder["spec"]["active"]) == ("Deactivated", False)
    pair.manager.api.patch(WORKLOAD, get_name(pair.manager.holder), {"spec": {"active": True}})
    assert_runs(pair.run_for_seconds(2), 3)


def test_the_execution_time_spans_slices_and_starts_anew_on_reactivation():
    pair = (
        FakeMultiKueue(build_multikueue_jobset(labels={keys.MAX_EXEC_TIME: "30"})).run_for_seconds(20).scale_jobset(3)
    )
    assert pair.manager.holder["status"]["accumulatedPastExecutionTimeSeconds"] == 20
    pair.run_for_seconds(5).manager.evict_workload("AdmissionCheck")
    assert "maximum execution time" in get_granted_condition(pair.run_for_seconds(5))["message"]
    pair.manager.api.patch(WORKLOAD, get_name(pair.manager.holder), {"spec": {"active": True}})
    assert_runs(pair.run_for_seconds(2), 3)
    assert "accumulatedPastExecutionTimeSeconds" not in pair.manager.holder["status"]


def test_a_worker_that_cannot_run_the_jobset_ends_the_dispatch_and_the_backoff_doubles():
    pair = FakeMultiKueue()
    reject_dry_runs(pair.worker, ApiError(422, "no such runtime class"))
    pair.run_until_stable()
    assert (get_granted_condition(pair)["reason"], pair.quota_usage) == ("DispatchEnded", [0, 0])
    assert "no such runtime class" in get_granted_condition(pair)["message"]
    assert pair.run_for_seconds(15).manager.status["setback"]["failures"] == 4


def test_a_worker_that_is_lost_during_a_growth_is_given_up_and_cleans_up_on_its_return():
    pair = FakeMultiKueue().run_until_stable().disconnect_worker().scale_jobset(4)
    first = get_name(pair.manager.holder)
    pair.manager.advance_time(890)
    assert get_name(pair.run_for_seconds(1).manager.holder) == first
    assert get_name(pair.run_for_seconds(10).manager.holder) != first
    assert (pair.manager.status["state"], len(pair.worker.pods)) == ("Waiting", 2)
    stale, pair.is_connected = pair.worker.pods, True
    pair.manager.api.remove(MULTIKUEUE_CLUSTER, CLUSTER)
    assert pair.run_until_stable().manager.status["state"] == "Waiting"
    assert_runs(pair.delete_orphaned_copies().run_for_seconds(10), 4)
    assert stale.isdisjoint(pair.worker.pods)


def test_the_end_of_an_earlier_jobset_of_the_same_name_is_not_taken_for_its_own():
    pair = FakeMultiKueue().run_until_stable()
    pair.is_connected = False
    complete_worker_jobs(pair).manager.api.delete(JOBSET, "js")
    pair.run_until_stable().manager.submit_jobset(build_multikueue_jobset())
    pair.is_connected = True
    assert "terminalState" not in pair.run_until_stable().manager.jobset["status"]
    assert_runs(pair.delete_orphaned_copies().run_for_seconds(10), 2)


def test_a_replaced_holder_that_retention_deletes_stops_no_pod():
    pair = FakeMultiKueue(worker=3).run_until_stable().scale_jobset(5)
    pair.manager.api.remove(WORKLOAD, get_name(pair.manager.workloads[0]))
    assert_runs(pair.run_until_stable().delete_orphaned_copies().run_for_seconds(30), 2)
    assert count_created_pods(pair.worker) == 2


def test_a_worker_with_topology_refuses_a_growth_and_shrinks_by_the_counts():
    pair = FakeMultiKueue(build_multikueue_jobset(build.rjob(replicas=3)))
    pair.worker.add_topology().api.after_write = lambda: None
    first = pair.run_until_stable().worker.pods
    assert get_granted_condition(pair.scale_jobset(4))["reason"] == "CannotGrowInPlace"
    assert "places its pods by topology" in get_event_messages(pair.manager, "CannotGrowInPlace")[0]
    assert_runs(pair.scale_jobset(2), 2)
    assert (pair.worker.pods < first, pair.manager.status["nextSequence"]) == (True, 1)


def test_stages_take_all_their_quota_at_once_with_a_warning():
    pair = FakeMultiKueue(build.pipeline(managedBy=keys.MULTIKUEUE)).run_until_stable()
    assert (pair.quota_usage, len(pair.worker.pods)) == ([7, 7], 3)
    assert "PerStage has no effect" in pair.manager.get_condition("Unsupported")["message"]


def test_a_client_that_drops_spec_scale_gets_back_the_managers_size():
    pair = FakeMultiKueue(build_multikueue_jobset(scale={"replicas": 2})).run_until_stable().scale_jobset(4)
    pair._copy_status()
    pair.manager.api.patch(JOBSET, "js", {"spec": {"scale": None}})
    assert_runs(pair.run_for_seconds(2), 4)


@pytest.mark.parametrize("record", [None, "{", '{"nextSequence": "x"}'])
def test_a_lost_record_costs_no_pod(record):
    pair = FakeMultiKueue().run_until_stable().scale_jobset(3)
    pair.manager.api.patch(JOBSET, "js", {"metadata": {"annotations": {names.MANAGER_RECORD: record}}})
    assert_runs(pair.scale_jobset(4), 4)
    assert count_created_pods(pair.worker) == 4


def test_a_restart_of_either_controller_writes_nothing():
    pair = FakeMultiKueue().run_until_stable().scale_jobset(3)
    for cluster in (pair.manager, pair.worker):
        before = cluster.api.version
        cluster.restart_controller().handlers.enqueue_all()
        assert cluster.run_until_stable().api.version == before


def test_a_jobset_with_no_work_left_at_its_size_is_idle_until_it_is_scaled():
    jobs = build.rjob("pre"), build.rjob("w")
    pair = complete_worker_jobs(
        FakeMultiKueue(build_multikueue_jobset(*jobs, scale={"replicatedJob": "w", "replicas": 0})).run_until_stable()
    ).run_for_seconds(10)
    assert (pair.manager.status["state"], pair.quota_usage, count_created_pods(pair.worker)) == ("Idle", [0, 0], 1)
    assert_runs(pair.scale_jobset(2), 2, pods=3)


def test_an_end_on_a_worker_that_was_out_of_reach_is_final():
    pair = FakeMultiKueue().run_until_stable()
    pair.is_connected = False
    complete_worker_jobs(pair).manager.evict_workload("AdmissionCheck")
    pair.run_for_seconds(5).is_connected = True
    assert pair.run_for_seconds(2).manager.status["state"] == "Completed"
    assert (
        pair.delete_orphaned_copies().run_for_seconds(10).manager.jobset["status"]["terminalState"],
        pair.quota_usage,
    ) == ("Completed", [0, 0])
    assert count_created_pods(pair.worker) == 2


@pytest.mark.parametrize("scale", [{"replicas": 4}, {"replicas": 4, "minReplicas": 4}])
def test_a_gang_that_is_scaled_before_a_worker_has_capacity_starts_at_its_full_size(scale):
    pair = FakeMultiKueue(worker=0).run_until_stable()
    pair.manager.edit_jobset(scale=scale)
    pair.run_until_stable().worker.set_quota(a=2)
    assert not pair.run_for_seconds(3).worker.pods
    pair.worker.set_quota(a=4)
    assert_runs(pair.run_for_seconds(3), 4)


def test_a_shrink_stops_its_pods_even_if_the_worker_does_not_admit_the_slice():
    pair = FakeMultiKueue(build_multikueue_jobset(build.rjob(replicas=4))).run_until_stable()
    pair.worker.edit_queue(queueingStrategy="StrictFIFO").add_competing_workload(20, priority=0).advance_time(1)
    assert (len(pair.scale_jobset(1).worker.pods), pair.quota_usage) == (1, [4, 4])
    pair.worker.api.delete(WORKLOAD, "rival")
    assert_runs(pair.run_for_seconds(3), 1)


def test_an_elastic_jobset_that_is_finishing_asks_for_no_more():
    pair = FakeMultiKueue(build_multikueue_jobset(scale={"minReplicas": 1})).run_for_seconds(3)
    pair.worker.finish_job("js-w-0")
    assert (pair.run_until_stable().scale_jobset(4).quota_usage, get_granted_condition(pair)["reason"]) == (
        [2, 2],
        "Finishing",
    )


def test_the_record_of_an_earlier_stop_does_not_stop_the_next_run():
    pair = FakeMultiKueue().run_until_stable()
    pair.manager.edit_jobset(suspend=True)
    pair.run_until_stable().manager.edit_jobset(suspend=False)
    records = (get_annotation(each, names.MANAGER_RECORD) for _, each in pair.manager.api.history[JOBSET])
    stale, pods = next(record for record in records if '"Stopping"' in record), pair.run_for_seconds(5).worker.pods
    pair.manager.api.patch(JOBSET, "js", {"metadata": {"annotations": {names.MANAGER_RECORD: stale}}})
    assert_runs(pair.run_for_seconds(3), 2)
    assert pair.worker.pods == pods


def test_a_copy_that_has_lost_its_owner_is_still_released():
    pair = FakeMultiKueue().run_until_stable()
    pair.worker.api.patch(WORKLOAD, get_name(pair.manager.holder), {"metadata": {"ownerReferences": None}})
    pair.run_until_stable().manager.api.delete(JOBSET, "js")
    assert_worker_is_empty(pair.run_for_seconds(5))


def test_managed_by_is_filled_in():
    pair = FakeMultiKueue(build.jobset(build.rjob(replicas=2))).run_until_stable()
    assert pair.manager.jobset["spec"]["managedBy"] == keys.MULTIKUEUE
    assert_runs(pair, 2)


def test_managed_by_is_not_filled_in_for_a_jobset_that_has_run_here():
    cluster = create_manager_cluster().edit_queue(admissionChecksStrategy=None)
    cluster.submit_jobset(build.jobset())
    cluster.run_until_stable().edit_jobset(suspend=True).run_until_stable()
    cluster.edit_queue(admissionChecksStrategy={"admissionChecks": [{"name": "multikueue"}]}).edit_jobset(
        suspend=False
    ).run_until_stable()
    assert cluster.get_condition("Granted")["reason"] == "ManagedByMissing"
    assert "spec.managedBy: kueue.x-k8s.io/multikueue" in cluster.get_condition("Granted")["message"]
    assert cluster.edit_queue(admissionChecksStrategy=None).run_until_stable().status["state"] == "Running"


def test_a_workload_that_kueue_rejected_for_lack_of_managed_by_is_replaced():
    cluster = FakeCluster(build.jobset(), checks=["unreadable"]).run_until_stable()
    rejected = get_name(cluster.holder)
    cluster.api.patch(WORKLOAD, rejected, {"spec": {"active": False}})
    cluster.set_condition(
        WORKLOAD, rejected, "Evicted", "DeactivatedDueToAdmissionCheck", message="Expecting .spec.managedBy"
    )
    assert cluster.run_until_stable().jobset["spec"]["managedBy"] == keys.MULTIKUEUE
    assert (get_name(cluster.holder) != rejected, cluster.holder["spec"]["active"]) == (True, True)


@pytest.mark.parametrize(
    ("manifest", "reason"),
    [
        (build_multikueue_jobset(), "NoMultiKueueCheck"),
        (build_multikueue_jobset(queue=None), "NoMultiKueueCheck"),
        (build_multikueue_jobset(resourceClaimTemplates=[{"name": "gpu", "spec": {}}]), "NotUnderMultiKueue"),
    ],
)
def test_a_jobset_that_no_cluster_can_run_holds_no_quota(manifest, reason):
    cluster = FakeCluster(manifest).run_until_stable()
    assert (cluster.status["state"], cluster.get_condition("Granted")["reason"], cluster.workloads) == (
        "Blocked",
        reason,
        [],
    )


def test_a_jobset_whose_workload_kueue_has_made_is_left_alone():
    cluster = create_manager_cluster()
    owner = {"apiVersion": JOBSET.api_version, "kind": "JobSet", "name": "js", "controller": True}
    owner["uid"] = cluster.submit_jobset(build_multikueue_jobset())["metadata"]["uid"]
    workload = build.workload("jobset-js-12345", 2, elastic=False)
    workload["metadata"]["ownerReferences"] = [owner]
    cluster.create(WORKLOAD, workload)
    assert cluster.run_until_stable().client.writes == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"ownFields": {"scale": {"step": 0}, "written": 1}},
        {"ownFields": {"scale": {"step": "0"}, "written": 1}},
        {"lastRan": [{"name": "w", "jobs": 2**31 - 1, "podsPerJob": 1}]},
        {"executingSince": "9999-12-31T23:59:59Z"},
        {"nextSequence": -1},
        {"granted": []},
    ],
    ids=str,
)
def test_an_invalid_record_is_ignored_reported_and_replaced(fields):
    pair = FakeMultiKueue().run_until_stable()
    before, record = pair.worker.pods, json.loads(get_annotation(pair.manager.jobset, names.MANAGER_RECORD))
    annotations = {names.MANAGER_RECORD: json.dumps(record | fields)}
    pair.manager.api.patch(JOBSET, "js", {"metadata": {"annotations": annotations}})
    assert_runs(pair.run_until_stable(), 2)
    assert (pair.worker.pods, len(get_event_messages(pair.manager, "InvalidRecord"))) == (before, 1)
