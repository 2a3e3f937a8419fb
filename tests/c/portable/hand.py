from prelude import raises

from lexitile import (
    CapacityError,
    EnhancedHand,
    FormatError,
    Letter,
    LexitileError,
    OccupiedError,
    OutOfRangeError,
)


def test_a_letter_is_kept_as_given():
    tile = Letter("A", 10)
    assert (tile.get_letter(), tile.get_points(), str(tile)) == ("A", 10, "A:10")
    assert repr(tile) == "Letter('A', 10)"
    tile.set_letter("é")
    tile.set_points(points=-32768)
    assert (tile.letter, tile.points) == ("é", -32768)
    tile.letter, tile.points = "𝔞", 32767
    assert tile == Letter(letter="𝔞", points=32767)
    assert tile != Letter("𝔞", 1) and tile != Letter("a", 32767) and tile != "𝔞"
    raises(TypeError, hash, tile)


def test_a_bad_letter_changes_nothing():
    tile = Letter("a", 1)
    for text in ["", "ab"]:
        raises(FormatError, Letter, text, 1)
        raises(FormatError, tile.set_letter, text)
    for points in [32768, -32769, 10**30]:
        raises(OutOfRangeError, Letter, "a", points)
        raises(OutOfRangeError, setattr, tile, "points", points)
    for arguments in [(1, 1), ("a", "1"), ("a", 1.0), ("a",), (None, 1), (b"a", 1)]:
        raises(TypeError, Letter, *arguments)
    assert tile == Letter("a", 1)


def test_the_family_of_errors():
    assert issubclass(LexitileError, ValueError) and issubclass(OutOfRangeError, IndexError)
    for kind in [CapacityError, FormatError, OccupiedError, OutOfRangeError]:
        assert issubclass(kind, LexitileError)
    caught = []
    for kind in [IndexError, ValueError]:
        try:
            EnhancedHand().get_letter(-1)
        except kind as error:
            caught.append(str(error))
    assert caught == ["slot -1 is out of range: it must be 0 to 7"] * 2


def test_sizes_are_clamped():
    assert EnhancedHand.MAX_SIZE == EnhancedHand().get_size() == 8
    sizes = [EnhancedHand(size).get_size() for size in [-(10**30), -1, 0, 3, 9, 10**30]]
    assert sizes == [0, 0, 0, 3, 8, 8]
    assert str(EnhancedHand(size=0)) == ""
    raises(TypeError, EnhancedHand, "3")
    raises(TypeError, EnhancedHand, None)


def test_slots():
    hand = EnhancedHand(3)
    assert hand.insert(Letter("q", 2), 0) is None
    hand.insert(index=2, letter=Letter("h", 1))
    assert str(hand) == "q:2,-,h:1"
    raises(OccupiedError, hand.insert, Letter("x", 1), 0)
    raises(TypeError, hand.insert, None, 1)
    for index in [-1, 3, 2**32, 10**30]:
        raises(OutOfRangeError, hand.get_letter, index)
        raises(OutOfRangeError, hand.remove, index)
        raises(OutOfRangeError, hand.insert, Letter("x", 1), index)
    assert [hand.index_of(char) for char in ["h", "H", "x", "", "qh", "\0"]] == [2] + [-1] * 5
    assert hand.get_letter(10**30 - (10**30 - 2)) == Letter("h", 1)
    assert (hand.get_letter(1), hand.remove(1), hand.remove(0)) == (None, None, Letter("q", 2))
    assert str(hand) == "-,-,h:1"


def test_a_hand_stores_and_hands_out_copies():
    tile, hand = Letter("a", 1), EnhancedHand(2)
    hand.insert(tile, 0)
    tile.set_points(5)
    hand.get_letter(0).set_letter("z")
    copy = EnhancedHand(hand)
    assert copy == hand and str(copy) == "a:1,-"
    copy.remove(0)
    assert copy != hand and str(hand) == "a:1,-"


def test_a_hand_is_a_sequence():
    hand = EnhancedHand.from_letters("qa?")
    assert list(hand) == [Letter("q", 10), Letter("a", 1), Letter("?", 0)] == hand[:]
    assert (len(hand), hand[-1], hand[1:2]) == (3, Letter("?", 0), [Letter("a", 1)])
    assert Letter("a", 1) in hand and None not in hand
    raises(OutOfRangeError, lambda: hand[3])
    assert [hand.can_form(word) for word in ["QAT", "qatt", "aa"]] == [True, False, True]
    raises(CapacityError, EnhancedHand.from_letters, "abcdefghi")
    raises(FormatError, EnhancedHand.from_letters, "a1")


def test_subclasses():
    class Vowel(Letter):
        def __init__(self, letter):
            super().__init__(letter, 1)

    class Rack(EnhancedHand):
        def count(self):
            return len([tile for tile in self if tile is not None])

    rack = Rack(2)
    rack.insert(Vowel("e"), 1)
    assert (rack.count(), str(EnhancedHand(rack)), Vowel("a").points) == (1, "-,e:1", 1)
    assert Rack.from_letters("abc").count() == 3
