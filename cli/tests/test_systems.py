"""The command line with the interpreters and compilers that students have. ci/try-toolchains puts others on the PATH."""

import re
import subprocess

from support import REGRESSIONS, ROOT, SOLUTIONS, CommandTest, nightly

CASES = REGRESSIONS / "black-hole-from-previous-case.txt"
NO_LIMIT = "--minimize-time", "10m"


class System(CommandTest):
    def remarks_on(self, name, text):
        return " ".join(self.json("test", "--input", CASES, self.write(name, text))["remarks"])

    def assert_places(self, name, words):
        finding = self.finding("test", SOLUTIONS / "wrong" / name, "--seed", 1, *NO_LIMIT)
        self.assertRegex(finding["site"], re.escape(name) + r":\d+")
        self.assertIn(words, " ".join([finding["summary"], *finding["remarks"]]))

    def assert_repairs(self, name):
        repair = self.json("test", ROOT / "corpus/causes/open" / name, "--seed", 1, "--fix", "--fix-time", "10m", *NO_LIMIT, code=1)["repair"]
        self.assertEqual((repair["state"], repair["obstacle"]), ("repaired", None))


class Python(System):
    RIGHT = next(path for path in sorted(SOLUTIONS.glob("right/*.py")) if "import" not in path.read_text())

    @nightly
    def test_a_hang_and_a_recursion_are_placed(self):
        self.assert_places("waits-for-a-point.py", "It spins at")
        self.assert_places("recursion-limit.py", "It recurses at")

    @nightly
    def test_a_repair(self):
        self.assert_repairs("17.py")

    def test_what_the_judge_refuses(self):
        right = self.RIGHT.read_text()
        self.assertEqual(self.remarks_on("a.py", "def open(x): return f'{x == 1} {{x=}}', (1, *x)\nopen([])\n" + right), "")
        said = self.remarks_on("a.py", "import os.path\neval('1')\nopen('/dev/null')\n" + right)
        for words in "imports os", "calls eval", "calls open":
            self.assertIn(words, said)

    def test_newer_syntax_is_named_or_does_not_compile(self):
        for newer in ("x = 1; f'{x=}'", "def f(x): return 1, *x", "for x in *[1], 2: pass", "f'{'a'}'",
                      "from contextlib import nullcontext as n\nwith (n() as a, n() as b): pass"):
            with self.subTest(newer):
                source = self.write("a.py", newer + "\n" + self.RIGHT.read_text())
                compiles = self.run_command("bash", "-c", "python3 -m py_compile a.py 2>/dev/null && echo yes; true").stdout
                result = self.pincheck("test", "--input", CASES, source, code=0 if compiles else 2)
                self.assertIn("newer than the judge's 3.7" if compiles else "does not compile", result.stdout + result.stderr)


class Java(System):
    RIGHT = SOLUTIONS / "right/enum-headings.java"

    @nightly
    def test_a_crash_and_a_hang_are_placed(self):
        self.assert_places("null-list-for-wormhole-ten.java", "NullPointerException")
        self.assert_places("never-stops-at-start.java", "It spins at")

    @nightly
    def test_a_repair(self):
        self.assert_repairs("13.java")

    def test_a_main_without_arguments_is_one_that_the_judge_refuses(self):
        self.assertEqual(self.remarks_on("Solution.java", self.RIGHT.read_text()), "")
        source = self.write("Solution.java", re.sub(r"public static void main\([^)]*\)", "static void main()", self.RIGHT.read_text()))
        version = self.run_command("javac", "-version")
        runs = int(re.search(r"javac (\d+)", version.stdout + version.stderr)[1]) >= 25
        result = self.pincheck("test", "--input", CASES, source, code=0 if runs else 1)
        self.assertIn("no public static void main", result.stdout)


class C(System):
    def test_what_gcc_10_only_warns_of(self):
        text = "int nothing(void) { return; }\nvoid something(void) { return 1; }\n" + (SOLUTIONS / "right/first-flat-hit.c").read_text()
        self.assertEqual(self.remarks_on("a.c", text), "")


class Words(System):
    def changed(self, old, new):
        text = Python.RIGHT.read_text()
        self.assertIn(old, text)
        return self.write("a.py", text.replace(old, new))

    def test_a_flaw_of_format_is_said_long_before_the_search_ends(self):
        process = self.start("test", SOLUTIONS / "wrong/no-case-number.c", "--seed", 1, "--time", "1h", stderr=subprocess.PIPE)
        with process.stderr:
            self.assertTrue(any(b"The output format is wrong" in line for line in process.stderr))

    def test_a_rule_is_named_once(self):
        source = self.changed("if arr[i][j] == 0:", "if arr[i][j] == 0 and 1 < i < N and 1 < j < N:")
        (rule,) = self.finding("test", source, "--seed", 1)["rules"]["broken"]
        self.assertEqual(rule["name"], "starts")
        self.assertEqual([rule["sentence"].count(edge) for edge in ("first row", "last row", "first column", "last column")], [1] * 4)

    def test_a_repair_is_not_looked_for_where_no_answer_can_be_read(self):
        source = self.write("a.py", Python.RIGHT.read_text().replace("print(", "print('no', end=''); ("))
        repair = self.json("test", source, "--seed", 1, "--fix", code=1)["repair"]
        self.assertEqual(repair["tried"], 0)
        self.assertIn("no answer can be read", repair["obstacle"])
