"""Shortcut Scrabble in line mode."""

import re

from ..play.lines import COMMON_HELP, Dialogue, ask, say
from ..play.session import Reply
from ..text import capitals
from .session import FULL_GAME, TilesSession

HELP = f"""\
This is Shortcut Scrabble. {FULL_GAME}
Make one word on the board. Each tile scores its points times its square's
multiplier. To use a blank (?), name the letter that it stands for.
  spoon     try a word, where it scores most
  2 spoon   try it from square 2
  2 s       put S on square 2
  /take 2   take back the tile on square 2
  /clear    take back every tile
{COMMON_HELP}"""

SQUARE = r"(?P<square>[0-9]{1,9})"
LETTERS = r"(?P<letters>[^\s0-9,/-]+)"
TAKE = re.compile(rf"(?:/?(?:take back|take|back)|-)\s*{SQUARE}")
SQUARE_FIRST = re.compile(rf"{SQUARE}[\s,:]*{LETTERS}?")
LETTERS_FIRST = re.compile(rf"{LETTERS}[\s,]*{SQUARE}")


class TilesDialogue(Dialogue[TilesSession]):
    help = HELP

    def picture(self) -> str:
        game = self.session.game
        board, words = game.board, self.session.words
        rows = {
            "Square": [str(square) for square in range(len(board.multiplier))],
            "Multiplier": [f"x{multiplier}" for multiplier in board.multiplier],
            "Board": [capitals(str(tile or "."), words) for tile in board.get_entries()],
            "Hand": [capitals(str(tile), words) for tile in game.hand if tile],
        }
        lines = [
            f"{name:<11}" + " ".join(f"{cell:<5}" for cell in row) for name, row in rows.items()
        ]
        lines.append(f"{self.session.verdict}. Score: {game.score}")
        return "\n".join(line.rstrip() for line in lines)

    def prompt(self) -> str:
        return "word, or square and letter> "

    def turn(self, line: str) -> None:
        reply = self._move(line) if line else Reply()
        say(reply)
        if reply.ok:
            print(self.picture())

    def where(self, word: str) -> str:
        return f"from square {self.session.answers[word].start}"

    def _move(self, line: str) -> Reply:
        if line.lower().lstrip("/") == "clear":
            return self.session.clear()
        if line.lower().lstrip("/") == "take":
            return Reply("Name a square, as in /take 2, or use /clear.", ok=False)
        if move := TAKE.fullmatch(line.lower()):
            return self.session.take_back(int(move["square"]))
        if move := SQUARE_FIRST.fullmatch(line) or LETTERS_FIRST.fullmatch(line):
            letters = move["letters"] or ask("letter> ")
            if letters.startswith("/"):
                return Reply("Nothing was placed. Commands work at the next prompt.", ok=False)
            place = self.session.place if len(letters) == 1 else self.session.place_word
            return place(letters, int(move["square"]))
        if len(line) > 1 and re.fullmatch(LETTERS, line):
            return self.session.place_anywhere(line)
        return Reply("Type a word, or a square and a letter such as 2 s, or /help.", ok=False)
