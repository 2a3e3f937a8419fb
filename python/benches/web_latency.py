"""Time the answer to a move in `lexitile web`, with 20 games open and a search running.

Each game has a page waiting for its next step, and a bot that answers every move. The search is
the review of one finished game after another. The server is one of its own, on loopback.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from lexitile.crossword import Game
from lexitile.crossword._board_data import placed_data

GAMES, TURNS, REVIEWS = 20, 8, 70


def api(path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with build_opener(ProxyHandler({})).open(f"{link}api/games{path}", data, 60) as answer:
        return json.load(answer)


def deal(other: str) -> str:
    return str(api("", {"game": "crossword", "players": ["Ann", other]})["id"])


def play(id: str) -> float | None:
    """The seconds that the best move took, or None if the game is over."""
    view = api(f"/{id}")
    while not (view["over"] or view["can"]["play"]):
        view = api(f"/{id}?after={view['step']}")
    if view["over"]:
        return None
    stored = json.loads(next(Path(home).rglob(f"{id}.json")).read_bytes())
    move = Game.from_bytes(b64decode(stored["saves"][0])).position.best()[0]
    request = {"step": view["step"], "laid": placed_data(move.placements), "tiles": []}
    start = time.perf_counter()
    assert api(f"/{id}/{'play' if move.placements else 'swap'}", request)["reply"]["ok"]
    return time.perf_counter() - start


def watch(id: str) -> None:
    with suppress(OSError):
        step = 0
        for _ in range(4 * TURNS):
            step = api(f"/{id}?after={step}")["step"]


def review(ids: list[str]) -> None:
    with suppress(OSError):
        for id in ids:
            api(f"/{id}/review", {})


with tempfile.TemporaryDirectory() as home:
    folders = dict.fromkeys(["HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"], home)
    folders["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = home
    command = [sys.executable, "-m", "lexitile", "web", "--no-open", "--port=0"]
    with subprocess.Popen(command, env=os.environ | folders, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            link = server.stdout.readline().split()[-1].decode()
            finished = deal("Bob")
            for _ in range(100):
                if play(finished) is None:
                    break
            file, copies = next(Path(home).rglob(f"{finished}.json")), []
            for number in range(REVIEWS):
                copies.append(f"{number:012}")
                file.with_stem(copies[-1]).write_bytes(file.read_bytes())
            games = [deal("strong") for _ in range(GAMES)]
            for id in games:
                threading.Thread(target=watch, args=[id], daemon=True).start()
            (searching := threading.Thread(target=review, args=[copies], daemon=True)).start()
            times = [1000 * it for it in map(play, games * TURNS) if it is not None]
            assert searching.is_alive(), "the search ended early"
        finally:
            server.kill()
median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
print(f"{len(times)} moves: median {median:.0f} ms, 95th percentile {p95:.0f} ms")
