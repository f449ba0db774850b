import assert from "node:assert/strict";
import axe from "axe-core";

import { replay } from "./support/files.js";
import { link } from "./support/player.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const address = link("*...* ..... ..... *.*..");
const spoken = (page, text) => page.locator("[aria-live]", { hasText: text }).waitFor({ state: "attached" });

scenario("keys alone go from the title through a game and back", {}, async (player, page) => {
  await player.keys("Tab", "Enter");
  await eventually(() => player.cursor(), [4, 4]);
  await player.keys("Space");
  await spoken(page, /Opened \d+ cells/);
  while (/#/.test(await player.picture())) {
    await player.keys("i");
    await player.button("Explain").waitFor();
    await player.keys("i", "i");
  }
  await player.result("You won");
  await player.keys("Tab", "Enter");
  await eventually(() => page.evaluate(() => document.activeElement.innerText), "Start game");
});

scenario("the cursor moves by arrows, WASD and hjkl, and each move is spoken", { address }, async (player, page) => {
  await player.keys("ArrowLeft", "w");
  assert.deepEqual(await player.cursor(), [1, 1]);
  assert.notEqual(await player.cell(1, 1).evaluate((cell) => getComputedStyle(cell).outlineStyle), "none");
  await player.keys("Enter");
  await spoken(page, "Row 2, column 2: 1.");
  await player.keys("c");
  await spoken(page, "the flags do not match");
  await player.keys("h", "k", "f");
  await spoken(page, "Flag placed. Mines left: 3.");
  await player.keys("r");
  await spoken(page, "Row 1, column 1: flag. east: covered. south-east: 1. south: covered.");
  await player.keys("l", "j", "Space", "n");
  assert.equal(await player.picture(), "F101# 1101# 1211# #####");
  assert.deepEqual(await player.cursor(), [4, 1]);
  await player.keys("i");
  await spoken(page, /Row \d, column \d: \d, clue/);
});

scenario("the help sheet opens on ? and gives the focus back", { address }, async (player, page) => {
  await player.keys("d", "?");
  await page.getByRole("dialog", { name: "Keyboard shortcuts" }).waitFor();
  await player.keys("f", "Escape");
  await eventually(() => player.cursor(), [3, 2]);
  assert.match(await player.picture(), /^[# ]+$/);
});

scenario(
  "the view follows the cursor, and arrows follow a turned board",
  { ...PHONE, settings: { level: "custom", custom: [300, 20, 9] } },
  async (player) => {
    await player.press("Start game");
    await player.keys(...Array(10).fill("PageDown"), "ArrowLeft");
    assert.deepEqual(await player.cursor(), [250, 9]);
  },
);

for (const [options, theme] of [
  [{ colorScheme: "light", settings: { theme: null } }, "light"],
  [{ colorScheme: "light" }, "lantern"],
  [{ contrast: "more" }, "contrast"],
]) {
  scenario(`the theme is ${theme} for ${JSON.stringify(options)}`, options, async (_, page) => {
    assert.equal(await page.locator("html").getAttribute("data-theme"), theme);
  });
}

for (const [theme, device] of [
  ["lantern", {}],
  ["light", {}],
  ["classic", {}],
  ["contrast", {}],
  ["light", PHONE],
]) {
  const options = { ...device, reducedMotion: "reduce", settings: { theme, level: "custom", custom: [9, 9, 20] } };
  scenario(
    `axe finds nothing on any screen in ${theme}${device === PHONE ? " on a phone" : ""}`,
    options,
    async (player, page) => {
      await page.evaluate(axe.source);
      const check = async (screen) => {
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`)),
          [],
        );
      };
      await player.press("Solve my board");
      await player.button("Choose a picture").waitFor();
      await check("invitation");
      await player.press("Back");
      await player.press("Puzzles");
      await check("puzzles");
      for (const name of [/^6-10/, /^Fresh puzzle/, /^Editor/]) {
        await player.press(name);
        await player.keys("h", "h");
        await check(name);
        await player.press("Back");
      }
      await player.press("Back");
      await player.press("Tutorial");
      await check("tutorial");
      await player.press("Close");
      await player.press("Endless mode");
      await player.click(4, 4);
      await player.press("Odds");
      await player.press("Hint");
      await player.press("Explain");
      await check("hint");
      await player.keys("?");
      await check("help");
      await player.keys("Escape");
      await page.getByRole("gridcell", { name: "100% mine" }).first().click();
      await player.result("You lost");
      await check("result");
      await player.press("View board");
      await check("analysis board");
      await player.press("Menu");
      await player.press("Start game");
      await player.flag(0, 0);
      await player.press("Menu");
      await player.button("Continue").waitFor();
      await check("title");
      await player.press("Settings");
      await player.chooseCustom(9, 9, 70);
      await player.chooseCustom(9, 9, 700);
      await check("settings");
      await player.press("Back");
      await player.press("Start game");
      await player.click(4, 4);
      await page.getByRole("alertdialog").waitFor();
      await check("refusal");
      await player.drop({ a: replay(), b: replay({ seconds: 9 }), c: "junk" });
      await page.getByText("Failed: 1").waitFor();
      await check("import");
      await player.press("Close");
      await player.history();
      await check("records");
      await player.filter("Source", "Imported");
      await page.getByRole("img", { name: "median" }).first().waitFor();
      await check("charts");
      await player.press("Replay");
      await player.press("Export");
      await check("export");
      await player.keys("Escape");
      await page.getByText("Accuracy").waitFor();
      await check("review");
      await player.press("Figures");
      await check("viewer");
      await player.press("Analyse");
      await page.locator(".proof h3").waitFor();
      await check("analysis");
      await page.evaluate(() => history.go(-JSON.parse(history.state).distance));
      await player.press("Daily");
      await player.button("Play Board").waitFor();
      await check("daily");
      await player.press("Back");
      await player.press("Coach");
      await page.getByText("needs at least").waitFor();
      await check("coach");
      await player.press("Start drills");
      await page.getByRole("grid").waitFor();
      await player.press("Show me");
      await check("drill");
      await player.press("Back");
      await player.press("2. Flags");
      await player.press("Show me");
      await check("lesson");
    },
  );
}

for (const theme of ["lantern", "light", "classic", "contrast"]) {
  scenario(
    `covered and open cells differ in greyscale in ${theme}`,
    { address, reducedMotion: "reduce", settings: { theme } },
    async (player) => {
      await player.click(2, 0);
      const grey = async (x) => (await player.colour(x, 0)).slice(0, 3).reduce((sum, value) => sum + value) / 3;
      assert.ok(Math.abs((await grey(0)) - (await grey(2))) > 30);
    },
  );
}
