from dataclasses import replace

import pytest

from elastic_controller.jobset.children.job_completions import (
    add_completion_records,
    correct_succeeded_count,
    recount_finished_pods,
)
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.index_set import IndexSet
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.writes import Rejected
from elastic_controller_api import State
from tests.support import build
from tests.support.fakes.fake_cluster import get_completion_index
from tests.support.fakes.scenarios import assert_steady_state, get_job_uids, start_cluster, start_elastic_cluster
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobset, build_pod
from tests.unit.jobset.children.prepared_states import build_decision, patch_metadata, prepare_context


def finish_pods(cluster, *prefixes):
    for prefix in prefixes:
        cluster.finish_pod(get_name(cluster.get_active_pod(prefix)))
    cluster.run_job_controller()
    return cluster


def get_running_indexes(cluster, job="js-w-0"):
    return sorted(get_completion_index(cluster.api.get(POD, name)) for name in cluster.pods if name.startswith(job))


STOPS = {
    "eviction": lambda cluster: cluster.evict_workload(),
    "suspension": lambda cluster: cluster.edit_jobset(suspend=True).run_until_stable().edit_jobset(suspend=False),
    "a deleted Workload": lambda cluster: cluster.api.delete(WORKLOAD, get_name(cluster.holder)),
}


@pytest.mark.parametrize("stop", STOPS.values(), ids=STOPS)
def test_only_the_unfinished_index_runs_again(stop):
    cluster = finish_pods(start_cluster(build.rjob("w", 1, 4)), "js-w-0-0", "js-w-0-1", "js-w-0-3").run_until_stable()
    before = cluster.pods
    stop(cluster)
    assert (get_running_indexes(assert_steady_state(cluster)), cluster.pods & before) == ([2], set())
    assert finish_pods(cluster, "js-w-0-2").run_until_stable().status["state"] == "Completed"


def evict_and_crash_after_status_write(cluster):
    cluster.evict_workload().deliver_all_events()
    cluster.client.fault = ("crash", 1)
    cluster.reconcile()
    assert (cluster.status["state"], cluster.api.get(JOB, "js-w-0")["spec"]["suspend"]) == ("Evicted", False)
    return cluster


def test_a_job_whose_first_success_comes_after_the_stop_began_starts_again_whole():
    cluster = finish_pods(evict_and_crash_after_status_write(start_cluster(build.rjob("w", 1, 4))), "js-w-0-0")
    assert get_running_indexes(cluster.run_until_stable()) == [0, 1, 2, 3]


def test_an_index_that_exits_after_the_stop_began_runs_again():
    cluster = finish_pods(start_cluster(build.rjob("w", 1, 4)), "js-w-0-0").run_until_stable()
    finish_pods(evict_and_crash_after_status_write(cluster), "js-w-0-1").run_until_stable(kueue=False)
    cluster.run_kueue_cycle().run_controller()
    assert cluster.api.get(JOB, "js-w-0")["status"]["completedIndexes"] == "0"
    assert get_running_indexes(cluster.run_until_stable()) == [1, 2, 3]


def test_a_job_whose_count_cannot_be_corrected_is_replaced_and_keeps_its_true_count():
    cluster = finish_pods(
        start_cluster(build.rjob("w", 1, 4, completionMode="NonIndexed")), "js-w-0-0"
    ).run_until_stable()
    before = get_job_uids(cluster)
    finish_pods(evict_and_crash_after_status_write(cluster), "js-w-0-1").run_until_stable()
    assert (len(cluster.pods), get_job_uids(cluster) == before) == (3, False)


def test_a_job_that_is_removed_in_a_yield_keeps_its_finished_pods():
    cluster = (
        finish_pods(start_elastic_cluster(3, 1, other=2), "js-w-2-0")
        .run_until_stable()
        .add_competing_workload(2)
        .run_until_stable()
    )
    assert get_running_indexes(cluster, "js-w-2") == []
    cluster.api.remove(WORKLOAD, "rival")
    assert get_running_indexes(assert_steady_state(cluster), "js-w-2") == [1]


def test_a_job_whose_last_pod_exits_because_of_a_yield_has_not_succeeded():
    cluster = finish_pods(start_elastic_cluster(3, 1, other=2), "js-w-2-0").run_until_stable()
    last = get_name(cluster.get_active_pod("js-w-2-1"))
    cluster.add_competing_workload(2).run_until_stable(stops_pods=False, skips_time=False).finish_pod(last)
    cluster.run_job_controller()
    cluster.run_until_stable().api.remove(WORKLOAD, "rival")
    (counts,) = assert_steady_state(cluster).jobset["status"]["replicatedJobsStatus"]
    assert (counts["succeeded"], counts["ready"]) == (0, 3)


def build_verified_job(counted="", recorded="", finished="", state="ready", slot="w-0", pending=None, **spec):
    """`counted` is in the Job's status, `recorded` in its annotation, and `finished` is the result of verification."""
    annotations = {} if recorded is None else {names.SUCCEEDED: recorded}
    job = build_job(slot, state, 4, annotations=annotations, status={"completedIndexes": counted}, **spec)
    pending_annotations = {names.SUCCEEDED: pending} if pending else {}
    return replace(job, finished_indexes=IndexSet.parse(finished), pending_annotations=pending_annotations)


def record_completions(jobs, state=State.RUNNING, stored_state="Running", written_jobs=()):
    context = prepare_context(build_jobset(stored={"state": stored_state}), jobs)
    return add_completion_records(context, build_decision(state, written_jobs))


def build_record(indexes):
    return {"metadata": {"annotations": {names.SUCCEEDED: indexes, names.FINISHED_BEFORE_STOP: None}}}


COUNT_CORRECTION = {"status": {"succeeded": 1, "completedIndexes": "0"}}


@pytest.mark.parametrize(("counted", "expected"), [("0,2", [("RerunningStoppedPods", True)]), ("", [])])
def test_a_count_correction_warns_only_if_pods_run_again(counted, expected):
    patch = correct_succeeded_count(build_verified_job(counted, "0", "0"))
    assert (patch.changes, [(event.reason, event.warning) for event in patch.events]) == (COUNT_CORRECTION, expected)


@pytest.mark.parametrize(
    ("job", "expected"),
    [
        pytest.param(build_verified_job("0", "", "0", pending="0"), [build_record("0")], id="newly verified"),
        pytest.param(build_verified_job(recorded=None), [build_record("")], id="no annotation"),
        pytest.param(build_verified_job(recorded=None, state="succeeded"), [], id="succeeded without annotation"),
        pytest.param(build_verified_job("0", "0", "0"), [], id="up to date"),
        pytest.param(build_verified_job("0,2", "0", "0"), [COUNT_CORRECTION], id="miscounted"),
        pytest.param(build_verified_job("", "0", "0"), [COUNT_CORRECTION], id="dropped by a scale-down"),
        pytest.param(build_verified_job("0", "0", "0,2"), [], id="not counted yet"),
        pytest.param(build_verified_job("", "0", "0", "succeeded"), [], id="succeeded"),
        pytest.param(build_verified_job("", "0", "0", completions=8), [], id="not correctable"),
        pytest.param(build_verified_job("", "0", "0", "suspended", pending="0"), [], id="suspended"),
    ],
)
def test_a_running_jobset_records_verified_completions_and_corrects_the_counts_of_running_jobs(job, expected):
    assert [write.changes for write in record_completions([job]).plan.writes] == expected


@pytest.mark.parametrize(
    ("stored_state", "state", "expected"),
    [
        ("Running", State.RUNNING, ["js-w-0", "js-w-1"]),
        ("Running", State.STOPPING, ["js-w-1"]),
        ("Stopping", State.RUNNING, ["js-w-1"]),
        ("Running", State.COMPLETED, []),
    ],
)
def test_during_a_stop_only_succeeded_jobs_are_recorded_and_after_the_end_none(stored_state, state, expected):
    jobs = [build_verified_job(pending="0"), build_verified_job(state="succeeded", slot="w-1", pending="0-3")]
    assert (
        sorted(get_name(write.obj) for write in record_completions(jobs, state, stored_state).plan.writes) == expected
    )


def test_the_record_of_a_job_that_the_plan_already_writes_is_deferred():
    job = build_verified_job(pending="0")
    assert [write.changes for write in record_completions([job], written_jobs=[job]).plan.writes] == [{}]


@pytest.mark.parametrize(
    ("state", "finished", "is_written", "event_count"),
    [("obsolete", "", True, 1), ("obsolete", "", False, 0), ("obsolete", "0", True, 0), ("ready", "", True, 0)],
)
def test_deleting_miscounted_jobs_emits_one_warning(state, finished, is_written, event_count):
    jobs = [build_verified_job("0", "", finished, state, slot) for slot in ("w-0", "w-1")]
    events = record_completions(jobs, written_jobs=jobs if is_written else ()).events
    assert [event.reason for event in events] == ["RerunningStoppedPods"] * event_count


@pytest.mark.parametrize(
    ("job", "rejected", "expected"),
    [
        (build_verified_job("0", "0-4"), None, ["js-w-0-1"]),
        (build_verified_job("0", "0-4"), Rejected("PodUpdateFailed", "denied"), []),
        (build_verified_job("0", "0"), None, []),
        (build_verified_job("0", None), None, []),
        (build_verified_job("0", "0-4", completionMode="NonIndexed"), None, []),
    ],
)
def test_a_scale_up_recounts_only_the_untracked_succeeded_pods_of_indexes_that_it_restores(job, rejected, expected):
    pods = [build_pod(index=index, phase="Failed" if index == 2 else "Succeeded") for index in range(5)]
    pods[3] = patch_metadata(pods[3], finalizers=[names.JOB_TRACKING_FINALIZER])
    snapshot = Snapshot(None, list_cached_pods=lambda: pods, rejected=rejected)
    assert [get_name(patch.obj) for patch in recount_finished_pods(snapshot, [job], {"w": Shape(1, 4)})] == expected
