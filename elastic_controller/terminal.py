"""Escapes untrusted text for terminal output."""


def escape_line(text: str) -> str:
    """Returns `text` with all control characters escaped, including line breaks."""
    return escape_control_characters(text, "")


def escape_control_characters(text: str, allowed: str) -> str:
    """Returns `text` with every control character escaped, except those in `allowed`."""
    return "".join(
        character if character.isprintable() or character in allowed else character.encode("unicode_escape").decode()
        for character in text
    )
