"""Steps shared by the tests of tenant edits and of forced stops."""

from elastic_controller.kube.kinds import JOBSET
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.objects import get_name


def start_two_jobs():
    return FakeCluster(build.jobset(build.rjob("w", 2)), {"a": 2}).run_until_stable()


def run_in_five_second_steps(cluster, seconds):
    for _ in range(seconds // 5):
        cluster.advance_time(5).run_until_stable(skips_time=False)
    return cluster


def edit_metadata(cluster, kind, name, **metadata):
    cluster.api.patch(kind, name, {"metadata": metadata})
    return cluster


def finish_pod(cluster, prefix):
    return cluster.finish_pod(get_name(cluster.get_active_pod(prefix)))


def reject_jobset_writes(cluster):
    cluster.client.should_reject = lambda kind, _body: kind is JOBSET
    return cluster
