"""A view of the Deployment of Kueue's manager.

Kueue publishes its version nowhere else: its CRDs have none, and only its chart labels the ConfigMap.
"""

from dataclasses import dataclass

from elastic_controller.kube.objects import Json, find_container, get_label
from elastic_controller.kueue.versions import KueueVersion, parse_version

VERSION_LABEL = "app.kubernetes.io/version"
_CONFIG_MAP_SUFFIX = "-manager-config"


def get_deployment_key(kueue_config_map: str) -> tuple[str, str]:
    """Returns the Deployment's namespace and name. Kueue's chart gives it the same prefix as the ConfigMap."""
    namespace, name = kueue_config_map.split("/")
    prefix = name.removesuffix(_CONFIG_MAP_SUFFIX) if name.endswith(_CONFIG_MAP_SUFFIX) else "kueue"
    return namespace, f"{prefix}-controller-manager"


@dataclass(frozen=True)
class KueueDeployment:
    raw: Json

    @property
    def image(self) -> str:
        return str(find_container(self.raw, "manager").get("image", ""))

    @property
    def arguments(self) -> list[str]:
        container = find_container(self.raw, "manager")
        return [*container.get("command", []), *container.get("args", [])]

    @property
    def version(self) -> KueueVersion | None:
        """The version in the image's tag, or in `VERSION_LABEL` if the image has no tag.

        The label has the chart's version even if `image.tag` overrides it, so it does not replace a tag like `main`.
        """
        tag = self.image.partition("@")[0].rpartition("/")[2].partition(":")[2]
        return parse_version(tag or get_label(self.raw, VERSION_LABEL))
