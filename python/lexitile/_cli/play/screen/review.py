"""What was missed in a game, as a list beside a picture of the chosen line."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.screen import Screen
from textual.widgets import Footer, Label, OptionList

from ...text import count
from ..summary import Summary
from .pieces import Look, Tray


class Review(Screen[str]):
    """Its result is `new` if a new game is wanted, and otherwise `back`."""

    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss('back')", "Back"),
        Binding("ctrl+n", "dismiss('new')", "New game"),
        Binding("ctrl+q", "app.quit", "Quit", priority=True),
    ]


class WordReview(Review):
    """`looks` gives the tray's pieces for a word."""

    def __init__(
        self, summary: Summary, tray: Tray, looks: Callable[[str], Iterable[Look]]
    ) -> None:
        super().__init__()
        self.tray, self._looks = tray, looks
        self._points, self._words = summary.missed, summary.ranked()

    def compose(self) -> ComposeResult:
        yield Label(f"{count(len(self._words), 'word')} missed: choose with the arrows", id="title")
        with Container(classes="stacked" if self.tray.rows == 1 else "beside"):
            yield self.tray
            yield OptionList(*(Text(f"{self._points[word]:>3}  {word}") for word in self._words))
        yield Footer()

    def on_option_list_option_highlighted(self, chosen: OptionList.OptionHighlighted) -> None:
        looks = self._looks(self._words[chosen.option_index])
        for piece, look in zip(self.tray.pieces, looks, strict=True):
            piece.show(look)
