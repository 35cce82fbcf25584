import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from elastic_controller.pool.model import payload

EVENT = {"specversion": "1.0", "type": "t", "source": "s", "id": "1", "data": {"a": 1, "b": [True]}, "shard": 5}
NUMBERS = st.integers(-(10**40), 10**40) | st.floats(allow_nan=False, allow_infinity=False)
TEXTS = st.sampled_from(["", "1.0", "12345678901234567890", "é\x00<\u2028"])
VALUES = st.recursive(
    NUMBERS | st.booleans() | st.none() | TEXTS,
    lambda items: st.lists(items) | st.dictionaries(TEXTS, items),
    max_leaves=6,
)


def store_in_api_server(value):
    """Round-trips `value` with its numbers stored as Go's int64 and float64, and serialized as by encoding/json."""

    def rewrite_float(text):
        return int(float(text)) if float(text).is_integer() and abs(float(text)) < 1e21 else float(text)

    def rewrite_integer(text):
        return int(text) if -(2**63) <= int(text) < 2**63 else rewrite_float(text)

    return json.loads(json.dumps(value), parse_float=rewrite_float, parse_int=rewrite_integer)


@seed(1)
@settings(max_examples=100, deadline=None, database=None)
@given(VALUES)
def test_any_value_survives_the_api_server_as_data_and_as_a_result(value):
    parsed = payload.parse_json(json.dumps(value).encode())
    spec = store_in_api_server(payload.encode_event(EVENT | {"data": parsed}))
    status = store_in_api_server(payload.encode_result(parsed))
    assert payload.find_event_error(spec, was_validated=False) is None
    assert repr([payload.decode_event(spec)["data"], payload.decode_result(status)["result"]]) == repr([value, value])


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        ({"data": {"b": [True], "a": 1}, "shard": "5"}, None),
        ({"time": "2030-01-01T00:00:00Z", "traceparent": "00", "knativearrivaltime": "now"}, None),
        ({"data": {"a": 1.0, "b": [True]}}, "data"),
        ({"data": {"a": 1, "b": [1]}}, "data"),
        ({"data": json.dumps(EVENT["data"])}, "data"),
        ({"type": "other"}, "type"),
        ({"subject": "other.png"}, "subject"),
        ({"shard": 6}, "shard"),
    ],
)
def test_a_duplicate_event_may_differ_only_in_delivery_attributes(change, difference):
    stored, new = ({"pool": "p", **payload.encode_event(event)} for event in (EVENT, EVENT | change))
    assert payload.find_difference(stored, new) == difference


@pytest.mark.parametrize(
    ("number", "is_suspect"), [(2**63 - 1, False), (6.02e23, False), (10**19, True), (float(10**30 // 7), True)]
)
def test_a_number_that_the_api_server_may_have_rounded_fails_only_a_task_that_was_not_posted(number, is_suspect):
    spec = {"event": EVENT | {"data": [number]}}
    assert (payload.find_event_error(spec, was_validated=False) is not None) == is_suspect
    assert payload.find_event_error(spec, was_validated=True) is None
