"""The life of a finding: open, fixed, reopened; moved, and sent to somebody."""

import json
import re
import shutil
import xml.etree.ElementTree as xml

from support import REGRESSIONS, ROOT, SOLUTIONS, CommandTest, nightly, snapshot

RIGHT = (SOLUTIONS / "right/first-flat-hit.c").read_text()
WRONG = RIGHT.replace("return 2 * k + 1;", "return 2 * k + 1 + (k == 2);")
FAULT = "--fault", "wormhole-same-line"


class Recheck(CommandTest):
    def quick_test(self, *words, code=0, seed=1):
        return self.pincheck("test", *words, "--seed", seed, "--time", "1s", "--minimize-time", "1m", code=code).stdout

    def test_a_solutions_finding_is_open_then_fixed_then_reopened(self):
        self.write("my.c", WRONG)
        finding = self.finding("test", "my.c", "--seed", 1)
        self.assertEqual((finding["language"], finding["flags"]), ("C", "-fsigned-char -std=gnu11 -O2"))
        report = (self.folder / finding["folder"] / "report.md").read_text()
        self.assertRegex(report, r"Built as: C; .*\d+\.\d+.*; -fsigned-char -std=gnu11 -O2")
        before = snapshot(self.folder)
        self.assertIn("as it was saved earlier", self.quick_test("my.c", seed=2, code=1))
        self.assertIn("1 open, 0 fixed", self.pincheck("recheck", "findings", "my.c", code=1).stdout)
        self.pincheck("test", "--input", finding["folder"] + "/input.txt", "my.c", code=1)
        self.assertEqual(snapshot(self.folder), before)

        # Another file of the same name neither fixes it nor is charged with it.
        self.write("other/my.c", RIGHT)
        self.assertRegex(self.pincheck("recheck", "findings", "other/my.c").stdout, "of another subject.*\n0 open, 1 fixed")
        self.assertNotIn("Fixed", self.quick_test("other/my.c"))
        self.assertFalse((self.folder / finding["folder"] / "state.json").exists())

        self.write("my.c", RIGHT)
        self.assertIn(f"Fixed: {finding['folder']}", self.quick_test("my.c"))
        self.write("my.c", WRONG)
        self.assertIn(f"Reopened: {finding['folder']}", self.quick_test("my.c", code=1))
        self.assertEqual(len(list((self.folder / "findings").iterdir())), 1)

    def test_what_a_finding_says_is_never_run(self):
        finding = self.finding("minimize", REGRESSIONS / "wormhole-same-line.txt", "--", "sh", "-c", "touch ran; echo '#1 99'", code=0)
        (self.folder / "ran").unlink()
        self.assertIn("you must name", self.pincheck("recheck", finding["folder"], code=2).stderr)
        self.pincheck("recheck", finding["folder"], "--", self.program, "solve")
        self.assertFalse((self.folder / "ran").exists())

    @nightly
    def test_a_pass_that_could_not_have_failed_is_no_fix(self):
        source = self.write("stray.c", RIGHT.replace("return 2 * k + 1;", "{ static int a[2]; volatile int unused = a[k > 1 ? 2 : 0]; return 2 * k + 1; }"))
        stray = self.finding("test", source, "--seed", 1)
        self.assertEqual(stray["build"], "sanitized")
        self.run_command("gcc", "-O2", source, "-o", "plain")
        self.assertIn("sanitized build", self.pincheck("recheck", stray["folder"], "--", "./plain", code=3).stdout)

        script = self.write("once.sh", '[ -e failed ] || { touch failed; exit 1; }; exec "$1" solve')
        command = "--", "sh", script, self.program
        flaky = self.finding("test", "--input", REGRESSIONS / "wormhole-same-line.txt", *command)
        self.assertIn("flaky", self.pincheck("recheck", flaky["folder"], *command, code=1).stdout)
        script.write_text('exec "$1" solve')
        self.pincheck("recheck", flaky["folder"], *command)

    def test_a_wrong_path_or_a_damaged_finding_is_no_pass(self):
        self.pincheck("recheck", "nothing", code=2)
        self.pincheck("recheck", self.write("notes/a.md", "").parent, code=2)
        folder = self.folder / self.finding("crosscheck", "--seed", 1, *FAULT)["folder"]
        for name in ("input.txt", "finding.json"):
            (folder / name).write_text("spoiled")
            result = self.json("recheck", "findings", "--junit", "out.xml", code=3)
            self.assertEqual((result["undecided"], result["fixed"]), (1, 0))
            self.assertIn("damaged", xml.parse(self.folder / "out.xml").find(".//error").get("message"))

    def test_other_seeds_add_no_copy(self):
        for seed in range(1, 7):
            self.finding("crosscheck", "--seed", seed, *FAULT, "--maximum-only")
        self.assertEqual(len(list((self.folder / "findings").iterdir())), 1)

    def test_a_finding_travels_and_serves_as_a_board_file(self):
        finding = self.finding("crosscheck", "--seed", 1, *FAULT)
        folder = (self.folder / finding["folder"]).rename(self.folder / "it's; moved")
        before = snapshot(self.folder)
        self.assert_replays(finding)
        self.assert_replays({"replay": re.search(r"## Replay\s+```text\n(.*)", (folder / "report.md").read_text())[1]})
        self.pincheck("recheck", folder, code=1)
        self.pincheck("crosscheck", folder, *FAULT, code=1)
        self.assertEqual(self.pincheck("solve", folder).stdout, (folder / "expected.txt").read_text())
        self.assertIn("the answer is", self.pincheck("show", folder).stdout)
        self.pincheck("test", "--input", folder, "--", self.program, "solve")
        self.assertEqual(snapshot(self.folder), before)
        self.pincheck("minimize", folder, *FAULT)

    def test_a_corpus_input_serves_as_a_board_file(self):
        for name in ("0123456789abcdef", "crash-" + "a" * 40):
            file = self.write(name, bytes([4, 6, 0, 6]))
            self.assertEqual(self.json("show", file)["size"], 5)
            self.assertEqual(self.pincheck("solve", file).stdout, "#1 1\n")
            self.pincheck("recheck", file, *FAULT, code=1)
            self.pincheck("minimize", file, *FAULT)
        self.assertEqual(self.pincheck("solve", self.write("fedcba9876543210", "1\n1\n5\n")).stdout, "#1 0\n")
        self.pincheck("solve", self.write("board.txt", bytes([4, 6, 0, 6])), code=2)

    def test_a_finding_of_format_1_is_rechecked_and_marked(self):
        (pinned,) = (ROOT / "corpus/formats/campaign-1/findings").iterdir()
        folder = shutil.copytree(pinned, self.folder / "old")
        self.pincheck("recheck", folder, code=1)
        self.pincheck("crosscheck", folder / "input.txt", *FAULT, code=1)
        self.assertEqual(list(self.folder.iterdir()), [folder])
        file = folder / "finding.json"
        file.write_text(json.dumps({**json.loads(file.read_text()), "subject": "the table engine"}))
        self.pincheck("recheck", folder)
        self.assertEqual(json.loads((folder / "state.json").read_text())["state"], "fixed")

    def test_keep_says_what_will_replay_the_boards(self):
        board = REGRESSIONS / "wormhole-same-line.txt"
        (self.folder / "corpus/regressions").mkdir(parents=True)
        told = self.pincheck("keep", board).stdout
        self.assertIn("if pincheck_add_engine names that folder", told)
        self.assertNotIn("ci/test", told)
        self.pincheck("recheck", "corpus/regressions", *FAULT, code=1)
        self.assertIn("No engine's tests", self.pincheck("keep", self.write("tiny.txt", "1\n1\n0\n")).stdout)
        self.write("properties/known_answers_test.cpp", "")
        self.assertIn("ci/test replays it on the two engines.", self.pincheck("keep", board).stdout)
