"""The ResourceFlavors that a pod set was granted, one for each group of resources."""

Flavors = frozenset[str]


def format_flavors(flavors: Flavors) -> str:
    """Returns flavors as they are stored in a Job's annotation and in `status.scale.flavor`."""
    return ",".join(sorted(flavors))


def parse_flavors(text: str) -> Flavors:
    return frozenset(filter(None, text.split(",")))
