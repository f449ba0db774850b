// How quickly a 3-megapixel screenshot is read. docs/pictures.md gives the method.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";

import { choosePicture, screenshotOfGame } from "./support/screenshots.js";
import { BINARY, Stage } from "./support/stage.js";

const ROUNDS = 7;
const stage = await new Stage().start();
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(0);

const boards = String(execFileSync(BINARY, ["generate", "hard", "--start", "4,2", "--seed", "1", "--json"]));
const layout = JSON.parse(boards).rows.join(" ");
const { buffer } = await screenshotOfGame(stage, { layout, viewport: { width: 2200, height: 1380 } });
const file = path.join(stage.folder, "screenshot.png");
writeFileSync(file, buffer);

const native = [];
const inPage = [];
const memory = [];
for (let round = 0; round < ROUNDS; round++) {
  const began = performance.now();
  execFileSync(BINARY, ["analyze", "--json", file]);
  native.push(performance.now() - began);

  const player = await stage.visit();
  await player.press("Solve my board");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.page.evaluate(() => {
    window.answered = new Promise((resolve) => {
      let start;
      addEventListener("change", () => (start = performance.now()), { capture: true });
      new MutationObserver(() => document.querySelector(".proof h3") && resolve(performance.now() - start)).observe(
        document.body,
        { subtree: true, childList: true },
      );
    });
  });
  await choosePicture(player, buffer);
  inPage.push(await player.page.evaluate(() => window.answered));
  const module = await player.page.evaluate(
    () => performance.getEntriesByType("resource").find(({ name }) => name.endsWith("first.js")).name,
  );
  const readerBytes = async (url) => (await (await import(url)).default()).memory.buffer.byteLength;
  memory.push((await player.page.workers().at(-1).evaluate(readerBytes, module.replace("first", "pictures"))) / 1e6);
  await player.page.context().close();
}
console.log(`The whole command: ${median(native)} ms`);
console.log(`In the page: ${median(inPage)} ms, with ${median(memory)} MB in the reader's module`);
await stage.stop();
