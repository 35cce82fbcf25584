"""Builds CEL that tests whether two values have the same canonical form, as defined in `canonicalization.py`.

A comparison node is the list `[field name, old value, new value, parent field name]`, with null for an absent value.
Only values that differ have a node.
"""

from collections.abc import Mapping, Sequence

from elastic_controller_api import canonicalization
from elastic_controller_api.cel_traversal import build_level_traversal, build_node

NAME, OLD, NEW, _PARENT = (f"n[{position}]" for position in range(4))
_SHORT_LIST, _LONG_LIST = 16, 1024
_ARE_LISTS, _ARE_MAPS = (f"(type({OLD}) == {kind} || type({NEW}) == {kind})" for kind in ("list", "map"))
_ONE_IS_ABSENT = f"({OLD} == null || {NEW} == null)"
_MISMATCH = build_node("''", "1", "2", "''")


def build_root_node(name: str, old: str, new: str) -> str:
    return build_node(f"'{name}'", old, new, "''")


def build_variables(subjects: Sequence[str], depth: int, extra_tests: Mapping[int, str]) -> dict[str, str]:
    """Returns the policy variables that compare `subjects`, each of which is a list of root nodes.

    From level `depth` on, values must be literally equal. `extra_tests` maps a level to an additional test under which
    two scalars count as equal.
    """
    expressions = {
        # CEL in Kubernetes 1.30 cannot iterate by index, so these lists are filtered. The short one costs less.
        "fewIndexes": str(list(range(_SHORT_LIST))),
        "manyIndexes": str(list(range(_LONG_LIST))),
        "level0": f"[{', '.join(f'dyn({_build_difference_filter(subject)})' for subject in subjects)}]",
    }
    for level in range(depth):
        is_same = f"{_ARE_LISTS} || {_ARE_MAPS} || {_build_scalar_equality_test()} || {extra_tests.get(level, 'false')}"
        expressions[f"same{level}"] = (
            f"variables.level{level}.map(s, {build_level_traversal('s', level, 'all', is_same)})"
        )
        children = build_level_traversal("s", level, "map", _build_difference_filter(_build_child_nodes()))
        expressions[f"level{level + 1}"] = f"variables.level{level}.map(s, dyn({children}))"
    expressions[f"same{depth}"] = f"variables.level{depth}.map(s, {build_level_traversal('s', depth, 'all', 'false')})"
    return expressions


def build_equality_test(subject: int, depth: int) -> str:
    """Returns the equality test for the subject at index `subject` of the list passed to `build_variables`."""
    return " && ".join(f"variables.same{level}[{subject}]" for level in range(depth + 1))


def _build_difference_filter(nodes: str) -> str:
    return f"{nodes}.filter(c, c[1] != c[2])"


def _build_child_nodes() -> str:
    """Returns the CEL for a node's children. Incomparable lists or maps get the single child `_MISMATCH`."""
    is_empty_for_absent = f"{OLD} == null && {NEW} == [] || {OLD} == [] && {NEW} == null"
    have_same_type = f"type({OLD}) == type({NEW})"
    have_same_length = f"{have_same_type} && size({OLD}) == size({NEW}) && size({OLD}) <= {_LONG_LIST}"
    list_children = f"({is_empty_for_absent} ? [] : {have_same_length} ? {_build_item_nodes()} : [{_MISMATCH}])"
    are_comparable = (
        f"{have_same_type} || {_ONE_IS_ABSENT} && {_build_membership_test(NAME, canonicalization.EMPTY_BY_DEFAULT)}"
    )
    return (
        f"({_ARE_LISTS} ? {list_children} : !{_ARE_MAPS} ? [] : "
        f"{are_comparable} ? {_build_field_nodes()} : [{_MISMATCH}])"
    )


def _build_item_nodes() -> str:
    indexes = f"(size({OLD}) <= {_SHORT_LIST} ? variables.fewIndexes : variables.manyIndexes)"
    item = build_node("''", f"{OLD}[i]", f"{NEW}[i]", "''")
    return f"{indexes}.map(i, i < size({OLD}), {item})"


def _build_field_nodes() -> str:
    def build_key_test(owner: str) -> str:
        return f"{owner} != null && k in {owner}"

    keys = (
        f"(({OLD} == null ? [] : {OLD}.map(k, k)) + ({NEW} == null ? [] : {NEW}.filter(k, !({build_key_test(OLD)}))))"
    )
    old, new = (f"{build_key_test(owner)} ? {owner}[k] : null" for owner in (OLD, NEW))
    return f"{keys}.map(k, {build_node('k', old, new, NAME)})"


def _build_scalar_equality_test() -> str:
    def build_quantity_string(value: str) -> str:
        return f"{value} != null ? string({value}) : {NAME} == '{canonicalization.ZERO_QUANTITY_BY_DEFAULT}' ? '0' : ''"

    is_quantity = (
        f"{_build_membership_test(_PARENT, canonicalization.QUANTITY_MAPS)} || "
        f"{_build_membership_test(NAME, canonicalization.QUANTITIES)}"
    )
    are_equal_quantities = (
        f"[[{build_quantity_string(OLD)}, {build_quantity_string(NEW)}]].all(q, isQuantity(q[0]) && isQuantity(q[1])"
        " && quantity(q[0]).compareTo(quantity(q[1])) == 0)"
    )
    is_default = (
        f"[{OLD} == null ? {NEW} : {OLD}].all(v, v == '' && "
        f"!{_build_membership_test(NAME, canonicalization.NOT_EMPTY_BY_DEFAULT)}"
        f" || v == false && {_build_membership_test(NAME, canonicalization.FALSE_BY_DEFAULT)}"
        f" || v == 0 && {_build_membership_test(NAME, canonicalization.ZERO_BY_DEFAULT)})"
    )
    return (
        f"!{_build_membership_test(_PARENT, canonicalization.STRING_MAPS)}"
        f" && ({is_quantity} ? {are_equal_quantities} : {_ONE_IS_ABSENT} && {is_default})"
    )


def _build_membership_test(name: str, names: Sequence[str]) -> str:
    return f"({name} in {list(names)})"
