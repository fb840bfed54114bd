"""Measures the memory of main.py as it is written; footprint.rs has the report."""

from __future__ import annotations

import builtins
import gc
import sys
import threading
import tracemalloc
from collections import Counter
from types import CodeType, FrameType
from typing import Any

import versus_worker as worker

# A stream keeps so much text, which would pass for growth on a small input.
CHUNK = 32
# What the gauge itself allocates between two events.
OWN = 64
# The holders are looked at again when the heap has grown so many times.
GROWTH = 1.3


class Gauge:
    def __init__(self, by_line: bool) -> None:
        self.by_line = by_line
        self.start()

    def start(self) -> None:
        self.held: Counter[int] = Counter()
        self.allocated: Counter[int] = Counter()
        self.heap = self.stack = self.frames = 0
        self.line = self.before = self.looked_at = 0
        tracemalloc.stop()
        gc.collect()
        threading.settrace(self.trace)
        sys.settrace(self.trace)
        tracemalloc.start()

    def stop(self) -> None:
        sys.settrace(None)
        threading.settrace(None)  # type: ignore[arg-type, unused-ignore]
        self.heap = max(self.heap, tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()

    def observe(self, is_beginning: bool) -> None:
        """A function's caller tells when the call begins and ends."""
        (self.start if is_beginning else self.stop)()

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != "main.py":
            return None
        if event == "call":
            frame.f_trace_lines = self.by_line
            if frame.f_code.co_name == "<module>":
                for stream in (sys.stdin, sys.stdout):
                    setattr(stream, "_CHUNK_SIZE", CHUNK)
            self.frames += sys.getsizeof(frame)
            self.stack = max(self.stack, self.frames)
        elif event == "return":
            self.frames -= sys.getsizeof(frame)
        if self.by_line and tracemalloc.is_tracing():
            self.charge(sys.getsizeof(frame) if event == "call" else 0)
            running = frame.f_back if event == "return" else frame
            if running and running.f_code.co_filename == "main.py":
                self.line = running.f_lineno or self.line
        return self.trace

    def charge(self, frame_bytes: int) -> None:
        """Puts what has been allocated since the last event down to its line."""
        now, peak = tracemalloc.get_traced_memory()
        self.heap = max(self.heap, peak)
        self.allocated[self.line] += max(0, peak - self.before - frame_bytes - OWN)
        if peak > GROWTH * self.looked_at:
            self.looked_at = peak
            self.look(fleeting=peak - now)
        del now, peak
        self.before = tracemalloc.get_traced_memory()[0]
        tracemalloc.reset_peak()

    def look(self, fleeting: int) -> None:
        """`fleeting` bytes were taken and given back within the line."""
        self.held = Counter({self.line: fleeting})
        for entry in tracemalloc.take_snapshot().statistics("lineno"):
            place = entry.traceback[0]
            if place.filename == "main.py":
                self.held[place.lineno] += entry.size


def report(solution: CodeType, by_line: bool) -> tuple[bool, bytes]:
    gauge = Gauge(by_line and hasattr(tracemalloc, "reset_peak"))
    setattr(builtins, "versus_observe_", gauge.observe)
    is_well = worker.run(solution)
    gauge.stop()
    delattr(builtins, "versus_observe_")
    # Tracing has put the frames on the heap.
    rows = [b"%d %d\n" % (max(0, gauge.heap - gauge.stack), gauge.stack)]
    for line in gauge.held + gauge.allocated:
        rows.append(b"%d %d %d\n" % (line, gauge.held[line], gauge.allocated[line]))
    return is_well, b"".join(rows)
