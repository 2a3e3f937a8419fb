"""Boggle at a table. Each racer has a round on the one grid, and to play alone is a race of one."""

from argparse import Namespace

from ... import Lexicon, Round, struck_out, tally
from ..dice.play import dealer_for
from ..dice.session import AIM, DiceSession, Stopwatch
from ..play.session import Reply
from .api import Json, Refusal, field
from .table import LONGEST_WAIT, Table


class DiceTable(Table[DiceSession]):
    kind, aim = "dice", AIM

    @staticmethod
    def deal(args: Namespace, words: Lexicon, seed: int) -> DiceSession:
        return dealer_for(args, words).start(words, seed, None)

    @staticmethod
    def resume(save: bytes, words: Lexicon | None) -> DiceSession:
        (clock := Stopwatch()).pause()
        return DiceSession(Round.from_bytes(save, words, clock=clock), clock)

    @property
    def standing(self) -> str:
        if not (self.is_shared and self.is_over):
            return ", ".join(self.names) if self.is_shared else super().standing
        return ", ".join(f"{name} {score}" for name, score in tally(self._rounds).items())

    @property
    def patience(self) -> float:
        left = max(session.game.remaining or 0 for session in self.sessions)
        return min(LONGEST_WAIT, left + 0.01) if left and self._is_running else LONGEST_WAIT

    def go_on(self) -> None:
        for session in self.sessions:
            (session.stopwatch.go_on if self._is_running else session.stopwatch.pause)()
        if self.is_over and not all(self.stored["finished"]):
            self.keep()

    def view(self, seat: int | None) -> Json:
        session, is_over = self.sessions[seat or 0], self.is_over
        game, is_shown = session.game, is_over or self._is_running
        so_far = {name: round.score for name, round in self._rounds.items()}
        dice = [
            [self._die(session, cell) if is_shown else {"cell": cell} for cell in row]
            for row in session.view
        ]
        return {
            "dice": dice,
            "players": list((tally(self._rounds) if is_over else so_far).items()),
            "found": game.found,
            "left": game.remaining,
            "shortest": game.min_length,
            "isRunning": self._is_running,
            "isDone": session.finished,
            "isReady": (seat or 0) in self.ready,
            "awaited": self._awaited,
            **(self._results(session) if is_over else {}),
        }

    async def do_ready(self, seat: int | None, request: Json) -> Reply:
        self.ready.add(seat or 0)
        return Reply()

    async def do_pause(self, seat: int | None, request: Json) -> Reply:
        self.ready.discard(seat or 0)
        return Reply()

    async def do_done(self, seat: int | None, request: Json) -> Reply:
        self.sessions[seat or 0].finish()
        return Reply()

    async def do_word(self, seat: int | None, request: Json) -> Reply:
        return self._playing(seat).submit(field(request, "word", str))

    async def do_hint(self, seat: int | None, request: Json) -> Reply:
        if self.is_shared:
            raise Refusal("A race has no hints.", 403)
        return self._playing(seat).hint()

    @property
    def _rounds(self) -> dict[str, Round]:
        return {name: it.game for name, it in zip(self.names, self.sessions, strict=True)}

    @property
    def _awaited(self) -> list[str]:
        seats = (seat for seat, it in enumerate(self.sessions) if not it.finished)
        return [self.names[seat] for seat in seats if seat not in self.ready]

    @property
    def _is_running(self) -> bool:
        return not (self._awaited or self.is_over)

    def _playing(self, seat: int | None) -> DiceSession:
        if (session := self.sessions[seat or 0]).finished or not self._is_running:
            raise Refusal("The clock is not running.", 403)
        return session

    def _die(self, session: DiceSession, cell: tuple[int, int]) -> Json:
        grid, (bonus, value) = session.game.grid, session.notes(cell)
        if cell not in grid.next_cells([]):
            return {"cell": cell}
        face, following = session.face(cell), grid.next_cells([cell])
        return {"cell": cell, "face": face, "bonus": bonus, "value": value, "next": following}

    def _results(self, session: DiceSession) -> Json:
        summary, struck = session.summary(), struck_out(self._rounds)
        groups = {"Found by more than one, so struck out": struck}
        for name, round in self._rounds.items():
            groups[f"Found by {name}" if self.is_shared else "Found"] = [
                word for word in round.found if word not in struck
            ]
        groups |= summary.best_missed() | {"All the words missed": summary.ranked()}
        answers = [session.answers[word] for words in groups.values() for word in words]
        return {
            "summary": f"{self.standing}." if self.is_shared else summary.headline,
            "groups": list(groups.items()),
            "answers": {it.word: (it.points, it.path) for it in answers},
        }
