"""The operator's settings, read from flags or ELASTIC_CONTROLLER_* environment variables.

Each setting is a field of `Settings` or of one of its two base classes. Its flag is generated from that field: the
docstring is the help text, and the title is the metavar.
"""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from elastic_controller.account import NAMESPACE, SERVICE_ACCOUNT_DIR
from elastic_controller.jobset.model.options import Options, split_commas
from elastic_controller.pool.options import PoolOptions
from elastic_controller.telemetry.logs import LogFormat

_Namespace = Annotated[str, Field(pattern="^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$")]


class Settings(BaseSettings, PoolOptions, Options):
    model_config = SettingsConfigDict(env_prefix="ELASTIC_CONTROLLER_", env_ignore_empty=True, enable_decoding=False)

    kubeconfig: Annotated[Path | None, Field(title="FILE")] = None
    """If unset: $KUBECONFIG, the pod's service account, then ~/.kube/config."""
    service_account_dir: Annotated[Path, Field(title="DIR")] = SERVICE_ACCOUNT_DIR
    """Where a pod's token and ca.crt are."""
    namespaces: Annotated[tuple[_Namespace, ...], BeforeValidator(split_commas), Field(title="A,B")] = ()
    """The namespaces to watch. All, if unset."""
    workers: Annotated[int, Field(ge=1, le=1024, title="N")] = 16
    """How many JobSets are worked on at once."""
    max_qps: Annotated[float, Field(ge=1, le=1e6, title="N")] = 500
    """The most requests per second to the API server, watches and the Lease aside."""
    leader_elect: bool = False
    """Work only while holding the Lease, so that replicas can stand by."""
    lease_namespace: Annotated[_Namespace, Field(title="NAME")] = NAMESPACE
    """Where the Lease and the Secret with the task port's certificate authority are."""
    lease_duration: Annotated[float, Field(ge=2, le=3600, title="SECONDS")] = 15
    """How long a standby waits for a leader that has fallen silent."""
    http_host: Annotated[str, Field(title="ADDRESS")] = "127.0.0.1"
    """The address to listen on."""
    http_port: Annotated[int | None, Field(ge=1, le=65535, title="PORT")] = None
    """The port for the probes and /metrics. None, if unset."""
    log_format: Annotated[LogFormat, Field(title="json|text")] = "json"
    """How log lines are written."""
