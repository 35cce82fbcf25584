"""A long list is read as one stream, against the real API server behind a fault-injecting proxy."""

import asyncio

import orjson
import pytest
from aiohttp import web

from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.runtime import lists as lists_module
from elastic_controller.runtime.watch import Watch
from tests.support import build
from tests.support.live.proxy import build_error_response, intercept_once
from tests.support.live.watch_fixture import get_watch_requests, run_in_background
from tests.support.waits import wait_until

NAMES = list("abcde")


def is_stream_request(request):
    return "resourceVersionMatch" in request.query


def get_continue_requests(proxy):
    return [each for each in proxy.requests if "continue" in each.query]


async def create_objects(tenant, kind, *names):
    """Returns the resourceVersion of the last object created."""
    for name in names:
        ignored = build.jobset(name=name, managedBy="example.com/other")
        last = await tenant.create(kind, ignored if kind is JOBSET else build.workload(name, 1, elastic=False))
    return int(last["metadata"]["resourceVersion"])


def start_watch(watch_fixture, kind=JOBSET):
    return run_in_background(
        Watch(
            watch_fixture.client, kind, watch_fixture.store, namespace=watch_fixture.tenant.namespace, may_be_long=True
        ).run()
    )


@pytest.fixture(autouse=True)
def five_are_a_long_list(monkeypatch):
    """The `watch_fixture` fixture sets the page size to 2."""
    monkeypatch.setattr(lists_module, "MAX_PAGED_OBJECTS", 2)


@pytest.mark.parametrize("kind", [JOBSET, WORKLOAD], ids=lambda kind: kind.name)
async def test_1_a_long_list_is_one_stream_that_is_no_older_than_its_first_page(
    watch_fixture, tenant, proxy, monkeypatch, kind
):
    newest = await create_objects(tenant, kind, *NAMES)
    pages, cut_into_pages = [], lists_module.split_into_pages

    async def record_pages(*arguments):
        async for page in cut_into_pages(*arguments):
            pages.append(page)
            yield page

    monkeypatch.setattr(lists_module, "split_into_pages", record_pages)
    async with start_watch(watch_fixture, kind):
        await wait_until(lambda: get_watch_requests(proxy))
        await create_objects(tenant, kind, "f")
        await wait_until(watch_fixture.list_names, [*NAMES, "f"])
    stream_query = next(filter(is_stream_request, proxy.requests)).query
    assert "resourceVersion" not in proxy.requests[0].query
    assert stream_query["resourceVersionMatch"] == "NotOlderThan"
    assert int(get_watch_requests(proxy)[0].query["resourceVersion"]) >= int(stream_query["resourceVersion"]) >= newest
    assert (len(pages) > 1, get_continue_requests(proxy)) == (True, [])


async def test_a_short_list_is_read_in_pages(watch_fixture, tenant, proxy):
    await create_objects(tenant, JOBSET, *NAMES[:4])
    async with start_watch(watch_fixture):
        await wait_until(watch_fixture.list_names, NAMES[:4])
    assert (len(get_continue_requests(proxy)), any(map(is_stream_request, proxy.requests))) == (1, False)


@pytest.mark.parametrize(("code", "headers"), [(504, {"Retry-After": "1"}), (503, {})], ids=["behind", "away"])
async def test_a_stream_is_asked_for_again_if_the_server_is_behind_or_away(watch_fixture, tenant, proxy, code, headers):
    await create_objects(tenant, JOBSET, *NAMES)
    proxy.intercept = intercept_once(
        is_stream_request, lambda _: asyncio.sleep(0, build_error_response(code, **headers))
    )
    async with start_watch(watch_fixture):
        await wait_until(watch_fixture.list_names, NAMES)
    assert get_continue_requests(proxy) == []


@pytest.mark.parametrize("fault", ["times out", "is cut off", "grows with no place to cut it"])
async def test_if_the_stream_fails_the_store_gets_nothing_of_it_and_the_pages_are_read(
    watch_fixture, tenant, proxy, monkeypatch, fault
):
    await create_objects(tenant, JOBSET, *NAMES)
    full_list = await tenant.client.request("GET", JOBSET.build_path(tenant.namespace))
    monkeypatch.setattr(lists_module, "MAX_PAGE_BYTES", len(orjson.dumps(full_list)))
    responses = {
        "times out": build_error_response(504, "Timeout"),
        "is cut off": web.Response(body=orjson.dumps(full_list)[:-200]),
        "grows with no place to cut it": web.Response(body=orjson.dumps(full_list, option=orjson.OPT_INDENT_2)),
    }

    async def delete_one_and_fail(_):
        await tenant.client.delete(JOBSET, tenant.namespace, "a")
        return responses[fault]

    proxy.intercept, seen = intercept_once(is_stream_request, delete_one_and_fail), []
    watch_fixture.store.listeners.append(lambda *_: seen.append(watch_fixture.list_names()))
    async with start_watch(watch_fixture):
        await wait_until(lambda: seen)
    assert (seen[0], len(get_continue_requests(proxy))) == (NAMES[1:], 1)
