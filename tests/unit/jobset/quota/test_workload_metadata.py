import json

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.quota.workload_metadata import get_inherited_metadata, sync_pods_ready_timeouts
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import run_for_seconds
from tests.support.objects import get_name, get_uid
from tests.unit.jobset.quota.views import (
    build_holder,
)

GATE = {"featureGates": {"WorkloadLevelWaitForPodsReady": True}}


def submit_with_timeouts(text, quota=8, settings=GATE):
    manifest = build.jobset(annotations={keys.WAIT_FOR_PODS_READY: text})
    return FakeCluster(manifest, {"a": quota}, kueue_settings=settings).run_until_stable()


def set_timeouts(cluster, text):
    cluster.api.patch(JOBSET, "js", {"metadata": {"annotations": {keys.WAIT_FOR_PODS_READY: text}}})
    return cluster.run_until_stable()


def get_timeouts(cluster):
    return json.loads(get_annotation(cluster.holder, keys.WAIT_FOR_PODS_READY) or "null")


@pytest.mark.parametrize(
    ("gates", "expected"),
    [
        ({}, {"x/label", "x/annotation", "x/metric-label", "x/metric-annotation", "tier"}),
        ({"AnnotationKeysToCopy": False, "CustomMetricLabels": False}, {"x/label"}),
    ],
)
def test_the_keys_in_kueues_configuration_are_copied_except_reserved_ones(gates, expected):
    reserved_labels = [keys.CONCURRENT_PARENT]
    reserved_annotations = [keys.PRIORITY_BOOST, "sub.kueue.x-k8s.io/key", names.PART]
    labels = ["x/label", "x/metric-label", "tier", "queue-metric", *reserved_labels]
    annotations = ["x/annotation", "x/metric-annotation", "x/unlisted", *reserved_annotations]
    metric_labels = [
        {"name": "first", "sourceKind": "Workload", "sourceLabelKey": "x/metric-label"},
        {"name": "second", "sourceKind": "Workload", "sourceAnnotationKey": "x/metric-annotation"},
        {"name": "tier", "sourceKind": "Workload"},
        {"name": "queue-metric"},
    ]
    integrations = {
        "labelKeysToCopy": ["x/label", *reserved_labels],
        "annotationKeysToCopy": ["x/annotation", *reserved_annotations],
    }
    settings = {"featureGates": gates, "integrations": integrations, "metrics": {"customLabels": metric_labels}}
    manifest = build.jobset(labels=dict.fromkeys(labels, "1"), annotations=dict.fromkeys(annotations, "1"))
    cluster = FakeCluster(manifest, kueue_settings=settings).run_until_stable().scale_jobset(2).run_until_stable()
    metadata = cluster.holder["metadata"]
    assert {*metadata["labels"], *metadata["annotations"]} & {*labels, *annotations} == expected


@pytest.mark.parametrize("quota", [0, 8])
def test_the_timeouts_follow_the_jobset_in_place(quota):
    cluster = submit_with_timeouts('{"timeoutSeconds": 600}', quota)
    uid = get_uid(cluster.holder)
    assert get_timeouts(cluster) == {"timeoutSeconds": 600}
    set_timeouts(cluster, '{"recoveryTimeoutSeconds": 90}')
    assert get_timeouts(cluster) == {"timeoutSeconds": 1800, "recoveryTimeoutSeconds": 90}
    assert (get_timeouts(set_timeouts(cluster, None)), get_uid(cluster.holder)) == (None, uid)


def test_a_field_from_kueues_own_integration_is_removed_only_when_it_differs():
    cluster = submit_with_timeouts('{"timeoutSeconds": 600}')
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"waitForPodsReady": {"timeoutSeconds": 600}}})
    assert "waitForPodsReady" in cluster.run_until_stable().holder["spec"]
    assert "waitForPodsReady" not in set_timeouts(cluster, '{"timeoutSeconds": 700}').holder["spec"]


@pytest.mark.parametrize("gates", [{}, {"WorkloadLevelWaitForPodsReady": True, "DisableWaitForPodsReady": True}])
def test_without_the_gate_the_annotation_is_ignored(gates):
    cluster = submit_with_timeouts("malformed", settings={"featureGates": gates})
    assert (get_timeouts(set_timeouts(cluster, '{"timeoutSeconds": 9}')), cluster.status["ready"]) == (None, 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20", "must be a JSON object"),
        ("{", "must be a JSON object"),
        ("{}", "must be a JSON object"),
        ('{"timeoutSeconds": 0}', "timeoutSeconds must be an integer above 0"),
        ('{"recoveryTimeoutSeconds": true}', "recoveryTimeoutSeconds must be an integer above 0"),
        ('{"timeoutSeconds": 7201}', "maxTimeoutOnWorkload of 7200 seconds"),
        ('{"recoveryTimeoutSeconds": 9223372036854775807}', "maxTimeoutOnWorkload of 7200 seconds"),
    ],
)
def test_a_new_jobset_with_invalid_timeouts_is_blocked(text, expected):
    cluster = submit_with_timeouts(text)
    assert (cluster.status["state"], cluster.workloads) == ("Blocked", [])
    assert expected in cluster.get_condition("Unsupported")["message"]


def test_timeouts_that_become_invalid_keep_the_workload_and_stay_within_the_maximum():
    cluster = submit_with_timeouts('{"timeoutSeconds": 600}', quota=0)
    uid = get_uid(cluster.holder)
    assert get_timeouts(set_timeouts(cluster, "malformed")) == {"timeoutSeconds": 600}
    cluster.configure_kueue(**GATE, waitForPodsReady={"timeout": "5m", "maxTimeoutOnWorkload": "10m"})
    assert get_timeouts(set_timeouts(cluster, '{"timeoutSeconds": 500}')) == {"timeoutSeconds": 500}
    assert get_timeouts(set_timeouts(cluster, '{"timeoutSeconds": 900}')) == {"timeoutSeconds": 600}
    assert (cluster.set_quota(a=1).run_until_stable().status["ready"], get_uid(cluster.holder)) == (1, uid)
    assert cluster.get_condition("Unsupported")["reason"] == "InvalidWaitForPodsReady"


def test_a_growth_is_rolled_back_before_the_jobsets_own_timeout():
    cluster = submit_with_timeouts('{"timeoutSeconds": 40}')
    cluster.unschedulable_prefixes = {"js-w-1"}
    assert len(run_for_seconds(cluster.scale_jobset(2).run_until_stable(), 15).jobs) == 2
    assert (len(run_for_seconds(cluster, 20).jobs), get_timeouts(cluster)) == (1, {"timeoutSeconds": 40})


@pytest.mark.parametrize("annotations", [{}, {keys.WAIT_FOR_PODS_READY: '{"timeoutSeconds": 9}'}])
@pytest.mark.parametrize("has_config", [False, True])
def test_no_timeouts_are_written_unless_kueues_configuration_is_known_to_enable_them(has_config, annotations):
    config = FakeCluster(build.jobset()).build_snapshot().kueue_config if has_config else None
    jobset = views.build_jobset(annotations=annotations)
    holder = build_holder(annotations={keys.WAIT_FOR_PODS_READY: '{"timeoutSeconds": 600}'})
    assert get_inherited_metadata(config, Options(), jobset)["annotations"] == {}
    assert sync_pods_ready_timeouts(config, jobset, holder) is None
