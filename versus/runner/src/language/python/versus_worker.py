"""Runs main.py on many inputs without starting Python again; worker.rs has the
protocol.

Descriptors 0 and 1 are real files for each run, so any way to read and write
behaves as it does on a judge.
"""

import ast
import atexit
import builtins
import contextvars
import gc
import os
import sys
import threading
from contextlib import suppress
from types import CodeType, ModuleType
from typing import BinaryIO, Callable, Dict, Optional, Tuple

STREAMS = ("versus_in", "versus_out")
MOST_OUTPUT = 15 << 20

# These keep nothing from one run for the next, unless they are assigned to.
STATELESS = """array bisect collections copy fractions functools heapq itertools math
    operator queue re string typing""".split()
SYS_NAMES = "sys exit maxsize setrecursionlimit stderr stdin stdout".split()
REFLECTING = ("__import__", "exec", "setattr", "vars")

# From a request's first line, to whether the run ended well and its report.
Handler = Callable[[bytes], Tuple[bool, bytes]]


def read_own(name: str) -> str:
    """A file of the build, whose folder is not the one that it runs in."""
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


def open_unnamed(name: str, flags: int) -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create(name)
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
    """Runs it in this process, and says whether it ends well."""
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.modules["__main__"] = module = ModuleType("__main__")
    # The copy keeps one run's changes to the built-in names from the next.
    vars(module).update(__builtins__=dict(vars(builtins)), __file__="main.py")
    depth = sys.getrecursionlimit()
    crashes: list[object] = []
    threading.excepthook = crashes.append
    try:
        # The precision of decimals is kept in the context.
        contextvars.Context().run(exec, solution, vars(module))
        is_well = True
    except SystemExit as end:
        is_well = not end.code
    except Exception:
        is_well = False
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    if threading.active_count() > 1:
        # Only a real exit shows how far a daemon thread gets.
        os._exit(1)
    for stream in (sys.stdout, stdout):
        with suppress(Exception):
            stream.flush()
    vars(module).clear()
    sys.setrecursionlimit(depth)
    return is_well and not crashes


def run_forked(solution: CodeType) -> Tuple[bool, bytes]:
    child = os.fork()
    if child == 0:
        is_well = False
        try:
            is_well = run(solution)
        finally:
            os._exit(0 if is_well else 1)
    _, status, used = os.wait4(child, 0)
    unit = 1 if sys.platform == "darwin" else 1024
    micros = 1e6 * (used.ru_utime + used.ru_stime)
    return status == 0, b"%d %d" % (micros, unit * used.ru_maxrss)


def imported(tree: ast.AST) -> Dict[str, str]:
    """For each name that an import gives, its module."""
    names = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                module = getattr(node, "module", None) or alias.name
                names[alias.asname or alias.name] = module
    return names


def leaves_nothing(tree: ast.AST) -> bool:
    """Whether `run` is sure to undo all that it does to the interpreter."""
    names = imported(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in REFLECTING:
            return False
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            module = names.get(node.value.id)
            is_changed = module and not isinstance(node.ctx, ast.Load)
            if node.attr not in SYS_NAMES if module == "sys" else is_changed:
                return False
    return all(
        name in SYS_NAMES if module == "sys" else module in STATELESS
        for name, module in names.items()
    )


def import_libraries(tree: ast.AST) -> None:
    """Otherwise each child would load them again."""
    beside = os.environ.get("VERSUS_BESIDE")
    path, sys.path = sys.path, [folder for folder in sys.path[1:] if folder != beside]
    for module in imported(tree).values():
        with suppress(Exception):
            __import__(module)
    sys.path = path


def forget_own_modules() -> None:
    beside = os.environ.get("VERSUS_BESIDE")
    for name, module in list(sys.modules.items()) if beside else []:
        if (getattr(module, "__file__", None) or "").startswith(str(beside)):
            del sys.modules[name]


def frame(text: Optional[bytes]) -> bytes:
    return b"-1\n" if text is None else b"%d\n%b" % (len(text), text)


def serve(handle: Handler) -> None:
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    stdin, stdout = (open(name, "w+b", 0, opener=open_unnamed) for name in STREAMS)
    scratch = os.getcwd()
    while length := requests.readline():
        orders, _, text = requests.read(int(length)).partition(b"\n")
        attach(stdin, 0, text)
        attach(stdout, 1, b"")
        is_well, report = handle(orders)
        forget_own_modules()
        os.chdir(scratch)
        empty(scratch)
        is_well &= stdout.seek(0, os.SEEK_END) < MOST_OUTPUT
        stdout.seek(0)
        replies.write(frame(stdout.read() if is_well else None) + frame(report))
        replies.flush()


def main() -> None:
    tree = ast.parse(read_own("main.py"))
    solution = compile(tree, "main.py", "exec")
    # A fork takes ten times as long as a small input.
    if leaves_nothing(tree) or not hasattr(os, "fork"):
        return serve(lambda _: (run(solution), b"0 0"))
    import_libraries(tree)
    # A child copies each page that its collector visits.
    getattr(gc, "freeze", gc.collect)()
    serve(lambda _: run_forked(solution))


if __name__ == "__main__":
    main()
