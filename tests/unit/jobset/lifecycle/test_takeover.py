from dataclasses import replace
from datetime import timedelta

import pytest

from elastic_controller.jobset.children import exclusive_topology
from elastic_controller.jobset.lifecycle import takeover
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.snapshot import Ancestors
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_nested
from elastic_controller.kube.writes import Delete, Patch
from elastic_controller.kueue import keys
from hack.conformance.clients import serialize_like_go
from tests.support import build, upstream_objects
from tests.support.contexts import build_context
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.grants import count_granted
from tests.support.objects import get_name, get_uid

FLAVOR = {"nodeLabels": {"on-a": "yes"}, "tolerations": [{"key": "a", "operator": "Exists"}]}


def create_upstream_jobset(running, age=60):
    template = (
        upstream_objects.build_admitted_template(FLAVOR) if running else upstream_objects.build_original_template()
    )
    cluster = FakeCluster(build.jobset(build.rjob("w", 2, template=template), suspend=not running), {"a": 2 * running})
    for kind, obj in (upstream_objects.build_workload(cluster.jobset), *upstream_objects.build_jobs(cluster.jobset)):
        cluster.create(kind, obj)
    for actor in (cluster.run_kueue_cycle, cluster.run_job_controller, cluster.run_kubelet, cluster.run_job_controller):
        actor()
    cluster.process_started_at = cluster.api.now + timedelta(seconds=age)
    cluster.restart_controller()
    return cluster


def get_uids(cluster, *kinds):
    return {each["metadata"]["uid"] for kind in kinds for each in cluster.api.list_objects(kind)}


def test_jobs_that_another_controller_made_are_left_alone():
    cluster = FakeCluster(build.jobset())
    metadata = {
        "name": "js-w-0",
        "labels": {names.JOBSET_NAME: "js"},
        "ownerReferences": [{**cluster.jobset["metadata"], "controller": True}],
    }
    metadata["ownerReferences"][0] |= {"kind": JOBSET.name, "apiVersion": JOBSET.api_version}
    job = cluster.create(JOB, JOB.build_object(metadata, spec={}))
    cluster.run_controller()
    assert cluster.get_condition("Unsupported")["reason"] == "AnotherController"
    assert (cluster.api.list_objects(JOB), cluster.workloads) == ([job], [])


def test_a_jobset_left_to_another_controller_still_frees_our_quota_once_nothing_runs():
    cluster = start_cluster()
    cluster.api.patch(JOBSET, "js", {"status": {"scale": None}})
    assert len(cluster.run_until_stable().workloads) == 1
    cluster.finish_job("js-w-0")
    assert (cluster.run_until_stable().workloads, cluster.jobs) == ([], ["js-w-0"])


@pytest.mark.parametrize("writes", range(7))
@pytest.mark.parametrize("running", [True, False])
def test_adoption_survives_a_crash(running, writes):
    cluster = create_upstream_jobset(running)
    kept = get_uids(cluster, WORKLOAD, POD, *[JOB] * running)
    cluster.client.fault = ("crash", writes)
    cluster.run_until_stable().client.fault = None
    assert get_uids(cluster, WORKLOAD, POD, JOB) == kept
    assert (
        cluster.jobset["spec"]["replicatedJobs"][0]["template"]["spec"]["template"]["spec"]
        == upstream_objects.build_original_template()["spec"]
    )
    assert (cluster.status["state"], cluster.jobset["spec"]["suspend"]) == ("Running" if running else "Waiting", False)
    pods = get_uids(cluster, POD)
    cluster.set_quota(a=8)
    cluster.scale_jobset(3)
    assert cluster.run_until_stable().status["ready"] == 3
    assert pods < get_uids(cluster, POD)

    cluster.edit_jobset(suspend=True)
    cluster.run_until_stable().restart_controller()
    assert cluster.run_until_stable().status["state"] == "Suspended"


def test_what_upstream_makes_while_we_run_is_left_alone_until_we_restart():
    cluster = create_upstream_jobset(False, age=-60)
    assert cluster.run_until_stable().get_condition("Unsupported")["reason"] == "AnotherController"
    assert (len(cluster.jobs), cluster.jobset["spec"]["suspend"]) == (2, True)
    cluster.process_started_at = cluster.api.now + timedelta(seconds=1)
    cluster.restart_controller()
    assert (cluster.run_until_stable().status["state"], cluster.jobs, cluster.get_condition("Unsupported")) == (
        "Waiting",
        [],
        {},
    )


def test_a_webhook_that_refuses_the_adoption_is_named_and_nothing_is_touched():
    cluster = create_upstream_jobset(True)
    pods = get_uids(cluster, POD)
    cluster.client.should_reject = lambda kind, body: kind is JOBSET and "spec" in body
    assert cluster.run_until_stable().get_condition("WriteRefused")["reason"] == "JobSetUpdateFailed"
    cluster.client.should_reject = lambda kind, body: False
    assert (
        cluster.run_until_stable().status["ready"],
        get_uids(cluster, POD),
        cluster.get_condition("WriteRefused"),
    ) == (
        2,
        pods,
        {},
    )


def test_jobs_that_upstream_reran_on_reclaimed_quota_go_on_and_get_it_back():
    cluster = create_upstream_jobset(True)
    pods = get_uids(cluster, POD)
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"status": {"reclaimablePods": [{"name": "w", "count": 1}]}})
    assert (count_granted(cluster.run_until_stable().workloads), get_uids(cluster, POD)) == ({"w": 2}, pods)


def test_a_queued_jobset_whose_workload_is_gone_does_not_escape_its_queue():
    cluster = create_upstream_jobset(True)
    cluster.api.remove(WORKLOAD, get_name(cluster.holder))
    assert (cluster.run_until_stable().status["queue"], count_granted(cluster.workloads)) == (build.QUEUE, {"w": 2})


def test_the_takeover_waits_until_workloads_are_served():
    cluster = create_upstream_jobset(True)
    pods, store = get_uids(cluster, POD), cluster.informers.stores[WORKLOAD]
    store.replace({}, store.version)
    store.set_served(False)
    assert cluster.run_until_stable().get_condition("Unsupported")["reason"] == "KueueNotInstalled"
    cluster.restart_controller()
    assert (cluster.run_until_stable().status["queue"], get_uids(cluster, POD)) == (build.QUEUE, pods)


RACKS = {exclusive_topology.TOPOLOGY: "rack"}


@pytest.mark.parametrize(
    ("manifest", "finding"),
    [
        (build.jobset(), None),
        (build.jobset(managedBy="kueue.x-k8s.io/multikueue"), "managed by MultiKueue"),
        (build.jobset(managedBy="other.io/x", annotations=RACKS), None),
        (build.jobset(build.rjob("w", 20_000)), "beyond the size limits"),
        (build.jobset(annotations=RACKS), "running with exclusive placement"),
        (build.jobset(annotations=RACKS, suspend=True), None),
        (build.jobset(annotations=RACKS | {exclusive_topology.BY_NODE_SELECTOR: ""}), None),
        (build.jobset(annotations=RACKS) | {"status": {"terminalState": "Completed"}}, None),
        (build.jobset(annotations=RACKS) | {"status": {"scale": {"state": "Running"}}}, None),
    ],
)
def test_takeover_obstacles_are_detected(manifest, finding):
    found = takeover.find_blocker(JobSet(manifest))
    assert found.finding.startswith(finding) if finding else found is None


def test_a_jobset_whose_status_was_rewritten_is_left_alone_until_a_later_process():
    cluster = start_cluster()
    pods = cluster.pods
    cluster.api.patch(JOBSET, "js", {"status": {"scale": None}})
    assert "rewrote its status" in cluster.run_until_stable().get_condition("Unsupported")["message"]
    for seconds, taken_over in ((1, False), (2, True)):
        cluster.process_started_at = cluster.api.now + timedelta(seconds=seconds)
        assert ("scale" in cluster.restart_controller().run_until_stable().jobset["status"]) is taken_over
    assert (cluster.pods, cluster.status["state"]) == (pods, "Running")


def test_a_workload_created_by_kueues_integration_shows_that_the_integration_is_enabled():
    cluster = FakeCluster(build.jobset())
    cluster.create(*upstream_objects.build_workload(cluster.jobset))
    assert (
        "made its Workload" in cluster.run_until_stable().get_condition("Unsupported")["message"],
        cluster.jobs,
    ) == (
        True,
        [],
    )


@pytest.mark.parametrize("queue", [build.QUEUE, None])
def test_a_suspend_with_no_workload_is_lifted_only_if_it_was_kueues(queue):
    cluster = FakeCluster(build.jobset(queue=queue, suspend=True))
    for kind, job in upstream_objects.build_jobs(cluster.jobset):
        cluster.create(kind, job)
    cluster.process_started_at = cluster.api.now + timedelta(seconds=1)
    assert cluster.restart_controller().run_until_stable().status["state"] == ("Running" if queue else "Suspended")


@pytest.mark.parametrize(("runs", "state"), [(True, "Running"), (False, "Waiting")])
def test_the_first_status_already_reports_whether_the_jobset_runs(runs, state):
    cluster = create_upstream_jobset(runs).run_until_stable()
    states = (get_nested(jobset, "status", "scale", "state") for _, jobset in cluster.api.history[JOBSET])
    assert next(filter(None, states)) == state


@pytest.mark.parametrize("passes", range(6))
def test_a_reserialization_at_any_step_of_the_adoption_stops_no_pod(passes):
    cluster = create_upstream_jobset(running=True)
    kept = get_uids(cluster, WORKLOAD, POD, JOB)
    for _ in range(passes):
        cluster.deliver_all_events()
        cluster.reconcile()
    cluster.api.patch(JOBSET, "js", {"spec": serialize_like_go(cluster.jobset)["spec"]})
    assert get_uids(cluster.run_until_stable(), WORKLOAD, POD, JOB) == kept


@pytest.fixture(scope="module")
def unreconciled_cluster():
    return FakeCluster(build.jobset())


def build_owned_workload(cluster, origin):
    """`origin` is "kueue" for Kueue's integration, a sequence number for this controller, or any other name."""
    _, workload = upstream_objects.build_workload(cluster.jobset)
    if isinstance(origin, int):
        name = names.build_workload_name("js", get_uid(cluster.jobset), origin)
        return apply_merge_patch(workload, {"metadata": {"name": name, "annotations": {names.SEQUENCE: str(origin)}}})
    return workload if origin == "kueue" else apply_merge_patch(workload, {"metadata": {"name": origin}})


def build_workload_context(cluster, origins, scale_status=None, **snapshot_fields):
    """The JobSet and its Workloads were created before this process started."""
    metadata = {"metadata": {"creationTimestamp": cluster.jobset["metadata"]["creationTimestamp"]}}
    workloads = [apply_merge_patch(build_owned_workload(cluster, origin), metadata) for origin in origins]
    started_at = cluster.api.now + timedelta(seconds=60)
    return build_context(cluster, scale_status, workloads=workloads, process_started_at=started_at, **snapshot_fields)


@pytest.mark.parametrize(
    ("origins", "expected"), [(["kueue"], True), ([], False), ([0], False), (["other"], False), (["kueue", 1], False)]
)
def test_a_takeover_needs_a_single_workload_that_kueues_integration_named(unreconciled_cluster, origins, expected):
    assert takeover.should_take_over(build_workload_context(unreconciled_cluster, origins)) == expected


@pytest.mark.parametrize(("reason", "expected"), [("AnotherController", True), ("TooLarge", False)])
def test_only_the_another_controller_warning_dates_an_overwritten_status(reason, expected):
    cluster = FakeCluster(build.jobset()).set_condition(JOBSET, "js", "Granted")
    context = build_workload_context(cluster.set_condition(JOBSET, "js", "Unsupported", reason), ["kueue"])
    assert takeover.should_take_over(replace(context, now=context.now + timedelta(seconds=120))) == expected


@pytest.mark.parametrize(
    ("origins", "state", "is_reported"),
    [(["kueue"], "Waiting", True), (["other"], None, True), (["other"], "Waiting", False), ([0, 1], None, False)],
)
def test_once_a_state_is_stored_only_kueues_workload_shows_another_controller(
    unreconciled_cluster, origins, state, is_reported
):
    context = build_workload_context(unreconciled_cluster, origins, {"state": state})
    warning = takeover.build_another_controller_warning(context.jobset, context.jobs, context.parts)
    assert (warning and (warning.type, warning.status)) == (("Unsupported", True) if is_reported else None)


def test_a_copy_of_our_first_workload_does_not_show_another_controller(unreconciled_cluster):
    copy = apply_merge_patch(build_owned_workload(unreconciled_cluster, 0), {"metadata": {"name": "copy"}})
    context = build_context(unreconciled_cluster, workloads=[copy])
    assert takeover.build_another_controller_warning(context.jobset, context.jobs, context.parts) is None


def test_a_queued_jobset_is_unsupported_while_workloads_are_not_served(unreconciled_cluster):
    context = build_context(unreconciled_cluster, kueue_installed=False)
    warning = takeover.build_kueue_missing_warning(context.snapshot, context.jobset)
    assert (warning.type, warning.status) == ("Unsupported", True)


@pytest.mark.parametrize(
    ("origin", "labels", "kind"),
    [("kueue", {}, WORKLOAD), (1, {}, WORKLOAD), ("other", {}, JOBSET), ("mine", {keys.PREBUILT: "mine"}, JOBSET)],
)
def test_a_prebuilt_or_unknown_workload_is_not_annotated(origin, labels, kind):
    context = build_workload_context(FakeCluster(build.jobset(labels=labels)), [origin])
    assert [write.kind for write in takeover.plan_takeover(context).writes] == [kind]


@pytest.mark.parametrize(
    ("quota", "image", "is_current"), [(1, "trainer:v1", True), (0, "trainer:v1", False), (2, "trainer:v2", False)]
)
def test_only_a_reserved_workload_that_matches_the_template_gets_its_hash(quota, image, is_current):
    template = build.pod(image, nodeSelector=upstream_objects.build_original_template()["spec"]["nodeSelector"])
    cluster = FakeCluster(build.jobset(build.rjob(template=template)), {"a": quota})
    cluster.create(*upstream_objects.build_workload(cluster.jobset))
    context = build_context(cluster.run_kueue())
    (patch,) = takeover.plan_takeover(context).writes
    assert get_annotation(patch.changes, names.TEMPLATE_HASH) == (context.jobset.template_hash if is_current else "")


@pytest.mark.parametrize(("completed", "write_type"), [("", Delete), ("0", Patch)])
def test_a_suspended_job_is_adopted_only_if_it_has_completions(completed, write_type):
    cluster = FakeCluster(build.jobset(build.rjob("w", 1, 2), queue=None, suspend=True))
    ((_, job),) = upstream_objects.build_jobs(cluster.jobset)
    cluster.create(JOB, job | {"status": {"completedIndexes": completed}})
    assert [(type(write), write.kind) for write in takeover.plan_takeover(build_context(cluster)).writes] == [
        (write_type, JOB)
    ]


def test_a_job_with_another_hash_gets_the_current_one():
    cluster = start_cluster(queue=None)
    cluster.api.patch(JOB, "js-w-0", {"metadata": {"annotations": {names.TEMPLATE_HASH: "stale"}}})
    context = build_context(cluster, {"started": None})
    (patch,) = takeover.plan_takeover(context).writes
    assert get_annotation(patch.changes, names.TEMPLATE_HASH) == context.jobset.template_hash


def get_first_scale_status(cluster):
    return next(filter(None, (get_nested(jobset, "status", "scale") for _, jobset in cluster.api.history[JOBSET])))


@pytest.mark.parametrize(
    ("runs", "has_workload", "started", "last_ran"),
    [
        (True, True, ["w"], [{"name": "w", "jobs": 2, "podsPerJob": 1}]),
        (True, False, ["w"], None),
        (False, True, None, None),
    ],
)
def test_the_first_status_records_what_has_started_and_the_size_that_has_quota(runs, has_workload, started, last_ran):
    cluster = create_upstream_jobset(runs)
    if not has_workload:
        cluster.api.remove(WORKLOAD, get_name(cluster.holder))
    scale = get_first_scale_status(cluster.run_controller())
    assert (scale.get("started"), scale.get("lastRan")) == (started, last_ran)


def test_the_first_status_names_a_queued_parent():
    context = build_context(FakeCluster(build.jobset(queue=None)), ancestors=Ancestors({"TrainJob/t": True}))
    (patch,) = takeover.plan_takeover(context).writes
    assert patch.changes["status"]["scale"]["parent"] == "TrainJob/t"


@pytest.mark.parametrize(("status", "has_hashes"), [({}, True), ({"terminalState": "Completed"}, False)])
def test_the_first_status_of_an_ended_jobset_has_no_hashes(status, has_hashes):
    (patch,) = takeover.plan_takeover(build_context(FakeCluster(build.jobset() | {"status": status}))).writes
    assert ("hashes" in patch.changes["status"]["scale"]) == has_hashes
