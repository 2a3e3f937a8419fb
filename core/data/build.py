"""Rebuild the built-in English dictionaries from SCOWL 2020.12.07, byte for byte.

With lexitile installed, on Debian 12:

    apt-get install scowl
    apt-get source --download-only scowl
    python core/data/build.py /usr/share/dict/scowl scowl_2020.12.07.orig.tar.gz

The source archive is needed for its own lists of slurs, which the binary package leaves out.
"""

import argparse
import re
import tarfile
import unicodedata
from pathlib import Path

from derive import SLURS, words_in

import lexitile

LEVELS = {"small": 35, "medium": 70, "large": 80}
SPELLINGS = "english american british british_z canadian variant_1 variant_2 british_variant_1"
# Every other entry without a vowel is an abbreviation or the plural of a letter.
VOWELLESS_WORDS = re.compile(
    r"brr+|crwths?|cwms?|hmm|nth|pfft|phpht|pht|pss?ts?|pwns?|shh?|(tsk)+s?|zzz"
)
LETTER_PLURALS = {"ys"}


def slurs(archive: Path) -> set[str]:
    with tarfile.open(archive) as tar:
        lists = [tar.extractfile(entry) for entry in tar if "/misc/offensive." in entry.name]
        words = {word for file in lists if file for word in file.read().decode().split()}
    if not words:
        raise SystemExit(f"{archive} has no misc/offensive.* lists")
    return words


def without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def is_playable(word: str) -> bool:
    if not re.fullmatch("[a-z]{2,}", word) or word in LETTER_PLURALS:
        return False
    return bool(re.search("[aeiouy]", word) or VOWELLESS_WORDS.fullmatch(word))


def words_up_to(level: int, folder: Path) -> set[str]:
    files = [file for name in SPELLINGS.split() for file in folder.glob(f"{name}-words.*")]
    if not files:
        raise SystemExit(f"{folder} has no SCOWL word lists")
    texts = (file.read_text(encoding="utf-8") for file in files if int(file.suffix[1:]) <= level)
    return set(filter(is_playable, without_accents("\n".join(texts)).split()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the built-in English dictionaries.")
    parser.add_argument("lists", type=Path, help="the folder of the scowl package's lists")
    parser.add_argument("archive", type=Path, help="SCOWL's source archive")
    arguments = parser.parse_args()
    unwanted = slurs(arguments.archive) | words_in(SLURS)
    for size, level in LEVELS.items():
        lexicon = lexitile.Lexicon(words_up_to(level, arguments.lists) - unwanted)
        lexicon.save(Path(__file__).with_name(f"english-{size}.lxd"))
        print(f"{size}: {len(lexicon):,} words in {len(lexicon.to_bytes()):,} bytes")


if __name__ == "__main__":
    main()
