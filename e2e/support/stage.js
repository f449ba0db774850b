// Starts the built binary and the system's Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

import { Player, noteReleases } from "./player.js";

export const BINARY = process.env.MINESHAFT ?? "target/release/mineshaft";
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    names.map((name) => path.join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its executable.");
  return found;
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs in the page. Seeds come from `crypto`, so replacing it makes every deal repeatable. */
function seedRandomness(seed) {
  let state = seed;
  crypto.getRandomValues = (bytes) => {
    for (let i = 0; i < bytes.length; i++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[i] = state >>> 24;
    }
    return bytes;
  };
}

function presetSettings(data) {
  if (location.origin !== "null") localStorage["mineshaft.settings"] ??= JSON.stringify({ version: 1, data });
}

export class Stage {
  async start() {
    this.browser = await launchChromium();
    this.folder = mkdtempSync(path.join(tmpdir(), "mineshaft-"));
    this.database = `sqlite:${path.join(this.folder, "club.sqlite")}`;
    await this.serve();
    return this;
  }

  /** Starts the server, or starts it again at the same address and on the same database. */
  async serve(...flags) {
    await this.stopServer();
    const port = this.url ? new URL(this.url).port : "0";
    const command = ["serve", "--port", port, "--no-open", "--database", this.database, ...flags];
    this.server = spawn(BINARY, command, { stdio: ["ignore", "pipe", "inherit"] });
    const [greeting] = await once(this.server.stdout, "data");
    this.url = String(greeting).match(/http:\S+/)[0];
  }

  /** Runs `mineshaft club` on the server's database, and gives what it prints. */
  operate(...args) {
    return execFileSync(BINARY, ["club", ...args, "--database", this.database], { encoding: "utf8" });
  }

  async stopServer() {
    if (this.server?.kill()) await once(this.server, "exit");
  }

  async stop() {
    await this.stopServer();
    await this.browser?.close();
    if (this.folder) rmSync(this.folder, { recursive: true });
  }

  /** Opens `address` in a fresh profile. `prepare` gets the page before it loads; `settings` are stored. */
  async visit(address = "", { seed = 1, prepare, settings, ...options } = {}) {
    const context = await this.browser.newContext({ ...DESKTOP, locale: "en-US", colorScheme: "dark", ...options });
    context.setDefaultTimeout(15_000);
    await context.addInitScript(seedRandomness, seed);
    await context.addInitScript(noteReleases);
    if (settings) await context.addInitScript(presetSettings, settings);
    const player = new Player(await context.newPage());
    await prepare?.(player.page);
    await player.page.goto(new URL(address, this.url).href);
    await player.page.locator("#app button:enabled").first().waitFor();
    return player;
  }
}
