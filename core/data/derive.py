"""Rebuild the games list, the family lists and the rude words, byte for byte.

They come from the three lists that build.py makes and the text files here. With lexitile installed:

    python core/data/derive.py
"""

import argparse
from pathlib import Path

import lexitile

DATA = Path(__file__).parent
SLURS = DATA / "rude/slurs.txt"


def words_in(*paths: Path) -> set[str]:
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    return {word for line in lines for word in line.partition("#")[0].split()}


def derived_lists() -> dict[str, set[str]]:
    lists = {
        size: set(lexitile.Lexicon.load(DATA / f"english-{size}.lxd"))
        for size in ["small", "medium", "large"]
    }
    removed = words_in(DATA / "games-removed.txt", SLURS)
    lists["games"] = (lists["large"] | words_in(DATA / "games-added.txt")) - removed
    rude = words_in(*DATA.glob("rude/*.txt"))
    family = {f"{size}-family": words - rude for size, words in lists.items()}
    return {"games": lists["games"], **family, "rude": rude}


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the derived English dictionaries.")
    parser.add_argument("folder", type=Path, nargs="?", default=DATA, help="where to write them")
    folder = parser.parse_args().folder
    for name, words in derived_lists().items():
        lexicon = lexitile.Lexicon(words)
        lexicon.save(folder / f"english-{name}.lxd")
        print(f"{name}: {len(lexicon):,} words in {len(lexicon.to_bytes()):,} bytes")


if __name__ == "__main__":
    main()
