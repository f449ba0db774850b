## Figures

time-note = Seconds from the first opened cell
bbbv = 3BV
bbbv-note = The fewest clicks that win without flags: solved so far, and in all
bbbv-per-second = 3BV/s
bbbv-per-second-note = Solved 3BV a second
efficiency = Efficiency
ioe = IOE
ioe-note = Efficiency: solved 3BV a click
clicks = Clicks
clicks-note = Every click, wasted ones included
click-kinds = L + R + chord
click-kinds-note = Left clicks, right clicks and chords
effective-clicks = Effective clicks
effective-clicks-note = Clicks that opened something, or first flagged a mine
correctness = Correctness
correctness-note = The share of clicks that were effective
throughput = Throughput
throughput-note = Solved 3BV for each effective click
estimated-time = Estimated time
estimated-time-note = Seconds for the whole board at this pace
rqp = RQP
rqp-note = Estimated time × (estimated time + 1) ÷ 3BV; lower is better
qg = QG
qg-note = Time to the power 1.7 ÷ solved 3BV; lower is better
stnb = STNB
stnb-note = A rating that compares across 8×8, 16×16 and 30×16; higher is better
path = Path
path-note = How far the pointer has gone, at 16 to a cell
openings = Openings
openings-note = Connected groups of empty cells
islands = Islands
islands-note = Connected groups of numbers that touch no empty cell
zini = ZiNi
zini-note = About the fewest clicks that win with flags and chords
human-zini = Human ZiNi
human-zini-note = ZiNi with the openings first, and chords only on open cells
random-zini = Random ZiNi
random-zini-note = The best of many runs of ZiNi that break ties at random

## Standing on the result card

best-first = Your first best time on this board!
best-beaten = New personal best, by { $gain }!
best-with-flags = Your best time with flags!
best-without-flags = Your best time without flags!
best-stands = Personal best: { $time }
unranked-assisted = An assisted game sets no best time.
unranked-paused = A game with a pause sets no best time.
records-not-kept = This game could not be added to your records.

## Records

records-loading = Loading your games…
records-empty = No games yet. Every game that you play will be kept here, with its replay.
records-drop-tip = You can also drop files anywhere on the page: replays from Arbiter, Viennasweeper, Metasweeper or Clone, boards, positions, or a Mineshaft export.
records-unavailable = The records cannot be reached. The browser’s storage may be full or denied, or a newer Mineshaft may have used it.
records-unreadable = Games that could not be read: { $count }. They are kept as they are, and the others are listed.
record-damaged = the record is damaged
record-newer = it comes from a newer Mineshaft
record-cannot-open = This game cannot be opened: { $cause }.
worker-stopped = The work stopped unexpectedly. Please try again.
statistics-own-only = These figures leave out imported games. To see theirs, set Source to Imported.
games-played = Games
win-rate = Win rate
streak = Current streak
best-streak = Best streak
best-times = Best times
best-times-imported = Best imported times
best-depths = Deepest in Endless
depths-empty = You have not been down the shaft yet.
with-flags = Flags
without-flags = No flags
paused = Paused
imported = Imported
played-here = Played here
filter-all = All
filter-board = Level
filter-dealing = Dealing
filter-result = Result
filter-flags = Style
filter-input = Input
filter-source = Source
result-won = Won
result-lost = Lost
result-unfinished = Unfinished
input-mouse = Mouse
input-touch = Touch
input-keys = Keys
chart-progress = Progress
chart-spread = Spread of times
charts-empty = Charts appear after { $wins } wins on one board, with no aid or pause.
# $board, $wins
chart-subject = { $board } · { $wins } wins
chart-win = A win
chart-trend = Recent median
chart-best = Best so far
# $first, $last
chart-progress-text = The recent median time went from { $first } to { $last }.
# $best, $median
chart-spread-text = Best { $best }, median { $median }
history = History
history-none = No game matches
# $first, $last, $count
history-place = { $first }–{ $last } of { $count }
column-date = Date
column-game = Game
previous-page = Previous page
next-page = Next page
save-csv = Save as CSV
delete-listed = Delete these games
delete-question = Delete { $count ->
    [one] this game
   *[other] { $count } games
}?
delete-warning = Their replays and best times go with them. This cannot be undone, unless you have exported them.
delete = Delete
cancel = Cancel

## Files in and out

open-files = Open or import
export-all = Export all
exporting = Exporting…
# $file, $cause
cannot-open = “{ $file }” cannot be opened: { $cause }
file-unreadable = the browser could not read the file
importing = Importing…
import-finished = Import finished
stop = Stop
# $added, $kept, $failed
import-counts = Added: { $added }. Already here: { $kept }. Failed: { $failed }.
import-restored = Settings, depths and saved games were restored.
import-failures = What failed
import-no-files = The folder holds no files.
import-not-a-game = a board or position is no game; open it by itself
import-save-refused = a saved game was left out: it is damaged, or you have no free slot for it
# $line, $cause
export-fault-at-line = line { $line }: { $cause }
export-line-too-long = it is longer than the limit of { $megabytes } MB
export-cut = the file is cut short; games missing: { $count }

## Replay viewer

figures = Figures
play = Play
pause = Pause
step-back = Previous move
step-forward = Next move
seek = Position in the replay
speed = Speed
whole-path = Path
play-from-here = Play from here
analyse = Analyse
keep-replay = Add to history
export = Export
export-ranking-note = Ranking sites accept only programs that they have approved, and Mineshaft is not one yet.
format-evf = The replay, for Metasweeper and most tools
format-rawvf = The replay, as text
format-mbf = The mines, for Arbiter and Minesweeper X
format-board = The mines and this position
format-mine = This position alone
share-board = Share this board
share-note = This link opens the same mines, all covered, as a practice game.
board-link = Link to the board
copy-link = Copy link
copied = Copied

## Analysis board

analysis-board = Analysis board
analysis = Analysis
analysis-brush = What a click puts on a cell
analysis-tip = Pick a number, then click cells. A right click or long press flags. On the keyboard: 0–8, F, Delete, and Z to undo.
analysis-finished = Nothing is left to open
analysis-finished-note = Every covered cell is a mine.
trust-flags = Take flags to be mines
clear-board = Cover every cell
analysis-clash = This position is impossible: the ringed numbers cannot all be right.
undo = Undo
save-position = Save as .mine
