"""The application around a game's screen."""

import sys
from collections.abc import Callable, Iterable
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme

SECONDS_FOR_A_WARNING = 12
THEME = Theme(
    name="lexitile",
    primary="#5b9bd5",
    accent="#ffd166",
    success="#7fd99a",
    error="#ff8578",
    foreground="#e4e4e4",  # A warmer white turns pink in 256 colours.
    background="#121a24",
    surface="#1a2533",
    panel="#22364d",
)


class GameApp(App[None]):
    """Shows `table()`, and again after `next_game()` whenever that screen is dismissed."""

    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, table: Callable[[], Screen[None]], next_game: Callable[[], object]) -> None:
        super().__init__()
        self._table, self._next_game = table, next_game
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        self.push_screen(self._table(), self._play_again)

    def _play_again(self, _result: None) -> None:
        self._next_game()
        self.on_mount()


def play_full_screen(
    table: Callable[[], Screen[None]], next_game: Callable[[], object], warnings: Iterable[str]
) -> None:
    """The screen hides what was printed before it, so it shows the `warnings` again."""
    app = GameApp(table, next_game)
    for warning in warnings:
        app.notify(warning, severity="warning", timeout=SECONDS_FOR_A_WARNING, markup=False)
    app.run()
    if app.return_code:
        sys.exit(app.return_code)
