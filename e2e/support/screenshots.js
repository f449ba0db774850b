// Screenshots of our own game, for the reader to read.

import { link } from "./player.js";

const LAYOUT = "..*...*.. ......... *........ .......*. ......... ..*...... .....*..* *........ ...*...*.";

/** A game under way, as a PNG of the whole window, with its rows as `Player.picture` gives them. */
export async function screenshotOfGame(stage, { grid = "square", layout = LAYOUT, ...options } = {}) {
  const player = await stage.visit(link(layout) + (grid === "square" ? "" : `&grid=${grid}`), options);
  await player.page.getByRole("grid").waitFor();
  await player.settle();
  await player.click(4, 2);
  await player.flag(2, 0);
  await player.page.mouse.move(0, 0);
  await player.boardRests();
  const taken = { rows: await player.picture(), buffer: await player.page.screenshot() };
  await player.page.context().close();
  return taken;
}

export async function choosePicture(player, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Choose a picture")]);
  await chooser.setFiles({ name: "screenshot.png", mimeType: "image/png", buffer });
}
