"""The routes and the page's files, behind the guard."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from . import games, study
from .api import Refusal
from .guard import Guard, Site

PAGE = {file.name: file for file in Path(__file__).with_name("page").iterdir()}
# Windows takes these from its registry, where .js is often wrong.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def build_app(site: Site) -> Guard:
    routes = [*games.ROUTES, *study.ROUTES, Route("/", _file), Route("/{name}", _file)]
    return Guard(Starlette(routes=[Mount("/{key}", routes=routes)]), site)


async def _file(request: Request) -> Response:
    if file := PAGE.get(request.path_params.get("name", "index.html")):
        return Response(file.read_bytes(), media_type=TYPES.get(file.suffix))
    return Refusal("There is no such page.", 404).response()
