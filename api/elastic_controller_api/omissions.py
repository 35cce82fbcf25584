"""The spec fields that upstream lacks, and the admission policy for an update that omits one of them.

Omitting a field never removes it: the controller restores it from `status.scale.ownFields`. The policy refuses an
omission that the controller could not undo. To remove a field, set it to its empty value.
"""

from elastic_controller_api.scale import SCALE_KEYS
from elastic_controller_api.spec import EXTENSIONS

SAVED_FIELDS = "oldObject.?status.?scale.?ownFields"

_RECORD_ANNOTATIONS = ("elastic-controller.io/manager-record", "elastic-controller.io/manager-uid")
_RECORD = f"oldObject.metadata.?annotations[?'{_RECORD_ANNOTATIONS[0]}'].orValue('')"
_IS_ON_MANAGER = "oldObject.spec.?managedBy.orValue('') == 'kueue.x-k8s.io/multikueue'"
_RECORD_HAS_SCALE = f"""{_RECORD}.contains('"scale":{{')"""
_LACKS_SAVED_SCALE = f"!has(object.spec.scale) && ({SAVED_FIELDS}.?scale.hasValue() || {_RECORD_HAS_SCALE})"


def build_omission_test(field: str) -> str:
    """Returns the CEL that tests whether an update omits a `field` that the stored object has."""
    return f"has(oldObject.spec.{field}) && !has(object.spec.{field})"


def build_empty_test(field: str) -> str:
    """Returns the CEL that tests whether the stored object has the empty value in `field`."""
    return f"dyn(oldObject.spec.{field}) == {EXTENSIONS[field].empty_value!r}"


def _build_saved_test(field: str) -> str:
    """Returns the CEL that tests whether the controller's copy of `field` is current."""
    copy = f"{SAVED_FIELDS}.?{field}"
    in_status = f"({copy}.hasValue() ? dyn({copy}.value()) == oldObject.spec.{field} : {build_empty_test(field)})"
    if field != "scale":
        return in_status
    # On a MultiKueue manager, Kueue overwrites the status with the worker's. The copy is in the record annotation.
    has_same_scale = f"""{_RECORD}.contains('"scale":' + variables.scaleJson)"""
    return f"({_IS_ON_MANAGER} ? ({build_empty_test(field)} ? !{_RECORD_HAS_SCALE} : {has_same_scale}) : {in_status})"


def _build_scale_json() -> str:
    """Returns the CEL that serializes `variables.scale` as the record does, since CEL cannot parse JSON."""
    value = "variables.scale[k]"
    as_list = f"'[' + {value}.map(n, string(n)).join(',') + ']'"
    as_json = f"""type({value}) == string ? '"' + {value} + '"' : type({value}) == list ? {as_list} : string({value})"""
    return f"""'{{' + {SCALE_KEYS}.map(k, k in variables.scale, '"' + k + '":' + ({as_json})).join(',') + '}}'"""


def _build_target_sizes(owner: str) -> str:
    """Returns the CEL for the size, in units, of each replicated job of `owner` that `variables.scale` targets."""
    return (
        f"{owner}.spec.?replicatedJobs.orValue([]).map(r, variables.scale.?replicatedJob.orValue(r.name) == r.name, "
        "variables.scale.unit == 'Pods' ? r.template.?spec.?parallelism.orValue(1) : r.replicas)"
    )


_IS_ALLOWED_SIZE = (
    "n >= variables.scale.?minReplicas.orValue(0) && n <= variables.scale.?maxReplicas.orValue(n)"
    " && (n == 0 || n in variables.scale.?sizes.orValue([n]) && n % variables.scale.?step.orValue(1) == 0)"
)
# Go omits `replicas: 0`, which the API server then defaults to 1.
_IS_DEFAULTED_ZERO = "n == 1 && variables.oldSizes == [0] && has(variables.scale.replicas)"
_KEEPS_RECORD = " && ".join(f"object.metadata.?annotations[?'{key}'].hasValue()" for key in _RECORD_ANNOTATIONS)

OMITTED_FIELDS = (
    "oldObject != null && !has(oldObject.metadata.deletionTimestamp)"
    f" && ({' || '.join(map(build_omission_test, EXTENSIONS))} || {_LACKS_SAVED_SCALE})",
    {
        "scale": f"has(oldObject.spec.scale) ? dyn(oldObject.spec.scale) : {SAVED_FIELDS}.?scale.hasValue()"
        f" ? dyn({SAVED_FIELDS}.?scale.value()) : dyn({EXTENSIONS['scale'].empty_value!r})",
        "scaleJson": _build_scale_json(),
        "sizes": _build_target_sizes("object"),
        "oldSizes": _build_target_sizes("oldObject"),
    },
    {
        **{
            f"spec.{field}: this write omits the field, and the controller has not saved its current value, so it "
            f"would be lost. Retry once the controller has, or send a patch. {EXTENSIONS[field].removal_hint}": (
                f"!({build_omission_test(field)}) || {_build_saved_test(field)}"
            )
            for field in EXTENSIONS
        },
        "spec.scale: this write omits the field and also the annotations manager-record or manager-uid, from which "
        f"the controller restores it. Keep them, or send a patch. {EXTENSIONS['scale'].removal_hint}": (
            f"has(object.spec.scale) || !({_IS_ON_MANAGER}) || !{_RECORD_HAS_SCALE} || {_KEEPS_RECORD}"
        ),
        "spec.replicatedJobs: this write omits spec.scale, which still applies. It needs exactly one replicated job "
        "as its target, with a size that minReplicas, maxReplicas, "
        f"sizes and step allow. {EXTENSIONS['scale'].removal_hint}": (
            f"has(object.spec.scale) || variables.scale == {EXTENSIONS['scale'].empty_value!r}"
            " || variables.sizes == variables.oldSizes"
            f" || size(variables.sizes) == 1 && variables.sizes.all(n, {_IS_DEFAULTED_ZERO} || {_IS_ALLOWED_SIZE})"
        ),
    },
)
