import json
import os
import pathlib
import shutil

from support import BUILD, ROOT, SOLUTIONS, CommandTest, nightly

EXAMPLE = ROOT / "examples/own-engine"

# Faults planted in the example engine: what is replaced, and by what.
PLANTED = {
    "wrong": ("row == ball.row && column == ball.column", "row == ball.row || column == ball.column"),
    "stray": ("facing[tile - 1]", "*(std::vector(facing.begin(), facing.end() - 1).data() + tile - 1)"),
    "sized": ("return best;", "return size == 53 ? 0 : best;"),
    "exact": ("return best;", "return size == 77 && best == 1234 ? 0 : best;"),
    "endless": ("ball.column == start.column)", "ball.column == start.column && hits >= 0 && (spin(hits), true))"),
}
SPIN = "static void spin(volatile int hits) { while (hits == 2) {} }\n"

# Like AFL++'s, it refers to the target weakly. Its one input is an empty board of N = 53.
DRIVER = """
__attribute__((weak)) int LLVMFuzzerInitialize(int*, char***);
__attribute__((weak)) int LLVMFuzzerTestOneInput(const char*, unsigned long);
int main(int count, char** words) { LLVMFuzzerInitialize(&count, &words); return LLVMFuzzerTestOneInput("\\64", 1); }
"""


class Package(CommandTest):
    def moved_installation(self):
        self.run_command("cmake", "--install", BUILD, "--prefix", "first")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        self.assertEqual([file for file in prefix.rglob("*") if file.is_symlink()], [])
        self.program = prefix / "bin/pincheck"
        return prefix

    def test_a_moved_installation_serves_the_commands(self):
        self.moved_installation()
        self.pincheck("crosscheck", "--seed", 1, "--boards", 500)
        self.pincheck("test", SOLUTIONS / "wrong/wormholes-score.py", "--seed", 1, code=1)
        self.pincheck("fuzz", "run", "plain", "--seed", 1, "--time", "1s", "--jobs", 1)
        self.pincheck("fuzz", "coverage", "plain")

    @nightly
    def test_a_moved_installation_serves_an_own_engine(self):
        prefix = self.moved_installation()
        project = shutil.copytree(EXAMPLE, self.folder / "project")
        source = (project / "my_engine.cpp").read_text().replace("PINCHECK_GAME(game_score)", "")
        with open(project / "CMakeLists.txt", "a") as lists:
            for name, (old, new) in PLANTED.items():
                self.assertIn(old, source)
                (project / f"{name}.cpp").write_text((SPIN if name == "endless" else "") + source.replace(old, new))
                lists.write(f"pincheck_add_engine({name} SOURCES {name}.cpp)\n")
        self.run_command("cmake", "-S", project, "-B", "b", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}",
                         "-DCMAKE_CXX_COMPILER=clang++", "-DCMAKE_BUILD_TYPE=Release")
        self.run_command("ninja", "-C", "b", "my_engine_test", "my_engine_fuzz", "wrong_test", "sized_test", *(f"{name}_fuzz" for name in PLANTED))

        self.run_command("ctest", "--test-dir", "b", "-R", "^my_engine$", "--no-tests=error")
        self.pincheck("fuzz", "run", "clean", "--seed", 1, "--target", "b/my_engine_fuzz", "--time", "2s", "--jobs", 1)
        failure = self.run_command("b/wrong_test", "--gtest_filter=*SmallBoards", code=1).stdout
        self.assertIn("twin is in the same row or column", failure)

        self.assertIn("53×53", self.run_command("b/sized_test", "--gtest_filter=*EverySize*", code=1).stdout)
        self.assertIn("this input:", self.run_command("b/exact_fuzz", "-seed=1", "-runs=200000", code=77).stderr)

        for name, kind, pieces in (("wrong", "wrong-answer", 3), ("stray", "out-of-bounds", 1), ("endless", "endless-loop", 4)):
            with self.subTest(name):
                listed = self.finding("fuzz", "run", name, "--target", f"b/{name}_fuzz", "--time", "2s", "--jobs", 1, "--seed", 1)
                finding = json.loads((pathlib.Path(listed["folder"]) / "finding.json").read_text())
                self.assertEqual(finding["kind"], kind)
                self.assertEqual(finding["cases"][0]["size"], 5, finding)
                self.assertLessEqual(finding["cases"][0]["pieces"], pieces, finding)
                self.assertEqual(name == "wrong", "twin is in the same row or column" in (finding["diagnosis"] or ""))
                self.assertEqual(name == "stray", "stray.cpp:" in finding["log"])

        self.run_command("clang", "-c", self.write("driver.c", DRIVER))
        self.run_command("cmake", "b", env={**os.environ, "LIB_FUZZING_ENGINE": f"'{self.folder}/driver.o'"})
        self.run_command("ninja", "-C", "b", "sized_fuzz")
        self.assertIn("wrong-answer on this input", self.run_command("b/sized_fuzz", code=-6).stderr)

    def test_the_debian_package_holds_a_working_program(self):
        self.run_command("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        (package,) = self.folder.glob("pincheck_*.deb")
        self.run_command("dpkg-deb", "--extract", package, "root")
        self.assertIn("libfmt", self.run_command("dpkg-deb", "--field", package, "Depends").stdout)
        for file in ("man/man1/pincheck.1", "bash-completion/completions/pincheck"):
            self.assertIn("crosscheck", (self.folder / "root/usr/share" / file).read_text())
        documents = self.folder / "root/usr/share/doc/pincheck"
        licence = (ROOT / "LICENSE").read_text()
        self.assertEqual((documents / "LICENSE").read_text(), licence)
        sections = (documents / "copyright").read_text().split("=" * 80 + "\n")
        apache = "TERMS AND CONDITIONS FOR USE"
        for title, *words in (
            ("pincheck", licence), ("CLI11", "University of Cincinnati"), ("fmt", "Victor Zverovich"),
            ("GoogleTest", "Google Inc."), ("ICU", "UNICODE, INC. LICENSE"), ("JSON", "Niels Lohmann"),
            ("oneTBB", "Intel Corporation", apache), ("pugixml", "Kapoulkine"), ("RapidCheck", "Emil Eriksson"),
            ("LLVM", "LLVM Exceptions", apache), ("GCC", "GCC-exception"),
        ):
            notice = "".join(section for section in sections if section.startswith(title))
            for each in words:
                self.assertIn(each, notice, title)
        self.program = self.folder / "root/usr/bin/pincheck"
        self.pincheck("fuzz", "run", "c", "--seed", 1, "--time", "1s", "--jobs", 1, "--fault", "wormhole-scores", code=1)
