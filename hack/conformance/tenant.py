"""Simulates a tenant who edits, copies, relabels and adds finalizers to the children of its JobSets."""

import copy
from collections.abc import Callable
from random import Random

from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, Kind, get_nested, get_object_key, is_deleting
from elastic_controller.runtime.client import ApiError, Client
from hack.conformance.observer.views import EDIT_ANNOTATION, FIRST_EXTRA_INDEX_ANNOTATION, JOBSET_NAME_LABEL
from hack.conformance.steps import Edit, Tamper

_FINALIZER = "example.com/backup"
_PREFIXES = ("jobset.sigs.k8s.io/", "elastic-controller.io/")
_OPTIONAL_ANNOTATIONS = [f"elastic-controller.io/{name}" for name in ("lost-pods", "failed-pods", "part", "rank")]
_EXTREME_VALUES = ["5000000", "5000000", "-1", "9" * 5000, "", "NaN", "1e400", "\N{SUPERSCRIPT TWO}", "{}", "[" * 5000]
_LABEL_VALUES = ["0", "1", "5000000", "other", ""]
_GENERATED_LABELS = [
    prefix + name for prefix in ("", "batch.kubernetes.io/") for name in ("controller-uid", "job-name")
]


async def apply_edit(client: Client, namespace: str, step: Tamper) -> bool:
    """Makes the edit of `step`. Returns False if the JobSet has no such child, or if it was deleted meanwhile."""
    while True:
        try:
            return await _try_edit(client, namespace, step)
        except ApiError as error:
            if error.code == 404:
                return False
            if error.code != 409:
                raise


async def remove_finalizers(client: Client, namespace: str) -> None:
    for kind in (kinds.JOB, kinds.POD):
        for obj in await client.list(kind, namespace):
            while obj and _FINALIZER in (finalizers := get_nested(obj, "metadata", "finalizers", default=[])):
                try:
                    await _patch_object(
                        client, kind, obj, {"finalizers": [each for each in finalizers if each != _FINALIZER]}
                    )
                except ApiError as error:
                    if error.code != 409:
                        raise
                obj = await client.get(kind, *get_object_key(obj)) or {}


async def _try_edit(client: Client, namespace: str, step: Tamper) -> bool:
    # 1. This edit applies to the JobSet itself, not to a child.
    if step.edit is Edit.WIPE_STATUS:
        jobset = await client.get(kinds.JOBSET, namespace, step.name) or {}
        if not jobset.get("status") or "terminalState" in jobset["status"]:
            return False
        await client.request("PUT", kinds.JOBSET.build_path(namespace, step.name, "status"), jobset | {"status": {}})
        return True

    # 2. Select a child. An unscheduled pod with a finalizer would stay Pending, and so count as running.
    rng, kind = Random(step.seed), kinds.POD if step.edit is Edit.FINALIZE_POD else kinds.JOB
    children = await client.list(kind, namespace, f"{JOBSET_NAME_LABEL}={step.name}")
    children = [
        each for each in children if not is_deleting(each) and (kind is kinds.JOB or "nodeName" in each["spec"])
    ]
    if not children:
        return False
    child = rng.choice(children)

    # 3. Edit the child. `EDIT_ANNOTATION` in the same write marks a Job as tenant-edited for the observer.
    if step.edit in (Edit.FINALIZE_JOB, Edit.FINALIZE_POD):
        finalizers = {*child["metadata"].get("finalizers", ()), _FINALIZER}
        await _patch_object(client, kind, child, {"finalizers": sorted(finalizers)})
    elif step.edit is Edit.COPY_JOB:
        for _ in range(rng.randint(1, 3)):
            await client.create(kind, _build_copy(child))
    else:
        changes = _JOB_EDITS[step.edit](child, rng)
        description = f"{step.edit.value} {changes!r:.200}"
        annotations = changes.get("annotations", {}) | {EDIT_ANNOTATION: description}
        await _patch_object(
            client, kind, child, {"labels": changes.get("labels", {}), "annotations": annotations}, changes
        )
    return True


async def _patch_object(client: Client, kind: Kind, obj: Json, metadata: Json, changes: Json | None = None) -> None:
    precondition = {"resourceVersion": obj["metadata"]["resourceVersion"]}
    await client.patch(
        kind, *get_object_key(obj), {"metadata": metadata | precondition, "spec": get_nested(changes, "spec") or {}}
    )


def _build_copy(job: Json) -> Json:
    """Returns a Job with the labels, annotations and owner reference of `job`, and a generated name."""
    spec = copy.deepcopy({key: value for key, value in job["spec"].items() if key != "selector"})
    for key in _GENERATED_LABELS:
        spec["template"]["metadata"]["labels"].pop(key, None)
    metadata = {key: job["metadata"][key] for key in ("namespace", "labels", "ownerReferences")}
    edit_annotations = {EDIT_ANNOTATION: Edit.COPY_JOB.value, FIRST_EXTRA_INDEX_ANNOTATION: "0"}
    metadata |= {
        "generateName": f"{get_object_key(job)[1]}-",
        "annotations": job["metadata"]["annotations"] | edit_annotations,
    }
    return kinds.JOB.build_object(metadata, spec=spec)


def _list_controller_keys(job: Json, field: str) -> list[str]:
    return sorted(key for key in job["metadata"][field] if key.startswith(_PREFIXES))


def _set_extreme_annotation(job: Json, rng: Random) -> Json:
    keys = [*_list_controller_keys(job, "annotations"), *_OPTIONAL_ANNOTATIONS]
    return {"annotations": {key: rng.choice(_EXTREME_VALUES) for key in rng.sample(keys, rng.choice([1, 1, 4]))}}


def _remove_template_hash(job: Json, rng: Random) -> Json:
    return {"annotations": {"elastic-controller.io/template-hash": None}}


def _widen_job(job: Json, rng: Random) -> Json:
    parallelism, added = job["spec"]["parallelism"], rng.randint(1, 4)
    first_extra_index = min(parallelism, int(job["metadata"]["annotations"].get(FIRST_EXTRA_INDEX_ANNOTATION, 10**6)))
    return {
        "spec": dict.fromkeys(("parallelism", "completions"), parallelism + added),
        "annotations": {FIRST_EXTRA_INDEX_ANNOTATION: str(first_extra_index)},
    }


def _remove_labels(job: Json, rng: Random) -> Json:
    keys = _list_controller_keys(job, "labels")
    return {"labels": dict.fromkeys(rng.choice([keys, [JOBSET_NAME_LABEL], [rng.choice(keys)]]))}


def _change_label(job: Json, rng: Random) -> Json:
    return {"labels": {rng.choice(_list_controller_keys(job, "labels")): rng.choice(_LABEL_VALUES)}}


_JOB_EDITS: dict[Edit, Callable[[Json, Random], Json]] = {
    Edit.SET_EXTREME_ANNOTATION: _set_extreme_annotation,
    Edit.REMOVE_TEMPLATE_HASH: _remove_template_hash,
    Edit.WIDEN_JOB: _widen_job,
    Edit.REMOVE_LABELS: _remove_labels,
    Edit.CHANGE_LABEL: _change_label,
}
"""Each returns the `labels`, `annotations` and `spec` to merge into the Job."""
