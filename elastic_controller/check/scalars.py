"""Resolves YAML scalars to JSON values by the rules of go-yaml v2, kubectl's parser, which differ from PyYAML's."""

import math
import re

from elastic_controller.check.limits import MAX_DIGITS

Scalar = str | int | float | bool | None

TAG_PREFIX = "tag:yaml.org,2002:"
_TYPES_BY_TAG = {"null": (type(None),), "bool": (bool,), "int": (int,), "float": (int, float)}
_KEYWORDS: dict[str, Scalar] = {
    variant: value
    for value, words in {True: "y,yes,true,on", False: "n,no,false,off", None: ",~,null"}.items()
    for word in words.split(",")
    for variant in (word, word.title(), word.upper())
}
_NON_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_INTEGERS_BY_BASE = {
    16: re.compile(r"[-+]?0[xX][0-9a-fA-F]+"),
    8: re.compile(r"[-+]?0[oO]?[0-7]+"),
    2: re.compile(r"[-+]?0[bB][01]+"),
}
_DECIMAL_INTEGER = re.compile(r"[-+]?[0-9]+")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


def resolve_scalar(text: str, tag: str | None, *, is_plain: bool) -> Scalar:
    """Raises ValueError if `text` does not match its explicit `tag`, or is a number that JSON cannot hold."""
    if tag is None:
        return _resolve_plain_scalar(text) if is_plain else text
    type_name = tag.removeprefix(TAG_PREFIX)
    if type_name not in _TYPES_BY_TAG:
        return text
    value = _resolve_plain_scalar(text)
    if type(value) not in _TYPES_BY_TAG[type_name]:
        raise ValueError(f"invalid YAML: the value does not match its tag !!{type_name}")
    return value


def _resolve_plain_scalar(text: str) -> Scalar:
    if text in _KEYWORDS:
        return _KEYWORDS[text]
    if text[0] not in "+-.0123456789":
        return text
    if _NON_FINITE.fullmatch(text):
        raise ValueError("JSON has no infinity or NaN: put the value in quotes if it is text")
    number = _parse_number(text.replace("_", ""))
    return text if number is None else number


def _parse_number(text: str) -> int | float | None:
    for base, pattern in _INTEGERS_BY_BASE.items():
        if pattern.fullmatch(text) and -(2**63) <= (integer := int(text, base)) < 2**64:
            return integer
    if _DECIMAL_INTEGER.fullmatch(text):
        if len(text.lstrip("+-")) > MAX_DIGITS:
            raise ValueError(f"a number has more than {MAX_DIGITS} digits: put it in quotes if it is text")
        return int(text)
    if _FLOAT.fullmatch(text) and math.isfinite(number := float(text)):
        return int(number) if number.is_integer() else number
    return None
