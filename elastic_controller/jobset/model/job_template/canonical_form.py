"""The canonical form of a template, independent of serialization. The API package has the rules.

Templates that the admission policy accepts as equivalent must have the same canonical form, or pods would restart.
"""

from contextlib import suppress
from typing import Any

from elastic_controller.kube.quantities import parse_nano_value
from elastic_controller_api import canonicalization


def canonicalize_value(value: Any, name: str = "", parent_name: str = "", depth: int = 0) -> Any:
    """Returns the canonical form of `value` for the field `name`, or None if it equals the field's default."""
    if depth > canonicalization.MAX_DEPTH or (parent_name in canonicalization.STRING_MAPS and isinstance(value, str)):
        return value
    if isinstance(value, list):
        return [canonicalize_value(item, depth=depth + 1) for item in value] or None
    if isinstance(value, dict):
        fields = ((key, canonicalize_value(item, key, name, depth + 1)) for key, item in value.items())
        non_default = {key: item for key, item in fields if item is not None}
        return non_default if non_default or name not in canonicalization.EMPTY_BY_DEFAULT else None
    if _is_quantity(name, parent_name):
        with suppress(ValueError):
            amount = parse_nano_value(value)
            return f"{amount}n" if amount or name != canonicalization.ZERO_QUANTITY_BY_DEFAULT else None
    return None if _is_default(value, name) else value


def stringify_float_quantities(value: Any, name: str = "", parent_name: str = "") -> Any:
    """Converts quantities such as `cpu: 0.5` to `cpu: "0.5"`. A Workload's schema rejects floats."""
    if isinstance(value, list):
        return [stringify_float_quantities(item) for item in value]
    if isinstance(value, dict):
        return {key: stringify_float_quantities(item, key, name) for key, item in value.items()}
    return str(value) if isinstance(value, float) and _is_quantity(name, parent_name) else value


def _is_quantity(name: str, parent_name: str) -> bool:
    return parent_name in canonicalization.QUANTITY_MAPS or name in canonicalization.QUANTITIES


def _is_default(value: object, name: str) -> bool:
    if isinstance(value, bool):
        return not value and name in canonicalization.FALSE_BY_DEFAULT
    if isinstance(value, str):
        return not value and name not in canonicalization.NOT_EMPTY_BY_DEFAULT
    return value == 0 and name in canonicalization.ZERO_BY_DEFAULT
