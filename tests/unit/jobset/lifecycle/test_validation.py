import pytest

from elastic_controller.jobset.lifecycle.validation import (
    build_per_stage_warning,
    check_validity,
    find_validation_error,
)
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import IS_OVERSIZED, JobSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue import keys
from elastic_controller_api.limits import MAX_JOBS, MAX_PODS_PER_JOB
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster

DIRECT = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimName": "shared"}])
GROUPED = build.pod(annotations={"kueue.x-k8s.io/podset-group-name": "alone"})


def build_nested_dict(depth):
    return {"a": build_nested_dict(depth - 1)} if depth else {}


@pytest.mark.parametrize(
    ("replicated_jobs", "if_queued", "if_not"),
    [
        ([build.rjob(f"w{index}") for index in range(18)], None, None),
        ([build.rjob(f"w{index}") for index in range(19)], "TooLarge", None),
        ([build.rjob("w", MAX_JOBS, MAX_PODS_PER_JOB)], None, None),
        ([build.rjob("w", MAX_JOBS), build.rjob("x")], "TooLarge", "TooLarge"),
        ([build.rjob("w", 1, MAX_PODS_PER_JOB + 1)], "TooLarge", "TooLarge"),
        ([build.rjob(template=build.pod(deep=build_nested_dict(260)))], "TooLarge", "TooLarge"),
        ([build.rjob(template=DIRECT)], "ResourceClaimNamedDirectly", None),
        ([build.rjob(template=GROUPED)], "InvalidTopology", None),
        ([build.rjob(template=build.pod(hostPID=True))], None, None),
    ],
)
def test_some_rules_hold_only_for_a_queued_jobset(replicated_jobs, if_queued, if_not):
    for queue, reason in ((build.QUEUE, if_queued), (None, if_not)):
        manifest = build.jobset(*replicated_jobs, queue=queue)
        error = find_validation_error(ReconcileContext(Snapshot(manifest, namespace_labels={}), JobSet(manifest), None))
        assert (error and error.reason) == reason


def test_a_jobset_that_becomes_invalid_while_it_runs_keeps_its_pods():
    cluster = start_cluster(build.rjob(template=build.pod(hostIPC=True)))
    pods, cluster.options = cluster.pods, Options(feature_gates={"HostNamespaces": False})
    message = cluster.restart_controller().run_until_stable().get_condition("Unsupported")["message"]
    assert (cluster.pods, message.startswith("w: hostIPC is not allowed"), message.endswith("goes on")) == (
        pods,
        True,
        True,
    )


def test_the_error_of_an_oversized_jobset_states_the_limit():
    manifest = build.jobset() | {IS_OVERSIZED: True}
    error = find_validation_error(ReconcileContext(Snapshot(manifest, namespace_labels={}), JobSet(manifest), None))
    assert (error.type, error.status, "larger than 1280 KiB" in error.message) == ("Unsupported", True, True)


MISSING_TEMPLATE = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "missing"}])


@pytest.mark.parametrize(
    ("template", "is_reserved", "reason"),
    [
        (MISSING_TEMPLATE, False, None),
        (MISSING_TEMPLATE, True, "ResourceClaimTemplateNotFound"),
        (DIRECT, False, "ResourceClaimNamedDirectly"),
    ],
)
def test_a_pending_workload_keeps_its_queue_position_while_a_claim_template_is_missing(template, is_reserved, reason):
    cluster = FakeCluster(build.jobset(), {"a": int(is_reserved)}).run_controller().run_kueue()
    stop = check_validity(build_context(cluster.edit_jobset(replicatedJobs=[build.rjob(template=template)])))
    assert (stop and stop.reason) == reason


@pytest.mark.parametrize(
    ("options", "is_under_multikueue"),
    [
        ({}, False),
        ({"managedBy": keys.MULTIKUEUE}, True),
        ({"labels": {keys.MULTIKUEUE_ORIGIN: "manager"}, "annotations": {names.MANAGER_UID: "uid"}}, True),
    ],
)
def test_per_stage_quota_gets_a_warning_only_under_multikueue(options, is_under_multikueue):
    assert build_per_stage_warning(JobSet(build.jobset(quotaPolicy="AllAtOnce", **options))) is None
    warning = build_per_stage_warning(JobSet(build.jobset(quotaPolicy="PerStage", **options)))
    assert (warning and (warning.type, warning.status)) == (("Unsupported", True) if is_under_multikueue else None)
