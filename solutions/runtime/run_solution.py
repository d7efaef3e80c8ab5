"""Runs the code that check_solution.py left in the file that the argument names. It counts its
ticks (process/meter.hpp has the protocol), and whatever file it opens, it gets the judge's input.

It is started hundreds of times, so it runs without the site module and imports little.
"""

from __future__ import annotations

import atexit
import builtins
import io
import itertools
import marshal
import os
import site
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Iterator, NoReturn

SOURCE = "solution.py"
OBSERVATION = os.environ.get("PINCHECK_OBSERVATION")
real_open = builtins.open
rounds_by_line: dict[int, int] = {}


def redirected_open(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
    if isinstance(file, int) or os.fsdecode(file).startswith(("/dev/", "/proc/")):
        return real_open(file, mode, *args, **kwargs)
    # A traceback opens source files to quote them.
    if os.fsdecode(file).endswith(".py"):
        return real_open(file, mode, *args, **kwargs)
    reads = "r" in mode
    os.write(2, b"pincheck: redirected " + (b"input\n" if reads else b"output\n"))
    return real_open("/dev/stdin" if reads else "redirected-output", mode, *args, **kwargs)


def observed_next(ticks: Iterator[bool]) -> bool:
    line = sys._getframe(1).f_lineno
    rounds_by_line[line] = rounds_by_line.get(line, 0) + 1
    return next(ticks)


@atexit.register
def write_observation() -> None:
    if OBSERVATION:
        with real_open(OBSERVATION, "w", encoding="ascii") as file:
            file.writelines(f"count {line} {rounds}\n" for line, rounds in rounds_by_line.items())


def stop() -> NoReturn:
    write_observation()
    os.write(2, b"\npincheck: out of ticks\n")
    os._exit(1)


def counter(limit: int, stream: int) -> Iterator[bool]:
    """Gives one item for each tick. Until the last, no code of Python's runs for that."""
    left = itertools.repeat(True, limit)
    atexit.register(lambda: os.write(stream, b"\npincheck: ticks %d\n" % (limit - left.__length_hint__())))
    return itertools.chain(left, iter(stop, None))


def main(ticks: Iterator[bool]) -> None:
    with real_open(sys.argv.pop(), "rb") as file:
        sys.path[:], code = marshal.load(file)
    execute(code, ticks)


def execute(code: CodeType, ticks: Iterator[bool]) -> None:
    site.setquit()
    vars(builtins).update(_pincheck_next=observed_next if OBSERVATION else next, _pincheck_ticks=ticks)
    setattr(builtins, "open", redirected_open)
    setattr(io, "open", redirected_open)
    # The answers so far then show which case hung or crashed.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    # The judge runs the solution at the top of the stack, not under these frames.
    sys.setrecursionlimit(sys.getrecursionlimit() + (6 if OBSERVATION else 4))
    module = type(sys)("__main__")
    module.__file__ = os.path.abspath(SOURCE)
    sys.modules["solution_runner"], sys.modules["__main__"] = sys.modules["__main__"], module
    exec(code, module.__dict__)


if __name__ == "__main__":
    main(counter(int(os.environ.get("PINCHECK_MAX_TICKS", sys.maxsize)), stream=2))
