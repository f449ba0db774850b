"""Trains a small agent on the solver's exact odds, and scores both on the same boards."""

from collections.abc import Callable

import gymnasium
import numpy as np
from numpy.typing import NDArray

import mineshaft

Boards = NDArray[np.int8]
GAMES, MINES = 1000, 10
envs = gymnasium.make_vec("mineshaft:Mineshaft-v0", GAMES, board="easy", probabilities=True)


def around(values: NDArray[np.generic]) -> NDArray[np.float64]:
    """Each cell's 3x3 block, along a new first axis."""
    padded = np.pad(values.astype(float), [(0, 0), (1, 1), (1, 1)])
    return np.stack([padded[:, y : y + 9, x : x + 9] for y in range(3) for x in range(3)])


def kinds(boards: Boards) -> NDArray[np.int64]:
    """Sorts cells by the most and the least that a number beside them asks of each neighbour."""
    covered = boards == mineshaft.COVERED
    crowding = around(np.where(covered, 0, boards / around(covered).sum(0).clip(1)))
    mines = covered & (crowding.max(0) == 1)
    left = (boards - around(mines).sum(0)) / around(covered & ~mines).sum(0).clip(1)
    most, least = around(np.where(covered, 0, left)), around(np.where(covered, 0, 1 - left))
    kind = (8 * most.max(0)).round() * 9 + (8 * least.max(0)).round()
    return np.where(mines, 81, kind).astype(np.int64).reshape(len(boards), -1)


risk, seen = np.zeros(82), np.ones(82)


def agent(boards: Boards) -> NDArray[np.int64]:
    is_open = boards.reshape(len(boards), -1) != mineshaft.COVERED
    return np.asarray(((risk / seen)[kinds(boards)] + 2 * is_open).argmin(1))


def score(policy: Callable[[Boards], NDArray[np.int64]]) -> float:
    boards, _ = envs.reset(seed=1_000_000)
    results = np.zeros(GAMES)
    while not results.all():
        boards, rewards, *_ = envs.step(policy(boards).clip(0))
        results = np.where(results == 0, rewards, results)
    return float(np.mean(results > 0))


untrained = score(agent)
boards, info = envs.reset(seed=0)
for _ in range(60):
    covered = info["action_mask"] == 1
    np.add.at(risk, kinds(boards)[covered], info["probabilities"].reshape(GAMES, -1)[covered])
    np.add.at(seen, kinds(boards)[covered], 1)
    boards, _, _, _, info = envs.step(agent(boards))

print(f"untrained {untrained:.1%}")
print(f"trained   {score(agent):.1%}")
print(f"solver    {score(lambda boards: mineshaft.best_moves(boards, MINES)):.1%}")
