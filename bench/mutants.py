"""Small changes to C and C++: one operator, constant or table entry at a time."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Iterator

ROOT = Path(__file__).resolve().parents[1]

SWAPS = {
    " == ": " != ", " != ": " == ", " < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ",
    " && ": " || ", " || ": " && ", " + ": " - ", " - ": " + ", " += ": " -= ", " * ": " + ",
    " & ": " | ", " | ": " & ", " << ": " >> ", " >> ": " << ", "true": "false", "false": "true",
    "::up": "::down", "::down": "::left", "::left": "::right", "::right": "::up",
    "{up": "{down", " up": " down", " down": " left", " left": " right", " right": " up",
    "::at_start": "::in_black_hole", "::in_black_hole": "::at_start",
    "::lower_left": "::upper_left", "::upper_right": "::lower_right",
}
TOKEN = re.compile("|".join(re.escape(old) + (r"\b" if old[-1].isalpha() else "") for old in SWAPS) + r"|\b\d+\b")


@dataclass(frozen=True)
class Mutant:
    file: Path
    index: int
    line: str

    def name(self) -> str:
        """Without the line's number, so that an explanation outlasts other edits."""
        return f"{self.file}: {self.line.strip()}"

    def text(self) -> str:
        lines = (ROOT / self.file).read_text().splitlines()
        lines[self.index] = self.line
        return "\n".join(lines) + "\n"


def sources(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*.[ch]pp") if not file.stem.endswith("_test"))


def mutants_of(files: Iterable[Path]) -> Iterator[Mutant]:
    for file in files:
        for index, line in enumerate(file.read_text().splitlines()):
            code = "" if line.startswith("#") else re.split(r'//|"', line)[0]
            for token in TOKEN.finditer(code):
                new = SWAPS.get(token[0]) or str(int(token[0]) + 1)
                yield Mutant(file.relative_to(ROOT), index, line[: token.start()] + new + line[token.end() :])
