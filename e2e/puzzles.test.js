import assert from "node:assert/strict";

import { campaign, play, solution } from "./support/puzzles.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario, stage } from "./support/suite.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
/** Only (2,0) is certain, and then nothing is. */
const UNFAIR = JSON.stringify({
  title: "<b>Two ones</b>",
  rows: ["*..", "..."],
  given: [
    [0, 1],
    [1, 1],
    [2, 1],
  ],
  clues: [0, 1].map((x) => ({ kind: "count", at: [x, 1], value: 1 })),
});
const LEVEL = `Hexcells level v1\nShaft\nAda\nDig <i>down</i>\n\n${Array.from({ length: 33 }, (_, y) => (["|+", "", "O+", "", "x.", "", "o."][y] ?? "").padEnd(66, ".")).join("\n")}`;

const label = (player, x, y) => () => player.cell(x, y).getAttribute("aria-label");

async function openUnfair(player) {
  await player.drop({ "puzzle.json": UNFAIR });
  await player.page.getByRole("dialog", { name: "This puzzle is not fair" }).waitFor();
  await player.press("Play it anyway");
  await player.settle();
}

scenario(
  "each chapter's first and last puzzles are solved by logic, and the map shows it",
  {},
  async (player, page) => {
    await player.press("Puzzles");
    for (const puzzle of campaign().filter(({ title }) => /-(1|10)$/.test(title))) {
      await player.press(new RegExp(`^${puzzle.title},`));
      await play(player, solution(puzzle));
      await page.getByRole("heading", { name: "Perfect" }).waitFor();
      await player.press("Back");
    }
    await page.getByText("26 of 130 solved, 26 perfect").waitFor();
  },
);

scenario("Play opens the next unsolved puzzle, and hints alone finish it", SMALL, async (player, page) => {
  await player.press("Puzzles");
  await player.press(/^Play/);
  await page.getByRole("grid").waitFor();
  while (!(await page.getByRole("heading", { name: "Solved" }).count())) await player.keys("h");
  await player.press("Next puzzle");
  await page.getByRole("heading", { name: "Puzzle 1-2" }).waitFor();
  await page.goBack();
  await player.button("Play 1-2").waitFor();
});

scenario(
  "an uncertain move is one slip and shows another layout, and a guess waits its turn",
  {},
  async (player, page) => {
    await openUnfair(player);
    await page.getByRole("heading", { name: "<b>Two ones</b>" }).waitFor();
    await player.twice(player.cell(1, 0));
    await page.getByText("Not certain yet").waitFor();
    assert.match(await label(player, 1, 0)(), /^covered, supposed a mine/);
    await player.click(2, 0);
    await player.click(0, 0);
    await page.getByText("so you could guess").waitFor();
    await player.click(1, 0);
    await page.getByText("1 slip, no hint.").waitFor();
  },
);

scenario("marks and suppositions are made by keys, and outlast a reload", {}, async (player, page) => {
  await openUnfair(player);
  await player.cell(0, 0).focus();
  await player.keys("2", "s", "Space", "ArrowRight", "Space");
  await page.reload();
  await page.getByText("That breaks a clue").waitFor();
  assert.equal(await label(player, 0, 1)(), "1, broken");
  await player.press("Take it all back");
  await eventually(label(player, 0, 0), "covered, Pencil mark 2");
});

scenario("by touch, a tap explains a clue and a long press flags", SMALL, async (player, page) => {
  await player.drop({ "level.txt": LEVEL });
  await page.getByText("Dig <i>down</i>").waitFor();
  await page.getByRole("heading", { name: "Shaft Ada" }).waitFor();
  await player.settle();
  await player.cell(0, 2).tap();
  await page.getByText("A plain number is how many mines").waitFor();
  assert.match(await player.cell(0, 4).getAttribute("class"), /lit/);
  await player.touch("Start", await player.centre(0, 4));
  await eventually(label(player, 0, 4), "flag");
  await player.touch("End");
  assert.equal(await label(player, 0, 2)(), "1, used up");
});

scenario("a pasted level that is damaged gets its cause and its line", CLIPBOARD, async (player, page) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), LEVEL.replace("x.", "x?"));
  await player.keys("Control+v");
  await page.getByRole("alert").getByText("line 10: '?' means nothing").waitFor();
});

scenario("a fresh puzzle has what was asked for, and the daily stands beside the others", {}, async (player, page) => {
  await player.press("Puzzles");
  for (const name of [/^Fresh puzzle/, "Liar", "Pairs", "5×5", "Make a puzzle"]) await player.press(name);
  await eventually(() => player.size(), "5x5");
  await page.getByText("A number in a diamond lies").waitFor();
  await player.button("Pairs").waitFor();
  await page.evaluate(() => history.go(-3));
  await player.press(/^Daily #/);
  await player.press("Play Puzzle");
  await page.getByRole("heading", { name: "Daily puzzle" }).waitFor();
});

scenario(
  "the editor judges each stroke, removes clues, and its link opens for a friend",
  CLIPBOARD,
  async (player, page) => {
    await player.press("Puzzles");
    await player.press(/^Editor/);
    await play(player, [
      [3, 0],
      [1, 2],
      [4, 4],
    ]);
    await player.press("Given");
    await play(player, [[2, 2]]);
    await page.getByText(/logic gets stuck/).waitFor();
    await play(player, [
      [0, 0],
      [0, 4],
      [4, 2],
    ]);
    await page.getByText(/^It is fair/).waitFor();
    await player.press("Remove needless clues");
    await page
      .getByRole("gridcell", { name: /no clue/ })
      .first()
      .waitFor();
    await page.getByRole("textbox", { name: "Title" }).fill("Mine & yours");
    await player.press("Copy link");
    await page.getByRole("dialog").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const friend = await stage.visit(link);
    await friend.page.getByRole("heading", { name: "Mine & yours" }).waitFor();
    await friend.page.goto(link.slice(0, -9));
    await friend.page.getByRole("alert").getByText("the link is damaged").waitFor();
    await friend.page.context().close();
  },
);

scenario("progress goes into an export", {}, async (player) => {
  await player.press("Puzzles");
  await player.press(/^Play/);
  await play(player, solution(campaign()[0]));
  await player.page.evaluate(() => history.go(-2));
  await player.press("Records");
  const exported = await player.download(/^Export/);
  assert.deepEqual(JSON.parse(String(exported).split("\n")[0]).puzzles.results, {
    "overlaps-1": { slips: 0, hints: 0 },
  });
});
