"""What the command-line tests share. CTest names the build folder in PINCHECK_BUILD."""

import json
import os
import pathlib
import re
import subprocess
import tempfile
import time
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(os.environ.get("PINCHECK_BUILD", ROOT / "build/release"))
PINCHECK = BUILD / "bin/pincheck"
SOLUTIONS = ROOT / "corpus/solutions"
CASES = ROOT / "corpus/cases"
REGRESSIONS = ROOT / "corpus/regressions"
# What is owed when --time is over may use half of this, so no load keeps a stage from its boards.
NO_DEADLINE = "--minimize-time", "10m"
# In this much work, even the slowest right program gets through enough boards for a pass.
ENOUGH_TIME = "--time", "6s", *NO_DEADLINE
FINDING_FILES = {"input.txt", "expected.txt", "original.txt", "report.md", "board.svg", "finding.json", "passing.txt", "regression_test.cpp"}

FULL_SAMPLES = "PINCHECK_FULL_SAMPLES" in os.environ
# For a long test whose kind of check a unit test or a quicker test makes too.
nightly = unittest.skipUnless(FULL_SAMPLES, "it runs with PINCHECK_FULL_SAMPLES")


def some(samples, count):
    """The first few of one kind, or all of them at night."""
    return list(samples)[:None if FULL_SAMPLES else count]


def processes_naming(text):
    found = []
    for entry in pathlib.Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if os.fsencode(text) in entry.read_bytes():
                found.append(int(entry.parent.name))
        except OSError:
            pass
    return found


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


class CommandTest(unittest.TestCase):
    """Each test runs in a folder of its own."""

    program = PINCHECK

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="pincheck test, ")
        self.addCleanup(scratch.cleanup)
        self.folder = pathlib.Path(scratch.name)

    def run_command(self, *words, code=0, **options):
        options = {"stdout": subprocess.PIPE, "cwd": self.folder, **options}
        result = subprocess.run([*map(str, words)], stderr=subprocess.PIPE, text=True, timeout=900, **options)
        self.assertEqual(result.returncode, code, f"{words}\n{result.stdout}\n{result.stderr}")
        # A test that lets the program draw a seed may pass here and fail in the next run. A refusal uses none.
        if code != 2 and re.search(r"(?m)^seed \d+$", f"{result.stdout}\n{result.stderr}"):
            self.assertIn("--seed", " ".join(result.args), "the test must give the seed")
        return result

    def pincheck(self, *words, **options):
        return self.run_command(self.program, *words, **options)

    def json(self, *words, **options):
        words = list(words)
        words.insert(words.index("--") if "--" in words else len(words), "--json")
        return json.loads(self.pincheck(*words, **options).stdout)

    def finding(self, *words, code=1):
        (finding,) = self.json(*words, code=code)["findings"]
        return finding

    def start(self, *words, stderr=subprocess.DEVNULL):
        process = subprocess.Popen([self.program, *map(str, words)], cwd=self.folder,
                                   stdout=subprocess.DEVNULL, stderr=stderr)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def wait_until(self, condition, what, seconds=120):
        deadline = time.monotonic() + seconds
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"gave up waiting until {what}")
            time.sleep(0.05)

    def assert_replays(self, finding):
        elsewhere = self.folder / "elsewhere"
        elsewhere.mkdir(exist_ok=True)
        self.run_command("bash", "-c", finding["replay"], code=1, cwd=elsewhere)
        self.assertEqual(list(elsewhere.iterdir()), [])


class CampaignTest(CommandTest):
    def fuzz(self, name, *options, code=0):
        briefly = () if "--time" in options else ("--time", "2s")
        return self.json("fuzz", "run", name, *briefly, "--jobs", 1, "--seed", 1, *options, code=code)

    def page(self, name):
        return pathlib.Path(self.json("fuzz", "report", name)["report"]).read_text()

    def status(self, name):
        return self.json("fuzz", "status", name)


def stored(listed):
    """The whole finding.json of a finding that a campaign lists."""
    return json.loads((pathlib.Path(listed["folder"]) / "finding.json").read_text())
