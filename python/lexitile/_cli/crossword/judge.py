"""`lexitile judge`."""

import json
import re
from argparse import Namespace

from ... import LexitileError
from ..inputs import chosen_words
from ..messages import printable
from ..text import capitals

NOT_VALID = 1


def run(args: Namespace) -> int:
    # The brackets are those of a tile such as [CH], and of letters played through.
    played = re.sub(r"[][()]", "", " ".join(args.played)).replace(",", " ").split()
    if not played:
        raise LexitileError("give the words that the play forms")
    words = chosen_words(args)
    invalid = [word for word in played if word not in words]
    if args.json:
        verdicts = [{"word": word, "valid": word not in invalid} for word in played]
        print(json.dumps({"valid": not invalid, "words": verdicts}))
    else:
        verdict = "Not valid. Not in the dictionary:" if invalid else "Valid:"
        print(verdict, printable(capitals(", ".join(invalid or played), words)))
    return NOT_VALID if invalid else 0
