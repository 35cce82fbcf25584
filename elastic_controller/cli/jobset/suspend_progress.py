"""Sets a JobSet's `spec.suspend`, and prints progress until the change has taken effect."""

import asyncio
from dataclasses import dataclass

import typer

from elastic_controller.cli import cluster_reads
from elastic_controller.cli.shared import FAILED, TIMED_OUT, warn
from elastic_controller.errors import CommandError
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.status.phases import Activity
from elastic_controller.kube.conditions import get_condition_reason, is_observed
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.runtime.client import Client
from elastic_controller.terminal import escape_line
from elastic_controller_api import State

_POLL_SECONDS, _STATUS_TIMEOUT_SECONDS = 0.25, 5
_STARTING_ACTIVITIES = (Activity.REMOVING_JOBS, Activity.CREATING_JOBS, Activity.WAITING_FOR_PODS)


@dataclass(frozen=True)
class SuspendChange:
    client: Client
    namespace: str
    to_suspended: bool

    async def apply_patch(self, name: str, timeout: float | None, *, wait: bool) -> int:
        """Returns the exit code."""
        jobset = await cluster_reads.read_jobset(self.client, self.namespace, name)
        self._validate_jobset(jobset)
        if wait and jobset.is_managed_externally:
            raise CommandError(f"--wait is not supported: {jobset.spec.managed_by} manages the JobSet {jobset.name}")
        patch = {"metadata": {"uid": jobset.uid}, "spec": {"suspend": self.to_suspended}}
        jobset = JobSet(await self.client.patch(JOBSET, self.namespace, jobset.name, patch))
        typer.echo(f"JobSet {jobset.name} {'suspended' if self.to_suspended else 'resumed'}")
        return await self._wait_for_effect(jobset, timeout) if wait else 0

    def _validate_jobset(self, jobset: JobSet) -> None:
        """Raises `CommandError` if patching `spec.suspend` would have no effect."""
        if terminal_state := jobset.status.terminal_state:
            raise CommandError(f"the JobSet {jobset.name} has ended as {terminal_state}. To run it again, recreate it")
        if jobset.is_on_worker:
            raise CommandError(f"the JobSet {jobset.name} is a MultiKueue worker's copy: run this against the manager")
        if self.to_suspended and (ignored := jobset.get_condition(ConditionType.SUSPEND_IGNORED)):
            raise CommandError(f"the JobSet {jobset.name} cannot be suspended. {ignored.message}")

    async def _wait_for_effect(self, jobset: JobSet, timeout: float | None) -> int:
        loop, last_message = asyncio.get_running_loop(), ""
        started_at = loop.time()
        while True:
            is_current = is_observed(jobset.raw, ConditionType.GRANTED)
            is_due = is_current or loop.time() - started_at > _STATUS_TIMEOUT_SECONDS
            if is_due and last_message != (last_message := self._format_progress(jobset)):
                typer.echo(escape_line(last_message), err=True)
            if (code := self._get_exit_code(jobset) if is_current else None) is not None:
                return code
            if timeout is not None and loop.time() - started_at >= timeout:
                hint = "" if is_current else f" {cluster_reads.NOT_SEEN_CONDITION.message}"
                warn(
                    f"timed out after {timeout:g} s waiting for the JobSet {jobset.name}. "
                    f"spec.suspend is not reverted.{hint}"
                )
                return TIMED_OUT
            await asyncio.sleep(_POLL_SECONDS)
            jobset = await cluster_reads.read_jobset(self.client, self.namespace, jobset.name)

    def _get_exit_code(self, jobset: JobSet) -> int | None:
        """Returns None while the change is still in progress."""
        scale = jobset.status.scale
        if bool(jobset.spec.suspend) != self.to_suspended:
            raise CommandError(f"another client reverted spec.suspend of the JobSet {jobset.name}")
        if scale.state == State.FAILED:
            return FAILED
        if scale.state in (State.COMPLETED, State.SUSPENDED if self.to_suspended else State.IDLE):
            return 0
        return 0 if not self.to_suspended and _is_ready(jobset) else None

    def _format_progress(self, jobset: JobSet) -> str:
        scale = jobset.status.scale
        granted = jobset.get_condition(ConditionType.GRANTED) or cluster_reads.NOT_SEEN_CONDITION
        notices = cluster_reads.get_notices(jobset).values()
        if not is_observed(jobset.raw, ConditionType.GRANTED):
            return cluster_reads.NOT_SEEN_CONDITION.message
        if scale.state == State.SUSPENDED and jobset.is_on_manager:
            return "Suspended: its quota here is free. Its pods on the MultiKueue worker may still be stopping"
        if scale.state == State.SUSPENDED:
            return "Suspended: its pods are gone, and its quota is free"
        if scale.state == State.STOPPING and self.to_suspended:
            return ". ".join(["Stopping: its quota is held until its pods are gone", *notices])
        counts = [f"{scale.ready} of {scale.granted} {jobset.unit} are ready"] if scale.state == State.RUNNING else []
        return f"{scale.state}: " + ". ".join(dict.fromkeys([*counts, granted.message, *notices]))


def _is_ready(jobset: JobSet) -> bool:
    """Returns whether all Jobs that may run now are ready. Later stages and succeeded Jobs are never ready."""
    scale = jobset.status.scale
    is_starting = scale.activity is not None and scale.activity.name in _STARTING_ACTIVITIES
    is_running_at_minimum = get_condition_reason(jobset.raw, ConditionType.MEMBERS_MISSING) == Reason.MINIMUM_RUNS
    return scale.state == State.RUNNING and (not is_starting or is_running_at_minimum)
