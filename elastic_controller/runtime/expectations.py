"""Delays a key's reconcile until the stores reflect its previous writes."""

from dataclasses import dataclass, field

from elastic_controller.kube.objects import Json, Kind, get_controller_reference, get_object_key, get_resource_version
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.store import Key, Store


@dataclass(frozen=True)
class _UncertainWrite:
    store: Store
    kind: Kind
    obj: Json


@dataclass
class Expectations:
    """The writes of one key that the stores do not reflect yet."""

    _awaited: list[tuple[Store, str]] = field(default_factory=list)
    _outdated: list[tuple[Store, Key, str]] = field(default_factory=list)
    _uncertain_writes: list[_UncertainWrite] = field(default_factory=list)

    def expect_version(self, store: Store, obj: Json) -> None:
        """Expects `store` to reach the resourceVersion of `obj`."""
        self._awaited.append((store, obj["metadata"]["resourceVersion"]))

    def expect_superseded(self, store: Store, key: Key, version: str) -> None:
        """Expects `store` to replace or remove the resourceVersion `version` of the object `key`."""
        self._outdated.append((store, key, version))

    def add_uncertain_write(self, store: Store, kind: Kind, obj: Json) -> None:
        """Records a write to `obj` whose outcome is unknown. It is a creation if `obj` has no resourceVersion."""
        self._uncertain_writes.append(_UncertainWrite(store, kind, obj))

    async def is_satisfied(self, client: Client) -> bool:
        while self._uncertain_writes:
            await self._resolve_uncertain_write(client, self._uncertain_writes[-1])
            self._uncertain_writes.pop()
        self._awaited = [(store, version) for store, version in self._awaited if not store.has_reached(version)]
        self._outdated = [
            entry for entry in self._outdated if get_resource_version(entry[0].get(*entry[1])) == entry[2]
        ]
        return not self._awaited and not self._outdated

    async def _resolve_uncertain_write(self, client: Client, write: _UncertainWrite) -> None:
        key, version = get_object_key(write.obj), get_resource_version(write.obj)
        live = await client.get(write.kind, *key)
        if version is not None and version != get_resource_version(live):
            self.expect_superseded(write.store, key, version)
        # An object of the same name with another owner may never match the store's selector.
        elif (
            version is None
            and live is not None
            and get_controller_reference(live) == get_controller_reference(write.obj)
        ):
            self.expect_version(write.store, live)
