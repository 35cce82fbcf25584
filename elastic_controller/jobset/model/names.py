"""Label keys, annotation keys and object names. All of them are stored in users' clusters, so none can change."""

import hashlib
import re

# Upstream JobSet's keys, and some of Kubernetes'.
JOBSET_PREFIX = "jobset.sigs.k8s.io/"
JOBSET_NAME = JOBSET_PREFIX + "jobset-name"
JOBSET_UID = JOBSET_PREFIX + "jobset-uid"
REPLICATED_JOB_NAME = JOBSET_PREFIX + "replicatedjob-name"
JOB_INDEX = JOBSET_PREFIX + "job-index"
GLOBAL_INDEX = JOBSET_PREFIX + "job-global-index"
GROUP_NAME = JOBSET_PREFIX + "group-name"
GROUP_INDEX = JOBSET_PREFIX + "job-group-index"
RESTART_ATTEMPT = JOBSET_PREFIX + "restart-attempt"
JOB_RESTART_ATTEMPT = JOBSET_PREFIX + "job-restart-attempt"
IN_PLACE_ATTEMPT = JOBSET_PREFIX + "in-place-restart-attempt"
JOB_KEY = JOBSET_PREFIX + "job-key"
PRIORITY = JOBSET_PREFIX + "priority"
THIS_CONTROLLER = JOBSET_PREFIX + "jobset-controller"
COMPLETION_INDEX = "batch.kubernetes.io/job-completion-index"
JOB_TRACKING_FINALIZER = "batch.kubernetes.io/job-tracking"
FOREGROUND_FINALIZER = "foregroundDeletion"
ORPHAN_FINALIZER = "orphan"
LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"

# This controller's keys. docs/architecture.md describes their values.
OUR_PREFIX = "elastic-controller.io/"
TEMPLATE_HASH = OUR_PREFIX + "template-hash"
STALE_PLACEMENT_HASH = "placed-for-another-grant"
"""Replaces a Job's template hash, so that the JobSet stops and starts again."""
JOB_HASH = OUR_PREFIX + "job-template-hash"
CANONICAL_TEMPLATE_KEY = OUR_PREFIX + "template-meaning"
FORMER_UIDS = OUR_PREFIX + "former-uids"
FINISHED_BEFORE_STOP = OUR_PREFIX + "finished-before-stop"
SUCCEEDED = OUR_PREFIX + "succeeded"
SUCCEEDED_PODS = OUR_PREFIX + "succeeded-pods"
FLAVORS = OUR_PREFIX + "flavors"
STRICT_MATCH = OUR_PREFIX + "strict-match"
CHECKED = OUR_PREFIX + "checked"
SEQUENCE = OUR_PREFIX + "sequence"
SIZES = OUR_PREFIX + "sizes"
EDITED_GENERATION = OUR_PREFIX + "edited-generation"
EDITED_AT = OUR_PREFIX + "edited-at"
UNCONFIRMED = OUR_PREFIX + "unconfirmed"
GROW_WITH_CHECKS = OUR_PREFIX + "grow-with-admission-checks"
LOST_PODS = OUR_PREFIX + "lost-pods"
FAILED_PODS = OUR_PREFIX + "failed-pods"
PART = OUR_PREFIX + "part"
STAGE = OUR_PREFIX + "stage"
RANK = OUR_PREFIX + "rank"
PIN = OUR_PREFIX + "pin"
MANAGER_UID = OUR_PREFIX + "manager-uid"
MANAGER_RECORD = OUR_PREFIX + "manager-record"
CLUSTER = OUR_PREFIX + "cluster"
SIZES_BEFORE = OUR_PREFIX + "sizes-before"
WITHDRAWN = OUR_PREFIX + "withdrawn"
SCALES_PODS_OF = OUR_PREFIX + "scales-pods-of"
SUBSTITUTE = OUR_PREFIX + "substitute"
COPY_FINALIZER = OUR_PREFIX + "pods-on-worker"


def _compute_sha1(text: str) -> str:
    return hashlib.sha1(text.encode(), usedforsecurity=False).hexdigest()


def is_valid_label_value(text: str) -> bool:
    return bool(re.fullmatch(r"([A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?)?", text, re.ASCII))


def build_job_name(jobset: str, replicated_job: str, index: int) -> str:
    return f"{jobset}-{replicated_job}-{index}"


def compute_job_key(namespace: str, job: str) -> str:
    return _compute_sha1(f"{namespace}/{job}")


def build_workload_name(jobset: str, uid: str, sequence: int) -> str:
    """Returns the name of a JobSet's nth Workload. The first has the name that Kueue's own integration gives."""
    suffix = _compute_sha1(f"JobSet\njobset.x-k8s.io\n{jobset}\n{uid}")[:5]
    return f"jobset-{jobset}-{suffix}" + (f"-{sequence}" if sequence else "")


def format_names(names: list[str], limit: int = 5) -> str:
    """Joins `names` for a message, truncated to `limit` entries."""
    return ", ".join(names[:limit]) + (f" and {len(names) - limit} more" if len(names) > limit else "")
