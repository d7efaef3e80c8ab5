// Opens the built page in the browser that PINCHECK_BROWSER names, and fails a test whose page errs or asks another host for anything.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const pageFolder = join(root, "build/web");
export const pincheck = join(root, "build/release/bin/pincheck");
export const scratch = fs.mkdtempSync(join(tmpdir(), "pincheck-web-"));

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
// Under a folder, as on GitHub Pages.
const server = createServer(({ url }, response) => {
  const file = join(pageFolder, url.replace(/^\/pincheck\//, "") || "index.html");
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": types[extname(file)] ?? "text/plain" });
  fs.createReadStream(file).pipe(response);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

export const addresses = {
  http: `http://127.0.0.1:${server.address().port}/pincheck/`,
  file: `${pathToFileURL(pageFolder)}/`,
};

const found = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
export const isFirefox = process.env.PINCHECK_BROWSER === "firefox";
export const fullSamples = "PINCHECK_FULL_SAMPLES" in process.env;
/** For a slow test of the compiler or of Python, which are the same in every browser. */
export const inOneBrowser = { skip: isFirefox && !fullSamples };
const downloadsPath = fs.mkdtempSync(join(scratch, "downloads-"));

/** Firefox takes its colours from its preferences, so each visit has a browser of its own. */
function launch({ colorScheme, forcedColors }) {
  if (!isFirefox) {
    const args = [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
    ];
    const executablePath = process.env.CHROMIUM ?? found("chromium");
    return chromium.launch({ executablePath, args, downloadsPath });
  }
  return firefox.launch({
    // This drives a stock Firefox. Playwright 1.65 needs a newer one than Debian's.
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? found("firefox-esr"),
    downloadsPath,
    firefoxUserPrefs: {
      "dom.events.testing.asyncClipboard": true,
      "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
      "browser.display.document_color_use": forcedColors ? 2 : 1,
    },
  });
}

after(() => {
  server.close();
  fs.rmSync(scratch, { recursive: true });
});

/** A visit is one page, so its compiler is loaded once. An address names another file to open. */
export function visit(name, { over = "file", hash = "", address, ...settings }, body) {
  const home = address ?? addresses[over];
  test(`${name} (${over})`, async (t) => {
    const browser = await launch(settings);
    t.after(() => browser.close());
    const context = await browser.newContext({
      locale: "en-US",
      viewport: { width: 1280, height: 900 },
      permissions: isFirefox ? [] : ["clipboard-read", "clipboard-write"],
      ...settings,
    });
    context.setDefaultTimeout(200_000);
    // The page draws a seed when it is given none, and another seed may end at another board.
    await context.addInitScript(() => (Math.random = () => 0));
    const page = await context.newPage();
    page.on("dialog", (dialog) => dialog.accept());
    const [requests, errors] = [[], []];
    context.on("request", (request) => requests.push(request.url()));
    page.on("pageerror", (error) => errors.push(error.message));
    // A request that the page's own policy blocks shows up here.
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(address ?? `${home}index.html${hash}`);
    try {
      await body(page, t, requests);
    } finally {
      await context.close();
    }
    assert.deepEqual(errors, []);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(home) && !/^(blob|data):/.test(url)),
      [],
    );
  });
}

export function solution(path) {
  return fs.readFileSync(join(root, "corpus/solutions", path), "utf8");
}

/** With one text put in place of another, which must be there. */
export function edited(text, from, to) {
  assert.ok(text.includes(from), from);
  return text.replace(from, () => to);
}

export async function open(page, name, content) {
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await page.locator("#file-name").getByText(name, { exact: true }).waitFor();
}

export async function paste(page, text, replaces = true) {
  if (replaces) await page.locator(".cm-content").press("Control+a");
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

export async function setOptions(page, { seconds = 300, seed = 1 } = {}) {
  await page.evaluate(
    (values) => {
      for (const [id, value] of Object.entries(values)) document.getElementById(id).value = value;
    },
    { seconds, seed },
  );
}

/** In English, whatever the page's language, once the page is done. */
export async function resultOf(page, id = "check-result") {
  await page.locator(`#${id} .verdict`).waitFor();
  await page.locator("#progress").waitFor({ state: "hidden" });
  await assertTranslated(page);
  return page.locator(`#${id}`).evaluate((result) => {
    const all = (selector) => [...result.querySelectorAll(selector)];
    const { status, kind } = result.querySelector(".verdict").dataset;
    const flip = () => document.getElementById("language-switch").click();
    const wasKorean = document.documentElement.lang === "ko";
    if (wasKorean) flip();
    const [headline, ...rest] = all("[data-say]").map((each) => each.textContent);
    if (wasKorean) flip();
    return {
      status,
      kind,
      headline,
      text: [headline, ...rest].join("\n"),
      rules: all("[data-rule]").map((each) => each.dataset.rule),
      input: result.querySelector(".input")?.textContent,
      expected: result.querySelector(".expected")?.textContent,
      printed: all(":scope > pre")
        .map((each) => each.textContent)
        .join(""),
      marked: [...document.querySelectorAll(".blamed")].map((each) => each.textContent.trim()),
    };
  });
}

export async function check(page, name, content, options) {
  await (name ? open(page, name, content) : paste(page, content));
  await setOptions(page, options);
  await page.click("#run");
  return resultOf(page);
}

/** Presses a button of the second tab, and gives the refusal, if any. */
export async function pressInRound(page, id) {
  await page.click(`#round-${id}`);
  await page.locator("#round-check:disabled").waitFor({ state: "detached" });
  return page.textContent("#round-refusal");
}

/** Pastes a round's output, which is all that there was. */
export async function handIn(page, output) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), output);
  await page.press("#round-output", "Control+a");
  await page.keyboard.press("Control+v");
  await pressInRound(page, "check");
  if (await page.isVisible("#round-whole")) await pressInRound(page, "whole");
  assert.equal(await page.textContent("#round-refusal"), "");
  return resultOf(page, "round-result");
}

/** Firefox does not tell Playwright of a download. */
export async function saved(button) {
  const files = () => fs.readdirSync(downloadsPath).map((name) => join(downloadsPath, name));
  files().forEach((file) => fs.rmSync(file));
  await button.click();
  for (let tries = 0; tries < 600; ++tries) {
    await setTimeout(100);
    const [file, other] = files();
    const text =
      file && !other && !/\.(part|crdownload)$/.test(file) && fs.readFileSync(file, "utf8");
    if (text) return text;
  }
  assert.fail("nothing was saved");
}

export const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Gives a slow machine more time when the page asks for it, as a visitor would. */
export async function assertPasses(page, name, content, seconds = 1) {
  const result = await check(page, name, content, { seconds });
  if (result.headline.startsWith("Too little") && seconds < 30)
    return assertPasses(page, name, content, 3 * seconds);
  assert.equal(result.status, "passed", result.text + result.printed);
  return result;
}

/** Every sentence on the page, shown or not, must have its Korean. */
export async function assertTranslated(page) {
  const untranslated = await page.evaluate(() => {
    const flip = () => document.getElementById("language-switch").click();
    const wasKorean = document.documentElement.lang === "ko";
    if (!wasKorean) flip();
    const texts = [
      ...[...document.querySelectorAll("[data-say]")].map((each) => each.textContent),
      ...[...document.querySelectorAll("[data-label]")].map((each) => each.ariaLabel),
    ];
    if (!wasKorean) flip();
    return texts.filter((text) => text && !/[가-힣]/.test(text));
  });
  assert.deepEqual(untranslated, []);
}

export function inCp949(text) {
  return execFileSync("iconv", ["-f", "UTF-8", "-t", "CP949"], { input: text });
}
