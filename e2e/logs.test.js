// One log for each game: the first release's data opens whole, and a game counts once.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { deduce, digUntil } from "./support/logic.js";
import { Player } from "./support/player.js";
import { importFiles, openRecords } from "./support/records.js";
import { eventually, scenario, stage } from "./support/suite.js";

const sample = (name) => readFileSync(`web/session/tests/stored/played-v1/${name}`, "utf8");
const gentle = { settings: { grade: "gentle" } };
const saves = (page) => page.locator(".resume").allTextContents();

/** Runs in the page: fills its storage as the first release left it. */
async function storeVersion1({ local, games, index }) {
  localStorage.clear();
  Object.assign(localStorage, local);
  const request = indexedDB.open("mineshaft", 1);
  request.onupgradeneeded = () =>
    ["games", "index", "digests"].forEach((name) => request.result.createObjectStore(name));
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction(["games", "index"], "readwrite");
  for (const line of games) transaction.objectStore("games").put(line, JSON.parse(line).data.id);
  transaction.objectStore("index").put(
    Uint8Array.from(atob(index), (byte) => byte.charCodeAt(0)),
    0,
  );
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
}

async function upgrade(page) {
  await page.evaluate(storeVersion1, {
    local: JSON.parse(sample("local-storage.json")),
    games: sample("records.jsonl").trim().split("\n"),
    index: sample("index.base64").trim(),
  });
  await page.reload();
}

async function assertWhole(player) {
  assert.equal((await openRecords(player)).length, 13);
  const csv = String(await player.download("Save as CSV"));
  // Version 1 lacked the last four columns.
  assert.equal(
    csv.replace(",grid,rubble,guesses,strata\r", "\r").replaceAll(",square,0,chance,false\r", "\r"),
    sample("records.csv"),
  );
  await player.press("Back");
  await eventually(
    () => saves(player.page),
    ["Continue Easy · 0:00", "Continue Floor 2 · 0:01", "Earlier game Daily · 0:00"],
  );
}

async function start(player, name = "Start game") {
  await player.press(name);
  await player.settle();
  await player.click(4, 4);
}

async function finish(player) {
  await digUntil(player, () => false);
  await player.result("You won");
}

async function exportAll(player) {
  await openRecords(player);
  return { "all.jsonl": await player.download("Export all") };
}

scenario("the first release's records, saves and export open whole", {}, async (player, page) => {
  await upgrade(page);
  await assertWhole(player);
  assert.match(
    await importFiles(player, { "old.jsonl": sample("export.jsonl") }),
    /Added: 0\. Already here: 11\. Failed: 0\./,
  );
  await assertWhole(player);
  await player.press("Continue Floor 2");
  assert.match(await player.picture(), /^00001###### 00012###### 0002F###### /);
  await page.getByRole("img", { name: "Spare lives 1" }).waitFor();

  await openRecords(player);
  await page
    .getByRole("row", { name: /Endless.*Floor 3/ })
    .getByRole("button")
    .click();
  await page.getByLabel("Floor").selectOption("Floor 3");
  await player.keys("End");
  await eventually(async () => (await player.picture()).match(/X/g)?.length, 2);
});

const closeBeforeCommit = (page) =>
  page.context().route("**/worker-loader.js", async (route) => {
    const response = await route.fetch();
    const body = `IDBTransaction.prototype.commit = function () { this.abort(); console.info("cut off"); close(); };${await response.text()}`;
    await route.fulfill({ response, body });
  });

scenario(
  "a migration that is cut off loses nothing",
  { serviceWorkers: "block", prepare: closeBeforeCommit },
  async (player, page) => {
    await Promise.all([page.waitForEvent("console", (message) => message.text() === "cut off"), upgrade(page)]);
    await page.context().unrouteAll();
    await assertWhole(player);
  },
);

scenario("an export from mid-game does not bring back a game that has ended", gentle, async (player, page) => {
  await start(player);
  const midGame = await exportAll(player);
  await player.press("Back");
  await player.press("Continue");
  await finish(player);
  await start(player, "Play again");
  await finish(player);
  assert.match(await importFiles(player, midGame), /Added: 0\. Already here: 0\. Failed: 0\./);
  assert.equal((await openRecords(player)).length, 2);
  await player.press("Back");
  await player.button("Start game").waitFor();
  assert.deepEqual(await saves(page), []);
});

scenario("a game that is copied to another device and won there counts once on both", gentle, async (desktop, page) => {
  await start(desktop);
  const phone = await stage.visit("", { seed: 2 });
  try {
    await importFiles(phone, await exportAll(desktop));
    await phone.press("Back");
    await phone.press("Continue");
    await finish(phone);
    assert.match(await importFiles(desktop, await exportAll(phone)), /Added: 1\./);
    assert.deepEqual(await openRecords(desktop), await openRecords(phone));
  } finally {
    await phone.page.context().close();
  }
  await desktop.press("Back");
  await desktop.button("Start game").waitFor();
  assert.deepEqual(await saves(page), []);
});

scenario("a game that another tab pushed out still counts by how it ends", gentle, async (first, page) => {
  await start(first);
  const second = new Player(await page.context().newPage());
  await second.page.goto(stage.url);
  await start(second);
  const [{ x, y }] = deduce(await second.labels()).mines;
  await second.click(x, y);
  await eventually(
    async () => (await openRecords(second)).map((row) => /Lost|Unfinished/.exec(row)[0]),
    ["Lost", "Unfinished"],
  );
  await finish(first);
  await first.page.getByText("3BV/s").waitFor({ state: "attached" });
  assert.deepEqual(
    (await openRecords(first)).map((row) => /Lost|Won|Unfinished/.exec(row)[0]),
    ["Lost", "Won"],
  );
});

scenario("an import names each line that does not fit the rules, and keeps the rest", {}, async (player, page) => {
  const log = (id, lines, ruleset = "classic 5x1x2 square random chance") => ({
    id,
    ruleset,
    lines: `0 date 1790000000000\n0 deal 0 - - Cg\n${lines}`,
  });
  const heading = {
    format: "mineshaft-export",
    version: 2,
    games: 2,
    depths: { best: { "9x9x10": 4e9 } },
    saves: [{ time: 0, log: log("3", "", "classic 5x1x2 square daily:20800 chance") }],
  };
  const records = [log("1", "5 o 1 0\n9 o 2 0\n"), log("2", "300 o 2 0\n800 o 4 0\n")].map((data) => ({
    version: 2,
    data: { ...data, time: 1 },
  }));
  const text = [heading, ...records].map((line) => JSON.stringify(line)).join("\r\n");
  const report = await importFiles(player, { "odd.jsonl": Buffer.from(`\ufeff${text}`, "utf16le") });
  assert.match(report, /Added: 1\. Already here: 0\. Failed: 3\./);
  assert.match(
    report,
    /line 1: a saved game was left out, because it says that it is a daily[^]*line 2: it goes on after the game was won or lost[^]*line 1: some Endless depths/,
  );
  await eventually(async () => (await player.history()).map((row) => /Won \S+/.exec(row)[0]), ["Won 0.800"]);
  await player.press("Back");
  await player.button("Start game").waitFor();
  assert.deepEqual(await saves(page), []);
});
