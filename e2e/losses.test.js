// Nothing is lost without a word.

import assert from "node:assert/strict";

import { replay } from "./support/files.js";
import { digUntil } from "./support/logic.js";
import { Player, link } from "./support/player.js";
import { importFiles, openRecords } from "./support/records.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario, stage } from "./support/suite.js";

const at = (time) => (page) => page.clock.setFixedTime(new Date(time));
const settings = async (page) => JSON.parse(await page.evaluate(() => localStorage["mineshaft.settings"])).data;

scenario(
  "a deep run is not pushed aside, or out, without asking",
  { seed: 3, settings: { plain_descent: true } },
  async (player, page) => {
    const descend = async () => {
      await player.settle();
      await player.click(4, 4);
      const { stairs } = await digUntil(player, (state) => state.stairs);
      await player.settle();
      await player.click(stairs.x, stairs.y);
      await page.getByText("Floor 2").waitFor();
    };
    await player.press("Endless mode");
    await descend();
    await player.keys("F2");
    await page.getByRole("alertdialog", { name: "Leave your run?" }).waitFor();
    await player.keys("1", "Escape");
    assert.equal(await player.size(), "11x11");
    await player.press("Menu");
    await player.press("Endless mode");
    await player.press("Start a new run");
    await descend();
    await player.press("Restart");
    await page
      .getByRole("alertdialog", { name: "End your earlier game?" })
      .getByText(/Floor 2/)
      .waitFor();
    await player.press("Start anyway");
    assert.equal(await player.size(), "9x9");
  },
);

scenario(
  "a second try at the daily ends the first, after a warning",
  { prepare: at("2026-12-21T12:00Z") },
  async (player, page) => {
    await player.press("Daily");
    await player.press("Play Board");
    await player.press("Restart");
    await player.press("End it and start again");
    await player.settle();
    await digUntil(player, () => false);
    await page.getByText("Only your first try of the day counts.").waitFor();
    await player.press("Daily");
    await page.getByText(/^Unfinished, with/).waitFor();
    await page.goto(page.url().split("?")[0] + "?again");
    await player.button("Start game").waitFor();
    assert.equal(await page.getByRole("button", { name: /Earlier game|Continue/ }).count(), 0);
  },
);

scenario(
  "an assisted daily adds nothing to the streak, and midnight brings the next day",
  { prepare: at("2026-12-21T23:59Z") },
  async (player, page) => {
    await player.press("Daily");
    await player.press("Play Board");
    await player.press("Odds");
    await page.getByText(/· Assisted/).waitFor();
    await player.press("Odds");
    await digUntil(player, () => false);
    await page.getByText("does not add to your streak").waitFor();
    await player.press("Daily");
    await page.getByText(/^Won in .* · Assisted$/).waitFor();
    assert.equal((await player.figures())["Daily streak"], "0");

    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await player.press("Copy result");
    await player.button("Copied").waitFor();
    await page.evaluate(() => (document.execCommand = () => false));
    await player.press("Copied");
    await player.button("Could not copy").waitFor();
    assert.match(await page.evaluate(() => String(getSelection())), /^Mineshaft daily/);

    await at("2026-12-22T00:01Z")(page);
    await page.getByRole("heading", { name: "2026-12-22 Today" }).waitFor();
  },
);

scenario("every move that another tab has overtaken is told", { settings: { level: "hard" } }, async (player, page) => {
  await player.press("Start game");
  await player.click(15, 8);
  const other = new Player(await page.context().newPage());
  await other.page.goto(page.url());
  await other.press("Continue");
  await other.flag(0, 0);
  for (const x of [1, 2]) {
    await player.flag(x, 0);
    await page.getByRole("alert").getByText("another tab").waitFor();
    await player.press("Close");
  }
});

scenario(
  "a typed size is kept or refused, however it is left",
  { settings: { level: "custom", custom: [9, 9, 10] } },
  async (player, page) => {
    const type = async (text) => {
      await player.press("Settings");
      await page.getByRole("spinbutton", { name: "Width" }).selectText();
      await page.keyboard.type(text);
      assert.equal(await page.getByRole("spinbutton", { name: "Width" }).inputValue(), text);
    };
    const ways = [
      () => player.keys("Escape"),
      () => page.goBack(),
      () => player.press("Back"),
      () => page.reload(),
      () => page.mouse.click(5, 400).then(() => page.goBack()),
    ];
    for (const [index, leave] of ways.entries()) {
      await type(`2${index}`);
      await leave();
      await eventually(async () => (await settings(page)).custom, [20 + index, 9, 10]);
    }
    for (const text of ["12.5", "12,5"]) {
      await type(text);
      await player.keys("Escape");
      await page.getByRole("alert").getByText("was not changed. The width must be a whole number").waitFor();
    }
    assert.deepEqual((await settings(page)).custom, [24, 9, 10]);
  },
);

scenario(
  "a friend's export stays theirs, and deleting it lets go of their name",
  { address: link("*.."), settings: { theme: "light" } },
  async (player, page) => {
    await player.click(2, 0);
    await player.result("You won");
    await openRecords(player);
    const friend = await stage.visit(link("*..."), { seed: 2, settings: { theme: "classic" } });
    await friend.click(3, 0);
    await friend.result("You won");
    await openRecords(friend);
    const theirs = await friend.download("Export all");
    await friend.page.context().close();
    await player.drop({ theirs });
    await eventually(
      () => page.getByRole("dialog", { name: "Whose export is this?" }).getByRole("button").allInnerTexts(),
      ["Mine", "Someone else’s", "Cancel"],
    );
    await page.getByRole("textbox", { name: "Their name" }).fill("Ana");
    await player.press("Someone else’s");
    await page.getByText("Added: 1.").waitFor();
    await player.press("Close");
    assert.equal((await settings(page)).theme, "light");

    await player.filter("Source", "Ana");
    await eventually(async () => (await player.history()).length, 1);
    await player.press("Delete these games");
    await player.press(/^Delete$/);
    await eventually(() => page.getByRole("option", { name: "Ana" }).count(), 0);
    assert.equal((await player.history()).length, 1);
  },
);

scenario("best times list every custom board, and a series imports each game", {}, async (player, page) => {
  const board = (rows) =>
    replay()
      .replace("Height: 2", `Height: ${2 + rows}`)
      .replace("00000\n", `00000\n${"*****\n".repeat(rows)}`)
      .replace(
        "Events:\n",
        "Events:\n" +
          [
            [0, 0],
            [1, 0],
            [0, 1],
            [1, 1],
            [2, 1],
          ]
            .map(([x, y]) => `0 lc (${16 * x} ${16 * y})\n0 lr (${16 * x} ${16 * y})\n`)
            .join(""),
      );
  await importFiles(
    player,
    Object.fromEntries(Array.from({ length: 10 }, (_, rows) => [`${rows}.rawvf`, board(rows)])),
  );
  await eventually(() => page.getByRole("rowheader", { name: /^5×/ }).count(), 10);

  const games = [];
  for (const name of ["Bo", "Cy"]) {
    await player.drop({ game: replay({ player: name }) });
    await page.getByRole("heading", { name }).waitFor();
    await player.press("Export");
    const evf = await player.download(/^EVF/);
    games.push(Buffer.from([0, 0, 0, evf.length >> 8, evf.length & 255]), evf);
  }
  assert.match(await importFiles(player, { "two.evfs": Buffer.concat([Buffer.alloc(3), ...games]) }), /Added: 2\./);
});

scenario("the back arrow returns from Play from here to the replay", {}, async (player, page) => {
  await player.drop({ game: replay() });
  await player.press("Play from here");
  await player.button("Restart").waitFor();
  await player.press("Back");
  await page.getByRole("slider").waitFor();
});

scenario(
  "the analysis board is painted by dragging, and a stroke or a resize is undone as one",
  { ...PHONE, settings: { level: "custom", custom: [5, 2, 2] } },
  async (player, page) => {
    await player.press("Solve my board");
    await player.press("Draw a position");
    await player.hover(0, 1);
    await page.mouse.down();
    await player.hover(4, 1);
    await page.mouse.up();
    await player.press("flag");
    await player.touch("Start", await player.centre(3, 0));
    await player.touch("Move", await player.centre(4, 0));
    await player.touch("End");
    const drawn = async () => (await player.labels()).map((row) => row.map((label) => label[0]).join("")).join(" ");
    await eventually(drawn, "cccff 11111");
    await page.getByRole("spinbutton", { name: "Width" }).fill("3");
    await player.keys("Enter");
    for (const picture of ["ccc 111", "cccff 11111", "ccccc 11111"]) {
      await eventually(drawn, picture);
      await player.press("Undo");
    }
    assert.equal(await page.getByRole("spinbutton", { name: "Width" }).inputValue(), "5");
  },
);
