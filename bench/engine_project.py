"""A user's CMake project around one engine."""

import os
import subprocess
from pathlib import Path

AS_AN_ENGINE = "#include <pincheck/pincheck.hpp>\nPINCHECK_ENGINE(best_score)\n"
AS_A_SOLUTION = r"""
#include <cstdio>
int main() {
  int cases = 0, n = 0;
  std::scanf("%d", &cases);
  for (int t = 1; t <= cases; ++t) {
    std::scanf("%d", &n);
    std::vector<std::vector<int>> board(n, std::vector<int>(n));
    for (auto& row : board) for (int& tile : row) std::scanf("%d", &tile);
    std::printf("#%d %d\n", t, best_score(board));
  }
}
"""
PROJECT = """cmake_minimum_required(VERSION 3.22)
project(bench LANGUAGES CXX)
enable_testing()
find_package(pincheck REQUIRED)
pincheck_add_engine(engine SOURCES engine.cpp)
"""


def call(folder: Path, *words: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([*map(str, words)], cwd=folder, capture_output=True, text=True)


def build(engine: str, folder: Path, prefix: Path, target: str = "all") -> None:
    """Into the subfolder `b`."""
    folder.mkdir(exist_ok=True)
    (folder / "engine.cpp").write_text(engine)
    (folder / "CMakeLists.txt").write_text(PROJECT)
    if not (folder / "b").exists():
        call(folder, "cmake", "-B", "b", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_CXX_COMPILER=clang++",
             "-DCMAKE_BUILD_TYPE=Release").check_returncode()
    call(folder, "ninja", "-C", "b", "-j", len(os.sched_getaffinity(0)), target).check_returncode()
