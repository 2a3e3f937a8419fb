"""The crossword game at a table."""

import asyncio
from argparse import Namespace
from contextlib import suppress
from copy import copy

from ... import Lexicon
from ...crossword import Game, IllegalMoveError, Move, Verdict
from ...crossword._board_data import layout_data, placed_data, tile_data
from ..crossword import story
from ..crossword.play import dealer_for
from ..crossword.players import level_of
from ..crossword.session import AIM, HINT_STAGES, CrosswordSession
from ..play.session import Reply
from .api import Json, Refusal, field, laid_tiles
from .searches import THREADS, advise, search, think
from .table import Table

TURNS = ("play", "exchange", "pass")


class CrosswordTable(Table[CrosswordSession]):
    kind, aim = "crossword", AIM
    _bots: asyncio.Task[None] | None = None
    _adviser: tuple[int, CrosswordSession, asyncio.Future[Move]] | None = None
    _review: tuple[int, asyncio.Future[list[Verdict]]] | None = None
    """Like `_adviser`, it has the step that it is for."""

    @staticmethod
    def deal(args: Namespace, words: Lexicon, seed: int) -> CrosswordSession:
        session = dealer_for(args, words).start(words, seed, None)
        if not session.people:
            raise Refusal("At least one player must be a person.")
        return session

    @staticmethod
    def resume(save: bytes, words: Lexicon | None) -> CrosswordSession:
        return CrosswordSession(Game.from_bytes(save, words))

    @property
    def people(self) -> dict[int, str]:
        return {seat: self.sessions[0].game.players[seat] for seat in self.sessions[0].people}

    def view(self, seat: int | None) -> Json:
        session = self._copy(seat)
        game, position, is_over = session.game, session.view, session.finished
        # While the last play can be challenged, the tiles left are still racks.
        events = [it for it in game.history if is_over or it.kind not in story.SETTLING]
        own = [at for at, it in enumerate(events) if it.player == session.viewer]
        since = max((at for at in own if events[at].kind in TURNS), default=0)
        totals = {it.player: it.total for it in events}
        is_turn = game.turn == session.viewer and not is_over
        return {
            "board": layout_data(game.rules)
            | {
                "tiles": placed_data(position.board),
                "fresh": [{"row": row, "col": col} for row, col in session.last_laid],
                "rack": None if is_over else [*map(tile_data, position.rack_tiles)],
            },
            "players": [(name, totals.get(at, 0)) for at, name in enumerate(game.players)],
            "turn": None if is_over else game.turn,
            "viewer": session.viewer,
            "isPassedAround": len(session.people) > 1 and not self.is_shared,
            "bag": game.position.bag_size,
            "unseen": list(session.unseen().items()),
            "history": [(it.player, story.shown_move(it), it.score, it.total) for it in events],
            "news": " ".join(story.sentence(game, it) for it in events[since:]),
            "can": {
                "play": is_turn and not game.over,
                "challenge": is_turn and game.can_challenge,
                "accept": is_turn and session.is_last_call,
                "undo": session.is_begun and not (is_over or self.is_shared),
            },
            "summary": session.summary().headline if is_over else None,
        }

    def go_on(self) -> None:
        if self.sessions[0].waits_for_bot and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._let_bots_play())

    async def _let_bots_play(self) -> None:
        with suppress(OSError, Refusal):  # If the move cannot be kept, the next request retries.
            while self.sessions[0].waits_for_bot:
                step, session = self.step, self._copy()
                is_slow = level_of(session.game.players[session.game.turn]) == "expert"
                choice = await think(session.bot_choice, is_slow=is_slow)
                if step == self.step:
                    self.sessions[0].bot_act(choice)
                    self.keep()

    async def do_check(self, seat: int | None, request: Json) -> Reply:
        session = self._copy(seat)
        try:
            return session.appraise(session.view.move(laid_tiles(request), check_words=False))
        except IllegalMoveError as error:
            return Reply(story.refusal(error), ok=False)

    async def do_play(self, seat: int | None, request: Json) -> Reply:
        session = self._to_move(seat, request)
        try:
            reply = session.play(session.game.position.move(laid_tiles(request), check_words=False))
        except IllegalMoveError as error:
            return Reply(story.refusal(error), ok=False)
        return Reply() if reply.ok else reply  # Its text would tell the tiles left too early.

    async def do_swap(self, seat: int | None, request: Json) -> Reply:
        """With no tiles, it is a pass."""
        names = [field(tile, "letters", str) for tile in field(request, "tiles", list)]
        tiles = "".join(name if name == "?" else f"[{name}]" for name in names)
        return self._to_move(seat, request).play(f"-{tiles}")

    async def do_challenge(self, seat: int | None, request: Json) -> Reply:
        return self._to_move(seat, request).challenge()

    async def do_accept(self, seat: int | None, request: Json) -> Reply:
        self._to_move(seat, request).accept_end()
        return Reply()

    async def do_undo(self, seat: int | None, request: Json) -> Reply:
        if self.is_shared:
            raise Refusal("A shared game has no undo, which would show what is in the bag.", 403)
        return self._as_seen(request).undo()

    async def do_hint(self, seat: int | None, request: Json) -> Json:
        self._to_move(seat, request)
        if self._adviser is None or self._adviser[0] != self.step:
            adviser = self._copy(seat)
            self._adviser = self.step, adviser, advise(adviser.advice)
        adviser, move = self._adviser[1], await self._adviser[2]
        self._as_seen(request)
        hint, tiles = adviser.hint()._asdict(), placed_data(move.placements)
        if adviser.hint_stage == HINT_STAGES or not tiles:
            return hint | {"laid": tiles}
        row, col = min(move.placements)
        return hint | {"aim": [{"row": row, "col": col}, move.direction == "down"]}

    async def do_review(self, seat: int | None, request: Json) -> Json:
        if not self.is_over:
            raise Refusal("The review comes after the game.", 409)
        if self._review is None or self._review[0] != self.step:
            self._review = self.step, search(self._copy(threads=THREADS).review)
        players = self.sessions[0].game.players
        turns = [
            {
                "title": f"{it.turn}. {players[it.event.player]}: {story.loss(it)}",
                "played": f"{it.event.notation} {it.event.score}",
                "best": f"{best} {best.score}",
                "rack": it.rack,
                "tiles": placed_data(best.position.board),
                "ghosts": placed_data(best.placements),
            }
            for it in await self._review[1]
            if (best := it.best) is not None and seat in (None, it.event.player)
        ]
        return {"turns": turns}

    def _copy(self, seat: int | None = None, threads: int = 1) -> CrosswordSession:
        """One that a seat can look at, or that a thread can search while the game goes on."""
        session = copy(self.sessions[0])
        session.game, session.seat, session.threads = copy(session.game), seat, threads
        return session

    def _as_seen(self, request: Json) -> CrosswordSession:
        """A request names the step that it answers, so that sent twice it is done once."""
        if field(request, "step", int) != self.step or self.is_over:
            raise Refusal("The game has moved on.", 409)
        return self.sessions[0]

    def _to_move(self, seat: int | None, request: Json) -> CrosswordSession:
        session = self._as_seen(request)
        if session.game.turn not in (session.people if seat is None else [seat]):
            raise Refusal("It is not your turn.", 403)
        return session
