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
drills-note = The patterns that you find hard come back more often, until you get each one right { $mastery } times in a row.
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
drill-risky = No: that cell has a { $percent }% chance of being a mine.
drill-given-up = Here is the answer.
# $right, $tried
drill-score = { $right } of { $tried } right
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
lesson-ready = You now know enough to play an Easy board. Press Hint if you get stuck.
next-lesson = Next lesson
play-easy = Play Easy
