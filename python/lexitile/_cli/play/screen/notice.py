"""The dialogs: help, a pause, a question, and the summary at the end."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Label, ProgressBar

from ...text import escaped
from ..summary import Summary


class Notice(ModalScreen[str]):
    """Its result is the name of the button that was chosen, and `close` for Esc."""

    # With no focus, an Enter meant for a last word cannot close the summary unseen.
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "choose('close')")]

    def __init__(
        self, heading: str, *body: Widget, buttons: Mapping[str, str] | None = None
    ) -> None:
        super().__init__()
        self._heading, self._body = heading, body
        self._buttons = buttons or {"close": "Close (Esc)"}

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="notice") as box:
            box.border_title = self._heading
            yield from self._body
            with HorizontalGroup(id="buttons"):
                for name, label in self._buttons.items():
                    yield Button(label, variant="primary", compact=True, id=name)

    def on_button_pressed(self, pressed: Button.Pressed) -> None:
        self.action_choose(pressed.button.id or "close")

    def action_choose(self, name: str) -> None:
        if name in self._buttons and self.is_active:
            self.dismiss(name)


class EndNotice(Notice):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+f", "choose('end')")]

    def __init__(self) -> None:
        words = Label("To stop and go on later, leave with Ctrl-Q instead.")
        buttons = {"end": "End it (Ctrl-F)", "close": "Go on (Esc)"}
        super().__init__("End this game now?", words, buttons=buttons)


class SummaryNotice(Notice):
    # No letters, which a player may still be typing as the time runs out.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "choose('new')"),
        Binding("tab", "choose('missed')"),
    ]

    def __init__(self, heading: str, summary: Summary, review: str | None) -> None:
        """`review` names the button that leads to what was missed, if anything was."""
        body: list[Widget] = [Label(escaped(summary.headline), id="headline", markup=False)]
        if summary.fraction is not None:
            body.append(bar := ProgressBar(1, show_eta=False))
            bar.progress = summary.fraction
        columns = [
            VerticalGroup(
                Label(title, classes="heading"),
                *(Label(f"{summary.missed[word]:>3}  {word}", markup=False) for word in words),
            )
            for title, words in summary.best_missed().items()
        ]
        buttons = {"new": "New game (Ctrl-N)", "missed": f"{review} (Tab)", "close": "Leave (Esc)"}
        if summary.missed:
            body.append(HorizontalGroup(*columns, id="missed-words"))
        if review is None:
            del buttons["missed"]
        super().__init__(heading, *body, buttons=buttons)
