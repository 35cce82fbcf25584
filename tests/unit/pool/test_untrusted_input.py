"""No value written to a pool, a task or a worker stops the pool's other tasks or other pools from being served."""

from functools import reduce

import pytest
from hypothesis import HealthCheck, example, given, seed, settings
from hypothesis import strategies as st

from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKER_POOL
from elastic_controller.pool.http import dispatch
from elastic_controller.pool.model import keys
from tests.support.fakes.fake_pools import MAX_ANNOTATION_BYTES, FakePoolCluster, count_annotation_bytes
from tests.support.objects import get_name

DEEPLY_NESTED = reduce(lambda inner, _: {"a": inner}, range(300), 0)
MAX_INT32 = 2**31 - 1
TEXTS = st.sampled_from(
    ["", "0", "-1", "1.5", str(MAX_INT32), str(MAX_INT32 - 1), "9" * 5000, "٣", "null", "{", "../x", "\x00\n", "a/b"]
)
COUNTS = st.sampled_from([0, 1, MAX_INT32])
INTEGERS = COUNTS | st.just(-MAX_INT32)
TIMES = st.sampled_from(["0000-01-01T00:00:00Z", "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00"])
VALUES = TEXTS | INTEGERS | st.sampled_from([DEEPLY_NESTED, [DEEPLY_NESTED], 1e300, 2**64 - 1, True, [], {}])
ANNOTATION_KEYS = [
    value for name, value in vars(keys).items() if name.isupper() and name != "_PREFIX" and "AUDIENCE" not in name
]


def build_edits(kind, path, names, values):
    def build_patch(name, value):
        return kind, reduce(lambda inner, key: {key: inner}, reversed([*path, name]), value)

    return st.builds(build_patch, st.sampled_from(names), values)


POOL_TIMERS = ["idleTimeoutSeconds", "retries", "retryBackoffSeconds", "ttlSecondsAfterFinished"]
EDITS = st.one_of(
    build_edits(JOBSET, ["metadata", "annotations"], ANNOTATION_KEYS, TEXTS),
    build_edits(POD, ["metadata", "annotations"], [keys.CONTAINER], TEXTS),
    build_edits(WORKER_POOL, ["spec"], POOL_TIMERS, COUNTS),
    build_edits(WORKER_POOL, ["spec"], ["tasksPerWorker", "taskTimeoutSeconds"], st.just(MAX_INT32)),
    build_edits(WORKER_POOL, ["spec", "template", "spec"], ["unknown"], VALUES),
    build_edits(TASK, ["spec", "event"], ["data", "data_base64", "traceparent", "time"], VALUES),
    build_edits(TASK, ["spec"], ["dataJSON"], TEXTS | st.just("[" * 5000)),
    build_edits(TASK, ["spec"], ["priority"], INTEGERS),
    build_edits(TASK, ["status"], ["attempts", "failures", "logLength", "brokenWorkerStreak"], INTEGERS),
    build_edits(TASK, ["status"], ["retryAt", "startedAt", "stoppingSince", "finishedAt"], TIMES),
    build_edits(TASK, ["status"], ["phase"], TEXTS | st.sampled_from(["Running", "Succeeded"])),
    build_edits(TASK, ["status"], ["turn", "worker", "podUID", "resultJSON"], TEXTS),
)


@pytest.fixture(autouse=True)
def short_long_poll(monkeypatch):
    monkeypatch.setattr(dispatch, "_LONG_POLL_SECONDS", 0.002)


async def start_pools(*names):
    pools = FakePoolCluster()
    for name in names:
        pools.create_pool(name)
    await serve_tasks(pools, *(pools.create_task(name, "first") for name in names))
    return pools


async def serve_tasks(pools, *names):
    """Runs rounds until each of the tasks has succeeded."""
    pending = set(names)
    for _ in range(12):
        await pools.run_round()
        pending = {name for name in pending if pools.api.get(TASK, name)["status"]["phase"] != "Succeeded"}
        if not pending:
            return
    pytest.fail(f"never served: {pending}")


@seed(1)
@settings(max_examples=80, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(EDITS, min_size=1, max_size=4))
@example([(TASK, {"spec": {"event": {"data": DEEPLY_NESTED}}})])
@example([(TASK, {"status": {"attempts": MAX_INT32}})])
@example([(WORKER_POOL, {"spec": {"template": {"spec": {"unknown": DEEPLY_NESTED}}}})])
@example([(JOBSET, {"metadata": {"annotations": {keys.CLAIMED_TASK: "a/b", keys.CLAIMED_VERSION: "9" * 20}}})])
async def test_an_unrelated_task_and_an_unrelated_pool_are_served(edits):
    pools = await start_pools("victim", "bystander")
    pools.create_task("victim", "bad", metadata={"name": "victim-bad"})
    for kind, patch in edits:
        names = [get_name(obj) for obj in pools.api.list_objects(kind) if get_name(obj).startswith("victim")]
        pools.api.patch(kind, names[-1], patch)
    tasks = [pools.create_task("bystander", "good")]
    tasks.append(pools.create_task("victim", "good"))
    await serve_tasks(pools, *tasks)
    await pools.reconcile()


@pytest.mark.parametrize(
    "annotations",
    [{keys.NUMBER: str(MAX_INT32)}, {keys.NUMBER: str(MAX_INT32 - 1)}, {keys.CLAIMED_VERSION: "9" * 20}],
)
async def test_a_worker_with_a_forged_record_is_still_replaced(annotations):
    pools = await start_pools("pool")
    (worker,) = pools.api.list_objects(JOBSET)
    pools.api.patch(JOBSET, get_name(worker), {"metadata": {"annotations": annotations}})
    pools.api.patch(WORKER_POOL, "pool", {"spec": {"tasksPerWorker": 1}})
    await serve_tasks(pools, *(pools.create_task("pool", id_) for id_ in "ab"))


async def test_a_worker_whose_annotations_have_no_space_for_a_claim_is_replaced():
    pools = await start_pools("pool")
    (worker,) = pools.api.list_objects(JOBSET)
    padding = "x" * (MAX_ANNOTATION_BYTES - count_annotation_bytes(worker["metadata"]) - 1)
    pools.api.patch(JOBSET, get_name(worker), {"metadata": {"annotations": {"p": padding}}})
    await serve_tasks(pools, pools.create_task("pool", "next", metadata={"name": "x" * 200}))
    assert pools.api.get(JOBSET, get_name(worker)) is None


async def test_a_copy_of_a_workers_pod_causes_no_write():
    pools = await start_pools("pool")
    (worker,), (pod,) = pools.api.list_objects(JOBSET), pools.api.list_objects(POD)
    pools.api.create(POD, {"metadata": pod["metadata"] | {"name": "pool-copy"}})
    await pools.run_round()
    assert pools.api.list_objects(JOBSET) == [worker]
    await serve_tasks(pools, pools.create_task("pool", "next"))


async def test_a_workers_last_claim_survives_a_write_to_its_task_before_the_start():
    pools = await start_pools("pool")
    pools.api.patch(WORKER_POOL, "pool", {"spec": {"tasksPerWorker": 2}})
    name = pools.create_task("pool", "last")
    worker = pools.stores.get_worker("ns", get_name(pools.api.list_objects(JOBSET)[0]))
    pools.api.patch(JOBSET, worker.name, worker.build_claim_patch(pools.stores.get_task("ns", name), None))
    pools.api.patch(TASK, name, {"spec": {"priority": 1}})
    await serve_tasks(pools, name)
    assert pools.api.get(TASK, name)["status"]["worker"] == worker.name
