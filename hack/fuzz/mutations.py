"""Small edits of a valid input. Their `repr` is short even if their result is large, so it serves as the report."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from hypothesis import strategies as st

from elastic_controller.check.findings import FieldPath
from elastic_controller.kube.objects import Json

_BOUNDARIES = [0, 1, -1, 10**6, 2**31 - 1, 2**31, 2**63 - 1, 2**63, -(2**63), 2**64, 10**23]
_TOKENS = [
    *map(str, _BOUNDARIES),
    *"a90-.,=x/:[]{}\"'\\ \n\t\0²٣",
    *("1e999", "true", "null", "NaN", '{"a":', "w=1x1,", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"),
]


@dataclass(frozen=True)
class Splice:
    """Replaces `delete_count` characters at `offset` with `repeat_count` copies of `text`."""

    offset: int
    delete_count: int
    text: str
    repeat_count: int

    def apply_to(self, original: str) -> str:
        start = self.offset % (len(original) + 1)
        return original[:start] + self.text * self.repeat_count + original[start + self.delete_count :]


@dataclass(frozen=True)
class Assignment:
    """Sets the value at `path`, which may continue into a string that holds JSON. A `Splice` edits the old value."""

    path: FieldPath
    value: Any

    def apply_to(self, original: Any) -> Any:
        """Returns a copy, in which missing parents have been created."""
        if not self.path:
            is_splice = isinstance(self.value, Splice)
            return self.value.apply_to(original if isinstance(original, str) else "") if is_splice else self.value
        step, remainder = self.path[0], Assignment(self.path[1:], self.value)
        if isinstance(original, str):
            return json.dumps(self.apply_to(_decode_container(original)))
        if isinstance(step, int):
            items = original if isinstance(original, list) else []
            return [*items[:step], remainder.apply_to(items[step] if step < len(items) else None), *items[step + 1 :]]
        fields = original if isinstance(original, dict) else {}
        return fields | {step: remainder.apply_to(fields.get(step))}


def _decode_container(text: str) -> Any:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict | list) else None


def build_splice_strategy(extra_tokens: Sequence[str] = ()) -> st.SearchStrategy[Splice]:
    return st.builds(
        Splice,
        offset=st.integers(0, 4000),
        delete_count=st.sampled_from([0, 1, 5, 10**6]),
        text=st.sampled_from([*_TOKENS, *extra_tokens]) | st.text(max_size=8),
        repeat_count=st.sampled_from([*[1] * 20, 2, 2, 30, 30, 300, 5000, 100_000]),
    )


SCALARS = st.one_of(
    st.sampled_from(_BOUNDARIES),
    st.sampled_from([None, True, False, "", 0.5, 1e300]),
    st.sampled_from(_TOKENS),
    st.integers(),
    st.text(max_size=8),
)
JSON_VALUES = st.recursive(
    SCALARS,
    lambda items: st.lists(items, max_size=3) | st.dictionaries(st.text(max_size=4), items, max_size=2),
    max_leaves=3,
)


def list_value_paths(value: Any, path: FieldPath = ()) -> Iterator[FieldPath]:
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, child in children:
        yield (*path, step)
        yield from list_value_paths(child, (*path, step))


def list_schema_paths(schema: Json, path: FieldPath = ()) -> Iterator[FieldPath]:
    """Yields the path of each field in an OpenAPI `schema`, through the first item of each list."""
    children: dict[str | int, Json] = dict(schema.get("properties", {}))
    if "items" in schema:
        children[0] = schema["items"]
    if isinstance(schema.get("additionalProperties"), dict):
        children["example.com/key"] = schema["additionalProperties"]
    for step, child in children.items():
        yield (*path, step)
        yield from list_schema_paths(child, (*path, step))
