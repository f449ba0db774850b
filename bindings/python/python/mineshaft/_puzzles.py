"""Puzzles with other clues and rules."""

import json
import secrets
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from . import _native
from ._arguments import Language


def solve_puzzle(puzzle: Mapping[str, Any] | str, *, lang: Language = "en") -> dict[str, Any]:
    """Gives the keys of ``mineshaft puzzle solve --json``.

    The puzzle is a dictionary, or the text of its JSON, of a Hexcells level or of a link.
    """
    text = puzzle if isinstance(puzzle, str) else json.dumps(dict(puzzle))
    answer: dict[str, Any] = json.loads(_native.solve_puzzle(text, lang))
    return answer


def generate_puzzle(
    size: tuple[int, int] = (6, 6),
    *,
    clues: Iterable[str] | str = (),
    rules: Iterable[str] | str = (),
    extras: Iterable[str] | str = ("total",),
    difficulty: Literal["easy", "medium", "hard"] = "medium",
    grid: Literal["square", "hex"] = "square",
    seed: int | None = None,
) -> dict[str, Any]:
    """Makes a fair puzzle of this width and height.

    ``extras`` may hold ``"total"``, ``"lines"``, ``"regions"`` and ``"on_mines"``.
    """
    if grid not in ("square", "hex"):
        raise ValueError(f'the grid of a fresh puzzle is "square" or "hex", not {grid!r}')
    if seed is not None and not 0 <= seed < 2**64:
        raise ValueError(f"a seed must be from 0 to 2**64 - 1, not {seed}")
    order = {
        "kinds": _names(clues),
        "rules": _names(rules),
        "extras": _names(extras),
        "size": [int(side) for side in size],
        "is_hex": grid == "hex",
        "difficulty": difficulty,
    }
    seed = secrets.randbits(64) if seed is None else seed
    puzzle: dict[str, Any] = json.loads(_native.generate_puzzle(json.dumps(order), seed))
    return puzzle


def _names(given: Iterable[str] | str) -> list[str]:
    return [given] if isinstance(given, str) else list(given)
