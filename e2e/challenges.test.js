import assert from "node:assert/strict";

import { digUntil } from "./support/logic.js";
import { assertAccessible } from "./support/sight.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario, stage } from "./support/suite.js";

const NAME = "<img src=x>王";
const linkIn = (page) => page.locator(".modal [readonly]").inputValue();

async function win(player, grid) {
  await player.press("Start game");
  await player.settle();
  await player.click(3, 3);
  const opening = await player.picture();
  await digUntil(player, () => false, undefined, grid);
  return { opening, time: (await player.result("You won")).Time };
}

scenario(
  "a challenge is sent, raced against a ghost, compared and sent back",
  { settings: { grid: "hex", grade: "gentle" } },
  async (player, page) => {
    const { opening, time } = await win(player, "hex");
    await player.press("Challenge a friend");
    await page.getByRole("textbox", { name: "Your name" }).fill(NAME);
    const link = await linkIn(page);
    assert.match(link, /\/#challenge=[\w-]+$/);

    const friend = await stage.visit(link, { seed: 7, reducedMotion: "reduce" });
    await friend.page.getByRole("heading", { name: NAME }).waitFor();
    await friend.page.getByText(`${time.toFixed(3)} s`).waitFor();
    assert.equal(await friend.page.locator("canvas, #app img").count(), 0);
    await friend.twice(friend.button("Accept"));
    assert.equal(await friend.picture(), opening);
    const ghost = friend.page.getByRole("progressbar", { name: NAME });
    await eventually(() => ghost.getAttribute("value"), "100");
    await friend.page.reload();
    await friend.press(/^Continue.*Challenge/);
    await ghost.waitFor();
    await digUntil(friend, () => false, undefined, "hex");
    await friend.page
      .getByRole("dialog")
      .getByText(/was faster by/)
      .waitFor();
    assert.equal(await friend.page.getByText(/best time/i).count(), 0);

    await friend.press("Side by side");
    await eventually(() => friend.page.getByRole("grid").count(), 2);
    await friend.page.reload();
    const gap = Number((await friend.page.locator(".outcome").innerText()).match(/([\d.]+) s/)[1]);
    const parts = (await friend.page.locator(".regions td").allInnerTexts()).map((text) =>
      Number(text.replace("−", "-")),
    );
    assert.ok(Math.abs(parts.reduce((sum, part) => sum + part) - gap) < 0.06, `${parts} against ${gap}`);
    await friend.press("Send your game back");
    const answer = await linkIn(friend.page);
    assert.deepEqual(friend.errors, []);
    await friend.page.context().close();

    await page.goto(answer);
    await page.getByText(`You beat Anonymous by ${gap.toFixed(3)} s!`).waitFor();
    await player.press("Side by side");
    await eventually(() => page.getByRole("gridcell", { name: "covered" }).count(), 0);

    for (const damaged of [link.slice(0, -7), link.replace(/=.{9}/, "=AAAAAAAAA"), `${link.split("=")[0]}=`]) {
      await page.goto(damaged);
      assert.match(await page.getByRole("alert").innerText(), /cut short or damaged/);
    }
    await player.press("Menu");
    assert.equal(new URL(page.url()).hash, "");
  },
);

scenario(
  "a challenge's screens fit a small phone and pass axe, and a loss is compared too",
  { settings: { grade: "gentle" } },
  async (player, page) => {
    await win(player);
    await player.press("Challenge a friend");
    await assertAccessible(page, "sending");
    const link = await linkIn(page);
    for (const [locale, colorScheme, width, height] of [
      ["zh-CN", "light", 320, 568],
      ["en-US", "dark", 568, 320],
    ]) {
      const friend = await stage.visit(link, {
        ...PHONE,
        viewport: { width, height },
        locale,
        colorScheme,
        reducedMotion: "reduce",
      });
      await friend.button(/^(Accept|接受)/).waitFor();
      await assertAccessible(friend.page, "challenge-offer");
      await friend.press(/^(Accept|接受)/);
      await friend.settle();
      await assertAccessible(friend.page, "race");
      const [mine] = (await digUntil(friend, ({ mines }) => mines.length > 0)).mines;
      await friend.click(mine.x, mine.y);
      await friend.page.getByText(/you hit a mine|你踩雷了/).waitFor();
      await assertAccessible(friend.page, "result");
      await friend.press(/^(Side by side|并排回放)/);
      await friend.page.getByText(/cleared it|扫清了/).waitFor();
      await assertAccessible(friend.page, "side by side");
      assert.deepEqual(friend.errors, []);
      await friend.page.context().close();
    }
  },
);

scenario(
  "today's daily cannot be sent",
  { prepare: (page) => page.clock.setFixedTime("2026-12-21T12:00Z") },
  async (player) => {
    await player.press("Daily");
    await player.press("Play Board");
    await player.settle();
    await digUntil(player, () => false);
    await player.result("You won");
    assert.equal(await player.button("Challenge a friend").count(), 0);
  },
);
