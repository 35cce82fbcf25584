"""Reads the logs of a JobSet's containers through the API server."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import typer

from elastic_controller.cli import cluster_reads
from elastic_controller.cli.shared import FAILED, warn
from elastic_controller.errors import CommandError
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.pod import Pod, list_container_statuses
from elastic_controller.jobset.policies import first_failure
from elastic_controller.kube.kinds import JOB, JOBSET, POD
from elastic_controller.kube.objects import Json, get_annotation, get_nested, get_object_key
from elastic_controller.runtime.client import Client, RequestError, TransportError
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.terminal import escape_control_characters
from elastic_controller_api import FirstFailure, State

_MAX_FOLLOWED_CONTAINERS = 500
_TIMESTAMP = re.compile(r"(\d{4}-[\dT:.+-]+Z?) ")
_TAB = "\t"
_STREAM_TIMEOUT_SECONDS, _POLL_SECONDS = 3600, 0.2


class _ContainerRun(NamedTuple):
    """One run of one container. Each restart begins a new run."""

    pod: str
    uid: str
    container: str
    restarts: int
    prefix: str


@dataclass
class LogPrinter:
    client: Client
    jobset: JobSet
    container: str
    tail: int
    selector: str

    def __post_init__(self) -> None:
        if self.jobset.is_on_manager:
            cluster = get_annotation(self.jobset.raw, names.CLUSTER) or "that admits it"
            raise CommandError(
                f"the JobSet's pods are on the MultiKueue worker {cluster}: set --context to that cluster"
            )
        templates = (self.jobset.get_pod_template(name)["spec"] for name in self.jobset.replicated_jobs)
        container_names = {
            container_spec["name"]
            for spec in templates
            for key in ("initContainers", "containers")
            for container_spec in spec.get(key, ())
        }
        if self.container and self.container not in container_names:
            raise CommandError(
                f"no pod has a container {self.container}: there are {names.format_names(sorted(container_names))}"
            )

    async def print_all(self) -> int:
        """Prints the logs sequentially, and returns the exit code."""
        pods = await self.client.list(POD, self.jobset.namespace, self._selector)
        runs = [run for pod in sorted(pods, key=_get_pod_sort_key) for run in self._list_runs(pod)]
        if self.selector and not pods:
            warn(f"no pod of {self.jobset.name} matches {self.selector}")
        elif not runs:
            warn(f"no container of {self.jobset.name} has started. `status` says why, and `logs -f` waits for them")
        return int(not all([await self._print_log(run, self._tail_query) for run in runs]))

    async def print_first_failure(self) -> int:
        failure = self.jobset.status.scale.first_failure or await self._find_retried_failure()
        if failure is None:
            raise CommandError(f"no pod of the JobSet {self.jobset.name} has failed")
        pod = await self.client.get(POD, self.jobset.namespace, failure.pod) if failure.pod else None
        if pod is None:
            raise CommandError(
                f"the failure began with {first_failure.format_failure(failure)}. Its pod no longer exists"
            )
        warn(f"the failure began with {first_failure.format_failure(failure)}")
        runs = [run for run in self._list_runs(pod) if self.container or failure.container in (None, run.container)]
        # For a restarted container, the failed run's log must be requested with `previous=true`.
        running_containers = {
            status["name"]
            for status in list_container_statuses(pod)
            if get_nested(status, "state", "running") is not None
        }
        queries = [
            self._tail_query
            | ({"previous": "true"} if entry.restarts and entry.container in running_containers else {})
            for entry in runs
        ]
        return int(not all([await self._print_log(run, query) for run, query in zip(runs, queries, strict=True)]))

    async def _find_retried_failure(self) -> FirstFailure | None:
        """Finds the failure from the pods, since `firstFailure` is unset until a Job exceeds its `backoffLimit`."""
        jobs, pods = [await self.client.list(kind, self.jobset.namespace, self._selector) for kind in (JOB, POD)]
        failed = (pod for pod in pods if Pod.from_json(pod).has_failure)
        found = first_failure.find_first_failure(list(map(ChildJob.from_json, jobs)), failed, datetime.now(UTC))
        return found if found.pod else None

    async def follow_logs(self) -> int:
        """Streams the logs of all containers until the JobSet reaches a terminal state or is deleted."""
        pods, jobsets, namespace = Store(), Store(), self.jobset.namespace
        streams: dict[_ContainerRun, asyncio.Task[bool]] = {}
        async with (
            cluster_reads.run_watch(Watch(self.client, POD, pods, self._selector, namespace=namespace)),
            cluster_reads.run_watch(
                Watch(self.client, JOBSET, jobsets, namespace=namespace, fields=f"metadata.name={self.jobset.name}")
            ),
        ):
            try:
                # `--tail` applies only to existing logs, so a container that starts later is printed in full.
                query, seen_version = self._tail_query, ""
                while True:
                    jobset = jobsets.get(namespace, self.jobset.name)
                    if seen_version != (seen_version := pods.version):
                        self._start_streams(pods.list_all(), streams, query)
                    for stream in filter(asyncio.Task.done, streams.values()):
                        stream.result()
                    if jobset is None or get_nested(jobset, "status", "terminalState"):
                        break
                    query = {}
                    await asyncio.sleep(_POLL_SECONDS)
                # The remaining pods are terminating, so their streams end too.
                await asyncio.gather(*streams.values())
            finally:
                for stream in streams.values():
                    stream.cancel()
        return FAILED if get_nested(jobset, "status", "terminalState") == State.FAILED else 0

    def _start_streams(
        self, pods: list[Json], streams: dict[_ContainerRun, asyncio.Task[bool]], query: dict[str, str]
    ) -> None:
        runs = [
            run for pod in sorted(pods, key=_get_pod_sort_key) for run in self._list_runs(pod) if run not in streams
        ]
        if len(runs) + sum(not stream.done() for stream in streams.values()) > _MAX_FOLLOWED_CONTAINERS:
            raise CommandError(
                f"at most {_MAX_FOLLOWED_CONTAINERS} containers can be followed: select fewer with -l or -c"
            )
        streams.update({run: asyncio.create_task(self._print_log(run, query | {"follow": "true"})) for run in runs})

    @property
    def _selector(self) -> str:
        uids = ",".join([self.jobset.uid, *(self.jobset.status.scale.former_uids or ())])
        return ",".join(filter(None, (f"{names.JOBSET_UID} in ({uids})", self.selector)))

    @property
    def _tail_query(self) -> dict[str, str]:
        return {} if self.tail < 0 else {"tailLines": str(self.tail)}

    def _list_runs(self, pod: Json) -> Iterator[_ContainerRun]:
        statuses, name = list_container_statuses(pod), get_object_key(pod)[1]
        for status in statuses:
            has_started = "waiting" not in status.get("state", {}) or status.get("lastState")
            if has_started and self.container in ("", status["name"]):
                prefix = f"[{name}/{status['name']}]" if len(statuses) > 1 else f"[{name}]"
                yield _ContainerRun(name, pod["metadata"]["uid"], status["name"], status.get("restartCount", 0), prefix)

    async def _print_log(self, run: _ContainerRun, query: dict[str, str]) -> bool:
        """Returns whether the log could be read. Errors only warn, so that a lost node does not hide other logs."""
        try:
            async for text in self._stream_lines(run, query):
                typer.echo(f"{run.prefix} {escape_control_characters(text, _TAB)}")
        except RequestError as error:
            warn(f"cannot read the log of {run.pod}: {error}")
            return False
        return True

    async def _stream_lines(self, run: _ContainerRun, query: dict[str, str]) -> AsyncIterator[str]:
        """Yields the log lines. With `follow`, reconnects from the last timestamp while the container is running."""
        path, printed_until, last_timestamp = POD.build_path(self.jobset.namespace, run.pod, "log"), "", ""
        while True:
            try:
                lines = self.client.stream_lines(
                    path, query | {"container": run.container, "timestamps": "true"}, _STREAM_TIMEOUT_SECONDS
                )
                async with aclosing(lines):
                    async for line in lines:
                        text = line.decode(errors="replace").rstrip("\r")
                        timestamp_match = _TIMESTAMP.match(text)
                        last_timestamp = timestamp_match[1] if timestamp_match else last_timestamp
                        if last_timestamp > printed_until or not timestamp_match:
                            yield text[timestamp_match.end() :] if timestamp_match else text
            except TransportError:
                if "follow" not in query:
                    raise
            if "follow" not in query or not await self._is_running(run):
                return
            printed_until = max(printed_until, last_timestamp)
            query = {"follow": "true", "sinceTime": printed_until} if printed_until else query
            await asyncio.sleep(1)

    async def _is_running(self, run: _ContainerRun) -> bool:
        pod = await self.client.get(POD, self.jobset.namespace, run.pod) or {}
        statuses = list_container_statuses(pod) if get_nested(pod, "metadata", "uid") == run.uid else []
        running = {
            (entry["name"], entry.get("restartCount", 0)) for entry in statuses if "running" in entry.get("state", {})
        }
        return (run.container, run.restarts) in running


def _get_pod_sort_key(pod: Json) -> tuple[object, ...]:
    """Compares the numeric parts of pod names as integers, so that Job 10 sorts after Job 9."""
    name = get_object_key(pod)[1]
    return tuple((0, int(part), "") if part.isdecimal() else (1, 0, part) for part in name.split("-"))
