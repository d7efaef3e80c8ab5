"""The faults and the worst case that lie in a program's own quantities, and the search on several cores."""

from support import NO_DEADLINE, ROOT, SOLUTIONS, CommandTest, nightly

# Work orders the search, so a limit that is never met leaves the result the same on any machine.
PATIENT = "--seed", 1, "--time", "5m", "--minimize-time", "1ms"
OPTIMIZED = ROOT / "corpus/optimized/open/jump-table-bucket-bound.cpp"
FIRST_LINE = "    const int width = n + 2;\n    std::fill(tile,"
# It runs for each 1 above a 3, beside a 5. No family of boards has many.
FOR_EACH_FIGURE = """    int figures = 0;
    for (int r = 0; r + 1 < n; ++r)
        for (int c = 0; c + 1 < n; ++c)
            if (board[r][c] == 1 && board[r + 1][c] == 3 && board[r][c + 1] == 5) {
                ++figures;
                %s
            }
"""


class Planted(CommandTest):
    def planted(self, old, new, source=OPTIMIZED):
        text = source.read_text()
        self.assertIn(old, text)
        return self.write(f"my{source.suffix}", text.replace(old, new))

    def with_figures(self, statement):
        return self.planted(FIRST_LINE, FOR_EACH_FIGURE % statement + FIRST_LINE)


class Faults(Planted):
    def test_a_table_of_its_own_is_overfilled_in_the_same_way_on_any_number_of_cores(self):
        path = self.with_figures("static volatile int places[2048]; places[figures] = r;")
        one, three = (self.finding("test", path, *PATIENT, "--jobs", jobs, "--out", f"out-{jobs}") for jobs in (1, 3))
        self.assertEqual(one["kind"], "out-of-bounds")
        self.assertEqual(*((self.folder / each["folder"] / "original.txt").read_text() for each in (one, three)))

    def test_a_token_across_the_edge_of_a_buffer(self):
        path = self.planted("while (cursor != chunk_end || refill()) {", "while (cursor != chunk_end || (sign = 1, refill())) {")
        self.assertEqual(self.finding("test", path, *PATIENT)["kind"], "wrong-answer")

    def test_the_most_bytes_out(self):
        path = self.planted('std::printf("#%d %d\\n", t, best_score(board));', """static char out[491];
        static int used;
        used += std::sprintf(out + used, "#%d %d\\n", t, best_score(board));
        if (t == cases) std::fputs(out, stdout);""")
        self.assertEqual(len(self.finding("test", path, *PATIENT)["cases"]), 50)


class WorstCase(Planted):
    def board_of(self, file):
        return [[*map(int, row.split())] for row in (self.folder / file).read_text().splitlines()[2:]]

    def test_a_slow_path_and_a_hungry_one_are_named_and_saved(self):
        slow = "for (volatile int turn = 0; turn < 20 * figures; turn = turn + 1) {}"
        hungry = "static std::vector<std::vector<char>> kept; if (kept.size() < figures) kept.emplace_back(20000, 1);"
        path = self.with_figures(f"{hungry}\n{slow}")
        # Thrice the default, since other tests run beside it.
        result = self.json("test", path, "--seed", 1, "--time", "45s", "--out", "out", *NO_DEADLINE)
        worst = result["worst_case"]
        board = self.board_of(worst["slowest"])
        figures = sum((board[r][c], board[r + 1][c], board[r][c + 1]) == (1, 3, 5) for r in range(99) for c in range(99))
        # A random board has two or so.
        self.assertGreater(figures, 500)
        line = 1 + path.read_text().partition(slow)[0].count("\n")
        self.assertRegex(" ".join(result["remarks"]), rf"\d\d% of its counted work is at my.cpp:{line}\.")
        self.assertGreater(worst["memory_bytes"], 10e6)
        self.assertEqual(worst["most_memory"], "out/worst-cases/my.cpp.most-memory.txt")
        self.pincheck("recheck", "out")

    @nightly
    def test_java_and_python_tell_of_their_loops(self):
        for name in "enum-headings.java", "minus-one-on-full-board.py":
            with self.subTest(name):
                # A file in the folder's place stands for a disk that takes nothing.
                self.write("worst-cases", "")
                result = self.json("test", SOLUTIONS / "right" / name, "--seed", 1, "--time", "8s", *NO_DEADLINE)
                self.assertRegex(" ".join(result["remarks"]), rf"of its counted work is at {name}:\d.*could not be saved")
