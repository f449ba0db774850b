"""The Gymnasium environment, alone and as a vector."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native, _pictures
from ._arguments import (
    COVERED,
    SILENT,
    Chosen,
    FirstClick,
    Grade,
    Grid,
    Guesses,
    Size,
    dealing,
    seed_of,
    whole_numbers,
)
from ._boards import Board

if TYPE_CHECKING:
    from ._native import State

Views = NDArray[np.int8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
METADATA: Info = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


class _Games:
    """What both forms share. Every array has a first axis with an entry for each game."""

    def __init__(self, count: int, native: _native.Episodes, render_mode: str | None) -> None:
        if render_mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode must be ansi or rgb_array, not {render_mode!r}")
        self.native, self.render_mode = native, render_mode
        height, width, self.mines, self.grid = native.board()
        self.views: Views = np.full((count, height, width), COVERED, np.int8)
        self.observation_space = spaces.Box(SILENT, 8, (height, width), np.int8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(height * width)

    def restart(
        self, seeds: Sequence[int | None], mask: Flags, options: Info, rng: np.random.Generator
    ) -> Info:
        boards = self.chosen_boards(options)
        if not self.native.is_seeded():
            self.native.seed(rng.integers(2**63, size=len(seeds)).tolist())
        self.native.seed([None if seed is None else seed_of(seed) for seed in seeds])
        return self.take(self.native.restart(mask, boards))

    def chosen_boards(self, options: Info) -> list[Chosen | None]:
        if unknown := sorted(options.keys() - {"board", "start"}):
            raise ValueError(f"reset has no option {unknown[0]!r}; it takes 'board' and 'start'")
        board = options.get("board")
        if board is None:
            if options.get("start") is not None:
                raise ValueError("the option 'start' needs the option 'board'")
            return []
        is_one_for_each = isinstance(board, list) and any(isinstance(own, Board) for own in board)
        boards = board if is_one_for_each else [board] * len(self.views)
        if len(boards) != len(self.views):
            raise ValueError(f"expected one board or {len(self.views)}, not {len(boards)}")
        return [None if own is None else self.chosen_board(own, options) for own in boards]

    def chosen_board(self, board: Board | ArrayLike, options: Info) -> Chosen:
        if isinstance(board, Board):
            if board.grid != self.grid:
                raise ValueError(f"the board's grid is {board.grid}, but must be {self.grid}")
            cells, start = board.numbers, options.get("start", board.start)
        else:
            mines = np.asarray(board)
            if not np.isin(mines, (0, 1)).all():
                raise ValueError("a chosen board is a Board, or an array that is true on the mines")
            cells, start = np.where(mines, COVERED, 0), options.get("start")
        if cells.shape != self.views.shape[1:]:
            raise ValueError(f"the board's shape is {cells.shape}, not {self.views.shape[1:]}")
        return Chosen(cells=cells.reshape(-1).tolist(), start=start)

    def step(self, actions: ArrayLike, restarts: bool) -> tuple["State", Info]:
        if not self.native.is_seeded():
            raise ResetNeeded("call reset() first, as also after a step that was interrupted")
        digs = whole_numbers(actions, "an action").astype(np.int64, copy=False).reshape(-1)
        if len(digs) != len(self.views):
            raise ValueError(f"expected {len(self.views)} actions, not {len(digs)}")
        state = self.native.step(digs, restarts)
        return state, self.take(state)

    def take(self, state: "State") -> Info:
        self.views = state["views"].reshape(self.views.shape)
        info: Info = {
            "action_mask": self.masks().view(np.int8),
            "opened": state["opened"],
            "is_success": state["results"] > 0,
        }
        if state["odds"] is not None:
            info["probabilities"] = state["odds"].reshape(self.views.shape)
            info["exact"] = state["exact"]
            if not state["exact"].all():
                message = "too tangled to count, so the odds are estimates: see info['exact']"
                warnings.warn(message, RuntimeWarning, stacklevel=4)
        return info

    def masks(self) -> Flags:
        return np.asarray(self.views == COVERED).reshape(len(self.views), -1)

    def render(self, index: int) -> Any:
        if self.render_mode == "ansi":
            return _pictures.text(self.views[index], self.grid) + "\n"
        return _pictures.pixels(self.views[index], self.grid) if self.render_mode else None


class MineshaftEnv(gymnasium.Env[Views, np.int64]):
    """One game. An action digs the cell ``y * width + x``.

    The reward is 1 for a win and -1 for a mine. The mines are laid at the first action, wherever
    that is. With ``probabilities``, each info holds the odds, with 0 for open cells, and whether
    they are ``exact``.
    """

    metadata = METADATA

    def __init__(
        self,
        board: Size = "hard",
        grid: Grid = "square",
        *,
        first_click: FirstClick = "safe",
        guesses: Guesses = "chance",
        no_guess: bool = False,
        grade: Grade | None = None,
        rubble: int = 0,
        probabilities: bool = False,
        render_mode: str | None = None,
    ) -> None:
        request = dealing(board, grid, first_click, no_guess, grade, rubble)
        self._games = _Games(1, _native.Episodes(request, guesses, probabilities), render_mode)
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space
        self.mines, self.grid, self.render_mode = self._games.mines, self._games.grid, render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Views, Info]:
        """``options["board"]`` plays a chosen board, with ``options["start"]`` already dug."""
        super().reset(seed=seed)
        info = self._games.restart([seed], np.ones(1, bool), options or {}, self.np_random)
        return self._games.views[0].copy(), self._alone(info)

    def step(self, action: int | np.int64) -> tuple[Views, float, bool, bool, Info]:
        state, info = self._games.step(action, restarts=False)
        reward, truncated = float(state["results"][0]), bool(state["truncated"][0])
        return self._games.views[0].copy(), reward, reward != 0, truncated, self._alone(info)

    def action_masks(self) -> Flags:
        """For each action, whether its cell is covered."""
        return self._games.masks().reshape(-1)

    def true_mines(self) -> Flags | None:
        """Where the mines are, or ``None`` before they are laid. No observation holds this."""
        return next(iter(self._games.native.true_mines()), None)

    def render(self) -> Any:
        return self._games.render(0)

    @staticmethod
    def _alone(info: Info) -> Info:
        return {key: each[0] if each.ndim > 1 else each.item() for key, each in info.items()}


class MineshaftVectorEnv(VectorEnv[Views, NDArray[np.int64], NDArray[Any]]):
    """Many games in one native call. It acts as a ``SyncVectorEnv`` of ``MineshaftEnv`` would."""

    def __init__(
        self,
        num_envs: int = 1,
        board: Size = "hard",
        grid: Grid = "square",
        *,
        first_click: FirstClick = "safe",
        guesses: Guesses = "chance",
        no_guess: bool = False,
        grade: Grade | None = None,
        rubble: int = 0,
        probabilities: bool = False,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be 1 or more, not {num_envs}")
        request = dealing(board, grid, first_click, no_guess, grade, rubble)
        games = _Games(num_envs, _native.Episodes(request, guesses, probabilities), render_mode)
        self._games, self._mode = games, AutoresetMode(autoreset_mode)
        self.metadata = {**METADATA, "autoreset_mode": self._mode}
        self.num_envs, self.render_mode = num_envs, render_mode
        self.mines, self.grid = games.mines, games.grid
        self.single_observation_space = games.observation_space
        self.single_action_space = games.action_space
        self.observation_space = batch_space(games.observation_space, num_envs)
        self.action_space = batch_space(games.action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Views, Info]:
        """A number seeds the games with ``seed``, ``seed + 1`` and so on.

        ``options["reset_mask"]`` restarts only some of them. ``options["board"]`` is one board for
        all, or a list with a ``Board`` for each.
        """
        count = self.num_envs
        if seed is None or isinstance(seed, int | np.integer):
            super().reset(seed=None if seed is None else int(seed))
            seeds = [None if seed is None else int(seed) + index for index in range(count)]
        else:
            seeds = list(seed)
        options = dict(options or {})
        chosen = np.array(options.pop("reset_mask", np.ones(count)), bool)
        if len(seeds) != count or chosen.shape != (count,):
            raise ValueError(f"seeds and reset_mask must each have {count} entries")
        seeds = [seed if is_chosen else None for seed, is_chosen in zip(seeds, chosen, strict=True)]
        info = self._games.restart(seeds, chosen, options, self.np_random)
        return self._games.views, self._marked(info, chosen)

    def step(self, actions: ArrayLike) -> tuple[Views, NDArray[np.float64], Flags, Flags, Info]:
        games, everyone = self._games, np.ones(self.num_envs, bool)
        state, info = games.step(actions, restarts=self._mode == AutoresetMode.NEXT_STEP)
        terminated = state["results"] != 0
        ended, last = terminated | state["truncated"], {}
        if self._mode == AutoresetMode.SAME_STEP and ended.any():
            views = np.full(self.num_envs, None)
            for index in np.flatnonzero(ended):
                views[index] = games.views[index]
            last = {"final_obs": views, "_final_obs": ended}
            last |= {"final_info": self._marked(info, ended), "_final_info": ended.copy()}
            info = games.take(games.native.restart(ended, []))
        info = self._marked(info, everyone) | last
        return games.views, state["results"], terminated, state["truncated"], info

    def action_masks(self) -> Flags:
        """For each game and action, whether its cell is covered."""
        return self._games.masks()

    def true_mines(self) -> list[Flags | None]:
        """For each game, where the mines are, or ``None`` before they are laid."""
        return self._games.native.true_mines()

    def render(self) -> tuple[Any, ...] | None:
        return tuple(map(self._games.render, range(self.num_envs))) if self.render_mode else None

    @staticmethod
    def _marked(info: Info, holders: Flags) -> Info:
        """Gymnasium says which games have a key under that key with an underscore in front."""
        if not holders.all():
            for each in info.values():
                each[~holders] = 0
        return info | {f"_{key}": holders.copy() for key in info}
