"""What the screens of all games share."""

from abc import abstractmethod
from typing import ClassVar, Generic

from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Label

from ...messages import printable
from ..session import AnySession, Reply
from ..summary import Summary
from .notice import EndNotice, Notice, SummaryNotice
from .review import Review


class Table(Screen[None], Generic[AnySession]):
    """A subclass composes a Label `#message`, and has an `action_clear`.

    It dismisses itself when the player wants a new game.
    """

    RULES: ClassVar[str]
    REVIEW: ClassVar[str] = "All missed"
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
        self.has_ended = False

    def has_review(self, summary: Summary) -> bool:
        return bool(summary.missed)

    @abstractmethod
    def review(self, summary: Summary) -> Review:
        """The screen that the summary's button `REVIEW` leads to."""

    def say(self, reply: Reply) -> None:
        message = self.query_one("#message", Label)
        message.update(printable(reply.text))
        message.set_class(not reply.ok, "refused")

    def action_hint(self) -> None:
        self.say(self.session.hint())

    def action_rules(self) -> None:
        self.app.push_screen(Notice("How to play", Label(self.RULES, markup=False)))

    def action_finish(self) -> None:
        if self.session.finished:
            self.end()
        elif self.is_active:
            self.app.push_screen(
                EndNotice(), lambda choice: self.end() if choice == "end" else None
            )

    def end(self, heading: str = "Game over") -> None:
        if self.has_ended:
            return
        self.has_ended = True
        self.session.finish()
        summary = self.session.summary()
        review = self.REVIEW if self.has_review(summary) else None

        def follow(choice: str | None) -> None:
            if choice == "new":
                self.dismiss()
            elif choice == "back":
                self.app.push_screen(SummaryNotice(heading, summary, review), follow)
            elif choice == "missed":
                self.app.push_screen(self.review(summary), follow)
            else:
                self.app.exit()

        follow("back")
