// Just enough reasoning to play dealt boards from their labels.

/** Whether two cells are neighbours, on a board of these labels. */
export function touch(grid, labels, a, b) {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  switch (grid) {
    case "hex":
      return down <= 1 && Math.abs(2 * a.x + (a.y % 2) - 2 * b.x - (b.y % 2)) + down === 2;
    case "torus":
      return Math.max(Math.min(across, labels[0].length - across), Math.min(down, labels.length - down)) === 1;
    case "knight":
      return across * down === 2;
    case "cross":
      return across * down === 0 && [1, 2].includes(across + down);
    default:
      return Math.max(across, down) === 1;
  }
}

/** Returns the covered cells that single numbers and pairs prove to be safe and to be mines. */
export function deduce(labels, grid) {
  const cells = labels.flatMap((row, y) => row.map((label, x) => ({ x, y, label })));
  const isCovered = ({ label }) => /^(covered|flag|mine|未|旗|地雷)/.test(label);
  const covered = cells.filter(isCovered);
  const clues = cells
    .filter((cell) => !isCovered(cell) && !/^(rubble|wall|碎石|岩壁)/.test(cell.label))
    .map((cell) => ({
      need: Number(cell.label.match(/\d/) ?? 0),
      cells: covered.filter((other) => touch(grid, labels, cell, other)),
    }));
  const mines = new Set(covered.filter(({ label }) => /^(mine|地雷)/.test(label)));
  const safe = new Set();
  for (let known = -1; known < mines.size + safe.size;) {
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
export async function digUntil(player, done, dig = (x, y) => player.click(x, y), grid = "square") {
  for (;;) {
    const labels = await player.labels();
    const state = deduce(labels, grid);
    const next = state.safe[0] ?? state.unknown.find(({ label }) => /^(covered|未)/.test(label));
    if (done(state) || !next) return state;
    await dig(next.x, next.y);
    if ((await player.labels())[next.y][next.x] === next.label) throw new Error(`(${next.x},${next.y}) did not open`);
  }
}
