"""What holds for the recorded objects of every format."""

from pathlib import Path

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.kube.kinds import JOB, JOBSET, RESOURCE_CLAIM_TEMPLATE, TASK, WORKER_POOL, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_controller_reference, get_label
from elastic_controller.kueue import keys
from elastic_controller_api import JobSetSpec, JobSetStatus
from elastic_controller_api.pool import TaskStatus, WorkerPoolSpec, WorkerPoolStatus
from tests.release import stored_objects
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.objects import get_name

RECORDINGS = sorted(Path(__file__).parent.glob("format-*/*.yaml"))
MODELS = {
    (JOBSET, "spec"): JobSetSpec,
    (JOBSET, "status"): JobSetStatus,
    (WORKER_POOL, "spec"): WorkerPoolSpec,
    (WORKER_POOL, "status"): WorkerPoolStatus,
    (TASK, "status"): TaskStatus,
}
# These only served to guess whether a write that omitted a field meant to remove it.
REMOVED_PATHS = {f".scale.ownFields.{name}" for name in ("appliers", "beside", "lastApplied", "outline")}


@pytest.fixture(params=RECORDINGS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def cluster(request):
    return FakeCluster().restore_objects(*stored_objects.load_objects(request.param))


def collect_field_paths(value, path=""):
    if path in REMOVED_PATHS:
        return set()
    if isinstance(value, dict | list):
        entries = value.items() if isinstance(value, dict) else enumerate(value)
        return {path}.union(*(collect_field_paths(item, f"{path}.{key}") for key, item in entries))
    return {path}


def test_every_stored_field_is_read(cluster):
    assert cluster.api.list_objects(JOBSET)
    for (kind, part), model in MODELS.items():
        for obj in cluster.api.list_objects(kind):
            assert collect_field_paths(obj[part]) <= collect_field_paths(model.model_validate(obj[part]).to_json())


def test_names_and_hashes_are_computed_as_they_were_stored(cluster):

    def get_owner(obj):
        return JobSet(cluster.api.get(JOBSET, get_controller_reference(obj)["name"]))

    # On a MultiKueue worker, a Workload is a copy with the manager's name and hash.
    workloads = [each for each in cluster.api.list_objects(WORKLOAD) if not get_label(each, keys.MULTIKUEUE_ORIGIN)]
    assert workloads or cluster.api.list_objects(JOB)
    for workload in workloads:
        jobset, sequence = get_owner(workload), int(get_annotation(workload, names.SEQUENCE))
        assert get_name(workload) == names.build_workload_name(jobset.name, jobset.uid, sequence)
        assert get_annotation(workload, names.TEMPLATE_HASH) == jobset.template_hash
    for job in cluster.api.list_objects(JOB):
        jobset, replicated_job = get_owner(job), get_label(job, names.REPLICATED_JOB_NAME)
        assert get_name(job) == names.build_job_name(jobset.name, replicated_job, int(get_label(job, names.JOB_INDEX)))
        assert get_label(job, names.JOB_KEY) == names.compute_job_key(cluster.namespace, get_name(job))
        assert get_annotation(job, names.TEMPLATE_HASH) == jobset.template_hash
        assert get_annotation(job, names.JOB_HASH) == jobset.job_hashes[replicated_job]
    for template in cluster.api.list_objects(RESOURCE_CLAIM_TEMPLATE):
        assert [get_name(template)] == list(get_owner(template).resource_claim_template_names.values())
