import importlib.metadata
import itertools
import json
import os
import signal
import threading
import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest

import mineshaft

GRIDS = ["square", "hex", "torus", "knight", "cross"]
ONE_TWO_ONE = [[-1, -1, -1], [1, 2, 1]]


def test_odds_match_a_count_of_every_layout():
    board = np.array([[1, -1, -1, -1], [-1, -1, 2, -1], [-2, -1, -1, -1]])
    layouts = []
    for cells in itertools.combinations(np.flatnonzero(board == -1), 3):
        mines = np.isin(np.arange(12), cells).reshape(3, 4)
        if mines[:2, :2].sum() == 1 and mines[:, 1:].sum() == 2:
            layouts.append(mines)
    expected = np.where(board == -1, np.mean(layouts, axis=0), np.nan)
    np.testing.assert_allclose(mineshaft.probabilities(board, 3), expected)


@pytest.mark.parametrize("dtype", ["i1", "i2", "i4", "i8", ">i8", "f4"])
def test_any_array_of_whole_numbers_is_a_board(dtype):
    turned = np.array(ONE_TWO_ONE, dtype).T
    assert mineshaft.probabilities(turned, np.int32(2))[:, 0].tolist() == [1, 0, 1]
    assert mineshaft.probabilities(turned[::-1], 2)[:, 0].tolist() == [1, 0, 1]


@pytest.mark.parametrize("grid", GRIDS)
def test_a_batch_gives_what_each_board_gives_alone(grid):
    boards = mineshaft.deal_many(40, "normal", grid, rubble=10, seed=1)
    stack, mines = np.stack([board.position for board in boards]), boards[0].mine_count
    odds = mineshaft.probabilities(stack, [mines] * 40, grid)
    moves = mineshaft.best_moves(stack, mines, grid)
    for board, own, move in zip(boards, odds, moves, strict=True):
        np.testing.assert_allclose(own, mineshaft.probabilities(board.position, mines, grid))
        assert own.flat[move] == 0 and not board.mines.flat[move]
        assert np.nansum(own) == pytest.approx(mines) and (board.numbers == -2).any()


@pytest.mark.parametrize(
    "board, mines, error, cause",
    [
        (ONE_TWO_ONE, 1, ValueError, "too few mines"),
        ([[8, -1]], 1, ValueError, r"\(0,0\)"),
        ([[9, -1]], 1, ValueError, r"cell \(0,0\) is 9"),
        ([[255, -1]], 1, ValueError, r"cell \(0,0\)"),
        (np.array([[2**64 - 1]], np.uint64), 0, ValueError, "whole numbers"),
        ([[0.5, -1]], 1, ValueError, "0.5"),
        ([[np.nan, -1]], 1, ValueError, "nan"),
        (["...", "121"], 2, TypeError, "whole numbers"),
        ([-1, 1], 1, ValueError, "shape"),
        (np.zeros((0, 3), int), 0, ValueError, "height"),
        (np.zeros((1, 1001), int), 0, ValueError, "width"),
        (ONE_TWO_ONE, -1, ValueError, "-1 mines"),
        (ONE_TWO_ONE, [2, 2], ValueError, "one for each"),
        ([ONE_TWO_ONE] * 50, [2] * 17 + [3] * 33, ValueError, "board 17"),
    ],
)
def test_bad_input_names_its_cause(board, mines, error, cause):
    with pytest.raises(error, match=cause):
        mineshaft.probabilities(board, mines)


def test_a_wrong_name_lists_the_right_ones():
    with pytest.raises(ValueError, match="square, hex"):
        mineshaft.probabilities(ONE_TWO_ONE, 2, "triangle")
    with pytest.raises(ValueError, match="easy, normal"):
        mineshaft.deal("huge")
    with pytest.raises(ValueError, match="cannot deal 9x9x70"):
        mineshaft.deal((9, 9, 70), no_guess=True)


def test_an_analysis_proves_and_draws():
    analysis = mineshaft.analyze(ONE_TWO_ONE, 2)
    assert (analysis.best, analysis.proof().pattern, analysis.exact) == ((1, 0), "1-2-1", True)
    assert analysis.safe[0].tolist() == [False, True, False]
    assert (0, 0) in analysis.proof((0, 0), "zh").mines and analysis.proof((0, 1)) is None
    assert mineshaft.analyze([[-1, -1], [1, 1]], 1).win_chance((0, 0)) == 0.5
    with pytest.raises(ValueError, match="off the board"):
        analysis.proof((3, 0))
    texts = ElementTree.fromstring(analysis._repr_svg_()).findall(".//{*}text")
    assert [text.text for text in texts] == ["100", "0", "100", "1", "2", "1"]
    assert repr(analysis).split() == ["100%", "0%", "100%", "1", "2", "1"]


def test_estimates_come_with_a_warning():
    board = np.full((61, 61), -1)
    board[1::2, 1::2] = 3
    with pytest.warns(RuntimeWarning, match="estimates"):
        mineshaft.probabilities(board, 1200)


def test_a_seed_deals_the_commands_board(command):
    line = json.loads(command(*"generate normal --grid hex --grade hard --seed 8 --json".split()))
    board = mineshaft.deal("normal", "hex", grade="hard", seed=8)
    assert board.mines.tolist() == [[symbol == "*" for symbol in row] for row in line["rows"]]
    assert (board.start, board.bbbv, board.grade) == (tuple(line["start"]), line["bbbv"], "hard")


@pytest.mark.parametrize(
    "endless",
    [
        lambda: mineshaft.deal_many(1_000_000, "30x16x200", no_guess=True),
        lambda: mineshaft.deal("1000x1000x340000", grade="evil"),
    ],
)
def test_ctrl_c_stops_a_long_call_that_lets_other_threads_run(endless):
    # A shell's background job starts with the signal ignored, and Python then leaves it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer needs the interpreter's lock to send its signal.
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()


def test_the_best_move_indexes_an_array_and_steps_an_environment():
    analysis = mineshaft.analyze([[-1, -1, -1], [1, 2, 1]], 2)
    assert (analysis.best, analysis.best_index, analysis.best_action) == ((1, 0), (0, 1), 1)
    assert analysis.safe[analysis.best_index]


def test_batches_of_different_seeds_share_no_board():
    one, other = (mineshaft.deal_many(200, seed=seed) for seed in (0, 1))
    assert len({board.mines.tobytes() for board in one + other}) == 400
    assert (one[0].mines == mineshaft.deal(seed=0).mines).all()


def test_errors_name_the_real_cause():
    with pytest.raises(ValueError, match="for 0.2, give 20"):
        mineshaft.deal(rubble=0.2)
    with pytest.raises(ValueError, match="is 255: uint8 cannot hold -1"):
        mineshaft.probabilities(np.array([[-1, 1]]).astype(np.uint8), 1)
    with pytest.raises(ValueError, match=r"board 1: cell \(0,0\) is 300"):
        mineshaft.probabilities([[[-1, 1]], [[300, 1]]], 1)
    assert mineshaft.__version__ == importlib.metadata.version("mineshaft")
