"""A short game for the study's tests, and a study as the page asks for it."""

import json
from urllib.parse import quote

HOSTILE = "</script><!--<img src=x onerror=alert(1)>\u2028\u202e&amp;"
GCG = """#character-encoding UTF-8
#player1 Ann Ann Émile
#player2 Bob Bob
#lexicon CSW21
#title Club night
#id club 7
>Ann: ACEHOTX 8G CAT +10 10
#note Too hasty.
>Bob: EINRSTZ 8G ...Z +15 15
>Bob: EINRSTZ -- -15 0
>Ann: EHLOOXY -OY +0 10
>Bob: S 8G ...S +6 6
"""


def hostile_gcg():
    named = GCG.replace("Ann Émile", f"A{HOSTILE}").replace("Club night", f"T{HOSTILE}")
    return named.replace("Too hasty.", f"N{HOSTILE}").replace("CSW21", "</script><!--")


def tiles(row, col, word):
    """Across. A small letter is a blank."""
    return [
        {"row": row, "col": col + at, "letters": it.upper(), "points": 0, "blank": it.islower()}
        for at, it in enumerate(word)
    ]


class Study:
    def __init__(self, server, data=GCG, **choices):
        data = data.encode() if isinstance(data, str) else data
        self.server = server
        self.view = server.api(f"studies?choices={quote(json.dumps(choices))}", data)
        self.id = self.view.pop("id")
        self.link = f"{server.link}#/study/{self.id}"

    @property
    def last(self):
        return self.view["turns"][-1]

    def ask(self, what, turn=None, **data):
        turn = len(self.view["turns"]) - 1 if turn is None else turn
        place = {"line": self.view["line"], "revision": self.view["revision"], "turn": turn}
        return self.server.api(f"studies/{self.id}/{what}", place | data)

    def change(self, do, turn=None, **data):
        self.view = self.ask("change", turn, do=do, **data)
        return self.view

    def look(self, line=0):
        self.view = self.server.api(f"studies/{self.id}/{line}")
        return self.view

    def gcg(self, line=0):
        return self.server.send("GET", f"api/studies/{self.id}/{line}/gcg").text

    def moves(self):
        return [it["notation"] for turn in self.view["turns"] for it in turn["events"]]
