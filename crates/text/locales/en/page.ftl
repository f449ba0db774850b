### A comment that lists a message's variables sets the order of its arguments.

## Title

page-title = Mineshaft
tagline = Minesweeper by lantern light
language-name = English
start-game = Start game
endless-mode = Endless mode
settings = Settings
tutorial = Tutorial
continue-game = Continue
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
first-click = First click
first-click-safe = Safe
first-click-safe-note = The first cell you dig is never a mine.
first-click-opening = Always an opening
first-click-opening-note = The first cell you dig opens a whole area.
first-click-dug = Already dug
first-click-dug-note = The board starts with a random opening dug for you.
options = Options
question-marks = Question marks
question-marks-note = A second right click turns a flag into a question mark.
click-chords = Click a number to chord
click-chords-note = Both buttons and the middle button always chord.
sound-note = Digging, flags and blasts.
language = Language
language-auto = Automatic

## Faults

bad-width = The width must be a whole number from 1 to { $max }.
bad-height = The height must be a whole number from 1 to { $max }.
# $width, $height, $max
bad-mines = A { $width }×{ $height } board holds from 0 to { $max } mines, since one cell must be safe.
bad-link = This board link cannot be opened. { $cause }
bad-link-size = Its size (b) must be 1, 2, 3, or a width and a height with equally many digits, each from 1 to { $max }.
bad-link-character = Its mines (m) may hold only 0–9 and a–v, not “{ $character }”.
# $width, $height, $expected, $found
bad-link-length = A { $width }×{ $height } board needs { $expected } characters of mines (m), but the link has { $found }.
bad-link-mine = It puts a mine outside the board.
storage-unreadable = Some stored data is damaged or comes from a newer version. It is kept aside, and defaults are in use.
storage-full = This browser will not store anything, so settings and best depths last only until you close the page.

## Game

board = Minefield
time = Time
mines-left = Mines left
restart = Restart
score = Score
floor = Floor
best-depth = Best depth
spare-lives = Spare lives
flag-mode = Flag mode
tool-dig = Dig
tool-flag = Flag
tip-pan = Scroll or drag to move. Pinch, or scroll with Ctrl, to zoom.
tip-find-stairs = The stairs down are under one of these rocks.
tip-stairs-found = Stairs! Click them to descend, or clear the floor for a spare life.
tip-stairs-found-full = Stairs! Click them to descend, or dig on for points.
tip-life-earned = Floor cleared: you earn a spare life. Take the stairs down.
tip-lives-full = Floor cleared. Take the stairs down.
tip-life-spent = A spare life saved you. Dig on.

## Cells, as a screen reader speaks them

cell-covered = covered
cell-flag = flag
cell-wrong-flag = flag, wrong
cell-question = question mark
cell-empty = empty
cell-mine = mine
cell-exploded = mine, exploded
cell-stairs = stairs, { $number }

## Result

you-won = You won
you-lost = You lost
ending-won = Every safe cell is open.
ending-mine = You dug into a mine.
ending-wrong-flag = You chorded over a wrong flag. It is crossed out on the board.
seconds = { $seconds } s
board-score = Board score
total-score = Total score
play-again = Play again
view-board = View board
show-result = Show result

## Tutorial

lesson-goal = The goal
lesson-goal-text = Click or tap a rock to dig it. Open every cell that has no mine and you win. Dig into a mine and you lose.
lesson-numbers = Numbers
lesson-numbers-text = A number counts the mines in the eight cells around it. This 2 touches exactly two.
lesson-flags = Flags
lesson-flags-text = Right-click or long-press to flag a mine. This 1 touches only one rock, so that rock is the mine.
lesson-chording = Chording
lesson-chording-text = When a number has all its flags, click it (or press both buttons, or the middle one) to open the rest around it. A wrong flag loses.
lesson-stairs = The stairs
lesson-stairs-text = In Endless mode, dig out the stairs and click them again to go deeper. Clear the whole floor first to earn a spare life.
