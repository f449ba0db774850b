## Settings

offer-lesson = New to this? Take the lesson

## Coach

coach = Coach
habits = Where the seconds go
habits-basis = Based on your last { $games } games without hints or odds.
habits-basis-imported = Based on the last { $games } imported games.
# $needed, $games
habits-too-few = This needs at least { $needed } games without hints or odds. You have { $games } so far.
# $done, $games
habits-reviewing = Reviewing your games: { $done } of { $games }…
column-pattern = Pattern
column-seen = Came up
column-pace = Average time
column-share = Share of your time
column-missed = Missed
column-trend = Trend
trend-faster = Faster
trend-steady = Steady
trend-slower = Slower

## Drills

drills = Drills
drills-puzzles = Positions that you lost, waiting for you: { $count }.
start-drills = Start drills
drill-mastered = Mastered
# $streak, $mastery
drill-streak = { $streak } of { $mastery }
drill-task = Dig one cell that is certainly safe.
drill-puzzle = A position that you lost
drill-puzzle-task = You lost at the marked cell. This time, dig one that is certainly safe.
drill-mine = No: that cell is a mine.
drill-risky = No: that cell has a { $percent }% chance of being a mine.
drill-given-up = Here is the answer.
# $right, $tried
drill-score = { $right } of { $tried } right
mines-remaining = Mines left: { $mines }
show-me = Show me
next = Next

## Lessons

play-lessons = Learn by playing
lesson-finished = Finished
# $lesson, $lessons, $step, $steps
lesson-place = Lesson { $lesson } of { $lessons } · step { $step } of { $steps }
lesson-step-done = Well done!
lesson-ready = You now know enough to play an Easy board. Press Hint if you get stuck.
next-lesson = Next lesson
play-easy = Play Easy
all-lessons = All lessons
# $finished, $all
lessons-finished = Lessons finished: { $finished } of { $all }

## The rating

rating = Rating
rating-note = It tells how hard a position you solve half of the time.
rating-provisional = Find the safe cell in about 15 positions, and your rating will settle.
# $tries, $first, $last
rating-graph = Your rating over { $tries } tries, from { $first } to { $last }
rating-tries = Tries: { $tries }
pattern-strongest = Strongest
pattern-weakest = Weakest
train-weakest = Train the weakest
all-patterns = Drill one pattern
drills-of = Drills: { $pattern }
drill-heading = What can you prove?
drill-right = Right!
drill-rated = This position is rated { $rating }.

## Rush

rush = Rush
rush-note = Three minutes of positions that get harder
rush-play = Play Rush
rush-start = Start
# $streak, $bonus, $penalty
rush-rules = You have three minutes. Dig one safe cell in each position. Every { $streak } in a row add { $bonus } seconds, and a miss costs { $penalty }.
# $today, $best
rush-bests = Today { $today } · Best { $best }
rush-paused = Paused, with this time left
rush-to-beat = Your friend’s score
rush-seen = You have seen these positions before, so this Rush sets no best.
# $number, $seconds
rush-skip = Skip position { $number } (−{ $seconds } s)
rush-next-miss = On to miss { $number }
rush-score = Solved
rush-streak = Streak toward more time
rush-bonus = A streak! +{ $seconds } s
rush-penalty = Missed: −{ $seconds } s
rush-new-best = A new best!
rush-friend-scored = Your friend solved { $score }.
rush-best-today = Today’s best
rush-best-ever = All-time best
rush-study = Study the misses ({ $count })
# $number, $count
rush-miss-number = Miss { $number } of { $count }
rush-send = Send to a friend
rush-shared = I solved { $score } in a Mineshaft Rush. Try the same positions:
rush-bad-link = This link to a Rush is cut short or damaged. Ask for it again, and copy all of it.
first-lesson = New here? Learn in a minute
