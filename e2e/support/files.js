// Small files for the page to open.

/** A RAWVF of `..*.*` over `.....`: a dig, a flag, a chord, then three digs that win in `seconds`. */
export function replay({ player = "Ada", seconds = 6 } = {}) {
  const click = (time, button, x, y) =>
    ["c", "r"].map((edge) => `${time} ${button}${edge} (${16 * x + 8} ${16 * y + 8})`);
  const events = [
    click(0, "l", 0, 0),
    click(1, "r", 2, 0),
    click(2, "m", 1, 1),
    click(3, "l", 3, 0),
    click(4, "l", 3, 1),
    click(seconds, "l", 4, 1),
  ];
  return `Player: ${player}\nWidth: 5\nHeight: 2\nBoard:\n00*0*\n00000\nEvents:\n${events.flat().join("\n")}\n`;
}
