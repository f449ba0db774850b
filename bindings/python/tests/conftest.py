import os
import subprocess

import pytest


@pytest.fixture
def command():
    """Runs the binary that MINESHAFT names, and gives what it prints."""

    def run(*arguments):
        words = [os.environ["MINESHAFT"], *map(str, arguments)]
        return subprocess.run(words, check=True, capture_output=True, encoding="utf-8").stdout

    return run
