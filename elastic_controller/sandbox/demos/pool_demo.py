"""`elastic-controller demo pool`: warm workers, with real processes and real HTTPS."""

import ssl

import aiohttp

from elastic_controller import manifests
from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKER_POOL
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.sandbox.cluster import start_sandbox
from elastic_controller.sandbox.demos.demo_reporter import NAMESPACE, DemoReporter


async def _post_event(reporter: DemoReporter, address: Json, token: str, number: int, seconds: float) -> None:
    headers = {"ce-specversion": "1.0", "ce-type": "example.prompt", "ce-source": "demo", "ce-id": str(number)}
    data = {"prompt": f"event {number}", "seconds": seconds}
    headers["Authorization"] = f"Bearer {token}"
    context = ssl.create_default_context(cadata=address["CACerts"])
    async with aiohttp.request("POST", address["url"], json=data, headers=headers, ssl=context) as response:
        reporter.console.print(
            f"POST event {number} -> {response.status} {response.headers.get('Location') or await response.text()}"
        )


async def _wait_for_results(reporter: DemoReporter, count: int) -> list[Json]:
    async def list_phases() -> list[str]:
        return [task["status"]["phase"] for task in await reporter.list_objects(TASK)]

    await reporter.wait_for_value("the tasks' phases", list_phases, ["Succeeded"] * count)
    columns = "EVENT:.spec.event.id,PHASE:.status.phase,WORKER:.status.worker"
    columns += ",PID:.status.result.pid,SET-UPS:.status.result.setups"
    await reporter.run_kubectl("get", "tasks", "--sort-by=.status.startedAt", "-o", f"custom-columns={columns}")
    return [task["status"]["result"] for task in await reporter.list_objects(TASK)]


async def _run_steps(reporter: DemoReporter, token: str) -> None:
    async def get_status_field(field: str) -> object:
        return get_nested(await reporter.plane.client.get(WORKER_POOL, NAMESPACE, "model"), "status", field)

    reporter.print_heading("A pool has an address, and no workers while there is nothing to do")
    for sample in ("queues.yaml", "pool-python.yaml"):
        await reporter.run_kubectl("apply", "-f", str(manifests.SAMPLES / sample))
    await reporter.set_spec("workerpool/model", idleTimeoutSeconds=5)
    await reporter.wait_for_value("the number of workers", lambda: get_status_field("workers"), 0)
    await reporter.run_kubectl("get", "workerpools")
    address = get_nested(await reporter.plane.client.get(WORKER_POOL, NAMESPACE, "model"), "status", "address")

    reporter.print_heading("One process serves several events, and loads its model once")
    for number in range(3):
        await _post_event(reporter, address, token, number, 0)

        async def count_succeeded_tasks() -> int:
            return sum(task["status"]["phase"] == "Succeeded" for task in await reporter.list_objects(TASK))

        await reporter.wait_for_value("the number of finished tasks", count_succeeded_tasks, number + 1)
    results = await _wait_for_results(reporter, 3)
    reporter.check_condition(
        "all 3 ran in one process, after one set-up",
        len({(result["pid"], result["setups"]) for result in results}) == results[0]["setups"] == 1,
    )

    reporter.print_heading("A burst grows the pool, within Kueue's quota")
    for number in range(3, 9):
        await _post_event(reporter, address, token, number, 3)
    await reporter.wait_for_value("the number of workers", lambda: get_status_field("workers"), 3)
    await reporter.run_kubectl("get", "workerpools,jobsets")
    results = await _wait_for_results(reporter, 9)
    reporter.check_condition("more than one worker shared it", len({result["pid"] for result in results}) > 1)

    reporter.print_heading("Left idle, it goes back to zero")
    await reporter.wait_for_value("the number of workers", lambda: get_status_field("workers"), 0)
    await reporter.run_kubectl("get", "workerpools")
    reporter.check_condition(
        "no JobSet or pod is left",
        not await reporter.list_objects(JOBSET) and not await reporter.plane.client.list(POD, NAMESPACE),
    )


async def show_pool_demo() -> None:
    print("Starting a real Kubernetes control plane. Its simulated nodes run the workers as processes...", flush=True)
    async with start_sandbox() as sandbox:
        reporter = DemoReporter(sandbox.plane)
        reporter.console.print(f"Quota is judged by {sandbox.kueue.description}.")
        await _run_steps(reporter, await sandbox.create_caller_token(NAMESPACE))
    reporter.console.print("\nEvery check passed.", style="bold green")
