## What `mineshaft analyze` prints around a proof

report-legend = S safe   * mine   # unknown   F flag   ! wrong flag   [2] clue of the proof
# $first, $last
report-window = Only the cells from { $first } to { $last } are drawn.
# $safe, $mines
report-certain = Certainly safe: { $safe }. Certainly mines: { $mines }.
report-inexact = The position is too tangled to count exactly. These cells are certain, but others may be too, and the odds are estimates.
report-guesses = No cell is known to be safe. The guess that is likeliest to win the game, and then the safest cells, with their chance of a mine:
