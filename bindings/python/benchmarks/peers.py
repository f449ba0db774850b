"""Times the package beside its peers. It needs `pip install ms_toollib jumanji dm-tree`."""

import statistics
import time
from collections.abc import Callable
from functools import partial

import gymnasium
import jax
import jumanji.environments
import jumanji.wrappers
import ms_toollib
import numpy as np
from jumanji.environments.logic.minesweeper.generator import UniformSamplingGenerator
from numpy.typing import NDArray

import mineshaft

POSITIONS, BOARDS, STEPS = 200, 1024, 500


def positions() -> list[NDArray[np.int8]]:
    """One from each of the solver's Expert games, at a random turn with 50 cells open or more."""
    env, rng = mineshaft.MineshaftEnv(), np.random.default_rng(1)
    board, _ = env.reset(seed=1)
    found: list[NDArray[np.int8]] = []
    seen: list[NDArray[np.int8]] = []
    while len(found) < POSITIONS:
        board, _, is_over, _, info = env.step(mineshaft.best_move(board, 99, strength="fast"))
        if is_over:
            found += [seen[rng.integers(len(seen))]] if seen else []
            (board, _), seen = env.reset(), []
        elif info["opened"] >= 50:
            seen.append(board)
    return found


def typical_seconds(call: Callable[[], object]) -> float:
    times = []
    for _ in range(15):
        began = time.perf_counter()
        call()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def compare_odds() -> None:
    times = []
    for board in positions():
        theirs = partial(
            ms_toollib.cal_probability_onboard, np.where(board < 0, 10, board).tolist()
        )
        ours, covered = partial(mineshaft.probabilities, board), board < 0
        np.testing.assert_allclose(np.array(theirs(99)[0])[covered], ours(99)[covered], atol=1e-6)
        times.append([typical_seconds(partial(call, 99)) for call in (ours, theirs)])
    own, peer = 1e6 * np.median(times, axis=0)
    ratio = statistics.median(theirs / ours for ours, theirs in times)
    print(f"Exact odds: {own:.1f} µs, ms_toollib {peer:.0f} µs, {ratio:.0f} times as fast")


def steps_a_cpu_second(step: Callable[[int], object], steps: int) -> float:
    step(0)
    began = time.process_time()
    for number in range(steps):
        step(number)
    return BOARDS * steps / (time.process_time() - began)


def compare_environments() -> None:
    actions = np.random.default_rng(1).integers(480, size=(STEPS, BOARDS))
    envs = gymnasium.make_vec("mineshaft:Mineshaft-v0", BOARDS, board="hard")
    envs.reset(seed=1)
    own = steps_a_cpu_second(lambda number: envs.step(actions[number]), STEPS)

    env = jumanji.environments.Minesweeper(UniformSamplingGenerator(16, 30, 99))
    env = jumanji.wrappers.VmapAutoResetWrapper(env)
    states = [jax.jit(env.reset)(jax.random.split(jax.random.PRNGKey(1), BOARDS))[0]]
    advance, cells = jax.jit(env.step), np.stack(np.divmod(actions, 30), -1).astype(np.int32)

    def step(number: int) -> None:
        states[0] = jax.block_until_ready(advance(states[0], cells[number]))[0]

    peer = steps_a_cpu_second(step, STEPS // 5)
    print(f"Steps a CPU-second: {own:,.0f}, Jumanji {peer:,.0f}, {own / peer:.0f} times as many")


compare_odds()
compare_environments()
