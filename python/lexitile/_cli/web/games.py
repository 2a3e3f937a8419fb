"""The routes of the games."""

from functools import partial
from typing import Any

import segno
from starlette.requests import Request

from ... import LexitileError
from ...crossword import Game
from ..crossword import DEFAULT_LEVEL, LEVELS
from ..messages import describe
from ..play.session import Reply
from .api import Json, Refusal, body, field, route
from .choices import OPTIONS, word_list_choices
from .crossword import CrosswordTable
from .dice import DiceTable
from .searches import think
from .table import GAMES, Table
from .tiles import TilesTable

KINDS: dict[str, type[Table[Any]]] = {it.kind: it for it in (CrosswordTable, DiceTable, TilesTable)}
_open: dict[str, Table[Any]] = {}


def recorded(id: str) -> Game:
    """A crossword game to study. Until it is over, its record would show the racks."""
    if not (isinstance(table := _table(id), CrosswordTable) and table.is_over):
        raise Refusal("Only a finished crossword game can be studied.", 403)
    return table.sessions[0].game


async def _home(request: Request) -> Json:
    return {
        "games": [*map(_entry, GAMES.ids())],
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
        GAMES.write(_new_id(sparing=table.id), table.stored)
        table.store(following)
        table.restore(table.stored)
        table.wanting_another.clear()
    return Reply()


async def _links(request: Request) -> list[Json]:
    table, site = _table(_hosts(request)), request.state.site
    # The host's own address has proved to work, unless it is loopback.
    host = request.headers["host"] if request.headers["host"] in site.hosts[:-1] else site.hosts[0]
    links = []
    for seat, name in table.people.items() if table.is_shared else ():
        link = f"http://{host}/{site.seat_key(table.id, seat)}/"
        code = segno.make(link).svg_data_uri(light="#fff", omitsize=True)
        links.append({"name": name, "link": link, "code": code, "isNear": len(site.hosts) == 1})
    return links


async def _delete(request: Request) -> None:
    _forget(_hosts(request))


def _hosts(request: Request) -> str:
    """The game of a request that only the host may make."""
    if request.state.seat is not None:
        raise Refusal("Only the host can do that.", 403)
    return str(request.path_params["id"])


def _table(id: str) -> Table[Any]:
    if id not in _open:
        stored = GAMES.read(id)
        try:
            _open[id] = KINDS[stored["game"]](id, stored)
        except LexitileError as error:
            raise Refusal(f"This game cannot be opened: {describe(error)}", 422) from None
        except (LookupError, TypeError, ValueError):
            raise Refusal("Its file is damaged.", 422) from None
    _open[id].go_on()
    return _open[id]


def _view(table: Table[Any], seat: int | None) -> Json:
    """The host of a shared game has no seat, and sees only how it stands."""
    view = {"game": table.kind, "aim": table.aim, "step": table.step, "over": table.is_over}
    if table.is_shared and seat is None:
        return view | {"standing": table.standing}
    return view | {"shared": table.is_shared} | table.view(seat)


def _entry(id: str) -> Json:
    try:
        stored = GAMES.read(id)
        entry = {name: field(stored, name, str) for name in ("game", "standing")}
        return entry | {"id": id, "over": all(field(stored, "finished", list))}
    except Refusal as refusal:
        return {"id": id, "standing": str(refusal), "over": False}


def _new_id(sparing: str = "") -> str:
    """When all places are taken, the oldest finished game gives way."""
    if len(ids := GAMES.ids()) >= GAMES.most:
        for id in [id for id in ids if id != sparing and _entry(id)["over"]][-1:]:
            _forget(id)
    return GAMES.new_id()


def _forget(id: str) -> None:
    GAMES.delete(id)
    if table := _open.pop(id, None):
        table.is_deleted = True
        table.announce()


ROUTES = [
    route("GET", "games", _home),
    route("POST", "games", _create),
    route("GET", "games/{id}", _look),
    route("DELETE", "games/{id}", _delete),
    route("GET", "games/{id}/links", _links),
    route("POST", "games/{id}/{deed}", _act),
]
