"""The dialogs: help, and the summary at the end."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Label, ProgressBar

from ..summary import Summary


class Notice(ModalScreen[None]):
    # With no focus, an Enter meant for a last word cannot close the summary unseen.
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, heading: str, *body: Widget) -> None:
        super().__init__()
        self._heading, self._body = heading, body

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="notice") as box:
            box.border_title = self._heading
            yield from self._body
            yield Center(Button("Close (Esc)", variant="primary", compact=True))

    def on_button_pressed(self) -> None:
        self.dismiss()


def summary_notice(heading: str, summary: Summary) -> Notice:
    bar = ProgressBar(max(summary.best, 1), show_eta=False)
    bar.progress = summary.score
    columns = [
        VerticalGroup(
            Label(title, classes="heading"),
            *(Label(f"{summary.missed[word]:>3}  {word}", markup=False) for word in words),
        )
        for title, words in summary.best_missed().items()
    ]
    return Notice(
        heading, Label(summary.headline, id="headline"), bar, HorizontalGroup(*columns, id="missed")
    )
