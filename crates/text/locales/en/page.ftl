### A comment that lists a message's variables sets the order of its arguments.

## Title

page-title = Mineshaft
tagline = Minesweeper by lantern light
language-name = English
start-game = Start game
endless-mode = Endless mode
settings = Settings
tutorial = Tutorial
records = Records
continue-game = Continue
earlier-game = Earlier game
close = Close
back = Back
menu = Menu
sound = Sound

## Levels

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-tournament = Tournament
level-custom = Custom
level-practice = Practice
mine-count = { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}
# $width, $height, $mines
board-size = { $width }×{ $height }, { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}

## Settings

difficulty = Difficulty
custom-any-size = Any size
width = Width
height = Height
mines = Mines
apply = Apply
custom-applied = New games use { $board }.
dealing = Boards
dealing-no-guess = No guessing
dealing-no-guess-note = Logic alone wins every board. The first click is always an opening.
dealing-classic = Classic
dealing-classic-note = Mines fall at random, so you may have to guess. Endless stays guess-free.
grade = Reasoning
grade-any = Any
grade-any-note = Whatever the board happens to need.
grade-gentle = Gentle
grade-gentle-note = One number at a time is always enough.
grade-standard = Standard
grade-standard-note = Needs two numbers together, as in 1-1 and 1-2-1.
grade-hard = Hard
grade-hard-note = Needs a chain of numbers, or seeing that no mine is left.
grade-evil = Evil
grade-evil-note = Needs a proof by cases, or counting the mines.
first-click = First click
first-click-safe = Safe
first-click-safe-note = The first cell you dig is never a mine.
first-click-opening = Always an opening
first-click-opening-note = The first cell you dig opens a whole area.
first-click-dug = Already dug
first-click-dug-note = The board starts with a random opening dug for you.
options = Options
question-marks = Question marks
question-marks-note = Marking a flag again makes a question mark.
click-chords = Click a number to chord
click-chords-note = Opens the rest once its flags are set.
sound-note = Digging, flags and blasts.
theme = Theme
theme-system = System
theme-lantern = Lantern
theme-light = Light
theme-classic = Classic grey
theme-contrast = High contrast
cell-size = Cell size
cell-size-fit = Fit the window
quick = Speed play
quick-note = Skips the result card and the effects.
long-press = Long press
vibration = Vibration
vibration-note = On devices that have it.
language = Language
language-auto = Automatic

## Faults

bad-width = The width must be a whole number from 1 to { $max }.
bad-height = The height must be a whole number from 1 to { $max }.
# $width, $height, $max
bad-mines = A { $width }×{ $height } board holds from 0 to { $max } mines, since one cell must be safe.
bad-mines-single = A 1×1 board has no room for a mine, so its mine count must be 0.
bad-link = This board link cannot be opened. { $cause }
bad-link-size = Its size (b) must be 1, 2, 3, or a width and a height with equally many digits, each from 1 to { $max }.
bad-link-character = Its mines (m) may hold only 0–9 and a–v, not “{ $character }”.
# $width, $height, $expected, $found
bad-link-length = A { $width }×{ $height } board needs { $expected } characters of mines (m), but the link has { $found }.
bad-link-mine = It puts a mine outside the board.
storage-unreadable = Some stored data is damaged or comes from a newer version. It has been kept aside.
storage-full = Mineshaft cannot save, because the browser's storage is full or denied. You can play on, but nothing will outlast this page.
storage-other-tab = This game has moved on in another tab, so it is no longer saved from here. Reload to continue from there.
load-failed = The game could not load. Check your connection.
needs-javascript = Mineshaft needs JavaScript.
crashed = Something went wrong. Your game was saved after its last move.
reload = Reload
reload-and-continue = Reload and continue

## Game

board = Minefield
time = Time
mines-left = Mines left
restart = Restart
score = Score
floor = Floor
floor-number = Floor { $floor }
best-depth = Best depth
spare-lives = Spare lives
tool-dig = Dig
tool-flag = Flag
tip-pan-mouse = Scroll to move the board (with Shift, sideways). Scroll with Ctrl to zoom.
tip-pan-touch = Drag to move the board, and pinch to zoom.
tip-find-stairs = The stairs down are under one of these rocks. The compass points the way.
tip-stairs-found = Stairs! Take them now, or clear the floor for a spare life.
tip-stairs-found-full = Stairs! Take them now, or dig on for points.
tip-life-earned = Floor cleared: you earn a spare life. Take the stairs down.
tip-lives-full = Floor cleared. Take the stairs down.
tip-life-spent = A spare life saved you. Dig on.

tip-earlier-kept = Your earlier game is kept in the menu.
tip-dealing = Laying the mines…
tip-estimates = This position is too tangled to count exactly, so the odds are estimates.
no-guess-grade = No guessing: { $grade }
assisted = Assisted
stairs-toward = Stairs: to the { $direction }
stairs-near = Stairs: close by
stairs-found = Show the stairs
north = north
north-east = north-east
east = east
south-east = south-east
south = south
south-west = south-west
west = west
north-west = north-west

## A board that cannot be dealt

refusal = No guess-free board
# $width, $height, $max
refusal-too-dense = A { $width }×{ $height } board without guessing holds from 0 to { $max } mines. A classic board holds more, but may need guesses.
refusal-not-found = No such board turned up. Try other settings, or play a classic board, which may need guesses.
play-classic = Play a classic board
try-again = Try again
solver-stopped = The solver stopped. Your game is untouched; try again, or reload the page.

## Hints and odds

hint = Hint
odds = Odds
hint-thinking = Thinking…
hint-first-click = Dig anywhere. The first cell is never a mine.
hint-glance-safe = The ringed numbers prove a safe cell. Can you find it?
hint-glance-mine = No cell is certainly safe, but the ringed numbers prove a mine.
hint-glance-wrong-flag = One of your flags is wrong, and the ringed numbers show which.
hint-glance-count = Set the ringed numbers against the number of mines left.
hint-glance-counter = Look at the number of mines left.
hint-nothing-certain = Nothing is certain
hint-best-guess = You have to guess. The best guess is marked: it has a { $percent }% chance of being a mine.
hint-unknown = Too tangled to tell
hint-coin-flip = You have to guess. The marked cell has a 50% chance of being a mine, and no number can ever settle it. Take it now: what it shows may help elsewhere.
hint-bold-guess = You have to guess. The marked cell has a { $percent }% chance of being a mine. Some cells are safer, but it gives the best chance of winning the game.
hint-estimated-guess = No certain move was found, though there may be one. The marked cell looks safest, with about a { $percent }% chance of a mine.
hint-explain = Explain
hint-make-move = Make the move
hint-previous = Previous step
hint-next = Next step

## Cells, as a screen reader speaks them

cell-covered = covered
cell-flag = flag
cell-wrong-flag = flag, wrong
cell-fatal-flag = flag, wrong, caused the loss
cell-question = question mark
cell-empty = empty
cell-mine = mine
cell-exploded = mine, exploded
cell-stairs = stairs, { $number }

# $cell, $note
cell-with-note = { $cell }, { $note }
cell-odds = { $percent }% mine
mark-clue = clue
mark-safe = safe
mark-mine = mine
mark-guess = best guess
mark-tried = clicked

## Result

you-won = You won
you-lost = You lost
ending-won = Every safe cell is open.
ending-mine = You dug into a mine.
ending-wrong-flag = You chorded over a wrong flag. It is crossed out and ringed on the board.
seconds = { $seconds } s
board-score = Board score
total-score = Total score
play-again = Play again
watch-replay = Replay
view-board = View board
show-result = Show result

## Tutorial

lesson-goal = The goal
lesson-goal-text = Click or tap a rock to dig it. Open every cell that has no mine and you win. Dig into a mine and you lose.
lesson-numbers = Numbers
lesson-numbers-text = A number counts the mines in the eight cells around it. The ringed 2 touches exactly two.
lesson-flags = Flags
lesson-flags-text = Right-click or long-press to flag a mine. The ringed 1 touches only one rock, so that rock is the mine.
lesson-chording = Chording
lesson-chording-text = When a number has all its flags, click it (or press both buttons, or the middle one) to open the rest around it. A wrong flag loses.
lesson-stairs = The stairs
lesson-stairs-text = In Endless mode, dig out the stairs and click them again to go deeper. Clear the whole floor first to earn a spare life.
