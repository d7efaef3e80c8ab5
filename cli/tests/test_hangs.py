"""A hang is told from slowness by counting work, and the time that was given is kept."""

from support import NO_DEADLINE, REGRESSIONS, SOLUTIONS, CommandTest, nightly

RIGHT = (SOLUTIONS / "right/first-flat-hit.c").read_text()
CASES = REGRESSIONS / "wormhole-same-line.txt"
ONE_BLACK_HOLE = [{"size": 5, "pieces": 1}]


class Hangs(CommandTest):
    def right_but(self, statement):
        """A right solution that does this first in each case."""
        self.assertIn("int best = 0;", RIGHT)
        return self.write("a.c", "#include <string.h>\n#include <unistd.h>\n" + RIGHT.replace("int best = 0;", "int best = 0; " + statement))

    def test_a_slow_solution_passes(self):
        for statement in ("for (volatile int i = 0; i < 300000000; ++i) {}", "usleep(300000);"):
            with self.subTest(statement):
                self.pincheck("test", "--input", CASES, self.right_but(statement))

    def test_one_that_is_slow_only_on_large_boards_passes(self):
        cases = self.write("in.txt", self.pincheck("gen", "--seed", 1, "--count", 1, "--size", 70, "--family", "dense").stdout)
        self.pincheck("test", "--input", cases, self.right_but("if (n > 24) for (volatile long i = 0; i < 9L * n * n * n * n; ++i) {}"))

    @nightly
    def test_boards_that_it_cannot_afford_are_listed(self):
        slow = self.right_but("for (volatile long i = 0; i < 1L * n * n * n * n; ++i) {}")
        result = self.json("test", slow, "--seed", 1, "--time", "1ms", *NO_DEADLINE, code=3)
        self.assertGreater(sum(stage["not_tried"] for stage in result["stages"]), 0)
        self.assertRegex(" ".join(result["remarks"]), r"Not tried, because it is too slow for them: \d+ boards? \(\w")

    def test_a_hang_that_counts_no_ticks_is_one_all_the_same(self):
        finding = self.finding("test", "--input", CASES, "--minimize-time", "1ms", self.right_but("if (n == 5) pause();"))
        self.assertEqual(finding["kind"], "endless-loop")

    @nightly
    def test_a_hang_that_prints_is_minimized(self):
        text = ("for t in range(int(input())):\n    rows = [input() for _ in range(int(input()))]\n"
                "    while '-1' in ''.join(rows):\n        print('at', t)\n    print(f'#{t + 1} 0')\n")
        cases = self.write("in.txt", "7\n" + "0 1 0 -1 0 0 3\n" + "0 0 2 0 0 0 0\n" * 6)
        finding = self.finding("test", "--input", cases, self.write("a.py", text))
        self.assertEqual((finding["kind"], finding["site"], finding["cases"]), ("endless-loop", "a.py:3-4", ONE_BLACK_HOLE))
        # All of its shrinking is done while the time-out is confirmed.
        self.assertGreater(finding["calls"], 1)

    def test_a_fault_that_the_counter_hides_is_found(self):
        hidden = "extern long pincheck_max_ticks __attribute__((weak)); best = &pincheck_max_ticks ? 0 : 99999;"
        finding = self.finding("test", self.right_but(hidden), "--seed", 1, "--time", "1ms", *NO_DEADLINE)
        self.assertEqual(finding["kind"], "wrong-answer")
        self.assert_replays(finding)

    def test_time_that_is_too_short_to_tell_gives_no_verdict(self):
        for words in (("test", "--input", CASES, "--time", "100ms", "--minimize-time", "100ms"), ("minimize", CASES, "--time", "200ms")):
            self.assertFalse(self.json(*words, "--", "sleep", "1000", code=3)["passed"])

    @nightly
    def test_the_deadline_stops_a_worker_of_crosscheck(self):
        words = "crosscheck", "--fault", "wormhole-scores", "--size", 2000, "--family", "serpentine", "--time", "100ms"
        self.assertIn("did not finish in the time", self.json(*words, "--seed", 1, code=3)["no_verdict"])

    def test_a_seed_that_cannot_matter_is_pointed_out(self):
        for words in (("crosscheck", CASES, "--seed", 1), ("test", "--input", CASES, "--seed", 1, "--", self.program, "solve")):
            self.assertIn("--seed has no effect", self.pincheck(*words).stderr)
