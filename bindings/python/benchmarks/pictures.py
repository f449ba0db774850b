"""Times the screenshot reader beside ms_toollib's, on a folder with a truth.jsonl.

It needs `pip install ms_toollib pillow`.
"""

import json
import statistics
import sys
import time
from pathlib import Path

import ms_toollib
import numpy as np
from PIL import Image

import mineshaft

# ms_toollib's numbers for a covered cell and a flag.
SYMBOLS = {10: ".", 11: "F"}


def ours(path: Path) -> list[str]:
    return mineshaft.analyze_picture(path).rows


def theirs(path: Path) -> list[str]:
    picture = Image.open(path).convert("RGBA")
    pixels = np.asarray(picture).ravel().tolist()
    board = ms_toollib.obr_board(pixels, picture.height, picture.width)
    return ["".join(SYMBOLS.get(cell, str(cell)) for cell in row) for row in board]


def is_whole(read: list[str], truth: list[str]) -> bool:
    if [len(row) for row in read] != [len(row) for row in truth]:
        return False
    pairs = zip("".join(read), "".join(truth), strict=True)
    return all(true in (cell, "?") for cell, true in pairs)


folder = Path(sys.argv[1])
cases = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]
for name, reader in (("Mineshaft", ours), ("ms_toollib", theirs)):
    times, whole = [], 0
    for case in cases:
        began = time.perf_counter()
        try:
            whole += is_whole(reader(folder / case["file"]), case["rows"])
        except KeyboardInterrupt:
            raise
        except BaseException as fault:  # A panic in Rust is no Exception.
            print(f"{name} fails on {case['file']}: {fault}")
        times.append(1000 * (time.perf_counter() - began))
    median = statistics.median(times)
    print(f"{name}: {whole} of {len(cases)} whole, {median:.0f} ms, at most {max(times):.0f} ms")
