"""A second reader of compiled dictionaries, written from docs/formats.md alone."""

import struct
import zlib

import pytest

import lexitile as lx
from tests.support import FIXTURES


def mix(x):
    x = (x + 0x9E3779B97F4A7C15) % 2**64
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
    return x ^ x >> 31


def u24s(data):
    return [int.from_bytes(data[at : at + 3], "little") for at in range(0, len(data), 3)]


def counted(data):
    while data:
        yield data[1 : 1 + data[0]]
        data = data[1 + data[0] :]


def leb128(data):
    value = shift = 0
    for byte in data:
        value, shift = value | (byte & 127) << shift, shift + 7
        if byte < 128:
            yield value
            value = shift = 0


class Reader:
    def __init__(self, data):
        assert data[:5] in (b"\x89LXD\x01", b"\x89LXD\x02")
        assert data[-4:] == struct.pack("<I", zlib.crc32(data[:-4]))
        n, self.count, self.fingerprint, tables, shared = struct.unpack_from("<BIQII", data, 5)
        parts, rest = [], data[26:-4]
        for size in [6 * n, 12 * n, tables, shared]:
            parts.append(rest[:size])
            rest = rest[size:]
        self.letters = [chr(code) for code in u24s(parts[0])[::2]]
        self.directory = [u24s(parts[1][12 * code : 12 * code + 12]) for code in range(n)]
        self.tables, self.shared = parts[2], u24s(parts[3])
        self.bits = "".join(f"{byte:08b}" for byte in rest)

    def language(self):
        """The four parts of version 2."""
        parts, rest = [], self.tables
        for _ in range(4):
            start = len(rest) - 2 - int.from_bytes(rest[-2:], "little")
            parts.insert(0, rest[start:-2])
            rest = rest[:start]
        return parts

    def symbol(self, table, at):
        rank = 0
        while True:
            rank, at, count = 2 * rank + int(self.bits[at]), at + 1, self.tables[table]
            if rank < count:
                return self.tables[table + 1 + rank], at
            rank, table = rank - count, table + 1 + count

    def edges(self, at):
        previous, link = None, 0
        while not link & 0x40:
            code, at = self.symbol(0 if previous is None else self.directory[previous][0], at)
            link, at = self.symbol(self.directory[code][1 if previous is None else 2], at)
            kind, previous, target = link & 0x3F, code, None
            if kind:
                width = (kind - 1) % 32
                value = int("1" + self.bits[at : at + width - 1], 2) if width else 0
                at += max(width - 1, 0)
                rank = self.directory[code][3] + value
                target = at + value if kind <= 32 else len(self.bits) - self.shared[rank]
            yield self.letters[code], link >> 7, target

    def below(self, node):
        """A node's words and its fingerprint."""
        words, fingerprint = [], 0
        for letter, ends_word, target in self.edges(node) if node is not None else ():
            endings, theirs = self.below(target)
            words += [letter + ending for ending in [""] * ends_word + endings]
            fingerprint = mix(mix(fingerprint ^ 2 * ord(letter) + ends_word) ^ theirs)
        return words, fingerprint


@pytest.mark.parametrize(
    "data",
    [lx.Lexicon.english("small").to_bytes(), (FIXTURES / "v1-dictionary.lxd").read_bytes()],
    ids=["english", "fixture"],
)
def test_the_documented_format_is_enough_to_read_a_dictionary(data):
    reader, expected = (
        Reader(data),
        [word.replace("ς", "σ") for word in lx.Lexicon.from_bytes(data)],
    )
    assert reader.below(0) == (expected, reader.fingerprint)
    assert reader.count == len(expected)


def test_the_documented_format_is_enough_to_read_a_language():
    own = lx.Language("spanish", spell={"k": "qu"})
    reader = Reader(lx.Lexicon(["Año", "kiló"], language=own).to_bytes())
    spellings, tiles, name, rules = reader.language()
    assert reader.below(0) == (["año", "quilo"], reader.fingerprint)
    assert (name, spellings[:6]) == (b"spanish", b"\x01\x01k\x02qu")
    assert tiles.startswith(b"\x01a\x0c\x01") and tiles.endswith(b"\x01?\x02\x00")

    parts = list(counted(rules))
    rules = zip(parts[::2], parts[1::2], strict=True)
    played = {typed.decode(): "".join(map(chr, leb128(to))) for typed, to in rules}
    assert [played[typed] for typed in ["K", "Ó", "Ñ", "n\u0303"]] == ["qu", "o", "ñ", "ñ"]
