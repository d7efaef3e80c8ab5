"""The properties as their own GoogleTest program, with a catalogued fault for the table engine."""

import json
import os
import re

from support import BUILD, FINDING_FILES, CommandTest

BREAKERS = {
    "Engines.AgreeOnEveryStart": "wormhole-same-line",
    "Engines.AgreeOnEveryCaseOfAList": "maximum-from-previous-case",
    "BestGame.HasTheReferencesBestScore": "answer-at-least-one",
    "Bounds.NoGameOutrunsTheStepBound": "never-stops-at-start",
    "TableLaws.RotationChangesNoGame": "loses-ball-at-far-walls",
    "TableLaws.MirroringChangesNoGame": "skips-last-column",
    "TableLaws.RenumberingWormholesChangesNoGame": "wormhole-10-ignored",
    "TableLaws.AFrameOfSquaresChangesNoGame": "wall-scores-nothing",
    "TableLaws.AnEmptyRowAndColumnChangeNoGame": "start-packed-in-decimal",
    "TableLaws.ABallThatIsTurnedBackRetracesItsWay": "shortcut-scores-2k",
    "TableLaws.ALoopScoresTheSameBackwards": "skips-a-heading",
}


class Properties(CommandTest):
    def run_property(self, name, code, **variables):
        result = self.run_command(BUILD / "properties/properties_test", f"--gtest_filter={name}", code=code, env={**os.environ, **variables})
        return result.stdout + result.stderr

    def test_each_can_fail(self):
        for name, fault in BREAKERS.items():
            with self.subTest(name):
                self.assertIn("Falsifiable", self.run_property(name, 1, PINCHECK_FAULT=fault))

    def test_a_failure_prints_a_small_board_reproduces_and_becomes_a_finding(self):
        name = "Engines.AgreeOnEveryStart"
        output = self.run_property(name, 1, PINCHECK_FAULT=BREAKERS[name], PINCHECK_SEED="5")
        board = re.search(r"\n1\n\d\n((?:[-\d ]+\n)+)", output)[1]
        self.assertLessEqual(sum(tile != "0" for tile in board.split()), 3, output)
        self.assertIn("PINCHECK_SEED=5", output)
        self.assertIn(f"--gtest_filter={name}", output)
        self.assertIn(board, self.run_command("bash", "-c", re.search(r"Rerun: +(.*)", output)[1], code=1).stdout)

        (folder,) = (self.folder / "findings").iterdir()
        self.assertEqual({file.name for file in folder.iterdir()}, FINDING_FILES)
        finding = json.loads((folder / "finding.json").read_text())
        self.assertIn("same row or column", finding["diagnosis"])
        self.assert_replays(finding)

        again = self.run_property(name, 1, PINCHECK_FAULT=BREAKERS[name], RC_PARAMS=re.search(r'"(reproduce=.*)"', output)[1])
        self.assertIn("after 1 tests", again)
        self.assertIn(board, again)

    def test_the_variables_map_onto_rapidchecks_parameters(self):
        name = "Engines.AgreeOnEveryStart"
        self.assertRegex(self.run_property(name, 0, PINCHECK_SEED="7", PINCHECK_EFFORT="2"), r"(?s)passed 4000 tests.*N 5-10.*seed=7")
        self.assertRegex(self.run_property(name, 0, RC_PARAMS="seed=9 max_success=12"), r"(?s)passed 12 tests.*seed=9")
        self.assertIn("PINCHECK_SEED", self.run_property(name, 2, PINCHECK_SEED="x"))
        self.assertIn("PINCHECK_FAULT", self.run_property(name, 2, PINCHECK_FAULT="x"))
