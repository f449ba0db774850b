// How quickly the page judges a move, gives a hint, and makes a puzzle. docs/puzzles.md gives the method.

import { campaign, solution } from "./support/puzzles.js";
import { Stage } from "./support/stage.js";

const IDEAS = "Count,Together,Apart,Runs,Liar,Double,Difference,Sight,Every square,No three,Pairs,Connected".split(",");
const stage = await new Stage().start();
const player = await stage.visit();
const { page } = player;

function report(what, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const figures = [0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  console.log(`${what}, ${times.length} times: ${figures.join(" / ")} ms`);
}

/** From an input's first listener to its last. */
async function timeInput(name, action) {
  await page.evaluate((name) => {
    addEventListener(name, () => (window.began = performance.now()), { capture: true, once: true });
    addEventListener(name, () => (window.took = performance.now() - window.began), { once: true });
  }, name);
  await action();
  return page.evaluate(() => window.took);
}

console.log("Median / 99th percentile / worst");
await player.press("Puzzles");
const moves = [];
const hints = [];
for (const puzzle of campaign().filter(({ title }) => title.endsWith("-10"))) {
  await player.press(new RegExp(`^${puzzle.title},`));
  await player.settle();
  const steps = solution(puzzle);
  const last = steps.at(-1);
  for (const [x, y, isMine] of steps) {
    hints.push(await timeInput("keydown", () => player.keys("h")));
    await player.keys("Escape");
    // The last cell the wrong way round is always a slip.
    moves.push(
      await timeInput(last[2] ? "click" : "pointerdown", () =>
        player.click(last[0], last[1], last[2] ? "left" : "right"),
      ),
    );
    moves.push(await timeInput(isMine ? "pointerdown" : "click", () => player.click(x, y, isMine ? "right" : "left")));
  }
  await player.press("Back");
}
report("A move", moves);
report("A hint", hints);

const making = [];
for (const name of [/^Fresh puzzle/, "7×7", "Hard"]) await player.press(name);
for (const idea of IDEAS) {
  await player.press(idea);
  for (let round = 0; round < 3; round++) {
    await timeInput("click", () => player.press("Make a puzzle"));
    const shown = await page.waitForFunction(
      () => document.querySelector("[role=grid]") && performance.now() - window.began,
    );
    making.push(await shown.jsonValue());
    await player.press("Back");
  }
  await player.press(idea);
}
report("A fresh Hard 7x7", making);
await stage.stop();
