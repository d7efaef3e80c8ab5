"""Lists the syntax of the Python file that the argument names, as repair/syntax.hpp says."""

from __future__ import annotations

import ast
import itertools
import os
import sys
from typing import Tuple

KINDS: dict[str, tuple[type[ast.AST], ...]] = {
    "function": (ast.FunctionDef, ast.Lambda),
    "type": (ast.ClassDef,),
    "variable": (ast.arg,),
    "branch": (ast.If,),
    "loop": (ast.For, ast.While),
    "jump": (ast.Return, ast.Break, ast.Continue),
    "action": (ast.Expr, ast.Assign, ast.AugAssign, ast.AnnAssign),
    "other-statement": (ast.stmt,),
    "binary": (ast.BinOp, ast.BoolOp, ast.Compare),
    "unary": (ast.UnaryOp,),
    "conditional": (ast.IfExp,),
    "call": (ast.Call,),
    "index": (ast.Subscript,),
    "member": (ast.Attribute,),
    "list": (ast.List, ast.Tuple, ast.Set, ast.Dict),
}
CONTAINERS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
Range = Tuple[int, int]
SYSTEM_PYTHON = "/usr/bin/python3"


def kind_of(node: ast.AST) -> str:
    if isinstance(node, ast.Name):
        return "variable" if isinstance(node.ctx, ast.Store) else "name"
    if isinstance(node, ast.Constant):
        return {int: "number", str: "text", bool: "name"}.get(type(node.value), "other")
    return next((kind for kind, types in KINDS.items() if isinstance(node, types)), "other")


def role_of(parent: ast.AST, field: str) -> str:
    if field in ("test", "ifs"):
        return "condition"
    gives_a_value = isinstance(parent, (ast.Return, ast.IfExp, ast.Assign)) and field != "targets"
    return "value" if gives_a_value else "none"


def containers_in(tree: ast.AST) -> set[str]:
    """Python declares no types, so a name is a container if it is ever used as one."""
    used: list[ast.AST] = []
    for node in ast.walk(tree):
        if isinstance(node, (ast.Subscript, ast.Attribute)):
            used.append(node.value)
        elif isinstance(node, ast.Assign) and isinstance(node.value, CONTAINERS):
            used += node.targets
    return {node.id for node in used if isinstance(node, ast.Name)}


class Lister:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self.tree = ast.parse(source.decode())
        self.containers = containers_in(self.tree)
        self.line_starts = [0, *itertools.accumulate(map(len, source.splitlines(keepends=True)))]

    def range_of(self, node: ast.AST) -> Range:
        place = vars(node)
        return (self.line_starts[place["lineno"] - 1] + place["col_offset"],
                self.line_starts[place["end_lineno"] - 1] + place["end_col_offset"])

    def with_parentheses(self, inner: Range, room: Range) -> Range:
        before = self.source[room[0]:inner[0]].rstrip()
        after = self.source[inner[1]:room[1]].lstrip()
        if not (before.endswith(b"(") and after.startswith(b")")):
            return inner
        return self.with_parentheses((room[0] + len(before) - 1, room[1] - len(after) + 1), room)

    def list_block(self, statements: list[ast.stmt], depth: int, role: str) -> None:
        place = self.range_of(statements[0])[0], self.range_of(statements[-1])[1]
        if self.source.startswith(b"elif", place[0]) and isinstance(statements[0], ast.If):
            self.list_node(statements[0], depth, role, place)
            return
        print(depth, "block", role, *place, "", "", sep="\t")
        for statement in statements:
            self.list_node(statement, depth + 1, "none", self.range_of(statement))

    def list_node(self, node: ast.AST, depth: int, role: str, place: Range) -> None:
        name = next((vars(node)[key] for key in ("id", "arg", "name") if key in vars(node)), "")
        print(depth, kind_of(node), role, *place, name, "container" if name in self.containers else "int", sep="\t")
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
            depth += 1
            print(depth, "assignment", "none", *place, "", "", sep="\t")
        # The places of an f-string's parts are unreliable before Python 3.12.
        if not isinstance(node, ast.JoinedStr):
            begin, end = self.range_of(node)
            # A call's own parentheses do not belong to its only argument.
            self.list_children(node, depth + 1, (begin, end - isinstance(node, ast.Call)))

    def list_children(self, node: ast.AST, depth: int, room: Range) -> None:
        for field, value in ast.iter_fields(node):
            children = [child for child in (value if isinstance(value, list) else [value]) if isinstance(child, ast.AST)]
            if children and isinstance(children[0], ast.stmt):
                self.list_block(value, depth, "otherwise" if field == "orelse" else "body")
                continue
            for child in children:
                if hasattr(child, "lineno"):
                    self.list_node(child, depth, role_of(node, field), self.with_parentheses(self.range_of(child), room))
                else:
                    self.list_children(child, depth, room)


if __name__ == "__main__":
    # Before 3.8, ast does not say where a node ends.
    if "end_lineno" not in ast.Name._attributes:
        if not os.path.exists(SYSTEM_PYTHON) or os.path.samefile(sys.executable, SYSTEM_PYTHON):
            sys.exit("a repair needs Python 3.8 or later")
        os.execv(SYSTEM_PYTHON, [SYSTEM_PYTHON, "-I", *sys.argv])
    with open(sys.argv[1], "rb") as file:
        lister = Lister(file.read())
    lister.list_children(lister.tree, 1, (0, 0))
