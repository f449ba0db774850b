title-one-clue = One clue
title-shared-cells = Shared cells
title-supposition = Supposition
title-cases = Proof by cases
phrase-count = the { $value }
phrase-together = the joined { $value }
phrase-apart = the split { $value }
phrase-runs = the runs clue { $value }
phrase-liar = the lying { $value }
phrase-double = the doubling { $value }
phrase-difference = the difference { $value }
phrase-sight = the sight { $value }
# $clue, $cell
clue-at = { $clue } at { $cell }
clue-total = the total of { $value }
clue-of-board = { $clue } for the whole board
# $clue, $count, $first, $last
clue-from-to = { $clue } for the { $count } cells from { $first } to { $last }
# $clue, $cells
clue-for = { $clue } for { $cells }
# $clue, $letter
clue-marked = { $clue } marked { $letter }
marked-cells = the { $count } marked cells
# $cells, $count
are-safe = { $cells } { $count ->
    [one] is safe
   *[other] are safe
}
# $cells, $count
are-mines = { $cells } { $count ->
    [one] is a mine
   *[other] are mines
}
# $safe, $mines
both-verdicts = { $safe }, and { $mines }
amount-exactly = { $count ->
    [0] no mine
    [one] exactly 1 mine
   *[other] exactly { $count } mines
}
amount-at-most = at most { $count ->
    [one] 1 mine
   *[other] { $count } mines
}
amount-at-least = at least { $count ->
    [one] 1 mine
   *[other] { $count } mines
}
# $others, $last
amount-either = { $others } or { $last } mines
# $clue, $needed, $open
demand-count = { $clue } needs { $needed ->
    [one] 1 mine
   *[other] { $needed } mines
} and has { $open ->
    [0] no undecided cell
    [one] 1 undecided cell
   *[other] { $open } undecided cells
}
# $clue, $needed, $open
demand-count-more = { $clue } needs { $needed ->
    [one] 1 more mine
   *[other] { $needed } more mines
} and has { $open ->
    [0] no undecided cell
    [one] 1 undecided cell
   *[other] { $open } undecided cells
}
# $clue, $found
demand-count-met = { $clue } { $found ->
    [0] allows no mine
    [one] already has its mine
   *[other] already has its { $found } mines
}
# $clue, $found
demand-count-over = { $clue } has { $found ->
    [one] 1 mine
   *[other] { $found } mines
}
# $clue, $count
demand-together = { $clue } needs { $count ->
    [one] 1 mine
   *[other] { $count } mines
} in one unbroken run
# $clue, $count
demand-apart = { $clue } needs { $count } mines that do not all follow each other
# $clue, $count, $lengths
demand-runs = { $clue } { $count ->
    [0] allows no mine
    [one] needs a single run of { $lengths }
   *[other] needs runs of { $lengths }, with safe cells or gaps between them
}
# $clue, $less, $more, $found
demand-liar = { $clue } means { $less } or { $more } mines, and has { $found } so far
# $clue, $found
demand-liar-zero = { $clue } can only mean 1 mine, and has { $found } so far
# $clue, $sum, $value
demand-double = { $clue } has { $sum } of its { $value }, where a mine on a dark cell counts 2
# $clue, $value, $dark, $light
demand-difference = { $clue } needs its dark and light mines to differ by { $value }, and so far has { $dark } dark and { $light } light
# $clue, $value, $least, $most
demand-sight = { $clue } must see exactly { $value }, and sees at least { $least } and at most { $most }
demand-every-square = the block of { $cells } needs a mine
demand-no-three = { $cells } lie in a line and may not all be mines
demand-pair = the mine at { $cell } needs exactly one mine at its sides
demand-pair-if = a mine at { $cell } would need exactly one mine at its sides
demand-connected = all mines must be able to join in one group
proof-sentence = { $verdict }.
# $demand, $verdict
proof-so = { $demand }, so { $verdict }.
# $demand, $verdict
proof-only-if = { $demand }. That works only if { $verdict }.
# $demand, $amount, $cells
proof-share = { $demand }, which puts { $amount } among { $cells }.
# $demand, $verdict
proof-then = { $demand }. With those cells, that works only if { $verdict }.
proof-broken = But { $demand }. That can no longer work.
proof-broken-by-share = But { $demand }. With those cells, that cannot work.
proof-suppose = Suppose that { $verdict }.
proof-first-case = There are two cases. In the first, { $verdict }.
proof-second-case = In the other case, { $verdict }.
proof-refuted = So the supposition was wrong, and { $verdict }.
# $clues, $verdict
proof-listed = Try every layout that fits { $clues }. There are too many cases to tell here, but in each one { $verdict }.
proof-rules-listed = Try every layout that fits the rules. There are too many cases to tell here, but in each one { $verdict }.
clue-of-line = the line’s total of { $value }
clue-of-vein = the vein’s { $value }
clue-of-probe = the probe’s { $value }
