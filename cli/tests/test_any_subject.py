"""Every command takes its subject in the same four ways, and a campaign any of them."""

import json
import shutil
import signal
import subprocess

from support import BUILD, REGRESSIONS, ROOT, SOLUTIONS, CampaignTest, nightly, stored

RIGHT = SOLUTIONS / "right/room-for-fifty-answers.c"
TARGET = BUILD / "libexec/pincheck/fuzz-differential"
PLAIN = (SOLUTIONS / "right/first-flat-hit.c").read_text()


def edited(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


class Naming(CampaignTest):
    def test_each_command_finds_a_fault_of_each_kind_of_subject(self):
        self.run_command("cc", "-O2", "-w", self.write("a.c", edited(PLAIN, "int best = 0;", "int best = 999;")), "-o", "program")
        self.write("target", f'#!/bin/sh\nexec "{TARGET}" "$@" --fault=wormhole-scores').chmod(0o755)
        board = self.write("board.txt", "1\n5\n6 0 0 0 0\n0 0 6 0 0\n" + "0 0 0 0 0\n" * 3)
        commands = (("test", "--seed", 1), ("crosscheck", "--seed", 1), ("crosscheck", board), ("sweep", "--size", 5, "--pieces", 2), ("minimize", board))
        for number, subject in enumerate((("a.c",), ("--", "./program"), ("--target", "target"), ("--fault", "wormhole-scores"))):
            for command in commands if number > 0 else commands[1::2]:
                with self.subTest(command=command, subject=subject):
                    shutil.rmtree(self.folder / "findings", ignore_errors=True)
                    finding = self.finding(*command, *subject, code=0 if command[0] == "minimize" else 1)
                    self.assertEqual((finding["kind"], finding["cases"][0]["pieces"]), ("wrong-answer", 0 if number < 2 else 2))
                    self.assert_replays(finding)

    def test_two_subjects_and_boards_that_the_judge_would_not_give_are_refused(self):
        tiny = self.write("tiny.txt", "1\n1\n0\n")
        for words, cause in ((("fuzz", "run", "c", RIGHT, "--target", TARGET), "only one of"), (("fuzz", "run", "c", RIGHT, RIGHT), "one SOURCE"),
                             (("minimize", tiny, "--fault", "wormhole-scores", "--", "true"), "only one of"),
                             (("sweep", "--size", 3, "--pieces", 1, RIGHT), "5 to 100"), (("crosscheck", "--size", 3, RIGHT), "5 to 100"),
                             (("crosscheck", tiny, "--", "true"), "judge would not give"), (("crosscheck", tiny, "--boards", 1), "excludes")):
            self.assertIn(cause, self.pincheck(*words, code=2).stderr)


class Sources(CampaignTest):
    def test_a_source_is_found_wrong_mended_and_resumed(self):
        self.write("a.c", edited(PLAIN, "int best = 0;", "int best = 3;"))
        status = self.fuzz("c", "a.c", "--time", "6s", code=1)
        (listed,) = status["findings"]
        self.assertEqual((status["subject"], status["source"]), ("a.c", str(self.folder / "a.c")))
        self.assert_replays(stored(listed))
        self.pincheck("recheck", "c", code=1)

        self.write("a.c", "int main( {")
        self.assertIn("does not compile", self.pincheck("fuzz", "run", "c", code=2).stderr)
        self.write("a.c", edited(PLAIN, "int best = 0;", "int best = 0;\n    if (n > 100)\n      best = 3;"))
        resumed = self.pincheck("fuzz", "run", self.folder / "c", "--time", "6s", "--seed", 1, "--json", cwd="/")
        self.assertRegex(resumed.stderr, r"resuming the campaign of a.c.*\nChanged since: a.c \(between lines 43 and 45\).\nFixed: ")
        status = json.loads(resumed.stdout)
        self.assertTrue(status["edges"] > 20 and status["features"] > 1000 and status["corpus_inputs"] > 300, status)
        self.assertEqual(status["never_reached"], status["covered"]["never_reached"])
        lines = self.json("fuzz", "coverage", "c")["total"]["lines"]
        self.assertEqual(lines["total"] - lines["covered"], 1)
        self.assertRegex(self.page("c"), "Passed: (?s:.*)45  best = 3;")
        self.write("a.c", PLAIN)
        self.assertIn("No verdict on a.c: it has changed", self.page("c"))

    def test_a_command_runs_in_the_folder_in_which_it_was_given(self):
        self.run_command("cc", "-O2", "-w", RIGHT, "-o", "program")
        first = self.json("fuzz", "run", "c", "--time", "2s", "--seed", 1, "--", "sh", "-c", "exec ./program")
        again = self.json("fuzz", "run", self.folder / "c", "--time", "2s", "--seed", 1, cwd="/")
        self.assertTrue(again["executions"] > first["executions"] and again["features"] > 1000, again)
        elsewhere = self.write("elsewhere/program", "#!/bin/sh\nexit 1")
        elsewhere.chmod(0o755)
        self.json("fuzz", "run", self.folder / "c", "--stop-on-finding", "--seed", 1, "--", "sh", "-c", "exec ./program", cwd=elsewhere.parent, code=1)
        self.assertIn("cannot see into a command", self.pincheck("fuzz", "coverage", "c", code=2).stderr)

    def test_a_seed_runs_under_sanitizers_too(self):
        self.write("a.c", edited(PLAIN, "int best = 0;", "int best = 0; volatile int spare[1], at = n == 9; spare[at] = 0;"))
        status = self.fuzz("c", "a.c", self.write("nine.txt", "1\n9\n" + ("0 " * 9 + "\n") * 9), "--stop-on-finding", code=1)
        self.assertEqual((status["findings"][0]["kind"], status["executions"]), ("out-of-bounds", 0))

    @nightly
    def test_a_pass_warns_of_what_the_judge_would_refuse(self):
        self.write("a.c", edited(PLAIN, "int main(void) {", 'int main(void) { freopen("input.txt", "r", stdin);'))
        self.assertRegex(" ".join(self.fuzz("c", "a.c", "--time", "4s")["remarks"]), "before submitting")

    @nightly
    def test_a_flaw_of_format_is_a_finding_and_hides_no_wrong_answer(self):
        self.write("a.c", edited(PLAIN, "int best = 0;", 'int best = n == 7 ? 999 : 0; puts("debug");'))
        kinds = {finding["kind"] for finding in self.fuzz("c", "a.c", "--time", "8s", code=1)["findings"]}
        self.assertEqual(kinds, {"output-format", "wrong-answer"})

    def test_a_fault_on_most_boards_hides_no_other(self):
        slips = "if (best > 1 && n < 30) ++best; if (n == 77) *(volatile int*)0 = 0; printf("
        self.write("a.c", edited(PLAIN, "printf(", slips))
        process = self.start("fuzz", "run", "c", "a.c", "--seed", 1, "--jobs", 1)
        self.wait_until(lambda: (self.folder / "c/campaign.json").exists(), "it has begun")
        self.wait_until(lambda: len((status := self.status("c"))["findings"]) > 1 and status["executions"] > 5000, "it has found both", seconds=300)
        self.assertIsNone(process.poll())

    @nightly
    def test_the_lines_of_java_and_python_are_counted(self):
        for name, old, new in (("enum-headings.java", ", best = 0;", ", best = 0;\nif (n > 100)\nbest = 77;"),
                               ("complex-numbers.py", "        board = {", "        if n > 100:\n            best = 77\n        board = {")):
            self.write(name, edited((SOLUTIONS / "right" / name).read_text(), old, new))
            self.fuzz("c", name, "--time", "10s")
            lines = self.json("fuzz", "coverage", "c")["total"]["lines"]
            self.assertEqual(lines["total"] - lines["covered"], 1)
            self.assertIn("best = 77", self.page("c"))


class Endings(CampaignTest):
    def test_a_run_ends_by_itself_once_all_is_quiet(self):
        # It fails on every board, so after its finding nothing is new.
        shards = [self.start("fuzz", "run", "c", "--seed", 1, "--until-quiet", "3s", "--shard", f"{number}/2", "--", "sh", "-c", "exit 1") for number in (1, 2)]
        self.assertEqual([shard.wait(timeout=300) for shard in shards], [1, 1])
        self.assertEqual(self.json("fuzz", "run", "c", "--seed", 1, "--until-quiet", "1s", code=1)["ended_by"], "quiet")
        self.assertEqual(self.fuzz("d", "--until-quiet", "1h")["ended_by"], "time")

    def test_the_page_passes_a_run_that_was_interrupted_but_not_one_that_was_killed(self):
        self.fuzz("c", "--shard", "1/2")
        for number, verdict in ((signal.SIGKILL, "No verdict"), (signal.SIGINT, "Passed")):
            before = self.status("c")["seconds"]
            process = self.start("fuzz", "run", "c", "--seed", 1, "--jobs", 1, "--shard", "2/2")
            # It prunes once its first round is over.
            self.wait_until(lambda: self.status("c")["seconds"] > before + 1 and (number == signal.SIGKILL or (self.folder / "c/shards/0-of-2/examined").exists()), "it has run")
            process.send_signal(number)
            process.wait()
            self.pincheck("fuzz", "merge", "all", "c")
            self.assertRegex(self.page("all"), f"<h1[^>]*>{verdict}")

    def test_a_target_may_be_rebuilt_during_a_run(self):
        target = self.folder / "engine_fuzz"
        shutil.copy(TARGET, target)
        process = self.start("fuzz", "run", "c", "--target", target, "--seed", 1, "--jobs", 1, "--time", "12s", stderr=subprocess.PIPE)
        next(line for line in process.stderr if b"fuzzing" in line)
        target.write_text("half a program")
        self.assertIn(b"has changed since this run began", process.communicate()[1])
        self.assertEqual(process.returncode, 0)

    def test_a_campaign_of_the_second_release_opens_whole_and_resumes(self):
        shutil.copytree(ROOT / "corpus/formats/campaign-1-c119aee", self.folder / "c")
        before = self.status("c")
        (finding,) = before["findings"]
        self.assertEqual((before["subject"], before["executions"], finding["count"], before["never_reached"]), ("the fault wormhole-same-line", 31005, 2346, None))
        self.assertEqual(self.json("fuzz", "merge", "all", "c") | {"findings": 0}, before | {"findings": 0})
        self.assertIn("Failed: ", self.page("all"))
        after = self.fuzz("c", REGRESSIONS / "wormhole-same-line.txt", code=1)
        self.assertTrue(after["executions"] > 31005 and set(after["sizes"]) >= set(before["sizes"]), after)
        self.assertEqual([(each["folder"], each["count"] > 2346) for each in after["findings"]], [(finding["folder"], True)])
        self.assertEqual(list((self.folder / "c").glob("**/damaged")), [])
