// Drives an ordinary Firefox through geckodriver, which Playwright cannot do.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import { DOUBLE_CLICK } from "./player.js";

export class Firefox {
  static async start(prefs) {
    const firefox = new Firefox();
    firefox.driver = spawn(process.env.GECKODRIVER ?? "geckodriver", ["--port", "0"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    await once(firefox.driver, "spawn").catch(() => {
      throw new Error(
        "geckodriver is not on PATH. Install it and Firefox, or set GECKODRIVER and FIREFOX to their executables.",
      );
    });
    try {
      const [greeting] = await once(firefox.driver.stdout, "data");
      firefox.driver.stdout.resume();
      firefox.address = `http://${String(greeting).match(/Listening on (\S+)/)[1]}/session`;
      const options = { binary: process.env.FIREFOX, args: ["-headless"], prefs };
      const { sessionId } = await firefox.send("", {
        capabilities: { alwaysMatch: { timeouts: { implicit: 15_000 }, "moz:firefoxOptions": options } },
      });
      firefox.address += `/${sessionId}`;
    } catch (error) {
      firefox.driver.kill();
      throw error;
    }
    return firefox;
  }

  async stop() {
    await fetch(this.address, { method: "DELETE" }).finally(() => this.driver.kill());
  }

  async send(command, parameters = {}) {
    const response = await fetch(this.address + command, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(parameters),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.message}`);
    return value;
  }

  visit(url) {
    return this.send("/url", { url });
  }

  run(script) {
    return this.send("/execute/sync", { script: `return (${script})()`, args: [] });
  }

  async clickOn(xpath) {
    const origin = await this.send("/element", { using: "xpath", value: xpath });
    const actions = [
      { type: "pointerMove", origin, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async press(name) {
    await this.clickOn(`//button[not(@disabled) and normalize-space()="${name}"]`);
    await sleep(DOUBLE_CLICK);
  }

  click(x, y) {
    return this.clickOn(`//*[@aria-rowindex="${y + 1}"]/*[@aria-colindex="${x + 1}"]`);
  }

  type(value) {
    return this.send("/actions", {
      actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }],
    });
  }

  labels() {
    return this.run(() =>
      [...document.querySelectorAll("[role=row]")].map((row) =>
        [...row.children].map((cell) => cell.getAttribute("aria-label")),
      ),
    );
  }
}
