"""A pickle holds each dictionary once, however many things play with it."""

import pickle

import pytest

import lexitile as lx
import lexitile.crossword as cw

WORDS = lx.Lexicon(["cat", "cats", "dog", "tax"])
OTHER = lx.Lexicon(["emu", "owl"])


@pytest.mark.filterwarnings("ignore:the tiles")
@pytest.mark.parametrize(
    "make",
    [
        lambda words: cw.Position(None, words),
        lambda words: cw.Game(2, words, rng=1),
        lambda words: lx.Round(lx.Grid("cat/dog"), words),
        lambda words: lx.Board([1, 2, 1], words),
        lambda words: lx.ShortcutGame(words, rng=1),
    ],
    ids=["position", "game", "round", "board", "shortcut"],
)
def test_many_holders_share_one_copy(make):
    lists = [WORDS, OTHER] * 10 + [WORDS]
    data = pickle.dumps([make(words) for words in lists] + [WORDS])
    assert (data.count(WORDS.to_bytes()), data.count(OTHER.to_bytes())) == (1, 1)
    *holders, words = pickle.loads(data)
    holders = [it.board if isinstance(it, lx.ShortcutGame) else it for it in holders]
    assert [holder.words for holder in holders] == lists
    assert words == WORDS


def test_each_pickle_is_whole_by_itself():
    first, second = pickle.dumps(WORDS), pickle.dumps(cw.Position(None, WORDS))
    assert pickle.loads(second).words == pickle.loads(first) == WORDS
