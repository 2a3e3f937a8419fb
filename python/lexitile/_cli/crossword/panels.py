"""What the screen shows beside the board: the scores, the turns and the unseen tiles."""

from rich.cells import set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll
from textual.widgets import Label

from ..messages import printable
from . import story
from .session import CrosswordSession

WIDTH = 27
SEAT_COLOURS = ["#ffd75f", "#87d7ff", "#ffafd7", "#afff87"]


class Panels(VerticalGroup):
    def compose(self) -> ComposeResult:
        yield Label(id="scores")
        with VerticalScroll(id="turns", can_focus=False) as turns:
            turns.border_title = "Turns"
            yield Label(id="history")
        yield Label(id="unseen")

    def show(self, session: CrosswordSession) -> None:
        game, unseen = session.game, session.unseen()
        scores = [
            _line(seat, f"{'▶' if seat == game.turn and not game.over else ' '} {name}", score)
            for seat, (name, score) in enumerate(zip(game.players, game.scores, strict=True))
        ]
        history = [_line(it.player, story.shown_move(it), it.score) for it in game.history]
        tiles = [
            Text.assemble((tile, "bold"), (str(number), "#8a8a8a"))
            for tile, number in unseen.items()
        ]
        self._fill("#scores", Text("\n", "bold").join(scores), "Crossword")
        self._fill("#history", Text("\n").join(history), "")
        title = f"{sum(unseen.values())} unseen, {session.view.bag_size} in bag"
        self._fill("#unseen", Text(" ").join(tiles), title)
        self.query_one("#turns").scroll_end(animate=False)

    def _fill(self, selector: str, content: Text, title: str) -> None:
        label = self.query_one(selector, Label)
        label.update(content)
        label.border_title = title


def _line(seat: int, text: str, points: int) -> Text:
    number = f" {points}"
    return Text(set_cell_size(printable(text), WIDTH - len(number)) + number, SEAT_COLOURS[seat])
