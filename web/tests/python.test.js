// Python that strains the browser. One page takes it all, so each program also shows that the run
// after the one before works.
import assert from "node:assert/strict";

import { assertPasses, check, edited, inOneBrowser, solution, visit } from "./support.js";

const right = solution("right/complex-numbers.py");

/** The right solution with a statement before its first answer. */
function doing(statement) {
  const line = "        n = next(numbers)\n";
  return edited(right, line, `${line}        ${statement}\n`);
}

visit("Python at its worst", { over: "file" }, async (page, t) => {
  const fails = (title, text, kind, line) =>
    t.test(title, async () => {
      const result = await check(page, "a.py", text);
      assert.equal(result.kind, kind, result.text);
      if (line) assert.match(result.marked.join("\n"), line);
    });

  await fails("an endless loop", doing("while True: n += 1"), "endless-loop", /while True: n/);
  await fails("a flood", doing("while True: print('flood' * 200)"), "endless-loop");
  await fails("a memory hog", doing("kept = [[1] * 10**6 for _ in range(10**6)]"), "memory");
  await fails("an index beyond a list", doing("[0][n]"), "out-of-bounds", /\[0\]\[n\]/);

  await fails(
    "endless recursion under a high limit",
    `import sys\nsys.setrecursionlimit(10**6)\ndef on(n): return on(n)\n${doing("on(n)")}`,
    "stack-overflow",
    /return on\(n\)/,
  );

  await t.test("the loop that only the failure runs is named", async () => {
    const slip = "for _ in range(n == 7):\n            board = {}\n        print";
    const result = await check(page, "a.py", edited(right, "print", slip));
    assert.match(result.text, /Only failing inputs take a branch at a\.py:29;/);
  });
  await t.test("right recursion, on a thread with a large stack", async () => {
    const limits = "import sys, threading\nsys.setrecursionlimit(10**6)\n";
    const body = solution("wrong/recursion-limit.py").replace(/^(?=.)/gm, "    ");
    const start =
      "threading.stack_size(1 << 27)\nthreading.Thread(target=exec, args=(TEXT, {})).start()";
    const text = `${limits}TEXT = '''if True:\n${body}'''\n${start}\n`;
    for (const each of [limits + solution("wrong/recursion-limit.py"), text])
      await assertPasses(page, "deep.py", each);
  });
  await fails("a misspelt import", `import colections\n${right}`, "crash", /colections/);
  await t.test("output that is rewrapped, or left open", inOneBrowser, async () => {
    const rewrap = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf-8')\n";
    await assertPasses(page, "a.py", rewrap + right);
    const leftOpen = edited(right, "print(", "print(file=out, *[").replace('}")', '}"])');
    await assertPasses(page, "a.py", `out = open(1, "w")\n${leftOpen}`);
  });
  await t.test("a run leaves nothing to the next", inOneBrowser, async () => {
    const text = `import builtins\nassert not hasattr(builtins, "mark")\nbuiltins.mark = 1\n${right}`;
    await assertPasses(page, null, text);
  });
  await t.test("a module that the browser lacks", async () => {
    const result = await check(page, "a.py", `import __pypy__\n${right}`);
    assert.equal(result.status, "undecided");
    assert.match(result.headline, /which the browser's Python lacks/);
  });
  await t.test("a syntax error in UTF-16", async () => {
    const result = await check(page, "a.py", Buffer.from("\uFEFF# 핀볼\nn = 1\nif n\n", "utf16le"));
    assert.equal(result.status, "refused");
    assert.deepEqual(result.marked, ["if n"]);
    assert.equal(await page.isVisible("#outdated"), false);
    await page.press(".cm-content", "x");
    assert.equal(await page.isVisible("#outdated"), true);
  });
});
