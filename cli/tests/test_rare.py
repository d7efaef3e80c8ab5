"""Faults that no family of boards was made for, and what a pass says about them."""

from support import NO_DEADLINE, ROOT, SOLUTIONS, CommandTest, some

RARE = ROOT / "corpus/rare/open"
# Work orders the search, so a limit that is never met leaves the result the same on any machine.
PATIENT = "--seed", 1, "--time", "5m"


class Rare(CommandTest):
    def planted(self, name, old, new):
        text = (SOLUTIONS / "right" / name).read_text()
        self.assertIn(old, text)
        return self.write(name, text.replace(old, new))

    def test_one_of_each_kind_is_found(self):
        for name in some(("one-word-row-mask-empty", "winding-angle-runs-out", "wormhole-passes-carry-into-score",
                          "late-wormhole-chain-blocked"), 1):
            with self.subTest(name):
                finding = self.finding("test", RARE / f"{name}.cpp", *PATIENT, "--minimize-time", "1s")
                self.assertEqual(finding["kind"], "wrong-answer")

    def test_a_rare_game_on_a_large_board_gives_way_to_its_like_on_a_small_one(self):
        self.write("in.txt", self.pincheck("gen", "--seed", 1, "--size", 40, "--count", 8, "--family", "serpentine").stdout)
        finding = self.finding("test", "--input", "in.txt", RARE / "many-crossings-taken-for-circling.cpp")
        self.assertLessEqual(finding["cases"][0]["size"], 10)

    def test_constants_that_only_the_compiled_code_shows_steer_the_search(self):
        path = self.planted("first-flat-hit.c", "tc, best)", "tc, best + (n == 7 * 11 && best == 2 * 617))")
        finding = self.finding("test", path, *PATIENT, "--minimize-time", "1s")
        self.assertEqual((finding["cases"][0]["size"], finding["expected"]["score"]), (77, 1234))

    def test_a_wrong_zero_shows_though_it_needs_many_starts(self):
        path = self.planted("first-flat-hit.c", "tc, best)", "tc, best + (best == 0 && empty_cells() > 8))")
        count = "int empty_cells(void) { int k = 0; for (int i = 0; i < n * n; i++) k += !g[i / n][i % n]; return k; }\n"
        path = self.write(path.name, path.read_text().replace("int main(", count + "int main("))
        finding = self.finding("test", path, *PATIENT, "--minimize-time", "1s")
        self.assertEqual(finding["expected"]["score"], 0)

    def test_the_numbers_in_any_source_steer_it_too(self):
        path = self.planted("complex-numbers.py", "        print(", "        assert max(scores(board)) != 1234\n        print(")
        self.assertEqual(self.finding("test", path, *PATIENT, "--minimize-time", "1ms")["kind"], "crash")

    def test_a_long_game_is_minimized_to_the_shortest_that_fails(self):
        path = self.planted("first-flat-hit.c", "tc, best)", "tc, best % 512)")
        finding = self.finding("test", path, *PATIENT)
        self.assertEqual(finding["expected"]["score"], 513)
        # The 256 triangles need a board of 17.
        self.assertEqual(finding["cases"], [{"size": 17, "pieces": 256}])


class Covered(CommandTest):
    def test_a_short_run_says_what_it_reached_and_what_not(self):
        words = "test", SOLUTIONS / "right/complex-numbers.py", "--seed", 1, "--time", "1ms", *NO_DEADLINE
        covered, text = self.json(*words, code=3)["covered"], self.pincheck(*words, code=3).stdout
        self.assertLessEqual({5, 6, 7}, set(covered["sizes"]))
        self.assertLess(covered["sizes_with_every_wall_and_corner"], len(covered["sizes"]))
        self.assertGreaterEqual(covered["longest_game"], covered["highest_score"])
        self.assertGreater(covered["most_wormhole_passes"], 0)
        self.assertRegex(covered["never_reached"][0], r"^a board of N = \d")
        self.assertIn(f"Covered: {len(covered['sizes'])} of the judge's 96 sizes", text)
        self.assertIn(f"Never reached:\n  {covered['never_reached'][0]}\n", text)

    def test_so_does_a_short_run_of_a_command(self):
        words = "test", "--seed", 1, "--time", "1ms", *NO_DEADLINE
        self.assertRegex(self.pincheck(*words, "--", self.program, "solve", code=3).stdout, r"Covered:[\s\S]*a board of N = \d")
