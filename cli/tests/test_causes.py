"""From a finding to its cause: the broken rule, the wrong game and the repair."""

import json
import pathlib
import shutil
import xml.etree.ElementTree as xml

from support import NO_DEADLINE, ROOT, CommandTest, nightly

PROGRAMS = ROOT / "corpus/causes/open"
LABELS = json.loads((PROGRAMS / "labels.json").read_text())
FIX = "--seed", 1, *NO_DEADLINE, "--fix", "--fix-time", "12m"

RIGHT = """#include <stdio.h>
int n, a[102][102], dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1}, rows[11], cols[11];
int turn[6][4] = {{0}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int play(int sr, int sc, int d) {
  for (int r = sr, c = sc, score = 0;;) {
    r += dr[d], c += dc[d];
    int v = a[r][c];
    if (v < 0 || (r == sr && c == sc)) return score;
    if (v > 5) r = rows[v] - r, c = cols[v] - c;
    if (v > 0 && v < 6) d = turn[v][d], score++;
  }
}
int main(void) {
  int cases;
  scanf("%d", &cases);
  for (int t = 1; t <= cases; t++) {
    int best = 0;
    scanf("%d", &n);
    for (int v = 6; v < 11; v++) rows[v] = cols[v] = 0;
    for (int r = 0; r <= n + 1; r++)
      for (int c = 0; c <= n + 1; c++) {
        a[r][c] = 5;
        if (r && c && r <= n && c <= n) scanf("%d", &a[r][c]);
        if (a[r][c] > 5) rows[a[r][c]] += r, cols[a[r][c]] += c;
      }
    for (int p = 0; p < 4 * n * n; p++) {
      int r = p / 4 / n + 1, c = p / 4 % n + 1, score = a[r][c] ? 0 : play(r, c, p % 4);
      if (score > best) best = score;
    }
    printf("#%d %d\\n", t, best);
  }
}
"""
WRONG_TURN = "{1, 2, 3, 0}", "{1, 2, 3, 1}"
NO_WORMHOLES = "    if (v > 5) r = rows[v] - r, c = cols[v] - c;\n", ""
HOLES_SCORE = "return score;", "return score + (v < 0);"
SKIPS_LAST_ROW = "p < 4 * n * n", "p < 4 * n * (n - 1)"


def with_faults(*faults):
    text = RIGHT
    for right, wrong in faults:
        assert text.count(right) == 1, right
        text = text.replace(right, wrong)
    return text


class Rules(CommandTest):
    def examined(self, *faults):
        return self.finding("test", self.write("a.c", with_faults(*faults)), "--seed", 1, *NO_DEADLINE)

    def test_a_wrong_turn_is_named_with_a_board_on_which_it_fails(self):
        finding = self.examined(WRONG_TURN)
        (rule,) = finding["rules"]["broken"]
        self.assertEqual((rule["name"], rule["sentence"]),
                         ("turn-4-right", "At block 4, a ball heading right should go up; yours goes down."))
        self.assertIn("turn-4-down", finding["rules"]["sound"])
        self.assertNotIn("turn-4-right", finding["rules"]["sound"])
        board = self.write("board.txt", rule["input"])
        self.assertEqual(self.pincheck("solve", board).stdout, f"#1 {rule['answer']}\n")
        self.pincheck("test", "a.c", "--input", board, code=1)
        self.assertIn(rule["sentence"], (self.folder / finding["folder"] / "report.md").read_text())

    def test_the_picture_shows_a_path_once_where_only_its_score_differs(self):
        picture = xml.parse(self.folder / self.examined(HOLES_SCORE)["folder"] / "board.svg")
        labels = [label.text for label in picture.findall(".//{*}text")]
        self.assertEqual([labels.count(text) for text in ("start", "What it does", "This one passes")], [2, 0, 1])

    def test_two_faults_are_both_named(self):
        broken = self.examined(HOLES_SCORE, SKIPS_LAST_ROW)["rules"]["broken"]
        self.assertEqual({rule["name"] for rule in broken}, {"black-hole", "starts"})

    def test_an_answer_that_is_too_high_blames_a_game_that_is_not_the_best(self):
        finding = self.examined(HOLES_SCORE)
        start = finding["wrong_game"]["start"]
        self.assertEqual(finding["wrong_game"]["how"], "scored-wrongly")
        shown = self.pincheck("show", finding["folder"], "--start", "{row},{column},{heading}".format(**start))
        self.assertIn("black hole", shown.stdout.split("the ball scores")[1].splitlines()[0])

    def test_a_hang_of_any_program_is_traced_to_its_rule(self):
        self.write("a.c", with_faults(("{3, 0, 1, 2}", "{1, 0, 1, 2}")))
        self.run_command("cc", "-w", "a.c")
        finding = self.finding("test", "--seed", 1, *NO_DEADLINE, "--", "./a.out")
        self.assertEqual((finding["kind"], finding["wrong_game"]["how"]), ("endless-loop", "never-ends"))
        self.assertEqual([rule["name"] for rule in finding["rules"]["broken"]], ["turn-2-up"])


class RepairTest(CommandTest):
    def repair(self, path):
        saved = path.read_bytes()
        repair = self.json("test", path, *FIX, code=1)["repair"]
        self.assertEqual(path.read_bytes(), saved)
        return repair

    def repair_of(self, *faults):
        return self.repair(self.write("a.c", with_faults(*faults)))

    def patched(self, name, repair):
        self.run_command("patch", name, repair["patch"])
        return (self.folder / name).read_bytes()


class Languages(RepairTest):
    def check(self, name):
        repair = self.repair(pathlib.Path(shutil.copy(PROGRAMS / name, self.folder)))
        self.assertEqual(repair["state"], "repaired")
        self.assertEqual({edit["line"] for edit in repair["edits"]}, {fault["line"] for fault in LABELS[name]["faults"]})
        self.patched(name, repair)
        self.pincheck("test", name, "--input", self.write("input.txt", LABELS[name]["input"]))

    @nightly
    def test_cpp_with_two_faults(self):
        self.check("14.cpp")

    @nightly
    def test_java(self):
        self.check("13.java")

    def test_python(self):
        self.check("17.py")


class Repairs(RepairTest):
    def test_the_printed_command_patches_the_file_as_it_was_saved(self):
        def saved(text):
            return text.replace("\n", " // 핀볼\r\n").encode("cp949")

        self.write("내 풀이.c", saved(with_faults(WRONG_TURN)))
        output = self.pincheck("test", "내 풀이.c", *FIX, code=1).stdout
        self.assertRegex(output, r"\n +3 - int turn.*\{1, 2, 3, 1\}.* // 핀볼\n +\+ int turn.*\{1, 2, 3, 0\}")
        self.assertIn("passes everything tried", output)
        self.run_command("bash", "-c", output.splitlines()[-1])
        self.assertEqual((self.folder / "내 풀이.c").read_bytes(), saved(RIGHT))

    def test_a_fault_that_only_the_fresh_search_shows_gets_a_second_edit(self):
        rare = "    printf(", "    if (n == 77) best++;\n    printf("
        repair = self.repair_of(WRONG_TURN, rare)
        self.assertEqual((repair["state"], [edit["line"] for edit in repair["edits"]]), ("repaired", [3, 30]))
        self.assertEqual(self.patched("a.c", repair).decode(), RIGHT)

    @nightly
    def test_a_number_gives_way_to_a_variable(self):
        joined, apart = "if (v < 0 || (r == sr && c == sc)) return score;", "if (v < 0) return %s;\n    if (r == sr && c == sc) return score;"
        repair = self.repair_of((joined, apart % 0))
        self.assertEqual(self.patched("a.c", repair).decode(), with_faults((joined, apart % "score")))

    @nightly
    def test_copies_that_are_too_large_to_link_together_are_tried_apart(self):
        roomy = "rows[11], cols[11];", "rows[30000000], cols[11];"
        repair = self.repair_of(WRONG_TURN, roomy)
        self.assertEqual(self.patched("a.c", repair).decode(), with_faults(roomy))

    @nightly
    def test_an_edit_that_mends_one_fault_of_two_is_given_as_partial(self):
        repair = self.repair_of(WRONG_TURN, NO_WORMHOLES)
        self.assertEqual(repair["state"], "partial")
        self.assertEqual(self.patched("a.c", repair).decode(), with_faults(NO_WORMHOLES))

    @nightly
    def test_an_edit_that_passes_the_board_by_luck_is_not_offered(self):
        repair = self.repair_of(NO_WORMHOLES)
        self.assertEqual((repair["state"], repair["patch"], repair["obstacle"]), ("none", None, None))
        self.assertGreater(repair["tried"], 1000)

    def test_it_says_when_the_time_was_too_short(self):
        self.write("a.c", with_faults(WRONG_TURN))
        self.assertIn("Add --fix", self.pincheck("test", "a.c", "--seed", 1, code=1).stdout)
        self.assertRegex(self.pincheck("test", "a.c", "--seed", 1, "--fix", "--fix-time", "1ms", code=1).stdout,
                         "No repair found: 0 edits .* longer --fix-time")
        self.assertEqual(list(self.folder.rglob("fix.patch")), [])

    def test_there_must_be_a_source_and_a_finding(self):
        self.assertIn("needs a SOURCE", self.pincheck("test", "--fix", "--", "cat", code=2).stderr)
        self.assertIsNone(self.json("test", self.write("a.c", RIGHT), "--seed", 1, "--fix", "--time", "1s", *NO_DEADLINE)["repair"])
