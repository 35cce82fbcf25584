"""An in-memory API server, for tests that must control every interleaving."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta

from elastic_controller.kube.kinds import POD
from elastic_controller.kube.objects import format_timestamp, get_label, get_nested, get_object_key
from elastic_controller.runtime.client import ApiError, TransportError

GRACE_SECONDS = 30


class Crash(BaseException):
    """Simulates a crash of the controller's process."""


def copy_json(value):
    """Several times as fast as `copy.deepcopy`."""
    if isinstance(value, dict):
        return {key: copy_json(each) for key, each in value.items()}
    return [copy_json(each) for each in value] if isinstance(value, list) else value


def apply_merge_patch(target, patch):
    if not isinstance(patch, dict):
        return copy_json(patch)
    result = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = apply_merge_patch(result.get(key), value)
    return result


class FakeApiServer:
    def __init__(self):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.version = 1
        self.objects = defaultdict(dict)
        self.history = defaultdict(list)
        self.after_write = lambda: None

    def restore_objects(self, objects, now):
        """Replaces the contents with the (kind, object) pairs in `objects`, keeping their UIDs and resourceVersions."""
        self.objects.clear()
        self.history.clear()
        self.now, self.version = now, max(int(obj["metadata"]["resourceVersion"]) for _, obj in objects)
        for kind, obj in objects:
            self.objects[kind][get_object_key(obj)[1]] = obj

    def list_objects(self, kind):
        return list(self.objects[kind].values())

    def get(self, kind, name):
        return self.objects[kind].get(name)

    def create(self, kind, obj):
        if obj["metadata"]["name"] in self.objects[kind]:
            raise ApiError(409, "already exists", "AlreadyExists")
        server_metadata = {
            "uid": f"uid-{self.version}",
            "generation": 1,
            "creationTimestamp": format_timestamp(self.now),
        }
        return self._store_object(kind, apply_merge_patch(obj, {"metadata": server_metadata}))

    def patch(self, kind, name, patch):
        before = self._get_with_preconditions(kind, name, patch.get("metadata", {}))
        after = apply_merge_patch(before, patch)
        if after == before:
            return before
        if after.get("spec") != before.get("spec"):
            after = apply_merge_patch(after, {"metadata": {"generation": before["metadata"]["generation"] + 1}})
        if kind is not POD and "deletionTimestamp" in after["metadata"] and not after["metadata"].get("finalizers"):
            self.remove(kind, name)
            return after
        return self._store_object(kind, after)

    def delete(self, kind, name, preconditions=None, propagationPolicy="Background", gracePeriodSeconds=None):
        metadata = self._get_with_preconditions(kind, name, preconditions or {})["metadata"]
        finalizers = [each for each in metadata.get("finalizers", []) if each != "foregroundDeletion"]
        finalizers += ["foregroundDeletion"] if propagationPolicy == "Foreground" else []
        if not finalizers and kind is not POD:
            self.remove(kind, name)
            return {"kind": "Status", "metadata": {}}
        pod_grace_seconds = get_nested(
            self.get(kind, name), "spec", "terminationGracePeriodSeconds", default=GRACE_SECONDS
        )
        before = metadata.get("deletionGracePeriodSeconds", pod_grace_seconds if kind is POD else 0)
        grace = before if gracePeriodSeconds is None else min(before, gracePeriodSeconds)
        deadline = format_timestamp(self.now + timedelta(seconds=min(grace, 2**32)))
        deadline = metadata.get("deletionTimestamp", deadline) if grace == before else deadline
        deletion_metadata = {
            "deletionTimestamp": deadline,
            "deletionGracePeriodSeconds": grace,
            "finalizers": finalizers,
        }
        return self.patch(kind, name, {"metadata": deletion_metadata})

    def remove(self, kind, name):
        self.history[kind].append(("remove", self._assign_resource_version(self.objects[kind].pop(name))))
        self.after_write()

    def _get_with_preconditions(self, kind, name, preconditions):
        if (obj := self.get(kind, name)) is None:
            raise ApiError(404, "not found", "NotFound")
        if any(
            field in preconditions and preconditions[field] != obj["metadata"][field]
            for field in ("uid", "resourceVersion")
        ):
            raise ApiError(409, "conflict", "Conflict")
        return obj

    def _assign_resource_version(self, obj):
        self.version += 1
        return apply_merge_patch(obj, {"metadata": {"resourceVersion": str(self.version)}})

    def _store_object(self, kind, obj):
        obj = self.objects[kind][get_object_key(obj)[1]] = self._assign_resource_version(obj)
        self.history[kind].append(("put", obj))
        self.after_write()
        return obj


class FakeClient:
    """The subset of `Client` that the controller uses, with fault injection."""

    def __init__(self, api):
        self.api = api
        self.writes = self.dry_runs = 0
        self.dry_run_handler = lambda kind, obj: obj
        """Returns the response to a dry run."""
        self.fault = None
        """("crash" | "lost answer" | "lost request", the number of writes that precede the fault)"""
        self.should_reject = lambda kind, body: False
        self.on_change = lambda kind, before, after: None
        """Called after each successful write of the controller. An object that does not exist is None."""

    async def get(self, kind, _namespace, name):
        return self.api.get(kind, name)

    async def list(self, kind, _namespace, selector, transform):
        key, value = selector.split("=")
        return [transform(obj) for obj in self.api.list_objects(kind) if get_label(obj, key) == value]

    async def create(self, kind, obj, strict=False, dry_run=False):
        if dry_run:
            self.dry_runs += 1
            return self.dry_run_handler(kind, obj)
        return self._perform_write(kind, obj["metadata"]["name"], obj, lambda: self.api.create(kind, obj))

    async def patch(self, kind, _namespace, name, patch, subresource=""):
        assert "resourceVersion" in patch["metadata"]
        assert ("status" in patch) == (subresource == "status")
        return self._perform_write(kind, name, patch, lambda: self.api.patch(kind, name, patch))

    async def delete(self, kind, _namespace, name, **options):
        assert "uid" in options["preconditions"]
        return self._perform_write(kind, name, options, lambda: self.api.delete(kind, name, **options))

    def _perform_write(self, kind, name, body, perform):
        fault, countdown = self.fault or (None, 1)
        if fault == "crash" and not countdown:
            raise Crash
        self.fault = (fault, countdown - 1) if fault and countdown else None
        self.writes += 1
        if self.should_reject(kind, body):
            raise ApiError(403, "refused by the test")
        if fault == "lost request" and not countdown:
            raise TransportError("lost")
        before, response = self.api.get(kind, name), perform()
        self.on_change(kind, before, self.api.get(kind, name))
        if fault == "lost answer" and not countdown:
            raise TransportError("lost")
        return response
