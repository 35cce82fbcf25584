import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.sizes import QuotaRequest, Shape
from elastic_controller.jobset.quota import workload_spec
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_finalizers, get_nested
from elastic_controller.kueue import keys
from elastic_controller.kueue.workload import Priority
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import count_granted_pods, start_cluster
from tests.support.objects import get_name, get_uid
from tests.unit.jobset.quota.views import (
    build_context_from_spec,
    build_holder,
)


def test_a_field_that_kueue_drops_reaches_every_job_and_causes_no_rewrite():
    cluster = FakeCluster(build.jobset(build.rjob(template=build.pod(novelty={"a": 1}))))

    def prune_unknown_field():
        for each in cluster.api.list_objects(WORKLOAD):
            each["spec"]["podSets"][0]["template"]["spec"].pop("novelty", None)

    cluster.api.after_write = prune_unknown_field
    for step in (
        lambda: cluster.scale_jobset(3),
        lambda: cluster.edit_jobset(suspend=True),
        lambda: cluster.edit_jobset(suspend=False),
    ):
        cluster.run_until_stable()
        step()
    assert [
        get_nested(job, "spec", "template", "spec", "novelty")
        for job in cluster.run_until_stable().api.list_objects(JOB)
    ] == [{"a": 1}] * 3
    assert not any(event.reason == "UpdatedWorkload" for event in cluster.events)


def test_chosen_labels_and_provisioning_annotations_follow_the_jobset_while_it_waits():
    def get_copied_metadata():
        metadata = cluster.run_until_stable().holder["metadata"]
        annotations = {
            key: value for key, value in metadata["annotations"].items() if key.startswith(("provreq", "other"))
        }
        return metadata["labels"], annotations

    provreq = "provreq.kueue.x-k8s.io/a"
    manifest = build.jobset(
        labels={"team": "x", "other": "y", keys.JOB_UID: "z"}, annotations={provreq: "1", "other": "2"}
    )
    cluster = FakeCluster(manifest, {"a": 0}, options=Options(label_keys_to_copy=("team", "absent", keys.JOB_UID)))
    own = {keys.JOB_UID: get_uid(cluster.jobset)}
    assert get_copied_metadata() == (own | {"team": "x"}, {provreq: "1"})
    cluster.api.patch(JOBSET, "js", {"metadata": {"labels": {"team": None}, "annotations": {provreq: ""}}})
    assert get_copied_metadata() == (own, {})


@pytest.mark.parametrize(
    ("manifest", "mark"),
    [
        (build.jobset(), "true"),
        (build.jobset(build.rjob("w", 2), scale={"minReplicas": 1}), ""),
        (
            build.jobset(build.rjob(template=build.pod(annotations={"kueue.x-k8s.io/podset-required-topology": "r"}))),
            "",
        ),
    ],
)
def test_a_workload_is_marked_elastic_only_where_kueue_accepts_that(manifest, mark):
    assert get_annotation(FakeCluster(manifest).run_controller().holder, keys.ELASTIC_JOB) == mark


def test_another_controllers_finalizer_is_left_on_a_workload():
    cluster = start_cluster()
    cluster.api.patch(
        WORKLOAD, get_name(cluster.holder), {"metadata": {"finalizers": ["a", keys.IN_USE_FINALIZER, "z"]}}
    )
    assert cluster.edit_jobset(suspend=True).run_until_stable().workloads[0]["metadata"]["finalizers"] == ["a", "z"]


def test_a_rewrite_records_the_generation_that_it_makes():
    cluster = (
        start_cluster(quotas={"a": 0})
        .edit_jobset(replicatedJobs=[build.rjob(template=build.pod("v2"))])
        .run_until_stable()
    )
    assert int(get_annotation(cluster.holder, names.EDITED_GENERATION)) == cluster.holder["metadata"]["generation"] == 2


def test_every_workload_is_created_with_its_finalizer_and_the_name_of_the_first():
    cluster = start_cluster(build.rjob("w", 2)).scale_jobset(3).run_until_stable().scale_jobset(4).run_until_stable()
    created = {}
    for _, workload in cluster.api.history[WORKLOAD]:
        created.setdefault(get_name(workload), workload["metadata"])
    found = [(each["finalizers"], each["annotations"][keys.SLICE_NAME]) for each in created.values()]
    assert found == [([keys.IN_USE_FINALIZER], next(iter(created)))] * 3


def test_a_pending_slice_that_a_user_deletes_is_replaced_and_no_pod_stops():
    cluster = start_cluster(build.rjob("w", 2), quotas={"a": 2}).scale_jobset(3).run_until_stable()
    pods, deleted = cluster.pods, get_name(cluster.workloads[-1])
    cluster.api.delete(WORKLOAD, deleted)
    assert cluster.run_until_stable().status["waitingSlice"] != deleted
    assert pods < cluster.set_quota(a=3).run_until_stable().pods


def test_a_slice_that_is_admitted_as_its_jobset_is_deleted_keeps_the_quota_until_the_pods_are_gone():
    cluster = start_cluster(build.rjob("w", 2)).scale_jobset(3).run_controller()
    cluster.plan_kueue_writes()
    cluster.api.delete(JOBSET, "js")
    cluster.deliver_all_events()
    cluster.reconcile()
    cluster.apply_kueue_writes()
    assert (len(cluster.run_until_stable(stops_pods=False).pods), count_granted_pods(cluster)) == (2, 3)
    assert not cluster.run_until_stable().workloads


def test_a_slice_that_is_admitted_between_the_two_writes_of_its_withdrawal_stops_no_pod():
    cluster = start_cluster(build.rjob("w", 2), quotas={"a": 2}).scale_jobset(3).run_until_stable()
    pods = cluster.pods
    cluster.scale_jobset(2).deliver_all_events()
    cluster.reconcile()
    assert not get_finalizers(cluster.workloads[-1])
    cluster.set_quota(a=3).run_kueue_cycle()
    assert (cluster.run_until_stable().pods, count_granted_pods(cluster), get_finalizers(cluster.holder)) == (
        pods,
        2,
        [keys.IN_USE_FINALIZER],
    )


PRIORITY = Priority(0, None)


def build_request(pods, **options):
    return QuotaRequest({"w": Shape(pods, 1)}, {"w": pods}, **options)


def create_initial_workloads(context):
    return [
        workload_spec.create_initial_workload(context, stage, build_request(1), PRIORITY).obj
        for stage in context.stages
    ]


@pytest.mark.parametrize("deactivated", [False, True])
def test_the_due_stage_inherits_the_deactivation_and_a_later_stage_is_gated(deactivated):
    rjobs = build.rjob("pre"), build.rjob("w") | build.depends_on("pre")
    context = build_context_from_spec(*rjobs, quotaPolicy="PerStage", stored={"deactivated": deactivated})
    assert [
        (each["spec"]["active"], get_annotation(each, keys.GATED_BY)) for each in create_initial_workloads(context)
    ] == [
        (not deactivated, ""),
        (True, names.STAGE),
    ]


@pytest.mark.parametrize(("gates", "expected"), [([], None), (["a.io/gate", "z.io/gate"], "a.io/gate,z.io/gate")])
def test_removing_the_stage_gate_keeps_the_other_gates(gates, expected):
    pending = build_holder(state="pending", annotations={keys.GATED_BY: ",".join([*gates, names.STAGE])})
    assert workload_spec.remove_stage_gate(pending).changes == {"metadata": {"annotations": {keys.GATED_BY: expected}}}


@pytest.mark.parametrize(
    ("managed_by", "unit", "expected"),
    [(keys.MULTIKUEUE, "Pods", ["w=2x1", "w"]), (keys.MULTIKUEUE, "Jobs", ["w=2x1", ""]), (None, "Pods", ["", ""])],
)
def test_only_a_managers_slice_records_the_previous_size_and_the_scaled_pods(managed_by, unit, expected):
    context = build_context_from_spec(scale={"unit": unit}, managedBy=managed_by)
    created = workload_spec.create_slice(context, build_holder(namespace="ns"), build_request(3)).obj
    assert [get_annotation(created, key) for key in (names.SIZES_BEFORE, names.SCALES_PODS_OF)] == expected


def test_a_new_part_records_its_pin_and_the_uids_of_the_adopted_jobsets():
    context = build_context_from_spec(snapshot={"former_uids": ["first", "second"]})
    created = workload_spec.create_part(context, build_request(1), build.pod(), "a rack=r0", PRIORITY).obj
    assert [get_annotation(created, key) for key in (names.PIN, names.FORMER_UIDS)] == ["a rack=r0", "first,second"]


@pytest.mark.parametrize(("value", "is_patched"), [("", True), ("false", True), ("true", False)])
def test_a_jobset_is_marked_as_elastic_only_once(value, is_patched):
    patch = workload_spec.mark_as_elastic(views.build_jobset(annotations={keys.ELASTIC_JOB: value}))
    expected = {"metadata": {"annotations": {keys.ELASTIC_JOB: "true"}}} if is_patched else None
    assert (patch and patch.changes) == expected


@pytest.mark.parametrize(
    ("options", "is_growth"),
    [({}, False), ({"part": "p"}, True), ({"annotations": {keys.REPLACEMENT_FOR: "ns/holder"}}, True)],
)
@pytest.mark.parametrize(
    ("quota_request", "priority", "is_unverifiable"),
    [
        (build_request(2), PRIORITY, False),
        (build_request(3), Priority(5, None), False),
        (build_request(2), Priority(5, None), True),
        (build_request(2, min_pods={"w": 1}), PRIORITY, True),
    ],
)
def test_an_edit_of_a_growth_that_keeps_its_counts_is_unconfirmed(
    options, is_growth, quota_request, priority, is_unverifiable
):
    pending = build_holder(state="pending", **options)
    patch = workload_spec.resize_pending_workload(pending, quota_request, priority, views.NOW)
    assert patch.changes["metadata"]["annotations"][names.UNCONFIRMED] == (
        "true" if is_growth and is_unverifiable else None
    )


def test_the_new_count_of_a_pending_workload_includes_its_reclaimed_pods():
    pending = build_holder(state="pending", reclaimed=1)
    patch = workload_spec.resize_pending_workload(pending, build_request(3), PRIORITY, views.NOW)
    assert patch.changes["spec"]["podSets"][0]["count"] == 4


@pytest.mark.parametrize(
    ("pods", "options", "expected"), [(0, {}, 0), (1, {"reclaimed": 1}, 2), (1, {"pod_set": {"minCount": 3}}, 3)]
)
def test_a_lowered_count_includes_the_reclaimed_pods_and_is_at_least_the_min_count(pods, options, expected):
    patch = workload_spec.lower_counts(build_holder("w=4x1", **options), build_request(pods))
    assert patch.changes["spec"]["podSets"][0]["count"] == expected
