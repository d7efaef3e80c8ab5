"""Nothing is green without grounds, and every output of a run says the same."""

import json
import os
import shutil
import signal
import xml.etree.ElementTree as xml

from support import CASES, ENOUGH_TIME, NO_DEADLINE, PINCHECK, REGRESSIONS, SOLUTIONS, CommandTest, nightly

RIGHT = SOLUTIONS / "right/first-flat-hit.c"
SAME_LINE = REGRESSIONS / "wormhole-same-line.txt"
OLDER = '<testsuites><testsuite errors="0" failures="0"/></testsuites>'
SPLITS = (CASES / "splits-on-one-space.py").read_text()
# It reads rows as the judge writes them, but takes N for one bare number.
BARE_N = SPLITS.replace("split(' ')", "split()").replace("n = int(input())", "line = input(); assert line.isdigit(); n = int(line)")


class Grounds(CommandTest):
    def program_with(self, slip, name="my.cpp"):
        return self.write(name, f'#define SLIP {slip}\n#define MARKER "{self.folder}/marker"\n' + (CASES / "program.cpp").read_text())

    def suite(self):
        return xml.parse(self.folder / "out.xml").find("testsuite")


class Verdict(Grounds):
    def test_an_open_flaky_finding_is_red_in_test_as_in_recheck(self):
        words = "test", self.program_with("wrong_once"), "--seed", 1, "--time", "1s", *NO_DEADLINE
        self.write("marker", "")
        first = self.finding(*words)
        self.assertTrue(first["flaky"])
        again = self.json(*words, "--junit", "out.xml", code=1)
        self.assertEqual((again["passed"], [each["folder"] for each in again["findings"]]), (False, [first["folder"]]))
        self.assertEqual(self.suite().get("failures"), "1")
        self.pincheck("recheck", "findings", "my.cpp", code=1)

    def test_a_finding_that_cannot_be_read_is_no_verdict_unless_it_was_fixed(self):
        for folder in ("findings/one", "c/findings/one"):
            if folder.startswith("c/"):
                self.pincheck("fuzz", "run", "c", "--seed", 1, "--time", "1ms")
            self.write(f"{folder}/finding.json", "{ spoiled")
        test = "test", "--seed", 1, *ENOUGH_TIME, "--json", "--", PINCHECK, "solve"
        self.assertIn("findings/one, which is damaged", self.pincheck(*test, code=3).stderr)
        self.assertIn("findings/one, which is damaged", self.json("fuzz", "run", "c", "--seed", 1, "--time", "1ms", code=3)["no_verdict"])
        self.write("findings/one/state.json", '{"format": 1, "state": "fixed"}')
        self.assertNotIn("which is damaged", self.pincheck(*test).stderr)

    def test_an_interrupted_recheck_reports_what_it_found_open(self):
        script = self.write("solve.sh", 'if [ "$(sed -n 2p)" = 6 ]; then touch asleep; sleep 1000; fi; echo "#1 77"')
        files = [self.write(f"{size}.txt", f"1\n{size}\n" + ("0 " * size + "\n") * size) for size in (5, 6)]
        process = self.start("recheck", *files, "--junit", "out.xml", "--", "sh", script)
        self.wait_until((self.folder / "asleep").exists, "it has got to the second file")
        process.terminate()
        self.assertEqual((process.wait(), self.suite().get("failures")), (130, "1"))

    def test_a_campaign_answers_for_each_stage_and_for_this_run_alone(self):
        words = "fuzz", "run", "c", "--seed", 1, "--jobs", 1, "--time", "1ms"
        self.assertGreater(self.json(*words)["covered"]["longest_game"], 39_000)
        file = self.folder / "c/shards/0-of-1/ledger.json"
        file.write_text(json.dumps({**json.loads(file.read_text()), "longest_game": 77_777}))
        result = self.json(*words)
        self.assertEqual(result["longest_game"], 77_777)
        self.assertLess(result["covered"]["longest_game"], 77_777)

    def test_too_little_is_no_verdict(self):
        for words in (("crosscheck",), ("test", RIGHT)):
            result = self.json(*words, "--seed", 1, "--time", "1ms", "--junit", "out.xml", code=3)
            self.assertIn("too little was tried", result["no_verdict"])
            self.assertEqual((result["passed"], self.suite().get("errors")), (False, "1"))

    @nightly
    def test_a_finding_is_fixed_only_when_its_original_passes(self):
        given, folder = (self.folder / each["folder"] for each in self.json("minimize", CASES / "first-fault.txt", self.program_with("two_faults"))["findings"])
        # A search's minimizer may end at another fault than it began with.
        shutil.copy(given / "original.txt", folder)
        shutil.rmtree(given)
        self.program_with("first_fault_only")
        self.pincheck("recheck", folder / "input.txt", "my.cpp")
        self.assertIn("answers 13, but the answer is 11", self.pincheck("recheck", "findings", "my.cpp", code=1).stdout)
        self.assertIn("original.txt still fails", self.pincheck("test", "my.cpp", "--seed", 1, code=1).stdout)
        again = self.json("test", "my.cpp", "--seed", 2, "--time", "1s", *NO_DEADLINE, "--keep-going", code=1)
        self.assertEqual(len(again["findings"]), 1)
        self.program_with("none")
        self.assertIn("0 open, 2 fixed", self.pincheck("recheck", "findings", "my.cpp").stdout)

    def test_a_hang_is_not_hidden_by_a_flaw_of_format(self):
        finding = self.finding("test", CASES / "hangs-and-prints-no-number.py", "--seed", 1)
        self.assertEqual((finding["kind"], finding["cases"]), ("endless-loop", [{"size": 5, "pieces": 0}]))
        self.assertIn("output format is wrong", " ".join(finding["remarks"]))


class KeepGoing(Grounds):
    def findings(self, slip):
        return self.json("test", self.program_with(slip), "--seed", 1, "--time", "4s", *NO_DEADLINE, "--keep-going", code=1)["findings"]

    @nightly
    def test_two_assertions_are_two_findings_at_their_lines(self):
        findings = self.findings("two_asserts")
        lines = (self.folder / "my.cpp").read_text().splitlines()
        self.assertEqual(sorted(each["site"] for each in findings),
                         [f"my.cpp:{number}" for number, line in enumerate(lines, 1) if "assert(" in line])
        self.assertIn("tile != 7", " ".join(each["summary"] for each in findings))

    def test_a_fault_that_needs_two_things_at_once_is_one_finding(self):
        self.assertEqual([each["conditions"]["needed"] for each in self.findings("first_fault_only")], [["tile 9"]])

    def test_two_wrong_answers_are_two_findings(self):
        self.assertEqual(len(self.findings("two_faults")), 2)
        self.assertIn("1 open", self.pincheck("recheck", *self.folder.glob("findings/*/input.txt"), self.program_with("first_fault_only"), code=1).stdout)


class Outputs(Grounds):
    def test_an_older_junit_file_survives_no_run(self):
        (self.folder / "findings").write_text("in the way")
        for words, code, cause in ((("test", self.write("bad.c", "int main() { oops }"), "--seed", 1), 2, "does not compile"),
                                   (("crosscheck", SAME_LINE, "--fault", "wormhole-same-line"), 3, "findings"),
                                   (("recheck", "nothing"), 2, "nothing"), (("fuzz", "run", "c", "--time", "soon"), 2, "soon")):
            self.write("out.xml", OLDER)
            self.pincheck(*words, "--junit", "out.xml", code=code)
            self.assertIn(cause, self.suite().find(".//error").get("message"))
        older = self.write("out.xml", OLDER)
        process = self.start("crosscheck", "--seed", 1, "--time", "1h", "--junit", "out.xml")
        self.wait_until(lambda: older.read_text() != OLDER, "it runs")
        process.send_signal(signal.SIGKILL)
        process.wait()
        self.assertEqual(self.suite().get("errors"), "1")

    @nightly
    def test_remarks_and_warnings_reach_the_junit(self):
        result = self.json("test", self.program_with("too_slow"), "--seed", 1, *NO_DEADLINE, "--junit", "out.xml")
        (remark,) = (each for each in result["remarks"] if "may be too slow" in each)
        self.assertIn(remark, self.suite().find(".//system-out").text)
        self.pincheck("crosscheck", self.write("more.txt", "1\n1\n0\n1\n5\n"), "--junit", "out.xml")
        self.assertIn("more.txt", self.suite().find(".//system-err").text)

    def test_no_output_overwrites_an_input(self):
        inputs = {name: self.write(name, text) for name, text in (("my.c", '#include "core.h"\n'), ("core.h", RIGHT.read_text()),
                                                                  ("in.xml", SAME_LINE.read_text()), ("kept/in.expected", "#1 mine\n"))}
        before = {name: path.read_text() for name, path in inputs.items()}
        os.link(self.folder / "in.xml", self.folder / "link.xml")
        for words in ("test my.c --junit my.c", "test my.c --junit core.h", "test my.c --input=in.xml --junit ./link.xml",
                      "test my.c --junit my.c --time soon", "show in.xml --svg in.xml", "keep in.xml --into kept"):
            self.pincheck(*words.split(), code=2)
            self.assertEqual({name: path.read_text() for name, path in inputs.items()}, before, words)


class Input(Grounds):
    def assert_fails_as_stored(self, finding, source):
        with open(self.folder / finding["folder"] / "input.txt") as stored:
            self.run_command("python3", source, stdin=stored, code=1)
        self.assert_replays(finding)
        self.pincheck("recheck", finding["folder"], source, code=1)

    def test_a_program_that_cannot_read_the_samples_form_fails(self):
        source = CASES / "splits-on-one-space.py"
        for words in (("--seed", 1), ("--input", CASES / "trailing-spaces.txt"), ("--input", SAME_LINE)):
            finding = self.finding("test", source, *words)
            self.assertIn("ValueError", finding["summary"])
            self.assertNotIn("PINCHECK", finding["log"])
        self.assert_fails_as_stored(finding, source)

    def test_a_stray_space_beside_n_gets_a_warning_with_its_cure(self):
        output = self.pincheck("test", self.write("my.py", BARE_N), "--seed", 1, *ENOUGH_TIME).stdout
        self.assertRegex(output, r"WARNING: It breaks if a space stands beside N.*trim\(\)")

    def test_a_given_file_is_not_tidied(self):
        source = self.write("my.py", BARE_N)
        boards = "1\n5\n" + "0 0 0 0 0 \n" * 5
        self.assertEqual(self.json("test", source, "--input", self.write("plain.txt", boards))["warnings"], [])
        finding = self.finding("test", source, "--input", self.write("padded.txt", boards.replace("5\n", "5 \n", 1)))
        self.assertIn("assertion line.isdigit()", finding["summary"])
        self.assertEqual(finding["rules"]["sound"], [])
        self.assert_fails_as_stored(finding, source)
        self.pincheck("keep", finding["folder"], "--into", "kept")
        self.pincheck("recheck", "kept", source, code=1)
        (warning,) = self.json("test", source, "--input", self.write("blank.txt", boards.replace("\n", "\n\n", 1)))["warnings"]
        self.assertIn("fails on the file as it is saved", warning)
