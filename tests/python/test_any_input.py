"""Whatever a call is given, it raises only the documented exceptions, and then changes nothing."""

import copy
import inspect
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import lexitile as lx

WORDS = lx.Lexicon(["at", "cat", "act", "cats", "quest", "gas"])


def objects():
    board = lx.Board([1, -2, 3], WORDS)
    return [
        lx.Letter("a", 1),
        lx.EnhancedHand.from_letters("cat?"),
        board,
        board.get_entries(),
        board.best_plays(lx.EnhancedHand.from_letters("cat"))[0],
        lx.Bag(),
        lx.ShortcutGame(WORDS, rng=7),
        lx.Die(),
        lx.BoggleDie("ABCDEQ"),
        lx.Boggle(["CATSQE"] * 9),
        lx.Grid("cat/qes"),
        lx.Grid("cat/qes").solve(WORDS),
        lx.Grid("cat/qes").solve(WORDS)[0],
        lx.Round("cat/qes", WORDS, seconds=None),
        lx.Rng(1),
        lx.Language("french"),
        lx.Scoring({3: 1}, letters="english"),
        WORDS,
    ]


def calls():
    """Every public function, constructor and method, as an owner's place and a name."""
    native = [name for name in lx.__all__ if callable(getattr(lx._native, name, None))]
    yield from ((None, name) for name in native if name != "Solution")
    operators = [
        "__getitem__",
        "__setitem__",
        "__contains__",
        "__or__",
        "__and__",
        "__sub__",
        "__setstate__",
    ]
    for place, owner in enumerate(objects()):
        names = [name for name in dir(owner) if name in operators or not name.startswith("_")]
        yield from ((place, name) for name in names if callable(getattr(owner, name)))


integers = st.integers(-2, 9) | st.sampled_from([2**31, 2**63, 2**64, -(2**127), 10**400])
# No slash or dot, so that text which is taken for a path stays in the test's own folder.
texts = (
    st.text(st.characters(exclude_characters="/\\.", exclude_categories=()), max_size=5)
    | st.text("acqstu?*#[] ,\n\0\ud800\udc80", max_size=17)
    | st.sampled_from(["cat", "a", "abcdef", "cats", "big", "uniform", "small", "utf-16"])
)
scalars = st.one_of(
    st.none(),
    st.booleans(),
    integers,
    texts,
    st.floats(),
    st.binary(max_size=20).filter(lambda name: not set(name) & set(b"/\\.")),
    st.slices(9),
    st.integers(0, len(objects()) - 1).map(lambda place: objects()[place]),
)
anything = scalars | st.lists(scalars | st.tuples(integers, integers) | st.lists(texts), max_size=9)
LIKELY = {
    "words": st.just(WORDS),
    "rng": st.just(1),
    "letter": st.just("a") | st.builds(lx.Letter, st.just("a"), st.just(1)),
    "hand": st.builds(lx.EnhancedHand.from_letters, st.just("cat")),
    "grid": st.just("cat/qes"),
    "grids": st.lists(texts),
    "multiplier": st.lists(integers),
    "rounds": st.dictionaries(texts, scalars),
    **dict.fromkeys(["word", "char", "text", "letters", "pattern", "containing"], texts),
}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("place", "name"), list(calls()))
@settings(
    max_examples=int(os.environ.get("LEXITILE_EXAMPLES", "40")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_only_documented_exceptions_escape(place, name, data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    owner = lx if place is None else objects()[place]
    call, positional, named = getattr(owner, name), [], {}
    for key, parameter in inspect.signature(call).parameters.items():
        values = st.booleans().flatmap(
            lambda odd, key=key: anything if odd else LIKELY.get(key, integers)
        )
        if parameter.default is parameter.empty:
            positional.append(data.draw(values, key))
        elif data.draw(st.booleans()):
            named[key] = data.draw(values, key)
    if name == "best_grid":
        named["steps"] = 20
    if name in ("generate", "make_grid"):
        named["words"] = WORDS
    before = owner if place is None else copy.deepcopy(owner)
    try:
        call(*positional, **named)
    except (lx.LexitileError, TypeError, OSError) as error:
        assert str(error)
        assert owner == before


USABLE = {
    **dict.fromkeys(["word", "letters", "pattern"], "cat"),
    **dict.fromkeys(["grid", "text"], "cat/qes"),
    **dict.fromkeys(["grids", "entries", "multiplier", "placements"], ()),
    "char": "a",
    "words": WORDS,
    "name": "boggle",
    "hand": lx.EnhancedHand(),
    "rounds": {},
    "data": lx.Round("cat/qes").to_bytes(),
}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("place", "name"), [call for call in calls() if call[1][0] != "_"])
def test_a_type_error_names_its_argument(place, name):
    call = getattr(lx if place is None else objects()[place], name)
    parameters = inspect.signature(call).parameters
    usable = USABLE | {"play": objects()[4], "letter": "a" if place in (None, 0) else objects()[0]}
    usable["path"] = () if name in ("Found", "next_cells") else __file__
    required = {key: usable.get(key, 1) for key, it in parameters.items() if it.default is it.empty}
    for key in parameters.keys() - {"value"}:
        with pytest.raises(TypeError) as caught:
            call(**required | {key: object()})
        assert key in str(caught.value)


def test_a_type_error_names_its_argument_once_and_can_be_copied():
    with pytest.raises(TypeError) as caught:
        lx.Letter(5, 1)
    for error in (caught.value, copy.deepcopy(caught.value)):
        assert str(error) == "argument 'letter': it must be a str, not int"
        assert not hasattr(error, "__notes__")
