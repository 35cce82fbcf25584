"""The CRD's CEL rules. Size rules belong here, because CRD rules also apply to writes through `/scale`."""

from collections.abc import Mapping

from elastic_controller_api.limits import MAX_JOBS, MAX_JOBS_WITH_RESTART_JOB, MAX_NAME_LENGTH, MAX_PODS_PER_JOB
from elastic_controller_api.scale import SCALE_KEYS

_REPLICATED_JOBS = "self.spec.replicatedJobs"
_PARALLELISM = "r.template.?spec.?parallelism.orValue(1)"
_COMPLETIONS = "r.template.?spec.?completions.orValue(1)"
_INDEXED = "r.template.?spec.?completionMode.orValue('Indexed') == 'Indexed'"
_UNIT = "self.spec.?scale.?unit.orValue('Jobs')"
_SCALED = "self.spec.?scale.?replicas.hasValue()"
_UNITS = f"self.spec.scale.?replicas.orValue({_UNIT} == 'Pods' ? {_PARALLELISM} : r.replicas)"
_IS_TARGET = "self.spec.?scale.?replicatedJob.orValue(r.name) == r.name"
_OPTIONAL_SCALE_KEYS = [key for key in SCALE_KEYS if key != "unit"]
_IS_SCALE_EMPTY = " && ".join([*(f"!has(self.spec.scale.{key})" for key in _OPTIONAL_SCALE_KEYS), f"{_UNIT} == 'Jobs'"])
_SAVED_SCALE = "oldSelf.?status.?scale.?ownFields.?scale"
_HAS_SAVED_SCALE_KEYS = " && ".join(
    f"(has(self.spec.scale.{key}) || !{_SAVED_SCALE}.?{key}.hasValue())" for key in _OPTIONAL_SCALE_KEYS
)
_IS_COORDINATOR = "r.name == self.spec.coordinator.replicatedJob"


def _build_requested_count(unit: str, fallback: str) -> str:
    return f"({_SCALED} && {_UNIT} == '{unit}' && {_IS_TARGET} ? self.spec.scale.replicas : {fallback})"


def _build_index_digit_count(count: str) -> str:
    return f"[{count}].map(n, n <= 10 ? 1 : n <= 100 ? 2 : n <= 1000 ? 3 : n <= 10000 ? 4 : 5)[0]"


_JOBS = _build_requested_count("Jobs", "r.replicas")
_JOB_NAME_LENGTH = f"size(self.metadata.name) + size(r.name) + 2 + {_build_index_digit_count(_JOBS)}"
_POD_NAME_LENGTH = f"{_JOB_NAME_LENGTH} + 7 + {_build_index_digit_count(_build_requested_count('Pods', _COMPLETIONS))}"


def _add_jobs_guard(rule: str) -> str:
    """Returns `rule`, extended to pass if the spec has no `replicatedJobs`.

    Every write evaluates every rule, and field reads dominate the cost, so the rarely decisive guard comes last. CEL
    ignores an error on one side of `||` if the other side is true.
    """
    return f"({rule}) || !has({_REPLICATED_JOBS})"


def _build_rule(field: str, message: str, rule: str) -> dict[str, str]:
    return {"rule": _add_jobs_guard(rule), "message": message, "fieldPath": field}


def _build_formatted_rule(field: str, template: str, values: list[str], rule: str) -> dict[str, str]:
    """Returns a rule whose message is `template`, with `values` substituted for `%s` and `%d`."""
    message = f"'{template}'.format([{', '.join(values)}])"
    return {"rule": _add_jobs_guard(rule), "messageExpression": message, "fieldPath": field}


def _build_bound_rule(field: str, comparison: str, side: str, remedy: str) -> dict[str, str]:
    predicate = f"{_UNITS} {comparison} self.spec.scale.{field}"
    return _build_formatted_rule(
        f".spec.scale.{field}",
        f"the size asked for, %d, is {side} {field}, which is %d: {remedy}",
        [f"{_REPLICATED_JOBS}.map(r, {_IS_TARGET}, {_UNITS})[0]", f"self.spec.scale.{field}"],
        f"!self.spec.?scale.?{field}.hasValue() || {_REPLICATED_JOBS}.all(r, !({_IS_TARGET}) || {predicate})",
    )


def _build_overridden_edit_rule(unit: str, number: str, subject: str) -> dict[str, str]:
    """Returns a rule that rejects changing a `number` that `scale.replicas` overrides, except to the same value."""
    before = number.replace("r.", "o.", 1)
    return _build_formatted_rule(
        ".spec.replicatedJobs",
        f"{subject} no effect while spec.scale.replicas is set, to %d: run `kubectl scale jobset/%s --replicas=%d`, "
        "or remove spec.scale.replicas",
        ["self.spec.scale.replicas", "self.metadata.name", f"{_REPLICATED_JOBS}.map(r, {_IS_TARGET}, {number})[0]"],
        f"!{_SCALED} || {_UNIT} != '{unit}' || !has(oldSelf.spec.replicatedJobs) || {_REPLICATED_JOBS}.all(r, "
        f"!({_IS_TARGET}) || {number} == self.spec.scale.replicas || "
        f"oldSelf.spec.replicatedJobs.all(o, o.name != r.name || {before} == {number}))",
    )


def _build_allowed_size_rule(field: str, size_test: str, description: str) -> dict[str, object]:
    """Returns a rule that rejects a size `n` that `sizes` or `step` does not allow.

    An autoscaler does not know those fields, and a rule cannot identify the client. So any size is valid while
    `status.scale.autoscaler` is set, and a size that an autoscaler has written stays valid until it is changed.
    """
    old = "oldSelf.value()"
    is_allowed = f"{_REPLICATED_JOBS}.all(r, !({_IS_TARGET}) || [{_UNITS}].all(n, n == 0 || {size_test}))"
    is_unchanged = (
        f"{_SCALED} && {old}.spec.?scale.?replicas.orValue(-1) == self.spec.scale.replicas"
        f" && has({old}.spec.scale.{field}) && self.spec.scale.{field} == {old}.spec.scale.{field}"
    )
    is_exempt = f"oldSelf.hasValue() && ({old}.?status.?scale.?autoscaler.hasValue() || {is_unchanged})"
    return {
        "rule": _add_jobs_guard(f"!self.spec.?scale.?{field}.hasValue() || {is_exempt} || {is_allowed}"),
        "optionalOldSelf": True,
        "messageExpression": f"'the size asked for must be {description}'.format([self.spec.scale.{field}])",
        "fieldPath": f".spec.scale.{field}",
    }


def _build_scale_rule(field: str, message: str, rule: str) -> dict[str, str]:
    return {"rule": f"!has(self.{field}) || ({rule})", "message": message, "fieldPath": f".{field}"}


def _build_allowed_bound_rule(field: str) -> dict[str, str]:
    in_sizes, on_step = f"!has(self.sizes) || self.{field} in self.sizes", f"self.{field} % self.?step.orValue(1) == 0"
    return _build_scale_rule(field, "must be one of sizes, or a multiple of step", f"({in_sizes}) && {on_step}")


SCALE_RULES = [
    _build_scale_rule("step", "cannot be combined with sizes: keep one of the two", "!has(self.sizes)"),
    _build_allowed_bound_rule("minReplicas"),
    _build_allowed_bound_rule("maxReplicas"),
    _build_scale_rule(
        "onLoss",
        "Shrink needs minReplicas, which says how far the JobSet may shrink",
        "self.onLoss != 'Shrink' || has(self.minReplicas)",
    ),
    _build_scale_rule(
        "onLoss",
        "Shrink needs the unit Jobs, since Kubernetes can remove only the highest pods of a Job: use one Job for each "
        "pod",
        "self.onLoss != 'Shrink' || self.unit == 'Jobs'",
    ),
    _build_scale_rule(
        "replaceTimeoutSeconds", "has no effect without onLoss: Shrink", "self.?onLoss.orValue('') == 'Shrink'"
    ),
    _build_scale_rule(
        "growthDelaySeconds",
        "needs minReplicas, since only then does the JobSet grow by itself",
        "self.growthDelaySeconds == 0 || has(self.minReplicas)",
    ),
]

JOBSET_RULES: list[Mapping[str, object]] = [
    {
        "rule": "self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')"
        f" && size(self.metadata.name) <= {MAX_NAME_LENGTH}",
        "message": f"metadata.name must be a DNS-1035 label: at most {MAX_NAME_LENGTH} lower-case letters, digits "
        "and '-', with a letter first",
    },
    {
        "rule": "has(oldSelf.spec.managedBy)"
        " ? has(self.spec.managedBy) && self.spec.managedBy == oldSelf.spec.managedBy"
        " : !has(self.spec.managedBy) || self.spec.managedBy == 'kueue.x-k8s.io/multikueue'"
        " && !oldSelf.?status.?scale.?started.hasValue()",
        "message": "cannot be changed, except that a JobSet which has never run can be given to MultiKueue",
        "fieldPath": ".spec.managedBy",
    },
    _build_rule(
        ".spec.replicatedJobs",
        "each needs template.spec.template.spec.containers, with at least one container",
        f"{_REPLICATED_JOBS}.all(r, size(r.template.?spec.?template.?spec.?containers.orValue([])) > 0)",
    ),
    _build_rule(
        ".spec.replicatedJobs",
        f"a JobSet can have at most {MAX_JOBS} Jobs: lower replicas or spec.scale.replicas",
        f"{_REPLICATED_JOBS}.map(r, {_JOBS}).sum() <= {MAX_JOBS}",
    ),
    _build_rule(
        ".spec.replicatedJobs",
        f"a Job can run at most {MAX_PODS_PER_JOB} pods at once: lower parallelism or spec.scale.replicas",
        f"{_REPLICATED_JOBS}.all(r, {_build_requested_count('Pods', _PARALLELISM)} <= {MAX_PODS_PER_JOB})",
    ),
    _build_rule(
        ".spec.replicatedJobs",
        "parallelism and completions cannot be negative",
        f"{_REPLICATED_JOBS}.all(r, {_PARALLELISM} >= 0 && {_COMPLETIONS} >= 0)",
    ),
    _build_rule(
        ".spec.replicatedJobs",
        f"a Job's name, <metadata.name>-<name>-<index>, would pass {MAX_NAME_LENGTH} characters: use shorter names",
        f"{_REPLICATED_JOBS}.all(r, {_JOB_NAME_LENGTH} <= {MAX_NAME_LENGTH})",
    ),
    _build_rule(
        ".spec.replicatedJobs",
        "a pod's name, <metadata.name>-<name>-<index>-<pod index>-<5 characters>, "
        f"would pass {MAX_NAME_LENGTH} characters: use shorter names",
        f"{_REPLICATED_JOBS}.all(r, !({_INDEXED}) || !r.template.?spec.?completions.hasValue()"
        f" || {_POD_NAME_LENGTH} <= {MAX_NAME_LENGTH})",
    ),
    _build_rule(
        ".spec.startupPolicy",
        "InOrder cannot be combined with dependsOn",
        "self.spec.?startupPolicy.?startupPolicyOrder.orValue('') != 'InOrder'"
        f" || !{_REPLICATED_JOBS}.exists(r, has(r.dependsOn))",
    ),
    _build_rule(
        ".spec.coordinator.replicatedJob",
        "must name a replicated job that is Indexed and sets completions",
        f"!has(self.spec.coordinator) || {_REPLICATED_JOBS}.exists(r, {_IS_COORDINATOR} && {_INDEXED}"
        " && r.template.?spec.?completions.hasValue())",
    ),
    _build_rule(
        ".spec.coordinator.jobIndex",
        "must be below the number of Jobs: the coordinator cannot be scaled away",
        f"!has(self.spec.coordinator) || {_REPLICATED_JOBS}.all(r, !({_IS_COORDINATOR})"
        f" || self.spec.coordinator.?jobIndex.orValue(0) < {_JOBS})",
    ),
    _build_rule(
        ".spec.coordinator.podIndex",
        "must be below the Job's completions: the coordinator cannot be scaled away",
        f"!has(self.spec.coordinator) || {_REPLICATED_JOBS}.all(r, !({_IS_COORDINATOR})"
        f" || self.spec.coordinator.?podIndex.orValue(0) < {_build_requested_count('Pods', _COMPLETIONS)})",
    ),
    _build_rule(
        ".spec.failurePolicy.rules",
        f"with a RestartJob action, a replicated job can have at most {MAX_JOBS_WITH_RESTART_JOB} replicas",
        "!self.spec.?failurePolicy.?rules.hasValue() || !self.spec.failurePolicy.rules.exists(f, "
        "f.action in ['RestartJob', 'RestartJobAndIgnoreMaxRestarts'])"
        f" || {_REPLICATED_JOBS}.all(r, {_JOBS} <= {MAX_JOBS_WITH_RESTART_JOB})",
    ),
    _build_rule(
        ".spec.scale.replicas",
        "the JobSet has ended, so it cannot be scaled",
        f"!{_SCALED} || oldSelf.?status.?terminalState.orValue('') == ''"
        " || self.spec.scale.replicas == oldSelf.spec.?scale.?replicas.orValue(-1)"
        f" || !has(oldSelf.spec.scale) && self.spec.scale.replicas == {_SAVED_SCALE}.?replicas.orValue(-1)",
    ),
    # A patch or a write through /scale would otherwise replace the omitted value with the few keys that it sets.
    _build_rule(
        ".spec.scale",
        "an earlier write omitted it, and the controller has yet to restore it from status.scale.ownFields: "
        "retry once it has, or set all the keys of that copy",
        f"has(oldSelf.spec.scale) || !has(self.spec.scale) || !{_SAVED_SCALE}.hasValue() || {_IS_SCALE_EMPTY}"
        f" || {_HAS_SAVED_SCALE_KEYS} && ({_UNIT} == 'Jobs') == ({_SAVED_SCALE}.?unit.orValue('Jobs') == 'Jobs')",
    ),
    _build_rule(
        ".spec.scale.replicatedJob",
        "must say which replicated job to scale, since there are several",
        (
            "!has(self.spec.scale) || has(self.spec.scale.replicatedJob) || "
            f"size({_REPLICATED_JOBS}) == 1 || {_IS_SCALE_EMPTY}"
        ),
    ),
    _build_rule(
        ".spec.scale.replicatedJob",
        "must be the name of an entry of spec.replicatedJobs",
        f"!has(self.spec.scale) || {_REPLICATED_JOBS}.exists(r, {_IS_TARGET})",
    ),
    _build_rule(
        ".spec.scale.unit",
        "Pods needs an Indexed Job whose parallelism equals its completions",
        (
            f"{_UNIT} != 'Pods' || {_REPLICATED_JOBS}.all(r, "
            f"!({_IS_TARGET}) || {_INDEXED} && {_PARALLELISM} == {_COMPLETIONS})"
        ),
    ),
    _build_bound_rule("maxReplicas", "<=", "above", "ask for less, or raise it"),
    _build_bound_rule("minReplicas", ">=", "below", "ask for more, lower it, or set spec.suspend to stop"),
    _build_allowed_size_rule("sizes", "n in self.spec.scale.sizes", "one of %s"),
    _build_allowed_size_rule("step", "n % self.spec.scale.step == 0", "a multiple of %d"),
    _build_overridden_edit_rule("Jobs", "r.replicas", "replicas has"),
    _build_overridden_edit_rule("Pods", _PARALLELISM, "parallelism and completions have"),
]
