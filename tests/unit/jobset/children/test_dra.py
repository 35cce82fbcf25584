import pytest

from elastic_controller.kube.kinds import RESOURCE_CLAIM_TEMPLATE
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.objects import get_uid


def test_missing_dra_support_is_reported_until_the_api_is_served():
    template = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "gpu"}])
    cluster = FakeCluster(
        build.jobset(build.rjob(template=template), queue=None, resourceClaimTemplates=[{"name": "gpu", "spec": {}}])
    )
    cluster.informers.stores[RESOURCE_CLAIM_TEMPLATE].set_served(False)
    assert cluster.run_until_stable().get_condition("Unsupported")["reason"] == "DRANotAvailable"
    cluster.informers.stores[RESOURCE_CLAIM_TEMPLATE].set_served(True)
    assert cluster.run_until_stable().status["ready"] == 1


def test_an_inline_template_exists_before_the_workload_and_is_replaced_when_it_is_edited():
    def get_template_names():
        (entry,) = cluster.holder["spec"]["podSets"][0]["template"]["spec"]["resourceClaims"]
        return sorted(cluster.api.objects[RESOURCE_CLAIM_TEMPLATE]), entry["resourceClaimTemplateName"]

    template = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "gpu"}])
    cluster = FakeCluster(
        build.jobset(build.rjob(template=template), resourceClaimTemplates=[{"name": "gpu", "spec": {"v": 1}}])
    )
    (first,), used = cluster.run_until_stable() and get_template_names()
    (second,), used_after = (
        cluster.edit_jobset(resourceClaimTemplates=[{"name": "gpu", "spec": {"v": 2}}]).run_until_stable()
        and get_template_names()
    )
    assert (used, used_after) == (first, second)
    assert cluster.api.get(RESOURCE_CLAIM_TEMPLATE, second)["spec"] == {"v": 2}


def test_a_template_of_the_namespace_is_never_deleted_and_its_absence_keeps_the_workload():
    template = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "gpu"}])
    cluster = FakeCluster(build.jobset(build.rjob(template=template)))
    cluster.create(RESOURCE_CLAIM_TEMPLATE, RESOURCE_CLAIM_TEMPLATE.build_object({"name": "gpu"}))
    workload = get_uid(cluster.run_until_stable().holder)
    cluster.api.delete(RESOURCE_CLAIM_TEMPLATE, "gpu")
    assert (get_uid(cluster.run_until_stable().holder), cluster.get_condition("Unsupported")["reason"]) == (
        workload,
        "ResourceClaimTemplateNotFound",
    )


@pytest.mark.parametrize(("queue", "state"), [(None, "Running"), (build.QUEUE, "Blocked")])
def test_claims_pass_through_on_an_older_cluster_unless_kueue_must_count_them(queue, state):
    template = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "theirs"}])
    cluster = FakeCluster(build.jobset(build.rjob(template=template), queue=queue))
    cluster.informers.stores[RESOURCE_CLAIM_TEMPLATE].set_served(False)
    assert cluster.run_until_stable().status["state"] == state
