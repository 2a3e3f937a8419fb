"""A crossword game as every front end sees it."""

import copy
import random
import zlib
from collections.abc import Callable

from ... import LexitileError
from ...crossword import Bot, Game, IllegalMoveError, Move, Position, Tile, Verdict, review
from ..files import Gcg, identity
from ..messages import describe
from ..play.game_file import GameFile
from ..play.session import Reply, Session
from ..play.summary import Summary
from ..text import capitals, count
from . import story
from .players import level_of

AIM = (
    "Lay a word that joins those on the board. The first covers the star. "
    "2L doubles a letter, and 3W triples a word."
)
SECONDS_FOR_A_HINT = 0.5
HINT_STAGES = 3
USUAL_RECORD = "crossword.gcg"


class CrosswordSession(Session[Game]):
    def __init__(self, game: Game, seconds: float | None = None) -> None:
        super().__init__(game, game.words)
        levels = map(level_of, game.players)
        self.bots = [self.bot(level, seconds) if level else None for level in levels]
        self.people = [seat for seat, bot in enumerate(self.bots) if bot is None]
        self.seat: int | None = None
        """The one player who is looking, where each has a screen of their own."""
        self.threads: int | None = None
        self.hint_stage = 0
        self._advice: Move | None = None
        self._has_accepted_end = False
        self._rack_orders: list[list[Tile]] = [[] for _ in self.bots]

    def bot(self, level: str, seconds: float | None = None) -> Bot:
        """One that plays no rude word by itself."""
        return Bot(level, seconds=seconds, avoid=self.words.held_back)

    @property
    def is_begun(self) -> bool:
        return any(event.player in self.people for event in self.game.history)

    @property
    def standing(self) -> str:
        return story.standing(self.game)

    @property
    def viewer(self) -> int:
        """Whose rack is shown: `seat`'s, or else that of the person who moves now or moved last."""
        turn, people = self.game.turn, self.people if self.seat is None else [self.seat]
        return min(people or [turn], key=lambda seat: (turn - seat) % len(self.bots))

    @property
    def view(self) -> Position:
        """The board, with the viewer's rack."""
        return self.game.position.with_rack(self.game.racks[self.viewer])

    @property
    def rack(self) -> list[Tile]:
        """The tiles of `view`. Those that were kept stay in the order that they were given."""
        drawn, kept = self.view.rack_tiles, []
        for tile in self._rack_orders[self.viewer]:
            if tile in drawn:
                drawn.remove(tile)
                kept.append(tile)
        self._rack_orders[self.viewer] = kept + drawn
        return kept + drawn

    @property
    def last_laid(self) -> set[tuple[int, int]]:
        """The squares that the last turn filled."""
        before = copy.copy(self.game)
        try:
            before.undo()
        except IllegalMoveError:
            return set()
        return self.game.position.board.keys() - before.position.board.keys()

    @property
    def waits_for_bot(self) -> bool:
        is_bot = self.bots[self.game.turn] is not None and not self._gave_up
        return is_bot and (not self.game.over or self.game.should_challenge)

    @property
    def is_last_call(self) -> bool:
        """Whether one person has ended the game with a play that another may yet challenge."""
        game = self.game
        between_people = {game.turn, (game.turn - 1) % len(self.bots)} <= set(self.people)
        return game.over and game.can_challenge and between_people and not self._has_accepted_end

    @property
    def finished(self) -> bool:
        return self._gave_up or (self.game.over and not (self.waits_for_bot or self.is_last_call))

    def play(self, move: Move | str) -> Reply:
        """Make a move, which as text is read as a person types it."""
        if isinstance(move, str):
            return self._act(lambda: self.game.play(self.game.position._typed_move(move)))
        return self._act(lambda: self.game.play(move))

    def appraise(self, move: Move) -> Reply:
        """What a play would score, and whether it would be accepted."""
        # Where words can be challenged, knowing them is the player's job.
        if move.invalid_words and self.game.rules.challenge == "void":
            lacking = capitals(", ".join(move.invalid_words), self.words)
            return Reply(
                f"{move} would score {move.score}. Not in the dictionary: {lacking}", False
            )
        formed = capitals(", ".join(move.words), self.words)
        return Reply(f"{move} scores {move.score}" + f": {formed}" * (len(move.words) > 1))

    def challenge(self) -> Reply:
        if self.game.rules.challenge == "void":
            return Reply("Only valid words are accepted here: see --challenge.", ok=False)
        verdict = "" if self.game.should_challenge else " The play is valid."
        return self._act(self.game.challenge, f"{self._mover} challenged.{verdict}")

    def accept_end(self) -> None:
        self._has_accepted_end = True

    def bot_choice(self) -> Move | None:
        """What the bot to move will do, where None is a challenge. It changes nothing."""
        bot = self.bots[self.game.turn]
        if bot is None or self.game.should_challenge:
            return None
        return self._choice(bot)

    def bot_act(self, choice: Move | None) -> Reply:
        return self.challenge() if choice is None else self.play(choice)

    def undo(self) -> Reply:
        """Go back to before the last thing that a person did."""
        game = copy.copy(self.game)
        try:
            game.undo()
            while game.turn not in self.people:
                game.undo()
        except IllegalMoveError:
            return Reply("There is no turn to undo.", ok=False)
        self.game = game
        return self._changed(f"Undone. {self._mover} to play.")

    def shuffle(self) -> None:
        self._rack_orders[self.viewer] = random.sample(rack := self.rack, len(rack))

    def advice(self) -> Move:
        """The move that hints lead to. Finding it takes a moment."""
        if self._advice is None:
            self._advice = self._choice(self.bot("expert", SECONDS_FOR_A_HINT))
        return self._advice

    def hint(self) -> Reply:
        """Where a good play is, then its tiles, and then the play itself."""
        if self.game.over:
            return Reply("There is nothing left to play.", ok=False)
        move = self.advice()
        self.hint_stage = min(self.hint_stage + 1, HINT_STAGES)
        if move.kind != "play":
            return Reply(f"Try swapping {move.tiles}." if move.tiles else "Try passing.")
        place, points = str(move).split()[0], count(move.score, "point")
        where = f"{count(len(move.word), 'letter')} {move.direction} from {place}, for {points}"
        tiles = sorted("?" if tile.is_blank else tile.letters for tile in move.placements.values())
        hints = [
            f"Look for {where}.",
            f"Lay {' '.join(tiles)} to make {where}.",
            f"Try {move}, for {points}.",
        ]
        return Reply(hints[self.hint_stage - 1])

    def unseen(self) -> dict[str, int]:
        unseen = self.view.unseen
        return {tile: unseen[tile] for tile in self.game.rules.distribution if unseen[tile]}

    def review(self) -> list[Verdict]:
        """The people's turns, or else the bots', against the best plays. It takes a few seconds."""
        verdicts = review(self.game, avoid=self.game.words.held_back, rng=0, threads=self.threads)
        return [it for it in verdicts if it.event.player in self.people or not self.people]

    def claim_record(self, path: str) -> GameFile:
        """A file for the GCG, which holds nothing, or this game as it is or was."""
        file = GameFile(Gcg(path))
        file.claim(self._is_recorded_by, "give the record another name")
        return file

    def export(self, path: str | None = None) -> Reply:
        """Write the game as GCG, now and after every move."""
        file = before = self.record_file
        try:
            if path is not None and not (file and identity(file.path) == identity(path)):
                file = self.claim_record(path)
            elif file is None:
                (file := GameFile(USUAL_RECORD)).move_on()
            file.write(self.game.to_gcg().encode(), self.stage)
            self.record_file = file
        except (LexitileError, OSError) as error:
            return Reply(describe(error), ok=False)
        finally:
            for unused in filter(None, {before, file} - {self.record_file}):
                unused.close()
        return Reply(f"The game is recorded in {file.path}, which `lexitile analyze` reads.")

    def save(self) -> None:
        super().save()
        if self.record_file is not None:
            self.record_file.write(self.game.to_gcg().encode(), self.stage)

    def summary(self) -> Summary:
        lines = [story.result(self.game)]
        history = self.game.history
        following = [event.kind for event in history[1:]] + [""]
        plays = [
            event
            for event, after in zip(history, following, strict=False)
            if event.kind == "play" and after != "taken_back"
        ]
        if best := max(plays, key=lambda event: event.score, default=None):
            lines.append(f"Top play: {story.sentence(self.game, best)}")
        return Summary("\n".join(lines))

    @property
    def _mover(self) -> str:
        return self.game.players[self.game.turn]

    def _is_recorded_by(self, content: bytes) -> bool:
        """Whether a GCG file tells nothing that this game does not. Only racks go out of date."""
        lines = {line for line in content.splitlines() if not line.startswith(b"#rack")}
        return lines <= set(self.game.to_gcg().encode().splitlines())

    def _choice(self, bot: Bot) -> Move:
        # A seed from the game itself makes a replayed or resumed game go the same way.
        seed = zlib.adler32(self.game.to_bytes())
        return bot.choose(self.game.position, seed, threads=self.threads)

    def _act(self, action: Callable[[], object], opening: str = "") -> Reply:
        """Do something to the game, and tell the events that follow from it."""
        before = self.game.history
        try:
            action()
        except IllegalMoveError as error:
            return Reply(story.refusal(error), ok=False)
        # The points for the tiles left stand last, and go again if the last play is taken back.
        told = sum(event.kind not in story.SETTLING for event in before)
        news = [story.sentence(self.game, event) for event in self.game.history[told:]]
        return self._changed(" ".join([opening, *news]).strip())

    def _changed(self, text: str) -> Reply:
        self._advice, self.hint_stage, self._has_accepted_end = None, 0, False
        return self.moved(text)
