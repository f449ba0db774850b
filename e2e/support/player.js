// Plays the page by real input, and reads it through the handles that screen readers use.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const SYMBOLS = {
  covered: "#",
  flag: "F",
  "flag, wrong": "w",
  "flag, wrong, caused the loss": "W",
  "question mark": "?",
  empty: "0",
  rubble: "-",
  wall: "|",
  mine: "*",
  "mine, exploded": "X",
  未挖开: "#",
  旗子: "F",
  "旗子，插错了": "w",
  "旗子，插错了，导致踩雷": "W",
  问号: "?",
  空地: "0",
  碎石: "-",
  岩壁: "|",
  地雷: "*",
  "地雷，已爆炸": "X",
};

/** A little longer than the game's double-click interval. */
export const DOUBLE_CLICK = 520;

/** Runs in the page, and keeps the latest release of a button, a finger or a key. */
export function noteReleases() {
  for (const name of ["pointerup", "keyup"]) {
    addEventListener(name, (event) => (window.lastRelease = event), { capture: true });
  }
}

/** The link to a layout drawn with `*` for mines and a space between rows. */
export function link(picture) {
  const rows = picture.trim().split(/\s+/);
  const sides = [rows[0].length, rows.length].map(String);
  const b = sides.map((side) => side.padStart(Math.max(...sides.map((s) => s.length)), "0")).join("");
  const bits = rows.join("").replaceAll(".", "0").replaceAll("*", "1");
  const m = bits.match(/.{1,5}/g).map((group) => parseInt(group.padEnd(5, "0"), 2).toString(32));
  return `?b=${b}&m=${m.join("")}`;
}

export class Player {
  constructor(page) {
    this.page = page;
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  button(name) {
    return this.page.getByRole("button", { name }).last();
  }

  /** Presses a button on purpose: never so soon after a click in the same place that the two are a double click. */
  async press(name) {
    await this.#unfoldFor(name);
    const box = await this.button(name).boundingBox();
    // A button that has just been built anew has no box.
    if (box) await this.#doubleClickEnds([box.x + box.width / 2, box.y + box.height / 2]);
    await this.button(name).click();
  }

  /** Opens the fold, such as a card's More, that a button lies under. */
  async #unfoldFor(name) {
    const folded = this.page.getByRole("button", { name, includeHidden: true });
    const fold = this.page.locator("details:not([open])").filter({ has: folded }).locator("summary");
    await this.button(name).or(fold).first().waitFor();
    if ((await this.button(name).count()) === 0) await this.unfold(fold);
  }

  async unfold(summary = this.page.locator("details:not([open]) > summary").first()) {
    await this.#doubleClickEnds();
    await summary.click();
  }

  /** Sets one of the records' filters. */
  async filter(name, label) {
    await this.history();
    const list = this.page.getByRole("combobox", { name });
    if ((await list.count()) === 0) await this.unfold(this.page.locator("summary", { hasText: "Filters" }));
    await list.selectOption({ label });
  }

  async chooseLanguage(name) {
    await this.press(/^(Language|语言)/);
    await this.settle();
    await this.page.getByText(name, { exact: true }).click();
  }

  /** Waits until a press at this place, or else anywhere, would be no second half of a double click. */
  #doubleClickEnds(place) {
    const hasEnded = ([place, interval]) => {
      const last = window.lastRelease;
      const isElsewhere = last && place && !(Math.hypot(place[0] - last.clientX, place[1] - last.clientY) < 25);
      return !last || isElsewhere || performance.now() > last.timeStamp + interval;
    };
    return this.page.waitForFunction(hasEnded, [place, DOUBLE_CLICK]);
  }

  /** Waits until the page is ready for a new, deliberate move. */
  async settle() {
    await this.#doubleClickEnds();
    await this.page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
    await this.still();
  }

  /** Waits until the layout has had its frames, and all transitions that end have ended. */
  still() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 2000);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    });
  }

  /** Waits until the board's picture has been the same for ten frames. */
  boardRests() {
    return this.page
      .locator("canvas")
      .first()
      .evaluate(async (canvas) => {
        let before = "";
        for (let same = 0; same < 10;) {
          await new Promise(requestAnimationFrame);
          const picture = canvas.toDataURL();
          same = picture === before ? same + 1 : 0;
          before = picture;
        }
      });
  }

  /** Only for where time itself is what is tested: a finger that is held, a clock, or a person's pace. */
  takeTime(duration) {
    return this.page.waitForTimeout(duration);
  }

  /** Taps or clicks twice in one place, as fast as a hand does. */
  async twice(locator, { touch = false } = {}) {
    await this.settle();
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    const at = [box.x + box.width / 2, box.y + box.height / 2];
    const tap = () => (touch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
    await tap();
    await this.takeTime(130);
    await tap();
    await this.settle();
  }

  cell(x, y) {
    return this.page.locator(`[role=row][aria-rowindex="${y + 1}"] [role=gridcell][aria-colindex="${x + 1}"]`);
  }

  async centre(x, y) {
    const box = await this.cell(x, y).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async hover(x, y) {
    await this.page.mouse.move(...(await this.centre(x, y)));
  }

  async click(x, y, button = "left") {
    await this.page.mouse.click(...(await this.centre(x, y)), { button });
  }

  flag(x, y) {
    return this.click(x, y, "right");
  }

  /** The cells' labels, row by row. */
  async labels() {
    await this.page.getByRole("grid").waitFor();
    return this.page.evaluate(() =>
      [...document.querySelectorAll("[role=row]")].map((row) => [...row.children].map((cell) => cell.ariaLabel)),
    );
  }

  /** The board as text, with a space between rows and `>` for the stairs. */
  async picture() {
    const symbol = (label) =>
      SYMBOLS[label] ?? SYMBOLS[label.split(/, glint|，闪光/)[0]] ?? (/^\d$/.test(label) ? label : ">");
    return (await this.labels()).map((row) => row.map(symbol).join("")).join(" ");
  }

  async size() {
    const grid = this.page.getByRole("grid");
    return `${await grid.getAttribute("aria-colcount")}x${await grid.getAttribute("aria-rowcount")}`;
  }

  minesLeft() {
    return this.page.getByRole("status", { name: "Mines left" }).innerText();
  }

  /** The colour that is painted at a cell's middle, or at a fraction of the way across and down. */
  async colour(x, y, [across, down] = [0.5, 0.5]) {
    return this.cell(x, y).evaluate(
      (cell, [across, down]) => {
        const canvas = document.querySelector("canvas");
        const [box, frame] = [cell, canvas].map((element) => element.getBoundingClientRect());
        const at = [box.x - frame.x + box.width * across, box.y - frame.y + box.height * down];
        return [
          ...canvas.getContext("2d").getImageData(...at.map((px) => Math.floor(px * devicePixelRatio)), 1, 1).data,
        ];
      },
      [across, down],
    );
  }

  /** Runs `action`, and returns every different picture that the canvas showed over a cell. */
  async film(x, y, action, duration = 700) {
    await this.cell(x, y).evaluate((cell) => {
      const canvas = document.querySelector("canvas");
      const [box, frame] = [cell, canvas].map((element) => element.getBoundingClientRect());
      const area = [box.x - frame.x, box.y - frame.y, box.width, box.height].map((px) => px * devicePixelRatio);
      const frames = (window.frames_ = []);
      (function record() {
        const pixels = canvas.getContext("2d").getImageData(...area).data;
        const brightness =
          pixels.reduce((sum, value, i) => (i % 4 === 3 ? sum : sum + value), 0) / (pixels.length * 0.75);
        if (frames.at(-1) !== brightness) frames.push(brightness);
        if (window.frames_ === frames) requestAnimationFrame(record);
      })();
    });
    await action();
    await this.takeTime(duration);
    return this.page.evaluate(() => window.frames_.slice());
  }

  /** Does nothing unless `SCREENSHOTS` names a folder. */
  async keepScreenshot(name) {
    if (!process.env.SCREENSHOTS) return;
    const file = `${name.replace(/\W+/g, "-").slice(0, 50)}.png`;
    await this.page.screenshot({ path: path.join(process.env.SCREENSHOTS, file), scale: "css" });
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The column and row of the focused cell. */
  cursor() {
    return this.page.evaluate(() => {
      const cell = document.activeElement;
      return [cell.ariaColIndex - 1, cell.parentElement.ariaRowIndex - 1];
    });
  }

  /** Pretends that the tab was hidden or shown, which a headless browser never does. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async chooseCustom(width, height, mines) {
    await this.press(/^Custom/);
    for (const [name, value] of Object.entries({ Width: width, Height: height, Mines: mines })) {
      await this.page.getByRole("spinbutton", { name }).fill(String(value));
    }
    await this.press("Apply");
  }

  /** The result card's figures by name. */
  async result(heading) {
    const card = this.page.getByRole("dialog", { name: heading });
    await card.waitFor();
    const [names, values] = await Promise.all(["dt", "dd"].map((tag) => card.locator(tag).allTextContents()));
    return Object.fromEntries(names.map((name, i) => [name, parseFloat(values[i].replaceAll(",", ""))]));
  }

  /** Drops files, given as names and contents, on the page. */
  async drop(files) {
    const folder = mkdtempSync(path.join(tmpdir(), "mineshaft-"));
    this.page.once("close", () => rmSync(folder, { recursive: true }));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), content);
    }
    const dropped = [...new Set(Object.keys(files).map((name) => path.join(folder, name.split("/")[0])))];
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.devtools.send("Input.dispatchDragEvent", {
        type,
        x: 200,
        y: 200,
        data: { items: [], files: dropped, dragOperationsMask: 1 },
      });
    }
  }

  /** Presses a button, and returns the file that it saves. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path());
  }

  /** The values of the page's terms, by name. */
  figures() {
    return this.page
      .locator("dt")
      .evaluateAll((terms) =>
        Object.fromEntries(terms.map((term) => [term.textContent, term.nextElementSibling.textContent])),
      );
  }

  /** The history's rows, as text. */
  async history() {
    const table = this.page.getByRole("table", { name: "History" });
    await table.or(this.page.getByText("No games yet")).waitFor();
    return (await table.locator("tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
  }

  /** Sends touch points through the browser's own input pipeline. */
  async touch(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(([x, y, id], index) => ({ x, y, id: id ?? index }));
    await this.devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }
}
