"""LeetCode's linked lists and trees, and the arrays that it writes them as."""

import builtins
import sys
from typing import Any, List, Optional

# A result with more nodes than this is taken to have a cycle.
MOST_NODES = 1 << 20
ENDLESS = "a cycle of nodes"


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


def install() -> None:
    vars(builtins).update(ListNode=ListNode, TreeNode=TreeNode)


def build(values: Any, name: Optional[str], depth: int) -> Any:
    """With the solution's own class of that name, if it has one."""
    if name is None:
        return values
    if depth > 0:
        return [build(inner, name, depth - 1) for inner in values]
    make = vars(sys.modules["__main__"]).get(name, globals()[name])
    nodes = [None if value is None else make(value) for value in values]
    later = iter(nodes[1:])
    for node in nodes:
        for link in [] if node is None else links(node):
            setattr(node, link, next(later, None))
    return nodes[0] if nodes else None


def links(value: Any) -> List[str]:
    return [link for link in ("next", "left", "right") if hasattr(value, link)]


def flatten(first: Any) -> Any:
    nodes, names = [first], links(first)
    for node in nodes:
        if len(nodes) > 2 * MOST_NODES:
            return ENDLESS
        if node is not None:
            nodes += [getattr(node, link) for link in names]
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]
