## Verdicts on moves

# $row, $column
row-and-column = row { $row }, column { $column }
verdict-first-click = First click
verdict-proved = Proved
verdict-forced-guess = Forced guess
verdict-poor-guess = Poor guess
verdict-needless-guess = Needless guess
verdict-known-mine = Known mine
verdict-wrong-flag = Wrong flag
verdict-unproved-flag = Unproved flag
verdict-wasted = Wasted click
verdict-unjudged = Not judged
said-first-click = There was nothing to go on yet.
said-proved = The numbers proved this move ({ $reason }).
# $cell, $reason
said-known-mine = The cell at { $cell } was provably a mine ({ $reason }).
said-wrong-chord = The flag at { $cell } was wrong, so the chord opened a mine.
# $cell, $reason
said-wrong-flag = The flag at { $cell } was on a provably safe cell ({ $reason }).
# $risk, $safe, $reason
said-needless-guess = A needless guess: it risked { $risk }, while { $safe } was provably safe ({ $reason }).
# $safe, $risk
said-early-guess = An early guess: { $safe } was still provably safe, though this { $risk } risk had to be taken in the end.
# $risk, $better, $least
said-poor-guess = A poor guess: it risked { $risk }, while { $better } risked only { $least }.
said-bad-luck = Plain bad luck: you had to guess, and { $risk } was a fair risk to take.
said-forced-guess = Nothing was certain, and { $risk } was a fair risk to take.
said-unavoidable-guess = No later number could have spared you a guess among these cells. This one risked { $risk }.
# $cell, $risk
said-risky-chord = This chord relied on an unproved flag at { $cell }, and so risked { $risk }.
said-unproved-flag = The numbers did not yet prove this mine.
said-wasted = This click gained nothing.
said-unjudged = The position was too large or too tangled to judge.
# $length, $safe, $reason
said-pause = A pause of { $length }, while { $safe } was provably safe ({ $reason }).
said-pause-before-guess = A pause of { $length }, with no safe cell to find.
why-lost = Lost. { $cause }

## Review

show-why = Show me why
retry = Retry the move
review = Review
reviewing = Reviewing…
accuracy = Accuracy
survival = Chance of surviving
key-moments = Risks and mistakes
no-risks = No risk was taken.
longest-pauses = Longest pauses
show-proof = Show the proof
drill-pattern = Drill this pattern

## Coach

coach = Coach
habits = Where the seconds go
habits-basis = From your last { $games } unaided games.
habits-basis-imported = From the last { $games } imported games.
# $needed, $games
habits-too-few = This needs at least { $needed } games with no hint or odds. You have { $games } so far.
# $done, $games
habits-reviewing = Reviewing your games: { $done } of { $games }…
column-pattern = Pattern
column-seen = Came up
column-pace = Each took
column-share = Of all time
column-missed = Missed
column-trend = Trend
trend-faster = Faster
trend-steady = Steady
trend-slower = Slower

## Drills

drills = Drills
drills-note = Your weak patterns come back more often, until you get each right { $mastery } times running.
drills-puzzles = Positions that you lost, waiting for you: { $count }.
start-drills = Start drills
drill-weak = Weak spot
drill-mastered = Mastered
# $streak, $mastery
drill-streak = { $streak } of { $mastery }
drill-task = Dig one cell that is certainly safe.
drill-puzzle = A position that you lost
drill-puzzle-task = You lost at the marked cell. This time, dig one that is certainly safe.
drill-right = Right, in { $time }.
drill-mine = No: that cell is a mine.
drill-risky = No: that cell’s chance of a mine is { $percent }%.
drill-given-up = Here is the way.
# $right, $tried
drill-score = { $right } of { $tried } right
drill-not-found = No position could be found for this drill. Try the next.
mines-remaining = Mines left: { $mines }
show-me = Show me
next = Next

## Lessons

lessons = Lessons
play-lessons = Learn by playing
lesson-finished = Finished
# $lesson, $lessons, $step, $steps
lesson-place = Lesson { $lesson } of { $lessons } · step { $step } of { $steps }
lesson-step-done = Well done!
lesson-ready = You know enough for an Easy board now, and Hint is there if you get stuck.
next-lesson = Next lesson
play-easy = Play Easy
course-numbers = What a number means
course-flags = Flags
course-chording = Chording
course-reduction = Reduction
course-counting = Counting mines
course-guessing = Guessing well
step-zero = A dug cell shows how many of its eight neighbours are mines. This one is empty, so none is. Click or tap all around it.
step-one = The left ringed 1 touches only one covered cell, so that is the mine. The other ringed 1 touches that mine too, so its other neighbours are safe. Dig them.
step-two = The ringed 2 touches just two covered cells, so both are mines. Now find the numbers that have all their mines, and dig around them.
step-flag = A flag marks a mine, so that you need not remember it. Flag the mine that the ringed 1s touch: right-click it, hold it, or choose Flag below.
step-flag-and-dig = First flag where a number has only as many covered cells as it needs. Then dig where a number has all its flags.
step-small-board = Those two steps win most boards. Clear this one, starting from the ringed 1, which touches a single covered cell.
step-chord = This 1 has its flag. Click or tap the 1 itself, and all its other neighbours open at once. That is a chord.
step-flag-and-chord = Flag the mine, then chord the ringed 1.
step-one-one = The 1 at the wall has its mine in two cells. The next 1 touches both, so it has its mine already, and its third cell is safe. Dig it.
step-turned = The same pattern, turned another way. Find it, and make every move that it proves.
step-one-two = The ringed 1 and 2 share two cells, which hold at most one mine. So the 2’s third cell is a mine, and the 1’s third cell is safe. Flag the mine, and dig the safe cell.
step-one-two-one = 1-2-1 is a 1-2 from each side. The mines lie in front of the two 1s, and the other cells that they touch are safe.
step-one-two-two-one = In 1-2-2-1 the mines lie in front of the two 2s, and the other cells that the 1s touch are safe.
step-reduce = Subtract the flags that a number already touches. Each ringed 2 needs only one more mine, which makes a 1-1. Dig its safe cell.
step-reduce-more = Subtract the flag from this 2-3-2. Which pattern is left? Make every move that it proves.
step-none-left = No number touches the corner. But no mines are left, so it is safe.
step-one-left = One mine is left, and the 1s need it in the two cells beside them. So every other cell is safe.
step-guess-near = Classic boards can force a guess. This 1 spreads one mine over eight cells, and the other cells share all the rest. Pick the safest.
step-guess-far = This 3 packs three mines into five cells. Compare that with the mines left for all the others, and pick again.
remark-a-mine = Careful: that is a mine.
remark-not-a-mine = That cell is safe, so it needs no flag.
remark-unknown = The numbers do not settle that cell yet. Try one that they do.
remark-flag-stays = That flag is right, and can stay.
remark-chord-instead = That is safe, but this time click the number instead.
remark-chord-refused = A number chords only once it has as many flags as it shows.
remark-odds = Each cell now shows its chance of a mine, in percent.
remark-good-guess = Yes: it risks only { $risk }.
# $risk, $least
remark-poor-guess = That risks { $risk }, but there is a cell that risks { $least }.

## Daily

daily = Daily
daily-note = The same for everyone, new at midnight UTC, and harder from Monday to Sunday. Your first try counts.
daily-board = Board
daily-run = Endless
daily-today = Today
daily-untried = Not played yet
daily-won = Won in { $time }
daily-lost = Lost with { $share } cleared
daily-unfinished = Unfinished, with { $share } cleared
daily-retry-note = Only your first try of the day counts.
daily-play = Play
daily-again = Play for fun
daily-streak = Daily streak
daily-share = Copy result
daily-share-heading = Mineshaft daily, { $date }
# $name, $result
name-and-value = { $name }: { $result }
previous-month = Previous month
next-month = Next month
weekdays = Mon Tue Wed Thu Fri Sat Sun
