// Pasting, drawing, playing and sharing a board.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { assertTranslated, copied, pincheck, visit } from "./support.js";

/** Its best game passes the block, meets the wall, and comes back past the block. */
const oneBlock = "1\n5\n0 0 0 0 0 \n0 0 0 0 0 \n0 0 1 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n";

const shows = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();
const holds = (page, text) =>
  page.waitForFunction((text) => document.getElementById("board-text").value === text, text);
async function enter(page, id, text) {
  await page.press(`#${id}`, "Control+a");
  await page.keyboard.type(`${text}\n`);
}
const emptyBoard = (size) => `${size}\n${`${"0 ".repeat(size)}\n`.repeat(size)}`;
const onOneBlock = { hash: "#n=5&board=00000.00000.00100.00000.00000" };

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
    await shows(page, "share", "Copied");
    const link = await copied(page);
    await page.goto("about:blank");
    await page.goto(link);
    await shows(page, "game-notes", "From (0, 4) heading right the ball scores 1");
    assert.equal(await page.inputValue("#board-text"), oneBlock);
  });
}

visit("no board is lost, until the visitor erases it", onOneBlock, async (page) => {
  await holds(page, oneBlock);
  await enter(page, "size", "2");
  await holds(page, `1\n${emptyBoard(2)}`);
  await page.click("#check-tab");
  await page.getByText("Watch the ball").click();
  await shows(page, "answer", /answer is [^13]/);
  await page.reload();
  await page.click("#undo");
  await page.click("#undo");
  await holds(page, oneBlock);
  await page.click("#clear");
  await holds(page, `1\n${emptyBoard(5)}`);
  await page.press("#table", "Control+z");
  await holds(page, oneBlock);
  await page.click("#redo");
  await holds(page, `1\n${emptyBoard(5)}`);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await holds(other, `1\n${emptyBoard(5)}`);
  await page.bringToFront();
  const tabs = [page, other];
  await Promise.all([...tabs.map((tab) => tab.waitForEvent("load")), page.click("#forget")]);
  for (const tab of tabs) {
    await tab.bringToFront();
    await tab.click("#player-tab");
    await shows(tab, "answer", /answer is [^013]/);
    assert.ok(await tab.isDisabled("#undo"));
  }
});

visit("the case outlasts typing, and half a wormhole does not", onOneBlock, async (page) => {
  const text = `2\n${emptyBoard(9)}${oneBlock.slice(2)}`;
  await holds(page, oneBlock);
  await page.fill("#board-text", text);
  await page.locator("#case").waitFor();
  await page.getByLabel("Wormhole 7").click();
  await clickCell(page, 8, 8, 9);
  await shows(page, "twin", "its twin");
  await enter(page, "case", "2");
  await shows(page, "answer", "answer is 3.");
  assert.equal(await page.locator(".pending").count(), 0);
  await page.fill("#board-text", text.replace("1 0 0 \n", "1 -1 -1 \n"));
  await page.locator("#table circle[fill=black]").first().waitFor();
  assert.equal(await page.inputValue("#case"), "2");
});

visit("a start is typed, and the best one is that of `show`", onOneBlock, async (page) => {
  const { start } = JSON.parse(
    execFileSync(pincheck, ["show", "-", "--json"], { input: oneBlock }),
  );
  await shows(page, "game-notes", `From (${start.row}, ${start.column}) heading ${start.heading}`);
  await enter(page, "start", "(4, 3)");
  await shows(page, "game-notes", "From (4, 3)");
  await enter(page, "start", "2 2");
  await shows(page, "board-refusal", "(2, 2) is not one");
  assert.equal(await page.inputValue("#start"), "4, 3");
});

const phone = { viewport: { width: 360, height: 740 } };

visit("a large board is drawn on, close up, on a phone", phone, async (page) => {
  await page.click("#player-tab");
  await page.fill("#board-text", emptyBoard(100));
  await shows(page, "answer", "answer is 1.");
  await enter(page, "start", "97 97");
  await shows(page, "game-notes", "From (97, 97)");
  while (await page.isEnabled("#zoom-in")) await page.click("#zoom-in");
  await page.getByText("5 ■").click();
  const [tools, table] = await Promise.all(
    ["#tools", "#table"].map((each) => page.locator(each).boundingBox()),
  );
  assert.ok(table.y + table.height - tools.y < 740);
  assert.ok((await page.locator("#table .walls").boundingBox()).width / 100 > 30);
  await page.locator("#table").scrollIntoViewIfNeeded();
  for (const [column, rowEnd] of [
    [98, "5 0"],
    [99, "5 5"],
  ]) {
    await clickCell(page, 99, column, 100);
    await holds(page, `1\n${emptyBoard(100).replace(/0 0 \n$/, `${rowEnd} \n`)}`);
  }
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
});

visit("a link that is cut off anywhere shows no board", phone, async (page) => {
  const whole = "#n=2&start=0.1.left&board=00.10";
  for (let length = whole.length; length > 1; --length) {
    await page.evaluate((hash) => (location.hash = hash), whole.slice(0, length));
    await page.waitForFunction(() => !location.hash);
    if (length === whole.length) await shows(page, "game-notes", "From (0, 1) heading left");
    else await shows(page, "board-refusal", "cut off");
    assert.equal(await page.isVisible("#table"), length === whole.length);
    if (length < whole.length) await page.locator("#undo").evaluate((button) => button.click());
    await holds(page, "1\n2\n0 0 \n1 0 \n");
    await page.locator("#table").waitFor();
  }
  await page.evaluate(() => (location.hash = "#board=00.10&start=0.1.le"));
  await shows(page, "board-refusal", "cut off");
  assert.ok((await page.locator("#board-refusal").boundingBox()).y < 400);
});

visit(
  "the chosen tool shows in high contrast",
  { ...onOneBlock, forcedColors: "active" },
  async (page) => {
    const colours = await page.$$eval("#tools button", (all) =>
      all.map((each) => getComputedStyle(each).backgroundColor),
    );
    assert.notEqual(colours[0], colours[1]);
  },
);

visit("Pause holds the ball", onOneBlock, async (page) => {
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

visit("a bad board is refused with its place", onOneBlock, async (page) => {
  await shows(page, "answer", "answer is 3.");
  const bad = {
    [oneBlock.replace("1 0 0 \n", "6 0 0 \n")]: /wormhole 6/,
    [oneBlock.replace("1 0 0 \n", "<b>x</b> 0 0 \n")]: /line 5.*<b>x<\/b>/,
    [oneBlock.slice(0, -11)]: /ends/,
    "1\n3000\n": /to 100/,
  };
  for (const [text, cause] of Object.entries(bad)) {
    await page.fill("#board-text", text);
    await shows(page, "board-refusal", cause);
    assert.equal(await page.inputValue("#board-text"), text);
    assert.ok((await page.isHidden("#table")) && (await page.isDisabled("#share")));
    await assertTranslated(page);
  }
});
