"""Reports Kueue's version and its support level, in the log and as a metric."""

import logging

from opentelemetry.metrics import Observation

from elastic_controller.kube.kinds import DEPLOYMENT
from elastic_controller.kueue.deployment import KueueDeployment, get_deployment_key
from elastic_controller.kueue.versions import KueueVersion, SupportLevel, classify_version, describe_support
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch

log = logging.getLogger(__name__)

_LOG_LEVELS = {SupportLevel.SUPPORTED: logging.INFO, SupportLevel.TOO_OLD: logging.ERROR}


class KueueVersionMonitor:
    """Watches Kueue's Deployment by name. No decision depends on it, so the permission is optional."""

    def __init__(self, client: Client, kueue_config_map: str) -> None:
        namespace, name = self._key = get_deployment_key(kueue_config_map)
        self._store = Store()
        self.watch = Watch(
            client, DEPLOYMENT, self._store, namespace=namespace, fields=f"metadata.name={name}", may_be_forbidden=True
        )
        self._last_message = ""

    def start_logging(self) -> None:
        """Logs the version now and after each change. The store must have synced."""
        self._store.listeners.append(lambda _before, _after: self._log_change())
        self._store.served_listeners.append(self._log_change)
        self._log_change()

    def get_observations(self) -> list[Observation]:
        version, _ = self._read_version()
        return [Observation(1, {"version": str(version or ""), "support": classify_version(version).value})]

    def _read_version(self) -> tuple[KueueVersion | None, str]:
        """Returns the version, and its source or the cause of its absence."""
        subject = f"the Deployment {'/'.join(self._key)}"
        if not self._store.served:
            return None, f"no permission to list and watch {subject}"
        raw = self._store.get(*self._key)
        if raw is None:
            return None, f"{subject} does not exist"
        deployment = KueueDeployment(raw)
        return deployment.version, f"{subject} has the image {deployment.image}"

    def _log_change(self) -> None:
        version, source = self._read_version()
        message = f"{describe_support(version)}: {source}"
        if message != self._last_message:
            self._last_message = message
            log.log(_LOG_LEVELS.get(classify_version(version), logging.WARNING), "%s", message)
