// The Mercy and Strict rules.

import assert from "node:assert/strict";

import { deduce } from "./support/logic.js";
import { openRecords } from "./support/records.js";
import { eventually, scenario } from "./support/suite.js";

const under = (guesses, custom) => ({
  settings: { dealing: "classic", first_click: "safe", guesses, level: "custom", custom },
});

async function begin(player, x, y) {
  await player.press("Start game");
  await player.settle();
  await player.click(x, y);
}

scenario(
  "under Mercy every coin flip is won, and the games are recorded and exported as Mercy",
  under("mercy", [2, 2, 2]),
  async (player, page) => {
    await begin(player, 0, 0);
    // Two of the three covered cells are mines, so luck alone would win these once in 243 tries.
    for (let game = 0; game < 5; game++) {
      if (game > 0) {
        await player.press("Play again");
        await player.settle();
        await player.click(0, 0);
      }
      await player.click(1, 1);
      await player.result("You won");
    }
    await player.press(/replay/i);
    await player.press("Export");
    assert.match(String(await player.download("RAWVF")), /Mode: Lucky\s+Guesses: Mercy/);
    await page.goto(`${page.url().split("?")[0]}?title`);
    const rows = await openRecords(player);
    assert.deepEqual(
      rows.map((row) => /Mercy.*Won/.test(row)),
      Array(5).fill(true),
    );
  },
);

scenario(
  "under Strict a needless guess loses, and the card proves the cell that was safe",
  { settings: { dealing: "classic", guesses: "strict", level: "normal" } },
  async (player, page) => {
    await begin(player, 3, 3);
    assert.ok(deduce(await player.labels()).safe.length > 0);
    await player.click(15, 15);
    await player.result("You lost");
    await page.getByRole("dialog").getByText("a needless guess always loses").waitFor();
    assert.match((await player.labels())[15][15], /exploded/);
    await page
      .locator(".loss-proof")
      .getByText(/is safe|are safe/)
      .first()
      .waitFor();
    await page.getByRole("gridcell", { name: /safe/ }).first().waitFor();
  },
);

scenario(
  "clicks made while a guess is judged are played after it, in order",
  under("mercy", [3, 3, 6]),
  async (player, page) => {
    await begin(player, 1, 1);
    const [guess, flag] = [await player.centre(0, 0), await player.centre(2, 2)];
    await page.mouse.click(...guess);
    await page.mouse.click(...flag, { button: "right" });
    await eventually(async () => (await player.picture()).replace(/\d/g, "n"), "n## #n# ##F");
    await page.reload();
    await player.press("Continue");
    assert.equal((await player.picture()).replace(/\d/g, "n"), "n## #n# ##F");
  },
);

scenario(
  "under Mercy the hint and the odds say that a forced guess cannot lose",
  under("mercy", [2, 2, 2]),
  async (player, page) => {
    await begin(player, 0, 0);
    await player.press("Hint");
    await page.getByText("under Mercy you cannot lose").waitFor();
    await player.press("Close");
    await player.press("Odds");
    await page.getByText("under Mercy a guess cannot lose").waitFor();
  },
);
