"""The checks of a JobSet that need a cluster. Every request is a read or a dry run."""

from collections.abc import Set
from typing import NamedTuple

from elastic_controller.check import queueing
from elastic_controller.check.cluster import Cluster
from elastic_controller.check.findings import Finding, Level
from elastic_controller.check.offline import build_context, build_created_jobset
from elastic_controller.jobset.children.dra import list_pod_resource_claims
from elastic_controller.jobset.children.dry_run import build_dry_run
from elastic_controller.jobset.lifecycle import validation
from elastic_controller.jobset.model.snapshot import DryRunFailure, DryRunFailureCause, Snapshot
from elastic_controller.jobset.policies.queue_name import DEFAULT_QUEUE
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kueue.config import read_kueue_config


class OnlineResult(NamedTuple):
    findings: list[Finding]
    accepted: Set[str] = frozenset()
    """The replicated jobs whose templates passed the API server's dry run."""


async def check_jobset(cluster: Cluster, manifest: Json, namespace: str) -> OnlineResult:
    if await cluster.get_objects(kinds.NAMESPACE, name=namespace) == {}:
        message = f"the namespace {namespace} does not exist"
        return OnlineResult([Finding(("metadata", "namespace"), message, missing=(kinds.NAMESPACE.name, namespace))])
    context = await _fetch_context(cluster, build_created_jobset(manifest, namespace))
    jobset = context.jobset
    if jobset.is_managed_externally or jobset.is_on_manager:
        return OnlineResult([])

    # 1. Find referenced objects that are missing. This is only a warning, since they can be created later.
    error = validation.find_validation_error(context)
    findings = [Finding(("spec",), error.message, Level.WARNING)] if error else []

    # 2. Run the preflight.
    runs = [build_dry_run(context, name, jobset.get_pod_template(name)) for name in jobset.replicated_jobs]
    failures = await cluster.dry_runner.run(runs)
    entries = enumerate(jobset.replicated_jobs)
    findings += [_build_dry_run_finding(index, failures[name]) for index, name in entries if name in failures]

    # 3. Check the JobSet against its queue.
    if context.is_queued:
        findings += await queueing.check_queueing(cluster, context)
    return OnlineResult(findings, jobset.replicated_jobs.keys() - failures.keys())


async def _fetch_context(cluster: Cluster, jobset: Json) -> ReconcileContext:
    """Returns the context in which the controller would first reconcile `jobset`."""
    namespace = jobset["metadata"]["namespace"]
    labels = get_nested(await cluster.get_objects(kinds.NAMESPACE, name=namespace), namespace, "metadata", "labels")
    uses_dra = any(list_pod_resource_claims(jobset)) or "resourceClaimTemplates" in jobset["spec"]
    claim_templates = await cluster.get_objects(kinds.RESOURCE_CLAIM_TEMPLATE, namespace) if uses_dra else None
    snapshot = Snapshot(
        jobset,
        namespace_labels=labels or {"kubernetes.io/metadata.name": namespace},
        has_default_queue=DEFAULT_QUEUE in (await cluster.get_objects(kinds.LOCAL_QUEUE, namespace) or {}),
        kueue_config=read_kueue_config(await cluster.get_kueue_config_map()),
        dra_served=not uses_dra or await cluster.is_served(kinds.RESOURCE_CLAIM_TEMPLATE),
        resource_claim_templates=claim_templates or {},
        priority_classes=await cluster.get_objects(kinds.PRIORITY_CLASS) or {},
        workload_priority_classes=await cluster.get_objects(kinds.WORKLOAD_PRIORITY_CLASS) or {},
    )
    return build_context(snapshot, jobset)


def _build_dry_run_finding(index: int, failure: DryRunFailure) -> Finding:
    path = ("spec", "replicatedJobs", index, "template")
    if failure.cause is DryRunFailureCause.PERMANENT:
        return Finding(path, f"its {failure.kind.name} is refused: {failure.message}")
    return Finding(path, f"a dry run of its {failure.kind.name} did not pass: {failure.message}", Level.WARNING)
