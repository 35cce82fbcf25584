"""A JobSet's role under MultiKueue. It is derived from the JobSet, so the same program runs in every cluster.

These functions take raw JSON, because the indexes call them for every JobSet.
"""

import orjson
from pydantic import ValidationError

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.status_validation import find_invalid_fields
from elastic_controller.kube.objects import Json, get_annotation, get_label, get_nested
from elastic_controller.kueue import keys
from elastic_controller_api import ScaleStatus


def is_on_manager(jobset: Json) -> bool:
    """Returns whether the JobSet is to run on another cluster."""
    return bool(get_nested(jobset, "spec", "managedBy") == keys.MULTIKUEUE)


def is_on_worker(jobset: Json) -> bool:
    """Returns whether Kueue has copied the JobSet from a manager that runs this controller."""
    is_copy = get_label(jobset, keys.MULTIKUEUE_ORIGIN) and get_annotation(jobset, names.MANAGER_UID)
    return bool(is_copy) and not is_on_manager(jobset)


def get_manager_record(jobset: Json) -> ScaleStatus | None:
    """Returns the manager's own `status.scale`. It is stored in an annotation, since Kueue overwrites the status.

    A record in a manifest that was exported from another JobSet is ignored.
    """
    return _parse_record(jobset)[0]


def get_record_error(jobset: Json) -> str | None:
    """Returns why the JobSet's record is ignored, if it has one that is invalid."""
    return _parse_record(jobset)[1]


def _parse_record(jobset: Json) -> tuple[ScaleStatus | None, str | None]:
    if not is_on_manager(jobset) or get_annotation(jobset, names.MANAGER_UID) != jobset["metadata"].get("uid"):
        return None, None
    try:
        record = ScaleStatus.model_validate_json(get_annotation(jobset, names.MANAGER_RECORD))
    except ValidationError:
        return None, "it does not have the format of status.scale"
    if invalid := find_invalid_fields(record.to_json()):
        return None, f"{names.format_names(invalid)} has a value that is out of range"
    return record, None


def build_record_annotations(uid: str, record: ScaleStatus) -> dict[str, str]:
    return {
        names.MANAGER_UID: uid,
        names.MANAGER_RECORD: orjson.dumps(record.to_json(), option=orjson.OPT_SORT_KEYS).decode(),
    }


def get_local_scale_status(jobset: Json) -> Json:
    """Returns the `status.scale` that this cluster's controller stored, not the one Kueue copied from a worker."""
    record = get_manager_record(jobset)
    stored: Json = record.to_json() if record else get_nested(jobset, "status", "scale", default={})
    return stored
