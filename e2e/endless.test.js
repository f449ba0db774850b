import assert from "node:assert/strict";

import { digUntil } from "./support/logic.js";
import { scenario } from "./support/suite.js";

async function descend(player, stairs) {
  await player.settle();
  await player.page.mouse.dblclick(...(await player.centre(stairs.x, stairs.y)));
  await player.settle();
  assert.equal((await player.labels())[stairs.y][stairs.x], "empty");
  assert.doesNotMatch(await player.picture(), /[X>]/);
  await player.page.getByRole("img", { name: /^Stairs: / }).waitFor();
}

scenario(
  "a plain run descends two floors, spends a spare life and ends",
  { seed: 3, settings: { plain_descent: true } },
  async (player, page) => {
    const doubleClick = async (x, y) => page.mouse.dblclick(...(await player.centre(x, y)));
    const score = async () => Number((await page.getByText(/^Score/).innerText()).replace(/\D/g, ""));
    await player.press("Endless mode");
    await player.click(4, 4);
    const first = await digUntil(player, () => false, doubleClick);
    assert.equal(await player.size(), "9x9");
    await page.getByRole("img", { name: "Spare lives 1" }).waitFor();
    await descend(player, first.stairs);
    assert.deepEqual([await player.size(), await player.minesLeft()], ["11x11", "16"]);
    assert.ok((await score()) > 473);

    const { stairs } = await digUntil(player, (state) => state.stairs);
    assert.match(stairs.label, /^stairs, (\d|empty)$/);
    await player.settle();
    await player.click(stairs.x, stairs.y, "middle");
    assert.equal(await player.size(), "11x11");
    await descend(player, stairs);
    assert.equal(await player.size(), "13x13");
    await page.getByText("Floor 3").waitFor();

    const lives = page.getByRole("img", { name: /^Spare lives/ });
    const spare = Number((await lives.getAttribute("aria-label")).at(-1));
    const { mines } = await digUntil(player, (state) => state.mines.length > spare);
    for (const mine of mines.slice(0, spare)) await player.click(mine.x, mine.y);
    await page.getByRole("img", { name: "Spare lives 0" }).waitFor();
    assert.doesNotMatch(await player.picture(), /\*/);
    await player.click(mines[spare].x, mines[spare].y);
    const result = await player.result("You lost");
    assert.deepEqual([result.Floor, result["Best depth"]], [3, 3]);

    await page.reload();
    await player.press("Endless mode");
    await page.getByText("Best depth 3").waitFor();
  },
);
