"""Turns what callers give into what the native code takes."""

import operator
from typing import Any, Final, Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

COVERED: Final = -1
SILENT: Final = -2

Cell = tuple[int, int]
Grid = Literal["square", "hex", "torus", "knight", "cross"]
Grade = Literal["gentle", "standard", "hard", "evil"]
FirstClick = Literal["safe", "opening"]
Strength = Literal["fast", "best", "max"]
Guesses = Literal["chance", "mercy", "strict"]
Language = Literal["en", "zh", "es", "de", "ja", "ru"]
# A name such as "hard" or "30x16x99", or a width, a height and a number of mines.
Size = str | tuple[int, int, int]


class Dealing(TypedDict):
    board: str
    grid: str
    first_click: str
    no_guess: bool
    grade: str | None
    rubble: int


class Chosen(TypedDict):
    cells: list[int]
    start: Cell | None


def dealing(
    board: Size,
    grid: Grid,
    first_click: FirstClick,
    no_guess: bool,
    grade: Grade | None,
    rubble: int,
) -> Dealing:
    if not isinstance(board, str) and np.shape(board) != (3,):
        raise TypeError(
            "board is a name or (width, height, mines); to play a chosen board, "
            'give it to reset(options={"board": ...})'
        )
    name = board if isinstance(board, str) else "x".join(map(str, board))
    return Dealing(
        board=name,
        grid=grid,
        first_click=first_click,
        no_guess=no_guess,
        grade=grade,
        rubble=rubble,
    )


def whole_numbers(values: ArrayLike, what: str) -> NDArray[Any]:
    """In C's order, as int8 or int64. Floats are taken if they are whole, as a network's may be."""
    array = np.asarray(values)
    if array.dtype == np.int8 or array.dtype == np.int64:
        return np.asarray(array, order="C")
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{what} must hold whole numbers, not {array.dtype}")
    with np.errstate(invalid="ignore"):
        whole = array.astype(np.int64, order="C")
    if not np.array_equal(whole, array):
        raise ValueError(f"{what} must hold whole numbers, not {array[whole != array][0]}")
    return whole


def positions(
    board: ArrayLike, mines: ArrayLike, dimensions: tuple[int, ...]
) -> tuple[NDArray[Any], list[int]]:
    boards = whole_numbers(board, "a board")
    if boards.dtype != np.int8 and boards.size and not SILENT <= boards.min() <= boards.max() <= 8:
        raise ValueError(_out_of_range(np.asarray(board)))
    if boards.ndim not in dimensions:
        shapes = {2: "(height, width)", 3: "(boards, height, width)"}
        wanted = " or ".join(shapes[count] for count in dimensions)
        raise ValueError(f"expected an array of shape {wanted}, not {boards.shape}")
    if type(mines) is int and abs(mines) < 2**63:
        return boards, [mines]
    counts = whole_numbers(mines, "mines")
    if counts.shape not in ((), boards.shape[:-2]):
        raise ValueError(f"mines must be one number, or one for each board, not {counts.shape}")
    return boards, counts.reshape(-1).tolist()


def _out_of_range(boards: NDArray[Any]) -> str:
    *batch, y, x = np.argwhere(np.atleast_2d((boards < SILENT) | (boards > 8)))[0]
    value = np.atleast_2d(boards)[(*batch, y, x)]
    where = "".join(f"board {index}: " for index in batch) + f"cell ({x},{y}) is {value}"
    if boards.dtype.kind == "u":
        cause = f"{boards.dtype} cannot hold -1 for a covered cell"
        return f"{where}: {cause}, so use board.astype(np.int8)"
    return f"{where}, but must be 0 to 8, -1 if covered, or -2 if silent"


def seed_of(seed: int) -> int:
    if operator.index(seed) < 0:
        raise ValueError(f"a seed cannot be negative, as {seed} is")
    return operator.index(seed) % 2**64
