import pytest

from elastic_controller.jobset.lifecycle.pending import handle_wait, wait_for_kueue
from elastic_controller.jobset.model.actions import Wait
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.kube.kinds import RESOURCE_CLAIM_TEMPLATE, WORKLOAD
from elastic_controller_api import BackoffState, State
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_pod_names, start_cluster


def test_pods_go_on_while_the_workload_kind_cannot_be_listed():
    cluster = start_cluster()
    pods = get_pod_names(cluster)
    cluster.restart_controller()
    store = cluster.informers.stores[WORKLOAD]
    store.replace({}, store.version)
    store.set_served(False)
    assert cluster.run_until_stable().get_condition("Granted")["reason"] == "KueueNotInstalled"
    assert get_pod_names(cluster) == pods


@pytest.fixture(scope="module")
def running_cluster():
    return start_cluster()


@pytest.mark.parametrize(("jobs", "state"), [({}, State.RUNNING), ({"jobs": []}, State.BLOCKED)])
def test_without_kueue_a_jobset_is_blocked_unless_its_jobs_run(running_cluster, jobs, state):
    assert wait_for_kueue(build_context(running_cluster, kueue_installed=False, workloads=[], **jobs)).state == state


@pytest.mark.parametrize(
    ("state", "size"), [(State.RUNNING, {"w": Shape(1, 1)}), (State.WAITING, {}), (State.BLOCKED, {})]
)
def test_a_wait_keeps_the_size_only_of_a_jobset_that_stays_running(running_cluster, state, size):
    assert handle_wait(build_context(running_cluster), Wait(state, Reason.WAITING_FOR_QUOTA, "")).size == size


def test_a_wait_keeps_the_stored_backoff_unless_it_has_a_new_one(running_cluster):
    digest = build_context(running_cluster).compute_spec_digest("GangIncomplete")
    stored, new = (BackoffState(reason="GangIncomplete", message=text, spec=digest) for text in ("stored", "new"))
    context = build_context(running_cluster, {"setback": stored.to_json()})
    waits = (Wait(State.WAITING, Reason.WAITING_FOR_QUOTA, "", backoff=backoff) for backoff in (None, new))
    assert [handle_wait(context, wait).persisted.backoff for wait in waits] == [stored, new]


@pytest.mark.parametrize(("is_needed", "kinds"), [(True, [RESOURCE_CLAIM_TEMPLATE]), (False, [])])
def test_a_wait_creates_resource_claim_templates_only_on_request(is_needed, kinds):
    cluster = FakeCluster(build.jobset(resourceClaimTemplates=[{"name": "gpu", "spec": {"spec": {}}}]))
    wait = Wait(State.WAITING, Reason.WAITING_FOR_QUOTA, "", needs_resource_claim_templates=is_needed)
    assert [write.kind for write in handle_wait(build_context(cluster), wait).plan.writes] == kinds
