"""Runs copies of a solution, each run in a fork. repair/copies/batch.hpp has the protocol.

The arguments are the folder of the copies, and the folder of the original.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import functools
import os
import sys
from types import CodeType

import run_solution

# Importing these anew in each fork would take longer than the run.
COMMON_MODULES = "collections", "copy", "heapq", "itertools", "math"
TICK = ast.parse("_pincheck_next(_pincheck_ticks)").body[0]


def count_ticks(statements: list[ast.stmt]) -> None:
    """Unlike check_solution.py it looks at no expression, which would take most of a copy's time."""
    for statement in statements:
        for field in "body", "orelse", "handlers", "finalbody":
            count_ticks(getattr(statement, field, []))
        if isinstance(statement, (ast.For, ast.While, ast.FunctionDef)):
            statement.body.insert(0, TICK)


@functools.lru_cache(maxsize=1)
def compiled(path: str) -> CodeType | None:
    try:
        with open(path, encoding="utf-8") as file:
            tree = ast.parse(file.read())
        count_ticks(tree.body)
        code: CodeType = compile(tree, run_solution.SOURCE, "exec")
        return code
    except SyntaxError:
        return None


@functools.lru_cache(maxsize=None)
def tell_that_it_ran(probe: int) -> None:
    os.write(1, b"\npincheck: ran %d\n" % probe)


def run(code: CodeType, input_file: str, max_ticks: int) -> None:
    """Ends the process, without the interpreter's slow farewell."""
    status = 1
    try:
        os.dup2(os.open(input_file, os.O_RDONLY), 0)
        try:
            run_solution.execute(code, run_solution.counter(max_ticks, stream=1))
        except SystemExit as leaving:
            if leaving.code:
                raise
        # A solution that needs a deep stack does its work in a thread.
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        sys.stdout.flush()
        atexit._run_exitfuncs()
        status = 0
    finally:
        os._exit(status)


def main() -> None:
    folder, sys.path[0] = sys.argv[1], os.devnull
    sys.path.append(sys.argv[2])
    vars(builtins).update(_pincheck_ran=tell_that_it_ran)
    for module in COMMON_MODULES:
        __import__(module)
    with open(0, closefd=False) as orders:
        lines = orders.readlines()
    for copy, input_file, max_ticks in map(str.split, lines):
        code = compiled(f"{folder}/{copy}.py")
        if code and os.fork() == 0:
            run(code, input_file, int(max_ticks))
        os.write(1, b"\npincheck: ended %d\n" % (os.wait()[1] if code else 1))


if __name__ == "__main__":
    main()
