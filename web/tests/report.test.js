// The page that `pincheck fuzz report` writes.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { edited, pincheck, scratch, solution, visit } from "./support.js";

const markup = `<img src=x onerror="document.title='run'"><script>document.title='run'</script>`;
const name = `<b onclick=x>a&amp;.c`;

/** A campaign with an open finding, markup in all that its subject controls, and a gap in its lines. */
function writeReport() {
  const source = edited(
    solution("right/first-flat-hit.c"),
    "    int best = 0;\n",
    `    int best = 0;\n    if (n > 100)\n      best = 1; // ${markup}\n    if (n == 9) best = 999;\n`,
  );
  const [file, campaign] = [join(scratch, name), join(scratch, "campaign")];
  fs.writeFileSync(file, source);
  const run = spawnSync(pincheck, ["fuzz", "run", campaign, file, "--seed", "1", "--time", "8s"]);
  assert.equal(run.status, 1, run.stderr);
  const [finding] = fs.readdirSync(join(campaign, "findings"));
  const svg = join(campaign, "findings", finding, "board.svg");
  const script = "<script>top.document.title='run'</script></svg>";
  fs.writeFileSync(svg, edited(fs.readFileSync(svg, "utf8"), "</svg>", script));
  // It must need nothing beside it.
  const report = execFileSync(pincheck, ["fuzz", "report", campaign], { encoding: "utf8" }).trim();
  fs.renameSync(report, join(scratch, "alone.html"));
  return pathToFileURL(join(scratch, "alone.html")).href;
}

/** The least contrast between any text and what lies behind it, as WCAG has it. */
function leastContrast() {
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = colour.match(/[\d.]+/g)[index] / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
  };
  const contrasts = [...document.querySelectorAll("main *")].map((element) => {
    const ratio = luminance(getComputedStyle(element).color) / luminance(behind(element));
    return Math.max(ratio, 1 / ratio);
  });
  return Math.min(...contrasts);
}

const address = writeReport();
for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 320],
]) {
  const settings = { address, colorScheme, viewport: { width, height: 800 } };
  visit(`a campaign's report, ${colorScheme} and ${width} wide`, settings, async (page) => {
    assert.equal(await page.title(), `pincheck: ${name}`);
    const verdict = await page.locator("main > :first-child").innerText();
    assert.equal(verdict, `Failed: the campaign of ${name} has 1 open finding.`);
    assert.match(await page.locator("#findings pre").innerText(), /^printf .* recheck - /);
    assert.ok((await page.locator("#tested pre").innerText()).includes(markup));
    assert.equal(await page.locator("#tested .cells .gap").first().innerText(), "✗9");
    assert.equal(await page.locator("script, b").count(), 0);
    assert.match(await page.locator("#shards h3").innerText(), /ran its time 0-of-1/);

    const widths = await page.$$eval("img", (images) => images.map((each) => each.naturalWidth));
    assert.ok(widths.length === 2 && widths.every(Boolean), `${widths}`);
    assert.ok((await page.locator("polyline").boundingBox()).width > 100);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    assert.ok((await page.evaluate(leastContrast)) >= 4.5);
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(paper === "rgb(255, 255, 255)", colorScheme === "light");
  });
}
