// Medals, and races against bots and the player's own best.

import assert from "node:assert/strict";

import { dig, look, member, overhear, together } from "./support/club.js";
import { digUntil } from "./support/logic.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const GENTLE = { settings: { grade: "gentle" } };

async function win(player) {
  await player.settle();
  await player.click(4, 4);
  await digUntil(player, () => false);
  await player.page.getByRole("dialog", { name: "You won" }).waitFor();
}

scenario("a win shows its medal, and Records opens on the medals", { ...GENTLE, ...PHONE }, async (player, page) => {
  await player.press("Start game");
  await win(player);
  const card = page.getByRole("dialog");
  await player.unfold();
  await card.getByText(/^Gold [\d.]+ s · Silver [\d.]+ s · Bronze [\d.]+ s$/).waitFor();
  const medal = (await card.locator(".medal-won p").innerText()).match(/^(\w+) .* (to spare|short of \w+)$/)[1];
  await look(player, "medal");

  await player.press("Play again");
  await player.settle();
  await player.click(4, 4);
  await player.press("Odds");
  await player.press("Odds");
  await digUntil(player, () => false);
  await card.getByText("wins no medal").waitFor();
  assert.equal(await card.locator(".medal").count(), 0);

  await player.press("Menu");
  await player.press("Records");
  const easy = page.getByRole("listitem").first();
  assert.equal((await easy.getByRole("img", { name: medal }).locator("..").innerText()).trim(), "1");
  await look(player, "medals");
  await player.press("Back");
  await player.press("Daily");
  await page.getByText(/^Gold [\d.]+ s · Silver/).waitFor();
});

scenario(
  "a bot is raced, beaten and watched, and the game still counts",
  { ...GENTLE, ...PHONE },
  async (player, page) => {
    await player.press("Rivals");
    await page.getByText("No time yet").waitFor();
    await look(player, "rivals");
    await player.press("Race Beginner bot");
    await player.settle();
    await player.click(4, 4);
    const bar = page.getByRole("progressbar", { name: "Beginner bot" });
    await eventually(async () => (await bar.getAttribute("value")) > 0, true);
    await look(player, "race-bot");
    await digUntil(player, () => false);
    await page.getByText(/You beat Beginner bot by/).waitFor();
    await page.getByText("Your first best time").waitFor();
    await look(player, "race-bot-won");

    await player.press("Side by side");
    await page.reload();
    await page.getByRole("heading", { name: "Beginner bot" }).waitFor();
    await page.getByRole("slider").press("End");
    await eventually(() => page.getByRole("gridcell", { name: /^covered/ }).count(), 0);
    assert.equal(await page.getByRole("grid").count(), 2);
    await look(player, "beside-bot");

    await page.goto(page.url().split("?")[0] + "?title");
    await player.press("Rivals");
    await page.getByText("Beaten").waitFor();
    await player.press("Race Your best");
    await page.getByRole("progressbar", { name: /Your best [\d.]+ s/ }).waitFor();
    await win(player);
    await page.getByText(/You were [\d.]+ s (ahead of|behind) your best/).waitFor();
    await player.press("Menu");
    await player.press("Rivals");
    await player.press("Stop racing");
    await player.press("Back");
    await player.press("Start game");
    await page.getByRole("grid").waitFor();
    assert.equal(await page.getByRole("progressbar").count(), 0);
  },
);

scenario("a race goes on after a reload, and its bot is where it was", GENTLE, async (player, page) => {
  await player.press("Rivals");
  await player.press("Race Champion bot");
  await player.settle();
  await player.click(4, 4);
  const finished = page.getByRole("progressbar", { name: /Champion bot [\d.]+ s/ });
  const name = await finished.locator("..").innerText();
  await page.reload();
  await player.press("Continue");
  await eventually(() => finished.locator("..").innerText(), name);
});

together("a host who starts alone gets a bot, can add more, and watches all side by side", async (visit) => {
  const heard = [];
  const ada = await member(visit, "Ada", { settings: { level: "easy" }, prepare: overhear(heard) });
  const { page } = ada;
  await ada.press("New race");
  await ada.press("Start");
  const bar = page.getByRole("progressbar", { name: /Amateur bot/ });
  await eventually(async () => (await bar.getAttribute("value")) > 0, true);
  await dig(ada, heard);
  await page.getByRole("row", { name: /Amateur bot/ }).waitFor();
  await ada.press("Back to the lobby");
  await page.getByRole("combobox", { name: "Bot" }).selectOption("Champion bot");
  for (let count = 0; count < 5; count++) await ada.press("Add a bot");
  await ada.press(/^Remove.*Champion bot 5/);
  await eventually(() => page.locator(".members li").count(), 6);
  await look(ada, "lobby-bots");

  await ada.press("Start");
  await page.getByRole("grid").waitFor();
  await ada.settle();
  await dig(ada, heard);
  await page.getByRole("row", { name: /Champion bot 4/ }).waitFor();
  await look(ada, "results-bots");
  await ada.press("Side by side");
  await eventually(() => page.getByRole("grid").count(), 4);
  await page.getByRole("combobox", { name: "Whose game" }).last().selectOption("Amateur bot");
  await look(ada, "beside-race");
  await page.goBack();
  await page.getByRole("row", { name: /Champion bot 4/ }).waitFor();
});
