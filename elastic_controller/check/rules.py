"""Evaluates the CEL in `crds/` as the API server does when an object is created. There is no second copy of a rule."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from cel_expr_python import cel
from cel_expr_python.ext import ext_optional, ext_strings

from elastic_controller.check.findings import Finding, parse_field_name
from elastic_controller.check.limits import MAX_ADMISSION_GATES, MAX_RULE_ITERATIONS
from elastic_controller.check.schemas import walk_values
from elastic_controller.kube.objects import Json, get_annotation
from elastic_controller.kueue.keys import GATED_BY
from elastic_controller_api.policies import POLICIES

_FIELD_AND_MESSAGE = re.compile(r"((?:spec|metadata)\.\S+): (.*)")


class RuleLimitError(Exception):
    """An object is too large for a rule to be evaluated."""


def find_crd_violations(obj: Json, schema: Json) -> Iterator[Finding]:
    for path, value, subschema, _ in walk_values(obj, schema):
        for rule in subschema.get("x-kubernetes-validations", ()):
            expression = rule["rule"]
            if rule.get("optionalOldSelf"):
                expression = f"[dyn(optional.none())].all(oldSelf, {expression})"
            elif "oldSelf" in expression:
                continue
            if _evaluate_expression(expression, {"self": value}) is not True:
                message = rule.get("message") or _evaluate_expression(rule["messageExpression"], {"self": value})
                field = "metadata.name" if message.startswith("metadata.name ") else rule.get("fieldPath", "")
                yield Finding((*path, *parse_field_name(field)), message.removeprefix(f"{field} "))


def find_policy_violations(jobset: Json) -> Iterator[Finding]:
    if get_annotation(jobset, GATED_BY).count(",") >= MAX_ADMISSION_GATES:
        raise RuleLimitError(f"{GATED_BY} lists more than {MAX_ADMISSION_GATES:,} gates")
    for policy in POLICIES.values():
        data: Json = {"object": jobset, "oldObject": None, "variables": {}}
        if not all(
            _evaluate_expression(condition["expression"], data) is True for condition in policy["matchConditions"]
        ):
            continue
        for variable in policy["variables"]:
            data["variables"][variable["name"]] = _evaluate_expression(variable["expression"], data)
        for validation in policy["validations"]:
            if _evaluate_expression(validation["expression"], data) is not True:
                yield _build_policy_finding(validation["message"])


def _build_policy_finding(text: str) -> Finding:
    """Parses a policy message of the form `field: message`. For `list[].field`, the message keeps the item's field."""
    found = _FIELD_AND_MESSAGE.fullmatch(text)
    if found is None:
        return Finding(("metadata",), text)
    _, _, item_field = found[1].partition("[].")
    return Finding(parse_field_name(found[1]), f"{item_field}: {found[2]}" if item_field else found[2])


def _evaluate_expression(expression: str, data: Json) -> Any:
    """Returns the value of `expression`. A CEL error is returned as a string, so callers compare with `is True`."""
    try:
        return _compile_expression(expression).eval(data=data).plain_value()
    except RuntimeError as error:
        if "Iteration budget exceeded" not in str(error):
            raise
        raise RuleLimitError(f"a rule would loop over more than {MAX_RULE_ITERATIONS:,} entries") from error


@cache
def _compile_expression(expression: str) -> cel.Expression:
    # The rules search only lists, and the library does not allow overloading the string functions of these names.
    expression = re.sub(r"\.(indexOf|lastIndexOf)\(", r".\1Item(", expression)
    return _build_environment().compile(expression.replace(".?__namespace__", "[?'namespace']"))


@cache
def _build_environment() -> cel.Env:
    """Returns a CEL environment with the Kubernetes extension functions that the rules use on creation."""
    dyn, list_type = cel.Type.DYN, cel.Type.List(cel.Type.DYN)
    methods = {
        "sum": ([list_type], sum),
        "indexOfItem": ([list_type, cel.Type.STRING], _find_first_index),
        "lastIndexOfItem": ([list_type, cel.Type.STRING], _find_last_index),
    }
    return cel.NewEnv(
        variables=dict.fromkeys(("self", "object", "oldObject", "variables"), dyn),
        extensions=[ext_optional.ExtOptional(), ext_strings.ExtStrings()],
        functions=[
            cel.FunctionDecl(name, [cel.Overload(name, cel.Type.INT, parameters, True, function)])
            for name, (parameters, function) in methods.items()
        ],
    )


def _find_first_index(items: list[Any], item: object) -> int:
    return next(iter(_find_indexes(items, item)), -1)


def _find_last_index(items: list[Any], item: object) -> int:
    return next(reversed(_find_indexes(items, item)), -1)


def _find_indexes(items: list[Any], item: object) -> list[int]:
    return [index for index, each in enumerate(items) if each == item]
