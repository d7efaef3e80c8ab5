import os
import re
import resource
import signal
import subprocess
import xml.etree.ElementTree as xml

from support import FINDING_FILES, REGRESSIONS, ROOT, CommandTest

SAME_LINE = REGRESSIONS / "wormhole-same-line.txt"


class Basics(CommandTest):
    def test_solve_is_the_same_for_both_engines_and_any_jobs(self):
        boards = self.pincheck("gen", "--seed", 5, "--count", 3000, "--size", "5..12").stdout
        answers = {self.pincheck("solve", *options, input=boards).stdout
                   for options in (["--jobs", 1], ["-", "--jobs", 3], ["--engine", "reference"])}
        self.assertEqual([text.count("#") for text in answers], [3000])

    def test_a_drawn_seed_is_announced_and_gives_the_same_boards_again(self):
        first, second = (subprocess.run([self.program, "gen"], capture_output=True, text=True, check=True) for _ in range(2))
        self.assertNotEqual(first.stdout, second.stdout)
        (seed,) = re.findall(r"(?m)^seed (\d+)$", first.stderr)
        self.assertEqual(self.pincheck("gen", "--seed", seed).stdout, first.stdout)

    def test_a_bad_case_is_named_after_the_answers_before_it(self):
        result = self.pincheck("solve", input="2\n1\n0\n2\n0 0\n0 \x1b[2J\n", code=2)
        self.assertEqual(result.stdout, "#1 1\n")
        self.assertRegex(result.stderr, r'standard input: line 6, case 2: "\\x1B"')

    def test_files_are_read_as_saved_or_refused_with_the_cause(self):
        text = "1\r\n5\r\n0 0 0 0 0\r\n0 2 0 3 0\r\n0 0 0 0 0\r\n0 1 0 4 0\r\n0 0 0 0 0\r\n"
        for saved in (text.encode("utf-16"), ("\ufeff핀볼\n" + text).encode("utf-16-be"), " ".join(text.split())):
            self.assertEqual(self.pincheck("solve", self.write("board.txt", saved)).stdout, "#1 4\n")
        for saved, cause in ((",,,,\n,2,,3,\n,,,,\n,1,,4,\n,,,,\n", "blank cells"), (text.encode("utf-16")[:-5], "line 7")):
            self.assertIn(cause, self.pincheck("solve", self.write("board.txt", saved), code=2).stderr)

    def test_huge_claims_are_refused_under_a_memory_cap(self):
        if "sanitizers" in str(self.program):
            self.skipTest("ASan cannot run under a cap on address space")
        cap = lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        for text in ("2000000000\n", "1\n2000000000\n", "1\n2000\n", "1\n5\n" + "0 " * 20_000_000):
            self.pincheck("solve", input=text, code=2, preexec_fn=cap)
        self.pincheck("solve", "/dev/zero", code=2, preexec_fn=cap)

    def test_bad_usage_is_exit_2_with_the_cause(self):
        for words, cause in (("", "a command is needed"), ("fuzz", "a command is needed"), ("solve --x", "--x"),
                             ("solve nothing.txt", "nothing.txt"), ("gen --size 4", "from 5 to 100"),
                             ("gen --family x", "sparse"), ("crosscheck --time soon", "30s"),
                             ("crosscheck --fault x", "pincheck faults"), ("crosscheck --jobs 0", "--jobs"),
                             ("sweep --size 10 --pieces 9", "e+"), ("sweep --size 2000 --pieces 4000000", "too many"),
                             ("show", "FILE is required"), ("test", "SOURCE"),
                             ("test -- ./nothing", "no such program"), ("fuzz status .", "not a campaign"),
                             ("crosscheck --out /dev/null/x", "--out")):
            with self.subTest(words):
                self.assertIn(cause, self.pincheck(*words.split(), code=2).stderr)

    def test_every_command_has_help_with_an_example_and_completion(self):
        commands = re.findall(r"^\.SS pincheck ((?:fuzz )?\w+)", self.pincheck("manual", "man").stdout, re.M)
        self.assertGreaterEqual(len(commands), 15)
        for command in commands:
            self.assertIn(f"Example:\n  pincheck {command}", self.pincheck(*command.split(), "--help").stdout)
        script = self.write("completion", self.pincheck("manual", "bash").stdout)
        for typed, offered in (("cro", "crosscheck"), ("fuzz st", "status"), ("fuzz run x --sha", "--shard"),
                               ("gen --seed 1 --fam", "--family"), ("sweep --fault wormhole-10", "wormhole-10-ignored")):
            complete = f'. "$0"; COMP_WORDS=(pincheck {typed}); COMP_CWORD={len(typed.split())}; _pincheck; echo "${{COMPREPLY[*]}}"'
            self.assertEqual(self.run_command("bash", "-c", complete, script).stdout, offered + "\n")

    def test_a_closed_pipe_and_a_full_disk_are_reported(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.assertIn("Broken pipe", self.pincheck("gen", "--seed", 1, stdout=writer, code=3).stderr)
        os.close(writer)
        with open("/dev/full", "w") as full:
            self.assertIn("No space left", self.pincheck("gen", "--seed", 1, stdout=full, code=3).stderr)
        tiny_files = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
        result = self.pincheck("crosscheck", SAME_LINE, "--fault", "wormhole-same-line", code=3, preexec_fn=tiny_files)
        self.assertIn("Wrong answer", result.stderr)
        self.assertEqual(list((self.folder / "findings").iterdir()), [])

    def test_show_draws_aligned_text_and_svg(self):
        board = self.write("board.txt", "0 10 3\n0 -1 0\n10 0 0\n")
        text = self.pincheck("show", board, "--ascii", "--start", "0,0,right", "--svg", "board.svg").stdout
        self.assertIn("  0 # >-10  3 #\n  1 # .  @  . #\n  2 #10-------*\n", text)
        self.assertTrue(text.isascii())
        self.assertIn("scores 1", "".join(xml.parse(self.folder / "board.svg").getroot().itertext()))
        self.assertIn("holds 10", self.pincheck("show", board, "--start", "0,1,up", code=2).stderr)

    def test_the_layer_check_stops_an_engine_from_including_the_other(self):
        self.write("engine/x.cpp", '#include "reference/geometry.hpp"\n')
        result = self.run_command("cmake", f"-DROOT={self.folder}", "-P", ROOT / "cmake/layers.cmake", code=1)
        self.assertIn("engine/x.cpp", result.stderr)


class Findings(CommandTest):
    def test_a_pass_counts_its_boards_and_writes_junit(self):
        result = self.json("crosscheck", "--seed", 1, "--boards", 1234, "--junit", "out.xml")
        self.assertEqual((result["passed"], result["boards"], result["seed"]), (True, 1234, 1))
        suite = xml.parse(self.folder / "out.xml").find("testsuite")
        self.assertEqual(suite.get("failures"), "0")
        self.assertLess({"Engines.AgreeOnEveryStart", "TableLaws.RotationChangesNoGame", "Engine.IsRightOnSmallBoards"},
                        {test.get("name") for test in suite if test.find("skipped") is None})
        self.assertEqual(self.json("sweep", "--size", 5, "--pieces", 2)["boards"], 12451)
        self.assertFalse((self.folder / "findings").exists())

    def test_crosscheck_covers_every_rule_and_gives_the_laws_their_share(self):
        result = self.json("crosscheck", "--seed", 1, "--boards", 30_000, "--size", "5..10")
        for covered in (result["rule_events"], result["event_pairs"]):
            self.assertEqual((covered["never_seen"], covered["seen"]), ([], covered["possible"]))
        result = self.json("crosscheck", "--seed", 1, "--boards", 20_000, "--jobs", 8)
        self.assertEqual((result["boards"], result["largest_size"]), (20_000, 1000))
        self.assertGreater(result["law_boards"], 1500)

    def test_crosscheck_gives_the_same_result_for_any_jobs_and_environment(self):
        words = "crosscheck", "--seed", 7, "--boards", 20_000, "--size", "5..10", "--family", "uniform", "--fault", "black-hole-loses-score", "--maximum-only"
        hostile = {**os.environ, "RC_PARAMS": "max_success=0", "GTEST_FILTER": "Nothing", "GTEST_TOTAL_SHARDS": "9", "GTEST_SHARD_INDEX": "8"}
        results = []
        for jobs, env in ((1, None), (4, hostile)):
            result = self.json(*words, "--jobs", jobs, "--out", jobs, code=1, env=env)
            folder = self.folder / result["findings"][0]["folder"]
            results.append((result["boards"], (folder / "original.txt").read_text(), (folder / "input.txt").read_text()))
        self.assertEqual(*results)

    def test_crosscheck_reads_a_long_file_with_each_case_after_the_one_before(self):
        plain, leaves, suffers = "1\n0\n", *re.findall(r"(?m)^\d+\n(?:.* .*\n)+", (REGRESSIONS / "black-hole-from-previous-case.txt").read_text())
        self.write("long.txt", "4001\n" + plain * 3999 + leaves + suffers)
        self.assertEqual(self.json("crosscheck", "long.txt", SAME_LINE)["boards"], 4002)
        self.assertTrue(self.finding("crosscheck", "long.txt", "--fault", "black-hole-from-previous-case")["needs_earlier_case"])

    def test_the_searches_that_users_run_find_every_catalogued_fault(self):
        for fault in self.json("faults", "--score", "--seeds", 1)["faults"]:
            self.assertEqual([fault[method]["found"] for method in ("every_start", "maximum_only")], [int(not fault["correct"])] * 2, fault)

    def test_a_wall_is_named_by_the_cell_beside_it(self):
        finding = self.finding("crosscheck", "--seed", 1, "--fault", "wall-scores-nothing")
        self.assertRegex(finding["divergence"], r"is at the wall beside \([04], [04]\) heading \w+ with 1 point, and .* counts 0")

    def test_a_failure_becomes_a_whole_folder_that_replays(self):
        finding = self.finding("crosscheck", "--seed", 1, "--fault", "wormhole-same-line", "--junit", "out.xml")
        folder = self.folder / finding["folder"]
        self.assertEqual({file.name for file in folder.iterdir()}, FINDING_FILES)
        self.assertEqual(self.pincheck("solve", folder / "input.txt").stdout, (folder / "expected.txt").read_text())
        self.assertIn("After step", finding["divergence"])
        self.assertIn("seed 1", (folder / "report.md").read_text())
        self.assertEqual(xml.parse(self.folder / "out.xml").find(".//failure").get("type"), "wrong-answer")
        self.assertEqual([test.get("name") for test in xml.parse(self.folder / "out.xml").iterfind(".//testcase[failure]")], ["Engines.AgreeOnEveryCaseOfAList"])
        self.assert_replays(finding)

        self.pincheck("keep", folder, "--into", "kept", "--name", "x")
        self.assertEqual((self.folder / "kept/x.expected").read_text(), (folder / "expected.txt").read_text())
        self.pincheck("keep", SAME_LINE, "--into", "kept", "--name", "x", code=2)

    def test_minimize_says_what_it_established(self):
        self.write("big.txt", self.pincheck("gen", "--seed", 1, "--size", 40).stdout)
        result = self.pincheck("minimize", "big.txt", "--fault", "wormhole-same-line", "--maximum-only")
        self.assertIn("no legal 5×5 board with fewer pieces fails in this way (all 12,451 tried)", result.stdout)
        self.assertIn("does not fail", self.pincheck("minimize", "big.txt", "--fault", "correct-shortcut", code=2).stderr)

    def test_an_interrupt_keeps_the_best_so_far(self):
        script = self.write("slow.sh", "echo >> calls; sleep 0.2; echo '#1 99'")
        self.write("big.txt", self.pincheck("gen", "--seed", 1, "--size", 40, "--count", 1, "--family", "dense").stdout)
        process = self.start("minimize", "big.txt", "--", "sh", script)
        calls = self.write("calls", "")
        self.wait_until(lambda: calls.stat().st_size >= 5, "it is minimizing")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        (folder,) = (self.folder / "findings").iterdir()
        self.assertIn("stopped by an interrupt", (folder / "report.md").read_text())
