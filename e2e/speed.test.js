import assert from "node:assert/strict";
import { inflateRawSync } from "node:zlib";

import { replay } from "./support/files.js";
import { deduce, digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { importFiles, openRecords } from "./support/records.js";
import { PHONE } from "./support/stage.js";
import { assertAccessible } from "./support/sight.js";
import { eventually, scenario } from "./support/suite.js";

const address = link("*...* ..... ..... *.*..");
const gentle = { grade: "gentle", quick: true };
const stored = (data) => (page) =>
  page.addInitScript((data) => (localStorage["mineshaft.speed"] ??= JSON.stringify({ version: 1, data })), data);
const settings = (page) => page.evaluate(() => JSON.parse(localStorage["mineshaft.settings"]).data);
const pick = (figures, ...names) => names.map((name) => figures[name]);

async function start(player) {
  await player.press(/^(Start game|开始游戏)/);
  await player.settle();
  await player.click(4, 4);
}

async function lose(player) {
  const [mine] = (await digUntil(player, ({ mines }) => mines.length > 0)).mines;
  await player.click(mine.x, mine.y);
}

scenario(
  "Competition sets everything at once, outlasts a reload, and puts it all back",
  { settings: { theme: "light", question_marks: true } },
  async (player, page) => {
    await player.press("Settings");
    await player.press(/^Normal/);
    const [before, competition] = [await settings(page), page.getByRole("checkbox", { name: "Competition" })];
    await competition.click();
    await page.locator('[data-theme="classic"]').waitFor();
    await page.reload();
    await start(player);
    await page.getByRole("region", { name: "Counters" }).waitFor();
    assert.equal((await player.cell(0, 0).boundingBox()).width, 24);
    assert.deepEqual(pick(await settings(page), "dealing", "first_click", "click_chords", "quick"), [
      "classic",
      "safe",
      false,
      true,
    ]);
    await player.press("Menu");
    await player.press("Settings");
    await competition.uncheck();
    assert.deepEqual(await settings(page), before);
  },
);

scenario(
  "a phone shows every counter, and Tonight",
  { ...PHONE, viewport: { width: 320, height: 568 }, settings: gentle, prepare: stored({ show_panel: true }) },
  async (player, page) => {
    await start(player);
    await page.getByText("Tonight").waitFor();
    await player.keepScreenshot("tonight");
    const rights = await page
      .locator(".counters dd")
      .evaluateAll((all) => all.map((dd) => dd.getBoundingClientRect().right));
    assert.ok(rights.length > 0 && Math.max(...rights) <= 320, String(rights));
  },
);

for (const size of [16, 24]) {
  scenario(
    `the classic look has no blurred pixel at ${size}`,
    { address, settings: { theme: "classic", cell_size: size, quick: true } },
    async (player, page) => {
      await player.flag(0, 0);
      await player.click(2, 1);
      await player.click(4, 0);
      const colours = await page
        .locator("canvas")
        .evaluate(
          (canvas) =>
            new Set(
              new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
            ).size,
        );
      assert.ok(colours >= 7 && colours <= 10, `${colours} colours`);
      assert.deepEqual([await page.locator(".digits").count(), await page.locator(".smiley").isVisible()], [2, true]);
    },
  );
}

scenario("Space restarts an ended game, F2 any game, and F3 the same board", {}, async (player, page) => {
  await start(player);
  const opening = await player.picture();
  await lose(player);
  await player.keys("F3");
  await page.locator(".board-name").getByText("Practice").waitFor();
  await player.click(4, 4);
  assert.equal(await player.picture(), opening);
  await lose(player);
  await player.keys("Space");
  assert.match(await player.picture(), /^[# ]+$/);
  assert.equal(await page.getByText("Practice").count(), 0);
  await player.click(4, 4);
  await player.keys("F2");
  assert.match(await player.picture(), /^[# ]+$/);
  assert.notEqual(await page.evaluate(() => document.activeElement.role), "gridcell");
});

scenario("keys are rebound, and act under the pointer", {}, async (player, page) => {
  await player.press("Settings");
  await player.press("Keys and counters");
  for (const [command, key] of [
    ["Dig under", "a"],
    ["Flag under", "f"],
    ["Chord under", "Space"],
  ]) {
    await player.press(new RegExp(`^${command}`));
    await player.keys(key);
  }
  await page.getByText("Space was taken from “Dig at the cursor”").waitFor();
  await player.press(/^Restart/);
  await player.keys("F5");
  await page.getByText("F5 keeps its own meaning").waitFor();
  await player.keys("p");
  await page.goto(new URL(address, page.url()).href);
  for (const [x, y, key] of [
    [1, 1, "a"],
    [0, 0, "f"],
    [1, 1, "Space"],
  ]) {
    await player.hover(x, y);
    await player.keys(key);
  }
  assert.equal(await player.picture(), "F101# 1101# 1211# #####");
  await player.keys("p");
  assert.match(await player.picture(), /^[# ]+$/);
  await player.keys("a");
  assert.equal((await player.labels())[1][1], "1");
  await player.keys("?");
  assert.deepEqual(pick(await player.figures(), "A ", "F "), ["Dig under the pointer", "Flag under the pointer"]);
});

scenario(
  "swapped buttons, no flags, a hidden clock and a restart after an early loss",
  {
    prepare: stored({ swap_buttons: true, no_flags: true, hide_clock: true, restart_below: 50 }),
    settings: { level: "hard" },
  },
  async (player, page) => {
    await player.press("Start game");
    await player.settle();
    await player.click(15, 8);
    assert.match(await player.picture(), /^[# ]+$/);
    await player.click(15, 8, "right");
    const [mine] = (
      await digUntil(
        player,
        ({ mines }) => mines.length > 0,
        (x, y) => player.click(x, y, "right"),
      )
    ).mines;
    assert.equal(await page.getByRole("timer").innerText(), "");
    await player.click(mine.x, mine.y, "right");
    await eventually(async () => /^[# ]+$/.test(await player.picture()), true);
    assert.match((await openRecords(player))[0], /Lost/);
  },
);

scenario(
  "the counters keep the mines' secrets until the end, and the evening adds up",
  { prepare: stored({ show_panel: true }), settings: gentle },
  async (player, page) => {
    const shown =
      (...names) =>
      async () =>
        pick(await player.figures(), ...names);
    await start(player);
    const [mine] = deduce(await player.labels()).mines;
    await player.flag(mine.x, mine.y);
    await eventually(shown("Clicks", "3BV", "IOE", "Estimated time", "Games"), ["1+1+0", "–", "–", "–", "0"]);
    await digUntil(player, () => false);
    await player.keys("F2");
    await page.getByRole("status").getByText("Your first best time").waitFor();
    await player.settle();
    await player.click(4, 4);
    await lose(player);
    await eventually(shown("Games", "Wins", "Mean of 5"), ["2", "1", "–"]);
    assert.match((await shown("3BV", "Best")()).join(), /^\d+\/\d+,\d+\.\d{3}$/);
    await player.press("Same board");
    await player.settle();
    await player.click(4, 4);
    await eventually(async () => /^1\/\d+$/.test((await player.figures())["3BV"]), true);
  },
);

scenario(
  "a one-click win sets no best time",
  { settings: { level: "custom", custom: [16, 16, 1] } },
  async (player, page) => {
    await start(player);
    await page.getByText("A board with a 3BV under 2 sets no best time.").waitFor();
  },
);

scenario(
  "a list saves as EVFS and as a zip, under the player's name, and comes back once",
  { prepare: stored({ name: "王<b>" }), settings: gentle },
  async (player, page) => {
    await start(player);
    await digUntil(player, () => false);
    await importFiles(player, { a: replay(), b: replay({ seconds: 9 }) });
    await eventually(async () => (await player.history()).length, 3);
    const [series, zip] = [await player.download("Save as EVFS"), await player.download("Save as a zip")];
    assert.equal(zip.readUInt16LE(zip.length - 12), 3);
    const first = inflateRawSync(zip.subarray(30 + zip.readUInt16LE(26) + zip.readUInt16LE(28)));
    assert.ok(series.includes(first) && series.includes("王<b>"));
    assert.match(await importFiles(player, { "all.evfs": series }), /Added: 0\. Already here: 3\./);

    await player.filter("Source", "Imported");
    await page.locator(".by-bbbv button").click();
    await page.getByRole("region", { name: "Counters" }).waitFor();
    await player.keys("End");
    await eventually(() => page.locator(".counters dd").first().innerText(), "6.00");
    await player.press("Back");
    await page.getByRole("group", { name: "Best 3BV/s" }).getByRole("button").first().press("Enter");
    await player.press("Back");
    const dots = page.locator(".chart .dots");
    await dots.scrollIntoViewIfNeeded();
    const box = await page.locator(".chart svg").first().boundingBox();
    const [x, y] = (await dots.getAttribute("d")).match(/\d+/g).map(Number);
    await page.mouse.click(box.x + (box.width * x) / 1000 + 5, box.y + (box.height * y) / 1000);
    await player.button("Play from here").waitFor();
  },
);

for (const [language, theme, device] of [
  ["en", "classic", {}],
  ["zh", "light", { ...PHONE, viewport: { width: 320, height: 568 } }],
  ["en", "lantern", { ...PHONE, viewport: { width: 568, height: 320 } }],
]) {
  const options = {
    ...device,
    reducedMotion: "reduce",
    prepare: stored({ show_panel: true }),
    settings: { ...gentle, language, theme },
  };
  scenario(`speed play's screens fit and pass axe, in ${theme} and ${language}`, options, async (player, page) => {
    await player.press(/^(Settings|游戏设置)/);
    await player.press(/^(Keys and|按键与)/);
    await assertAccessible(page, "keys and counters");
    await page.goto(`${page.url()}?title`);
    await start(player);
    await assertAccessible(page, "game");
    await lose(player);
    await assertAccessible(page, "lost");
  });
}
