// Times each answer of a Rush, from the mouse's release until the next position has been painted.

import { solve } from "./support/drills.js";
import { PHONE, Stage } from "./support/stage.js";

const POSITIONS = 50;

/** Runs in the page. */
function timeReleases() {
  window.times = [];
  const { port1, port2 } = new MessageChannel();
  // A message is taken only once the page has done all that the release led to.
  port1.onmessage = ({ data }) => window.times.push(performance.now() - data);
  addEventListener("pointerup", ({ timeStamp }) => port2.postMessage(timeStamp), { capture: true });
}

const stage = await new Stage().start();
try {
  const player = await stage.visit("?rush=1-0-3fa9c2e10b7d4e55", PHONE);
  await player.press("Start");
  await player.page.evaluate(timeReleases);
  let unchanged = 0;
  for (let count = 0; count < POSITIONS; count++) {
    await player.settle();
    const before = await player.picture();
    await player.click(...(await solve(player)).safe[0]);
    const isThere = await player.page.getByRole("grid").count();
    unchanged += Number(!isThere || (await player.picture()) === before);
  }
  const times = (await player.page.evaluate(() => window.times)).sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(1));
  console.log(`${times.length} positions: median ${median} ms, worst ${worst} ms, ${unchanged} not ready`);
} finally {
  await stage.stop();
}
