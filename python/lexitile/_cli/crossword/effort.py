"""How hard the searches of `moves` and `analyze` try."""

from argparse import Namespace
from dataclasses import dataclass

from ..inputs import search_seconds

PLIES = 2


@dataclass(frozen=True)
class Effort:
    """Keywords for `simulate` and `review`."""

    seconds: float | None
    steps: int | None
    plies: int
    rng: int | None
    threads: int | None

    @classmethod
    def chosen(cls, args: Namespace, default_seconds: float) -> "Effort":
        plies = PLIES if args.plies is None else args.plies
        seconds = search_seconds(args, default_seconds)
        return cls(seconds, args.steps, plies, args.seed, args.threads)

    @property
    def is_endless(self) -> bool:
        return self.seconds is None and self.steps is None
