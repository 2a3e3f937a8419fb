"""Which of a dictionary's words a game puts forward."""

from ... import Lexicon, _native

# No other language's list has more than one or two of these, and every full English one has all.
PLAIN_ENGLISH = ["would", "should", "which", "their", "because", "through", "again", "laugh"]


def everyday(words: Lexicon) -> Lexicon | None:
    """The words that anyone would know, if the dictionary is an English one."""
    return Lexicon.english("small") if all(word in words for word in PLAIN_ENGLISH) else None


def held_back(words: Lexicon) -> Lexicon:
    """The rude words, if the dictionary is a built-in one. A player may still play them."""
    return _native.held_back(words)


def offered(words: Lexicon) -> Lexicon:
    """The dictionary less `held_back`. A built-in one has that ready made, as its family list."""
    for size in ("games", "large", "medium", "small"):
        if words == Lexicon.english(size):
            return Lexicon.english(size, family=True)
    return words
