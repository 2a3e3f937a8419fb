"""Long work, off the event loop and within bounds, so that moves are still answered at once."""

import asyncio
import os
import threading
from collections.abc import Callable

from ..play.screen.background import Result, in_background
from .api import Refusal

MOST_SEARCHES = 2
THREADS = max(1, ((os.cpu_count() or 1) - 2) // MOST_SEARCHES)
"""For each search. One more core is the bots', and one is left free."""

_places = threading.Semaphore(MOST_SEARCHES)
_bots_turn = asyncio.Lock()


def search(work: Callable[[], Result]) -> asyncio.Future[Result]:
    """Start at once, or refuse. The place is free again when `work` returns, so do not cancel."""

    def run() -> Result:
        try:
            return work()
        finally:
            _places.release()

    if not _places.acquire(blocking=False):
        raise Refusal(f"{MOST_SEARCHES} searches are running. Stop one, or wait for it.", 429)
    return asyncio.ensure_future(in_background(run))


async def think(work: Callable[[], Result]) -> Result:
    """A bot's move or a hint. These take a second at most, so they queue and are never refused."""
    async with _bots_turn:
        return await in_background(work)
