"""Writes crds/ from the types in api/ and the sandbox API server's OpenAPI. With --check, only reports drift."""

import argparse
import asyncio
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from elastic_controller.kube.kinds import DRA_API, JOBSET, TASK, WORKER_POOL
from elastic_controller.kube.objects import Json, Kind
from elastic_controller.sandbox.control_plane import api_server
from elastic_controller_api import JobSetSpec, JobSetStatus
from elastic_controller_api.policies import POLICIES
from elastic_controller_api.pool import POOL_RULES, TaskSpec, TaskStatus, WorkerPoolSpec, WorkerPoolStatus
from elastic_controller_api.rules import JOBSET_RULES
from elastic_controller_api.schema import KUBERNETES_TYPE, Model

CRDS = Path(__file__).resolve().parent.parent / "crds"
HEADER = "# Generated from api/ by `make crds`. Do not edit.\n"
GROUP, VERSION = JOBSET.api_version.split("/")

# The API server does not enforce the format, and Go's clients fail on a whole list if one number does not fit.
INT32 = {"minimum": -(2**31), "maximum": 2**31 - 1}
INT_OR_STRING = {"anyOf": [{"type": "integer"}, {"type": "string"}], "x-kubernetes-int-or-string": True}
QUANTITY = r"^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$"
SPECIAL_TYPES: dict[str, Json] = {
    "Quantity": {**INT_OR_STRING, "pattern": QUANTITY},
    "RawExtension": {"type": "object", "x-kubernetes-preserve-unknown-fields": True},
    "IntOrString": {**INT_OR_STRING, **INT32},
}
COPIED_KEYWORDS = ("type", "format", "x-kubernetes-list-type", "x-kubernetes-list-map-keys", "x-kubernetes-map-type")
AGE = ("Age", "date", ".metadata.creationTimestamp", 0)
JOBSET_COLUMNS = [
    ("Queue", "string", ".status.scale.queue", 0),
    ("State", "string", ".status.scale.state", 0),
    ("Asked", "integer", ".status.scale.asked", 0),
    ("Granted", "integer", ".status.scale.granted", 0),
    ("Ready", "integer", ".status.scale.ready", 0),
    ("Flavor", "string", ".status.scale.flavor", 0),
    AGE,
    ("Restarts", "integer", ".status.restarts", 1),
    ("Why", "string", '.status.conditions[?(@.type=="Granted")].message', 1),
]
POOL_COLUMNS = [
    *((title, "integer", f".status.{title.lower()}", 0) for title in ("Workers", "Busy", "Pending")),
    ("URL", "string", ".status.address.url", 0),
    AGE,
    ("Why", "string", '.status.conditions[?(@.type=="WorkersRunning")].message', 1),
]
TASK_COLUMNS = [
    ("Pool", "string", ".spec.pool", 0),
    *((title, "string", f".status.{title.lower()}", 0) for title in ("Phase", "Worker", "Progress")),
    ("Attempts", "integer", ".status.attempts", 0),
    AGE,
    ("Message", "string", ".status.message", 1),
]
COLUMNS = {JOBSET: JOBSET_COLUMNS, WORKER_POOL: POOL_COLUMNS, TASK: TASK_COLUMNS}


def from_kubernetes(node: Json, types: Json) -> Json:
    """A built-in type as a structural schema that checks known fields and keeps unknown ones."""
    if reference := node.get("$ref") or node.get("allOf", [{}])[0].get("$ref"):
        name = reference.rsplit("/", 1)[1]
        return dict(SPECIAL_TYPES.get(name.rsplit(".", 1)[1]) or from_kubernetes(types[name], types))
    schema = {keyword: node[keyword] for keyword in COPIED_KEYWORDS if keyword in node}
    schema |= INT32 if node.get("format") == "int32" else {}
    for keyword in ("items", "additionalProperties"):
        if keyword in node:
            schema[keyword] = from_kubernetes(node[keyword], types)
    if node["type"] == "object" and "additionalProperties" not in node:
        schema["x-kubernetes-preserve-unknown-fields"] = True
    if "required" in node:
        schema["required"] = node["required"]
    for name, field in node.get("properties", {}).items():
        schema.setdefault("properties", {})[name] = from_kubernetes(field, types)
        # OpenAPI also gives Go's zero value as the default of every field that is not a pointer.
        if field.get("default", {}) != {} and name not in node.get("required", ()):
            schema["properties"][name]["default"] = field["default"]
    return schema


def from_pydantic(node: Json, models: Json, types: Json) -> Json:
    """Pydantic's JSON Schema as a structural schema: no references, nulls or titles."""
    node = dict(node)
    if "anyOf" in node:
        return from_pydantic({**node.pop("anyOf")[0], **node}, models, types)
    if "$ref" in node:
        return from_pydantic({**models[node.pop("$ref").rsplit("/", 1)[1]], **node}, models, types)
    if KUBERNETES_TYPE in node:
        described = {"description": node["description"]} if "description" in node else {}
        return from_kubernetes(types[node[KUBERNETES_TYPE]], types) | described
    schema = {keyword: value for keyword, value in node.items() if keyword not in ("title", "default", "$defs")}
    if schema.get("format") == "int32":
        schema = INT32 | schema
    if "x-default" in schema:
        schema["default"] = schema.pop("x-default")
    if "items" in schema:
        schema["items"] = from_pydantic(schema["items"], models, types)
    if "properties" in schema:
        schema["properties"] = {
            name: from_pydantic(child, models, types) for name, child in schema["properties"].items()
        }
    return schema


def schema_of(model: type[Model], types: Json) -> Json:
    root = model.model_json_schema()
    return from_pydantic(root, root.get("$defs", {}), types)


def jobset_schema(types: Json) -> Json:
    spec = schema_of(JobSetSpec, types)
    job = spec["properties"]["replicatedJobs"]["items"]["properties"]["template"]["properties"]["spec"]["properties"]
    job["completionMode"]["default"] = "Indexed"
    job["template"]["properties"]["spec"]["properties"]["restartPolicy"]["default"] = "OnFailure"
    # Kubernetes fills this in, though its OpenAPI says that it is required.
    job["podFailurePolicy"]["properties"]["rules"]["items"]["properties"]["onPodConditions"]["items"]["required"] = [
        "type"
    ]
    status = schema_of(JobSetStatus, types)
    status["properties"]["conditions"]["items"]["properties"]["status"]["enum"] = ["True", "False", "Unknown"]
    return root_schema("A group of Jobs that are queued, run and resized as one.", spec, status, JOBSET_RULES)


def root_schema(description: str, spec: Json, status: Json, rules: Sequence[Mapping[str, object]] = ()) -> Json:
    own = {"apiVersion": {"type": "string"}, "kind": {"type": "string"}, "metadata": {"type": "object"}}
    schema = {"description": description, "type": "object", "properties": own | {"spec": spec, "status": status}}
    return schema | {"required": ["spec"]} | ({"x-kubernetes-validations": list(rules)} if rules else {})


def crd(kind: Kind, schema: Json, **subresources: Json) -> Json:
    version = {
        "name": kind.api_version.split("/")[1],
        "served": True,
        "storage": True,
        "subresources": {"status": {}, **subresources},
        "additionalPrinterColumns": [
            {"name": name, "type": type_, "jsonPath": path, "priority": priority}
            for name, type_, path, priority in COLUMNS[kind]
        ],
        "schema": {"openAPIV3Schema": schema},
    }
    names = {"kind": kind.name, "listKind": f"{kind.name}List", "plural": kind.plural, "singular": kind.name.lower()}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.plural}.{kind.group}"},
        "spec": {"group": kind.group, "scope": "Namespaced", "names": names, "versions": [version]},
    }


def crds(types: Json) -> dict[str, list[Json]]:
    scale = {
        "specReplicasPath": ".spec.scale.replicas",
        "statusReplicasPath": ".status.scale.granted",
        "labelSelectorPath": ".status.scale.selector",
    }
    pool_parts = schema_of(WorkerPoolSpec, types), schema_of(WorkerPoolStatus, types)
    pool = root_schema("Workers that stay warm between the tasks that they run.", *pool_parts, POOL_RULES)
    # With this default a new task is Pending without a write.
    task = root_schema(
        "One event for a WorkerPool.", schema_of(TaskSpec, types), schema_of(TaskStatus, types) | {"default": {}}
    )
    return {
        "jobsets.yaml": [crd(JOBSET, jobset_schema(types), scale=scale)],
        "workerpools.yaml": [crd(WORKER_POOL, pool)],
        "tasks.yaml": [crd(TASK, task)],
    }


def admission_policy(subject: str, spec: Json) -> list[Json]:
    name = f"jobset-{subject}s.elastic-controller.io"
    common = {"apiVersion": "admissionregistration.k8s.io/v1", "metadata": {"name": name}}
    jobsets = {"apiGroups": [GROUP], "apiVersions": [VERSION], "resources": [JOBSET.plural]}
    writes = {"resourceRules": [{**jobsets, "operations": ["CREATE", "UPDATE"]}]}
    policy = {"failurePolicy": "Fail", "matchConstraints": writes, **spec}
    binding = {"policyName": name, "validationActions": ["Deny"]}
    return [
        {**common, "kind": "ValidatingAdmissionPolicy", "spec": policy},
        {**common, "kind": "ValidatingAdmissionPolicyBinding", "spec": binding},
    ]


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


async def generate() -> dict[str, str]:
    types: Json = {}
    async with api_server() as plane:
        for group in ("api/v1", "apis/batch/v1", f"apis/{DRA_API}"):
            types |= (await plane.client.request("GET", f"/openapi/v3/{group}"))["components"]["schemas"]
    documents = crds(types)
    documents |= {
        f"jobset-{subject}-policy.yaml": admission_policy(subject, spec) for subject, spec in POLICIES.items()
    }
    # With no extension, kustomize finds it and `kubectl apply -f crds/` passes over it.
    index = {"apiVersion": "kustomize.config.k8s.io/v1beta1", "kind": "Kustomization", "resources": list(documents)}
    documents["Kustomization"] = [index]
    return {name: HEADER + yaml.dump_all(document, Dumper=Dumper, width=120) for name, document in documents.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    generated = asyncio.run(generate())
    if not check:
        for name, text in generated.items():
            (CRDS / name).write_text(text)
    stored = {path.name: path.read_text() for path in CRDS.iterdir()}
    if drifted := sorted(name for name in stored | generated if stored.get(name) != generated.get(name)):
        sys.exit(f"crds/ differs from api/ in {', '.join(drifted)}: run `make crds`")
    print("crds/ matches api/")


if __name__ == "__main__":
    main()
