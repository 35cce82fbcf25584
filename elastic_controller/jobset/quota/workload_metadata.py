"""Propagates labels and annotations from a JobSet to its Workloads."""

from contextlib import suppress

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import Json, build_replacement_patch, get_annotation, get_nested
from elastic_controller.kube.writes import Patch
from elastic_controller.kueue import keys
from elastic_controller.kueue.config import KueueConfig
from elastic_controller.kueue.pods_ready import PodsReadyTimeouts

_COPIED_ANNOTATIONS = ("provreq.kueue.x-k8s.io/", keys.GATED_BY)


def get_inherited_metadata(kueue_config: KueueConfig | None, options: Options, jobset: JobSet) -> dict[str, Json]:
    """Returns the labels and annotations that a new Workload gets from its JobSet."""
    metadata = _get_copied_metadata(kueue_config, options, jobset.raw)
    if timeouts := _get_pods_ready_timeouts(kueue_config, jobset):
        metadata["annotations"][keys.WAIT_FOR_PODS_READY] = timeouts.to_annotation()
    return metadata


def sync_copied_metadata(
    kueue_config: KueueConfig | None, options: Options, jobset: JobSet, pending: Workload
) -> Patch | None:
    """Returns the patch that syncs the inherited labels and annotations of `pending` with the JobSet."""
    actual = _get_copied_metadata(kueue_config, options, pending.raw)
    expected = _get_copied_metadata(kueue_config, options, jobset.raw)
    if pending.has_stage_gate:
        expected["annotations"][keys.GATED_BY] = append_stage_gate(get_annotation(jobset.raw, keys.GATED_BY))
    if actual == expected:
        return sync_pods_ready_timeouts(kueue_config, jobset, pending)
    return Patch(
        WORKLOAD,
        pending.raw,
        {"metadata": {key: build_replacement_patch(actual[key], expected[key]) for key in expected}},
    )


def sync_pods_ready_timeouts(config: KueueConfig | None, jobset: JobSet, workload: Workload) -> Patch | None:
    """Returns the patch that gives a Workload the JobSet's timeouts. An invalid annotation changes nothing."""
    if config is None or not config.max_timeout_on_workload:
        return None
    expected = _get_pods_ready_timeouts(config, jobset)
    is_invalid = expected is None and get_annotation(jobset.raw, keys.WAIT_FOR_PODS_READY)
    if is_invalid or workload.pods_ready_timeouts.to_annotation() == (expected or PodsReadyTimeouts()).to_annotation():
        return None
    # Every supported Kueue reads the annotation. The field, which Kueue's own integration sets, would override it.
    metadata = {"annotations": {keys.WAIT_FOR_PODS_READY: expected.to_annotation() if expected else None}}
    return Patch(WORKLOAD, workload.raw, {"metadata": metadata, "spec": {"waitForPodsReady": None}})


def append_stage_gate(gates: str) -> str:
    return ",".join(filter(None, (gates, names.STAGE)))


def _get_copied_metadata(config: KueueConfig | None, options: Options, source: Json) -> dict[str, Json]:
    """Returns the labels and annotations of `source` that are copied unchanged from a JobSet to its Workloads."""
    label_keys = {*options.label_keys_to_copy, *(config.label_keys_to_copy if config else ())}
    annotation_keys = config.annotation_keys_to_copy if config else frozenset()
    labels, annotations = (get_nested(source, "metadata", key, default={}) for key in ("labels", "annotations"))
    return {
        "labels": {key: labels[key] for key in sorted(label_keys - keys.RESERVED_LABELS) if key in labels},
        "annotations": {
            key: text
            for key, text in annotations.items()
            if (text and key.startswith(_COPIED_ANNOTATIONS))
            or (key in annotation_keys and not key.startswith(names.OUR_PREFIX))
        },
    }


def _get_pods_ready_timeouts(config: KueueConfig | None, jobset: JobSet) -> PodsReadyTimeouts | None:
    """Returns the Workloads' timeouts, if the JobSet's annotation is valid and Kueue's feature gate is enabled."""
    text = get_annotation(jobset.raw, keys.WAIT_FOR_PODS_READY)
    if text and config and config.max_timeout_on_workload:
        with suppress(ValueError):
            timeouts = PodsReadyTimeouts.from_annotation(text).limit_to(config.max_timeout_on_workload)
            # Kueue 0.20 reads a missing `timeoutSeconds` as 0, and would evict at once.
            return timeouts._replace(start=timeouts.start or config.start_timeout)
    return None
