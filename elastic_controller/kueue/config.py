"""The settings of Kueue's Configuration that the controller follows or must agree with, with Kueue's defaults."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache
from typing import Self

import durationpy
import yaml

from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kube.selectors import Selector
from elastic_controller.kueue import keys
from elastic_controller.kueue.feature_gates import is_gate_enabled

_DEFAULT_PODS_READY_TIMEOUT = timedelta(minutes=30)
_DEFAULT_MAX_TIMEOUT_ON_WORKLOAD = timedelta(hours=2)
DEFAULT_WORKER_LOST_TIMEOUT = timedelta(minutes=15)


@dataclass(frozen=True)
class KueueConfig:
    start_timeout: timedelta | None
    """How long after its admission Kueue evicts a Workload whose pods are not ready."""
    recovery_timeout: timedelta | None
    """The equivalent of `start_timeout` for a Workload whose pods have been ready before."""
    manages_jobs_without_queue_name: bool
    managed_namespaces: Selector
    label_keys_to_copy: frozenset[str]
    deactivated_retention_seconds: float | None
    worker_lost_timeout: timedelta = DEFAULT_WORKER_LOST_TIMEOUT
    feature_gates: Mapping[str, bool] = field(default_factory=dict)
    """The gates that the Configuration sets. Any other has Kueue's default."""
    annotation_keys_to_copy: frozenset[str] = frozenset()
    max_timeout_on_workload: timedelta | None = None
    """The longest `waitForPodsReady` timeout that a job may set. It is None if jobs cannot set their own."""

    @property
    def applies_default_priority_class(self) -> bool:
        """Whether the WorkloadPriorityClass named `default` applies to jobs that name none."""
        return is_gate_enabled(self.feature_gates, "WorkloadPriorityClassDefaulting")

    @classmethod
    def from_configuration(cls, config: Json, namespace: str) -> Self:
        """Parses Kueue's Configuration `config`. `namespace` is the namespace in which Kueue is installed."""
        gates, timeouts = dict(config.get("featureGates") or {}), config.get("waitForPodsReady") or {}
        start = durationpy.from_str(timeouts.get("timeout", "0")) or _DEFAULT_PODS_READY_TIMEOUT
        recovery = durationpy.from_str(timeouts["recoveryTimeout"]) if timeouts.get("recoveryTimeout") else start
        waits_for_pods = not is_gate_enabled(gates, "DisableWaitForPodsReady")

        selector = config.get("managedJobsNamespaceSelector")
        default_selector = f"kubernetes.io/metadata.name notin (kube-system,{config.get('namespace') or namespace})"
        retention = get_nested(config, "objectRetentionPolicies", "workloads", "afterDeactivatedByKueue")
        lost_timeout = get_nested(config, "multiKueue", "workerLostTimeout")
        label_keys, annotation_keys = _get_keys_to_copy(config, gates)
        return cls(
            start_timeout=start if waits_for_pods else None,
            recovery_timeout=recovery if waits_for_pods and recovery else None,
            manages_jobs_without_queue_name=bool(config.get("manageJobsWithoutQueueName")),
            managed_namespaces=Selector.parse(default_selector)
            if selector is None
            else Selector.from_label_selector(selector),
            label_keys_to_copy=label_keys,
            deactivated_retention_seconds=durationpy.from_str(retention).total_seconds() if retention else None,
            worker_lost_timeout=durationpy.from_str(lost_timeout) if lost_timeout else DEFAULT_WORKER_LOST_TIMEOUT,
            feature_gates=gates,
            annotation_keys_to_copy=annotation_keys,
            max_timeout_on_workload=_get_max_timeout_on_workload(config, gates) if waits_for_pods else None,
        )


def _get_keys_to_copy(config: Json, gates: Mapping[str, bool]) -> tuple[frozenset[str], frozenset[str]]:
    """Returns the label keys and the annotation keys that are copied from a job to its Workload."""
    integrations = config.get("integrations") or {}
    labels = set(integrations.get("labelKeysToCopy") or ())
    copies_annotations = is_gate_enabled(gates, "AnnotationKeysToCopy")
    annotations = set(integrations.get("annotationKeysToCopy") or () if copies_annotations else ())
    has_metric_labels = is_gate_enabled(gates, "CustomMetricLabels")
    metric_labels = get_nested(config, "metrics", "customLabels", default=[]) if has_metric_labels else []
    for entry in (entry for entry in metric_labels if entry.get("sourceKind") == "Workload"):
        if key := entry.get("sourceAnnotationKey"):
            annotations.add(key)
        else:
            labels.add(entry.get("sourceLabelKey") or entry["name"])
    return frozenset(labels), frozenset(key for key in annotations if not _is_in_kueue_domain(key))


def _is_in_kueue_domain(key: str) -> bool:
    return key.startswith(keys.KUEUE_PREFIX) or f".{keys.KUEUE_PREFIX}" in key


def _get_max_timeout_on_workload(config: Json, gates: Mapping[str, bool]) -> timedelta | None:
    if not is_gate_enabled(gates, "WorkloadLevelWaitForPodsReady"):
        return None
    maximum = get_nested(config, "waitForPodsReady", "maxTimeoutOnWorkload")
    return durationpy.from_str(maximum) if maximum else _DEFAULT_MAX_TIMEOUT_ON_WORKLOAD


def find_configuration(config_map: Json | None) -> Json | None:
    """Returns the Configuration among a ConfigMap's files, if there is one."""
    return next(filter(None, map(_parse_configuration, get_nested(config_map, "data", default={}).values())), None)


def read_kueue_config(config_map: Json | None) -> KueueConfig | None:
    """Returns the settings in Kueue's ConfigMap, or None if it contains no valid Configuration."""
    if config_map and (config := find_configuration(config_map)):
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            return KueueConfig.from_configuration(config, config_map["metadata"]["namespace"])
    return None


@lru_cache(maxsize=8)
def _parse_configuration(text: str) -> Json | None:
    with suppress(yaml.YAMLError):
        config = yaml.safe_load(text)
        if isinstance(config, dict) and config.get("kind") == "Configuration":
            return config
    return None
