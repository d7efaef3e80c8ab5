"""What a campaign knows of itself, and what it must not lose."""

import os
import pathlib
import pty
import shutil
import subprocess
import time
import xml.etree.ElementTree as xml

from support import BUILD, REGRESSIONS, ROOT, CampaignTest, nightly, stored

FAULT = "--fault", "wormhole-same-line"
TARGET = BUILD / "libexec/pincheck/fuzz-differential"

# STALE fails every other open() of a JSON file; FULL fails all but five writes into a corpus.
FILESYSTEM = """
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
static __thread int opened, written;
__attribute__((constructor)) static void spare_the_children(void) { unsetenv("LD_PRELOAD"); }
int failing_open(const char* path, int flags, int mode) __asm__("open");
int failing_open(const char* path, int flags, int mode) {
  if (getenv("STALE") && strstr(path, ".json") && opened++ % 2 == 0) return errno = ESTALE, -1;
  if (getenv("FULL") && strstr(path, "/corpus/") && flags & O_CREAT && written++ >= 5) return errno = ENOSPC, -1;
  return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}
"""


class Subject(CampaignTest):
    def test_it_resumes_with_its_subject_and_warns_of_another(self):
        self.fuzz("c", *FAULT, code=1)
        self.assertEqual(self.fuzz("c", code=1)["subject"], "the fault wormhole-same-line")
        self.fuzz("d")
        self.assertIn("another subject", self.pincheck("fuzz", "merge", "d", "c").stderr)
        self.assertEqual(self.status("d")["subject"], "the table engine")
        self.assertIn("another subject", self.pincheck("fuzz", "run", "c", "--seed", 1, "--time", "1s", "--fault", "correct-shortcut", code=1).stderr)

    def test_it_says_when_it_can_be_resumed_and_when_it_is(self):
        words = "fuzz", "run", "c", "--seed", 1, "--jobs", 1
        process = self.start(*words, stderr=subprocess.PIPE)
        self.assertEqual(next(line for line in process.stderr if b"fuzzing" in line), b"fuzzing the table engine\n")
        self.wait_until(lambda: self.status("c")["executions"], "it runs")
        process.terminate()
        self.assertIn(b"the same command resumes it", process.communicate()[1])
        resumed = self.pincheck(*words, "--time", "1s").stderr
        self.assertIn("resuming the campaign of the table engine", resumed)
        self.assertIn("Its subject is unchanged.", resumed)
        self.assertNotIn("resumes it", resumed)

    def test_a_target_is_found_after_a_move_and_missed_when_gone(self):
        (self.folder / "project").mkdir()
        shutil.copy(TARGET, self.folder / "project/engine_fuzz")
        self.fuzz("project/c", "--target", "project/engine_fuzz")
        moved = (self.folder / "project").rename(self.folder / "moved")
        self.assertEqual(self.fuzz("moved/c")["target"], str(moved / "engine_fuzz"))
        (moved / "engine_fuzz").unlink()
        self.assertIn("is not there", self.pincheck("fuzz", "run", "moved/c", code=2).stderr)

    def test_a_seed_that_fails_is_a_finding_at_once(self):
        status = self.json("fuzz", "run", "c", REGRESSIONS / "wormhole-same-line.txt", "--seed", 1, *FAULT, "--stop-on-finding", "--junit", "out.xml", code=1)
        self.assertEqual((status["open_findings"], status["executions"]), (1, 0))
        self.assertIn("Wrong answer", xml.parse(self.folder / "out.xml").find(".//failure").get("message"))
        self.write("huge.txt", "1\n133\n" + ("0 " * 133 + "\n") * 133)
        self.assertIn("at most 132", self.pincheck("fuzz", "run", "d", "huge.txt", code=2).stderr)
        self.fuzz("d", REGRESSIONS, "--junit", "out.xml")
        self.assertEqual(xml.parse(self.folder / "out.xml").find("testsuite").get("failures"), "0")

    def test_the_status_and_the_live_screen_say_how_far_it_has_come(self):
        began = time.time()
        screen, terminal = pty.openpty()
        process = subprocess.Popen([self.program, "fuzz", "run", "c", "--seed", "1", "--jobs", "1", *FAULT], cwd=self.folder,
                                   stdout=subprocess.DEVNULL, stderr=terminal, env={**os.environ, "TERM": "xterm"})
        self.addCleanup(process.kill)
        os.close(terminal)
        shown = b""
        while not all(part in shown for part in (b"subject     the fault", b"of CPU time", b"none new for", b"reached     a game of", b"first seen")):
            self.assertLess(time.time(), began + 120, shown)
            shown += os.read(screen, 4096)
        process.terminate()
        process.wait()
        os.close(screen)
        status = self.status("c")
        self.assertTrue(0 < status["cpu_seconds"] <= status["seconds"] + 1, status)
        self.assertLessEqual(status["seconds_since_new_feature"], status["seconds"])
        self.assertTrue(status["longest_game"] > 4 and 5 in status["sizes"], status)
        (finding,) = status["findings"]
        self.assertTrue(began <= finding["first_seen"] <= finding["last_seen"] <= time.time(), finding)


class Losses(CampaignTest):
    def on_a_faulty_filesystem(self, fault):
        self.run_command("cc", "-shared", "-fPIC", self.write("filesystem.c", FILESYSTEM), "-o", "filesystem.so")
        return {**os.environ, "LD_PRELOAD": "./filesystem.so", fault: "1"}

    def test_a_merge_keeps_findings_whole_under_any_name(self):
        (listed,) = self.fuzz("c", *FAULT, code=1)["findings"]
        self.write(pathlib.Path(listed["folder"]) / "notes/mine.txt", "kept")
        for place in ("findings", "shards/0-of-1/corpus/differential", "shards/0-of-1/ledgers", "shards/0-of-1/workers/0/new/reader"):
            self.write(f"c/{place}/stray/file", "")
        # The first release put the input's path into the replay.
        old = shutil.copytree(ROOT / "corpus/formats/campaign-1", self.folder / "old")
        (file,) = old.glob("findings/*/finding.json")
        file.write_text(file.read_text().replace("pincheck crosscheck findings/wrong-answer-1f09ddf8/input.txt", f"{self.program} crosscheck '{file.parent}/input.txt'"))

        merged = []
        for name in ("my campaign", 'q"x', "x;touch y;", "it's $(touch y)"):
            (new,) = self.json("fuzz", "merge", name, "c")["findings"]
            self.assertEqual((pathlib.Path(new["folder"]) / "notes/mine.txt").read_text(), "kept")
            merged += [new, *self.json("fuzz", "merge", name + " 1", "old")["findings"]]
        shutil.rmtree(old)
        shutil.rmtree(self.folder / "c")
        self.assertEqual(len(merged), 8)
        for each in merged:
            self.assert_replays(stored(each))

    def test_a_merge_takes_the_later_news_of_a_finding(self):
        (listed,) = self.fuzz("c", *FAULT, code=1)["findings"]
        state = pathlib.Path(listed["folder"]) / "state.json"
        shutil.copytree(self.folder / "c", self.folder / "before")
        state.write_text(f'{{"format": 1, "state": "fixed", "since": {time.time()}}}')
        self.assertEqual(self.json("fuzz", "merge", "all", "before", "c", "before")["open_findings"], 0)
        self.fuzz("before", code=1)
        self.assertEqual(self.json("fuzz", "merge", "all", "before", "c")["open_findings"], 1)

    def test_the_counters_of_a_copy_are_added_once(self):
        common = self.fuzz("a")["executions"]
        shutil.copytree(self.folder / "a", self.folder / "b")
        both = self.fuzz("a")["executions"] + self.fuzz("b")["executions"]
        self.assertEqual(self.json("fuzz", "merge", "a", "b", "b")["executions"], both - common)

    def test_seeding_goes_on_after_a_full_disk(self):
        self.assertIn("No space", self.pincheck("fuzz", "run", "c", "--seed", 1, "--time", "1s", code=3, env=self.on_a_faulty_filesystem("FULL")).stderr)
        # This ends before it fuzzes, and so before it prunes.
        self.fuzz("c", REGRESSIONS / "wormhole-same-line.txt", *FAULT, "--stop-on-finding", code=1)
        inputs = {file.read_bytes() for file in self.folder.glob("c/shards/*/corpus/*/*")}
        self.assertLessEqual({file.read_bytes() for file in ROOT.glob("corpus/seeds/*/*")}, inputs)

    def test_stale_handles_end_no_shard(self):
        first = self.fuzz("c", *FAULT, code=1)
        again = self.json("fuzz", "run", "c", "--seed", 1, "--time", "2s", code=1, env=self.on_a_faulty_filesystem("STALE"))
        self.assertGreater(again["executions"], first["executions"])

    @nightly
    def test_a_large_corpus_is_run_and_pruned_from_a_path_with_a_space(self):
        prefix = self.folder / "my tools"
        shutil.copytree(BUILD / "libexec", prefix / "libexec")
        (prefix / "share").symlink_to(BUILD / "share")
        (prefix / "bin").mkdir()
        self.program = shutil.copy(self.program, prefix / "bin")
        for number in range(17_000):
            self.write(f"c/shards/0-of-1/workers/0/new/reader/{number}", f"x{number}")
        shutil.copy(ROOT / "corpus/formats/campaign-1/campaign.json", self.folder / "c")
        self.start("fuzz", "run", "c", "--seed", 1, "--jobs", 1)
        corpus = self.folder / "c/shards/0-of-1/corpus/reader"
        self.wait_until(lambda: self.status("c")["executions_by_target"]["reader"] > 0, "the reader runs")
        self.wait_until(lambda: len(os.listdir(corpus)) < 2000, "it is pruned")

    def test_no_child_asks_a_server_for_symbols(self):
        target = self.write("target", f'#!/bin/sh\ntest -z "$DEBUGINFOD_URLS" && exec "{TARGET}" "$@"')
        target.chmod(0o755)
        environment = {**os.environ, "DEBUGINFOD_URLS": "file:///nowhere"}
        self.pincheck("fuzz", "run", "c", "--seed", 1, "--time", "1s", "--target", target, env=environment)
        self.pincheck("recheck", REGRESSIONS / "wormhole-same-line.txt", "--target", target, env=environment)

    def test_slurm_is_told_the_time(self):
        self.write("bin/sbatch", '#!/bin/sh\necho "$*" >> calls; echo 1').chmod(0o755)
        environment = {**os.environ, "PATH": f"{self.folder}/bin:{os.environ['PATH']}", "PINCHECK": str(self.program)}
        for text, minutes in (("12s", 11), ("90", 12), ("1h30m", 100), ("1.5d", 2170)):
            self.run_command(ROOT / "ci/slurm/submit", "c", "all", 2, text, env=environment)
            self.assertIn(f" --time={minutes} ", (self.folder / "calls").read_text().splitlines()[-2])
        self.run_command(ROOT / "ci/slurm/submit", "c", "all", 2, "soon", env=environment, code=2)

        options = "--array=0-1%1", "-a", "0-1", "--dep", "afterok:7", "-dafterok:8", "--partition", "night"
        self.run_command(ROOT / "ci/slurm/submit", "c", "all", 2, "1m", *options, "--", "my.cpp", env=environment)
        array, merge = (self.folder / "calls").read_text().splitlines()[-2:]
        self.assertTrue(" ".join(options) in array and array.endswith(" my.cpp"), array)
        self.assertRegex(merge, r"^--parsable --dependency=afterany:1 --chdir=.*/c --partition night /\S*/merge.sbatch")
