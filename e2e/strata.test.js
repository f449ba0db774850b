import assert from "node:assert/strict";

import {
  descend,
  digFloor,
  gauge,
  landing,
  loseRun,
  savedFloor,
  skipFloor,
  skipTo,
  takeHint,
  takeStairs,
} from "./support/descent.js";
import { digUntil } from "./support/logic.js";
import { assertAccessible } from "./support/sight.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario, stage } from "./support/suite.js";

const permissions = ["clipboard-read", "clipboard-write"];
const spoken = (page, text) => page.locator("[aria-live]", { hasText: text }).waitFor({ state: "attached" });
const glints = (page) => page.getByRole("gridcell", { name: /^covered, glint/ });

async function begin(player) {
  await player.press(/^(Endless mode|无尽模式)/);
  await player.page.locator(".run-advice").waitFor();
  await player.settle();
  await player.click(4, 4);
  await eventually(async () => /0/.test(await player.picture()), true);
}

const advice = (page) => page.locator(".run-advice");
const tool = (page, name) => page.getByRole("group", { name: "Tools" }).getByRole("button", { name });

scenario(
  "a run digs ore, takes a prize, ends, and is shared with its floors",
  { seed: 2, permissions },
  async (player, page) => {
    await begin(player);
    const first = await player.picture();
    const oil = await gauge(page, "Oil");
    const { stairs } = await digFloor(player, "square");
    assert.ok((await gauge(page, "Oil")) < oil && (await gauge(page, "Ore")) > 0);
    await takeStairs(player, stairs);

    const prize = landing(page).locator(".ware").nth(1);
    const name = await prize.locator("strong").innerText();
    await player.twice(prize);
    const standing = await page.locator(".standing").innerText();
    await page.reload();
    await player.press(/Continue Floor 1/);
    await eventually(() => prize.getAttribute("aria-pressed"), "true");
    assert.equal(await page.locator(".standing").innerText(), standing);
    await landing(page)
      .getByRole("img", { name: /^Map of act 1: .*Trader.*Floor 4/ })
      .waitFor();

    await player.twice(
      landing(page)
        .getByRole("button", { name: /^Descend/ })
        .first(),
    );
    await page.getByRole("img", { name: "Floor 2 of 12" }).waitFor();
    assert.doesNotMatch(await page.evaluate(() => Object.values(localStorage).join().split(" way ")[1]), / o \d/);
    const second = await player.picture();
    await player.press("This floor and your relics");
    await page.getByRole("dialog").getByText(name, { exact: true }).waitFor();
    await player.press("Close");

    await loseRun(player);
    assert.equal((await player.result("You lost")).Floor, 2);
    await page.getByRole("img", { name: new RegExp(`^Hewer · Tier 1.*Relics: .*${name}`) }).waitFor();
    assert.equal((await player.download("Share")).toString("latin1", 1, 4), "PNG");
    await page.getByText("The text is copied").waitFor();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(text, /^Mineshaft: Floor 2 · [\d,]+ points\nHewer · Tier 1\n/);
    const link = text.match(/http\S+/)[0];

    const friend = await stage.visit(link, { seed: 9 });
    await eventually(() => friend.picture(), first);
    await takeStairs(friend, (await digFloor(friend, "square")).stairs);
    await friend.settle();
    await friend.press(new RegExp(`^${name}`));
    await descend(friend, 0);
    assert.equal(await friend.picture(), second);
    await friend.page.context().close();

    await player.press("Close");
    await player.press("Replay");
    await player.press(/^Share/);
    assert.equal(await page.getByRole("textbox").inputValue(), link);
    await page.goto(`${stage.url}?title`);
    await player.press("Collection");
    await page.getByRole("heading", { name: "Relics 2 of 30" }).waitFor();
  },
);

scenario("the bottom is a win, and opens the next tier", {}, async (player, page) => {
  await begin(player);
  await skipTo(player, 11);
  assert.match(await descend(player, 0), /The Liar|The False King/);
  assert.match(await advice(page).innerText(), /diamond/);
  const { stairs } = await savedFloor(player);
  const liars = page.getByRole("gridcell", { name: /^\d, off by one/ });
  while ((await liars.count()) < 3) await takeHint(player);
  if (!(await page.getByRole("gridcell", { name: /^stairs/ }).count())) await player.click(stairs.x, stairs.y);
  await takeStairs(player, stairs);
  await landing(page).getByText("You have reached the bottom.").waitFor();
  await assertAccessible(page, "bottom");
  await player.press("Ride up");
  assert.equal((await player.result("You won")).Floor, 12);
  await page.getByText("Tier 2 is open").waitFor();

  await player.press("Play again");
  await player.press("Change");
  await player.press(/^Surveyor/);
  await player.press("Tier 3");
  await page.getByText("Win at tier 2 to open this one.").waitFor();
  await player.press("Tier 2");
  await assertAccessible(page, "start");
  await player.press("Go down");
  await advice(page).getByText("Surveyor · Tier 2").waitFor();
});

scenario(
  "tools are taken up first, and a double tap does no more than one",
  { ...PHONE, seed: 2 },
  async (player, page) => {
    await begin(player);
    await player.twice(tool(page, "Pit prop"), { touch: true });
    await advice(page).getByText("Press again:").waitFor();
    await player.press("Put the tool away");
    await tool(page, "Dynamite").tap();
    const [mine, other] = (await savedFloor(player)).mines
      .toSorted((a, b) => a.y - b.y)
      .filter((_, index) => index % 9 === 0);
    const oil = await gauge(page, "Oil");
    await player.twice(player.cell(mine.x, mine.y), { touch: true });
    assert.match(await player.cell(mine.x, mine.y).getAttribute("aria-label"), /^mine/);
    assert.deepEqual([await gauge(page, "Oil"), await tool(page, "Dynamite").count()], [oil, 0]);

    await player.keys("7", "7");
    await player.click(other.x, other.y);
    await advice(page).getByText("The pit prop took that mine.").waitFor();
    const board = await player.picture();
    await page.reload();
    await player.press(/Continue Floor 1/);
    assert.equal(await player.picture(), board);
  },
);

scenario(
  "a trader sells for ore, and deals his stock again",
  { seed: 2, settings: { level: "hard" } },
  async (player, page) => {
    await begin(player);
    const { mines } = await savedFloor(player);
    await player.click(mines[0].x, mines[0].y, "right");
    for (const { x, y } of mines.slice(1)) {
      if (/glint/.test(await player.cell(x, y).getAttribute("aria-label"))) await player.flag(x, y);
    }
    await skipFloor(player);
    await descend(player, 1);
    await skipFloor(player);
    await descend(player, "Trader");
    await skipFloor(player);
    const ore = () => landing(page).getByRole("status", { name: "Ore" }).innerText().then(Number);
    const stock = () => landing(page).locator(".wares").innerText();
    const [before, wares] = [await ore(), await stock()];
    await player.press(/^Spare life/);
    await page.getByText(`Spare life costs 200 ore, and you have ${before}.`).waitFor();
    await player.twice(player.button("New stock for 10 ore"));
    assert.deepEqual([await ore(), (await stock()) === wares], [before - 10, false]);
    await assertAccessible(page, "trader");
  },
);

scenario("a run plays by keys and speech, in Chinese, with no network", { locale: "zh-CN" }, async (player, page) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await player.button("无尽模式").waitFor();
  await player.keys("Tab", "Tab", "Tab", "Tab", "Enter");
  await eventually(() => player.cursor(), [4, 4]);
  await player.keys("Space");
  await spoken(page, /第 1 层.*表土层.*灯油/);
  await player.keys("g");
  await spoken(page, /楼梯.*灯油.*矿石.*闪光/);
  await skipFloor(player);
  await player.keys("Space", "Escape");
  await player.still();
  for (let press = 0; !/^下到/.test(await page.evaluate(() => document.activeElement.innerText)); press++) {
    assert.ok(press < 12);
    await player.keys("Tab");
  }
  await player.keys("Enter");
  await spoken(page, /第 2 层/);
  assert.match(await player.cell(...(await player.cursor())).getAttribute("aria-label"), /^空地/);
  player.errors = player.errors.filter((error) => !/ERR_INTERNET_DISCONNECTED/.test(error));
});

scenario(
  "running dry is announced, and then ends a run that has no spare life",
  { settings: { level: "hard" } },
  async (player, page) => {
    await begin(player);
    const { stairs, mines } = await savedFloor(player);
    await player.click(stairs.x, stairs.y);
    const isPlain = async (x, y) =>
      !mines.some((cell) => cell.x === x && cell.y === y) &&
      (await player.cell(x, y).getAttribute("aria-label")) === "covered";
    const warnings = new Set();
    for (let index = 479; !(await page.locator(".compass:empty").count()); index--) {
      const [x, y] = [index % 30, Math.floor(index / 30)];
      if (!(await isPlain(x, y))) continue;
      warnings.add(`${await page.locator(".stage").getAttribute("data-light")}: ${await advice(page).innerText()}`);
      await player.click(x, y);
    }
    assert.deepEqual([...warnings].slice(-2), [
      "guttering: Only 1 oil left. Running dry costs a life.",
      "out: No oil and no spare life! The next dig ends the run.",
    ]);
    await player.result("You lost");
    await page.getByText("You dug with no oil, and had no spare life.").waitFor();
    assert.equal(await player.button("Show me why").count(), 0);
  },
);

scenario(
  "a first-edition link is played to its end by its own rules",
  { address: "?run=9x9x10-any-40-0000000000000abc" },
  async (player, page) => {
    await page.locator(".stratum-card").waitFor();
    const { stairs } = await digFloor(
      player,
      "square",
      (state) => state.stairs && !state.unknown.length && !state.safe.length,
    );
    await takeStairs(player, stairs);
    await player.settle();
    await landing(page).locator(".relic:not(.dear)").first().click();
    assert.match(await descend(player, 0), /Rule[^]*Danger[^]*Reward/);
    await page.getByRole("img", { name: "Spare lives 1" }).waitFor();
    await loseRun(player);
    assert.equal((await player.result("You lost")).Floor, 2);
    await page.getByRole("img", { name: /^Topsoil › .*Relics: / }).waitFor();
  },
);

scenario("a cut link to a run says so", { address: "?run=9x9x10-any-40-00000000" }, async (player, page) => {
  assert.match(await page.getByRole("alert").innerText(), /cut short or damaged/);
  await player.button("Start game").waitFor();
});

const at = (time) => (page) => page.clock.setFixedTime(time);

scenario(
  "the title shows the daily's number and streak, and Share gives no cell away",
  { prepare: at("2027-02-01T12:00Z"), permissions },
  async (player, page) => {
    const standing = (text) => page.locator("[data-mode=daily]", { hasText: text }).waitFor();
    await standing(/#397.*Not done$/);
    await player.press("Daily #397");
    await player.press("Play Board");
    await player.settle();
    await digUntil(player, () => false);
    await player.result("You won");
    assert.equal(await page.locator(".result .primary").innerText(), "Share");
    await page.getByRole("dialog").getByText("Streak 1").waitFor();
    await player.press("Share");
    await page.getByText("The text is copied").waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^Mineshaft daily #397, 2027-02-01\nBoard: Won in [\d.]+ s · Gold\nDaily streak: 1\nhttp[^?]+$/,
    );
    await page.goto(stage.url);
    await standing(/#397.*Done · Streak 1/);
    await player.press("Daily #397");
    await player.press("Play Endless");
    await glints(page).first().waitFor();
    await page.clock.setFixedTime("2027-02-02T12:00Z");
    await page.goto(stage.url);
    await standing(/#398.*Not done · Streak 1/);
  },
);

const DEVICES = [
  ["lantern", "en", 320, 568],
  ["light", "zh", 320, 568],
  ["classic", "zh", 667, 320],
  ["contrast", "en", 568, 320],
];
for (const [theme, language, width, height] of DEVICES) {
  const options = { ...PHONE, viewport: { width, height }, reducedMotion: "reduce", settings: { theme, language } };
  scenario(
    `a run's screens fit ${width}x${height} and pass axe, in ${theme} and ${language}`,
    options,
    async (player, page) => {
      const check = (screen) => assertAccessible(page, screen);
      await begin(player);
      await skipFloor(player);
      await check("landing");
      await descend(player, 0);
      assert.ok((await page.getByRole("gridcell").first().boundingBox()).width >= 27.9);
      assert.equal(
        await page.evaluate(
          () => document.getAnimations().filter((motion) => motion.effect.getComputedTiming().endTime > 1).length,
        ),
        0,
      );
      await check("floor");
      await player.press(/^(This floor|本层)/);
      await check("pack");
      await player.keys("Escape");
      await loseRun(player);
      await page.locator(".result.run-end").waitFor();
      await check("end");
      await page.goto(stage.url);
      await player.press(/^(Collection|图鉴)/);
      await page.locator(".finds").first().waitFor();
      await check("collection");
    },
  );
}
