// Just enough reasoning to play dealt boards from their labels.

/** Returns the covered cells that single numbers and pairs prove to be safe and to be mines. */
export function deduce(labels) {
  const cells = labels.flatMap((row, y) => row.map((label, x) => ({ x, y, label })));
  const around = (cell) => cells.filter((other) => Math.max(Math.abs(other.x - cell.x), Math.abs(other.y - cell.y)) === 1);
  const covered = cells.filter(({ label }) => /^(covered|flag|mine|未|旗|地雷)/.test(label));
  const clues = cells
    .filter((cell) => !covered.includes(cell))
    .map((cell) => ({ need: Number(cell.label.match(/\d/) ?? 0), cells: around(cell).filter((c) => covered.includes(c)) }));
  const mines = new Set(covered.filter(({ label }) => /^(mine|地雷)/.test(label)));
  const safe = new Set();
  for (let known = -1; known < mines.size + safe.size; ) {
    known = mines.size + safe.size;
    const open = clues
      .map(({ need, cells }) => ({
        need: need - cells.filter((c) => mines.has(c)).length,
        cells: cells.filter((c) => !mines.has(c) && !safe.has(c)),
      }))
      .filter((clue) => clue.cells.length > 0);
    for (const a of open) {
      if (a.need === 0) a.cells.forEach((c) => safe.add(c));
      for (const b of [{ need: 0, cells: [] }, ...open]) {
        const onlyA = a.cells.filter((c) => !b.cells.includes(c));
        if (a.need - b.need === onlyA.length) {
          onlyA.forEach((c) => mines.add(c));
          b.cells.filter((c) => !a.cells.includes(c)).forEach((c) => safe.add(c));
        }
      }
    }
  }
  const stairs = cells.find(({ label }) => /^(stairs|楼梯)/.test(label));
  return { safe: [...safe], mines: [...mines], unknown: covered.filter((c) => !mines.has(c) && !safe.has(c)), stairs };
}

/** Digs proven cells, or guesses, until `done` holds or nothing is left. Returns the last deduction. */
export async function digUntil(player, done, dig = (x, y) => player.click(x, y)) {
  for (;;) {
    const labels = await player.labels();
    const state = deduce(labels);
    const next = state.safe[0] ?? state.unknown.find(({ label }) => /^(covered|未)/.test(label));
    if (done(state) || !next) return state;
    await dig(next.x, next.y);
    if ((await player.labels())[next.y][next.x] === next.label) throw new Error(`(${next.x},${next.y}) did not open`);
  }
}
