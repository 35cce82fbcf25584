import pytest

from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.policies import startup
from elastic_controller.kube.conditions import is_true
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.views import build_jobs, build_jobset


def test_a_stage_waits_for_every_job_that_is_asked_for_and_costs_no_readiness():
    later = {**build.rjob("w", 2), "dependsOn": [{"name": "init", "status": "Complete"}]}
    cluster = start_cluster(build.rjob("init"), later, quotas={"a": 3}, scale={"replicatedJob": "init"})
    assert (cluster.jobs, is_true(cluster.holder, "PodsReady")) == (["js-init-0"], True)
    cluster.set_quota(a=0)
    cluster.scale_jobset(3)
    cluster.finish_job("js-init-0")
    assert cluster.run_until_stable().jobs == ["js-init-0"]
    cluster.scale_jobset(1)
    assert cluster.run_until_stable().jobs == ["js-init-0", "js-w-0", "js-w-1"]


def test_in_order_each_replicated_job_waits_for_the_one_before_and_the_conditions_follow():
    def get_condition_statuses():
        return [cluster.get_condition(f"StartupPolicy{name}").get("status") for name in ("InProgress", "Completed")]

    cluster = FakeCluster(build.jobset(*map(build.rjob, "abc"), startupPolicy={"startupPolicyOrder": "InOrder"}))
    cluster.pods_become_ready = False
    assert (cluster.run_until_stable().jobs, get_condition_statuses()) == (["js-a-0"], ["True", None])
    assert cluster.get_condition("StartupPolicyInProgress")["message"] == "Waiting for a to start"
    cluster.pods_become_ready = True
    assert (len(cluster.run_until_stable().jobs), get_condition_statuses()) == (3, ["False", "True"])


def test_in_any_order_everything_starts_at_once():
    cluster = FakeCluster(build.jobset(*map(build.rjob, "ab"), startupPolicy={"startupPolicyOrder": "AnyOrder"}))
    cluster.pods_become_ready = False
    assert (len(cluster.run_until_stable().jobs), cluster.get_condition("StartupPolicyInProgress")) == (2, {})


def test_a_dependency_that_is_scaled_to_zero_is_not_met():
    later = build.rjob("w") | {"dependsOn": [{"name": "init", "status": "Complete"}]}
    assert start_cluster(build.rjob("init"), later, scale={"replicatedJob": "init", "replicas": 0}).jobs == []


def test_an_elastic_dependency_is_complete_when_its_granted_jobs_are():
    later = build.rjob("w") | {"dependsOn": [{"name": "init", "status": "Complete"}]}
    cluster = start_cluster(
        build.rjob("init", 5), later, quotas={"a": 2}, scale={"replicatedJob": "init", "minReplicas": 1}
    )
    assert cluster.finish_job("js-init-0").run_until_stable().jobs == ["js-init-0", "js-w-0"]


@pytest.mark.parametrize(
    ("states", "is_ready"),
    [
        ({"w": "ready ready"}, True),
        ({"w": "ready succeeded"}, True),
        ({"w": "ready unready"}, False),
        ({"w": "ready absent"}, False),
        ({"w": "ready suspended"}, False),
        ({"w": "ready ready", "later": "suspended"}, True),
        ({"w": "ready ready", "later": "unready"}, False),
    ],
)
def test_readiness_requires_only_the_jobs_that_run_or_may_start(states, is_ready):
    jobset = build_jobset(build.rjob("w", 2), build.rjob("later") | build.depends_on("w"))
    arguments = jobset, build_jobs(**states), jobset.requested_size
    assert startup.are_all_jobs_ready(*arguments) == is_ready
    assert startup.are_selected_jobs_ready(*arguments, lambda slot: True) == is_ready
    assert startup.are_selected_jobs_ready(*arguments, lambda slot: slot == ("w", 0))


@pytest.mark.parametrize(
    ("baseline", "is_ready"), [(Shape(1, 2), True), (Shape(1, 3), True), (Shape(1, 1), False), (Shape(0, 0), False)]
)
def test_readiness_after_a_scale_up_requires_only_the_new_and_the_widened_jobs(baseline, is_ready):
    jobset, jobs = build_jobset(build.rjob("w", 2, 2)), build_jobs(2, w="unready ready")
    assert startup.are_all_jobs_ready(jobset, jobs, jobset.requested_size, {"w": baseline}) == is_ready


IN_ORDER = {"startupPolicy": {"startupPolicyOrder": "InOrder"}}


@pytest.mark.parametrize(
    ("later", "options", "later_state", "is_waiting"),
    [
        (build.rjob("later"), {}, "absent", False),
        (build.rjob("later"), IN_ORDER, "absent", True),
        (build.rjob("later"), IN_ORDER, "unready", False),
        (build.rjob("later", 0), IN_ORDER, "absent", False),
        (build.rjob("later") | build.depends_on(ready=["w"]), {}, "absent", True),
        (build.rjob("later") | build.depends_on("w"), {}, "absent", False),
    ],
)
def test_a_dependent_waits_if_it_comes_later_needs_readiness_and_has_not_started(
    later, options, later_state, is_waiting
):
    jobset = build_jobset(build.rjob("earlier"), build.rjob("w"), later, **options)
    assert startup.has_waiting_dependents(jobset, build_jobs(later=later_state), "w") == is_waiting
