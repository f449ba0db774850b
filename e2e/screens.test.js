import assert from "node:assert/strict";

import { link } from "./support/player.js";
import { eventually, scenario } from "./support/suite.js";

const ENGLISH = ["Start game", "Endless mode", "Tutorial", "Settings"];
const CHINESE = ["开始游戏", "无尽模式", "游戏教程", "游戏设置"];
const menu = (page) => async () =>
  (await page.getByRole("button").allInnerTexts()).filter((name) => [...ENGLISH, ...CHINESE].includes(name));

scenario("the language follows the browser until it is switched", { locale: "zh-TW" }, async (player, page) => {
  await eventually(menu(page), CHINESE);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
  await player.chooseLanguage("English");
  await page.goBack();
  await page.reload();
  await eventually(menu(page), ENGLISH);
});

scenario(
  "?lang= overrides the browser, and a later choice overrides it",
  { address: "?lang=zh" },
  async (player, page) => {
    await player.press("游戏设置");
    await player.press("English");
    await page.goBack();
    await eventually(menu(page), ENGLISH);
    await page.reload();
    await eventually(menu(page), ENGLISH);
  },
);

scenario("the difficulty and the options apply and are remembered", {}, async (player, page) => {
  await player.press("Settings");
  await player.press(/^Hard/);
  await player.press("Already dug");
  await page.getByRole("checkbox", { name: "Question marks" }).check();
  await page.reload();
  await player.press("Settings");
  assert.equal(await player.button(/^Hard/).getAttribute("aria-pressed"), "true");
  assert.equal(await player.button(/^Easy/).getAttribute("aria-pressed"), "false");
  await player.press("Back");
  await player.press("Start game");
  assert.deepEqual([await player.size(), await player.minesLeft()], ["30x16", "99"]);
  assert.match(await player.picture(), /0/);
  const x = (await player.labels())[0].indexOf("covered");
  await player.flag(x, 0);
  await player.flag(x, 0);
  assert.equal((await player.labels())[0][x], "question mark");
});

scenario("a custom board out of range gets its range and changes nothing", {}, async (player, page) => {
  await player.press("Settings");
  await player.chooseCustom(12, 7, 20);
  for (const [board, message] of [
    [[1001, 7, 20], /width .* from 1 to 1000/],
    [[12, 0, 20], /height .* from 1 to 1000/],
    [[12, 2.5, 20], /height must be a whole number/],
    [[5, 5, 25], /5×5 board holds from 0 to 24 mines/],
  ]) {
    await player.chooseCustom(...board);
    assert.match(await page.getByRole("alert").innerText(), message);
  }
  await player.press("Back");
  await player.press("Start game");
  assert.deepEqual([await player.size(), await player.minesLeft()], ["12x7", "20"]);
});

scenario("a custom board that is typed but not applied still counts", {}, async (player, page) => {
  await player.press("Settings");
  await player.press(/^Custom/);
  await page.getByRole("spinbutton", { name: "Width" }).fill("14");
  await player.press("Back");
  await player.press("Start game");
  assert.equal(await player.size(), "14x9");
});

for (const [address, message] of [
  ["?b=10010001&m=0", /width .* from 1 to 1000/],
  ["?b=22&m=u", /from 0 to 3 mines/],
  ["?b=1&m=00", /needs 17 characters/],
  ["?b=11&m=<b>", /not “<”/],
  ["?m=0", /size \(b\)/],
]) {
  scenario(`the link ${address} is refused with its cause`, { address }, async (_, page) => {
    assert.match(await page.getByRole("alert").innerText(), message);
    await eventually(menu(page), ENGLISH);
  });
}

scenario("the tutorial accelerates into view and closes by its X", {}, async (player, page) => {
  await player.press("Tutorial");
  const sign = page.getByRole("dialog", { name: "Tutorial" });
  const [start, middle, end] = await sign.evaluate((element) => {
    element.style.animation = "none";
    element.getBoundingClientRect();
    element.style.animation = "";
    const [drop] = element.getAnimations();
    return [0, 200, 400].map((time) => ((drop.currentTime = time), element.getBoundingClientRect().top));
  });
  assert.ok(end - middle > 2 * (middle - start) && middle > start);
  const lessons = await sign.getByRole("heading", { level: 3 }).allInnerTexts();
  assert.deepEqual(lessons, ["The goal", "Numbers", "Flags", "Chording", "The stairs"]);
  await player.press("Close");
  await eventually(menu(page), ENGLISH);
});

scenario("Back leads to the title, and Forward or Continue to the same game", {}, async (player, page) => {
  for (const screen of ["Settings", "Tutorial"]) {
    await player.press(screen);
    await player.settle();
    await page.goBack();
  }
  await player.press("Start game");
  await player.click(4, 4);
  const picture = await player.picture();
  await page.goBack();
  await eventually(menu(page), ENGLISH);
  await page.goForward();
  assert.equal(await player.picture(), picture);
  await player.press("Menu");
  await player.press("Continue");
  assert.equal(await player.picture(), picture);
  await player.press("Menu");
  await eventually(menu(page), ENGLISH);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

scenario("Menu leaves a linked board, and Back returns to it", { address: link("*.*") }, async (player, page) => {
  await player.flag(0, 0);
  await player.press("Menu");
  assert.equal(new URL(page.url()).search, "");
  await page.goBack();
  await eventually(() => player.picture(), "F##");
});

const denyStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });

scenario("without storage the game says so and plays on", { prepare: denyStorage }, async (player, page) => {
  await player.press("Settings");
  await player.press(/^Normal/);
  assert.match(await page.getByRole("alert").innerText(), /cannot save/);
  await page.goBack();
  await player.press("Start game");
  await player.click(8, 8);
  const picture = await player.picture();
  await page.goBack();
  await player.press("Continue");
  assert.deepEqual([await player.size(), await player.picture()], ["16x16", picture]);
});
