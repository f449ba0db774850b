import assert from "node:assert/strict";

import { choosePicture, screenshotOfGame } from "./support/screenshots.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario, stage } from "./support/suite.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** The board without what the proof and the odds add to its labels. */
async function reading(player) {
  const symbol = (label) => ({ c: "#", f: "F", e: "0" })[label[0]] ?? label[0];
  return (await player.labels()).map((row) => row.map(symbol).join("")).join(" ");
}

async function solve(player, options) {
  const { rows, buffer } = await screenshotOfGame(stage, options);
  await player.press("Solve my board");
  await choosePicture(player, buffer);
  return rows;
}

async function paste(player, text) {
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await player.keys("Control+v");
}

for (const theme of ["lantern", "light", "classic", "contrast"]) {
  scenario(`a screenshot of our own game is read in the theme ${theme}`, PHONE, async (player, page) => {
    const rows = await solve(player, { settings: { theme } });
    await eventually(() => reading(player), rows);
    await page
      .getByText(/(is|are) safe/)
      .first()
      .waitFor();
  });
}

scenario("a cell is corrected with all that look like it, and a reload keeps the work", {}, async (player, page) => {
  const rows = await solve(player);
  await page.locator(".proof ol").waitFor();
  const index = rows.indexOf("1");
  await player.settle();
  await player.click(index % 10, Math.floor(index / 10));
  await player.press(/^7$/);
  await page.getByText("This position is impossible").waitFor();
  await player.press(/look like it/);
  await eventually(() => reading(player), rows.replaceAll("1", "7"));
  await page.reload();
  await eventually(() => reading(player), rows.replaceAll("1", "7"));
  await player.button("Place the grid").waitFor();
});

scenario("a dropped picture is read with no network", {}, async (player, page) => {
  const { rows, buffer } = await screenshotOfGame(stage);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await player.button("Start game").waitFor();
  await player.settle();
  await player.drop({ "shot.png": buffer });
  await eventually(() => reading(player), rows);
});

scenario("a picture that another app shares is read", {}, async (player, page) => {
  const { rows, buffer } = await screenshotOfGame(stage);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { share_target: target } = await (await page.request.get(`${stage.url}manifest.webmanifest`)).json();
  // The system sends the same form.
  await page.goto("about:blank");
  await page.setContent(`<form method=post enctype=${target.enctype} action="${new URL(target.action, stage.url)}">
    <input type=file name=${target.params.files[0].name}><button>Share</button></form>`);
  await page.locator("input").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
  await page.getByText("Share").click();
  await eventually(() => reading(player), rows);
});

scenario("pasted rows are solved, a cut side proves less, and the link keeps both", CLIPBOARD, async (player, page) => {
  await paste(player, "# # #\n1 1 #");
  await page
    .getByText(/are safe/)
    .first()
    .waitFor();
  await player.press("Left");
  await page.getByText("Only a part of the board is in view").waitFor();
  await page.getByText(/best guess/).waitFor();
  await player.press("Link");
  await eventually(async () => /#position=/.test(await page.evaluate(() => navigator.clipboard.readText())), true);
  const friend = await stage.visit(await page.evaluate(() => navigator.clipboard.readText()));
  await eventually(() => reading(friend), "### 11#");
  assert.equal(await friend.button("Left").getAttribute("aria-pressed"), "true");
  await friend.page.context().close();
});

scenario("the answer is copied as a picture", CLIPBOARD, async (player, page) => {
  await solve(player);
  await player.press("Share the answer");
  const types = () => page.evaluate(async () => (await navigator.clipboard.read()).flatMap((item) => item.types));
  await eventually(async () => (await types()).includes("image/png"), true);
});

scenario("hexagons are named as the cause, and can be traced", {}, async (player, page) => {
  await solve(player, { grid: "hex" });
  await page
    .getByRole("alert")
    .getByText(/hexagon/)
    .waitFor();
  await player.press("Trace it myself");
  await page.getByRole("spinbutton", { name: "Columns" }).fill("4");
  const corner = player.button("Upper left corner");
  await player.settle();
  const before = await corner.boundingBox();
  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 40, before.y + before.height / 2);
  await page.mouse.up();
  assert.equal(Math.round((await corner.boundingBox()).x - before.x), 40);
  await player.press("Trace by hand");
  await eventually(() => player.size(), "4x9");
});

scenario("a damaged picture gets its cause", {}, async (player, page) => {
  const { buffer } = await screenshotOfGame(stage);
  await player.press("Solve my board");
  await choosePicture(player, buffer.subarray(0, 5_000));
  await page
    .getByRole("alert")
    .getByText(/damaged/)
    .waitFor();
});
