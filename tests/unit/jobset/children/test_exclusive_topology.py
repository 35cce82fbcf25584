import pytest

from elastic_controller.jobset.children import exclusive_topology
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import POD
from elastic_controller.kube.objects import get_label
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.views import build_jobset
from tests.unit.jobset.children.prepared_states import prepare_context

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def test_pods_have_affinity_to_their_own_job_and_anti_affinity_to_others_of_their_priority():
    own_term = {"topologyKey": "zone"}
    template = build.pod(affinity={"podAffinity": {REQUIRED: [own_term]}})
    cluster = start_cluster(build.rjob(template=template), annotations={exclusive_topology.TOPOLOGY: "rack"})
    affinity, key = cluster.api.list_objects(POD)[0]["spec"]["affinity"], [names.compute_job_key("ns", "js-w-0")]

    def build_term(*expressions):
        return {
            "labelSelector": {"matchExpressions": list(expressions)},
            "namespaceSelector": {},
            "topologyKey": "rack",
        }

    assert affinity["podAffinity"][REQUIRED] == [
        own_term,
        build_term({"key": names.JOB_KEY, "operator": "In", "values": key}),
    ]
    assert affinity["podAntiAffinity"][REQUIRED] == [
        build_term(
            {"key": names.JOB_KEY, "operator": "Exists"},
            {"key": names.JOB_KEY, "operator": "NotIn", "values": key},
            {"key": names.PRIORITY, "operator": "In", "values": ["0"]},
        )
    ]


def test_by_node_selector_a_job_goes_to_the_nodes_that_were_labelled_for_it():
    replicated_job = build.rjob()
    replicated_job["template"]["metadata"] = {
        "annotations": {exclusive_topology.TOPOLOGY: "rack", exclusive_topology.BY_NODE_SELECTOR: ""}
    }
    (pod,) = start_cluster(replicated_job).api.list_objects(POD)
    assert pod["spec"]["nodeSelector"] == {"on-a": "yes", "alpha.jobset.sigs.k8s.io/namespaced-job": "ns_js-w-0"}
    assert [toleration["key"] for toleration in pod["spec"]["tolerations"]] == [
        "a",
        "alpha.jobset.sigs.k8s.io/no-schedule",
    ]
    assert ("affinity" in pod["spec"], get_label(pod, names.PRIORITY)) == (False, "")


@pytest.mark.parametrize(("replicas", "state"), [(10, "Running"), (11, "Blocked")])
def test_a_node_selector_that_is_too_long_for_a_label_is_refused_before_any_quota(replicas, state):
    annotations = {exclusive_topology.TOPOLOGY: "rack", exclusive_topology.BY_NODE_SELECTOR: ""}
    cluster = FakeCluster(
        build.jobset(build.rjob("w" * 55, replicas), annotations=annotations), {"a": 11}
    ).run_until_stable()
    assert (cluster.status["state"], bool(cluster.workloads)) == (state, state == "Running")
    assert ("more than 63 characters" in cluster.get_condition("Granted")["message"]) == (state == "Blocked")


@pytest.mark.parametrize(("replicas", "name_length", "is_valid"), [(1, 56, False), (0, 55, True), (0, 56, False)])
def test_the_node_selector_of_a_later_replicated_job_is_checked_even_at_size_zero(replicas, name_length, is_valid):
    template = build.pod(annotations={exclusive_topology.TOPOLOGY: "rack", exclusive_topology.BY_NODE_SELECTOR: ""})
    jobset = build_jobset(build.rjob("plain"), build.rjob("w" * name_length, replicas, template=template))
    assert (exclusive_topology.find_node_selector_error(prepare_context(jobset).jobset) is None) is is_valid
