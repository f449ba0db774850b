import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { link } from "./support/player.js";
import { BINARY } from "./support/stage.js";
import { areInSight } from "./support/sight.js";
import { eventually, scenario } from "./support/suite.js";

const wall = link("*.* ... ...");

scenario("a hint lights the clues, explains, and makes the move", { address: wall }, async (player, page) => {
  await player.click(1, 2);
  await player.press("Hint");
  await page.getByRole("heading", { name: "1-2-1 pattern" }).waitFor();
  assert.deepEqual((await player.labels()).slice(0, 2), [Array(3).fill("covered"), ["1, clue", "2, clue", "1, clue"]]);
  await player.press("Hint");
  await page.getByText("The ringed 2 needs 2 mines among A, C and D.").waitFor();
  assert.deepEqual((await player.labels())[0], ["covered, C", "covered, A", "covered, D, mine"]);
  await player.press("Next step");
  await page.getByText("so C is a mine").waitFor();
  await player.press("Make the move");
  await player.result("You won");
  await player.unfold();
  assert.match(await page.getByRole("dialog").innerText(), /Assisted/);
});

scenario("a hint points out a wrong flag, in Chinese too", { address: `${wall}&lang=zh` }, async (player, page) => {
  await player.click(1, 2);
  await player.flag(1, 0);
  await player.press("提示");
  await player.press("讲解");
  await page.getByText("A 上的旗子插错了").waitFor();
});

scenario(
  "with nothing certain, the hint and the overlay give the odds",
  { address: link("*. ..") },
  async (player, page) => {
    await player.click(1, 1);
    await player.press("Hint");
    await page.getByText("33% chance of being a mine").waitFor();
    await player.press("Close");
    await player.press("Odds");
    await eventually(async () => (await player.labels())[0], Array(2).fill("covered, 33% mine"));
    await player.click(0, 1);
    await eventually(async () => (await player.labels())[0], Array(2).fill("covered, 50% mine"));
    await player.press("Odds");
    assert.equal(await player.picture(), "## 11");
  },
);

// No cell is a zero, and numbers that lie apart settle nothing.
const lattice = link(`${".".repeat(20)} ${".*".repeat(10)} `.repeat(5));

scenario("the browser's vector code guesses as the binary does", { address: lattice }, async (player, page) => {
  for (const cell of [
    [0, 0],
    [3, 0],
    [9, 4],
    [4, 5],
    [14, 0],
    [0, 8],
    [12, 5],
    [17, 6],
  ]) {
    await player.click(...cell);
    const rows = (await player.picture()).replaceAll("#", ".").split(" ");
    const { open } = JSON.parse(execFileSync(BINARY, ["bot"], { input: JSON.stringify({ mines: 50, rows }) }));
    await player.press("Hint");
    await page.getByText("You have to guess").first().waitFor();
    const marked = (await player.labels()).flatMap((row, y) =>
      row.flatMap((label, x) => (label.includes("best guess") ? [[x, y]] : [])),
    );
    assert.deepEqual(marked, open);
    await player.press("Close");
  }
});

scenario("hints alone win an evil board", {}, async (player, page) => {
  await player.press("Settings");
  await page.getByRole("radio", { name: "Evil" }).check();
  await player.press("Back");
  await player.press("Start game");
  await player.click(0, 0);
  await page.getByText("No guessing: Evil").waitFor();
  while (/#/.test(await player.picture())) {
    for (const name of ["Hint", "Explain", "Make the move"]) await player.press(name);
  }
  await player.result("You won");
});

scenario("a large board is dealt in the worker while the page goes on", {}, async (player, page) => {
  await player.press("Settings");
  await player.chooseCustom(1000, 1000, 200_000);
  await player.press("Back");
  await player.press("Start game");
  await player.click(500, 500);
  await page.getByText("Laying the mines").waitFor();
  await page.getByText("No guessing: Standard").waitFor();
  assert.equal(await player.cell(500, 500).getAttribute("aria-label"), "empty");
});

scenario("a board too dense to be fair is refused, and a classic one offered", {}, async (player, page) => {
  await player.press("Settings");
  await player.chooseCustom(30, 16, 400);
  await player.press("Back");
  await player.press("Start game");
  await player.click(3, 3);
  assert.match(await page.getByRole("alertdialog").innerText(), /from 0 to 216 mines/);
  await player.press("Play a classic board");
  assert.equal((await player.labels())[3][3], "empty");
  assert.equal(await page.getByText("No guessing").count(), 0);
});

const sideways = { viewport: { width: 844, height: 390 }, settings: { level: "hard" } };

scenario("on a phone's side, the panel never covers the cells that it names", sideways, async (player, page) => {
  await player.press("Start game");
  await player.click(15, 8);
  for (let hint = 0; hint < 8; hint++) {
    await player.press("Hint");
    await player.press("Explain");
    await eventually(() => areInSight(page.getByRole("gridcell", { name: /, ([A-Z]|clue)/ }), ".hint"), true);
    await player.press("Make the move");
  }
});

scenario("a proof of one step has no pager", { address: link("..*. ....") }, async (player) => {
  await player.flag(0, 0);
  await player.click(0, 1);
  await player.press("Hint");
  await player.press("Explain");
  assert.equal(await player.button("Next step").count(), 0);
});
