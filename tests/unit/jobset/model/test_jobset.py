import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.field_manager_summary import FieldManagerSummary, attach_summary
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue.roles import build_record_annotations
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.kube.kinds import JOB
from elastic_controller.kueue import keys
from elastic_controller_api import ScaleStatus
from tests.support import build
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_uid
from tests.support.views import build_condition, build_jobset


def test_the_template_hash_is_stable():
    assert JobSet(build.jobset(build.rjob("w", 2, 3))).template_hash == "d60dbe6a190beb79"


def test_the_template_hash_ignores_only_what_a_running_jobset_may_change():
    def compute_hash(rjob):
        return JobSet(build.jobset(rjob)).template_hash

    with_empty_metadata = build.rjob()
    with_empty_metadata["template"]["metadata"] = {}
    assert compute_hash(build.rjob()) == compute_hash(build.rjob("w", 5, 7)) == compute_hash(with_empty_metadata)
    assert compute_hash(build.rjob()) != compute_hash(build.rjob(backoffLimit=1))
    assert compute_hash(build.rjob(completions=5)) != compute_hash(build.rjob(completions=6))


@pytest.mark.parametrize(
    ("scale", "coordinator", "expected"),
    [
        ({}, None, None),
        ({"minReplicas": 0}, None, 1),
        ({"minReplicas": 2}, {"replicatedJob": "d", "jobIndex": 4}, 2),
        ({"minReplicas": 0}, {"replicatedJob": "w"}, 1),
        ({"minReplicas": 2}, {"replicatedJob": "w", "jobIndex": 3, "podIndex": 5}, 4),
        ({"minReplicas": 2, "unit": "Pods"}, {"replicatedJob": "w", "jobIndex": 3, "podIndex": 5}, 6),
        ({"minReplicas": 2, "replicatedJob": "missing"}, None, None),
        ({"minReplicas": 2, "replicatedJob": None}, None, None),
    ],
)
def test_the_minimum_is_at_least_one_and_includes_the_coordinator(scale, coordinator, expected):
    manifest = build.jobset(
        build.rjob("d"), build.rjob("w"), scale={"replicatedJob": "w"} | scale, coordinator=coordinator
    )
    assert JobSet(manifest).min_replicas == expected


@pytest.mark.parametrize(("text", "seconds"), [("1", 1), ("0", None), ("-5", None), ("soon", None)])
def test_only_a_positive_execution_time_is_a_limit(text, seconds):
    assert JobSet(build.jobset(labels={keys.MAX_EXEC_TIME: text})).max_exec_seconds == seconds


def test_children_are_owned_so_that_a_foreground_deletion_waits_for_them():
    cluster = start_cluster()
    (owner,) = cluster.api.get(JOB, "js-w-0")["metadata"]["ownerReferences"]
    assert (owner["uid"], owner["controller"], owner["blockOwnerDeletion"]) == (get_uid(cluster.jobset), True, True)


@pytest.mark.parametrize("is_on_manager", [False, True])
@pytest.mark.parametrize("is_lifted", [False, True])
def test_a_manifests_suspend_that_was_lifted_is_no_pause_whatever_status_kueue_has_copied(is_on_manager, is_lifted):
    stored = {"lifted": {"generation": 1, "at": "2026-01-01T00:00:00Z"}} if is_lifted else {}
    raw = build.jobset(suspend=True) | {"status": {"scale": stored}}
    if is_on_manager:
        raw["spec"]["managedBy"], raw["status"] = keys.MULTIKUEUE, {"scale": {"state": "Running"}}
        raw["metadata"] |= {
            "uid": "u",
            "annotations": build_record_annotations("u", ScaleStatus.model_validate(stored)),
        }
    assert JobSet(attach_summary(raw, FieldManagerSummary(is_suspend_applied=True))).is_suspended is not is_lifted


ON_WORKER = {"labels": {keys.MULTIKUEUE_ORIGIN: "manager"}, "annotations": {names.MANAGER_UID: "u"}}


@pytest.mark.parametrize("type_", ["Completed", "Failed"])
def test_a_true_completed_or_failed_condition_is_terminal(type_):
    conditions = [build_condition(each, status=each == type_) for each in ("Completed", "Failed")]
    assert build_jobset(status={"conditions": conditions}).terminal_condition.type == type_


@pytest.mark.parametrize(
    ("scale", "expected"),
    [
        ({}, Shape(3, 3)),
        ({"replicas": 5}, Shape(5, 3)),
        ({"step": 2}, Shape(4, 3)),
        ({"sizes": [2, 8]}, Shape(8, 3)),
        ({"step": 2, "replicas": 5, "unit": "Pods"}, Shape(3, 6)),
        ({"replicas": 5, "replicatedJob": "missing"}, Shape(3, 3)),
    ],
)
def test_the_requested_size_of_the_scale_target_is_rounded_up_to_an_allowed_size(scale, expected):
    assert build_jobset(build.rjob("w", 3, 3), scale=scale).requested_size == {"w": expected}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"scale": {}}, 5),
        ({"scale": {"step": 2}}, 4),
        ({"scale": {"sizes": [3, 6]}}, 3),
        ({"scale": {"step": 2}, **ON_WORKER}, 5),
    ],
)
def test_a_size_is_rounded_down_to_an_allowed_one_except_on_a_worker(options, expected):
    assert build_jobset(**options).round_size_down({"w": Shape(5, 2)}) == {"w": Shape(expected, 2)}


@pytest.mark.parametrize(("dispatched_jobs", "expected"), [(0, None), (1, 1), (2, 2), (4, 3)])
def test_on_a_worker_the_minimum_is_lowered_to_the_dispatched_size(dispatched_jobs, expected):
    manifest = build.jobset(build.rjob("w", 4), scale={"minReplicas": 3}, **ON_WORKER)
    assert JobSet(manifest, dispatched_size={"w": Shape(dispatched_jobs, 1)}).min_replicas == expected


@pytest.mark.parametrize(
    ("scale", "expected"),
    [({}, "Jobs"), ({"unit": "Pods"}, "Pods"), ({"unit": "Pods", "replicatedJob": "missing"}, "Jobs")],
)
def test_the_unit_is_pods_only_with_a_scale_target(scale, expected):
    assert build_jobset(scale=scale).unit == expected


@pytest.mark.parametrize(
    ("scale", "expected"),
    [
        ({"minReplicas": 1, "onLoss": "Shrink"}, True),
        ({"minReplicas": 1, "onLoss": "Shrink", "unit": "Pods"}, False),
        ({"minReplicas": 1}, False),
        ({"onLoss": "Shrink"}, False),
    ],
)
def test_only_an_elastic_jobset_that_scales_jobs_can_opt_in_to_shrinking_on_a_loss(scale, expected):
    assert build_jobset(scale=scale).shrinks_on_loss is expected


@pytest.mark.parametrize(
    ("replicas", "started", "expected"), [(None, [], set()), (0, [], {"w"}), (1, ["w"], set()), (None, ["d"], {"d"})]
)
def test_a_replicated_job_that_was_only_declared_without_jobs_is_not_scaled_to_zero(replicas, started, expected):
    scale = {"replicatedJob": "w", "replicas": replicas}
    jobset = build_jobset(build.rjob("d", 0), build.rjob("w", 0), scale=scale, stored={"started": started})
    assert jobset.scaled_to_zero == expected


@pytest.mark.parametrize(("annotation", "label", "expected"), [("a", "", "a"), ("", "b", "b"), ("a", "b", "a")])
def test_the_prebuilt_workload_is_named_by_the_annotation_or_else_the_label(annotation, label, expected):
    assert (
        build_jobset(annotations={keys.PREBUILT: annotation}, labels={keys.PREBUILT: label}).prebuilt_name == expected
    )
