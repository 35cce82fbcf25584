"""`elastic-controller status`: one JobSet, its Workloads and its Jobs."""

import asyncio
from collections.abc import AsyncIterator

from rich.text import Text
from rich.tree import Tree

from elastic_controller.cli import cluster_reads
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import count_pods
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.first_failure import format_failure
from elastic_controller.jobset.quota.pending_messages import describe_pending_workload
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kube.objects import Json, get_annotation, get_nested
from elastic_controller.runtime.client import Client
from elastic_controller.terminal import escape_line
from elastic_controller_api import FirstFailure

_MAX_SHOWN_JOBS = 20
_REFRESH_SECONDS = 1.0


async def read_report(client: Client, jobset: JobSet) -> Json:
    raw, namespace, name = jobset.raw, jobset.namespace, jobset.name
    scale = jobset.status.scale
    jobs = map(ChildJob.from_json, await client.list(JOB, namespace, f"{names.JOBSET_UID}={jobset.uid}"))
    cause = jobset.get_condition(ConditionType.GRANTED) or cluster_reads.NOT_SEEN_CONDITION
    holder = await _read_workload_summary(client, namespace, scale.workload)
    # In a long queue, the copy of Kueue's message in the JobSet's condition may be stale.
    current = holder["why"] if holder and cause.reason == Reason.WAITING_FOR_QUOTA else None
    return {
        "namespace": namespace,
        "name": name,
        "state": scale.state,
        "queue": scale.queue,
        "asked": scale.requested,
        "granted": scale.granted,
        "ready": scale.ready,
        "cluster": (jobset.is_on_manager and get_annotation(raw, names.CLUSTER)) or None,
        "unit": jobset.unit,
        "podsAsked": count_pods(jobset.requested_size),
        "reason": cause.reason,
        "message": current or cause.message,
        "notices": cluster_reads.get_notices(jobset),
        "firstFailure": scale.first_failure.to_json() if scale.first_failure else None,
        "resizes": [resize.to_json() for resize in scale.resizes or ()],
        "holder": holder,
        "waitingSlice": await _read_workload_summary(client, namespace, scale.waiting_slice),
        "parts": [part.to_json() for part in scale.parts or ()],
        "jobs": [_summarize_job(job) for job in sorted(jobs, key=lambda job: (job.replicated_job, job.index))],
    }


async def stream_reports(client: Client, namespace: str, name: str, watch: bool) -> AsyncIterator[Json]:
    """Yields the report and then, with `watch`, each changed report until the JobSet is deleted."""
    jobset, shown = await cluster_reads.read_jobset(client, namespace, name), None
    while True:
        if shown != (shown := await read_report(client, jobset)):
            yield shown
        if not watch:
            return
        await asyncio.sleep(_REFRESH_SECONDS)
        if (raw := await client.get(JOBSET, namespace, jobset.name)) is None:
            return
        jobset = JobSet(raw)


async def _read_workload_summary(client: Client, namespace: str, name: str | None) -> Json | None:
    raw = await client.get(WORKLOAD, namespace, name) if name else None
    if raw is None:
        return None
    workload = Workload(raw)
    states = {
        "Finished": workload.finished,
        "Evicted": workload.eviction and workload.reserved,
        "Admitted": workload.admitted,
    }
    state = next((state for state, reached in states.items() if reached), "Waiting")
    return {
        "name": name,
        "state": state,
        "pods": sum(workload.request.pods.values()),
        "flavors": sorted({flavor for pod_set in workload.counts for flavor in workload.get_flavors(pod_set)}),
        "why": describe_pending_workload(workload) if state == "Waiting" else None,
    }


def _summarize_job(job: ChildJob) -> Json:
    states = {"Terminating": job.deleted_at, "Succeeded": job.succeeded, "Failed": job.failed}
    state = next(
        (state for state, reached in states.items() if reached),
        "Ready" if job.is_ready(job.parallelism) else "Starting",
    )
    counts = {
        "ready": job.ready_pods,
        "pods": job.parallelism,
        "failedPods": get_nested(job.raw, "status", "failed", default=0),
    }
    return {"name": job.name, "state": state, **counts}


def _format_line(text: str) -> Text:
    return Text(escape_line(text))


def _describe_part(part: Json) -> str:
    """Returns text such as `Part x-1: Admitted on a100, workers: 2 x 8 pods, at rack=r1: node-3, node-4`."""
    on, at = (f"{word} {part[key]}" if key in part else "" for word, key in ((" on", "flavor"), (", at", "place")))
    sizes = ", ".join("{name}: {jobs} x {podsPerJob} pods".format_map(size) for size in part["size"]) or "no Jobs"
    return f"Part {part['workload']}: {part['state']}{on}, {sizes}{at}"


def _add_history(tree: Tree, report: Json) -> None:
    if failure := report["firstFailure"]:
        tree.add(
            _format_line(f"First failure, at {failure['at']}: {format_failure(FirstFailure.model_validate(failure))}")
        )
    if report["resizes"]:
        resizes = tree.add(_format_line("Recent resizes"))
        for resize in report["resizes"]:
            resizes.add(_format_line("{at}: from {before} to {after}. {cause}".format_map(resize)))


def build_tree(report: Json) -> Tree:
    sizes = "asked {asked}, granted {granted}, ready {ready} ({unit}), pods asked: {podsAsked}".format_map(report)
    tree = Tree(_format_line(f"JobSet {report['namespace']}/{report['name']}: {report['state'] or 'Unknown'}, {sizes}"))
    for title, message in {report["reason"]: report["message"], **report["notices"]}.items():
        tree.add(_format_line(f"{title}: {message}"))
    _add_history(tree, report)
    parts = {part["workload"]: part for part in report["parts"]}
    for part in parts.values():
        tree.add(_format_line(_describe_part(part)))
    holds_quota = report["holder"] and report["holder"]["state"] in ("Admitted", "Evicted")
    roles = {"Holder" if holds_quota else "Workload": report["holder"], "Waiting slice": report["waitingSlice"]}
    for role, workload in roles.items():
        if workload and workload["name"] not in parts:
            on = f" on {', '.join(workload['flavors'])}" if workload["flavors"] else ""
            tree.add(_format_line(f"{role} {workload['name']}: {workload['state']}{on}, pods: {workload['pods']}"))
    if report["cluster"]:
        tree.add(_format_line(f"Jobs: on cluster {report['cluster']}"))
        return tree
    jobs = tree.add(_format_line(f"Jobs: {len(report['jobs'])}"))
    # When the list is truncated, Jobs that are neither ready nor succeeded take precedence.
    shown = sorted(report["jobs"], key=lambda job: job["state"] in ("Ready", "Succeeded"))[:_MAX_SHOWN_JOBS]
    for job in (listed for listed in report["jobs"] if listed in shown):
        failures = f", {job['failedPods']} failed: see `logs --failed`" if job["failedPods"] else ""
        jobs.add(_format_line("{name}: {state}, {ready}/{pods} pods".format_map(job) + failures))
    if hidden := len(report["jobs"]) - len(shown):
        jobs.add(_format_line(f"and {hidden} more (-o json lists all)"))
    return tree
