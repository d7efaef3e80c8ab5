"""Runs solution.py so that whatever file it opens, it gets the judge's input.

The argument names the folder of its original, for the modules beside that.
"""

import builtins
import io
import os
import sys
import types
from typing import Any

SOURCE = "solution.py"
real_open = builtins.open


def redirected_open(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
    if isinstance(file, int) or os.fsdecode(file).startswith(("/dev/", "/proc/")):
        return real_open(file, mode, *args, **kwargs)
    # A traceback opens source files to quote them.
    if os.fsdecode(file).endswith(".py"):
        return real_open(file, mode, *args, **kwargs)
    reads = "r" in mode
    os.write(2, b"pincheck: redirected " + (b"input\n" if reads else b"output\n"))
    return real_open("/dev/stdin" if reads else "redirected-output", mode, *args, **kwargs)


def main() -> None:
    with real_open(SOURCE, encoding="utf-8") as source:
        text = source.read()
    # Last, so that a stray queue.py there does not hide the library's.
    sys.path.append(sys.argv.pop())
    setattr(builtins, "open", redirected_open)
    setattr(io, "open", redirected_open)
    # The answers so far then show which case hung or crashed.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    # The judge runs the solution at the top of the stack, not under these frames.
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)
    module = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(SOURCE)
    sys.modules["solution_runner"], sys.modules["__main__"] = sys.modules["__main__"], module
    exec(compile(text, SOURCE, "exec"), module.__dict__)


if __name__ == "__main__":
    main()
