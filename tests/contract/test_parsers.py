"""Checks `get_admission_status` and the message parsers against the recording of each tested Kueue version."""

from dataclasses import dataclass, field
from functools import cache

import pytest

from elastic_controller.kueue import messages
from elastic_controller.kueue.admission_status import AdmissionState, get_admission_status
from elastic_controller.kueue.versions import TESTED_VERSIONS
from elastic_controller.kueue.workarounds.stale_condition import build_evaluation_annotation
from elastic_controller.kueue.workload import KueueWorkload
from hack.contract.recordings import get_recording_path, load_recording
from tests.contract.scenarios import SCENARIOS
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch

RESERVED, NO_FIT, BLOCKED = AdmissionState.RESERVED, AdmissionState.NO_FIT, AdmissionState.BLOCKED
PENDING_EVALUATION, WAITING_FOR_VICTIMS = AdmissionState.PENDING_EVALUATION, AdmissionState.WAITING_FOR_VICTIMS
ON_A, ON_B = ("cpu", "a"), ("cpu", "b")


@dataclass(frozen=True)
class Parsed:
    state: AdmissionState
    shortfall: dict = field(default_factory=dict)
    unplaced_pods: dict = field(default_factory=dict)
    preemptor_uid: str | None = None
    preemptor_job_uid: str | None = None


PREEMPTION_VICTIM = Parsed(RESERVED, preemptor_uid="uid-of-rival", preemptor_job_uid="UNKNOWN")
EXPECTED = {
    # scenarios/pending.py
    "shortfall in two flavors": Parsed(NO_FIT, {ON_A: 3000, ON_B: 2000}),
    "fractional shortfall": Parsed(NO_FIT, {ON_A: 1500, ON_B: 500}),
    "beyond the maximum": Parsed(NO_FIT),
    "uncovered resource": Parsed(NO_FIT),
    "before an edit": Parsed(NO_FIT, {ON_A: 3000}),
    "rewritten after an edit": Parsed(NO_FIT, {ON_A: 3000}),
    "evaluated after an edit": Parsed(NO_FIT, {ON_A: 1000}),
    "gated": Parsed(BLOCKED),
    "bypassed": Parsed(NO_FIT),
    "release with the reason Pending": Parsed(PENDING_EVALUATION),
    "release with the reason PendingEvaluation": Parsed(PENDING_EVALUATION),
    "missing LocalQueue": Parsed(BLOCKED),
    "missing ClusterQueue": Parsed(BLOCKED),
    "stopped ClusterQueue": Parsed(BLOCKED),
    "deactivated while pending": Parsed(BLOCKED),
    "being deleted": Parsed(NO_FIT, {ON_A: 2000}),
    # scenarios/sharing.py
    "victim of a reclaim": Parsed(RESERVED, preemptor_uid="uid-of-rival", preemptor_job_uid="job-of-rival"),
    "reclaiming preemptor": Parsed(WAITING_FOR_VICTIMS, {ON_A: 2000}),
    "skipped in its cycle": Parsed(PENDING_EVALUATION),
    "second preemptor of a victim": Parsed(WAITING_FOR_VICTIMS),
    "victim in its queue": PREEMPTION_VICTIM,
    "preemptor in its queue": Parsed(WAITING_FOR_VICTIMS, {ON_A: 4000}),
    "partial preemptor": Parsed(WAITING_FOR_VICTIMS, {ON_A: 3000}),
    "victim of fair sharing": Parsed(RESERVED, preemptor_uid="uid-of-equal", preemptor_job_uid="UNKNOWN"),
    "preemptor under fair sharing": Parsed(WAITING_FOR_VICTIMS, {ON_A: 8000}),
    "evicted for late pods": Parsed(RESERVED),
    "orphan": Parsed(RESERVED),
    # scenarios/slices.py
    "admitted slice": Parsed(RESERVED),
    "replaced holder": Parsed(RESERVED),
    "slice beyond its flavor": Parsed(NO_FIT, {ON_A: 4000}),
    "shrunk holder": Parsed(RESERVED),
    "slice of an empty holder": Parsed(NO_FIT),
    "deactivated holder": Parsed(RESERVED),
    "covered holder": Parsed(RESERVED),
    "slice behind a check": Parsed(RESERVED),
    "partial slice": Parsed(RESERVED),
    "partial slice without free quota": Parsed(NO_FIT, {ON_A: 4000}),
    "partial slice below its minCount": Parsed(RESERVED),
    "partial slice after a shrink": Parsed(RESERVED),
    "behind the head": Parsed(PENDING_EVALUATION),
    "preemptor after a shrink": Parsed(WAITING_FOR_VICTIMS, {ON_A: 1000}),
    "shrunk victim": PREEMPTION_VICTIM,
    "slice above its holder": Parsed(PENDING_EVALUATION),
    "holder below its slice": Parsed(RESERVED),
    "slice in another ClusterQueue": Parsed(RESERVED),
    # scenarios/topology.py
    "wider than a rack": Parsed(NO_FIT, unplaced_pods={"w": 1}),
    "placed in a rack": Parsed(RESERVED),
    "room for some pods": Parsed(NO_FIT, unplaced_pods={"w": 1}),
    "room for some topology slices": Parsed(NO_FIT, unplaced_pods={"w": 2}),
    "room for no pod": Parsed(NO_FIT, unplaced_pods={"w": 1}),
    "preemptor for nodes": Parsed(WAITING_FOR_VICTIMS, unplaced_pods={"w": 4}),
    "incomplete topology slice": Parsed(RESERVED),
    "selected rack": Parsed(RESERVED),
}

pytestmark = pytest.mark.parametrize("version", TESTED_VERSIONS, ids=str)


@cache
def load_summaries(version):
    recording = load_recording(get_recording_path(version))
    return {key: summary for summaries in recording.values() for key, summary in summaries.items()}


def build_workload(summary, annotations=None):
    conditions = []
    for type_, text in summary["conditions"].items():
        status, _, rest = text.partition(", ")
        reason, _, message = rest.partition(": ")
        condition = {"type": type_, "status": status, "reason": reason, "message": message}
        conditions.append(condition | {"observedGeneration": summary.get("observedGeneration")})
    recorded = {
        "metadata": {"generation": summary["generation"], "annotations": annotations or {}},
        "status": {"conditions": conditions, "resourceRequests": summary.get("resourceRequests")},
    }
    return KueueWorkload(apply_merge_patch(build.workload("recorded", summary["counts"]["w"]), recorded))


def test_each_tested_version_has_a_recording_of_every_scenario(version):
    recording = load_recording(get_recording_path(version))
    assert recording.keys() == SCENARIOS.keys()
    assert sorted(key for summaries in recording.values() for key in summaries) == sorted(EXPECTED)


def test_each_recorded_status_is_parsed_as_expected(version):
    def parse_summary(summary):
        status = get_admission_status(workload := build_workload(summary))
        uids = messages.parse_preemptor_uid(workload), messages.parse_preemptor_job_uid(workload)
        return Parsed(status.state, dict(status.shortfall), status.unplaced_pods, *uids)

    assert {key: parse_summary(summary) for key, summary in load_summaries(version).items()} == EXPECTED


def test_the_recordings_have_every_state_except_unknown(version):
    states = {get_admission_status(build_workload(summary)).state for summary in load_summaries(version).values()}
    assert states == set(AdmissionState) - {AdmissionState.UNKNOWN}


def test_a_condition_that_is_rewritten_after_an_edit_is_no_refusal(version):
    summaries = load_summaries(version)
    annotations = build_evaluation_annotation(build_workload(summaries["before an edit"]))
    keys = ("before an edit", "rewritten after an edit", "evaluated after an edit")
    statuses = [get_admission_status(build_workload(summaries[key], annotations)) for key in keys]
    assert [status.is_refused for status in statuses] == [True, False, True]


@pytest.mark.parametrize(
    "key",
    [
        "beyond the maximum",
        "room for no pod",
        "reclaiming preemptor",
        "second preemptor of a victim",
        "skipped in its cycle",
    ],
)
def test_the_message_alone_gives_the_state_if_the_reason_is_pending(version, key):
    """Kueue writes the reason `Pending` if the feature gate UnadmittedWorkloadsObservability is off."""
    summary = load_summaries(version)[key]
    message = summary["conditions"]["QuotaReserved"].partition(": ")[2]
    unstructured = apply_merge_patch(summary, {"conditions": {"QuotaReserved": f"False, Pending: {message}"}})
    assert get_admission_status(build_workload(unstructured)).state is EXPECTED[key].state


def test_the_name_of_the_preemptor_replaces_its_uid(version):
    eviction = build_workload(load_summaries(version)["victim of a reclaim"]).eviction
    message = messages.insert_preemptor_name(eviction.message, {"uid-of-rival": "team/rival"}.get)
    assert message.startswith("Preempted to accommodate team/rival due to reclamation within the cohort")
