"""A pod counts as succeeded only if it succeeded before its termination was requested."""

from collections import Counter

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.index_set import IndexSet
from elastic_controller.jobset.model.pod import PodSuccess
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.policies.completions import CompletionVerifier
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import get_annotation, is_deleting
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster, get_completion_index
from tests.support.fakes.scenarios import (
    assert_steady_state,
    enforce_quota,
    fail_job,
    get_event_messages,
    get_job_uids,
    start_cluster,
    start_elastic_cluster,
)
from tests.support.fakes.tenant_steps import finish_pod
from tests.support.objects import get_name
from tests.support.views import build_job, build_pod

JOB_SHAPES = {
    "one pod": {"width": 1},
    "a gang": {"width": 3},
    "a gang without indexes": {"width": 3, "completionMode": "NonIndexed"},
    "more completions than pods": {"width": 2, "completions": 5},
    "more completions, without indexes": {"width": 2, "completions": 5, "completionMode": "NonIndexed"},
}


def finish_all_pods(cluster):
    """Lets pods succeed one at a time until none is left, and returns how many did."""
    for pod_count in range(20):
        if not cluster.run_until_stable().pods:
            return pod_count
        cluster.finish_pod(min(cluster.pods))
    raise AssertionError("the pods never run out")


def count_pods_by_index(cluster):
    """Counts the pods that have ever existed."""
    pods = {get_name(pod): pod for _, pod in cluster.api.history[POD]}
    return Counter((int(get_annotation(pod, names.JOB_INDEX)), get_completion_index(pod)) for pod in pods.values())


@pytest.mark.parametrize("is_controller_down", [False, True], ids=["watching", "down"])
@pytest.mark.parametrize("shape", JOB_SHAPES.values(), ids=JOB_SHAPES)
def test_a_drained_pod_that_exits_with_zero_runs_again_and_no_finished_one_does(shape, is_controller_down):
    cluster = start_cluster(build.rjob("w", 1, **shape))
    completions = shape.get("completions", shape["width"])
    finished_count = int(completions > 1)
    if finished_count:
        finish_pod(cluster, "js-w-0-0").run_until_stable()
    cluster.drain_pod(min(cluster.pods))
    cluster = cluster.restart_controller() if is_controller_down else cluster
    assert assert_steady_state(cluster).status["state"] == "Running"
    assert finish_all_pods(cluster) == completions - finished_count
    assert (cluster.status["state"], len(get_event_messages(cluster, "RerunningStoppedPods"))) == ("Completed", 1)


def test_the_peers_of_a_drained_index_are_not_touched():
    cluster = start_cluster(build.rjob("w", 1, 3))
    peers = {name for name in cluster.pods if not name.startswith("js-w-0-1")}
    assert peers < cluster.drain_pod("js-w-0-1").run_until_stable().pods


def test_the_next_stage_does_not_start_after_a_drain():
    cluster = enforce_quota(FakeCluster(build.pipeline(1, 1))).run_until_stable()
    assert assert_steady_state(cluster.drain_pod("js-pre-0")).jobs == ["js-pre-0"]
    assert finish_pod(cluster, "js-pre-0").run_until_stable().jobs == ["js-pre-0", "js-train-0"]


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
def test_a_drained_member_is_replaced_and_does_not_begin_the_end_of_the_work(unit):
    cluster = start_elastic_cluster(4, 2, unit)
    for name in sorted(cluster.pods)[:3]:
        cluster.drain_pod(name)
    assert (
        assert_steady_state(cluster).status["ready"],
        cluster.scale_jobset(6).run_until_stable().status["ready"],
    ) == (
        4,
        6,
    )


def test_a_pod_that_the_kubelet_stopped_has_not_succeeded():
    cluster = start_cluster()
    (pod,) = cluster.pods
    cluster.set_condition(POD, pod, "DisruptionTarget", "TerminationByKubelet").finish_pod(pod)
    assert (cluster.run_until_stable().status["state"], len(cluster.pods)) == ("Running", 1)


def test_a_success_that_was_seen_before_the_deletion_counts_though_no_pass_ran_in_between():
    cluster = start_cluster(build.rjob("w", 2))
    pod = get_name(cluster.get_active_pod("js-w-0"))
    cluster.finish_pod(pod).run_job_controller()
    cluster.api.delete(POD, pod)
    cluster.api.remove(POD, pod)
    assert (finish_all_pods(cluster.run_until_stable().restart_controller()), cluster.status["state"]) == (
        1,
        "Completed",
    )


def test_a_store_of_pods_that_lags_does_not_make_a_success_false():
    cluster = start_cluster(build.rjob("w", 2))
    before, pod = get_job_uids(cluster), get_name(cluster.get_active_pod("js-w-0"))
    cluster.finish_pod(pod).run_job_controller()
    cluster.api.delete(POD, pod)
    cluster.api.remove(POD, pod)
    cluster.deliver_events(JOB)
    cluster.reconcile()
    assert (get_job_uids(cluster.run_until_stable()), len(cluster.pods)) == (before, 1)


def test_workers_that_are_stopped_once_the_jobs_success_policy_is_met_do_not_undo_it():
    cluster = start_cluster(build.rjob("w", 1, 2, successPolicy={"rules": [{"succeededIndexes": "0"}]}))
    assert finish_pod(cluster, "js-w-0-0").drain_pod("js-w-0-1").run_until_stable().status["state"] == "Completed"


def test_a_restart_runs_the_carried_completions_again():
    cluster = start_cluster(build.rjob("w", 2, 2), failurePolicy={"maxRestarts": 1})
    finish_pod(cluster, "js-w-0-0").run_until_stable().drain_pod("js-w-0-1")
    assert len(fail_job(cluster, "js-w-1").run_until_stable().pods) == 4


@pytest.mark.parametrize("crash_after", range(6))
def test_the_finished_indexes_of_a_replaced_job_outlive_a_crash(crash_after):
    cluster = start_cluster(build.rjob("w", 1, 2))
    finish_pod(cluster, "js-w-0-0").run_until_stable().drain_pod("js-w-0-1").client.fault = ("crash", crash_after)
    assert (finish_all_pods(cluster), count_pods_by_index(cluster)) == (1, {(0, 0): 1, (0, 1): 2})


def test_a_job_from_before_the_record_keeps_its_successes_and_has_later_ones_verified():
    cluster = start_cluster(build.rjob("w", 1, 3))
    pod = get_name(cluster.get_active_pod("js-w-0-0"))
    cluster.finish_pod(pod).run_job_controller()
    cluster.api.remove(POD, pod)
    cluster.api.patch(JOB, "js-w-0", {"metadata": {"annotations": {names.SUCCEEDED: None}}})
    cluster.restart_controller().run_until_stable().drain_pod("js-w-0-1")
    assert (finish_all_pods(cluster), count_pods_by_index(cluster)[0, 0]) == (2, 1)


STOPS = {
    "suspend": (lambda cluster: cluster.edit_jobset(suspend=True), lambda cluster: cluster.edit_jobset(suspend=False)),
    "eviction": (lambda cluster: cluster.evict_workload(), lambda cluster: cluster),
    "scale-down": (lambda cluster: cluster.scale_jobset(1), lambda cluster: cluster.scale_jobset(2)),
}


@pytest.mark.parametrize("has_the_store_seen_it", [True, False], ids=["seen", "unseen"])
@pytest.mark.parametrize("width", [1, 2])
@pytest.mark.parametrize(("stop", "resume"), STOPS.values(), ids=STOPS)
def test_a_success_that_the_job_has_yet_to_count_outlives_a_stop(stop, resume, width, has_the_store_seen_it):
    cluster = start_cluster(build.rjob("w", 2, width))
    stop(finish_pod(cluster, "js-w-1-0"))
    for kind in cluster.informers.stores:
        if kind is not POD or has_the_store_seen_it:
            cluster.deliver_events(kind)
    cluster.reconcile()
    assert not is_deleting(cluster.api.get(JOB, "js-w-1"))
    resume(cluster.run_until_stable())
    assert (finish_all_pods(cluster), count_pods_by_index(cluster)[1, 0]) == (2 * width - 1, 1)
    assert cluster.status["state"] == "Completed"


def test_a_stop_does_not_write_to_a_job_whose_success_is_recorded():
    cluster = finish_pod(start_cluster(build.rjob("w", 2)), "js-w-0").run_until_stable()
    written = []
    cluster.client.on_change = lambda _kind, before, _after: written.append(before and get_name(before))
    assert (cluster.edit_jobset(suspend=True).run_until_stable().status["state"], "js-w-0" in written) == (
        "Suspended",
        False,
    )


def test_a_succeeded_job_that_is_scaled_away_and_back_stays_finished():
    cluster = finish_pod(start_cluster(build.rjob("w", 3)), "js-w-2").run_until_stable()
    (counts,) = assert_steady_state(cluster.scale_jobset(2)).jobset["status"]["replicatedJobsStatus"]
    assert (counts["succeeded"], finish_all_pods(cluster.scale_jobset(3)), cluster.status["state"]) == (
        0,
        2,
        "Completed",
    )


@pytest.mark.parametrize(("is_counted", "is_pod_gone"), [(False, False), (True, False), (True, True)])
def test_a_succeeded_pod_that_is_scaled_away_and_back_stays_finished(is_counted, is_pod_gone):
    cluster = start_cluster(build.rjob("w", 1, 3), scale={"unit": "Pods"})
    pod = get_name(cluster.get_active_pod("js-w-0-2"))
    cluster.finish_pod(pod)
    if is_counted:
        cluster.run_until_stable()
    if is_pod_gone:
        cluster.api.remove(POD, pod)
    assert (finish_all_pods(assert_steady_state(cluster.scale_jobset(2)).scale_jobset(3)), cluster.status["state"]) == (
        2,
        "Completed",
    )
    assert is_pod_gone or count_pods_by_index(cluster)[0, 2] == 1


def test_a_discarded_success_does_not_verify_a_later_drained_pod():
    cluster = finish_pod(start_cluster(build.rjob("w", 1, 3)), "js-w-0-0").run_until_stable()
    cluster.edit_jobset(suspend=True).run_controller()
    finish_pod(cluster, "js-w-0-1").run_until_stable()
    cluster.edit_jobset(suspend=False).run_until_stable()
    assert len(cluster.pods) == 2
    finish_pod(cluster.drain_pod("js-w-0-1").run_until_stable(), "js-w-0-2").run_until_stable()
    assert cluster.status["state"] == "Running"


def test_a_lagging_pod_store_does_not_count_one_success_twice():
    cluster = finish_pod(start_cluster(build.rjob("w", 1, 2, completionMode="NonIndexed"), queue=None), "js-w-0-0")
    cluster.deliver_events(POD)
    cluster.drain_pod("js-w-0-1")
    for _ in range(4):
        for kind in cluster.informers.stores.keys() - {POD}:
            cluster.deliver_events(kind)
        cluster.reconcile()
    assert cluster.run_until_stable().status["state"] == "Running"


NON_INDEXED = {"completionMode": "NonIndexed"}


def build_counted_job(state, counted, recorded, width=3, ready=None, **spec):
    """The Job's status counts the first `counted` completions. `recorded` is the annotation of the verified ones."""
    status = {"succeeded": counted, "completedIndexes": ",".join(map(str, range(counted))), "ready": ready}
    annotations = {} if recorded is None else {names.SUCCEEDED: recorded}
    return build_job("w-0", state, width, annotations=annotations, status=status, **spec)


def verify_job(job, successes=(), before_stop=None, **snapshot):
    by_job = {job.uid: {success.name: success for success in successes}}
    return CompletionVerifier(Snapshot({}, pod_successes=by_job, **snapshot), before_stop).verify_job(job)


@pytest.mark.parametrize(
    ("job", "uncounted", "finished", "ready_pods", "is_completing"),
    [
        (build_counted_job("unready", 1, "0"), [], "0", 1, False),
        (build_counted_job("unready", 2, "0", ready=1), [], "0", 2, False),
        (build_counted_job("unready", 0, "1"), [], "1", 0, False),
        (build_job(width=3, annotations={names.FINISHED_BEFORE_STOP: "1"}), [], "1", 0, False),
        (build_counted_job("unready", 1, "0,4"), [], "0", 1, False),
        (build_counted_job("unready", 1, "0"), [2], "0,2", 1, False),
        (build_counted_job("unready", 1, "0", **NON_INDEXED), [-1], "0-1", 1, False),
        (build_counted_job("unready", 2, "0-1"), [2], "0-2", 2, True),
        (build_counted_job("succeeded", 3, "0-2"), [], "0-2", 3, False),
    ],
)
def test_finished_work_is_the_record_and_the_uncounted_successes(job, uncounted, finished, ready_pods, is_completing):
    job = verify_job(job, [PodSuccess("js-w-0-abcde", index, True) for index in uncounted], pods=[])
    assert (job.finished_indexes, job.ready_pods, job.is_completing) == (
        IndexSet.parse(finished),
        ready_pods,
        is_completing,
    )


@pytest.mark.parametrize(
    ("state", "spec", "is_obsolete"),
    [
        ("unready", {}, False),
        ("unready", NON_INDEXED, True),
        ("succeeded", {}, True),
        ("failed", {}, False),
        ("unready", {"completions": 5}, False),
        ("succeeded", {"completions": 5}, True),
        ("succeeded", NON_INDEXED | {"completions": None}, False),
    ],
)
def test_a_job_is_replaced_only_if_it_cannot_rerun_a_required_unverified_completion(state, spec, is_obsolete):
    assert verify_job(build_counted_job(state, 3, "0", **spec), pods=[]).obsolete == is_obsolete


@pytest.mark.parametrize(
    ("options", "awaits_verification"),
    [
        ({}, True),
        ({"pods": []}, False),
        ({"pods": [], "list_cached_pods": lambda: [build_pod()]}, True),
        ({"before_stop": {}}, False),
    ],
)
def test_an_unverified_success_waits_only_while_a_pod_may_still_verify_it(options, awaits_verification):
    job = verify_job(build_counted_job("succeeded", 3, "0"), **options)
    assert (job.succeeded, job.awaits_verification, job.obsolete) == (
        False,
        awaits_verification,
        not awaits_verification,
    )


@pytest.mark.parametrize(
    ("job", "finished_count"),
    [
        (build_counted_job("unready", 2, ""), 1),
        (build_counted_job("unready", 2, None), 1),
        (build_counted_job("failed", 2, ""), 1),
        (build_counted_job("failed", 2, None), 2),
        (build_counted_job("suspended", 2, "0"), 2),
        (build_counted_job("unready", 2, "0", completions=5), 2),
    ],
)
def test_a_success_during_a_stop_is_ignored_only_in_a_gang_that_the_stop_interrupted(job, finished_count):
    job = verify_job(job, [PodSuccess("js-w-0-1-abcde", 1, False)], {"js-w-0": "0"}, pods=[])
    assert job.succeeded_pods == finished_count


@pytest.mark.parametrize(("pod_count", "recorded_count"), [(2, 2), (20_001, 20_000)])
def test_a_job_without_indexes_records_the_random_suffixes_of_at_most_20000_pods(pod_count, recorded_count):
    suffixes = [f"{number:05}" for number in range(pod_count)]
    job = build_counted_job("unready", 2, "", completions=30_000, **NON_INDEXED)
    job = verify_job(job, [PodSuccess(f"js-w-0-{suffix}", -1, False) for suffix in suffixes], pods=[])
    assert job.pending_annotations[names.SUCCEEDED_PODS].split() == suffixes[:recorded_count]
