"""What `check` finds in a manifest without a cluster."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from elastic_controller import manifests
from elastic_controller.check import offline
from elastic_controller.check.rules import find_policy_violations
from elastic_controller.kube.kinds import JOBSET
from elastic_controller_api.policies import POLICIES
from tests.support import build, serializations
from tests.support.bad_manifests import MISTYPED, REFUSED, UNSUPPORTED, build_with_container
from tests.support.upstream_gaps import KNOWN_GAPS

VALID_MANIFEST = """\
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  replicatedJobs:
    - name: workers
      replicas: 2
      template:
        spec:
          parallelism: 1
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: main
                  image: trainer:v1
                  env:
                    - {name: EPOCHS, value: "3"}
                  resources:
                    limits: {memory: 4Gi}
"""
JOB_PATH = "spec.replicatedJobs[0].template.spec"
CONTAINER_PATH = f"{JOB_PATH}.template.spec.containers[0]"
ERROR_CASES = [
    ("parallelism:", "paralelism:", f"11: error: {JOB_PATH}.paralelism: unknown field: did you mean parallelism?"),
    ("resources:", "resource:", f"20: error: {CONTAINER_PATH}.resource: unknown field: did you mean resources?"),
    (
        "restartPolicy:",
        "restart_policy:",
        f"14: error: {JOB_PATH}.template.spec.restart_policy: unknown field: did you mean restartPolicy?",
    ),
    (
        "replicas: 2",
        "backoffLimit: 2",
        "8: error: spec.replicatedJobs[0].backoffLimit: unknown field: it belongs under template.spec",
    ),
    ("parallelism: 1", "volumes: []", f"11: error: {JOB_PATH}.volumes: unknown field: it belongs under template.spec"),
    (
        "image: trainer:v1",
        "nodeName: a\n                  image: x",
        f"17: error: {CONTAINER_PATH}.nodeName: unknown field: it belongs one level up",
    ),
    ('"3"', "3", f"19: error: {CONTAINER_PATH}.env[0].value: must be a string, not a number: put it in quotes"),
    ('"3"', "no", f"19: error: {CONTAINER_PATH}.env[0].value: must be a string, not a boolean: put it in quotes"),
    ("4Gi", "4GB", f"21: error: {CONTAINER_PATH}.resources.limits.memory: must be a quantity, such as 2, 500m or 4Gi"),
    ("replicas: 2", "replicas: -2", "8: error: spec.replicatedJobs[0].replicas: must be at least 0"),
    ("kind: JobSet", "kind: Jobset", "2: error: kind: must be JobSet"),
    ("v1alpha2", "v1", "1: error: apiVersion: must be jobset.x-k8s.io/v1alpha2"),
    ("  name: train", "  namespace: train", "3: error: metadata: needs name or generateName"),
    ("Never", "never", f"14: error: {JOB_PATH}.template.spec.restartPolicy: must be Never or OnFailure in a Job"),
    (
        "memory: 4Gi",
        "nvidia.com/gpu: 0.5",
        f"21: error: {CONTAINER_PATH}.resources.limits[nvidia.com/gpu]: "
        "must be a whole number: Kubernetes gives out no "
        "part of such a resource",
    ),
    (
        "parallelism: 1",
        f"activeDeadlineSeconds: {2**63}",
        f"11: error: {JOB_PATH}.activeDeadlineSeconds: is outside the int64 range",
    ),
]


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        ({"labels": {"kueue.x-k8s.io/queuename": "a"}}, "did you mean kueue.x-k8s.io/queue-name?"),
        ({"labels": {"kueue.k8s.io/queue-name": "a"}}, "did you mean kueue.x-k8s.io/queue-name?"),
        ({"annotations": {"kueue.x-k8s.io/queue-name": "a"}}, "it belongs under labels"),
        ({"labels": {"my team": "a"}}, "the key must be at most 63 letters"),
        ({"labels": {"team": "a b"}}, "must be at most 63 letters"),
    ],
)
def test_a_label_that_would_be_refused_or_overlooked_is_an_error(check, metadata, message):
    (finding,) = check(build.jobset(queue=None, **metadata))
    assert message in finding


def test_what_may_still_work_is_a_warning(check):
    rules = [{"action": "FailJobSet", "onJobFailureMessagePatterns": ["(?<=a)b"]}]
    manifest = build_with_container(image="")
    manifest["spec"]["failurePolicy"] = {"rules": rules}
    assert [line.split(": ", 3)[3].partition(",")[0] for line in check(manifest, status=0)] == [
        "RE2 refuses this pattern",
        "has no image",
    ]


@pytest.mark.parametrize(("right", "wrong", "finding"), ERROR_CASES, ids=[wrong for _, wrong, _ in ERROR_CASES])
def test_a_mistake_is_named_with_its_file_line_and_field(check, right, wrong, finding):
    assert check(VALID_MANIFEST.replace(right, wrong)) == [f"js.yaml:{finding}"]
    assert check.summary == "Checked 1 object without a cluster: 1 error, 0 warnings"


INVALID_MANIFESTS = REFUSED | MISTYPED | UNSUPPORTED


@pytest.mark.parametrize("manifest", INVALID_MANIFESTS.values(), ids=INVALID_MANIFESTS)
def test_check_reports_every_manifest_that_the_cluster_would_reject(check, manifest):
    findings = check(manifest)
    assert all(": error: " in finding and "unknown field" not in finding for finding in findings)
    assert 1 <= len(findings) <= 3


def test_no_policy_condition_exempts_a_new_jobset_from_a_rule_that_it_violates():
    """Each rule that does not apply only to updates must reject one of the invalid manifests."""
    reported = {finding.message for manifest in REFUSED.values() for finding in find_policy_violations(manifest)}
    messages = [rule["message"] for name in ("reference", "label") for rule in POLICIES[name]["validations"]]
    uncovered = [
        text
        for text in messages
        if not any(reported_message.endswith(text.partition(": ")[2]) for reported_message in reported)
    ]
    assert [text for text in uncovered if "while the JobSet runs" not in text and "be removed" not in text] == []


def test_a_rule_violation_is_reported_with_the_clusters_message(check):
    (finding,) = check(VALID_MANIFEST + "  scale:\n    maxReplicas: 1\n")
    assert finding.startswith("js.yaml:23: error: spec.scale.maxReplicas: ")


def test_the_samples_and_a_manifest_with_everything_pass(check):
    assert check(build.jobset(serializations.build_full_replicated_job()), "-f", str(manifests.SAMPLES), status=0) == []


def test_upstreams_examples_pass_except_for_the_known_gaps(check, upstream):
    lines = check(None, "-Rf", str(upstream / "examples"), status=1)
    errors = {line.partition(": error: ")[2] for line in lines if ": error: " in line}
    assert errors
    assert errors <= {f"{path}: unknown field" for path in KNOWN_GAPS}


def test_a_field_from_a_newer_kubernetes_can_be_allowed(check):
    manifest = build_with_container(novelty={"a": 1})
    assert len(check(manifest)) == 1
    assert check(manifest, "--allow-field=novelty", status=0) == []


def test_a_suspension_that_admission_would_not_lift_is_a_warning(check):
    (finding,) = check(build.jobset(suspend=True), status=0)
    assert "warning: spec.suspend: admission does not lift this" in finding


def test_pools_are_checked_too(check):
    pool = (manifests.SAMPLES / "pool-shell.yaml").read_text()
    (finding,) = check(pool.replace("containers:", "containers: []\n      Volumes:"))[-1:]
    assert finding.endswith("Volumes: unknown field: did you mean volumes?")


def test_no_value_is_printed_and_control_characters_in_a_name_are_escaped(check):
    findings = check(build_with_container(command="--token=secret", **{"a\x1b[2J\nb": 1}))
    assert len(findings) == 2
    assert not any(text in "".join(findings) for text in ("secret", "\x1b"))


def test_only_the_first_hundred_findings_of_a_document_are_shown(check):
    assert len(check(build_with_container(**{f"field{number}": 1 for number in range(150)}))) == 100
    assert "150 errors" in check.summary


def _list_paths(value, path=()):
    yield path
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from _list_paths(item, (*path, key))


def _replace_at_path(value, path, new_value):
    if not path:
        return new_value
    copy = value.copy()
    copy[path[0]] = _replace_at_path(value[path[0]], path[1:], new_value)
    return copy


FULL_MANIFEST = build.jobset(
    serializations.build_full_replicated_job(),
    scale={"minReplicas": 1},
    failurePolicy={"rules": [{"action": "FailJobSet"}]},
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(list(_list_paths(FULL_MANIFEST))[1:]),
    st.sampled_from([None, True, -1, 2**70, 0.5, "", "é", [], [None], {}]),
)
def test_any_value_anywhere_gives_findings_that_have_a_message(path, value):
    findings = offline.check_object(
        offline.normalize_object(_replace_at_path(FULL_MANIFEST, path, value), JOBSET), JOBSET
    )
    assert all(finding.message for finding in findings)
    assert yaml.safe_dump([finding.message for finding in findings]).count("overload") == 0
