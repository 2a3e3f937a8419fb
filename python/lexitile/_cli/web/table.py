"""A game on the server: its sessions, its file, and those who wait for it to change."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from argparse import Namespace
from base64 import b64decode, b64encode
from contextlib import suppress
from typing import ClassVar, Generic

from ... import Lexicon, word_lists
from ..play.session import AnySession, Reply
from . import choices
from .api import Json, Refusal, field
from .store import Store

LONGEST_WAIT = 20.0


def _summary(stored: Json) -> Json:
    texts = {name: field(stored, name, str) for name in ("game", "standing")}
    return texts | {"over": all(field(stored, "finished", list))}


GAMES = Store("games", 5000, "standing", _summary)


class Table(ABC, Generic[AnySession]):
    """Only the event loop touches one. A player's deed is a method `do_NAME(seat, request)`."""

    kind: ClassVar[str]
    aim: ClassVar[str]

    def __init__(self, id: str, stored: Json) -> None:
        self.id, self.is_deleted = id, False
        self.wanting_another: set[int] = set()
        self._changed = asyncio.Event()
        self._restore(stored)

    @staticmethod
    @abstractmethod
    def deal(args: Namespace, words: Lexicon, seed: int) -> AnySession: ...

    @staticmethod
    @abstractmethod
    def resume(save: bytes, words: Lexicon | None) -> AnySession: ...

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """All that a seat may know. None is the host, where the game is not shared."""

    @classmethod
    def dealt(cls, wish: Json) -> Json:
        """What is stored for a new game. It keeps the wish for the next one, but for the deal."""
        (args, words), names = choices.chosen(cls.kind, wish), choices.chosen_names(wish)
        # The terminal's short seeds could be guessed from one's own rack.
        session = cls.deal(args, words, secrets.randbits(64) if args.seed is None else args.seed)
        racers = len(names) if cls.kind == "dice" else 1
        options = {k: v for k, v in wish.get("options", {}).items() if k not in ("seed", "grid")}
        return {
            "game": cls.kind,
            "players": names,
            "shared": racers > 1
            or (cls.kind == "crossword" and field(wish, "shared", bool, False)),
            "words": wish.get("words", words.name),
            "options": options,
            "saves": [b64encode(session.game.to_bytes()).decode()] * racers,
            "finished": [False] * racers,
            "ready": [],
            "step": 0,
        }

    def _restore(self, stored: Json, words: Lexicon | None = None) -> None:
        saves = [b64decode(save) for save in stored["saves"]]
        words = word_lists.for_save(saves[0]) if words is None else words
        self.sessions: list[AnySession] = [self.resume(save, words) for save in saves]
        for session, is_finished in zip(self.sessions, stored["finished"], strict=True):
            if is_finished:
                session.finish()
        self.stored, self.step = stored, int(stored["step"])
        self.ready: set[int] = {*map(int, stored["ready"])}
        self.names: list[str] = [*map(str, stored["players"])]
        self.is_shared = bool(stored["shared"])

    @property
    def people(self) -> dict[int, str]:
        return dict(enumerate(self.names))

    @property
    def standing(self) -> str:
        return self.sessions[0].standing

    @property
    def is_over(self) -> bool:
        return all(session.finished for session in self.sessions)

    @property
    def patience(self) -> float:
        """How long nothing can change by itself."""
        return LONGEST_WAIT

    def go_on(self) -> None:
        """Do what needs no player. It is called after each change, and for each request."""

    def keep(self, following: Json | None = None) -> None:
        """Put a change, or the next game, on the disk before anyone hears of it, or undo it."""
        if self.is_deleted:
            raise Refusal("This game was deleted.", 404)
        before, words = self.stored, self.sessions[0].words
        if following:
            self._restore(following | {"step": self.step})
        now = self.stored | {
            "saves": [b64encode(it.game.to_bytes()).decode() for it in self.sessions],
            "finished": [it.finished for it in self.sessions],
            "ready": sorted(self.ready),
            "standing": self.standing,
        }
        if now != before:
            try:
                GAMES.write(self.id, now := now | {"step": self.step + 1})
            except OSError:
                self._restore(before, words)
                raise
            self.stored, self.step = now, self.step + 1
            self.announce()

    def announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def changed(self) -> None:
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self._changed.wait(), self.patience)

    async def do_finish(self, seat: int | None, request: Json) -> Reply:
        if seat is not None:
            raise Refusal("Only the host can end the game for everyone.", 403)
        for session in self.sessions:
            session.finish()
        return Reply()
