import asyncio
from contextlib import closing

from elastic_controller.cli.jobset import listing_rows
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.runtime.client import ApiError
from tests.support import build
from tests.support.fakes.scenarios import start_cluster


class FakeVisibilityServer:
    """Serves queue positions as Kueue's visibility API does, or 404 if `order` is None."""

    def __init__(self, cluster, order):
        self._jobsets, self._order = cluster.api.list_objects(JOBSET), order

    async def list(self, kind, namespace, selector, transform):
        return list(map(transform, self._jobsets))

    async def request(self, method, path):
        assert path.endswith(f"/namespaces/ns/localqueues/{build.QUEUE}/pendingworkloads")
        if self._order is None:
            raise ApiError(404, "the server could not find the requested resource")
        workloads = {each["metadata"]["name"]: each["status"]["scale"]["workload"] for each in self._jobsets}
        items = [{"metadata": {"namespace": "ns", "name": workloads[name]}} for name in self._order]
        return {"items": [item | {"positionInClusterQueue": position} for position, item in enumerate(items)]}


async def fetch_first_batch(server):
    (rows,) = [rows async for rows in listing_rows.stream_row_batches(server, "ns", "", watch=False)]
    return rows


def test_running_jobsets_come_first_and_pending_ones_follow_by_queue_position_if_kueue_reports_it():
    cluster = start_cluster(build.rjob("w", 2, 4), quotas={"a": 8})
    for name in ("a", "b"):
        cluster.submit_jobset(build.jobset(name=name))
    cluster.run_until_stable()
    for order, expected in (
        (["b", "a"], [("js", None), ("b", 1), ("a", 2)]),
        (None, [("js", None), ("a", None), ("b", None)]),
    ):
        with closing(asyncio.new_event_loop()) as loop:
            rows = loop.run_until_complete(fetch_first_batch(FakeVisibilityServer(cluster, order)))
        assert [(row["name"], row["place"]) for row in rows] == expected
    assert listing_rows.format_cells(rows[0])[3:7] == ("Running", "2/2 Jobs", 2, "8/8")
