import assert from "node:assert/strict";

import { replay } from "./support/files.js";
import { eventually, scenario } from "./support/suite.js";

async function watch(player, file = replay()) {
  await player.drop({ game: file });
  await player.press("Pause");
  await player.keys("Home");
}

scenario("the viewer steps, seeks both ways and plays, and its figures follow", {}, async (player, page) => {
  await watch(player);
  assert.equal(await player.picture(), "##### #####");
  await player.keys("ArrowRight", "ArrowRight");
  assert.equal(await player.picture(), "01F## 01###");
  await page.getByRole("slider").fill("3500");
  assert.equal(await player.picture(), "01F2# 011##");
  await eventually(async () => (await player.figures()).ZiNi, "5");
  const now = await player.figures();
  assert.deepEqual(
    [now.Time, now["3BV"], now["3BV/s"], now["L + R + chord"], now.STNB],
    ["3.500", "3/5", "0.86", "2 + 1 + 1", "–"],
  );
  await player.press("Previous move");
  assert.equal(await player.picture(), "01F## 011##");
  await page.getByLabel("Speed").selectOption("16×");
  await player.press(/^Play$/);
  await eventually(async () => (await player.figures()).Time, "6.000");
  assert.equal(await player.picture(), "01F2F 01121");
  await player.button(/^Play$/).waitFor();
});

scenario("the odds follow the replay", {}, async (player) => {
  await watch(player);
  await player.press("Odds");
  await eventually(async () => (await player.labels())[0][0], "covered, 20% mine");
  await player.press("Next move");
  await eventually(async () => (await player.labels())[0].slice(2, 4), ["covered, 50% mine", "covered, 25% mine"]);
});

scenario("play goes on from any moment as practice, and Back returns to it", {}, async (player, page) => {
  await watch(player);
  await page.getByRole("slider").fill("3000");
  await player.press("Play from here");
  await page.locator(".board-name").getByText("Practice").waitFor();
  await player.settle();
  await player.click(4, 0);
  await player.result("You lost");
  await player.press("Play again");
  assert.equal(await player.picture(), "01F2# 011##");
  await page.goBack();
  await eventually(async () => (await player.figures()).Time, "3.000");
});

scenario(
  "a replay is exported, kept, and shared as a link",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (player, page) => {
    await watch(player);
    await player.press("Export");
    await watch(player, await player.download("EVF"));
    await page.getByRole("heading", { name: /Ada.*Mineshaft/ }).waitFor();
    await player.press("Add to history");
    await player.button("Add to history").waitFor({ state: "detached" });
    await player.press("Share this board");
    await player.press("Copy link");
    await player.button("Copied").waitFor();
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await player.click(0, 0);
    assert.equal(await player.picture(), "01### 01###");
    await player.press("Menu");
    await player.press("Records");
    assert.match((await player.history())[0], /Ada Imported Won 6\.000/);
  },
);

scenario("a format that cannot hold the game is not offered", {}, async (player, page) => {
  await player.drop({ wide: `Width: 300\nHeight: 1\nBoard:\n0*${"0".repeat(298)}\n0 lc (8 8)\n0 lr (8 8)\n` });
  await player.press("Export");
  await player.button(/^RAWVF/).waitFor();
  assert.equal(await page.getByRole("button", { name: /^EVF/ }).count(), 0);
});

scenario("a bad file gets its cause, and the game goes on", { address: "?lang=zh" }, async (player, page) => {
  await player.press("开始游戏");
  await player.click(4, 4);
  const game = await player.picture();
  await player.drop({ "a.rawvf": replay().replace("00000", "0000") });
  await page.getByRole("alert").getByText("无法打开“a.rawvf”：RAWVF，第 6 行：这一行有 4 格").waitFor();
  assert.equal(await player.picture(), game);
  await player.drop({ "big.evf": Buffer.alloc(65 << 20) });
  await page.getByRole("alert").getByText("64 MB").waitFor();
});

scenario("a dropped board is playable", {}, async (player) => {
  await player.drop({ "a.MBF": "\x03\x02\0\x01\x02\0" });
  assert.equal(await player.picture(), "### ###");
  await player.click(0, 0);
  assert.equal(await player.picture(), "01# 01#");
});

scenario("a dropped position opens for analysis, and the odds and proof follow each edit", {}, async (player, page) => {
  await player.drop({ "a.mine": "3x2x2\r\nhhh\r\n121\r\n" });
  await page.getByRole("heading", { name: "1-2-1" }).waitFor();
  assert.match((await player.labels())[0][1], /^covered, A, 0% mine/);
  await player.press(/^5$/);
  await player.click(0, 1);
  await page.getByRole("alert").getByText("impossible").waitFor();
  await player.press("Undo");
  await player.cell(1, 1).focus();
  await player.keys("Delete", "ArrowRight", "Delete");
  await eventually(async () => (await player.labels())[1][2], "covered, 50% mine");
  await page.getByRole("spinbutton", { name: "Mines" }).fill("1");
  await player.keys("Tab");
  await eventually(async () => /0% mine/.test((await player.labels())[1][2]), true);
  assert.equal(String(await player.download("Save the position")), "3x2x1\nHHH\n1HH\n");
});

scenario(
  "Space still plays after the mouse has used a control, and a reload keeps the game",
  {},
  async (player, page) => {
    await watch(player);
    await player.press("Odds");
    await player.keys("Space");
    await player.button("Pause").waitFor();
    assert.equal(await player.button("Odds").getAttribute("aria-pressed"), "true");
    await page.reload();
    await page.getByRole("heading", { name: "Ada" }).waitFor();
  },
);
