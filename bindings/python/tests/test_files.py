import io
import json
import zipfile

import pandas
import pytest

import mineshaft

GAME = """Timestamp: {}
Width: 3
Height: 2
Board:
00*
000
0 lc (8 8)
0.1 lr (8 8)
0.2 rc (40 8)
0.2 rr (40 8)
0.55 lc (40 24)
0.6 lr (40 24)
"""


def test_a_replay_has_the_commands_figures_and_its_own_moves(tmp_path, command):
    path = tmp_path / "游戏.rawvf"
    path.write_text(GAME.format(""), "utf-16")
    replay = mineshaft.read_replay(path)
    assert replay.figures == json.loads(command("replay", "--json", path))
    assert replay.layout.tolist() == [[False, False, True], [False, False, False]]
    assert replay.events[0].tolist() == (-100, "left_press", 8, 8) and len(replay.events) == 6
    assert replay.moves.tolist() == [(0, "open", 0, 0), (100, "mark", 2, 0), (500, "open", 2, 1)]
    assert mineshaft.read_replay(str(path), review=True).figures["loss_cause"] is None


def test_saved_games_of_any_grid_are_read(tmp_path, command):
    report = command(*"simulate easy --grid hex --games 9 --json --save".split(), tmp_path)
    replays = [replay for path in tmp_path.iterdir() for replay in mineshaft.read_replays(path)]
    assert sum(replay.figures["won"] for replay in replays) == json.loads(report)["wins"]
    assert [replay.figures["grid"] for replay in replays] == ["hex"] * 9


def test_a_folder_and_a_zip_give_each_position_beside_its_verdict(tmp_path):
    (tmp_path / "a.rawvf").write_text(GAME.format(""))
    with zipfile.ZipFile(tmp_path / "b.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("round/c.rawvf", GAME.format(""))
    assert len(mineshaft.read_replays(tmp_path)) == 2
    (replay,) = mineshaft.read_replays(tmp_path / "b.zip", review=True)
    assert replay.moves["verdict"][0] == "first_click"
    assert (replay.positions[0] == mineshaft.COVERED).all()
    assert replay.positions[2, :, :2].tolist() == [[0, 1], [0, 1]]
    assert replay.positions[2, 1, 2] == mineshaft.COVERED

    (tmp_path / "cut.evf").write_bytes(b"\3\0")
    with pytest.raises(ValueError, match="cut.evf"):
        mineshaft.read_replays(tmp_path)
    with pytest.warns(RuntimeWarning, match="cut.evf"):
        assert len(mineshaft.read_replays(tmp_path, skip_damaged=True)) == 2


def test_a_file_that_is_no_replay_says_why(tmp_path):
    (tmp_path / "cut.evf").write_bytes(b"\3\0")
    with pytest.raises(ValueError, match="cut.evf: EVF"):
        mineshaft.read_replay(tmp_path / "cut.evf")
    with pytest.raises(FileNotFoundError, match="absent.avf"):
        mineshaft.read_replay(tmp_path / "absent.avf")


def test_pandas_reads_the_tables_with_their_dates(tmp_path, command):
    for name, date in enumerate(["2021-05-23T17:55:44Z", "23.5.2021.17:55:44:6659", ""]):
        (tmp_path / f"{name}.rawvf").write_text(GAME.format(date))
    lines, csv = (io.StringIO(command("replay", form, tmp_path)) for form in ("--json", "--csv"))
    moment = pandas.Timestamp("2021-05-23T17:55:44Z")
    for table in (
        pandas.read_json(lines, lines=True),
        pandas.read_csv(csv, parse_dates=["played_at"]),
    ):
        assert table["played_at"].tolist() == [moment, moment, pandas.NaT]
        assert table["won"].dtype == bool and table["time_ms"].sum() == 1500
