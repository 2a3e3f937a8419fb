"""The command, the guard and the limits."""

import asyncio
import errno
import os
import signal
import socket
import sys
import threading
import time
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from lexitile import Lexicon, LexitileError, word_lists
from lexitile._cli import main
from lexitile._cli.web.api import Refusal
from lexitile._cli.web.guard import Site
from tests.support import run_python
from tests.web.playing import act, deal, peek, refusal, seats


def test_a_kept_secret_gives_the_same_links_in_every_release():
    key = Site("0123456789abcdef" * 2, []).seat_key("00000000abcd", 1)
    assert key == "00000000abcd-1-c95c2d20ba4103f53ceb4e2e42f62b55"


def test_every_request_needs_the_secret(server):
    secret = urlsplit(server.link).path
    for path in [
        "/",
        "/main.js",
        "/api/games",
        f"{secret[:-2]}/",
        f"{secret[:-1]}0/main.js",
        "/%ff/",
    ]:
        assert server.send("GET", path).status == 403
    page = server.send("GET", "")
    assert page.status == 200
    assert "default-src 'self'" in page.getheader("content-security-policy")
    assert server.send("GET", "main.js").getheader("content-type").startswith("text/javascript")


@pytest.mark.skipif(sys.platform == "win32", reason="its browser is `echo`")
def test_the_browser_is_given_a_link_that_works_once_and_never_the_secret(own_server):
    own_server.kill()
    own_server.env["BROWSER"] = "echo"
    own_server.start(options=())
    given = next(line for line in own_server.process.stdout if line.startswith("http"))
    ticket, secret = urlsplit(given.strip()).path, urlsplit(own_server.link).path
    assert secret not in given
    assert own_server.send("GET", f"{ticket}api/games").status == 403
    assert own_server.send("GET", ticket, headers={"Host": "example.test"}).status == 403
    forwarded = {"X-Forwarded-For": "127.0.0.1:1"}  # It must not stand for the real address.
    assert own_server.send("GET", ticket, headers=forwarded).getheader("location") == secret
    assert own_server.send("GET", ticket).status == 403


@pytest.fixture
def visit():
    """Gives the scope of a request for a link, on a connection that is really open."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
    ):
        ends = {"client": client.getsockname(), "server": client.getpeername()}
        yield lambda link: {"path": urlsplit(link).path, **ends}


def test_a_link_that_no_browser_used_runs_out(monkeypatch, visit):
    site, now = Site("0" * 32, ["127.0.0.1:1"]), time.monotonic()
    first, second = visit(site.ticket()), visit(site.ticket())
    assert site.redeem(first)
    monkeypatch.setattr(time, "monotonic", lambda: now + 600)
    assert not site.redeem(second)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no other user sees the link")
def test_another_user_can_neither_use_the_browser_s_link_nor_spend_it(monkeypatch, visit):
    site, user = Site("0" * 32, ["127.0.0.1:1"]), os.geteuid()
    request = visit(site.ticket())
    with monkeypatch.context() as as_another, pytest.raises(Refusal, match="printed"):
        as_another.setattr(os, "geteuid", lambda: user + 1)
        site.redeem(request)
    assert site.redeem(request)


def test_a_wrong_host_or_origin_is_refused(server):
    port = urlsplit(server.link).port
    for headers, status in [
        ({"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}, 200),
        ({"Host": f"example.test:{port}"}, 403),
        ({"Host": "127.0.0.1"}, 403),
        ({"Origin": "http://example.test"}, 403),
        ({"Origin": f"http://127.0.0.1:{port - 1}"}, 403),
        ({"Origin": "null"}, 403),
    ]:
        assert server.send("GET", "api/games", headers=headers).status == status, headers


def test_a_large_upload_is_refused_before_it_is_sent(server):
    for headers in [{"Content-Length": str(2**20 + 1)}, {"Transfer-Encoding": "chunked"}]:
        response = server.send("POST", "api/games", headers=headers)
        assert (response.status, response.text) == (413, "That is too large: the limit is 1 MB.")


def test_no_request_names_a_file(server, tmp_path):
    (board := tmp_path / "board").write_text("...\n...\n...\n", "utf-8")
    for game, name in [
        ("crossword", "layout"),
        ("tiles", "tiles"),
        ("dice", "dice"),
        ("dice", "words"),
        ("dice", "save"),
        ("crossword", "gcg"),
    ]:
        assert "That is no choice for" in refusal(deal, server, game, **{name: board})[1]
    assert refusal(deal, server, "dice", grid=f"--save={board}.save")[0] == 400
    assert refusal(deal, server, seed=f"1 --gcg={board}.gcg")[0] == 400
    wish = {"game": "tiles", "players": ["A"], "words": str(board)}
    assert "no list is kept" in refusal(server.api, "games", wish)[1]
    assert [*tmp_path.iterdir()] == [board]
    for path in ["..%2fapp.py", "../app.py", "api/games/..%2f..%2fsecret", "api/games/secret"]:
        assert server.send("GET", path).status == 404


@pytest.mark.parametrize("game", ["crossword", "dice", "tiles"])
def test_bad_requests_get_a_refusal_and_change_nothing(server, game):
    path = deal(server, game, ["Ann", "Bob"][: 1 + (game == "crossword")])
    if game == "dice":
        act(server, path, "ready")
    tile = {"row": 0, "col": 0, "letters": "E", "points": 1, "blank": False}
    odd = [None, -1, 2**70, "", "\ud800", "x" * 9999, [], {}]
    tiles = [odd, *([tile | {name: value}] for name in tile for value in odd)]
    bodies = [b"", b"[", b"\xff", b"[" * 99999, [], *({"word": it} for it in odd)]
    bodies += [{"step": 1, "laid": it, "tiles": it} for it in tiles if game != "dice"]
    for deed in {"crossword": ["check", "play"], "dice": ["word", "x"], "tiles": ["lay"]}[game]:
        for body in bodies:
            assert server.send("POST", f"api/{path}/{deed}", body).status in (200, 400, 403), body
    for value in odd:
        for wrong in [{"players": [value]}, {"words": value}, {"options": {"seed": value}}]:
            wish = {"game": game, "players": ["Ann", "Bob"], **wrong}
            if wrong != {"options": {"seed": ""}}:
                assert server.send("POST", "api/games", wish).status == 400, wrong
    assert {score for _, score in server.api(path)["players"]} == {0}


def test_a_kept_list_brings_its_language(own_server):
    word_lists.add(Lexicon(["chal", "ola"], language="spanish"), "mine")
    word_lists.set_default("mine")
    assert own_server.api("games")["words"][0] == ["mine", "mine"]
    paths = [
        deal(own_server),
        deal(own_server, "dice", ["Ann"]),
        deal(own_server, "tiles", ["Ann"]),
    ]
    assert "CH" in [tile["letters"] for tile in own_server.api(paths[0])["board"]["alphabet"]]
    word_lists.remove("mine")
    own_server.kill()
    own_server.start()
    for path in paths:
        assert "cannot be opened" in refusal(own_server.api, path)[1]


def test_the_options_mean_what_they_do_in_the_terminal(server):
    game = peek(server, deal(server, players=["Ann", "strong"], layout="super", rack_size=8))
    assert (game.players, game.rules.layout, len(game.racks[0])) == (
        ["Ann", "Strong bot"],
        "super",
        8,
    )
    path = deal(server, "dice", ["Ann"], dice="big", scoring="tiles", word_bonus="0,0=2 1,1=3")
    round = peek(server, path)
    assert (round.grid.rows, round.min_length) == (5, 4)
    assert round.scoring.word_bonus == {(0, 0): 2, (1, 1): 3}
    assert "must be a person" in refusal(deal, server, players=["strong", "casual"])[1]


def test_too_many_searches_are_refused_but_bots_go_on():
    pytest.importorskip("starlette")
    from lexitile._cli.web.searches import search, think

    async def crowd():
        done = threading.Event()
        running = [search(done.wait), search(done.wait)]
        with pytest.raises(LexitileError, match="2 searches are running"):
            search(int)
        await think(done.set)
        await asyncio.gather(*running)
        return await search(lambda: "again")

    # Playwright may have a loop running on this thread.
    results = []
    thread = threading.Thread(target=lambda: results.append(asyncio.run(crowd())))
    thread.start()
    thread.join()
    assert results == ["again"]


def test_a_second_server_leaves_the_games_alone(own_server, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert main(["web", "--no-open", "--port=0"]) == 2
    assert "already running" in capsys.readouterr().err


def test_a_port_that_is_taken_is_named(server, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    port = urlsplit(server.link).port
    assert main(["web", "--no-open", f"--port={port}"]) == 2
    assert f"port {port} of 127.0.0.1 is not free" in capsys.readouterr().err


@pytest.mark.parametrize("sharing", [False, True])
def test_it_listens_on_loopback_and_only_with_share_on_private_addresses(
    sharing, monkeypatch, capsys, tmp_path
):
    serve = pytest.importorskip("lexitile._cli.web.serve")
    addresses = ["127.0.0.1", "172.17.0.1", "169.254.1.1", "100.64.0.1", "10.0.0.9", "192.168.1.5"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=it, is_IPv4=True) for it in addresses])
    bound = []

    def listen(place):
        if place[0] == "10.0.0.9":  # Windows also lists an adapter that is unplugged.
            raise OSError(errno.EADDRNOTAVAIL, "not available")
        bound.append(place[0])
        return SimpleNamespace(getsockname=lambda: place, setsockopt=lambda *_: None)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(serve.ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(serve.socket, "create_server", listen)
    monkeypatch.setattr(serve.Server, "run", lambda *_: None)
    assert main(["web", "--no-open", *["--share"] * sharing]) == 0
    assert bound == ["192.168.1.5", "172.17.0.1"] * sharing + ["127.0.0.1"]
    printed = capsys.readouterr().out
    assert ("http://192.168.1.5:8742/" in printed) == ("█▀" in printed) == sharing


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_ctrl_c_does_not_wait_for_a_bot(own_server):
    path = deal(own_server, players=["expert", "Ann"], shared=True)
    assert seats(own_server, path)[0].api(path)["viewer"] == 1
    own_server.process.send_signal(signal.SIGINT)
    assert own_server.process.wait(60) == 130


def test_without_the_extra_it_says_how_to_install_it():
    code = """if True:
        import sys
        from lexitile._cli import main
        sys.modules["starlette"], sys.stderr = None, sys.stdout
        main(["--help"])
        assert not [name for name in sys.modules if "_cli.web." in name]
        assert main(["web"]) == 2"""
    assert "with its extra `web`" in run_python(code)
