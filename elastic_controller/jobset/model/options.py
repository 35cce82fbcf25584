"""The settings that a JobSet's decision depends on. `manager/settings.py` makes a flag of each field."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from elastic_controller.kube.selectors import Selector
from elastic_controller.kueue import keys

_YEAR_SECONDS = 365 * 24 * 3600
_Seconds = Annotated[float, Field(ge=0, le=_YEAR_SECONDS, title="SECONDS")]


def split_commas(value: object) -> object:
    """Splits "a, b" into a list. A list is returned unchanged."""
    return [item.strip() for item in value.split(",")] if isinstance(value, str) and value else value or []


def _split_pairs(value: object) -> object:
    entries = split_commas(value)
    return dict(entry.partition("=")[::2] for entry in entries) if isinstance(entries, list) else entries


def _validate_selector(text: str) -> str:
    Selector.parse(text)
    return text


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True, extra="forbid")

    stuck_pod_timeout: _Seconds = 300.0
    """How long past its grace period a terminating pod keeps its quota."""
    max_grace_period: Annotated[int, Field(ge=1, le=_YEAR_SECONDS, title="SECONDS")] = 3600
    """The longest that a queued JobSet's pod may take to stop. A longer grace period is cut to this."""
    growth_timeout: Annotated[float, Field(gt=0, le=_YEAR_SECONDS, title="SECONDS")] = 600.0
    """Undo a growth whose pods are not ready by then, or sooner if Kueue would evict. Stop if Jobs are refused."""
    yield_timeout: _Seconds = 60.0
    """How long a preempted elastic JobSet waits for the preemptor's other victims, beside its pods' grace period."""
    yield_backoff: _Seconds = 60.0
    """The first pause in growing back when an elastic JobSet's yields repeat. It doubles up to 15 min. 0 is none."""
    worker_growth_timeout: Annotated[float, Field(gt=0, le=_YEAR_SECONDS, title="SECONDS")] = 30.0
    """On a MultiKueue manager, take back a growth that the worker has not admitted by then."""
    kueue_config_map: Annotated[str, Field(pattern=r"^[-a-z0-9]+/[-.a-z0-9]+$", title="NAMESPACE/NAME")] = (
        keys.KUEUE_CONFIG_MAP
    )
    """The ConfigMap that holds Kueue's Configuration."""
    lift_initial_suspend: bool = False
    """Clear spec.suspend on queued JobSets that are created with it."""
    manage_jobs_without_queue_name: bool = False
    """Hold JobSets that name no queue, even if Kueue's setting of that name is off or cannot be read."""
    managed_jobs_namespace_selector: Annotated[str, AfterValidator(_validate_selector), Field(title="SELECTOR")] = (
        "kubernetes.io/metadata.name notin (kube-system,kueue-system)"
    )
    """The namespaces in which JobSets are queued, as a label selector."""
    label_keys_to_copy: Annotated[tuple[str, ...], BeforeValidator(split_commas), Field(title="A,B")] = ()
    """Labels that pass from a JobSet to its Workloads, beside those that Kueue's Configuration names."""
    delete_after_deactivation: Annotated[float | None, Field(ge=0, le=_YEAR_SECONDS, title="SECONDS")] = None
    """Delete a JobSet this long after Kueue deactivated it. Never, if unset."""
    feature_gates: Annotated[
        dict[Literal["HostNamespaces"], bool], BeforeValidator(_split_pairs), Field(title="NAME=BOOL")
    ] = {}
    """HostNamespaces=false refuses JobSets with hostIPC, hostPID or hostNetwork."""
