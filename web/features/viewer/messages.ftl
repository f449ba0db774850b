## Review

show-why = Show me why
retry = Retry the move
review = Review
reviewing = Reviewing…
key-moments = Risks and mistakes
no-risks = No move in this game took a risk.
longest-pauses = Longest pauses
show-proof = Show the proof
drill-pattern = Drill this pattern

## Figures

ioe = Efficiency (IOE)
clicks-note = All clicks, including wasted ones
click-kinds = L + R + chord
effective-clicks = Effective clicks
effective-clicks-note = Clicks that opened a cell, or flagged a mine for the first time
qg = QG
qg-note = Time to the power 1.7 ÷ solved 3BV; lower is better
zini = ZiNi
zini-note = An estimate of the fewest clicks needed to win with flags and chords
human-zini = Human ZiNi
human-zini-note = ZiNi for a player who digs the openings first and chords only on cells that are already open
random-zini = Random ZiNi
random-zini-note = The lowest ZiNi from many tries, each choosing at random between equally good moves

## Replay viewer

figures = Figures
step-back = Previous move
step-forward = Next move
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

## Side by side

lane-player = Whose game
