## Joining

club = Club
club-connecting = Connecting…
club-absent = This site has no club, or its server cannot be reached. The rest of the game works without it.
club-offline = You are offline, and the club needs a connection. The rest of the game works without one.
club-reconnecting = The connection to the club is lost. Trying again…
club-door-note = Play ranked games, race your friends, or clear one board together. All you need is a name.
club-sign-in-note = Type your name and your password. If you have none, whoever runs the club can give you a code to type in its place.
club-signed-out = This device has been signed out. To go on as the same player, use a code from another device, or your password.
club-banned-note = You can still export or delete your data, or sign out.
club-name = Name
club-code = Club code
club-password = Password
club-join = Join
club-sign-in = Sign in
club-have-password = I have a password
club-am-new = I am new here

## The account

club-you-are = You are { $name }.
club-my-page = My page
club-set-password = Set a password
club-change-password = Change password
club-password-note = A password lets you sign in on another device. Any other device that is signed in now will be signed out.
club-save = Save
club-password-saved = Your password is saved.
club-sign-out = Sign out
club-sign-out-note = You have no password. To come back as this player, you would need a code from another of your devices, or from whoever runs the club.
club-sign-out-anyway = Sign out anyway
club-export = Export my data
club-delete = Delete my data
club-delete-note = Your name, your ranked games, your places and the progress that the club keeps will be gone from it for good. The records on your devices stay.
club-delete-yes = Delete for good

## Ranked games

ranked = Ranked
ranked-game = Ranked game
ranked-note = The server keeps the clock. There are no hints and no pause, giving up is a loss, and anyone can watch the replay.
ranked-open = You have a game open: { $contest }. It comes first.
ranked-give-up = Give up
ranked-give-up-question = Give up this game?
ranked-give-up-note = It will count as a loss.
ranked-checking = Waiting for the club’s verdict…
ranked-as = Ranked: { $result }
# $period, $place
ranked-place = { $period } #{ $place }
ranked-best-holds = Your best game holds: { $places }
ranked-late = Your clock showed { $time }, but your moves reached the club later, so the club’s clock counts.
ranked-held = This game is so fast that it waits for the club’s operator before it is ranked.
ranked-refused = The club did not accept this game.
ranked-ended = This game has ended.
club-play-here = Play here
club-daily-board = The club’s daily board
club-daily-run = The club’s daily run
club-one-try = One try, ranked
club-present = Here now
club-alone = Nobody else is here. Bots will race you.
club-and-others = and { $count } more
club-dailies-note = The club has ranked dailies of its own. Join it to play them here.
club-end-run = End the run
club-end-run-note = It is ranked at the floor that you have reached, and there is no second try today.

## Leaderboards and players

club-leaderboard = Leaderboard
club-leaderboard-of = Board
club-today = Today
club-this-week = This week
club-all-time = All time
club-depth = Depth
club-place = Place
club-player = Player
club-result = Result
club-date = Date
club-higher = Higher places
club-lower = Lower places
club-no-entries = Nobody is on this leaderboard yet. The first place is free.
club-not-placed = You are not on this leaderboard yet.
club-after-deletion = Joined after a player who had seen this daily was deleted, so this may be a second try.
club-member-since = Member since { $date }
club-played = Played
club-won = Won
club-win-rate = Win rate
club-bests = Best games
club-recent = Latest games
club-races = Races
club-no-games = None yet.
club-status-open = Under way
club-status-held = held
club-status-abandoned = Given up
club-status-struck = Not counted

## Rooms

club-together = Together
new-race = New race
new-coop = New co-op
race = Race
coop = Co-op
room = Room
# $seconds, $lives
race-rules = Everyone gets the same board, which needs no guess. A mine costs { $seconds } seconds and one of your { $lives } lives. With none left, you are out of the round.
coop-rules = You all dig on one board, which needs no guess. Each mine costs the team a life.
room-code = Room code
room-enter = Enter
room-leave = Leave the room
room-qr = QR code of the room’s link
room-only-here = Only this computer can open the link. For other devices, run mineshaft --host 0.0.0.0.
room-projector = Projector view
# $count, $most
room-players = Players: { $count } of { $most }
room-host = Host
room-watching = Watching
room-away = Away
room-away-list = Away: { $names }
room-away-count = { $count } away
room-people = Players and room code
room-removed = Removed
room-readmit = Let { $name } back in
room-stand-in = You stand in for the host, and can only start the rounds.
room-host-away = The match is over, and the host is away.
room-deleted-player = A former player
room-you-host = You are the host now.
room-waiting-for = Waiting for { $name } to begin.
room-only-watch = I only watch
room-only-watch-note = You see everyone’s progress, and take no place.
room-remove = Remove { $name }
room-remove-note = They cannot come back to this room until you let them.
room-remove-yes = Remove
room-grid = Grid
room-rounds = Rounds
room-lives = Lives
room-rounds-count = Rounds: { $count }
room-lives-count = Lives: { $count }
# $round, $rounds
room-round-of = Round { $round } of { $rounds }
room-board-limit = This room takes sides of up to { $side } cells, and at least one mine.
room-start = Start
room-go = Go!
room-penalty = +{ $seconds } s
room-out = Out
room-out-at = Out · { $percent }%
room-you-are-out = You have no lives left in this round.
room-out-note = A racer who is out ranks behind every finisher, by the cells opened before their first mine.
room-penalty-note = Each mine has added { $seconds } seconds to a time.
room-late-note = Your last move reached the club late, which added { $time } to your time.
room-cleared-share = Cleared
room-finished = { $name } has finished.
room-life-lost = A mine! Lives left: { $count }.
room-last-call = Ends in { $seconds } s
room-end-round = End round
room-end-note = It ends for everyone, with the scores as they stand.
room-end-yes = End it now
room-podium = Podium
room-this-round = This round
room-match = The match
room-points = Points
room-points-count = Points: { $count }
room-rounds-finished = Finished
# $finished, $time
room-tie-break = { $finished } finished in { $time }
room-tie-note = A tie on points goes to whoever finished more rounds, and then to the lower total time.
room-mines-hit = Mines
room-shares = Each player’s share
room-share = Share
room-cells = Cells
coop-won = You cleared it together in
coop-lost = The last life is gone.
coop-ended = The round was ended.
coop-cleared = { $percent }% cleared
room-rematch = Rematch
room-next-round = Next round
room-csv = Results as CSV
room-to-lobby = Back to the lobby
room-to-lobby-note = This match will end here. Its results so far are kept under Earlier results.
room-earlier = Earlier results
room-earlier-match = Match

## Refusals

refused-outdated = This page and the club are different versions. Reload the page.
refused-unavailable = The club cannot use its database just now. Trying again…
refused-too-fast = That was too many tries. Wait a little, and try again.
refused-not-joined = Join the club first.
refused-banned = The club’s operator has banned this player.
refused-wrong-code = That is not the club’s code. Ask whoever runs the club.
refused-name-length = A name has 1 to { $most } characters, with a letter or a digit among them.
refused-name-characters = A name cannot hold invisible characters. Type it afresh.
refused-name-taken = There is already a player called { $name }, which is that name or one that looks like it. If that is you, press “I have a password”. If you have none, ask whoever runs the club for a code. Otherwise, choose another name.
# $least, $most
refused-password-length = A password has { $least } to { $most } characters.
refused-wrong-password = That name and password do not match. Whoever runs the club can give you a code to type as your password.
refused-no-player = No player has that name.
refused-no-game = There is no such game.
refused-hidden-today = A daily’s replays stay hidden until its day ends, at midnight UTC.
refused-quota = Your ranked games have filled the { $megabytes } MB that a player may store in 24 hours. Try again later.
refused-elsewhere = You have opened this in another tab or on another device.
refused-no-room = No room has this code. A room closes once it has been empty for a day.
refused-room-full = This room is full.
refused-removed = The host has removed you from this room. If they let you back in, try again.
refused-not-host = Only the host can do that.
refused-too-few = It takes two players. Send someone the link.
refused-too-many-results = This room holds as many results as it can. Make a new room to play on.
refused-unfit-board = No board of that size can be dealt without guesses.
refused-too-sparse = With so few mines, the first opening would clear that board.
refused-too-dense = That board cannot be dealt without guesses. At that size, try { $mines } mines or fewer.

## Bots

room-bot = Bot
room-add-bot = Add a bot
room-too-many-bots = A race can have { $most } bots at most.

## Devices and progress

club-have-device = I play on another device
pairing = Your other device
pairing-note = On a device where you are in the club already, open Club and press “Add a device”. Type its code here.
pairing-code = Code
pairing-as = Play as { $name } on this device too?
pairing-same = This device is that player’s already. The code is for another one.
pairing-replaces = { $name } will be signed out here.
pairing-done = This device is signed in to the club.
devices = Your devices
device-add = Add a device
device-added = The device has been added.
device-qr = QR code that signs another device in
device-code-note = Scan this with your other device, or open Club there, press “I play on another device” and type the code. It works once, within { $minutes } minutes. Whoever has it can play as you.
device-new-code = The code is too old. Show a new one
device-unnamed = Another device
device-seen = Last used on { $day }
device-remove = Remove
device-remove-question = Sign that device out?
device-remove-note = It can no longer play as you, or get your progress. The games that it holds stay on it.
device-remove-yes = Sign it out
progress-switch = Keep my progress on the club
progress-question = Should the club keep your progress?
progress-note = Your records, saved games, puzzles and lessons then follow you to every device. No other player sees them, and they never rank.
progress-yes = Keep my progress
progress-no = No, leave it on each device
progress-on = Your progress follows you
progress-off = Your progress stays on this device
progress-off-note = Only ranked games and races are on the club.
progress-apart = Your progress does not come here
progress-apart-note = Games that are not yours stay apart, so this device neither sends nor gets your progress.
progress-turn-on = Turn on
progress-turn-off = Turn off
progress-turn-off-question = Stop keeping your progress?
progress-turn-off-note = The club deletes its copy. Each of your devices keeps what it has.
progress-turn-off-yes = Delete the club’s copy
progress-whose = Whose games are on this device?
# $count, $name
progress-held-games = This device holds { $count ->
    [one] one game. If you played it, it joins
   *[other] { $count } games. If you played them, they join
} the progress of { $name } for good.
progress-held-other = This device holds puzzles or lessons. If you played them, they join the progress of { $name } for good.
progress-anothers = Another player of the club has played here.
progress-mine = Mine: add them
progress-not-mine = Not mine: keep them apart
progress-wipe = Take my games off this device
progress-wipe-note = They stay on the club and on your other devices.
progress-sending = Sending your latest progress…
progress-not-wiped = The club does not have everything yet, so nothing was taken off.
progress-starting = Catching up with the club…
# $moved, $total
progress-moving = Catching up: { $moved } of { $total } games
# $day, $time
progress-caught-up = Last caught up with the club on { $day } at { $time }.
progress-caught-up-today = Last caught up with the club at { $time }.
progress-outage = The club cannot be reached. Your progress will be sent later.
progress-signed-out = This device has been signed out of the club, so your progress stays here.
progress-no-storage = This browser’s storage is full or blocked, so your progress cannot arrive.
progress-left-out = { $count ->
    [one] One game is too large for the club, and stays
   *[other] { $count } games are too large for the club, and stay
} on this device.
# $used, $quota
progress-usage = { $used } of { $quota } MB used
progress-overtaken = You have played this game on another device since.
refused-pairing-code = This code is mistyped, used or too old. Your other device can show a new one.
refused-progress-not-kept = The club does not keep your progress now. You can turn that on under Club.
refused-progress-full = Your room on the club is full, so new games stay on this device. Deleting old games in Records makes room.
