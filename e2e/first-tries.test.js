// A first try stays the first, and a game is called by its name.

import assert from "node:assert/strict";

import { digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { openRecords } from "./support/records.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario, stage } from "./support/suite.js";

const onMonday = (page) => page.clock.setFixedTime("2026-12-21T12:00Z");

async function lose(player) {
  const [mine] = (await digUntil(player, ({ mines }) => mines.length > 0)).mines;
  await player.click(mine.x, mine.y);
  await player.result("You lost");
}

async function win(player) {
  await player.settle();
  await digUntil(player, () => false);
  await player.result("You won");
}

async function deleteListed(player) {
  await player.press(/^Delete/);
  await player.press(/^Delete$/);
  await eventually(async () => (await player.history()).length, 0);
}

scenario("deleting a lost daily does not make the second try count", { prepare: onMonday }, async (player, page) => {
  await player.press("Daily");
  await player.press("Play Board");
  await player.settle();
  await lose(player);
  await page.clock.setFixedTime("2026-12-21T12:05Z");
  await player.press("Play again");
  await win(player);
  await openRecords(player);
  await player.filter("Result", "Lost");
  await deleteListed(player);
  await player.press("Back");
  await player.press("Daily");
  await page.getByText("Its first try was deleted").waitFor();
  assert.equal((await player.figures())["Daily streak"], "0");
});

scenario(
  "a challenge whose game was deleted is played as a board that was seen",
  { settings: { grade: "gentle" } },
  async (player, page) => {
    await player.press("Start game");
    await player.settle();
    await player.click(3, 3);
    await win(player);
    await player.press("Challenge a friend");
    const challenge = await page.locator(".modal [readonly]").inputValue();

    const friend = await stage.visit(challenge, { seed: 7 });
    await friend.press("Accept");
    await friend.settle();
    await lose(friend);
    await openRecords(friend);
    await deleteListed(friend);
    await friend.page.goto(challenge);
    await friend.page.getByText("You have seen this board before").waitFor();
    await friend.press("Accept");
    await win(friend);
    await friend.press("Side by side");
    await friend.press("Send your game back");
    await page.goto(await friend.page.locator(".modal [readonly]").inputValue());
    await page.getByText("They used hints, paused, or knew the board.").waitFor();
    await friend.page.context().close();
  },
);

scenario(
  "Same board marks its safe start, and Play again then deals new mines",
  { settings: { grade: "gentle" } },
  async (player, page) => {
    await player.press("Start game");
    await player.settle();
    await player.click(3, 3);
    await win(player);
    await player.press("Same board");
    await eventually(() => player.cell(3, 3).getAttribute("aria-label"), "covered, safe start");
    await player.settle();
    await player.click(3, 3);
    await win(player);
    await player.press("Replay");
    await player.button("Play from here").waitFor();
    await page.goBack();
    await player.press("Play again");
    await page.locator(".board-name").getByText("Easy").waitFor();
  },
);

scenario("a phone calls a daily and practice by their names", { ...PHONE, prepare: onMonday }, async (player, page) => {
  await player.press("Daily");
  await player.press("Play Board");
  await page.locator(".game-name").getByText("Daily").waitFor();
  await page.goto(new URL(link("*.. ..* ..."), page.url()).href);
  await page.locator(".game-name").getByText("Practice").waitFor();
  await player.cell(1, 0).tap();
  await player.press("Menu");
  await player.button(/^Continue Daily · 0:/).waitFor();
  await player.button(/^Continue Practice · 0:/).waitFor();
});

scenario(
  "Tonight counts a game that was abandoned",
  { settings: { level: "hard", dealing: "classic" } },
  async (player, page) => {
    await page.evaluate(
      () => (localStorage["mineshaft.speed"] = '{"version":1,"data":{"show_panel":true,"keys":{"hint":"w"}}}'),
    );
    await page.reload();
    await player.press("Start game");
    await player.settle();
    await player.click(5, 5);
    await player.flag(29, 15);
    await player.keys("F2");
    await player.click(5, 5);
    await eventually(async () => (await player.figures()).Games, "1");

    await player.keys("?");
    const keys = (await page.locator(".help kbd").allInnerTexts()).flatMap((set) => set.split(" "));
    assert.equal(keys.filter((key) => key === "W").length, 1);
  },
);
