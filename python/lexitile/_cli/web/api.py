"""What the routes are made of: JSON in, JSON out, and a refusal in words."""

import json
import os
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ... import LexitileError, word_lists
from ..._errors import advice_of
from ...crossword import Tile

Json = dict[str, Any]
Value = TypeVar("Value")
ADVICE = {
    "words": "choose a list under Words. The command `lexitile words add` puts one there",
    "any_words": "keep the list as it was then, with the command `lexitile words add`",
}


class Refusal(LexitileError):
    """The page shows its message. Any other LexitileError is refused too, with 400."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status

    def response(self) -> Response:
        return Response(str(self).encode(errors="replace"), self.status, media_type="text/plain")


def describe(error: Exception | str) -> str:
    """A message with the advice that can be followed from the page, and with no folder."""
    problem, remedies = (error, []) if isinstance(error, str) else advice_of(error)
    advice = [ADVICE[setting] for setting, _, _ in remedies if setting in ADVICE]
    return ": ".join([problem, *advice[:1]]).replace(f"{word_lists._folder()}{os.sep}", "")


def route(method: str, path: str, handler: Callable[[Request], Awaitable[object]]) -> Route:
    """A route under `api/`. The handler runs on the event loop, and returns JSON or a Response."""

    async def endpoint(request: Request) -> Response:
        try:
            answer = await handler(request)
        except Refusal as refusal:
            return refusal.response()
        except (LexitileError, UnicodeError, ClientDisconnect) as error:
            return Refusal(describe(error)).response()
        except OSError as error:  # Its own message would name a path.
            return Refusal(f"The server's disk failed: {error.strerror}", 507).response()
        if isinstance(answer, Response):
            return answer
        return Response(json.dumps(answer), media_type="application/json")

    return Route(f"/api/{path}", endpoint, methods=[method])


async def body(request: Request) -> Json:
    try:
        return field({"body": json.loads(await request.body())}, "body", dict)
    except (ValueError, RecursionError):
        raise Refusal("The request is not a JSON object.") from None


def field(data: object, name: str, kind: type[Value], default: Value | None = None) -> Value:
    """A member of a JSON object, which must be there unless it has a default."""
    value = data.get(name, default) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise Refusal(f"{name} is missing, or is no {kind.__name__}.")
    return value


def laid_tiles(data: Json) -> dict[tuple[int, int], Tile]:
    """The member `laid`, which is `Board.laid` of board.js, as `Position.move` takes it."""
    return {
        (field(it, "row", int), field(it, "col", int)): Tile(
            field(it, "letters", str), field(it, "points", int), field(it, "blank", bool)
        )
        for it in field(data, "laid", list)
    }
