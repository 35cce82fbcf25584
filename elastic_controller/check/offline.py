"""The checks of an object that need no cluster."""

import difflib
import json
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from itertools import islice

from elastic_controller.check import conventions, limits, rules, schemas
from elastic_controller.check.findings import Finding, Level
from elastic_controller.jobset.lifecycle import validation
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import Json, Kind, get_label, get_nested
from elastic_controller.kueue import keys

_GENERATED_SUFFIX = "xxxxx"


def infer_kind(obj: Json) -> Kind | None:
    """Returns the supported kind that `obj` declares, allowing for misspellings, or None for any other kind."""
    kind, group = str(obj.get("kind", ""))[:100].lower(), str(obj.get("apiVersion", "")).partition("/")[0]
    if kind in (JOBSET.name.lower(), JOBSET.plural) or group == JOBSET.group:
        return JOBSET
    known_kinds = {found.name.lower(): found for found in schemas.KINDS if found.group == group}
    return next((known_kinds[name] for name in difflib.get_close_matches(kind, known_kinds, 1, 0)), None)


def normalize_object(obj: Json, kind: Kind) -> Json:
    """Returns `obj` as the API server would try to store it. A `status` in the manifest is dropped."""
    stored: Json = schemas.normalize_value({"metadata": {}, **obj, "status": None}, schemas.load_schema(kind))
    stored.pop("status", None)
    metadata = stored.get("metadata")
    if isinstance(metadata, dict) and "name" not in metadata and "generateName" in metadata:
        metadata["name"] = f"{metadata['generateName']}{_GENERATED_SUFFIX}"
    return stored


def check_object(obj: Json, kind: Kind, allowed_fields: Collection[str] = ()) -> list[Finding]:
    """Returns the findings for a result of `normalize_object`. Each step requires that the earlier ones passed."""
    if len(json.dumps(obj, ensure_ascii=False, separators=(",", ":")).encode()) > limits.MAX_OBJECT_BYTES:
        return [
            Finding(
                (), f"the object is larger than {limits.MAX_OBJECT_BYTES >> 20} MiB as JSON, the API server's limit"
            )
        ]
    schema = schemas.load_schema(kind)
    unknown = list(islice(schemas.find_unknown_fields(obj, schema, allowed_fields), limits.MAX_ERRORS_PER_FILE + 1))
    errors = [*_check_kind(obj, kind), *schemas.find_invalid_values(obj, schema)] or _check_name(obj)
    if errors:
        return [*unknown, *errors]
    try:
        errors = list(rules.find_crd_violations(obj, schema))
        if kind is JOBSET:
            errors = errors or list(rules.find_policy_violations(obj)) or list(_check_runnable(obj))
    except rules.RuleLimitError as error:
        return [
            *unknown,
            Finding((), f"the object is too large to check: {error}. Try `kubectl apply --dry-run=server`"),
        ]
    reported_paths = {finding.path for finding in errors}
    others = (each for each in conventions.find_convention_violations(obj, schema) if each.path not in reported_paths)
    # An object that already fails needs only a sample of its other findings, which can be slow to compute.
    return [*unknown, *errors, *islice(others, limits.MAX_SHOWN_FINDINGS_PER_DOCUMENT if errors else None)]


def build_context(snapshot: Snapshot, jobset: Json) -> ReconcileContext:
    return ReconcileContext(snapshot, JobSet(jobset), datetime.now(UTC))


def build_created_jobset(jobset: Json, namespace: str) -> Json:
    """Returns `jobset` with the metadata of a new object. Of its own, only name, labels and annotations are kept."""
    kept = {key: jobset["metadata"][key] for key in ("name", "labels", "annotations") if key in jobset["metadata"]}
    return jobset | {"metadata": kept | {"namespace": namespace, "uid": "check", "generation": 1}}


def _check_kind(obj: Json, kind: Kind) -> Iterator[Finding]:
    for field, expected in (("apiVersion", kind.api_version), ("kind", kind.name)):
        if obj.get(field) != expected:
            yield Finding((field,), f"must be {expected}")


def _check_name(obj: Json) -> list[Finding]:
    return [] if get_nested(obj, "metadata", "name") else [Finding(("metadata",), "needs name or generateName")]


def _check_runnable(jobset: Json) -> Iterator[Finding]:
    """Yields findings that prevent `jobset` from running although the API server accepts it."""
    created = build_created_jobset(jobset, "default")
    context = build_context(Snapshot(created, namespace_labels={}), created)
    error = None if context.jobset.is_managed_externally else validation.find_validation_error(context)
    if error and error.reason != Reason.RESOURCE_CLAIM_TEMPLATE_NOT_FOUND:
        yield Finding(("spec",), error.message)
    if not context.jobset.replicated_jobs:
        yield Finding(("spec",), "has no replicatedJobs, so nothing will run", Level.WARNING)
    if jobset["spec"]["suspend"] and get_label(jobset, keys.QUEUE_NAME):
        message = "admission does not lift this, unless the controller runs with --lift-initial-suspend"
        yield Finding(("spec", "suspend"), message, Level.WARNING)
