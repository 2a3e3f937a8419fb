"""A round of Boggle as both front ends see it."""

import math

from ... import RejectedWordError, Round
from ..play.session import Reply, Session
from ..play.summary import Summary
from ..text import count


class DiceSession(Session[Round]):
    @property
    def finished(self) -> bool:
        return super().finished or self.game.remaining == 0

    @property
    def standing(self) -> str:
        return count(self.game.score, "point")

    @property
    def clock(self) -> str | None:
        """The time left, such as 2:59."""
        left = self.game.remaining
        return None if left is None else "{}:{:02}".format(*divmod(math.ceil(left), 60))

    def submit(self, word: str) -> Reply:
        try:
            points = self.game.submit(word)
        except RejectedWordError as error:
            return Reply(str(error), ok=False)
        return self.moved(f"{word.lower()} +{points}")

    def hint(self) -> Reply:
        word = self.game.hint()
        return Reply(f"Try {self.reveal(word)}" if word else "No word is left to find.")

    def summary(self) -> Summary:
        solution = self.game.grid.solve(self.game.words, min_length=self.game.min_length)
        points = {found.word: found.points for found in solution}
        missed = {word: points[word] for word in self.game.missed()}
        return Summary(self.game.score, solution.score, missed)
