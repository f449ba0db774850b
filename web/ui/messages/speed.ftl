## Settings

competition = Competition
competition-note = Classic boards and look, a safe first click, fixed cells and counters, with no click to chord, cards or effects.
speed-settings = Keys and counters
player-name = Your name
player-name-note = It goes into the replays that you export and the challenges that you send.
swap-buttons = Swap mouse buttons
swap-buttons-note = The right button digs, and the left one flags.
no-flags-note = Nothing places a flag, so a slip cannot spoil a game without flags.
hide-clock = Hide the clock
hide-clock-note = The time shows once the game is over.
restart-early = Restart after an early loss
restart-early-note = A new game starts by itself if you lose with less than this much of the board open.
restart-never = Never
counters = Counters
show-panel = Show the panel
show-panel-note = It stands beside the board, with the rows below and tonight’s results.
counters-note = Time, clicks and path run live. The others depend on hidden mines, so they fill in when the game ends, except in practice games and replays.
clicks-per-second = Clicks/s
clicks-per-second-note = Clicks per second, including wasted ones

## Keys

keys-note = Choose a command, and then press its new key. Delete leaves it with none.
press-a-key = Press a key
no-key = None
reset-keys = Use the usual keys
key-reserved = { $key } keeps its own meaning. Press another key.
# $key, $command
key-taken = { $key } was taken from “{ $command }”, which now has no key.
command-dig-at-pointer = Dig under the pointer
command-flag-at-pointer = Flag under the pointer
command-chord-at-pointer = Chord under the pointer
command-dig = Dig at the cursor
command-flag = Flag at the cursor
command-chord = Chord at the cursor
command-up = Cursor up
command-left = Cursor left
command-down = Cursor down
command-right = Cursor right
command-frontier = Next cell beside a number
command-read = Read the neighbours
command-standing = Read the standing

## Progress

same-board = Same board
tonight = Tonight
tonight-wins = Wins
tonight-best = Best
tonight-mean = Mean of { $count }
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

## Challenges

challenge = Challenge
challenge-friend = Challenge a friend
challenge-link = Link to the challenge
challenge-note = Whoever opens this link plays the same board from the same start, against your { $time }.
challenge-lost-note = This link shows your game beside theirs.
challenge-unfit = This game cannot be sent, because it began from a position or ended with its first click.
challenge-too-large = This game is too large to fit in a link.
challenge-too-long = This link is longer than any challenge can be.
challenge-damaged = This link is cut short or damaged. Ask for it again, and copy all of it.
challenge-newer = This challenge comes from a newer Mineshaft. Reload the page to update.
challenge-impossible = The moves in this link are not a real game on its board.
dares-you = { $name } dares you
rival-unnamed = Anonymous
played-as-practice = You have played this board, but only as practice.
time-to-beat = Time to beat
rival-lost-after = They hit a mine after
may-need-guess = May need a guess
rival-aided = They used hints, paused, or knew the board.
own-aided = You used hints, paused, or knew the board.
accept-challenge = Accept
accept-note = The clock starts as soon as you accept, with their first cell dug. It sets no best time.
accept-seen-note = You have seen this board before, and whoever you send your game to will be told so. The clock starts as soon as you accept.
played-again = You have played this board, though not at your first try.
played-already = You have played this board.
you = You
side-by-side = Side by side
send-back = Send your game back
# $name, $gap
duel-faster = You beat { $name } by { $gap }!
# $name, $gap
duel-slower = { $name } was faster by { $gap }.
duel-tied = You and { $name } tied.
duel-only-you = You cleared it, and { $name } hit a mine!
duel-only-rival = { $name } cleared it, and you hit a mine.
duel-neither = You and { $name } both hit a mine.
# $share, $gap
duel-ahead = With { $share } open, you were { $gap } ahead.
# $share, $gap
duel-behind = With { $share } open, you were { $gap } behind.
duel-chart = How much each of you had open, over time
where-time-went = Where the seconds went
regions-note = Your seconds against theirs, in each part of the board. Minus means that you were faster.
