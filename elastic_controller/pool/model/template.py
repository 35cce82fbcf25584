"""Detects a pool template that the API server accepts, but from which no worker can be built. No I/O."""

from elastic_controller.pool.model.payload import is_too_deep
from elastic_controller.pool.model.pool import Pool

INVALID_TEMPLATE = "InvalidTemplate"
_MAX_DEPTH = 248
"""Lower than `MAX_DEPTH`, since a worker's JobSet adds nesting levels."""
_PLACEHOLDER = {"spec": {"containers": [{"name": "invalid-template"}]}}


def validate_template(pool: Pool) -> tuple[Pool, str | None]:
    """Returns the pool and its template's error, if any.

    An invalid template is replaced by a placeholder, from which no worker may be created. The existing workers are then
    outdated, and serve as they do while any other new template fails to start.
    """
    if not is_too_deep(pool.raw["spec"]["template"], _MAX_DEPTH):
        return pool, None
    error = f"spec.template is nested more than {_MAX_DEPTH} levels deep"
    return Pool(pool.raw | {"spec": pool.raw["spec"] | {"template": _PLACEHOLDER}}, pool.endpoint), error
