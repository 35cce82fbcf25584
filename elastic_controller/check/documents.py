"""Reads manifests as kubectl does, and keeps the line of each field."""

import codecs
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from elastic_controller.check import limits
from elastic_controller.check.findings import FieldPath, Finding
from elastic_controller.check.parser import Node, UnreadableFileError, parse_documents

STANDARD_INPUT = "-"
_SUFFIXES = (".json", ".yaml", ".yml")
_HINTS = {
    rb"(?m)^ *\t": "a tab cannot indent",
    rb"(?m)^```": "the file has Markdown's ``` lines",
    rb"(?m)^[ \t]*//": "neither YAML nor JSON has // comments",
    rb"\xc2\xa0": "the file has non-breaking spaces",
}
_SURROGATE_PAIR = re.compile(rb"(?<!\\)\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}", re.IGNORECASE)


@dataclass(frozen=True)
class Document:
    root: Node
    findings: list[Finding]
    """The parser's findings, such as duplicate keys, which `value` does not reveal."""

    @property
    def value(self) -> Any:
        return self.root.value

    def get_line(self, path: FieldPath) -> int:
        """Returns the line of the field at `path`, or of its nearest ancestor that is in the document."""
        node = self.root
        for step in path:
            if step not in node.children:
                break
            node = node.children[step]
        return node.line


def list_files(sources: Sequence[str], *, recursive: bool) -> Iterator[str]:
    for source in sources:
        if source == STANDARD_INPUT or not Path(source).is_dir():
            yield source
        else:
            found = Path(source).glob("**/*" if recursive else "*")
            yield from (str(path) for path in sorted(found) if path.suffix in _SUFFIXES and not path.is_dir())


def read_documents(file: str) -> list[Document]:
    return load_documents(_read_file(file))


def load_documents(data: bytes) -> list[Document]:
    """Returns the objects in `data`, which is YAML or JSON. Each item of a `List` is a separate document."""
    data = _convert_json_to_yaml(data)
    try:
        found = (document for root, findings in parse_documents(data) for document in _flatten_lists(root, findings))
        documents = list(islice(found, limits.MAX_DOCUMENTS + 1))
    except yaml.MarkedYAMLError as error:
        hints = "".join(f" ({hint})" for pattern, hint in _HINTS.items() if re.search(pattern, data))
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise UnreadableFileError(f"invalid YAML: {error.problem}{hints}", line) from error
    except yaml.reader.ReaderError as error:
        line = data[: error.position].count(b"\n") + 1
        raise UnreadableFileError(f"{error.reason}: save the file as plain text in UTF-8", line) from error
    if len(documents) > limits.MAX_DOCUMENTS:
        raise UnreadableFileError(f"the file has more than {limits.MAX_DOCUMENTS:,} documents", documents[-1].root.line)
    return [document for document in documents if document.value is not None]


def _read_file(file: str) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if file == STANDARD_INPUT else open(file, "rb") as source:
            data = source.read(limits.MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableFileError(f"cannot read the file: {error.strerror}") from error
    if len(data) > limits.MAX_FILE_BYTES:
        raise UnreadableFileError(f"the file is larger than {limits.MAX_FILE_BYTES >> 20} MiB")
    return data


def _convert_json_to_yaml(data: bytes) -> bytes:
    """Rewrites the two JSON constructs that are invalid YAML: escaped surrogate pairs and concatenated objects."""
    if not data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{"):
        return data
    data = _SURROGATE_PAIR.sub(lambda pair: json.loads(b'"%s"' % pair[0]).encode(), data)
    return re.sub(rb"(\}\s*\n)\{", rb"\1--- {", data)


def _flatten_lists(node: Node, findings: list[Finding]) -> Iterator[Document]:
    """Yields the document at `node`, or each item if it is a `List`, as `kubectl get -o yaml` prints one."""
    match node.value:
        case {"kind": str(kind), "items": list()} if kind.endswith("List"):
            for index, item in node.children["items"].children.items():
                in_item = (finding for finding in findings if finding.path[:2] == ("items", index))
                yield from _flatten_lists(item, [replace(finding, path=finding.path[2:]) for finding in in_item])
        case _:
            yield Document(node, findings)
