## Lessons

course-numbers = What a number means
course-flags = Flags
course-chording = Chording
course-reduction = Reduction
course-counting = Counting mines
course-guessing = Guessing well
step-zero = An open cell shows how many of its eight neighbours are mines. This one is empty, so none of them is a mine. Click or tap each cell around it to dig it.
step-one = The left ringed 1 touches only one covered cell, so that is the mine. The other ringed 1 touches that mine too, so its other neighbours are safe. Dig them.
step-two = The ringed 2 touches just two covered cells, so both are mines. Now find the numbers whose mines are all known, and dig their other neighbours.
step-flag = A flag marks a mine, so that you do not have to remember it. Flag the mine that the ringed 1s touch: right-click it, long-press it, or choose Flag below and then click it.
step-flag-and-dig = If a number touches only as many covered cells as it needs mines, flag them all. If a number already has all its flags, dig its other neighbours.
step-small-board = Those two steps win most boards. Clear this one, starting from the ringed 1, which touches a single covered cell.
step-chord = This 1 has its flag. Click or tap the 1 itself, and all its other neighbours open at once. That is a chord.
step-flag-and-chord = Flag the mine, then chord the ringed 1.
step-one-one = The 1 at the edge has its mine in one of two cells. The next 1 touches both of them, so that mine is its mine too, and its third cell is safe. Dig it.
step-turned = This is the same pattern, turned another way. Find it, and make every move that it proves.
step-one-two = The ringed 1 and 2 share two cells, which hold at most one mine. So the 2’s third cell is a mine, and the 1’s third cell is safe. Flag the mine, and dig the safe cell.
step-one-two-one = A 1-2-1 is two 1-2 patterns, one from each side. The mines are in front of the two 1s, and the other cells that they touch are safe.
step-one-two-two-one = In 1-2-2-1 the mines lie in front of the two 2s, and the other cells that the 1s touch are safe.
step-reduce = Subtract from each number the flags that it already touches. Each ringed 2 needs only one more mine, so together they work like a 1-1. Dig the safe cell.
step-reduce-more = Subtract the flag from this 2-3-2. Which pattern is left? Make every move that it proves.
step-none-left = No number touches the corner. But no mines are left, so it is safe.
step-one-left = One mine is left, and it must be in one of the two cells beside the 1s. So every other cell is safe.
step-guess-near = On a classic board you sometimes have to guess. This 1 has one mine among eight cells, and the rest of the mines are among the other cells. Dig where a mine is least likely.
step-guess-far = This 3 has three mines among only five cells. Compare that with the mines left for all the other cells, and dig where a mine is least likely.
remark-a-mine = Careful: that is a mine.
remark-not-a-mine = That cell is safe, so it needs no flag.
remark-unknown = The numbers do not yet show whether that cell is a mine. Try one that you can be sure of.
remark-flag-stays = That flag is right, and can stay.
remark-chord-instead = That is safe, but this time click the number instead.
remark-chord-refused = You can chord a number only when it has exactly that many flags around it.
remark-odds = Each cell now shows its chance of being a mine, in percent.
remark-good-guess = Yes: the chance of a mine there is only { $risk }.
# $risk, $least
remark-poor-guess = That risks { $risk }, but there is a cell that risks { $least }.
