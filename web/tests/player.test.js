// Pasting, drawing, playing and sharing a board.
import assert from "node:assert/strict";

import { assertTranslated, visit } from "./support.js";

/** Its best game passes the block, meets the wall, and comes back past the block. */
const oneBlock = "1\n5\n0 0 0 0 0 \n0 0 0 0 0 \n0 0 1 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n";

const shows = (page, id, text) => page.locator(`#${id}`).getByText(text).waitFor();

async function clickCell(page, row, column, size) {
  const { x, y, width, height } = await page.locator("#table .walls").boundingBox();
  await page.mouse.click(x + ((column + 0.5) * width) / size, y + ((row + 0.5) * height) / size);
}

for (const over of ["file", "http"]) {
  visit("a pasted board is played, and shared", { over }, async (page) => {
    await page.click("#player-tab");
    await shows(page, "answer", "answer is");
    await page.fill("#board-text", oneBlock.replaceAll("\n", " \r\n"));
    await shows(page, "answer", "answer is 3.");
    await page.click("#play");
    await shows(page, "score", "Score: 3");

    await clickCell(page, 0, 4, 5);
    await page.getByLabel("Start heading right").click();
    await shows(page, "game-notes", "From (0, 4) heading right the ball scores 1");
    await shows(page, "score", "Score: 0");
    await page.click("#step");
    await shows(page, "score", "Score: 1");
    await page.click("#step-back");
    await shows(page, "score", "Score: 0");
    await assertTranslated(page);

    await page.click("#share");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");
    await page.goto(link);
    await shows(page, "game-notes", "From (0, 4) heading right the ball scores 1");
    assert.equal(await page.inputValue("#board-text"), oneBlock);
  });
}

visit("an edit does not lose a pasted input", {}, async (page) => {
  const twoCases = `2\n${oneBlock.slice(2).repeat(2)}`;
  await page.click("#player-tab");
  await shows(page, "answer", "answer is");
  await page.fill("#board-text", twoCases);
  await page.locator("#case").waitFor();
  await page.click("#clear");
  await page.click("#restore");
  assert.equal(await page.inputValue("#board-text"), twoCases);
});

visit("Pause holds the ball", { hash: "#board=00000.00000.00100.00000.00000" }, async (page) => {
  await shows(page, "answer", "answer is 3.");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.click("#play");
  await page.clock.runFor(450);
  await page.getByText("Pause").click();
  await page.clock.runFor(5000);
  assert.equal(await page.inputValue("#timeline"), "2");
});

visit("a board is drawn with the keyboard alone", { hash: "#board=000.000.000" }, async (page) => {
  await shows(page, "answer", "answer is 1.");
  const put = async (tool, ...keys) => {
    await page.getByLabel(tool, { exact: true }).press("Enter");
    for (const key of keys) await page.press("#table", key);
  };
  await put("Block 1", "ArrowDown", "Enter");
  await put("Wormhole 7", "ArrowRight", "Enter", "ArrowUp", "ArrowRight", "Enter");
  await page.waitForFunction(() => document.getElementById("board-text").value.includes("7"));
  assert.equal(await page.inputValue("#board-text"), "1\n3\n0 0 7 \n1 7 0 \n0 0 0 \n");
  await shows(page, "game-notes", "The judge would not give this input");
  await assertTranslated(page);
});

visit("a bad board is refused with its place", { hash: "#board=00.0<" }, async (page) => {
  await shows(page, "board-refusal", /line 4/);
  const bad = {
    [oneBlock.replace("1 0 0 \n", "6 0 0 \n")]: /wormhole 6/,
    [oneBlock.replace("1 0 0 \n", "<b>x</b> 0 0 \n")]: /line 5.*<b>x<\/b>/,
    [oneBlock.slice(0, -11)]: /ends/,
  };
  for (const [text, cause] of Object.entries(bad)) {
    await page.fill("#board-text", text);
    await shows(page, "board-refusal", cause);
    assert.equal(await page.inputValue("#board-text"), text);
    await assertTranslated(page);
  }
});
