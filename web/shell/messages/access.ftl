## The keyboard's help sheet

keys = Keyboard shortcuts
board-description = Arrow keys move, Space digs and F flags. Press the question mark for all keys.
key-move = Move (five cells with Shift)
key-diagonal = Move diagonally, as on hexagons
key-leap = Jump to either end of the row, or ten rows up or down
key-frontier = Next covered cell beside an open one (previous with Shift)
key-dig = Dig (or flag, if Flag is chosen), chord a number, or take the stairs
key-flag = Flag
key-chord = Chord
key-hint = Hint: show the clues, explain, make the move
key-steps = Previous and next step of a hint
key-odds = Show the odds
key-read = Screen reader: speak the cell and its neighbours
key-standing = Screen reader: speak mines left, time and floor
key-zoom = Zoom
key-levels = One new game on Easy, Normal or Hard
key-mute = Sound on or off
key-close = Close a hint or a card

## Spoken to screen readers

# $name, $value
say-pair = { $name }: { $value }.
# $row, $column
say-place = Row { $row }, column { $column }
# $count, $direction
say-steps = { $count } { $direction }
say-opened = Opened { $count } cells.
say-flagged = Flag placed. Mines left: { $left }.
say-unmarked = Mark removed. Mines left: { $left }.
say-won = You cleared the board.
say-lost = Game over.
say-question = Question mark placed.
say-chord-refused = Nothing opened: the flags do not match the number.
say-no-frontier = No covered cell touches an open one.
