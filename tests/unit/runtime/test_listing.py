import asyncio
from types import SimpleNamespace

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elastic_controller.kube.kinds import CONFIG_MAP, JOBSET
from elastic_controller.runtime import decoding
from elastic_controller.runtime.lists import split_into_pages
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch

PAGE_COUNT, PAGE_SIZE = 3, 120


async def test_1_only_the_next_page_is_prefetched_while_a_page_is_trimmed():
    trimmed, trimmed_counts_at_request = [], []

    async def pages(*_, **__):
        for page in range(PAGE_COUNT):
            trimmed_counts_at_request.append(len(trimmed))
            names = range(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
            items = [{"metadata": {"name": name, "resourceVersion": "1"}} for name in names]
            yield {"metadata": {"resourceVersion": "1"}, "items": items}

    async def stream(*_):
        yield await asyncio.Future()

    def transform(obj):
        trimmed.append(obj["metadata"]["name"])
        return obj

    watch = Watch(SimpleNamespace(list_pages=pages, stream_json=stream), CONFIG_MAP, Store(), transform=transform)
    watch_task = asyncio.create_task(watch.run())
    await asyncio.wait_for(watch.store.synced.wait(), 10)
    watch_task.cancel()
    assert trimmed == list(range(PAGE_COUNT * PAGE_SIZE))
    assert [count // PAGE_SIZE for count in trimmed_counts_at_request] == [0, 0, 1]


def serialize_list(items):
    jobset_list = {"apiVersion": JOBSET.api_version, "items": items, "kind": "JobSetList", "metadata": {"continue": ""}}
    return orjson.dumps(jobset_list, option=orjson.OPT_SORT_KEYS) + b"\n"


async def parse_pages(data, chunk_size):
    async def generate_chunks():
        for start in range(0, len(data), chunk_size):
            yield data[start : start + chunk_size]

    return [page async for page in split_into_pages(generate_chunks(), JOBSET)]


def list_items(pages):
    return [item for page in pages for item in page["items"]]


TEXTS = st.text() | st.just(serialize_list([JOBSET.build_object({"name": "quoted"})] * 2).decode())


@settings(derandomize=True, max_examples=100, database=None)
@given(st.lists(TEXTS, max_size=8), st.integers(1, 400))
def test_a_stream_gives_the_same_objects_wherever_its_chunks_end(texts, chunk_size):
    items = [JOBSET.build_object({"annotations": {"note": text}}) for text in texts]
    pages = asyncio.run(parse_pages(serialize_list(items), chunk_size))
    assert (list_items(pages), pages[-1]["metadata"]) == (items, {"continue": ""})


async def test_a_stream_is_parsed_while_it_arrives():
    items = [JOBSET.build_object({"name": "x" * 1000})] * 5
    assert [len(page["items"]) for page in await parse_pages(serialize_list(items), 100)] == [1] * 5


@pytest.mark.parametrize("chunk_size", [1, 150, 200, 300, 10_000])
async def test_a_jobset_within_a_jobset_is_never_taken_for_an_object_of_the_list(chunk_size):
    inner = [JOBSET.build_object({"name": "inner"})] * 2
    items = [JOBSET.build_object({"name": "outer"}, spec={"held": inner}), JOBSET.build_object({"name": "plain"})]
    try:
        parsed_items = list_items(await parse_pages(serialize_list(items), chunk_size))
    except orjson.JSONDecodeError:
        parsed_items = None
    assert parsed_items in (items, None)


def test_a_truncated_string_is_matched_as_one_token():
    truncated = b'"' + b'a\\"[' * 3
    assert decoding._TOKEN.findall(b"[" + truncated) == [b"[", truncated]
