"""A hang or an overflow says where, and a stray access behind a failure becomes the verdict."""

from support import SOLUTIONS, CommandTest, some

EMPTY = "1\n5\n" + "0 0 0 0 0\n" * 5
RIGHT = (SOLUTIONS / "right/first-flat-hit.c").read_text()

# Each calls a helper from inside its loop, and enters the loop from another one. Neither is to blame.
C_LOOP = """#include <stdio.h>
int next(int n) { return (n + 2) % 10; }
void walk(volatile int n) {
  while (n != 5) {
    if (n == 4)
      n = next(next(n));
    else
      n = next(n);
  }
}
int main(void) { for (int n = 1; n < 4; ++n) walk(n); }
"""
PYTHON_LOOP = """def step(n):
    return (n + 2) % 10
def walk(n):
    while n != 5:
        n = step(n)
for n in range(1, 4):
    walk(n)
"""
JAVA_LOOP = """public class Solution {
  static int next(int n) { return (n + 2) % 10; }
  static void walk(int n) {
    while (n != 5)
      n = next(n);
  }
  public static void main(String[] words) { for (int n = 1; n < 4; ++n) walk(n); }
}
"""


class Places(CommandTest):
    def finding_of(self, name, text, cases=EMPTY):
        return self.finding("test", self.write(name, text), "--input", self.write("cases.txt", cases), "--minimize-time", "3s")

    def test_a_loop_is_named_with_its_lines(self):
        for name, text, lines in some((("a.c", C_LOOP, "4-8"), ("a.java", JAVA_LOOP, "4-5"), ("a.py", PYTHON_LOOP, "4-5"), ("a.cpp", C_LOOP, "4-8")), 2):
            with self.subTest(name):
                finding = self.finding_of(name, text)
                self.assertEqual((finding["kind"], finding["site"]), ("endless-loop", f"{name}:{lines}"))
                self.assertEqual(finding["remarks"][0], f"It spins at {name}:{lines}, in walk.")

    def test_a_python_loop_is_seen_in_any_thread(self):
        text = PYTHON_LOOP.split("for n in")[0] + "import threading\nthreading.Thread(target=walk, args=(2,)).start()\n"
        self.assertEqual(self.finding_of("a.py", text)["site"], "a.py:4-5")

    def test_a_recursion_is_named_with_its_depth(self):
        native = "int down(int n) {\n  volatile int kept = n; return down(n + 1) + kept;\n}\nint main(void) { return down(0); }\n"
        java = "class Solution {\n  static int down() { return down() + 1; }\n  public static void main(String[] w) { down(); }\n}\n"
        for name, text, depth in (("a.c", native, r"\d\d,\d+"), ("a.cpp", native, r"\d\d,\d+"),
                                  ("a.py", "def down():\n    down()\ndown()\n", r"99\d"), ("a.java", java, r"\d\d,\d+")):
            with self.subTest(name):
                finding = self.finding_of(name, text)
                self.assertEqual((finding["kind"], finding["site"]), ("stack-overflow", f"{name}:2"))
                self.assertRegex(finding["remarks"][0], f"in down, about {depth} calls deep")

    def test_a_stray_access_explains_a_hang_and_a_wrong_answer(self):
        # The read stays inside the struct, so the optimized build goes on with a wrong value.
        prelude = "volatile struct { int few[2], more[9]; } s = {{0}, {1, 1, 1, 1}};\nint peek(int at) { return s.few[at]; }\n"
        self.assertIn("int best = 0;", RIGHT)
        for symptom in some(("int best = 7 * peek(n);", "int best = 0; while (peek(n)) {}"), 1):
            with self.subTest(symptom):
                finding = self.finding_of("a.c", prelude + RIGHT.replace("int best = 0;", symptom))
                self.assertEqual((finding["kind"], finding["site"]), ("out-of-bounds", "a.c:2"))
                self.assertEqual(any("a wrong answer" in remark for remark in finding["remarks"]), "7" in symptom)
