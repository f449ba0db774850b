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

line-not-a-request = not a request: { $cause }
line-no-rows = rows is empty
line-grid = grid must be square, hex, torus, knight or cross
# $row, $found, $width
line-ragged = row { $row } is { $found } wide, but row 0 is { $width } wide
# $cell, $symbol
line-symbol = cell { $cell } is { $symbol }, but must be 0 to 8, . if covered, F if flagged, or - if silent

## Parts of an export

save-refused = a saved game was left out, because { $cause }
save-is-over = it has already ended
save-no-room = you already have as many saved games of its kind as Mineshaft keeps
import-bad-settings = the settings were left out, because they are damaged
import-bad-depths = some Endless depths were left out, because they are impossible
import-bad-collection = the collection was left out, because it is damaged
import-bad-training = some progress in lessons or drills was left out, because it is impossible
file-too-large = the file is larger than the limit of { $megabytes } MB
already-counted = Another copy of this game has already ended, so this one does not count.
