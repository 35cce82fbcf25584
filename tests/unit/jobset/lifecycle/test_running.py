import pytest

from elastic_controller.jobset.lifecycle.running import handle_grant
from elastic_controller.jobset.model.actions import Grant, QuotaWrites, list_shares
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller.kube.writes import Patch
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.scenarios import start_cluster, start_elastic_cluster
from tests.unit.jobset.lifecycle.prepared_states import start_second_stage

REPORT, RELEASE = (Patch(WORKLOAD, {}, changes) for changes in ({"status": {}}, {"spec": {}}))


def decide_grant(context, size, reason=Reason.GRANTED, **fields):
    return handle_grant(context, Demand(context), Grant(size, reason, "", context.persisted, **fields))


@pytest.mark.parametrize(
    ("job_count", "writes_after_drain", "write", "is_drained"),
    [(2, None, REPORT, False), (2, QuotaWrites([RELEASE]), RELEASE, True), (1, QuotaWrites([RELEASE]), REPORT, False)],
)
def test_quota_is_released_only_once_a_live_read_shows_no_surplus_pod(job_count, writes_after_drain, write, is_drained):
    cluster = start_cluster(build.rjob("w", 2))
    context = build_context(cluster, pods=cluster.list_jobset_pods("js"))
    decision = decide_grant(
        context, {"w": Shape(job_count, 1)}, writes=QuotaWrites([REPORT]), writes_after_drain=writes_after_drain
    )
    assert (decision.plan.stages[0], decision.is_drained) == ([write], is_drained)


@pytest.mark.parametrize(
    ("requested", "granted", "grant_reason", "expected"),
    [
        (5, 3, Reason.GRANTED, Reason.FINISHING),
        (5, 3, Reason.YIELDING, Reason.YIELDING),
        (5, 2, Reason.GROWTH_WAITING, Reason.GROWTH_WAITING),
        (3, 3, Reason.GRANTED, Reason.GRANTED),
    ],
)
def test_a_size_limit_is_the_reason_only_if_it_bounds_the_size(requested, granted, grant_reason, expected):
    cluster = start_elastic_cluster(3, 2).finish_job("js-w-0").run_controller().scale_jobset(requested)
    assert decide_grant(build_context(cluster, pods=[]), {"w": Shape(granted, 1)}, grant_reason).reason == expected


CONFLICTING_FLAVORS = {"a": {"spec": {"nodeLabels": {"on-a": "no"}}}}


@pytest.mark.parametrize(
    ("quota_policy", "has_run", "flavors", "reason", "is_finished"),
    [
        ("PerStage", False, CONFLICTING_FLAVORS, "FailedToStart", True),
        ("PerStage", False, {}, "FlavorNotFound", False),
        ("PerStage", True, CONFLICTING_FLAVORS, "FailedToStart", False),
        ("AllAtOnce", False, CONFLICTING_FLAVORS, "FailedToStart", False),
    ],
)
def test_a_placement_conflict_in_a_running_jobset_finishes_only_the_workload_of_a_new_stage(
    quota_policy, has_run, flavors, reason, is_finished
):
    cluster = start_second_stage(build.pod(nodeSelector={"on-a": "yes"}), quota_policy)
    for job in ("js-train-0", "js-train-1"):
        cluster.api.remove(JOB, job)
    server_only = {"lastRan": [{"name": "server", "jobs": 1, "podsPerJob": 1}]}
    context = build_context(cluster, None if has_run else server_only, flavors=flavors, pods=[])
    shares = [share for holder in context.parts.holders for share in list_shares(holder)]
    decision = decide_grant(context, context.due_size, shares=shares)
    assert (decision.state, decision.reason) == ("Running", reason)
    assert [is_true(write.changes, "Finished") for write in decision.plan.writes] == [True] * is_finished
