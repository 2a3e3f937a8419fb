"""The exceptions, and the advice that they carry."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from ._reason import Reason

    Raised = TypeVar("Raised", bound=Exception)
    Remedy = tuple[str, str, str]
    """A setting, its value or "" if the user must choose one, and what it is for."""


class LexitileError(ValueError):
    """The root of lexitile's errors. The call that raised it changed nothing."""


class OutOfRangeError(LexitileError, IndexError):
    """An index or another number is outside what is allowed."""


class OccupiedError(LexitileError):
    """A slot or a square already holds a tile."""


class CapacityError(LexitileError):
    """There is more of something than lexitile has room for."""


class FormatError(LexitileError):
    """Text, a file or stored bytes are not what they should be."""


class NotFoundError(LexitileError):
    """No grid meets the conditions, or what was asked for is not there."""


class RejectedWordError(LexitileError):
    """A round refused a word, for its `reason`."""

    def __init__(self, message: str, reason: Reason | str) -> None:
        from ._reason import Reason

        super().__init__(message)
        self.reason = Reason(reason)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason), self.__dict__


class ArgumentError(TypeError):
    """An argument has the wrong type."""

    def add_note(self, note: str) -> None:
        """PyO3's note, which names the argument, goes in the message."""
        if note.startswith("while processing "):
            self.args = (f"argument {note.split()[-1]}: {self}",)
        elif sys.version_info >= (3, 11):
            super().add_note(note)


class WordListWarning(UserWarning):
    """Part of a word list was skipped or guessed at, or the list is empty or missing."""


def advised(error: Raised, remedies: Sequence[Remedy]) -> Raised:
    """An error or a warning that carries the settings which would mend it, and names them."""
    vars(error)["_advice"] = str(error), remedies
    error.args = (worded(error, _in_python),)
    return error


def advice_of(error: Exception) -> tuple[str, Sequence[Remedy]]:
    """The problem, and the settings that would mend it."""
    problem, remedies = vars(error).get("_advice", (str(error), []))
    return problem, remedies


def worded(error: Exception, tell: Callable[[str, str], str]) -> str:
    """The message, in which `tell(setting, value)` says how a front end's user gives a setting."""
    problem, remedies = advice_of(error)
    advice = ", or ".join(f"{tell(name, value)} {purpose}" for name, value, purpose in remedies)
    return f"{problem}: {advice}" if advice else str(problem)


def _in_python(setting: str, value: str) -> str:
    if setting == "dice":
        return "use Boggle.for_words(words)"
    is_text = value not in ("", "True") and not value.isdigit()
    return f'pass {setting}="{value}"' if is_text else f"pass {setting}={value}"


# Tracebacks and pickles then give the public name.
for _class in (LexitileError, *LexitileError.__subclasses__(), WordListWarning):
    _class.__module__ = "lexitile"
