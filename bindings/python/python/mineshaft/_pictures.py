"""Positions as text, as SVG and as pixels."""

import numpy as np
from numpy.typing import NDArray

from ._arguments import COVERED, SILENT, Cell, Grid

# A larger picture would stall a notebook.
MOST_CELLS = 10_000
# As text, a larger position is cut to this many columns and rows.
MOST_SIDE = 100

Colour = tuple[int, int, int]
OPEN: Colour = (246, 240, 228)
RUBBLE: Colour = (120, 112, 104)
STONE: Colour = (190, 160, 120)
EDGE: Colour = (70, 52, 36)
SAFE: Colour = (130, 205, 130)
LOW_RISK: Colour = (232, 212, 170)
MINE: Colour = (226, 96, 76)
NUMBERS: list[Colour] = [
    OPEN,
    (25, 80, 200),
    (20, 120, 40),
    (200, 30, 30),
    (60, 30, 140),
    (130, 30, 20),
    (0, 115, 120),
    (20, 20, 20),
    (100, 100, 100),
]
# The digits 1 to 8, each as five rows of three pixels in octal.
DIGITS = ["26227", "71747", "71317", "55711", "74717", "74757", "71122", "75757"]


def _percent(risk: float) -> str:
    """Only a certainty shows as 0 or 100."""
    return str(int(100 * risk) if risk in (0, 1) else min(max(round(100 * risk), 1), 99))


def text(board: NDArray[np.int8], grid: Grid, odds: NDArray[np.float64] | None = None) -> str:
    def symbol(x: int, y: int) -> str:
        value = int(board[y, x])
        if value == COVERED:
            return "." if odds is None else f"{_percent(odds[y, x])}%"
        return "-" if value == SILENT else str(value)

    height, width = (min(side, MOST_SIDE) for side in board.shape)
    size = 1 if odds is None else 5
    indent = " " * ((size + 1) // 2) if grid == "hex" else ""
    rows = [
        indent * (y % 2) + " ".join(symbol(x, y).rjust(size) for x in range(width))
        for y in range(height)
    ]
    cut = [f"(the first {width} columns and {height} rows)"] if height * width < board.size else []
    return "\n".join(rows + cut)


def svg(board: NDArray[np.int8], grid: Grid, odds: NDArray[np.float64], best: Cell | None) -> str:
    height, width = board.shape
    is_hex = grid == "hex"
    outline = "0-17 15 8v18l-15 8-15-8v-18z" if is_hex else "-15-15h30v30h-30z"
    pitch, cells, marks = 26 if is_hex else 30, [], []
    for y, x in np.ndindex(height, width):
        value, risk = int(board[y, x]), float(odds[y, x])
        left, top = 18 + 30 * x + 15 * (y % 2 * is_hex), 19 + pitch * y
        shape = f'<path d="M{left} {top}m{outline}"'
        if value == COVERED:
            mixed = (round(a + (b - a) * risk) for a, b in zip(LOW_RISK, MINE, strict=True))
            fill = SAFE if risk == 0 else tuple(mixed)
            label, style = _percent(risk), f'font-size="11" fill="rgb{EDGE}"'
        else:
            fill = RUBBLE if value == SILENT else OPEN
            label = str(value) if value > 0 else ""
            style = f'font-size="18" font-weight="bold" fill="rgb{NUMBERS[max(value, 0)]}"'
        title = f"({x},{y})" + (f": {risk:.2%}" if value == COVERED else "")
        words = f'<text x="{left}" y="{top}" dy=".35em" {style}>{label}</text>' if label else ""
        cells.append(f'<g><title>{title}</title>{shape} fill="rgb{fill}" stroke="#a89880"/>')
        cells.append(f"{words}</g>")
        if (x, y) == best:
            marks.append(f'{shape} fill="none" stroke="rgb{NUMBERS[1]}" stroke-width="3"/>')
    across, down = 6 + 30 * width + 15 * is_hex, 38 + pitch * (height - 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" '
        f'viewBox="0 0 {across} {down}" font-family="sans-serif" text-anchor="middle">'
        f"{''.join(cells + marks)}</svg>"
    )


def _sprites() -> NDArray[np.uint8]:
    """A square of 16 pixels for each value from -2 to 8."""
    sprites = np.empty((11, 16, 16, 3), np.uint8)
    sprites[:] = np.array([RUBBLE, STONE] + [OPEN] * 9)[:, None, None]
    sprites[:, -1] = sprites[:, :, -1] = EDGE
    for number, rows in enumerate(DIGITS, 1):
        ink = np.array([[int(row) >> bit & 1 for bit in (2, 1, 0)] for row in rows], bool)
        sprites[number - SILENT, 3:13, 5:11][ink.repeat(2, 0).repeat(2, 1)] = NUMBERS[number]
    return sprites


SPRITES = _sprites()


def pixels(board: NDArray[np.int8], grid: Grid) -> NDArray[np.uint8]:
    height, width = board.shape
    rows = SPRITES[board - SILENT].swapaxes(1, 2).reshape(height, 16, 16 * width, 3)
    if grid == "hex":
        rows = np.pad(rows, [(0, 0), (0, 0), (0, 8), (0, 0)])
        rows[1::2] = np.roll(rows[1::2], 8, axis=2)
    return rows.reshape(16 * height, -1, 3)
