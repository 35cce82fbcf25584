"""Traces, over a socket to a real OTLP receiver; metrics; and logs."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc

from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller.sandbox.cluster import CONTROLLER
from elastic_controller.sandbox.collector import Collector, collect_traces
from elastic_controller.sandbox.processes import reserve_port
from tests.support import build
from tests.support.commands import fetch_metric, fetch_samples
from tests.support.waits import wait_until

TRACE_ID, SUBMITTER_SPAN_ID = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
TRACE_ANNOTATIONS = {"traceparent": f"00-{TRACE_ID}-{SUBMITTER_SPAN_ID}-01"}


@pytest.fixture
async def collector():
    async with collect_traces() as collector:
        yield collector


def find_root_span(collector, tenant, name="js"):
    expected = {"k8s.namespace.name": tenant.namespace, "jobset.name": name}.items()
    return next(
        (each for each in collector.spans if each.name == "jobset" and expected <= each.attributes.items()), None
    )


def list_child_spans(collector, parent):
    return sorted((each for each in collector.spans if each.parent_id == parent.span_id), key=lambda each: each.start)


def list_phase_spans(collector, parent):
    return [each for each in list_child_spans(collector, parent) if each.name != "reconcile"]


async def get_traceparents(tenant, name="js"):
    envs = [pod["spec"]["containers"][0].get("env", []) for pod in await tenant.list_pods(name)]
    return {each["value"] for env in envs for each in env if each["name"] == "TRACEPARENT"}


async def test_one_trace_follows_a_jobset_through_its_life_and_a_restart(tenant, controller, collector):
    await tenant.create_queue(a=2)
    await controller.restart(variables=collector.environment)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(3)
    await tenant.wait_for_condition("Granted", containing="more needed")
    assert await controller.terminate() == 0
    await controller.restart(variables=collector.environment)
    await tenant.set_quota(a=3)
    await tenant.wait_until_running(3)
    pod_traceparents = await get_traceparents(tenant)
    await tenant.set_stop_policy("HoldAndDrain")
    await tenant.wait_for_state("Waiting")
    await tenant.set_stop_policy("None")
    await tenant.wait_until_running(3)
    await tenant.exit_pods(0)

    root = await wait_until(lambda: find_root_span(collector, tenant))
    phases = list_phase_spans(collector, root)
    startup_phases = ["waiting for quota", "start", "running"]
    assert [each.name for each in phases] == [
        *startup_phases,
        "scale",
        "running",
        "eviction",
        *startup_phases,
        "finish",
    ]
    assert (root.parent_id, root.attributes["jobset.outcome"]) == ("", "Completed")
    assert (phases[0].start, phases[0].end) == (root.start, phases[1].start)
    assert pod_traceparents == {f"00-{root.trace_id}-{root.span_id}-01"}

    steps = list_phase_spans(collector, phases[3])
    assert [each.name for each in steps] == ["waiting for slice", "creating Jobs", "waiting for pods"]

    def list_trace_spans():
        return [each for each in collector.spans if each.trace_id == root.trace_id]

    # A reconcile may still be in progress when the root span is exported.
    await wait_until(
        lambda: {each.parent_id for each in list_trace_spans()} - {each.span_id for each in list_trace_spans()}, {""}
    )
    reconcile_spans = [each for each in list_trace_spans() if each.name == "reconcile"]
    assert all(
        any(not call.name.startswith("GET") for call in list_child_spans(collector, each)) for each in reconcile_spans
    )
    assert "POST jobs" in [
        call.name for each in list_child_spans(collector, steps[1]) for call in list_child_spans(collector, each)
    ]
    assert len({each.span_id for each in list_trace_spans()}) == len(list_trace_spans())


async def test_controller_joins_the_submitters_trace_and_follows_its_sampling(tenant, controller, collector):
    await controller.restart(variables=collector.environment)
    await tenant.submit_jobset(
        name="unsampled", queue=None, annotations={"traceparent": f"00-{'1' * 32}-{SUBMITTER_SPAN_ID}-00"}
    )
    await tenant.submit_jobset(name="garbled", queue=None, annotations={"traceparent": "00-\n-x"})
    await tenant.submit_jobset(queue=None, annotations=TRACE_ANNOTATIONS)
    for name in ("unsampled", "garbled", "js"):
        await tenant.wait_until_running(1, name=name)
    assert [each[-3:] for each in await get_traceparents(tenant, "unsampled")] == ["-00"]
    await tenant.run_kubectl("delete", "jobset", "unsampled", "garbled", "js")
    root = await wait_until(lambda: find_root_span(collector, tenant))
    assert (root.trace_id, root.parent_id, root.attributes["jobset.outcome"]) == (
        TRACE_ID,
        SUBMITTER_SPAN_ID,
        "Deleted",
    )
    assert find_root_span(collector, tenant, "garbled").parent_id == ""
    assert "1" * 32 not in {each.trace_id for each in collector.spans}
    lines = map(json.loads, tenant.sandbox.plane.processes.read_log(CONTROLLER).splitlines())
    assert all({"time", "level", "message"} <= line.keys() for line in lines)


async def test_with_tracing_off_pods_get_only_the_submitters_context(tenant):
    await tenant.submit_jobset(queue=None)
    await tenant.submit_jobset(name="joined", queue=None, annotations=TRACE_ANNOTATIONS)
    await tenant.wait_until_running(1)
    await tenant.wait_until_running(1, name="joined")
    assert (await get_traceparents(tenant), await get_traceparents(tenant, "joined")) == (
        set(),
        {TRACE_ANNOTATIONS["traceparent"]},
    )


async def test_unresponsive_collector_blocks_neither_reconciliation_nor_exit(tenant, controller):
    with socket.create_server(("127.0.0.1", 0)) as unresponsive_server:
        endpoint = f"http://127.0.0.1:{unresponsive_server.getsockname()[1]}"
        long_timeout = {"OTEL_EXPORTER_OTLP_TIMEOUT": "3600", "OTEL_BSP_SCHEDULE_DELAY": "1"}
        await controller.restart(variables={"OTEL_EXPORTER_OTLP_ENDPOINT": endpoint, **long_timeout})
        await tenant.submit_jobset(queue=None)
        await tenant.wait_until_running(1)
        await tenant.scale_jobset(2)
        await tenant.wait_until_running(2)
        unresponsive_server.settimeout(60)
        with unresponsive_server.accept()[0] as connection:
            assert connection.recv(15) == b"POST /v1/traces"
            assert await controller.terminate() == 0


async def test_logs_carry_the_trace_id_and_never_a_pods_environment(tenant, controller, collector):
    await controller.restart(variables=collector.environment)
    container = {"name": "c", "image": "x", "env": [{"name": "KEY=hunter2", "value": "hunter2"}]}
    await tenant.submit_jobset(
        build.rjob(template=build.pod(containers=[container])), queue=None, annotations=TRACE_ANNOTATIONS
    )
    await tenant.wait_for_condition("PreflightFailed", containing="hunter2")
    await tenant.wait_for_event("InvalidJob")
    log = tenant.sandbox.plane.processes.read_log(CONTROLLER)
    assert {json.loads(line)["trace_id"] for line in log.splitlines() if "InvalidJob" in line} == {TRACE_ID}
    assert "hunter2" not in log
    assert await tenant.list_objects(JOB) == []


async def test_metrics(tenant, proxy, controller):
    port = reserve_port()
    await tenant.create_queue(a=4)
    await controller.restart(f"--http-port={port}", f"--namespaces={tenant.namespace}", kubeconfig=proxy.kubeconfig)
    for name in ("js", "bad"):
        await tenant.submit_jobset(name=name)
        await tenant.wait_until_running(1, name=name)
    await tenant.scale_jobset(2)
    await tenant.wait_until_running(2)
    await tenant.exit_pods(0)
    await tenant.exit_pods(1, "bad")
    proxy.abort_watches()
    await wait_until(
        lambda: fetch_metric(port, "jobset_completed_total", jobset_name="js", namespace=tenant.namespace), 1
    )
    await wait_until(lambda: fetch_metric(port, "jobset_failed_total", jobset_name="bad"), 1)
    expected = {
        "queue_wait_seconds_count": 2,
        "admission_to_jobs_seconds_count": 2,
        "scale_seconds_count": 1,
        "leader": 1,
    }
    assert {name: await fetch_metric(port, f"elastic_controller_{name}") for name in expected} == expected
    # Three Jobs, and the dry run that the two JobSets share.
    assert (
        await fetch_metric(port, "elastic_controller_api_requests_total", method="POST", resource="jobs", code="201")
        == 4
    )
    await wait_until(lambda: fetch_metric(port, "elastic_controller_watch_restarts_total", resource="workloads"), 1)
    assert await fetch_metric(port, "elastic_controller_api_errors_total", method="WATCH", resource="workloads") == 1
    controller_samples = [each for each in await fetch_samples(port) if each.name.startswith("elastic_controller_")]
    assert "elastic_controller_work_queue_depth" in {each.name for each in controller_samples}
    assert not any(
        tenant.namespace in value or value == "js" for each in controller_samples for value in each.labels.values()
    )


@pytest.mark.parametrize(
    ("setting", "warning"),
    [
        ({"OTEL_EXPORTER_OTLP_HEADERS": "Authorization: Bearer hunter2"}, "name=value"),
        ({"OTEL_BSP_MAX_QUEUE_SIZE": "8"}, "tracing is disabled"),
        ({"OTEL_EXPORTER_OTLP_PROTOCOL": "http/json"}, "tracing is disabled"),
    ],
)
async def test_a_bad_otel_setting_is_a_warning_that_quotes_no_token(tenant, controller, collector, setting, warning):
    await controller.restart(variables=collector.environment | setting)
    log = tenant.sandbox.plane.processes.read_log(CONTROLLER)
    assert warning in log
    assert "hunter2" not in log


async def test_a_yield_is_a_span_that_says_how_much_and_to_whom(tenant, controller, collector):
    await tenant.create_queue(a=3)
    await controller.restart(variables=collector.environment)
    await tenant.submit_jobset(build.rjob("w", 3), scale={"minReplicas": 1})
    await tenant.wait_until_running(3)
    await tenant.create(WORKLOAD, build.workload("rival", 2, elastic=False, priority=9))
    span = await wait_until(lambda: next((each for each in collector.spans if each.name == "yield"), None))
    assert (span.attributes["jobset.yielded"], span.attributes["jobset.preemptor"]) == (2, f"{tenant.namespace}/rival")


async def test_traces_go_out_over_grpc_when_the_standard_variable_asks(tenant, controller):
    received = []

    class Receiver(trace_service_pb2_grpc.TraceServiceServicer):
        def Export(self, request, context):
            received.extend(
                span.name
                for resource_spans in request.resource_spans
                for scope in resource_spans.scope_spans
                for span in scope.spans
            )
            return trace_service_pb2.ExportTraceServiceResponse()

    server = grpc.server(ThreadPoolExecutor(1))
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(Receiver(), server)
    endpoint = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await controller.restart(variables=Collector(endpoint).environment | {"OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"})
    server.start()
    try:
        await tenant.submit_jobset(queue=None)
        await wait_until(lambda: "start" in received)
    finally:
        server.stop(None).wait()
