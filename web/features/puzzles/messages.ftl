puzzles = Puzzles
puzzle-number = Puzzle { $name }
puzzle-untitled = Puzzle
puzzle-play = Play { $name }
puzzle-play-fresh = Play a fresh puzzle
puzzle-continue = Continue: { $title }
# $solved, $all, $perfect
puzzle-standing = { $solved } of { $all } solved, { $perfect } perfect
puzzle-daily = Daily puzzle
puzzle-fresh = Fresh puzzle
puzzle-fresh-note = Your mix
puzzle-editor = Editor
puzzle-editor-note = Make and share
puzzle-bring-note = To play a Hexcells level or a puzzle in JSON, drop its file here or paste its text.
puzzle-plain-numbers = Plain numbers
puzzle-lines = Lines
puzzle-regions = Regions
puzzle-total = Total
puzzle-on-mines = Clues on mines
puzzle-clues = Clues
puzzle-rules = Rules
puzzle-extras = Other counts
puzzle-make = Make a puzzle
puzzle-waiting = Preparing the puzzle…
puzzle-failed = There is no puzzle to play: { $cause }.
puzzle-first-of = There are { $count } puzzles in it. This is the first.
puzzle-unsolved = unsolved
puzzle-under-way = Under way
puzzle-solved = Solved
puzzle-perfect = Perfect
puzzle-perfect-note = No slip and no hint.
puzzle-next = Next puzzle
puzzle-another = Another one
puzzle-done = Done
# $slips, $hints
puzzle-tally = { $slips ->
    [0] No slip
    [one] 1 slip
   *[other] { $slips } slips
}, { $hints ->
    [0] no hint
    [one] 1 hint
   *[other] { $hints } hints
}.
puzzle-tip = Tap a clue to see what it counts.
puzzle-clues-on-mines = Here some mines show a clue once they are flagged.
# $mines, $open
puzzle-clue-figures = It is about the lit cells. Flagged: { $mines }. Undecided: { $open }.
puzzle-no-clue = This cell has no clue, so it tells you nothing more.
puzzle-notes = Notes
puzzle-tools = Tools
puzzle-zoom = Zoom
puzzle-pencil = Pencil mark { $number }
puzzle-suppose = Suppose
puzzle-suppose-note = Digs and flags are now only tried out. They cost nothing, and a clue that they break turns red.
puzzle-take-back = Take it all back
puzzle-clash = That breaks a clue, so something that you supposed is wrong.
puzzle-clash-with-rule = That breaks the rule { $rule }, so something that you supposed is wrong.
puzzle-slip = Not certain yet
puzzle-slip-dig = The mines could lie as shown, with one in that cell. Some other move is certain.
puzzle-slip-flag = The mines could lie as shown, with that cell safe. Some other move is certain.
puzzle-guess-right = No move was known to be certain, so you could guess. You were right.
puzzle-guess-wrong = No move was known to be certain, so you could guess. The cell was the other way, which costs nothing.
puzzle-no-hint = The solver finds no certain cell, so you may guess. It costs nothing.
puzzle-glance = { $count ->
    [one] Look at the ringed clue.
   *[other] Look at the { $count } ringed clues together.
}
puzzle-glance-rule = The rules alone settle one of the lit cells.
puzzle-restart-text = Every cell is covered again. Your slips and hints stay until the puzzle is solved.
puzzle-unfair = This puzzle is not fair
puzzle-maybe-unfair = This puzzle may not be fair
puzzle-unfair-text = Logic never settles { $count } of its cells. When nothing is certain, you may guess at no cost.
puzzle-fairness-unknown = It is too tangled for the solver to tell whether logic settles every cell.
puzzle-play-anyway = Play it anyway
puzzle-cell-gap = gap
puzzle-cell-silent = empty, no clue
puzzle-given = given
puzzle-dark = dark
puzzle-region = region { $number }
puzzle-whole-board = in the whole board
# $row, $column, $lastrow, $lastcolumn
puzzle-line-from = line from row { $row }, column { $column } to row { $lastrow }, column { $lastcolumn }
puzzle-used-up = used up
puzzle-broken = broken
puzzle-marked = framed in red
puzzle-supposed-mine = supposed a mine
puzzle-supposed-safe = supposed safe
puzzle-editor-tip = Paint some mines, and then give a few cells for the player to start from.
puzzle-brush-mine = Mine
puzzle-brush-given = Given
puzzle-brush-clue = Clue
puzzle-brush-row = Row
puzzle-brush-column = Column
puzzle-brush-region = Region
puzzle-brush-gap = Gap
puzzle-together-or-apart = Together or apart
puzzle-fair = It is fair, with { $stops ->
    [0] no stop
    [one] 1 stop
   *[other] { $stops } stops
}.
# $stops, $cells
puzzle-stuck = It is not fair. After { $stops ->
    [0] no stop
    [one] 1 stop
   *[other] { $stops } stops
}, logic gets stuck at { $cells ->
    [one] the cell
   *[other] the { $cells } cells
} framed in red.
puzzle-needs-given = It is not fair. Give a few cells for the player to start from.
puzzle-breaks-rule = The mines break the rule { $rule } in the cells framed in red.
puzzle-trim = Remove needless clues
puzzle-try = Try it
puzzle-save = Save as a file
puzzle-title = Title
puzzle-author = Author
puzzle-clear = Start a new one
puzzles-untried = Pure logic
puzzles-solved = { $count } solved
