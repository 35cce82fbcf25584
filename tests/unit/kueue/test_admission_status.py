import pytest

from elastic_controller.kueue.admission_status import AdmissionState, get_admission_status
from elastic_controller.kueue.workarounds.stale_condition import LAST_EVALUATION, build_evaluation_annotation
from elastic_controller.kueue.workload import KueueWorkload

NO_FIT = "couldn't assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1500m more needed"


def build_workload(
    reason="WaitingForQuota", message=NO_FIT, *, count=8, evaluated_count=8, generation=1, annotations=()
):
    condition = {"type": "QuotaReserved", "status": "False", "reason": reason, "message": message}
    return KueueWorkload(
        {
            "metadata": {"generation": generation, "annotations": dict(annotations)},
            "spec": {"podSets": [{"name": "w", "count": count}]},
            "status": {
                "conditions": [condition | {"observedGeneration": generation}],
                "resourceRequests": [{"name": "w", "resources": {"cpu": str(evaluated_count)}}],
            },
        }
    )


@pytest.mark.parametrize(
    ("reason", "message", "expected"),
    [
        ("ExceedsMaxQuota", "reworded", AdmissionState.NO_FIT),
        ("WaitingForPreemptedWorkloads", NO_FIT, AdmissionState.WAITING_FOR_VICTIMS),
        ("Suspended", NO_FIT, AdmissionState.BLOCKED),
        ("WaitingForQuota", "Workload no longer fits after processing", AdmissionState.PENDING_EVALUATION),
        ("WaitingForQuota", f"deferred to the next scheduling cycle: {NO_FIT}", AdmissionState.PENDING_EVALUATION),
        ("Pending", NO_FIT, AdmissionState.NO_FIT),
        ("Pending", f"{NO_FIT}. Pending the preemption of 1 workload(s)", AdmissionState.WAITING_FOR_VICTIMS),
        ("Pending", "reworded", AdmissionState.UNKNOWN),
        ("ReasonOfALaterKueue", NO_FIT, AdmissionState.UNKNOWN),
    ],
)
def test_the_reason_decides_and_the_message_only_where_it_says_more(reason, message, expected):
    assert get_admission_status(build_workload(reason, message)).state is expected


def test_a_refusal_is_current_only_once_the_scheduler_has_evaluated_the_edited_counts():
    annotations = build_evaluation_annotation(build_workload())
    rewritten = build_workload(count=4, generation=2, annotations=annotations)
    evaluated = build_workload(count=4, evaluated_count=4, generation=2, annotations=annotations)
    reverted = build_workload(count=8, generation=3, annotations=annotations)
    assert [get_admission_status(each).is_refused for each in (rewritten, evaluated, reverted)] == [False, True, True]
    assert build_evaluation_annotation(rewritten) == {}


@pytest.mark.parametrize("text", ["", ":", "::", "x:y:z", "9" * 5000])
def test_a_malformed_annotation_is_ignored(text):
    assert get_admission_status(build_workload(annotations={LAST_EVALUATION: text})).is_refused
