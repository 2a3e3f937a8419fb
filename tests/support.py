"""What several test files share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FIXTURES = Path(__file__).parent / "fixtures"


class Clock:
    """A clock that moves only when a test sets `now`."""

    def __init__(self, now=1000.1):
        self.now = now

    def __call__(self):
        return self.now


def folder_from(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} does not name a folder of outside data")
    return Path(os.environ[variable])


def give_up(reason):
    """A test is skipped where its tools cannot be had, except in CI."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def run(*command, **options):
    """The standard output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=1200, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_python(code, *arguments, **options):
    return run(sys.executable, "-c", code, *arguments, **options)


def naive_words(grid, words, min_length=3):
    """The words on a grid, by the rules and nothing cleverer."""
    faces = {(r, c): grid[r, c].lower() for r in range(grid.rows) for c in range(grid.cols)}

    def spells(rest, path):
        return not rest or any(
            spells(rest[len(face) :], [*path, cell])
            for cell, face in faces.items()
            if rest.startswith(face)
            and cell not in path
            and (not path or max(abs(cell[0] - path[-1][0]), abs(cell[1] - path[-1][1])) == 1)
        )

    letters = set("".join(faces.values()))
    possible = (word for word in words if len(word) >= min_length and letters.issuperset(word))
    return sorted(word for word in possible if spells(word, []))
