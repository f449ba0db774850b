"""Times the puzzle solver beside OR-Tools' CP-SAT, on one core. It needs `pip install ortools`.

CP-SAT only finds all that is certain at the start. Ours also writes a proof, and plays to the end.
"""

import itertools
import statistics
import time
from typing import Any

from ortools.sat.python import cp_model

import mineshaft

SIDE, PUZZLES = 8, 20
Cell = tuple[int, int]


def build(puzzle: dict[str, Any]) -> tuple[cp_model.CpModel, dict[Cell, cp_model.IntVar]]:
    """For counts, doubles and liars on a full square."""
    model = cp_model.CpModel()
    cells = itertools.product(range(SIDE), repeat=2)
    mines = {(x, y): model.new_bool_var(f"{x},{y}") for x, y in cells}
    for x, y in puzzle["given"]:
        model.add(mines[x, y] == (puzzle["rows"][y][x] == "*"))
    for clue in puzzle["clues"]:
        if "at" not in clue:
            model.add(sum(mines.values()) == clue["value"])
        elif clue["at"] in puzzle["given"]:
            x, y = clue["at"]
            near = [cell for cell in mines if max(abs(cell[0] - x), abs(cell[1] - y)) == 1]
            dark = 2 if clue["kind"] == "double" else 1
            count = sum(mines[cell] * (dark if sum(cell) % 2 else 1) for cell in near)
            errors = (-1, 1) if clue["kind"] == "liar" else (0,)
            values = cp_model.Domain.from_values([clue["value"] + error for error in errors])
            model.add_linear_expression_in_domain(count, values)
    return model, mines


def certain_cells(puzzle: dict[str, Any]) -> set[Cell]:
    """Asks again and again for a layout that differs in a cell that has not differed yet."""
    model, mines = build(puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.solve(model)
    same = {cell: solver.value(mine) for cell, mine in mines.items()}
    while True:
        model.add_bool_or([~mines[cell] if value else mines[cell] for cell, value in same.items()])
        if solver.solve(model) == cp_model.INFEASIBLE:
            return {cell for cell in same if list(cell) not in puzzle["given"]}
        same = {cell: value for cell, value in same.items() if solver.value(mines[cell]) == value}


for kind in ("count", "double", "liar"):
    ours, theirs = [], []
    for seed in range(PUZZLES):
        puzzle = mineshaft.generate_puzzle((SIDE, SIDE), clues=kind, difficulty="hard", seed=seed)
        began = time.perf_counter()
        answer = mineshaft.solve_puzzle(puzzle)
        between = time.perf_counter()
        expected = certain_cells(puzzle)
        theirs.append(1000 * (time.perf_counter() - between))
        ours.append(1000 * (between - began))
        assert {(x, y) for x, y in answer["safe"] + answer["mines"]} == expected
    print(f"{kind}: {statistics.median(ours):.2f} ms, CP-SAT {statistics.median(theirs):.1f} ms")
