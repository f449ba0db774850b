"""Replays from files."""

import json
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native

ROW = np.dtype([("time_ms", np.int64), ("action", "U16"), ("x", np.int32), ("y", np.int32)])


@dataclass(frozen=True, eq=False)
class Replay:
    """One game. Each event and move has a ``time_ms``, an ``action``, an ``x`` and a ``y``."""

    figures: dict[str, Any]
    """The keys of ``mineshaft replay --json``."""
    layout: NDArray[np.bool_] = field(repr=False)
    """Where the mines are."""
    events: NDArray[np.void] = field(repr=False)
    """Every input, at the pointer's place in pixels."""
    moves: NDArray[np.void] = field(repr=False)
    """Every click, at its cell. One that made no move has no action, and lies at (-1, -1)."""
    cell_size: int = field(repr=False)
    """In the pixels of ``events``."""


def read_replay(
    path: str | PathLike[str], game: int | None = None, *, review: bool = False
) -> Replay:
    """Reads an AVF, EVF, EVFS, MVF, RAWVF or RMV file, or an export from the game.

    ``game``, counted from 1, chooses among several. ``review`` adds the coach's figures.
    This raises ``ValueError`` for a file that holds no sound replay.
    """
    if game is not None and game < 1:
        raise ValueError(f"games are counted from 1, so there is no game {game}")
    return _read(path, True, game, review)[0]


def read_replays(path: str | PathLike[str], *, review: bool = False) -> list[Replay]:
    """Reads every game of a file."""
    return _read(path, False, None, review)


def _read(path: str | PathLike[str], is_one: bool, game: int | None, review: bool) -> list[Replay]:
    # Python's own error names the file, and tells a folder from one.
    open(path, "rb").close()
    return [
        Replay(
            json.loads(found["figures"]),
            found["layout"],
            np.array(found["events"], ROW),
            np.array(found["moves"], ROW),
            found["cell_size"],
        )
        for found in _native.read_replays(path, is_one, game, review)
    ]
