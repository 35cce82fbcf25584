"""Targets for what the controller parses in a JobSet, Job, pod or Workload: labels, annotations and stored records.

Each mutates an object that a release has stored, and passes it through its transform, its indexes and every accessor of
`jobset/model/`. None of them may raise for an object that the API server would accept.
"""

import copy
import importlib
import inspect
import pkgutil
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, partial
from operator import attrgetter
from pathlib import Path
from typing import Any
from unittest.mock import Mock

from hypothesis import strategies as st

from elastic_controller import manifests
from elastic_controller.check import offline, rules, schemas
from elastic_controller.check.findings import FieldPath
from elastic_controller.jobset import model
from elastic_controller.jobset.controller import indexes
from elastic_controller.jobset.controller.informers import Informers
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, Kind, get_nested
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import Client
from hack.fuzz.engine import Target
from hack.fuzz.mutations import (
    JSON_VALUES,
    SCALARS,
    Assignment,
    build_splice_strategy,
    list_schema_paths,
    list_value_paths,
)

_CORPUS_DIRECTORY = Path(__file__).parents[2] / "tests" / "release"
_MAX_ANNOTATION_BYTES = 256 * 1024
_METADATA_PATHS = (("metadata", "labels"), ("metadata", "annotations"))
_POD_ANNOTATIONS_PATH = ("spec", "replicatedJobs", 0, "template", "spec", "template", "metadata", "annotations")
_TOPOLOGY_PATHS = [
    (*_POD_ANNOTATIONS_PATH, f"{keys.POD_SET}-{suffix}")
    for suffix in ("required-topology", "group-name", "slice-size", "slice-required-topology-constraints")
]

Accessor = Callable[[Any], object]
"""Takes a view."""


@dataclass(frozen=True)
class Pipeline:
    """The code that reads the objects of one kind."""

    kind: Kind
    index: Callable[[Json], object]
    view_class: type[Any]

    def build_view(self, obj: Json) -> Any:
        stored = _get_transforms()[self.kind](copy.deepcopy(obj))
        _consume_iterator(self.index(stored))
        return getattr(self.view_class, "from_json", self.view_class)(stored)


PIPELINES = {
    "jobset": Pipeline(kinds.JOBSET, indexes.index_jobset, JobSet),
    "job": Pipeline(kinds.JOB, indexes.index_job, ChildJob),
    "pod": Pipeline(kinds.POD, indexes.index_pod, Pod),
    "workload": Pipeline(kinds.WORKLOAD, indexes.index_workload, Workload),
}


def build_metadata_target(pipeline: Pipeline) -> Target:
    corpus = {name: obj for name, obj in _load_corpus().items() if obj["kind"] == pipeline.kind.name}
    return _build_target(pipeline, corpus, _build_metadata_strategy)


def build_status_target() -> Target:
    corpus = {name: obj for name, obj in _load_corpus().items() if obj["kind"] == kinds.JOBSET.name}
    build_strategy = partial(_build_record_strategy, ("status", "scale"))
    return _build_target(PIPELINES["jobset"], _add_rewritten_jobsets(corpus), build_strategy)


def build_manager_record_target() -> Target:
    corpus = {name: obj for name, obj in _load_corpus().items() if roles.is_on_manager(obj)}
    build_strategy = partial(_build_record_strategy, ("metadata", "annotations", names.MANAGER_RECORD))
    return _build_target(PIPELINES["jobset"], _add_rewritten_jobsets(corpus), build_strategy)


def _build_target(
    pipeline: Pipeline, corpus: dict[str, Json], build_strategy: Callable[[Json], st.SearchStrategy[Assignment]]
) -> Target:
    all_accessors = list(_find_accessors(pipeline))
    # Some accessors have a precondition, such as a reservation of quota.
    accessors = {name: _select_applicable(all_accessors, pipeline.build_view(obj)) for name, obj in corpus.items()}

    def execute(case: tuple[str, Sequence[Assignment]]) -> None:
        name, assignments = case
        obj = corpus[name]
        for assignment in assignments:
            obj = assignment.apply_to(obj)
        if _is_storable(obj, pipeline.kind):
            view = pipeline.build_view(obj)
            for accessor in accessors[name]:
                _consume_iterator(accessor(view))

    cases = [
        st.tuples(st.just(name), st.lists(build_strategy(obj), min_size=1, max_size=2)) for name, obj in corpus.items()
    ]
    return Target(st.one_of(cases), execute)


@cache
def _get_transforms() -> dict[Kind, Callable[[Json], Json]]:
    return {watch.kind: watch.transform for watch in Informers(Mock(Client), []).watches}


def _add_rewritten_jobsets(corpus: dict[str, Json]) -> dict[str, Json]:
    """Adds each JobSet as a client with upstream's types would write it back resized, without `spec.scale`."""
    rewritten = {}
    for name, jobset in corpus.items():
        spec = {key: value for key, value in jobset["spec"].items() if key != "scale"}
        resize = Assignment(("spec", "replicatedJobs", 0, "replicas"), spec["replicatedJobs"][0]["replicas"] + 1)
        rewritten[f"{name}, rewritten"] = resize.apply_to(jobset | {"spec": spec})
    return corpus | rewritten


@cache
def _load_corpus() -> dict[str, Json]:
    return {
        f"{path.parent.name}/{path.name}: {obj['kind']} {obj['metadata']['name']}": obj
        for path in sorted(_CORPUS_DIRECTORY.glob("format-*/*.yaml"))
        for document in manifests.load_objects(path)
        for obj in document["objects"]
    }


def _find_accessors(pipeline: Pipeline) -> Iterator[Accessor]:
    """Yields the view's properties, and each function in `jobset/model/` that takes only the view or its JSON."""
    for name, member in inspect.getmembers(pipeline.view_class):
        if isinstance(member, property | cached_property):
            yield attrgetter(name)
    for module_info in pkgutil.walk_packages(model.__path__, f"{model.__name__}."):
        for name, function in inspect.getmembers(importlib.import_module(module_info.name), inspect.isfunction):
            parameters = list(inspect.signature(function).parameters.values())
            if name.startswith("_") or function.__module__ != module_info.name or len(parameters) != 1:
                continue
            if parameters[0].annotation is pipeline.view_class:
                yield function
            elif parameters[0].name == pipeline.kind.name.lower():
                yield _pass_raw_json(function)
            elif parameters[0].name == "pod_template" and pipeline.view_class is JobSet:
                yield _pass_pod_templates(function)


def _pass_raw_json(function: Callable[[Json], object]) -> Accessor:
    return lambda view: function(view.raw)


def _pass_pod_templates(function: Callable[[Json], object]) -> Accessor:
    return lambda jobset: [function(jobset.get_pod_template(name)) for name in jobset.replicated_jobs]


def _select_applicable(accessors: Sequence[Accessor], view: Any) -> list[Accessor]:
    applicable = []
    for accessor in accessors:
        with suppress(LookupError):
            _consume_iterator(accessor(view))
            applicable.append(accessor)
    return applicable


def _consume_iterator(result: object) -> None:
    """Exhausts `result` if it is an iterator."""
    if isinstance(result, Iterator):
        list(result)


def _build_metadata_strategy(obj: Json) -> st.SearchStrategy[Assignment]:
    texts = build_splice_strategy() | SCALARS.map(str) | st.sampled_from(_list_stored_texts())
    existing_paths = [(*path, key) for path in _METADATA_PATHS for key in get_nested(obj, *path, default={})]
    keys = [value for name, value in vars(names).items() if name.isupper() and isinstance(value, str)]
    known_paths = [(*path, key) for path in _METADATA_PATHS for key in keys if key.rpartition("/")[2]]
    topology_paths = _TOPOLOGY_PATHS if obj["kind"] == kinds.JOBSET.name else []
    path_groups: list[Sequence[FieldPath]] = [existing_paths, known_paths, topology_paths]
    return st.builds(Assignment, st.one_of([st.sampled_from(paths) for paths in path_groups if paths]), texts)


def _build_record_strategy(record_path: FieldPath, obj: Json) -> st.SearchStrategy[Assignment]:
    """`record_path` is where a JobSet holds a `ScaleStatus`, which can include a copy of `spec.scale`."""
    properties = schemas.load_schema(kinds.JOBSET)["properties"]
    path_groups = [
        list_schema_paths(properties["status"]["properties"]["scale"], record_path),
        list_schema_paths(properties["spec"]["properties"]["scale"], (*record_path, "ownFields", "scale")),
        list_value_paths(roles.get_local_scale_status(obj), record_path),
    ]
    paths = st.one_of([st.sampled_from([record_path, *group]) for group in path_groups])
    return st.builds(Assignment, paths, SCALARS | JSON_VALUES | build_splice_strategy())


@cache
def _list_stored_texts() -> list[str]:
    """Returns the short values of the corpus's annotations, which are well formed for at least one key."""
    maps = (get_nested(obj, "metadata", "annotations", default={}) for obj in _load_corpus().values())
    return sorted({value for entries in maps for value in entries.values() if len(value) < 100})


def _is_storable(obj: Json, kind: Kind) -> bool:
    """Returns whether the API server would accept `obj`, and store it unchanged."""
    labels, annotations = (get_nested(obj, "metadata", field, default={}) for field in ("labels", "annotations"))
    if not all(isinstance(value, str) for value in (*labels.values(), *annotations.values())):
        return False
    annotation_bytes = sum(len(f"{key}{value}".encode()) for key, value in annotations.items())
    if annotation_bytes > _MAX_ANNOTATION_BYTES or not all(map(names.is_valid_label_value, labels.values())):
        return False
    if kind is not kinds.JOBSET:
        return True
    schema = schemas.load_schema(kind)
    timestamps = (value for _, value, part, _ in schemas.walk_values(obj, schema) if part.get("format") == "date-time")
    if schemas.find_invalid_values(obj, schema) or not all(map(_is_timestamp, timestamps)):
        return False
    try:
        return not any(rules.find_policy_violations(offline.normalize_object(obj, kind)))
    except rules.RuleLimitError:
        return False


def _is_timestamp(text: str) -> bool:
    """Returns whether the API server accepts `text` for the format `date-time`, which is laxer than RFC 3339."""
    pattern = r"(\d{4}-\d\d-\d\d)t([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[-+]\d\d:\d\d)"
    with suppress(ValueError):
        return bool((found := re.fullmatch(pattern, text.lower(), re.ASCII)) and date.fromisoformat(found[1]))
    return False
