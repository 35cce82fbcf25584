import pytest

from elastic_controller.jobset.children.dry_run import build_dry_run
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB, JOBSET
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster


def build_first_dry_run(name="js", labels=None, pod_labels=None, **spec):
    template = build.pod(resourceClaims=[{"name": "g", "resourceClaimTemplateName": "g"}], **spec)
    template["spec"]["initContainers"] = [{"name": "i", "volumeMounts": [{"name": "v"}]}]
    replicated_job = build.rjob("w", 1, 3, template | {"metadata": {"labels": pod_labels or {}}})
    replicated_job["template"]["metadata"] = {"annotations": {keys.ELASTIC_JOB: "true", "a": "b", "z": "y"}}
    extras = {
        "volumeClaimPolicies": [{"templates": [{"metadata": {"name": "v"}}]}],
        "resourceClaimTemplates": [{"name": "g", "spec": {}}],
    }
    cluster = FakeCluster(build.jobset(replicated_job, name=name, **extras))
    jobset = JobSet(cluster.api.get(JOBSET, name))
    return build_dry_run(
        ReconcileContext(Snapshot(jobset.raw, namespace_labels=labels), jobset, None), "w", jobset.get_pod_template("w")
    )


def test_the_dry_run_is_of_a_whole_job_that_kueue_would_not_gate():
    job = build_first_dry_run().job
    assert (job["metadata"]["annotations"], job["spec"]["parallelism"]) == ({"a": "b", "z": "y"}, 3)


@pytest.mark.parametrize(
    ("difference", "similar"),
    [
        ({"name": "other"}, True),
        ({"labels": {"team": "x"}}, True),
        ({"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}, False),
        ({"pod_labels": {"trial": "2"}}, True),
        ({"pod_labels": {"trial": "not valid"}}, False),
        ({"volumes": [{"name": "host", "hostPath": {}}]}, False),
    ],
)
def test_a_result_is_shared_only_if_the_difference_cannot_change_it(difference, similar):
    baseline = {"pod_labels": {"trial": "1"}}
    assert (
        build_first_dry_run(**baseline).similar_key == build_first_dry_run(**baseline | difference).similar_key
    ) is similar


@pytest.mark.parametrize("parallelism", [1, 3])
def test_the_dry_run_job_has_the_requested_parallelism(parallelism):
    cluster, parallelisms = FakeCluster(build.jobset(build.rjob("w", 2, parallelism))), []

    def record_parallelism(kind, obj):
        parallelisms.extend([obj["spec"]["parallelism"]] if kind is JOB else [])
        return obj

    cluster.client.dry_run_handler = record_parallelism
    cluster.run_controller()
    assert parallelisms == [parallelism]
