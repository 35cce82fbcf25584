from dataclasses import replace

import pytest

from elastic_controller.jobset.children import exclusive_topology
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.quota.priority import (
    get_pending_priority,
    get_priority_retry_time,
    get_updated_priority,
    has_label_changed,
)
from elastic_controller.kube.kinds import JOB, JOBSET, POD, PRIORITY_CLASS, WORKLOAD, WORKLOAD_PRIORITY_CLASS
from elastic_controller.kube.objects import get_label
from elastic_controller.kueue import keys
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_evicted_workload_names, start_cluster
from tests.support.objects import get_name, get_uid
from tests.unit.jobset.quota.views import (
    build_holder,
    patch_workload,
)


def test_a_mistyped_priority_class_keeps_the_queue_position():
    cluster = start_cluster(build.rjob("w", 20))
    workload = get_name(cluster.holder)
    cluster.api.patch(JOBSET, "js", {"metadata": {"labels": {keys.PRIORITY_CLASS: "soon"}}})
    assert cluster.run_until_stable().get_condition("Granted")["reason"] == "PriorityClassNotFound"
    cluster.api.create(WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": "soon"}, value=7))
    assert (get_name(cluster.run_until_stable().holder), cluster.holder["spec"]["priority"]) == (workload, 7)


def start_with_priority_classes(manifest, quota=8):
    cluster = FakeCluster(manifest, {"a": quota})
    for name, value, default in (("high", 9, False), ("usual", 3, True), ("also-default", 4, True)):
        cluster.api.create(
            PRIORITY_CLASS, PRIORITY_CLASS.build_object({"name": name}, value=value, globalDefault=default)
        )
    for name, value in (("urgent", 100), ("soon", 50)):
        cluster.api.create(WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": name}, value=value))
    return cluster.run_until_stable()


def set_priority_class_label(cluster, name):
    cluster.api.patch(JOBSET, "js", {"metadata": {"labels": {keys.PRIORITY_CLASS: name}}})
    return cluster.run_until_stable()


@pytest.mark.parametrize(
    ("labels", "of_the_pods", "expected"),
    [
        ({keys.PRIORITY_CLASS: "urgent"}, "high", (100, "kueue.x-k8s.io", "urgent", "9")),
        ({}, "high", (9, "scheduling.k8s.io", "high", "9")),
        ({}, None, (3, "scheduling.k8s.io", "usual", "3")),
    ],
)
def test_the_label_goes_before_the_pods_class_and_that_before_the_default(labels, of_the_pods, expected):
    cluster = start_with_priority_classes(
        build.jobset(build.rjob("d"), build.rjob(template=build.pod(priorityClassName=of_the_pods)), labels=labels)
    )
    spec, pod = cluster.holder["spec"], cluster.api.get(JOB, "js-w-0")["spec"]["template"]
    assert (
        spec["priority"],
        spec["priorityClassRef"]["group"],
        spec["priorityClassRef"]["name"],
        get_label(pod, names.PRIORITY),
    ) == expected


def test_with_no_class_at_all_the_priority_is_zero():
    assert start_cluster().holder["spec"]["priority"] == 0


@pytest.mark.parametrize(
    ("first", "second", "priority"),
    [
        ("urgent", "soon", 50),
        ("soon", "urgent", 100),
        ("urgent", "missing", 100),
        ("urgent", None, 100),
        (None, "soon", 3),
    ],
)
def test_a_running_workloads_class_can_be_renamed_but_not_added_or_removed(first, second, priority):
    cluster = (
        start_with_priority_classes(build.jobset(labels={keys.PRIORITY_CLASS: first}))
        .scale_jobset(20)
        .run_until_stable()
    )
    pods = cluster.pods
    assert [workload["spec"]["priority"] for workload in set_priority_class_label(cluster, second).workloads] == [
        priority
    ] * 2
    assert cluster.pods == pods


def test_a_waiting_workload_keeps_the_value_that_its_class_had():
    cluster = start_with_priority_classes(build.jobset(labels={keys.PRIORITY_CLASS: "soon"}), quota=0)
    cluster.api.patch(WORKLOAD_PRIORITY_CLASS, "soon", {"value": 1})
    assert cluster.scale_jobset(2).run_until_stable().holder["spec"]["priority"] == 50


@pytest.mark.parametrize(("value", "expected"), [(-10, "n10"), (-(2**31), "n2147483648"), (0, "0")])
@pytest.mark.parametrize("is_global_default", [False, True])
def test_the_priority_label_is_valid_for_a_negative_class(value, expected, is_global_default):
    template = build.pod(priorityClassName=None if is_global_default else "low")
    cluster = FakeCluster(
        build.jobset(build.rjob(template=template), annotations={exclusive_topology.TOPOLOGY: "rack"})
    )
    cluster.api.create(
        PRIORITY_CLASS, PRIORITY_CLASS.build_object({"name": "low"}, value=value, globalDefault=is_global_default)
    )
    (pod,) = cluster.run_until_stable().api.list_objects(POD)
    (term,) = pod["spec"]["affinity"]["podAntiAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]
    assert (get_label(pod, names.PRIORITY), cluster.holder["spec"]["priority"]) == (expected, value)
    assert term["labelSelector"]["matchExpressions"][-1]["values"] == [expected]


def create_default_class(cluster, value=100):
    cluster.api.create(WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": "default"}, value=value))
    return cluster


def set_defaulting(cluster, is_enabled):
    return cluster.configure_kueue(featureGates={"WorkloadPriorityClassDefaulting": is_enabled})


def get_priorities(cluster):
    return [workload["spec"]["priority"] for workload in cluster.api.list_objects(WORKLOAD)]


@pytest.mark.parametrize(
    ("labels", "is_enabled", "expected"),
    [({}, True, (70, "default")), ({keys.PRIORITY_CLASS: "soon"}, True, (50, "soon")), ({}, False, (9, "high"))],
)
def test_the_default_workload_priority_class_precedes_the_pods_class(labels, is_enabled, expected):
    manifest = build.jobset(build.rjob(template=build.pod(priorityClassName="high")), labels=labels, suspend=True)
    cluster = set_defaulting(create_default_class(start_with_priority_classes(manifest), 70), is_enabled)
    spec = cluster.edit_jobset(suspend=False).run_until_stable().holder["spec"]
    assert (spec["priority"], spec["priorityClassRef"]["name"]) == expected


def test_a_jobset_with_the_default_class_is_not_preempted_by_its_equal_and_grows_with_that_class():
    cluster = create_default_class(FakeCluster(build.jobset(build.rjob("w", 2)), {"a": 2})).run_until_stable()
    pods = cluster.pods
    cluster.add_competing_workload(1, priority=100).scale_jobset(3).run_until_stable()
    assert (cluster.pods, get_evicted_workload_names(cluster), get_priorities(cluster)) == (pods, set(), [100] * 3)


def test_a_default_class_that_is_created_later_changes_no_existing_workload():
    cluster = FakeCluster(build.jobset(), {"a": 1}).run_until_stable()
    cluster.submit_jobset(build.jobset(name="second"))
    create_default_class(cluster.run_until_stable().advance_time(5)).restart_controller().run_until_stable()
    assert get_priorities(cluster) == [0, 0]


def create_workloads_without_the_default_class(value):
    """`js` runs and waits to grow, and `second` waits. No Workload has the default class, although it exists."""
    cluster = set_defaulting(
        create_default_class(FakeCluster(build.jobset(), {"a": 2}), value), False
    ).run_until_stable()
    cluster.submit_jobset(build.jobset(name="first"))
    cluster.run_until_stable().scale_jobset(2).run_until_stable().submit_jobset(build.jobset(name="second"))
    cluster.process_started_at = cluster.run_until_stable().api.now
    return cluster


@pytest.mark.parametrize(("value", "expected"), [(100, 100), (-5, 0)])
def test_workloads_that_missed_the_default_class_keep_their_pods_and_their_position(value, expected):
    cluster = create_workloads_without_the_default_class(value)
    pods, workloads = cluster.pods, list(map(get_uid, cluster.api.list_objects(WORKLOAD)))
    set_defaulting(cluster, True).restart_controller().run_until_stable()
    assert (get_priorities(cluster), list(map(get_uid, cluster.api.list_objects(WORKLOAD)))) == (
        [expected] * 4,
        workloads,
    )
    cluster.submit_jobset(build.jobset(name="third"))
    assert (cluster.run_until_stable().pods, get_evicted_workload_names(cluster)) == (pods, set())


def test_a_pending_workload_gets_the_missed_default_class_only_once_that_preempts_nothing():
    cluster = create_workloads_without_the_default_class(100)
    cluster.api.patch(WORKLOAD, get_name(cluster.list_owned_workloads("first")[0]), {"spec": {"priority": 50}})
    set_defaulting(cluster, True).restart_controller().run_until_stable()
    assert (get_priorities(cluster), get_evicted_workload_names(cluster)) == ([100, 50, 0, 0], set())


def test_a_pending_slice_gets_the_missed_default_class_once_its_possible_victim_has_it():
    cluster = create_workloads_without_the_default_class(100)
    first = get_name(cluster.list_owned_workloads("first")[0])
    cluster.api.patch(WORKLOAD, first, {"spec": {"priority": 50}})
    set_defaulting(cluster, True).restart_controller().run_until_stable()
    cluster.api.patch(WORKLOAD, first, {"spec": {"priority": 100}})
    assert get_priorities(cluster.run_until_stable().advance_time(600).run_until_stable()) == [100] * 4


@pytest.mark.parametrize(("value", "expected"), [(5, 9), (9, 9), (10, 10)])
def test_a_missed_default_class_only_raises_the_priority_of_the_pods_class(value, expected):
    manifest = build.jobset(build.rjob(template=build.pod(priorityClassName="high")), suspend=True)
    cluster = set_defaulting(create_default_class(start_with_priority_classes(manifest), value), False)
    cluster.edit_jobset(suspend=False).run_until_stable()
    assert get_priorities(set_defaulting(cluster, True).restart_controller().run_until_stable()) == [expected]


def build_classes(**values):
    created = {"creationTimestamp": views.build_timestamp(-60)}
    return {name: {"metadata": {"name": name, **created}, "value": value} for name, value in values.items()}


def build_workload_with_class(name, value=0, kind=WORKLOAD_PRIORITY_CLASS):
    reference = {"group": kind.group, "kind": kind.name, "name": name} if name else None
    workload = build_holder(namespace="ns", creationTimestamp=views.build_timestamp(0))
    return patch_workload(workload, spec={"priority": value, "priorityClassRef": reference})


@pytest.mark.parametrize(
    ("current", "label", "is_changed", "expected_value"),
    [
        ("soon", "soon", False, None),
        ("soon", "urgent", True, 100),
        ("urgent", "soon", True, 50),
        ("urgent", "", True, None),
        ("", "soon", True, None),
        ("default", "", False, None),
    ],
)
def test_a_holders_priority_is_updated_only_if_its_class_is_replaced(current, label, is_changed, expected_value):
    jobset, holder = views.build_jobset(labels={keys.PRIORITY_CLASS: label}), build_workload_with_class(current)
    snapshot = Snapshot(jobset.raw, workload_priority_classes=build_classes(soon=50, urgent=100))
    updated = get_updated_priority(snapshot, jobset, holder)
    assert (has_label_changed(jobset, holder), updated and updated.value) == (is_changed, expected_value)


@pytest.mark.parametrize(
    ("default_value", "uptime_seconds", "expected"),
    [(1, 0, views.build_time(2)), (1, 30, views.build_time(30)), (0, 30, None)],
)
def test_a_missed_higher_default_class_is_rechecked_at_doubling_intervals(default_value, uptime_seconds, expected):
    jobset = views.build_jobset()
    snapshot = Snapshot(
        jobset.raw,
        workload_priority_classes=build_classes(default=default_value),
        process_started_at=views.build_time(-uptime_seconds),
    )
    assert get_priority_retry_time(snapshot, jobset, build_workload_with_class(""), views.NOW) == expected


@pytest.mark.parametrize(("other_priority", "expected"), [(0, 0), (-1, -5), (-6, 0)])
def test_a_missed_default_class_of_zero_is_withheld_only_if_it_adds_a_victim(other_priority, expected):
    cluster = FakeCluster(build.jobset()).add_competing_workload(1, priority=other_priority).run_kueue_cycle()
    snapshot = replace(
        cluster.build_snapshot(),
        priority_classes=build_classes(low=-5),
        workload_priority_classes=build_classes(default=0),
    )
    jobset = views.build_jobset(build.rjob(template=build.pod(priorityClassName="low")))
    pending = build_workload_with_class("low", -5, PRIORITY_CLASS)
    assert get_pending_priority(snapshot, jobset, pending).value == expected
