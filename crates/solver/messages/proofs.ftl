## Levels

mine-count = { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}

## Patterns

pattern-single = Single number
pattern-one-one = 1-1 pattern
pattern-subset = Subset
pattern-one-two = 1-2 pattern
pattern-one-two-one = 1-2-1 pattern
pattern-one-two-two-one = 1-2-2-1 pattern
pattern-overlap = Overlapping numbers
pattern-chain = Chain
pattern-count = Mine count
pattern-cases = Proof by cases
pattern-reduced = { $pattern }, reduced

## Phrases. A sentence that starts with one is capitalised for you.

# $first, $next
list-more = { $first }, { $next }
# $others, $last
list-last = { $others } and { $last }
# $number, $place
proof-clue-at = the { $number } at { $place }
proof-ringed-clue = the ringed { $number }
proof-ringed-clues = the ringed numbers
proof-many-clues = these { $count } numbers
proof-many-cells = the { $count } marked cells
proof-cells-beyond = { $count ->
    [one] 1 cell beyond the edge
   *[other] { $count } cells beyond the edge
}
proof-more-mines = { $count ->
    [one] 1 more mine
   *[other] { $count } more mines
}
# $count, $cells
proof-are-safe = { $cells } { $count ->
    [one] is safe
   *[other] are safe
}
# $count, $cells
proof-are-mines = { $cells } { $count ->
    [one] is a mine
   *[other] are mines
}

## Sentences

proof-sentence = { $verdict }.
# $count, $cells
proof-wrong-flags = { $count ->
    [one] The flag on { $cells } is wrong: that cell is safe.
   *[other] The flags on { $cells } are wrong: those cells are safe.
}
# $clue, $count, $verdict
proof-crowded = { $clue } touches only { $count ->
    [one] one covered cell
   *[other] { $count } covered cells
}, so { $verdict }.
# $clue, $mines, $count, $verdict
proof-crowded-rest = { $clue } needs { $mines } and has only { $count ->
    [one] one cell
   *[other] { $count } cells
} left, so { $verdict }.
# $clues, $count
proof-crowded-many = { $clues } each touch only as many covered cells as they need, so those { $count } cells are mines.
# $clue, $count, $mines, $verdict
proof-full = { $clue } { $count ->
    [0] touches no mine
    [one] already has its mine at { $mines }
   *[other] already has its { $count } mines at { $mines }
}, so { $verdict }.
# $clue, $mines, $cells
proof-needs = { $clue } needs { $mines } among { $cells }.
# $clue, $known, $mines, $cells
proof-needs-reduced = { $clue } touches { $known ->
    [one] 1 known mine
   *[other] { $known } known mines
}, so it needs { $mines } among { $cells }.
# $shared, $most, $clue, $rest, $verdict
proof-pair-mines = They share { $shared }, where at most { $most ->
    [one] 1 mine fits
   *[other] { $most } mines fit
}. Outside them { $clue } still needs { $rest ->
    [one] 1 mine
   *[other] { $rest } mines
}, so { $verdict }.
# $count, $shared, $other, $verdict
proof-pair-safe = The shared cells { $shared } must then hold { $count ->
    [one] 1 mine
   *[other] { $count } mines
}. That is all that { $other } needs, so { $verdict }.
proof-suppose = Suppose that { $verdict }.
proof-first-case = There are two cases. In the first, { $verdict }.
proof-second-case = In the other case, { $verdict }.
# $clue, $count
proof-too-many = But then { $clue } touches { $count ->
    [one] a mine
   *[other] { $count } mines
}, which is too many.
# $clue, $mines, $count
proof-too-few = But then { $clue } needs { $mines } and has { $count ->
    [0] no cell
    [one] only one cell
   *[other] only { $count } cells
} left.
proof-refuted = That is impossible, so { $verdict }.
# $known, $total
proof-over-total = But that makes { $known } mines, and the board has only { $total }.
# $total, $known, $left
proof-left = The board has { $total ->
    [one] 1 mine
   *[other] { $total } mines
}{ $known ->
    [0] , with none placed yet
   *[other] ; with { $known } placed, { $left ->
        [0] none is left
        [one] 1 is left
       *[other] { $left } are left
    }
}.
# $clue, $mines
proof-one-takes = { $clue } needs { $mines }.
# $clues, $sum, $needed
proof-several-take = { $clues } share no undecided cell, so they need { $sum } = { $needed } different mines.
proof-count-safe = No mine remains for any other cell, so { $verdict }.
# $spare, $verdict
proof-count-mines = That leaves { $spare ->
    [one] 1 mine for the one other cell
   *[other] { $spare } mines for the { $spare } other cells
}, so { $verdict }.
proof-count-short = But there are not that many mines left.
# $spare, $cells
proof-count-over = But that leaves { $spare ->
    [one] 1 mine
   *[other] { $spare } mines
} and { $cells ->
    [0] no other cell
    [one] only one other cell
   *[other] only { $cells } other cells
}.
# $clues, $verdict
proof-enumerated = Try every way of placing mines that fits { $clues }. There are too many cases to list here, but in every one { $verdict }.
# $clues, $verdict
proof-enumerated-count = Try every way of placing the remaining mines that fits { $clues }. There are too many cases to list here, but in every one { $verdict }.

## Positions that no layout fits

# $count, $places
impossible-clash = impossible position: { $count ->
    [one] the number at { $places } does not fit the cells around it
   *[other] the numbers at { $places } clash, because no way of placing the mines fits them all
}
# $mines, $least
impossible-too-few = impossible position: too few mines, as the count is { $mines } but the numbers need at least { $least }
# $mines, $most
impossible-too-many = impossible position: too many mines, as the count is { $mines } but there is room for at most { $most }
impossible-gap = impossible position: the numbers would fit fewer mines or more mines, but not exactly { $mines }
