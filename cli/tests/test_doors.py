"""An optimized engine's faults show through every door, also those that need its history."""

import json
import os
import pathlib
import shutil
import signal
import subprocess
import tempfile
import xml.etree.ElementTree as xml

from support import BUILD, CASES, CampaignTest, nightly, some, stored

PROJECT = """cmake_minimum_required(VERSION 3.22)
project(doors LANGUAGES CXX)
find_package(pincheck REQUIRED)
pincheck_add_engine(engine SOURCES engine.cpp)
"""


class Door(CampaignTest):
    """One build serves all, since the engine reads its slip from the environment."""

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="pincheck doors, ")
        cls.addClassCleanup(scratch.cleanup)
        # Its path looks like a library's.
        project = pathlib.Path(scratch.name) / "usr/stdlib"
        project.mkdir(parents=True)
        shutil.copy(CASES / "engine.cpp", project)
        (project / "CMakeLists.txt").write_text(PROJECT)
        for words in (("cmake", "--install", BUILD, "--prefix", "../prefix"),
                      ("cmake", "-B", "b", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={project.parent}/prefix", "-DCMAKE_CXX_COMPILER=clang++",
                       "-DCMAKE_BUILD_TYPE=Release"), ("ninja", "-C", "b", *cls.targets)):
            subprocess.run(words, cwd=project, check=True, stdout=subprocess.DEVNULL)
        cls.built = project / "b"

    def choose(self, slip):
        os.environ["SLIP"] = slip

    def line_of(self, text):
        source = (CASES / "engine.cpp").read_text()
        return f"engine.cpp:{1 + source[:source.index(text)].count(chr(10))}"


class Program(Door):
    targets = ["engine_test"]

    def suite(self, name, *options, code, **more):
        return self.run_command(self.built / "engine_test", f"--gtest_filter=*{name}*", *options, code=code, **more).stdout

    def test_it_keeps_its_names(self):
        listed = self.run_command("ctest", "--test-dir", self.built, "-N").stdout
        self.assertEqual([line.split("engine.Engine.")[1] for line in listed.splitlines() if "engine.Engine." in line],
                         [*("IsRight" + name for name in ("OnEarlierFindings", "OnSmallBoards", "AfterEarlierCases", "AtTheLimits", "OnLargeOpenBoards", "OnTheLongestGames",
                          "OnCrowdedBoardsOfAnySize", "OnGamesBuiltToOrder", "AtEverySizeWallAndCorner", "WhereTheBestStartIsOfARareKind", "OnNewGames",
                          "WhereAShortcutTempts", "AtItsOwnExtremes")), "CostsNoMoreThanItsBaseline"])

    def test_it_has_the_dearest_boards_and_is_steered_by_the_engines_code(self):
        for slip, name in (("short_length", "LongestGames"), ("late_wormhole", "BuiltToOrder"), ("exact", "BuiltToOrder")):
            with self.subTest(slip):
                self.choose(slip)
                words = self.built / "engine_test", f"--gtest_filter=*{name}"
                # The order of its boards depends on the engine's timing, so the budget is far beyond what it needs.
                with subprocess.Popen(words, cwd=self.folder, env={**os.environ, "PINCHECK_EFFORT": "25"}, text=True,
                                      stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
                    # Minimizing a large board is another test's matter.
                    self.assertTrue(any(line.startswith("Falsifiable") for line in process.stderr))
                    process.kill()

    def test_a_stamp_that_wraps_is_a_list_of_cases_that_replays(self):
        self.choose("byte_stamp")
        self.assertIn("Wrong only after an earlier case: in case 25", self.suite("AfterEarlierCases", code=1))
        self.pincheck("recheck", "findings", "--target", self.built / "engine_test", code=1)
        self.pincheck("recheck", CASES / "byte-stamp.txt", "--", self.built / "engine_test", "--pincheck-solve", code=1)
        self.choose("")
        self.assertIn("Fixed: findings/", self.suite("EarlierFindings", code=0))

    @nightly
    def test_an_open_flaky_finding_is_red(self):
        self.choose("two_asserts")
        self.assertIn(f"stops at {self.line_of('best != 9')} with the failed assertion", self.suite("SmallBoards", code=1))
        (file,) = self.folder.glob("findings/*/finding.json")
        file.write_text(json.dumps({**json.loads(file.read_text()), "flaky": True}))
        self.choose("")
        self.assertIn("Still open: findings/", self.suite("EarlierFindings", code=1))

    def test_a_pass_says_what_it_never_reached(self):
        self.choose("")
        self.assertRegex(self.suite("RareKind", "--gtest_output=xml:out.xml", code=0), r"of at most 40,400 steps(.|\n)*a game of more than \d+ steps")
        self.assertIn("Never reached", (self.folder / "out.xml").read_text())

    def test_what_could_not_be_tried_is_no_verdict_and_leaves_no_older_report(self):
        self.choose("")
        self.assertIn("No verdict", self.suite("RareKind", code=3, env={**os.environ, "RC_PARAMS": "max_success=0"}))
        alone = shutil.copy(self.built / "engine_test", self.folder)
        self.assertIn("engine_sanitized is not there", self.run_command(alone, "--gtest_filter=*RareKind", code=3).stdout)
        older = self.write("out.xml", "<testsuites/>")
        self.suite("RareKind", "--gtest_output=xml:out.xml", code=2, env={**os.environ, "PINCHECK_SEED": "x"})
        self.assertFalse(older.exists())


class Campaign(Door):
    targets = ["engine_fuzz"]

    def run_until_red(self, slip, *options, code=1):
        self.choose(slip)
        # The target carries all that a campaign needs.
        target = shutil.copy(self.built / "engine_fuzz", self.folder)
        options = options or ("--time", "10m", "--stop-on-finding")
        return self.json("fuzz", "run", slip, "--target", target, "--seed", 1, "--jobs", 1, "--junit", "out.xml", *options, code=code)

    def test_a_failure_that_needs_earlier_calls_is_stored_with_them(self):
        for slip, kind, cases in some((("byte_stamp", "wrong-answer", range(256, 258)), ("thirtieth_hangs", "endless-loop", [30]),
                                       ("keeps_memory", "memory", range(28, 36)), ("vanishes", "crash", [5000])), 1):
            with self.subTest(slip):
                (listed,) = self.run_until_red(slip)["findings"]
                finding = stored(listed)
                self.assertEqual((finding["kind"], finding["needs_earlier_case"], finding["flaky"]), (kind, True, False))
                self.assertIn(len(finding["cases"]), cases)
                self.assert_replays(finding)
                self.assertEqual(xml.parse(self.folder / "out.xml").find("testsuite").get("failures"), "1")

    @nightly
    def test_it_has_the_memory_limit_of_the_test_program(self):
        self.assertIn("more than 256 MB", self.run_until_red("much_memory")["findings"][0]["summary"])

    @nightly
    def test_two_assertions_are_two_findings_at_their_lines(self):
        self.run_until_red("two_asserts")
        process = self.start("fuzz", "run", "two_asserts", "--seed", 1, "--jobs", 1)
        self.wait_until(lambda: self.status("two_asserts")["open_findings"] > 1, "there is a second finding", seconds=600)
        process.terminate()
        process.wait()
        found = {stored(each)["site"]: each["summary"] for each in self.status("two_asserts")["findings"]}
        self.assertEqual(found.keys(), {self.line_of("best != 9"), self.line_of("best != 12")})
        self.assertIn("best != 12", found[self.line_of("best != 12")])

    @nightly
    def test_what_a_worker_dies_of_again_and_again_is_no_pass(self):
        self.assertIn("again and again", self.run_until_red("dies_when_fuzzed", "--time", "10s", code=3)["no_verdict"])
        self.assertEqual(xml.parse(self.folder / "out.xml").find("testsuite").get("errors"), "1")

    @nightly
    def test_a_pause_is_not_held_against_the_engine(self):
        self.run_until_red("waits", "--time", "1ms", code=0)
        wait = self.write("waits/wait", "")
        process = self.start("fuzz", "run", "waits", "--seed", 1, "--jobs", 1, "--junit", "out.xml")
        self.wait_until(lambda: not wait.exists(), "a worker is inside a call")
        process.send_signal(signal.SIGSTOP)
        time_outs = lambda: list(self.folder.glob("waits/**/timeout-*"))
        try:
            self.wait_until(time_outs, "libFuzzer has given up on it")
        finally:
            process.send_signal(signal.SIGCONT)
        self.wait_until(lambda: not time_outs(), "the time-out is dealt with")
        process.terminate()
        self.assertEqual(process.wait(), 130)
        self.assertNotIn("worker died", (self.folder / "out.xml").read_text())

    def test_a_right_engine_passes_and_says_what_it_reached(self):
        result = self.run_until_red("none", "--time", "1ms", code=0)
        self.assertGreaterEqual(result["executions"], 1000)
        self.assertTrue(result["passed"] and result["covered"]["never_reached"])
        self.assertIn("Never reached", xml.parse(self.folder / "out.xml").find(".//system-out").text)
