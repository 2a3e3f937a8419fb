"""The crossword game in line mode."""

import os

from ... import LexitileError
from ..play.lines import Dialogue, say
from ..play.session import Reply
from ..text import count, indented
from . import story
from .analyze import turn_table
from .session import CrosswordSession
from .text import board_picture

MOVES = """\
  8d word     play across from row 8, column D; d8 word plays down
  -abc        swap these tiles; a - alone passes"""

INTRODUCTION = f"""\
Lay a word that joins those on the board. The first word covers the centre.
{MOVES}
  /help       see the commands, and what the board's marks mean"""

HELP = f"""\
' " ^ multiply a letter by 2, 3 and 4, and - = ~ multiply a word.
{MOVES}
  8d WOrD     among capitals, a small letter is a blank
  /hint       where a good play is, then its tiles, and then the play
  /undo       take back your last turn
  /challenge  challenge the last play, in a game with --challenge
  /board      show the board and your tiles again
  /shuffle    put your tiles in another order
  /unseen     list the tiles in the bag and on the other racks
  /history    list the turns so far
  /gcg FILE   keep a record of the game for `lexitile analyze`
  /done       end the game
  /missed     end the game and see the best play of each turn
  /new        end the game and start another
  /quit       leave, and go on later with --resume
  /help       show this"""


class CrosswordDialogue(Dialogue[CrosswordSession]):
    help = HELP

    def introduction(self) -> str:
        """The whole help and the board would not fit one screen."""
        return INTRODUCTION

    def run(self) -> str:
        self._let_bots_play()
        return super().run()

    def picture(self) -> str:
        session = self.session
        lines = [
            board_picture(session.view),
            f"{session.standing}. {count(session.view.bag_size, 'tile')} in the bag.",
        ]
        if session.is_last_call:
            lines.append("That was the last play: /challenge it, or press Enter to accept it.")
        elif not session.finished:
            lines.append(self._rack())
        return "\n".join(lines)

    def prompt(self) -> str:
        return f"{self.session.game.players[self.session.game.turn]}> "

    def turn(self, line: str) -> None:
        session = self.session
        name, rest = [*line.split(maxsplit=1), "", ""][:2]
        match name.lower().removeprefix("/"):
            case "" if session.is_last_call:
                session.accept_end()
            case "" | "board" | "rack":
                print(self.picture())
            case "shuffle":
                session.shuffle()
                print(self._rack())
            case "unseen":
                print(indented(f"{tile}:{number}" for tile, number in session.unseen().items()))
            case "history":
                for event in session.game.history:
                    print(story.sentence(session.game, event))
            case "gcg":
                say(session.export(os.path.expanduser(rest) or None))
            case "undo":
                self._follow(session.undo())
            case "challenge":
                self._follow(session.challenge())
            case "pass" if not rest:
                self._follow(session.play("-"))
            case "swap" | "exchange" if not rest:
                print("Name the tiles to swap, as in -abc.")
            case "swap" | "exchange":
                self._follow(session.play(f"-{rest}"))
            case _ if name.startswith("/"):
                print(f"{line} is no command: see /help.")
            case _:
                self._follow(session.play(line))

    def list_missed(self) -> None:
        try:
            print(turn_table(self.session.review()))
        except LexitileError as error:
            print(error)

    def _rack(self) -> str:
        return "Rack: " + " ".join(f"{tile.letters}:{tile.points}" for tile in self.session.rack)

    def _follow(self, reply: Reply) -> None:
        say(reply)
        if reply.ok:
            self._let_bots_play()
            print(self.picture())

    def _let_bots_play(self) -> None:
        while self.session.waits_for_bot:
            say(self.session.bot_act(self.session.bot_choice()))
