"""Charges a site for the work that Python does for it in C.

A call or an operator pays for every element that it is handed or makes, unless
it is known to need fewer. A library that is written in Python is watched.
"""

from __future__ import annotations

import bisect
import builtins
import heapq
import math
import operator
import sys
from collections import deque
from types import CodeType
from typing import Any, Callable, Iterator

# These take no longer for a larger collection.
CHEAP = set(
    "len range int float bool abs ord chr id type isinstance iter next append "
    "appendleft popleft popitem add discard get setdefault keys values items "
    "move_to_end choice".split()
)
# These methods go through their arguments, and not through their owner.
OUTWARD = set("extend extendleft join startswith endswith format rotate".split())
TEXTS = (str, bytes, bytearray)
SEQUENCES = (list, tuple, deque, *TEXTS)
SCANNED: tuple[type[Any], ...] = (*SEQUENCES, type({}.values()))
WORD = 1 << 128

# For each site: the elements that were looked at, and those only copied.
visited: list[int] = []
copied: list[int] = []
addresses: dict[int, int] = {}
current = 0
# What `replace` has changed: a module, a name, and the real and metered functions.
replaced: list[tuple[Any, str, Any, Any]] = []


def handle(site: int, value: Any) -> None:
    if isinstance(value, TEXTS):
        copied[site] += len(value)
    elif isinstance(value, (*SCANNED, set, frozenset, dict, range)):
        visited[site] += len(value)
    elif type(value).__name__ in ("dict_keys", "dict_items"):
        visited[site] += len(value)
    elif type(value) is int and not -WORD < value < WORD:
        copied[site] += value.bit_length() // 8


def made(site: int, value: Any) -> Any:
    kind = type(value)
    if kind is int and -WORD < value < WORD:
        return value
    elif kind is list or kind is tuple:
        copied[site] += len(value)
    else:
        handle(site, value)
    return value


def grown(site: int, value: Any) -> None:
    """After `+=`. A text that is where it was has been extended in place."""
    kind = type(value)
    if kind is str or kind is tuple:
        if addresses.get(site) != id(value):
            copied[site] += len(value)
        addresses[site] = id(value)
    elif kind is int:
        made(site, value)


def each(site: int, items: Iterator[Any]) -> Iterator[Any]:
    for item in items:
        visited[site] += 1
        yield item


def spread(site: int, value: Any) -> Any:
    """What a function is handed. An iterator pays as it is used up."""
    if hasattr(value, "__next__") and not hasattr(value, "read"):
        return each(site, value)
    handle(site, value)
    return value


def search(site: int, item: Any, container: Any) -> bool:
    if isinstance(container, str):
        at = container.find(item)
        copied[site] += len(container) if at < 0 else at + len(item)
        return at >= 0
    elif isinstance(container, SCANNED) and not isinstance(container, TEXTS):
        try:
            visited[site] += operator.indexOf(container, item) + 1
            return True
        except ValueError:
            visited[site] += len(container)
            return False
    return item in (
        spread(site, container) if hasattr(container, "__next__") else container
    )


def shift(site: int, sequence: Any, at: int) -> None:
    """A list moves up all that comes after a place, and a deque the nearer end."""
    after = max(len(sequence) - at, 0) if at >= 0 else -at
    is_deque = isinstance(sequence, deque)
    copied[site] += max(min(after, len(sequence) - after), 0) if is_deque else after


class Shifting:
    """Stands for a collection that loses an item or has a slice replaced."""

    def __init__(self, site: int, owner: Any) -> None:
        self.site, self.owner = site, owner

    def __getitem__(self, key: Any) -> Any:
        return made(self.site, self.owner[key])

    def __setitem__(self, key: slice, value: Any) -> None:
        before = len(self.owner)
        self.owner[key] = spread(self.site, value)
        if len(self.owner) != before:
            shift(self.site, self.owner, key.start or 0)

    def __delitem__(self, key: Any) -> None:
        if isinstance(self.owner, SEQUENCES):
            shift(self.site, self.owner, getattr(key, "start", key) or 0)
        del self.owner[key]


def method(site: int, owner: Any, name: str, arguments: tuple[Any, ...]) -> None:
    """Charges for what a sequence's method does with the sequence."""
    if name in ("pop", "insert"):
        shift(site, owner, arguments[0] if arguments else -1)
    elif name == "remove" and search(site, arguments[0], owner):
        shift(site, owner, owner.index(arguments[0]))
    elif name == "sort":
        visited[site] += len(owner) * len(owner).bit_length()
    elif name == "copy":
        made(site, owner)
    elif name not in OUTWARD:
        handle(site, owner)


def watch(*_: Any) -> None:
    visited[current] += 1


def callee(site: int, function: Any) -> Any:
    """What to call in a function's place."""
    global current
    current = site
    is_lazy = isinstance(function, type) and hasattr(function, "__next__")
    home = getattr(function, "__module__", None)
    name = getattr(function, "__name__", "")
    if is_lazy or home in ("__main__", "versus_call", __name__) or name in CHEAP:
        return function
    owner = getattr(function, "__self__", None)

    def metered(*arguments: Any, **keywords: Any) -> Any:
        if name in ("index", "find") and isinstance(owner, SEQUENCES):
            at = function(*arguments, **keywords)
            passed = (len(owner) if at < 0 else at) - sum(arguments[1:2])
            (copied if isinstance(owner, TEXTS) else visited)[site] += max(passed, 0)
            return at
        elif isinstance(owner, SEQUENCES):
            method(site, owner, name, arguments)
        if name in ("pop", "insert", "remove"):
            return function(*arguments, **keywords)
        handed = [spread(site, argument) for argument in arguments]
        # PyPy's built-in functions have code too, of another type.
        if not isinstance(getattr(function, "__code__", None), CodeType):
            return made(site, function(*handed, **keywords))
        sys.setprofile(watch)
        try:
            return function(*handed, **keywords)
        finally:
            sys.setprofile(None)

    return metered


def replace(module: Any, names: str, cost: Callable[..., int]) -> None:
    """Has functions pay a cost of their own, whoever calls them."""

    def metered(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            result = function(*arguments, **keywords)
            visited[current] += cost(result, *arguments)
            return result

        return call

    for name in names.split():
        function = getattr(module, name)
        for holder in (module, builtins):
            if getattr(holder, name, None) is function:
                setattr(holder, name, metered(function))
                replaced.append((holder, name, function, getattr(holder, name)))


def set_metering(is_on: bool) -> None:
    for holder, name, real, metered in replaced:
        setattr(holder, name, metered if is_on else real)


def levels(_: Any, collection: Any, *rest: Any) -> int:
    return len(collection).bit_length()


def bits(number: Any) -> int:
    return number.bit_length() if isinstance(number, int) else 0


replace(heapq, "heappush heappop heapreplace heappushpop", levels)
replace(bisect, "bisect bisect_left bisect_right", levels)
replace(builtins, "sorted", lambda result, _: len(result) * levels(_, result))
replace(builtins, "pow", lambda _, *numbers: bits(numbers[1]) if numbers[2:] else 0)
replace(math, "gcd", lambda _, *numbers: min(map(bits, numbers), default=0))

METERS: list[Callable[..., Any]] = [made, grown, spread, search, Shifting, callee]
