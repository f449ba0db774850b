## Analysis board

analysis = Analysis
analysis-brush = What a click puts on a cell
analysis-tip = Pick a number, then click or drag over the cells that should show it. Right-click or long-press to place a flag. Move a large board with two fingers or the wheel. You can also use the keys 0–8, F, R for rubble and Delete, and Z to undo.
trust-flags = Treat flags as mines
clear-board = Cover every cell
undo = Undo
save-position = Save the position
