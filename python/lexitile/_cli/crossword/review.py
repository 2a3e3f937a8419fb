"""The turns of a finished game, beside the board with the best play of the chosen one."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Footer, Label, OptionList

from ... import LexitileError
from ...crossword import Move, Verdict
from ..messages import printable
from ..play.screen.background import in_background
from ..play.screen.review import Review
from . import story
from .board_view import BoardView
from .draft import Draft
from .session import CrosswordSession


class TurnReview(Review):
    def __init__(self, session: CrosswordSession) -> None:
        super().__init__()
        self._session = session
        self._best: list[Move] = []
        self.board = BoardView(Draft(session.view, [], session.game.rules.centre))

    def compose(self) -> ComposeResult:
        yield Label("Looking for the best plays...", id="title", markup=False)
        with Container(classes="beside"):
            yield self.board
            yield OptionList()
        yield Footer()

    def on_mount(self) -> None:
        self.run_worker(self._list_turns())

    async def _list_turns(self) -> None:
        title, choices = self.query_one("#title", Label), self.query_one(OptionList)
        try:
            verdicts = await in_background(self._session.review)
        except LexitileError as error:
            title.update(printable(str(error)))
            return
        for verdict in verdicts:
            if (best := verdict.best) is not None:
                self._best.append(best)
                choices.add_option(self._entry(verdict, best))
        choices.highlighted = 0
        title.update("The best play of each turn: choose with the arrows")

    def _entry(self, verdict: Verdict, best: Move) -> Text:
        event = verdict.event
        player = printable(self._session.game.players[event.player])
        lines = [
            Text(f"{verdict.turn}. {player}: {story.loss(verdict)}", "bold"),
            Text(f"Rack   {event.rack}"),
            Text(f"Played {event.notation} {event.score}"),
            Text(f"Best   {best} {best.score}\n"),
        ]
        return Text("\n").join(lines)

    def on_option_list_option_highlighted(self, chosen: OptionList.OptionHighlighted) -> None:
        best = self._best[chosen.option_index]
        draft = Draft(best.position, best.position.rack_tiles, best.position.rules.centre)
        draft.copy(best)
        self.board.show(draft, (), is_good=True, has_cursor=False)
