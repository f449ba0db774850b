// What differs between browsers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Firefox } from "./support/firefox.js";
import { digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { campaign, solution } from "./support/puzzles.js";
import { eventually, scenario, stage } from "./support/suite.js";

const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1";

test("Firefox plays a game while it resists fingerprinting: keys, a hint, a win and the records", async () => {
  const firefox = await Firefox.start({ "privacy.resistFingerprinting": true });
  try {
    await firefox.visit(stage.url);
    // The deal is not seeded here, and on a harder board the test would have to guess.
    await firefox.run(
      () => (localStorage["mineshaft.settings"] = JSON.stringify({ version: 1, data: { grade: "gentle" } })),
    );
    await firefox.visit(stage.url);
    await firefox.press("Start game");
    await firefox.click(4, 4);
    await firefox.press("Hint");
    await firefox.press("Explain");
    await firefox.press("Make the move");
    await firefox.type("n");
    await eventually(() => firefox.run(() => document.activeElement.getAttribute("role")), "gridcell");
    await digUntil(firefox, () => false);
    await eventually(() => firefox.run(() => document.querySelector("dialog h2")?.textContent), "You won");
    await firefox.press("Menu");
    await firefox.press("Records");
    await eventually(() => firefox.run(() => document.querySelectorAll(".history tbody tr").length), 1);
  } finally {
    await firefox.stop();
  }
});

test("Firefox plays a puzzle", async () => {
  const firefox = await Firefox.start({});
  try {
    await firefox.visit(stage.url);
    await firefox.press("Puzzles");
    await firefox.press("Play 1-1");
    for (const [x, y] of solution(campaign()[0]).filter(([, , isMine]) => !isMine)) {
      await firefox.click(x, y);
    }
    await eventually(() => firefox.run(() => document.querySelectorAll(".open").length > 2), true);
  } finally {
    await firefox.stop();
  }
});

const countReadbacks = (page) =>
  page.addInitScript(() => {
    window.readbacks = 0;
    for (const [type, name] of [
      [CanvasRenderingContext2D, "getImageData"],
      [HTMLCanvasElement, "toDataURL"],
      [HTMLCanvasElement, "toBlob"],
    ]) {
      const read = type.prototype[name];
      type.prototype[name] = function (...values) {
        window.readbacks++;
        return read.apply(this, values);
      };
    }
  });

scenario(
  "no canvas is read back, and a lost one is painted again",
  { prepare: countReadbacks, settings: { level: "hard" } },
  async (player, page) => {
    await player.press("Start game");
    await player.flag(0, 0);
    assert.equal(await page.evaluate(() => window.readbacks), 0);
    const colour = await player.colour(29, 15);
    await page.locator(".stage canvas").evaluate((canvas) => {
      canvas.getContext("2d").reset();
      for (const type of ["contextlost", "contextrestored"]) canvas.dispatchEvent(new Event(type));
    });
    await eventually(() => player.colour(29, 15), colour);
  },
);

scenario("a browser that is too old is told what it needs", { serviceWorkers: "block" }, async (_, page) => {
  for (const age of [() => (WebAssembly.validate = () => false), () => (window.Worker = class {})]) {
    const old = await page.context().newPage();
    await old.addInitScript(age);
    await old.goto(stage.url);
    await old
      .getByRole("alert")
      .getByText(/too old.*Firefox 115/)
      .waitFor();
  }
});

scenario("the styles use no selector that Firefox 115 lacks", {}, async (player, page) => {
  await player.press("Records");
  await player.history();
  const rules = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  assert.ok(rules.length > 300);
  assert.deepEqual(
    rules.filter((rule) => /:has\(|&/.test(rule)),
    [],
  );
});

const countRequests = (page) =>
  page.addInitScript(() => {
    navigator.storage.persist = async () => (sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1);
  });

scenario(
  "the browser is asked once to keep the data, when there is some",
  { address: link("*.*."), prepare: countRequests },
  async (player, page) => {
    const asked = () => page.evaluate(() => sessionStorage.asked);
    await player.click(1, 0);
    assert.equal(await asked(), undefined);
    await player.click(3, 0);
    await player.result("You won");
    await page.reload();
    await player.click(0, 0);
    await player.result("You lost");
    assert.equal(await asked(), "1");
  },
);

scenario(
  "Safari's player is told of its seven days, and offered the export",
  { userAgent: SAFARI },
  async (player, page) => {
    assert.equal(await page.getByText("seven days").count(), 0);
    await player.press("Start game");
    await player.click(0, 0);
    await player.press("Menu");
    await page.getByRole("alert").getByText("seven days").waitFor();
    assert.match(String(await player.download("Export all")), /^\{"format":"mineshaft-export"/);
    await page.getByText("seven days").waitFor();
    await player.press("Back");
    await player.button("Continue").waitFor();
    assert.equal(await page.getByText("seven days").count(), 0);
  },
);

const installed = (page) => page.addInitScript(() => (navigator.standalone = true));

scenario(
  "an installed app that starts empty offers the import",
  { userAgent: SAFARI, prepare: installed },
  async (player, page) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("Import games")]);
    await chooser.setFiles("web/session/tests/stored/export-v2.jsonl");
    await player.press(/^Mine$/);
    await player.press("Close");
    assert.notDeepEqual(await player.history(), []);
    await player.press("Back");
    await player.button("Start game").waitFor();
    assert.equal(await player.button("Import games").count(), 0);
  },
);
