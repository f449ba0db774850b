// Moves that nobody made.

import assert from "node:assert/strict";

import { link } from "./support/player.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const SMALL = link("*...* ..... ..... *.*..");
const COVERED = "##### ##### ##### #####";
const stored = (page, key) => page.evaluate((key) => localStorage[`mineshaft.${key}`], key);
const digs = (page) =>
  page.evaluate(
    () =>
      Object.values(localStorage)
        .join("")
        .match(/ o \d+ \d+/g)?.length ?? 0,
  );

for (const [device, options] of Object.entries({
  mouse: {},
  finger: { ...PHONE, viewport: { width: 390, height: 560 } },
})) {
  const touch = device === "finger";

  scenario(
    `a double tap on a hint's buttons digs nothing beneath them (${device})`,
    { ...options, settings: { level: "custom", custom: [40, 40, 300], cell_size: 32 } },
    async (player, page) => {
      await player.press("Start game");
      await player.settle();
      await player.click(20, 20);
      await page.getByRole("gridcell", { name: "empty" }).first().waitFor();
      await player.press("Hint");
      await player.twice(player.button("Explain"), { touch });
      await player.twice(player.button("Close"), { touch });
      assert.equal(await digs(page), 0);

      await player.press("Hint");
      await player.press("Explain");
      const safe = await page
        .getByRole("gridcell", { name: /^covered, [A-Z]/ })
        .evaluateAll((cells) =>
          cells.map((cell) => ` o ${cell.ariaColIndex - 1} ${cell.parentElement.ariaRowIndex - 1}`),
        );
      await player.twice(player.button("Make the move"), { touch });
      const dug = await page.evaluate(() =>
        Object.values(localStorage)
          .join("")
          .match(/ o \d+ \d+/g),
      );
      assert.deepEqual(
        dug.filter((move) => !safe.includes(move)),
        [],
      );
    },
  );

  scenario(`a double tap acts once on Settings, Back and a drill's Next (${device})`, options, async (player, page) => {
    await player.twice(player.button("Settings"), { touch });
    await page.getByRole("heading", { name: "Settings" }).waitFor();
    assert.equal(await stored(page, "settings"), undefined);
    await player.press("Back");
    await player.twice(player.button("Coach"), { touch });
    await player.press("Start drills");
    await page.getByRole("grid").waitFor();
    await player.twice(player.button("Show me"), { touch });
    await player.twice(player.button("Next"), { touch });
    await page.getByText("Dig one cell that is certainly safe.").waitFor();
    await page.getByText("0 of 1 right").waitFor();
    await player.twice(player.button("Back"), { touch });
    await player.button("Start drills").waitFor();
  });
}

scenario(
  "quick taps on one cell, and on its neighbour, all count",
  { ...PHONE, address: SMALL, settings: { cell_size: 24 } },
  async (player, page) => {
    await player.button("Flag").tap();
    for (const x of [0, 0, 0, 1]) await page.touchscreen.tap(...(await player.centre(x, 0)));
    await eventually(() => player.picture(), "FF### ##### ##### #####");
  },
);

scenario("Space acts only where a cursor shows, and with the chosen tool", { address: SMALL }, async (player) => {
  await player.press("Restart");
  await player.click(1, 1);
  await player.keys("Space");
  assert.equal(await player.picture(), "##### #1### ##### #####");
  await player.keys("Home", "PageUp");
  await player.press("Flag");
  await player.keys("f");
  assert.deepEqual([await player.cursor(), await player.picture()], [[0, 0], "##### #1### ##### #####"]);
  await player.keys("Space");
  assert.equal(await player.picture(), "F#### #1### ##### #####");
});

scenario(
  "two fingers that land together dig nothing, and a pen's barrel button flags",
  { ...PHONE, address: SMALL },
  async (player) => {
    await player.touch("Start", await player.centre(0, 0), await player.centre(3, 0));
    await player.touch("End");
    assert.equal(await player.picture(), COVERED);
    await player.button("Flag").tap();
    for (const [x, button, buttons] of [
      [0, "right", 2],
      [4, "left", 3],
    ]) {
      const [left, top] = await player.centre(x, 0);
      const pen = { x: left, y: top, button, clickCount: 1, pointerType: "pen" };
      await player.devtools.send("Input.dispatchMouseEvent", { type: "mousePressed", buttons, ...pen });
      await player.devtools.send("Input.dispatchMouseEvent", { type: "mouseReleased", buttons: 0, ...pen });
    }
    await eventually(() => player.picture(), "F###F ##### ##### #####");
  },
);

scenario(
  "keys work on AZERTY and Russian layouts, and 1, 2 and 3 leave the setting alone",
  {},
  async (player, page) => {
    const devtools = await page.context().newCDPSession(page);
    const type = async (key, code) => {
      for (const type of ["keyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, key, code });
    };
    await player.press("Start game");
    await type("é", "Digit2");
    await eventually(() => player.size(), "16x16");
    const [x, y] = await player.cursor();
    for (const [key, code] of [
      ["z", "KeyW"],
      ["q", "KeyA"],
      ["ф", "KeyA"],
      ["а", "KeyF"],
    ])
      await type(key, code);
    assert.equal((await player.labels())[y - 1][x - 2], "flag");
    assert.equal(await stored(page, "settings"), undefined);
  },
);
