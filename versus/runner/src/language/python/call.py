"""Calls a solution that is a function; function/mod.rs has the protocol."""

import json
import os
import sys
import time
from typing import Any, Callable, Iterable

MARK = "\x1e"


def plain(value: Any) -> Any:
    """What stands for a value that JSON lacks, such as a deque."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else repr(value)


def serve(function: Callable[..., Any]) -> None:
    arguments = [json.loads(line) for line in sys.stdin]
    if "VERSUS_REHEARSAL" in os.environ:
        from inspect import signature

        try:
            signature(function).bind(*arguments)
        except TypeError:
            print(MARK + "misfit")
        return
    out = sys.stdout
    with open(os.devnull, "w", encoding="utf-8") as sys.stdout:
        began = time.perf_counter_ns()
        result = function(*arguments)
        took = time.perf_counter_ns() - began
    sys.stdout = out
    print(f"{MARK}{took}", json.dumps(result, ensure_ascii=False, default=plain))
