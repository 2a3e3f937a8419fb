"""The crossword game's screen."""

import asyncio
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Footer, Label

from ...crossword import IllegalMoveError
from ..messages import printable
from ..play.screen.background import in_background
from ..play.screen.pieces import Colours, Look, Piece, Tray
from ..play.screen.table import Table
from ..play.session import Reply
from ..play.summary import Summary
from ..text import count
from . import story
from .board_view import BoardView
from .draft import ACROSS, DOWN, Draft
from .panels import Panels
from .review import TurnReview
from .session import AIM, HINT_STAGES, CrosswordSession

TILE, CHOSEN_TILE = Colours("#ffd7af", "#af875f"), Colours("#ffaf00", "#af5f00")
BOT_PAUSE = 0.6
"""The least time that a bot takes, in seconds, so that each move can be seen."""
WIDTH_FOR_PANELS, WIDTH_FOR_RACK_BESIDE = 76, 80
ROWS_AROUND_THE_BOARD = 9
"""With less room than that, the rack and the messages move beside the board."""
ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
KEYS = [
    Binding("enter", "play", "Play"),
    Binding("ctrl+x", "swap", "Swap/pass"),
    Binding("ctrl+k", "challenge", "Challenge"),
    Binding("ctrl+s", "shuffle", "Shuffle"),
    Binding("ctrl+z", "undo", "Undo"),
    Binding("tab", "hint", "Hint"),
    Binding("escape", "clear", show=False),
    Binding("ctrl+g", "export", show=False),
    Binding("ctrl+f", "finish", show=False),
]


class CrosswordScreen(Table[CrosswordSession], inherit_bindings=False):
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = ""
    REVIEW = "Best plays"
    BINDINGS: ClassVar[list[BindingType]] = [
        *KEYS,
        Binding("f1", "rules", "Help"),
        Binding("ctrl+q", "app.quit", "Quit", priority=True),
    ]
    RULES = (
        f"{AIM}\n\n"
        "Arrows, click   pick a square\n"
        "Space           across or down; so does a second click\n"
        "Letters         lay tiles; so does a click on the rack\n"
        "?               use a blank for the next letter\n"
        "Backspace, Esc  take back one tile, or all\n"
        "Enter           make the move\n"
        "Ctrl-X          choose tiles to swap, or none to pass\n"
        "Tab             a hint, and more of it each time\n"
        "Ctrl-K          challenge, in a game with --challenge\n"
        "Ctrl-G          keep a GCG record for `lexitile analyze`\n"
        "Ctrl-F          end the game"
    )

    def __init__(self, session: CrosswordSession) -> None:
        super().__init__(session)
        self.draft = Draft(session.view, session.rack, session.game.rules.centre)
        self.board, self.panels = BoardView(self.draft), Panels()
        self.rack = Tray(1, session.game.rules.rack_size, id="rack")
        self.is_thinking = False
        self.is_rack_hidden = False
        self._last_laid = session.last_laid

    def compose(self) -> ComposeResult:
        with Container(id="table"):
            yield from (self.board, self.panels, self.rack)
            yield Label(id="verdict", markup=False)
            yield Label(id="message", markup=False)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        advice = "Pick a square with the arrows or a click, and type. Space turns across to down."
        self._follow(Reply("" if self.session.game.over else advice))

    def on_resize(self) -> None:
        self.panels.display = is_wide = self.size.width >= WIDTH_FOR_PANELS
        is_low = self.size.height < len(self.session.game.rules.premiums) + ROWS_AROUND_THE_BOARD
        self.set_class(not is_wide, "narrow")
        self.set_class(is_low and self.size.width >= WIDTH_FOR_RACK_BESIDE, "low")
        self._show()

    def has_review(self, summary: Summary) -> bool:
        return bool(self.session.game.history)

    def review(self, summary: Summary) -> TurnReview:
        return TurnReview(self.session)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "challenge" or self.session.game.rules.challenge != "void"

    async def on_key(self, key: events.Key) -> None:
        # The bindings are run here too, or the letters in a burst of keys would overtake them.
        action = next((binding.action for binding in KEYS if binding.key == key.key), None)
        if action:
            key.stop()
            key.prevent_default()
        if self.is_thinking:
            return
        if self.is_rack_hidden and action != "undo":
            self.is_rack_hidden = key.key != "enter"
        elif action:
            await self.run_action(action)
        elif not self.session.game.over:
            self._edit(key)
        self._show()

    def _edit(self, key: events.Key) -> None:
        draft = self.draft
        if step := ARROWS.get(key.key):
            draft.point_at((draft.cursor[0] + step[0], draft.cursor[1] + step[1]))
        elif key.key == "space":
            draft.turn()
        elif key.key in ("backspace", "delete"):
            draft.take_back(draft.cursor if draft.cursor in draft.laid else None)
        elif key.is_printable and key.character:
            self.say(Reply(draft.type(key.character), ok=False))

    @on(BoardView.Clicked)
    def _click_square(self, click: BoardView.Clicked) -> None:
        if click.square in self.draft.laid:
            self.draft.take_back(click.square)
        elif click.square == self.draft.cursor:
            self.draft.turn()
        self.draft.point_at(click.square)
        self._show()

    @on(Piece.Clicked)
    def _click_tile(self, click: Piece.Clicked) -> None:
        if self._is_open and not self.is_rack_hidden and click.index < len(self.draft.rack):
            self.say(Reply(self.draft.pick(click.index), ok=False))
        self.is_rack_hidden = False
        self._show()

    def action_play(self) -> None:
        session = self.session
        if session.finished:
            self.action_finish()
        elif session.is_last_call:
            session.accept_end()
        elif self.draft.laid or self.draft.swapped is not None:
            try:
                self._follow(session.play(self.draft.move()))
            except IllegalMoveError as error:
                self.say(Reply(story.refusal(error), ok=False))
        else:
            self.say(Reply("Lay some tiles first, or press Ctrl-X to swap or pass.", ok=False))

    def action_swap(self) -> None:
        was_swapping = self.draft.swapped is not None
        self.draft.clear()
        self.draft.swapped = None if was_swapping or not self._is_open else set()

    def action_clear(self) -> None:
        self.draft.clear()
        self.say(Reply())

    def action_challenge(self) -> None:
        self._follow(self.session.challenge())

    def action_undo(self) -> None:
        self._follow(self.session.undo())

    def action_shuffle(self) -> None:
        self.draft.clear()
        self.session.shuffle()
        self.draft.rack = self.session.rack

    def action_export(self) -> None:
        self.say(self.session.export())

    def action_hint(self) -> None:
        if self._is_open:
            self.is_thinking = True
            self.run_worker(self._hint())

    async def _hint(self) -> None:
        move, draft = await in_background(self.session.advice), self.draft
        self.is_thinking = False
        self.say(self.session.hint())
        draft.clear()
        if self.session.hint_stage == HINT_STAGES or move.kind != "play":
            draft.copy(move)
        else:
            draft.point_at(min(move.placements))
            draft.step = DOWN if move.direction == "down" else ACROSS
        self._show()

    def _follow(self, reply: Reply) -> None:
        """Show what a turn did, and start the next."""
        self.say(reply)
        if not reply.ok:
            return
        session, before = self.session, self.draft
        self.draft = Draft(session.view, session.rack, before.cursor)
        self._last_laid = session.last_laid
        self.draft.point_at(min(self._last_laid, default=before.cursor))
        self.is_thinking = session.waits_for_bot
        self.is_rack_hidden = len(session.people) > 1 and self._is_open
        self.panels.show(session)
        self._show()
        if self.is_thinking:
            self.run_worker(self._let_bot_play(reply.text))

    async def _let_bot_play(self, news: str) -> None:
        thought = in_background(self.session.bot_choice)
        choice, _ = await asyncio.gather(thought, asyncio.sleep(BOT_PAUSE))
        # A challenge is followed at once by the same bot's move, which must not hide it.
        history = self.session.game.history
        kept = f"{news} " if history and history[-1].kind == "taken_back" else ""
        self._follow(Reply(kept + self.session.bot_act(choice).text))

    @property
    def _is_open(self) -> bool:
        """Whether a person can make a move now."""
        return not (self.is_thinking or self.session.game.over)

    def _show(self) -> None:
        draft, (verdict, is_good) = self.draft, self._verdict()
        label = self.query_one("#verdict", Label)
        label.update(printable(verdict))
        label.set_class(is_good, "good")
        has_cursor = self._is_open and draft.swapped is None
        self.board.show(draft, self._last_laid, is_good=is_good, has_cursor=has_cursor)
        chosen, free = {*(draft.swapped or ()), draft.chosen_blank}, draft.free_slots()
        is_hidden = self.is_rack_hidden or (self.is_thinking and self._is_between_people)
        for slot, piece in enumerate(self.rack.pieces):
            if slot not in free and slot not in chosen:
                piece.show(None)
            elif is_hidden or draft.rack[slot].is_blank:
                piece.show(Look(CHOSEN_TILE if slot in chosen else TILE))
            else:
                tile, colours = draft.rack[slot], CHOSEN_TILE if slot in chosen else TILE
                piece.show(Look(colours, tile.letters, right_note=str(tile.points)))

    @property
    def _is_between_people(self) -> bool:
        return len(self.session.people) > 1 and self.session.game.turn not in self.session.people

    def _verdict(self) -> tuple[str, bool]:
        """What Enter would do, and whether that is a play that will be accepted."""
        session, draft, game = self.session, self.draft, self.session.game
        name = game.players[game.turn]
        if self.is_thinking:
            return "Thinking..." if game.turn in session.people else f"{name} is thinking...", False
        if session.finished:
            return f"{story.result(game)} Press Enter.", False
        if session.is_last_call:
            return f"{name}: Enter accepts that last play, and Ctrl-K challenges it.", False
        if self.is_rack_hidden:
            return f"{name} to play: press Enter to see the tiles.", False
        if draft.chosen_blank is not None:
            return "Type the letter that the blank stands for.", False
        if draft.swapped is not None:
            deed = f"swaps {count(len(draft.swapped), 'tile')}" if draft.swapped else "passes"
            return f"Type or click the tiles to swap. Enter {deed}, and Esc goes back.", False
        if not draft.laid:
            return f"{name} to play." + f" {session.standing}." * (not self.panels.display), False
        try:
            move = draft.move()
        except IllegalMoveError as error:
            return story.refusal(error), False
        return session.appraise(move)
