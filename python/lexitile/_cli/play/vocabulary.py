"""Which of a dictionary's words a game puts forward."""

from ... import Lexicon


def everyday(words: Lexicon) -> Lexicon | None:
    """The words that anyone would know, if the dictionary is an English one."""
    return Lexicon.english("small") if words.is_english else None


def offered(words: Lexicon) -> Lexicon:
    """The dictionary less `held_back`. A built-in one has that ready made, as its family list."""
    for size in ("games", "large", "medium", "small"):
        if words == Lexicon.english(size):
            return Lexicon.english(size, family=True)
    return words
