// How quickly a new device gets a player's games. docs/performance.md gives the method. It needs Linux.

import { readFileSync } from "node:fs";

import { fillRecords } from "./support/many-games.js";
import { Stage } from "./support/stage.js";

const SIZES = [10_000, 100_000];
const PATIENCE = { timeout: 1_200_000, polling: 100 };
const seconds = (since) => `${((Date.now() - since) / 1000).toFixed(1)} s`;
const hasCaughtUp = () => JSON.parse(localStorage["mineshaft.keeping"] ?? "null")?.data.caught_up;

function peakMegabytes(id) {
  return Math.round(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000);
}

/** That of the largest process that shows a page, with its workers. */
async function pageMegabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakMegabytes(id)));
}

/** Gives the link for another device. */
async function sendGames(stage, games) {
  const player = await stage.visit("", { settings: { grade: "gentle" } });
  await fillRecords(player, games);
  await player.press("Back");
  await player.press("Club");
  await player.page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await player.page.getByRole("checkbox").check();
  await player.press("Join");
  const began = Date.now();
  await player.page.waitForFunction(hasCaughtUp, null, PATIENCE);
  console.log(`  Sending: ${seconds(began)}, ${await player.page.getByText("MB used").innerText()}`);
  await player.press("Add a device");
  const address = await player.page.locator(".pairing .address").innerText();
  await player.page.context().close();
  return address;
}

async function fetchGames(stage, address) {
  const player = await stage.visit(address, { seed: 2 });
  await player.press("Sign in");
  const began = Date.now();
  await player.press("Start game");
  await player.click(4, 4);
  await player.page.locator("[role=gridcell]:not([aria-label=covered])").first().waitFor();
  console.log(`  From Sign in to the first open cell: ${seconds(began)}`);
  await player.page.waitForFunction(hasCaughtUp, null, PATIENCE);
  console.log(`  Until all have arrived: ${seconds(began)}`);
  console.log(
    `  Memory: ${await pageMegabytes(stage.browser)} MB for the page, ${peakMegabytes(stage.server.pid)} MB for the server`,
  );
}

for (const games of SIZES) {
  console.log(`${games} games`);
  const stage = await new Stage().start();
  try {
    await fetchGames(stage, await sendGames(stage, games));
  } finally {
    await stage.stop();
  }
}
