import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { downloadedBytes } from "./support/download.js";
import { BINARY } from "./support/stage.js";
import { eventually, scenario } from "./support/suite.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

const site = mkdtempSync(path.join(tmpdir(), "mineshaft-"));
execFileSync(BINARY, ["export", site]);
const FIRST_BUILD = readFileSync(path.join(site, "index.html"), "utf8").match(/assets\/\w+/)[0];

/** A plain static host with the site under a sub-path. It can go down, or move to another build. */
const host = { build: FIRST_BUILD, up: true };
const server = createServer((request, response) => {
  if (!host.up) return request.destroy();
  const name = new URL(request.url, "http://host").pathname.replace("/games/mines/", "") || "index.html";
  if (name.startsWith("assets/") && !name.startsWith(host.build)) return response.writeHead(404).end();
  const file = readFileSync(path.join(site, name.replace(host.build, FIRST_BUILD)));
  response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "text/plain", "Cache-Control": "no-store" });
  response.end(name.includes("/") ? file : String(file).replaceAll(FIRST_BUILD, host.build));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${server.address().port}/games/mines/`;
const hosted = { address, prepare: () => Object.assign(host, { build: FIRST_BUILD, up: true }) };
after(() => {
  server.close();
  rmSync(site, { recursive: true });
});

const untilOfflineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function getHint(player) {
  await player.press("Hint");
  await player.button("Explain").waitFor();
}

scenario("all that a classic game loads is at most 320 KB with gzip", {}, async (player, page) => {
  await player.press("Start game");
  await player.click(4, 4);
  const { title, game } = await downloadedBytes(page);
  assert.ok(title <= 20_000 && game > title && game <= 320_000, `${title} and ${game} bytes`);
});

for (const [module, limit] of Object.entries({ worker: 520, pictures: 400 })) {
  test(`the module ${module} is at most ${limit} KB with gzip`, () => {
    const sizes = [`${module}.js`, `${module}_bg.wasm`].map(
      (name) => gzipSync(readFileSync(path.join(site, FIRST_BUILD, name)), { level: 9 }).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total <= 1000 * limit, `${total} bytes`);
  });
}

scenario(
  "the title shows, in its language, before the WebAssembly",
  { serviceWorkers: "block", locale: "zh-CN" },
  async (_, page) => {
    await page.route("**/*.wasm", () => {});
    await page.reload({ waitUntil: "domcontentloaded" });
    for (const name of ["开始游戏", "无尽模式", "逻辑谜题", "帮我解题"]) {
      await page.getByRole("button", { name, exact: true }).waitFor();
    }
    assert.ok(await page.getByRole("img", { name: "Mineshaft" }).isVisible());
  },
);

scenario("the app is installable", {}, async (_, page) => {
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    assert.equal(size, sizes);
  }
});

scenario(
  "after one visit it works with no network, under a sub-path, hints and records included",
  hosted,
  async (player, page) => {
    await untilOfflineReady(page);
    host.up = false;
    await page.goto(`${address}?lang=en`);
    await player.press("Start game");
    await player.click(4, 4);
    await getHint(player);
    await player.press("Menu");
    await player.press("Records");
    assert.deepEqual(await player.history(), []);
  },
);

scenario(
  "an update leaves a running game its own files, and is whole on the next visit",
  hosted,
  async (player, page) => {
    await untilOfflineReady(page);
    await player.press("Start game");
    await player.click(4, 4);
    const picture = await player.picture();
    host.build = "assets/next";
    await page.evaluate(async () => {
      const updated = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await updated;
    });
    await getHint(player);

    host.up = false;
    await page.reload();
    await player.press("Continue");
    await eventually(() => player.picture(), picture);
    const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.deepEqual(
      files.filter((name) => name.includes(FIRST_BUILD)),
      [],
    );
  },
);

scenario(
  "a language is fetched only when it is chosen, and then works with no network",
  hosted,
  async (player, page) => {
    const languageFiles = () =>
      page.evaluate(
        () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("language-")).length,
      );
    const isKept = () =>
      page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).some(({ url }) => url.includes("language-"));
      });
    await untilOfflineReady(page);
    assert.deepEqual([await languageFiles(), await isKept()], [0, false]);
    await player.chooseLanguage("中文");
    await player.press("返回");
    await player.button("开始游戏").waitFor();
    await eventually(isKept, true);
    host.up = false;
    await page.reload();
    await player.press("游戏设置");
    await page.getByRole("heading", { name: "游戏设置" }).waitFor();
  },
);

scenario(
  "a language that cannot be fetched says so, and can be chosen again",
  { serviceWorkers: "block" },
  async (player, page) => {
    await page.route("**/language-zh.json", (route) => route.fulfill({ body: "" }), { times: 1 });
    await player.chooseLanguage("中文");
    await page.getByRole("alert").getByText("中文").waitFor();
    await player.press("中文");
    await page.getByRole("heading", { name: "语言" }).waitFor();
  },
);
