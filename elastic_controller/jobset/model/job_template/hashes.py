"""The hashes by which Jobs and Workloads are compared with their JobSet's templates.

A hash is computed from the template as first observed. `status.scale.hashes` stores it under a digest of the template's
canonical form, so it is stable when a client reserializes the template, and changes with a semantic edit.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from elastic_controller.kube.objects import compute_digest

ALL_TEMPLATES_SUBJECT = "replicatedJobs"


class StableHash(NamedTuple):
    canonical_key: str
    """The key in `status.scale.hashes`: the subject, and the digest of its canonical form."""
    value: str


def compute_stable_hash(
    known: Mapping[str, str], subject: str, serialized: object, get_canonical_form: Callable[[], object]
) -> StableHash:
    """Returns the hash for `serialized`. Calls `get_canonical_form` only if its digest is not in `known`."""
    value, prefix = compute_digest(serialized), f"{subject}/"
    matching_keys = (key for key, stored in known.items() if stored == value and key.startswith(prefix))
    key = next(matching_keys, None) or prefix + compute_digest(get_canonical_form())
    return StableHash(key, known.get(key, value))
