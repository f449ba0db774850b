## Faults

bad-link-size = Its size (b) must be 1, 2, 3, or a width followed by a height, each from 1 to { $max }.
bad-link-grid = Its grid must be square, hex, torus, knight or cross.
bad-link-rubble = Its rubble must be written like its mines (m), and may mark only safe cells.
bad-link-character = Its mines (m) may hold only 0–9 and a–v, not “{ $character }”.
# $width, $height, $expected, $found
bad-link-length = A { $width }×{ $height } board needs { $expected } characters of mines (m), but the link has { $found }.

## Why a file cannot be read or written

# $format, $cause
file-fault = { $format }: { $cause }
# $format, $byte, $cause
file-fault-at-byte = { $format }, byte { $byte }: { $cause }
# $format, $line, $cause
file-fault-at-line = { $format }, line { $line }: { $cause }
file-empty = the file is empty
file-unknown = not a replay, board or position in any format that Mineshaft knows
file-too-large = the file is larger than the limit of { $megabytes } MB
file-too-many-inputs = the replay has more events than the limit of { $millions } million
file-cut = the file is cut short
file-section-cut = a section of the file is too short for its contents
file-trailing-bytes = there is extra data after the last mine
file-signature = the file does not start the way this format should
file-version = unknown version { $version }
file-level = unknown difficulty { $level }
file-event = unknown event { $code }
file-event-unsupported = event { $code } is a cell display event, which Mineshaft does not support
file-no-events = the replay has no mouse events
file-bad-event-line = expected an event such as 0.45 lc 3 2 (40 24)
file-cell-size = the cell size must be from 1 to 1000, not { $size }
file-recursive-rules = the game has recursive chords or flags, which Mineshaft does not play
file-other-rules = the game has other rules ({ $setting })
file-missing = “{ $what }” is missing
file-not-a-number = “{ $key }” must be a whole number
# $symbol, $known
file-symbol = a row may hold only { $known }, not “{ $symbol }”
# $found, $width
file-ragged = the row is { $found } wide, but the board is { $width }
# $found, $height
file-missing-rows = the board ends after { $found } of { $height } rows
file-extra-rows = the board has more rows than the { $height } stated
file-extra-row = this looks like one more row, but the header says { $height }
file-number = a cell can show 0 to 8, not “{ $symbol }”
file-mine-header = expected WIDTHxHEIGHTxMINES, such as 30x16x99
file-view-misfits = the view does not fit the mines
# $width, $most
file-width = the width must be from 1 to { $most }, not { $width }
# $height, $most
file-height = the height must be from 1 to { $most }, not { $height }
# $size, $mines
file-too-many-mines = { $mines } mines leave no safe cell on a { $size } board
# $found, $stated
file-mine-count = the board holds { $found } mines, but the header says { $stated }
file-mine-off-board = the mine at { $cell } is off the board
file-mine-repeated = the mine at { $cell } is listed twice
file-read-only = Mineshaft reads this format but does not write it; use EVF or RAWVF
file-not-read = Mineshaft cannot read or write this format; convert the replay to RAWVF first
file-several-games = the file holds { $games } games, but this needs just one
# $game, $cause
file-fault-in-game = game { $game }: { $cause }
file-has-no-layout = a position does not say where the mines are
file-has-no-game = a board or position has no moves to replay
# $size, $most
file-board-too-large = a { $size } board is too large for this format, which holds at most { $most } cells a side
file-would-be-too-large = the file would be larger than the limit of { $megabytes } MB
file-small-torus = each side of a torus must be 3 or more, but the board is { $size }
file-only-squares = this format holds only the square grid, and the board’s grid is { $grid }
file-no-silent-cells = the board has rubble or other silent cells, which this format cannot hold
file-head-start = the game began from a position, which this format cannot hold
file-spare-life = the game goes on after a mine, which this format cannot hold
