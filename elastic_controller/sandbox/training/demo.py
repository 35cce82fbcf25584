"""`elastic-controller demo train`: real torchrun, through a scale-up, a preemption and the loss of a node."""

import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import get_condition_reason
from elastic_controller.kube.kinds import POD
from elastic_controller.kube.objects import get_label, get_nested
from elastic_controller.sandbox import outages
from elastic_controller.sandbox.cluster import start_sandbox
from elastic_controller.sandbox.demos.demo_reporter import DemoReporter
from elastic_controller.sandbox.errors import SandboxError
from elastic_controller.sandbox.training import chart, progress
from elastic_controller.sandbox.training.cluster import JOBSET_NAME, MANIFEST, SCRIPT, TrainingCluster

_STEPS_AT_EACH_SIZE = 50
_TIMEOUT_SECONDS = 240.0


@dataclass
class _TrainingDemo:
    reporter: DemoReporter
    cluster: TrainingCluster
    event_times: dict[str, float] = field(default_factory=dict)

    def begin_section(self, title: str, label: str) -> None:
        self.reporter.print_heading(title)
        self.event_times[label] = time.time()

    async def wait_for_world_size(self, world_size: int) -> None:
        """Waits until the last `_STEPS_AT_EACH_SIZE` training steps all ran at `world_size`."""

        async def get_recent_world_sizes() -> list[int]:
            steps = self.cluster.progress[-_STEPS_AT_EACH_SIZE:]
            return progress.list_world_sizes(steps) if len(steps) == _STEPS_AT_EACH_SIZE else []

        await self.reporter.wait_for_value("the world size of the last steps", get_recent_world_sizes, [world_size])
        last = self.cluster.progress[-1]
        self.reporter.console.print(f"train.py: step {last.step}, world size {last.world}, loss {last.loss:.4f}")

    async def show_scale_up(self) -> None:
        self.reporter.print_heading("On three nodes of 2 GPUs, and a quota of 2, it starts small")
        await self.cluster.set_quota(2)
        await self.reporter.run_kubectl("create", "configmap", JOBSET_NAME, f"--from-file={SCRIPT}")
        await self.reporter.run_kubectl("apply", "-f", str(MANIFEST))
        await self.wait_for_world_size(2)
        await self.reporter.run_kubectl("get", "jobset")
        self.begin_section("The quota rises to 6, and it grows", "more quota")
        await self.cluster.set_quota(6)
        await self.wait_for_world_size(6)

    async def show_partial_preemption(self) -> None:
        self.begin_section("An urgent job needs 2 GPUs, and gets them", "urgent job")
        await self.reporter.run_kubectl("apply", "-f", str(manifests.SAMPLES / "urgent.yaml"))
        await replace(self.reporter, jobset_name="urgent").wait_for_state("Running", 2, 2, on_demand=6)
        await self.wait_for_world_size(4)
        await self.reporter.run_kubectl("get", "jobset")
        self.begin_section("The urgent job ends, and it grows back", "it ends")
        await self.reporter.run_kubectl("delete", "jobset/urgent")
        await self.wait_for_world_size(6)

    async def show_node_loss(self) -> None:
        async def get_granted_reason() -> str:
            return get_condition_reason(await self.reporter.get_jobset(), "Granted")

        self.begin_section(
            "A node dies with 2 of its pods. The other 4 go on, and the lost ones are given up", "node lost"
        )
        node = (await self.cluster.list_non_coordinator_nodes())[0]
        await self.reporter.run_kubectl("annotate", "node", node, f"{outages.LOST}=true")
        await self.wait_for_world_size(4)
        await self.reporter.wait_for_value("the reason of Granted", get_granted_reason, "MembersGivenUp")
        await self.reporter.run_kubectl(
            "get", "events", "--field-selector=involvedObject.kind=JobSet,reason=MinimumRuns"
        )
        await self.reporter.run_kubectl("get", "jobset", "-o", "wide")
        self.begin_section("The node returns, and it grows back", "it returns")
        await self.reporter.run_kubectl("annotate", "node", node, f"{outages.LOST}-")
        await self.wait_for_world_size(6)

    async def wait_for_completion(self) -> None:
        async def get_terminal_state() -> object:
            return get_nested(await self.reporter.get_jobset(), "status", "terminalState")

        self.reporter.print_heading("It trains to the end")
        await self.reporter.wait_for_value("the JobSet's end", get_terminal_state, "Completed")
        await self.reporter.run_kubectl("get", "jobset")

    async def check_results(self, initial_coordinator_uids: set[str]) -> None:
        steps, check = self.cluster.progress, self.reporter.check_condition
        self.reporter.console.print(
            "", chart.render_terminal_charts(steps, min(self.reporter.console.width, 100)), sep="\n"
        )
        check(
            "it trained at the sizes 2, 6, 4, 6, 4 and 6",
            _has_subsequence(progress.list_world_sizes(steps), [2, 6, 4, 6, 4, 6]),
        )
        check("every restart resumed from the latest checkpoint", not list(progress.find_discontinuities(steps)))
        check("the loss fell to less than a fifth", _compute_mean_loss(steps[-20:]) < _compute_mean_loss(steps[:5]) / 5)
        check("the first pod ran from start to end", await self.get_coordinator_uids() == initial_coordinator_uids)
        self.reporter.console.print(
            f"{steps[-1].samples} samples trained, {progress.count_repeated_samples(steps)} redone"
        )

    async def get_coordinator_uids(self) -> set[str]:
        pods = await self.reporter.list_objects(POD)
        return {pod["metadata"]["uid"] for pod in pods if get_label(pod, names.JOB_INDEX) == "0"}


def _has_subsequence(sizes: list[int], expected: list[int]) -> bool:
    """torchrun may briefly form a group while pods are still starting, so `sizes` can have extra entries."""
    remaining = iter(sizes)
    return all(size in remaining for size in expected)


def _compute_mean_loss(steps: list[progress.Step]) -> float:
    return sum(step.loss for step in steps) / len(steps)


async def show_training_demo(image_path: Path | None) -> None:
    print("Starting a real Kubernetes control plane, whose nodes run pods as local processes...", flush=True)
    async with start_sandbox() as sandbox:
        demo = _TrainingDemo(
            DemoReporter(sandbox.plane, jobset_name=JOBSET_NAME, timeout_seconds=_TIMEOUT_SECONDS),
            TrainingCluster(sandbox.plane),
        )
        demo.reporter.console.print(f"Quota is judged by {sandbox.kueue.description}.")
        await demo.cluster.prepare()
        try:
            await demo.show_scale_up()
            initial_coordinator_uids = await demo.get_coordinator_uids()
            await demo.show_partial_preemption()
            await demo.show_node_loss()
            await demo.wait_for_completion()
        except SandboxError:
            demo.reporter.console.print(demo.cluster.read_log_tails())
            raise
        await demo.check_results(initial_coordinator_uids)
        if image_path:
            chart.save_image(demo.cluster.progress, demo.event_times, image_path)
    demo.reporter.console.print("\nEvery check passed.", style="bold green")
