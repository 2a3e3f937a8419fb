"""Limits, damage and refusals: nothing is lost, nobody is held up, and the words fit the page."""

import asyncio
import gc
import gzip
import json
import re
import shutil
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from lexitile import Lexicon, LexitileError, word_lists
from lexitile._cli.crossword.session import CrosswordSession
from lexitile.crossword import Game
from tests.support import FIXTURES
from tests.web.playing import act, deal, refusal
from tests.web.studying import GCG, Study

PATIENCE = 60


@pytest.fixture
def games():
    """The routes' module, in this process."""
    return pytest.importorskip("lexitile._cli.web.games")


def run(coroutine):
    """Playwright may have a loop running on this thread."""
    with ThreadPoolExecutor() as other:
        return other.submit(asyncio.run, asyncio.wait_for(coroutine, PATIENCE)).result()


def request(data=None, **path):
    async def body():
        return json.dumps(data).encode()

    state = SimpleNamespace(seat=None)
    return SimpleNamespace(body=body, path_params=path, query_params={}, state=state)


async def dealt(games, *players, game="crossword"):
    return (await games._create(request({"game": game, "players": players})))["id"]


async def do(games, id, deed):
    step = (await games._look(request(id=id)))["step"]
    return await games._act(request({"step": step}, id=id, deed=deed))


def copies(server, path, numbers):
    for number in numbers:
        shutil.copy(server.folder / f"{path}.json", server.folder / f"games/{number:012}.json")


def test_no_game_gives_way_to_a_new_one(own_server):
    first = deal(own_server, "tiles", ["Ann"])
    copies(own_server, first, range(99))
    full = (429, "100 games are unfinished. End or delete one first.")
    assert refusal(deal, own_server) == full
    act(own_server, first, "finish")
    copies(own_server, first, range(100, 200))
    second = deal(own_server)
    assert refusal(act, own_server, first, "again") == full
    own_server.api(second, method="DELETE")
    assert not act(own_server, first, "again")["over"]
    assert sum(it["over"] for it in own_server.api("games")["games"]) == 101


def test_finished_games_have_a_limit_and_are_neither_held_nor_read_again(games, monkeypatch):
    monkeypatch.setitem(vars(games.GAMES), "most", 30)

    async def fill():
        tables = []
        for _ in range(30):
            await do(games, id := await dealt(games, "Ann", game="tiles"), "finish")
            tables.append(weakref.ref(games._table(id)))
        for one_more in (dealt(games, "Ann", game="tiles"), do(games, id, "again")):
            with pytest.raises(LexitileError, match="Only 30 games can be kept"):
                await one_more
        gc.collect()
        assert tables[0]() is None
        home = await games._home(request())
        monkeypatch.setattr(type(games.GAMES), "read", None)
        assert await games._home(request()) == home
        assert [it["over"] for it in home["games"]] == [True] * 30

    run(fill())


def test_experts_and_hints_hold_up_no_other_game(games, monkeypatch):
    done, choice = threading.Event(), CrosswordSession._choice

    def slowly(session, bot):
        if bot.level == "expert":
            done.wait(PATIENCE)
        return choice(session, session.bot("greedy"))

    async def crowd():
        for _ in range(3):
            await games._look(request(id=await dealt(games, "expert", "Ann")))
        *asking, last = [await dealt(games, "Ann", "Bob") for _ in range(3)]
        hints = [asyncio.create_task(do(games, id, "hint")) for id in asking * 2]
        await asyncio.sleep(0)
        with pytest.raises(LexitileError, match="2 hints are"):
            await do(games, last, "hint")
        table = games._table(await dealt(games, "greedy", "Ann"))
        await table.changed()
        assert table.sessions[0].game.history
        done.set()
        assert all(it["reply"]["text"] for it in await asyncio.gather(*hints))
        assert (await do(games, last, "hint"))["reply"]["text"]

    monkeypatch.setattr(CrosswordSession, "_choice", slowly)
    try:
        run(crowd())
    finally:
        done.set()


def test_a_next_game_that_cannot_be_kept_changes_nothing(games, monkeypatch):
    write = type(games.GAMES).write

    async def fail():
        await do(games, id := await dealt(games, "Ann", "Bob"), "finish")
        before = await games._home(request()), await games._look(request(id=id))

        def write_others(store, other, data):
            if other == id:
                raise OSError("full")
            write(store, other, data)

        monkeypatch.setattr(type(games.GAMES), "write", write_others)
        with pytest.raises(OSError, match="full"):
            await do(games, id, "again")
        assert (await games._home(request()), await games._look(request(id=id))) == before

    run(fail())


def test_a_move_is_taken_back_even_if_its_list_is_gone(own_server):
    word_lists.set_default(word_lists.add(Lexicon(["cat"]), "mine"))
    path = deal(own_server)
    own_server.api(path)
    word_lists.remove("mine")
    (file := own_server.folder / f"{path}.json").unlink()
    file.mkdir()
    assert refusal(act, own_server, path, "swap", tiles=[])[0] == 507
    assert own_server.api(path)["history"] == []


def test_no_refusal_names_an_option_or_a_path(own_server):
    server, french = own_server, {"tiles": "french"}
    word_lists.set_default(word_lists.add(Lexicon(["ola"], language="spanish"), "mine"))
    saved = deal(server)
    server.kill()
    server.start()
    told = [refusal(Study, server)]
    word_lists.path("mine").write_bytes(word_lists.path("mine").read_bytes()[:-1])
    told += [refusal(server.api, saved), refusal(deal, server)]
    word_lists.remove("mine")
    told += [
        refusal(deal, server, **french),
        refusal(deal, server, bingo="many"),
        refusal(deal, server, "dice", word_bonus="x"),
        refusal(Study, server, b"", kind="position", options=french),
        refusal(Study, server, Game(rng=1).to_bytes(), options={"bingo": "1"}),
        refusal(Study, server, gzip.compress(GCG.encode() * 9999)),
    ]
    assert [text for _, text in told if re.search(r"--\w|\w=|[/\\]", text)] == []
    assert "under Words" in told[3][1]


def test_a_study_keeps_its_list_when_the_default_changes(own_server):
    study = Study(own_server)
    word_lists.set_default(word_lists.add(Lexicon(["ola"], language="spanish"), "mine"))
    own_server.kill()
    own_server.start()
    assert study.look()["words"] == "lexitile-games"


def test_odd_requests_get_no_server_error(server):
    numbers = ["nan", "-1", "0", "1e308", "9" * 30, "\0", "0,0=" + "9" * 30, "-1,0=2"]
    for game, options in server.api("games")["options"].items():
        for name in [name for name, (_, takes) in options.items() if isinstance(takes, str)]:
            for value in numbers:
                wish = {"game": game, "players": ["Ann", "Bob"], "options": {name: value}}
                answer = server.send("POST", "api/games", wish)
                assert answer.status in (200, 400), wish
                if answer.status == 200:
                    server.api(path := f"games/{json.loads(answer.text)['id']}")
                    server.api(path, method="DELETE")
    assert len(server.api(f"{deal(server, players=['3'], shared=True)}/links")) == 3

    study, tile = Study(server, b"", kind="position"), {"letters": "A", "points": 1, "blank": False}
    assert server.send("GET", f"api/studies/{study.id}/{'9' * 5000}").status == 414
    for odd in [2**70, -1, "\ud800", "[", "x" * 9999, float("nan")]:
        laid = [[{"row": 7, "col": 7, **tile, name: odd}] for name in ["row", *tile]]
        bodies = [{"do": name, name: odd} for name in ("move", "rack", "note")]
        bodies += [{"do": "set_up", "laid": it, "scores": [0, 0]} for it in laid]
        for body in [*bodies, {"do": "set_up", "laid": [], "scores": [odd, 0]}]:
            place = {"line": 0, "turn": 0, "revision": study.look()["revision"]}
            for what in ("change", "score"):
                answer = server.send("POST", f"api/studies/{study.id}/{what}", place | body)
                assert answer.status in (200, 400), body


@pytest.mark.parametrize("filler", ["\n", ">"])
def test_an_upload_is_told_apart_in_one_pass(own_server, filler):
    assert "too large" in refusal(Study, own_server, filler * 1_000_000)[1]


@pytest.mark.parametrize(
    ("fixture", "change"),
    [
        ("web-dice", {"players": ["Ann"]}),
        ("web-dice", {"step": float("inf")}),
        ("web-dice", {"ready": ["a", 0]}),
        ("study", {"source": "A"}),
        ("study", {"rules": {"bongo": 1}}),
        ("study", {"lines": [{"moves": [[]]}]}),
        ("study", {"lines": [{"notes": []}]}),
    ],
    ids=str,
)
def test_damage_inside_a_file_is_named(server, fixture, change):
    folder, line = ("studies", "/0") if fixture == "study" else ("games", "")
    path = f"{folder}/{'d' * 12}"
    (server.folder / folder).mkdir(exist_ok=True)
    stored = json.loads((FIXTURES / f"v1-{fixture}.json").read_bytes()) | change
    (server.folder / f"{path}.json").write_text(json.dumps(stored), "utf-8")
    try:
        assert refusal(server.api, path + line) == (422, "Its file is damaged.")
    finally:
        server.api(path, method="DELETE")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs file modes")
def test_a_folder_that_was_opened_to_others_is_closed_again(own_server):
    own_server.kill()
    own_server.folder.chmod(0o755)
    own_server.start()
    assert own_server.folder.stat().st_mode & 0o777 == 0o700
