"""The study's routes."""

import asyncio
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from lexitile import Lexicon, word_lists
from lexitile.crossword import Bot, Game, Position, Record, review
from tests.support import FIXTURES, folder_from
from tests.web.playing import deal, seats
from tests.web.server import Refused
from tests.web.studying import GCG, Study, tiles

CGP = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEHNOSZ/ 0/10 0"


@pytest.fixture(scope="module")
def game():
    game = Game(["Ann", "Bob"], rng=11)
    while not game.over:
        game.play(Bot("greedy").choose(game.position))
    return game


@pytest.mark.parametrize(
    "data",
    [
        GCG.encode(),
        GCG.replace("\n", "\r\n").encode("utf-16"),
        GCG.partition("\n")[2].encode("latin-1"),
    ],
    ids=["utf-8", "utf-16", "latin-1"],
)
def test_a_gcg_comes_back_whole_in_any_encoding(server, data):
    study = Study(server, data)
    assert (study.view["title"], study.view["names"]) == ("Club night", ["Ann Émile", "Bob"])
    assert [it["scores"] for it in study.view["turns"]] == [[0, 0], *[[10, 0]] * 3, [10, 6]]
    assert [it["whole"] for it in study.view["turns"]] == [True, True, True, False, False]
    assert Record.from_gcg(study.gcg()) == Record.from_gcg(GCG)


def test_a_save_a_line_of_cgp_and_a_typed_board_open(server, game):
    assert Study(server, game.to_bytes()).gcg() == game.to_gcg()
    assert Position(Study(server, CGP).last["cgp"]) == Position(CGP)
    typed = Study(server, "\n".join(["." * 15] * 7 + ["......CTA......"] + ["." * 15] * 7))
    assert typed.last["warnings"] == ["on the board, but not in the dictionary: 8G CTA"]


def test_the_choices_of_words_and_rules_hold(server):
    study = Study(server, CGP, words="lexitile-small", options={"bingo": "35"})
    assert study.look()["words"] == "lexitile-small"
    assert "bb 35;" in study.last["cgp"]


def test_a_kept_list_brings_its_language(own_server):
    word_lists.add(Lexicon(["chal", "chale"], language="spanish"), "Mine")
    study = Study(own_server, b"", kind="position", words="Mine")
    study.change("set_up", laid=tiles(7, 7, ["ch", "A", "L"]), scores=[0, 0])
    study.change("rack", rack="e")
    assert study.ask("analysis", depth=0)["moves"][0]["move"] == "8H [ch]ALE"
    study = Study(own_server, b"", kind="sheet", players=["A", "B"], words="Mine")
    study.change("move", move="8h [ch]al")
    assert Study(own_server, study.gcg()).view["words"] == "Mine"


def test_only_the_host_opens_a_study_and_only_of_a_finished_game(server):
    path, study = deal(server, shared=True), Study(server)
    with pytest.raises(Refused, match="403"):
        Study(server, b"", kind="game", game=path.removeprefix("games/"))
    for asked in ["studies", f"studies/{study.id}/0", f"studies/{study.id}/0/gcg"]:
        with pytest.raises(Refused, match="403"):
            seats(server, path)[0].api(asked)


def test_nothing_names_a_path(server, tmp_path):
    (path := tmp_path / "list.txt").write_text("cat\n", "utf-8")
    assert Study(server, GCG.replace("CSW21", str(path))).view["words"] == "lexitile-games"
    assert Study(server, f"{CGP} lex {path};").view["words"] == "lexitile-games"
    with pytest.raises(Refused, match="no list is kept"):
        Study(server, words=str(path))
    for option in ["tiles", "layout"]:
        with pytest.raises(Refused, match="no choice"):
            Study(server, CGP, options={option: str(path)})
    with pytest.raises(Refused):
        Study(server, str(path))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xef\xbb\xbf", "nothing in it"),
        (GCG.replace("8G CAT", "8G C4T"), "line 7"),
        (GCG + ">Ann: A (time) -1 0\n" * 300, "at most 300 events"),
        (GCG + "#note" + " " * 1_000_000, "1000000"),
        (Game(rng=1).to_bytes()[:-3], "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_refused_and_not_kept(server, data, cause):
    before = server.api("studies")
    with pytest.raises(Refused, match=f"400 .*{cause}"):
        Study(server, data)
    assert server.api("studies") == before


def test_variations_leave_the_main_line_alone(server):
    study = Study(server)
    main = study.moves()
    assert study.change("move", 0, move="8d cheat")["line"] == 1
    assert (study.last["scores"], study.last["typed"]) == ([26, 0], "EINRSTZ")
    study.change("move", laid=tiles(7, 8, "S"))
    assert study.change("move", 1, move="-Z")["forks"][1:] == [[0, "1. 8D CHEAT"], [1, "2. -Z"]]
    assert study.moves() == ["8D CHEAT", "-Z"]
    study.look(1)
    assert study.moves() == ["8D CHEAT", "8D CHEATS"]
    assert study.change("drop")["forks"] == [[0, "Main line"], [1, "2. -Z"]]
    assert study.moves() == main
    study.change("rack", 3, rack="aeinrst")
    assert (study.view["line"], study.last["whole"], study.moves()) == (2, True, main[:-1])
    assert Record.from_gcg(study.gcg()) == Record.from_gcg(GCG)


def test_a_game_is_written_down_to_its_ending(server, game):
    study = Study(server, b"", kind="sheet", players=["Ann", "Bob"])
    for event in game.history[:-1]:
        study.change("move", move=event.notation)
    assert (study.last["over"], study.last["scores"]) == (True, game.scores)
    study.change("undo")
    assert not study.last["over"]
    study.change("rack", rack=game.history[-2].rack)
    study.change("move", move="-")
    assert f"({study.last['typed']})" == game.history[-1].notation
    study.change("rack", 0, rack=game.history[0].rack)
    assert (study.view["line"], study.view["turns"][0]["whole"]) == (0, True)


def test_a_sheet_takes_challenges_and_wrong_scores(server):
    study = Study(server, b"", kind="sheet", players=["A", "B", "C"], options={"challenge": "5pt"})
    for move in ["8g qi", "(challenge)", "8G QIZ", "--", "-3", "8G QIs +12"]:
        study.change("move", move=move)
    assert study.last["scores"] == [22 + 5 + 12, 0, 0]
    assert study.last["warnings"] == ["8G QIs scores 11, but its 12 stands"]


def test_a_position_is_set_up_from_any_tiles(server):
    study = Study(server, b"", kind="position")
    study.change("set_up", laid=tiles(0, 0, "z"), scores=[-4, 300])
    assert study.last["cgp"].startswith("z14/15/15/15/15/15/15/15/15/15/15/15/15/15/15 / -4/300 0")
    with pytest.raises(Refused, match="rack first"):
        study.change("move", move="-")
    study.change("rack", rack="ZA")
    with pytest.raises(Refused, match="Z"):
        study.change("set_up", laid=tiles(7, 7, "Z"), scores=[0, 0])
    study.change("move", move="1A .A")
    assert study.last["scores"] == [-3, 300]
    with pytest.raises(Refused, match="without moves"):
        study.change("set_up", laid=[], scores=[0, 0])


@pytest.mark.parametrize(
    "deed",
    [
        {"do": "move", "move": "1A DOG"},
        {"do": "move", "turn": 0, "move": "8G DOG"},
        {"do": "move", "laid": tiles(-1, 99, "A")},
        {"do": "rack", "rack": "ZZZ"},
        {"do": "note", "note": "\0"},
        {"do": "note", "note": "x" * 5001},
        {"do": "note", "note": "x", "revision": 0},
        {"do": "note", "note": "x", "turn": -1},
        {"do": "note", "note": "x", "line": 1},
        {"do": "undo"},
        {"do": "drop"},
        {"do": 7},
    ],
    ids=lambda deed: str(deed["do"]),
)
def test_a_refused_change_changes_nothing(server, deed):
    study = Study(server)
    before = study.view
    with pytest.raises(Refused, match=r"^40"):
        study.change(**deed)
    assert study.look() == before
    server.api(f"studies/{study.id}", method="DELETE")


def test_a_study_holds_fifty_lines(server):
    study = Study(server)
    for _ in range(49):
        study.change("rack", 0, rack="AB", line=0)
    with pytest.raises(Refused, match="at most 50 lines"):
        study.change("move", 0, move="-", line=0)


def test_the_analysis_is_that_of_a_review(server, game):
    study = Study(server)
    for turn, verdict in enumerate(review(Record.from_gcg(GCG))):
        found = study.ask("analysis", turn, depth=0)
        assert (found.get("lost"), found["best"]) == (
            verdict.lost,
            verdict.best and str(verdict.best),
        )
        assert 0 < found["win"] < 1
        assert sum(it["made"] for it in found["moves"]) == (turn < 3)
    assert study.look()["turns"][3]["finding"] == found

    study, end = Study(server, game.to_bytes()), len(game.record().turns)
    assert "spread" in study.ask("analysis", end - 1, depth=0)["moves"][0]
    assert study.ask("analysis", depth=0)["win"] == (study.last["seat"] in game.winners)


def test_a_search_ends_when_its_page_hangs_up(monkeypatch):
    requests = pytest.importorskip("starlette.requests")
    from lexitile._cli.web import study as routes

    routes.STUDIES.write("0" * 12, json.loads((FIXTURES / "v1-study.json").read_bytes()))
    began = threading.Event()
    monkeypatch.setattr(routes, "SECONDS", [10**6])
    monkeypatch.setattr(routes, "LONGEST_WAIT", 0.01)
    finding = routes.Turn.finding
    monkeypatch.setattr(routes.Turn, "finding", lambda *a, **k: began.set() or finding(*a, **k))
    messages = [{"type": "http.request", "body": b'{"line": 0, "turn": 0, "depth": 0}'}]

    async def receive():
        if messages:
            return messages.pop()
        await asyncio.to_thread(began.wait, 120)
        return {"type": "http.disconnect"}

    scope = {"type": "http", "method": "POST", "path_params": {"id": "0" * 12}}
    answer = routes._analyse(requests.Request(scope, receive))
    # Playwright may have a loop running on this thread.
    with ThreadPoolExecutor() as other, pytest.raises(routes.Refusal, match="stopped"):
        other.submit(asyncio.run, asyncio.wait_for(answer, 120)).result()
    assert began.is_set()


def test_a_killed_server_loses_nothing_and_a_stored_study_opens_whole(own_server):
    study = Study(own_server)
    study.change("note", 0, note="CHEAT\n#1")
    before = study.change("move", 1, move="8G CATS")
    own_server.kill()
    shutil.copy(FIXTURES / "v1-study.json", own_server.folder / f"studies/{'0' * 12}.json")
    (own_server.folder / f"studies/{'1' * 12}.json").write_text('{"format": 1}', "utf-8")
    own_server.start()
    assert study.look(1) == before
    assert Record.from_gcg(study.gcg()).events[0].notes == ("Too hasty.", "CHEAT", "#1")
    assert sorted(it["title"] for it in own_server.api("studies"))[-1] == "Its file is damaged."

    study.id = "0" * 12
    assert study.look(1)["forks"][1:] == [[1, "2. 8G CATS"]]
    assert (study.moves(), study.last["typed"]) == (["8G CAT", "8G CATS"], "EHLOOXY")
    assert (study.view["words"], study.view["turns"][1]["note"]) == ("lexitile-small", "Safer")
    assert "bb 35;" in study.last["cgp"]
    assert Record.from_gcg(study.gcg()).events[0].notes == ("Too hasty.", "CHEAT was better")


def test_real_games_open_and_come_back_whole(server):
    paths = sorted((folder_from("LEXITILE_REFERENCE") / "gcg").glob("*.gcg"))[::8]
    for path in paths:
        study = Study(server, path.read_bytes())
        assert study.gcg() == Record.load(path).to_gcg()
        assert study.last["scores"] == Record.load(path).scores
    assert paths
