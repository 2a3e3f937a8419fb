"""Deals games, and peeks into the server's files for what no answer may tell."""

import json
from base64 import b64decode

from lexitile import Round
from lexitile.crossword import Game
from lexitile.crossword._board_data import placed_data
from tests.web.server import Client, Refused

GRID = "pers latg sine ters"


def deal(server, game="crossword", players=("Ann", "Bob"), shared=False, **options):
    """The path of a new game."""
    options = {name: str(value) for name, value in {"seed": 1, **options}.items()}
    wish = {"game": game, "players": players, "shared": shared, "options": options}
    return f"games/{server.api('games', wish)['id']}"


def seats(server, path):
    return [Client(seat["link"]) for seat in server.api(f"{path}/links")]


def peek(server, path):
    stored = json.loads((server.folder / f"{path}.json").read_text("utf-8"))
    kind = Game if stored["game"] == "crossword" else Round
    return kind.from_bytes(b64decode(stored["saves"][0]))


def act(client, path, deed, **details):
    return client.api(f"{path}/{deed}", {"step": client.api(path)["step"], **details})


def longest(game):
    """A play that brings the end near, or None to pass."""
    plays = (move for move in game.position.best(200, by="score") if move.kind == "play")
    return max(plays, key=lambda move: len(move.placements), default=None)


def move(client, path, game):
    if play := longest(game):
        return act(client, path, "play", laid=placed_data(play.placements))
    return act(client, path, "swap", tiles=[])


def settled(client, path):
    """The view once the bots have moved."""
    view = client.api(path)
    for _ in range(10):
        if view["over"] or view["can"]["play"]:
            return view
        view = client.api(f"{path}?after={view['step']}")
    raise AssertionError("the bot does not move")


def refusal(call, *arguments, **details):
    """The status and the text, which must name no path."""
    try:
        call(*arguments, **details)
    except Refused as refused:
        assert "/lexitile/" not in refused.text
        return refused.status, refused.text
    raise AssertionError("it was not refused")
