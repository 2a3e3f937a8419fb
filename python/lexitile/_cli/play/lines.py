"""Line mode: a game as prompts and replies, for any terminal, pipe or screen reader."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar, Generic

from .session import AnySession, Reply
from .sitting import Sitting

COMMON_HELP = """\
  /hint     one more letter of a good word each time
  /done     end the game and see the best words
  /missed   end the game and see every word that you missed
  /new      end the game and start another
  /quit     leave, and go on later with --resume
  /help     show this"""

COMMANDS = {
    **{name: name for name in ["help", "hint", "done", "quit"]},
    **{f"/{name}": name for name in ["help", "hint", "done", "quit", "missed", "new"]},
    "?": "help",
    "exit": "quit",
    "/exit": "quit",
}


class Dialogue(ABC, Generic[AnySession]):
    """One game's side of the conversation."""

    help: ClassVar[str]

    def __init__(self, session: AnySession) -> None:
        self.session = session

    def introduction(self) -> str:
        """What is shown once, before the first game."""
        return f"{self.help}\n"

    @abstractmethod
    def picture(self) -> str:
        """What is shown before the first prompt."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def turn(self, line: str) -> None:
        """Answer a line that is none of the commands that all games have."""

    def command(self, line: str) -> str | None:
        return COMMANDS.get(line.lower())

    def close(self) -> None:
        """Say why the game has ended, where that is news."""

    def where(self, word: str) -> str:
        """Where a missed word was."""
        return ""

    def list_missed(self) -> None:
        """The best come last, where they stay on screen."""
        summary = self.session.summary()
        width = max(map(len, summary.missed), default=0)
        for word in reversed(summary.ranked()):
            print(f"{summary.missed[word]:>4}  {word:<{width}}  {self.where(word)}".rstrip())
        if not summary.missed:
            print("No word was missed.")

    def run(self) -> str:
        """Play one game. Returns `quit`, `new`, or else the command that ended it."""
        print(self.picture())
        while not self.session.finished:
            line = ask(self.prompt())
            match command := self.command(line):
                case "quit":
                    return command
                case "done" | "missed" | "new" if not _confirms_end():
                    print("The game goes on.")
                case "done" | "missed" | "new":
                    self.session.finish()
                    return command
                case "help":
                    print(self.help)
                case "hint":
                    say(self.session.hint())
                case _:
                    self.turn(line)
        self.close()
        return "done"


def play_lines(
    sitting: Sitting[AnySession], lines: Callable[[AnySession], Dialogue[AnySession]]
) -> None:
    """Play until the player leaves or the input runs out, and report on each game."""
    dialogue = lines(sitting.session)
    print(dialogue.introduction())
    while True:
        ending = "quit"
        with suppress(EOFError):
            ending = dialogue.run()
        if ending == "missed":
            dialogue.list_missed()
        sitting.session.save()
        print(sitting.report())
        if ending != "new" and (ending == "quit" or not _wants_another(dialogue)):
            return
        print()
        dialogue = lines(sitting.next_game())


def _confirms_end() -> bool:
    """Only a person is asked. A script means what it says."""
    return not sys.stdin.isatty() or ask("End this game now? (y/n)> ").lower() in ("y", "yes")


def _wants_another(dialogue: Dialogue[AnySession]) -> bool:
    """Only a person is asked. A script expects the program to end with the game."""
    with suppress(EOFError):
        while sys.stdin.isatty():
            match ask("/new, /missed or /quit> ").lower().lstrip("/"):
                case "new" | "n":
                    return True
                case "missed" | "m":
                    dialogue.list_missed()
                case "quit" | "q" | "exit" | "done":
                    break
    return False


def ask(prompt: str) -> str:
    """The line keeps its case, which only the dictionary knows how to lower."""
    try:
        # With input(prompt), a signal that comes just after the prompt waits for the next line.
        print(prompt, end="", flush=True)
        line = input()
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if not sys.stdin.isatty():  # Nothing else echoes it, and the output should read as a dialogue.
        print(line.rstrip())
    return line.strip()


def say(reply: Reply) -> None:
    if reply.text:
        print(reply.text)
