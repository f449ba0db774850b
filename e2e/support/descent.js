// Plays Endless through the strata.

import { deduce } from "./logic.js";

const GRIDS = { hex: /Crystal|水晶/, torus: /Ring gallery|环廊/, cross: /timbers|旧坑道/, knight: /Echo|回声/ };

export const landing = (page) => page.getByRole("dialog", { name: /^(Landing|平台)$/ });

/** The oil or the ore that the run's bar shows. */
export async function gauge(page, name) {
  return Number(
    await page.locator(".run").getByRole("status", { name, exact: true, includeHidden: true }).textContent(),
  );
}

/** The grid of a stratum whose name is in this text. */
export function gridOf(text) {
  return Object.keys(GRIDS).find((grid) => GRIDS[grid].test(text)) ?? "square";
}

/** Digs proven cells, the glints first, until `done` holds or none is left. Returns the last deduction. The window must show the whole floor. */
export async function digFloor(player, grid, done = (state) => state.stairs) {
  for (;;) {
    const labels = await player.labels();
    const state = deduce(labels, grid);
    if (done(state)) return state;
    if (await player.page.locator(".compass:empty").count()) throw new Error("the run has ended");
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

export async function takeHint(player) {
  await player.keys("i");
  await player.button(/Explain|解释|讲解/).waitFor();
  await player.keys("i", "i");
}

export async function takeStairs(player, stairs) {
  await player.settle();
  await player.click(stairs.x, stairs.y);
  await landing(player.page).waitFor();
}

/** Takes the way of this index or name, and returns what its button said. */
export async function descend(player, way) {
  const ways = landing(player.page).getByRole("button", { name: /^(Descend|下到)/ });
  const button = typeof way === "number" ? ways.nth(way) : ways.filter({ hasText: way }).first();
  const text = await button.innerText();
  await player.settle();
  await button.click();
  await player.page.locator('.field[aria-busy="false"]').waitFor();
  return text;
}

/** Moves the cursor there by keys. */
export async function walkTo(player, { x, y }) {
  await player.keys("ArrowUp");
  const [column, row] = await player.cursor();
  const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
  const [across, down] = (await player.page.locator(".turned").count()) ? [y - row, x - column] : [x - column, y - row];
  await player.keys(...steps(down, "ArrowUp", "ArrowDown"), ...steps(across, "ArrowLeft", "ArrowRight"));
}

/** Where the saved run says that this floor's stairs and mines are. It spares a test the search. */
export async function savedFloor(player, mode = "endless") {
  const lines = await player.page.evaluate((mode) => {
    const { id, chunks } = JSON.parse(localStorage[`mineshaft.save.${mode}`].replace(/"id":(\d+)/, '"id":"$1"')).data;
    return Array.from({ length: chunks }, (_, chunk) => localStorage[`mineshaft.game.${id}.${chunk}`]).join("");
  }, mode);
  const [, stairs, text] = [...lines.matchAll(/ deal \S+ \S+ (\S+) (\S+)/g)].at(-1);
  const [[width, height], bits] = [(await player.size()).split("x").map(Number), Buffer.from(text, "base64")];
  const cell = (index) => ({ x: index % width, y: Math.floor(index / width) });
  const mines = [...Array(width * height).keys()].filter((index) => (bits[index >> 3] >> (index & 7)) & 1);
  return { stairs: cell(Number(stairs)), mines: mines.map(cell) };
}

/** Digs the stairs at once, and takes them, by keys. */
export async function skipFloor(player) {
  await walkTo(player, (await savedFloor(player)).stairs);
  await player.keys("Space");
  await player.settle();
  await player.keys("Space");
  await landing(player.page).waitFor();
}

/** Skips floors by their first ways, as far as the Landing below this one. */
export async function skipTo(player, floor) {
  for (;;) {
    await skipFloor(player);
    if ((await player.page.locator(".standing").innerText()).match(/\d+/)[0] === `${floor}`) return;
    await descend(player, 0);
  }
}

/** Digs mines by keys until the run ends. */
export async function loseRun(player) {
  for (const mine of (await savedFloor(player)).mines) {
    await walkTo(player, mine);
    if (/^(covered|未)/.test(await player.cell(mine.x, mine.y).getAttribute("aria-label"))) await player.keys("Space");
    if (await player.page.getByRole("gridcell", { name: /^(mine|地雷)$/ }).count()) return;
  }
}
