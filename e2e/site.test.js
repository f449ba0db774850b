import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { gzipSync } from "node:zlib";

import { BINARY } from "./support/stage.js";
import { scenario } from "./support/suite.js";

const site = mkdtempSync(path.join(tmpdir(), "mineshaft-"));
execFileSync(BINARY, ["export", site]);
after(() => rmSync(site, { recursive: true }));

scenario("all that a classic game loads is at most 250 KB with gzip", {}, async (player, page) => {
  await player.press("Start game");
  await player.click(4, 4);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = ["index.html", ...new Set(fetched.map((url) => new URL(url).pathname))];
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(path.join(site, name)), { level: 9 }).length, 0);
  assert.ok(files.some((name) => name.endsWith(".wasm")) && bytes <= 250_000, `${bytes} bytes`);
});

const hostUnderSubPath = (page) =>
  page.route("**/games/mines/**", (route) => {
    const name = new URL(route.request().url()).pathname.replace("/games/mines/", "") || "index.html";
    return route.fulfill({ path: path.join(site, name) });
  });

scenario("the exported site plays under a sub-path", { address: "games/mines/", prepare: hostUnderSubPath }, async (player, page) => {
  await player.press("Start game");
  await player.click(4, 4);
  assert.match(await player.picture(), /0/);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(fetched.filter((url) => !url.includes("/games/mines/")), []);
});
