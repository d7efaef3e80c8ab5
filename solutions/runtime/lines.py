"""Runs solution.py to see which of its lines run. lines.cpp has the form in which it notes them."""

from __future__ import annotations

import atexit
import dis
import itertools
import marshal
import sys
import threading
from types import CodeType, FrameType
from typing import Any, Iterator

import run_solution

# By the id of each part of the code, since its hash takes long.
waiting: dict[int, tuple[CodeType, set[int]]] = {}


def parts_of(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from parts_of(constant)


def lines_of(code: CodeType) -> set[int]:
    return {line for _, line in dis.findlinestarts(code) if line}


def trace(frame: FrameType, _event: str, _argument: object) -> Any:
    """Tracing is slow, so it lets go of a function once all of that has run."""
    if id(frame.f_code) not in waiting:
        return None
    _, lines = waiting[id(frame.f_code)]
    lines.discard(frame.f_lineno)
    return trace if lines else None


@atexit.register
def write_notes() -> None:
    with run_solution.real_open("lines.txt", "a", encoding="ascii") as file:
        for code, missed in waiting.values():
            file.writelines(f"{line} {int(line not in missed)}\n" for line in lines_of(code))


def main() -> None:
    with open(sys.argv.pop(), "rb") as file:
        sys.path[:], code = marshal.load(file)
    waiting.update((id(part), (part, lines_of(part))) for part in parts_of(code))
    threading.settrace(trace)
    sys.settrace(trace)
    run_solution.execute(code, itertools.repeat(True))


main()
