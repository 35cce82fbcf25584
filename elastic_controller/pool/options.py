"""The settings of the pools. `manager/settings.py` makes a flag of each field."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

_File = Annotated[Path | None, Field(title="FILE")]


class PoolOptions(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    task_port: Annotated[int | None, Field(ge=1, le=65535, title="PORT")] = None
    """The port on which callers post events and workers pull them. None, if unset."""
    task_url: Annotated[str | None, Field(pattern=r"^https?://[-\w.:\[\]]+/?$", title="URL")] = None
    """How callers and workers reach the task port on any replica. This process's own address, if unset."""
    task_plaintext: bool = False
    """Serve the task port without TLS, behind a proxy or mesh that encrypts. An http:// task URL implies it."""
    task_tls_cert: _File = None
    """A PEM certificate chain for the task port. If unset, the controller issues its own."""
    task_tls_key: _File = None
    """The key of that certificate."""
    task_tls_ca: _File = None
    """The authority of that certificate, which workers and callers are given."""
