"""`doctor`'s checks of Kueue's feature gates. The tables are in `kueue/feature_gates.py`."""

from collections.abc import AsyncIterator, Iterator, Sequence

from elastic_controller.cli.doctor.findings import RESTART_HINT, CheckResult
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import CLUSTER_QUEUE, COHORT
from elastic_controller.kube.objects import Json, get_nested, get_object_key
from elastic_controller.kueue import feature_gates
from elastic_controller.kueue.effective_quotas import EFFECTIVE_QUOTAS_GATE, get_effective_quotas
from elastic_controller.kueue.feature_gates import UnsupportedSetting
from elastic_controller.runtime.client import Client


def check_gate_settings(
    configuration: Json, arguments: Sequence[str], settings: Sequence[UnsupportedSetting], subject: str
) -> Iterator[CheckResult]:
    unsupported = feature_gates.find_unsupported_settings(_get_gates(configuration, arguments), settings)
    for gate, value, consequence, is_critical in unsupported:
        yield CheckResult(
            "problem" if is_critical else "warning",
            f"Kueue's gate {gate} is {'on' if value else 'off'}, so {consequence}",
            f"set it to {'false' if value else 'true'} in --feature-gates or under featureGates {RESTART_HINT}",
        )
    if not unsupported:
        yield CheckResult("ok", f"Kueue's feature gates suit {subject}")


async def check_gates(client: Client, configuration: Json, arguments: Sequence[str]) -> AsyncIterator[CheckResult]:
    for result in check_gate_settings(configuration, arguments, feature_gates.UNSUPPORTED_SETTINGS, "the controller"):
        yield result
    flag_gates = feature_gates.parse_gate_flag(arguments)
    remedy = f"move every gate from --feature-gates to featureGates {RESTART_HINT}"
    if flag_gates and configuration.get("featureGates") is not None:
        yield CheckResult("problem", "Kueue does not start with both --feature-gates and featureGates", remedy)
    elif missed := feature_gates.find_missed_gates(flag_gates):
        finding = f"only --feature-gates sets {', '.join(missed)}, but the controller reads only Kueue's ConfigMap"
        yield CheckResult("problem", finding, remedy)
    if not _get_gates(configuration, arguments).get(EFFECTIVE_QUOTAS_GATE):
        async for result in _check_stale_effective_quotas(client):
            yield result


async def _check_stale_effective_quotas(client: Client) -> AsyncIterator[CheckResult]:
    """Kueue does not clear `status.effectiveQuotas` when the feature gate is disabled."""
    for kind in (CLUSTER_QUEUE, COHORT):
        objects = get_nested(await client.get_path(kind.build_path("")), "items", default=[])
        if stale := [get_object_key(raw)[1] for raw in objects if get_effective_quotas(raw) is not None]:
            yield CheckResult(
                "problem",
                f"Kueue's gate {EFFECTIVE_QUOTAS_GATE} is off, so only the controller uses status.effectiveQuotas "
                f"of these {kind.plural}: {names.format_names(stale, 20)}",
                f"run `kubectl patch {kind.name.lower()} NAME --subresource=status --type=merge "
                """-p '{"status": {"effectiveQuotas": null}}'` for each""",
            )


def _get_gates(configuration: Json, arguments: Sequence[str]) -> dict[str, bool]:
    return dict(configuration.get("featureGates") or {}) | feature_gates.parse_gate_flag(arguments)
