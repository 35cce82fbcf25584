"""The match condition, variables and validations of the two admission policies that restrict spec updates.

Both compare canonical forms, so they allow an update that changes only the serialization.
"""

from elastic_controller_api import canonicalization, cel_equality, omissions
from elastic_controller_api.cel_equality import NAME, NEW, OLD

RUNNING = "oldObject.?status.?scale.?state.orValue('') == 'Running' && !oldObject.spec.?suspend.orValue(false)"
STAYS_RUNNING = f"{RUNNING} && !object.spec.?suspend.orValue(false)"
REPLICATED_JOBS = "object.spec.?replicatedJobs.orValue([])"


def _build_spec_field_roots(field: str) -> str:
    old, new = (f"has({owner}.spec.{field}) ? dyn({owner}.spec.{field}) : null" for owner in ("oldObject", "object"))
    return f"[{cel_equality.build_root_node(field, old, new)}]"


def _build_resizable_test(spec: str) -> str:
    return f"{spec}.completionMode == 'Indexed' && {spec}.?parallelism.orValue(1) == {spec}.?completions.orValue(1)"


_NEW_JOB, _OLD_JOB = "n.template.spec", "o.template.spec"
_SIZES = "['parallelism', 'completions']"
_HAS_SAME_SIZE = (
    f"{_OLD_JOB}.?parallelism == {_NEW_JOB}.?parallelism && {_OLD_JOB}.?completions == {_NEW_JOB}.?completions"
)
_HAS_SAME_SERIALIZATION = (
    "n.template.?metadata.orValue({}) == o.template.?metadata.orValue({})"
    f" && {_NEW_JOB}.all(k, k in {_SIZES} || k in {_OLD_JOB} && {_NEW_JOB}[k] == {_OLD_JOB}[k])"
    f" && {_OLD_JOB}.all(k, k in {_SIZES} || k in {_NEW_JOB})"
)
_STRUCTURE = "map(r, dyn([dyn(r.name), dyn(r.groupName), dyn(r.?dependsOn.orValue([]))]))"
# Until `status.scale.hashes` is stored, the controller would treat a new serialization as an edit and restart the pods.
_ALLOWS_RESERIALIZATION = (
    "(oldObject.?status.?scale.?hashes.hasValue() || !oldObject.?status.?scale.?selector.hasValue())"
)
_SAVED_CLAIMS = f"{omissions.SAVED_FIELDS}.?resourceClaimTemplates"
_CLAIMS_ROOT = cel_equality.build_root_node(
    "resourceClaimTemplates", "variables.oldClaims", "dyn(object.spec.resourceClaimTemplates)"
)
_TEMPLATE_ROOTS = (
    f"variables.pairs.map(p, {cel_equality.build_root_node('template', 'p[0].template', 'p[1].template')})"
)
_SAME_TEMPLATES, _SAME_CLAIMS = (
    cel_equality.build_equality_test(subject, canonicalization.MAX_DEPTH) for subject in range(2)
)

TEMPLATES = (
    f"oldObject != null && (oldObject.?status.?terminalState.orValue('') != '' || {STAYS_RUNNING})",
    {
        "new": REPLICATED_JOBS,
        "old": "oldObject.spec.?replicatedJobs.orValue([])",
        "pairs": f"variables.new.map(n, variables.old.exists(o, o.name == n.name && !({_HAS_SAME_SERIALIZATION})), "
        "[variables.old.filter(o, o.name == n.name)[0], n])",
        # Claim templates that an earlier write has omitted still apply.
        "oldClaims": "has(oldObject.spec.resourceClaimTemplates) ? dyn(oldObject.spec.resourceClaimTemplates)"
        f" : dyn({_SAVED_CLAIMS}.orValue([]))",
        **cel_equality.build_variables(
            [_TEMPLATE_ROOTS, f"has(object.spec.resourceClaimTemplates) ? [{_CLAIMS_ROOT}] : []"],
            canonicalization.MAX_DEPTH,
            extra_tests={2: f"{NAME} in {_SIZES}"},
        ),
    },
    {
        # The client that stops a JobSet may still restore its pod templates, as a TrainJob does.
        "spec.replicatedJobs: the JobSet has ended, so its sizes cannot change": (
            "oldObject.?status.?terminalState.orValue('') == '' || variables.new.all(n, variables.old.all(o, "
            f"o.name != n.name || o.replicas == n.replicas && {_HAS_SAME_SIZE}))"
        ),
        "spec.replicatedJobs: entries cannot be added, removed, renamed, regrouped, reordered or made to depend on "
        "others while the JobSet runs: set spec.suspend first": (
            f"!({STAYS_RUNNING}) || variables.new.{_STRUCTURE} == variables.old.{_STRUCTURE}"
        ),
        "spec.resourceClaimTemplates: cannot change while the JobSet runs: set spec.suspend first": (
            f"!({STAYS_RUNNING}) || !has(object.spec.resourceClaimTemplates)"
            " || object.spec.resourceClaimTemplates == variables.oldClaims || "
            f"{_ALLOWS_RESERIALIZATION} && {_SAME_CLAIMS}"
        ),
        "spec.replicatedJobs[].template: to edit it, set spec.suspend first, as `elastic-controller suspend` does. "
        "While the JobSet runs, only an Indexed Job's parallelism and completions can change, together and to one "
        "value": (
            f"!({STAYS_RUNNING}) || variables.new.all(n, variables.old.all(o, o.name != n.name || {_HAS_SAME_SIZE}"
            f" || {_build_resizable_test(_NEW_JOB)} && {_build_resizable_test(_OLD_JOB)}))"
            f" && (size(variables.pairs) == 0 || {_ALLOWS_RESERIALIZATION} && {_SAME_TEMPLATES})"
        ),
    },
)

_IMMUTABLE = ("network", "successPolicy", "failurePolicy", "volumeClaimPolicies")
_IMMUTABLE_FIELD_DEPTH = 8
# Upstream's webhook stored the default name of a failure rule, which the user's manifest lacks.
_IS_UNNAMED_RULE = (
    f"{NAME} == 'name' && [{OLD}, {NEW}].exists(v, v == null || v == '')"
    f" && [{OLD}, {NEW}].exists(v, type(v) == string && v.matches('^failurePolicyRule[0-9]+$'))"
)


def _build_changed_test(field: str) -> str:
    return f"has(object.spec.{field}) && has(oldObject.spec.{field}) && object.spec.{field} != oldObject.spec.{field}"


IMMUTABLE_FIELDS = (
    f"oldObject != null && ({' || '.join(map(_build_changed_test, _IMMUTABLE))})",
    cel_equality.build_variables(
        list(map(_build_spec_field_roots, _IMMUTABLE)), _IMMUTABLE_FIELD_DEPTH, {3: _IS_UNNAMED_RULE}
    ),
    {
        f"spec.{field}: cannot be changed: delete the JobSet and create it again": (
            f"!({_build_changed_test(field)}) || {cel_equality.build_equality_test(subject, _IMMUTABLE_FIELD_DEPTH)}"
        )
        for subject, field in enumerate(_IMMUTABLE)
    },
)
