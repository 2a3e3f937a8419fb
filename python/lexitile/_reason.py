"""`Reason`, which is imported on first use because `enum` is slow to import."""

import enum


class Reason(enum.Enum):
    """Why a round refused a word. The first that applies is given."""

    TIME_UP = "time_up"
    TOO_SHORT = "too_short"
    REPEATED = "repeated"
    NOT_ON_GRID = "not_on_grid"
    NOT_A_WORD = "not_a_word"


# Tracebacks and pickles then give the public name.
Reason.__module__ = "lexitile"
