import copy
import pickle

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


def test_two_agents_boards_differ_only_by_the_mines_in_their_way():
    envs = [mineshaft.MineshaftEnv("hard") for _ in range(2)]
    for game in range(20):
        for env, action in zip(envs, (0, 250), strict=True):
            env.reset(seed=3 if game == 0 else None)
            env.step(action)
        one, other = (env.true_mines() for env in envs)
        assert (one & ~other).sum() == max(one.flat[250], other.flat[0])


def test_a_chosen_board_is_played_and_no_option_is_ignored():
    board = mineshaft.deal("easy", rubble=10, seed=1)
    env = mineshaft.MineshaftEnv("easy")
    assert (env.reset(options={"board": board})[0] == board.position).all()
    assert (env.true_mines() == board.mines).all()
    assert (env.reset(options={"board": board.mines})[0] == -1).all()
    assert env.step(int(board.mines.argmax()))[1] == -1
    env.reset()
    assert env.true_mines() is None
    faults = [
        ({"mines": 5}, "no option 'mines'"),
        ({"start": (0, 0)}, "needs the option 'board'"),
        ({"board": np.eye(9)}, "has 9 mines"),
        ({"board": mineshaft.deal("hard")}, "shape"),
    ]
    for options, cause in faults:
        with pytest.raises(ValueError, match=cause):
            env.reset(options=options)
    vector = mineshaft.MineshaftVectorEnv(2, "easy")
    views, _ = vector.reset(options={"board": [None, board]})
    assert (views[0] == -1).all() and (views[1] == board.position).all()


def test_a_pickled_environment_goes_on_as_the_original_does():
    env = gymnasium.make("Mineshaft-v0", board="normal", guesses="mercy", probabilities=True)
    pickle.loads(pickle.dumps(env)).reset()
    position, _ = env.reset(seed=2)
    for _ in range(400):
        twin = pickle.loads(pickle.dumps(env))
        action = mineshaft.best_move(position, 40, strength="fast")
        position, reward, *_ = env.step(action)
        assert (twin.step(action)[0] == position).all()
        if reward:
            position, _ = env.reset()
            twin.reset()
            assert (twin.step(0)[0] == env.step(0)[0]).all()
            return
    pytest.fail("the game never ended")


def test_odds_that_are_estimates_say_so():
    board = mineshaft.deal((60, 60, 1100), seed=1)
    env = mineshaft.MineshaftEnv((60, 60, 1100), probabilities=True)
    _, info = env.reset(options={"board": board.mines})
    assert info["exact"] is True
    lattice = np.zeros_like(board.mines)
    lattice[1::2, 1::2] = True
    with pytest.warns(RuntimeWarning, match="estimates"):
        for action in np.flatnonzero(lattice & ~board.mines):
            if not env.step(action)[4]["exact"]:
                break
