"""The quota and usage of one cohort, or of a ClusterQueue without a cohort. Nested cohorts are not supported."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kube.quantities import parse_milli_value
from elastic_controller.sandbox.standin.quota import Usage, compute_usage, get_admitting_queue

Key = tuple[str, str]
"""A flavor and a resource."""


class Quota(NamedTuple):
    nominal: int = 0
    borrowing_limit: int | None = None
    guaranteed: int = 0
    """The part of the nominal quota that is never lent."""


def parse_quotas(queue: Json) -> dict[Key, Quota]:
    quotas = {}
    for group in get_nested(queue, "spec", "resourceGroups", default=[]):
        for flavor in group["flavors"]:
            for entry in flavor["resources"]:
                nominal = parse_milli_value(entry["nominalQuota"])
                borrowing_limit = parse_milli_value(entry["borrowingLimit"]) if "borrowingLimit" in entry else None
                lending_limit = parse_milli_value(entry["lendingLimit"]) if "lendingLimit" in entry else nominal
                quotas[flavor["name"], entry["name"]] = Quota(nominal, borrowing_limit, nominal - lending_limit)
    return quotas


@dataclass(frozen=True)
class CohortUsage:
    quotas: Mapping[str, Mapping[Key, Quota]]
    usage: Mapping[str, Usage]
    """`quotas` and `usage` are keyed by ClusterQueue name."""

    @classmethod
    def from_holders(cls, queues: Mapping[str, Json], holders: Iterable[Json]) -> Self:
        usage: dict[str, Usage] = {name: Counter() for name in queues}
        for holder in holders:
            usage[get_admitting_queue(holder)].update(compute_usage([holder]))
        return cls({name: parse_quotas(queue) for name, queue in queues.items()}, usage)

    def add_usage(self, queue: str, delta: Mapping[Key, int]) -> Self:
        """Returns a copy with `delta` added to the usage of `queue`."""
        usage = self.usage[queue].copy()
        usage.update(delta)
        return replace(self, usage={**self.usage, queue: usage})

    def subtract_holders(self, holders: Iterable[Json]) -> Self:
        """Returns a copy without the usage of `holders`."""
        cohort_usage = self
        for holder in holders:
            cohort_usage = cohort_usage.add_usage(
                get_admitting_queue(holder), {key: -amount for key, amount in compute_usage([holder]).items()}
            )
        return cohort_usage

    def get_quota(self, queue: str, key: Key) -> Quota:
        return self.quotas[queue].get(key, Quota())

    def compute_capacity(self, queue: str, key: Key) -> int:
        """Returns the maximum amount of `key` that `queue` can use when the cohort has no usage."""
        own = self.get_quota(queue, key)
        return self._apply_borrowing_limit(own, own.guaranteed + self._compute_lendable(key))

    def compute_available(self, queue: str, key: Key) -> int:
        others = (name for name in self.quotas if name != queue)
        used_by_others = sum(max(0, self.usage[name][key] - self.get_quota(name, key).guaranteed) for name in others)
        own = self.get_quota(queue, key)
        limit = self._apply_borrowing_limit(own, own.guaranteed + max(0, self._compute_lendable(key) - used_by_others))
        return max(0, limit - self.usage[queue][key])

    def is_borrowing(self, queue: str, keys: Iterable[Key]) -> bool:
        return any(self.usage[queue][key] > self.get_quota(queue, key).nominal for key in keys)

    def compute_share(self, queue: str) -> float:
        """Returns the dominant resource share of `queue`: the highest borrowed/lendable ratio. All weights are 1."""
        borrowed: Counter[str] = Counter()
        lendable: Counter[str] = Counter()
        for key in {key for quotas in self.quotas.values() for key in quotas}:
            borrowed[key[1]] += max(0, self.usage[queue][key] - self.get_quota(queue, key).nominal)
            lendable[key[1]] += self._compute_lendable(key)
        return max(
            (borrowed[resource] / lendable_amount for resource, lendable_amount in lendable.items() if lendable_amount),
            default=0,
        )

    def _compute_lendable(self, key: Key) -> int:
        return sum(self.get_quota(name, key).nominal - self.get_quota(name, key).guaranteed for name in self.quotas)

    @staticmethod
    def _apply_borrowing_limit(quota: Quota, amount: int) -> int:
        return amount if quota.borrowing_limit is None else min(amount, quota.nominal + quota.borrowing_limit)
