import assert from "node:assert/strict";
import fs from "node:fs";

import { covered, dig, join, look, member, overhear, together } from "./support/club.js";
import { PHONE } from "./support/stage.js";
import { eventually, stage } from "./support/suite.js";

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 }, locale: "zh-CN" };
const EASY = { level: "easy" };
const tap = (player) => async (x, y) => {
  await player.page.touchscreen.tap(...(await player.centre(x, y)));
  await player.takeTime(100);
};

async function makeRoom(host, button) {
  await host.twice(host.button(button));
  await host.page.getByRole("img", { name: /QR code/ }).waitFor();
  assert.match(host.page.url(), /\/\?room=\w{6}$/);
  return host.page.url();
}

async function begin(host, button, ...others) {
  await host.press(button);
  await Promise.all([host, ...others].map(({ page }) => page.getByRole("grid").waitFor()));
  await host.settle();
}

together("a match is raced on a desktop and a phone, shown on a projector, and saved as CSV", async (visit) => {
  const [heard, heardByBo] = [[], []];
  const ada = await member(visit, "=Ada", { settings: EASY, prepare: overhear(heard) });
  const link = await makeRoom(ada, "New race");
  await ada.page.getByRole("combobox", { name: "Grid" }).selectOption("Hexagons");
  await ada.page.getByRole("combobox", { name: "Rounds" }).selectOption("2");
  const bo = await join(await visit(link, { ...SMALL, prepare: overhear(heardByBo) }), "小波");
  const projector = await visit(`${link}#projector`, { viewport: { width: 1280, height: 720 } });
  await ada.page.getByText("Players: 2 of 64").waitFor();
  for (const [player, name] of [
    [ada, "lobby"],
    [bo, "lobby-zh"],
    [projector, "lobby-projector"],
  ])
    await look(player, name);

  await begin(ada, "Start", bo);
  assert.equal(await ada.picture(), await bo.picture());
  const [mine] = (await covered(ada, heard)).mines;
  await ada.click(mine.x, mine.y);
  await projector.page.getByText("+10 s").waitFor();
  await dig(bo, heardByBo, 2, tap(bo));
  await eventually(
    async () => (await ada.page.getByRole("progressbar", { name: /小波/ }).getAttribute("value")) > 0,
    true,
  );
  for (const [player, name] of [
    [ada, "race"],
    [bo, "race-zh"],
    [projector, "race-projector"],
  ])
    await look(player, name);
  assert.equal(await projector.page.getByRole("grid").count(), 0);
  const picture = await bo.picture();
  await bo.page.reload();
  assert.equal(await bo.picture(), picture);
  await bo.page.setViewportSize({ width: 568, height: 320 });
  await look(bo, "race-turned");
  await bo.page.setViewportSize(SMALL.viewport);
  await bo.settle();
  await dig(bo, heardByBo, Infinity, tap(bo));
  await bo.page.locator(".field-of-racers").waitFor();
  await look(bo, "waiting-zh");
  await dig(ada, heard);
  await eventually(
    () => ada.page.getByRole("list", { name: "Podium" }).locator("strong").allInnerTexts(),
    ["\u2068小波\u2069", "\u2068=Ada\u2069"],
  );

  await begin(ada, "Next round", bo);
  await dig(ada, heard, 1);
  await ada.press("End round");
  await ada.press("End it now");
  await ada.button("Rematch").waitFor();
  await bo.page.locator(".podium").waitFor();
  for (const [player, name] of [
    [ada, "podium"],
    [bo, "podium-zh"],
    [projector, "podium-projector"],
  ])
    await look(player, name);
  const csv = String(await ada.download("Results as CSV"))
    .trim()
    .split(/\r?\n/);
  assert.deepEqual(
    csv.slice(1).map((row) => row.split(",").slice(0, 3).join()),
    ["1,1,小波", "1,2,'=Ada", "2,1,'=Ada", "2,2,小波"],
  );
  await ada.press("Rematch");
  await projector.page.getByRole("timer").waitFor();
  await ada.press("End round");
  await ada.press("End it now");
  await ada.press("Earlier results");
  await ada.page.getByRole("dialog").getByRole("table", { name: "The match" }).waitFor();
  await look(ada, "earlier");
  const kept = ada.page.waitForEvent("download");
  await ada.page.getByRole("dialog").getByRole("button", { name: "Results as CSV" }).click();
  assert.deepEqual(
    fs
      .readFileSync(await (await kept).path(), "utf8")
      .trim()
      .split(/\r?\n/),
    csv,
  );
  await bo.press("以往成绩");
  await look(bo, "earlier-zh");
  await bo.press("关闭");
  await ada.page.goBack();
  await ada.button("New race").waitFor();
  await bo.button("下一轮").waitFor();
  assert.equal(await bo.page.getByRole("button", { name: "返回大厅" }).count(), 0);
});

together(
  "a class race has a blind clicker, a late pupil, a removal that is undone, and a teacher who drops off",
  async (visit) => {
    const [heardByGil, heardByHana, heardByIvo] = [[], [], []];
    const teacher = await member(visit, "Teacher", { settings: EASY });
    const link = await makeRoom(teacher, "New race");
    await teacher.page.getByRole("combobox", { name: "Rounds" }).selectOption("2");
    await teacher.page.getByText("I only watch").click();
    const gil = await join(await visit(link, { prepare: overhear(heardByGil) }), "Gil");
    const ivo = await join(await visit(link, { ...PHONE, prepare: overhear(heardByIvo) }), "Ivo");
    const clickBlindly = async () => {
      await ivo.page.getByRole("img", { name: "Lives: 3" }).waitFor();
      await ivo.settle();
      for (const { x, y } of (await covered(ivo, heardByIvo)).mines.slice(0, 3)) await tap(ivo)(x, y);
      await ivo.page.getByText("You have no lives left").waitFor();
    };
    await teacher.page.getByText("Players: 2 of 64").waitFor();
    await teacher.press("Start");
    await clickBlindly();
    await look(ivo, "out");
    await look(teacher, "watching");
    await dig(gil, heardByGil);

    await teacher.page.locator(".podium").waitFor();
    await teacher.press(new RegExp(link.slice(-6)));
    await teacher.press(/^Remove .Ivo/);
    await teacher.press("Remove");
    await ivo.page.getByText("The host has removed you").waitFor();
    await look(teacher, "people");
    await teacher.press(/^Let .Ivo. back in/);
    await teacher.button(/^Let .Ivo/).waitFor({ state: "detached" });
    await ivo.press("Try again");
    await ivo.page.locator(".podium").waitFor();

    await teacher.page.goto("about:blank");
    await gil.page.getByText("You stand in for the host").waitFor();
    await gil.page.getByText(/^Away: .Teacher/).waitFor();
    await look(gil, "stand-in");
    await begin(gil, "Next round");
    assert.equal(await gil.page.getByRole("button", { name: "End round" }).count(), 0);
    await clickBlindly();
    const hana = await join(await visit(link, { ...SMALL, prepare: overhear(heardByHana) }), "Hana");
    await hana.page.getByRole("grid").waitFor();
    await hana.press(/^玩家和房间号/);
    await look(hana, "people-zh");
    await hana.press("关闭");
    await hana.settle();
    await dig(hana, heardByHana, Infinity, tap(hana));
    await hana.page.locator(".field-of-racers").waitFor();
    await dig(gil, heardByGil);
    await gil.page.locator(".podium").waitFor();
    assert.equal(await gil.page.getByRole("button", { name: "Back to the lobby" }).count(), 0);

    await teacher.page.goBack();
    await teacher.button("Rematch").waitFor();
    await eventually(
      () => teacher.page.locator(".podium strong").allInnerTexts(),
      ["\u2068Gil\u2069", "\u2068Hana\u2069"],
    );
    await look(teacher, "class-podium");
    await look(hana, "class-podium-zh");
    await look(ivo, "class-podium-phone");
  },
);

together("a size that cannot be dealt does not stay in the form, and is not started on", async (visit) => {
  const jo = await member(visit, "Jo", { settings: EASY });
  await join(await visit(await makeRoom(jo, "New race")), "Kit");
  await jo.page.getByRole("combobox", { name: "Board" }).selectOption("Custom");
  const field = (name) => jo.page.getByRole("spinbutton", { name });
  const size = () => Promise.all(["Width", "Height", "Mines"].map((name) => field(name).inputValue()));
  for (const [name, value] of [
    ["Width", "50"],
    ["Height", "2"],
    ["Mines", "60"],
  ])
    await field(name).fill(value);
  await jo.button("Start").click();
  await jo.page.getByText(/try \d+ mines or fewer/).waitFor();
  await eventually(size, ["50", "9", "10"]);
  await look(jo, "refused-size");
  await jo.settle();
  await field("Height").fill("5");
  await jo.button("Start").click();
  await jo.page.getByRole("grid").waitFor();
  assert.equal(await jo.size(), "50x5");
});

together("co-op shares one board, its cursors and its lives, through a restart of the server", async (visit) => {
  const heard = [];
  const cy = await member(visit, "Cy", { prepare: overhear(heard) });
  const link = await makeRoom(cy, "New co-op");
  await cy.page.getByRole("combobox", { name: "Board" }).selectOption("Easy");
  const di = await member(visit, "Di", PHONE);
  await di.page.getByRole("textbox", { name: "Room code" }).fill(` ${link.slice(-6).toLowerCase()}`);
  await di.press("Enter");
  await cy.page.getByText("Players: 2 of 16").waitFor();
  await begin(cy, "Start", di);
  const { mines } = await covered(cy, heard);
  await cy.flag(mines[0].x, mines[0].y);
  await tap(di)(mines[1].x, mines[1].y);
  await cy.page.getByRole("img", { name: "Lives: 2" }).waitFor();
  await eventually(() => di.picture(), await cy.picture());
  const offset = async (side) =>
    (await di.page.locator(".mate").boundingBox())[side] - (await di.cell(mines[0].x, mines[0].y).boundingBox())[side];
  await eventually(() => Promise.all(["x", "y", "width"].map(offset)), [0, 0, 0]);
  for (const [player, name] of [
    [cy, "coop"],
    [di, "coop-phone"],
  ])
    await look(player, name);

  await stage.stopServer();
  await dig(di, heard, 1, tap(di));
  const picture = await di.picture();
  await stage.serve();
  await eventually(() => cy.picture(), picture);
  await cy.settle();
  await dig(cy, heard, Infinity, async (x, y) => {
    await cy.keys("ArrowUp");
    const [across, down] = (await cy.cursor()).map((at, axis) => [x, y][axis] - at);
    const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
    await cy.keys(...steps(across, "ArrowLeft", "ArrowRight"), ...steps(down, "ArrowUp", "ArrowDown"), "Enter");
    assert.notEqual(await cy.cell(x, y).getAttribute("aria-label"), "covered");
  });
  await di.page.getByText("You cleared it together").waitFor();
  const shares = await di.page.getByRole("table").locator("td:nth-child(3)").allInnerTexts();
  assert.ok(Math.abs(parseInt(shares[0]) + parseInt(shares[1]) - 100) <= 1 && parseInt(shares[1]) > 0, shares.join());
  await look(di, "coop-won");

  await cy.press("Back to the lobby");
  await cy.page.getByRole("combobox", { name: "Board" }).selectOption("200×200");
  await di.page.getByRole("heading", { name: /200×200/ }).waitFor();
  await begin(cy, "Start", di);
  assert.equal(await di.size(), "200x200");
  await look(di, "coop-large");
  assert.ok((await di.picture()).includes("0"));
});

together("a class fits on the projector, and a racer who finishes unheard is counted after a reload", async (visit) => {
  const heard = [];
  const flo = await member(visit, "Flo", { settings: EASY, prepare: overhear(heard) });
  const link = await makeRoom(flo, "New race");
  await flo.page.getByRole("combobox", { name: "Rounds" }).selectOption("2");
  const projector = await visit(`${link}#projector`, { viewport: { width: 1280, height: 720 } });
  const fits = async (screen) => {
    await look(projector, screen);
    assert.ok((await projector.page.locator(".room").boundingBox()).height <= 720, screen);
  };
  const pupils = await visit();
  const arrive = (from, to) =>
    pupils.page.evaluate(
      ([from, to, code]) => {
        for (let number = from; number < to; number++) {
          const socket = new WebSocket(`ws://${location.host}/api/v1/socket`);
          const messages = [
            { hello: { version: 3 } },
            { join: { name: `Alexandra ${number}`, code: "" } },
            { enter: { code, spectates: false } },
          ];
          socket.onopen = () => messages.forEach((message) => socket.send(JSON.stringify(message)));
          (window.sockets ??= []).push(socket);
        }
      },
      [from, to, link.slice(-6)],
    );
  await arrive(1, 2);
  await flo.button(/^Remove/).focus();
  await arrive(2, 28);
  await projector.page.getByText("Players: 28 of 64").waitFor();
  await flo.page.getByText("Players: 28 of 64").waitFor();
  await eventually(() => flo.page.evaluate(() => document.activeElement.ariaLabel), "Remove \u2068Alexandra 1\u2069");
  await fits("class-lobby");
  await flo.page.goBack();
  await flo.page.goForward();
  await begin(flo, "Start");
  await fits("class-race");
  assert.ok((await projector.page.locator(".field-of-racers").boundingBox()).width > 1100);
  await stage.stopServer();
  await dig(flo, heard);
  await flo.page.goto("about:blank");
  await stage.serve();
  await flo.page.goBack();
  await flo.page.locator(".field-of-racers .own").getByText(/ s$/).waitFor();
  await flo.press("End round");
  await flo.press("End it now");
  await projector.page.locator(".podium").getByText("Flo").waitFor();
  await fits("class-results");
  const name = projector.page.locator(".ranks").getByText("Alexandra 27").first();
  assert.ok((await name.evaluate((name) => parseFloat(getComputedStyle(name).fontSize))) >= 20);
});

together("a link to no room says so, and a second tab takes the seat", async (visit) => {
  const ed = await join(await visit("?room=NOSUCH"), "Ed");
  await ed.page.getByText("No room has this code").waitFor();
  await ed.press("Leave the room");
  await ed.press("Club");
  const link = await makeRoom(ed, "New race");
  const tab = await ed.page.context().newPage();
  await tab.goto(link);
  await tab.getByRole("button", { name: "Start" }).waitFor();
  await ed.page.bringToFront();
  await ed.press("Play here");
  await ed.button("Start").waitFor();
  await tab.getByText("another tab").waitFor();
});

together("a race has a record, a replay and a review, and the club keeps its result", async (visit) => {
  const heard = [];
  const lu = await member(visit, "Lu", { settings: EASY, prepare: overhear(heard) });
  const mo = await join(await visit(await makeRoom(lu, "New race")), "Mo");
  await begin(lu, "Start", mo);
  const { mines } = await covered(lu, heard);
  await lu.click(mines[0].x, mines[0].y);
  await dig(lu, heard);
  for (const { x, y } of mines.slice(0, 3)) await mo.click(x, y);
  for (const racer of [lu, mo]) {
    await racer.press("Replay");
    await racer.page.getByRole("slider").waitFor();
    await racer.page.getByText("Accuracy").waitFor();
  }
  await look(lu, "race-replay");
  await lu.page.goto(new URL("/?lang=en", lu.page.url()).href);
  await lu.press("Records");
  assert.match((await lu.history()).join("|"), /^[^|]*Race[^|]*Won[^|]*$/);
  await lu.press("Back");
  await lu.press("Club");
  await lu.press("My page");
  await lu.page.getByRole("table", { name: "Races" }).getByText("1 of 2").waitFor();
  await look(lu, "races-of-player");
});
