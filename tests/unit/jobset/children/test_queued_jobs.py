"""An unqueued JobSet whose Jobs have a queue label. The tests simulate Kueue's Job integration."""

from elastic_controller.kube.kinds import JOB
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.scenarios import assert_steady_state, start_cluster


def start_with_queued_jobs(width=1, annotations=None, queue=None, **spec):
    rjob = build.rjob("w", 2, width, **spec)
    rjob["template"]["metadata"] = {"labels": {keys.QUEUE_NAME: build.QUEUE}, "annotations": annotations or {}}
    return start_cluster(rjob, queue=queue)


def patch_job_as_kueue(cluster, job, **spec):
    cluster.api.patch(JOB, job, {"spec": spec})
    return assert_steady_state(cluster).api.get(JOB, job)["spec"]


def test_a_job_that_kueue_suspends_stays_so_and_holds_up_no_other():
    cluster = start_with_queued_jobs()
    assert patch_job_as_kueue(cluster, "js-w-1", suspend=True)["suspend"]
    assert cluster.jobset["status"]["replicatedJobsStatus"][0]["suspended"] == 1
    assert cluster.scale_jobset(3).run_until_stable().jobs == ["js-w-0", "js-w-1", "js-w-2"]


def test_a_job_that_kueue_admits_in_part_is_not_widened():
    cluster = start_with_queued_jobs(4, {keys.JOB_MIN_PARALLELISM: "2"})
    assert patch_job_as_kueue(cluster, "js-w-0", parallelism=2)["parallelism"] == 2


def test_suspending_the_jobset_deletes_queued_jobs_since_kueue_would_resume_them():
    cluster = start_with_queued_jobs(completions=3)
    assert (
        cluster.finish_pod(min(cluster.pods)).run_until_stable().edit_jobset(suspend=True).run_until_stable().jobs == []
    )


def test_under_a_queued_jobset_the_jobs_queue_label_is_ignored():
    assert not patch_job_as_kueue(start_with_queued_jobs(queue=build.QUEUE), "js-w-1", suspend=True)["suspend"]
