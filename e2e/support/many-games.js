// Records of any size, for the benchmarks.

import { digUntil } from "./logic.js";

/** A file that is dropped must fit in one message to the browser. */
const GAMES_IN_A_FILE = 50_000;

/** Plays one game from the title, and imports `count` copies of it. The player is left in the records. */
export async function fillRecords(player, count) {
  await player.press("Start game");
  await player.click(4, 4);
  await digUntil(player, () => false);
  await player.press("Menu");
  await player.press("Records");
  await player.history();
  const [heading, line] = String(await player.download("Export all")).split("\n");
  const { data } = JSON.parse(line);
  // Each copy is played on another day, and has its last click at another time.
  const copy = (n) => {
    const [date, time] = [data.ended - ((n * 7919) % count) * 1e6, 9000 + ((n * 104_729) % 30_000)];
    const lines = data.lines.replace(/date \d+/, `date ${date}`).replace(/\d+( . \d+ \d+\n)$/, `${time}$1`);
    return JSON.stringify({
      version: 2,
      data: { ...data, id: `a${n.toString(16).padStart(15, "0")}`, ended: date + time, lines },
    });
  };
  const started = Date.now();
  for (let first = 0; first < count; first += GAMES_IN_A_FILE) {
    const length = Math.min(GAMES_IN_A_FILE, count - first);
    await player.drop({ all: [heading, ...Array.from({ length }, (_, n) => copy(first + n))].join("\n") });
    await player.press(/^Mine$/);
    await player.page.getByText(`Added: ${length}.`).waitFor({ timeout: 600_000 });
    await player.press("Close");
  }
  console.log(`Importing ${count} games took ${((Date.now() - started) / 1000).toFixed(0)} s.`);
}
