"""The spec fields that upstream lacks. A client with upstream's types omits them when it writes a JobSet back.

Omitting a field never removes it: it is restored from the copy in `status.scale.ownFields`. A field that is set to its
empty value has no copy. The API server refuses an omission while the copy is out of date.
"""

from pydantic import ValidationError

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller_api import JobSetSpec, OwnFields, Scale
from elastic_controller_api.limits import MAX_JOBS
from elastic_controller_api.spec import EXTENSIONS


def build_copy(jobset: JobSet) -> OwnFields | None:
    """Returns `status.scale.ownFields` for a JobSet whose omitted fields are restored."""
    spec = jobset.raw["spec"]
    fields = {
        name: spec[name] for name, each in EXTENSIONS.items() if spec.get(name) and spec[name] != each.empty_value
    }
    if not fields:
        return None
    return OwnFields.model_validate(fields | {"written": _get_written_units(jobset.raw, jobset.scale)})


def find_omitted_fields(jobset: Json) -> Json:
    """Returns the fields that the copy has and the spec lacks, with the values to restore."""
    copy = roles.get_local_scale_status(jobset).get("ownFields") or {}
    omitted = {name: copy[name] for name in EXTENSIONS if copy.get(name) and name not in jobset["spec"]}
    if not omitted:
        return {}
    # The controller acts on these values before the API server has validated them, and a tenant can write the copy.
    # `status_validation.py` has bounded each number by itself.
    try:
        scale = JobSetSpec.model_validate(omitted).scale
    except ValidationError:
        return {}
    if scale is None:
        return omitted
    if scale.unit == "Jobs" and (scale.replicas or 0) > MAX_JOBS:
        return {name: value for name, value in omitted.items() if name != "scale"}
    return omitted | {"scale": _apply_resize(jobset, scale, copy.get("written", 0)).to_json()}


def _apply_resize(jobset: Json, scale: Scale, saved_units: int) -> Scale:
    """Returns `scale` with the size that the client has set in `replicatedJobs`, which is its only way to resize."""
    units = _get_written_units(jobset, scale)
    # Go omits `replicas: 0`, which the API server then defaults to 1.
    is_defaulted_zero = (saved_units, units, scale.unit) == (0, 1, "Jobs")
    if scale.replicas is None or units == saved_units or is_defaulted_zero:
        return scale
    return scale.model_copy(update={"replicas": units})


def _get_written_units(jobset: Json, scale: Scale) -> int:
    """Returns the number in `replicatedJobs` that `spec.scale.replicas` overrides."""
    entries = get_nested(jobset, "spec", "replicatedJobs", default=[])
    target: Json = next((entry for entry in entries if scale.replicated_job in (None, entry["name"])), {})
    path = ("template", "spec", "parallelism") if scale.unit == "Pods" else ("replicas",)
    return int(get_nested(target, *path, default=1))
