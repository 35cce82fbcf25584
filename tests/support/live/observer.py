"""Records every change to pods, Jobs and Workloads. They share one etcd, so resourceVersion orders all changes."""

from collections import defaultdict

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import get_controller_reference, get_label, get_nested, get_object_key
from elastic_controller.kueue import keys
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from tests.support.grants import count_pods_without_quota
from tests.support.waits import wait_until


class _RecordingStore(Store):
    def __init__(self, kind, changes):
        super().__init__(lambda obj: [get_object_key(obj)[0]])
        self.listeners.append(
            lambda before, after: changes[get_object_key(after or before)[0]].append(
                (int(self.version), kind, get_object_key(after or before)[1], after)
            )
        )


class Observer:
    def __init__(self, client):
        self._client = client
        self._changes = defaultdict(list)
        self.watches = [Watch(client, kind, _RecordingStore(kind, self._changes)) for kind in (POD, JOB, WORKLOAD)]
        self._recorded_watches = list(self.watches)
        self._queue_history = defaultdict(list)
        jobsets = Store(lambda obj: [])
        jobsets.listeners.append(self._record_queue)
        self.watches.append(Watch(client, JOBSET, jobsets))

    def _record_queue(self, _before, jobset):
        if jobset:
            metadata, queue = jobset["metadata"], get_nested(jobset, "status", "scale", "queue")
            self._queue_history[metadata["uid"]].append((int(metadata["resourceVersion"]), queue))

    def _is_queued(self, pod):
        """Returns whether the JobSet of `pod` was queued at this version of the pod."""
        history = self._queue_history[get_label(pod, names.JOBSET_UID)]
        version = int(pod["metadata"]["resourceVersion"])
        return bool(next((queue for since, queue in reversed(history) if since < version), None))

    async def get_history(self, namespace):
        """Returns the objects in `namespace`, by kind and name, after each change."""

        async def is_synced():
            for watch in self._recorded_watches:
                live = {each["metadata"]["resourceVersion"] for each in await self._client.list(watch.kind, namespace)}
                if live != {each["metadata"]["resourceVersion"] for each in watch.store.find(namespace)}:
                    return False
            return True

        await wait_until(is_synced)
        state, states = {watch.kind: {} for watch in self._recorded_watches}, []
        for _, kind, name, obj in sorted(self._changes[namespace], key=lambda change: change[0]):
            others = {key: value for key, value in state[kind].items() if key != name}
            state = {**state, kind: others | ({name: obj} if obj else {})}
            states.append(state)
        return states

    async def assert_pods_had_quota(self, namespace):
        first_versions = {}
        for state in await self.get_history(namespace):
            by_jobset = defaultdict(list)
            for pod in state[POD].values():
                first_version = first_versions.setdefault(pod["metadata"]["uid"], pod)
                if get_label(pod, keys.POD_SET) or self._is_queued(first_version):
                    by_jobset[get_label(pod, names.JOBSET_UID)].append(pod)
            for uid, pods in by_jobset.items():
                owned = [
                    each
                    for each in state[WORKLOAD].values()
                    if (get_controller_reference(each) or {}).get("uid") == uid
                ]
                excess = count_pods_without_quota(pods, owned)
                assert not excess, f"pods ran without quota: {excess}"
