// The title, the picker, and what a result card keeps in sight.

import assert from "node:assert/strict";

import { digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { areInSight } from "./support/sight.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const LOSING = link("*........ ......... ......... ......... ......... ......... ......... ......... ....*.*..");

/** The names of those elements that are scrolled away, covered, or partly outside the window. */
function hidden(elements) {
  return elements.evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
        return left < 0 || right > innerWidth || !isOnTop(top + 2) || !isOnTop(bottom - 2);
      })
      .map((element) => element.textContent),
  );
}

scenario("the title fits 320x568 with two saved games", SMALL, async (player, page) => {
  for (const mode of ["Start game", "Endless mode"]) {
    await player.press(mode);
    await player.settle();
    await player.click(4, 4);
    await player.press("Menu");
  }
  await eventually(() => page.getByRole("button", { name: /^Continue/ }).count(), 2);
  await player.settle();
  assert.deepEqual(await hidden(page.getByRole("button")), []);
  await page.getByText("Deepest: floor 1").waitFor();
});

scenario("the picker chooses the board that Start game deals", {}, async (player) => {
  await player.press(/^Choose a board Easy/);
  for (const choice of [/^Normal/, "Hexagons", "Back"]) await player.press(choice);
  await player.button(/^Choose a board Normal.*Hexagons/).waitFor();
  await player.press("Start game");
  assert.deepEqual([await player.size(), await player.minesLeft()], ["16x16", "51"]);
});

scenario("a newcomer is offered a lesson, and after a win one next thing", {}, async (player, page) => {
  await player.press("New here?");
  await page.getByRole("heading", { name: /What a number means/ }).waitFor();
  await page.goBack();
  await player.press("Start game");
  await player.settle();
  assert.ok((await player.cell(4, 4).boundingBox()).width <= 48);
  await player.click(4, 4);
  await digUntil(player, () => false);
  await player.result("You won");
  const buttons = await page.getByRole("dialog").getByRole("button").allInnerTexts();
  assert.match(buttons.join(), /^Play again,Menu,Next: [^,]+$/);
  await player.press(/^Next: /);
  await page.getByRole("dialog", { name: "You won" }).waitFor({ state: "detached" });
});

for (const viewport of [{ width: 1366, height: 650 }, { width: 1280, height: 800 }, SMALL.viewport]) {
  const name = `a loss card at ${viewport.width}x${viewport.height} shows its heading, three buttons and the board`;
  scenario(name, { viewport, address: LOSING }, async (player, page) => {
    await player.click(4, 4);
    await player.click(6, 8);
    const card = page.getByRole("dialog", { name: "You lost" });
    await card.getByText(/row 9/).waitFor();
    await player.settle();
    assert.deepEqual(await card.getByRole("button").allInnerTexts(), ["Play again", "Menu", "Show me why"]);
    assert.deepEqual(await hidden(card.locator("h2, dd, .actions button, summary").filter({ visible: true })), []);
    assert.ok(await areInSight(page.getByRole("gridcell"), ".result"));
  });
}
