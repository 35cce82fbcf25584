"""A pod set's `topologyAssignment`: the domains, usually single nodes, in which Kueue reserves capacity for pods."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from elastic_controller.kube.objects import Json

HOSTNAME = "kubernetes.io/hostname"
Domain = tuple[str, ...]
"""The value of each level's node label."""


@dataclass(frozen=True)
class TopologyAssignment:
    levels: Sequence[str]
    """If the Topology's lowest level is the hostname, Kueue lists only that level."""
    pods: Counter[Domain]
    """The pod count of each domain, in the order in which Kueue assigns domains by pod rank."""

    @classmethod
    def from_json(cls, assignment: Json) -> Self:
        pods: Counter[Domain] = Counter()
        for group in assignment["slices"]:
            domain_count, counts = group["domainCount"], group["podCounts"]
            values = zip(*(_expand_level_values(level, domain_count) for level in group["valuesPerLevel"]), strict=True)
            for domain, count in zip(
                values, counts.get("individual") or [counts["universal"]] * domain_count, strict=True
            ):
                pods[domain] += count
        return cls(assignment["levels"], pods)

    def to_json(self) -> Json | None:
        """Returns the value for `topologyAssignment`, or None if there are no pods, since it must not be empty."""
        if not self.pods:
            return None
        group = {
            "domainCount": len(self.pods),
            "valuesPerLevel": [{"individual": {"roots": list(values)}} for values in zip(*self.pods, strict=True)],
            "podCounts": {"individual": list(self.pods.values())},
        }
        return {"levels": list(self.levels), "slices": [group]}

    @property
    def hostnames(self) -> list[str]:
        """The assigned nodes. Empty if the Topology has no hostname level."""
        return [domain[-1] for domain in self.pods] if self.levels[-1] == HOSTNAME else []

    def get_domain(self, node_selector: Mapping[str, str]) -> Domain:
        """Returns the domain to which Kueue has assigned the pod that has `node_selector`."""
        return tuple(node_selector.get(level, "") for level in self.levels)


def _expand_level_values(level: Json, domain_count: int) -> Iterator[str]:
    if (individual := level.get("individual")) is None:
        return iter([level["universal"]] * domain_count)
    return (individual.get("prefix", "") + root + individual.get("suffix", "") for root in individual["roots"])
