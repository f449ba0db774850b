// Cards and the cells that they talk about, on the smallest phones.

import assert from "node:assert/strict";
import path from "node:path";

import { digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { areInSight, overflowing } from "./support/sight.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const SIZES = [
  [320, 568],
  [568, 320],
  [667, 320],
];
const WORDS = {
  en: "Start game,Endless mode,Settings,Tutorial,Daily,Coach,Records,Hint,Explain,Close,Restart,Show me why,Analyse,Export,Learn by playing,Show me,Start drills,View board,Show result,Play Endless,Cancel",
  zh: "开始游戏,无尽模式,游戏设置,游戏教程,每日挑战,教练,战绩,提示,讲解,关闭,重新开始,看看原因,分析,导出,边玩边学,看答案,开始训练,查看棋盘,查看结果,开始 无尽,取消",
};

for (const [lang, words] of Object.entries(WORDS)) {
  const say = Object.fromEntries(
    WORDS.en.split(",").map((word, index) => [word, new RegExp(`^${words.split(",")[index]}`)]),
  );
  for (const [width, height] of SIZES) {
    const options = { ...PHONE, viewport: { width, height }, settings: { level: "hard", language: lang } };
    scenario(
      `every screen fits ${width}x${height} in ${lang}, and no card hides its cells`,
      options,
      async (player, page) => {
        const faults = [];
        const check = async (screen) => {
          await player.still();
          if (process.env.SCREENSHOTS)
            await page.screenshot({
              path: path.join(process.env.SCREENSHOTS, `${width}-${lang}-${screen}.png`),
              scale: "css",
            });
          faults.push(...(await page.evaluate(overflowing)).map((name) => `${screen}: ${name}`));
        };
        const visit = async (name, ready) => {
          await player.press(say[name]);
          await page.locator(ready).first().waitFor();
          await check(name.replaceAll(" ", "-"));
        };
        const leave = async () => {
          await page.goBack();
          await player.still();
        };

        await visit("Start game", "[role=grid]");
        assert.ok((await player.cell(15, 8).boundingBox()).width >= 27.9);
        await player.click(15, 8);
        await visit("Hint", ".hint:not(.thinking)");
        await eventually(() => areInSight(page.getByRole("gridcell", { name: /clue|线索/ }), ".hint"), true);
        await visit("Explain", ".hint");
        await eventually(
          () => areInSight(page.getByRole("gridcell", { name: /[,，] ?([A-Z]|clue|线索)/ }), ".hint"),
          true,
        );
        await player.press(say.Close);

        await page.goto(
          `${page.url().split("?")[0]}${link("*........ ......... ......... ......... ......... ......... ......... ......... ....*.*..")}`,
        );
        await player.click(4, 4);
        await player.click(6, 8);
        await page
          .getByRole("dialog")
          .getByText(/row \d|第 \d 行/)
          .waitFor();
        await check("lost");
        assert.ok(await areInSight(page.getByRole("gridcell", { name: /exploded|已爆炸/ }), ".result"));
        await visit("View board", ".strip");
        assert.ok(await areInSight(page.getByRole("gridcell", { name: /exploded|已爆炸/ }), ".strip"));
        await player.press(say["Show result"]);
        await visit("Show me why", ".verdict ol");
        await eventually(() => areInSight(page.getByRole("gridcell", { name: /clicked|点过/ }), ".side"), true);
        await visit("Export", ".formats");
        await player.press(say.Close);
        await visit("Analyse", ".brushes");

        await page.goto(`${page.url().split("?")[0]}${link("*..")}`);
        await player.click(2, 0);
        await page.getByRole("dialog").waitFor();
        await check("won");

        await page.goto(page.url().split("?")[0]);
        await visit("Daily", ".calendar");
        await visit("Play Endless", ".run");
        await visit("Restart", ".question");
        await player.press(say.Cancel);
        await page.goto(`${page.url().split("?")[0]}?title`);
        await check("title");
        for (const [name, ready] of [
          ["Settings", ".settings"],
          ["Records", ".history"],
        ]) {
          await visit(name, ready);
          await leave();
        }
        await visit("Coach", ".rating");
        await visit("Start drills", "[role=grid]");
        await leave();
        await leave();
        await visit("Tutorial", ".signboard");
        await visit("Learn by playing", "[role=grid]");
        await visit("Show me", ".remark ol");
        assert.deepEqual(faults, []);
      },
    );

    const strict = {
      ...options,
      settings: { language: lang, grid: "hex", dealing: "classic", guesses: "strict", level: "normal" },
    };
    scenario(
      `a Strict loss on hexagons fits ${width}x${height} in ${lang}, with its safe cell in sight`,
      strict,
      async (player, page) => {
        await player.press(say["Start game"]);
        await player.settle();
        await player.click(8, 8);
        await player.keys("Space", ...Array(8).fill("ArrowUp"), ...Array(8).fill("ArrowLeft"), "Space");
        await page.locator(".loss-proof").waitFor();
        await eventually(() => areInSight(page.getByRole("gridcell", { name: /safe|安全/ }), ".result"), true);
        if (process.env.SCREENSHOTS)
          await page.screenshot({
            path: path.join(process.env.SCREENSHOTS, `${width}-${lang}-strict.png`),
            scale: "css",
          });
        assert.deepEqual(await page.evaluate(overflowing), []);
      },
    );
  }
}

scenario(
  "rows and columns are named as the screen shows them",
  { ...PHONE, settings: { level: "custom", custom: [13, 5, 12], grade: "gentle" } },
  async (player, page) => {
    await player.press("Start game");
    await player.settle();
    await player.click(6, 2);
    const [{ x, y }] = (await digUntil(player, ({ mines }) => mines.length > 0)).mines;
    await player.click(x, y);
    const [turned, upright] = [`row ${x + 1}, column ${y + 1} was`, `row ${y + 1}, column ${x + 1} was`];
    assert.notEqual(turned, upright);
    await page.getByRole("dialog").getByText(turned).waitFor();
    await player.press("Show me why");
    await page.getByText(turned).waitFor();
    await page.setViewportSize({ width: 844, height: 390 });
    await page.getByText(upright).waitFor();
  },
);
