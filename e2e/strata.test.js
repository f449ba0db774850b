import assert from "node:assert/strict";

import {
  descend,
  digFloor,
  gauge,
  gridOf,
  landing,
  loseRun,
  savedFloor,
  skipFloor,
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
  await player.page.locator(".stratum-card").waitFor();
  await player.settle();
  await player.click(4, 4);
  await eventually(async () => /0/.test(await player.picture()), true);
}

scenario(
  "a run digs ore, buys a relic, ends, and is shared with its floors",
  { seed: 2, permissions },
  async (player, page) => {
    await begin(player);
    const [first, oil, ore] = [await player.picture(), await gauge(page, "Oil"), await gauge(page, "Ore")];
    await glints(page).first().click({ button: "right" });
    assert.deepEqual([await gauge(page, "Oil"), await gauge(page, "Ore")], [oil, ore]);
    await page.getByRole("gridcell", { name: "flag, glint" }).click({ button: "right" });
    const { stairs } = await digFloor(
      player,
      "square",
      (state) => state.stairs && !state.unknown.length && !state.safe.length,
    );
    assert.ok((await gauge(page, "Oil")) < oil && (await gauge(page, "Ore")) > ore);
    await takeStairs(player, stairs);

    const relic = landing(page).locator(".relic:not(.dear)").first();
    const name = await relic.locator("strong").innerText();
    await player.twice(relic);
    const offered = await landing(page).innerText();
    await page.reload();
    await player.press(/Continue Floor 1/);
    await eventually(() => relic.getAttribute("aria-pressed"), "true");
    assert.equal(
      (await landing(page).innerText()).split("Buy one")[0].match(/Score [\d,]+/)[0],
      offered.match(/Score [\d,]+/)[0],
    );

    const way = landing(page)
      .getByRole("button", { name: /^Descend/ })
      .first();
    const terms = await way.innerText();
    assert.match(terms, /Rule[^]*Danger[^]*Reward/);
    await player.twice(way);
    await page
      .getByRole("note")
      .getByText(terms.match(/Descend: (.*)/)[1], { exact: true })
      .waitFor();
    assert.doesNotMatch(await page.evaluate(() => Object.values(localStorage).join().split(" way ")[1]), / o \d/);
    const second = await player.picture();
    await player.press("This floor and your relics");
    await page.getByRole("dialog").getByText(name).waitFor();
    await player.press("Close");

    const { mines } = await digFloor(
      player,
      gridOf(terms),
      (state) => state.mines.filter(({ label }) => /^covered/.test(label)).length > 2,
    );
    for (const { x, y } of mines.filter(({ label }) => /^covered/.test(label)).slice(0, name === "Helmet" ? 3 : 2))
      await player.click(x, y);
    assert.equal((await player.result("You lost")).Floor, 2);
    await page.getByRole("img", { name: new RegExp(`^Topsoil › .*Relics: ${name}`) }).waitFor();
    await page
      .getByText(/was provably a mine/)
      .first()
      .waitFor();
    await page.locator(".loss-proof").waitFor();
    assert.equal((await player.download("Share")).toString("latin1", 1, 4), "PNG");
    await page.getByText("The text is copied").waitFor();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(text, /^Mineshaft: Floor 2 · [\d,]+ points\nTopsoil › /);

    const friend = await stage.visit(text.match(/http\S+/)[0], { seed: 9 });
    await eventually(() => friend.picture(), first);
    await takeStairs(
      friend,
      (await digFloor(friend, "square", (state) => state.stairs && !state.unknown.length && !state.safe.length)).stairs,
    );
    await friend.settle();
    await friend.press(new RegExp(`^${name}`));
    await descend(friend, 0);
    assert.equal(await friend.picture(), second);
    await friend.page.goto("about:blank");
    await friend.page.goto(text.match(/http\S+/)[0]);
    assert.equal(await friend.picture(), second);
    await friend.page.context().close();

    await player.press("Close");
    await player.press("Show me why");
    await page.locator(".verdict ol").waitFor();
    await player.press(/^Share/);
    assert.equal(await page.getByRole("textbox").inputValue(), text.match(/http\S+/)[0]);
    await page.goto(`${stage.url}?title`);
    await player.press("Collection");
    await page.getByRole("heading", { name: "Strata 2 of 9" }).waitFor();
    await page.getByRole("heading", { name: "Relics 1 of 24" }).waitFor();
  },
);

scenario("a run plays by keys and speech, in Chinese, with no network", { locale: "zh-CN" }, async (player, page) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await player.button("无尽模式").waitFor();
  await player.keys("Tab", "Tab", "Enter");
  await eventually(() => player.cursor(), [4, 4]);
  await player.keys("Space");
  await spoken(page, /第 1 层.*表土层.*灯油/);
  await player.keys("g");
  await spoken(page, /楼梯.*灯油.*矿石.*闪光/);
  await skipFloor(player);
  await player.keys("Space", "Escape");
  await player.still();
  for (let press = 0; !/^下到/.test(await page.evaluate(() => document.activeElement.innerText)); press++) {
    assert.ok(press < 8);
    await player.keys("Tab");
  }
  await player.keys("Enter");
  await spoken(page, /第 2 层/);
  const middle = (await player.size()).split("x").map((side) => Math.floor(side / 2));
  await eventually(() => player.cursor(), middle);
  player.errors = player.errors.filter((error) => !/ERR_INTERNET_DISCONNECTED/.test(error));
});

scenario(
  "a dry lantern ends the pay, and the stairs still lead down",
  { settings: { level: "hard" } },
  async (player, page) => {
    await begin(player);
    const { stairs, mines } = await savedFloor(player);
    const isPlain = (x, y) => ![stairs, ...mines].some((cell) => cell.x === x && cell.y === y);
    for (let index = 479; (await gauge(page, "Oil")) > 0; index--) {
      const [x, y] = [index % 30, Math.floor(index / 30)];
      if (isPlain(x, y) && (await player.cell(x, y).getAttribute("aria-label")) === "covered") await player.click(x, y);
    }
    await page.getByText("The lantern is out").first().waitFor();
    assert.equal(await glints(page).count(), 0);
    if (!/>/.test(await player.picture())) await player.click(stairs.x, stairs.y);
    await takeStairs(player, stairs);
    await landing(page).getByText("The lantern went out").waitFor();
    await landing(page).getByRole("img", { name: "Spare lives 0" }).waitFor();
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
    await player.press("Daily #397 Not done");
    await player.press("Play Board");
    await player.settle();
    await digUntil(player, () => false);
    await player.result("You won");
    await player.press("Share");
    await page.getByText("The text is copied").waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^Mineshaft daily #397, 2027-02-01\nBoard: Won in [\d.]+ s\nDaily streak: 1\nhttp[^?]+$/,
    );
    await page.goto(stage.url);
    await player.press("Daily #397 Done · Streak 1");
    await player.press("Play Endless");
    await glints(page).first().waitFor();
    await page.clock.setFixedTime("2027-02-02T12:00Z");
    await page.goto(stage.url);
    await player.button("Daily #398 Not done · Streak 1").waitFor();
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
      await page.locator(".shaft").waitFor();
      await check("end");
      await page.goto(stage.url);
      await player.press(/^(Collection|图鉴)/);
      await page.locator(".finds").first().waitFor();
      await check("collection");
    },
  );
}
