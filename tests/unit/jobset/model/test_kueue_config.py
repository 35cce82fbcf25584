from datetime import timedelta

import pytest

from elastic_controller.kueue.config import read_kueue_config


def parse_config(text):
    return read_kueue_config({"metadata": {"namespace": "queues"}, "data": {"notes": "[", "config.yaml": text}})


@pytest.mark.parametrize(
    ("settings", "start", "recovery"),
    [
        ("", 1800, 1800),
        ("waitForPodsReady: {timeout: 1m30s}", 90, 90),
        ("waitForPodsReady: {timeout: 20s, recoveryTimeout: 1h}", 20, 3600),
        ("waitForPodsReady: {timeout: 20s, recoveryTimeout: 0s}", 20, None),
        ("featureGates: {DisableWaitForPodsReady: true}", None, None),
    ],
)
def test_the_timeouts_have_kueues_defaults(settings, start, recovery):
    config = parse_config(f"\ufeff# Ours\r\nkind: Configuration\r\n{settings}")
    expected = [seconds and timedelta(seconds=seconds) for seconds in (start, recovery)]
    assert [config.start_timeout, config.recovery_timeout] == expected


@pytest.mark.parametrize(("namespace", "is_managed"), [("kube-system", False), ("queues", False), ("team", True)])
def test_by_default_kueue_leaves_out_its_own_namespace_and_kube_system(namespace, is_managed):
    labels = {"kubernetes.io/metadata.name": namespace}
    assert parse_config("kind: Configuration").managed_namespaces.matches(labels) == is_managed


@pytest.mark.parametrize(
    "text",
    [
        "",
        "- a list",
        "kind: Other",
        "kind: Configuration\nwaitForPodsReady: {timeout: soon}",
        "kind: Configuration\nwaitForPodsReady: 3",
    ],
)
def test_what_kueue_would_not_start_with_is_no_configuration(text):
    assert parse_config(text) is None
