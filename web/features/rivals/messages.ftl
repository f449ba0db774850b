## Rivals

rivals = Rivals
rivals-note = Race on your chosen board: { $board }. You see only how far your rival has come, so the game counts as usual.
rival-race = Race
rival-chosen = Each new game is a race. Your rival: { $name }.
rival-stop = Stop racing
rival-best = Your best
rival-best-note = The pace of your fastest win with these settings
rival-no-best = No time yet
rival-no-earlier-best = You had no best time before this game.
rival-ahead-of-best = You were { $gap } ahead of your best.
rival-behind-best = You were { $gap } behind your best.
rival-hit-mine = Hit a mine
rival-beaten = Beaten
rival-board-too-large = Bots play boards of up to { $cells } cells.
bot-beginner-note = Flags a lot, and thinks over every step
bot-amateur-note = Usually takes bronze
bot-regular-note = Usually takes silver
bot-expert-note = Plays at about the pace of gold
bot-champion-note = As fast as a top tournament player
