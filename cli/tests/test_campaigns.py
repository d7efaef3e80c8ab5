import json
import pathlib
import signal
import shutil

from support import BUILD, FINDING_FILES, ROOT, CampaignTest, processes_naming, snapshot


class Campaigns(CampaignTest):
    def test_the_targets_pass_on_the_seeds_and_a_short_seeded_run(self):
        for target in ("differential", "reader"):
            seeds = ROOT / "corpus/seeds" / target
            (self.folder / target).mkdir()
            self.assertTrue(any(seeds.iterdir()))
            self.run_command(BUILD / f"libexec/pincheck/fuzz-{target}", "-seed=1", "-runs=10000", target, seeds)

    def test_the_bare_target_aborts_on_a_planted_fault(self):
        result = self.run_command(BUILD / "libexec/pincheck/fuzz-differential", "-seed=1", "-runs=10000", "--fault=wormhole-same-line", code=77)
        self.assertIn("wrong-answer on this input", result.stderr)

    def test_canaries_are_found_told_apart_counted_and_minimized(self):
        for fault in ("wormhole-same-line", "reads-past-the-edge", "circles-between-wormholes", "wormhole-same-line"):
            status = self.fuzz("c", "--fault", fault, code=1)
        kinds = [(finding["subject"].split()[-1], finding["kind"]) for finding in status["findings"]]
        for expected in (("wormhole-same-line", "wrong-answer"), ("reads-past-the-edge", "out-of-bounds"), ("circles-between-wormholes", "endless-loop")):
            self.assertEqual(kinds.count(expected), 1, kinds)
        self.assertGreater(max(finding["count"] for finding in status["findings"]), 10)
        for listed in status["findings"]:
            folder = pathlib.Path(listed["folder"])
            self.assertEqual({file.name for file in folder.iterdir()} | {"passing.txt"}, FINDING_FILES)
            finding = json.loads((folder / "finding.json").read_text())
            self.assertLessEqual(finding["cases"][0]["pieces"], 2)
            self.assert_replays(finding)

    def test_any_signal_leaves_no_worker_and_the_next_run_resumes(self):
        executions = self.fuzz("c")["executions"]
        for number, code in ((signal.SIGKILL, -9), (signal.SIGTERM, 130), (signal.SIGINT, 130)):
            process = self.start("fuzz", "run", "c", "--seed", 1, "--jobs", 2)
            self.wait_until(lambda: self.status("c")["executions"] > executions, "it counts on")
            self.assertTrue(self.status("c")["running"])
            self.assertIn("being run already", self.pincheck("fuzz", "run", "c", code=2).stderr)
            executions = self.status("c")["executions"]
            process.send_signal(number)
            self.assertEqual(process.wait(), code)
            self.wait_until(lambda: not processes_naming(self.folder / "c"), "the workers are gone")
            self.assertGreaterEqual(self.status("c")["executions"], executions)
            executions = self.status("c")["executions"]
        self.assertGreater(self.fuzz("c")["executions"], executions)

    def test_damaged_files_are_named_and_set_aside(self):
        self.fuzz("c")
        shard = self.folder / "c/shards/0-of-1"
        damaged = [next((shard / "corpus/differential").iterdir()), shard / "ledger.json", self.folder / "c/campaign.json"]
        for file in damaged:
            file.write_text("{ spoiled")
        warnings = self.pincheck("fuzz", "run", "c", "--seed", 1, "--time", "1s", "--jobs", 1).stderr
        for file in damaged:
            self.assertIn(f"{file} is damaged", warnings)
        self.assertEqual(len(list((self.folder / "c").glob("**/damaged/*"))), 3)

        (self.folder / "c/campaign.json").write_text('{"format": 2}')
        self.assertIn("later pincheck", self.pincheck("fuzz", "run", "c", code=2).stderr)

    def test_shards_write_their_own_files_and_merging_twice_changes_nothing(self):
        self.fuzz("a", "--shard", "1/2")
        before = snapshot(self.folder / "a")
        both = self.fuzz("a", "--shard", "2/2")
        self.assertLessEqual(before.items(), snapshot(self.folder / "a").items())
        other = self.fuzz("b", "--fault", "wormhole-same-line", code=1)

        merged = self.json("fuzz", "merge", "all", "a", "b")
        self.assertEqual(merged["executions"], both["executions"] + other["executions"])
        self.assertEqual((merged["shards"], len(merged["findings"])), (3, 1))
        before = snapshot(self.folder / "all")
        self.pincheck("fuzz", "merge", "all", "b", "a", "all")
        self.assertEqual(snapshot(self.folder / "all"), before)

    def test_a_waiting_failure_is_triaged_only_with_its_own_subject(self):
        self.fuzz("c", "--fault", "wormhole-same-line", code=1)
        shutil.rmtree(self.folder / "c/findings")
        waiting = max((self.folder / "c").glob("shards/*/workers/0/failures/*"), key=lambda folder: folder.stat().st_mtime_ns)
        shutil.copy(ROOT / "corpus/regressions/wormhole-same-line.txt", waiting)
        self.assertEqual(self.fuzz("c", "--fault", "correct-shortcut")["waiting_failures"], 1)
        self.assertEqual(self.fuzz("c", "--fault", "wormhole-same-line", code=1)["waiting_failures"], 0)

    def test_findings_that_cannot_be_read_give_no_verdict(self):
        shutil.copytree(ROOT / "corpus/formats/campaign-1", self.folder / "c")
        (self.folder / "c/findings").rename(self.folder / "unmounted")
        (self.folder / "c/findings").symlink_to("findings")
        for words in (("status", "c"), ("run", "c", "--seed", 1, "--time", "1s")):
            self.assertIn("findings", self.pincheck("fuzz", *words, code=3).stderr)

    def test_a_worker_that_cannot_start_is_exit_3(self):
        for target in ("true", "false"):
            self.assertIn("cannot start", self.pincheck("fuzz", "run", "c", "--seed", 1, "--time", "1s", "--target", shutil.which(target), code=3).stderr)

    def test_the_seeds_cover_the_engines_but_for_their_guards(self):
        self.fuzz("c")
        coverage = self.json("fuzz", "coverage", "c")
        gaps = {file["name"] for file in coverage["files"] for kind in ("lines", "branches") if file[kind]["covered"] < file[kind]["total"]}
        self.assertEqual(gaps, {"engine/guards.hpp", "reference/reference.cpp"})
        self.assertIn("<polyline", pathlib.Path(coverage["plot"]).read_text())
        self.assertIn("best_game.cpp", pathlib.Path(coverage["html"]).read_text())

    def test_a_campaign_of_format_1_opens_whole_and_resumes(self):
        shutil.copytree(ROOT / "corpus/formats/campaign-1", self.folder / "c")
        status = self.status("c")
        self.assertEqual((status["executions"], status["corpus_inputs"]), (1200, 2))
        self.assertEqual([(finding["kind"], finding["count"]) for finding in status["findings"]], [("wrong-answer", 34)])
        self.assertGreater(self.fuzz("c", code=1)["executions"], 1200)
        self.assertEqual(list((self.folder / "c").glob("**/damaged")), [])
        (finding,) = self.fuzz("c", "--fault", "wormhole-same-line", code=1)["findings"]
        self.assertGreater(finding["count"], 34)
        self.assertIn("1 open, 0 fixed", self.pincheck("recheck", "c", code=1).stdout)
