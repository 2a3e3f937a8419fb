"""The routes of the games."""

from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import segno
from starlette.requests import Request

from ... import LexitileError
from ...crossword import Game
from ..crossword import DEFAULT_LEVEL, LEVELS
from ..play.session import Reply
from .api import Json, Refusal, body, describe, field, route
from .choices import OPTIONS, word_list_choices
from .crossword import CrosswordTable
from .dice import DiceTable
from .searches import think
from .store import reading
from .table import GAMES, Table
from .tiles import TilesTable

KINDS: dict[str, type[Table[Any]]] = {it.kind: it for it in (CrosswordTable, DiceTable, TilesTable)}
MOST_UNFINISHED, FINISHED_IN_MEMORY = 100, 20
_held: dict[str, Table[Any]] = {}
"""The unfinished games and a few finished ones. The last used is last."""
_open: WeakValueDictionary[str, Table[Any]] = WeakValueDictionary()
"""Also those that only a request still has, so that no game is open twice."""


def recorded(id: str) -> Game:
    """A crossword game to study. Until it is over, its record would show the racks."""
    if not (isinstance(table := _table(id), CrosswordTable) and table.is_over):
        raise Refusal("Only a finished crossword game can be studied.", 403)
    return table.sessions[0].game


async def _home(request: Request) -> Json:
    return {
        "games": GAMES.listing(),
        "options": OPTIONS,
        "words": word_list_choices(),
        "levels": LEVELS,
        "level": DEFAULT_LEVEL,
    }


async def _create(request: Request) -> Json:
    wish = await body(request)
    if (kind := KINDS.get(field(wish, "game", str))) is None:
        raise Refusal("There is no such game.")
    stored = await think(partial(kind.dealt, wish))
    (table := kind(_new_id(), stored)).keep()
    return {"id": table.id}


async def _look(request: Request) -> Json:
    """With `?after=STEP` it first waits a while for a later step."""
    table = _table(request.path_params["id"])
    if request.query_params.get("after") == str(table.step):
        await table.changed()
    return _view(_table(table.id), request.state.seat)


async def _act(request: Request) -> Json:
    data, seat, name = await body(request), request.state.seat, request.path_params["deed"]
    table = _table(request.path_params["id"])
    deed = partial(_again, table) if name == "again" else getattr(table, f"do_{name}", None)
    if deed is None or (table.is_shared and seat is None and name not in ("finish", "again")):
        raise Refusal("That cannot be done from here.", 403)
    reply = await deed(seat, data)
    table.keep()
    table.go_on()
    return _view(table, seat) | {"reply": reply._asdict() if isinstance(reply, Reply) else reply}


async def _again(table: Table[Any], seat: int | None, request: Json) -> Reply:
    """The next game takes this one's place, so that the seats' links go on working."""
    if not table.is_over:
        return Reply()
    table.wanting_another |= set(table.people) if seat is None else {seat}
    if others := [it for at, it in table.people.items() if at not in table.wanting_another]:
        return Reply(f"Waiting for {', '.join(others)}.")
    step, following = table.step, await think(partial(table.dealt, table.stored))
    if step == table.step:
        GAMES.write(kept := _new_id(), table.stored)
        try:
            table.keep(following)
        except (OSError, LexitileError):
            GAMES.delete(kept)
            raise
        table.wanting_another.clear()
    return Reply()


async def _links(request: Request) -> list[Json]:
    table, site = _table(request.path_params["id"]), request.state.site
    # The host's own address has proved to work, unless it is loopback.
    host = request.headers["host"] if request.headers["host"] in site.hosts[:-1] else site.hosts[0]
    links = []
    for seat, name in table.people.items() if table.is_shared else ():
        link = f"http://{host}/{site.seat_key(table.id, seat)}/"
        code = segno.make(link).svg_data_uri(light="#fff", omitsize=True)
        links.append({"name": name, "link": link, "code": code, "isNear": len(site.hosts) == 1})
    return links


async def _delete(request: Request) -> None:
    GAMES.delete(id := request.path_params["id"])
    if table := _open.pop(id, None):
        _held.pop(id, None)
        table.is_deleted = True
        table.announce()


def _table(id: str) -> Table[Any]:
    if (table := _open.get(id)) is None:
        stored = GAMES.read(id)
        with reading():
            try:
                _view(table := KINDS[stored["game"]](id, stored), 0)
            except LexitileError as error:
                raise Refusal(f"This game cannot be opened: {describe(error)}", 422) from None
        finished = [other for other, it in _held.items() if all(it.stored["finished"])]
        for other in finished[:-FINISHED_IN_MEMORY]:
            del _held[other]
    _held.pop(id, None)
    _open[id] = _held[id] = table
    table.go_on()
    return table


def _view(table: Table[Any], seat: int | None) -> Json:
    """The host of a shared game has no seat, and sees only how it stands."""
    view = {"game": table.kind, "aim": table.aim, "step": table.step, "over": table.is_over}
    if table.is_shared and seat is None:
        return view | {"standing": table.standing}
    return view | {"shared": table.is_shared} | table.view(seat)


def _new_id() -> str:
    if sum(not it["over"] for it in GAMES.listing()) >= MOST_UNFINISHED:
        raise Refusal(f"{MOST_UNFINISHED} games are unfinished. End or delete one first.", 429)
    return GAMES.new_id()


ROUTES = [
    route("GET", "games", _home),
    route("POST", "games", _create),
    route("GET", "games/{id}", _look),
    route("DELETE", "games/{id}", _delete),
    route("GET", "games/{id}/links", _links),
    route("POST", "games/{id}/{deed}", _act),
]
