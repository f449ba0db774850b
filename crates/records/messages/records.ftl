## Game

floor-number = Floor { $floor }
assisted = Assisted

## Result

seconds = { $seconds } s

## Figures

bbbv = 3BV
bbbv-per-second = 3BV/s
efficiency = Efficiency
clicks = Clicks

## Standing on the result card

best-first = Your first best time on this board!
best-beaten = New best time, by { $gain }!
best-with-flags = Your best time with flags!
best-without-flags = Your best time without flags!
best-stands = Best time: { $time }
unranked-assisted = An assisted game sets no best time and wins no medal.
unranked-paused = A game with a pause sets no best time and wins no medal.
unranked-easy = A board with a 3BV under { $least } sets no best time.
records-not-kept = This game could not be added to your records.

## Records

records-unavailable = Your records cannot be opened. The browser’s storage may be full or blocked, or a newer version of Mineshaft may have used it.
record-damaged = the record is damaged
record-newer = it comes from a newer Mineshaft

## Files in and out

file-unreadable = the browser could not read the file
import-not-a-game = this is a board or position, not a played game; open it on its own
# $line, $cause
export-fault-at-line = line { $line }: { $cause }
export-line-too-long = it is longer than the limit of { $megabytes } MB
export-cut = the file is cut short; games missing: { $count }

## Daily

daily-board = Board
daily-run = Endless
daily-won = Won in { $time }
daily-lost = Lost with { $share } cleared
daily-unfinished = Unfinished, with { $share } cleared
daily-retry-note = Only your first try of the day counts.
daily-assisted-note = You used hints or odds, so this win has no medal and does not add to your streak.
daily-paused-note = A game with a pause wins no medal.
daily-streak = Daily streak
# $number, $date
daily-share-heading = Mineshaft daily #{ $number }, { $date }
# $name, $result
name-and-value = { $name }: { $result }

## Medals

medal-gold = Gold
medal-silver = Silver
medal-bronze = Bronze
medal-none = No medal
medal-short-of-gold = { $gap } short of gold
medal-short-of-silver = { $gap } short of silver
medal-short-of-bronze = { $gap } short of bronze
medal-to-spare = { $gap } to spare
