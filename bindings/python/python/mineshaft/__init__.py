"""Mineshaft's Minesweeper solver, its dealer, its replay readers, and a Gymnasium environment.

A position is an integer array, indexed ``[y, x]``, with 0 to 8 for an open cell, -1 for a covered
one, and -2 for a silent one, which is safe but shows no number. A cell is ``(x, y)``, and an action
is ``y * width + x``.
"""

import gymnasium

from . import _native
from ._arguments import COVERED, SILENT
from ._boards import Board, deal, deal_many
from ._env import MineshaftEnv, MineshaftVectorEnv
from ._puzzles import generate_puzzle, solve_puzzle
from ._replays import Replay, read_replay, read_replays
from ._screenshots import PictureAnalysis, analyze_picture
from ._solver import Analysis, Proof, analyze, best_move, best_moves, probabilities

__version__ = _native.VERSION

__all__ = [
    "COVERED",
    "SILENT",
    "Analysis",
    "Board",
    "MineshaftEnv",
    "MineshaftVectorEnv",
    "PictureAnalysis",
    "Proof",
    "Replay",
    "analyze",
    "analyze_picture",
    "best_move",
    "best_moves",
    "deal",
    "deal_many",
    "generate_puzzle",
    "probabilities",
    "read_replay",
    "read_replays",
    "solve_puzzle",
]

gymnasium.register(
    "Mineshaft-v0",
    entry_point="mineshaft:MineshaftEnv",
    vector_entry_point="mineshaft:MineshaftVectorEnv",
)
