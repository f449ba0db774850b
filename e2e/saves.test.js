import assert from "node:assert/strict";

import { Player, link } from "./support/player.js";
import { eventually, scenario, stage } from "./support/suite.js";

const hard = { settings: { level: "hard" } };

async function begin(player, mode = "Start game") {
  await player.press(mode);
  await player.click(0, 0);
  // A large floor comes from the worker, some time after the click.
  await eventually(async () => (await player.picture())[0], "0");
  await player.flag(29, 15);
  await player.page.getByRole("gridcell", { name: /^flag/ }).waitFor();
  return player.picture();
}

scenario("a reload keeps the game, the run and the time", hard, async (player, page) => {
  const run = await begin(player, "Endless mode");
  await player.press("Menu");
  const game = await begin(player);
  await eventually(async () => Number(await page.getByRole("timer").innerText()) >= 2, true);
  await page.reload();
  await player.press(/Continue Hard/);
  assert.equal(await player.picture(), game);
  assert.ok(Number(await page.getByRole("timer").innerText()) >= 2);
  await page.reload();
  await player.press(/Continue Floor 1/);
  assert.equal(await player.picture(), run);
});

scenario("a crashed tab loses nothing", hard, async (player, page) => {
  const game = await begin(player);
  const next = new Player(await page.context().newPage());
  await Promise.all([page.waitForEvent("crash"), page.goto("chrome://crash").catch(() => {})]);
  await next.page.goto(stage.url);
  await next.press("Continue");
  assert.equal(await next.picture(), game);
});

scenario(
  "a linked board goes on after a reload, and is all covered when followed anew",
  { address: link("*.*") },
  async (player, page) => {
    const address = page.url();
    await player.flag(0, 0);
    await page.reload();
    assert.equal(await player.picture(), "F##");
    await page.goto("about:blank");
    await page.goto(address);
    assert.equal(await player.picture(), "###");
  },
);

scenario("a long game survives an accidental restart", hard, async (player, page) => {
  await begin(player);
  for (let x = 10; x < 26; x++) await player.flag(x, 15);
  const long = await player.picture();
  await player.keys("F2");
  await page.getByText("Your earlier game is kept").waitFor();
  await player.click(5, 5);
  await player.keys("F2");
  await player.click(6, 6);
  await player.press("Menu");
  await player.press("Earlier game");
  assert.equal(await player.picture(), long);
});

scenario("a tab that has fallen behind says so and spoils nothing", hard, async (first, page) => {
  await begin(first);
  const second = new Player(await page.context().newPage());
  await second.page.goto(page.url());
  await second.press("Continue");
  await second.flag(28, 15);
  const latest = await second.picture();
  await second.settle();
  await first.flag(27, 15);
  assert.match(await page.getByRole("alert").innerText(), /another tab/);
  await page.reload();
  await first.press("Continue");
  assert.equal(await first.picture(), latest);
});

scenario("a newer save is kept aside with a message", hard, async (player, page) => {
  const future = '{"version":99,"data":"from the future"}';
  await page.evaluate((future) => localStorage.setItem("mineshaft.save.classic", future), future);
  await page.reload();
  assert.match(await page.getByRole("alert").innerText(), /kept aside/);
  await begin(player);
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(future));
});

scenario("with storage full the game says so and plays on", hard, async (player, page) => {
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1;) {
      try {
        localStorage.setItem(count++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  assert.match(await begin(player), /^0.*F$/);
  assert.match(await page.getByRole("alert").innerText(), /cannot save/);
});

scenario("after a fault the game goes on from its save", hard, async (player, page) => {
  const game = await begin(player);
  // The page treats a failure here as impossible, so the next game panics.
  await page.evaluate(() => (crypto.getRandomValues = undefined));
  await player.keys("F2");
  assert.match(await page.getByRole("alert").innerText(), /Something went wrong/);
  await player.press("Reload and continue");
  await player.press(/^Continue/);
  assert.deepEqual(new Set(player.errors.splice(0)), new Set(["unreachable"]));
  assert.equal(await player.picture(), game);
});

scenario(
  "a dead worker gives a message, and the next hint works",
  { ...hard, serviceWorkers: "block" },
  async (player, page) => {
    await begin(player);
    await page.route(
      "**/worker-loader.js",
      (route) => route.fulfill({ contentType: "text/javascript", body: "throw 1" }),
      { times: 1 },
    );
    await player.press("Hint");
    assert.match(await page.getByRole("alert").innerText(), /solver stopped/);
    await player.press("Hint");
    await player.button("Explain").waitFor();
    player.errors.length = 0;
  },
);

for (const mode of ["Start game", "Endless mode"]) {
  scenario(`Forward after a reload returns to the saved game (${mode})`, hard, async (player, page) => {
    const game = await begin(player, mode);
    await page.reload();
    await page.waitForFunction(() => history.state === null);
    await page.goForward();
    assert.equal(await player.picture(), game);
  });
}
