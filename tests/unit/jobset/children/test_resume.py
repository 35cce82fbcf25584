from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import get_annotation
from tests.support import build
from tests.support.fakes.scenarios import get_job_uids, list_jobs_created_since, start_cluster
from tests.support.objects import get_name, get_uid


def test_a_suspended_job_is_replaced_only_if_its_own_template_changed():
    def build_replicated_jobs(image, other):
        return [build.rjob("w", 1, 1, build.pod(image), completions=5), build.rjob("x", template=build.pod(other))]

    cluster = start_cluster(*build_replicated_jobs("v1", "v1"))
    cluster.finish_pod(min(cluster.pods)).run_until_stable()
    for edit, new_jobs in (
        (build_replicated_jobs("v1", "v2"), ["js-x-0"]),
        (build_replicated_jobs("v2", "v2"), ["js-w-0", "js-x-0"]),
    ):
        before = get_job_uids(cluster)
        cluster.edit_jobset(suspend=True, replicatedJobs=build_replicated_jobs("taken back", "v1"))
        assert (cluster.run_until_stable().jobs, cluster.status["state"], cluster.workloads) == (
            ["js-w-0"],
            "Suspended",
            [],
        )
        cluster.edit_jobset(suspend=False, replicatedJobs=edit)
        assert (list_jobs_created_since(before, cluster.run_until_stable()), cluster.status["ready"]) == (new_jobs, 2)


def test_a_resumed_job_has_its_new_placement_and_none_of_its_old():
    cluster = start_cluster(build.rjob("w", completions=5), quotas={"a": 1, "b": 0})
    cluster.finish_pod(min(cluster.pods)).run_until_stable().api.patch(
        JOB, "js-w-0", {"status": {"startTime": "2030-01-01T00:00:00Z"}}
    )
    before = cluster.api.get(JOB, "js-w-0")
    job = (
        cluster.edit_jobset(suspend=True)
        .run_until_stable()
        .set_quota(a=0, b=1)
        .edit_jobset(suspend=False)
        .run_until_stable()
        .api.get(JOB, "js-w-0")
    )
    pod = job["spec"]["template"]
    assert (get_uid(job), job["spec"]["suspend"], "startTime" in job["status"]) == (get_uid(before), False, False)
    assert (pod["spec"]["nodeSelector"], pod["spec"]["tolerations"]) == (
        {"on-b": "yes"},
        [{"key": "b", "operator": "Exists"}],
    )
    assert (get_annotation(job, names.FLAVORS), get_annotation(pod, "kueue.x-k8s.io/workload")) == (
        "b",
        get_name(cluster.holder),
    )
    assert pod["metadata"]["labels"] == before["spec"]["template"]["metadata"]["labels"]
