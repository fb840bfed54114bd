"""Runs main.py on many inputs in one interpreter; batch.rs has the framing.

Descriptors 0 and 1 are real files for each run, so any way to read and write
behaves as it does on a judge.
"""

import builtins
import os
import sys
import threading
from contextlib import suppress
from types import CodeType, ModuleType
from typing import BinaryIO, Callable, Iterable, Optional

STREAMS = ("versus_in", "versus_out")


def read_own(name: str) -> str:
    """A file of the build, whose folder is not the one that it runs in."""
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


def unnamed_file(name: str) -> BinaryIO:
    return open(name, "w+b", 0, opener=open_unnamed)


def open_unnamed(name: str, flags: int) -> int:
    descriptor = os.open(name, flags | getattr(os, "O_TEMPORARY", 0), 0o600)
    if os.name != "nt":
        os.unlink(name)
    return descriptor


def empty(folder: str) -> None:
    for left in os.scandir(folder):
        if left.is_dir(follow_symlinks=False):
            empty(left.path)
            os.rmdir(left.path)
        elif left.name not in STREAMS:
            os.unlink(left.path)


def attach(file: BinaryIO, descriptor: int, text: bytes) -> None:
    file.seek(0)
    file.write(text)
    file.truncate()
    file.seek(0)
    os.dup2(file.fileno(), descriptor)


def run(solution: CodeType) -> bool:
    """Whether it ends well."""
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.modules["__main__"] = module = ModuleType("__main__")
    # The copy keeps one run's changes to the built-in names from the next.
    vars(module).update(__builtins__=dict(vars(builtins)), __file__="main.py")
    depth = sys.getrecursionlimit()
    crashes: list[object] = []
    threading.excepthook = crashes.append
    try:
        exec(solution, vars(module))
        is_well = True
    except SystemExit as end:
        is_well = not end.code
    except Exception:
        is_well = False
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()
    for stream in (sys.stdout, stdout):
        with suppress(Exception):
            stream.flush()
    vars(module).clear()
    sys.setrecursionlimit(depth)
    return is_well and not crashes


def forget_own_modules() -> None:
    beside = os.environ.get("VERSUS_BESIDE")
    for name, module in list(sys.modules.items()) if beside else []:
        if (getattr(module, "__file__", None) or "").startswith(str(beside)):
            del sys.modules[name]


Run = Callable[[CodeType, bytes], Optional[bytes]]


def serve(reply: Callable[[bytes, Run], Iterable[Optional[bytes]]]) -> None:
    """Answers each frame with those of `reply`, which is given a way to run."""
    frames, out = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    stdin, stdout = map(unnamed_file, STREAMS)
    scratch = os.getcwd()

    def output_for(solution: CodeType, text: bytes) -> Optional[bytes]:
        attach(stdin, 0, text)
        attach(stdout, 1, b"")
        is_well = run(solution)
        forget_own_modules()
        os.chdir(scratch)
        empty(scratch)
        stdout.seek(0)
        return stdout.read() if is_well else None

    while length := frames.readline():
        for text in reply(frames.read(int(length)), output_for):
            out.write(b"-1\n" if text is None else b"%d\n%b" % (len(text), text))
        out.flush()


if __name__ == "__main__":
    code = compile(read_own("main.py"), "main.py", "exec")
    serve(lambda text, output_for: [output_for(code, text)])
