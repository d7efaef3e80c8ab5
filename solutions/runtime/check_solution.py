"""Compiles solution.py, whose original is in the folder that the first argument names.

The second names the file for the code, which counts its ticks unless a third is given.
Prints this interpreter's path and its name, and then each reason why the judge would refuse the file:
a sentence's identifier, and its argument.
"""

import ast
import marshal
import os
import re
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
REFUSED_MODULES = "sys", "os"
REFUSED_FUNCTIONS = "open", "eval"
BUILTIN_TYPES = {"list", "dict", "set", "tuple"}


def newer_feature(node: ast.AST, own_names: "set[str]") -> Optional[str]:
    if isinstance(node, ast.ImportFrom):
        return min(NEWER_MEMBERS.get(node.module or "", set()) & {alias.name for alias in node.names}, default=None)
    owner = node.value.id if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.value, ast.Name) else ""
    if isinstance(node, ast.Attribute) and node.attr in NEWER_METHODS | NEWER_MEMBERS.get(owner, set()):
        return node.attr
    return f"{owner}[...] as a type" if isinstance(node, ast.Subscript) and owner in BUILTIN_TYPES - own_names else None


def is_newer_syntax(node: ast.AST, text: str) -> bool:
    """Of the kinds that ast's feature_version lets through."""
    def source(part: ast.AST) -> str:
        return ast.get_source_segment(text, part) or ""

    if isinstance(node, ast.JoinedStr):
        quote = source(node)[-3:] if source(node).endswith(('"""', "'''")) else source(node)[-1:]
        # Before 3.12, the places of its parts are unreliable, and no quote can be reused.
        reuses_its_quote = sys.version_info >= (3, 12) and any(
            quote in source(part.value) for part in node.values if isinstance(part, ast.FormattedValue))
        return reuses_its_quote or re.search(r"(?<!\{)\{[^{}:!]*[^{}:!=<>]= *[}!:]", source(node)) is not None
    if isinstance(node, ast.With):
        return len(node.items) > 1 and re.match(r"with\s*\([^()]*(\([^()]*\)[^()]*)*\sas\s", source(node)) is not None
    value = node.iter if isinstance(node, ast.For) else node.value if isinstance(node, (ast.Return, ast.Yield)) else None
    return (isinstance(value, ast.Tuple) and any(isinstance(item, ast.Starred) for item in value.elts)
            and (value.lineno, value.col_offset) == (value.elts[0].lineno, value.elts[0].col_offset))


def line_of_newer_syntax(text: str, nodes: "list[ast.AST]") -> Optional[int]:
    if sys.version_info[:2] <= JUDGES_VERSION:
        return None
    try:
        ast.parse(text, feature_version=JUDGES_VERSION)
    except SyntaxError as error:
        return error.lineno
    return min((getattr(node, "lineno") for node in nodes if is_newer_syntax(node, text)), default=None)


def refusals(text: str, folder: str) -> Iterator[str]:
    nodes = list(ast.walk(ast.parse(text)))
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    modules |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    own_names = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    own_names |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own_names |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    called = {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)} - own_names
    yield from (f"refusal.module {name}" for name in REFUSED_MODULES if name in {module.split(".")[0] for module in modules})
    yield from (f"refusal.function {name}" for name in REFUSED_FUNCTIONS if name in called)
    for module in sorted(modules):
        path = os.path.join(folder, *module.split("."))
        if module not in getattr(sys, "stdlib_module_names", ()) and (os.path.isfile(path + ".py") or os.path.isdir(path)):
            yield f"refusal.own-module {module}"

    line = line_of_newer_syntax(text, nodes)
    if line is not None:
        yield f"refusal.python-syntax {line}"
        return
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
