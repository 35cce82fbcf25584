"""A Job template's `ttlSecondsAfterFinished`, which the Jobs get only once the JobSet has ended.

A finished Job is the record of its work. If Kubernetes deleted it sooner, that work would run again.
"""

from elastic_controller.jobset.model.conditions import TERMINAL_STATES
from elastic_controller.jobset.model.job_template.templates import get_job_spec
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, Decision
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import Json, get_object_key
from elastic_controller.kube.writes import Patch

_TTL = "ttlSecondsAfterFinished"


def strip_ttl(job_spec: Json) -> Json:
    return {key: value for key, value in job_spec.items() if key != _TTL}


def add_job_ttl_patches(context: ReconcileContext, decision: Decision) -> Decision:
    """Returns `decision` with the patches that set the TTLs in a terminal state, or remove them from adopted Jobs."""
    specs = {name: get_job_spec(entry) for name, entry in context.jobset.replicated_jobs.items()}
    has_ended = decision.state in TERMINAL_STATES
    desired_ttls = {name: spec[_TTL] if has_ended else None for name, spec in specs.items() if _TTL in spec}
    if not desired_ttls:
        return decision
    written = {get_object_key(write.obj)[1] for write in decision.plan.writes if write.kind is JOB}
    jobs = (
        job
        for job in context.jobs
        if job.replicated_job in desired_ttls and job.name not in written and not job.deleted_at
    )
    outdated = [job for job in jobs if job.raw["spec"].get(_TTL) != desired_ttls[job.replicated_job]][:MAX_JOB_WRITES]
    return decision.append_stage(
        [Patch(JOB, job.raw, {"spec": {_TTL: desired_ttls[job.replicated_job]}}) for job in outdated]
    )
