import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Stage } from "./stage.js";

export const stage = new Stage();
before(() => stage.start());
after(() => stage.stop());

/** A test in a fresh profile. Any error in the page's console fails it, policy violations too. */
export function scenario(name, { address, ...options }, play) {
  test(name, async () => {
    const player = await stage.visit(address, options);
    try {
      await play(player, player.page);
      assert.deepEqual(player.errors, []);
    } catch (error) {
      await player.keepScreenshot(`failed-${name}`);
      throw error;
    } finally {
      await player.page.context().close();
    }
  });
}

/** Waits for `read` to give `expected`, and fails with the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}
