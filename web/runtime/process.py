"""Lets Pyodide stand in for `python3 SCRIPT ARGUMENTS`. The worker puts the interpreter's memory
back before each run, so a run may leave anything behind, and ends with os._exit()."""

import ast
import atexit
import builtins
import contextlib
import importlib
import json
import os
import signal
import sys
import threading
import time
import weakref
from types import CodeType, TracebackType
from typing import Any, NoReturn

RUNTIME = "/runtime"
SOURCE = "solution.py"
# Python's default, and the frames of this file.
RECURSION_LIMIT = 1000 + 2
# The longest game has 40,400 steps. A million frames would take seconds, and all the memory.
MAX_DEPTH = 100_000
SHOWN_FRAMES = 6
JUDGES_MODULES = sys.stdlib_module_names | {"__pypy__", "distutils", "imp"}
scripts: dict[str, CodeType] = {}
real_open = builtins.open
opened: "weakref.WeakSet[Any]" = weakref.WeakSet()


def excuse(cause: str) -> NoReturn:
    """core/in_browser.hpp has the protocol."""
    with open("/dev/excuse", "w", encoding="utf-8") as worker:
        worker.write(cause)
    os._exit(1)


def print_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """As Python does it, but without the many milliseconds that quoting the source takes."""
    if isinstance(error, SyntaxError):
        sys.__excepthook__(kind, error, None)
        return
    lines = []
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename == SOURCE:
            lines.append(f'  File "{SOURCE}", line {trace.tb_lineno}, in {code.co_name}')
        trace = trace.tb_next
    cause = f"{kind.__name__}: {error}".removesuffix(": ")
    print("Traceback (most recent call last):", *lines[-SHOWN_FRAMES:], cause, sep="\n", file=sys.stderr)


def report(error: BaseException) -> None:
    # Any other import fails for the judge too.
    if isinstance(error, ModuleNotFoundError) and error.name in JUDGES_MODULES:
        excuse(f"browser.module {error.name}")
    # The other message is for Python's own limit, which the judge has too.
    if isinstance(error, RecursionError) and "maximum recursion depth" not in str(error):
        excuse("deep 0")
    if isinstance(error, RecursionError) and sys.getrecursionlimit() == MAX_DEPTH and sys.excepthook is print_error:
        excuse(f"deep {MAX_DEPTH}")
    sys.excepthook(type(error), error, error.__traceback__)


def run_at_once(thread: threading.Thread) -> None:
    """A page has no threads. Solutions start one only to get a larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        report(error)


def noted_open(*arguments: Any, **options: Any) -> Any:
    """os._exit() would not flush a file that was left open."""
    file = real_open(*arguments, **options)
    opened.add(file)
    return file


def prepare() -> None:
    setattr(builtins, "open", noted_open)
    signal.signal(signal.SIGINT, lambda *_: os._exit(1))
    sys.excepthook = print_error
    sys.dont_write_bytecode = True
    sys.path[0] = RUNTIME
    setattr(threading.Thread, "start", run_at_once)
    setattr(threading.Thread, "join", lambda *_: None)
    setattr(threading, "stack_size", lambda *_: 0)
    set_limit = sys.setrecursionlimit
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit, MAX_DEPTH)))
    setattr(time, "sleep", lambda _: None)
    for name in os.listdir(RUNTIME):
        with open(f"{RUNTIME}/{name}", encoding="utf-8") as file:
            text = file.read()
        scripts[file.name] = compile(text, file.name, "exec")
        import_ahead(text)


def import_ahead(text: str) -> None:
    """An import takes up to a second here, so it is done once, before the memory is saved."""
    for node in ast.walk(ast.parse(text)):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
            if name.split(".")[0] in sys.stdlib_module_names - {"this", "antigravity"}:
                try:
                    importlib.import_module(name)
                except ImportError:
                    pass


def run(request: str) -> NoReturn:
    words, environment = json.loads(request)
    sys.argv = [word for word in words[1:] if not word.startswith("-")]
    os.environ.update(each.split("=", 1) for each in environment)
    if "PINCHECK_MAX_TICKS" in os.environ:
        # A counter has 32 bits here.
        os.environ["PINCHECK_MAX_TICKS"] = str(min(int(os.environ["PINCHECK_MAX_TICKS"]), sys.maxsize))
    started = time.perf_counter()
    setattr(time, "process_time", lambda: time.perf_counter() - started)
    sys.setrecursionlimit(RECURSION_LIMIT)
    status: Any = 0
    try:
        exec(scripts[sys.argv[0]], {"__name__": "__main__"})
    except SystemExit as request_to_exit:
        status = request_to_exit.code or 0
    except BaseException as error:
        report(error)
        status = 1
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr, *opened):
        # It may be closed, detached or replaced.
        with contextlib.suppress(ValueError, AttributeError, OSError):
            stream.flush()
    os._exit(status if isinstance(status, int) else 1)
