// The programs of corpus/solutions get the verdicts that their first lines name.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, join } from "node:path";

import { assertPasses, check, pincheck, root, scratch, solution, visit } from "./support.js";

/** Only the judge's stack shows its fault. */
const beyondThePage = "wrong/recursion-unoptimized.cpp";

const rules = {
  "black-hole-from-earlier-case.cpp": "earlier-case",
  "edge-cell-acts-once.c": "piece-at-wall",
  "memoises-across-starts.py": "earlier-game",
  "stops-only-with-first-heading.py": "home",
  "twin-in-other-row-and-column.py": "wormhole-in-line",
  "wormholes-score.py": "wormhole",
  "wrong-turn-entry.c": "turn-4-right",
};

const lines = {
  "reads-past-largest-board.c": /map\[|board\[|\]\[/,
  "recursion-limit.py": /return/,
  "uncaught-exception-on-zero.cpp": /scores\.at\(0\)/,
  "waits-for-a-point.py": /./,
  "wrong-turn-entry.c": /goto next/,
};

function programs(pattern) {
  const all = fs.readdirSync(join(root, "corpus/solutions"), { recursive: true });
  return all.filter((path) => pattern.test(path)).sort();
}

async function checkAll(page, t, paths) {
  assert.ok(paths.length >= 10);
  const stride = "PINCHECK_FULL_SAMPLES" in process.env ? 1 : 3;
  for (const path of paths.filter((_, index) => index % stride === 0)) {
    await t.test(path, async () => {
      const [name, text] = [basename(path), solution(path)];
      const kinds = /expect: (\S+)/.exec(text)[1].split("|");
      if (kinds[0] === "pass" || path === beyondThePage) {
        const result = await assertPasses(page, name, text);
        assert.match(result.text, /The judge's time limit and its 1 MB stack/);
        return;
      }
      const result = await check(page, name, text);
      assert.ok(kinds.includes(result.kind), result.text);
      if (rules[name]) assert.deepEqual(result.rules, [rules[name]]);
      if (lines[name]) assert.match(result.marked.join("\n"), lines[name]);
      const input = join(scratch, "input.txt");
      fs.writeFileSync(input, result.input);
      assert.equal(execFileSync(pincheck, ["solve", input], { encoding: "utf8" }), result.expected);
    });
  }
}

visit("C and C++", { over: "file" }, (page, t) => checkAll(page, t, programs(/\.c(pp)?$/)));
visit("Python", { over: "http" }, (page, t) => checkAll(page, t, programs(/\.py$/)));
