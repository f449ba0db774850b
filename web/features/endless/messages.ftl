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
stratum-rockfall-rule = One safe cell in five is rubble, which shows no number.
stratum-vault = Vault
stratum-vault-rule = Each edge joins the opposite one, and numbers count across it.
stratum-fossils = Fossil bed
stratum-fossils-rule = Mines lie thick, but one in three is in plain sight.
stratum-lodestone = Lodestone
stratum-lodestone-rule = The compass spins, and tells only how far the stairs are.
stratum-timbers = Old timbers
stratum-timbers-rule = A number counts along the beams: two cells up, down, left and right.
stratum-echoes = Echo halls
stratum-echoes-rule = A number counts the cells a knight’s move away.
# $first, $second
place-of-two = { $first } + { $second }

## Ways down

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

## Relics

relic-loupe = Loupe
relic-loupe-rule = Each vein shows how many of its glints are mines.
relic-chalk = Chalk
relic-chalk-rule = Chalk at the board’s edge counts the unflagged mines in each line.
relic-canary = Canary
relic-canary-rule = One mine in { $count } lies in plain sight.
relic-flask = Flask
relic-flask-rule = Each floor starts with { $count } more oil.
relic-shovel = Wide shovel
relic-shovel-rule = A chord burns only 1 oil, however many cells it digs.
relic-shale = Oil shale
relic-shale-rule = Each glint that you dig gives { $count } oil.
relic-tongs = Tongs
relic-tongs-rule = Flags on glints count double, right or wrong.
relic-magnet = Magnet
relic-magnet-rule = Each floor has one more vein.
relic-hammer = Rock hammer
relic-hammer-rule = A vein pays { $count } more ore if every glint is dug or rightly flagged.
relic-press = Oil press
relic-press-rule = Every { $count } oil left at the stairs pays 1 ore.
relic-helmet = Helmet
relic-helmet-rule = Gain a spare life now, and room for one more.
relic-charm = Charm
relic-charm-rule = With no spare life, a mine costs { $count } ore instead of the run, and the price then doubles.
relic-drill = Core drill
relic-drill-rule = A number beside each vein is open from the start.
relic-rod = Dowsing rod
relic-rod-rule = The compass tells both direction and distance.
relic-map = Old map
relic-map-rule = Each floor starts with a second opening.
relic-tinderbox = Tinderbox
relic-tinderbox-rule = Digging a blank cell gives { $count } oil.
relic-tank = Reserve tank
relic-tank-rule = The oil that you have left comes down with you, up to { $count }.
relic-ember = Ember
relic-ember-rule = After the oil runs out, glints still pay for { $count } digs.
relic-scales = Scales
relic-scales-rule = A glint that shows { $count } or more pays triple.
relic-strongbox = Strongbox
# $count, $most
relic-strongbox-rule = Each floor pays 1 ore for every { $count } that you have saved, up to { $most }.
relic-pennant = Pennant
relic-pennant-rule = Every { $count } right flags pay 1 ore at the stairs.
relic-gloves = Gloves
relic-gloves-rule = Dug ore pays double if you leave the floor with no flags.
relic-dice = Dice
relic-dice-rule = Once you have found the stairs, glints pay double.
relic-rope = Rope
relic-rope-rule = Earn a spare life for every { $count } oil that you carry to the stairs.
pairs-with = Pairs with { $relic }

## On a floor

oil = Oil
ore = Ore
relics = Relics
pack = This floor and your relics
no-relics = You have no relic yet. The stairs lead to a Landing that sells them.
reward-lost = Lost when the lantern went out
oil-note = Each cell that you dig burns 1 oil, and the cells that it opens are free. Without oil you can still reach the stairs, but nothing more pays.
ore-note = A glint pays 1 ore when dug. On a mine it pays 2 at the stairs, if you have flagged it. A wrong flag on a glint costs 2.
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
say-line-mines = Unflagged mines in its line
say-ore = Found { $count } ore.

## The Landing

landing = Landing
landing-below = Below floor { $floor }
haul-dug = Dug
haul-mines = Flagged mines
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
collection-note = Feats unlock more relics and other colours for your lantern. They never make a run easier to start.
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
feat-floor-rule = Reach floor { $count }.
feat-floor-3 = Greenhorn
feat-floor-5 = Hewer
feat-floor-8 = Old hand
feat-floor-14 = Deep miner
feat-floor-20 = Legend of the shaft
feat-cleared = Clean sweep
feat-cleared-rule = Clear a whole floor below the first before the oil runs out.
feat-whole-veins = To the last nugget
feat-whole-veins-rule = Take all of { $count } veins on one floor, below the first.
feat-rich-floor = Bonanza
feat-rich-floor-rule = Take { $count } ore from one floor, below the first.
feat-savings = Nest egg
feat-savings-rule = Hold { $count } ore.
feat-mine-ore = Steady hands
feat-mine-ore-rule = Flag { $count } glinting mines on one floor below the first, and no safe glint.
feat-last-drop = Last drop
feat-last-drop-rule = Leave a floor below the first with 1 or { $count } oil.
feat-half-full = Thrift
feat-half-full-rule = Leave a floor below the first with { $count } oil or more.
feat-dark = By touch
feat-dark-rule = Leave a floor below the first with the lantern out.
feat-no-flags = From memory
feat-no-flags-rule = Take { $count } ore from a floor below the first, and leave no flag on it.
feat-pair = Made for each other
feat-pair-rule = Hold { $count } pairs of relics.
feat-dangers = Daredevil
feat-dangers-rule = Take { $count } dangerous ways in a row.
feat-strongroom = Safecracker
feat-gauntlet = Long haul
feat-mother-lode = Gold rush
# $count, $piece
feat-piece-rule = Take { $count } ore from a { $piece }, and hit no mine there.
feat-faultless = Not a scratch
feat-faultless-rule = Reach floor { $count } with no mine, hint or odds.
