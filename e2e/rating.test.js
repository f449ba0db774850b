// The rating and Rush.

import assert from "node:assert/strict";

import { answer, solve } from "./support/drills.js";
import { assertAccessible } from "./support/sight.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario, stage } from "./support/suite.js";

const side = (page) => page.locator(".side");
const rating = async (page) => Number((await page.locator(".top").innerText()).match(/Rating: (\d+)/)[1]);

async function look(player, screen) {
  await player.still();
  await assertAccessible(player.page, screen);
  await player.keepScreenshot(screen);
}

scenario("each try moves the rating, and the pattern is named only after it", PHONE, async (player, page) => {
  await player.press("Coach");
  await page.getByRole("heading", { name: "Rating 1000?" }).waitFor();
  await player.press("Start drills");
  await side(page).getByText("Dig one cell").waitFor();
  assert.doesNotMatch(await side(page).innerText(), /pattern|number|rated/i);
  await look(player, "drill");
  await answer(player);
  await side(page).getByText("This position is rated").waitFor();
  const higher = await rating(page);
  await side(page)
    .getByText(`+${higher - 1000}`)
    .waitFor();
  await look(player, "drill-right");

  await player.press("Next");
  await answer(player, { right: false });
  await side(page).getByText("No: that cell").waitFor();
  const lower = await rating(page);
  assert.ok(lower < higher);
  await page.reload();
  await side(page).getByText("Dig one cell").waitFor();
  assert.equal(await rating(page), lower);
});

const tries = (key, rights) => rights.map((right) => [1200, key, Boolean(right)]);
const TRIES = [...tries("1-2", [1, 1, 1, 1]), ...tries("subset", [0, 0, 1, 0]), ...tries("1-1", [1, 0, 1, 1])];
const withTries = (page) =>
  page.addInitScript(
    (tries) => (localStorage["mineshaft.training"] ??= JSON.stringify({ version: 2, data: { rated: { tries } } })),
    TRIES.map((rest, date) => [date, ...rest]),
  );

scenario(
  "the coach shows the graph, and trains the weakest pattern",
  { ...PHONE, prepare: withTries },
  async (player, page) => {
    await player.press("Coach");
    await page.getByRole("img", { name: "Your rating over 12 tries" }).waitFor();
    const { Strongest: strongest, Weakest: weakest } = await player.figures();
    assert.match(strongest, /^1-2 .*4 of 4 right/);
    assert.match(weakest, /1 of 4 right/);
    await page.getByText("subtract it, and see").waitFor();
    await look(player, "coach");
    await player.press("Train the weakest");
    await answer(player);
    await side(page)
      .getByText(new RegExp(weakest.split(" ")[0], "i"))
      .first()
      .waitFor();
  },
);

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const seconds = async (page) => {
  const [minutes, seconds] = (await page.getByRole("timer").innerText()).split(":").map(Number);
  return 60 * minutes + seconds;
};

scenario("a Rush is played, paused, studied, and sent to a friend", CLIPBOARD, async (player, page) => {
  await player.press("Coach");
  await player.press("Play Rush");
  await look(player, "rush-rules");
  await player.press("Start");
  const first = await player.picture();
  for (let count = 0; count < 5; count++) await answer(player);
  await page.getByText("A streak! +5 s").waitFor();
  await look(player, "rush");
  const before = await seconds(page);
  const missed = await player.picture();
  await answer(player, { right: false });
  assert.ok((await seconds(page)) <= before - 10);

  const next = await player.picture();
  await page.reload();
  await page.getByText("Paused").waitFor();
  assert.equal(await page.getByRole("grid").count(), 0);
  await player.press("Continue");
  assert.equal(await player.picture(), next);
  const left = await seconds(page);
  await player.twice(player.button(/^Skip/));
  assert.ok((await seconds(page)) > left - 20, "a double click skips once");
  while ((await seconds(page)) > 20) await player.press(/^Skip/);
  await player.press(/^Skip/);
  if (await page.getByRole("timer").isVisible()) await player.press(/^Skip/);
  await page.getByText("A new best!").waitFor();
  assert.deepEqual(await player.figures(), { "Today’s best": "5", "All-time best": "5" });
  await look(player, "rush-result");

  await player.press("Send to a friend");
  await page.getByText("The text is copied").waitFor();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n")[1];
  await player.press("Close");
  await player.press("Study the misses");
  await side(page).getByText("No: that cell").waitFor();
  assert.equal(await player.size(), `${missed.split(" ").length}x${missed.split(" ").length}`);
  await look(player, "rush-study");

  const friend = await stage.visit(`${link}.`, { ...PHONE, seed: 2, locale: "zh-CN" });
  await friend.page.getByText("朋友的得分 5").waitFor();
  await friend.press(/^开始$/);
  assert.equal(await friend.picture(), first);
  await look(friend, "rush-zh");
  await friend.page.touchscreen.tap(...(await friend.centre(...(await solve(friend)).safe[0])));
  await friend.page.getByText("答对了").waitFor();
  await friend.page.context().close();

  await page.evaluate(() => sessionStorage.clear());
  await page.goto(link);
  await page.getByText("You have seen these positions before").waitFor();
});

scenario("keys alone play a Rush", { address: "?rush=1-9-3fa9c2e10b7d4e55" }, async (player, page) => {
  await player.button("Start").focus();
  await player.keys("Enter");
  for (const solved of ["1", "2"]) {
    const [[x, y]] = (await solve(player)).safe;
    await player.keys(...Array(8).fill("ArrowLeft"), ...Array(8).fill("ArrowUp"));
    await player.keys(...Array(x).fill("ArrowRight"), ...Array(y).fill("ArrowDown"), "Space");
    await eventually(async () => (await player.figures()).Solved, solved);
    await player.settle();
  }
  await player.setHidden(true);
  await page.getByText("Paused").waitFor();
});

scenario("a link to a Rush that is cut short says so", { address: "?rush=1-9-3fa9c2" }, async (_, page) => {
  assert.match(await page.getByRole("alert").innerText(), /cut short or damaged/);
});
