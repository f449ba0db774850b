## Hints and odds

hint-glance-safe = The ringed numbers prove that a cell is safe. Can you find it?
hint-glance-mine = No cell is certainly safe, but the ringed numbers prove where a mine is.
hint-glance-wrong-flag = One of your flags is wrong, and the ringed numbers show which.
hint-glance-count = Compare the ringed numbers with the number of mines left.
hint-glance-counter = Look at the number of mines left.
hint-nothing-certain = Nothing is certain
hint-nothing-safe = No cell is certainly safe
hint-best-guess = You have to guess. The best guess is marked: it has a { $percent }% chance of being a mine.
hint-unknown = Too complex to work out
hint-coin-flip = You have to guess. The marked cell has a 50% chance of being a mine, and no number can ever settle it. Dig it now, because the number under it may help you elsewhere.
hint-bold-guess = You have to guess. The marked cell has a { $percent }% chance of being a mine. Some cells are safer, but this one gives you the best chance of winning the game.
hint-estimated-guess = No certain move was found, though there may be one. The marked cell looks safest, with about a { $percent }% chance of being a mine.
rule-mercy = Mercy
rule-strict = Strict
hint-spared = You have to guess, so under { $rule } you cannot lose: the mines will move out of your way. Dig the marked cell, or any other that is not certainly a mine.
hint-likely-spared = No certain move was found. { $rule } then gives a guess the benefit of the doubt, and moves the mines away if it can. The marked cell looks safest.

## Analysis board

analysis-finished = Nothing is left to open
analysis-finished-note = Every covered cell is a mine.
analysis-clash = This position is impossible: the ringed numbers cannot all be right.

## Verdicts on moves

# $row, $column
row-and-column = row { $row }, column { $column }
verdict-first-click = First click
verdict-proved = Proved
verdict-forced-guess = Forced guess
verdict-poor-guess = Poor guess
verdict-needless-guess = Needless guess
verdict-known-mine = Known mine
verdict-wrong-flag = Wrong flag
verdict-unproved-flag = Unproved flag
verdict-wasted = Wasted click
verdict-unjudged = Not judged
said-first-click = There were no numbers to go by yet.
said-proved = The numbers proved this move ({ $reason }).
# $cell, $reason
said-known-mine = The cell at { $cell } was provably a mine ({ $reason }).
said-wrong-chord = The flag at { $cell } was wrong, so the chord opened a mine.
# $cell, $reason
said-wrong-flag = The flag at { $cell } was on a provably safe cell ({ $reason }).
# $risk, $safe, $reason
said-needless-guess = A needless guess: it risked { $risk }, while { $safe } was provably safe ({ $reason }).
# $safe, $reason
said-strict-guess = Under Strict a needless guess always loses, and { $safe } was provably safe ({ $reason }).
# $risk, $safe, $reason
said-unspared-guess = Mercy does not spare a needless guess: it risked { $risk }, while { $safe } was provably safe ({ $reason }).
said-spared = You had to guess, so under { $rule } this move could not lose.
# $risk, $better, $least
said-poor-guess = A poor guess: it risked { $risk }, while { $better } risked only { $least }.
said-bad-luck = Plain bad luck: you had to guess, and { $risk } was a fair risk to take.
said-unlucky-unavoidable = Plain bad luck: these cells needed a guess sooner or later, and { $risk } was a fair risk to take.
# $cell, $risk
said-unlucky-chord = Plain bad luck: the flag at { $cell } was wrong, but you had to guess, and { $risk } was a fair risk to take.
said-forced-guess = Nothing was certain, and { $risk } was a fair risk to take.
said-unavoidable-guess = These cells needed a guess sooner or later, because no number could ever settle them. This one risked { $risk }.
# $cell, $risk
said-risky-chord = This chord relied on an unproved flag at { $cell }, and so risked { $risk }.
said-unproved-flag = The numbers did not yet prove that this cell was a mine.
said-wasted = This click gained nothing.
said-unjudged = The position was too large or too complex to judge.
# $length, $safe, $reason
said-pause = A pause of { $length }, while { $safe } was provably safe ({ $reason }).
said-pause-before-guess = A pause of { $length }, when no cell was certainly safe.

## Review

accuracy = Accuracy
survival = Chance of surviving

## Drills

drill-not-found = No position could be found for this drill. Try the next one.
hint-glance-clues = Look here. The clues about these cells prove one of them safe.
idea-other-clues = Special clues

## How to see each pattern

advice-single = Find a number with only as many covered cells as it says, and then a number beside it that those mines satisfy.
advice-one-one = Where two 1s run out from an edge or an open cell, the third cell along is safe.
advice-one-two = Where a 1 and a 2 stand along a wall, the cell beyond the 2 is a mine and the cell beyond the 1 is safe.
advice-one-two-one = Take the flags off each number first, and when 1-2-1 is left, the mines lie beside the 1s.
advice-one-two-two-one = Take the flags off each number first, and when 1-2-2-1 is left, the mines lie beside the 2s.
advice-subset = When one number’s covered cells all touch another number, subtract it, and see what the other cells must hold.
advice-overlap = Compare a high number with a low one beside it: what their shared cells cannot hold must lie on the high one’s side.
advice-mine-count = Near the end, add up the mines that the numbers still need, and compare that with the mines left.
advice-chain = Suppose that a cell is a mine, and follow the numbers one by one until one of them cannot be right.
