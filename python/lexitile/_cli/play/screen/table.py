"""What the screens of all games share."""

from typing import ClassVar, Generic

from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Label

from ...streams import printable
from ..session import AnySession, Reply
from .notice import Notice, summary_notice


class Table(Screen[None], Generic[AnySession]):
    """A subclass composes a Label `#message`, and has an `action_clear`."""

    RULES: ClassVar[str]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "clear", "Clear"),
        Binding("tab", "hint", "Hint"),
        Binding("ctrl+f", "finish", "Finish"),
        Binding("f1", "rules", "Help"),
        Binding("ctrl+q", "app.quit", "Quit", priority=True),
    ]

    def __init__(self, session: AnySession) -> None:
        super().__init__()
        self.session = session

    def say(self, reply: Reply) -> None:
        message = self.query_one("#message", Label)
        message.update(printable(reply.text))
        message.set_class(not reply.ok, "refused")

    def action_hint(self) -> None:
        self.say(self.session.hint())

    def action_rules(self) -> None:
        self.app.push_screen(Notice("How to play", Label(self.RULES, markup=False)))

    def action_finish(self, heading: str = "Game over") -> None:
        self.session.finish()
        notice = summary_notice(heading, self.session.summary())
        self.app.push_screen(notice, lambda _: self.app.exit())
