"""What a seat may know, and that no confirmed move is lost."""

import json
import re
import shutil
import threading
from contextlib import suppress

import pytest

from lexitile import Grid
from lexitile.crossword._board_data import placed_data, tile_data
from tests.support import FIXTURES
from tests.web.playing import GRID, act, deal, longest, move, peek, refusal, seats, settled
from tests.web.server import Client

SEED = 987654321
ALL_DEEDS = [
    "check",
    "play",
    "swap",
    "challenge",
    "accept",
    "undo",
    "hint",
    "review",
    "finish",
    "again",
    "ready",
    "pause",
    "word",
]


def listed_tiles(value, name=""):
    """Every list of loose tiles in an answer, with its name."""
    if isinstance(value, dict):
        return [found for name, it in value.items() for found in listed_tiles(it, name)]
    is_tiles = isinstance(value, list) and any(
        isinstance(it, dict) and "row" not in it for it in value
    )
    return [(name, value)] if is_tiles and name != "alphabet" else []


def test_no_answer_holds_anothers_rack_or_the_seed(server):
    path = deal(server, players=["Ann", "Bob", "Cy"], shared=True, seed=SEED, challenge="single")
    clients = [*seats(server, path), Client(server.link)]
    for turn in range(60):
        game = peek(server, path)
        racks = [game.position.with_rack(rack).rack_tiles for rack in game.racks]
        for seat, client in enumerate(clients):
            client.heard.clear()
            client.api(path)
            if turn < 5 and seat != game.turn:  # Out of turn, not even a refusal tells anything.
                details = {"laid": placed_data(longest(game).placements), "tiles": []}
                for deed in ALL_DEEDS:
                    if (seat, deed) != (3, "finish"):
                        client.send("POST", f"api/{path}/{deed}", {"step": turn + 1, **details})
            for text in client.heard:
                assert str(SEED) not in text
                others = [it for at, it in enumerate(game.racks) if at != seat and len(it) > 3]
                assert not any(rack in text for rack in others)
                for name, tiles in listed_tiles(json.loads(text) if text[0] == "{" else None):
                    assert (name, tiles) == ("rack", [*map(tile_data, racks[seat])])
        assert peek(server, path) == game
        if game.over:
            break
        if turn == 1:
            act(clients[1], path, "swap", tiles=[*map(tile_data, racks[1][:4])])
            assert clients[0].api(path)["history"][-1] == [1, "swap 4", 0, 0]
        else:
            assert "tiles left" not in json.dumps(move(clients[game.turn], path, game))
    # The last play can still be challenged off, so the tiles left are not told yet.
    assert len(clients[0].api(path)["history"]) < len(game.history)
    assert [score for _, score in clients[0].api(path)["players"]] != game.scores
    assert refusal(act, clients[0], path, "review")[0] == 409
    assert act(clients[game.turn], path, "accept")["over"]
    assert len(clients[0].api(path)["history"]) == len(game.history)


def test_a_seat_has_that_seat_alone(server):
    path, other = deal(server, shared=True), deal(server, shared=True)
    ann, bob = seats(server, path)
    for method, to in [
        ("GET", "games"),
        ("POST", "games"),
        ("GET", other),
        ("GET", "studies"),
        ("GET", f"{path}/links"),
        ("DELETE", path),
        ("GET", f"{path}/../../games"),
    ]:
        assert refusal(ann.api, to, method=method)[0] == 403
    for link in [ann.link.replace("-0-", "-1-"), ann.link.replace(path[6:], other[6:])]:
        assert Client(link).send("GET", "").status == 403
    assert act(ann, path, "hint")["reply"]["text"].startswith("Look for")
    move(ann, path, peek(server, path))
    assert refusal(act, ann, path, "hint") == (403, "It is not your turn.")
    assert refusal(act, bob, path, "undo")[0] == refusal(act, bob, path, "finish")[0] == 403
    move(bob, path, peek(server, path))
    assert act(server, path, "finish")["over"]
    assert [turn["title"][:6] for turn in act(bob, path, "review")["reply"]["turns"]] == ["2. Bob"]
    assert act(ann, path, "again")["reply"]["text"] == "Waiting for Bob."
    before = {it["id"]: it for it in server.api("games")["games"]}
    assert act(bob, path, "again")["history"] == []
    [kept] = [it for it in server.api("games")["games"] if it["id"] not in before]
    assert kept == before[path[6:]] | {"id": kept["id"]}


def test_a_race_tells_no_word_until_all_have_finished(server):
    path, host = deal(server, "dice", grid=GRID, seconds="inf"), Client(server.link)
    ann, bob = seats(server, path)
    assert "face" not in json.dumps(act(ann, path, "ready"))
    assert refusal(act, ann, path, "word", word="plates")[0] == 403
    act(bob, path, "ready")
    for word in ("plates", "strain"):
        act(bob, path, "word", word=word)
    act(ann, path, "word", word="strain")
    assert refusal(act, ann, path, "hint")[0] == 403
    act(ann, path, "done")
    assert refusal(act, ann, path, "word", word="plates")[0] == 403
    host.api(path)
    host.api("games")
    answers = {word for word in Grid(GRID).solve().words if len(word) > 5} - {"strain", "letters"}
    for text in [*ann.heard, *host.heard]:
        assert answers.isdisjoint(re.findall("[a-z]+", text.lower()))
    assert act(bob, path, "done")["players"] == [["Ann", 0], ["Bob", 3]]
    assert ["Found by Bob", ["plates"]] in ann.api(path)["groups"]


def test_a_round_ends_by_its_clock_and_stays_ended(own_server):
    path = deal(own_server, "dice", ["Ann"], seconds=0.2)
    view = own_server.api(f"{path}/ready", {})
    for _ in range(3):  # A coarse clock may end a wait early.
        view = view if view["over"] else own_server.api(f"{path}?after={view['step']}")
    assert view["over"]
    own_server.kill()
    own_server.start()
    assert own_server.api(path)["over"]


def test_a_request_that_is_sent_twice_is_done_once(server):
    path = deal(server)
    for deed, details, events in [
        ("swap", {"tiles": []}, 1),
        ("swap", {"tiles": []}, 2),
        ("undo", {}, 1),
    ]:
        request = {"step": server.api(path)["step"], **details}
        server.api(f"{path}/{deed}", request)
        assert refusal(server.api, f"{path}/{deed}", request)[0] == 409
        assert len(server.api(path)["history"]) == events


def test_a_kill_in_mid_play_loses_no_confirmed_move(own_server):
    server = own_server
    board, race = (
        deal(server, players=["Ann", "greedy"]),
        deal(server, "dice", grid=GRID, seconds=3600),
    )
    racers, words, confirmed = seats(server, race), iter(Grid(GRID).solve().words), []
    for racer in racers:
        act(racer, race, "ready")

    def find_words(is_under_way):
        with suppress(Exception):
            for count, word in enumerate(words):
                if racers[0].api(f"{race}/word", {"word": word})["reply"]["ok"]:
                    confirmed.append(word)
                if count == 3:
                    is_under_way.set()
        is_under_way.set()

    for _ in range(3):
        settled(server, board)
        thread = threading.Thread(target=find_words, args=[is_under_way := threading.Event()])
        thread.start()
        is_under_way.wait()
        history = move(server, board, peek(server, board))["history"]
        server.kill()
        thread.join()
        server.start()
        assert settled(server, board)["history"][:-1] == history  # And the bot has answered.
        assert set(confirmed) <= set(racers[0].api(race)["found"])
    assert len(confirmed) >= 12


def test_a_move_that_cannot_be_kept_is_not_made(own_server):
    path = deal(own_server)
    game, file = peek(own_server, path), own_server.folder / f"{path}.json"
    own_server.api(path)
    file.unlink()
    file.mkdir()
    assert refusal(move, own_server, path, game)[0] == 507
    assert own_server.api(path)["history"] == []
    file.rmdir()
    assert len(move(own_server, path, game)["history"]) == 1


def test_a_damaged_file_stops_no_other(server):
    good = deal(server)
    text = (server.folder / f"{good}.json").read_text("utf-8")
    changes = [{"format": 2}, {"game": []}, {"saves": []}, {"saves": ["AAAA"]}, {"finished": 1}]
    contents = ["", text[:99], "[]", "\0", *(json.dumps(json.loads(text) | it) for it in changes)]
    for number, content in enumerate(contents):
        path = f"games/{number:012}"
        (server.folder / f"{path}.json").write_text(content, "utf-8")
        assert refusal(server.api, path)[0] == 422
        assert {good[6:], path[6:]} <= {it["id"] for it in server.api("games")["games"]}
        server.api(path, method="DELETE")
        assert not (server.folder / f"{path}.json").exists()


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("crossword", [["Zoë", 28], ["Greedy bot", 43]]),
        ("dice", [["Zoë", 3], ["Bob", 1]]),
        ("tiles", [["Score", 4]]),
    ],
)
def test_the_files_of_format_1_open(server, game, players):
    path = f"games/{len(game):f>12}"
    (server.folder / "games").mkdir(exist_ok=True)
    shutil.copy(FIXTURES / f"v1-web-{game}.json", server.folder / f"{path}.json")
    client = [*seats(server, path), server][0]
    assert client.api(path)["players"] == players
    assert act(server, path, "finish")["over"]
    assert not act(server, path, "again")["over"]


def test_a_bot_challenges_a_play_that_is_no_word(server):
    path = deal(server, players=["Ann", "greedy"], challenge="single")
    laid = [
        {**it, "row": 7, "col": 7 + at} for at, it in enumerate(server.api(path)["board"]["rack"])
    ]
    assert "dictionary" not in act(server, path, "check", laid=laid)["reply"]["text"]
    act(server, path, "play", laid=laid)
    assert re.match(r"Ann played .* taken back: .* Greedy bot", settled(server, path)["news"])
