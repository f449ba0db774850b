// Run after `cargo xtask dist`, on what it packed.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import { dig, join, member, overhear, together } from "./support/club.js";
import { eventually, stage } from "./support/suite.js";

const DIST = path.resolve("target/dist");
const packed = (ending) => {
  const name = readdirSync(DIST).find((name) => name.endsWith(ending));
  return path.join(DIST, name);
};

function emptyFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "mineshaft-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts a server, and gives the address that it prints. */
async function serve(program, words, options) {
  const server = spawn(program, words, { ...options, stdio: ["ignore", "pipe", "ignore"] });
  after(() => server.kill());
  const [greeting] = await once(server.stdout, "data");
  return String(greeting).match(/http:[^\s)]+/)[0];
}

test("the checksums cover the archive, the site and both packages", () => {
  const checked = execFileSync("sha256sum", ["--check", "SHA256SUMS"], { cwd: DIST, encoding: "utf8" });
  const endings = checked.match(/\.(tar\.gz|zip|whl|tgz)(?=: OK)/g);
  assert.deepEqual(endings.sort(), [".tar.gz", ".tgz", ".whl", ".zip"]);
});

together("a club race is played from the archive, with no Rust in reach", async (visit) => {
  const home = emptyFolder();
  execFileSync("tar", ["--extract", "--strip-components=1", "--file", packed(".tar.gz")], { cwd: home });
  const bare = { cwd: home, env: { HOME: home, PATH: home } };
  assert.equal(spawnSync("cargo", bare).error.code, "ENOENT");
  await stage.stopServer();
  stage.url = await serve("./mineshaft", ["--port", "0", "--no-open"], bare);

  const [heardByAda, heardByBo] = [[], []];
  const ada = await member(visit, "Ada", { settings: { level: "easy" }, prepare: overhear(heardByAda) });
  await ada.press("New race");
  await ada.page.waitForURL(/room=/);
  const bo = await join(await visit(ada.page.url(), { prepare: overhear(heardByBo) }), "Bo");
  await ada.page.getByText("Players: 2 of 64").waitFor();
  await ada.press("Start");
  await Promise.all([ada, bo].map(({ page }) => page.getByRole("grid").waitFor()));
  await bo.settle();
  await dig(bo, heardByBo);
  await dig(ada, heardByAda);
  const podium = ada.page.getByRole("list", { name: "Podium" }).locator("strong");
  await eventually(() => podium.allInnerTexts(), ["\u2068Bo\u2069", "\u2068Ada\u2069"]);
});

together("the site's zip plays from a plain host, inside a frame of another origin", async (visit) => {
  const folder = emptyFolder();
  execFileSync("python3", ["-m", "zipfile", "--extract", packed("-site.zip"), "html/1234"], { cwd: folder });
  const host = await serve("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"], { cwd: folder });
  const address = `${host}html/1234/index.html`;
  const { page } = await visit(address);

  const framing = `<link rel="icon" href="data:,"><iframe src="${address}" width="960" height="640"></iframe>`;
  writeFileSync(path.join(folder, "index.html"), framing);
  await page.goto(host.replace("127.0.0.1", "localhost"));
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Start game", disabled: false }).click();
  const cell = frame.getByRole("gridcell").nth(40);
  await eventually(async () => {
    await cell.click({ force: true });
    return cell.getAttribute("aria-label");
  }, "empty");
});
