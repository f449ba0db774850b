import assert from "node:assert/strict";

import { digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { eventually, scenario } from "./support/suite.js";

const address = link("*...* ..... ..... *.*..");

scenario("a dealt Easy board is won, and Play again deals another", { seed: 3 }, async (player) => {
  await player.press("Start game");
  assert.deepEqual([await player.size(), await player.minesLeft()], ["9x9", "10"]);
  await player.click(4, 4);
  assert.equal((await player.labels())[4][4], "empty");
  await digUntil(player, () => false);
  const result = await player.result("You won");
  assert.equal(result["Board score"], 473);
  assert.ok(result["Total score"] > 473 && result["Total score"] < 1000);
  await player.press("Play again");
  assert.match(await player.picture(), /^[# ]+$/);
});

scenario("a chord over a wrong flag loses and shows why", { address }, async (player, page) => {
  await player.click(1, 1);
  await player.flag(1, 0);
  await player.flag(4, 0);
  await player.hover(1, 1);
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  assert.equal(await player.picture(), "XW01F 1101# 1211# *#*##");

  // The left button is still down when the card comes up. Its release must not dismiss the card.
  await player.result("You lost");
  await page.mouse.move(20, 500);
  await page.mouse.up();
  await player.still();
  assert.match(await page.getByRole("dialog").innerText(), /The flag at row 1, column 2 was wrong/);
});

for (const [name, chord] of Object.entries({
  "a click on the number": (player) => player.click(1, 1),
  "the middle button": (player) => player.click(1, 1, "middle"),
  "the 1.5-click": async (player, page) => {
    await player.flag(0, 0);
    await page.mouse.down({ button: "right" });
    await player.click(1, 1);
    await page.mouse.up({ button: "right" });
  },
})) {
  scenario(`${name} chords`, { address }, async (player) => {
    await player.click(1, 1);
    await player.flag(0, 0);
    await chord(player, player.page);
    assert.equal(await player.picture(), "F101# 1101# 1211# #####");
  });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  scenario(
    `a chord without enough flags flashes (motion: ${reducedMotion})`,
    { address, reducedMotion },
    async (player) => {
      await player.click(1, 1);
      await player.boardRests();
      const frames = await player.film(0, 0, () => player.click(1, 1, "middle"));
      assert.ok(Math.max(...frames) > frames[0] * 1.3, `${frames}`);
      assert.equal(frames.at(-1), frames[0]);
      assert.equal((await player.film(3, 3, () => player.click(1, 1, "middle"))).length, 1);
      assert.equal(await player.picture(), "##### #1### ##### #####");
    },
  );
}

scenario("a blast plays frame by frame, and the other mines follow", { address }, async (player) => {
  const frames = await player.film(4, 0, () => player.click(0, 3), 2000);
  assert.ok(frames.length > 4, `${frames}`);
  assert.equal(await player.picture(), "*###* ##### ##### X#*##");
});

scenario("with reduced motion a loss is shown at once", { address, reducedMotion: "reduce" }, async (player) => {
  assert.equal((await player.film(4, 0, () => player.click(0, 3), 200)).length, 2);
});

scenario("the press follows the pointer, and a blur lets go", { address }, async (player, page) => {
  const covered = await player.colour(0, 0);
  await player.hover(0, 0);
  await page.mouse.down();
  assert.notDeepEqual(await player.colour(0, 0), covered);
  await player.hover(1, 0);
  assert.deepEqual(await player.colour(0, 0), covered);
  await page.mouse.up();

  await player.hover(0, 0);
  await page.mouse.down();
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await eventually(() => player.colour(0, 0), covered);
  await page.mouse.up();
  assert.equal(await player.picture(), "#1### ##### ##### #####");
});

scenario("the counter goes negative, and the clock starts with the first dig", { address }, async (player, page) => {
  const time = () => page.getByRole("timer").innerText();
  for (const x of [0, 1, 2, 3, 4]) await player.flag(x, 0);
  await player.takeTime(1100);
  assert.deepEqual([await player.minesLeft(), await time()], ["-1", "0"]);
  await player.click(1, 1);
  await eventually(async () => (await time()) !== "0", true);
  await player.press("Restart");
  assert.deepEqual([await player.minesLeft(), await time()], ["4", "0"]);
});

scenario(
  "the card outlives a double click, steps aside, and yields to a click elsewhere",
  { address },
  async (player, page) => {
    await page.mouse.dblclick(...(await player.centre(0, 0)), { delay: 60 });
    await player.result("You lost");
    await player.press("View board");
    await player.click(2, 1);
    assert.equal(await page.getByRole("dialog").count(), 0);
    assert.equal(await player.picture(), "X###* ##### ##### *#*##");
    await player.press("Show result");
    await page.mouse.click(100, 500);
    await player.button("Start game").waitFor();
  },
);

scenario("the card waits for a player who is still clicking", { address }, async (player, page) => {
  for (let click = 0; click < 12; click++) {
    await player.click(2, 3);
    await player.takeTime(200);
  }
  assert.equal(await page.getByRole("dialog").count(), 0);
  await player.result("You lost");
});

scenario(
  "one click wins a million cells",
  { address: `?b=10001000&m=g${"0".repeat(199_999)}` },
  async (player, page) => {
    assert.equal(await player.size(), "1000x1000");
    assert.ok((await page.getByRole("gridcell").count()) < 3000);
    await player.click(500, 500);
    await player.result("You won");
  },
);

scenario(
  "a board too large for the window pans",
  { address: `?b=200200&m=${"v".repeat(7999)}u` },
  async (player, page) => {
    await page.mouse.move(700, 400);
    await page.mouse.wheel(9000, 9000);
    await player.cell(199, 199).waitFor();
    await player.settle();
    await player.click(199, 199);
    await player.result("You won");
  },
);

scenario("sound plays until it is muted", { address }, async (player, page) => {
  await page.evaluate(() => {
    const start = AudioScheduledSourceNode.prototype.start;
    window.sounds = 0;
    AudioScheduledSourceNode.prototype.start = function (...args) {
      window.sounds++;
      start.apply(this, args);
    };
  });
  await player.click(1, 1);
  const heard = await page.evaluate(() => window.sounds);
  assert.ok(heard > 0);
  await player.press("Sound");
  await player.click(0, 0);
  assert.equal(await page.evaluate(() => window.sounds), heard);
});

scenario("all four orders of two buttons chord at the first release", { address }, async (player, page) => {
  for (const presses of [
    ["left", "right"],
    ["right", "left"],
  ]) {
    for (const [first, second] of [presses, presses.toReversed()]) {
      await player.keys("F2");
      await player.click(1, 1);
      await player.flag(0, 0);
      await player.hover(1, 1);
      for (const button of presses) await page.mouse.down({ button });
      await page.mouse.up({ button: first });
      assert.equal(await player.picture(), "F101# 1101# 1211# #####");
      await player.hover(4, 0);
      await page.mouse.up({ button: second });
      assert.equal(await player.picture(), "F101# 1101# 1211# #####");
    }
  }
});

scenario("Ctrl-click flags once and never opens", { address }, async (player, page) => {
  await page.keyboard.down("Control");
  await player.click(1, 0);
  assert.equal(await player.picture(), "#F### ##### ##### #####");
});

scenario(
  "speed play skips the card and the effects, at a fixed cell size",
  { address, settings: { quick: true, cell_size: 24 } },
  async (player, page) => {
    assert.equal((await player.cell(0, 0).boundingBox()).width, 24);
    assert.equal((await player.film(4, 0, () => player.click(0, 3), 1600)).length, 2);
    assert.equal(await page.getByRole("dialog").count(), 0);
    for (const [key, size] of [
      ["3", "30x16"],
      ["2", "16x16"],
      ["1", "9x9"],
    ]) {
      await player.keys(key);
      assert.equal(await player.size(), size);
    }
  },
);

scenario("a hidden page stops the clock and hides the board", { address }, async (player, page) => {
  await player.click(1, 1);
  await player.setHidden(true);
  const time = await page.getByRole("timer").innerText();
  await player.takeTime(2100);
  assert.equal(await page.locator("canvas").isVisible(), false);
  await player.setHidden(false);
  assert.equal(await page.getByRole("timer").innerText(), time);
  assert.equal(await player.picture(), "##### #1### ##### #####");
});

scenario(
  "the minimap leads anywhere on a huge board",
  { settings: { level: "custom", custom: [1000, 1000, 9] } },
  async (player, page) => {
    await player.press("Start game");
    const map = await page.locator(".minimap").boundingBox();
    await page.mouse.click(map.x + 1, map.y + map.height - 1);
    await player.cell(0, 999).waitFor();
  },
);

scenario(
  "a panned picture is the one that a fresh paint gives",
  { settings: { level: "custom", custom: [90, 90, 9] }, deviceScaleFactor: 1.5 },
  async (player, page) => {
    const picture = () => page.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());
    await player.press("Start game");
    await page.mouse.move(700, 400);
    for (const [across, down] of [
      [-37, 91],
      [5000, -13],
      [-61, 5000],
    ])
      await page.mouse.wheel(across, down);
    await player.cell(89, 89).waitFor();
    const panned = await picture();
    for (const colorScheme of ["light", "dark"]) {
      const before = await picture();
      await page.emulateMedia({ colorScheme });
      await eventually(async () => (await picture()) !== before, true);
    }
    assert.ok((await picture()) === panned);
  },
);

scenario("a click right after F2 counts, even on the spot of the last one", { address }, async (player, page) => {
  const spot = await player.centre(1, 1);
  await page.mouse.click(...spot);
  await player.keys("F2");
  await page.mouse.click(...spot);
  assert.equal(await player.picture(), "##### #1### ##### #####");
});

scenario(
  "a pan of a large board leaves no part of it bare, and is painted whole when it rests",
  { settings: { level: "custom", custom: [200, 200, 9] } },
  async (player, page) => {
    await player.press("Start game");
    await page.mouse.move(700, 400);
    await page.evaluate(() => {
      const look = () => {
        const stage = document.querySelector(".stage").getBoundingClientRect();
        const boxes = [...document.querySelectorAll(".stage canvas")].map((canvas) => canvas.getBoundingClientRect());
        const isPainted = (x, y) =>
          boxes.some((box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
        for (let x = stage.left + 1; x < stage.right; x += 37)
          for (let y = stage.top + 1; y < stage.bottom; y += 37) window.isBare ||= !isPainted(x, y);
        window.mostCanvases = Math.max(window.mostCanvases ?? 0, boxes.length);
        requestAnimationFrame(look);
      };
      look();
    });
    for (let step = 0; step < 20; step++) await page.mouse.wheel(step < 12 ? 70 : -150, 45);
    await eventually(() => page.locator(".stage canvas").count(), 1);
    assert.deepEqual(await page.evaluate(() => [window.isBare, window.mostCanvases > 1]), [false, true]);
  },
);
