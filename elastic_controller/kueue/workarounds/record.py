"""The metadata of a workaround: the upstream issue, the affected versions and the contract test."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Workaround:
    upstream_issue: int | None
    """The number of the issue or pull request in kubernetes-sigs/kueue that tracks the fault. None if none is known."""
    related_changes: tuple[int, ...] = ()
    """The pull requests there that introduced the behaviour, or that fixed only a part of it."""
    affected_minors: tuple[str, ...]
    """The supported minor versions that have the fault, such as `0.21`."""
    contract_test: str
    """The name of the test in a `test_workarounds.py` under tests/e2e/ that fails once Kueue has fixed the fault."""
    tested_precondition: str | None = None
    """What `contract_test` asserts instead, if it does not reproduce the fault itself."""
