"""Somebody's own project, made from the example, from the first finding to the last."""

import os
import pathlib
import shutil
import xml.etree.ElementTree as xml

from support import BUILD, FULL_SAMPLES, ROOT, CampaignTest, nightly, stored

EXAMPLE = ROOT / "examples/own-engine"
SOURCE = (EXAMPLE / "my_engine.cpp").read_text()

# Each is a list of what is replaced in the example, and by what.
NO_GAME = [("PINCHECK_GAME(game_score)", "")]
NOTES_PAIRS = [("  int hits = 0;", "  int hits = 0;\n  unsigned pairs = 0;"), ("teleport(rows, ball);\n    if", "pairs |= 1U << tile, teleport(rows, ball);\n    if")]
TWICE_IS_A_LOOP = [("    if (tile >= 6) pairs", "    if (tile >= 6 && (pairs >> tile & 1)) return hits;\n    if (tile >= 6) pairs")]
BONUS_AFTER_TEN = [("++hits;", "if (++hits == 3 && pairs == 1U << 10) ++hits;")]
WRONG_GAME = [("  using pincheck::Direction;", "  using pincheck::Direction;\n  if (row == 3 && direction == Direction::left) return 0;")]
OVERFLOW = [("  int best = 0;", "  std::vector<int> seen(size);\n  seen.data()[rows[0][0] == -1 ? size : 0] = 1;\n  int best = seen[1 + (rows[0][1] == 5)];")]
LEAK = [("  int best = 0;", "  static int* volatile kept;\n  if (rows[1][1] == 3) kept = new int[4], kept = nullptr;\n  int best = 0;")]
DRAWS_ITS_OWN_BOARDS = """
RC_GTEST_PROP(Mine, Agrees, ()) {
  const pincheck::Rows rows = *pincheck::legal_boards(5, 20);
  RC_ASSERT(best_score(rows) == pincheck::reference_answer(rows));
}
"""


def edited(source, edits):
    for old, new in edits:
        assert old in source, old
        source = source.replace(old, new)
    return source


class Project(CampaignTest):
    built = "b"

    def setUp(self):
        super().setUp()
        self.run_command("cmake", "--install", BUILD, "--prefix", "prefix")
        self.project = shutil.copytree(self.folder / "prefix/share/doc/pincheck/examples/own-engine", self.folder / "project")
        self.assertTrue((self.project / ".github/workflows/pincheck.yml").exists())

    def configure(self, with_own_tests):
        if not with_own_tests:
            lists = self.project / "CMakeLists.txt"
            lists.write_text(lists.read_text().replace(" TESTS my_properties.cpp", ""))
        self.run_command("cmake", "-S", self.project, "-B", self.built, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix",
                         "-DCMAKE_CXX_COMPILER=clang++", "-DCMAKE_BUILD_TYPE=Release")

    def build(self, edits):
        source = edited(SOURCE, edits)
        (self.project / "my_engine.cpp").write_text(source)
        self.run_command("ninja", "-C", self.built)
        return source

    def suite(self, name, *options, code):
        return self.run_command(f"{self.built}/my_engine_test", f"--gtest_filter=*{name}*", *options, code=code).stdout

    def until_a_finding(self, *options):
        return self.json("fuzz", "run", "c", "--stop-on-finding", "--time", "10m", "--jobs", 1, "--seed", 1, *options, code=1)["findings"]


class Round(Project):
    def test_find_keep_mend_see_it_fixed_and_find_the_next(self):
        self.configure(with_own_tests=False)
        self.build(NO_GAME + NOTES_PAIRS + TWICE_IS_A_LOOP)
        (first,) = self.until_a_finding("--target", "b/my_engine_fuzz")
        self.assertRegex(" ".join(stored(first)[key] for key in ("language", "compiler", "flags")), r"^C\+\+ Clang \d.* -O3 -DNDEBUG $")
        self.assert_replays(stored(first))
        self.assertIn("REGRESSIONS", self.pincheck("keep", first["folder"], "--into", self.project / "regressions").stdout)
        self.assertIn("Wrong answer", self.suite("KeptBoards", code=1))
        self.suite("SmallBoards", code=1)
        self.assertEqual(len(list((self.folder / "findings").iterdir())), 1)
        self.assertIn("saved earlier", self.suite("EarlierFindings", code=1))
        self.pincheck("recheck", "c", code=1)

        self.build(NO_GAME + NOTES_PAIRS + BONUS_AFTER_TEN)
        self.assertIn("Fixed: findings/", self.suite("EarlierFindings", code=0))
        self.suite("KeptBoards", code=0)
        findings = {each["state"]: each for each in self.until_a_finding()}
        self.assertEqual((findings["fixed"]["folder"], findings["fixed"]["count"]), (first["folder"], first["count"]))
        self.assertIn(" 10", " " + (pathlib.Path(findings["open"]["folder"]) / "input.txt").read_text().replace("\n", " "))

        self.build(NO_GAME)
        self.assertIn("0 open, 2 fixed", self.pincheck("recheck", "c").stdout)
        self.assertEqual(len(self.fuzz("c")["findings"]), 2)
        coverage = self.json("fuzz", "coverage", "c")
        self.assertEqual([file["name"] for file in coverage["files"]], ["project/my_engine.cpp"])
        self.assertGreater(coverage["total"]["lines"]["covered"], 40)

        self.build(NO_GAME + NOTES_PAIRS + TWICE_IS_A_LOOP)
        again = {each["folder"]: each for each in self.until_a_finding()}
        self.assertEqual(again.keys(), {each["folder"] for each in findings.values()})
        self.assertEqual((again[first["folder"]]["state"], again[first["folder"]]["reopened"]), ("open", True))

    @nightly
    def test_two_faults_with_the_same_pieces_are_two_findings(self):
        self.configure(with_own_tests=False)
        self.build(NO_GAME + NOTES_PAIRS + TWICE_IS_A_LOOP + BONUS_AFTER_TEN)
        self.until_a_finding("--target", "b/my_engine_fuzz")
        process = self.start("fuzz", "run", "c", "--jobs", 1, "--seed", 1)
        self.wait_until(lambda: self.status("c")["open_findings"] > 1, "there is a second finding", seconds=600)
        process.terminate()
        process.wait()
        self.build(NO_GAME + NOTES_PAIRS + BONUS_AFTER_TEN)
        self.assertIn("1 open, 1 fixed", self.pincheck("recheck", "c", code=1).stdout)


class Suite(Project):
    def test_it_sees_what_the_maximum_and_a_plain_build_hide(self):
        with open(self.project / "my_properties.cpp", "a") as tests:
            tests.write(DRAWS_ITS_OWN_BOARDS)
        self.configure(with_own_tests=True)
        self.build(WRONG_GAME)
        listed = self.run_command("ctest", "--test-dir", "b", "-N").stdout
        for name in ("my_engine.Engine.IsRightOnSmallBoards", "my_engine.MyEngine.GivesAMirrorImageTheSameAnswer", ": my_engine\n"):
            self.assertIn(name, listed)
        self.assertEqual(self.run_command("ctest", "--test-dir", "b", "-N", "-R", "^my_engine$").stdout, listed)
        self.assertRegex(self.suite("SmallBoards", code=1), r"the game from \(3, \d\) heading left a score of 0, but it is 1")
        self.assertIn("heading left", self.until_a_finding("--target", "b/my_engine_fuzz")[0]["summary"])

        source = self.build(OVERFLOW)
        line = 1 + source[:source.index("seen.data()")].count("\n")
        self.suite("SmallBoards", "--gtest_output=xml:out.xml", code=1)
        test = xml.parse(self.folder / "out.xml").find(".//testcase")
        self.assertEqual(test.get("file"), str(self.project / "my_engine.cpp"))
        (failure,) = test.findall("failure")
        self.assertIn(f"my_engine.cpp:{line}\nFailed\nOut of bounds", failure.get("message"))
        self.assertIn("died of", self.pincheck("fuzz", "coverage", "c").stderr)

        self.build(LEAK)
        (leak,) = [each for each in self.until_a_finding() if each["state"] == "open"]
        self.assertEqual((leak["kind"], stored(leak)["cases"]), ("leak", [{"size": 5, "pieces": 1}]))
        self.assertRegex(stored(leak)["flags"], " -O1 .*-fsanitize=address")
        self.assertIn("LeakSanitizer", self.suite("OwnTestsUnderSanitizers", code=1))

        self.build(NOTES_PAIRS + TWICE_IS_A_LOOP)
        self.assertRegex(self.suite("Mine.Agrees", code=1), r"(?s)Falsifiable.*shrinks.*\[\[(-?\d+, ){4}-?\d+\].*my_properties.cpp")


class Fetched(CampaignTest):
    def test_fetch_content_from_a_git_url(self):
        upstream = shutil.copytree(ROOT, self.folder / "upstream", ignore=lambda folder, _: ("build", ".git", "findings") if folder == str(ROOT) else ())
        identity = "-c", "user.name=test", "-c", "user.email=test@invalid"
        for words in (("init", "-b", "main"), ("add", "."), (*identity, "commit", "-m", "Import")):
            self.run_command("git", *words, cwd=upstream)
        project = shutil.copytree(EXAMPLE, self.folder / "project")
        lists = project / "CMakeLists.txt"
        lists.write_text(lists.read_text().replace("find_package(pincheck REQUIRED)", f"""include(FetchContent)
FetchContent_Declare(pincheck GIT_REPOSITORY "{upstream.as_uri()}" GIT_TAG main)
FetchContent_MakeAvailable(pincheck)"""))
        self.run_command("cmake", "-S", project, "-B", "b", "-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++", "-DPINCHECK_REPAIR=OFF")
        targets = "my_engine_test", "my_engine_fuzz", "pincheck"
        self.assertNotIn("repair", self.run_command("ninja", "-C", "b", "-n", *targets).stdout)
        # That has shown that nothing is missing. Compiling it all a second time takes minutes.
        if not FULL_SAMPLES:
            return
        self.run_command("ninja", "-C", "b", "-j", os.cpu_count(), *targets)
        self.program = self.folder / "b/_deps/pincheck-build/bin/pincheck"
        self.assertIn("PINCHECK_REPAIR", self.pincheck("test", "my.c", "--fix", code=2).stderr)
        self.run_command("ctest", "--test-dir", "b", "-R", "KeptBoards|MyEngine|AfterEarlierCases", "--no-tests=error")
        self.fuzz("c", "--target", "b/my_engine_fuzz")
