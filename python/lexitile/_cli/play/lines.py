"""Line mode: a game as prompts and replies, for any terminal, pipe or screen reader."""

import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import ClassVar, Generic

from ..streams import printable
from .session import AnySession, Reply

COMMON_HELP = """\
  /hint     one more letter of a good word each time
  /done     end the game and see the best words
  /quit     leave; a game with --save can be resumed
  /help     show this"""

COMMANDS = {"help": "help", "hint": "hint", "done": "done", "quit": "quit", "exit": "quit"}


class Dialogue(ABC, Generic[AnySession]):
    help: ClassVar[str]

    def __init__(self, session: AnySession) -> None:
        self.session = session

    @abstractmethod
    def picture(self) -> str: ...

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def turn(self, line: str) -> None:
        """Answer a line that is none of the commands that all games have."""

    def command(self, line: str) -> str | None:
        return "help" if line == "?" else COMMANDS.get(line.removeprefix("/"))

    def close(self) -> None:
        """Say why the game has ended, where that is news."""

    def run(self) -> None:
        """Play until the game ends, the player quits or the input runs out."""
        print(f"{self.help}\n\n{self.picture()}")
        with suppress(EOFError):
            while not self.session.finished:
                line = ask(self.prompt())
                match self.command(line):
                    case "quit":
                        return
                    case "done":
                        self.session.finish()
                    case "help":
                        print(self.help)
                    case "hint":
                        say(self.session.hint())
                    case _:
                        self.turn(line)
            self.close()


def ask(prompt: str) -> str:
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


def say(reply: Reply) -> None:
    if reply.text:
        print(printable(reply.text))
