## Why a game does not fit the rules

# $step, $cause
misfit-at-step = { $cause } (step { $step } of the game)
misfit-unreadable = one of its moves cannot be read
misfit-ruleset = its mode, board or rules are not ones that this Mineshaft knows
misfit-date = its date is impossible
misfit-time = its clock runs backwards
misfit-after-the-end = it goes on after the game was won or lost
misfit-move = it has a move that cannot be made
misfit-deal = its mines, its first click or its stairs do not fit its rules
misfit-stairs = it goes down stairs that it has not found
misfit-guess-rule = one of its guesses ends in a way that its guess rule does not allow
misfit-daily = it says that it is a daily, but its board is not that day’s
record-too-long = its time is impossibly long
record-empty = no cell was ever dug in it

## Why a line of JSON holds no position

line-no-rows = rows is empty
# $column, $line
line-not-json = this is not valid JSON: the fault is near character { $column } of its line { $line }
line-not-json-at = this is not valid JSON: the fault is near character { $column }
line-cut = the JSON stops short, before its last bracket or quotation mark
line-too-long = it is longer than the limit of { $megabytes } MB
line-not-an-object = a position is a JSON object with the keys mines and rows
line-empty-list = the list holds no position
line-club-backup = this is a club’s backup, which mineshaft club restore reads
# $key, $meant
line-misspelt-key = there is no key { $key }; did you mean { $meant }?
line-repeated-key = { $key } is given twice, with different values
line-lacks-mines = mines is missing: give the total number of mines on the board
line-not-whole = only analyze takes a position with hidden cells or cut sides
line-cut-sides = cut must list some of left, top, right and bottom
typed-no-board = The text is no board. Write a line for each row, with 0 to 8 for open cells, . for covered ones and F for flags.
# $row, $found, $width
typed-ragged = Row { $row } of the text has { $found } cells, but the first has { $width }.
position-link-damaged = This link to a position is damaged or cut short.
line-lacks-rows = rows is missing: give a string for each row of the board
line-mines = mines must be a whole number from 0 to a million
line-rows = rows must be a list of strings, one for each row
line-start = start must be a cell of the board, as [x, y]
line-first-click = first_click must be "safe" or "opening"
# $most, $width, $height
line-size = a board’s sides are from 1 to { $most } cells, but this one is { $width }×{ $height }
line-small-torus = a torus needs at least 3 cells on each side
line-no-safe-cell = the board has no safe cell
# $cell, $symbol
line-board-symbol = cell { $cell } is { $symbol }, but must be * for a mine, . if safe, or - for rubble
line-grid = grid must be square, hex, torus, knight or cross
# $row, $found, $width
line-ragged = row { $row } is { $found } wide, but row 0 is { $width } wide
# $cell, $symbol
line-symbol = cell { $cell } is { $symbol }, but must be 0 to 8, . if covered, F if flagged, ? if hidden, or - if silent

## Parts of an export

save-refused = a saved game was left out, because { $cause }
save-is-over = it has already ended
save-no-room = you already have as many saved games of its kind as Mineshaft keeps
import-bad-settings = the settings were left out, because they are damaged
import-bad-depths = some Endless depths were left out, because they are impossible
import-bad-collection = the collection was left out, because it is damaged
import-bad-tries = The list of first tries could not be read, and was left out.
import-bad-training = some progress in lessons or drills was left out, because it is impossible
file-too-large = the file is larger than the limit of { $megabytes } MB
archive-other = this is a { $kind } archive, and Mineshaft opens only zip archives. Unpack it first
archive-damaged = the zip archive is damaged or cut short
archive-too-large = the zip archive unpacks to more than the limit of { $megabytes } MB
archive-too-many = the zip archive holds more than the limit of { $files } files
archive-no-replays = the zip archive holds no replays
archive-locked = it is locked with a password. Unpack it first
archive-method = it is packed in a way that Mineshaft cannot unpack. Unpack it first
archive-nested = it is an archive inside an archive. Unpack the outer one first
boards-damaged = this looks like boards from mineshaft generate, but they are damaged
already-counted = Another copy of this game has already ended, so this one does not count.
import-bad-puzzles = its progress in puzzles is damaged, and was left out
import-bad-rivals = the rivals are damaged, and were left out
import-bad-rush = the Rush scores are damaged, and were left out
