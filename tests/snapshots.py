"""The snapshots of the public names.

tests/api holds the released lines, so that none changes by accident. To remove a name that the
manual does not show, delete its line. tests/api/unreleased holds what has been added since.
LEXITILE_UPDATE_API=1 writes that again, and LEXITILE_UPDATE_API=release moves it into the released
lines.
"""

import os

from tests.support import ROOT

RELEASED = ROOT / "tests/api"


def read(path):
    return set(path.read_text("utf-8").splitlines()) if path.exists() else set()


def write(path, lines):
    if lines:
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8", newline="\n")
    else:
        path.unlink(missing_ok=True)


def released(name):
    lines = read(RELEASED / f"{name}.txt")
    assert lines, f"the snapshot {name} is missing"
    return lines


def assert_listed(name, lines):
    """Each of the lines is in the released snapshot or the unreleased one, which has no others."""
    promised, unreleased = RELEASED / f"{name}.txt", RELEASED / f"unreleased/{name}.txt"
    update = os.environ.get("LEXITILE_UPDATE_API")
    if update == "release":
        write(promised, read(promised) | lines)
    new = lines - released(name)
    if update:
        write(unreleased, new)
    assert new == read(unreleased), "set LEXITILE_UPDATE_API=1 to list the changes"
