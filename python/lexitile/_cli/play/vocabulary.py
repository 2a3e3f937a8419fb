"""Which of a dictionary's words a game puts forward."""

from ... import Lexicon

# No other language's list has more than one or two of these, and every full English one has all.
PLAIN_ENGLISH = ["would", "should", "which", "their", "because", "through", "again", "laugh"]


def everyday(words: Lexicon) -> Lexicon | None:
    """The words that anyone would know, if the dictionary is an English one."""
    return Lexicon.english("small") if all(word in words for word in PLAIN_ENGLISH) else None
