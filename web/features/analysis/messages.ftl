analysis = Analysis
analysis-brush = What a click puts on a cell
analysis-tip = Pick a number, then click or drag over the cells that should show it. Right-click or long-press to place a flag. Move a large board with two fingers or the wheel. You can also use the keys 0–8, F, R for rubble and Delete, and Z to undo.
trust-flags = Treat flags as mines
clear-board = Cover every cell
undo = Undo
save-position = Save the position
solve-my-board = Solve my board
invitation = Stuck in any Minesweeper? Give a screenshot of it, and get a safe cell with the reason why.
choose-picture = Choose a picture
invitation-paste = You can also paste or drop a picture, or paste rows of text.
invitation-on-phone = Once Mineshaft is installed, some phones can also share a screenshot to it.
picture-stays = The picture never leaves this device.
reading-picture = Reading the picture…
picture-not-shown = This browser cannot show the picture.
trace-picture = Trace it myself
draw-position = Draw a position
last-position = Back to the last one
another-picture = Another picture
show-picture = Show the picture
draw-cells = Draw
place-grid = Place the grid
place-grid-note = Drag the two corners onto the corners of the board, and give its columns and rows.
lattice-whole = The whole grid
lattice-first-corner = Upper left corner
lattice-last-corner = Lower right corner
lattice-limit = Give a whole number from 1 to { $most }.
columns = Columns
rows = Rows
read-cells = Read the cells
trace-by-hand = Trace by hand
cell-doubtful = doubtful
cell-hidden = hidden
what-is-cell = What is this cell?
read-rightly = It is right
doubt-first = The move depends on a cell that may have been misread. Check it against the picture first.
check-cell = Check that cell
correction-note = The lit button is what it was read as.
correct-alike = { $count ->
    [one] Correct the one that looks like it
   *[other] Correct the { $count } that look like it
}
impossible-remedy = Tap a cell that was misread to correct it. Check the sides and the mine count too.
board-goes-on = The board goes on beyond
side-left = Left
side-top = Top
side-right = Right
side-bottom = Bottom
count-usual = It has the usual { $total } mines
# $total, $left
count-from-counter = It has { $total } mines, with { $left } on the counter
count-in-all = { $flags ->
    [0] Mines in all
   *[other] Mines in all: the counter plus { $flags } for the flags
}
count-no-number = The number of mines must be a whole number.
count-unknown = Without the mine count, no proof uses it, and the odds assume that { $percent }% of the cells are mines.
count-useless = Only a part of the board is in view, so no proof uses the mine count. The odds assume that { $percent }% of the cells are mines.
share-answer = Share the answer
share-position = Link
reply-more-steps = { $count ->
    [one] One more step follows.
   *[other] { $count } more steps follow.
}
reply-signature = Proved by Mineshaft
solve-note = From a screenshot
