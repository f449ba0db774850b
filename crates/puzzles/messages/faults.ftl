# $line, $cause
fault-at-line = line { $line }: { $cause }
fault-no-puzzle = this is neither a puzzle in JSON, a Hexcells level nor a puzzle's link
fault-json = the JSON is no puzzle: { $cause }
# $cells, $most
fault-too-many-cells = it has { $cells } cells, and the limit is { $most }
fault-too-large = it is too large: the rows may have 10,000 places, and the clues 100,000 cells in all
fault-no-cells = it has no cell
fault-uneven-rows = its rows are not all of one length
fault-symbol = { $symbol } means nothing in a row
# $name, $known
fault-name = { $name } is none of { $known }
fault-small-grid = the board is too small for its grid
# $x, $y
fault-no-cell = there is no cell at ({ $x },{ $y })
fault-repeated = clue { $clue }, counted from 0, lists a cell twice
# $clue, $kind
fault-misplaced = clue { $clue }, counted from 0, cannot be of the kind { $kind }: sight needs `at`, and runs need `cells` or a ring of neighbours
fault-untrue = clue { $clue }, counted from 0, is not true of the mines
fault-rule-needs-squares = rules need a grid of squares
fault-broken-rule = the mines break the rule { $rule }
fault-row-length = a row must have 66 characters, and this one has { $length }
fault-missing-rows = a level must have 33 rows, and this one stops after { $rows }
fault-version = it is of a version that this release does not know
fault-damaged-link = the link is damaged, or was cut short
refusal-not-found = no such puzzle was found; try a larger board, or fewer clues and rules
refusal-over-budget = laying mines by these rules took too much work; try a smaller board or fewer rules
refusal-size = each side of a fresh puzzle must be from 2 to { $most } cells
