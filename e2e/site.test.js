import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { BINARY } from "./support/stage.js";
import { scenario } from "./support/suite.js";

const site = mkdtempSync(path.join(tmpdir(), "mineshaft-"));
execFileSync(BINARY, ["export", site]);
after(() => rmSync(site, { recursive: true }));

test("the whole site is at most 250 KB with gzip", (t) => {
  const files = readdirSync(site, { recursive: true }).filter((name) => path.extname(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(path.join(site, name)), { level: 9 }).length, 0);
  t.diagnostic(`${files.length} files, ${bytes} bytes with gzip`);
  assert.ok(bytes <= 250_000);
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
