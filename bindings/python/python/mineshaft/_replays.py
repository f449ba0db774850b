"""Replays from files."""

import json
import os
import warnings
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import COVERED

ROW = np.dtype([("time_ms", np.int64), ("action", "U16"), ("x", np.int32), ("y", np.int32)])
REVIEWED_ROW = np.dtype([*ROW.descr, ("verdict", "U16"), ("risk", np.float64)])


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
    """Every click, at its cell. One that made no move has no action, and lies at (-1, -1).

    With a review, each also has its ``verdict`` and its ``risk``.
    """
    cell_size: int = field(repr=False)
    """In the pixels of ``events``."""
    _numbers: NDArray[np.int8] = field(repr=False)
    _open_after: NDArray[np.uint32] = field(repr=False)

    @property
    def positions(self) -> NDArray[np.int8]:
        """The position before each of ``moves``, as a stack. Flags count as covered."""
        made = np.arange(len(self.moves)).reshape(-1, 1, 1)
        return np.where(self._open_after <= made, self._numbers, np.int8(COVERED))


def read_replay(
    path: str | PathLike[str], game: int | None = None, *, review: bool = False
) -> Replay:
    """Reads an AVF, EVF, EVFS, MVF, RAWVF or RMV file, a zip of them, or an export from the game.

    ``game``, counted from 1, chooses among several. ``review`` adds the coach's figures.
    This raises ``ValueError`` for a file that holds no sound replay.
    """
    if game is not None and game < 1:
        raise ValueError(f"games are counted from 1, so there is no game {game}")
    # Python's own error names the file, and tells a folder from one.
    open(path, "rb").close()
    found, faults = _native.read_replays(path, True, game, review)
    if faults:
        raise ValueError(faults[0])
    return _replay(found[0])


def read_replays(
    path: str | PathLike[str], *, review: bool = False, skip_damaged: bool = False
) -> list[Replay]:
    """Reads every game of a file, a zip, or a folder with all its subfolders.

    A damaged game raises ``ValueError``, or with ``skip_damaged`` is left out with a warning.
    """
    if not os.path.isdir(path):
        open(path, "rb").close()
    found, faults = _native.read_replays(path, False, None, review)
    for fault in faults:
        if not skip_damaged:
            raise ValueError(fault)
        warnings.warn(f"left out {fault}", RuntimeWarning, stacklevel=2)
    return [_replay(game) for game in found]


def _replay(found: dict[str, Any]) -> Replay:
    figures = json.loads(found["figures"])
    if "moves" in figures:
        pairs = zip(found["moves"], figures["moves"], strict=True)
        rows = [(*move, judged["verdict"], judged["risk"]) for move, judged in pairs]
        moves = np.array(rows, REVIEWED_ROW)
    else:
        moves = np.array(found["moves"], ROW)
    shape = found["layout"].shape
    return Replay(
        figures,
        found["layout"],
        np.array(found["events"], ROW),
        moves,
        found["cell_size"],
        found["numbers"].reshape(shape),
        found["open_after"].reshape(shape),
    )
