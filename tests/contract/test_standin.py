"""Runs the contract scenarios on the stand-in, in memory, and compares the results with the newest recording."""

from types import SimpleNamespace

import pytest

from elastic_controller.kube.kinds import CLUSTER_QUEUE, LOCAL_QUEUE
from elastic_controller.kube.objects import is_deleting
from elastic_controller.kueue.versions import TESTED_VERSIONS
from hack.contract.recordings import get_recording_path, load_recording
from tests.contract.recorder import Recorder
from tests.contract.scenarios import SCENARIOS
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.live.namespace_fixture import NamespaceFixture


class StandInClient:
    """The subset of `Client` for `NamespaceFixture`. The stand-in runs after each write, and a get takes 0.25 s."""

    def __init__(self, cluster):
        self._cluster, self._api = cluster, cluster.api

    async def get(self, kind, _namespace, name):
        self._cluster.advance_time(0.25)
        if self._cluster.kueue_settings:
            self._cluster.run_kueue()
        return self._api.get(kind, name)

    async def list(self, kind, _namespace, _selector):
        return self._api.list_objects(kind)

    async def create(self, kind, obj):
        return self._run_kueue_after(self._api.create(kind, obj))

    async def patch(self, kind, _namespace, name, patch, _subresource=""):
        return self._run_kueue_after(self._api.patch(kind, name, patch))

    async def delete(self, kind, _namespace, name):
        if is_deleting(response := self._api.delete(kind, name)):
            # The API server increments the generation of an object whose finalizers delay its deletion.
            self._api.patch(kind, name, {"metadata": {"generation": response["metadata"]["generation"] + 1}})
        return self._run_kueue_after(response)

    def _run_kueue_after(self, response):
        self._cluster.run_kueue()
        return response


@pytest.fixture(scope="module")
def recording():
    return load_recording(get_recording_path(TESTED_VERSIONS[-1]))


@pytest.mark.parametrize("name", SCENARIOS)
async def test_the_standin_matches_the_newest_tested_kueue(recording, name):
    cluster = FakeCluster()
    cluster.api.remove(LOCAL_QUEUE, build.QUEUE)
    cluster.api.remove(CLUSTER_QUEUE, cluster.cluster_queue)
    tenant = NamespaceFixture(SimpleNamespace(plane=SimpleNamespace(client=StandInClient(cluster))), None, "team-0")

    async def configure_kueue(**settings):
        cluster.configure_kueue(**settings)

    await SCENARIOS[name](tenant, recorder := Recorder(tenant, configure_kueue))
    assert recorder.summaries == recording[name]
