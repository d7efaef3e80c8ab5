"""From a failing input to the fix: the fault that was given, what matters, and the files that go with a report."""

import os
import pathlib
import re
import shutil

from support import CASES, PINCHECK, ROOT, SOLUTIONS, CommandTest, nightly, some
from test_doors import Door

PRUNING = SOLUTIONS / "wrong/prunes-visited-states.cpp"
RIGHT = SOLUTIONS / "right/leaks-every-case.cpp"
SUITE = ROOT / "corpus/suite/input.txt"


def compile_test(test, *words):
    test.run_command("g++", "-std=c++14", "-Wall", "-Werror", "-Wno-sign-compare", *words, "-lgtest_main", "-lgtest", "-pthread", "-o", "test")


class Given(CommandTest):
    def slipped(self, slip):
        return self.write(f"{slip}.cpp", f"#define SLIP {slip}\n" + (CASES / "program.cpp").read_text())

    def test_the_given_fault_comes_first_and_the_other_is_a_second_finding(self):
        for command, code in (("minimize", CASES / "first-fault.txt"), 0), (("test", "--input", CASES / "first-fault.txt"), 1):
            given, other = self.json(*command, self.slipped("two_faults"), "--out", command[0], code=code)["findings"]
            self.assertEqual(given["minimality"]["claim"], "kept-fault")
            self.assertLessEqual(given["cases"][0]["pieces"], 6)
            self.assertIn("Only failing inputs take a branch at two_faults.cpp:21;", given["what_matters"][0])
            self.assertIn("The wormhole numbers (9) matter", given["what_matters"][1])
            # Its long games go wrong, but not because they are long.
            self.assertEqual(given["rules"]["broken"], [])
            states = self.json("recheck", given["folder"], other["folder"], self.slipped("first_fault_only"), code=1)["findings"]
            self.assertEqual([each["state"] for each in states], ["open", "fixed"])

    def test_a_shortcut_that_loses_short_games_breaks_no_rule_of_theirs(self):
        text = (ROOT / "corpus/optimized/open/jump-table-bucket-bound.cpp").read_text()
        source = self.write("my.cpp", text.replace("bound[state] = 0;", "bound[state] = -2;"))
        self.assertEqual(self.finding("test", source, "--seed", 1)["rules"]["broken"], [])

    def assert_ends_at_the_threshold(self, source, boards, max_size, *options):
        self.write("long.txt", self.pincheck("gen", "--count", 1, *boards).stdout)
        finding = self.finding("minimize", "long.txt", source, *options, code=0)
        self.assertEqual((finding["minimality"]["claim"], finding["threshold"]["measure"]), ("at-threshold", "track-steps"))
        self.assertLessEqual(finding["cases"][0]["size"], max_size)

    def test_a_stack_overflow_ends_at_its_threshold(self):
        # The least board of each is too large to try each piece of, however much time there is.
        call = "go(nr, nc, nextDir, nextScore, startR, startC);"
        # A serpentine has about 4N(N - 2) steps, and the stack with its margin holds 3,686 such frames of 320 bytes.
        deeper = (("recursion-unoptimized.cpp", call, f"volatile char frame[300] = {{}}; {call} frame[0] = 1;", 32),
                  ("recursion-limit.py", "\nD = ", "\nimport sys; sys.setrecursionlimit(2600)\nD = ", 27))
        for name, old, new, max_size in some(deeper, 1):
            source = self.write(name, (SOLUTIONS / "wrong" / name).read_text().replace(old, new))
            self.assert_ends_at_the_threshold(source, ("--seed", 1, "--size", 40, "--family", "serpentine"), max_size, "--time", "4m")

    @nightly
    def test_so_does_pythons_in_the_default_time(self):
        self.assert_ends_at_the_threshold(SOLUTIONS / "wrong/recursion-limit.py", ("--seed", 2, "--size", 40, "--family", "zigzag"), 17)

    @nightly
    def test_the_one_line_that_only_the_failure_runs_is_named(self):
        source = ROOT / "corpus/optimized/written/24.cpp"
        self.write("long.txt", self.pincheck("gen", "--seed", 4, "--count", 1, "--size", 24, "--family", "zigzag").stdout)
        finding = self.finding("minimize", "long.txt", source, "--time", "10m", code=0)
        self.assertEqual(finding["threshold"], {"measure": "answer", "fails_at": 1001, "passes_at": 999})
        self.assertEqual(finding["suspect_sites"], ["24.cpp:117", "24.cpp:118"])


class Engines(Door):
    targets = ["engine_test"]

    def minimize(self, slip, *boards):
        self.choose(slip)
        self.write("given.txt", self.pincheck("gen", "--seed", 1, "--count", 1, *boards).stdout)
        return self.json("minimize", "given.txt", "--target", self.built / "engine_test", "--time", "10m")["findings"]

    def assert_its_test_fails_until_mended(self, finding):
        self.write("both.cpp", (CASES / "engine.cpp").read_text() + (self.folder / finding["folder"] / "regression_test.cpp").read_text())
        compile_test(self, "-w", "-std=c++17", f"-I{ROOT}/api/include", "both.cpp")
        self.assertIn("FAILED", self.run_command("./test", code=1).stdout)
        self.choose("none")
        self.run_command("./test")

    def test_a_length_in_16_bits(self):
        (finding,) = self.minimize("short_length", "--size", 100, "--family", "serpentine")
        self.assertEqual((finding["cases"][0]["size"], finding["threshold"]["measure"]), (92, "track-steps"))
        self.assertIn("32,768 = 2^15", finding["what_matters"][0])
        self.assertRegex(finding["what_matters"][1], r"At engine.cpp:\d+.* a value reaches 32,")
        folder = self.folder / finding["folder"]
        self.assertLess((folder / "report.md").read_text().count("\n"), 100)
        self.pincheck("recheck", folder / "passing.txt", "--target", self.built / "engine_test")
        self.assert_its_test_fails_until_mended(finding)

    def test_a_table_of_1024(self):
        (finding,) = self.minimize("small_table", "--size", 100, "--family", "dense")
        self.assertEqual(finding["threshold"], {"measure": "tracks", "fails_at": 1025, "passes_at": 1024})
        self.assertLessEqual(finding["cases"][0]["size"], 33)

    @nightly
    def test_a_large_fault_beside_a_small_one(self):
        given, other = self.minimize("two_faults", "--size", 100, "--family", "serpentine")
        self.assertEqual((given["cases"][0]["size"], other["cases"][0]["size"]), (92, 5))
        self.assertEqual([[rule["name"] for rule in each["rules"]["broken"]] for each in (given, other)], [[], ["wormhole-10"]])

    def test_the_test_of_a_lack_of_memory_passes_under_asan_too(self):
        self.choose("much_memory")
        self.write("given.txt", "1\n5\n0 0 0 0 3\n0 0 0 0 0\n2 0 0 0 4\n0 0 0 0 0\n1 0 0 0 0\n")
        finding = self.finding("minimize", "given.txt", "--target", self.built / "engine_test", "--time", "5s", code=0)
        self.assert_its_test_fails_until_mended(finding)
        compile_test(self, "-w", "-std=c++17", f"-I{ROOT}/api/include", "both.cpp", "-fsanitize=address")
        self.run_command("./test")

    def test_a_stamp_that_wraps(self):
        self.choose("byte_stamp")
        finding = self.finding("minimize", CASES / "byte-stamp.txt", "--target", self.built / "engine_test", "--time", "10m", code=0)
        self.assertRegex(finding["what_matters"][0], r"fails with 25[67] cases in one run.*256 = 2\^8")
        self.assert_its_test_fails_until_mended(finding)


class ToTheFix(CommandTest):
    def test_the_regression_test_of_a_solution_needs_no_pincheck(self):
        kinds = [("prunes-visited-states.cpp", RIGHT), ("wormholes-score.py", next(SOLUTIONS.glob("right/*.py"))),
                 ("hole-list-one-short.c", None), ("loses-ball-at-far-walls.java", None), ("recursion-unoptimized.cpp", RIGHT),
                 ("waits-for-a-wall.cpp", RIGHT)]
        for name, right in some(kinds, 4):
            with self.subTest(name):
                source = self.write(f"""it's "here"/{name}""", (SOLUTIONS / "wrong" / name).read_bytes())
                folder = self.folder / self.finding("test", source, "--seed", 1, "--out", name)["folder"]
                compile_test(self, folder / "regression_test.cpp")
                failed = self.run_command("./test", code=1)
                self.assertNotRegex(failed.stderr, "not found|No such file|error: ./|compilation")
                if right:
                    shutil.copy(right, source)
                    self.run_command("./test")

    def test_a_finding_names_its_commit_and_the_manuals_recipe_finds_the_first_bad_one(self):
        def commit(text):
            self.write("my.cpp", text)
            self.run_command("git", "add", "my.cpp")
            self.run_command("git", "-c", "user.name=a", "-c", "user.email=a@example.org", "commit", "-qm", "a change")
            return self.run_command("git", "rev-parse", "HEAD").stdout.strip()

        self.run_command("git", "init", "-q")
        right, wrong = RIGHT.read_text(), PRUNING.read_text()
        commits = [commit(text) for text in (right, right + "\n", "broken", "broken\n", right + "\n\n", wrong, wrong + "\n")]
        finding = self.finding("minimize", SUITE, "my.cpp", code=0)
        self.assertEqual(finding["subject_commit"], commits[-1])
        self.assertIn(commits[-1], (self.folder / finding["folder"] / "report.md").read_text())

        (recipe,) = re.findall(r"(?ms)^```bash\n(git bisect.*?)^```", (ROOT / "docs/findings.md").read_text())
        recipe = recipe.replace("GOOD", commits[0]).replace("FOLDER", finding["folder"])
        output = self.run_command("bash", "-ec", recipe, env={**os.environ, "PATH": f"{PINCHECK.parent}:{os.environ['PATH']}"})
        self.assertIn(f"{commits[-2]} is the first bad commit", output.stdout)
        self.assertIn("my.cpp has no main()", output.stderr)

        self.write("my.cpp", wrong)
        self.assertEqual(self.finding("minimize", SUITE, "my.cpp", "--out", "a", code=0)["subject_commit"], commits[-1] + "+changes")
        self.write("untracked.cpp", wrong)
        self.assertIsNone(self.finding("minimize", SUITE, "untracked.cpp", "--out", "b", code=0)["subject_commit"])

    def test_keep_takes_several_or_none(self):
        folders = [self.finding("minimize", SUITE, "--fault", fault, "--maximum-only", code=0)["folder"]
                   for fault in ("wormhole-same-line", "loses-ball-at-far-walls")]
        self.pincheck("keep", *folders, "missing", "--into", "kept", code=2)
        self.pincheck("keep", *folders, "--into", "kept", "--name", "one", code=2)
        self.assertIn("two of them", self.pincheck("keep", *(f"{each}/input.txt" for each in folders), "--into", "kept", code=2).stderr)
        self.assertFalse((self.folder / "kept").exists())
        self.pincheck("keep", *folders, "--into", "kept")
        self.assertEqual({file.stem for file in (self.folder / "kept").iterdir()}, {pathlib.Path(each).name for each in folders})

    def test_printed_commands_work_for_paths_that_begin_with_a_dash(self):
        source = self.write("-my.c", (SOLUTIONS / "wrong/wrong-turn-entry.c").read_bytes())
        printed = self.pincheck("test", "./-my.c", "--seed", 1, "--out=-out", "--fix", "--fix-time", "10m", "--minimize-time", "10m", code=1).stdout
        self.run_command("bash", "-c", re.search(r"Replay: +(.*)", printed)[1], code=1)
        kept = self.pincheck("keep", *self.folder.glob("-out/*"), "--into=-kept").stdout
        by_hand = re.search(r"by hand: pincheck(.*)SOURCE", kept)[1]
        self.run_command("bash", "-c", f"'{PINCHECK}' {by_hand} ./-my.c", code=1)
        before = source.read_text()
        self.run_command("bash", "-c", re.search(r"apply the patch:\n(.*)", printed)[1])
        self.assertNotEqual(source.read_text(), before)
