import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { replay } from "./support/files.js";
import { digUntil } from "./support/logic.js";
import { link } from "./support/player.js";
import { importFiles, openRecords } from "./support/records.js";
import { PHONE } from "./support/stage.js";
import { eventually, scenario, stage } from "./support/suite.js";

const gentle = { settings: { grade: "gentle" } };
const card = (page) => page.getByRole("dialog");

async function win(player, start, between) {
  await player.press(start);
  await player.settle();
  await player.click(4, 4);
  await between?.();
  await digUntil(player, () => false);
  await player.result("You won");
}

/** Runs in the page: spoils one game, adds a stray value, and spoils the index. */
async function damageDatabase() {
  const database = await new Promise(
    (resolve) => (indexedDB.open("mineshaft").onsuccess = ({ target }) => resolve(target.result)),
  );
  const transaction = database.transaction(["games", "index"], "readwrite");
  const games = transaction.objectStore("games");
  games.openCursor().onsuccess = ({ target }) => target.result.update("junk");
  games.put({}, "odd");
  transaction.objectStore("index").put("junk", 0);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}

scenario("a win sets a best time, and a paused one does not", gentle, async (player, page) => {
  await win(player, "Start game", () => player.takeTime(1500));
  await card(page).getByText("Your first best time").waitFor();
  await player.unfold();
  assert.match(await card(page).innerText(), /3BV\s+\d+\s+3BV\/s\s+[\d.]+\s+Clicks\s+\d+\s+Efficiency\s+\d+%/);
  const { Time: best } = await player.result("You won");
  await win(player, "Play again", () => player.setHidden(true).then(() => player.setHidden(false)));
  await card(page).getByText("A game with a pause sets no best time").waitFor();

  const [second, first] = await openRecords(player);
  assert.match(first, new RegExp(`Easy No guessing · Gentle · No flags · Mouse Won ${best.toFixed(3)} `));
  assert.match(second, /Paused/);
  assert.deepEqual(await player.figures(), {
    Games: "2",
    "Win rate": "100%",
    "Current streak": "2",
    "Best streak": "2",
  });
  assert.equal(await page.getByRole("row", { name: /^Easy/ }).getByRole("button").first().innerText(), best.toFixed(3));
});

scenario(
  "a game's replay holds the pointer's path, and Back returns to its result",
  { address: link(".*.. ....") },
  async (player, page) => {
    await player.click(3, 0);
    for (const [x, y] of [
      [2, 1],
      [0, 1],
      [0, 0],
    ]) {
      await player.takeTime(30);
      await player.hover(x, y);
    }
    await player.click(1, 0);
    await player.press("Replay");
    await eventually(() => player.picture(), "#X10 ##10");
    await player.press("Export");
    assert.match(String(await player.download("RAWVF")), /Mode: UPK[^]* mv 3 2 \(.*\n.* mv 1 2 \(.*\n.* mv 1 1 \(/);
    await page.goBack();
    await player.result("You lost");
    assert.match((await openRecords(player)).join("|"), /^[^|]*Practice[^|]*Lost[^|]*$/);
  },
);

scenario("a tapped game is recorded as touch", { ...PHONE, address: link("..*") }, async (player, page) => {
  await page.touchscreen.tap(...(await player.centre(0, 0)));
  await player.result("You won");
  assert.match((await openRecords(player))[0], /Touch/);
});

scenario(
  "a game is kept though the page closes as it ends, or it is left for another",
  { serviceWorkers: "block" },
  async (player, page) => {
    await page.route("**/worker_bg.wasm", () => {});
    await player.press("Start game");
    await player.click(4, 4);
    await player.keys("F2");
    await player.settle();
    await player.click(4, 4);
    await digUntil(player, () => false);
    await page.goto("about:blank");
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await page.goBack();
    await eventually(async () => (await openRecords(player)).map((row) => /Unfinished/.test(row)), [false, true]);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game."))), []);
  },
);

scenario(
  "many files are imported once, with their failures listed and their names as text",
  {},
  async (player, page) => {
    const name = "=<img src=x onerror=alert(1)>";
    const files = {
      "a.RAWVF": replay({ player: name }),
      "old/b.avf": replay({ seconds: 9 }),
      "old/more/c": replay({ seconds: 5 }),
      "cut.rmv": "*rmv\0\x01\0",
      "board.mbf": "\x03\x02\0\x01\x02\0",
    };
    const report = await importFiles(player, files);
    assert.match(
      report,
      /Added: 3\. Already here: 0\. Failed: 2\.\s+cut\.rmv\s+RMV, byte 7: the file is cut short\s+board\.mbf/,
    );
    assert.match(await importFiles(player, files), /Added: 0\. Already here: 3\./);

    await player.press(/^Time/);
    const rows = await player.history();
    assert.deepEqual(
      rows.map((row) => row.match(/Imported Won (\S+)/)[1]),
      ["5.000", "6.000", "9.000"],
    );
    assert.ok(rows[1].includes(name));
    assert.ok(
      String(await player.download("Save as CSV"))
        .split("\r\n")[2]
        .endsWith(`,'${name},square,0,chance,false`),
    );
    await page.getByRole("img", { name: "Best 5.000 s, median 6.000 s" }).waitFor();
    await player.filter("Source", "Played here");
    assert.deepEqual(await player.history(), []);
  },
);

scenario(
  "export, wipe and import restore everything, and a second import adds nothing",
  gentle,
  async (player, page) => {
    await win(player, "Start game");
    await player.press("Menu");
    await player.press("Endless mode");
    await player.settle();
    await player.click(4, 4);
    await page.getByRole("gridcell", { name: "empty" }).first().waitFor();
    const run = await player.picture();
    await importFiles(player, { a: replay(), b: replay({ player: "王" }) });
    await eventually(async () => (await player.history()).length, 3);
    const [before, file] = [await player.history(), await player.download("Export all")];

    await page.goto("about:blank");
    await page.goBack();
    await player.devtools.send("Storage.clearDataForOrigin", {
      origin: new URL(page.url()).origin,
      storageTypes: "indexeddb,local_storage",
    });
    assert.deepEqual(await openRecords(player), []);
    assert.match(await importFiles(player, { "all.jsonl": file }), /Added: 3\. Already here: 0\. Failed: 0\./);
    assert.match(await importFiles(player, { "all.jsonl": file }), /Added: 0\. Already here: 3\. Failed: 0\./);
    assert.deepEqual(await player.history(), before);
    await page.getByRole("row", { name: "Easy Floor 1" }).waitFor();
    await player.press("Back");
    await player.press(/^Continue/);
    assert.equal(await player.picture(), run);
  },
);

scenario("one damaged record, or a damaged index, hides no others", {}, async (player, page) => {
  await importFiles(player, { a: replay(), b: replay({ seconds: 7 }), c: replay({ seconds: 8 }) });
  await page.evaluate(damageDatabase);
  assert.equal((await openRecords(player)).length, 2);
  await page.getByRole("alert").getByText("Games that could not be read: 2").waitFor();
  await player.press("Close");
  assert.match(
    await importFiles(player, { a: replay(), b: replay({ seconds: 7 }), c: replay({ seconds: 8 }) }),
    /Added: 1\./,
  );
  await eventually(async () => (await player.history()).length, 3);
});

scenario("deleting asks first, and takes only the listed games", { address: link("..*") }, async (player, page) => {
  await player.click(0, 0);
  await player.result("You won");
  await importFiles(player, { a: replay(), b: replay({ seconds: 7 }) });
  await player.filter("Source", "Imported");
  await player.press("Delete these games");
  await player.keys("Escape");
  assert.equal((await player.history()).length, 2);
  await player.press("Delete these games");
  await page.getByRole("dialog", { name: "Delete 2 games?" }).getByRole("button", { name: "Delete" }).click();
  await eventually(() => player.history(), []);
  assert.equal((await openRecords(player)).length, 1);
});

const denyDatabase = (page) =>
  page.context().route("**/worker-loader.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `IDBFactory.prototype.open = () => { throw new Error("denied"); };${await response.text()}`,
    });
  });

scenario(
  "with the database denied, the card says so and the game waits",
  { address: link("..*"), serviceWorkers: "block", prepare: denyDatabase },
  async (player, page) => {
    await player.click(0, 0);
    await card(page).getByText("could not be added to your records").waitFor();
    await page.context().unrouteAll();
    assert.equal((await openRecords(player)).length, 1);
  },
);

scenario(
  "a zip that the page wrote is opened, and Cancel at an export's question adds nothing",
  {},
  async (player, page) => {
    const exported = readFileSync("web/session/tests/stored/export-v2.jsonl");
    await importFiles(player, { a: replay(), b: replay({ seconds: 7 }), "mine.jsonl": exported });
    const kept = (await player.history()).length;
    const zip = await player.download(/zip/i);
    await importFiles(player, { "games.zip": zip });
    assert.equal((await player.history()).length, kept);

    const other = await stage.visit();
    await other.drop({ "games.zip": zip, "mine.jsonl": exported });
    await other.press("Cancel");
    assert.deepEqual(await other.history(), []);
    await importFiles(other, { "games.zip": zip });
    assert.notDeepEqual(await other.history(), []);
    await other.drop({ "games.rar": "Rar!\x1a\x07\x01\0" });
    await other.page.getByText("this is a RAR archive").waitFor();
    await other.page.context().close();
    assert.equal(await page.getByRole("alert").count(), 0);
  },
);
