## Title

share = Share

## Game

floor = Floor

## Result

watch-replay = Replay

## Daily

daily = Daily
daily-untried = Not played yet
daily-play = Play

## Figures

time-note = Seconds since the first cell was opened
bbbv-note = The fewest clicks needed to win without flags, shown as solved so far / total
bbbv-per-second-note = How much 3BV was solved per second
ioe-note = How much 3BV was solved per click
click-kinds-note = Left clicks, right clicks and chords
correctness = Correctness
correctness-note = The share of clicks that were effective
throughput = Throughput
throughput-note = How much 3BV was solved per effective click
estimated-time = Estimated time
estimated-time-note = How many seconds the whole board would take at this pace
rqp = RQP
rqp-note = Estimated time × (estimated time + 1) ÷ 3BV; lower is better
stnb = STNB
stnb-note = A speed rating that can be compared between 8×8, 16×16 and 30×16 boards; higher is better
path = Path
path-note = How far the pointer has moved, counting one cell as 16
openings = Openings
openings-note = Areas of connected empty cells, each of which opens with one click
islands = Islands
islands-note = Connected groups of numbers that touch no empty cell

## Records

records-loading = Loading your games…
records-unreadable = Games that could not be read: { $count }. They have not been deleted, and your other games are listed as usual.
worker-stopped = Something went wrong before this could finish. Please try again.
games-played = Games
best-streak = Best streak
without-flags = No flags
result-lost = Lost
result-unfinished = Unfinished

## Replay viewer

play = Play
pause = Pause
seek = Position in the replay
speed = Speed
copy-link = Copy link
copy-by-hand = Could not copy. Copy the selected text.
copied = Copied

## Analysis board


## The end of a run

share-copied = The text is copied.
share-saved = The text is copied, and the picture is saved.
copy-text = Copy text
save-picture = Save picture

## The collection

# $found, $all
found-of = { $found } of { $all }

## Settings

player-name = Your name
counters = Counters
clicks-per-second = Clicks/s
clicks-per-second-note = Clicks per second, including wasted ones

## Challenges

challenge = Challenge
you = You
share-picture-copied = The picture is copied, so you can paste it into your reply. This link opens the position:

## Rivals

bot-beginner = Beginner bot
bot-amateur = Amateur bot
bot-regular = Regular bot
bot-expert = Expert bot
bot-champion = Champion bot
side-by-side = Side by side
# $name, $gap
comparison-faster = You beat { $name } by { $gap }!
# $name, $gap
comparison-slower = { $name } was faster by { $gap }.
comparison-tied = You and { $name } tied.
comparison-only-you = You cleared it, and { $name } hit a mine!
comparison-only-rival = { $name } cleared it, and you hit a mine.
comparison-neither = You and { $name } both hit a mine.
comparison-chart = How much each of you had open, over time
where-time-went = Where the seconds went
