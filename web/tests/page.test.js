// The first screen, the example, the two languages, and what the page shares with the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import {
  addresses,
  check,
  copied,
  paste,
  saved,
  edited,
  pageFolder,
  resultOf,
  root,
  setOptions,
  solution,
  visit,
} from "./support.js";

const printed = (...words) => execFileSync(words[0], words.slice(1), { encoding: "utf8" });
const survey = printed(join(root, "build/release/web/core/survey"));

test("one seed gives the boards of the command line", () => {
  assert.match(survey, /^boards 1 [1-9]\d+ \w+ generator families$/m);
  assert.equal(printed(process.execPath, join(root, "build/wasm/web/core/survey.js")), survey);
});

test("the zip holds the page and the licences", () => {
  const licences = fs.readFileSync(join(pageFolder, "LICENSES.txt"), "utf8");
  const sections = licences.split(/^={80}\n/m);
  const lock = fs.readFileSync(join(root, "web/node_modules/pyodide/pyodide-lock.json"), "utf8");
  // Each has words of a title, and words of the notice under it.
  const notices = {
    pincheck: fs.readFileSync(join(root, "LICENSE"), "utf8"),
    "@codemirror/view": "Marijn Haverbeke",
    YoWASP: "Catherine",
    "LLVM, Clang": "LLVM Exceptions",
    Wasmtime: "Alexander Peslyak",
    regex: "1994 Henry Spencer",
    xxHash: "Yann Collet",
    "wasi-libc": "multi-licensed",
    cloudlibc: "Nuxi",
    "musl-fts": "The Regents",
    nanotar: "Pooya Parsa",
    Pyodide: "Mozilla Public License Version 2.0",
    [`CPython ${JSON.parse(lock).info.python},`]: "PYTHON SOFTWARE FOUNDATION LICENSE",
    mpdecimal: "Stefan Krah",
    mimalloc: "Daan Leijen",
    "HACL*": "HACL* Contributors",
    Expat: "Expat maintainers",
    libffi: "Anthony Green",
    zlib: "Mark Adler",
    bzip2: "Seward",
    zstd: "Meta Platforms",
    liblzma: "public domain",
    SQLite: "public domain",
    MiniLZ4: "Pierre Curto",
    stackframe: "Eric Wendelin",
    Emscripten: "Emscripten authors",
    musl: "Rich Felker",
    dlmalloc: "public domain",
    "libc++abi": "LLVM Exceptions",
    fmt: "Victor Zverovich",
    JSON: "Niels Lohmann",
    ICU: "Upstream-Name: ICU",
    Unicode: "UNICODE, INC. LICENSE AGREEMENT",
  };
  for (const [title, words] of Object.entries(notices)) {
    const titled = sections.filter((section) => section.split("\n\n")[0].includes(title));
    assert.ok(titled.join().includes(words), title);
  }
  const zipped = printed(
    "python3",
    "-m",
    "zipfile",
    "--list",
    join(root, "build/pincheck-web.zip"),
  );
  for (const file of fs.readdirSync(pageFolder, { recursive: true }))
    assert.ok(zipped.includes(file), file);
});

visit(
  "the first screen is small, and has no compiler",
  { over: "http" },
  async (page, _, requests) => {
    await page.locator("#check-result .board").waitFor();
    const files = requests.flatMap((url) => url.split(addresses.http)[1] ?? []);
    assert.deepEqual(
      files.filter((file) => /llvm|pyodide|python|native|pch/.test(file)),
      [],
    );
    const sizes = files.map((file) => gzipSync(fs.readFileSync(join(pageFolder, file))).length);
    assert.ok(files.some((file) => file.includes("core.wasm")));
    assert.ok(sizes.reduce((sum, size) => sum + size) < 1_000_000, String(sizes));
  },
);

const phone = { locale: "ko-KR", colorScheme: "dark", viewport: { width: 360, height: 740 } };

visit("the example, by keyboard on a Korean phone", phone, async (page, _, requests) => {
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  for (let presses = 0; !(await page.locator("#example:focus").count()); ++presses) {
    assert.ok(presses < 12);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.locator("#progress").waitFor();
  const result = await resultOf(page);
  assert.deepEqual([result.kind, result.rules], ["wrong-answer", ["wormhole-in-line"]]);
  assert.match(await page.textContent(".verdict"), /^오답/);
  assert.equal(requests.filter((url) => url.includes("pyodide")).length, 0);

  assert.match(await page.textContent(".cm-line"), /^\/\/ 이 풀이는/);
  assert.match(result.text, /^What matters\n(.*\n)*The nearest input that passes/m);
  const report = await saved(page.getByText("보고서 저장"));
  for (const part of [result.input, "같은 행이나 열", "<svg"])
    assert.ok(report.includes(part), part);
  assert.doesNotMatch(report, /pincheck (recheck|test)|<button/);

  await page.click("#language-switch");
  assert.equal(await page.textContent(".verdict"), result.headline);
  assert.match(await page.textContent(".cm-line"), /^\/\/ This solution/);
  assert.ok(await page.isHidden("#outdated"));
  await page.getByText("Copy the failing input").click();
  assert.equal(await copied(page), result.input);

  await page.getByText("Watch the ball").first().click();
  await page.locator("#player").getByText("The board's answer is").waitFor();
  for (const tab of ["check", "rounds", "player"]) {
    await page.click(`#${tab}-tab`);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, tab);
  }
});

visit("the board's answer titles only a game that scores it", {}, async (page) => {
  // The game to blame is not the best one in the example, as it is where a wall scores too much.
  await setOptions(page);
  await page.click("#example");
  await page.locator("#progress").waitFor();
  const lesser = (await resultOf(page)).text;
  const walls = edited(solution("right/first-flat-hit.c"), "n) return 2 * k + 1", "n) return 2");
  const best = (await check(page, "a.c", walls)).text;
  assert.match(lesser, /the answer is 1\.\n.*\nBy the rules\nFrom .* scores 0 /);
  assert.doesNotMatch(lesser, /^The answer is/m);
  assert.match(best, /the answer is 1\.\n.*\nThe answer is 1\nFrom .* scores 1 /);
});

visit("the editor follows the text, and keeps it", {}, async (page) => {
  await page.locator(".cm-content").pressSequentially("# 5650\n");
  await paste(page, "def main():\n    if 1:", false);
  await page.keyboard.type("\nx = (");
  await page.reload();
  await page.press(".cm-content", "Control+z");
  assert.equal(await page.inputValue("#language"), "python");
  assert.equal(await page.textContent(".cm-line:last-child"), "        x = (");

  await page.click("#run");
  const { marked, printed } = await resultOf(page);
  assert.deepEqual(marked, ["x = ("], printed);
  await page.press(".cm-content", "Control+Home");
  await page.keyboard.type("\n\n");
  await page.getByText("Go to line 4").click();
  await page.keyboard.type("#");
  assert.equal(await page.textContent(".cm-line:last-child"), "#        x = (");
});

visit(
  "the theme follows the browser until it is switched",
  { colorScheme: "dark" },
  async (page) => {
    const brightness = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    assert.ok((await brightness()) < 60);
    await page.click("#theme-switch");
    await page.reload();
    assert.ok((await brightness()) > 200);
  },
);
