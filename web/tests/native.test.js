// C and C++ that strain the browser, or are saved as people save them. One page takes them all, so
// each also shows that the run after the one before works.
import assert from "node:assert/strict";

import {
  assertPasses,
  check,
  edited,
  inCp949,
  inOneBrowser,
  open,
  resultOf,
  saved,
  setOptions,
  solution,
  visit,
} from "./support.js";

const right = solution("right/first-flat-hit.c");
const recursive = solution("wrong/recursion-unoptimized.cpp");

/** The right solution with a statement before its first answer. */
function doing(statement, headers = "") {
  return headers + edited(right, "    int best = 0;\n", `    ${statement}\n    int best = 0;\n`);
}

visit("C and C++ at their worst", { over: "http" }, async (page, t) => {
  const fails = (title, name, text, kind, line) =>
    t.test(title, async () => {
      const result = await check(page, name, text);
      assert.equal(result.kind, kind, result.text);
      if (line) assert.match(result.marked.join("\n"), line);
    });
  const passes = (title, name, text) =>
    t.test(title, inOneBrowser, () => assertPasses(page, name, text));

  await t.test("a pass offers the board that took most work", async () => {
    await assertPasses(page, "a.c", right, 3);
    await page.getByText("time limit exceeded").click();
    const [cases, size] = (await saved(page.getByText("Save it as a file").first())).split("\n");
    assert.ok(cases === "1" && Number(size) >= 24, `${cases} of N = ${size}`);
  });
  await t.test("a pass offers the board that took most memory", async () => {
    const hog =
      "static char heap[100 << 17]; memset(heap, 1, n << 17); if (!heap[g[0][0] + 1]) return 1;";
    await assertPasses(page, "a.c", doing(hog, "#include <string.h>\n"), 3);
    await page.getByText("memory limit exceeded").click();
    await page.getByText(/use most memory: about 12\.\d+ MB/).waitFor({ timeout: 1000 });
  });
  await fails("an endless loop", "a.c", doing("for (;;) n++;"), "endless-loop", /for \(;;\) n/);
  await fails("a flood", "a.c", doing('for (;;) puts("flood flood flood");'), "endless-loop");
  await fails(
    "a memory hog",
    "a.c",
    doing(
      "for (;;) { static char* volatile kept; kept = memset(malloc(1 << 20), 1, 1 << 20); }",
      "#include <stdlib.h>\n#include <string.h>\n",
    ),
    "memory",
  );
  await fails("a division by zero", "a.c", doing("t /= g[0][0];"), "crash", /t \/= g/);
  await fails(
    "an index beyond a vector",
    "a.cpp",
    doing("std::vector<int> cells(5); t += cells[n];", "#include <bits/stdc++.h>\n"),
    "out-of-bounds",
    /cells\[n\]/,
  );
  await fails(
    "a method of the element past the end",
    "a.cpp",
    doing(
      "static std::vector<int> of_size[6]; if (n < 7) of_size[n].push_back(t);",
      "#include <vector>\n",
    ),
    "out-of-bounds",
    /of_size\[n\]/,
  );
  await fails(
    "endless recursion",
    "a.cpp",
    edited(recursive, "  go(nr, nc, nextDir,", "  go(r, c, dir, 0, r, c);\n  go(nr, nc, nextDir,"),
    "stack-overflow",
    /go\(r, c, dir, 0, r, c\);/,
  );

  await t.test("right recursion that is too deep for the browser", async () => {
    const call = "go(nr, nc, nextDir, nextScore, startR, startC);";
    const text = edited(recursive, call, `${call}\n  static volatile int calls;\n  calls = 1;`);
    const result = await assertPasses(page, "deep.cpp", text);
    assert.match(result.text, /Not tried, because it recurses too deeply/);
  });
  await t.test("code that needs exceptions", async () => {
    const result = await check(page, "a.cpp", doing("try { throw 1; } catch (int) {}"));
    assert.equal(result.status, "undecided");
    assert.match(result.headline, /catches a C\+\+ exception, which .* browser cannot do/);
  });
  await passes(
    "the judge's long, a large pool, a file for input, and a pause",
    "a.cpp",
    doing(
      'pool[n] = 1; scanf("", pool); long big = 1L << 40; if (!(big >> 39)) return 1;',
      "#include <iostream>\n#include <cstdlib>\nint map[9], pool[100000000];\n",
    )
      .replace("  int t;", '  freopen("input.txt", "r", stdin);\n  int t;')
      .replace("  return 0;\n}", '  system("pause");\n}'),
  );
  await passes(
    "the judge's size_t, and gcc's own functions",
    "a.cpp",
    doing(
      "std::size_t key = n; if (key << 32 >> 32 != std::__gcd(n, n) || key << 32 == key) return 1;",
      "#include <algorithm>\n",
    ),
  );
  await passes(
    "habits that only gcc on the judge forgives",
    "a.cpp",
    doing(
      "int seen[n][n] = {0,}; count += seen[1][1] + queue[0] + stack[0] + map[0] + y1 + index;",
      "#include <iostream>\nusing namespace std;\nint count, y1, index, queue[9], stack[9], map[9];\n",
    ).replace("int best = 0;", "long long best = 0;"),
  );
  await t.test("a name that a header of its own has taken", inOneBrowser, async () => {
    const count = "#include <algorithm>\nusing namespace std;\nint count, twice = 2 * count;";
    for (const clash of ["#include <cmath>\nint y1;", count])
      assert.equal((await check(page, "a.cpp", `${clash}\n${right}`)).status, "refused");
  });
  await t.test("a call without a declaration", async () => {
    const result = await check(page, "a.c", doing("srand(1);"));
    assert.match(result.headline, /has not declared/);
  });
  await t.test("a library that the browser lacks", async () => {
    for (const header of ["setjmp.h", "ext/rope"]) {
      const result = await check(page, "a.cpp", `#include <${header}>\n${right}`);
      assert.match(result.headline, /compiler lacks something/, result.printed);
    }
  });
  await passes("C that is not C++, pasted", null, doing("int new = 0, *class = (void*)&new;"));

  await t.test("a compile error in a file from Korean Windows", async () => {
    const text = `// 핀볼 게임\r\n\r\nint main() {\r\n  oops; // 틀린 줄\r\n}\r\n`;
    const result = await check(page, "내 풀이.cpp", inCp949(text));
    assert.equal(result.status, "refused");
    assert.deepEqual(result.marked, ["oops; // 틀린 줄"]);
    assert.match(result.printed, /내 풀이.cpp:4:3: error/);
  });
  await t.test("output and names stay text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const result = await check(page, `${markup}.c`, doing(`puts("${markup}");`), { seconds: 1 });
    assert.equal(result.kind, "output-format");
    assert.equal((await page.textContent(".verdict")).split(markup).length, 3);
    assert.equal(await page.locator("img").count(), 0);
  });
  await t.test("Stop ends a search, and the next one works", async () => {
    await open(page, "right.c", right);
    await setOptions(page);
    await page.click("#run");
    await page.locator("#activity").getByText("Searching").waitFor();
    await page.click("#stop");
    assert.equal((await resultOf(page)).headline, "Stopped, with no failure so far.");
    const text = edited(right, "return k;", "return k + 1;");
    assert.equal((await check(page, "wrong.c", text)).kind, "wrong-answer");
  });
});
