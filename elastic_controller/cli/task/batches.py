"""Stores a batch of tasks and waits for them, printing progress to standard error and one output line per task."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import typer

from elastic_controller.cli.printing import Progress, format_document, format_json_line
from elastic_controller.cli.shared import TIMED_OUT, warn
from elastic_controller.cli.task import api_requests, task_output
from elastic_controller.cli.task.task_watches import OutcomeTracker, track_outcomes
from elastic_controller.errors import CommandError
from elastic_controller.kube.objects import Json
from elastic_controller.pool.http.deduplication import EventConflictError
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.task import Task
from elastic_controller.runtime.client import Client, RequestError
from elastic_controller_api.pool import Phase

_PROGRESS_SECONDS = 0.25
_NOT_FOUND_EXIT_CODE = 1


@dataclass(frozen=True)
class Batch:
    client: Client
    namespace: str
    output: str
    timeout: float | None = None

    async def submit_tasks(self, pool_name: str, tasks: list[Json], *, wait: bool) -> int:
        """Returns the exit code."""
        pool = await api_requests.read_pool(self.client, self.namespace, pool_name)
        if not wait:
            await self._store_tasks(pool, tasks, print_names=True)
            return 0
        names = [Task(task).name for task in tasks]
        async with track_outcomes(self.client, self.namespace, names) as tracker:
            uids = await self._store_tasks(pool, tasks, print_names=False)
            if len(names) == 1:
                typer.echo(f"Waiting for the task {names[0]}", err=True)
            return await self._print_outcomes(names, uids, tracker)

    async def wait_for_tasks(self, names: list[str]) -> int:
        """Returns the exit code."""
        async with track_outcomes(self.client, self.namespace, names) as tracker:
            uids = {name: uid for name, uid in tracker.uids.items() if uid}
            return await self._print_outcomes(names, uids, tracker)

    async def _store_tasks(self, pool: Pool, tasks: list[Json], *, print_names: bool) -> dict[str, str]:
        """Returns the UIDs by task name. Tasks are stored sequentially, since they start in creation order."""
        progress, duplicate_count = Progress(is_enabled=len(tasks) > 1), 0
        uids: dict[str, str] = {}
        try:
            for position, task in enumerate(tasks, 1):
                try:
                    stored, is_duplicate = await api_requests.store_owned_task(self.client, pool, task)
                except (RequestError, EventConflictError) as error:
                    raise CommandError(f"cannot store event {position} of {len(tasks)}: {error}") from error
                uids[stored.name] = stored.uid
                duplicate_count += is_duplicate
                if is_duplicate and len(tasks) == 1:
                    warn(f"the task {stored.name} already existed, with the same event")
                if print_names:
                    progress.clear_line()
                    self._print_record(task_output.build_document(Task(task)) | {"existed": is_duplicate}, stored.name)
                duplicates_note = f", of which {duplicate_count} already existed" if duplicate_count else ""
                progress.set_text(f"Submitted {position} of {len(tasks)}{duplicates_note}")
        finally:
            progress.commit_line()
        return uids

    async def _print_outcomes(self, names: list[str], uids: dict[str, str], tracker: OutcomeTracker) -> int:
        """Prints the results in the order of `names`, so that output line N corresponds to event N."""
        progress = Progress(is_enabled=len(names) > 1)
        ended: list[Task] = []
        printed_count = 0

        def show_progress() -> None:
            progress.set_text(f"Finished {sum(map(tracker.has_outcome, uids.values()))} of {len(uids)}")

        async def refresh_progress() -> None:
            while True:
                show_progress()
                await asyncio.sleep(_PROGRESS_SECONDS)

        progress_task = asyncio.create_task(refresh_progress())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.timeout):
                    for name in names:
                        ended += await self._print_outcome(name, uids.get(name), tracker, progress)
                        printed_count += 1
        finally:
            progress_task.cancel()
            show_progress()
            progress.commit_line()
        if printed_count < len(names):
            await self._print_after_timeout(names[printed_count:], uids, tracker, progress)
            return TIMED_OUT
        return _NOT_FOUND_EXIT_CODE if len(ended) < len(names) else task_output.get_exit_code(ended)

    async def _print_outcome(
        self, name: str, uid: str | None, tracker: OutcomeTracker, progress: Progress
    ) -> list[Task]:
        """Waits for the task and prints its outcome. Returns `[task]`, or `[]` if the task does not exist."""
        task = await tracker.wait_for_outcome(uid) if uid else None
        progress.clear_line()
        if task is None:
            message = (
                f"{api_requests.build_not_found_error(self.namespace, name)}. A finished task is deleted after its TTL"
            )
            self._print_record({"name": name, "message": message}, "null")
            warn(message)
            return []
        self._print_record(task_output.build_document(task), format_json_line(task.status.result))
        if task.phase != Phase.SUCCEEDED:
            warn(task_output.describe_failure(task))
        return [task]

    async def _print_after_timeout(
        self, names: list[str], uids: dict[str, str], tracker: OutcomeTracker, progress: Progress
    ) -> None:
        """Prints the outcomes that follow an unfinished task in `names`, and null for each unfinished task between."""
        unfinished = {name for name in names if name in uids and not tracker.has_outcome(uids[name])}
        line_count = max((position for position, name in enumerate(names, 1) if name not in unfinished), default=0)
        for index, name in enumerate(names[: line_count or 1]):
            if name not in unfinished:
                await self._print_outcome(name, uids.get(name), tracker, progress)
                continue
            message = f"the task {name} has not ended within {self.timeout:g} s. It goes on"
            if index < line_count:
                self._print_record({"name": name, "message": message}, "null")
            warn(message)

    def _print_record(self, fields: Json, text: str) -> None:
        typer.echo(text if self.output == "text" else format_document(fields, self.output, is_stream=True))
