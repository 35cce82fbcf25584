"""What the controller does when `spec.managedBy` does not match the queue."""

from functools import cache

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.multikueue.managed_by import check_missing_field, check_queue
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.writes import Patch, Rejected, format_rejection_reason
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.fake_multikueue import build_multikueue_jobset, create_manager_cluster
from tests.support.prepared_contexts import build_context_with_pods, edit_context, prepare_running

WORKER_COPY = {"metadata": {"labels": {keys.MULTIKUEUE_ORIGIN: "multikueue"}, "annotations": {names.MANAGER_UID: "1"}}}


@cache
def prepare_missing_field():
    cluster = create_manager_cluster()
    cluster.submit_jobset(build.jobset())
    return build_context_with_pods(cluster)


@pytest.mark.parametrize("options", [{"stored": {"state": "Running", "queue": "main"}}, {"jobset": WORKER_COPY}])
def test_a_running_jobset_and_a_workers_copy_do_not_need_the_field(options):
    assert check_missing_field(edit_context(prepare_missing_field(), **options)) is None


@pytest.mark.parametrize(("kind", "state"), [(JOBSET, "Blocked"), (WORKLOAD, "Waiting")])
def test_a_rejected_patch_of_the_jobset_blocks_it_and_is_retried(kind, state):
    rejected = Rejected(format_rejection_reason(Patch, kind), "denied")
    action = check_missing_field(edit_context(prepare_missing_field(), rejected=rejected))
    assert action.state == state
    assert [write.changes for write in action.writes] == [{"spec": {"managedBy": keys.MULTIKUEUE}}]


def test_the_field_is_not_added_to_a_jobset_that_has_ownerless_jobs_on_this_cluster():
    action = check_missing_field(edit_context(prepare_missing_field(), ownerless_jobs=prepare_running().snapshot.jobs))
    assert (action.state, action.reason) == ("Blocked", "ManagedByMissing")
    assert "has run on this cluster" in action.message


@pytest.mark.parametrize(
    ("queue", "cause"), [("main", "queue main has no MultiKueue admission check"), (None, "it is not queued")]
)
def test_a_jobset_with_the_field_reports_why_it_cannot_be_dispatched(queue, cause):
    assert (
        f"but {cause}."
        in check_queue(build_context_with_pods(FakeCluster(build_multikueue_jobset(queue=queue)))).message
    )
