"""Parses and evaluates label selectors, in the syntax of `kubectl --selector` or of manifests."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from elastic_controller.kube.objects import Json

_REQUIREMENT = re.compile(
    r"\s*(?:!\s*(?P<absent>[\w./-]+)|(?P<key>[\w./-]+)"
    r"(?:\s*(?P<sign>==|=|!=)\s*(?P<value>[\w.-]*)|\s+(?P<word>in|notin)\s*\((?P<values>[\w.,\s-]*)\))?)\s*(?:,|\Z)",
    re.ASCII,
)


class _Requirement(NamedTuple):
    key: str
    values: frozenset[str] | None
    """None matches any value."""
    negated: bool


@dataclass(frozen=True)
class Selector:
    requirements: frozenset[_Requirement]

    @classmethod
    def from_label_selector(cls, label_selector: Json) -> Self:
        """Builds a selector from a LabelSelector object with `matchLabels` and `matchExpressions`."""
        labels, expressions = label_selector.get("matchLabels") or {}, label_selector.get("matchExpressions") or ()
        requirements = [_Requirement(key, frozenset([value]), False) for key, value in labels.items()]
        for expression in expressions:
            operator = expression["operator"]
            values = frozenset(expression["values"]) if operator in ("In", "NotIn") else None
            requirements.append(_Requirement(expression["key"], values, operator in ("NotIn", "DoesNotExist")))
        return cls(frozenset(requirements))

    @classmethod
    def parse(cls, text: str) -> Self:
        requirements, position = [], 0
        while text[position:].strip():
            match = _REQUIREMENT.match(text, position)
            if match is None:
                raise ValueError(f"invalid label selector at {text[position:]!r}")
            listed = match["value"] if match["sign"] else match["values"]
            values = None if listed is None else frozenset(entry.strip() for entry in listed.split(","))
            negated = bool(match["absent"]) or match["sign"] == "!=" or match["word"] == "notin"
            requirements.append(_Requirement(match["absent"] or match["key"], values, negated))
            position = match.end()
        return cls(frozenset(requirements))

    def matches(self, labels: Mapping[str, str]) -> bool:
        return all(
            (key in labels and (values is None or labels[key] in values)) != negated
            for key, values, negated in self.requirements
        )
