"""The observer's rules that each index's work succeeds exactly once."""

import pytest

from hack.conformance.observer.replay import replay_changes
from hack.conformance.observer.views import Job, JobKey, Pod
from tests.unit.hack.test_conformance_observer import Scenario

EXITED = {"has_ended": True, "has_succeeded": True, "is_ready": False}


class WorkScenario(Scenario):
    """The JobSet `a`, whose Job at index N is `job-N`, with the pod `pod-N` unless another name is given."""

    def start_jobset(self, size=2, **jobset):
        self.submit_jobset("a", "x", size, **jobset).grant_quota("a", size)
        for index in range(size):
            self.start_job(index)
        return self.edit_object("a", after=30)

    def start_job(self, index, pod_name=None, attempt=0, is_worker=True):
        name, job_uid = pod_name or f"pod-{index}", f"job-{pod_name or index}"
        job = Job(job_uid, job_uid, JobKey("a", attempt, is_worker, index))
        return self.put_views(job, Pod(name, name, "a", index, job_uid=job_uid, attempt=attempt, is_worker=is_worker))

    def finish_pods(self, *names):
        for name in names:
            self.edit_object(name, **EXITED)
        return self

    def drain_pod(self, name):
        """Drains the pod `name`, whose process exits with 0 on SIGTERM."""
        return self.edit_object(name, is_drained=True, is_stopping=True).finish_pods(name)

    def complete_jobset(self):
        return self.edit_object("a", terminal_state="Completed")


def build_scenario(size=2, **jobset):
    return WorkScenario().start_jobset(size, **jobset)


def build_pipeline():
    scenario = (
        WorkScenario()
        .submit_jobset("a", "x", 1, stage_jobs=1)
        .grant_quota("a", 1)
        .edit_object("w-a", is_for_workers=False)
    )
    return scenario.start_job(0, "prepare", is_worker=False)


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        (build_scenario().finish_pods("pod-0", "pod-1").complete_jobset(), ""),
        (build_scenario().finish_pods("pod-0").complete_jobset(), "a is Completed, though its Jobs [1] have not"),
        (
            build_scenario().finish_pods("pod-0").drain_pod("pod-1").complete_jobset(),
            "a is Completed, though its Jobs [1]",
        ),
        (build_scenario(1).drain_pod("pod-0").start_job(0, "next").finish_pods("next").complete_jobset(), ""),
        (build_scenario(1).finish_pods("pod-0").drain_pod("pod-0").complete_jobset(), ""),
        (
            build_scenario(1).edit_object("job-0", completions=2).finish_pods("pod-0").complete_jobset(),
            "a is Completed, though",
        ),
        (
            build_scenario(1).finish_pods("pod-0").edit_object("a", restarts=1).complete_jobset(),
            "a is Completed, though",
        ),
        (build_scenario().edit_object("a", terminal_state="Failed"), "a is Failed, though none of its programs failed"),
        (
            build_scenario()
            .edit_object("job-0", edit="set extreme annotation")
            .edit_object("a", terminal_state="Failed"),
            "",
        ),
        (build_scenario(min_replicas=1).finish_pods("pod-0").drain_pod("pod-1").complete_jobset(), ""),
        (
            build_scenario(min_replicas=1).finish_pods("pod-0").complete_jobset(),
            "a is Completed, though pod-1 still runs",
        ),
        (
            build_scenario(min_replicas=2).finish_pods("pod-0").drain_pod("pod-1").complete_jobset(),
            "a is Completed, though only 1",
        ),
        (build_pipeline().finish_pods("prepare").start_job(0), ""),
        (build_pipeline().drain_pod("prepare").start_job(0), "pod-0 starts, though the Jobs [0] of the stage before"),
    ],
)
def test_an_outcome_needs_a_success_for_each_index(story, expected):
    assert story.format_findings().startswith(expected) if expected else not story.format_findings()


@pytest.mark.parametrize(
    ("story", "is_a_fault"),
    [
        (build_scenario().finish_pods("pod-1"), True),
        (build_scenario().finish_pods("pod-1").edit_object("a", is_stopped_by_user=True), True),
        (build_scenario().finish_pods("pod-1").edit_object("a", requested=1).edit_object("a", requested=2), True),
        (build_scenario().finish_pods("pod-1").drain_pod("pod-1"), True),
        (build_scenario().drain_pod("pod-1"), False),
        (build_scenario().edit_object("pod-1", is_drained=True).finish_pods("pod-1"), False),
        (build_scenario().edit_object("job-1", is_stopping=True).finish_pods("pod-1"), False),
        (build_scenario().edit_object("a", is_stopped_by_user=True).finish_pods("pod-1"), False),
        (build_scenario().edit_object("a", requested=1).finish_pods("pod-1").edit_object("a", requested=2), False),
        (build_scenario().edit_object("w-a", eviction="Preempted").finish_pods("pod-1"), False),
    ],
)
def test_work_that_succeeded_before_any_stop_does_not_run_again(story, is_a_fault):
    expected = "next runs the work of pod-1 again, which had succeeded" if is_a_fault else ""
    assert story.start_job(1, "next").format_findings() == expected


@pytest.mark.parametrize(
    ("seconds", "expected"), [(5, ""), (21, "for more than 20 s, next runs an index that had succeeded")]
)
def test_a_succeeded_index_may_start_briefly_when_its_job_is_widened_again(seconds, expected):
    scenario = (
        build_scenario(1, scales_pods=True)
        .edit_object("a", requested=2)
        .grant_quota("a", 2)
        .edit_object("job-0", completions=2)
    )
    scenario.put_views(Pod("pod-1", "pod-1", "a", 0, 1, job_uid="job-0")).finish_pods("pod-1")
    scenario.edit_object("job-0", completions=1).edit_object("job-0", completions=2).put_views(
        Pod("next", "next", "a", 0, 1, job_uid="job-0")
    )
    assert scenario.edit_object("next", after=seconds, is_stopping=True).format_findings() == expected


def test_a_restart_by_the_failure_policy_runs_finished_work_again():
    assert (
        build_scenario()
        .finish_pods("pod-1")
        .edit_object("a", restarts=1)
        .start_job(1, "next", attempt=1)
        .format_findings()
        == ""
    )


@pytest.mark.parametrize(("deleted_after", "finding_count"), [(1, 0), (10, 1)])
def test_a_success_during_a_downtime_may_be_lost_only_if_its_pod_is_deleted_in_it(deleted_after, finding_count):
    scenario = build_scenario().finish_pods("pod-1")
    downtime = scenario.state.time - 1, scenario.state.time + 5
    scenario.edit_object("pod-1", after=deleted_after, is_stopping=True).start_job(1, "next")
    assert len(replay_changes(scenario.changes, downtimes=[downtime]).findings) == finding_count


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        (build_scenario().finish_pods("pod-1").edit_object("a", reported_successes=1), ""),
        (
            build_scenario().drain_pod("pod-1").start_job(1, "next").edit_object("a", reported_successes=1),
            "a counts 1 Jobs as succeeded, but only 0 had a success",
        ),
        (build_scenario(1).finish_pods("pod-0").complete_jobset(), "a is left over"),
        (build_scenario(1).finish_pods("pod-0").complete_jobset().edit_object("w-a", granted=0, is_finished=True), ""),
    ],
)
def test_steady_state_violations_are_reported_for_finished_work(story, expected):
    assert story.format_steady_state_violations() == expected


@pytest.mark.parametrize(("min_replicas", "age_seconds", "may_stop"), [(1, 5, True), (1, 30, False), (2, 5, False)])
def test_a_recent_replacement_may_be_stopped_once_the_minimum_has_succeeded(min_replicas, age_seconds, may_stop):
    scenario = build_scenario(min_replicas=min_replicas).finish_pods("pod-0").drain_pod("pod-1").start_job(1, "next")
    assert (scenario.edit_object("next", after=age_seconds, is_stopping=True).format_findings() == "") == may_stop


def test_after_a_success_a_preemptor_may_be_granted_part_of_a_unit():
    scenario = (
        build_scenario(width=2)
        .finish_pods("pod-0")
        .run_jobset("b", "y", 1)
        .evict_workload("b", "a")
        .grant_quota("a", 3)
    )
    assert "preempted others" not in scenario.format_findings()
    assert (
        "preempted others"
        in build_scenario(width=2)
        .run_jobset("b", "y", 1)
        .evict_workload("b", "a")
        .grant_quota("a", 3)
        .format_findings()
    )
