// Hexagons, the torus, knight, cross and rubble.

import assert from "node:assert/strict";

import { digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { openRecords } from "./support/records.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const GRIDS = { hex: ["Hexagons", "8x8"], torus: ["Torus", "8x8"], knight: ["Knight", "9x9"], cross: ["Cross", "9x9"] };
const on = (grid, picture) => ({ address: `${link(picture)}&grid=${grid}` });
/** A slow deal comes from the worker, a moment after the click. */
const dealt = (player) => eventually(async () => /\d/.test(await player.picture()), true);
const win = (player, grid, dig) => digUntil(player, () => false, dig, grid).then(() => player.result("You won"));

for (const [grid, [name, size]] of Object.entries(GRIDS)) {
  scenario(
    `${grid} is chosen, hinted, won by logic, reviewed and recorded`,
    { settings: { grade: "standard" } },
    async (player, page) => {
      await player.press("Settings");
      await player.press(name);
      await player.press("Back");
      await player.press("Start game");
      assert.equal(await player.size(), size);
      await player.settle();
      await player.click(4, 4);
      await dealt(player);
      await player.press("Hint");
      await page.getByRole("gridcell", { name: /clue/ }).first().waitFor();
      await player.press("Close");
      await page.reload();
      await player.press("Continue");
      await player.settle();
      await win(player, grid);
      const [row] = await openRecords(player);
      assert.match(row, new RegExp(`Easy.*${name}.*Won`));
    },
  );

  scenario(`the lesson on ${grid} is offered in the settings, and can be played through`, {}, async (player, page) => {
    await player.press("Settings");
    await player.press(name);
    await player.press("Take the lesson");
    await page.getByRole("heading", { name: new RegExp(name, "i") }).waitFor();
    await page.getByRole("grid").waitFor();
    await player.press("Show me");
    await page.locator(".remark ol").waitFor();
  });
}

scenario(
  "a click near a hexagon's point digs that hexagon, and one beside the point digs the next row",
  on("hex", "*.*.* *.*.* *.*.*"),
  async (player, page) => {
    const { width } = await player.cell(1, 1).boundingBox();
    const [x, y] = await player.centre(1, 1);
    await page.mouse.click(x, y - 0.54 * width);
    assert.equal(await player.picture(), "##### #4### #####");
    await page.mouse.click(x - 0.42 * width, y + 0.42 * width);
    assert.equal(await player.picture(), "##### #4### #3###");
  },
);

scenario(
  "six keys reach a hexagon's six neighbours, and R names them",
  on("hex", "*.... ..... ..... ..... ....*"),
  async (player, page) => {
    await player.keys("Space");
    assert.deepEqual(await player.cursor(), [2, 2]);
    for (const [key, back, to] of [
      ["q", "x", [1, 1]],
      ["e", "z", [2, 1]],
      ["a", "d", [1, 2]],
      ["x", "q", [2, 3]],
      ["z", "e", [1, 3]],
      ["d", "a", [3, 2]],
    ]) {
      await player.keys(key);
      assert.deepEqual(await player.cursor(), to);
      await player.keys(back);
    }
    await player.keys("r");
    await eventually(
      async () => (await page.locator("[aria-live]").allTextContents()).join().match(/: covered/g)?.length,
      7,
    );
  },
);

scenario(
  "a torus takes a click on the copy of its far edge, and the cursor wraps",
  on("torus", "*... .*.. ..*. *..."),
  async (player, page) => {
    const { width } = await player.cell(0, 1).boundingBox();
    const [x, y] = await player.centre(0, 1);
    await page.mouse.click(x - width, y);
    assert.equal(await player.picture(), "#### ###2 #### ####");
    await player.keys("Space", "ArrowRight", "ArrowRight");
    assert.deepEqual(await player.cursor(), [0, 2]);
  },
);

const KNIGHTS = ".*... ..... ..... ..... *...*";
const corner = (player, x, y) => player.colour(x, y, [0.3, 0.3]);

scenario(
  "pointing at a knight's number lights its neighbours and no others",
  on("knight", KNIGHTS),
  async (player, page) => {
    await player.click(2, 2);
    await page.mouse.move(5, 300);
    await player.boardRests();
    const [near, far] = [await corner(player, 0, 1), await corner(player, 1, 1)];
    await player.hover(2, 2);
    assert.notDeepEqual(await corner(player, 0, 1), near);
    assert.deepEqual(await corner(player, 1, 1), far);
    await page.mouse.move(5, 300);
    assert.deepEqual(await corner(player, 0, 1), near);
  },
);

scenario(
  "a finger that holds a number lights its neighbours",
  { ...PHONE, ...on("knight", KNIGHTS) },
  async (player, page) => {
    await page.touchscreen.tap(...(await player.centre(2, 2)));
    await player.settle();
    await player.boardRests();
    await page.touchscreen.tap(5, 120);
    const unlit = await corner(player, 0, 1);
    await player.touch("Start", await player.centre(2, 2));
    await player.takeTime(900);
    assert.notDeepEqual(await corner(player, 0, 1), unlit);
    await player.touch("End");
    assert.equal(await player.picture(), "##### ##### ##1## ##### #####");
  },
);

scenario(
  "rubble on turned hexagons is won by taps and logic alone",
  { ...PHONE, settings: { grid: "hex", rubble: 20, grade: "standard", level: "custom", custom: [11, 6, 10] } },
  async (player, page) => {
    const tap = async (x, y) => page.touchscreen.tap(...(await player.centre(x, y)));
    await player.press("Start game");
    await player.settle();
    await tap(5, 3);
    await dealt(player);
    await win(player, "hex", tap);
    assert.equal((await player.picture()).match(/-/g).length, 11);
  },
);

scenario(
  "a replay on another grid plays, offers no EVF, and shares its grid",
  { ...on("cross", "...*"), permissions: ["clipboard-read", "clipboard-write"] },
  async (player, page) => {
    await player.click(0, 0);
    await player.result("You won");
    await player.press(/replay/i);
    await player.press("Export");
    await player.button(/^Mineshaft/).waitFor();
    assert.equal(await page.getByRole("button", { name: /^EVF/ }).count(), 0);
    await player.press("Close");
    await player.press("Share this board");
    await player.press("Copy link");
    await player.button("Copied").waitFor();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /&grid=cross/);
  },
);

scenario("the analysis board opens, changes and saves a position's grid and rubble", {}, async (player, page) => {
  await player.drop({ "a.json": '{"grid": "cross", "mines": 1, "rows": ["0..-."]}' });
  await eventually(
    async () => (await player.labels())[0].map((label) => /, 0% mine/.test(label)),
    [false, true, true, false, false],
  );
  await page.getByRole("combobox", { name: "Grid" }).selectOption({ label: "Hexagons" });
  await eventually(
    async () => (await player.labels())[0].map((label) => /, 0% mine/.test(label)),
    [false, true, false, false, false],
  );
  assert.deepEqual(JSON.parse(await player.download("Save the position")), { grid: "hex", mines: 1, rows: ["0..-."] });
});
