"""Dealing."""

import secrets
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Cell, FirstClick, Grade, Grid, Size, dealing, seed_of

MOST_BOARDS = 10_000_000


@dataclass(frozen=True, eq=False)
class Board:
    """A dealt board."""

    mines: NDArray[np.bool_]
    numbers: NDArray[np.int8]
    """The position once it is won, with -1 on the mines."""
    position: NDArray[np.int8]
    """The position after the first click."""
    start: Cell
    grid: Grid
    grade: Grade | None
    """The hardest reasoning that a no-guess board needs. A classic board has none."""
    bbbv: int

    @property
    def mine_count(self) -> int:
        return int(self.mines.sum())


def deal(
    board: Size = "hard",
    grid: Grid = "square",
    *,
    no_guess: bool = False,
    grade: Grade | None = None,
    rubble: int = 0,
    first_click: FirstClick = "opening",
    start: Cell | None = None,
    seed: int | None = None,
) -> Board:
    """Deals the board that ``mineshaft generate`` deals for the same seed.

    ``grade`` and ``rubble``, a percentage of silent cells, each imply ``no_guess``. The first click
    is in the middle unless ``start`` says otherwise. This raises ``ValueError`` if there is no such
    board.
    """
    return deal_many(
        1,
        board,
        grid,
        no_guess=no_guess,
        grade=grade,
        rubble=rubble,
        first_click=first_click,
        start=start,
        seed=seed,
    )[0]


def deal_many(
    count: int,
    board: Size = "hard",
    grid: Grid = "square",
    *,
    no_guess: bool = False,
    grade: Grade | None = None,
    rubble: int = 0,
    first_click: FirstClick = "opening",
    start: Cell | None = None,
    seed: int | None = None,
) -> list[Board]:
    """Deals on every core. The first board is that of ``deal``, and no two seeds share a board."""
    if not 0 <= count <= MOST_BOARDS:
        raise ValueError(f"count must be from 0 to {MOST_BOARDS:,}, not {count}")
    request = dealing(board, grid, first_click, no_guess, grade, rubble)
    first = secrets.randbits(64) if seed is None else seed_of(seed)
    dealt = _native.deal(request, start, first, count)
    return [Board(**{**fields, "start": tuple(fields["start"])}) for fields in dealt]
