from itertools import count

import pytest
from prometheus_client.parser import text_string_to_metric_families

from elastic_controller.jobset.controller.informers import Informers, create_cluster_watches
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import get_object_key
from elastic_controller.telemetry.metrics import Metrics
from elastic_controller.telemetry.unrecognized_statuses import MAX_LOGGED_REASONS, UnrecognizedStatusMonitor
from tests.support import build

_versions = count(1)


def build_workload(name, *conditions):
    workload = build.workload(name, 1)
    workload["metadata"] |= {"namespace": "team", "uid": name, "generation": 1, "resourceVersion": str(next(_versions))}
    fields = ("type", "status", "reason", "message")
    return workload | {"status": {"conditions": [dict(zip(fields, values, strict=True)) for values in conditions]}}


def build_pending(name, reason, message="text"):
    return build_workload(name, ("QuotaReserved", "False", reason, message))


def build_evicted(name, reason, message):
    return build_workload(name, ("QuotaReserved", "True", "QuotaReserved", ""), ("Evicted", "True", reason, message))


def get_counts(metrics, kind):
    """Returns the counter and the gauge."""
    samples = [
        sample for family in text_string_to_metric_families(metrics.render().decode()) for sample in family.samples
    ]
    values = {sample.name: sample.value for sample in samples if sample.labels == {"kind": kind}}
    return tuple(values.get(f"elastic_controller_unrecognized_{name}") for name in ("statuses_total", "workloads"))


@pytest.fixture
def store():
    return Informers(None, create_cluster_watches(None)).stores[WORKLOAD]


@pytest.fixture
def metrics(store):
    metrics = Metrics()
    UnrecognizedStatusMonitor([store], metrics).start()
    return metrics


def test_an_unknown_reason_is_counted_for_each_workload_and_logged_once(store, metrics, caplog):
    for name, reason in [("a", "New"), ("a", "New"), ("b", "New"), ("c", "WaitingForQuota")]:
        store.put(build_pending(name, reason))
    assert (get_counts(metrics, "admission"), get_counts(metrics, "preemptor")) == ((2, 2), (0, 0))
    store.put(build_pending("a", "WaitingForQuota"))
    store.remove(store.get("team", "b"))
    assert get_counts(metrics, "admission") == (2, 0)
    (message,) = caplog.messages
    assert "team/a: reason='New', message='text'" in message


def test_only_a_preemption_without_a_readable_preemptor_is_counted(store, metrics, caplog):
    store.put(build_evicted("a", "Preempted", "Preempted to accommodate a workload (UID: 1-2, JobUID: 3-4)"))
    store.put(build_evicted("b", "PodsReadyTimeout", "Exceeded the PodsReady timeout"))
    store.put(build_evicted("c", "Preempted", "Displaced by another workload"))
    assert (get_counts(metrics, "preemptor"), store.faults) == ((1, 1), {})
    (message,) = caplog.messages
    assert "cannot identify the preemptor in the Evicted condition of the Workload team/c" in message


def test_the_log_is_bounded_and_escapes_its_input(store, metrics, caplog):
    for index in range(MAX_LOGGED_REASONS + 20):
        store.put(build_pending("a", f"Reason{index}", "%s\n\x1b[2J" + "x" * 30_000))
    assert get_counts(metrics, "admission") == (MAX_LOGGED_REASONS + 20, 1)
    assert len(caplog.messages) == MAX_LOGGED_REASONS
    assert all(message.isprintable() and len(message) < 1000 for message in caplog.messages)


def test_a_standby_reports_nothing_and_a_new_leader_reports_what_its_store_holds(store, caplog):
    metrics, workload = Metrics(), build_pending("a", "New")
    monitor = UnrecognizedStatusMonitor([store], metrics)
    store.replace({get_object_key(workload): workload}, "1")
    assert (get_counts(metrics, "admission"), caplog.messages) == ((0, None), [])
    monitor.start()
    monitor.start()
    assert (get_counts(metrics, "admission"), len(caplog.messages)) == ((1, 1), 1)
