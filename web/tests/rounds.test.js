// A program that runs outside the page, as in its author's IDE.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";

import { check, handIn, pincheck, root, scratch, solution, visit } from "./support.js";

const solve = (input) => execFileSync(pincheck, ["solve"], { input, encoding: "utf8" });

async function inputOf(page, round) {
  await page.getByRole("heading", { name: `Round ${round}`, exact: true }).waitFor();
  await page.click("#round-copy");
  return page.evaluate(() => navigator.clipboard.readText());
}

visit("Java is narrowed down to its rule", { over: "file" }, async (page) => {
  const path = "wrong/skips-wall-facing-starts.java";
  assert.match((await check(page, null, solution(path))).headline, /^Java cannot run/);
  await page.getByText("Check it by its output").click();
  const source = join(scratch, "Solution.java");
  fs.copyFileSync(join(root, "corpus/solutions", path), source);
  const run = (input) => execFileSync("java", [source], { input, encoding: "utf8" });

  let result;
  for (let round = 1; await page.isVisible("#round-check"); ++round) {
    assert.ok(round <= 3);
    const input = await inputOf(page, round);
    const [output, answers] = [run(input), solve(input).split("\n")];
    result = await handIn(page, output.replaceAll("\n", "\r\n"));
    const failing = output.split("\n").filter((line, index) => line !== answers[index]);
    assert.deepEqual(
      result.text.match(/^#\d+: -?\d+/gm) ?? [],
      failing.map((line) => line.replace(" ", ": ")),
    );
  }
  assert.deepEqual(result.rules, ["starts"]);
  assert.match(result.input, /^1\n5\n/);
  assert.notEqual(run(result.input), result.expected);
});

visit("right, short and mistaken output", { over: "http" }, async (page) => {
  await page.click("#rounds-tab");
  const input = await inputOf(page, 1);
  await page.fill("#round-output", input);
  await page.click("#round-check");
  await page.getByRole("alert").getByText("This is the input").waitFor();
  assert.equal(await page.inputValue("#round-output"), input);

  const stopped = await handIn(page, solve(input).split("\n").slice(0, 3).join("\n"));
  assert.match(stopped.headline, /by a crash or an endless loop/);
  assert.match(stopped.text, /^#4: the output stops here$/m);

  await page.click("#round-restart");
  for (const round of [1, 2])
    assert.equal((await handIn(page, solve(await inputOf(page, round)))).status, "passed");
  assert.equal(await page.isVisible("#round-check"), false);
});
