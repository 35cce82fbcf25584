"""Helpers for the contract tests of kueue/workarounds/."""


def describe_fix(module):
    """Returns the message for an assertion that fails because Kueue no longer has the fault."""
    return (
        f"Kueue has fixed this fault. Leave its version out of affected_minors in kueue/workarounds/{module}.py, "
        "and delete that module once no supported version is affected"
    )
