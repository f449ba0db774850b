import assert from "node:assert/strict";

import { link } from "./support/player.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const phone = { ...PHONE, address: link("*...* ..... ..... *.*..") };

scenario("a tap digs, a long press flags, and the switch swaps them", phone, async (player, page) => {
  const tap = async (x, y) => page.touchscreen.tap(...(await player.centre(x, y)));
  await tap(1, 1);
  await player.touch("Start", await player.centre(0, 0));
  await player.takeTime(900);
  await player.touch("End");
  await player.button("Flag").tap();
  await tap(4, 0);
  await tap(1, 1);
  await eventually(() => player.picture(), "F101F 1101# 1211# #####");
});

scenario("a touch that slides away or is cancelled changes nothing", phone, async (player) => {
  await player.touch("Start", await player.centre(0, 0));
  await player.touch("Move", await player.centre(1, 0));
  await player.touch("End");
  await player.touch("Start", await player.centre(0, 0));
  await player.takeTime(600);
  await player.touch("Cancel");
  assert.equal(await player.picture(), "##### ##### ##### #####");
});

for (const deviceScaleFactor of [1, 1.25, 3]) {
  const options = {
    ...PHONE,
    viewport: { width: 480, height: 1000 },
    deviceScaleFactor,
    address: `?b=3&m=${"0".repeat(95)}1`,
  };
  scenario(
    `Hard fits a large phone, each element over its painted cell (ratio ${deviceScaleFactor})`,
    options,
    async (player, page) => {
      for (const [x, y] of [
        [0, 0],
        [29, 0],
        [0, 15],
        [29, 15],
      ]) {
        const box = await player.cell(x, y).boundingBox();
        assert.ok(box.width >= 28 && box.x >= 0 && box.x + box.width <= 480 && box.y + box.height <= 1000);
      }
      await page.touchscreen.tap(...(await player.centre(28, 14)));
      await player.boardRests();
      const red = async (x, y, spot) => (await player.colour(x, y, spot))[0];
      for (const spot of [
        [0.15, 0.15],
        [0.8, 0.8],
      ]) {
        assert.ok((await red(28, 14, spot)) < 60 && (await red(27, 14, spot)) > 90 && (await red(28, 13, spot)) > 90);
      }
    },
  );
}

scenario(
  "a pinch keeps each finger on its cell and changes none",
  { ...PHONE, address: `?b=2&m=${"0".repeat(51)}g` },
  async (player) => {
    const [a, b] = [await player.centre(4, 3), await player.centre(7, 7)];
    const spread = (step) => [
      a.map((v, i) => v - ((b[i] - v) * step) / 16),
      b.map((v, i) => v + ((v - a[i]) * step) / 16),
    ];
    await player.touch("Start", a, b);
    for (let step = 1; step <= 8; step++) await player.touch("Move", ...spread(step));
    await player.touch("End");
    const near = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]) < 6;
    await eventually(
      async () => [near(await player.centre(4, 3), spread(8)[0]), near(await player.centre(7, 7), spread(8)[1])],
      [true, true],
    );
    assert.match(await player.picture(), /^[# ]+$/);
  },
);

scenario(
  "two thumbs may overlap, on the board or on the switch",
  { ...phone, settings: { long_press_ms: 800 } },
  async (player) => {
    const box = await player.button("Flag").boundingBox();
    await player.touch("Start", await player.centre(1, 0));
    await player.takeTime(120);
    await player.touch("Start", await player.centre(1, 0), await player.centre(3, 0));
    await player.touch("End");
    await player.touch("Start", await player.centre(0, 0), [box.x + 20, box.y + 20]);
    await player.touch("End");
    await eventually(() => player.picture(), "F1#1# ##### ##### #####");
  },
);

scenario(
  "a long press has its own delay, buzzes, and flags once despite a context menu",
  { ...phone, settings: { long_press_ms: 200 } },
  async (player, page) => {
    await page.evaluate(() => (navigator.vibrate = () => (window.buzzed = true)));
    await player.button("Dig").tap();
    await player.touch("Start", await player.centre(0, 0));
    await page.waitForFunction(() => window.buzzed);
    await player.cell(0, 0).dispatchEvent("contextmenu");
    await player.touch("End");
    await eventually(() => player.picture(), "F#### ##### ##### #####");
  },
);

scenario(
  "the zoom and the tools outlast a rotation and a reload",
  { ...PHONE, settings: { level: "hard" } },
  async (player, page) => {
    const cellSize = async () => Math.round((await page.getByRole("gridcell").first().boundingBox()).width);
    await player.press("Start game");
    await player.click(15, 8);
    assert.equal(await cellSize(), 28);
    await player.touch("Start", [150, 400], [250, 400]);
    await player.touch("Move", [125, 400], [275, 400]);
    await player.touch("End");
    await eventually(cellSize, 42);
    await player.press("Flag");
    await player.press("Odds");
    await page.setViewportSize({ width: 844, height: 390 });
    await page.locator("[role=grid]:not(.turned)").waitFor();
    assert.equal(await cellSize(), 42);
    await page.reload();
    await player.press("Continue");
    await page
      .getByRole("gridcell", { name: /% mine/ })
      .first()
      .waitFor();
    assert.deepEqual([await cellSize(), await player.button("Flag").getAttribute("aria-pressed")], [42, "true"]);
  },
);
