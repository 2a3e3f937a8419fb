"""A game of Shortcut Scrabble as every front end sees it."""

import copy
from functools import cached_property

from ... import LexitileError, Play, ShortcutGame
from ..play.session import Reply, Session
from ..play.summary import Summary
from ..text import capitals, count

AIM = "Make one word on the board. Each tile scores its points times its square's multiplier."
FULL_GAME = "For the full board game, run `lexitile play crossword`."


def _has_valid_word(game: ShortcutGame) -> bool:
    return game.board.word_validation(game.board.read_board_word())


class TilesSession(Session[ShortcutGame]):
    def __init__(self, game: ShortcutGame) -> None:
        super().__init__(game, game.board.words)

    @property
    def is_begun(self) -> bool:
        return bool(self.game.board.read_board_word())

    @property
    def standing(self) -> str:
        return count(self.game.score, "point")

    @property
    def verdict(self) -> str:
        """The board's word, and whether it is valid."""
        word = self.game.board.read_board_word()
        if not word:
            return "The board is empty"
        verdict = "a valid word" if _has_valid_word(self.game) else "not a word"
        return f"{capitals(word, self.words)} is {verdict}"

    @cached_property
    def answers(self) -> dict[str, Play]:
        """Each word that the deal makes, with its best play."""
        game = self.cleared()
        return {play.word: play for play in reversed(game.board.plays(game.hand))}

    def cleared(self) -> ShortcutGame:
        game = copy.copy(self.game)
        game.clear()
        return game

    def showing(self, word: str) -> ShortcutGame:
        """The game with nothing on the board but one of the `answers`."""
        game = self.cleared()
        game.apply(self.answers[word])
        return game

    def place(self, letter: str, square: int, slot: int | None = None) -> Reply:
        try:
            if slot is None:
                self.game.place_word(letter, square)
            else:
                self.game.place(self.words.spell(letter), square, slot=slot)
        except LexitileError as error:
            return Reply(str(error), ok=False)
        return self.moved()

    def place_word(self, word: str, square: int) -> Reply:
        """Add to the tiles on the board, or replace them where they are in the word's way."""
        tries, refusal = [], ""
        for game in (copy.copy(self.game), self.cleared()):
            try:
                game.place_word(word, square)
                tries.append(game)
            except LexitileError as error:
                refusal = str(error)
        if not tries:
            return Reply(refusal, ok=False)
        self.game = max(tries, key=_has_valid_word)
        return self.moved()

    def place_anywhere(self, word: str) -> Reply:
        """Replace the tiles on the board with a word, where it scores most."""
        if word not in self.words:
            return Reply(f"'{word}' is not in the dictionary", ok=False)
        answers = {self.words.spell(answer): answer for answer in self.answers}
        if (answer := answers.get(self.words.spell(word))) is None:
            return Reply(f"your tiles cannot make '{word}'", ok=False)
        self.game = self.showing(answer)
        return self.moved()

    def take_back(self, square: int) -> Reply:
        try:
            tile = self.game.take_back(square)
        except LexitileError as error:
            return Reply(str(error), ok=False)
        return self.moved() if tile else Reply(f"square {square} is empty", ok=False)

    def clear(self) -> Reply:
        self.game.clear()
        return self.moved()

    def hint(self) -> Reply:
        plays = self.game.best_plays(1)
        if not plays or plays[0].score <= self.game.score:
            if not self.summary().missed:
                return Reply("There is nothing better to suggest.")
            return Reply("Take some tiles back: no better word has them where they are.")
        word, points = self.reveal(plays[0].word), count(plays[0].score, "point")
        return Reply(f"Try {word} from square {plays[0].start}, for {points}")

    def summary(self) -> Summary:
        score = self.game.score
        offered = reversed(self.cleared().best_plays(None))
        better = {play.word: play.score for play in offered if play.score > score}
        best = max((play.score for play in self.answers.values()), default=0)
        return Summary.of_points(score, best, better, self.words)
