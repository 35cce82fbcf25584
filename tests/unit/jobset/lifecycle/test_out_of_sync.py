import pytest

from elastic_controller.jobset.lifecycle.out_of_sync import check_drift
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.fake_multikueue import FakeMultiKueue
from tests.support.fakes.scenarios import get_event_messages, start_cluster, start_with_prebuilt_workload
from tests.support.objects import get_name
from tests.unit.jobset.lifecycle.prepared_states import start_second_stage


def test_jobs_on_another_flavor_than_their_workload_are_replaced():
    cluster = start_cluster()
    cluster.api.patch(JOB, "js-w-0", {"metadata": {"annotations": {names.FLAVORS: "b"}}})
    assert "on another flavor" in get_event_messages(cluster.run_until_stable(), "Restarting")[0]


@pytest.mark.parametrize(
    ("labels", "why"), [({keys.QUEUE_NAME: None}, "left its queue"), ({keys.PREBUILT: "x"}, "takes the place")]
)
def test_a_waiting_workload_goes_when_the_jobset_gets_another_quota_source(labels, why):
    cluster = FakeCluster(build.jobset(), {"a": 0}).run_until_stable()
    cluster.api.patch(JOBSET, "js", {"metadata": {"labels": labels}})
    assert (cluster.run_until_stable().workloads, why in get_event_messages(cluster, "Restarting")[0]) == ([], True)


@pytest.mark.parametrize(
    ("start", "job"),
    [
        (start_second_stage, "js-train-0"),
        (lambda: start_with_prebuilt_workload(build.rjob(), 1), "js-w-0"),
        (lambda: FakeMultiKueue().run_until_stable().worker, "js-w-0"),
    ],
    ids=["part", "prebuilt", "copy"],
)
def test_a_jobs_flavor_is_compared_with_the_workload_whose_quota_it_uses(start, job):
    cluster = start()
    assert check_drift(build_context(cluster)) is None
    cluster.api.patch(JOB, job, {"metadata": {"annotations": {names.FLAVORS: "b"}}})
    workload = get_name(cluster.api.list_objects(WORKLOAD)[-1])
    assert check_drift(build_context(cluster)).message.startswith(f"Workload {workload} is on another flavor")
