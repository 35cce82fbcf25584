"""Reads and caches the cluster objects that `check` needs, with the user's own permissions."""

from elastic_controller.jobset.controller.dry_runs import DryRunner
from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, Kind, get_object_key
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError, Client


class Cluster:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._cache: dict[tuple[Kind, str, str], dict[str, Json] | None] = {}
        self.dry_runner = DryRunner(client)

    async def get_objects(self, kind: Kind, namespace: str = "", name: str = "") -> dict[str, Json] | None:
        """Returns the objects of `kind` by name, or only the one called `name`. Returns None if access is forbidden."""
        key = kind, namespace, name
        if key not in self._cache:
            self._cache[key] = await self._fetch_objects(kind, namespace, name)
        return self._cache[key]

    async def get_kueue_config_map(self) -> Json | None:
        namespace, name = keys.KUEUE_CONFIG_MAP.split("/")
        return (await self.get_objects(kinds.CONFIG_MAP, namespace, name) or {}).get(name)

    async def is_served(self, kind: Kind) -> bool:
        return await self._client.get_path(kind.api_path) is not None

    async def _fetch_objects(self, kind: Kind, namespace: str, name: str) -> dict[str, Json] | None:
        client = self._client
        try:
            found = [await client.get(kind, namespace, name)] if name else await client.list(kind, namespace)
        except ApiError as error:
            if error.code not in (403, 404):
                raise
            return None if error.code == 403 else {}
        return {get_object_key(obj)[1]: obj for obj in found if obj}
