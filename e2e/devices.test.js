import assert from "node:assert/strict";
import path from "node:path";

import { addDevice, caughtUp, join, look, member, pair, playOut, together } from "./support/club.js";
import { openRecords } from "./support/records.js";
import { PHONE } from "./support/stage.js";
import { eventually, stage } from "./support/suite.js";

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const CLASSIC = { settings: { dealing: "classic", level: "easy" } };

async function toTitle({ page }) {
  await page.goto(new URL(`/?visit=${Math.random()}`, page.url()).href);
}

async function beginGame(player) {
  await toTitle(player);
  await player.press("Start game");
  await player.click(4, 4);
  await player.page.locator("[role=gridcell]:not([aria-label=covered])").first().waitFor();
}

async function finishGame(player) {
  await beginGame(player);
  await playOut(player);
  await player.page.getByRole("heading", { name: /You won|You lost/ }).waitFor();
}

async function countGames(player) {
  await caughtUp(player);
  await player.page.locator(".history, .blank").first().waitFor();
  return player.page.locator(".history tbody tr").count();
}

async function openClub(player) {
  await toTitle(player);
  await player.press("Club");
}

together("games and a saved game follow the player, and a deletion does too", async (visit) => {
  const frames = [];
  const overhear = (page) => page.on("websocket", (socket) => socket.on("framesent", (frame) => frames.push(frame)));
  const ada = await visit("", { ...CLASSIC, prepare: overhear });
  await finishGame(ada);
  await beginGame(ada);
  const picture = await ada.picture();
  await openClub(ada);
  await join(ada, "Ada");
  await ada.press("Add a device");
  await look(ada, "keep-question");
  assert.ok(!frames.some(({ payload }) => payload.includes("progress")));
  await ada.twice(ada.button("Keep my progress"));
  const address = await ada.page.locator(".pairing .address").innerText();
  await ada.page.getByText("Last caught up").waitFor();
  await look(ada, "add-device");

  const phone = await visit(address, { ...SMALL, settings: { theme: "light" } });
  await phone.page.getByText("Ada").waitFor();
  await look(phone, "pair");
  await phone.twice(phone.button("Sign in"), { touch: true });
  await ada.page.getByText("The device has been added").waitFor();
  await look(ada, "devices");
  await phone.press(/^Continue/);
  assert.equal(await phone.picture(), picture);
  assert.equal(await phone.page.locator("html").getAttribute("data-theme"), "light");
  assert.equal(await countGames(phone), 1);
  await look(phone, "records-kept");

  const late = await visit(address);
  await late.page.getByText("mistyped, used or too old").waitFor();

  await phone.press(/^Delete/);
  await phone.page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await phone.page.getByText("No games yet").waitFor();
  await caughtUp(phone);
  await caughtUp(ada);
  await ada.page.getByText("No games yet").waitFor();
});

together("play during an outage catches up, and an older backup takes nothing away", async (visit) => {
  const backup = path.join(stage.folder, "older.jsonl");
  const laptop = await member(visit, "Bo", CLASSIC);
  const phone = await pair(visit, await addDevice(laptop), CLASSIC);
  await finishGame(laptop);
  await caughtUp(laptop);
  stage.operate("backup", backup);
  await beginGame(phone);
  await stage.stopServer();
  await playOut(phone);
  await phone.page.goBack();
  await phone.press("Records");
  await phone.page.getByText("The club cannot be reached").waitFor();
  await stage.serve();
  await phone.page.getByText("The club cannot be reached").waitFor({ state: "detached" });
  await eventually(() => countGames(laptop), 2);

  stage.operate("restore", "--replace", backup);
  assert.equal(await countGames(laptop), 2);
  await openClub(laptop);
  const third = await pair(visit, await addDevice(laptop));
  await eventually(() => countGames(third), 2);
});

together("a shared computer asks before it mixes games, and signing out can take them off it", async (visit) => {
  const own = await visit("", CLASSIC);
  await finishGame(own);
  await openClub(own);
  await own.page.getByRole("checkbox", { name: /Keep my progress/ }).check();
  await join(own, "Cy");
  await own.page.getByText("Last caught up").waitFor();
  const code = new URL(await addDevice(own)).searchParams.get("pair");

  const shared = await visit("", CLASSIC);
  await finishGame(shared);
  await openClub(shared);
  await shared.press("I play on another device");
  await shared.page.getByRole("textbox", { name: "Code" }).fill(code.toLowerCase());
  await shared.press("Sign in");
  await shared.page.getByText("This device holds one game").waitFor();
  await look(shared, "whose-games");
  await shared.press("Not mine");
  await shared.page.getByText("Your progress does not come here").waitFor();
  assert.equal((await openRecords(shared)).length, 1);
  assert.equal(await countGames(own), 1);

  await openClub(shared);
  await shared.press("Turn on");
  await shared.press("Mine: add them");
  await shared.page.getByText("Last caught up").waitFor();
  await eventually(() => countGames(shared), 2);
  await beginGame(shared);
  await openClub(shared);
  await shared.press("Sign out");
  await shared.page.getByRole("checkbox", { name: /Take my games off/ }).check();
  await look(shared, "sign-out");
  await Promise.all([shared.page.waitForEvent("load"), shared.press("Sign out anyway")]);
  await toTitle(shared);
  await shared.button("Start game").waitFor();
  assert.equal(await shared.button(/^Continue/).count(), 0);
  await shared.press("Records");
  await shared.page.getByText("No games yet").waitFor();
  await eventually(() => countGames(own), 2);
  await toTitle(own);
  await own.button(/^Continue/).waitFor();
});

together("a device that is signed out from another says so, and keeps its games", async (visit) => {
  const laptop = await visit("", CLASSIC);
  await finishGame(laptop);
  await openClub(laptop);
  await join(laptop, "Di");
  const phone = await pair(visit, await addDevice(laptop), { ...SMALL, locale: "zh-CN" });
  await eventually(() => countGames(phone), 1);
  await toTitle(phone);
  await phone.press("俱乐部");
  await phone.page.getByText("进度会跟随你").scrollIntoViewIfNeeded();
  await look(phone, "devices-zh");
  await phone.press("添加设备");
  await phone.page.locator(".qr").waitFor();
  await look(phone, "add-device-zh");
  await laptop.press(/^Remove/);
  await laptop.press("Sign it out");
  await laptop.button(/^Remove/).waitFor({ state: "detached" });
  await toTitle(phone);
  await phone.page.getByText("这台设备已退出俱乐部").waitFor();
  await look(phone, "signed-out-zh");
  await phone.press("战绩");
  await eventually(() => phone.page.locator(".history tbody tr").count(), 1);
});
