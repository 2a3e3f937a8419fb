"""Long work, off the event loop and within bounds, so that moves are still answered at once."""

import asyncio
import os
import threading
from collections.abc import Callable

from ..play.screen.background import Result, in_background
from .api import Refusal

MOST_AT_ONCE = 2
THREADS = max(1, ((os.cpu_count() or 1) - 2) // MOST_AT_ONCE)
"""For each search. One more core is the bots', and one is left free."""


class Places:
    """Starts work at once, or refuses. A place is free when its work returns, so do not cancel."""

    def __init__(self, refusal: str) -> None:
        self._free, self._refusal = threading.Semaphore(MOST_AT_ONCE), refusal

    def __call__(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        def run() -> Result:
            try:
                return work()
            finally:
                self._free.release()

        if not self._free.acquire(blocking=False):
            raise Refusal(self._refusal, 429)
        return asyncio.ensure_future(in_background(run))


search = Places(f"{MOST_AT_ONCE} searches are running. Stop one, or wait for it.")
advise = Places(f"{MOST_AT_ONCE} hints are being worked out. Ask again in a moment.")
_quick, _slow = asyncio.Lock(), asyncio.Lock()


async def think(work: Callable[[], Result], *, is_slow: bool = False) -> Result:
    """A deal or a bot's move. A game has one at a time, so these queue and are never refused."""
    async with _slow if is_slow else _quick:
        return await in_background(work)
