"""The checks that `decide` makes before and after it consults the quota source. Each case triggers exactly one."""

from dataclasses import replace

import pytest

from elastic_controller.jobset.decide import decide
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.plan import NeedPods, Plan
from elastic_controller.kube.conditions import find_condition
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.objects import get_controller_reference
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.views import NOW, build_job, build_jobset, build_pod, build_sizes, build_timestamp
from tests.unit.jobset.status.decisions import build_context_for_jobset

MANAGED_BY_REJECTION = "Expecting .spec.managedBy to be set"


def decide_granted_condition(snapshot, now=NOW):
    plan = decide(replace(snapshot, dry_run_failures={}, pods=()), now)
    return find_condition(plan.writes[0].changes, "Granted")


def test_a_prebuilt_workload_is_adopted_even_while_the_jobset_is_suspended():
    cluster = FakeCluster().submit_with_prebuilt_workload(build.jobset(suspend=True), 1).run_controller()
    assert get_controller_reference(cluster.api.get(WORKLOAD, "js-prebuilt"))["name"] == "js"


def test_a_jobset_whose_jobs_have_zero_parallelism_is_idle():
    snapshot = build_context_for_jobset(build_jobset(build.rjob("w", 2, 0, completions=1))).snapshot
    assert decide_granted_condition(snapshot).reason == "Idle"


def test_a_jobset_whose_remaining_jobs_were_scaled_away_holds_no_quota():
    rjobs = build.rjob("init"), build.rjob("w")
    jobset = build_jobset(
        *rjobs, stored={"state": "Waiting", "started": ["init"]}, scale={"replicatedJob": "w", "replicas": 0}
    )
    snapshot = build_context_for_jobset(jobset, jobs=[build_job("init-0", "succeeded").raw]).snapshot
    assert decide_granted_condition(snapshot).reason == "Idle"


def test_a_workload_that_multikueue_rejected_for_managed_by_causes_the_field_to_be_added():
    cluster = start_cluster(quotas={"a": 0})
    cluster.set_condition(WORKLOAD, cluster.status["workload"], "Evicted", "Deactivated", message=MANAGED_BY_REJECTION)
    assert "dispatches through MultiKueue" in decide_granted_condition(cluster.build_snapshot()).message


def test_an_ownerless_job_that_cannot_be_adopted_blocks_the_start():
    snapshot = build_context_for_jobset(build_jobset(), ownerless_jobs=[build_job().raw]).snapshot
    assert decide_granted_condition(snapshot).reason == "JobsLeftOver"


def test_a_deleted_job_with_a_foreign_finalizer_blocks_the_start():
    job = apply_merge_patch(build_job(state="deleted", at=-60).raw, {"metadata": {"finalizers": ["example.com/hold"]}})
    snapshot = build_context_for_jobset(build_jobset(stored={"state": "Waiting"}), jobs=[job]).snapshot
    assert decide_granted_condition(snapshot).reason == "JobHasFinalizer"


def test_the_backoff_of_an_incomplete_gang_blocks_the_start():
    digest = build_context_for_jobset(build_jobset()).compute_spec_digest("GangIncomplete")
    backoff = {"reason": "GangIncomplete", "message": "", "spec": digest, "retryAt": build_timestamp(60)}
    snapshot = build_context_for_jobset(build_jobset(stored={"state": "Blocked", "setback": backoff})).snapshot
    assert decide_granted_condition(snapshot).reason == "GangIncomplete"


def test_a_stop_that_has_begun_is_finished_although_its_cause_is_gone():
    context = build_context(start_cluster(), {"state": "Stopping"})
    assert decide_granted_condition(context.snapshot, context.now).message == "Finishing the stop before starting"


def test_a_running_job_of_another_template_causes_a_stop():
    cluster = start_cluster()
    cluster.edit_jobset(replicatedJobs=[build.rjob(template=build.pod("trainer:v2"))])
    assert "The template changed" in decide_granted_condition(cluster.build_snapshot(), cluster.api.now).message


def test_a_met_success_policy_sets_completed_to_true():
    completed = start_cluster().finish_job("js-w-0").run_controller().get_condition("Completed")
    assert (completed["status"], completed["reason"]) == ("True", "AllJobsCompleted")


def test_pods_are_read_only_for_a_completion_that_the_store_cannot_verify_and_only_once():
    cluster = start_cluster()
    assert decide(cluster.build_snapshot(), cluster.api.now).writes == []
    cluster.api.patch(JOB, "js-w-0", {"status": {"succeeded": 1, "completedIndexes": "0"}})
    snapshot = cluster.build_snapshot()
    assert decide(snapshot, cluster.api.now) == NeedPods()
    assert isinstance(decide(replace(snapshot, pods=cluster.api.list_objects(POD)), cluster.api.now), Plan)


def test_an_excessive_grace_period_is_shortened_even_if_the_plan_is_otherwise_empty():
    cluster = start_cluster()
    pod = apply_merge_patch(build_pod(deleted_at=0), {"metadata": {"deletionGracePeriodSeconds": 3601}})
    plan = decide(replace(cluster.build_snapshot(), terminating_pods=[pod]), cluster.api.now)
    assert [(write.obj, write.grace_seconds) for write in plan.writes] == [(pod, 3600)]


@pytest.mark.parametrize(("last_run_size", "expected"), [(build_sizes(w=(2, 1)), 2), (None, 4)])
def test_a_multikueue_worker_without_a_reserved_copy_requests_the_size_that_last_ran(last_run_size, expected):
    jobset = build_jobset(
        build.rjob("w", 4),
        stored={"state": "Waiting", "lastRan": last_run_size},
        labels={keys.MULTIKUEUE_ORIGIN: "manager", keys.PREBUILT: "first"},
        annotations={names.MANAGER_UID: "manager"},
    )
    snapshot = build_context_for_jobset(jobset, dry_run_failures={}, pods=()).snapshot
    assert decide(snapshot, NOW).new_status.requested == expected
