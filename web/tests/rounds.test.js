// A program that runs outside the page, as in its author's IDE.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";

import {
  check,
  copied,
  edited,
  handIn,
  pincheck,
  pressInRound,
  resultOf,
  scratch,
  solution,
  visit,
} from "./support.js";

const solve = (input) => execFileSync(pincheck, ["solve"], { input, encoding: "utf8" });

async function inputOf(page, round) {
  await page.getByRole("heading", { name: `Round ${round}`, exact: true }).waitFor();
  await page.click("#round-copy");
  return copied(page);
}

/** Gives all that a console would show. */
function java(text) {
  const source = join(scratch, "Solution.java");
  fs.writeFileSync(source, text);
  return (input) => {
    const { stdout, stderr } = spawnSync("java", [source], { input, encoding: "utf8" });
    return stdout + stderr;
  };
}

visit("Java is narrowed down to its rule", { over: "file" }, async (page) => {
  const text = solution("wrong/skips-wall-facing-starts.java");
  assert.match((await check(page, null, text)).headline, /^Java cannot run/);
  await page.getByText("Check it by its output").click();
  const run = java(text);

  let result;
  for (let round = 1; await page.isVisible("#round-check"); ++round) {
    assert.ok(round <= 3);
    const input = await inputOf(page, round);
    if (result && result.input !== input) {
      await page.fill("#round-output", run(result.input));
      assert.match(await pressInRound(page, "check"), /belongs to another input/);
    }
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

visit("an array that is too short at N = 100 is named in the first round", {}, async (page) => {
  const run = java(edited(solution("right/enum-headings.java"), "int[n][n]", "int[99][99]"));
  await page.click("#rounds-tab");
  const result = await handIn(page, run(await inputOf(page, 1)));
  assert.equal(result.kind, "out-of-bounds");
  assert.match(result.input, /^1\n100\n/);
  assert.equal(await page.locator("#round-result .board").count(), 1);
});

visit("a slip of the hand is never a finding", { over: "http" }, async (page) => {
  await page.click("#rounds-tab");
  const input = await inputOf(page, 1);
  const right = solve(input);
  const slips = [
    [input, /This is the input/],
    [solution("right/enum-headings.java"), /This is source code/],
    ["Error: Main method is not static in class Solution", /did not start/],
    ["'java'은(는) 내부 또는 외부 명령, 실행할 수 있는 프로그램, 또는", /did not start/],
    ["", /has 0 answers/],
    [right.slice(0, right.indexOf("#4")), /has 3 answers, but the input above has 50/],
  ];
  for (const [text, refusal] of slips) {
    await page.fill("#round-output", text);
    assert.match(await pressInRound(page, "check"), refusal);
    assert.equal(await page.inputValue("#round-output"), text);
    assert.equal(await page.locator("#round-result .verdict").count(), 0);
  }
  await pressInRound(page, "whole");
  const stopped = await resultOf(page, "round-result");
  assert.match(stopped.headline, /by a crash or an endless loop/);
  assert.match(stopped.text, /^#4: the output stops here$/m);

  for (const cluttered of [right.replaceAll("\n", " (3ms)\n"), right.replaceAll("#", "N=5 #")]) {
    await pressInRound(page, "again");
    assert.equal((await handIn(page, cluttered)).kind, "output-format");
  }
  await pressInRound(page, "restart");
  const first = await handIn(page, `${right.trim()}me@pc:~$ `);
  await page.dispatchEvent("#round-check", "click", { detail: 2 });
  assert.ok((await page.isEnabled("#round-check")) && (await page.isHidden("#round-whole")));
  assert.equal(first.headline, "Round 1: 50 of 50 cases are right.");

  const second = solve(await inputOf(page, 2));
  await page.fill("#round-output", second);
  await page.reload();
  await inputOf(page, 2);
  assert.equal(await page.inputValue("#round-output"), second);
  assert.equal((await handIn(page, second)).status, "passed");
  assert.equal(await page.isVisible("#round-check"), false);
});
