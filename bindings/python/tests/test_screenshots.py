import json

import pytest
from PIL import Image, ImageDraw, ImageFont

import mineshaft

ROWS = ["........", "12111...", "00001...", "00001121", "00000000", "00000000"]
COLOURS = {"1": "#1040e0", "2": "#108020"}


def draw(path):
    picture = Image.new("RGB", (400, 320), "#303848")
    pen = ImageDraw.Draw(picture)
    for y, row in enumerate(ROWS):
        for x, symbol in enumerate(row):
            left, top = 40 + 40 * x, 40 + 40 * y
            fill = "#7fa8e8" if symbol == "." else "#f0f0f0"
            pen.rectangle((left + 1, top + 1, left + 38, top + 38), fill)
            if symbol in COLOURS:
                font = ImageFont.load_default(30)
                pen.text((left + 20, top + 20), symbol, COLOURS[symbol], font, "mm", stroke_width=1)
    picture.save(path)


def test_a_screenshot_is_read_as_the_command_reads_it(tmp_path, command):
    path = tmp_path / "board.png"
    draw(path)
    printed = json.loads(command("analyze", "--json", path))
    for source in (path, path.read_bytes()):
        read = mineshaft.analyze_picture(source)
        assert read.rows == printed["rows"] == ROWS
        assert list(read.box) == printed["box"]
        assert read.proof.text == printed["hint"]["text"]
        assert read.probabilities[0, 1] == 0


def test_a_damaged_picture_gives_its_cause(tmp_path):
    path = tmp_path / "board.png"
    draw(path)
    with pytest.raises(ValueError, match="damaged"):
        mineshaft.analyze_picture(path.read_bytes()[:300])
