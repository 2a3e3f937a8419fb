"""The study's routes."""

from starlette.routing import Route

ROUTES: list[Route] = []
