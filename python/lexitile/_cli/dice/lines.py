"""Boggle in line mode."""

from ..play.lines import COMMON_HELP, Dialogue, say
from ..text import count
from .session import DiceSession
from .text import grid_picture

HELP = f"""\
Find words along dice that touch, also diagonally, using each die once.
Type one word or several. An empty line shows the dice again.
  /words    list the words that you have found
{COMMON_HELP}"""


class DiceDialogue(Dialogue[DiceSession]):
    help = HELP

    def picture(self) -> str:
        game = self.session.game
        return f"{grid_picture(game.grid)}\nWords need {count(game.min_length, 'letter')} or more."

    def prompt(self) -> str:
        points = count(self.session.game.score, "point")
        return f"{self.session.clock or 'untimed'}, {points}> "

    def command(self, line: str) -> str | None:
        # Without its slash, "hint" is a word wherever the dice can spell it.
        return None if self.session.game.grid.trace(line) else super().command(line)

    def turn(self, line: str) -> None:
        if not line:
            print(self.picture())
        elif line == "/words":
            print(" ".join(self.session.game.found) or "None yet.")
        elif line.startswith("/"):
            print("That is no command. Type /help to see them.")
        else:
            for word in line.replace(",", " ").split():
                say(self.session.submit(word))

    def close(self) -> None:
        if self.session.game.remaining == 0:
            print("Time is up.")
