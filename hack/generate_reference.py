"""Writes docs/reference.md from the types and the conditions in api/."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from elastic_controller import manifests
from elastic_controller.kube.objects import Json
from elastic_controller_api import conditions
from elastic_controller_api.spec import EXTENSIONS
from hack.generated import write_or_check

_PAGE_PATH = Path(__file__).parents[1] / "docs" / "reference.md"
_DOCUMENTED_PATHS = {
    "JobSet": (*(f"spec.{name}" for name in EXTENSIONS), "status.scale"),
    "WorkerPool": ("spec", "status"),
    "Task": ("spec", "status"),
}
_BUILT_IN_PATHS = ("spec.template", "spec.resourceClaimTemplates[].spec", "status.conditions")
_PUBLIC_STATUS_FIELDS = (
    *("state", "asked", "granted", "ready", "unit", "pods", "firstFailure", "resizes", "suspended", "selector"),
    *("queue", "parent", "flavor", "workload", "waitingSlice", "parts", "cluster"),
)
_INTRODUCTION = """\
# Reference of fields and conditions

Look here for what a field or a reason means. `kubectl explain` gives the same for any field, upstream's included:

```sh
kubectl explain jobset.spec.scale.minReplicas
```

`make generate` writes this page from `api/`. It leaves out the fields that a JobSet has upstream, and those of
`status.scale` in which the controller keeps [its own records](architecture.md#what-is-stored-where).
"""


def _format_table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    titles = list(header)
    lines = (f"| {' | '.join(' '.join(cell.split()) for cell in row)} |" for row in (titles, *rows))
    return "\n".join([next(lines), "|---" * len(titles) + "|", *lines]) + "\n"


def _list_fields(schema: Json, path: str) -> Iterator[tuple[str, Json]]:
    yield path, schema
    if path not in _BUILT_IN_PATHS:
        prefix = f"{path}[]" if "items" in schema else path
        for name, child in schema.get("items", schema).get("properties", {}).items():
            if path != "status.scale" or name in _PUBLIC_STATUS_FIELDS:
                yield from _list_fields(child, f"{prefix}.{name}")


def _format_row(path: str, schema: Json) -> tuple[str, str, str, str]:
    choices = " or ".join(f"`{value}`" for value in schema.get("enum", ()))
    type_ = f"list of {schema['items']['type']}s" if "items" in schema else schema.get("type", "any")
    default = f"`{json.dumps(schema['default']).strip(chr(34))}`" if schema.get("default", {}) != {} else ""
    return f"`{path}`", choices or type_, default, schema.get("description", "")


def _format_kind_section(crd: Json) -> str:
    kind, root = crd["spec"]["names"]["kind"], crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]
    rows = []
    for path in _DOCUMENTED_PATHS[kind]:
        schema = root
        for name in path.split("."):
            schema = schema["properties"][name]
        rows += [_format_row(*field) for field in _list_fields(schema, path) if "." in field[0]]
    return f"## {kind}\n\n{root['description']}\n\n" + _format_table(("Field", "Type", "Default", "Meaning"), rows)


def _format_conditions(described: Mapping[str, conditions.ConditionDescription]) -> str:
    def generate_rows() -> Iterator[tuple[str, str, str]]:
        for name, (description, reasons) in described.items():
            yield f"`{name}`", "", description
            yield from (("", f"`{reason}`", text) for reason, text in reasons.items())

    return _format_table(("Condition", "Reason", "Meaning"), generate_rows())


def render_page() -> str:
    jobset, *others = (
        _format_kind_section(obj) for obj in manifests.load_objects(manifests.CRDS) if "names" in obj["spec"]
    )
    states = _format_table(("`status.scale.state`", "Meaning"), ((f"`{k}`", v) for k, v in conditions.STATES.items()))
    sections = [
        f"### States\n\n{states}",
        f"### Conditions\n\n{_format_conditions(conditions.CONDITIONS)}",
        f"### Warnings\n\nThese are in the status only while they hold.\n\n{_format_conditions(conditions.WARNINGS)}",
    ]
    pools = "A pool's conditions are described under [Warm workers](pools.md#what-holds-a-worker-up).\n"
    return "\n".join([_INTRODUCTION, jobset, *sections, others[0], pools, *others[1:]])


if __name__ == "__main__":
    write_or_check({_PAGE_PATH: render_page()}, __doc__)
