"""Single steps of a drain, each from a prepared state. `test_drain.py` runs whole drains in the in-memory cluster."""

from dataclasses import replace

import pytest

from elastic_controller.jobset.children.drain import Drain, build_parallelism_patch, drain_to_size, plan_pod_drain
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.plan import NeedPods
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.writes import Delete
from tests.support import build
from tests.support.objects import get_name
from tests.support.views import NOW, build_condition, build_job, build_jobset, build_pod, build_time, build_timestamp
from tests.unit.jobset.children.prepared_states import add_finalizers, patch_metadata, prepare_context

ONE_JOB = {"w": Shape(1, 1)}
JOBSET = build_jobset(build.rjob("w", 2))
DONE, WAITING = Drain(done=True), Drain()
ORPHAN = patch_metadata(build_pod(), ownerReferences=None)


def run_drain(jobs=(), size=ONE_JOB, stored=(), snapshot=(), confirm_pods_gone=False, **options):
    jobset = build_jobset(build.rjob("w", 2), stored={"started": ["w"], **dict(stored)})
    context = prepare_context(jobset, jobs, **dict(snapshot))
    return drain_to_size(context, size, confirm_pods_gone=confirm_pods_gone, **options)


def build_completing_job(slot, **options):
    return replace(build_job(slot, **options), is_completing=True)


def build_suspended_job(job_hash=JOBSET.job_hashes["w"], is_observed=True):
    status = {"conditions": [build_condition("Suspended", status=is_observed)]}
    return build_job("w-0", "suspended", annotations={names.JOB_HASH: job_hash}, status=status)


@pytest.mark.parametrize(
    ("completions", "counted", "recorded", "expected"),
    [(4, "", "", None), (4, "1", "", "1"), (4, "1", "3", "1,3"), (8, "1", "", None)],
)
def test_a_resize_of_completions_adds_the_finished_indexes_to_the_record(completions, counted, recorded, expected):
    jobset = build_jobset(build.rjob(width=4, completions=completions))
    job = build_job(width=4, annotations={names.SUCCEEDED: recorded}, status={"completedIndexes": counted})
    metadata = build_parallelism_patch(jobset, job, 2).changes.get("metadata")
    assert metadata == (expected and {"annotations": {names.SUCCEEDED: expected}})


@pytest.mark.parametrize(
    ("state", "granted", "ended", "pods", "needs_pods"),
    [
        ("Running", 2, False, None, True),
        ("Running", 2, False, [], False),
        ("Running", 2, True, None, False),
        ("Running", 1, False, None, False),
        ("Running", 0, False, None, False),
        ("Stopping", 2, False, None, False),
        ("Evicted", 2, False, None, False),
    ],
)
def test_only_the_start_of_a_scale_down_lists_the_pods_before_deleting_a_job(state, granted, ended, pods, needs_pods):
    job = build_job("w-1")
    drain = run_drain([job], stored={"state": state, "granted": granted}, snapshot={"pods": pods}, ended=ended)
    assert drain == (NeedPods() if needs_pods else Drain(writes=[Delete(JOB, job.raw, "Foreground")]))


@pytest.mark.parametrize(
    ("job", "is_deleted_before_end", "is_deleted_at_end"),
    [
        pytest.param(build_job("w-1", "succeeded"), False, False, id="succeeded and scaled away"),
        pytest.param(build_job("old-0", "succeeded"), True, False, id="succeeded and not in the spec"),
        pytest.param(build_completing_job("w-1"), False, True, id="completing and scaled away"),
        pytest.param(build_job("w-1", "failed"), False, False, id="failed and requested"),
        pytest.param(build_job("w-2", "failed"), True, False, id="failed and not requested"),
        pytest.param(build_job("w-1"), True, True, id="running and scaled away"),
        pytest.param(build_job("w-0"), False, False, id="running without a hash"),
        pytest.param(build_suspended_job(), False, False, id="suspended with the current hash"),
        pytest.param(build_suspended_job("0"), True, True, id="suspended with a lower hash"),
        pytest.param(build_suspended_job("z"), True, True, id="suspended with a higher hash"),
    ],
)
def test_a_job_is_deleted_unless_it_can_run_or_records_an_outcome(job, is_deleted_before_end, is_deleted_at_end):
    assert [type(write) for write in run_drain([job]).writes] == [Delete] * is_deleted_before_end
    assert [type(write) for write in run_drain([job], ended=True).writes] == [Delete] * is_deleted_at_end


@pytest.mark.parametrize(
    ("job", "expected"),
    [
        (build_job(width=2), [{"spec": {"parallelism": 1, "completions": 1}}]),
        (build_job(state="succeeded", width=2), []),
        (build_job(state="failed", width=2), []),
        (build_completing_job("w-0", width=2), []),
    ],
)
def test_only_a_job_with_work_left_gets_a_lower_parallelism(job, expected):
    assert [write.changes for write in run_drain([job]).writes] == expected


@pytest.mark.parametrize(
    ("slot", "state", "started", "confirm", "expected"),
    [
        ("w-1", "ready", True, True, "Background"),
        ("w-1", "ready", False, True, "Foreground"),
        ("w-1", "ready", True, False, "Foreground"),
        ("w-0", "obsolete", True, False, "Background"),
        ("w-1", "obsolete", True, False, "Foreground"),
    ],
)
def test_a_job_is_deleted_in_the_background_only_if_its_pods_are_awaited(slot, state, started, confirm, expected):
    job = build_job(slot, state, status={"active": 1})
    (deletion,) = run_drain([job], stored={"started": ["w"] if started else []}, confirm_pods_gone=confirm).writes
    assert deletion.propagation == expected


@pytest.mark.parametrize(
    ("job", "expected"),
    [
        (build_suspended_job(is_observed=False), WAITING),
        (build_suspended_job(), DONE),
        (build_completing_job("w-1"), WAITING),
        (build_completing_job("w-0"), DONE),
        (build_job("w-0"), DONE),
    ],
)
def test_a_drain_waits_until_the_job_controller_has_observed_a_suspension_or_a_surplus_jobs_success(job, expected):
    assert run_drain([job]) == expected


@pytest.mark.parametrize(
    ("stored", "stray_pods", "confirm", "expected"),
    [
        ({}, [], True, NeedPods()),
        ({"started": []}, [], True, DONE),
        ({"queue": "main"}, [ORPHAN], False, NeedPods()),
        ({"queue": "main"}, [], False, DONE),
        ({}, [ORPHAN], False, DONE),
    ],
)
def test_a_started_jobset_lists_its_pods_on_request_or_for_a_stray_pod_under_quota(
    stored, stray_pods, confirm, expected
):
    assert run_drain(stored=stored, snapshot={"stray_pods": stray_pods}, confirm_pods_gone=confirm) == expected


@pytest.mark.parametrize(("size", "pod_count", "is_done"), [({}, 1, False), ({}, 0, True), (ONE_JOB, 1, True)])
def test_a_full_stop_waits_for_the_cached_pods_of_deleted_jobs(size, pod_count, is_done):
    pods = [build_pod("w-1", deleted_at=0)] * pod_count
    assert run_drain(size=size, snapshot={"list_cached_pods": lambda: pods}).done is is_done


@pytest.mark.parametrize(("deleted_at", "expected"), [(-2, Drain(requeue_at=build_time(1))), (-3, NeedPods())])
def test_pods_are_listed_only_once_a_deleted_job_has_remained_for_3_seconds(deleted_at, expected):
    assert plan_pod_drain(Snapshot(JOBSET.raw), [build_job(state="deleted", at=deleted_at)], [], NOW) == expected


@pytest.mark.parametrize(
    ("pod", "job_state", "needs_pods"),
    [
        (build_pod(deleted_at=-29), "suspended", False),
        (build_pod(deleted_at=-30), "suspended", True),
        (build_pod(), "suspended", False),
        (build_pod(), "failed", True),
    ],
)
def test_the_store_suffices_only_while_a_surplus_pod_is_expected_to_terminate(pod, job_state, needs_pods):
    snapshot = Snapshot(JOBSET.raw, list_cached_pods=lambda: [pod])
    assert (plan_pod_drain(snapshot, [build_job(state=job_state)], [], NOW) == NeedPods()) is needs_pods


def test_pods_that_no_job_stops_are_all_deleted_with_one_warning_and_then_polled():
    pods = [build_pod(index=index) for index in range(3)]
    drain = plan_pod_drain(Snapshot(JOBSET.raw, pods=pods), [build_job(state="failed")], [], NOW)
    assert ([write.obj for write in drain.writes], drain.requeue_at, drain.done) == (pods, build_time(2), False)
    assert [(event.reason, event.warning) for write in drain.writes for event in write.events] == [
        ("DeletingPods", True)
    ]


@pytest.mark.parametrize(("deleted_at", "stuck_count"), [(-39, 0), (-40, 2)])
def test_a_drain_reports_stuck_pods_only_if_all_awaited_pods_are_stuck(deleted_at, stuck_count):
    pods = [build_pod(deleted_at=-100), build_pod(index=1, deleted_at=deleted_at)]
    drain = plan_pod_drain(Snapshot(JOBSET.raw, pods=pods), [], [], NOW)
    assert (len(drain.stuck), drain.done) == (stuck_count, False)


WARNED_JOBSET = build_jobset(status={"conditions": [build_condition("PodsTerminating")]}).raw


@pytest.mark.parametrize(
    ("jobset", "is_in_status"),
    [
        (WARNED_JOBSET, True),
        (patch_metadata(WARNED_JOBSET, deletionTimestamp=build_timestamp(-400)), False),
        (JOBSET.raw, False),
        (None, False),
    ],
)
def test_abandoned_pods_are_reported_with_the_status_write_or_else_with_the_patch_of_their_job(jobset, is_in_status):
    slots = ("w-0", "w-1")
    jobs = [add_finalizers(build_job(slot, "deleted", at=-400), "foregroundDeletion") for slot in slots]
    drain = plan_pod_drain(Snapshot(jobset, pods=[build_pod(slot, deleted_at=-400) for slot in slots]), jobs, [], NOW)
    reports = [event.message.partition(". ")[0] for write in drain.writes for event in write.events]
    expected = [] if is_in_status else [f"No longer waiting for js-{slot}-0" for slot in slots]
    assert (drain.done, len(drain.events), reports) == (True, is_in_status, expected)


def test_only_the_foreground_finalizer_of_a_deleted_job_is_removed():
    jobs = [
        add_finalizers(build_job("w-0", "deleted", at=-400), "foregroundDeletion", "example.com/audit"),
        add_finalizers(build_job("w-1", "deleted", at=-400), "example.com/audit"),
        add_finalizers(build_job("w-2", "suspended"), "foregroundDeletion"),
    ]
    snapshot = Snapshot(JOBSET.raw, pods=[build_pod(job.uid, deleted_at=-400) for job in jobs])
    assert {get_name(write.obj): write.changes for write in plan_pod_drain(snapshot, jobs, [], NOW).writes} == {
        "js-w-0": {"metadata": {"finalizers": ["example.com/audit"]}}
    }
