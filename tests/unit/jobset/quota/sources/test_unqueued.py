from elastic_controller.kube.kinds import JOBSET, NAMESPACE
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.scenarios import start_cluster
from tests.support.prepared_contexts import build_context_with_pods, decide_action


def test_a_queue_label_that_has_no_effect_is_explained():
    cluster = start_cluster(queue=None)
    assert cluster.get_condition("Granted")["message"] == "Not queued, so all that is asked for runs"
    cluster.api.patch(JOBSET, "js", {"metadata": {"labels": {keys.QUEUE_NAME: build.QUEUE}}})
    assert cluster.run_until_stable().get_condition("Granted")["message"].endswith("after a suspend and resume")
    cluster.api.patch(NAMESPACE, "ns", {"metadata": {"labels": {"kubernetes.io/metadata.name": "kube-system"}}})
    assert cluster.run_until_stable().get_condition("Granted")["message"].endswith("a namespace that Kueue leaves out")


def test_a_jobset_without_a_queue_does_not_wait_for_stuck_pods():
    assert decide_action(build_context_with_pods(start_cluster(queue=None))).covers_stuck_pods
