import re
import signal
import sys
import xml.etree.ElementTree as xml

from support import ENOUGH_TIME, NO_DEADLINE, REGRESSIONS, SOLUTIONS, CommandTest, nightly, processes_naming, some


def text_of(name):
    return (SOLUTIONS / name).read_text()


def expected_kinds(path):
    return re.search(r"expect: (\S+)", path.read_text()).group(1).split("|")


class Wrong(CommandTest):
    """Every fault of corpus/solutions gets its own verdict."""

    def check(self, pattern):
        for path in some(sorted(SOLUTIONS.glob("wrong/" + pattern)), 2):
            with self.subTest(path.name):
                # A flaw of format is reported only after the whole search for a worse one.
                times = ("1ms", "5m") if expected_kinds(path) == ["output-format"] else ("5m", "1s")
                finding = self.finding("test", path, "--seed", 1, "--time", times[0], "--minimize-time", times[1])
                self.assertIn(finding["kind"], expected_kinds(path))
                self.assertTrue(finding["judge_legal"])

    def test_c(self):
        self.check("*.c")

    def test_cpp(self):
        self.check("*.cpp")

    def test_java(self):
        self.check("*.java")

    def test_python(self):
        self.check("*.py")


class Right(CommandTest):
    def test_no_false_alarm(self):
        for path in some(sorted(SOLUTIONS.glob("right/*")), 3):
            with self.subTest(path.name):
                result = self.json("test", path, "--seed", 1, *ENOUGH_TIME)
                self.assertEqual(len(result["stages"]), 24 if path.suffix in (".c", ".cpp") else 20)
                self.assertTrue(all(stage["boards"] > 0 for stage in result["stages"]), result["stages"])
                self.assertIn("the judge allows", result["remarks"][0])
                self.assertEqual("full-board" in path.name, any("no empty cell" in each for each in result["remarks"]))


class Reports(CommandTest):
    def test_a_known_fault_is_minimized_diagnosed_and_replayed(self):
        finding = self.finding("test", SOLUTIONS / "wrong/prunes-visited-states.cpp", "--seed", 1)
        self.assertEqual(finding["cases"], [{"size": 5, "pieces": 2}])
        self.assertRegex(finding["diagnosis"], "^behaves like: a start is left out if an earlier game")
        self.assert_replays(finding)

    def test_an_unknown_fault_gets_no_diagnosis(self):
        finding = self.finding("test", SOLUTIONS / "wrong/step-cap-too-low.c", "--seed", 1)
        self.assertIsNone(finding["diagnosis"])

    def test_a_leftover_is_minimized_to_its_two_cases(self):
        finding = self.finding("minimize", REGRESSIONS / "black-hole-from-previous-case.txt",
                               SOLUTIONS / "wrong/black-hole-from-earlier-case.cpp", code=0)
        self.assertEqual(finding["verdict"], "Wrong only after an earlier case")
        self.assertEqual([case["size"] for case in finding["cases"]], [6, 5])

    def test_a_sanitizer_names_the_users_file_and_line(self):
        path = self.write("내 풀이.c", "int cells[5];\nint main(void) {\n  volatile int i = 5;\n  cells[i] = 1;\n  return *(volatile int*)0;\n}\n")
        finding = self.finding("test", path, "--seed", 1, "--minimize-time", "1s")
        self.assertEqual((finding["kind"], finding["site"]), ("out-of-bounds", "내 풀이.c:4"))

    def test_a_compile_error_shows_the_users_line(self):
        for name, text, place in (("a b.cpp", "\n\nint main() { oops }", "a b.cpp:3"), ("x.py", "\n\nif", 'x.py", line 3'),
                                  ("y.java", "public class Z {\n\n oops }", "y.java:3")):
            self.assertIn(place, self.pincheck("test", self.write(name, text), code=2).stderr)
        self.assertIn("package g++", self.pincheck("test", "a b.cpp", code=2, env={"PATH": "/nowhere"}).stderr)

    @nightly
    def test_keep_going_tells_two_faults_apart(self):
        script = ("import subprocess, sys\ntext = sys.stdin.read()\n"
                  "if '-1' in text.split(): sys.exit(7)\n"
                  f"out = subprocess.run([{str(self.program)!r}, 'solve'], input=text, text=True, capture_output=True).stdout\n"
                  "print(out.replace(' 3\\n', ' 4\\n'))\n")
        result = self.json("test", "--seed", 1, "--time", "1s", *NO_DEADLINE, "--keep-going", "--", sys.executable, "-c", script, code=1)
        self.assertEqual({finding["kind"] for finding in result["findings"]}, {"crash", "wrong-answer"})

    def test_a_flaky_failure_is_called_flaky(self):
        script = 'echo >> runs; [ $(($(wc -l < runs) % 3)) = 0 ] && exit 1; exec "$0" solve'
        finding = self.finding("minimize", REGRESSIONS / "wormhole-same-line.txt", "--", "sh", "-c", script, self.program, code=0)
        self.assertTrue(finding["flaky"])
        self.assertAlmostEqual(finding["failed_runs"] / finding["runs"], 1 / 3, delta=0.15)


class GivenCases(CommandTest):
    def test_a_slow_program_is_judged_by_its_answers(self):
        self.write("in.txt", self.pincheck("gen", "--seed", 1, "--count", 5, "--size", 6, "--family", "sparse").stdout)
        slow = 'cat > "$$"; sleep "$(($(tr -cd 0 < "$$" | wc -c) / 100)).1"; "$0" solve "$$" | sed "$1"'
        words = "test", "--input", "in.txt", "--minimize-time", "1s", "--", "sh", "-c", slow, self.program
        self.pincheck(*words, "")
        self.assertEqual(self.finding(*words, "s/$/0/")["kind"], "wrong-answer")

    def test_a_program_that_is_slow_only_on_large_boards_is_waited_for(self):
        self.write("in.txt", self.pincheck("gen", "--seed", 1, "--count", 4, "--size", 60, "--family", "uniform").stdout)
        slow = 'cat > "$$"; sleep "$(($(wc -c < "$$") / 6000)).$(($(wc -c < "$$") / 600 % 10))"; "$0" solve "$$"'
        self.assertEqual(self.json("test", "--input", "in.txt", "--", "sh", "-c", slow, self.program)["boards"], 4)

    def test_what_the_judge_never_gives_is_no_failure(self):
        self.write("sixty.txt", self.pincheck("gen", "--seed", 1, "--count", 60, "--size", 5).stdout)
        self.pincheck("test", "--input", "sixty.txt", SOLUTIONS / "right/room-for-fifty-answers.c")
        self.write("both.txt", "2\n5\n" + "5 5 5 5 5\n" * 5 + "5\n" + "0 0 0 0 0\n" * 5)
        self.assertEqual(self.json("test", "--input", "both.txt", SOLUTIONS / "right/minus-one-on-full-board.py")["boards"], 1)

    def test_boards_are_said_to_be_left_out_only_if_they_were(self):
        for text, is_left_out in (("1\n2\n0 0\n0 0\n", False), ("2\n1\n5\n1\n0\n", True)):
            remarks = self.json("test", "--input", self.write("in.txt", text), SOLUTIONS / "right/first-flat-hit.c")["remarks"]
            self.assertEqual("were left out" in " ".join(remarks), is_left_out, remarks)

    def test_a_small_board_typed_by_hand_stays_playable(self):
        self.write("four.txt", "0 6 0 0\n0 0 0 0\n0 0 6 0\n0 0 0 5\n")
        finding = self.finding("minimize", "four.txt", SOLUTIONS / "wrong/wormholes-score.py", code=0)
        self.assertEqual(finding["cases"], [{"size": 4, "pieces": 2}])


class AsSaved(CommandTest):
    def check_passes(self, name, content, remark):
        path = self.write(name, content)
        result = self.json("test", "--input", REGRESSIONS / "black-hole-from-previous-case.txt", path)
        self.assertIn(remark, " ".join(result["remarks"]))
        self.assertEqual(path.read_bytes(), content)

    def test_cpp(self):
        source = re.sub(r"(int main\(.*\) \{)", lambda found: found[1] + r"""
            freopen("C:\\Users\\나\\input.txt", "r", stdin); freopen("out.txt", "w", stdout);
            std::ifstream unused("없음.txt"); if (!unused) return 1;""", text_of("right/leaks-every-case.cpp"))
        source = "#include <cstdio>\n#include <fstream>\n" + source
        self.check_passes("핀볼 게임.cpp", source.replace("\n", "\r\n").encode("cp949"), "redirects its input")

    def test_java(self):
        source = text_of("right/package-and-own-class-name.java")
        for index, reader in enumerate(('new java.io.FileInputStream("D:\\\\입력.txt")', 'java.nio.file.Files.newInputStream(java.nio.file.Paths.get("a", "b"))')):
            changed = re.sub(r"(void main\(.*\))[^{]*\{", r"\1 throws Exception {", source.replace("System.in", reader))
            self.check_passes(f"풀이 {index}.java", changed.encode(("cp949", "utf-8-sig")[index]), "redirects its input")

    def test_python(self):
        source = '# -*- coding: cp949 -*-\nimport sys\nsys.stdin = open("../입력.txt")\nsys.stdout = open("out.txt", "w")\n'
        self.check_passes("핀볼.py", (source + text_of("right/complex-numbers.py")).encode("cp949"), "redirects output")


class Unruly(CommandTest):
    def test_a_flood_of_markup_stays_bounded_text(self):
        script = r"head -c 30000000 /dev/zero; printf '\033[2J```<b>\377]]>\n'"
        result = self.pincheck("test", "--seed", 1, "--junit", "out.xml", "--minimize-time", "1s", "--", "sh", "-c", script, code=1)
        self.assertNotIn("\x1b", result.stdout)
        self.assertEqual(xml.parse(self.folder / "out.xml").find(".//failure").get("type"), "output-format")
        self.assertLess(sum(file.stat().st_size for file in self.folder.rglob("*")), 200_000)

    def test_an_interrupt_leaves_no_process(self):
        sleeper = self.write("sleeper.sh", "while :; do sleep 1; done")
        process = self.start("test", "--seed", 1, "--", "sh", "-c", 'setsid sh "$PWD/sleeper.sh" & sh "$PWD/sleeper.sh"')
        self.wait_until(lambda: len(processes_naming(sleeper)) >= 2, "the program runs")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        self.assertEqual(processes_naming(sleeper), [])
