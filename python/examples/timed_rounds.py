"""A chat bot's rounds, kept in SQLite, that run out on time.

Call `answer` for each message, inside `with db:`. It gives the points, or raises RejectedWordError.
"""

import sqlite3
import time

import lexitile as lx


def answer(db: sqlite3.Connection, player: str, grid: str, word: str) -> int:
    db.execute("CREATE TABLE IF NOT EXISTS rounds (player PRIMARY KEY, save, deadline)")
    row = db.execute("SELECT save, deadline FROM rounds WHERE player = ?", [player]).fetchone()
    save, deadline = row or (lx.Round(grid).to_bytes(), time.time() + 180)
    points = (game := lx.Round.from_bytes(save, deadline=deadline)).submit(word)
    db.execute("REPLACE INTO rounds VALUES (?, ?, ?)", [player, game.to_bytes(), deadline])
    return points
