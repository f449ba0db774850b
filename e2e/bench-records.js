// How quickly the Records screen opens, and a game is reviewed. docs/performance.md gives the method.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { fillRecords } from "./support/many-games.js";
import { BINARY, Stage } from "./support/stage.js";

const GAMES = 50_000;
const ROUNDS = 7;
const stage = await new Stage().start();
const report = (what, times) =>
  console.log(
    what.padEnd(52),
    [0, times.length >> 1, -1]
      .map((rank) =>
        times
          .toSorted((a, b) => a - b)
          .at(rank)
          .toFixed(0),
      )
      .join(" / "),
    "ms",
  );

/** From the button's release to the frame that shows the history. */
async function timeOpening(player) {
  await player.page.evaluate(() => {
    window.opened = new Promise((resolve) => {
      let start;
      addEventListener("mouseup", () => (start = performance.now()), { capture: true, once: true });
      const observer = new MutationObserver(() => {
        if (!document.querySelector(".history tbody tr")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.body, { subtree: true, childList: true });
    });
  });
  await player.press("Records");
  return player.page.evaluate(() => window.opened);
}

/** From the viewer's appearing until its review does, for each Expert replay in a folder, each on a page that has just loaded. */
async function timeReviews(folder) {
  const games = String(execFileSync(BINARY, ["replay", "--json", folder]))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const times = [];
  for (const { file } of games.filter(({ mines }) => mines === 99)) {
    const player = await stage.visit();
    await player.page.evaluate(() => {
      window.reviewed = new Promise((resolve) => {
        let start;
        new MutationObserver(() => {
          if (document.querySelector(".pane .waiting")) start ??= performance.now();
          else if (start) resolve(performance.now() - start);
        }).observe(document.body, { subtree: true, childList: true });
      });
    });
    await player.drop({ game: readFileSync(file) });
    times.push(await player.page.evaluate(() => window.reviewed));
    await player.page.context().close();
  }
  return times;
}

try {
  const player = await stage.visit("", { settings: { grade: "gentle" } });
  const { page } = player;
  await fillRecords(player, GAMES);
  console.log("Times are best / median / worst.");

  const [cold, warm] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    // Going straight there would be a reload, which returns to the Records screen.
    await page.goto("about:blank");
    await page.goto(stage.url);
    await page.waitForTimeout(2500);
    cold.push(await timeOpening(player));
    await player.press("Back");
    await page.waitForTimeout(500);
    warm.push(await timeOpening(player));
  }
  report("Records, first time after the page loads", cold);
  report("Records, again", warm);
  if (process.argv[2])
    report("The first review of an Expert game after a page load", await timeReviews(process.argv[2]));
  else console.log("Reviews are not timed: that takes --replays DIR.");
} finally {
  await stage.stop();
}
