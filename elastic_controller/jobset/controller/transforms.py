"""Trims each object to the fields that a decision reads, before it is added to a store."""

from collections.abc import Iterable
from contextlib import suppress

import orjson

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import IS_OVERSIZED
from elastic_controller.jobset.model.pod import list_container_statuses
from elastic_controller.jobset.model.status_validation import find_invalid_fields
from elastic_controller.jobset.policies import writers
from elastic_controller.kube.conditions import get_conditions
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.runtime.watch import strip_managed_fields
from elastic_controller_api.limits import MAX_JOBSET_BYTES

_NAME_FIELDS = ("namespace", "name", "resourceVersion")
_LIFECYCLE_FIELDS = (*_NAME_FIELDS, "uid", "ownerReferences", "deletionTimestamp")
_POD_CONDITIONS = (("Ready", "True"), ("DisruptionTarget", "True"), ("PodScheduled", "False"))


def _select_keys(source: Json | None, keys: Iterable[str]) -> Json:
    return {key: source[key] for key in keys if key in source} if source else {}


def trim_to_name(obj: Json) -> Json:
    return {"metadata": _select_keys(obj["metadata"], _NAME_FIELDS)}


def trim_local_queue(obj: Json) -> Json:
    return trim_to_name(obj) | {
        "spec": obj.get("spec"),
        "status": _select_keys(obj.get("status"), ["pendingWorkloads"]),
    }


def trim_to_labels(obj: Json) -> Json:
    return {"metadata": _select_keys(obj["metadata"], (*_LIFECYCLE_FIELDS, "labels"))}


def trim_pvc(obj: Json) -> Json:
    annotations = _select_keys(obj["metadata"].get("annotations"), [names.JOBSET_UID])
    return {
        "metadata": _select_keys(obj["metadata"], _LIFECYCLE_FIELDS) | {"annotations": annotations},
        "spec": obj["spec"],
    }


def transform_jobset(obj: Json) -> Json:
    with suppress(orjson.JSONEncodeError):  # Its validation reports that it is nested too deep.
        if len(orjson.dumps(obj | {"status": None})) > MAX_JOBSET_BYTES:
            obj = obj | {IS_OVERSIZED: True}
    stored = get_nested(obj, "status", "scale", default={})
    for name in find_invalid_fields(stored):
        del stored[name]
    return writers.restore_dropped_fields(obj)


def trim_job(obj: Json) -> Json:
    template = obj["spec"].pop("template", None)
    if obj["spec"].get("suspend"):
        # The patch that resumes the Job must name the keys of its old placement to remove them.
        placement = _select_keys(get_nested(template, "spec"), ["nodeSelector"])
        obj["spec"]["template"] = {"metadata": get_nested(template, "metadata", default={}), "spec": placement}
    return strip_managed_fields(obj)


def trim_autoscaler(obj: Json) -> Json:
    return trim_to_name(obj) | {"spec": _select_keys(obj["spec"], ["scaleTargetRef"])}


def trim_pod(obj: Json) -> Json:
    metadata = _select_keys(obj["metadata"], (*_LIFECYCLE_FIELDS, "deletionGracePeriodSeconds", "finalizers"))
    metadata["labels"] = _select_keys(
        obj["metadata"].get("labels"), (names.JOBSET_NAME, names.JOBSET_UID, names.REPLICATED_JOB_NAME)
    )
    metadata["annotations"] = _select_keys(
        obj["metadata"].get("annotations"),
        (names.IN_PLACE_ATTEMPT, names.COMPLETION_INDEX, names.JOB_INDEX, names.PART),
    )
    status = {
        **_select_keys(obj.get("status"), ("phase", "reason")),
        "conditions": [
            _select_keys(condition, ("type", "status", "reason", "message"))
            for condition in get_conditions(obj)
            if (condition["type"], condition["status"]) in _POD_CONDITIONS
        ],
        "containerStatuses": [
            exits for status in list_container_statuses(obj) if (exits := _get_container_exits(status))
        ],
    }
    return {"metadata": metadata, "spec": _select_keys(obj.get("spec"), ["nodeName"]), "status": status}


def trim_pod_with_node_selector(obj: Json) -> Json:
    """Keeps the node selector too, which is where Kueue writes a pod's topology domain."""
    return trim_pod(obj) | {"spec": _select_keys(obj.get("spec"), ["nodeName", "nodeSelector"])}


def _get_container_exits(status: Json) -> Json:
    """Returns the restart count and termination states in a container's `status`. Usually the result is empty."""
    exits = {"restartCount": status["restartCount"]} if status.get("restartCount") else {}
    for key in ("state", "lastState"):
        if terminated := get_nested(status, key, "terminated"):
            exits[key] = {"terminated": _select_keys(terminated, ("exitCode", "reason", "finishedAt"))}
    return exits and exits | _select_keys(status, ["name"])
