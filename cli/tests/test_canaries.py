"""Faults in the real table engine. cmake/canary.cmake builds programs with a copy of it in
which PINCHECK_CANARY plants one."""

import json
import os
import shutil

from support import BUILD, FINDING_FILES, CommandTest, nightly, some

# A turn entry is the block, the heading and the wrong heading; headings count up, down, left, right.
CANARIES = some(("3 1 2", "segfault", "spin", "4 3 2", "5 0 0"), 3)
KINDS = {"segfault": "crash", "spin": "endless-loop"}


class Canaries(CommandTest):
    program = BUILD / "canary/bin/pincheck"

    def check(self, *words, code=1, canaries=CANARIES):
        for canary in canaries:
            with self.subTest(canary):
                os.environ["PINCHECK_CANARY"] = canary
                out = () if "fuzz" in words else ("--out", f"{' '.join(words)} {canary}")
                listed = self.json(*(word.format(canary) for word in words), *out, code=code)["findings"]
                self.assertEqual(len(listed), 1, listed)
                pieces = []
                for folder in (self.folder / each["folder"] for each in listed):
                    self.assertEqual({file.name for file in folder.iterdir()} | {"passing.txt"}, FINDING_FILES)
                    finding = json.loads((folder / "finding.json").read_text())
                    self.assertFalse(finding["flaky"], finding)
                    self.assertEqual(finding["kind"], KINDS.get(canary, finding["kind"]))
                    self.assert_replays(finding)
                    pieces += [case["pieces"] for case in finding["cases"] if case["size"] <= 5 and len(finding["cases"]) == 1]
                self.assertLessEqual(min(pieces), 3)

    def test_crosscheck(self):
        self.check("crosscheck", "--seed", "1", "--boards", "5000")

    def test_crosscheck_by_the_maximum(self):
        self.check("crosscheck", "--seed", "1", "--boards", "5000", "--maximum-only", canaries=["4 3 2"])

    def test_sweep(self):
        self.check("sweep", "--size", "5", "--pieces", "2")
        self.check("sweep", "--size", "5", "--pieces", "2", "--maximum-only", canaries=["4 3 2"])

    def test_minimize(self):
        self.write("big.txt", self.pincheck("gen", "--seed", 1, "--size", 60, "--count", 3, "--family", "uniform").stdout)
        self.check("minimize", "big.txt", code=0)

    def test_a_campaign_and_its_resumption(self):
        words = "fuzz", "run", "campaign {}", "--time", "1s", "--jobs", "1", "--seed", "1"
        self.check(*words, canaries=some(CANARIES[:4], 2))
        self.check(*words, canaries=["3 1 2"])

    @nightly
    def test_a_campaign_sees_a_fault_fixed_and_come_back(self):
        def run(canary, code):
            os.environ["PINCHECK_CANARY"] = canary
            listed = self.json("fuzz", "run", "c", "--time", "1s", "--jobs", 1, "--seed", 1, code=code)["findings"]
            return {each["folder"]: (each["state"], each["reopened"], each["count"]) for each in listed}

        def keep_to_its_own_fault(folder):
            # A large original may show the other fault too, and would then rightly stay open.
            shutil.copy(f"{folder}/input.txt", f"{folder}/original.txt")

        ((first, (_, _, hits)),) = run("3 1 2", 1).items()
        self.assertEqual(run("", 0), {first: ("fixed", False, hits)})
        keep_to_its_own_fault(first)
        both = run("1 2 1", 1)
        self.assertEqual(both.pop(first), ("fixed", False, hits))
        ((second, (state, _, _)),) = both.items()
        self.assertEqual(state, "open")
        keep_to_its_own_fault(second)
        self.assertEqual([state for state, _, _ in run("", 0).values()], ["fixed", "fixed"])
        again = run("3 1 2", 1)
        self.assertEqual(again.pop(first)[:2], ("open", True))
        self.assertEqual([state for state, _, _ in again.values()], ["fixed"])

    def test_a_campaign_finds_a_leak_and_faults_of_the_reader(self):
        for canary, kind, words in (("leak", "leak", "never frees memory that it takes at canary.hpp:"),
                                    ("overread", "out-of-bounds", "the text reader stops at canary.hpp:"),
                                    ("greed", "crash", "no allocation is over 1 MB")):
            with self.subTest(canary):
                os.environ["PINCHECK_CANARY"] = canary
                listed = self.finding("fuzz", "run", canary, "--stop-on-finding", "--time", "2m", "--jobs", 1, "--seed", 1)
                self.assertEqual(listed["kind"], kind)
                self.assertIn(words, listed["summary"])
                boards = (self.folder / listed["folder"] / "input.txt").read_bytes()
                self.assertLess(len(boards), 60 if canary == "leak" else 4, boards)
                self.pincheck("recheck", canary, code=1)
                os.environ["PINCHECK_CANARY"] = ""
                self.assertIn("0 open, 1 fixed", self.pincheck("recheck", canary).stdout)

    def test_a_broken_engine_accuses_no_solution(self):
        os.environ["PINCHECK_CANARY"] = "4 3 2"
        right = self.program, "solve", "--engine", "reference"
        self.assertIn("pincheck crosscheck", self.pincheck("test", "--seed", 1, "--", *right, code=3).stderr)
        wrong = self.finding("sweep", "--size", 5, "--pieces", 2, "--maximum-only")["folder"] + "/input.txt"
        self.assertIn("engines disagree", self.pincheck("test", "--input", wrong, "--", *right, code=3).stderr)
