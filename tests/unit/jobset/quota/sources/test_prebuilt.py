from functools import cache

import pytest

from elastic_controller.jobset.model.actions import Evict, Stop, Wait
from elastic_controller.jobset.quota.sources import prebuilt
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_with_prebuilt_workload
from tests.support.grants import count_granted
from tests.support.objects import get_raw_condition, get_uid
from tests.support.prepared_contexts import (
    build_context_with_pods,
    decide_action,
    describe_write,
    edit_context,
    edit_object,
)


def test_a_prebuilt_workload_holds_nothing_while_suspended_and_resumes_within_its_counts():
    cluster = start_with_prebuilt_workload(
        build.rjob("w", 2, 2), 4, suspend=True, scale={"unit": "Pods", "replicas": 5}
    )
    assert (len(cluster.workloads), count_granted(cluster.workloads)) == (1, {})
    cluster.edit_jobset(suspend=False)
    assert (cluster.run_until_stable().status["ready"], len(cluster.jobs)) == (2, 2)


def test_a_prebuilt_workloads_reclaimed_quota_is_not_granted_again():
    cluster = start_with_prebuilt_workload(build.rjob("w", 3), 3)
    cluster.finish_job("js-w-2")
    cluster.run_until_stable().api.delete(JOB, "js-w-2")
    for size in (2, 3):
        cluster.scale_jobset(size)
        cluster.run_until_stable()
    assert (cluster.get_condition("Granted")["reason"], is_true(cluster.holder, "PodsReady")) == (
        "CannotGrowInPlace",
        True,
    )
    cluster.set_condition(WORKLOAD, "js-prebuilt", "Evicted", "Preempted")
    assert cluster.run_until_stable(kueue=False).run_until_stable().status["ready"] == 3


@pytest.mark.parametrize(
    ("replicated_job", "options", "why"),
    [
        (build.rjob("x", 2), {}, "its pod sets are not"),
        (build.rjob("w", 2, template=build.pod("other")), {}, "has other containers"),
        (build.rjob("w", 2, template=build.pod(initContainers=[{"name": "i"}])), {}, "has other containers"),
        (build.rjob("w", 3), {}, "its counts are not"),
        (build.rjob("w", 2), {"labels": {keys.MAX_EXEC_TIME: "9"}}, "its maximum execution time is not"),
    ],
)
def test_a_workload_for_other_pods_is_finished(replicated_job, options, why):
    cluster = start_with_prebuilt_workload(replicated_job, 2, **options)
    assert why in get_raw_condition(cluster.workloads[0], "Finished")["message"]
    assert (cluster.jobs, cluster.status["state"], cluster.get_condition("Granted")["reason"]) == (
        [],
        "Blocked",
        "OutOfSync",
    )


def test_a_workload_that_is_missing_or_someone_elses_is_left_alone():
    cluster = FakeCluster(build.jobset(labels={keys.PREBUILT: "theirs"})).run_until_stable()
    assert cluster.get_condition("Granted")["message"].endswith("does not exist. It waits until that is created")
    owner = {"apiVersion": "batch/v1", "kind": "Job", "name": "j", "uid": "u", "controller": True}
    cluster.create(WORKLOAD, apply_merge_patch(build.workload("theirs", 1), {"metadata": {"ownerReferences": [owner]}}))
    assert (
        cluster.run_until_stable()
        .get_condition("Granted")["message"]
        .endswith("belongs to something else: name another")
    )


def test_scaling_down_keeps_the_quota_and_a_success_releases_it():
    cluster = start_with_prebuilt_workload(build.rjob("w", 3, 2), 6).scale_jobset(2).run_until_stable()
    assert (len(cluster.pods), count_granted(cluster.workloads), cluster.get_condition("Granted")["reason"]) == (
        4,
        {"w": 6},
        "Granted",
    )
    assert count_granted(cluster.finish_job("js-w-0").run_until_stable().workloads) == {"w": 4}
    assert is_true(cluster.finish_job("js-w-1").run_until_stable().workloads[0], "Finished")


def test_deactivating_the_workload_stops_the_pods_until_it_is_reactivated():
    cluster = start_with_prebuilt_workload(build.rjob(), 1)
    for active, state, pods in ((False, "Deactivated", 0), (True, "Running", 1)):
        cluster.api.patch(WORKLOAD, "js-prebuilt", {"spec": {"active": active}})
        assert (cluster.run_until_stable(kueue=active).status["state"], len(cluster.pods)) == (state, pods)


def test_a_reservation_that_is_taken_away_stops_the_pods():
    cluster = start_with_prebuilt_workload(build.rjob(), 1).set_condition(
        WORKLOAD, "js-prebuilt", "QuotaReserved", status=False
    )
    assert (cluster.run_until_stable(kueue=False).pods, cluster.status["state"]) == (set(), "Waiting")


def create_pod(**container_fields):
    return build.pod(containers=[build.pod()["spec"]["containers"][0] | container_fields])


def start_with_templates(template, workload_template=None, metadata=None, **pod_set):
    cluster = FakeCluster(build.jobset(build.rjob("w", 2, template=template), labels={keys.PREBUILT: "mine"}))
    workload = build.workload("mine", 2, elastic=False, template=workload_template or build.pod(), **pod_set)
    cluster.create(WORKLOAD, apply_merge_patch(workload, {"metadata": metadata(cluster) if metadata else {}}))
    return cluster.run_until_stable()


def get_adoption_metadata(cluster):
    owner = {"apiVersion": JOBSET.api_version, "kind": JOBSET.name, "name": "js", "uid": get_uid(cluster.jobset)}
    return {"ownerReferences": [owner | {"controller": True}], "labels": {keys.JOB_UID: owner["uid"]}}


LARGE_POD = build.pod(resources={"requests": {"cpu": "50"}})
INIT_CONTAINER = {"name": "i", "resources": {"requests": {"cpu": "1"}}}
CHARGED_DIFFERENCES = [
    (LARGE_POD, None, "pod-level resources"),
    (build.pod(resources={"limits": {"cpu": "50"}}), None, "pod-level resources"),
    (build.pod(runtimeClassName="kata"), None, "runtimeClassName"),
    (build.pod(overhead={"cpu": "1"}), None, "requests of cpu"),
    (build.pod(), build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "a"}]), "resourceClaims"),
    (
        build.pod(initContainers=[INIT_CONTAINER | {"restartPolicy": "Always"}]),
        build.pod(initContainers=[INIT_CONTAINER]),
        "containers",
    ),
]


@pytest.mark.parametrize(("template", "workload_template", "field"), CHARGED_DIFFERENCES)
@pytest.mark.parametrize("metadata", [None, get_adoption_metadata], ids=["new", "already adopted"])
def test_a_difference_in_what_kueue_charges_is_refused(template, workload_template, field, metadata):
    cluster = start_with_templates(template, workload_template, metadata)
    assert f"other {field} than" in cluster.get_condition("Granted")["message"]
    assert (cluster.jobs, count_granted(cluster.workloads), cluster.get_condition("Granted")["reason"]) == (
        [],
        {},
        "OutOfSync",
    )


@pytest.mark.parametrize(
    ("template", "pod_set", "field"),
    [
        (create_pod(env=[{"name": "A", "value": "1"}]), {}, "(env)"),
        (create_pod(securityContext={"privileged": True}), {}, "(securityContext)"),
        (build.topology_pod(required_topology=build.RACK), {}, "topologyRequest"),
        (build.pod(), {"minCount": 1}, "minCount"),
    ],
)
def test_any_other_difference_that_kueue_compares_is_refused_unless_already_adopted(template, pod_set, field):
    cluster = start_with_templates(template, **pod_set)
    assert (cluster.jobs, field in cluster.get_condition("Granted")["message"]) == ([], True)
    assert len(start_with_templates(template, metadata=get_adoption_metadata, **pod_set).pods) == 2


def test_tolerations_are_compared_until_the_admission():
    template = build.pod(tolerations=[{"key": "gpu", "operator": "Exists"}])
    cluster = FakeCluster(quotas={"a": 0}).submit_with_prebuilt_workload(build.jobset(build.rjob(template=template)), 1)
    assert "other tolerations" in cluster.run_until_stable().get_condition("Granted")["message"]


def test_defaults_serializations_and_fields_that_kueue_prunes_are_no_difference():
    written = create_pod(
        env=[{"name": "A", "value": "1"}, {"name": "A", "value": "2"}],
        ports=[{"containerPort": 80}],
        resources={"requests": {"cpu": "1000m"}, "limits": {}},
        futureField=True,
    )
    stored = create_pod(env=[{"name": "A", "value": "2"}], ports=[{"containerPort": 80, "protocol": "TCP"}])
    assert len(start_with_templates(written, stored).pods) == 2


def test_replacing_the_workload_of_running_pods_with_a_cheaper_one_stops_them():
    cluster = start_with_templates(LARGE_POD, LARGE_POD)
    cluster.set_quota(a=100).run_until_stable()
    assert len(cluster.pods) == 2
    cluster.api.remove(WORKLOAD, "mine")
    cheaper = build.workload("mine", 2, elastic=False)
    cluster.create(WORKLOAD, apply_merge_patch(cheaper, {"metadata": get_adoption_metadata(cluster)}))
    assert (cluster.run_kueue_cycle().run_until_stable().pods, cluster.get_condition("Granted")["reason"]) == (
        set(),
        "OutOfSync",
    )


@pytest.mark.parametrize(("kind", "name"), [(JOBSET, "js"), (WORKLOAD, "js-prebuilt")])
def test_a_deletion_frees_the_quota_only_once_the_pods_are_gone(kind, name):
    cluster = start_with_prebuilt_workload(build.rjob("w", 2), 2)
    cluster.api.delete(kind, name)
    assert (len(cluster.run_until_stable(stops_pods=False).pods), count_granted(cluster.workloads)) == (2, {"w": 2})
    assert (cluster.run_until_stable().pods, cluster.workloads) == (set(), [])


def test_the_finalizer_is_removed_when_the_jobset_ends():
    cluster = start_with_prebuilt_workload(build.rjob(), 1)
    assert cluster.holder["metadata"]["finalizers"] == [keys.IN_USE_FINALIZER]
    (workload,) = cluster.finish_job("js-w-0").run_until_stable().workloads
    assert (is_true(workload, "Finished"), workload["metadata"].get("finalizers") or []) == (True, [])


def test_a_finished_workload_is_not_adopted():
    cluster = FakeCluster().submit_with_prebuilt_workload(build.jobset(), 1)
    cluster.set_condition(WORKLOAD, "js-prebuilt", "Finished").run_until_stable()
    assert (cluster.workloads, cluster.status["state"]) == ([], "Blocked")
    assert "is finished: name another" in cluster.get_condition("Granted")["message"]


def test_tolerations_are_not_compared_on_a_workload_that_is_already_admitted():
    template = build.pod(tolerations=[{"key": "gpu", "operator": "Exists"}])
    cluster = FakeCluster().submit_with_prebuilt_workload(build.jobset(build.rjob(template=template)), 1)
    assert cluster.run_kueue_cycle().run_until_stable().status["ready"] == 1


NO_OWNER = {"metadata": {"ownerReferences": None}}
OTHER_OWNER = {"metadata": {"ownerReferences": [{"kind": "Job", "name": "j", "uid": "other", "controller": True}]}}


@cache
def prepare_prebuilt():
    """Four Jobs of 2 pods run on the prebuilt Workload."""
    return build_context_with_pods(start_with_prebuilt_workload(build.rjob("w", 4, 2), 8))


def edit_prebuilt(edit, **options):
    return edit_context(prepare_prebuilt(), prebuilt=edit_object(prepare_prebuilt().snapshot.prebuilt, edit), **options)


@pytest.mark.parametrize(
    ("edit", "is_running", "is_adopted"),
    [
        (NO_OWNER, False, True),
        (NO_OWNER, True, False),
        (OTHER_OWNER, False, False),
        ([NO_OWNER, "deleting"], False, False),
    ],
)
def test_only_a_jobset_that_is_not_running_adopts_and_only_an_ownerless_workload(edit, is_running, is_adopted):
    assert bool(prebuilt.plan_adoption(edit_prebuilt(edit, is_running=is_running))) == is_adopted


def test_a_finished_workload_of_another_owner_is_reported_as_not_available():
    assert "belongs to something else" in decide_action(edit_prebuilt([OTHER_OWNER, "finished"])).message


@pytest.mark.parametrize(
    ("edit", "is_running", "action_type"),
    [
        ("evicted", True, Evict),
        ("evicted", False, Evict),
        ("inactive", True, Evict),
        ("inactive", False, Wait),
        ("unreserved", True, Stop),
        ("unreserved evicted", False, Wait),
    ],
)
def test_a_reservation_is_released_after_an_eviction_or_a_deactivation_under_running_pods(
    edit, is_running, action_type
):
    assert type(decide_action(edit_prebuilt(edit, is_running=is_running))) is action_type


def test_another_runtime_class_does_not_stop_running_pods():
    pod_sets = [{"name": "w", "count": 8, "template": build.pod(runtimeClassName="kata")}]
    spec = {"replicatedJobs": [build.rjob("w", 4, 2, build.pod(runtimeClassName="runc"))]}
    assert decide_action(edit_prebuilt({"spec": {"podSets": pod_sets}}, spec=spec)).reason == "Granted"


@pytest.mark.parametrize(("job_count", "expected"), [(0, ["finalizers"]), (4, [])])
def test_the_finalizer_is_added_only_before_the_first_job(job_count, expected):
    grant = decide_action(edit_prebuilt("no-finalizer", job_count=job_count))
    assert list(map(describe_write, grant.writes.before_jobs)) == expected


@pytest.mark.parametrize(("reclaimed_pods", "job_count", "jobs"), [(2, 1, 3), (4, 1, 2), (6, 0, 1), (4, 3, 3)])
def test_new_jobs_are_omitted_from_the_highest_index_until_the_rest_fit_the_unreclaimed_quota(
    reclaimed_pods, job_count, jobs
):
    edit = {"status": {"reclaimablePods": [{"name": "w", "count": reclaimed_pods}]}}
    assert decide_action(edit_prebuilt(edit, job_count=job_count)).size["w"].jobs == jobs
