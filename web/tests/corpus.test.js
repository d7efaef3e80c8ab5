// The page agrees with the command line on the programs of the corpus. Without PINCHECK_FULL_SAMPLES,
// each browser takes its own share of them.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, join } from "node:path";

import {
  assertPasses,
  check,
  fullSamples,
  isFirefox,
  pincheck,
  root,
  scratch,
  visit,
} from "./support.js";

/** Where the page may differ, with what it says instead. */
const differences = {
  // Only the judge's stack shows its fault.
  "solutions/wrong/recursion-unoptimized.cpp": "pass",
};

/** Only a climb on the counts of its own edges finds its fault. */
const needsFeedback = "optimized/written/08.cpp";

/** The command line itself finds some of these only with some seeds, so there is no verdict to agree with. */
const dependsOnTheSeed = "optimized/harder/";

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
  const all = fs.readdirSync(join(root, "corpus"), { recursive: true });
  return all
    .filter((path) => /^(solutions|causes|rare|optimized)\//.test(path) && pattern.test(path))
    .filter((path) => !path.startsWith(dependsOnTheSeed))
    .sort();
}

/** What the command line makes of that input. */
function kindOn(input, source) {
  const words = ["test", source, "--input", input, "--minimize-time", "1s", "--json"];
  const { findings } = JSON.parse(spawnSync(pincheck, words, { cwd: scratch }).stdout);
  return findings[0]?.kind;
}

async function checkAll(page, t, paths) {
  assert.ok(paths.length >= 10);
  const stride = 2 * Math.ceil(paths.length / 6);
  const isDue = (path, index) =>
    fullSamples ||
    index % stride === (isFirefox * stride) / 2 ||
    (path === needsFeedback && !isFirefox);
  for (const path of paths.filter(isDue)) {
    await t.test(path, async () => {
      const [name, source] = [basename(path), join(root, "corpus", path)];
      const text = fs.readFileSync(source, "utf8");
      if (/right\/|optimized\/(?!written)/.test(path) || differences[path] === "pass") {
        const result = await assertPasses(page, name, text);
        assert.match(result.text, /The judge's time limit and its 1 MB stack/);
        return;
      }
      const result = await check(page, name, text);
      assert.equal(result.status, "failed", result.text);
      const input = join(scratch, "input.txt");
      fs.writeFileSync(input, result.input);
      assert.equal(execFileSync(pincheck, ["solve", input], { encoding: "utf8" }), result.expected);
      assert.equal(result.kind, differences[path] ?? kindOn(input, source), result.text);
      assert.match(result.kind, new RegExp(/expect: (\S+)/.exec(text)?.[1]));
      if (rules[name]) assert.deepEqual(result.rules, [rules[name]]);
      if (lines[name]) assert.match(result.marked.join("\n"), lines[name]);
    });
  }
}

visit("C and C++", { over: "file" }, (page, t) => checkAll(page, t, programs(/\.c(pp)?$/)));
visit("Python", { over: "http" }, (page, t) => checkAll(page, t, programs(/\.py$/)));
