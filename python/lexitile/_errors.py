"""The exceptions."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._reason import Reason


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


class WordListWarning(UserWarning):
    """Part of a word list was skipped or guessed at, or the list is empty or missing."""


# Tracebacks and pickles then give the public name.
for _class in (LexitileError, *LexitileError.__subclasses__(), WordListWarning):
    _class.__module__ = "lexitile"
