"""Runs solution.py to see where it is stuck. locator.hpp has the format of what it prints."""

from __future__ import annotations

import itertools
import os
import sys
import threading
import time
import traceback
from collections import Counter
from types import FrameType, TracebackType
from typing import Any, Iterator, NoReturn

import run_solution

TICKS_BETWEEN_LOOKS = 1000
WATCHED_LINES = 200_000


def report(kind: str, places: Counter[tuple[int, str]]) -> NoReturn:
    for (line, function), count in places.items():
        os.write(2, f"\npincheck: {kind} {count} {line} {function}\n".encode())
    os._exit(0)


def watch() -> None:
    """The loop is in the outermost function that still runs: those above it wait for it for ever."""
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe()) if frame.f_code.co_filename == run_solution.SOURCE]
    places: dict[FrameType, Counter[tuple[int, str]]] = {frame: Counter() for frame in frames}
    left = WATCHED_LINES

    def trace(frame: FrameType, event: str, _argument: object) -> Any:
        nonlocal left
        if event == "line" and frame in places:
            places[frame][frame.f_lineno, frame.f_code.co_name] += 1
        left -= 1
        if left == 0:
            report("loop", next((places[each] for each in reversed(frames) if places[each]), Counter()))
        return trace

    for frame in frames:
        frame.f_trace = trace
    sys.settrace(trace)


def ticks() -> Iterator[Iterator[bool]]:
    while time.process_time() < int(os.environ["PINCHECK_WAIT_MS"]) / 1000:
        yield itertools.repeat(True, TICKS_BETWEEN_LOOKS)
    watch()
    yield itertools.repeat(True)


def on_error(kind: type[BaseException], _error: object, trace: TracebackType | None) -> None:
    if issubclass(kind, RecursionError):
        report("recursion", Counter((line, frame.f_code.co_name) for frame, line in traceback.walk_tb(trace)
                                    if frame.f_code.co_filename == run_solution.SOURCE))


sys.excepthook = on_error
threading.excepthook = lambda failed: on_error(failed.exc_type, failed.exc_value, failed.exc_traceback)
run_solution.main(itertools.chain.from_iterable(ticks()))
