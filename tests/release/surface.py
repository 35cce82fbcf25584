"""The public surface of the current code, as one line for each fact that a program could rely on.

`python -m tests.release.surface > tests/release/surface.txt` freezes it, which is done only for a release.
"""

import inspect
import re
from dataclasses import fields, is_dataclass
from datetime import UTC, datetime
from itertools import pairwise
from unittest import mock

import typer
from opentelemetry.exporter.otlp.proto.http import trace_exporter
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from prometheus_client.parser import text_string_to_metric_families

from elastic_controller import cli, manifests, worker
from elastic_controller.kube.conditions import get_conditions
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import get_nested
from elastic_controller.manager.main import Manager
from elastic_controller.manager.probes import build_probe_application
from elastic_controller.manager.settings import Settings
from elastic_controller.pool.decide import scaling
from elastic_controller.pool.http import server
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.model.worker import Worker
from elastic_controller.pool.service import PoolService
from elastic_controller.pool.stores import PoolStores
from elastic_controller.runtime.client import RequestRecord
from elastic_controller.telemetry.observer import Observer
from elastic_controller.telemetry.traces import Traces
from elastic_controller.worker import environment
from tests.release.surface_scenarios import SURFACE_SCENARIOS
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster


def list_commands(command=None, path="elastic-controller"):
    command = command or typer.main.get_command(cli.app)
    context = typer.Context(command)
    yield f"command {path}"
    parameters = command.get_params(context)
    for position, argument in enumerate(each for each in parameters if each.param_type_name == "argument"):
        yield f"argument {path} #{position} {'required' if argument.required else f'default={argument.default}'}"
    for option in (each for each in parameters if each.param_type_name == "option"):
        takes = "no value" if option.is_flag else "a value"
        default = "required" if option.required else f"default={option.default}"
        yield from (f"flag {path} {flag} takes {takes} {default}" for flag in (*option.opts, *option.secondary_opts))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from list_commands(subcommand, f"{path} {name}")


def list_settings():
    prefix = Settings.model_config["env_prefix"]
    for name, field in Settings.model_fields.items():
        default = float(field.default) if type(field.default) is int else field.default
        yield f"setting {prefix}{name.upper()} default={default}"
    yield from (f"worker variable {value}" for name, value in vars(environment).items() if name.isupper())


def list_routes():
    for application in (
        build_probe_application(None, None),
        server.build_application(None, {"": PoolStores(None, Endpoint(""))}, None),
    ):
        yield from (f"route {route.method} {route.resource.canonical}" for route in application.router.routes())


def list_crd_fields():
    for crd in (obj for obj in manifests.load_objects(manifests.CRDS) if obj["kind"] == "CustomResourceDefinition"):
        for version in crd["spec"]["versions"]:
            subject = f"{crd['metadata']['name']}/{version['name']}"
            yield from (f"short name {subject} {name}" for name in crd["spec"]["names"].get("shortNames", ()))
            yield from (f"subresource {subject} {name} {paths}" for name, paths in version["subresources"].items())
            for column in version.get("additionalPrinterColumns", ()):
                yield f"column {subject} {column['name']} {column['jsonPath']}"
            yield from _list_schema_fields(
                version["schema"]["openAPIV3Schema"], f"field {crd['spec']['names']['kind']}"
            )


def _list_schema_fields(schema, path):
    yield from (f"{path} allows {value}" for value in schema.get("enum", ()))
    # The fields below these paths are Kubernetes' own API, which the CRD takes from the API server.
    if re.search(r"\.(template|templates\[\]|resourceClaimTemplates\[\]\.spec)$", path):
        return
    if "items" in schema:
        yield from _list_schema_fields(schema["items"], f"{path}[]")
    for name, field in schema.get("properties", {}).items():
        yield f"{path}.{name} is {field.get('type', 'anything')}"
        if name not in schema.get("required", ()):
            yield f"{path}.{name} is optional, default={field.get('default')}"
        yield from _list_schema_fields(field, f"{path}.{name}")


def list_python_names():
    """The manual shows no Python names but those of the worker package."""
    for name in worker.__all__:
        yield f"python {worker.__name__}.{name}"
        if is_dataclass(value := getattr(worker, name)):
            methods = [member for member, _ in inspect.getmembers(value, inspect.isfunction) if member[0] != "_"]
            members = (*(field.name for field in fields(value)), *methods)
            yield from (f"python {worker.__name__}.{name}.{member}" for member in members)


def list_jobset_outputs():
    """Yields the conditions, states, events, spans and metrics that `SURFACE_SCENARIOS` produce."""
    spans, fake_clusters = InMemorySpanExporter(), []
    with mock.patch.object(trace_exporter, "OTLPSpanExporter", lambda: spans):
        observer = Observer(Traces())
    Manager(None, Settings(), observer, PoolService(None, (), "", Settings(), observer.metrics.meter))

    def create_cluster(*arguments, **options):
        fake_clusters.append(FakeCluster(*arguments, **options, traces=observer.traces))
        return fake_clusters[-1]

    for scenario in SURFACE_SCENARIOS:
        scenario(create_cluster)
    for cluster in fake_clusters:
        versions = [obj for _, obj in cluster.api.history[JOBSET]]
        for before, after in pairwise(versions):
            observer.record_jobset_change(before, after)
            yield from _list_conditions(after)
            yield f"state {get_nested(after, 'status', 'scale', 'state')}"
        yield from (f"event {event.reason}" for event in cluster.events)
    observer.record_request(RequestRecord("WATCH", JOBSET.build_path(), 500, 0))
    observer.traces.close()
    for span in spans.get_finished_spans():
        yield f"span {span.name}"
        yield from (f"span attribute {name}" for name in span.attributes)
    for family in text_string_to_metric_families(observer.metrics.render().decode()):
        for sample in () if family.name.startswith("process_") else family.samples:
            yield f"metric {sample.name}"
            yield from (f"metric {sample.name} has the label {name}" for name in sample.labels)


def list_pool_outputs():
    now, metadata = datetime.now(UTC), {"name": "p", "namespace": "ns", "uid": "u", "generation": 1}
    ended = {"scale": {"state": "Failed"}, "conditions": [{"type": "Failed", "lastTransitionTime": now.isoformat()}]}
    for url, statuses in (("", []), ("http://127.0.0.1", [ended])):
        pool = Pool({"kind": "WorkerPool", "metadata": metadata, "spec": {"template": build.pod()}}, Endpoint(url))
        workers = [Worker(pool.build_worker(0) | {"status": status}) for status in statuses]
        ((status_write,), *_), _ = scaling.decide(scaling.PoolSnapshot(pool, workers, {}, 0, 0), now)
        yield from _list_conditions(pool.raw | status_write.changes)


def _list_conditions(obj):
    for found in get_conditions(obj):
        yield f"condition {obj['kind']} {found['type']}={found['status']} {found['reason']}"


def collect_surface():
    parts = (
        list_commands,
        list_settings,
        list_routes,
        list_crd_fields,
        list_python_names,
        list_jobset_outputs,
        list_pool_outputs,
    )
    return {line for part in parts for line in part()} - {"state None"}


if __name__ == "__main__":
    print(*sorted(collect_surface()), sep="\n")
