"""How a game went, against how it could have gone."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from ... import Lexicon
from ..text import count, indented

WORDS_SHOWN = 8


@dataclass(frozen=True)
class Summary:
    headline: str
    fraction: float | None = None
    """The share of the possible points that was won."""
    missed: Mapping[str, int] = field(default_factory=dict)
    everyday: Container[str] | None = None

    @classmethod
    def of_points(
        cls, score: int, best: int, missed: Mapping[str, int], words: Lexicon
    ) -> "Summary":
        headline = f"You scored {count(score, 'point')} of a possible {best}."
        everyday = Lexicon.english("small") if words.is_english else None
        return cls(headline, max(score, 0) / max(best, 1), missed, everyday)

    def ranked(self) -> list[str]:
        """All the missed words, the best first."""
        return sorted(self.missed, key=lambda word: (-self.missed[word], -len(word), word))

    def best_missed(self) -> dict[str, list[str]]:
        """The best words under their headings, with those that anyone would know first."""
        groups = {"Words missed": (ranked := self.ranked())}
        if self.everyday is not None:
            groups = {
                "Everyday words missed": [word for word in ranked if word in self.everyday],
                "Other words missed": [word for word in ranked if word not in self.everyday],
            }
        return {heading: words[:WORDS_SHOWN] for heading, words in groups.items() if words}

    def __str__(self) -> str:
        lines = [self.headline]
        for heading, words in self.best_missed().items():
            lines += [f"{heading}:", indented(f"{word}:{self.missed[word]}" for word in words)]
        return "\n".join(lines)
