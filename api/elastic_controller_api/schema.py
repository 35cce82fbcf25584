"""The base model, and markers that shape the generated CRD.

Only the API server enforces the markers. Parsing is lenient, so that an object stored under an older or foreign CRD
can still be loaded and its errors reported.
"""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

KUBERNETES_TYPE = "x-from-openapi"


class Model(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        frozen=True,
        use_attribute_docstrings=True,
        hide_input_in_errors=True,
    )

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)


@dataclass(frozen=True)
class Extension:
    """Marks a field of `JobSetSpec` that upstream lacks, and that is restored after a client has omitted it."""

    empty_value: Any
    """The stored value that is equivalent to omitting the field."""
    removal_step: str
    """How to write `empty_value`, as an imperative."""
    copy_type: Any = None
    """The type of its copy in `status.scale.ownFields`, if that differs from the field's."""

    @property
    def removal_hint(self) -> str:
        return f"To remove it, {self.removal_step}"


def add_openapi_keywords(**keywords: Any) -> Any:
    return Field(json_schema_extra=keywords)


def set_stored_default(value: Any) -> Any:
    """Declares a default that the API server writes into the object. Plain Python defaults are never stored."""
    return add_openapi_keywords(**{"x-default": value})


def mark_map_list(key: str, **keywords: Any) -> Any:
    return add_openapi_keywords(**{"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": [key]}, **keywords)


def mark_atomic_list(**keywords: Any) -> Any:
    return add_openapi_keywords(**{"x-kubernetes-list-type": "atomic"}, **keywords)


def use_kubernetes_type(name: str) -> Any:
    """Marks a field as opaque JSON in Python. The CRD takes its schema from the OpenAPI type `name`."""
    return add_openapi_keywords(**{KUBERNETES_TYPE: name})


def add_validations(*validations: dict[str, str]) -> Any:
    return add_openapi_keywords(**{"x-kubernetes-validations": list(validations)})


IMMUTABLE = add_validations({"rule": "self == oldSelf", "message": "cannot be changed"})
Name = Annotated[str, add_openapi_keywords(maxLength=63)]
Int32 = Annotated[int, add_openapi_keywords(format="int32")]
Count = Annotated[int, add_openapi_keywords(format="int32", minimum=0)]
