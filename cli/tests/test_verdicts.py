"""A failure that was seen is reported, and what could not be decided is no pass."""

import os
import re
import resource
import shutil
import xml.etree.ElementTree as xml

from support import NO_DEADLINE, REGRESSIONS, SOLUTIONS, CommandTest

RIGHT = SOLUTIONS / "right/first-flat-hit.c"
SAME_LINE = REGRESSIONS / "wormhole-same-line.txt"
EMPTY_FIVE = "5\n" + "0 0 0 0 0\n" * 5


class Verdicts(CommandTest):
    def filtered(self, awk):
        """A program that passes the right answers through an awk script."""
        return "--", "sh", "-c", '"$0" solve | awk "$1"', self.program, awk

    def no_verdict(self, *words, **options):
        result = self.json(*words[:1], "--junit", "out.xml", *words[1:], code=3, **options)
        self.assertFalse(result["passed"])
        self.assertEqual(xml.parse(self.folder / "out.xml").find("testsuite").get("errors"), "1")
        return result["no_verdict"]

    def test_a_crash_at_case_101_does_not_hide_a_wrong_case_1(self):
        self.write("in.txt", "200\n7\n" + "0 0 0 0 0 0 0\n" * 7 + EMPTY_FIVE * 199)
        finding = self.finding("test", "--input", "in.txt", *self.filtered("NR == 1 {$2++} NR > 100 {exit 9} {print}"))
        self.assertEqual((finding["kind"], finding["expected"], finding["actual"]), ("wrong-answer", {"score": 1}, {"score": 2}))

    def test_one_wrong_answer_in_a_long_run_is_a_flaky_finding(self):
        once = 'NR == 60 && system("mkdir seen 2>/dev/null") == 0 {$2++} {print}'
        finding = self.finding("test", "--seed", 1, "--time", "5m", *self.filtered(once))
        self.assertEqual((finding["kind"], finding["flaky"], finding["failed_runs"], len(finding["cases"])), ("wrong-answer", True, 1, 50))

    def test_a_board_that_was_left_out_is_not_passed(self):
        self.assertIn("no empty cell", self.no_verdict("test", "--input", self.write("full.txt", "5 5 5 5 5\n" * 5), "--", "false"))

    def test_a_sanitized_build_that_the_machine_spoils_is_not_passed(self):
        env = {**os.environ, "PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}"}
        for complaint in "final link failed: No space left on device", "libubsan.so: undefined reference to __dynamic_cast":
            spoilt = f"case $* in *sanitize=*) echo 'ld: {complaint}' >&2; exit 1;; esac"
            self.write("bin/gcc", f'#!/bin/sh\n{spoilt}\nexec {shutil.which("gcc")} "$@"\n').chmod(0o755)
            source = self.write("a.c", "static inline int one(void) { return 1; }\n" + RIGHT.read_text())
            self.assertIn(complaint, self.no_verdict("test", source, "--seed", 1, "--time", "1s", *NO_DEADLINE, env=env))
            self.assertNotIn("only with optimization", (self.folder / "out.xml").read_text())

    def test_a_source_that_links_only_when_optimized_is_still_run_under_sanitizers(self):
        for name, start in (("a.c", "inline int one(void) { return 1; }\n"),
                            ("a.cpp", "#include <algorithm>\nstruct S { static const int k = 1; };\nint one() { return std::max(0, S::k); }\n")):
            def reading(place):
                read = f"int best = 0; volatile int at = {place} + one(), read = table[at];"
                return self.write(name, f"{start}int table[9];\n" + RIGHT.read_text().replace("int best = 0;", read))

            self.assertIn("only with optimization", self.json("test", "--input", SAME_LINE, reading(7))["remarks"][0])
            self.assertEqual(self.finding("test", "--input", SAME_LINE, reading(8), "--minimize-time", "1s")["kind"], "out-of-bounds")

    def test_the_stack_is_judged_without_the_counter_of_work(self):
        # gcc gives this function a larger frame if it counts its branches, with optimization and without.
        dive = "void dive(int n) { volatile int a = n, b = n < 0 || a < 0, c = b ? 1 : a; if (n > 0) dive(n - 1); a = c; }\n"
        def diving(depth):
            return self.write("a.c", dive + RIGHT.read_text().replace("int t;", f"int t; dive({depth});"))

        self.run_command("gcc", "-O0", "-fstack-usage", "-c", diving(1))
        frame = int(re.search(r":dive\s+(\d+)", (self.folder / "a.su").read_text())[1])
        self.pincheck("test", "--input", SAME_LINE, diving(1_000_000 // frame))
        finding = self.finding("test", "--input", SAME_LINE, diving(1_050_000 // frame), "--minimize-time", "1s")
        self.assertEqual(finding["kind"], "stack-overflow")

    def test_a_sanitizer_that_cannot_start_is_not_the_solutions_fault(self):
        if "sanitizers" in str(self.program):
            self.skipTest("ASan cannot run under a cap on address space")
        cap = lambda: resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
        self.assertIn("cannot be started", self.no_verdict("test", RIGHT, "--seed", 1, "--time", "1s", *NO_DEADLINE, preexec_fn=cap))

    def test_our_own_closed_input_is_not_the_solutions_fault(self):
        self.pincheck("test", "--input", SAME_LINE, RIGHT, preexec_fn=lambda: os.close(0))
