"""Runs histories concurrently on one sandbox, and reports on each."""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from elastic_controller.sandbox.cluster import CONTROLLER, Sandbox
from elastic_controller.sandbox.errors import SandboxError
from hack.conformance import manifests
from hack.conformance.histories import generate_history
from hack.conformance.history_runner import HistoryRunner
from hack.conformance.observer.record import Recorder
from hack.conformance.setups import SetUp

_MIN_KILL_INTERVAL_SECONDS = 15
"""The histories share the controller, so every kill affects all of them. Kills within this interval are skipped."""


@dataclass
class Suite:
    """The sandbox must have neither Kueue nor the controller running yet."""

    sandbox: Sandbox
    seeds: Sequence[int]
    episodes: int
    concurrency: int = 8
    timeline_lines: int = 40
    variables: Mapping[str, str] = field(default_factory=dict)
    """Environment variables for the controller's process."""
    counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    _next_kill_at: float = 0
    _downtimes: list[tuple[float, float]] = field(default_factory=list)

    async def run(self, setups: Sequence[SetUp]) -> None:
        plane = self.sandbox.plane
        recorder = Recorder(self.sandbox.plane.client)
        semaphore = asyncio.Semaphore(self.concurrency)
        for kind, obj in manifests.SHARED_OBJECTS:
            await plane.client.create(kind, obj)
        watches = [asyncio.create_task(watch.run()) for watch in recorder.watches]
        try:
            await self.sandbox.start_controller(variables=self.variables)
            for settings, setup_group in groupby(setups, key=lambda setup: setup.kueue):
                await self.sandbox.kueue.start(plane, settings)
                histories = [
                    self._run_history(recorder, semaphore, setup, seed) for setup in setup_group for seed in self.seeds
                ]
                await asyncio.gather(*histories)
                await self.sandbox.kueue.stop(plane)
            self._check_log()
        finally:
            for watch in watches:
                watch.cancel()

    async def _run_history(self, recorder: Recorder, semaphore: asyncio.Semaphore, setup: SetUp, seed: int) -> None:
        async with semaphore:
            runner = HistoryRunner(
                self.sandbox, recorder, self._kill_controller, self._downtimes, setup, f"{setup.name}-{seed}"
            )
            result = await runner.run_history(list(generate_history(setup, seed, self.episodes)))
        self.counts += result.counts
        title = f"set-up {setup.name}, seed {seed}"
        print(f"{'FAILED' if result.findings else 'passed'}: {title}", flush=True)
        for finding in result.findings:
            self.failures.append(f"{title}: {finding.message}")
            print(f"  {finding.message}\n{runner.format_timeline(finding.time, self.timeline_lines)}\n", flush=True)

    async def _kill_controller(self) -> None:
        if time.monotonic() < self._next_kill_at:
            return
        self._next_kill_at = float("inf")
        self._check_log()
        self._downtimes.append((killed_at := time.monotonic(), float("inf")))
        self.sandbox.kill_controller()
        await self.sandbox.start_controller(variables=self.variables)
        self._downtimes[-1] = killed_at, time.monotonic()
        self._next_kill_at = time.monotonic() + _MIN_KILL_INTERVAL_SECONDS
        self.counts["kills carried out"] += 1

    def _check_log(self) -> None:
        for line in self.sandbox.plane.processes.read_log(CONTROLLER).splitlines():
            if "Traceback" in line:
                raise SandboxError(f"the controller met a bug: {line}")
