from elastic_controller.kube.kinds import JOBSET
from tests.support.fakes.scenarios import start_cluster


def test_a_refused_write_to_the_jobset_is_shown_once_and_retried_quietly():
    cluster = start_cluster()
    cluster.client.should_reject = lambda kind, body: kind is JOBSET and "status" not in body
    cluster.scale_jobset(2)
    version = cluster.run_until_stable().api.version
    assert cluster.get_condition("WriteRefused")["reason"] == "JobSetUpdateFailed"
    assert cluster.run_until_stable().api.version == version
    cluster.client.should_reject = lambda kind, body: False
    assert cluster.run_until_stable().status["ready"] == 2
    assert not cluster.get_condition("WriteRefused")
