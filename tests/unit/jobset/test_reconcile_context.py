import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.model.snapshot import Ancestors
from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import fail_job, start_cluster, start_elastic_cluster
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobs, build_jobset, build_pod, build_sizes, build_workload
from tests.unit.jobset.status.decisions import build_context_for_jobset


@pytest.mark.parametrize("outcome", ["Complete", "Failed"])
def test_a_job_that_ends_because_its_peers_were_stopped_is_no_outcome(outcome):
    cluster = start_cluster(build.rjob("init"), build.rjob("w", 3))
    cluster.finish_job("js-init-0")
    cluster.run_until_stable()
    initializer = cluster.api.get(JOB, "js-init-0")
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "Preempted")
    cluster.client.fault = ("crash", 3)
    cluster.deliver_all_events()
    cluster.reconcile()
    cluster.finish_job("js-w-0", outcome)
    cluster.run_until_stable()
    assert (cluster.status["state"], cluster.status["ready"]) == ("Running", 3)
    assert cluster.api.get(JOB, "js-init-0") == initializer


def test_a_job_that_fails_after_it_was_yielded_does_not_fail_the_jobset():
    cluster = start_elastic_cluster().add_competing_workload(2).run_kueue_cycle()
    cluster.client.should_reject = lambda kind, body: kind is JOB
    fail_job(cluster.run_controller(), "js-w-5")
    cluster.client.should_reject = lambda kind, body: False
    assert (cluster.run_until_stable().status["state"], len(cluster.pods)) == ("Running", 4)
    cluster.api.delete(WORKLOAD, "rival")
    assert cluster.run_until_stable().status["ready"] == 6


def test_a_job_that_fails_after_its_growth_was_undone_does_not_fail_the_jobset():
    cluster = start_cluster()
    cluster.pods_become_ready = False
    cluster.scale_jobset(2).run_until_stable().advance_time(601)
    cluster.client.should_reject = lambda kind, body: kind is JOB
    fail_job(cluster.run_controller(), "js-w-1")
    cluster.client.should_reject = lambda kind, body: False
    assert (cluster.run_until_stable().status["state"], cluster.jobs) == ("Running", ["js-w-0"])


def build_context_with_jobs(jobset, states, **snapshot_fields):
    return build_context_for_jobset(jobset, jobs=[job.raw for job in build_jobs(w=states)], **snapshot_fields)


def build_owned_workload(sequence, part="", **options):
    annotations = {names.SEQUENCE: str(sequence), names.SIZES: "w=1x1"}
    name = names.build_workload_name("js", "js", sequence)
    return build_workload(part=part, annotations=annotations, name=name, **options).raw


@pytest.mark.parametrize(
    ("state", "job_state", "is_running"),
    [("Running", "absent", True), ("Evicted", "ready", True), ("Blocked", "deleted", False), ("Waiting", "", False)],
)
def test_a_jobset_runs_if_its_status_says_so_or_a_job_still_runs(state, job_state, is_running):
    jobset = build_jobset(stored={"state": state, "lastRan": build_sizes(w=(1, 1))})
    context = build_context_with_jobs(jobset, job_state)
    assert (context.is_running, context.running_size) == (is_running, {"w": Shape(1, 1)} if is_running else {})


@pytest.mark.parametrize("reason", ["FailedToStart", "GangIncomplete"])
def test_an_edit_ends_a_backoff_except_that_a_resize_does_not_end_a_failed_start(reason):
    digest = build_context_for_jobset(build_jobset()).compute_spec_digest(reason)

    def has_backoff(*rjobs, spec_digest=digest, **options):
        stored = {"setback": {"reason": reason, "message": "", "spec": spec_digest}}
        return bool(build_context_for_jobset(build_jobset(*rjobs, stored=stored, **options)).persisted.backoff)

    assert (has_backoff(), has_backoff(build.rjob("w", 2))) == (True, reason == "FailedToStart")
    assert not has_backoff(queue="other")
    assert not has_backoff(build.rjob(template=build.pod("trainer:v2")))
    assert (has_backoff(spec_digest=digest[:-1]), has_backoff(spec_digest=f"{digest}0")) == (False, False)


def test_the_pods_of_deleted_jobs_exclude_those_that_have_ended():
    pods = [build_pod(job, index, phase) for job in ("w-0", "w-1") for index, phase in enumerate(["Running", "Failed"])]
    context = build_context_with_jobs(build_jobset(), "ready")
    assert [pod.name for pod in context.filter_pods_of_deleted_jobs(pods)] == ["js-w-1-0"]


def test_watched_pods_are_grouped_by_the_uid_of_their_job():
    context = build_context_for_jobset(
        build_jobset(), watched_pods=[build_pod("w-0"), build_pod("w-1"), build_pod("w-0", 1)]
    )
    assert {uid: [pod.index for pod in pods] for uid, pods in context.pods_by_job.items()} == {
        "w-0": [0, 1],
        "w-1": [0],
    }


@pytest.mark.parametrize(
    ("state", "granted", "min_replicas", "expected"),
    [("Running", 2, 1, 2), ("Running", 4, 1, 3), ("Evicted", 2, 1, 0), ("Waiting", 2, 1, 0), ("Running", 2, None, 0)],
)
def test_only_a_running_elastic_jobset_has_members_and_no_more_than_requested(state, granted, min_replicas, expected):
    stored = {"state": state, "granted": granted}
    context = build_context_for_jobset(
        build_jobset(build.rjob("w", 3), stored=stored, scale={"minReplicas": min_replicas})
    )
    assert len(context.member_statuses.members) == expected


@pytest.mark.parametrize("job_count", [1, 2, 3])
@pytest.mark.parametrize(("states", "are_ready"), [("ready ready ready", True), ("ready ready failed", False)])
def test_the_members_at_a_size_reflect_a_restart_in_the_same_pass(job_count, states, are_ready):
    jobset = build_jobset(
        build.rjob("w", 3),
        stored={"state": "Running", "granted": 3},
        scale={"minReplicas": 1},
        failurePolicy={"maxRestarts": 1},
    )
    members = build_context_with_jobs(jobset, states).get_member_statuses({"w": Shape(job_count, 1)}).members
    assert [member.is_ready for member in members] == [are_ready] * job_count


@pytest.mark.parametrize(
    ("min_replicas", "states", "expected"),
    [(None, "ready ready", True), (None, "ready unready", False), (1, "ready unready", True), (1, "unready", False)],
)
def test_an_elastic_jobset_needs_only_its_minimum_of_ready_jobs(min_replicas, states, expected):
    context = build_context_with_jobs(build_jobset(build.rjob("w", 2), scale={"minReplicas": min_replicas}), states)
    assert context.has_enough_ready_jobs({"w": Shape(2, 1)}) is expected


@pytest.mark.parametrize(("strategy", "expected"), [("InPlaceRestart", 1), ("Recreate", 0)])
def test_pods_are_gang_members_only_under_in_place_restart(strategy, expected):
    jobset = build_jobset(failurePolicy={"restartStrategy": strategy})
    assert len(build_context_with_jobs(jobset, "ready", watched_pods=[build_pod()]).gang_members) == expected


@pytest.mark.parametrize(
    ("min_replicas", "parts", "expected"),
    [(None, [], True), (None, [""], True), (None, ["", "part-1"], False), (1, [""], False)],
)
def test_a_slot_has_dedicated_quota_only_at_a_fixed_size_without_parts(min_replicas, parts, expected):
    workloads = [build_owned_workload(sequence, part) for sequence, part in enumerate(parts)]
    jobset = build_jobset(build.rjob("w", 2), scale={"minReplicas": min_replicas})
    assert build_context_for_jobset(jobset, workloads=workloads).has_dedicated_slot_quota is expected


@pytest.mark.parametrize(
    ("owner_uid", "is_finished", "is_holder"), [("js", False, True), ("js", True, False), ("other", False, False)]
)
def test_a_prebuilt_workload_is_the_holder_from_its_adoption_until_it_is_finished(owner_uid, is_finished, is_holder):
    prebuilt = build_workload(ownerReferences=[{"uid": owner_uid, "controller": True}]).raw
    prebuilt["status"]["conditions"].append({"type": "Finished", "status": str(is_finished)})
    own = build_owned_workload(0)
    context = build_context_for_jobset(build_jobset(), prebuilt=prebuilt, workloads=[own])
    assert context.holder.raw == (prebuilt if is_holder else own)


def test_the_holder_on_a_multikueue_worker_is_the_reserved_copy():
    jobset = build_jobset(labels={keys.MULTIKUEUE_ORIGIN: "manager"}, annotations={names.MANAGER_UID: "manager"})
    copy = build_workload()
    assert build_context_for_jobset(jobset, copies=[copy.raw]).holder == copy


@pytest.mark.parametrize(
    ("stored", "active_flags", "expected"),
    [(True, [], True), (True, [True], False), (None, [False], True), (None, [], False)],
)
def test_a_deactivation_outlives_its_workload_until_an_active_one_exists(stored, active_flags, expected):
    workloads = [build_owned_workload(0, active=active) for active in active_flags]
    context = build_context_for_jobset(build_jobset(stored={"deactivated": stored}), workloads=workloads)
    assert context.deactivated is expected


@pytest.mark.parametrize(
    ("policy", "has_adoptable_job", "expected"),
    [(None, False, [True]), ("PerStage", False, [True, False]), ("PerStage", True, [True, True])],
)
def test_a_later_stage_is_due_if_the_earlier_one_succeeded_in_an_adoptable_job(policy, has_adoptable_job, expected):
    jobset = build_jobset(build.rjob("pre"), build.rjob("w") | build.depends_on("pre"), quotaPolicy=policy)
    job = build_job("pre-0", "succeeded", annotations={names.TEMPLATE_HASH: jobset.template_hash})
    context = build_context_for_jobset(jobset, ownerless_jobs=[job.raw] if has_adoptable_job else [])
    assert [stage.is_due for stage in context.stages] == expected


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        ({"state": "Running", "parent": "TrainJob/stored"}, "TrainJob/stored"),
        ({"state": "Waiting", "parent": "TrainJob/stored"}, "TrainJob/current"),
        ({"state": "Waiting", "queue": "main", "started": ["w"]}, None),
    ],
)
def test_the_parent_is_fixed_while_the_jobset_runs_and_unset_if_it_has_its_own_queue(stored, expected):
    ancestors = Ancestors({"TrainJob/current": True})
    assert build_context_for_jobset(build_jobset(stored=stored), ancestors=ancestors).parent == expected


def test_a_passed_preflight_is_read_from_the_first_workload_until_there_is_a_status():
    cluster = FakeCluster(build.jobset()).run_controller()
    digest = get_annotation(cluster.holder, names.CHECKED)
    restricted = {"pod-security.kubernetes.io/enforce": "restricted"}
    assert build_context(cluster).passed_preflight_digest == digest
    assert build_context(cluster, namespace_labels=restricted).passed_preflight_digest is None
    assert build_context(cluster, {"state": "Waiting", "checked": digest}).passed_preflight_digest == digest
    assert build_context(cluster, {"state": "Waiting"}).passed_preflight_digest is None
    assert build_context(cluster, {"state": "Waiting"}, dry_run_failures={}).passed_preflight_digest == digest
