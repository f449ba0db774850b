// Members of the club, each in a browser profile of their own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { deduce } from "./logic.js";
import { assertAccessible } from "./sight.js";
import { stage } from "./suite.js";

/** A test that is given `visit`, which opens a profile. Only a socket that fails may write to a console. */
export function together(name, play) {
  test(name, async () => {
    const players = [];
    const visit = async (address, options) => {
      players.push(await stage.visit(address, { seed: players.length + 1, ...options }));
      return players.at(-1);
    };
    try {
      await play(visit);
      assert.deepEqual(
        players.flatMap(({ errors }) => errors).filter((error) => !error.startsWith("WebSocket connection")),
        [],
      );
    } catch (error) {
      for (const [index, player] of players.entries()) await player.keepScreenshot(`failed-${index}-${name}`);
      throw error;
    } finally {
      await Promise.all(players.map(({ page }) => page.context().close()));
    }
  });
}

/** Fills in the form that the club and a room's link both show. */
export async function join(player, name) {
  await player.page.getByRole("textbox", { name: /^(Name|名字)$/ }).fill(name);
  await player.press(/^(Join|加入)$/);
  await player.page.locator(".door").waitFor({ state: "detached" });
  return player;
}

export async function member(visit, name, options) {
  const player = await visit("", options);
  await player.press(/^(Club|俱乐部)$/);
  return join(player, name);
}

/** On the club's screen. Agrees to keep progress if that is asked, and gives the link for another device. */
export async function addDevice(player) {
  const agree = player.button("Keep my progress");
  const address = player.page.locator(".pairing .address");
  await player.press("Add a device");
  await agree.or(address).waitFor();
  if (await agree.isVisible()) await player.press("Keep my progress");
  return address.innerText();
}

export async function pair(visit, address, options) {
  const player = await visit(address, options);
  await player.press(/^(Sign in|登录)$/);
  await player.page.waitForFunction(() => "mineshaft.keeping" in localStorage);
  return player;
}

/** Loads the page again, waits for a whole exchange with the club, and opens the records. */
export async function caughtUp(player) {
  const { page } = player;
  await page.goto(new URL(`/?visit=${Math.random()}`, page.url()).href);
  await page.waitForFunction(
    () => JSON.parse(localStorage["mineshaft.keeping"]).data.caught_up > performance.timeOrigin,
  );
  await player.press(/^(Records|战绩)$/);
}

/** Holds a screen to the standards of the rest, and saves it if `SCREENSHOTS` names a folder. */
export async function look(player, screen) {
  const { page } = player;
  await player.still();
  await assertAccessible(page, screen);
  await player.keepScreenshot(`club-${screen}`);
}

/** Collects what the server sends, which on a no-guess board holds the mines. Give it as `prepare`. */
export function overhear(heard) {
  return (page) =>
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(JSON.parse(payload))));
}

/** The covered cells of the last board that was heard of, by whether they are mines. */
export async function covered(player, heard) {
  const { mines } = heard
    .map((message) => message.board?.dealt ?? (message.game ?? message.known_cells)?.known?.dealt)
    .findLast(Boolean);
  const labels = await player.labels();
  const cells = labels
    .flatMap((row, y) => row.map((label, x) => ({ x, y, label })))
    .filter(({ label }) => /^(covered|未)/.test(label));
  const isMine = ({ x, y }) => (mines[(y * labels[0].length + x) >> 3] >> ((y * labels[0].length + x) & 7)) & 1;
  return { safe: cells.filter((cell) => !isMine(cell)), mines: cells.filter(isMine) };
}

/** Digs up to `count` safe cells of a no-guess board. */
export async function dig(player, heard, count = Infinity, open = (x, y) => player.click(x, y)) {
  const deadline = Date.now() + 90_000;
  for (; count > 0; count--) {
    const [cell] = (await covered(player, heard)).safe;
    if (!cell) return;
    assert.ok(Date.now() < deadline, "the board takes no clicks");
    await open(cell.x, cell.y);
  }
}

/** Plays a classic board to its end, by logic and else by guessing. */
export async function playOut(player) {
  for (
    let labels = await player.labels();
    !labels.flat().some((label) => /exploded/.test(label));
    labels = await player.labels()
  ) {
    const { safe, unknown } = deduce(labels, "square");
    const next = safe[0] ?? unknown.find(({ label }) => label === "covered");
    if (!next) return;
    await player.click(next.x, next.y);
    await player.page
      .locator(`[aria-rowindex="${next.y + 1}"] [aria-colindex="${next.x + 1}"]:not([aria-label=covered])`)
      .waitFor();
  }
}
