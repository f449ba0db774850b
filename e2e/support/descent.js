// Plays Endless through the strata, on a window that shows the whole floor.

import { deduce } from "./logic.js";
import { DELIBERATE } from "./player.js";

const GRIDS = { hex: /Crystal|水晶/, torus: /Vault|地宫/, cross: /timbers|旧坑道/, knight: /Echo|回声/ };

export const landing = (page) => page.getByRole("dialog", { name: /^(Landing|平台)$/ });

/** The oil or the ore that the run's bar shows. */
export async function gauge(page, name) {
  return Number(await page.locator(".run").getByRole("status", { name, includeHidden: true }).textContent());
}

/** The grid of a stratum whose name is in this text. */
export function gridOf(text) {
  return Object.keys(GRIDS).find((grid) => GRIDS[grid].test(text)) ?? "square";
}

/** Digs proven cells, the glints first, until `done` holds or none is left. Returns the last deduction. */
export async function digFloor(player, grid, done = (state) => state.stairs) {
  for (;;) {
    const labels = await player.labels();
    const state = deduce(labels, grid);
    if (done(state)) return state;
    const next = state.safe.find(({ label }) => /glint|闪光/.test(label)) ?? (await towardStairs(player, state.safe));
    if (next) await player.click(next.x, next.y);
    else if (state.unknown.length === 0) return state;
    else await takeHint(player);
  }
}

async function towardStairs(player, safe) {
  const heading = (await player.page.locator(".compass").getAttribute("data-heading")) ?? "";
  const [across, down] = [/east/.test(heading) - /west/.test(heading), /south/.test(heading) - /north/.test(heading)];
  return safe.toSorted((a, b) => (b.x - a.x) * across + (b.y - a.y) * down)[0];
}

async function takeHint(player) {
  await player.keys("i");
  await player.button(/Explain|解释|讲解/).waitFor();
  await player.keys("i", "i");
}

export async function takeStairs(player, stairs) {
  await player.page.waitForTimeout(DELIBERATE);
  await player.click(stairs.x, stairs.y);
  await landing(player.page).waitFor();
}

/** Takes the way of this index, and returns what its button said. */
export async function descend(player, way) {
  const button = landing(player.page).getByRole("button", { name: /^(Descend|下到)/ }).nth(way);
  const text = await button.innerText();
  await player.page.waitForTimeout(DELIBERATE);
  await button.click();
  await player.page.locator('.field[aria-busy="false"]').waitFor();
  return text;
}
