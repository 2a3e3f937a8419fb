"""Line mode: both games as prompts and replies, for any terminal, pipe or screen reader."""

import re
import sys
from contextlib import suppress

from ..streams import printable
from ..text import count, grid_picture
from .sessions import DiceSession, Reply, TilesSession

COMMON_HELP = """\
  /hint     one more letter of a good word each time
  /done     end the game and see the best words
  /quit     leave; a game with --save can be resumed
  /help     show this"""

TILES_HELP = f"""\
Make one word on the board. Each tile scores its points times its square's
multiplier. To use a blank (?), name the letter that it stands for.
  2 s       put S on square 2
  2 spoon   put a whole word down, from square 2
  /take 2   take back the tile on square 2
  /clear    take back every tile
{COMMON_HELP}"""

DICE_HELP = f"""\
Find words along dice that touch, also diagonally, using each die once.
Type one word or several. An empty line shows the dice again.
  /words    list the words that you have found
{COMMON_HELP}"""

COMMANDS = {"help": "help", "hint": "hint", "done": "done", "quit": "quit", "exit": "quit"}
SQUARE = r"(?P<square>[0-9]{1,9})"
LETTERS = r"(?P<letters>[^\s0-9,/-]+)"
TAKE = re.compile(rf"(?:/?(?:take back|take|back)|-)\s*{SQUARE}")
SQUARE_FIRST = re.compile(rf"{SQUARE}[\s,:]*{LETTERS}?")
LETTERS_FIRST = re.compile(rf"{LETTERS}[\s,]*{SQUARE}")


def play_lines(session: DiceSession | TilesSession) -> None:
    """Play until the game ends, the player quits or the input runs out."""
    table = _DiceTable(session) if isinstance(session, DiceSession) else _TilesTable(session)
    print(f"{table.help}\n\n{table.picture()}")
    with suppress(EOFError):
        while not session.finished:
            line = _ask(table.prompt())
            match table.command(line):
                case "quit":
                    return
                case "done":
                    session.finish()
                case "help":
                    print(table.help)
                case "hint":
                    _say(session.hint())
                case _:
                    table.turn(line)
        if isinstance(session, DiceSession) and session.game.remaining == 0:
            print("Time is up.")


class _DiceTable:
    help = DICE_HELP

    def __init__(self, session: DiceSession) -> None:
        self.session = session

    def picture(self) -> str:
        game = self.session.game
        return f"{grid_picture(game.grid)}\nWords need {count(game.min_length, 'letter')} or more."

    def prompt(self) -> str:
        points = count(self.session.game.score, "point")
        return f"{self.session.clock or 'untimed'}, {points}> "

    def command(self, line: str) -> str | None:
        # Without its slash, "hint" is a word wherever the dice can spell it.
        return None if self.session.game.grid.trace(line) else _command(line)

    def turn(self, line: str) -> None:
        if not line:
            print(self.picture())
        elif line == "/words":
            print(" ".join(self.session.game.found) or "None yet.")
        elif line.startswith("/"):
            print("That is no command. Type /help to see them.")
        else:
            for word in line.replace(",", " ").split():
                _say(self.session.submit(word))


class _TilesTable:
    help = TILES_HELP

    def __init__(self, session: TilesSession) -> None:
        self.session = session

    def picture(self) -> str:
        game = self.session.game
        board = game.board
        rows = {
            "Square": [str(square) for square in range(len(board.multiplier))],
            "Multiplier": [f"x{multiplier}" for multiplier in board.multiplier],
            "Board": [str(tile or ".").upper() for tile in board.get_entries()],
            "Hand": [str(tile).upper() for tile in game.hand if tile],
        }
        lines = [
            f"{name:<11}" + " ".join(f"{cell:<5}" for cell in row) for name, row in rows.items()
        ]
        lines.append(f"{self.session.verdict}. Score: {game.score}")
        return "\n".join(printable(line.rstrip()) for line in lines)

    def prompt(self) -> str:
        return "square and letter> "

    def command(self, line: str) -> str | None:
        return _command(line)

    def turn(self, line: str) -> None:
        reply = self._move(line) if line else Reply()
        _say(reply)
        if reply.ok:
            print(self.picture())

    def _move(self, line: str) -> Reply:
        if line.lstrip("/") == "clear":
            return self.session.clear()
        if line.lstrip("/") == "take":
            return Reply("Name a square, as in /take 2, or use /clear.", ok=False)
        if move := TAKE.fullmatch(line):
            return self.session.take_back(int(move["square"]))
        if move := SQUARE_FIRST.fullmatch(line) or LETTERS_FIRST.fullmatch(line):
            letters = move["letters"] or _ask("letter> ")
            if letters.startswith("/"):
                return Reply("Nothing was placed. Commands work at the next prompt.", ok=False)
            return self.session.place(letters, int(move["square"]))
        return Reply("Type a square and a letter, such as 2 s, or /help.", ok=False)


def _command(line: str) -> str | None:
    return "help" if line == "?" else COMMANDS.get(line.removeprefix("/"))


def _ask(prompt: str) -> str:
    try:
        # With input(prompt), a signal that comes just after the prompt waits for the next line.
        print(prompt, end="", flush=True)
        line = input()
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if not sys.stdin.isatty():  # Nothing else echoes it, and the output should read as a dialogue.
        print(printable(line.rstrip()))
    return line.strip().lower()


def _say(reply: Reply) -> None:
    if reply.text:
        print(printable(reply.text))
