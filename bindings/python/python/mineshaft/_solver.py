"""Odds, moves and proofs."""

import json
import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _pictures
from ._arguments import Cell, FirstClick, Grid, Language, Strength, positions


def probabilities(board: ArrayLike, mines: ArrayLike, grid: Grid = "square") -> NDArray[np.float64]:
    """Each cell's exact chance of being a mine, with NaN for open and silent cells.

    ``board`` is one position or a stack of them, and ``mines`` is the total on each. This raises
    ``ValueError`` if no layout fits. It warns if a position is too tangled to count exactly.
    """
    boards, counts = positions(board, mines, (2, 3))
    odds, inexact = _native.probabilities(boards, counts, grid)
    if inexact:
        message = f"too tangled to count, so the odds are estimates: {inexact} of the boards"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return odds.reshape(boards.shape)


def best_moves(
    boards: ArrayLike,
    mines: ArrayLike,
    grid: Grid = "square",
    *,
    first_click: FirstClick = "safe",
    strength: Strength = "best",
) -> NDArray[np.int64]:
    """The solver's action for each of a stack of positions, or -1 where only mines are left."""
    return _native.best_moves(*positions(boards, mines, (3,)), grid, first_click, strength)


def best_move(
    board: ArrayLike,
    mines: int,
    grid: Grid = "square",
    *,
    first_click: FirstClick = "safe",
    strength: Strength = "best",
) -> int:
    """The solver's action: a safe cell, or else the guess that is likeliest to win the game.

    It is -1 if only mines are left. ``first_click`` matters only while no cell is open.
    """
    return int(_native.best_moves(*positions(board, mines, (2,)), grid, first_click, strength)[0])


@dataclass(frozen=True)
class Proof:
    """Why some cells are certainly safe, or certainly mines."""

    safe: list[Cell]
    mines: list[Cell]
    clues: list[Cell]
    pattern: str
    uses_mine_count: bool
    text: str

    def __str__(self) -> str:
        return self.text


def proof_of(hint: dict[str, Any] | None) -> Proof | None:
    if hint is None:
        return None
    safe, mines, clues = ([(x, y) for x, y in hint[key]] for key in ("safe", "mines", "clues"))
    return Proof(safe, mines, clues, hint["pattern"], hint["uses_mine_count"], hint["text"])


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    """A position with its odds. Jupyter shows it as a picture."""

    board: NDArray[np.int8]
    mine_count: int
    grid: Grid
    probabilities: NDArray[np.float64]
    exact: bool
    """If false, the odds between 0 and 1 are estimates."""

    @property
    def safe(self) -> NDArray[np.bool_]:
        """Where a covered cell is certainly safe."""
        return np.asarray(self.probabilities == 0)

    @property
    def mines(self) -> NDArray[np.bool_]:
        """Where a cell is certainly a mine."""
        return np.asarray(self.probabilities == 1)

    @property
    def best(self) -> Cell | None:
        """A safe cell, or else the best guess, as ``(x, y)``.

        To index an array, use ``best_index``. Both are ``None`` if only mines are left.
        """
        index = self.best_index
        return None if index is None else (index[1], index[0])

    @property
    def best_index(self) -> tuple[int, int] | None:
        """The best cell as ``(y, x)``, for ``safe[best_index]``."""
        action = self.best_action
        return None if action is None else divmod(action, self.board.shape[1])

    @cached_property
    def best_action(self) -> int | None:
        """The best cell as an environment's action."""
        action = best_move(self.board, self.mine_count, self.grid)
        return action if action >= 0 else None

    def proof(self, cell: Cell | None = None, lang: Language = "en") -> Proof | None:
        """The easiest proof about this cell, or about any. It is ``None`` if there is none."""
        found = json.loads(_native.proof(self.board, [self.mine_count], self.grid, cell, lang))
        return proof_of(found)

    def win_chance(self, cell: Cell) -> float | None:
        """An estimate of the chance to win by digging this cell next and playing on well.

        It is ``None`` if the cell is open, or the position is too tangled to look ahead in.
        """
        return _native.win_chance(self.board, [self.mine_count], self.grid, cell)

    def __repr__(self) -> str:
        return _pictures.text(self.board, self.grid, self.probabilities)

    def _repr_svg_(self) -> str | None:
        if self.board.size > _pictures.MOST_CELLS:
            return None
        return _pictures.svg(self.board, self.grid, self.probabilities, self.best)


def analyze(board: ArrayLike, mines: int, grid: Grid = "square") -> Analysis:
    """Works out one position. This raises ``ValueError`` if no layout fits."""
    position, counts = positions(board, mines, (2,))
    odds, inexact = _native.probabilities(position, counts, grid)
    odds = odds.reshape(position.shape)
    return Analysis(position.astype(np.int8), counts[0], grid, odds, exact=not inexact)
