"""The classes that teachers and scripts extend."""

import copy
import pickle

import pytest

import lexitile as lx


class Tile(lx.Letter):
    def __init__(self, colour):
        super().__init__("é", 4)
        self.colour = colour


class Rack(lx.EnhancedHand):
    __slots__ = ("colour",)

    def __init__(self, colour):
        super().__init__(3)
        self.insert(Tile("blue"), 1)
        self.colour = colour


class Row(lx.Board):
    def __init__(self, colour):
        super().__init__([None, Tile("blue")], [2, 3], ["té"])
        self.colour = colour


class Cube(lx.BoggleDie):
    def __init__(self, colour):
        super().__init__("ABCDEQ")
        self.roll(3)
        self.colour = colour


class Pips(lx.Die):
    def __init__(self, colour):
        super().__init__()
        self.roll(3)
        self.colour = colour


class Plain(lx.EnhancedHand):
    pass


def twins(value):
    pickled = [pickle.loads(pickle.dumps(value, n)) for n in range(pickle.HIGHEST_PROTOCOL + 1)]
    return [copy.copy(value), copy.deepcopy(value), *pickled]


@pytest.mark.parametrize("subclass", [Tile, Rack, Row, Cube, Pips])
def test_a_subclass_with_its_own_constructor_copies_and_pickles(subclass):
    value = subclass(["red"])
    for twin in twins(value):
        assert (type(twin), twin, str(twin), twin.colour) == (subclass, value, str(value), ["red"])
    assert copy.deepcopy(value).colour is not value.colour


def test_a_subclass_inherits_the_constructors():
    assert Plain(3) == lx.EnhancedHand(3)
    hand = Plain.from_letters("ab?")
    assert [(type(twin), str(twin)) for twin in twins(hand)][-1] == (Plain, "a:1,b:3,?:0")
    with pytest.raises(TypeError, match="size"):
        Plain("three")


def test_a_subclass_goes_wherever_its_class_does():
    row = Row("red")
    assert row.play(lx.Letter("t", 1), 0)
    assert row.get_board_score() == 14
    assert lx.Boggle([Cube("red")] * 9).get_dice() == [Cube("red")] * 9


def test_an_attribute_may_lead_back_to_its_owner():
    tile = Tile("red")
    tile.owner = tile
    twin = pickle.loads(pickle.dumps(tile))
    assert twin.owner is twin


def test_the_boards_second_constructor_works_by_position(tmp_path):
    (path := tmp_path / "words.txt").write_text("at\n")
    entries = [lx.Letter("a", 1), lx.Letter("t", 2)]
    board = lx.Board([3, 1], path, entries=entries)
    assert lx.Board(entries, [3, 1], path) == lx.Board(entries, [3, 1], words=path) == board
    assert lx.Board(entries, multiplier=[3, 1], words=path).get_board_score() == 5
    with pytest.raises(TypeError, match="positional"):
        lx.Board(entries, [3, 1], path, entries=entries)
