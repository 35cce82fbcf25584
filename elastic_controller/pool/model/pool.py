"""A WorkerPool: which of its workers may claim tasks, and the JobSet manifest of a new worker."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from elastic_controller.kube.kinds import JOBSET, WORKER_POOL
from elastic_controller.kube.objects import Json, ObjectView, compute_digest, get_nested, is_deleting
from elastic_controller.pool.model import keys
from elastic_controller.pool.model.keys import POOL_LABEL, WORKER_AUDIENCE, WORKER_LABEL
from elastic_controller.pool.model.worker import Worker, get_connection_variables
from elastic_controller.worker import environment
from elastic_controller_api import State
from elastic_controller_api.pool import UpdateStrategy, WorkerPoolSpec, WorkerPoolStatus

_PROPAGATED_LABELS = ("kueue.x-k8s.io/queue-name", "kueue.x-k8s.io/priority-class")
_MAX_CA_BUNDLE_LENGTH = 512 * 1024
_TOKEN_VOLUME = "elastic-controller-token"
_TOKEN_MOUNT = "/var/run/secrets/elastic-controller.io"
_TERMINATION_MESSAGE_DEFAULTS = {"terminationMessagePolicy": "FallbackToLogsOnError"}
"""The kubelet then puts the end of a failed container's log into the pod's status."""


@dataclass(frozen=True)
class Endpoint:
    """Where callers and workers reach the controller."""

    url: str
    authority: str | None = None

    def to_plaintext(self) -> "Endpoint":
        """Returns the endpoint that workers were given before TLS was enabled. The same port still serves them."""
        return Endpoint(self.url.replace("https://", "http://", 1))


@dataclass(frozen=True)
class Pool(ObjectView):
    endpoint: Endpoint

    @cached_property
    def spec(self) -> WorkerPoolSpec:
        return WorkerPoolSpec.model_validate(self.raw["spec"])

    @cached_property
    def status(self) -> WorkerPoolStatus:
        return WorkerPoolStatus.model_validate(self.raw.get("status") or {})

    @property
    def url(self) -> str:
        return f"{self.endpoint.url}/v1/namespaces/{self.namespace}/pools/{self.name}"

    @property
    def owner_reference(self) -> Json:
        return {"apiVersion": WORKER_POOL.api_version, "kind": WORKER_POOL.name, "name": self.name, "uid": self.uid}

    @cached_property
    def template_hash(self) -> str:
        """Identifies a rollout. It changes with any input of a worker's manifest, except when TLS is enabled."""
        plaintext_hash = self._plaintext_pool._worker_hash
        return plaintext_hash if self.status.template_hash == plaintext_hash else self._worker_hash

    @cached_property
    def _worker_hash(self) -> str:
        return compute_digest([self.spec.template, self._propagated_labels, self.url, self.endpoint.authority])

    @cached_property
    def _plaintext_pool(self) -> "Pool":
        return Pool(self.raw, self.endpoint.to_plaintext())

    def is_current(self, worker: Worker) -> bool:
        return worker.template_hash == self._worker_hash or worker.template_hash == self._plaintext_pool._worker_hash

    def is_disconnected(self, worker: Worker) -> bool:
        """Returns whether the worker's TLS handshakes can no longer succeed, so that it can never report its task."""
        url, authority = worker.connection.get(environment.URL), worker.connection.get(environment.CA_CERTS)
        if self.is_current(worker) or worker.connection == self._connection:
            return False
        if self.url.startswith("http://"):
            return url == self.url.replace("http://", "https://", 1)
        are_both_known = bool(authority and self.endpoint.authority)
        return url == self.url and are_both_known and not _has_common_public_key(authority, self.endpoint.authority)

    def list_serving_workers(self, workers: list[Worker]) -> list[Worker]:
        """Returns the workers that may claim another task. The others are retired once they are idle."""
        limit = self.spec.tasks_per_worker
        eligible = [
            worker
            for worker in sorted(workers, key=_get_retention_order)
            if self._is_eligible(worker) and not worker.ended and (limit is None or worker.tasks_taken < limit)
        ]
        current = [worker for worker in eligible if self.is_current(worker)]
        outdated = [worker for worker in eligible if not self.is_current(worker)]
        return current[: self.spec.max_workers] + outdated[: self.spec.max_workers]

    def can_claim(self, worker: Worker, workers: list[Worker], unfinished_claim: bool) -> bool:
        """Returns whether `worker` may claim a task. It may retry an unfinished claim, which is already counted."""
        if worker.eviction_id:
            return False
        candidates = filter(self._is_eligible, workers) if unfinished_claim else self.list_serving_workers(workers)
        return any(candidate.name == worker.name for candidate in candidates)

    def _is_eligible(self, worker: Worker) -> bool:
        return not is_deleting(worker.raw) and (self.is_current(worker) or self._can_serve_during_rollout(worker))

    def _can_serve_during_rollout(self, worker: Worker) -> bool:
        """An outdated worker serves only if it has loaded before, and can still reach the controller."""
        retiring = self.status.rollout.retiring if self.status.rollout else None
        is_rolling = self.spec.update_strategy == UpdateStrategy.ROLLING
        is_usable = worker.has_ever_loaded and self._can_connect(worker)
        return is_rolling and is_usable and worker.name not in (retiring or ())

    def _can_connect(self, worker: Worker) -> bool:
        connection = worker.connection
        if connection in (self._connection, self._plaintext_pool._connection):
            return True
        is_same_url = connection.get(environment.URL) == self.url
        return is_same_url and _has_common_public_key(connection.get(environment.CA_CERTS), self.endpoint.authority)

    @cached_property
    def _connection(self) -> Json:
        return get_connection_variables(self._build_pod_template(""))

    def build_worker(self, index: int) -> Json:
        name = f"{self.name}-{self.uid[:5]}-{index}"
        metadata = {
            "name": name,
            "namespace": self.namespace,
            "labels": {POOL_LABEL: self.name, **self._propagated_labels},
            "annotations": {keys.TEMPLATE_HASH: self._worker_hash, keys.NUMBER: str(index)},
            "ownerReferences": [self.owner_reference | {"controller": True}],
        }
        job = {"parallelism": 1, "completions": 1, "backoffLimit": 0, "template": self._build_pod_template(name)}
        replicated_jobs = [{"name": "w", "template": {"spec": job}}]
        return JOBSET.build_object(
            metadata, spec={"replicatedJobs": replicated_jobs, "network": {"enableDNSHostnames": False}}
        )

    @property
    def _propagated_labels(self) -> dict[str, str]:
        labels = get_nested(self.raw, "metadata", "labels", default={})
        return {key: labels[key] for key in _PROPAGATED_LABELS if key in labels}

    def _build_pod_template(self, worker: str) -> Json:
        """`restartPolicy` is `Never`, so that a new process cannot be mistaken for the previous one in the same pod."""
        metadata, spec = get_nested(self.spec.template, "metadata", default={}), self.spec.template["spec"]
        variables = {environment.URL: self.url, environment.TOKEN_FILE: f"{_TOKEN_MOUNT}/token"}
        variables |= {environment.CA_CERTS: self.endpoint.authority} if self.endpoint.authority else {}

        def add_connection(container: Json) -> Json:
            declared = {variable["name"] for variable in container.get("env", ())}
            added = [{"name": name, "value": value} for name, value in variables.items() if name not in declared]
            mounts = [
                *container.get("volumeMounts", ()),
                {"name": _TOKEN_VOLUME, "mountPath": _TOKEN_MOUNT, "readOnly": True},
            ]
            connection = {"env": [*added, *container.get("env", ())], "volumeMounts": mounts}
            return _TERMINATION_MESSAGE_DEFAULTS | container | connection

        annotations = metadata.get("annotations", {}) | {keys.CONTAINER: spec["containers"][0]["name"]}
        token = {"serviceAccountToken": {"audience": WORKER_AUDIENCE, "path": "token", "expirationSeconds": 3600}}
        return {
            "metadata": metadata
            | {
                "labels": metadata.get("labels", {}) | {POOL_LABEL: self.name, WORKER_LABEL: worker},
                "annotations": annotations,
            },
            "spec": spec
            | {
                "restartPolicy": "Never",
                "containers": list(map(add_connection, spec["containers"])),
                "volumes": [*spec.get("volumes", ()), {"name": _TOKEN_VOLUME, "projected": {"sources": [token]}}],
            },
        }


def _get_retention_order(worker: Worker) -> tuple[bool, bool, int]:
    return not worker.is_loaded, worker.state != State.RUNNING, worker.number


def _has_common_public_key(first_bundle: str | None, second_bundle: str | None) -> bool:
    """Returns whether a certificate authority is in both PEM bundles. One renewed with the same key counts."""
    return not _parse_public_keys(first_bundle).isdisjoint(_parse_public_keys(second_bundle))


@lru_cache(maxsize=16)
def _parse_public_keys(bundle: str | None) -> frozenset[bytes]:
    """Returns no keys for a malformed or oversized `bundle`, which a tenant can write into a worker's JobSet."""
    # Imported here, since the task commands load this module and never compare bundles.
    from cryptography import x509
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    if not bundle or len(bundle) > _MAX_CA_BUNDLE_LENGTH:
        return frozenset()
    try:
        public_keys = [certificate.public_key() for certificate in x509.load_pem_x509_certificates(bundle.encode())]
    except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion):
        return frozenset()
    return frozenset(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo) for key in public_keys)
