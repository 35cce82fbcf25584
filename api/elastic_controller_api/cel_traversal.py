"""Builds CEL that traverses a tree of values level by level, because CEL has no recursion.

Each level of the tree is one variable of an admission policy. Kubernetes 1.30 cannot flatten a list, so the nodes of
level n lie in lists that are nested n + 1 deep. One nested expression would be shorter, but takes seconds to compile.
"""


def build_level_traversal(nodes: str, level: int, macro: str, body: str, suffix: str = "") -> str:
    """Returns the CEL that applies `macro` (`map` or `all`) to the nodes of `level`.

    `body` refers to the node as `n`. `suffix` is appended to each macro call.
    """
    for depth in range(level, -1, -1):
        item, owner = "n" if depth == level else f"l{depth}", f"l{depth - 1}" if depth else nodes
        body = f"{owner}.{macro}({item}, {body}){suffix}"
    return body


def build_node(*parts: str) -> str:
    """Returns the CEL for a heterogeneous list of `parts`."""
    return f"[{', '.join(f'dyn({part})' for part in parts)}]"
