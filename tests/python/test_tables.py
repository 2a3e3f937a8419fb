"""NumPy arrays, DataFrames and flat lists, where grids or words are expected."""

import numpy as np
import pytest

import lexitile as lx

GRIDS = ["pers/latg/sine/ters", "qest/snoi/eyae/x[th]ae"]
FACES = [[lx.Grid(text)[row, col] for row in range(4) for col in range(4)] for text in GRIDS]
SCORES = lx.score_many(GRIDS)
ROWS = [text.split("/") for text in GRIDS]
TABLES = [FACES, ROWS, [[text] for text in GRIDS]]

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("table", [*TABLES, GRIDS, np.reshape(FACES, (2, 4, 4))])
def test_each_row_of_an_array_is_a_grid(table):
    assert lx.score_many(np.array(table)) == SCORES


@pytest.mark.parametrize("table", TABLES)
def test_a_data_frame_is_read_without_its_header(table):
    frame = pytest.importorskip("pandas").DataFrame(table).add_prefix("column")
    assert lx.score_many(frame) == SCORES


def test_a_data_frame_may_be_one_grid_but_is_no_list_of_words():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame(np.reshape(FACES[1], (4, 4)), columns=list("abcd"))
    assert lx.Grid(frame) == lx.Grid(GRIDS[1])
    assert list(lx.Lexicon(frame["a"])) == ["e", "qu", "s", "x"]
    with pytest.raises(TypeError, match="one column"):
        lx.Lexicon(frame)


def test_a_flat_list_of_faces_is_one_column_with_a_warning():
    with pytest.warns(UserWarning, match="16 faces is one column"):
        assert lx.Grid(FACES[0]) == lx.Grid([[face] for face in FACES[0]])
    assert lx.Grid(" ".join(FACES[0])) == lx.Grid(GRIDS[0])
