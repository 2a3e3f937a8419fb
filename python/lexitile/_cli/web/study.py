"""The study's routes."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from ...crossword import Position, Record, review
from ...crossword._turns import Turn
from ..crossword.rules import RULE_OPTIONS, read_with_rules
from ..inputs import given
from ..play.screen.background import Result, in_background
from . import games
from .api import Json, Refusal, body, field, laid_tiles, route
from .choices import chosen
from .searches import THREADS, search
from .store import Store, reading
from .study_lines import Line, Study, alone, laid_move, reader

STUDIES = Store("studies", 200, "title", lambda data: {"title": _study(data).title})
SECONDS = [0.02, 0.25, 1, 10]
"""For a turn's best moves, at each depth of the analysis."""
LONGEST_WAIT = 1
"""A review's search cannot be stopped, so it takes no longer."""

_one_at_a_time = asyncio.Lock()


async def _in_turn(work: Callable[[], Result]) -> Result:
    """Off the loop, since a game in another word list takes a while to open."""
    async with _one_at_a_time:
        return await in_background(work)


def _study(data: Json) -> Study:
    with reading():
        data["lines"] = [Line(**it) for it in data["lines"]]
        return Study(**{name: data[name] for name in Study.__annotations__})


def _item(items: list[Result], number: int) -> Result:
    if not 0 <= number < len(items):
        raise Refusal("The study has no such line or turn.", 404)
    return items[number]


def _on_study(work: Callable[[str, Study, Json], Result]) -> Callable[[Request], Any]:
    async def handler(request: Request) -> Result:
        id, asked = request.path_params["id"], request.path_params
        data = await body(request) if request.method == "POST" else asked
        return await _in_turn(lambda: work(id, _study(STUDIES.read(id)), data))

    return handler


def _line(study: Study, data: Json) -> Line:
    return _item(study.lines, field(data, "line", int))


def _turn(study: Study, data: Json) -> Turn:
    return _item(study.turns(_line(study, data)), field(data, "turn", int))


async def _create(request: Request) -> Json:
    """The body is a file as it is, so the choices are JSON in the query."""
    try:
        choices = json.loads(request.query_params.get("choices", "{}"))
    except (ValueError, RecursionError):
        raise Refusal("The choices are not JSON.") from None
    words, options = field(choices, "words", str, ""), field(choices, "options", dict, {})
    data, kind = await request.body(), field(choices, "kind", str, "file")
    if kind == "game":
        data = games.recorded(field(choices, "game", str)).to_bytes()

    def create() -> Json:
        args, _ = chosen("crossword", {"players": ["a", "b"], "options": options})
        id, source, rules = STUDIES.new_id(), data, given(args, RULE_OPTIONS)
        if kind in ("position", "sheet"):
            lexicon = reader(words, rules).words
            empty = read_with_rules(partial(Position, None, lexicon), rules)
            source = empty.to_cgp().encode()
        if kind == "sheet":
            players = [str(it) for it in field(choices, "players", list)]
            source = Record(players, rules=empty.rules, lexicon=lexicon.name).to_gcg().encode()
        return {"id": id} | _save(id, Study.of(source, words, rules), 0)

    return await _in_turn(create)


def _save(id: str, study: Study, line: int) -> Json:
    """What cannot be shown is refused here, before anything is written."""
    study.revision += 1
    view = study.view(line)
    STUDIES.write(id, asdict(study))
    return view


def _change(id: str, study: Study, data: Json) -> Json:
    if field(data, "revision", int) != study.revision:
        raise Refusal("The study was changed in another window. Here it is as it is now.", 409)
    _turn(study, data)
    line, at, number, count = _line(study, data), data["turn"], data["line"], len(study.lines)
    match field(data, "do", str):
        case "move":
            study.play(line, at, field(data, "move", str, "") or laid_tiles(data))
        case "rack":
            study.set_rack(line, at, field(data, "rack", str))
        case "note":
            study.set_note(line, at, field(data, "note", str))
        case "undo":
            study.undo(line)
        case "set_up":
            scores = [field({"score": it}, "score", int) for it in field(data, "scores", list)]
            study.set_up(laid_tiles(data), scores)
        case "drop" if number:
            del study.lines[number]
            number = 0
        case _:
            raise Refusal("That cannot be done.")
    return _save(id, study, count if len(study.lines) > count else number)


def _view(_id: str, study: Study, data: Json) -> Json:
    with reading():
        _line(study, data)
        return study.view(data["line"])


def _gcg(_id: str, study: Study, data: Json) -> Response:
    return Response(study.gcg(_line(study, data)), media_type="application/octet-stream")


def _score(_id: str, study: Study, data: Json) -> Json:
    move = laid_move(_turn(study, data), laid_tiles(data))
    return {"move": str(move), "score": move.score, "invalid_words": move.invalid_words}


async def _analyse(request: Request) -> object:
    """One turn at one depth. The page asks for one after another, and stops by hanging up."""
    find = _on_study(lambda _, study, data: (study.opened.findings, _turn(study, data), data))
    findings, turn, data = await find(request)
    seconds = _item(SECONDS, depth := field(data, "depth", int))
    sheet = await _in_turn(partial(alone, turn))
    hung_up = asyncio.ensure_future(request.receive())

    def check(_so_far: object) -> None:
        if hung_up.done():
            raise Refusal("The analysis was stopped.")

    def work() -> Any:
        effort: Json = {"threads": THREADS, "progress": check}
        short, plies = min(seconds, LONGEST_WAIT), 2 if depth > 1 else None
        words = turn.position.words
        verdict = sheet and review(sheet, words, seconds=short, plies=plies, **effort)[0]
        return turn.finding(verdict, seconds=seconds, plies=2 if depth else 0, **effort)

    try:
        if findings.get(turn.key, {}).get("depth", -1) < depth:
            # More time tells little where the rack is not known.
            reached = depth if turn.is_whole or not depth else len(SECONDS)
            findings[turn.key] = await search(work) | {"depth": reached}
    finally:
        hung_up.cancel()
    return findings[turn.key]


async def _delete(request: Request) -> None:
    await _in_turn(partial(STUDIES.delete, request.path_params["id"]))


ROUTES = [
    route("GET", "studies", lambda _: _in_turn(STUDIES.listing)),
    route("POST", "studies", _create),
    route("DELETE", "studies/{id}", _delete),
    route("GET", "studies/{id}/{line:int}", _on_study(_view)),
    route("GET", "studies/{id}/{line:int}/gcg", _on_study(_gcg)),
    route("POST", "studies/{id}/change", _on_study(_change)),
    route("POST", "studies/{id}/score", _on_study(_score)),
    route("POST", "studies/{id}/analysis", _analyse),
]
