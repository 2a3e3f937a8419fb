"""How a game went, against how it could have gone."""

from collections.abc import Mapping
from dataclasses import dataclass

from ... import Lexicon
from ..text import count, indented

WORDS_SHOWN = 8


@dataclass(frozen=True)
class Summary:
    score: int
    best: int
    missed: Mapping[str, int]

    @property
    def headline(self) -> str:
        return f"You scored {count(self.score, 'point')} of a possible {self.best}."

    def best_missed(self) -> dict[str, list[str]]:
        """The best words under their headings, with those that anyone would know first."""
        everyday = Lexicon.english("small")
        ranked = sorted(self.missed, key=lambda word: (-self.missed[word], -len(word), word))
        common = [word for word in ranked if word in everyday]
        others = [word for word in ranked if word not in everyday]
        groups = {"Everyday words missed": common, "Other words missed": others}
        return {heading: words[:WORDS_SHOWN] for heading, words in groups.items() if words}

    def __str__(self) -> str:
        lines = [self.headline]
        for heading, words in self.best_missed().items():
            lines += [f"{heading}:", indented(f"{word}:{self.missed[word]}" for word in words)]
        return "\n".join(lines)
