## Figures

time-note = Seconds since the first cell was opened
bbbv-note = The fewest clicks needed to win without flags, shown as solved so far / total
bbbv-per-second-note = How much 3BV was solved per second
ioe = Efficiency (IOE)
ioe-note = How much 3BV was solved per click
clicks-note = All clicks, including wasted ones
click-kinds = L + R + chord
click-kinds-note = Left clicks, right clicks and chords
effective-clicks = Effective clicks
effective-clicks-note = Clicks that opened a cell, or flagged a mine for the first time
correctness = Correctness
correctness-note = The share of clicks that were effective
throughput = Throughput
throughput-note = How much 3BV was solved per effective click
estimated-time = Estimated time
estimated-time-note = How many seconds the whole board would take at this pace
rqp = RQP
rqp-note = Estimated time × (estimated time + 1) ÷ 3BV; lower is better
qg = QG
qg-note = Time to the power 1.7 ÷ solved 3BV; lower is better
stnb = STNB
stnb-note = A speed rating that can be compared between 8×8, 16×16 and 30×16 boards; higher is better
path = Path
path-note = How far the pointer has moved, counting one cell as 16
openings = Openings
openings-note = Areas of connected empty cells, each of which opens with one click
islands = Islands
islands-note = Connected groups of numbers that touch no empty cell
zini = ZiNi
zini-note = An estimate of the fewest clicks needed to win with flags and chords
human-zini = Human ZiNi
human-zini-note = ZiNi for a player who digs the openings first and chords only on cells that are already open
random-zini = Random ZiNi
random-zini-note = The lowest ZiNi from many tries, each choosing at random between equally good moves

## Records

records-loading = Loading your games…
records-empty = No games yet. Every game that you play will be kept here, with its replay.
records-drop-tip = You can also drop files anywhere on the page. Mineshaft reads replays from Arbiter, Viennasweeper, Metasweeper and Clone, as well as boards, positions and its own exports.
records-unreadable = Games that could not be read: { $count }. They have not been deleted, and your other games are listed as usual.
record-cannot-open = This game cannot be opened: { $cause }.
worker-stopped = Something went wrong before this could finish. Please try again.
statistics-own-only = These figures leave out imported games. To see figures for those games, set Source to Imported.
statistics-variant = These figures are for one kind of game: { $variant }. Choose another under Grid and rules.
statistics-counted = Win rate and streaks count { $count } of these games. They leave out practice, dailies, challenges, Endless and games that were left after one click.
games-played = Games
win-rate = Win rate
streak = Current streak
best-streak = Best streak
best-times = Best times
best-times-imported = Best imported times
best-depths = Best depths in Endless
depths-empty = You have not played Endless mode yet.
with-flags = Flags
without-flags = No flags
paused = Paused
imported = Imported
played-here = Played here
filter-all = All
filter-board = Difficulty
filter-dealing = Board type
filter-variant = Grid and rules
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
charts-empty = Charts appear once you have { $wins } wins at one difficulty without hints, odds or pauses.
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
history-none = No games match these filters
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
delete-warning = Their replays and best times will be deleted too. You cannot get them back unless you have exported them. A later try at a daily or a challenge never becomes the first.
delete = Delete
cancel = Cancel

## Files in and out

open-files = Open or import
export-all = Export all
exporting = Exporting…
# $file, $cause
cannot-open = “{ $file }” cannot be opened: { $cause }
owner-question = Whose export is this?
owner-mine = Mine
owner-mine-note = Your own games join your records, and the file’s settings replace the ones here.
owner-other = Someone else’s
owner-other-note = Someone else’s games are listed under their name, and nothing of yours changes.
owner-name = Their name
owner-unnamed = A friend
importing = Importing…
import-finished = Import finished
stop = Stop
# $added, $kept, $failed
import-counts = Added: { $added }. Already here: { $kept }. Failed: { $failed }.
import-restored = Your settings, best depths and saved games were restored.
import-failures = What failed
import-no-files = There are no files in this folder.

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
export-ranking-note = Ranking sites accept replays only from programs that they have approved, and Mineshaft is not approved yet.
format-evf = The replay, for Metasweeper and most tools
format-rawvf = The replay, as text
format-mbf = Where the mines are, for Arbiter and Minesweeper X
format-board = Where the mines are, and this position
format-mine = Only this position, without the mines
format-export = The whole game, for another Mineshaft
share-board = Share this board
share-note = This link starts a practice game with the same mines and every cell covered.
board-link = Link to the board
copy-link = Copy link
copy-by-hand = Could not copy. Copy the selected text.
copied = Copied

## Analysis board

analysis-board = Analysis board
analysis = Analysis
analysis-brush = What a click puts on a cell
analysis-tip = Pick a number, then click or drag over the cells that should show it. Right-click or long-press to place a flag. Move a large board with two fingers or the wheel. You can also use the keys 0–8, F, R for rubble and Delete, and Z to undo.
trust-flags = Treat flags as mines
clear-board = Cover every cell
undo = Undo
save-position = Save the position
