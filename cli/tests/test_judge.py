"""What the judge accepts passes. What it would refuse is still tested, and gets a warning."""

import os
import shutil
import unittest.mock

from support import ENOUGH_TIME, REGRESSIONS, SOLUTIONS, CommandTest, nightly, processes_naming

C = (SOLUTIONS / "right/first-flat-hit.c").read_text()
CPP = (SOLUTIONS / "right/leaks-every-case.cpp").read_text()
JAVA = (SOLUTIONS / "right/enum-headings.java").read_text()
CASES = REGRESSIONS / "black-hole-from-previous-case.txt"


class Judge(CommandTest):
    def changed(self, text, old, new):
        self.assertIn(old, text)
        return text.replace(old, new)

    def check_remarks(self, name, text, *expected):
        with self.subTest(name):
            remarks = self.json("test", "--input", CASES, self.write(name, text))["remarks"]
            self.assertEqual(len(remarks), len(expected), remarks)
            for part, remark in zip(expected, remarks):
                self.assertIn(part, remark)

    def python(self, before="", answer="answer"):
        """A solution that leaves the work to pincheck."""
        return (f"import subprocess\n{before}\n"
                f"answer = subprocess.check_output([{str(self.program)!r}, 'solve'], text=True)\nprint({answer}, end='')\n")


class Native(Judge):
    def test_what_gcc_10_accepts_needs_no_remark(self):
        self.check_remarks("old.cpp", "#include <map>\n#include <algorithm>\n#include <iostream>\n"
                           "std::array<uint8_t, 2> pair{std::numeric_limits<uint8_t>::max()};\n" + CPP)
        self.check_remarks("implicit.c", "use() { return twice(1); }\ntwice(x) { return 2 * x; }\n" + C)
        self.check_remarks("comments.c", "// scanf_s, void main(), using namespace std\n" + C)

    def test_a_char_has_a_sign_also_where_the_compiler_gives_it_none(self):
        self.write("arm/gcc", f'#!/bin/sh\nexec {shutil.which("gcc")} -funsigned-char "$@"\n').chmod(0o755)
        with unittest.mock.patch.dict(os.environ, PATH=f"{self.folder}/arm:{os.environ['PATH']}"):
            self.check_remarks("signed.c", '_Static_assert((char)-1 < 0, "");\n' + C)

    def test_a_newer_standard_is_named(self):
        self.check_remarks("17.cpp", "#include <numeric>\nusing namespace std;\nint two = gcd(4, 6);\n" + CPP, "needs C++17")
        self.check_remarks("20.cpp", "#include <set>\nbool has = std::set<int>().contains(1);\n" + CPP, "needs C++20")
        self.check_remarks("bind.cpp", "struct P { int a, b; };\nint sum(P p) { auto [a, b] = p; return a + b; }\n" + CPP, "uses C++17")

    def test_habits_of_visual_studio(self):
        source = '#include "stdafx.h"\n' + self.changed(self.changed(C, "scanf(", "scanf_s("), "int main(", "void main(")
        self.check_remarks("studio.cpp", source.replace("return 0;\n}", "return;\n}"), "void main", "scanf_s", "stdafx.h")
        self.check_remarks("void.c", source.replace('"stdafx.h"', "<stdio.h>").replace("scanf_s", "scanf"), "main is void")
        self.check_remarks("really-cpp.c", CPP, "C++ saved as .c")

    def test_a_header_beside_the_file(self):
        self.write("project/core.h", C)
        self.check_remarks("project/main.c", '#include "core.h"\n', "takes one file")

    def test_a_missing_main_is_named(self):
        for name, text in (("a.cpp", "int solve() { return 0; }"), ("b.c", '#include "stdio.h"\nint solve(void) { return 0; }')):
            self.assertIn("has no main()", self.pincheck("test", self.write(name, text), code=2).stderr)

    def test_a_typo_costs_one_compilation(self):
        self.write("bin/g++", f'#!/bin/sh\necho "$*" >> "{self.folder}/calls"\nexec {shutil.which("g++")} "$@"\n').chmod(0o755)
        env = {**os.environ, "PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}"}
        for body in ("return typo;", "return 0", "std::vector<int>().pusback(1);"):
            self.write("calls", "")
            self.pincheck("test", self.write("typo.cpp", f"#include <vector>\nint main() {{ {body} }}\n"), code=2, env=env)
            # The build with sanitizers begins beside it.
            calls = [call for call in (self.folder / "calls").read_text().splitlines() if "-o sanitized" not in call]
            self.assertEqual(sum("solution.cpp" in call for call in calls), 1, body)


class Interpreted(Judge):
    def test_python(self):
        self.check_remarks("plain.py", self.python("list = [0]; list[0]"))
        self.check_remarks("sys.py", self.python("from sys import stdin"), "imports sys")
        self.check_remarks("walrus.py", self.python(answer="(same := answer)"), "newer than the judge's 3.7")
        self.check_remarks("typed.py", self.python("from math import lcm\nrows: list[int] = []"), "lcm", "list[...]")
        self.write("project/tables.py", "TURN = 1")
        self.write("project/subprocess.py", "raise SystemExit(1)")
        self.check_remarks("project/main.py", self.python("from tables import TURN"), "imports tables")

    def test_java(self):
        self.check_remarks("Solution.java", JAVA)
        self.check_remarks("Solution.java", JAVA + "class More { Object list = java.util.List.of(1); }", "newer than the judge's 8")
        self.check_remarks("Main.java", "package swea;\n" + self.changed(JAVA, "Solution", "Main"), "package line", "not in Solution")
        self.assertIn("no class with a main", self.pincheck("test", self.write("None.java", "class None {}"), code=2).stderr)
        self.write("project/Helper.java", "class Helper {}")
        self.check_remarks("project/Solution.java", JAVA + "class More { Helper helper; }", "needs Helper.java")

    def test_a_warning_comes_before_the_stages_and_the_time_names_its_interpreter(self):
        path = self.write("x.py", self.python("import sys"))
        lines = self.pincheck("test", path, "--seed", 1, *ENOUGH_TIME).stdout.splitlines()
        self.assertRegex(lines[2], "^WARNING: The judge would refuse this file: it imports sys")
        self.assertIn("of CPU time under " + ("PyPy" if shutil.which("pypy3") else "CPython"), "\n".join(lines))

    @nightly
    @unittest.skipUnless(shutil.which("pypy3"), "PyPy is not installed")
    def test_what_fails_only_under_the_judges_interpreter_is_not_passed_over(self):
        def run(under_pypy, code):
            text = self.python("import platform", f"{under_pypy} if platform.python_implementation() == 'PyPy' else answer")
            return self.json("test", self.write("x.py", text), "--seed", 1, *ENOUGH_TIME, code=code)

        self.assertIn("wrong answer when it was timed under PyPy", run("answer.replace(' ', ' 1')", 3)["no_verdict"])
        self.assertRegex(" ".join(run("1 // 0", 0)["remarks"]), "timed under PyPy.*ZeroDivisionError")


class Running(Judge):
    def test_an_ignored_t_is_named(self):
        for name, answer in (("more.py", "answer + ''.join(f'#{n + 1} 0\\n' for n in range(answer.count('#'), 99))"), ("one.py", "answer.split('#2')[0]"), ("reads.py", "answer, flush=True, end=''); input(); print(''")):
            with self.subTest(name):
                finding = self.finding("test", "--input", CASES, "--minimize-time", "1s", self.write(name, self.python(answer=answer)))
                self.assertIn("ignores T", finding["summary"])

    def test_a_handful_of_boards_is_no_verdict_and_says_so_first(self):
        output = self.pincheck("test", "--seed", 1, "--time", "1ms", "--", self.program, "solve", code=3).stdout
        self.assertRegex(output.splitlines()[1], "^Too little was tried")

    def test_a_stack_overflow_fits_a_tall_screen(self):
        output = self.pincheck("test", SOLUTIONS / "wrong/recursion-limit.py", "--seed", 1, "--time", "5m", "--minimize-time", "1s", code=1).stdout
        self.assertIn("Close-up", output)
        self.assertLess(len(output.splitlines()), 66)

    def test_sigkill_leaves_no_process_and_the_next_run_no_folder(self):
        sleeper = self.write("sleeper.sh", "while :; do sleep 1; done")
        source = self.write("spawns.py", f"import os\nos.system(\"env -i setsid sh '{sleeper}' & sh '{sleeper}'\")\n")
        temporary = self.folder / "tmp"
        temporary.mkdir()
        with unittest.mock.patch.dict(os.environ, TMPDIR=str(temporary)):
            process = self.start("test", source, "--seed", 1)
            self.wait_until(lambda: len(processes_naming(sleeper)) >= 3, "the program runs")
            process.kill()
            self.wait_until(lambda: not processes_naming(sleeper), "its children are gone")
            self.assertTrue(any(temporary.iterdir()))
            self.pincheck("test", "--input", CASES, SOLUTIONS / "right/first-flat-hit.c")
        self.assertEqual(list(temporary.iterdir()), [])
