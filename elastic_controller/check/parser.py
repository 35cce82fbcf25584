"""Builds JSON values with line numbers from libyaml's events, and stops at the first event that exceeds a limit.

An alias shares the value of its anchor, but counts towards the limits as a copy.
"""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from elastic_controller.check import limits
from elastic_controller.check.findings import FieldPath, Finding, Level
from elastic_controller.check.scalars import TAG_PREFIX, resolve_scalar

_NO_CHILDREN: Mapping[str | int, "Node"] = {}


class UnreadableFileError(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Node(NamedTuple):
    value: Any
    line: int
    """For a value in a mapping, the line of its key."""
    children: Mapping[str | int, "Node"] = _NO_CHILDREN
    height: int = 0
    """The levels of lists and mappings in `value`."""


class _Anchor(NamedTuple):
    node: Node
    value_count: int
    character_count: int


def parse_documents(data: bytes) -> Iterator[tuple[Node, list[Finding]]]:
    """Yields each document's root node, and the warnings for its duplicate keys."""
    # Without its NUL bytes, ASCII in UTF-16 reads as ASCII.
    if data.replace(b"\0", b"").count(b"%TAG") > limits.MAX_TAG_DIRECTIVES:
        raise UnreadableFileError(f"the file has more than {limits.MAX_TAG_DIRECTIVES} %TAG directives")
    return _Parser(yaml.parse(data, yaml.CSafeLoader)).parse_stream()


class _Parser:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._value_count = self._character_count = 0
        self._anchors: dict[str, _Anchor | None] = {}
        """An anchor is None until its value has ended."""
        self._path: list[str | int] = []
        self._duplicate_keys: list[Finding] = []

    def parse_stream(self) -> Iterator[tuple[Node, list[Finding]]]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                self._anchors, self._duplicate_keys = {}, []
                yield self._parse_node(next(self._events)), self._duplicate_keys

    def _parse_node(self, event: Any, line: int | None = None) -> Node:
        line = line or _get_line(event)
        if isinstance(event, yaml.AliasEvent):
            return self._resolve_alias(event)._replace(line=line)
        value_count, character_count = self._value_count, self._character_count
        if event.anchor:
            self._anchors[event.anchor] = None
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._enforce_limits(event, 1, len(event.tag or "") + (len(event.value) if is_scalar else 0), not is_scalar)
        if is_scalar:
            node = _parse_scalar(event, line)
        else:
            node = self._parse_list(line) if isinstance(event, yaml.SequenceStartEvent) else self._parse_mapping(line)
        if event.anchor:
            counts = self._value_count - value_count, self._character_count - character_count
            self._anchors[event.anchor] = _Anchor(node, *counts)
        return node

    def _resolve_alias(self, event: yaml.AliasEvent) -> Node:
        if event.anchor not in self._anchors:
            raise UnreadableFileError("invalid YAML: found undefined alias", _get_line(event))
        if (anchor := self._anchors[event.anchor]) is None:
            raise UnreadableFileError("invalid YAML: a value contains an alias of itself", _get_line(event))
        self._enforce_limits(event, anchor.value_count, anchor.character_count, anchor.node.height)
        return anchor.node

    def _enforce_limits(self, event: yaml.Event, value_count: int, character_count: int, height: int) -> None:
        """Adds the counts of the node that `event` starts to the file's totals."""
        self._value_count += value_count
        self._character_count += character_count
        if len(self._path) + height > limits.MAX_DEPTH:
            problem = f"the document is nested more than {limits.MAX_DEPTH} levels deep"
        elif self._value_count > limits.MAX_VALUES:
            problem = f"the file has more than {limits.MAX_VALUES:,} values"
        elif self._character_count > limits.MAX_FILE_BYTES:
            problem = f"the file is larger than {limits.MAX_FILE_BYTES >> 20} MiB"
        else:
            return
        suffix = " with its aliases expanded" if isinstance(event, yaml.AliasEvent) else ""
        raise UnreadableFileError(problem + suffix, _get_line(event))

    def _parse_child(self, step: str | int, event: yaml.Event, line: int | None = None) -> Node:
        self._path.append(step)
        child = self._parse_node(event, line)
        self._path.pop()
        return child

    def _parse_list(self, line: int) -> Node:
        children: dict[str | int, Node] = {}
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            children[len(children)] = self._parse_child(len(children), event)
        return Node([child.value for child in children.values()], line, children, _compute_height(children))

    def _parse_mapping(self, line: int) -> Node:
        children: dict[str | int, Node] = {}
        explicit_keys: set[str] = set()
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._parse_key(event)
            child = self._parse_child(key, next(self._events), _get_line(event))
            if _is_merge_key(event):
                children |= _merge_mappings(child)
                continue
            if key in explicit_keys:
                self._record_duplicate_key((*self._path, key), children[key].line)
            explicit_keys.add(key)
            children[key] = child
        return Node({key: child.value for key, child in children.items()}, line, children, _compute_height(children))

    def _parse_key(self, event: yaml.Event) -> str:
        # Keys do not count towards `MAX_VALUES`, so offset the increment in `_parse_node`.
        self._value_count -= 1
        key = None if isinstance(event, yaml.CollectionStartEvent) else self._parse_node(event)
        if key is None or key.height:
            message = "invalid YAML: a key is no plain value. Is it a template that is not filled in?"
            raise UnreadableFileError(message, _get_line(event))
        return key.value if isinstance(key.value, str) else json.dumps(key.value)

    def _record_duplicate_key(self, path: FieldPath, earlier_line: int) -> None:
        if len(self._duplicate_keys) < limits.MAX_SHOWN_FINDINGS_PER_DOCUMENT:
            message = f"also written on line {earlier_line}, which has no effect"
            self._duplicate_keys.append(Finding(path, message, Level.WARNING))


def _parse_scalar(event: yaml.ScalarEvent, line: int) -> Node:
    try:
        return Node(resolve_scalar(event.value, event.tag, is_plain=not event.style), line)
    except ValueError as error:
        raise UnreadableFileError(str(error), _get_line(event)) from error


def _is_merge_key(event: yaml.Event) -> bool:
    if not isinstance(event, yaml.ScalarEvent) or event.value != "<<":
        return False
    return event.tag == TAG_PREFIX + "merge" or not (event.tag or event.style)


def _merge_mappings(node: Node) -> dict[str | int, Node]:
    """Returns the entries that `<<: node` adds. In a list of mappings, an earlier one takes precedence."""
    mappings = list(node.children.values()) if isinstance(node.value, list) else [node]
    if not all(isinstance(mapping.value, dict) for mapping in mappings):
        raise UnreadableFileError("invalid YAML: << can merge only mappings", node.line)
    return {key: child for mapping in reversed(mappings) for key, child in mapping.children.items()}


def _compute_height(children: Mapping[str | int, Node]) -> int:
    return 1 + max((child.height for child in children.values()), default=0)


def _get_line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
