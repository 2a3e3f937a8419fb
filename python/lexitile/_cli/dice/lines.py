"""Boggle in line mode."""

from ..play.lines import COMMON_HELP, Dialogue, ask, say
from ..text import count
from .session import BONUSES, Cell, DiceSession
from .text import aligned

HELP = f"""\
Find words along dice that touch, also diagonally, using each die once.
Type one word or several.
  /words    list the words that you have found
  /turn     turn the dice by a quarter
  /pause    stop the clock
{COMMON_HELP}"""


class DiceDialogue(Dialogue[DiceSession]):
    help = HELP

    def picture(self) -> str:
        game = self.session.game
        rule = f"Words need {count(game.min_length, 'letter')} or more."
        return f"{rule} {BONUSES}" if game.scoring.letter_bonus or game.scoring.word_bonus else rule

    def prompt(self) -> str:
        """It holds the dice, so that they never scroll away."""
        session = self.session
        return f"\n{self._dice()}\n{session.clock or 'untimed'}, {session.standing}> "

    def command(self, line: str) -> str | None:
        # Without its slash, "hint" is a word wherever the dice can spell it.
        is_word = self.session.game.grid.trace(self.session.words.spell(line))
        return None if is_word else super().command(line)

    def turn(self, line: str) -> None:
        match line.lower():
            case "/words":
                print(" ".join(self.session.game.found) or "None yet.")
            case "/turn":
                self.session.turn_view()
            case "/pause":
                self.session.stopwatch.pause()
                ask("Paused. Press Enter to go on> ")
                self.session.stopwatch.go_on()
            case _ if line.startswith("/"):
                print("That is no command. Type /help to see them.")
            case _:
                for word in line.replace(",", " ").split():
                    say(self.session.submit(word))

    def close(self) -> None:
        if self.session.game.remaining == 0:
            print("Time is up.")

    def list_missed(self) -> None:
        super().list_missed()
        print(f"Each step of a path is a row and a column of:\n{self._dice()}")

    def where(self, word: str) -> str:
        rows = enumerate(self.session.view, 1)
        names = {cell: f"{row},{col}" for row, cells in rows for col, cell in enumerate(cells, 1)}
        return " ".join(names[cell] for cell in self.session.answers[word].path)

    def _dice(self) -> str:
        return aligned([[self._die(cell) for cell in row] for row in self.session.view])

    def _die(self, cell: Cell) -> str:
        face = self.session.face(cell)
        bonuses, values = self.session.notes(cell)
        return f"{face}:{values}{bonuses and f'({bonuses})'} " if values else face
