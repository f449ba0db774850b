## Title

page-title = Mineshaft
tagline = Minesweeper by lantern light
start-game = Start game
choose-board = Choose a board
settings = Settings
tutorial = Tutorial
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
custom-refused = Your custom board was not changed. { $cause }
group-game = Game
group-controls = Controls
group-look = Look and sound
grid = Grid
grid-square = Squares
grid-square-note = A number counts the eight cells around it.
grid-hex = Hexagons
grid-hex-note = A number counts the six cells around it.
grid-torus = Torus
grid-torus-note = Each edge joins the opposite one, so every cell has eight neighbours.
grid-knight = Knight
grid-knight-note = A number counts the cells a knight’s move away. Point at it or hold it to light them.
grid-cross = Cross
grid-cross-note = A number counts two cells up, down, left and right. Point at it or hold it to light them.
rubble = Rubble
rubble-off = None
rubble-note = That share of the safe cells show no number when you dig them.
with-rubble = { $percent }% rubble
guesses = Guesses
guesses-chance = Chance
guesses-chance-note = Every guess is up to luck.
guesses-mercy = Mercy
guesses-mercy-note = When no cell is provably safe, your guess survives. Any other guess is up to luck.
guesses-strict = Strict
guesses-strict-note = When no cell is provably safe, your guess survives. Any other guess loses.
dealing = Board type
dealing-no-guess = No guessing
dealing-no-guess-note = Logic alone wins every board. The first click is always an opening.
dealing-classic = Classic
dealing-classic-note = Mines are placed at random, so you may have to guess. Endless is always no-guess.
grade = Reasoning
grade-any = Any
grade-any-note = Boards may need easy or hard reasoning.
grade-gentle = Gentle
grade-gentle-note = One number at a time is always enough.
grade-standard = Standard
grade-standard-note = Needs two numbers together, as in 1-1 and 1-2-1.
grade-hard = Deep
grade-hard-note = Needs a chain of numbers, or noticing that no mines are left.
grade-evil = Evil
grade-evil-note = Needs you to try several cases, or to count the mines.
first-click = First click
first-click-safe = Safe
first-click-safe-note = The first cell you dig is never a mine.
first-click-opening = Always an opening
first-click-opening-note = The first cell you dig opens a whole area.
first-click-dug = Already dug
first-click-dug-note = The game digs a random opening for you.
question-marks = Question marks
question-marks-note = Flag a cell again to get a question mark.
click-chords = Click a number to chord
click-chords-note = Opens its other neighbours once its mines are flagged.
light-neighbours = Light a number’s neighbours
light-neighbours-note = When you point at it or hold it. Knight and Cross always do.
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
language-note = Every language but English is a machine translation. To correct one, edit its files in { $folder } in the source code.
language-auto = Automatic
language-failed = { $name } could not be loaded. Check your connection, and choose it again.

## Faults

bad-width = The width must be a whole number from 1 to { $max }.
bad-height = The height must be a whole number from 1 to { $max }.
# $width, $height, $max
bad-mines = A { $width }×{ $height } board holds from 0 to { $max } mines, since one cell must be safe.
bad-mines-single = A 1×1 board has no room for a mine, so its mine count must be 0.
bad-torus = Each side of a torus must be 3 or more.
custom-stays-square = { $cause } Your custom board will be played on squares.
bad-link = This board link cannot be opened. { $cause }
bad-link-size = Its size (b) must be 1, 2, 3, or a width followed by a height, each from 1 to { $max }.
bad-link-grid = Its grid must be square, hex, torus, knight or cross.
bad-link-rubble = Its rubble must be written like its mines (m), and may mark only safe cells.
bad-link-character = Its mines (m) may hold only 0–9 and a–v, not “{ $character }”.
# $width, $height, $expected, $found
bad-link-length = A { $width }×{ $height } board needs { $expected } characters of mines (m), but the link has { $found }.
bad-link-mine = It puts a mine outside the board.
storage-unreadable = Some stored data is damaged or comes from a newer version. It was kept aside, not deleted.
storage-full = Mineshaft cannot save, because the browser’s storage is full or blocked. You can keep playing, but closing the page will lose your progress.
storage-safari = This browser deletes a site’s data after seven days without a visit, so export your games now and then. An app on your Home Screen or Dock keeps its games, but starts empty: export yours here, and import the file there.
storage-installed = Played in the browser before? This app may keep its games apart. Press Export all in the browser’s Records, and import that file here.
storage-other-tab = This game has gone on or ended in another tab, so moves in this tab are not saved. Reload to catch up.

## Game

board = Board
time = Time
mines-left = Mines left
restart = Restart
tool-dig = Dig
tool-flag = Flag
tip-pan-mouse = Scroll to move the board (with Shift, sideways). Scroll with Ctrl to zoom.
tip-pan-touch = Drag to move the board, and pinch to zoom.
tip-lives-full = Floor cleared. Take the stairs down.
tip-spared = You had to guess, so the mine was moved.
tip-rubble = Rubble is safe, but shows no number.
tip-safe-start = The marked cell is a safe start.
tip-mercy-forced = No cell is certain, so under Mercy a guess cannot lose, whatever its odds.
tip-mercy-needless = A cell is certainly safe, so Mercy will not spare a needless guess.
tip-strict-forced = No cell is certain, so under Strict a guess cannot lose, whatever its odds.
tip-strict-needless = A cell is certainly safe, so under Strict a needless guess loses, whatever its odds.
tip-earlier-kept = Your earlier game is kept in the menu.
tip-dealing = Laying the mines…
tip-estimates = Exact odds are out of reach here, so these are estimates.
no-guess-grade = No guessing: { $grade }
north = north
north-east = north-east
east = east
south-east = south-east
south = south
south-west = south-west
west = west
north-west = north-west

## Before a new game that costs something

ask-try = End this try?
ask-try-text = Only your first try at a daily counts. Starting again ends the one that you are playing, and you cannot go back to it.
ask-try-yes = End it and start again
ask-end = End your earlier game?
ask-end-text = The menu keeps only one Earlier game. Your first move in a new game will end the one that is there now ({ $game }).
ask-end-yes = Start anyway
ask-run = Leave your run?
ask-run-text = You have a run on floor { $floor }. It will stay in the menu as Earlier game until another run takes its place.
ask-run-yes = Start a new run

## A board that cannot be dealt

refusal = Could not make a no-guess board
# $width, $height, $max
refusal-too-dense = A { $width }×{ $height } no-guess board can hold from 0 to { $max } mines. A classic board can hold more, but you may have to guess.
refusal-not-found = No board was found for these settings. Try others, or play a classic board, where you may have to guess.
play-classic = Play a classic board
try-again = Try again
solver-stopped = The solver stopped, but your game is safe. Try again, or reload the page.

## Hints and odds

hint = Hint
odds = Odds
hint-thinking = Thinking…
hint-first-click = Dig anywhere. The first cell is never a mine.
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
cell-rubble = rubble
cell-safe-start = safe start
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
ending-mine = You dug a mine.
ending-wrong-flag = You chorded next to a wrong flag. It is crossed out and ringed on the board.
board-score = Board score
total-score = Total score
play-again = Play again
more = More
try-next = Next: { $name }
view-board = View board
show-result = Show result

## Tutorial

lesson-goal = The goal
lesson-goal-text = Click or tap a covered cell to dig it. Open every cell that has no mine and you win. Dig a mine and you lose.
lesson-numbers = Numbers
lesson-numbers-text = A number counts the mines in the eight cells around it. The ringed 2 touches exactly two.
lesson-flags = Flags
lesson-flags-text = Right-click or long-press to flag a mine. The ringed 1 touches only one covered cell, so that cell is the mine.
lesson-chording = Chording
lesson-chording-text = Once a number’s mines are flagged, click it (or press both buttons, or the middle one) to open its other neighbours. If a flag is wrong, you lose.

## Records

cancel = Cancel

## On a floor

cell-wall = wall
cell-bare-mine = mine, in plain sight

## Progress

same-board = Same board
# $high, $low
digit-groups = { $high },{ $low }
