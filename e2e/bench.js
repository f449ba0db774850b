// The page's figures. docs/performance.md gives the method.

import { readFileSync } from "node:fs";

import { downloadedBytes } from "./support/download.js";
import { deduce } from "./support/logic.js";
import { Stage } from "./support/stage.js";

const stage = await new Stage().start();
const report = (what, figure) => console.log(what.padEnd(62), figure);
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const spread = (times) =>
  [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1)).join(" / ") + ` ms of ${times.length}`;

/** Runs in the page: times each button event that paints, from its arrival to its last painting. */
function timeInput() {
  let painted;
  const { restore } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.restore = function () {
    restore.call(this);
    painted = performance.now();
  };
  window.times = [];
  for (const type of ["mousedown", "mouseup"]) {
    let start;
    addEventListener(type, () => (start = performance.now()), { capture: true });
    addEventListener(
      type,
      () => painted > start && window.times.push({ drawn: painted - start, handled: performance.now() - start }),
    );
  }
}

function reportInput(board, times) {
  report(`Input to finished drawing, ${board}`, spread(times.map(({ drawn }) => drawn)));
  report("  and to the end of saving and sound", spread(times.map(({ handled }) => handled)));
}

async function begin(custom, settings = {}, seed = 1, prepare) {
  const player = await stage.visit("", {
    seed,
    prepare,
    serviceWorkers: "block",
    settings: { level: "custom", custom, ...settings },
  });
  await player.press("Start game");
  await player.page.waitForTimeout(600);
  await player.page.evaluate(timeInput);
  return player;
}

function showCounters(page) {
  const counters =
    "time estimated_time bbbv bbbv_per_second clicks clicks_per_second ioe correctness throughput openings islands path rqp stnb".split(
      " ",
    );
  return page.addInitScript((data) => (localStorage["mineshaft.speed"] = JSON.stringify({ version: 1, data })), {
    show_panel: true,
    counters,
  });
}

/** Flags and digs as the saved layout allows, which keeps the game going without a solver. */
async function playMoves(player, width, count) {
  const { page } = player;
  const deal = await page.evaluate(
    () =>
      Object.values(localStorage)
        .join("\n")
        .match(/ deal \S+ \S+ \S+ (\S+)/)[1],
  );
  const mines = Buffer.from(deal, "base64");
  const covered = await page.getByRole("gridcell", { name: "covered" }).evaluateAll((cells) =>
    cells.map((cell) => ({
      ...cell.getBoundingClientRect().toJSON(),
      column: cell.ariaColIndex - 1,
      row: cell.parentElement.ariaRowIndex - 1,
    })),
  );
  await page.evaluate(() => (window.times.length = 0));
  for (const { x, y, column, row } of covered
    .filter(({ x, y }) => y > 80 && y < 780 && x > 0 && x < 1200)
    .slice(0, count)) {
    const index = row * width + column;
    await page.mouse.click(x + 9, y + 9, { button: (mines[index >> 3] >> (index & 7)) & 1 ? "right" : "left" });
    await page.waitForTimeout(30);
  }
  return page.evaluate(() => window.times);
}

/** Plays Mercy and Strict by simple logic, and times each dig that waits for the worker until its cell shows. */
async function timeGuesses(count) {
  const times = [];
  for (const guesses of ["mercy", "strict"]) {
    const player = await begin([30, 16, 99], { dealing: "classic", guesses, quick: true });
    const { page } = player;
    await page.evaluate(() => {
      let clicked, isHandled;
      window.waits = [];
      addEventListener("mouseup", () => ([clicked, isHandled] = [performance.now(), false]), { capture: true });
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...message) {
        isHandled ||= performance.now() - clicked < 20 && "asked";
        postMessage.apply(this, message);
      };
      const note = () => isHandled === "asked" && ((isHandled = true), window.waits.push(performance.now() - clicked));
      new MutationObserver(note).observe(document.querySelector("[role=grid]"), {
        subtree: true,
        attributeFilter: ["aria-label"],
      });
    });
    while ((await page.evaluate(() => window.waits.length)) < count / 2) {
      const labels = await player.labels();
      const { safe, unknown } = deduce(labels);
      if (labels.flat().some((label) => label.startsWith("mine")) || safe.length + unknown.length === 0)
        await player.keys("F2");
      for (const { x, y } of safe.length > 0 ? safe : unknown.slice(0, 1)) {
        await player.click(x, y);
        await page.waitForTimeout(15);
      }
      await page.waitForTimeout(100);
    }
    times.push(...(await page.evaluate(() => window.waits)).slice(0, count / 2));
    await page.context().close();
  }
  return times;
}

/** The main thread's busy time for each of 100 wheel steps, a frame apart. */
async function timeWheel(page, step) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const times = [];
  for (let frame = 0; frame < 100; frame++) {
    const before = await busy();
    await page.mouse.wheel(...step(frame));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    times.push(1000 * ((await busy()) - before));
  }
  return times;
}

/** Each is on a fresh page and with its own seed, since some deals take many more tries than others. */
async function timeFirstClicks(count) {
  const times = [];
  for (let seed = 1; seed <= count; seed++) {
    const player = await begin([30, 16, 99], {}, seed);
    await player.page.evaluate(timeOpening);
    await player.click(15, 8);
    times.push(await (await player.page.waitForFunction(() => window.opened)).jsonValue());
    await player.page.context().close();
  }
  return times;
}

/** Runs in the page: times a click, from its release until a cell shows as open. */
function timeOpening() {
  addEventListener("mouseup", () => (window.clicked = performance.now()), { capture: true });
  const note = () => (window.opened ??= performance.now() - window.clicked);
  new MutationObserver(note).observe(document.querySelector("[role=grid]"), {
    subtree: true,
    attributeFilter: ["aria-label"],
  });
}

/** The private memory of the largest renderer process. */
async function memory() {
  const { processInfo } = await (await stage.browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s+(\d+)/)[1]);
  return `${Math.round(Math.max(...sizes) / 1024)} MB`;
}

try {
  console.log("Times are median / 99th percentile / worst.");
  report("First click on Hard, no-guess deal included", spread(await timeFirstClicks(15)));
  let player = await begin([30, 16, 99]);
  await player.click(15, 8);
  reportInput("Hard", await playMoves(player, 30, 300));
  const { title, game } = await downloadedBytes(player.page);
  report("Title before the WebAssembly, gzip", `${(title / 1000).toFixed(1)} KB`);
  report("All that a classic game needs, gzip", `${(game / 1000).toFixed(1)} KB`);
  await player.page.waitForTimeout(1000);
  const frames = await player.page.evaluate(async () => {
    let count = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (count++, request(draw));
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return count + document.getAnimations().length;
  });
  report("Frames requested and animations running in 3 idle seconds", frames);
  await player.page.context().close();

  for (let run = 1; run <= 3; run++) {
    player = await begin([30, 16, 99], { theme: "classic", cell_size: 24, quick: true }, run, showCounters);
    await player.click(15, 8);
    await player.page.getByText("No guessing").waitFor();
    reportInput("Hard with all counters", await playMoves(player, 30, 300));
    await player.page.context().close();
  }

  player = await begin([30, 16, 122], { grid: "hex" });
  await player.click(15, 8);
  await player.page.getByText("No guessing").waitFor();
  reportInput("Hard on hexagons", await playMoves(player, 30, 300));
  await player.page.context().close();

  report("A guess rule's answer on Hard, from the click", spread(await timeGuesses(300)));

  player = await begin([1000, 1000, 200_000]);
  await player.click(500, 500);
  await player.page.getByText("No guessing").waitFor();
  reportInput("1000x1000", await playMoves(player, 1000, 300));
  report("Main thread a frame, panning 1000x1000", spread(await timeWheel(player.page, () => [23, 17])));
  await player.page.keyboard.down("Control");
  report(
    "Main thread a frame, zooming 1000x1000",
    spread(await timeWheel(player.page, (frame) => [0, frame % 50 < 25 ? 4 : -4])),
  );
  if (process.platform === "linux") report("Memory at 1000x1000, the worker's included", await memory());
  await player.page.context().close();

  for (const dealing of ["classic", "no_guess"]) {
    const times = [];
    for (let seed = 1; seed <= 5; seed++) {
      player = await begin([1000, 1000, 1], { dealing }, seed);
      await player.page.evaluate(timeOpening);
      await player.click(500, 500);
      await player.result("You won");
      times.push(await player.page.evaluate(() => window.opened));
      await player.page.context().close();
    }
    report(`One click that deals and opens a million cells, ${dealing}`, spread(times));
  }
} finally {
  await stage.stop();
}
