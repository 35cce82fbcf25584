"""Validates a document against a CRD's schema as the API server would, and also reports unknown fields."""

import copy
import difflib
import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any

import jsonschema
import re2

from elastic_controller import manifests
from elastic_controller.check.findings import FieldPath, Finding, format_field_name
from elastic_controller.check.limits import MAX_ERRORS_PER_FILE, MAX_QUANTITY_LENGTH
from elastic_controller.kube.kinds import JOBSET, TASK, WORKER_POOL
from elastic_controller.kube.objects import Json, Kind, get_nested

KINDS = (JOBSET, WORKER_POOL, TASK)
_INT64_RANGE = range(-(2**63), 2**63)
_ACTUAL_TYPE_NAMES = {
    bool: "a boolean",
    int: "a number",
    float: "a fraction",
    str: "a string",
    list: "a list",
    dict: "an object",
}
_EXPECTED_TYPE_NAMES = {"integer": "a whole number", "array": "a list", "object": "an object"}
_CONSTRAINT_MESSAGES = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "minLength": "must have at least {} characters",
    "maxLength": "must have at most {} characters",
    "minItems": "must have at least {} entries",
    "maxItems": "must have at most {} entries",
    "pattern": "must match {}",
}


@cache
def load_schema(kind: Kind) -> Json:
    """Returns the schema of `kind` in `crds/`, with a Job template's schema for `metadata`, which a CRD leaves out."""
    (crd,) = manifests.load_objects(manifests.CRDS / f"{kind.plural}.yaml")
    schema: Json = crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]
    jobset = schema if kind is JOBSET else load_schema(JOBSET)
    replicated_job = get_nested(jobset, "properties", "spec", "properties", "replicatedJobs", "items")
    schema["properties"]["metadata"] = get_nested(replicated_job, "properties", "template", "properties", "metadata")
    return schema


def normalize_value(value: Any, schema: Json) -> Any:
    """Returns `value` with nulls removed and defaults applied. An untyped integer beyond int64 becomes a float."""
    if isinstance(value, int) and "type" not in schema and value not in _INT64_RANGE:
        return float(value)
    if isinstance(value, list):
        return [normalize_value(item, schema.get("items", {})) for item in value]
    if not isinstance(value, dict):
        return value
    known, additional_schema = schema.get("properties", {}), schema.get("additionalProperties", {})
    defaults = {name: copy.deepcopy(field["default"]) for name, field in known.items() if "default" in field}
    fields = defaults | {name: item for name, item in value.items() if item is not None}
    return {name: normalize_value(item, known.get(name, additional_schema)) for name, item in fields.items()}


def walk_values(
    value: Any, schema: Json, path: FieldPath = (), parent_schema: Json | None = None
) -> Iterator[tuple[FieldPath, Any, Json, Json]]:
    """Yields (path, value, schema, schema of the enclosing object) for each nested value that has a schema."""
    yield path, value, schema, parent_schema or {}
    if isinstance(value, list) and "items" in schema:
        for index, item in enumerate(value):
            yield from walk_values(item, schema["items"], (*path, index), parent_schema)
    elif isinstance(value, dict):
        for name in (name for name in value if name in schema.get("properties", ())):
            yield from walk_values(value[name], schema["properties"][name], (*path, name), schema)


def find_unknown_fields(obj: Json, schema: Json, allowed_fields: Collection[str] = ()) -> Iterator[Finding]:
    for path, value, subschema, parent_schema in walk_values(obj, schema):
        # A Task's `spec.event` may have attributes that the schema does not list.
        if isinstance(value, dict) and "properties" in subschema and path != ("spec", "event"):
            for name in (name for name in value if name not in subschema["properties"] and name not in allowed_fields):
                yield Finding(
                    (*path, name), f"unknown field{_format_hint(name, subschema, parent_schema)}", is_unknown_field=True
                )


def _format_hint(name: str, schema: Json, parent_schema: Json) -> str:
    if nearest := find_closest_name(name, list(schema["properties"]), cutoff=0.8):
        return f": did you mean {nearest}?"
    if nested_parents := _find_nested_parents(name, schema):
        return f": it belongs under {format_field_name(nested_parents[0])}"
    if name in parent_schema.get("properties", ()):
        return ": it belongs one level up"
    nearest = find_closest_name(name, list(schema["properties"]), cutoff=0.55)
    return f": did you mean {nearest}?" if nearest else ""


def find_closest_name(name: str, known: Iterable[str], cutoff: float) -> str | None:
    by_normalized_name = {re.sub("[-_]", "", each).lower(): each for each in known}
    found = difflib.get_close_matches(re.sub("[-_]", "", name[:100]).lower(), by_normalized_name, 1, cutoff)
    return by_normalized_name[found[0]] if found else None


def _find_nested_parents(name: str, schema: Json, depth: int = 2) -> list[FieldPath]:
    """Returns the paths of the nearest descendants of `schema`, within `depth` levels, that have a field `name`."""
    children = {field: child.get("items", child) for field, child in schema.get("properties", {}).items()}
    direct: list[FieldPath] = [(field,) for field, child in children.items() if name in child.get("properties", ())]
    deeper = (
        (field, *rest) for field, child in children.items() for rest in _find_nested_parents(name, child, depth - 1)
    )
    return direct or (list(deeper) if depth > 1 else [])


def _validate_pattern(_validator: Any, pattern: str, value: Any, schema: Json) -> Iterator[jsonschema.ValidationError]:
    if _is_overlong_quantity(value, schema) or (isinstance(value, str) and not re2.search(pattern, value)):
        yield jsonschema.ValidationError("no match")


def _is_overlong_quantity(value: Any, schema: Json) -> bool:
    """In the CRDs, only the schema of a quantity has the keyword `not`."""
    return "not" in schema and isinstance(value, str) and len(value) > MAX_QUANTITY_LENGTH


def _validate_unique_keys(
    _validator: Any, keys: list[str], value: Any, _schema: Json
) -> Iterator[jsonschema.ValidationError]:
    seen = set()
    for index, item in enumerate(value if isinstance(value, list) else ()):
        identity = str([item.get(key) for key in keys]) if isinstance(item, dict) else index
        if identity in seen:
            yield jsonschema.ValidationError(f"an earlier entry has the same {' and '.join(keys)}", path=[index])
        seen.add(identity)


def _validate_unique_items(
    _validator: Any, list_type: str, value: Any, _schema: Json
) -> Iterator[jsonschema.ValidationError]:
    if list_type == "set" and isinstance(value, list) and len(set(map(str, value))) < len(value):
        yield jsonschema.ValidationError("has a duplicate entry")


def _validate_int64_format(
    _validator: Any, name: str, value: Any, _schema: Json
) -> Iterator[jsonschema.ValidationError]:
    if name == "int64" and isinstance(value, int) and value not in _INT64_RANGE:
        yield jsonschema.ValidationError("is outside the int64 range")


_Validator = jsonschema.validators.extend(  # type: ignore[no-untyped-call]
    jsonschema.Draft4Validator,
    {
        "pattern": _validate_pattern,
        "format": _validate_int64_format,
        "x-kubernetes-list-map-keys": _validate_unique_keys,
        "x-kubernetes-list-type": _validate_unique_items,
    },
)


def find_invalid_values(obj: Json, schema: Json) -> list[Finding]:
    """Stops after more than MAX_ERRORS_PER_FILE findings."""
    findings: dict[Finding, None] = {}
    for error in _Validator(schema).iter_errors(obj):
        findings[Finding(tuple(error.absolute_path), _format_error(error))] = None
        if len(findings) > MAX_ERRORS_PER_FILE:
            break
    return list(findings)


def _format_error(error: Any) -> str:
    """Returns a message for `error` without the value, which may be a secret while the output may be a public log."""
    keyword, limit, found = error.validator, error.validator_value, _ACTUAL_TYPE_NAMES.get(type(error.instance), "null")
    if _is_overlong_quantity(error.instance, error.schema):
        return f"must be a quantity of at most {MAX_QUANTITY_LENGTH} characters"
    if "not" in error.schema:
        return "must be a quantity, such as 2, 500m or 4Gi"
    if keyword == "type":
        quotes = ": put it in quotes" if limit == "string" and isinstance(error.instance, int | float) else ""
        return f"must be {_EXPECTED_TYPE_NAMES.get(limit, f'a {limit}')}, not {found}{quotes}"
    if keyword == "anyOf":
        return f"must be a whole number or a string, not {found}"
    if keyword == "enum":
        nearest = find_closest_name(str(error.instance), limit, cutoff=0.6)
        return f"must be one of {', '.join(limit)}" + (f": did you mean {nearest}?" if nearest else "")
    if keyword == "required":
        return f"needs {' and '.join(name for name in limit if name not in error.instance)}"
    return _CONSTRAINT_MESSAGES[keyword].format(limit) if keyword in _CONSTRAINT_MESSAGES else str(error.message)
