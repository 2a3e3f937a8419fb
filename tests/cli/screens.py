"""What the tests of the full-screen games share."""

import asyncio
import contextlib
import functools

from textual.pilot import Pilot
from textual.widgets import Label

from lexitile._cli.play.screen.app import GameApp


class PatientPilot(Pilot):
    """Waits until the app is at rest. Textual's own pilot guesses that from the processor time."""

    async def pause(self, delay=None):
        await asyncio.sleep(delay or 0)
        while True:
            screen = self.app.screen
            await super().pause(0)
            nodes = [self.app, *self.app.screen_stack, *screen.walk_children()]
            waiting = (node.message_queue_size for node in nodes)
            if screen is self.app.screen and not any(waiting):
                return

    async def press(self, *keys):
        for key in keys:
            await super().press(key)
            await self.pause()


@contextlib.asynccontextmanager
async def showing(table, next_game=lambda: None, size=(80, 24)):
    async with GameApp(table, next_game).run_test(size=size) as hasty:
        pilot = PatientPilot(hasty.app)
        await pilot.pause()
        yield pilot


def in_event_loop(test):
    @functools.wraps(test)
    def run(*args, **fixtures):
        asyncio.run(test(*args, **fixtures))

    return run


def text_on(pilot):
    return "\n".join(str(label.content) for label in pilot.app.screen.query(Label))
