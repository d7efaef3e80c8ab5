"""The faults of corpus/optimized. Nobody chose those of its two halves: they are five kinds of slip, made by rule."""

import json
import lzma
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator

from mutants import ROOT

CORPUS = ROOT / "corpus/optimized"
HALVES = "open", "set-aside"
PARTS = "optimized-open", "optimized-set-aside", "optimized-written", "optimized-harder"
IO_MARK = "// Input and output."

NARROWER = {
    "long long": ["int"], "int64_t": ["int"], "uint64_t": ["uint32_t"], "size_t": ["uint16_t"], "unsigned": ["uint16_t", "uint8_t"],
    "uint32_t": ["uint16_t", "uint8_t"], "int32_t": ["int16_t", "int8_t"], "int": ["int16_t", "int8_t"],
    "uint16_t": ["uint8_t"], "int16_t": ["int8_t"], "short": ["int8_t"],
}
DECLARATION = re.compile(rf"\s*(?:static |const )*(?:std::(?:array|vector)<)*(?:std::)?({'|'.join(NARROWER)})\b[^(]*[;=]")
CAPACITY = re.compile(r"\s*(?:static )?constexpr [\w:]+ \w+ = ([^;{]+);")
ARRAY = re.compile(r"\s*(?:static |alignas\(\w+\) )*(?!return|const)[\w:<>]+\*? \w+(?:\[[^\]]+\])*;")
RESET = re.compile(r"\s*(?:(?:for|if) \(.*\) )?(?:(?:std::)?(?:memset|fill|fill_n)\(.*|[\w.\[\]]+\.(?:clear|fill|reset)\(.*|[\w.\[\]>-]+ = (?:0|-1|false|kNone));")


def narrowed(line: str) -> Iterator[str]:
    if match := DECLARATION.match(line):
        start = match.start(1) - 5 * line[:match.start(1)].endswith("std::")
        yield from (line[:start] + narrower + line[match.end(1):] for narrower in NARROWER[match[1]])


def shrunk(line: str) -> Iterator[str]:
    bounds = [match] if (match := CAPACITY.match(line)) else list(re.finditer(r"\[([^\]]+)\]", line)) if ARRAY.match(line) else []
    for bound in bounds:
        for smaller in "({}) - 1", "({}) * 9 / 10", "({}) / 2", "({}) / 8":
            yield line[:bound.start(1)] + smaller.format(bound[1]) + line[bound.end(1):]


def without_a_part_of_a_key(line: str) -> Iterator[str]:
    term = r"(?:[^&|()]|\([^()]*\))*[=!]=(?:[^&|();]|\([^()]*\))*"
    for part in re.finditer(rf" (?:&&|\|\|) {term}|(?<=\(){term} (?:&&|\|\|) ", line):
        yield line[:part.start()] + line[part.end():]
    if re.search(r"(?i)(hash|key|sig|code)\w*(\[.*\])? [|^+]?= ", line):
        for part in re.finditer(r" [|^+] (?:[\w.\[\]<>:]+|\([^()]*\))+(?=[ ;)])", line):
            yield line[:part.start()] + line[part.end():]


def loosened(line: str) -> Iterator[str]:
    if re.search(r"\b(if|while|for)\b.*(?i:best|bound|limit)", line):
        for comparison in re.finditer(r" [<>]=? ", line):
            yield from (f"{line[:comparison.end()]}{slack} + {line[comparison.end():]}" for slack in (1, 2, -1))
    elif re.search(r"(?i)(bound|estimate)\w*(\[.*\])? = .*;$", line):
        yield from (f"{line[:-1]} - {slack};" for slack in (1, 2))


def without_a_reset(line: str) -> Iterator[str]:
    if RESET.fullmatch(line):
        yield line[:len(line) - len(line.lstrip())] + ";"


KINDS: dict[str, Callable[[str], Iterator[str]]] = {
    "type": narrowed, "capacity": shrunk, "key": without_a_part_of_a_key, "bound": loosened, "reset": without_a_reset,
}


@dataclass(frozen=True)
class Fault:
    half: str
    solution: str
    kind: str
    # From 1, and what stands there instead.
    number: int
    line: str

    def name(self) -> str:
        return f"{self.solution}-{self.number}-{self.kind}"

    def text(self, *others: "Fault") -> str:
        lines = (CORPUS / self.half / f"{self.solution}.cpp").read_text().splitlines()
        for fault in self, *others:
            lines[fault.number - 1] = fault.line
        return "#include <cstdint>\n#line 1\n" + "\n".join(lines) + "\n"

    def is_in_the_engine(self) -> bool:
        return self.number < self.text().partition(IO_MARK)[0].count("\n") - 1

    def witness(self) -> Path:
        return CORPUS / self.half / "witnesses" / f"{self.name()}.txt.xz"

    def proven(self) -> "Proven":
        return Proven(self.name(), self.text(), self.is_in_the_engine(), lzma.decompress(self.witness().read_bytes()))


def candidates(source: Path) -> Iterator[Fault]:
    for number, line in enumerate(source.read_text().splitlines(), 1):
        for kind, change in KINDS.items():
            yield from (Fault(source.parent.name, source.stem, kind, number, new) for new in change(line.partition("  //")[0]))


def survivors(half: str) -> list[Fault]:
    """Those that `bench/plant` drew, and that pass the random boards."""
    return [Fault(half, **entry) for entry in json.loads((CORPUS / half / "survivors.json").read_text())]


@dataclass(frozen=True)
class Proven:
    """A solution with a fault, and an input that shows it."""
    name: str
    text: str
    is_in_the_engine: bool
    witness: bytes

    def engine(self) -> str:
        return self.text.partition(IO_MARK)[0]


def proven(part: str) -> Iterator[Proven]:
    folder = CORPUS / part.removeprefix("optimized-")
    if folder.name in HALVES:
        yield from (fault.proven() for fault in survivors(folder.name) if fault.witness().exists())
        return
    for entry in json.loads((folder / "faults.json").read_text()):
        witness = lzma.decompress((folder / f"witnesses/{entry['name']}.txt.xz").read_bytes())
        yield Proven(entry["name"], (folder / f"{entry['name']}.cpp").read_text(), not entry["io"], witness)
