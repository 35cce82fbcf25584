from elastic_controller.jobset.children.job_ttl import add_job_ttl_patches, strip_ttl
from elastic_controller.kube.kinds import JOB
from elastic_controller_api import State
from tests.support import build
from tests.support.fakes.scenarios import assert_steady_state, start_cluster
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobset
from tests.unit.jobset.children.prepared_states import build_decision, prepare_context


def get_job_ttls(cluster):
    return [job["spec"].get("ttlSecondsAfterFinished") for job in cluster.api.list_objects(JOB)]


def test_the_jobs_get_their_ttl_when_the_jobset_has_ended_and_stay_counted():
    cluster = start_cluster(build.rjob("w", 2, ttlSecondsAfterFinished=0)).finish_job("js-w-0").run_until_stable()
    assert get_job_ttls(cluster) == [None, None]
    assert get_job_ttls(cluster.finish_job("js-w-1").run_until_stable()) == [0, 0]
    for name in cluster.jobs:
        cluster.api.remove(JOB, name)
    assert (assert_steady_state(cluster).jobs, cluster.jobset["status"]["replicatedJobsStatus"][0]["succeeded"]) == (
        [],
        2,
    )


def test_the_ttl_is_removed_from_a_finished_job_that_was_created_with_one():
    cluster = (
        start_cluster(build.rjob("w", 2, ttlSecondsAfterFinished=60))
        .finish_job("js-w-0")
        .edit_jobset(suspend=True)
        .run_until_stable()
    )
    cluster.api.patch(JOB, "js-w-0", {"spec": {"ttlSecondsAfterFinished": 60}})
    assert get_job_ttls(cluster.run_until_stable()) == [None]


def test_stripping_the_ttl_keeps_every_other_field_even_an_unknown_one():
    others = {"parallelism": 2, "unknownField": True}
    assert strip_ttl({"ttlSecondsAfterFinished": 60, **others}) == others


def test_the_ttl_skips_jobs_that_are_deleted_already_written_or_of_a_template_without_one():
    jobset = build_jobset(build.rjob("w", 3, ttlSecondsAfterFinished=60), build.rjob("other"))
    jobs = [build_job("w-0"), build_job("w-1"), build_job("w-2", "deleted"), build_job("other-0")]
    decision = add_job_ttl_patches(prepare_context(jobset, jobs), build_decision(State.COMPLETED, jobs[:1]))
    assert [(get_name(write.obj), write.changes) for write in decision.plan.stages[-1]] == [
        ("js-w-1", {"spec": {"ttlSecondsAfterFinished": 60}})
    ]
