from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elastic_controller.jobset.model.job_template.canonical_form import canonicalize_value, stringify_float_quantities
from elastic_controller.kube.kinds import JOB, WORKLOAD
from tests.support import build, serializations
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_job_uids, start_cluster

seeded_settings = settings(max_examples=25, derandomize=True, deadline=None)


def list_children(cluster):
    return cluster.api.list_objects(JOB), cluster.api.list_objects(WORKLOAD)


@seeded_settings
@given(st.integers(), st.sampled_from([0, 8]))
def test_no_reserialization_changes_a_job_or_a_workload(seed, quota):
    rng = Random(seed)
    cluster = start_cluster(serializations.build_random_serialization(rng), quotas={"a": quota})
    before, hashes = list_children(cluster), cluster.status["hashes"]
    for _ in range(3):
        cluster.edit_jobset(
            replicatedJobs=[serializations.build_random_serialization(rng)]
        ).restart_controller().run_until_stable()
        assert (list_children(cluster), cluster.status["hashes"]) == (before, hashes)


@pytest.mark.parametrize("edit", serializations.EDITS, ids=str)
def test_a_semantic_edit_changes_the_canonical_form(edit):
    before = serializations.build_full_replicated_job()
    assert canonicalize_value(serializations.copy_with_values(before, [edit])["template"]) != canonicalize_value(
        before["template"]
    )


def test_a_reserialization_before_the_first_status_does_not_edit_the_workload():
    cluster = FakeCluster(build.jobset(serializations.build_full_replicated_job())).run_controller()
    assert "status" not in cluster.jobset
    cluster.run_kueue_cycle().edit_jobset(
        replicatedJobs=[serializations.build_random_serialization(Random(1))]
    ).run_until_stable()
    assert (cluster.status["ready"], cluster.holder["metadata"]["generation"]) == (2, 1)


def test_an_edit_that_is_reverted_in_another_serialization_keeps_a_suspended_job():
    def build_replicated_job(**container):
        pod = build.pod(containers=[{"name": "main", "image": "v1", **container}])
        return build.rjob(completions=3, template=pod)

    cluster = (
        start_cluster(build_replicated_job())
        .edit_jobset(replicatedJobs=[build_replicated_job(tty=False)])
        .run_until_stable()
    )
    cluster.finish_pod(min(cluster.pods)).run_until_stable().edit_jobset(suspend=True).run_until_stable()
    before = get_job_uids(cluster)
    cluster.edit_jobset(replicatedJobs=[build_replicated_job(image="v2")]).run_until_stable().edit_jobset(
        replicatedJobs=[build_replicated_job(args=[])], suspend=False
    ).run_until_stable()
    assert (get_job_uids(cluster), cluster.status["state"]) == (before, "Running")


def test_a_reserialized_claim_template_keeps_its_name():
    pod = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "gpu"}])
    cluster = start_cluster(build.rjob(template=pod), resourceClaimTemplates=[{"name": "gpu", "spec": {"spec": {}}}])
    before = list_children(cluster)
    cluster.edit_jobset(
        resourceClaimTemplates=[{"name": "gpu", "spec": {"metadata": {}, "spec": {"devices": {}}}}]
    ).run_until_stable()
    assert list_children(cluster) == before


def test_the_digest_of_the_canonical_form_is_a_stored_format():
    assert sorted(start_cluster(serializations.build_full_replicated_job()).status["hashes"]) == [
        "job.w/7df1add15bb9103b",
        "replicatedJobs/c7f5e1e2af829697",
    ]


def test_a_workload_gets_a_fraction_as_text():
    pod = build.pod(containers=[{"name": "main", "image": "x", "resources": {"requests": {"cpu": 0.5}}}])
    (pod_set,) = start_cluster(build.rjob(template=pod)).holder["spec"]["podSets"]
    assert pod_set["template"]["spec"]["containers"][0]["resources"] == {"requests": {"cpu": "0.5"}}


@pytest.mark.parametrize(
    "value",
    [
        {"labels": {"a": ""}},
        {"hostNetwork": True},
        {"automountServiceAccountToken": False},
        {"image": "v1"},
        {"storageClassName": ""},
        {"runAsUser": 0},
        {"hostPort": 1},
        {"hostPort": -1},
        {"emptyDir": {}},
    ],
    ids=str,
)
def test_a_value_that_differs_from_an_absent_field_is_kept(value):
    assert canonicalize_value(value) == value


@pytest.mark.parametrize(
    "value", [{"hostNetwork": False}, {"workingDir": ""}, {"hostPort": 0}, {"divisor": "0"}, {"labels": {}}], ids=str
)
def test_a_default_value_is_equivalent_to_an_absent_field(value):
    assert canonicalize_value(value) == {}


@pytest.mark.parametrize("name", ["cpu", "memory"])
def test_a_request_of_zero_is_kept(name):
    assert canonicalize_value({"requests": {name: 0}}) == {"requests": {name: "0n"}}


@pytest.mark.parametrize("wrap", [lambda value: {"field": value}, lambda value: [value]], ids=["objects", "lists"])
@pytest.mark.parametrize(("depth", "is_equivalent"), [(14, True), (15, False)])
def test_values_that_are_nested_deeper_than_14_levels_are_compared_literally(wrap, depth, is_equivalent):
    explicit, absent = {"tty": False}, {}
    for _ in range(depth - 1):
        explicit, absent = wrap(explicit), wrap(absent)
    assert (canonicalize_value(explicit) == canonicalize_value(absent)) is is_equivalent


def test_only_quantities_that_are_floats_are_converted_to_strings():
    container = {"weight": 0.5, "sizeLimit": 1.5, "requests": {"cpu": 0.5, "memory": 1024}}
    expected = {"weight": 0.5, "sizeLimit": "1.5", "requests": {"cpu": "0.5", "memory": 1024}}
    assert stringify_float_quantities({"containers": [container]}) == {"containers": [expected]}
