"""Kubernetes' quantities, such as `500m` and `1Gi`."""

import re
from collections import Counter
from decimal import Decimal
from math import ceil

from elastic_controller.kube.objects import Json, get_nested

_SUFFIXES = {suffix: Decimal(1000) ** power for power, suffix in enumerate([*"num", "", *"kMGTPE"], start=-3)}
_SUFFIXES |= {f"{suffix}i": Decimal(1024) ** power for power, suffix in enumerate("KMGTPE", start=1)}
_MAX_MAGNITUDE = Decimal(10) ** 27
"""A quantity may have any number of digits. Kubernetes and Kueue use 64 bits, so larger values can be clamped."""
_BYTES = {"Ti": 2**40, "Gi": 2**30, "Mi": 2**20}


def parse_milli_value(quantity: object) -> int:
    return ceil(_parse_quantity(quantity) * 1000)


def parse_nano_value(quantity: object) -> int:
    """Returns `quantity` in nano units, the precision with which Kubernetes parses it."""
    return ceil(_parse_quantity(quantity) * 1000**3)


def _parse_quantity(quantity: object) -> Decimal:
    found = re.fullmatch(r"([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?)([a-zA-Z]*)", str(quantity))
    if not found or found[2] not in _SUFFIXES:
        raise ValueError(f"not a quantity: {quantity!r}")
    return max(-_MAX_MAGNITUDE, min(Decimal(found[1]), _MAX_MAGNITUDE)) * _SUFFIXES[found[2]]


def parse_resource_amounts(owner: Json) -> dict[tuple[str, str], int]:
    """Returns the requests and limits of a container or a PVC, in milli units."""
    parts = {part: get_nested(owner, "resources", part, default={}) for part in ("requests", "limits")}
    return {(part, name): parse_milli_value(amount) for part, found in parts.items() for name, amount in found.items()}


def format_quantity(amount: int) -> str:
    """Formats `amount`, in milli units, as a human-readable quantity such as `1.5` or `2Gi`."""
    for suffix, factor in _BYTES.items():
        if amount and amount % (1000 * factor) == 0:
            return f"{amount // 1000 // factor}{suffix}"
    return f"{Decimal(amount) / 1000:f}"


def compute_pod_requests(spec: Json) -> Counter[str]:
    """Returns the effective requests of a pod spec, in milli units, as the scheduler computes them."""

    def get_requests(owner: Json) -> Counter[str]:
        requested = get_nested(owner, "resources", "limits", default={}) | get_nested(
            owner, "resources", "requests", default={}
        )
        return Counter({resource: parse_milli_value(amount) for resource, amount in requested.items()})

    sidecars, init_requests = Counter[str](), Counter[str]()
    for container in spec.get("initContainers", ()):
        init_requests |= sidecars + get_requests(container)
        sidecars += get_requests(container) if container.get("restartPolicy") == "Always" else Counter()
    total = sum(map(get_requests, spec["containers"]), sidecars) | init_requests
    pod_level_requests = get_nested(spec, "resources", "requests", default={})
    return Counter(
        {**total, **{resource: parse_milli_value(amount) for resource, amount in pod_level_requests.items()}}
    )
