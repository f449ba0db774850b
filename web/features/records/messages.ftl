## Title

records = Records

## Faults

import-games = Import games

## Records

records-empty = No games yet. Every game that you play will be kept here, with its replay.
records-drop-tip = You can also drop files anywhere on the page. Mineshaft reads replays from Arbiter, Viennasweeper, Metasweeper and Clone, as well as boards, positions and its own exports.
record-cannot-open = This game cannot be opened: { $cause }.
statistics-own-only = These figures leave out imported games. To see figures for those games, set Source to Imported.
statistics-variant = These figures are for one kind of game: { $variant }. Choose another under Grid and rules.
statistics-counted = Win rate and streaks count { $count } of these games. They leave out practice, dailies, challenges, Endless and games that were left after one click.
win-rate = Win rate
streak = Current streak
best-times = Best times
best-times-imported = Best imported times
with-flags = Flags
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

## Progress

trend-time = Best time
trend-speed = Best 3BV/s
trend-period = { $days ->
    [1] each day
    [7] each week
    [30] each month
   *[other] each year
}
best-by-bbbv = Best time by 3BV
save-evfs = Save as EVFS
save-zip = Save as a zip of EVFs
series-left-out = Games left out: { $count }. EVF holds only whole games on plain squares, up to 255 a side, and no Endless runs.

## Medals

medals = Medals
medals-note = Win without hints or a pause. Each board has its own bronze, silver and gold times.
filters = Filters
