// How soon a floor is ready after the choice at its Landing. docs/endless.md gives the method.

import { descend, skipFloor } from "./support/descent.js";
import { DOUBLE_CLICK } from "./support/player.js";
import { DESKTOP, PHONE, Stage } from "./support/stage.js";

const [SEEDS, LAST_FLOOR] = [[1, 2, 3, 4], 16];

/** Runs in the page: from each click until the frame after a dealt floor was painted. */
function timeFloors() {
  window.times = [];
  addEventListener(
    "click",
    async ({ target, timeStamp }) => {
      if (!target.closest(".way")) return;
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (document.querySelector(".landing, [aria-busy=true]"));
      window.times.push(performance.now() - timeStamp);
    },
    { capture: true },
  );
}

const stage = await new Stage().start();
try {
  for (const [level, device] of [
    ["easy", PHONE],
    ["hard", PHONE],
    ["easy", DESKTOP],
    ["hard", DESKTOP],
  ]) {
    const times = [];
    for (const seed of SEEDS) {
      const player = await stage.visit("", { ...device, seed, settings: { level } });
      await player.press("Endless mode");
      await player.page.waitForTimeout(DOUBLE_CLICK);
      await player.keys("ArrowUp", "Space");
      await player.page.getByRole("gridcell", { name: "empty" }).first().waitFor();
      await player.page.evaluate(timeFloors);
      for (let floor = 1; floor < LAST_FLOOR; floor++) {
        await skipFloor(player);
        await descend(player, [2, 3].includes((floor % 4) + 1) ? (floor + seed) % 2 : 0);
        await player.page.waitForFunction((count) => window.times.length === count, floor);
      }
      times.push(...(await player.page.evaluate(() => window.times)));
      await player.page.context().close();
    }
    times.sort((a, b) => a - b);
    const figures = [0.5, 0.9, 1].map((share) => times[Math.ceil(times.length * share) - 1].toFixed(0));
    console.log(
      `From ${level} at ${device.viewport.width} pixels, ${times.length} floors: median / 90th percentile / worst ${figures.join(" / ")} ms`,
    );
  }
} finally {
  await stage.stop();
}
