// A reload, a return or a stray press never loses the player's place.

import assert from "node:assert/strict";

import { digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const BOARD = link("*..*. ..... ....* .*...");

async function lose(player) {
  await player.click(1, 0);
  await player.click(0, 0);
  await player.result("You lost");
}

scenario("a chosen drill keeps its position through a reload", {}, async (player, page) => {
  await player.press("Coach");
  await page.getByText("Drill one pattern").click();
  await page.getByRole("button", { name: /^1-2-1/ }).click();
  const before = [await player.picture(), await page.locator(".proof h3").innerText()];
  await page.reload();
  await eventually(async () => [await player.picture(), await page.locator(".proof h3").innerText()], before);
});

scenario("Show me why is still there after a reload", { address: BOARD }, async (player, page) => {
  await lose(player);
  await player.press("Show me why");
  const verdict = page.locator(".verdict > p");
  await page
    .getByRole("gridcell", { name: /clicked/ })
    .first()
    .waitFor();
  const before = [await verdict.innerText(), await player.labels()];
  await page.reload();
  await eventually(async () => [await verdict.innerText(), await player.labels()], before);
});

scenario("Side by side keeps its moment through a reload", { settings: { grade: "gentle" } }, async (player, page) => {
  await player.press("Start game");
  await player.settle();
  await player.click(3, 3);
  await digUntil(player, () => false);
  await player.press("Challenge a friend");
  await page.goto(await page.locator(".modal [readonly]").inputValue());
  await player.press("Side by side");
  await player.press("Pause");
  await page.getByRole("slider").fill("150");
  await page.reload();
  await eventually(() => page.getByRole("slider").inputValue(), "150");
});

scenario(
  "a shared run's link takes it up again as the Earlier game",
  { address: "?run=9x9x10-any-40-00000000000000a1" },
  async (player, page) => {
    const address = page.url();
    await player.settle();
    const [mine] = (await digUntil(player, ({ mines }) => mines.length > 0)).mines;
    for (let press = 0; press < 15; press++) await player.flag(mine.x, mine.y);
    const picture = await player.picture();
    await player.press("Menu");
    await player.press("Endless mode");
    await player.settle();
    await player.click(4, 4);
    await player.press("Menu");
    await player.button(/^Earlier game Shared run/).waitFor();
    await page.goto(address);
    assert.equal(await player.picture(), picture);
  },
);

scenario(
  "a tap on the board above a loss's card puts the card aside",
  { ...PHONE, address: BOARD },
  async (player, page) => {
    await lose(player);
    await page.touchscreen.tap(...(await player.centre(2, 1)));
    await player.button("Show result").waitFor();
    assert.match(await player.picture(), /^X/);
  },
);

for (const quick of [false, true]) {
  scenario(
    `keys that go on after a loss restart nothing${quick ? ", with no card" : ""}`,
    { address: BOARD, settings: { quick } },
    async (player, page) => {
      await player.keys("ArrowUp", "Home", "ArrowUp", "ArrowUp", "ArrowUp", "Space");
      await eventually(async () => (await player.picture())[0], "X");
      for (let press = 0; press < 12; press++)
        await page.keyboard.press(["Space", "ArrowRight", "Enter"][press % 3], { delay: 200 });
      assert.equal((await player.picture())[0], "X");
      await player.takeTime(1100);
      await player.keys("Space");
      await eventually(async () => (await player.picture())[0], "#");
    },
  );
}

scenario("on the analysis board a digit goes to the cell that was clicked", {}, async (player) => {
  await player.press("Solve my board");
  await player.press("Draw a position");
  await player.settle();
  await player.click(6, 2);
  await player.keys("3");
  await eventually(async () => (await player.labels())[2][6][0], "3");
  assert.equal((await player.labels()).flat().filter((label) => /^\d/.test(label)).length, 1);
});
