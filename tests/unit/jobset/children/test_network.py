import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import POD, SERVICE
from elastic_controller.kube.objects import get_label
from tests.support.fakes.scenarios import start_cluster


@pytest.mark.parametrize(("subdomain", "name"), [(None, "js"), ("net", "net")])
def test_the_headless_service_names_the_pods_and_the_coordinator(subdomain, name):
    cluster = start_cluster(network={"subdomain": subdomain}, coordinator={"replicatedJob": "w"})
    expected = {"clusterIP": "None", "selector": {names.JOBSET_NAME: "js"}, "publishNotReadyAddresses": True}
    assert cluster.api.get(SERVICE, name)["spec"] == expected
    (pod,) = cluster.api.list_objects(POD)
    assert (pod["spec"]["subdomain"], get_label(pod, names.JOBSET_PREFIX + "coordinator")) == (name, f"js-w-0-0.{name}")
