import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.status.worker_report import build_worker_report
from elastic_controller.kueue import keys
from elastic_controller_api import State
from tests.support import build
from tests.support.views import build_jobs, build_jobset, build_workload
from tests.unit.jobset.status.decisions import build_context_for_jobset, build_decision

REQUIRED_FIELDS = {"run": "first", "reason": "Granted", "message": "message"}


def build_copy(state="admitted", checks=(), **pod_set):
    raw = build_workload(state, annotations={names.SIZES: "w=2x1", keys.SLICE_NAME: "first"}).raw
    raw["spec"]["podSets"][0] |= {"count": 2, **pod_set}
    raw["status"]["admissionChecks"] = [{"name": name, "state": "Ready", "message": ""} for name in checks]
    return raw


def serialize_report(copies, states="", stored=None, **decision_fields):
    """Omits the fields that are false."""
    jobset = build_jobset(
        build.rjob("w", 2),
        stored={"worker": stored and REQUIRED_FIELDS | stored},
        labels={keys.MULTIKUEUE_ORIGIN: "manager", keys.PREBUILT: "prebuilt"},
        annotations={names.MANAGER_UID: "manager"},
        scale={"minReplicas": 1},
    )
    context = build_context_for_jobset(jobset, copies=copies, jobs=[job.raw for job in build_jobs(w=states)])
    report = build_worker_report(context, build_decision(**decision_fields))
    return {key: value for key, value in report.to_json().items() if value}


def test_a_jobset_that_was_not_dispatched_has_no_report():
    assert build_worker_report(build_context_for_jobset(build_jobset()), build_decision()) is None


@pytest.mark.parametrize(("copy_state", "state"), [("pending", State.RUNNING), ("admitted", State.EVICTED)])
def test_a_jobset_that_does_not_run_on_a_copy_reports_only_its_dispatch_and_the_cause(copy_state, state):
    assert serialize_report([build_copy(copy_state)], "ready ready", state=state) == REQUIRED_FIELDS


def test_the_first_workload_is_the_stored_one_and_without_a_copy_the_prebuilt_one():
    assert serialize_report([build_copy()], stored={"run": "stored"})["run"] == "stored"
    assert serialize_report([])["run"] == "prebuilt"


@pytest.mark.parametrize(
    ("states", "stored", "is_drained", "expected"),
    [
        ("unready unready", None, False, {}),
        ("unready unready", None, True, {"drainedTo": "w=2x1"}),
        ("unready unready", {"workload": "main", "drainedTo": "w=2x1"}, False, {"drainedTo": "w=2x1"}),
        ("unready unready", {"workload": "main", "allStarted": True}, False, {"allStarted": True}),
        ("ready ready", None, False, {"podsReady": True, "allStarted": True}),
        ("succeeded ready", None, False, {"podsReady": True, "allStarted": True, "finishing": True}),
    ],
)
def test_a_running_jobset_reports_the_progress_of_its_pods(states, stored, is_drained, expected):
    report = serialize_report([build_copy()], states, stored, is_drained=is_drained)
    assert report == REQUIRED_FIELDS | {"workload": "main"} | expected


@pytest.mark.parametrize(
    ("copy_fields", "expected"),
    [
        ({"checks": ["check"]}, "has admission checks"),
        ({"topologyRequest": {"required": build.RACK}}, "places its pods by topology"),
    ],
)
def test_the_worker_reports_why_it_cannot_admit_a_slice(copy_fields, expected):
    assert serialize_report([build_copy(**copy_fields)])["cannotGrow"] == expected
