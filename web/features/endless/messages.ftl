## Title

endless-mode = Endless mode
collection = Collection

## Settings

plain-descent = Plain descent
plain-descent-note = Endless with no strata, ore or relics.

## Game

score = Score
best-depth = Best depth
spare-lives = Spare lives
tip-find-stairs = The stairs are under one of the covered cells. Follow the compass.
tip-stairs-found = Stairs! Take them now, or clear the floor for a spare life.
tip-stairs-found-full = Stairs! Take them now, or keep digging for points.
tip-life-earned = Floor cleared: you earn a spare life. Take the stairs down.
tip-life-spent = A spare life saved you. Keep digging.
stairs-toward = Stairs: to the { $direction }
stairs-near = Stairs: close by
stairs-found = Show the stairs

## Tutorial

lesson-stairs = The stairs
lesson-stairs-text = In Endless mode, dig out the stairs and click them again to go deeper. Glints hold ore for relics, and each dig burns lantern oil.

## Spoken to screen readers

say-sentence = { $text }.
say-descended = You took the stairs.

## Records

best-depths = Best depths in Endless
depths-empty = You have not played Endless mode yet.

## Strata

stratum-topsoil = Topsoil
stratum-topsoil-rule = Glints give ore, which buys relics. Dig them, or flag those on mines. Each dig burns oil.
stratum-cave = Cave
stratum-cave-rule = Black walls hold no mines, and show no numbers.
stratum-crystal = Crystal
stratum-crystal-rule = Cells are hexagons, so a number counts six.
stratum-rockfall = Rockfall
stratum-rockfall-rule = One safe cell in five is rubble, with no number.
stratum-vault = Ring gallery
stratum-vault-rule = Opposite edges join, and numbers count across them.
stratum-fossils = Fossil bed
stratum-fossils-rule = Mines lie thick, but one in three is in plain sight.
stratum-lodestone = Lodestone
stratum-lodestone-rule = The compass tells only how far the stairs are.
stratum-timbers = Old timbers
stratum-timbers-rule = A number counts two cells up, down, left and right.
stratum-echoes = Echo halls
stratum-echoes-rule = A number counts the cells a knight’s move away.
# $first, $second
place-of-two = { $first } + { $second }

## The first edition's ways down

way-rule = Rule
way-danger = Danger
way-reward = Reward
descend-to = Descend: { $place }
danger-none = None
danger-more-mines = More mines
danger-harder-reasoning = Harder reasoning
danger-far-stairs = The stairs are far away
danger-less-oil = Little oil to spare
piece-strongroom = Strongroom
piece-strongroom-rule = A small room, dense with mines, that takes hard reasoning.
piece-gauntlet = Gauntlet
piece-gauntlet-rule = One long, narrow passage, with the stairs at its far end.
piece-mother-lode = Mother lode
piece-mother-lode-rule = Veins everywhere, among more mines than usual.
reward-oil = { $count } more oil
reward-veins = { $count } more veins
reward-gem = A far gem, worth { $count } more ore
reward-rich-ore = Each glint pays 1 more ore
reward-life = A spare life at the stairs
reward-half-price = Half price at the next Landing

## The first edition's relics

relic-loupe = Loupe
first-loupe-rule = Each vein shows how many of its glints are mines.
relic-chalk = Chalk
first-chalk-rule = Chalk at the board’s edge counts the unflagged mines in each line.
relic-canary = Canary
first-canary-rule = One mine in { $count } lies in plain sight.
relic-flask = Flask
first-flask-rule = Each floor starts with { $count } more oil.
relic-shovel = Wide shovel
first-shovel-rule = A chord burns only 1 oil, however many cells it digs.
relic-shale = Oil shale
first-shale-rule = Each glint that you dig gives { $count } oil.
relic-tongs = Tongs
first-tongs-rule = Flags on glints count double, right or wrong.
relic-magnet = Magnet
first-magnet-rule = Each floor has one more vein.
relic-hammer = Rock hammer
first-hammer-rule = A vein pays { $count } more ore if every glint is dug or rightly flagged.
relic-press = Oil press
first-press-rule = Every { $count } oil left at the stairs pays 1 ore.
relic-helmet = Helmet
first-helmet-rule = Gain a spare life now, and room for one more.
relic-charm = Charm
first-charm-rule = With no spare life, a mine costs { $count } ore instead of the run, and the price then doubles.
relic-drill = Core drill
first-drill-rule = A number beside each vein is open from the start.
relic-rod = Dowsing rod
first-rod-rule = The compass tells both direction and distance.
relic-map = Old map
first-map-rule = Each floor starts with a second opening.
relic-tinderbox = Tinderbox
first-tinderbox-rule = Digging a blank cell gives { $count } oil.
relic-tank = Reserve tank
first-tank-rule = The oil that you have left comes down with you, up to { $count }.
relic-ember = Ember
first-ember-rule = After the oil runs out, glints still pay for { $count } digs.
relic-scales = Scales
first-scales-rule = A glint that shows { $count } or more pays triple.
relic-strongbox = Strongbox
# $count, $most
first-strongbox-rule = Each floor pays 1 ore for every { $count } that you have saved, up to { $most }.
relic-pennant = Pennant
first-pennant-rule = Every { $count } right flags pay 1 ore at the stairs.
relic-gloves = Gloves
first-gloves-rule = Dug ore pays double if you leave the floor with no flags.
relic-dice = Dice
first-dice-rule = Once you have found the stairs, glints pay double.
relic-rope = Rope
first-rope-rule = Earn a spare life for every { $count } oil that you carry to the stairs.
pairs-with = Pairs with { $relic }

## On a floor

oil = Oil
ore = Ore
relics = Relics
pack = This floor and your relics
no-relics = You have no relic yet. The stairs lead to a Landing that sells them.
reward-lost = Lost when the lantern went out
oil-note = Each cell that you dig burns 1 oil, and the cells that it opens are free. Without oil you can still reach the stairs, but nothing more pays.
ore-note = A glint pays 1 ore when dug. On a mine it pays 2 at the stairs if it is flagged or in sight, or the floor is clear. A wrong flag costs all that a right one would pay, rewards included.
stairs-away = Stairs: { $count } cells away
# $count, $direction
stairs-away-toward = Stairs: { $count } cells to the { $direction }
tip-stairs-or-ore = Stairs! Go down now, or spend your oil on the glints first.
tip-oil-low = The oil is running low. If it runs out, this floor pays nothing more.
tip-dark = The lantern is out, so nothing more pays here. Head for the stairs.
tip-stairs-in-dark = Stairs! Go down to fill your lantern.
tip-embers = The lantern is out, but your ember still shows the glints.
tip-charm-paid = Your charm took ore instead of the run. Keep digging.
cell-glint = glint
cell-gem = gem
cell-vein-mines = mines in its vein: { $count }
say-ore = Found { $count } ore.

## The Landing

landing = Landing
landing-below = Below floor { $floor }
haul-dug = Dug
haul-mines = Glinting mines
haul-fine = Wrong flags
haul-cleared = Floor cleared
haul-half-price = Relics at half price
haul-dark = The lantern went out
landing-buy = Buy one relic, or save your ore
landing-ways = Choose a way down
landing-no-offers = You hold every relic that can be found.
price-in-ore = { $count } ore
# $relic, $price, $ore
too-dear = { $relic } costs { $price } ore, and you have { $ore }.
bought-on-leaving = You take { $relic } with you as you go down.

## The end of a run

# $floor, $score
shaft-heading = Floor { $floor } · { $score } points
ore-found = Ore found
shared-run = Shared run
share-run-link = The same floors: { $link }
share-run-note = The link starts this run from its first floor, with the same floors below.
# $first, $next
list-next = { $first }, { $next }
bad-run-link = This link to a run cannot be opened, because it is cut short or damaged. Ask for it again.

## The collection

strata = Strata
feats = Feats
lantern-glass = Lantern glass
collection-note = Feats unlock more relics, and other colours for your lantern.
not-found-yet = Not found yet
locked-until = Locked. { $feat }
feat-done = Done
new-feat = New feat: { $name }
unlocks = Unlocks: { $name }
glass-of = { $colour } glass
glass-amber = Amber
glass-rose = Rose
glass-moss = Moss
glass-frost = Frost
glass-violet = Violet
glass-moon = Moon
glass-ruby = Ruby
glass-sea = Sea
glass-gold = Gold

## The second edition

chalk-rule = The edge counts the unflagged mines in each short line.
relic-plumb = Plumb line
plumb-rule = The edge counts the unflagged mines in each long line.
loupe-rule = Each vein shows how many of its glints are mines.
relic-fork = Tuning fork
fork-rule = A number in braces has its mines in one run. Between dashes, they lie apart.
canary-rule = One mine in { $count } lies in plain sight, unless it glints.
drill-rule = A few numbers are open from the start beside { $count } of the veins.
hammer-rule = A vein pays { $count } ore if every glint is open or rightly flagged.
# $count, $least
scales-rule = A glint that you dig pays { $count } more if it shows { $least } or more.
dice-rule = Until you find the stairs, a glint that you dig pays { $count } more.
relic-sieve = Sieve
# $count, $least
sieve-rule = Any cell that you dig pays { $count } ore if it shows { $least } or more.
relic-cart = Ore cart
cart-rule = A glint that you dig straight after another pays { $count } more.
magnet-rule = Each floor with veins has a far gem, worth { $count } ore more than a glint.
shale-rule = A glint that you dig gives { $count } oil back.
tinderbox-rule = Digging a blank cell gives { $count } oil.
# $count, $most
press-rule = At the stairs, every { $count } oil that you hold pay 1 ore, up to { $most }.
# $low, $count
ember-rule = With { $low } spare oil or less, a glint that you dig pays { $count } more.
relic-mirror = Mirror
mirror-rule = Once the stairs are found, digs within { $count } cells of them burn no oil.
relic-safety-lamp = Safety lamp
safety-lamp-rule = With no spare life, a mine burns { $count } spare oil instead. The price then doubles.
tongs-rule = A flag on a glinting mine pays { $count } more.
pennant-rule = At the stairs, every { $count } right flags pay 1 ore.
shovel-rule = A chord burns only 1 oil for every two cells that it digs.
relic-horn = Powder horn
horn-rule = Leave a floor with { $count } right flags to gain dynamite, if you have room.
relic-pliers = Pliers
pliers-rule = A flag on a glinting mine also gives { $count } oil.
relic-apron = Leather apron
apron-rule = Every { $count } right flags, over all floors, earn a spare life.
rod-rule = The compass tells both direction and distance.
rope-rule = Go down without another dig once the stairs are found, for { $count } ore.
helmet-rule = In each lair, vault and rich floor, the first mine does no harm.
charm-rule = With no spare life, a mine costs { $count } ore instead. The price then doubles.
relic-broom = Broom
broom-rule = Clearing a whole floor earns a spare life, though not in a vault.
relic-key = Skeleton key
key-rule = Every way of the next row is open, and a vault gives its prize uncleared.
tool-dynamite = Dynamite
tool-dynamite-rule = Choose a cell. It and its neighbours open safely.
tool-sounder = Sounding line
tool-sounder-rule = Choose a cell. The lines through it are counted.
tool-probe = Probe
tool-probe-rule = Choose a cell to count the mines on and around it.
tool-stake = Claim stake
tool-stake-rule = Choose a cell. It and its neighbours start to glint.
tool-flare = Flare
tool-flare-rule = Rings the cell that hides the stairs.
tool-flask = Flask
tool-flask-rule = Adds { $count } spare oil.
tool-prop = Pit prop
tool-prop-rule = Takes the next mine on this floor.
miner-hewer = Hewer
miner-hewer-rule = Takes veins whole, and has a prop for a bad moment.
miner-surveyor = Surveyor
miner-surveyor-rule = Reads the lines, and reaches the stairs in few digs.
miner-sapper = Sapper
miner-sapper-rule = Lives by flags. An open glint pays her nothing of its own.
miner-lamplighter = Lamplighter
miner-lamplighter-rule = Holds no spare lives, so he saves oil to pay for mines.
family-survey = Survey
family-survey-bonus = Extra openings on each floor, away from the stairs: { $count }.
family-ore = Ore
family-ore-bonus = A glint that you dig pays { $count } more.
family-flame = Flame
family-flame-bonus = Each floor’s stairs give { $count } oil.
family-flags = Flags
family-flags-bonus = A flag on a glinting mine pays { $count } more.
family-depths = Depths
family-depths-bonus = Each floor’s stairs pay { $count } ore.
burden-high-prices = The trader’s goods cost { $count } more ore.
burden-long-floors = Floors are { $count } cells longer, and their stairs farther.
burden-cold-camps = A rest burns { $count } more oil.
burden-rubble = Outside lairs and vaults, { $count }% of the safe cells are rubble.
burden-deep-lairs = Lairs are { $count } cells longer still.
burden-hard-rock = Floors take harder reasoning, and more of it.
burden-no-lives = You can hold no spare life.
feat-first-guardian = Greenhorn
feat-first-guardian-rule = Pass the first guardian.
feat-vault = Safecracker
feat-vault-rule = Clear a puzzle vault.
feat-kin = Made for each other
feat-kin-rule = Hold { $count } relics of one family.
feat-second-guardian = Old hand
feat-second-guardian-rule = Pass the second guardian.
feat-relit = By touch
feat-relit-rule = Run dry, and still take that floor’s stairs.
feat-drop = Last drop
feat-drop-rule = Take the stairs with { $count } oil or none, below the first floor.
feat-veins = To the last nugget
feat-veins-rule = Take all of { $count } veins on one floor, below the first.
feat-flags = Steady hands
feat-flags-rule = Flag { $count } glinting mines on one floor below the first, with no wrong flag.
feat-sweep = Clean sweep
feat-sweep-rule = Clear a whole floor below the first, other than a vault.
feat-hoard = Thrift
feat-hoard-rule = Take the stairs with { $count } oil or more.
feat-straight = Straight down
feat-straight-rule = Pass a whole act with no dig after any of its stairs are found.
feat-bonanza = Bonanza
feat-bonanza-rule = Take { $count } ore from one floor, below the first.
feat-bottom = Rock bottom
feat-bottom-rule = Reach the bottom.
feat-whole-family = The full set
feat-whole-family-rule = Hold every relic of one family.
feat-deep = Legend of the shaft
feat-deep-rule = Reach floor { $count }.
feat-unhurt = Not a scratch
feat-unhurt-rule = Reach the bottom with no mine, dry lantern, hint or odds.
feat-third-tier = Foreman
feat-tier-rule = Win a run of your own at tier { $count }.
feat-every-miner = The whole shift
feat-every-miner-rule = Win a run of your own with each miner.
feat-fifth-tier = Overman
feat-last-tier = Heart of stone
guardian-pairs = The Twins
guardian-pairs-rule = Each mine shares a side with exactly one other mine.
guardian-no-three = The Warden
guardian-no-three-rule = No three mines lie in a row, a column or a diagonal.
guardian-runs = The Weaver
guardian-runs-rule = In braces, mines form one run. In dashes, they do not.
guardian-double = The Weigher
guardian-double-rule = Underlined numbers count dark-cornered mines twice.
guardian-liars = The Liar
guardian-liars-rule = A number in a diamond is one too high or one too low.
guardian-lying-pairs = The False King
guardian-lying-pairs-rule = Mines lie in pairs. A number in a diamond is off by one.
# $first, $next
sentences = { $first } { $next }
stratum-lair = Lair
act-number = Act { $number }
tier-number = Tier { $number }
# $floor, $bottom
floor-of = Floor { $floor } of { $bottom }
place-quiet = Quiet floor
place-quiet-note = Easy rock and little ore. Its stairs give { $count } oil.
place-rich = Rich floor
place-rich-note = Thick with mines and veins. Each glint pays { $count } more.
place-trader = Trader
place-trader-note = At its Landing, ore buys relics and tools.
place-camp = Camp
place-camp-note = At its Landing, take a tool or rest for a life.
place-vault = Puzzle vault
place-vault-note = Clear all of it for a relic. That takes about 15 spare oil.
place-entrance-note = A new map begins here.
place-guardian-note = Pass it for a relic.
# $floor, $name
guardian-notice = Floor { $floor }: { $name }
map-of-act = Map of act { $number }
advice-first-floor = Follow the compass to the stairs. Glints hold ore.
advice-two-rules = { $names }. Press here for both rules.
advice-empty = No oil! The next dig costs a life.
advice-empty-fatal = No oil and no spare life! The next dig ends the run.
advice-last-oil = Only { $count } oil left. Running dry costs a life.
advice-held = Your oil will last to the stairs, if you leave the ore.
advice-no-spare = No oil to spare. Head for the stairs.
advice-stairs = Stairs! Go down, or spend spare oil on the glints.
advice-cleared = The floor is clear. Take the stairs.
advice-awaiting = On the way down…
advice-ran-dry = You ran dry. A spare life relit the lantern.
advice-prop = The pit prop took that mine.
advice-helmet = Your helmet took that mine.
advice-safety-lamp = Your safety lamp burnt oil for that mine.
advice-prop-set = The pit prop stands until a mine or the stairs.
advice-confirm = Press again: { $rule }
advice-no-use = That tool would do nothing now, so you keep it.
use-tool = Use { $name }
put-tool-away = Put the tool away
tools = Tools
key-tools = Take up a tool
spare-oil = Spare oil
oil-spare = { $count } spare
price-in-oil = { $count } oil
spare-life = Spare life
spare-life-rule = Lets you go on after a mine, or after running dry.
run-oil-note = Each cell that you dig burns 1 oil. Every floor brings enough for the way to its stairs. The rest is spare, and comes down with you. A dig with no oil costs a life.
# $glint, $flag, $clearing
run-ore-note = A glint pays { $glint } ore when it opens. At the stairs, a flag on a glint pays { $flag } if it is right, and costs { $flag } if it is wrong, as far as you have ore. For relics, each wrong flag cancels a right one. Clearing a floor below the first, other than a vault, pays { $clearing }.
# $count, $bonus
family-step = With { $count }: { $bonus }
# $count, $bonus
family-last-step = With { $count }: a spare life. { $bonus }
paid-glints = Glints
paid-flagged-mines = Flagged mines
paid-mines-left = Glinting mines on a cleared floor
cell-together = its mines form one run
cell-apart = its mines lie apart
cell-liar = off by one
cell-double = counts mines on dark cells twice
cell-dark = dark
cell-flare = the stairs are here
cell-block-mines = mines in it and its neighbours: { $count }
say-row-mines = Unflagged mines in its row
say-column-mines = Unflagged mines in its column
landing-prize = Choose a relic
landing-camp = Choose one
landing-trader = The trader’s stock
landing-vault-shut = The vault was not cleared, so it gives no prize.
rest = Rest
buy-for = Buy for { $price } ore
buy-nothing-marked = Choose something to buy
restock-for = New stock for { $price } ore
sold = Sold
# $price, $oil
too-dear-in-oil = A rest burns { $price } oil, and you have { $oil }.
no-room-for-tool = You have room for only { $count } tools.
no-room-for-life = You can hold no more spare lives.
bottom = The Heart of the Mountain
bottom-reached = You have reached the bottom.
bottom-note = The run is won, whatever you do now. Ride up to see your result, or go on down for ever.
ride-up = Ride up
ending-bottom = You reached the Heart of the Mountain.
ending-dry = You dug with no oil, and had no spare life.
went-on = You won at the bottom, and went on to floor { $floor }.
shaft-won = Reached the bottom · { $score } points
new-tier = Tier { $number } is open
change-start = Change
choose-start = Miner and tier
miners = Miners
guardians = Guardians
tiers = Tier
tier-note = Each win opens the next tier, which adds one burden.
tier-locked = Win at tier { $number } to open this one.
begin-run = Go down
# $things, $oil
miner-kit = { $things }, and { $oil } spare oil.
miner-best = Won at tier { $number }
won-on-floor = Won · { $floor }
landing-way = The way down
tool-group = Tool
buy = Buy
new-stock = New stock
endless-untried = Twelve floors down
endless-deepest = Deepest: floor { $floor }
