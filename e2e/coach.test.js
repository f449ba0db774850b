import assert from "node:assert/strict";

import { replay } from "./support/files.js";
import { deduce, digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

/** Its first click opens all below a wall of 1-2-1. */
const WALL = link("...*... ..*.*.. *.....* ....... ....... .......");
const side = (page) => page.locator(".side");

async function digSafeCell(player) {
  const [{ x, y }] = deduce(await player.labels()).safe;
  await player.click(x, y);
}

scenario("a loss leads through the review and the retry to a drill", { address: WALL }, async (player, page) => {
  await player.click(3, 5);
  const before = await player.picture();
  await player.click(2, 1);
  await page
    .getByRole("dialog")
    .getByText("The cell at row 2, column 3 was provably a mine (1-2-1 pattern).")
    .waitFor();

  await player.press("Show me why");
  await side(page).getByRole("listitem").filter({ hasText: "The ringed 2 needs" }).first().waitFor();
  assert.match((await player.labels())[1][2], /^covered, [A-Z], clicked/);
  await player.press("The ringed 2 already has");
  assert.equal(await page.getByRole("gridcell", { name: "clue" }).count(), 1);
  const { Accuracy: accuracy, "Chance of surviving": survival } = await player.figures();
  assert.deepEqual([accuracy, survival], ["0%", "0%"]);

  await player.press("Play from here");
  await player.settle();
  assert.equal(await player.picture(), before);
  await player.click(3, 1);
  assert.equal((await player.labels())[1][3], "3");

  await page.goBack();
  await player.press("Drill this pattern");
  await page.getByRole("heading", { name: "Drills: 1-2-1 pattern" }).waitFor();
  await digSafeCell(player);
  await side(page).getByText("Right!").waitFor();
  await player.press("Next");
  await side(page).getByText("Dig one cell").waitFor();
  await player.settle();
  const { mines } = deduce(await player.labels());
  const labels = await player.labels();
  const mine = mines.find(({ x, y }) => labels[y][x] === "covered");
  await player.click(mine.x, mine.y);
  await side(page).getByText("No: that cell is a mine.").waitFor();
  assert.ok((await side(page).getByRole("listitem").count()) > 0);
  await page.getByText("1 of 2 right").waitFor();
});

scenario(
  "the card retries the losing move, in Chinese on a phone",
  { ...PHONE, address: `${WALL}&lang=zh` },
  async (player, page) => {
    const tap = async (x, y) => page.touchscreen.tap(...(await player.centre(x, y)));
    await tap(3, 5);
    const before = await player.picture();
    await tap(3, 0);
    await page.getByRole("dialog").getByText("这一步本不必猜").waitFor();
    await page.getByText("更多").tap();
    await player.settle();
    await player.button("重走这一步").tap();
    await eventually(() => player.picture(), before);
    assert.equal(await page.getByRole("timer").innerText(), "0");
  },
);

scenario(
  "a lost position comes back in the drills until it is mastered",
  { settings: { grade: "gentle" } },
  async (player, page) => {
    await player.press("Start game");
    await player.click(4, 4);
    const { mines } = deduce(await player.labels());
    await player.click(mines[0].x, mines[0].y);
    await player.press("Menu");
    await player.press("Coach");
    await page.getByText("Positions that you lost, waiting for you: 1.").waitFor();
    await page.getByText("This needs at least 5 games").waitFor();
    await player.press("Start drills");
    for (let solved = 0; solved < 2; await player.press("Next")) {
      await side(page)
        .getByText(/Dig one cell|You lost at/)
        .waitFor();
      const isOwn = await side(page).getByText("A position that you lost").isVisible();
      await (isOwn ? digSafeCell(player) : player.press("Show me"));
      solved += Number(isOwn);
    }
    await player.press("Back");
    await page.getByText("This needs at least 5 games").waitFor();
    assert.equal(await page.getByText("Positions that you lost").count(), 0);
  },
);

scenario("enough games show where the seconds go", {}, async (player, page) => {
  await player.drop(Object.fromEntries([5, 6, 7, 8, 9, 10].map((seconds) => [seconds, replay({ seconds })])));
  await player.press("Close");
  await player.press("Back");
  await player.press("Coach");
  const row = page.getByRole("table", { name: "Where the seconds go" }).getByRole("row").nth(1);
  assert.match(await row.innerText(), /^[\w -]+\s+\d+\s+[\d.]+ s\s+\d+%\s+\d+\s+–$/);
});

scenario("the signboard leads to lessons, which keys can play and which are remembered", {}, async (player, page) => {
  await player.press("Tutorial");
  await player.button("Learn by playing").focus();
  await player.keys("Enter");
  await page.getByRole("heading", { name: "What a number means" }).waitFor();
  await player.keys("ArrowLeft", "Space", "ArrowRight", "Space");
  await side(page).getByText("Well done").waitFor();
  await player.keys("Enter");
  await page.getByText("step 2 of 3").waitFor();
  await player.click(2, 0);
  await side(page).getByText("Careful: that is a mine").waitFor();
  await player.click(3, 0);
  await player.click(3, 1);
  await player.press("Next");
  for (const [x, y] of [
    [2, 0],
    [3, 0],
    [3, 1],
  ])
    await player.click(x, y);
  await player.button("Next lesson").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Flags" }).waitFor();
  await player.flag(2, 0);
  await side(page).getByText("Well done").waitFor();
});

const onMonday = (page) => page.clock.setFixedTime("2026-12-21T23:30:00Z");

scenario(
  "the daily is the same for everyone, and only its first try counts",
  { prepare: onMonday, timezoneId: "Asia/Shanghai", permissions: ["clipboard-read", "clipboard-write"] },
  async (player, page) => {
    await player.press("Daily");
    await page.getByRole("heading", { name: "2026-12-21 Today" }).waitFor();
    await player.press("Play Board");
    await player.settle();
    const board = await player.picture();
    assert.equal(board, "##1000000 ##2110000 222#10000 001110111 0000001## 1110001## ##22221## ######### #########");
    await digUntil(player, () => false);
    const { Time: time } = await player.result("You won");
    await page.clock.setFixedTime("2026-12-21T23:40:00Z");
    await player.press("Play again");
    await player.settle();
    assert.equal(await player.picture(), board);
    const { mines } = deduce(await player.labels());
    await player.click(mines[0].x, mines[0].y);
    await page.getByText("Only your first try of the day counts.").waitFor();
    await player.press("Daily");
    await player.press("Copy result");
    await player.button("Copied").waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      new RegExp(`^Mineshaft daily #355, 2026-12-21\nBoard: Won in ${time.toFixed(3)} s · \\w+\nDaily streak: 1\nhttp`),
    );

    await player.press("20, 2026-12-20, Not played yet");
    await player.press("Play Endless");
    await page.getByText("Daily #354 · 30×16, 99 mines · No guessing: Evil").waitFor();
    assert.match(await player.picture(), /0/);
  },
);
