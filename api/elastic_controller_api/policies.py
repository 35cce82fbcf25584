"""The admission policies: rules that a CRD's CEL cannot express, or that exceed its cost budget.

A CRD's rules can read neither labels nor a template's unknown keys, and their worst-case cost must be bounded
statically. Each validation adds latency to a submission, so a policy's match condition excludes the writes that cannot
fail any of its validations.
"""

from typing import Any

from elastic_controller_api import omissions, update_policies
from elastic_controller_api.limits import MAX_NAME_LENGTH, MAX_PATTERNS
from elastic_controller_api.spec import DOMAIN_PREFIXED_PATH, SUBDOMAIN

Policy = dict[str, Any]

_KUEUE = "kueue.x-k8s.io/"


def _build_policy(condition: str, variables: dict[str, str], validations: dict[str, str]) -> Policy:
    return {
        "matchConditions": [{"name": "applies", "expression": condition}],
        "variables": [{"name": name, "expression": expression} for name, expression in variables.items()],
        "validations": [{"message": message, "expression": expression} for message, expression in validations.items()],
    }


def _build_subdomain_test(text: str) -> str:
    return f"size({text}) <= 253 && {text}.matches('^{SUBDOMAIN}$')"


def _build_positive_test(text: str) -> str:
    return f"{text}.matches('^[0-9]{{1,10}}$') && int({text}) > 0 && int({text}) <= {2**31 - 1}"


def _build_all_claims_test(predicate: str) -> str:
    return f"variables.claims.all(names, names.all(n, {predicate}))"


def _build_in_place_test(predicate: str) -> str:
    return f"!variables.inPlace || variables.rjobs.map(r, r.template.spec).all(j, {predicate})"


_REFERENCE_FIELDS = (
    "replicatedJobs",
    "successPolicy",
    "failurePolicy",
    "coordinator",
    "network",
    "volumeClaimPolicies",
)
_CLAIM_NAME = "spec.volumeClaimPolicies[].templates[].metadata.name"
_IN_PLACE = "with restartStrategy InPlaceRestart"
_RESTARTS_IN_PLACE = "object.spec.?failurePolicy.?restartStrategy.orValue('') == 'InPlaceRestart'"
_HAS_REFERENCES = (
    "has(object.spec.coordinator) || has(object.spec.volumeClaimPolicies)"
    " || object.spec.?successPolicy.?targetReplicatedJobs.hasValue() || object.spec.?failurePolicy.?rules.hasValue()"
    f" || {_RESTARTS_IN_PLACE} || {update_policies.REPLICATED_JOBS}.exists(r, has(r.dependsOn))"
)
_IS_EDITED = " || ".join(f"object.spec.?{field} != oldObject.spec.?{field}" for field in _REFERENCE_FIELDS)
_REFERENCES = _build_policy(
    f"({_HAS_REFERENCES}) && (oldObject == null || {_IS_EDITED})",
    {
        "rjobs": update_policies.REPLICATED_JOBS,
        "names": "variables.rjobs.map(r, r.name)",
        "pods": "variables.rjobs.map(r, r.template.spec.template.spec)",
        "rules": "object.spec.?failurePolicy.?rules.orValue([])",
        "ruleNames": "variables.rules.map(f, f.?name.orValue(''))",
        "inPlace": _RESTARTS_IN_PLACE,
        "claims": "object.spec.?volumeClaimPolicies.orValue([]).map(p, p.?templates.orValue([])"
        ".map(t, t.?metadata.?name.orValue('')))",
    },
    {
        "spec.replicatedJobs[].dependsOn: must name an earlier replicated job, so the first cannot have it": (
            "variables.rjobs.all(r, r.?dependsOn.orValue([]).all(d, d.name in variables.names"
            " && variables.names.indexOf(d.name) < variables.names.indexOf(r.name)))"
        ),
        "spec.successPolicy.targetReplicatedJobs: must name entries of spec.replicatedJobs": (
            "object.spec.?successPolicy.?targetReplicatedJobs.orValue([]).all(n, n in variables.names)"
        ),
        "spec.failurePolicy.rules[].targetReplicatedJobs: must name entries of spec.replicatedJobs": (
            "variables.rules.all(f, f.?targetReplicatedJobs.orValue([]).all(n, n in variables.names))"
        ),
        "spec.failurePolicy.rules[].name: must be unique, and a rule without one is failurePolicyRule<index>": (
            "variables.ruleNames.all(n, n == '' || variables.ruleNames.indexOf(n) == variables.ruleNames.lastIndexOf(n)"
            " && !(n.matches('^failurePolicyRule(0|[1-9][0-9]?)$') && int(n.substring(17)) < size(variables.rules)"
            " && variables.ruleNames[int(n.substring(17))] == ''))"
        ),
        f"spec.failurePolicy.rules[].onJobFailureMessagePatterns: at most {MAX_PATTERNS} over all rules": (
            f"variables.rules.map(f, size(f.?onJobFailureMessagePatterns.orValue([]))).sum() <= {MAX_PATTERNS}"
        ),
        f"spec.replicatedJobs[].template.spec.backoffLimit: must be {2**31 - 1} {_IN_PLACE}": _build_in_place_test(
            f"j.?backoffLimit.orValue(0) == {2**31 - 1}"
        ),
        f"spec.replicatedJobs[].template.spec.podReplacementPolicy: must be Failed {_IN_PLACE}": _build_in_place_test(
            "j.?podReplacementPolicy.orValue('') == 'Failed'"
        ),
        (
            f"spec.replicatedJobs[].template.spec.completions: must be set, and equal parallelism, {_IN_PLACE}"
        ): _build_in_place_test("j.?completions.orValue(-1) == j.?parallelism.orValue(-2)"),
        "spec.coordinator: its address, <metadata.name>-<replicatedJob>-<jobIndex>-<podIndex>.<subdomain>, would pass "
        f"the {MAX_NAME_LENGTH} characters of a label: use shorter names": (
            "!has(object.spec.coordinator) || [object.spec.coordinator].all(c, size(object.metadata.name) + 4"
            " + size(c.replicatedJob) + size(string(c.?jobIndex.orValue(0))) + size(string(c.?podIndex.orValue(0)))"
            " + size(object.spec.?network.?subdomain.orValue('') == '' ? object.metadata.name"
            f" : object.spec.network.subdomain) <= {MAX_NAME_LENGTH})"
        ),
        f"{_CLAIM_NAME}: must be a DNS-1123 subdomain": _build_all_claims_test(_build_subdomain_test("n")),
        f"{_CLAIM_NAME}: the claim's name, <name>-<JobSet's name>, would pass {MAX_NAME_LENGTH} characters": (
            _build_all_claims_test(f"size(n) + 1 + size(object.metadata.name) <= {MAX_NAME_LENGTH}")
        ),
        f"{_CLAIM_NAME}: must be unique over all policies": _build_all_claims_test(
            "names.indexOf(n) == names.lastIndexOf(n) && variables.claims.exists_one(others, n in others)"
        ),
        f"{_CLAIM_NAME}: must be mounted by a container or an init container": _build_all_claims_test(
            "variables.pods.exists(p, (p.containers + p.?initContainers.orValue([])).exists(c, "
            "c.?volumeMounts.orValue([]).exists(m, m.name == n)))"
        ),
        f"{_CLAIM_NAME}: cannot be the name of a pod's volume": _build_all_claims_test(
            "variables.pods.all(p, p.?volumes.orValue([]).all(v, v.name != n))"
        ),
    },
)


def _build_metadata_lookup(owner: str, field: str, key: str) -> str:
    return f"{owner}.metadata.?{field}[?'{_KUEUE}{key}']"


def _build_kueue_variables(owner: str) -> dict[str, str]:
    prebuilt = "prebuilt-workload-name"
    reads = {
        "queue": _build_metadata_lookup(owner, "labels", "queue-name"),
        "priority": _build_metadata_lookup(owner, "labels", "priority-class"),
        "time": _build_metadata_lookup(owner, "labels", "max-exec-time-seconds"),
        "prebuilt": (
            f"{_build_metadata_lookup(owner, 'annotations', prebuilt)}.or("
            f"{_build_metadata_lookup(owner, 'labels', prebuilt)})"
        ),
        "gates": _build_metadata_lookup(owner, "annotations", "admission-gated-by"),
    }
    return {name: f"{owner} == null ? '' : {read}.orValue('')" for name, read in reads.items()}


def _build_if_changed_test(name: str, predicate: str) -> str:
    return f"variables.{name} == variables.{name}Before || {predicate}"


def _build_if_set_test(name: str, predicate: str) -> str:
    return _build_if_changed_test(name, f"variables.{name} == '' || {predicate}")


def _build_all_pods_test(predicate: str) -> str:
    return f"variables.pods.all(a, {predicate})"


def _build_annotation_test(suffix: str) -> str:
    return f"'{_KUEUE}podset-{suffix}' in a"


def _build_annotation_lookup(suffix: str) -> str:
    return f"a['{_KUEUE}podset-{suffix}']"


_LABEL = f"metadata.labels[{_KUEUE}{{}}]".format
_POD = f"spec.replicatedJobs[].template.spec.template.metadata.annotations[{_KUEUE}podset-{{}}]".format
_GATES = f"metadata.annotations[{_KUEUE}admission-gated-by]"
_IMMUTABLE_WHILE_RUNNING = "cannot change while the JobSet runs: set spec.suspend first"
_MODES = ("required-topology", "preferred-topology", "unconstrained-topology")
_LEVELS = ("required-topology", "preferred-topology", "slice-required-topology")
_LABEL_KEY = f"^({SUBDOMAIN}/)?[A-Za-z0-9]([-A-Za-z0-9_.]{{0,61}}[A-Za-z0-9])?$"
_POD_ANNOTATIONS = "r.template.spec.template.?metadata.?annotations.orValue({})"
_IS_NOT_KUEUE_KEY = f"!k.startsWith('{_KUEUE}')"
_HAS_ONLY_QUEUE_AND_PRIORITY = (
    f"object.metadata.?labels.orValue({{}}).all(k, {_IS_NOT_KUEUE_KEY} || k == '{_KUEUE}priority-class'"
    f" || k == '{_KUEUE}queue-name' && {_build_subdomain_test('object.metadata.labels[k]')})"
    f" && object.metadata.?annotations.orValue({{}}).all(k, {_IS_NOT_KUEUE_KEY})"
    f" && {update_policies.REPLICATED_JOBS}.all(r, {_POD_ANNOTATIONS}.all(k, {_IS_NOT_KUEUE_KEY}))"
)
_LABELS = _build_policy(
    f"oldObject != null || !({_HAS_ONLY_QUEUE_AND_PRIORITY})",
    {
        **_build_kueue_variables("object"),
        **{f"{name}Before": expression for name, expression in _build_kueue_variables("oldObject").items()},
        "gateList": "variables.gates.split(',').map(g, g.trim())",
        "running": f"oldObject != null && {update_policies.RUNNING}",
        "staysRunning": f"oldObject != null && {update_policies.STAYS_RUNNING}",
        "pods": "oldObject != null && object.spec.?replicatedJobs == oldObject.spec.?replicatedJobs ? []"
        f" : {update_policies.REPLICATED_JOBS}.map(r, {_POD_ANNOTATIONS})",
    },
    {
        f"{_LABEL('queue-name')}: must be a DNS-1123 subdomain": _build_if_set_test(
            "queue", _build_subdomain_test("variables.queue")
        ),
        f"{_LABEL('queue-name')}: {_IMMUTABLE_WHILE_RUNNING}": _build_if_changed_test(
            "queue", "!variables.staysRunning"
        ),
        f"{_LABEL('priority-class')}: cannot be removed": _build_if_changed_test(
            "priority", "variables.priority != ''"
        ),
        (
            f"{_LABEL('priority-class')}: cannot be added while the JobSet runs: set spec.suspend first"
        ): _build_if_changed_test("priority", "variables.priorityBefore != '' || !variables.staysRunning"),
        f"{_LABEL('max-exec-time-seconds')}: must be a whole number above 0": _build_if_set_test(
            "time", _build_positive_test("variables.time")
        ),
        f"{_LABEL('max-exec-time-seconds')}: {_IMMUTABLE_WHILE_RUNNING}": _build_if_changed_test(
            "time", "!variables.running"
        ),
        f"{_KUEUE}prebuilt-workload-name: must be a DNS-1123 subdomain": _build_if_set_test(
            "prebuilt", _build_subdomain_test("variables.prebuilt")
        ),
        # On a MultiKueue worker the prebuilt Workload name changes with each slice.
        f"{_KUEUE}prebuilt-workload-name: {_IMMUTABLE_WHILE_RUNNING}": _build_if_changed_test(
            "prebuilt",
            (
                "!variables.staysRunning || "
                f"{_build_metadata_lookup('oldObject', 'labels', 'multikueue-origin')}.hasValue()"
            ),
        ),
        (
            f"{_GATES}: must list unique paths such as example.com/gate, of at most {MAX_NAME_LENGTH} characters"
        ): _build_if_set_test(
            "gates",
            f'variables.gateList.all(g, size(g) <= {MAX_NAME_LENGTH} && g.matches("^{DOMAIN_PREFIXED_PATH}$")'
            " && variables.gateList.indexOf(g) == variables.gateList.lastIndexOf(g))",
        ),
        f"{_GATES}: gates can be removed, but not added": _build_if_set_test(
            "gates",
            "oldObject == null || variables.gateList.all(g, variables.gatesBefore.split(',').exists(b, b.trim() == g))",
        ),
        f"{_POD('*-topology')}: at most one of required, preferred and unconstrained": _build_all_pods_test(
            f"size([{', '.join(map(_build_annotation_test, _MODES))}].filter(b, b)) <= 1"
        ),
        f"{_POD('*-topology')}: a level must be a node label's key": _build_all_pods_test(
            " && ".join(
                f"(!({_build_annotation_test(level)}) || {_build_annotation_lookup(level)}.matches('{_LABEL_KEY}'))"
                for level in _LEVELS
            )
        ),
        f"{_POD('unconstrained-topology')}: must be true or false": _build_all_pods_test(
            f"!({_build_annotation_test(_MODES[2])}) || "
            f"{_build_annotation_lookup(_MODES[2])}.lowerAscii() in ['true', 'false', 't', 'f', '1', '0']"
        ),
        (
            f"{_POD('slice-size')}: must be a whole number above 0, and go with podset-slice-required-topology"
        ): _build_all_pods_test(
            f"{_build_annotation_test('slice-size')} ? {_build_annotation_test(_LEVELS[2])} && "
            f"{_build_positive_test(_build_annotation_lookup('slice-size'))} : "
            f"!({_build_annotation_test(_LEVELS[2])})"
        ),
    },
)

POLICIES = {
    "template": _build_policy(*update_policies.TEMPLATES),
    "immutable-field": _build_policy(*update_policies.IMMUTABLE_FIELDS),
    "omitted-field": _build_policy(*omissions.OMITTED_FIELDS),
    "reference": _REFERENCES,
    "label": _LABELS,
}
UPDATE_ONLY_POLICIES = ("template", "immutable-field", "omitted-field")
"""The policies that match only UPDATE requests, so the API server skips them on creation."""
