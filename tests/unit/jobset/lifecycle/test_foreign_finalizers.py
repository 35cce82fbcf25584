from datetime import timedelta

import pytest

from elastic_controller.jobset.lifecycle.foreign_finalizers import add_warning, check_blocked_jobs
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import JOB
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.scenarios import start_cluster
from tests.unit.jobset.lifecycle.prepared_states import GROWTH, RUNNING_DECISION

ELASTIC = {"minReplicas": 2}


def block_jobs(cluster, *jobs):
    for job in jobs:
        cluster.api.patch(JOB, job, {"metadata": {"finalizers": ["example.com/keep"]}})
        cluster.api.delete(JOB, job)
    return cluster


@pytest.mark.parametrize(("seconds", "is_stopped"), [(0, False), (59, False), (60, True)])
def test_a_blocked_job_is_reported_at_once_and_stops_the_jobset_after_a_minute(seconds, is_stopped):
    cluster = block_jobs(start_cluster(build.rjob("w", 2)), "js-w-1")
    deadline = cluster.api.now + timedelta(seconds=60)
    context = build_context(cluster.advance_time(seconds))
    decision = add_warning(context, RUNNING_DECISION)
    message = "The finalizer example.com/keep keeps js-w-1 from being deleted, and so from being created again"
    assert decision.conditions == [Condition("JobsTerminating", True, "JobHasFinalizer", message)]
    assert decision.plan.requeue_at == (None if is_stopped else deadline)
    assert (check_blocked_jobs(context) is not None) == is_stopped


@pytest.mark.parametrize(("scale", "growth"), [(ELASTIC, None), ({}, GROWTH)], ids=["elastic", "growing"])
def test_an_elastic_or_growing_jobset_keeps_running_beside_a_blocked_job(scale, growth):
    cluster = block_jobs(start_cluster(build.rjob("w", 3), scale=scale), "js-w-2").advance_time(60)
    assert check_blocked_jobs(build_context(cluster, {"growth": growth})) is None


@pytest.mark.parametrize(
    ("scale", "blocked", "is_stopped"),
    [
        ({}, ["js-w-3"], True),
        (ELASTIC, ["js-w-3"], False),
        (ELASTIC, ["js-w-2", "js-w-3"], False),
        (ELASTIC, ["js-w-1", "js-w-2", "js-w-3"], True),
        (ELASTIC, ["js-driver-0"], True),
        ({"minReplicas": 1, "unit": "Pods"}, ["js-w-3"], True),
    ],
)
def test_a_jobset_may_start_beside_blocked_jobs_only_if_they_are_members_above_its_minimum(scale, blocked, is_stopped):
    rjobs = build.rjob("driver"), build.rjob("w", 4, 2)
    cluster = start_cluster(*rjobs, queue=None, scale={"replicatedJob": "w", **scale})
    for job in set(cluster.jobs) - set(blocked):
        cluster.api.remove(JOB, job)
    stop = check_blocked_jobs(build_context(block_jobs(cluster, *blocked).advance_time(60)))
    assert (stop and (stop.state, stop.reason)) == (("Blocked", "JobHasFinalizer") if is_stopped else None)
