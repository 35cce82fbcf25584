"""What the pools cost: from post to start, a claim from a short and a long line, and a flood's effect on JobSets."""

import argparse
import asyncio
import time
from collections.abc import Callable
from itertools import count

from elastic_controller import manifests
from elastic_controller.jobset.model.names import JOBSET_NAME
from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKER_POOL
from elastic_controller.kube.objects import Json, get_label, get_nested, get_object_key
from elastic_controller.pool.model.keys import POOL_LABEL, WORKER_AUDIENCE
from elastic_controller.sandbox.errors import run_script
from elastic_controller_api.limits import MAX_BACKLOG
from hack.bench.callers import NAMESPACE, Caller, format_latencies, start_sandbox_caller, wait_for_object, wait_for_task

CLIENT_COUNT, SHORT_BACKLOG = 8, 300
LARGE_EVENT = {f"k{number}": 0 for number in range(20_000)}
PLAIN_POD = {"spec": {"containers": [{"name": "main", "image": "plain", "resources": {"requests": {"cpu": "1"}}}]}}
QUEUED_METADATA = {"namespace": NAMESPACE, "labels": {"kueue.x-k8s.io/queue-name": "team-a"}}
_numbers = count()


async def measure_post_to_start(caller: Caller, repeats: int) -> list[float]:
    """Times posts to a warm Python worker, one at a time, from before the POST until the handler runs."""
    await caller.sandbox.plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "pool-python.yaml")
    seconds = []
    async with caller.watch_kind(TASK) as tasks:
        for number in range(repeats + 1):
            posted = time.time()
            task = await wait_for_task(tasks, await caller.post_event("model", number, {"prompt": "hello"}))
            seconds.append(task.status.result["started"] - posted)
    return seconds[1:]


async def create_simulated_pool(caller: Caller) -> str:
    """Creates a pool with one simulated worker, and returns a token that authenticates as that worker."""
    plane, spec = caller.sandbox.plane, {"template": PLAIN_POD, "minWorkers": 1, "maxBacklog": MAX_BACKLOG}
    async with caller.watch_kind(POD) as pods:
        await plane.client.create(WORKER_POOL, WORKER_POOL.build_object({"name": "line", **QUEUED_METADATA}, spec=spec))
        pod = await wait_for_object(
            pods,
            lambda candidate: (
                get_label(candidate, POOL_LABEL) == "line" and get_nested(candidate, "status", "phase") == "Running"
            ),
        )
    bound = {"kind": "Pod", "name": get_object_key(pod)[1], "uid": pod["metadata"]["uid"]}
    return await plane.create_token(NAMESPACE, "default", audiences=[WORKER_AUDIENCE], boundObjectRef=bound)


async def measure_claims(caller: Caller, token: str, repeats: int) -> list[float]:
    """Times claims. A new task is posted after each, so the backlog keeps its length."""
    seconds, headers, url = [], {"Authorization": f"Bearer {token}"}, caller.get_pool_url("line")
    for _ in range(repeats):
        started_at = time.monotonic()
        async with caller.session.post(f"{url}/claim", headers=headers) as response:
            seconds.append(time.monotonic() - started_at)
            attempt = url.partition("/v1/")[0] + response.headers["Location"]
        async with caller.session.post(f"{attempt}/succeeded", headers=headers):
            await caller.post_event("line", next(_numbers), {})
    return seconds


async def post_events(
    caller: Caller, data: Json, should_continue: Callable[[int], bool], client_count: int = CLIENT_COUNT
) -> list[float]:
    """Posts from `client_count` clients without a pause, while `should_continue(posts_started)` is true."""
    seconds, post_counter = list[float](), count()

    async def post_in_loop() -> None:
        while should_continue(next(post_counter)):
            started_at = time.monotonic()
            await caller.post_event("line", next(_numbers), data)
            seconds.append(time.monotonic() - started_at)

    await asyncio.gather(*(post_in_loop() for _ in range(client_count)))
    return seconds


async def measure_jobset_starts(caller: Caller, repeats: int) -> list[float]:
    """Times small JobSets, one at a time, from their submission until their pod exists."""
    seconds, job = [], {"template": PLAIN_POD}
    spec = {"replicatedJobs": [{"name": "w", "template": {"spec": job}}]}
    async with caller.watch_kind(POD) as pods:
        for name in (f"small-{next(_numbers)}" for _ in range(repeats)):

            def is_jobset_pod(pod: Json, name: str = name) -> bool:
                return get_label(pod, JOBSET_NAME) == name

            started_at = time.monotonic()
            await caller.sandbox.plane.client.create(
                JOBSET, JOBSET.build_object({"name": name, **QUEUED_METADATA}, spec=spec)
            )
            await wait_for_object(pods, is_jobset_pod)
            seconds.append(time.monotonic() - started_at)
            await caller.sandbox.plane.client.delete(JOBSET, NAMESPACE, name)
            # Keeps this JobSet's deletion out of the next measurement.
            await asyncio.sleep(0.5)
    return seconds


async def measure_during_flood(
    caller: Caller, title: str, data: Json, client_count: int, max_posts: int, repeats: int
) -> int:
    """Times JobSets during a flood, and returns how many events were posted."""
    starts, started_at = asyncio.create_task(measure_jobset_starts(caller, repeats)), time.monotonic()
    posts = await post_events(caller, data, lambda posted: posted < max_posts and not starts.done(), client_count)
    outlasted = "" if starts.done() else " (it outlasted the flood)"
    rate = len(posts) / (time.monotonic() - started_at)
    print(
        f"A JobSet's start, beside {title} at {rate:.1f} a second: {format_latencies(await starts)}{outlasted}",
        flush=True,
    )
    return len(posts)


async def run_benchmark(repeats: int, long_backlog: int) -> None:
    async with start_sandbox_caller() as caller:
        print(f"Post to start: {format_latencies(await measure_post_to_start(caller, 4 * repeats))}", flush=True)
        token = await create_simulated_pool(caller)
        pending = len(await post_events(caller, {}, lambda posted: posted < SHORT_BACKLOG))
        print(
            f"A claim, with {pending} pending: {format_latencies(await measure_claims(caller, token, 4 * repeats))}",
            flush=True,
        )
        print(
            f"A JobSet's start, with nothing else: {format_latencies(await measure_jobset_starts(caller, repeats))}",
            flush=True,
        )
        pending += await measure_during_flood(
            caller, f"{CLIENT_COUNT} clients' posts", {}, CLIENT_COUNT, long_backlog // 2, repeats
        )
        large = await post_events(caller, LARGE_EVENT, lambda posted: posted < 5, client_count=1)
        print(f"Storing an event of {len(LARGE_EVENT)} keys: {format_latencies(large)}", flush=True)
        pending += len(large) + await measure_during_flood(
            caller, "such events", LARGE_EVENT, 1, long_backlog // 20, repeats
        )
        pending += len(await post_events(caller, {}, lambda posted: pending + posted < long_backlog - CLIENT_COUNT))
        print(
            f"A claim, with {pending} pending: {format_latencies(await measure_claims(caller, token, 4 * repeats))}",
            flush=True,
        )
        print(
            f"A JobSet's start, with {pending} pending: "
            f"{format_latencies(await measure_jobset_starts(caller, repeats))}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=25, help="JobSets in each case, and a quarter of the tasks")
    parser.add_argument("--pending", type=int, default=MAX_BACKLOG, help="the length of the long line")
    arguments = parser.parse_args()
    if not 1 <= arguments.repeats <= 200 or not 1000 <= arguments.pending <= MAX_BACKLOG:
        parser.error(f"--repeats must be from 1 to 200, and --pending from 1000 to {MAX_BACKLOG}")
    run_script(run_benchmark(arguments.repeats, arguments.pending), "The benchmark")


if __name__ == "__main__":
    main()
