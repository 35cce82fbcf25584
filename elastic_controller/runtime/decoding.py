"""Parses the API server's JSON, which can be nested deeper than orjson's recursion limit."""

import re
from typing import Any

import orjson

_MAX_DEPTH = 500
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')
"""Matches a string or a bracket. A truncated string matches too, or each quote within it would start a new attempt."""


def decode_json(data: bytes | bytearray) -> Any:
    """Parses JSON. Values nested too deeply become null, so that one object cannot fail a whole list or watch."""
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError:
        return orjson.loads(_truncate_nesting(bytes(data)))


def _truncate_nesting(data: bytes) -> bytes:
    kept, resume_at, depth = [], 0, 0
    for token in _TOKEN.finditer(data):
        if token[0] in (b"{", b"["):
            depth += 1
            if depth == _MAX_DEPTH:
                kept.append(data[resume_at : token.start()] + b"null")
        elif token[0] in (b"}", b"]"):
            if depth == _MAX_DEPTH:
                resume_at = token.end()
            depth -= 1
    return b"".join([*kept, data[resume_at:]])
