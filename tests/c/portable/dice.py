from prelude import raises

from lexitile import Boggle, BoggleDie, Die, FormatError, Rng

STANDARD = [
    "AAEEGN",
    "ELRTTY",
    "WAOOTT",
    "ABBJOO",
    "EHRTVW",
    "CIMOTU",
    "DISTTY",
    "EIOSST",
    "YDELRV",
    "ACHOPS",
    "UHIMNQ",
    "EEINSU",
    "EEGHNW",
    "AFFKPS",
    "HLNNRZ",
    "XDEILR",
]


def listing(dice):
    return ["".join([face[0] for face in die.get_faces()]) for die in dice]


def test_a_plain_die():
    die, rng = Die(), Rng(1)
    assert die.get_value() == 1 and die == Die() and str(die) == "1"
    assert {die.roll(rng) for _ in range(40)} == {1, 2, 3, 4, 5, 6}
    assert die.roll(rng=7) == die.get_value() == Die().roll(Rng(7))
    assert len({die.roll() for _ in range(30)}) > 1
    raises(TypeError, Die, 1)


def test_a_die_with_letters():
    die = BoggleDie("UHIMNq")
    assert isinstance(die, Die) and die != Die() and Die() != die
    assert die.get_faces() == ["U", "H", "I", "M", "N", "QU"]
    assert die.get_value() == str(die) == "U"
    assert die == BoggleDie(["u", "QU", "n", "m", "i", "h"]) and die != BoggleDie("HUIMNQ")
    copy = BoggleDie(die)
    assert die.roll(3) == die.get_value() == die.get_faces()[Die().roll(3) - 1]
    assert copy.get_value() == "U" and BoggleDie(faces=die) == die
    assert BoggleDie(["AN", "ER", "HE", "#", "QU", "THE"]).get_faces()[3:] == ["#", "QU", "THE"]
    for faces in ["", "ABCDE", "ABCDEFG", "ABCDE1", "ABCDE\0", ["A"] * 7, ["ABCD"] * 6, [""] * 6]:
        raises(FormatError, BoggleDie, faces)
    raises(TypeError, BoggleDie, [1] * 6)
    raises(TypeError, BoggleDie, None)


def test_the_standard_dice():
    game = Boggle()
    assert listing(game.get_dice()) == STANDARD
    assert str(game.grid()) == "aewa/ecde/yaue/eahx"
    dice = game.get_dice()
    dice[0].roll(3)
    dice.reverse()
    assert game.get_dice() is not dice and game == Boggle("new") == Boggle(STANDARD)


def test_a_shake_depends_on_the_generator_alone():
    game, other = Boggle(), Boggle()
    other.shuffle_and_roll()
    assert other != game
    assert game.shuffle_and_roll(7) is None
    other.shuffle_and_roll(rng=Rng(7))
    assert str(game.grid()) == str(other.grid()) == "yaha/elns/eshe/otab"
    assert sorted(listing(game.get_dice())) == sorted(STANDARD)
    assert "".join([str(die) for die in game.get_dice()]) == "YAHAELNSESHEOTAB"


def test_the_one_instance():
    Boggle.get_instance().shuffle_and_roll(7)
    assert Boggle.get_instance() is Boggle.get_instance() is not Boggle()
    assert str(Boggle.get_instance().grid()) == "yaha/elns/eshe/otab"


def test_other_dice():
    sets = [Boggle(name) for name in ["classic", "big", "super_big"]] + [Boggle(STANDARD[:9])]
    assert [(game.grid().rows, game.min_length) for game in sets] == [
        (4, 3),
        (5, 4),
        (6, 4),
        (3, 3),
    ]
    raises(FormatError, Boggle, "huge")
    raises(FormatError, Boggle, STANDARD[:10])
    raises(FormatError, Boggle, STANDARD * 3)


def test_the_french_dice_have_a_plain_q():
    assert Boggle("french").get_dice()[2].get_faces() == ["A", "B", "J", "M", "O", "Q"]
