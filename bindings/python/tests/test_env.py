import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import mineshaft

ID = "mineshaft:Mineshaft-v0"


def play(env, policy, seed):
    (board, info), reward, is_cut = env.reset(seed=seed), 0, False
    while not (reward or is_cut):
        board, reward, _, is_cut, info = env.step(policy(board, info))
    return reward


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"board": "easy", "grid": "hex", "probabilities": True, "render_mode": "rgb_array"},
        {"board": (8, 5, 6), "guesses": "strict", "first_click": "opening", "render_mode": "ansi"},
        {"board": "normal", "grid": "torus", "rubble": 20},
    ],
)
def test_it_passes_check_env(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep", "Disabled"])
def test_the_vector_acts_as_gymnasiums_own(mode):
    options = {"board": "4x3x2", "probabilities": True, "num_envs": 5}
    native = gymnasium.make_vec(ID, autoreset_mode=mode, **options)
    plain = gymnasium.make_vec(
        ID, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    assert isinstance(native, mineshaft.MineshaftVectorEnv)
    assert data_equivalence(native.reset(seed=3), plain.reset(seed=3))
    rng, endings = np.random.default_rng(1), set()
    for _ in range(300):
        actions = rng.integers([12, 12, 12, 12, 1])
        step = native.step(actions)
        assert data_equivalence(step, plain.step(actions))
        ended = step[2] | step[3]
        endings |= set(step[1][ended])
        if mode == "Disabled" and ended.any():
            resets = [env.reset(options={"reset_mask": ended}) for env in (native, plain)]
            assert data_equivalence(*resets)
    assert endings == {-1, 0, 1}


@pytest.mark.parametrize(
    "options", [{"no_guess": True}, {"guesses": "mercy"}, {"guesses": "strict"}]
)
def test_the_safest_cell_always_wins_where_no_luck_is_needed(options):
    env = gymnasium.make(ID, board="9x9x20", probabilities=True, **options)

    def safest(board, info):
        odds = mineshaft.probabilities(board, 20)
        np.testing.assert_allclose(info["probabilities"], np.nan_to_num(odds), rtol=1e-6)
        assert (info["action_mask"] == (board == -1).ravel()).all()
        return np.nanargmin(odds)

    assert [play(env, safest, seed) for seed in range(20)] == [1] * 20


def test_the_first_click_keeps_its_promise_anywhere():
    for rule, numbers in [("safe", range(1, 9)), ("opening", [0])]:
        envs = gymnasium.make_vec(ID, 81, board="9x9x60", first_click=rule)
        envs.reset(seed=1)
        boards, rewards, *_ = envs.step(np.arange(81))
        assert np.isin(boards.reshape(81, 81).diagonal(), numbers).mean() > 0.9
        assert (rewards >= 0).all()


def test_misuse_is_refused_and_changes_nothing():
    env = mineshaft.MineshaftEnv("2x1x1")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    for action in (-1, 2):
        with pytest.raises(ValueError, match="from 0 to 1"):
            env.step(action)
    assert env.step(0)[1:3] == (1, True)
    with pytest.raises(RuntimeError, match="reset"):
        env.step(1)


def test_a_copy_plays_on_by_itself():
    env = mineshaft.MineshaftEnv()
    env.reset(seed=1)
    assert data_equivalence(copy.deepcopy(env).step(7), env.step(7))
