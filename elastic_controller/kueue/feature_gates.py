"""Kueue's feature gates: those that the controller follows, and the settings that it cannot work with."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple


class UnsupportedSetting(NamedTuple):
    """A value of a gate. It is not the default in any supported version."""

    gate: str
    value: bool
    consequence: str
    is_critical: bool = True
    """False if JobSets stay correct, and only lose efficiency or one of Kueue's optional features."""


UNSUPPORTED_SETTINGS = (
    UnsupportedSetting("ElasticJobsViaWorkloadSlices", False, "JobSets cannot be resized"),
    UnsupportedSetting("PartialAdmission", False, "Kueue ignores minCount, and admits an elastic JobSet only whole"),
    UnsupportedSetting("ReclaimablePods", False, "Kueue keeps charging the quota that a running JobSet has released"),
    UnsupportedSetting("AdmissionGatedBy", False, "Kueue admits gated Workloads, such as a later stage's, at once"),
    UnsupportedSetting("TASPartialSlices", False, "the pods of an incomplete last topology slice stay gated"),
    UnsupportedSetting(
        "TASNodeFeasibilityForAllLevels",
        False,
        "a JobSet cannot grow within its required domain if the Topology has no hostname level",
        is_critical=False,
    ),
    UnsupportedSetting(
        "ConfigurablePreemptions", True, "an elastic JobSet that a PreemptionConfig preempts stops instead of shrinking"
    ),
    UnsupportedSetting("AllAlpha", True, "gates are on that neither the controller nor this check detects"),
    UnsupportedSetting("AllBeta", False, "gates are off that the controller requires"),
    UnsupportedSetting(
        "ConcurrentAdmission",
        True,
        "JobSets must not grow in a ClusterQueue with a concurrentAdmissionPolicy, where Kueue supports no slices",
        is_critical=False,
    ),
    UnsupportedSetting(
        "FairSharingPreemptWithinNominal",
        False,
        "under fair sharing an elastic JobSet may ask for a size that Kueue does not preempt for",
        is_critical=False,
    ),
    UnsupportedSetting(
        "UnadmittedWorkloadsObservability",
        False,
        "the controller must classify pending Workloads by their messages alone",
        is_critical=False,
    ),
)
UNSUPPORTED_MULTIKUEUE_SETTINGS = tuple(
    UnsupportedSetting(gate, False, "no JobSet is dispatched")
    for gate in ("MultiKueue", "MultiKueueAdaptersForCustomJobs")
)
"""These apply only to a MultiKueue manager."""

FOLLOWED_GATE_DEFAULTS = {
    "AnnotationKeysToCopy": True,
    "CustomMetricLabels": True,
    "DisableWaitForPodsReady": False,
    "WorkloadLevelWaitForPodsReady": False,
    "WorkloadPriorityClassDefaulting": True,
}
"""The gates that `KueueConfig` reads from Kueue's ConfigMap, with the value that it assumes if one is absent."""

_FLAG = re.compile(r"--?feature-gates(?:=(.*))?", re.DOTALL)
_TRUE_VALUES = ("1", "t", "true")


def is_gate_enabled(gates: Mapping[str, bool], gate: str) -> bool:
    """Returns the value of `gate`, which must be in `FOLLOWED_GATE_DEFAULTS`."""
    return gates.get(gate, FOLLOWED_GATE_DEFAULTS[gate])


def parse_gate_flag(arguments: Sequence[str]) -> dict[str, bool]:
    """Returns the gates that `--feature-gates` sets. As in Kueue, the last occurrence of the flag replaces the rest."""
    value = ""
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if match := _FLAG.fullmatch(argument):
            value = following if match[1] is None else match[1]
    pairs = (entry.partition("=") for entry in value.split(","))
    return {gate.strip(): text.strip().lower() in _TRUE_VALUES for gate, separator, text in pairs if separator}


def find_unsupported_settings(
    gates: Mapping[str, bool], settings: Iterable[UnsupportedSetting] = UNSUPPORTED_SETTINGS
) -> list[UnsupportedSetting]:
    return [setting for setting in settings if gates.get(setting.gate) == setting.value]


def find_missed_gates(flag_gates: Mapping[str, bool]) -> list[str]:
    """Returns the followed gates to which `flag_gates` gives another value than the controller assumes."""
    return [gate for gate, default in FOLLOWED_GATE_DEFAULTS.items() if is_gate_enabled(flag_gates, gate) != default]
