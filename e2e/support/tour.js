// A walk through every screen, in any language.

import { savedFloor, walkTo } from "./descent.js";
import { link } from "./player.js";
import { wordsOf } from "./words.js";

const LOSING = link("*........ ......... ......... ......... ......... ......... ......... ......... ....*.*..");

/** A player on the tour. `look` is called with each screen's name while it shows. */
export class Tourist {
  constructor(player, lang, look) {
    this.player = player;
    this.page = player.page;
    this.say = wordsOf(lang);
    this.look = look;
  }

  async see(screen, ready) {
    await this.page.locator(ready).first().waitFor();
    await this.player.still();
    await this.look(screen);
  }

  press(english) {
    return this.player.press(this.say(english));
  }

  /** Presses a button, and sees the screen that it leads to. */
  async visit(english, screen, ready) {
    await this.press(english);
    await this.see(screen, ready);
  }

  async go(query = `?visit=${Math.random()}`) {
    await this.page.goto(new URL(`/${query}`, this.page.url()).href);
    await this.page.locator("#app button:enabled").first().waitFor();
  }

  async unfold() {
    const folded = this.page.locator("details:not([open]) > summary");
    while (await folded.count()) await this.player.unfold();
  }
}

async function firstVisit(tourist) {
  await tourist.see("title-new", ".menu button:enabled");
  await tourist.visit("Choose a board", "picker", ".settings");
  await tourist.go();
  await tourist.visit("Language", "languages", ".settings");
}

async function classicGame(tourist) {
  const { player } = tourist;
  await tourist.visit("Start game", "game", "[role=grid]");
  await player.settle();
  await player.click(4, 4);
  await tourist.visit("Hint", "hint", ".hint:not(.thinking)");
  await tourist.visit("Explain", "proof", ".hint");
  await player.keys("Escape", "?");
  await tourist.see("keys", "dialog, [role=dialog]");
}

async function lossAndReplay(tourist) {
  const { player } = tourist;
  await tourist.go(LOSING);
  await player.click(4, 4);
  await player.click(6, 8);
  await tourist.see("lost", ".result .cause:text-matches('9')");
  await tourist.unfold();
  await tourist.visit("View board", "lost-aside", ".strip");
  await tourist.press("Show result");
  await tourist.visit("Show me why", "viewer", ".verdict ol");
  await tourist.visit("Export", "export", ".formats");
  await tourist.press("Close");
  await tourist.visit("Analyse", "analysis", ".brushes");
}

async function win(tourist) {
  const { player } = tourist;
  await tourist.press("Start game");
  await player.settle();
  await player.click(4, 4);
  await player.page.waitForFunction(() => "mineshaft.save.classic" in localStorage);
  const { mines } = await savedFloor(player, "classic");
  for (let index = 0; index < 81; index++) {
    const [x, y] = [index % 9, Math.floor(index / 9)];
    const isMine = mines.some((mine) => mine.x === x && mine.y === y);
    const isCovered = tourist.say("covered").test(await player.cell(x, y).getAttribute("aria-label"));
    if (!isMine && isCovered) await player.click(x, y);
  }
  await tourist.see("won", ".result .medal");
  await tourist.unfold();
  await tourist.see("won-unfolded", ".result");
}

async function endless(tourist) {
  const { player } = tourist;
  await tourist.visit("Endless mode", "endless", ".run");
  await player.settle();
  await player.click(4, 4);
  await player.page.waitForFunction(() => "mineshaft.save.endless" in localStorage);
  await walkTo(player, (await savedFloor(player)).stairs);
  await player.keys("Space");
  await player.settle();
  await player.keys("Space");
  await tourist.see("landing", ".standing");
  await tourist.go();
  await tourist.visit("Collection", "collection", ".records");
}

async function daily(tourist) {
  await tourist.visit("Daily #…", "daily", ".calendar");
  await tourist.page.locator(".challenge .plank").first().click();
  await tourist.page.getByRole("gridcell", { name: /^\d/ }).first().waitFor();
  await tourist.player.settle();
  await tourist.visit("Restart", "question", ".question");
}

async function menus(tourist) {
  await tourist.see("title", ".resume");
  await tourist.visit("Records", "records", ".history");
  await tourist.unfold();
  await tourist.see("records-unfolded", ".filters");
  await tourist.go();
  await tourist.visit("Rivals", "rivals", ".records");
  await tourist.go();
  await tourist.visit("Solve my board", "solve", "[data-screen=analysis] .plank");
  await tourist.go();
  await tourist.visit("Settings", "settings", ".settings");
  await tourist.visit("Keys and counters", "speed", ".speed");
}

async function coach(tourist) {
  await tourist.visit("Coach", "coach", ".rating");
  await tourist.unfold();
  await tourist.see("coach-unfolded", ".tiles");
  await tourist.visit("Start drills", "drill", "[role=grid]");
  await tourist.page.goBack();
  await tourist.visit("Play Rush", "rush", "[data-screen=rush] .plank");
  await tourist.go();
  await tourist.visit("Tutorial", "tutorial", ".signboard");
  await tourist.visit("Learn by playing", "lesson", "[role=grid]");
  await tourist.visit("Show me", "lesson-shown", ".remark ol");
}

async function puzzles(tourist) {
  await tourist.visit("Puzzles", "puzzles", ".puzzle-map");
  await tourist.visit("Play …", "puzzle", "[role=grid]");
  await tourist.visit("Hint", "puzzle-hint", "[role=grid]");
  await tourist.page.goBack();
  await tourist.visit("Fresh puzzle", "puzzle-fresh", "[data-screen=fresh-puzzle] .plank");
  await tourist.page.goBack();
  await tourist.visit("Editor", "puzzle-editor", "[role=grid]");
}

async function club(tourist) {
  const { page } = tourist;
  await tourist.visit("Club", "club-door", ".door");
  await tourist.visit("I play on another device", "club-pair", "[data-screen=pair] .door");
  await page.goBack();
  await page.getByRole("textbox", { name: tourist.say("Name") }).fill(`Ada ${Date.now() % 10_000}`);
  await tourist.visit("Join", "club", ".devices");
  await tourist.visit("Add a device", "club-keep", ".modal");
  await tourist.visit("Keep my progress", "club-code", ".qr");
  await page
    .locator(".modal")
    .getByRole("button", { name: tourist.say("Close") })
    .click();
  await tourist.visit("Sign out", "club-sign-out", ".modal");
  await tourist.press("Cancel");
  await tourist.visit("My page", "club-player", ".person");
  await page.goBack();
  await tourist.visit("New race", "club-lobby", ".lobby");
  await tourist.visit("Start", "club-race", "[role=grid]");
  await tourist.player.settle();
  await tourist.press("End round");
  await page.locator(".modal .plank").last().click();
  await tourist.see("club-results", ".results");
}

/** Each starts at the title, and may need what those before it have left. */
export const PARTS = [firstVisit, lossAndReplay, win, classicGame, endless, daily, menus, coach, puzzles, club];
