"""Shortcut Scrabble at a table. To the page it is a crossword board of one row."""

from argparse import Namespace

from ... import Bag, Letter, Lexicon, ShortcutGame
from ..play.session import Reply
from ..text import capitals
from ..tiles.play import dealer_for
from ..tiles.session import AIM, TilesSession
from .api import Json, Refusal, laid_tiles
from .table import Table


class TilesTable(Table[TilesSession]):
    kind, aim = "tiles", AIM

    @staticmethod
    def deal(args: Namespace, words: Lexicon, seed: int) -> TilesSession:
        return dealer_for(args, words).start(words, seed, None)

    @staticmethod
    def resume(save: bytes, words: Lexicon | None) -> TilesSession:
        return TilesSession(ShortcutGame.from_bytes(save, words))

    def view(self, seat: int | None) -> Json:
        session = self.sessions[0]
        language, rack = session.words.language, self._rack()
        letters = {it.letter for it in Bag(tiles=language.tiles if language else None)}
        view: Json = {
            "board": {
                "premiums": ["".join(" .dtq"[it] for it in session.game.board.multiplier)],
                "alphabet": [self._tile(Letter(letter, 0)) for letter in sorted(letters)],
                "rack": rack,
            },
            "laid": self._laid(session.game),
            "players": [("Score", session.game.score)],
            "news": session.verdict,
        }
        if self.is_over:
            summary = session.summary()
            groups = summary.best_missed()
            shown = {word: session.showing(word) for words in groups.values() for word in words}
            answers = {word: (game.score, self._laid(game)) for word, game in shown.items()}
            view |= {"summary": summary.headline, "groups": [*groups.items()], "answers": answers}
        return view

    async def do_lay(self, seat: int | None, request: Json) -> Reply:
        """The whole row at once, so that sent twice it does no harm."""
        if self.is_over:
            raise Refusal("The game is over.", 409)
        trial, rack = TilesSession(self.sessions[0].cleared()), self._rack()
        for (_, square), tile in laid_tiles(request).items():
            held = ("?" if tile.is_blank else tile.letters, tile.points)
            slots = [at for at, it in enumerate(rack) if (it["letters"], it["points"]) == held]
            slot = next((at for at in slots if trial.game.hand[at]), None)
            if slot is None:
                raise Refusal("You do not have these tiles.")
            if not (reply := trial.place(tile.letters, square, slot)).ok:
                return reply
        self.sessions[0].game = trial.game
        return Reply()

    async def do_hint(self, seat: int | None, request: Json) -> Reply:
        return self.sessions[0].hint()

    def _tile(self, tile: Letter) -> Json:
        letters = capitals(tile.letter, self.sessions[0].words)
        return {"letters": letters, "points": tile.points, "blank": letters == "?"}

    def _rack(self) -> list[Json]:
        return [self._tile(tile) for tile in self.sessions[0].cleared().hand if tile]

    def _laid(self, game: ShortcutGame) -> list[Json]:
        rack, entries = self._rack(), enumerate(game.board.get_entries())
        tiles = {col: self._tile(tile) for col, tile in entries if tile}
        return [{**it, "row": 0, "col": col, "blank": it not in rack} for col, it in tiles.items()]
