## Challenges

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
challenges-you = { $name } challenges you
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
send-back = Send your game back
# $share, $gap
comparison-ahead = With { $share } open, you were { $gap } ahead.
# $share, $gap
comparison-behind = With { $share } open, you were { $gap } behind.
regions-note = Your seconds against theirs, in each part of the board. Minus means that you were faster.
