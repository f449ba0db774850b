"""Times the screenshot reader beside ms_toollib's, on a folder with a truth.jsonl.

It needs `pip install ms_toollib pillow`, and in the current folder the file params.onnx from the
source of ms_toollib's crate.
"""

import json
import multiprocessing
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import ms_toollib
import numpy as np
from PIL import Image

import mineshaft

# ms_toollib's number for a covered cell, which it also gives a flag.
SYMBOLS = {10: "."}
MOST_SECONDS = 5


def ours(path: Path) -> list[str]:
    return mineshaft.analyze_picture(path).rows


def theirs(path: Path) -> list[str]:
    picture = Image.open(path).convert("RGBA")
    # It takes blue first.
    pixels = np.asarray(picture)[..., [2, 1, 0, 3]].ravel().tolist()
    board = ms_toollib.obr_board(pixels, picture.height, picture.width)
    return ["".join(SYMBOLS.get(cell, str(cell)) for cell in row) for row in board]


def is_whole(read: list[str], truth: list[str]) -> bool:
    if [len(row) for row in read] != [len(row) for row in truth]:
        return False
    pairs = zip(*("".join(rows).replace("F", ".") for rows in (read, truth)), strict=True)
    return all(true in (cell, "?") for cell, true in pairs)


def timed(reader: Callable[[Path], list[str]], path: Path) -> tuple[list[str], float]:
    began = time.perf_counter()
    try:
        rows = reader(path)
    except BaseException:  # A panic in Rust is no Exception.
        rows = []
    return rows, 1000 * (time.perf_counter() - began)


def compare(folder: Path) -> None:
    cases = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]
    for name, reader in (("Mineshaft", ours), ("ms_toollib", theirs)):
        times, whole = [], 0
        for case in cases:
            # A process of its own can be stopped if it hangs.
            with multiprocessing.Pool(1) as pool:
                job = pool.apply_async(timed, (reader, folder / case["file"]))
                job.wait(MOST_SECONDS)
                rows, took = job.get() if job.ready() else ([], float("inf"))
            whole += is_whole(rows, case["rows"])
            times.append(took)
        stopped = times.count(float("inf"))
        print(f"{name}: {whole} of {len(cases)} whole, and {stopped} stopped")
        print(f"  median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    if not Path("params.onnx").exists():
        sys.exit("ms_toollib needs params.onnx in the current folder")
    compare(Path(sys.argv[1]))
