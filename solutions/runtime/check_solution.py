"""Compiles solution.py, whose original is in the folder that the first argument names.

The second names the file for the code, which counts its ticks unless a third is given.
Prints this interpreter's path and its name, and then each reason why the judge would refuse the file:
a sentence's identifier, and its argument.
"""

import ast
import marshal
import os
import sys
from typing import Iterator, Optional

SOURCE = "solution.py"
JUDGES_VERSION = (3, 7)
NEWER_MEMBERS = {
    "math": {"comb", "perm", "isqrt", "prod", "dist", "lcm"},
    "functools": {"cache", "cached_property"},
    "itertools": {"pairwise", "batched"},
}
NEWER_METHODS = {"removeprefix", "removesuffix", "bit_count"}
BUILTIN_TYPES = {"list", "dict", "set", "tuple"}


def newer_feature(node: ast.AST, own_names: "set[str]") -> Optional[str]:
    if isinstance(node, ast.ImportFrom):
        return min(NEWER_MEMBERS.get(node.module or "", set()) & {alias.name for alias in node.names}, default=None)
    owner = node.value.id if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.value, ast.Name) else ""
    if isinstance(node, ast.Attribute) and node.attr in NEWER_METHODS | NEWER_MEMBERS.get(owner, set()):
        return node.attr
    return f"{owner}[...] as a type" if isinstance(node, ast.Subscript) and owner in BUILTIN_TYPES - own_names else None


def refusals(text: str, folder: str) -> Iterator[str]:
    nodes = list(ast.walk(ast.parse(text)))
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    modules |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    if "sys" in modules:
        yield "refusal.sys"
    for module in sorted(modules):
        path = os.path.join(folder, *module.split("."))
        if module not in getattr(sys, "stdlib_module_names", ()) and (os.path.isfile(path + ".py") or os.path.isdir(path)):
            yield f"refusal.own-module {module}"

    try:
        ast.parse(text, feature_version=JUDGES_VERSION)
    except SyntaxError as error:
        yield f"refusal.python-syntax {error.lineno}"
        return
    own_names = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    own_names |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    if "__future__" in modules:
        own_names |= BUILTIN_TYPES
    for feature in sorted({newer_feature(node, own_names) or "" for node in nodes} - {""}):
        yield f"refusal.python-feature {feature}"


def count_ticks(tree: ast.AST) -> None:
    """Each round of a loop and each call of a function takes an item from run_solution.py's counter."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, tick_at(node.target))
        elif isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            node.body.insert(has_docstring, ast.copy_location(ast.Expr(tick_at(node)), node))


def tick_at(place: ast.AST) -> ast.expr:
    tick = ast.parse("_pincheck_next(_pincheck_ticks)", mode="eval").body
    for node in ast.walk(tick):
        ast.copy_location(node, place)
    return tick


def main() -> None:
    with open(SOURCE, encoding="utf-8") as source:
        text = source.read()
    sys.tracebacklimit = 0
    folder, code_file, *is_plain = sys.argv[1:]
    code = compile(text, SOURCE, "exec")
    if not is_plain:
        tree = ast.parse(text)
        count_ticks(tree)
        code = compile(tree, SOURCE, "exec")
    with open(code_file, "wb") as file:
        # The solution's folder comes last, so that a stray queue.py there does not hide the library's.
        marshal.dump((sys.path + [folder], code), file)
    name = {"cpython": "CPython", "pypy": "PyPy"}.get(sys.implementation.name, sys.implementation.name)
    print(sys.executable, f"{name} (Python {sys.version_info.major}.{sys.version_info.minor})", *refusals(text, folder), sep="\n")


main()
