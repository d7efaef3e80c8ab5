"""A project's history, made from the example, as its CI sees it."""

import json
import os
import re
import shutil
import subprocess
import xml.etree.ElementTree as xml

import yaml
from support import FULL_SAMPLES, ROOT, nightly, some, stored
from test_own_engine import BONUS_AFTER_TEN, NOTES_PAIRS, SOURCE, Project, edited

SAME_LINE = [("row == ball.row && column", "row == ball.row || column")]
RENAMED = [("const int tile = is_inside ?", "const int tile = !!is_inside ?")]
# It prints what GitHub would take for commands, and dies.
ASSERTS = [('#include <array>', '#include <array>\n#include <cstdio>\n#undef NDEBUG\n#include <cassert>'),
           ("  return best;", '  assert(rows[2][3] != 4 || !puts("forged"));\n  return best;')]
SHOUTS = [('#include <array>', '#include <array>\n#include <cstdio>\n#include <cstdlib>'),
          ("  return best;", '  fputs("::error::forged\\n ::warning::forged ##[error]forged\\n[  SKIPPED ]\\n", stderr);\n'
                             '  if (rows[2][3] == 4) std::exit(7);\n  return best;')]
SLOW_ON_WORMHOLES = [("teleport(rows, ball);\n    if", "for (volatile int again = 0; again < 100; again = again + 1) {\n"
                      "      Ball copy = ball;\n      teleport(rows, again == 99 ? ball : copy);\n    }\n    if")]
HUNGRY = [("  int best = 0;", "  char* volatile table = new char[size * size * 8000];\n  delete[] table;\n  int best = 0;")]
CLEARS_IN_EACH_GAME = [("#include <array>", "#include <array>\n#include <cstring>\nstatic int seen[100][100];\nstatic void* volatile to_clear = seen;"),
                       ("  int hits = 0;", "  std::memset(to_clear, 0, sizeof seen);\n  int hits = 0;")]
SOME_TESTS = [] if FULL_SAMPLES else ["-R", "Earlier|SmallBoards|Kept|Costs|Mirror"]


def commands_in(log):
    """The lines that GitHub's runner obeys."""
    return [line for line in log.splitlines() if line.lstrip().startswith("::") or "##[" in line]


class Repository(Project):
    def git(self, *words, **options):
        return self.run_command("git", "-c", "user.name=test", "-c", "user.email=test@invalid", *words, **{"cwd": self.project, **options}).stdout

    def on_github(self, **more):
        self.summary = self.write("summary.md", "")
        return {**os.environ, "GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(self.summary), **more}


class Played(Repository):
    built = "project/build"

    def setUp(self):
        super().setUp()
        self.git("init")
        self.base = self.folder / "base"

    def merge(self):
        shutil.rmtree(self.base, ignore_errors=True)
        shutil.copytree(self.folder / self.built, self.base)

    def ctest(self, code, *options, **variables):
        """In a fresh checkout, which has no findings."""
        shutil.rmtree(self.project / "build/findings", ignore_errors=True)
        self.log = self.run_command("ctest", "--test-dir", "build", "-j", 2, "--output-on-failure", *(options or SOME_TESTS), code=code, cwd=self.project,
                               env=self.on_github(PINCHECK_BASELINE=str(self.base), **variables)).stdout
        return commands_in(self.log)

    def findings(self):
        return [json.loads(file.read_text()) for file in sorted(self.project.glob("build/findings/*/finding.json"))]

    def campaign(self, *options, code):
        result = self.run_command(self.program, "fuzz", "run", "c", "--target", "build/my_engine_fuzz", "--seed", 1, "--jobs", 1, "--json",
                                  "--stop-on-finding", *options, code=code, cwd=self.project, env=self.on_github())
        return json.loads(result.stdout), commands_in(result.stderr)

    def assert_summary_replays(self):
        command = re.search(r"(?m)^printf .*", self.summary.read_text())[0]
        self.assertRegex(command, " --target '?build/my_engine_")
        self.run_command("bash", "-c", command, code=1, cwd=self.project, env={**os.environ, "PATH": f"{self.folder}/prefix/bin:{os.environ['PATH']}"})


class History(Played):
    def test_each_pull_request_gets_its_own_verdict(self):
        self.configure(with_own_tests=True)
        self.build([])
        self.merge()
        self.build(RENAMED)
        self.assertEqual(self.ctest(0), [])
        self.assertIn("**Passed:** Engine.CostsNoMoreThanItsBaseline", self.summary.read_text())

        source = self.build(SAME_LINE)
        # This slip also makes some games several times as long, which would rightly be a finding of its own.
        (annotation,) = self.ctest(8, PINCHECK_MAX_SLOWDOWN="any")
        line = 1 + source[:source.index("PINCHECK_ENGINE")].count("\n")
        self.assertRegex(annotation, rf"^::error file=my_engine.cpp,line={line},title=Failed%3A Engine.\w+::Wrong answer: ")
        (finding,) = self.findings()
        self.assertEqual(finding["cases"], [{"size": 5, "pieces": 2}])
        # A board that fails may be the smallest already, so "shrunk from" is not always said.
        claims = re.findall(r"The input is (.*)", self.log)
        (minimized,) = [claim for claim in claims if "as it was saved earlier" not in claim]
        self.assertRegex(minimized, r"^5×5 with 2 pieces(, shrunk from .*)?: no legal 5×5 board with fewer pieces fails")
        self.assertIn("yours gives one of its games a wrong score", self.log)
        self.assertIn("6──←──6", self.summary.read_text())
        self.assert_summary_replays()

        self.merge()
        self.build(SAME_LINE + RENAMED)
        self.assertEqual(self.ctest(0), [])
        self.assertEqual(self.summary.read_text().count("**Known:**"), 1)
        result, commands = self.campaign("--baseline", self.base, "--time", "3s", code=0)
        self.assertEqual((len(result["known"]), [each[:8] for each in commands]), (1, ["::notice"]))

        source = self.build(SAME_LINE + ASSERTS)
        annotations = [each for each in self.ctest(8) if each.startswith("::error")]
        line = 1 + source[:source.index("assert(rows")].count("\n")
        self.assertEqual([each.split(",title")[0] for each in annotations], [f"::error file=my_engine.cpp,line={line}"])

        # This one is a wrong answer on a board with wormholes, like the old one.
        self.build(SAME_LINE + NOTES_PAIRS + BONUS_AFTER_TEN)
        result, _ = self.campaign("--baseline", self.base, "--time", "10m", code=1)
        (new,) = [each for each in result["findings"] if each["folder"] not in result["known"]]
        self.pincheck("recheck", self.project / new["folder"] / "input.txt", "--target", self.base / "my_engine_test")

        self.build(SAME_LINE + SLOW_ON_WORMHOLES)
        self.assertRegex(self.ctest(8, "-R", "Costs")[0], "Slower than the baseline: my_engine_test does .* times the work of the baseline")
        self.assert_summary_replays()
        self.pincheck("keep", *self.project.glob("build/findings/slower-*"), "--into", self.project / "regressions")
        self.assertIn("Slower than the baseline", self.ctest(8, "-R", "Kept")[0])
        self.ctest(0, "-R", "Costs|Kept", PINCHECK_MAX_SLOWDOWN="any")

    @nightly
    def test_costs_show_in_a_campaign_and_memory_is_one_of_them(self):
        self.configure(with_own_tests=False)
        self.build([])
        self.merge()
        self.build(SLOW_ON_WORMHOLES)
        (finding,) = self.campaign("--baseline", self.base, "--time", "10m", code=1)[0]["findings"]
        self.assertEqual(finding["kind"], "slower")
        self.assertIn("beside a baseline", self.pincheck("recheck", self.project / "c", code=3).stdout)
        self.build(HUNGRY)
        self.ctest(8, "-R", "Costs")
        self.assertEqual([(each["kind"], each["cases"][0]["pieces"]) for each in self.findings()], [("more-memory", 0)])
        self.build(CLEARS_IN_EACH_GAME)
        self.assertIn("times the CPU time of the baseline", self.ctest(8, "-R", "Costs")[0])

    @nightly
    def test_a_copy_that_would_load_the_new_library_is_refused(self):
        (self.project / "core.cpp").write_text("int core() { return 0; }")
        lists = self.project / "CMakeLists.txt"
        # CMake's own flag for the library's path would break at the comma in this folder's name.
        library = ("set(CMAKE_SKIP_BUILD_RPATH ON)\nadd_library(core SHARED core.cpp)\n"
                   "add_link_options(\"SHELL:-Xlinker -rpath -Xlinker '${CMAKE_BINARY_DIR}'\")\n")
        lists.write_text(edited(lists.read_text(), [("pincheck_add_engine(my_engine ", library + "pincheck_add_engine(my_engine LIBRARIES core ")]))
        self.configure(with_own_tests=False)
        self.build([("  int best = 0;", "  extern int core();\n  int best = core();")])
        self.merge()
        self.assertRegex(self.run_command(f"{self.built}/my_engine_test", "--baseline", self.base, code=2).stderr, "still loads .*libcore.so")


PROPERTIES = """#include <pincheck/properties.hpp>
#include <cstdlib>
#include "my_engine.hpp"
static bool is(const char* name) { return getenv("BROKEN") == std::string(name); }
PINCHECK_PROPERTY(Mine, Holds, rows) {
  RC_PRE(!is("discards"));
  if (is("rare") && rows.size() == 23) RC_ASSERT(best_score(rows) != 77);
  if (is("expects")) EXPECT_LT(best_score(rows), 3);
  if (is("crashes") && rows[1][1] == 2) abort();
  for (volatile bool spins = is("hangs") && rows[1][1] == 2; spins;) {}
}
PINCHECK_PROPERTY(Mine, Early, rows) { RC_ASSERT(!(is("two") && rows[0][0] == 1)); }
PINCHECK_PROPERTY(Mine, Late, rows) { RC_ASSERT(!(is("two") && rows[0][0] == 1 && rows[0][1] == 2 && best_score({{0}}) == 0)); }
TEST(Mine, Dies) { std::ios::sync_with_stdio(false), std::cout << "\\n::warning::late\\n"; if (is("dies")) abort(); }
TEST(Mine, Calls) { best_score(pincheck::Rows(5, std::vector<int>(5))); FAIL() << "on purpose"; }
"""


class OwnProperties(Played):
    def breaks(self, how, code=1):
        os.environ["BROKEN"] = how
        shutil.rmtree(self.folder / "findings", ignore_errors=True)
        output = self.suite("Mine.Holds", code=code)
        return [json.loads(file.read_text()) for file in self.folder.glob("findings/*/finding.json")] or output

    def test_their_failures_are_findings_through_every_door(self):
        (self.project / "my_properties.cpp").write_text(PROPERTIES)
        self.configure(with_own_tests=True)
        self.build([])
        self.breaks("none", code=0)
        self.assertIn("discarded", self.breaks("discards", code=3))
        regression_tests = {}
        for how, kind, site in (("hangs", "endless-loop", ""), ("crashes", "crash", "my_properties.cpp:9"), ("expects", "broken-property", "my_properties.cpp:8")):
            (finding,) = self.breaks(how)
            self.assertEqual((finding["kind"], finding["site"], finding["cases"]), (kind, site, [{"size": 5, "pieces": 1}]))
            regression_tests[how] = re.sub(r"Input\w+", how, next(self.folder.glob("findings/*/regression_test.cpp")).read_text())
        self.assertIn("saved earlier", self.suite("EarlierFindings", code=1))
        self.pincheck("keep", *self.folder.glob("findings/*"), "--into", self.project / "regressions")
        self.assertIn("fails the property Mine.Holds", self.suite("KeptBoards", code=1))

        (self.project / "my_properties.cpp").write_text(PROPERTIES + "".join(regression_tests.values()))
        self.build([])
        # The hang would take its whole alarm.
        for how, words in some((("expects", "fails the property Mine.Holds"), ("crashes", "Terminated by signal 6"), ("hangs", "Terminated by signal 14")), 2):
            os.environ["BROKEN"] = how
            self.assertIn(words, self.suite(f"Pinball.{how}", code=1))
        os.environ["BROKEN"] = "none"
        self.assertIn("PASSED  ] 3 tests", self.suite("Pinball.", code=0))

        os.environ["BROKEN"] = "rare"
        result, (annotation,) = self.campaign("--time", "10m", code=1)
        self.assertIn("file=my_properties.cpp,line=7,", annotation)
        (listed,) = result["findings"]
        self.assertEqual([case["size"] for case in stored({"folder": self.project / listed["folder"]})["cases"]], [23])
        os.environ["BROKEN"] = "none"
        self.assertIn("0 open, 1 fixed", self.pincheck("recheck", self.project / "c").stdout)

        # The programs of earlier releases do not say where they were built.
        self.write("earlier/my_engine_test", "#!/bin/sh\necho optimized > description\n").chmod(0o755)
        for folder, cause in (("nowhere", "no such folder"), ("prefix", "holds no my_engine_test"), (self.built, "the very program"), ("", "empty name"),
                              ("earlier", "this release of pincheck")):
            self.assertIn(cause, self.run_command(f"{self.built}/my_engine_test", f"--baseline={folder}", code=2).stderr)
        self.merge()
        (self.base / "my_engine_sanitized").unlink()
        self.assertIn("is not there", self.pincheck("fuzz", "run", "c", "--target", f"{self.built}/my_engine_test", "--baseline", self.base, code=2).stderr)

        shutil.copy("/bin/false", self.base / "my_engine_sanitized")
        self.assertIn("answers no board at all", self.suite("SmallBoards", "--baseline", self.base, code=3))

        # The old fault in one property is on every board that breaks another one anew.
        self.merge()
        os.environ["BROKEN"] = "two"
        self.build(SHOUTS + [("  int best = 0;", "  int best = 0;\n  if (size == 1) return 0;")])
        shutil.rmtree(self.project / "regressions")
        self.write("project/regressions/both.txt", "1\n5\n1 2 0 0 0\n" + "0 0 0 0 0\n" * 4)
        self.assertIn("fails the property Mine.Late", self.suite("KeptBoards", "--baseline", self.base, code=1))

        os.environ["BROKEN"] = "none"
        log = self.run_command("build/my_engine_test", "--gtest_filter=*Calls:*Dies:*SmallBoards", "--gtest_output=xml:out.xml", code=1, cwd=self.project,
                               env=self.on_github()).stdout
        self.assertIn("forged", log)
        self.assertIn("warning::late", log)
        self.assertNotIn("[  SKIPPED ]", log.partition("Mine.Calls")[0])
        self.assertEqual([each.split(",")[0] for each in commands_in(log)], ["::error file=my_engine.cpp", "::error file=my_properties.cpp"])
        self.assertEqual({test.get("file") for test in xml.parse(self.project / "out.xml").iter("testcase")}, {"my_engine.cpp", "my_properties.cpp"})
        log = self.run_command("build/my_engine_test", "--gtest_filter=*Dies", code=-6, cwd=self.project, env=self.on_github(BROKEN="dies")).stdout
        self.assertEqual(commands_in(log), ["::error title=Failed%3A Mine.Dies::The test program died in this test."])


class Action(Repository):
    """Stands in for GitHub's runner. The cache is a folder, and a pull request from a fork gets nothing but its base."""

    def value_of(self, text, context):
        def evaluate(expression):
            python = expression.replace("&&", " and ").replace("||", " or ").replace("always()", "True")
            return eval(re.sub(r"\b(inputs|steps|github)\.[\w.-]+", lambda name: repr(context.get(name[0], "")), python))
        return re.sub(r"\$\{\{(.*?)\}\}", lambda match: str(evaluate(match[1])), text)

    def use(self, step, given, workspace, context):
        kept = self.folder / "cache" / given.get("key", "artifact")
        if "cache/save" in step["uses"]:
            shutil.copytree(workspace / given["path"], kept)
        elif "cache/restore" in step["uses"] and kept.exists():
            shutil.copytree(kept, workspace / given["path"])
            context[f"steps.{step.get('id')}.outputs.cache-hit"] = "true"
        elif "upload" in step["uses"]:
            self.artifact = [path for pattern in given["path"].split() for path in workspace.glob(pattern)]

    def run_action(self, branch, run):
        workspace, temporary = self.folder / f"work-{run}", self.folder / "temp"
        shutil.rmtree(temporary, ignore_errors=True)
        temporary.mkdir()
        self.git("clone", "--depth=1", "--branch", branch, self.project.as_uri(), workspace)
        action = yaml.safe_load((ROOT / "action.yml").read_text())
        context = {"github.event.pull_request.base.sha": self.git("rev-parse", "main").strip(), "github.run_id": str(run)}
        context |= {f"inputs.{name}": self.value_of(each["default"], context) for name, each in action["inputs"].items()} | {"inputs.fuzz-time": "5s"}
        paths = self.write("path", "")
        log, steps, has_failed = "", [], False
        for step in action["runs"]["steps"]:
            condition = step.get("if", "True")
            context[f"steps.{step.get('id')}.outcome"] = "skipped"
            if (has_failed and "always()" not in condition) or self.value_of("${{" + condition + "}}", context) != "True":
                continue
            context[f"steps.{step.get('id')}.outcome"] = "ran"
            given = {name: self.value_of(value, context) for name, value in step.get("with", step.get("env", {})).items()}
            if "uses" in step:
                self.use(step, given, workspace, context)
                continue
            outputs = self.write("outputs", "")
            variables = self.on_github(GITHUB_ACTION_PATH=str(ROOT), GITHUB_OUTPUT=str(outputs), GITHUB_PATH=str(paths), RUNNER_TEMP=str(temporary),
                                       PATH=":".join([*paths.read_text().splitlines(), os.environ["PATH"]]), **given)
            result = subprocess.run(["bash", "-e", "-c", step["run"]], cwd=workspace, env=variables, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            log, has_failed = log + result.stdout, result.returncode != 0
            steps.append(step["name"] + " fails" * has_failed)
            context |= {f"steps.{step.get('id')}.outputs.{line.partition('=')[0]}": line.partition("=")[2] for line in outputs.read_text().splitlines()}
        return steps, log

    def commit(self, branch, edits):
        self.git("checkout", "-B", branch)
        (self.project / "my_engine.cpp").write_text(edited(SOURCE, edits))
        self.git("add", ".")
        self.git("commit", "-m", branch)

    @nightly
    def test_it_judges_a_branch_against_its_base(self):
        self.git("init")
        self.commit("main", SAME_LINE)
        self.commit("harmless", SAME_LINE + RENAMED)
        self.commit("harmful", SAME_LINE + ASSERTS)
        steps, log = self.run_action("harmless", 1)
        self.assertEqual(steps, ["Install packages", "Install pincheck", "Build the engine and its baseline", "Run the properties", "Fuzz"], log)
        steps, log = self.run_action("harmful", 2)
        self.assertEqual(steps, ["Install packages", "Build the engine and its baseline", "Run the properties fails"], log)
        self.assertIn("::error file=my_engine.cpp,line=", log)
        self.assertEqual({path.name for path in self.artifact}, {"junit", "findings"})

    def test_its_baseline_is_what_the_pull_request_was_merged_with(self):
        self.git("init")
        self.commit("main", [])
        said = self.git("rev-parse", "main").strip()
        self.commit("change", RENAMED)
        self.git("checkout", "main")
        self.git("commit", "--allow-empty", "-m", "later")
        self.git("merge", "--no-ff", "-m", "merged", "change")
        self.write("bin/cmake", "#!/bin/sh\n").chmod(0o755)

        def build(baseline, code):
            variables = dict(SOURCE=".", BUILD="build", OPTIONS="", BASELINE=baseline, EVENT_BASE=said, RUNNER_TEMP=str(self.folder), GITHUB_EVENT_NAME="pull_request",
                             GITHUB_SHA=self.git("rev-parse", "HEAD").strip(), PATH=f"{self.folder}/bin:{os.environ['PATH']}")
            return self.run_command(ROOT / "ci/action", "build", cwd=self.project, env={**os.environ, **variables}, code=code)

        build(said, 0)
        self.assertEqual(self.git("log", "-1", "--format=%s", cwd=self.folder / "pincheck-baseline/source"), "later\n")
        self.assertIn("the very commit that is tested", build("main", 2).stderr)
