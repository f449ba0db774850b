## Verdicts on moves

why-lost = Lost. { $cause }

## What `mineshaft analyze` prints around a proof

report-legend = S safe   * mine   # unknown   F flag   ! wrong flag   [2] clue of the proof
report-legend-silent = - silent
# $first, $last
report-window = Only the cells from { $first } to { $last } are drawn.
# $safe, $mines
report-certain = Certainly safe: { $safe }. Certainly mines: { $mines }.
report-inexact = The position is too complex for exact odds, so the odds are estimates. These cells are certain, but others may be too.
report-doubtful = Check these cells against the picture first, as they may be misread: { $cells }
report-cut = The board may go on beyond these sides: { $sides }.
report-density = No proof uses the mine count. The odds assume that { $percent }% of the cells are mines.
report-guesses = No cell is known to be safe. The best guess, which is likeliest to win the game, comes first, and then the safest cells. Each has its chance of being a mine:

# $width, $height, $mines
board-size = { $width }×{ $height }, { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}
puzzle-is-fair = It is fair. Stops: { $stops }.
puzzle-is-unfair = It is not fair: logic never settles { $cells } of its cells.
puzzle-is-too-hard = The work budget ran out, so it is not known whether it is fair.
# $safe, $mines
puzzle-certain = Certain at the start: { $safe } safe, { $mines } with a mine.
