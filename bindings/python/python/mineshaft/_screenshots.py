"""Positions from screenshots."""

import json
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Cell, Language
from ._solver import Proof, proof_of


@dataclass(frozen=True, eq=False)
class PictureAnalysis:
    """What a screenshot shows, and what follows from it."""

    rows: list[str]
    """``.`` is covered, ``F`` a flag, ``*`` a mine that shows, and ``?`` a cell that is hidden."""
    box: tuple[int, int, int, int]
    """The cells' left, top, right and bottom, in pixels."""
    cut: list[str]
    """The sides on which the board may go on."""
    doubtful: list[Cell]
    """The cells that a person should check."""
    counter: int | None
    """The mines left, if the picture has a counter of red segments."""
    safe: list[Cell]
    mines: list[Cell]
    proof: Proof | None
    probabilities: NDArray[np.float64] = field(repr=False)
    exact: bool


def analyze_picture(
    picture: str | PathLike[str] | bytes, mines: int | None = None, *, lang: Language = "en"
) -> PictureAnalysis:
    """Reads a PNG, JPEG or WebP screenshot of any Minesweeper, from a path or from its bytes.

    Without ``mines``, no proof uses the count, and the odds assume that one cell in five is a mine.
    This raises ``ValueError`` for a picture that shows no board, or none that a layout fits.
    """
    if mines is not None and mines < 0:
        raise ValueError(f"a board cannot have {mines} mines")
    content = picture if isinstance(picture, bytes) else Path(picture).read_bytes()
    analysis, reading = json.loads(_native.analyze_picture(content, mines, lang))
    return PictureAnalysis(
        rows=analysis["rows"],
        box=tuple(reading["box"]),
        cut=analysis["cut"],
        doubtful=[(x, y) for x, y in reading["doubtful"]],
        counter=reading["counter"],
        safe=[(x, y) for x, y in analysis["safe"]],
        mines=[(x, y) for x, y in analysis["mines"]],
        proof=proof_of(analysis["hint"]),
        probabilities=np.array(analysis["probabilities"], np.float64),
        exact=analysis["exact"],
    )
