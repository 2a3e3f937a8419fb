"""Boggle for a chat service: many rooms, many players in each, and games that survive a restart.

Each line of input is a message, `ROOM PLAYER TEXT`. The text is `!start`, `!end` or a word.

    printf 'lobby red !start\\nlobby red tea\\nlobby red !end\\n' | python chat_host.py rooms.db
"""

import argparse
import copy
import sqlite3
import sys

import lexitile as lx

# Each room has one sheet that nobody writes on. A player who joins gets a copy of it.
UNUSED_SHEET = ""


class Host:
    def __init__(self, database: str, seed: int | None = None) -> None:
        self.rng = lx.Rng(seed)
        self.store = sqlite3.connect(database)
        self.store.execute(
            "CREATE TABLE IF NOT EXISTS sheets (room, player, save, PRIMARY KEY (room, player))"
        )
        self.rooms: dict[str, dict[str, lx.Round]] = {}
        for room, player, save in self.store.execute("SELECT * FROM sheets"):
            self.rooms.setdefault(room, {})[player] = lx.Round.from_bytes(save)

    def answer(self, room: str, player: str, text: str) -> str:
        if room not in self.rooms:
            reply = self.start(room) if text == "!start" else "Say !start to play."
        elif text == "!end":
            reply = self.end(room)
        else:
            reply = self.submit(room, player, text)
        self.save(room)
        return reply

    def start(self, room: str) -> str:
        grid = lx.Boggle().generate(min_words=100, rng=self.rng)
        self.rooms[room] = {UNUSED_SHEET: lx.Round(grid)}
        return f"Three minutes on {grid}"

    def submit(self, room: str, player: str, word: str) -> str:
        sheets = self.rooms[room]
        sheet = sheets.setdefault(player, copy.copy(sheets[UNUSED_SHEET]))
        try:
            return f"{player}: {word} +{sheet.submit(word)}"
        except lx.RejectedWordError as error:
            return f"{player}: {error}"

    def end(self, room: str) -> str:
        sheets = self.rooms.pop(room)
        del sheets[UNUSED_SHEET]
        scores = [f"{player} {score}" for player, score in sorted(lx.tally(sheets).items())]
        return f"With shared words struck out: {', '.join(scores) or 'nobody played'}"

    def save(self, room: str) -> None:
        sheets = self.rooms.get(room, {})
        rows = [(room, player, sheet.to_bytes()) for player, sheet in sheets.items()]
        with self.store:
            self.store.execute("DELETE FROM sheets WHERE room = ?", [room])
            self.store.executemany("INSERT INTO sheets VALUES (?, ?, ?)", rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Host Boggle for the messages on stdin.")
    parser.add_argument("database", help="the SQLite file that keeps the games")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args()
    host = Host(args.database, args.seed)
    for message in sys.stdin:
        match message.split():
            case [room, player, text]:
                print(f"[{room}] {host.answer(room, player, text)}", flush=True)


if __name__ == "__main__":
    main()
