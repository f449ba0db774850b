// Run by `.ci/without-endless`, on a page whose list of features lacks that one.

import assert from "node:assert/strict";

import { digUntil } from "./support/logic.js";
import { scenario } from "./support/suite.js";

scenario("the page plays, records and sets up without a feature", {}, async (player, page) => {
  await player.press("Settings");
  await page.getByText("Question marks").waitFor();
  assert.equal(await page.getByText("Plain descent").count(), 0);
  await player.press("Back");
  await player.press("Start game");
  await player.settle();
  await player.click(4, 4);
  await digUntil(player, () => false);
  await player.result("You won");
  await player.press("Menu");
  await player.button("Records").waitFor();
  assert.equal(await page.getByRole("button", { name: /Endless|Collection/ }).count(), 0);
  await player.press("Records");
  assert.equal((await player.history()).length, 1);
});
