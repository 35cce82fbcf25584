"""Writes the parts of config/chart that have their source elsewhere: the CRDs, the roles and the values' schema."""

import json

from pydantic.alias_generators import to_camel

from elastic_controller import account, manifests
from elastic_controller.kube.objects import Json
from elastic_controller.manager.settings import Settings
from hack.generated import write_or_check

CHART_MANAGED_SETTINGS = (
    "kubeconfig",
    "service_account_dir",
    "http_host",
    "lease_namespace",
    "task_tls_cert",
    "task_tls_key",
    "task_tls_ca",
)
_STRING, _BOOLEAN, _OBJECT = {"type": "string"}, {"type": "boolean"}, {"type": "object"}
_LABELS = {"type": "object", "additionalProperties": _STRING}
_OBJECTS = {"type": "array", "items": _OBJECT}


def render_crds() -> str:
    def add_keep_policy(obj: Json) -> Json:
        annotations = obj["metadata"]["annotations"] | {"helm.sh/resource-policy": "keep"}
        return obj | {"metadata": obj["metadata"] | {"annotations": annotations}}

    return "\n".join(
        json.dumps(add_keep_policy(obj), separators=(",", ":")) for obj in manifests.load_objects(manifests.CRDS)
    )


def render_roles() -> str:
    text = "---\n".join((manifests.CONFIG / "rbac" / name).read_text() for name in ("controller.yaml", "users.yaml"))
    text = text.replace(account.NAMESPACE, "{{ .Release.Namespace | quote }}")
    text = text.replace("[kueue-manager-config]", '[{{ include "elastic-controller.kueueConfigMapName" . }}]')
    text = text.replace("[kueue-controller-manager]", '[{{ include "elastic-controller.kueueDeploymentName" . }}]')
    return "# Generated from config/rbac by `make generate`. Do not edit.\n" + text


def _build_object_schema(**properties: Json) -> Json:
    return {"type": "object", "additionalProperties": False, "properties": properties}


def _build_settings_schema() -> Json:
    def drop_title(schema: Json) -> Json:
        return {key: value for key, value in schema.items() if key != "title"}

    fields = Settings.model_json_schema()["properties"]
    exposed = {
        to_camel(name): drop_title(field) for name, field in fields.items() if name not in CHART_MANAGED_SETTINGS
    }
    for port in ("httpPort", "taskPort"):
        # The probes and the Service need these ports, and a non-root user cannot bind a port below 1024.
        exposed[port] = {"type": "integer", "minimum": 1024, "maximum": 65535}
    # An empty variable counts as unset, so it would not select every namespace.
    exposed["managedJobsNamespaceSelector"]["minLength"] = 1
    return _build_object_schema(**exposed) | {"required": ["httpPort", "taskPort"]}


def render_values_schema() -> str:
    image = _build_object_schema(
        repository=_STRING | {"minLength": 1},
        tag={"type": ["string", "integer"]},
        digest=_STRING | {"pattern": "^(sha256:[0-9a-f]{64})?$"},
        pullPolicy={"enum": ["Always", "IfNotPresent", "Never"]},
        pullSecrets={"type": "array", "items": _build_object_schema(name=_STRING)},
    )
    tracing = _build_object_schema(
        endpoint=_STRING,
        protocol={"enum": ["http/protobuf", "grpc"]},
        sampleRatio={"type": ["number", "string"], "minimum": 0, "maximum": 1, "pattern": r"^(0(\.[0-9]+)?|1(\.0+)?)$"},
        headersSecret=_STRING,
    )
    schema = _build_object_schema(
        image=image,
        replicas={"type": "integer", "minimum": 0},
        podDisruptionBudget=_build_object_schema(enabled=_BOOLEAN),
        resources=_build_object_schema(requests=_OBJECT, limits=_OBJECT),
        nodeSelector=_LABELS,
        tolerations=_OBJECTS,
        affinity=_build_object_schema(nodeAffinity=_OBJECT, podAffinity=_OBJECT, podAntiAffinity=_OBJECT),
        topologySpreadConstraints=_OBJECTS,
        priorityClassName=_STRING,
        podLabels=_LABELS,
        podAnnotations=_LABELS,
        extraEnv={"type": "array", "items": _build_object_schema(name=_STRING, value=_STRING, valueFrom=_OBJECT)},
        settings=_build_settings_schema(),
        tracing=tracing,
        tasks=_build_object_schema(tls=_build_object_schema(secretName=_STRING, hasAuthority=_BOOLEAN)),
        serviceMonitor=_build_object_schema(enabled=_BOOLEAN, labels=_LABELS, interval=_STRING),
        alertRules=_build_object_schema(enabled=_BOOLEAN, labels=_LABELS),
        dashboard=_build_object_schema(enabled=_BOOLEAN, labels=_LABELS),
        networkPolicy=_build_object_schema(enabled=_BOOLEAN, tasksFrom=_OBJECTS, metricsFrom=_OBJECTS),
        # Helm passes `global` to every subchart.
        **{"global": _OBJECT},
    )
    return json.dumps(schema, indent=2) + "\n"


def main() -> None:
    files = {
        "files/crds.jsonl": render_crds(),
        "templates/rbac.yaml": render_roles(),
        "values.schema.json": render_values_schema(),
    }
    write_or_check({manifests.CHART / name: text for name, text in files.items()}, __doc__)


if __name__ == "__main__":
    main()
