import assert from "node:assert/strict";

import { descend, digFloor, takeStairs } from "./support/descent.js";
import { covered, dig, join, look, member, overhear, playOut, together } from "./support/club.js";
import { PHONE } from "./support/stage.js";
import { eventually, stage } from "./support/suite.js";

const NAME = "<img src=x>王";
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const rows = async (page, name) =>
  (await page.getByRole("table", { name }).locator("tbody tr").allInnerTexts()).map((row) =>
    row.replace(/\s+/g, " ").trim(),
  );
/** The server holds a win that is faster than a person could be. */
const AS_A_PERSON = 4_000;

together("a ranked win reaches the leaderboard, the records, and anyone's viewer", async (visit) => {
  const heard = [];
  const ada = await visit("", { prepare: overhear(heard) });
  const { page } = ada;
  await look(ada, "title");
  await ada.press("Club");
  await ada.press("Join");
  await page.getByText("A name has 1 to 24 characters").waitFor();
  await look(ada, "door");
  await join(ada, NAME);
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("Easy");
  await ada.twice(ada.button("Ranked game"));
  await dig(ada, heard, 2);
  await look(ada, "ranked");
  assert.equal(await page.getByRole("button", { name: /Hint|Odds|Pause/ }).count(), 0);
  const picture = await ada.picture();
  await ada.keys("h", "p");
  assert.equal(await ada.picture(), picture);
  await page.reload();
  assert.equal(await ada.picture(), picture);
  await page.goBack();
  await page.getByText("You have a game open").waitFor();
  await ada.press("Ranked game");
  assert.equal(await ada.picture(), picture);
  await ada.takeTime(AS_A_PERSON);
  await dig(ada, heard);
  const { Time } = await ada.result("You won");
  await page.getByText(/^Ranked: .*All\stime\s#1$/s).waitFor();
  await look(ada, "ranked-won");
  await ada.press("Club");
  await eventually(async () => (await rows(page, "Leaderboard")).length, 1);
  assert.ok((await rows(page, "Leaderboard"))[0].startsWith(`1 ${NAME} ${Time.toFixed(3)} s`));
  assert.equal(await page.locator("#app img[src=x]").count(), 0);
  await look(ada, "home");
  await page.goBack();
  await ada.press("Records");
  await eventually(async () => (await ada.history()).length, 1);

  const guest = await visit("", { ...SMALL, locale: "zh-CN" });
  await look(guest, "title-zh");
  await guest.press("俱乐部");
  await join(guest, "小波");
  await guest.page.locator(".leaderboard select").selectOption({ index: 0 });
  await look(guest, "home-zh");
  await guest.page.locator(".ranks .time").click();
  await guest.page.locator(".verdict").waitFor();
  await look(guest, "replay-zh");
  await guest.page.goBack();
  await guest.press(NAME);
  await guest.page.locator(".person").waitFor();
  await guest.page.reload();
  await guest.page.locator(".person").getByText(NAME).waitFor();
  await look(guest, "player-zh");
});

together("a no-guess game is finished with the server gone, and ranked when it is back", async (visit) => {
  const heard = [];
  const bo = await member(visit, "Bo", { prepare: overhear(heard), settings: { level: "easy" } });
  await bo.press("Ranked game");
  await bo.takeTime(AS_A_PERSON);
  await dig(bo, heard, 1);
  await stage.stopServer();
  await bo.page.getByText("The connection to the club is lost").waitFor();
  await look(bo, "lost-connection");
  await dig(bo, heard);
  await bo.page.getByText("Waiting for the club’s verdict").waitFor();
  await stage.serve();
  await bo.page.getByText(/^Ranked: /).waitFor();
  await bo.press("Play again");
  await eventually(async () => (await covered(bo, heard)).safe.length > 0, true);
});

together("leaving a game while the server is gone neither loses a win nor undoes a loss", async (visit) => {
  const heard = [];
  const gus = await member(visit, "Gus", { prepare: overhear(heard), settings: { level: "easy" } });
  await gus.press("Ranked game");
  await gus.takeTime(AS_A_PERSON);
  await stage.stopServer();
  await dig(gus, heard);
  await gus.result("You won");
  await gus.press("Club");
  await stage.serve();
  await gus.page.locator(".ranks .own").getByText("Gus").waitFor();
  await gus.press("Back");
  await gus.press(/^Daily #/);
  await gus.press(/^Play.*daily board/);
  await gus.page.getByRole("grid").waitFor();
  await gus.settle();
  const [mine] = (await covered(gus, heard)).mines;
  await stage.stopServer();
  await gus.click(mine.x, mine.y);
  await gus.page.goto("about:blank");
  await stage.serve();
  await gus.page.goBack();
  await gus.result("You lost");
});

together("classic games wait for the server's answers, and end as it says", async (visit) => {
  const heard = [];
  const cy = await member(visit, "Cy", { prepare: overhear(heard), settings: { level: "easy", dealing: "classic" } });
  await cy.press("Ranked game");
  for (let games = 1; games <= 3; games++) {
    await eventually(async () => /^[# ]+$/.test(await cy.picture()), true);
    await cy.settle();
    await playOut(cy);
    const results = () => heard.filter((message) => message.result);
    await eventually(() => results().length, games);
    await cy.result(results().at(-1).result.game.status === "lost" ? "You lost" : "You won");
    assert.notEqual(results().at(-1).result.game.status, "refused");
    await cy.press("Play again");
  }
});

together("the club's daily board and run have one try each", async (visit) => {
  const heard = [];
  const di = await member(visit, "Di", { prepare: overhear(heard) });
  await di.press("Back");
  await di.press(/^Daily #/);
  await di.press(/^Play.*daily board/);
  await di.settle();
  const [mine] = (await covered(di, heard)).mines;
  await di.click(mine.x, mine.y);
  await di.result("You lost");
  await look(di, "daily-lost");
  assert.equal(await di.page.getByRole("button", { name: /Play again|Share/ }).count(), 0);
  await di.press("Back");
  await di.page.getByText("Lost").waitFor();
  assert.equal(await di.page.getByRole("button", { name: /daily board/ }).count(), 0);
  await di.press(/^Play.*daily run/);
  await eventually(async () => (await di.picture()).includes("0"), true);
  await look(di, "run");
  await takeStairs(di, (await digFloor(di, "square")).stairs);
  await descend(di, 1);
  await di.page.getByRole("img", { name: "Floor 2 of 12" }).waitFor();
  await eventually(async () => (await di.picture()).includes("0"), true);
  const picture = await di.picture();
  await di.page.goBack();
  await di.press(/^Continue.*daily run/);
  await eventually(() => di.picture(), picture);
  await di.page.goBack();
  await di.page.setViewportSize(SMALL.viewport);
  await di.button("End the run").scrollIntoViewIfNeeded();
  await look(di, "run-open");
  await di.press("End the run");
  await di.press("End it now");
  await di.page.getByText(/Floor 2/).waitFor();
  await di.press("Back");
  await di.press("Club");
  await di.page.getByRole("combobox", { name: "Board", exact: true }).selectOption({ label: "The club’s daily run" });
  await eventually(async () => (await rows(di.page, "Leaderboard")).map((row) => row.slice(0, 12)), ["1 Di Floor 2"]);
});

together("a password opens a second device, and a player exports and deletes their data", async (visit) => {
  const ed = await member(visit, "Ed");
  await ed.press("Set a password");
  await ed.page.getByLabel("Password", { exact: true }).fill("lantern light");
  await look(ed, "password");
  await ed.keys("Enter");
  await ed.page.getByText("Your password is saved").waitFor();
  const phone = await visit("", PHONE);
  await phone.press("Club");
  await phone.page.getByRole("textbox", { name: "Name" }).fill("ＥＤ");
  await phone.press("Join");
  await phone.page.getByText("one that looks like it").waitFor();
  await phone.press("I have a password");
  await phone.page.getByLabel("Password", { exact: true }).fill("lantern light");
  await look(phone, "sign-in");
  await phone.press("Sign in");
  await phone.page.getByText(/You are .Ed/).waitFor();
  await look(phone, "home-phone");
  assert.equal(JSON.parse(await phone.download("Export my data")).player.name, "Ed");
  await phone.press("Delete my data");
  await phone.press("Delete for good");
  await phone.button("Join").waitFor();
  await ed.page.reload();
  await join(ed, "Ed");
});

together("giving up asks first, and a slower win does not claim the best game's places", async (visit) => {
  const heard = [];
  const hal = await member(visit, "Hal", { ...PHONE, prepare: overhear(heard), settings: { level: "easy" } });
  await hal.press("Ranked game");
  await hal.takeTime(AS_A_PERSON);
  await dig(hal, heard);
  await hal.page.getByText(/^Ranked: /).waitFor();
  await hal.press("Play again");
  await eventually(async () => (await covered(hal, heard)).safe.length > 0, true);
  await hal.keys("F2");
  await hal.press("Cancel");
  await hal.page.goBack();
  await hal.press("Give up");
  await look(hal, "give-up");
  await hal.press("Cancel");
  await hal.press("Ranked game");
  await hal.takeTime(heard.find((message) => message.result).result.game.time);
  // The player's own connection is lost, which is no outage of the club.
  await hal.page.context().setOffline(true);
  await dig(hal, heard);
  await hal.takeTime(1_000);
  await hal.page.context().setOffline(false);
  await hal.page.getByText(/Your best game holds: Today/).waitFor();
  await hal.page.getByText(/Your clock showed .* reached the club later/).waitFor();
  await look(hal, "slower-win");
  await hal.press("Club");
  await hal.press("My page");
  await eventually(async () => (await rows(hal.page, "Best games")).filter((row) => row.includes("3BV/s")).length, 1);
  await look(hal, "my-page");
});

together("a player with no password signs out and is let back in, and is told of a reset and a ban", async (visit) => {
  const ida = await member(visit, "Ida", PHONE);
  await ida.press("Sign out");
  await look(ida, "sign-out");
  await ida.press("Sign out anyway");
  await ida.page.getByRole("textbox", { name: "Name" }).fill("ida");
  await ida.press("Join");
  await ida.page.getByText(/already a player called .Ida/).waitFor();
  await look(ida, "name-taken");
  await ida.press("I have a password");
  const signIn = async (password) => {
    await ida.page.getByRole("textbox", { name: "Name" }).fill("ida");
    await ida.page.getByLabel("Password", { exact: true }).fill(password);
    await ida.press("Sign in");
    await ida.page.getByText(/You are .Ida/).waitFor();
  };
  await signIn(stage.operate("let-back-in", "Ida").match(/^(\w{8}) {2}Ida$/m)[1]);
  const password = stage.operate("reset-password", "Ida").trim();
  await ida.press("Ranked game");
  await ida.page.getByText("This device has been signed out").waitFor();
  await look(ida, "signed-out");
  await ida.page.goBack();
  await ida.press("I have a password");
  await signIn(password);
  stage.operate("ban", "Ida");
  await ida.page.reload();
  await ida.page.getByText("has banned this player").waitFor();
  await look(ida, "banned");
  assert.equal(JSON.parse(await ida.download("Export my data")).player.name, "Ida");
  await ida.press("Sign out");
  await ida.button("Join").waitFor();
});

together("a join code is asked for, and with no club the button says why", async (visit) => {
  await stage.serve("--join-code", "4b");
  const flo = await visit();
  await flo.press("Club");
  await flo.page.getByRole("textbox", { name: "Name" }).fill("Flo");
  await flo.press("Join");
  await flo.page.getByText("That is not the club’s code").waitFor();
  await look(flo, "code");
  await flo.page.getByRole("textbox", { name: "Club code" }).fill("4B");
  await join(flo, "Flo");
  await stage.serve("--no-club");
  await flo.page.reload();
  await flo.page.getByText("This site has no club").waitFor();
  await look(flo, "absent");
  await flo.page.goBack();
  await flo.press("Start game");
  await flo.page.getByRole("grid").waitFor();
  await stage.serve();
});
