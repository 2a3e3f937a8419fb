"""Who sits at the table. A bot is known by its name, which is all that a save keeps of it."""

import re

from ... import LexitileError
from ...crossword import Game
from . import DEFAULT_LEVEL, LEVELS

YOU = "You"
BOT_NAME = re.compile(rf"({'|'.join(LEVELS)})(?: bot(?: \d)?)?", re.IGNORECASE)


def chosen_names(players: str | None, level: str | None) -> list[str]:
    """What `--players` or `--level` gives."""
    listed = f"{YOU},{level or DEFAULT_LEVEL}" if players is None else players
    if re.fullmatch("[0-9]{1,9}", listed):
        return Game(int(listed)).players
    given = [name.strip() for name in listed.split(",")]
    if not all(given):
        raise LexitileError("--players needs names or levels, such as Ann,Bob,strong")
    levels, names = [level_of(name) for name in given], []
    for seat, (name, level) in enumerate(zip(given, levels, strict=True)):
        number = f" {levels[: seat + 1].count(level)}" if levels.count(level) > 1 else ""
        names.append(name if level is None else f"{level.title()} bot{number}")
    if len(set(names)) < len(names):
        raise LexitileError("--players has one name twice")
    return names


def level_of(name: str) -> str | None:
    """None for a person."""
    match = BOT_NAME.fullmatch(name) if name.isascii() else None
    return match[1].lower() if match else None
