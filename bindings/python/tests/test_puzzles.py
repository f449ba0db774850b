import json

import pytest

import mineshaft


def test_a_generated_puzzle_is_the_commands_and_is_fair(command):
    puzzle = mineshaft.generate_puzzle((5, 4), clues="liar", rules=["no_three"], seed=3)
    flags = ["--size", "5x4", "--clue", "liar", "--rule", "no_three", "--seed", 3, "--json"]
    assert puzzle == json.loads(command("puzzle", "generate", *flags))
    answer = mineshaft.solve_puzzle(puzzle)
    assert (answer["cells"], answer["left"]) == (20, 0)
    assert answer["hint"]["text"]


def test_bad_input_gives_its_cause():
    with pytest.raises(ValueError, match="not true of the mines"):
        mineshaft.solve_puzzle({"rows": ["*."], "clues": [{"kind": "count", "value": 2}]})
    with pytest.raises(ValueError, match="lair"):
        mineshaft.generate_puzzle(clues="lair")
