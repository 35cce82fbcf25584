from types import SimpleNamespace

import pytest

from elastic_controller.jobset.children.backoff_limit import adjust_limits, get_limit_override
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import compute_digest, get_annotation
from tests.support import build
from tests.support.fakes.scenarios import assert_steady_state, get_ready_pod_names, start_cluster, start_elastic_cluster
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobset, build_pod
from tests.unit.jobset.children.prepared_states import prepare_context


def evict_and_settle(cluster, prefix):
    cluster.evict_pod(prefix).run_kubelet()
    return cluster.run_until_stable()


def get_backoff_limit(cluster, job="js-w-0"):
    return cluster.api.get(JOB, job)["spec"]["backoffLimit"]


@pytest.mark.parametrize(("unit", "prefix"), [("Jobs", "js-w-1-"), ("Pods", "js-w-0-1-")])
def test_evicted_pods_do_not_count_towards_the_backoff_limit(unit, prefix):
    cluster = start_elastic_cluster(3, unit=unit, job={"backoffLimit": 6})
    others = {pod for pod in get_ready_pod_names(cluster) if not pod.startswith(prefix)}
    for _ in range(7):
        evict_and_settle(cluster, prefix)
    assert (assert_steady_state(cluster).status["ready"], others < get_ready_pod_names(cluster)) == (3, True)


@pytest.mark.parametrize("failed_pods_are_cleaned_up", [False, True])
def test_a_failing_program_gets_exactly_the_retries_of_its_backoff_limit(failed_pods_are_cleaned_up):
    cluster = start_elastic_cluster(3, job={"backoffLimit": 2})
    for _ in range(3):
        crashed = get_name(evict_and_settle(cluster, "js-w-1-").get_active_pod("js-w-1-"))
        assert cluster.status["state"] == "Running"
        cluster.api.after_write = lambda: None
        cluster.crash_pod("js-w-1-").run_until_stable()
        if failed_pods_are_cleaned_up:
            cluster.api.remove(POD, crashed)
    assert "BackoffLimitExceeded" in cluster.get_condition("Failed")["message"]


def test_restarts_of_a_container_count_as_they_do_for_the_job_controller():
    cluster = start_elastic_cluster(3, job={"backoffLimit": 3, "template": build.pod(restartPolicy="OnFailure")})
    for restarts, limit in ((2, 2**31 - 1), (3, 3)):
        statuses = {
            "initContainerStatuses": [{"restartCount": 1}],
            "containerStatuses": [{"restartCount": restarts - 1}],
        }
        cluster.api.patch(POD, get_name(cluster.get_active_pod("js-w-0-")), {"status": statuses})
        assert get_backoff_limit(cluster.run_until_stable()) == limit


def test_a_restarted_container_uses_none_of_max_restarts_unless_the_jobset_restarts_in_place():
    job = {"backoffLimit": 3, "template": build.pod(restartPolicy="OnFailure")}
    cluster = start_elastic_cluster(3, job=job, failurePolicy={"maxRestarts": 0})
    before = get_ready_pod_names(cluster)
    cluster.api.patch(
        POD, get_name(cluster.get_active_pod("js-w-0-")), {"status": {"containerStatuses": [{"restartCount": 1}]}}
    )
    assert (cluster.run_until_stable().status["state"], get_ready_pod_names(cluster)) == ("Running", before)


def build_terminated_status(code, reason="Error"):
    return {"containerStatuses": [{"name": "main", "state": {"terminated": {"exitCode": code, "reason": reason}}}]}


@pytest.mark.parametrize(
    ("status", "state"),
    [
        (build_terminated_status(137, "ContainerStatusUnknown"), "Running"),
        ({"reason": "UnexpectedAdmissionError", "containerStatuses": []}, "Running"),
        ({"reason": "DeadlineExceeded", "containerStatuses": []}, "Failed"),
        ({"reason": "Evicted", **build_terminated_status(137)}, "Failed"),
        (build_terminated_status(137, "OOMKilled"), "Failed"),
    ],
)
def test_a_pod_failed_by_its_node_is_lost_and_one_that_exceeded_its_own_limits_is_not(status, state):
    cluster = start_elastic_cluster(3)
    pod = get_name(cluster.get_active_pod("js-w-1-"))
    cluster.crash_pod("js-w-1-").api.patch(POD, pod, {"status": status})
    assert cluster.run_until_stable().status["state"] == state


def test_an_exit_code_that_the_user_ignores_does_not_make_a_lost_pod_count():
    ignore = {"action": "Ignore", "onExitCodes": {"containerName": "main", "operator": "In", "values": [42]}}
    cluster = start_elastic_cluster(3, job={"podFailurePolicy": {"rules": [ignore]}})
    cluster.api.patch(
        POD, get_name(cluster.get_active_pod("js-w-1-")), {"status": {"phase": "Failed", **build_terminated_status(42)}}
    )
    assert evict_and_settle(cluster.run_until_stable(), "js-w-1-").status["ready"] == 3
    assert cluster.crash_pod("js-w-1-").run_until_stable().status["state"] == "Failed"


def test_below_the_minimum_a_lost_pod_counts():
    assert evict_and_settle(start_elastic_cluster(2), "js-w-1-").status["state"] == "Failed"


@pytest.mark.parametrize(
    "policy",
    [
        {"podFailurePolicy": {"rules": [{"action": "Count", "onPodConditions": [{"type": "DisruptionTarget"}]}]}},
        {"backoffLimitPerIndex": 1},
    ],
)
def test_a_user_defined_counting_policy_leaves_the_backoff_limit_unchanged(policy):
    assert get_backoff_limit(start_elastic_cluster(3, job=policy)) == 0


def test_only_the_members_of_an_elastic_jobset_get_a_raised_backoff_limit():
    cluster = start_cluster(build.rjob("lead"), build.rjob("w", 3), scale={"replicatedJob": "w", "minReplicas": 2})
    assert (get_backoff_limit(cluster, "js-lead-0"), get_backoff_limit(start_cluster(build.rjob("w", 3)))) == (0, 0)


def test_removing_min_replicas_restores_the_backoff_limit_plus_the_lost_pods():
    cluster = (
        evict_and_settle(evict_and_settle(start_elastic_cluster(3), "js-w-0-"), "js-w-0-")
        .edit_jobset(scale={"minReplicas": None})
        .run_until_stable()
    )
    assert (get_backoff_limit(cluster), get_backoff_limit(cluster, "js-w-1"), cluster.status["ready"]) == (2, 0, 3)


def test_a_finite_backoff_limit_on_a_job_is_not_restored():
    cluster = start_cluster(build.rjob("w", 2))
    cluster.api.patch(JOB, "js-w-0", {"spec": {"backoffLimit": 4}})
    assert get_backoff_limit(cluster.run_until_stable()) == 4


UNLIMITED = 2147483647


def build_elastic_jobset(unit="Jobs", **job_spec):
    return build_jobset(build.rjob("w", 3, 3, **job_spec), scale={"minReplicas": 2, "unit": unit})


def compute_limit(jobset, job, pods=()):
    """Returns the `backoffLimit` that `job` has after its patch, if there is one."""
    patches = adjust_limits(prepare_context(jobset, [job], watched_pods=pods), [job])
    return (patches[0].changes if patches else job.raw)["spec"]["backoffLimit"]


def get_recorded_failures(jobset, job, pod, evaluated=()):
    patches = adjust_limits(prepare_context(jobset, [job], evaluated, watched_pods=[pod]), [job])
    return [name for patch in patches for name in get_annotation(patch.changes, names.FAILED_PODS).split()]


@pytest.mark.parametrize(
    ("replicated_job", "limit", "expected"),
    [("w", 1000, {"backoffLimit": UNLIMITED}), ("w", 1001, {}), ("a", 0, {}), ("z", 0, {})],
)
def test_only_a_limit_of_up_to_1000_on_the_scale_target_is_overridden(replicated_job, limit, expected):
    rjobs = (build.rjob(name, 3, backoffLimit=limit) for name in "awz")
    jobset = build_jobset(*rjobs, scale={"replicatedJob": "w", "minReplicas": 2})
    assert get_limit_override(jobset, replicated_job) == expected


@pytest.mark.parametrize(("failed", "expected"), [(6, UNLIMITED), (7, 6)])
def test_a_template_without_a_limit_has_the_kubernetes_default_of_6(failed, expected):
    job = build_job(status={"failed": failed}, backoffLimit=UNLIMITED)
    rjob = build.rjob("w", 3)
    del rjob["template"]["spec"]["backoffLimit"]
    assert compute_limit(build_jobset(rjob, scale={"minReplicas": 2}), job) == expected


@pytest.mark.parametrize(("limit", "restarts", "expected"), [(0, 0, UNLIMITED), (0, 1, 0), (1, 1, 1), (2, 3, 2)])
def test_container_restarts_exceed_the_limit_once_they_reach_it_and_are_not_zero(limit, restarts, expected):
    jobset = build_elastic_jobset(backoffLimit=limit, template=build.pod(restartPolicy="OnFailure"))
    pod = build_pod(containerStatuses=[{"restartCount": restarts}])
    assert compute_limit(jobset, build_job(backoffLimit=UNLIMITED), [pod]) == expected


def build_exit_code_rule(operator, *values, action="Ignore", **fields):
    return {"action": action, "onExitCodes": {"operator": operator, "values": list(values), **fields}}


@pytest.mark.parametrize(
    ("rule", "is_ignored"),
    [
        (build_exit_code_rule("In", 42), True),
        (build_exit_code_rule("In", 1), False),
        (build_exit_code_rule("NotIn", 1), True),
        (build_exit_code_rule("NotIn", 42), False),
        (build_exit_code_rule("In", 42, containerName="main"), True),
        (build_exit_code_rule("In", 42, containerName="init"), False),
        (build_exit_code_rule("In", 42, containerName="sidecar"), False),
        (build_exit_code_rule("In", 42, action="FailJob"), False),
        ({"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}, False),
    ],
)
def test_a_failure_is_recorded_unless_an_ignore_rule_matches_a_non_zero_exit_code(rule, is_ignored):
    init_statuses = [{"name": "init", "state": {"terminated": {"exitCode": 0}}}]
    pod = build_pod(phase="Failed", exit_code=42, initContainerStatuses=init_statuses)
    job = build_job(podFailurePolicy={"rules": [rule]})
    assert len(get_recorded_failures(build_elastic_jobset(), job, pod)) == (0 if is_ignored else 1)


@pytest.mark.parametrize(
    ("unit", "straggler", "count"), [("Jobs", 1, 0), ("Jobs", 2, 1), ("Pods", 1, 1), ("Pods", 2, 0)]
)
def test_the_failure_of_a_straggler_is_excused_by_its_member_index(unit, straggler, count):
    evaluated = {"stragglers": SimpleNamespace(ignored_failures={straggler})}
    job, pod = build_job("w-1", width=3), build_pod("w-1", 2, "Failed", exit_code=1)
    assert len(get_recorded_failures(build_elastic_jobset(unit), job, pod, evaluated)) == count


def test_a_failed_pod_whose_digest_is_already_on_the_job_counts_once():
    annotations = {names.FAILED_PODS: compute_digest("js-w-0-0")[:8]}
    job = build_job(annotations=annotations, backoffLimit=UNLIMITED, status={"failed": 1})
    assert (
        get_recorded_failures(build_elastic_jobset(backoffLimit=1), job, build_pod(phase="Failed", exit_code=1)) == []
    )


def test_the_count_of_lost_pods_follows_the_jobs_failed_count():
    cluster = start_elastic_cluster(3)
    for failed in (9, 10):
        cluster.api.patch(JOB, "js-w-0", {"status": {"failed": failed}})
        assert get_annotation(cluster.run_controller().api.get(JOB, "js-w-0"), names.LOST_PODS) == str(failed)


@pytest.mark.parametrize(
    ("limit", "per_index_limit", "expected"), [(1000, None, 1000), (1001, None, UNLIMITED), (6, 1, UNLIMITED)]
)
def test_a_limit_that_cannot_have_been_overridden_is_not_restored(limit, per_index_limit, expected):
    job = build_job(backoffLimit=UNLIMITED, backoffLimitPerIndex=per_index_limit)
    assert compute_limit(build_jobset(build.rjob(backoffLimit=limit)), job) == expected
