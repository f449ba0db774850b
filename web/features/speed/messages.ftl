## Settings

competition = Competition
competition-note = Classic boards and look, a safe first click, fixed cells and counters, with no click to chord, cards or effects.
speed-settings = Keys and counters
player-name-note = It goes into the replays that you export and the challenges that you send.
swap-buttons = Swap mouse buttons
swap-buttons-note = The right button digs, and the left one flags.
no-flags-note = Nothing places a flag, so a slip cannot spoil a game without flags.
hide-clock = Hide the clock
hide-clock-note = The time shows once the game is over.
restart-early = Restart after an early loss
restart-early-note = A new game starts by itself if you lose with less than this much of the board open.
restart-never = Never
show-panel = Show the panel
show-panel-note = It stands beside the board, with the rows below and tonight’s results.
counters-note = Time, clicks and path run live. The others depend on hidden mines, so they fill in when the game ends, except in practice games and replays.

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

tonight = Tonight
tonight-wins = Wins
tonight-best = Best
tonight-mean = Mean of { $count }
