"""The admission policy with the action Warn. kubectl and Go clients print its messages.

A node of its search for unknown fields is the list `[field name, object, the fields that its type has]`.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from elastic_controller_api import omissions
from elastic_controller_api.cel_traversal import build_level_traversal, build_node
from elastic_controller_api.spec import EXTENSIONS

FieldTable = Mapping[str, Mapping[str, str]]
"""Maps a type to its fields, and each field to the type of its value or items, or to "" if that has no fields."""

EMBEDDED = {"replicatedJobs": "template", "resourceClaimTemplates": "spec"}
"""Maps each list in the spec to the field of its entries that preserves unknown fields."""
_UNKNOWN_FIELDS = "n[1].map(k, !(k in n[2]), ' ' + n[0] + '.' + k).join('')"
_CHILDREN = (
    "n[1].map(k, n[2][?k].orValue('') != '', (type(n[1][k]) == list ? n[1][k] : dyn([n[1][k]]))"
    f".map(o, {build_node('k', 'o', 'variables.fields[n[2][k]]')}))"
)
_MAX_LISTING_LENGTH = 300
_OMISSION_TESTS = {
    field: f"oldObject != null && {omissions.build_omission_test(field)} && !({omissions.build_empty_test(field)})"
    for field in EXTENSIONS
}


class _Root(NamedTuple):
    """The object at a path in each entry of one of the spec's lists."""

    entries: str
    path: tuple[str, ...]
    type: str


def build_warning_policy(table: FieldTable, types: Mapping[str, str]) -> dict[str, Any]:
    """Returns the policy. `types` maps each key of `EMBEDDED` to its type in `table`."""
    is_edited = " || ".join(f"object.spec.?{name} != oldObject.spec.?{name}" for name in EMBEDDED)
    variables = _build_unknown_field_variables(table, types)
    listing = (
        f"size(variables.unknown) > {_MAX_LISTING_LENGTH} ? "
        f"variables.unknown.substring(0, {_MAX_LISTING_LENGTH}) + '...'"
    )
    return {
        # A template that exceeds the CEL cost limit must not cause a warning.
        "failurePolicy": "Ignore",
        "matchConditions": [
            {"name": "applies", "expression": " || ".join(["oldObject == null", is_edited, *_OMISSION_TESTS.values()])}
        ],
        "variables": [{"name": name, "expression": expression} for name, expression in variables.items()],
        "validations": [
            {
                "expression": "variables.allKnown",
                "message": "a template has unknown fields: run `elastic-controller check -f FILE`",
                "messageExpression": f"'unknown fields in a template:' + ({listing} : variables.unknown)"
                " + '. Unless they are newer than this CRD, the JobSet will not run:"
                " `elastic-controller check -f FILE` says more'",
            },
            *(
                {
                    "expression": f"!({is_omitted})",
                    "message": f"omitting spec.{field} does not remove it. {EXTENSIONS[field].removal_hint}",
                }
                for field, is_omitted in _OMISSION_TESTS.items()
            ),
        ],
    }


def _build_unknown_field_variables(table: FieldTable, types: Mapping[str, str]) -> dict[str, str]:
    """Returns the variables that compute `allKnown`, and `unknown`, a string such as ` spec.paralelism env.valeu`.

    The API server evaluates variables lazily, so `unknown` has no cost unless there is a warning.
    """
    fields, roots = _build_roots(table, types)
    levels = range(max(_compute_depth(fields, root.type) for root in roots))
    variables = {"fields": repr(fields), "level0": f"dyn({' + '.join(map(_build_root_nodes, roots))})"}
    for level in levels:
        # Each level adds two lists, one for the fields and one for the items of each.
        for_each = partial(build_level_traversal, f"variables.level{level}", 2 * level)
        variables[f"known{level}"] = for_each("all", "n[1].all(k, k in n[2])")
        variables[f"unknown{level}"] = for_each("map", _UNKNOWN_FIELDS, suffix=".join('')")
        if level + 1 in levels:
            variables[f"level{level + 1}"] = f"dyn({for_each('map', _CHILDREN)})"
    return variables | {
        "allKnown": " && ".join(f"variables.known{level}" for level in levels),
        "unknown": " + ".join(f"variables.unknown{level}" for level in levels),
    }


def _build_roots(table: FieldTable, types: Mapping[str, str]) -> tuple[FieldTable, list[_Root]]:
    """Returns a copy of `table` without the edges from one root to another, and the roots of the search.

    Each level iterates over the lists of all levels above it, so fewer levels cost less. Therefore every object from
    the Job template down to the pod spec is a root; every JobSet has all of them.
    """
    fields = {name: dict(known) for name, known in table.items()}
    roots = {entries: _Root(entries, (part,), types[entries]) for entries, part in EMBEDDED.items()}
    parent, below = roots["replicatedJobs"], []
    for step in ("spec", "template", "spec"):
        fields[parent.type][step] = ""
        parent = _Root(parent.entries, (*parent.path, step), table[parent.type][step])
        below.append(parent)
    return fields, [*roots.values(), *below]


def _build_root_nodes(root: _Root) -> str:
    entry_node = build_node(repr(root.path[-1]), ".".join(("e", *root.path)), f"variables.fields[{root.type!r}]")
    return f"object.spec.?{root.entries}.orValue([]).map(e, {entry_node})"


def _compute_depth(table: FieldTable, type_: str) -> int:
    return 1 + max((_compute_depth(table, below) for below in table[type_].values() if below), default=0)
