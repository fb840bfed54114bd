"""Runs main.py on many inputs in one interpreter.

Each input ends with an empty line, and each output with a NUL.
"""

import builtins
import io
import sys
import threading
from types import CodeType


class Output(io.BytesIO):
    def close(self) -> None:
        """Keep the text, even if the solution closes its stream."""


def run(solution: CodeType, text: str) -> bytes:
    output = Output()
    sys.stdin = stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    sys.stdout = stdout = io.TextIOWrapper(output, write_through=True)

    def open_stdin(file: object, mode: str = "r") -> object:
        if file not in (0, "/dev/stdin"):
            raise FileNotFoundError(file)
        return stdin.buffer if "b" in mode else stdin

    # The copy keeps one run's changes to the built-in names from the next.
    names = {**vars(builtins), "open": open_stdin}
    try:
        exec(solution, {"__name__": "__main__", "__builtins__": names})
    except SystemExit as end:
        if end.code:
            output.write(b"!")
    except Exception:
        output.write(b"!")
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()
    stdout.flush()
    return output.getvalue()


def main() -> None:
    with open("main.py", encoding="utf-8") as file:
        solution = compile(file.read(), "main.py", "exec")
    out = sys.stdout.buffer
    for text in sys.stdin.read().split("\n\n")[:-1]:
        out.write(run(solution, text + "\n") + b"\0")
        out.flush()


main()
