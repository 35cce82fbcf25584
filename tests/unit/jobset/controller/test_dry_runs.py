import pytest

from elastic_controller.jobset.controller import dry_runs
from elastic_controller.jobset.decide import decide
from elastic_controller.jobset.model.snapshot import DryRunFailureCause
from elastic_controller.kube.kinds import POD
from elastic_controller.runtime.client import ApiError, TransportError
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import reject_dry_runs


def generate_sweep_dry_runs(**varied):
    """Yields the dry runs of 50 JobSets. `varied` maps a container field to a function of the JobSet's index."""
    for index in range(50):
        container = {"name": "main", "image": "x"} | {field: value(index) for field, value in varied.items()}
        template = build.pod(containers=[container]) | {"metadata": {"labels": {"trial": str(index)}}}
        cluster = FakeCluster(build.jobset(build.rjob(template=template), network={"subdomain": f"net{index}"}))
        yield from decide(cluster.build_snapshot(), cluster.api.now).runs


@pytest.mark.parametrize(
    ("error", "state"),
    [
        (ApiError(400, 'admission webhook "images" denied the request'), "Blocked"),
        (ApiError(403, "failed quota: cpu: must specify limits.cpu"), "Blocked"),
        (ApiError(403, "exceeded quota: cpu"), "Running"),
        (ApiError(403, "no PriorityClass with name high was found"), "Running"),
        (ApiError(403, 'User "us" cannot create resource "pods"'), "Running"),
        (ApiError(409, "exists", "AlreadyExists"), "Running"),
        (ApiError(500, "failed calling webhook"), "Running"),
        (TransportError("timed out"), "Running"),
    ],
)
def test_only_a_permanent_rejection_blocks_the_jobset(error, state):
    cluster = reject_dry_runs(FakeCluster(build.jobset()), error).run_until_stable()
    assert (cluster.status["state"], len(cluster.workloads)) == (state, state == "Running")
    cluster.client.dry_run_handler = lambda kind, obj: obj
    assert cluster.run_until_stable().status["ready"] == 1


@pytest.mark.parametrize(
    ("varied", "error", "requests"),
    [
        ({"args": lambda n: [f"--lr={n}"], "env": lambda n: [{"name": "SEED", "value": str(n)}]}, None, 2),
        ({"args": lambda n: [str(n)]}, ApiError(403, "violates PodSecurity"), 2),
        ({"args": lambda n: [str(n)]}, ApiError(400, 'admission webhook "args" denied the request'), 150),
        ({"image": lambda n: f"trainer:{n}"}, None, 100),
    ],
)
async def test_a_sweep_shares_a_result_unless_the_difference_could_change_it(varied, error, requests):
    cluster = reject_dry_runs(FakeCluster(build.jobset()), error, POD if error else None)
    runner = dry_runs.DryRunner(cluster.client)
    results = [await runner.run([run]) for run in generate_sweep_dry_runs(**varied)]
    assert (cluster.client.dry_runs, set(map(bool, results))) == (requests, {bool(error)})


async def test_a_webhook_that_hangs_is_not_waited_for_again_at_once(monkeypatch):
    cluster, clock = FakeCluster(build.jobset()), [0.0]

    def time_out(kind, obj):
        clock[0] += 10
        raise ApiError(500, "failed calling webhook: context deadline exceeded")

    monkeypatch.setattr(dry_runs, "_get_monotonic_time", lambda: clock[0])
    cluster.client.dry_run_handler, runner = time_out, dry_runs.DryRunner(cluster.client)
    results = [(await runner.run([run]))["w"] for run in generate_sweep_dry_runs(image=str)]
    assert (cluster.client.dry_runs, max(each.cause for each in results)) == (1, DryRunFailureCause.OUTAGE)


def test_a_policy_against_bare_pods_and_jobs_blocks_nothing():
    def reject_unowned(kind, obj):
        if "ownerReferences" not in obj["metadata"]:
            raise ApiError(422, "ValidatingAdmissionPolicy 'owned' denied request")
        return obj

    cluster = FakeCluster(build.jobset())
    cluster.client.dry_run_handler = reject_unowned
    assert cluster.run_until_stable().status["ready"] == 1
