from dataclasses import replace

import pytest

from elastic_controller.jobset.children.build import build_job_spec, create_jobs
from elastic_controller.jobset.children.pod_template import PlacedTemplate
from elastic_controller.jobset.decide import decide
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import get_annotation, get_label
from elastic_controller.kueue import keys
from elastic_controller_api import CarriedCompletions
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_uid
from tests.support.views import build_jobset
from tests.unit.jobset.children.prepared_states import prepare_context


def test_a_huge_jobset_is_started_in_batches_with_unique_indexes():
    cluster = FakeCluster(build.jobset(build.rjob("w", 1200), queue=None))
    cluster.reconcile()
    assert len(cluster.jobs) == 500
    cluster.run_controller()
    assert sorted(int(get_label(job, names.GLOBAL_INDEX)) for job in cluster.api.list_objects(JOB)) == list(range(1200))


def get_jobset_labels(obj):
    prefix, labels = names.JOBSET_PREFIX, obj["metadata"]["labels"]
    return {key.removeprefix(prefix): value for key, value in labels.items() if key.startswith(prefix)}


def test_a_job_and_its_pods_get_upstreams_labels_and_the_users_own():
    workers = build.rjob("w", 2, 3, group="g")
    workers["template"]["metadata"] = {"labels": {"own": "x"}, "annotations": {"note": "y", keys.ELASTIC_JOB: "true"}}
    coordinator = {"replicatedJob": "w", "jobIndex": 1, "podIndex": 2}
    cluster = start_cluster(
        build.rjob("a"), build.rjob("b", 2, group="g"), workers, coordinator=coordinator, quotas={"a": 9}
    )
    job = cluster.api.get(JOB, "js-w-1")
    assert get_jobset_labels(job) == {
        "jobset-name": "js",
        "jobset-uid": get_uid(cluster.jobset),
        "replicatedjob-name": "w",
        "replicatedjob-replicas": "2",
        "job-index": "1",
        "job-key": names.compute_job_key("ns", "js-w-1"),
        "global-replicas": "5",
        "job-global-index": "4",
        "group-name": "g",
        "group-replicas": "4",
        "job-group-index": "3",
        "restart-attempt": "0",
        "job-restart-attempt": "0",
        "coordinator": "js-w-1-2.js",
    }
    assert get_jobset_labels(job["spec"]["template"]) == get_jobset_labels(job) | {"priority": "0"}
    assert (get_label(job, "own"), get_annotation(job, "note"), get_annotation(job, keys.ELASTIC_JOB)) == ("x", "y", "")
    assert (get_annotation(job, names.FLAVORS), job["spec"]["suspend"], job["spec"]["completions"]) == ("a", False, 3)


def test_a_job_added_by_scaling_takes_the_lowest_free_indexes():
    cluster = start_cluster(build.rjob("a"), build.rjob("b"), build.rjob("c", group="g"), scale={"replicatedJob": "a"})
    labels = get_jobset_labels(cluster.scale_jobset(2).run_until_stable().api.get(JOB, "js-a-1"))
    assert (labels["job-global-index"], labels["job-group-index"]) == ("3", "2")


def test_only_objects_that_hold_a_template_are_created_strictly_and_only_the_service_and_pvcs_may_exist():
    pvcs, templates = [{"templates": [{"metadata": {"name": "v"}}]}], [{"name": "gpu", "spec": {}}]
    cluster = FakeCluster(build.jobset(queue=None, volumeClaimPolicies=pvcs, resourceClaimTemplates=templates))
    writes = decide(replace(cluster.build_snapshot(), dry_run_failures={}), cluster.api.now).writes[1:]
    assert {write.kind.name: (write.strict, write.shared) for write in writes} == {
        "Service": (False, True),
        "PersistentVolumeClaim": (False, True),
        "ResourceClaimTemplate": (True, False),
        "Job": (True, False),
    }


def test_the_indexes_of_other_groups_do_not_affect_the_group_index_of_an_added_job():
    rjobs = build.rjob("w", group="m"), build.rjob("a", 2, group="a"), build.rjob("z", 2, group="z")
    cluster = start_cluster(*rjobs, scale={"replicatedJob": "w"}, queue=None).scale_jobset(2).run_until_stable()
    assert get_jobset_labels(cluster.api.get(JOB, "js-w-1"))["job-group-index"] == "1"


@pytest.mark.parametrize(("completions", "expected"), [(4, (2, 2)), (8, (4, 8))])
def test_only_a_job_with_mutable_parallelism_is_built_at_the_granted_parallelism(completions, expected):
    spec = build_job_spec(build_jobset(build.rjob(width=4, completions=completions)).replicated_jobs["w"], 2, {})
    assert (spec["parallelism"], spec["completions"]) == expected


@pytest.mark.parametrize(("other_hash", "expected"), [(None, ("1", True)), ("0", ("", False)), ("z", ("", False))])
def test_completions_are_carried_only_to_a_job_of_the_same_template(other_hash, expected):
    context = prepare_context(build_jobset(build.rjob(width=2)))
    jobset, pod = context.jobset, build.pod() | {"metadata": {"labels": {}, "annotations": {}}}
    carried = {"js-w-0": CarriedCompletions(job="js-w-0", pods="1", template=other_hash or jobset.job_hashes["w"])}
    templates = {("w", 0): PlacedTemplate(pod, frozenset())}
    (create,) = create_jobs(jobset, context.jobs, context.failures.restarts, jobset.requested_size, templates, carried)
    assert (get_annotation(create.obj, names.FINISHED_BEFORE_STOP), create.obj["spec"]["suspend"]) == expected
