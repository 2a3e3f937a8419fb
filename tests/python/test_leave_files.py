"""Leave values in files, as lexitile writes them and as spreadsheets save them again."""

import gzip

import pytest

import lexitile as lx
import lexitile.crossword as cw

TABLE = cw.Leaves.from_bytes(b"?,25.5\nQ,-7\nERS,12.25\n")
TILES = {"A": (7, 1), "B": (1, 3), "?": (1, 0)}


@pytest.mark.parametrize("name", ["l.csv", "L.CSV", "l.csv.gz"])
def test_a_model_saved_as_csv_lists_every_leave(tmp_path, name):
    model, path = cw.Leaves(TILES), tmp_path / name
    model.save(path)
    data = gzip.decompress(path.read_bytes()) if name.endswith("gz") else path.read_bytes()
    rows = dict(line.split(b",") for line in data.splitlines())
    rests = [b"A" * n + b for n in range(7) for b in (b"", b"B")]
    leaves = {blank + rest for blank in (b"", b"?") for rest in rests}
    assert set(rows) == {leave for leave in leaves if 1 <= len(leave) <= 6}
    table = cw.Leaves.load(path, TILES)
    for leave, value in rows.items():
        assert table[leave.decode()] == model[leave.decode()] == float(value)


def test_a_name_that_asks_for_another_format_is_refused(tmp_path):
    with pytest.raises(lx.FormatError, match=r"l\.klv2.*\.csv"):
        cw.Leaves().save(tmp_path / "l.klv2")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "text",
    [
        "leave,value\n?,25.5\nQ,-7\nERS,12.25\nTotal,30.75\n",
        "?,25.5\nQ,-7\nERS,12.25\nTOTAL,30.75\n",
        "?;25,5\r\nQ;-7\r\nERS;12,25\r\n;\r\nSumme;1.230,75\r\n",
        "sep=;\nMy leaves, week 2\n\nleave;value\n?;25,5\nQ;\u22127\nERS;12,25\n",
        "Rest;Wert\n?;25,5\nQ;-7\nERS;12,25\n",
        ",leave,value\n0,?,25.5\n1,Q,-7\n2,ERS,12.25\n",
        "Value\tLeave\tNote\n25,5\t?\tkeep\n-7\tQ\t\n12,25\tERS\t\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_table_from_a_spreadsheet_has_the_same_values(text, encoding):
    assert cw.Leaves.from_bytes(text.encode(encoding)) == TABLE


def test_an_accent_may_be_a_mark_of_its_own():
    assert cw.Leaves.from_bytes("A\u0308E,3".encode(), "german")["ÄE"] == 3


def test_the_tiles_of_total_can_be_a_leave():
    assert cw.Leaves.from_bytes(b"Q,-7\nERS,12\nTOTAL,1.5\n")["ALOTT"] == 1.5


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"AEMN,4\r\n\r\nQ,-7\r\nMean,-1.5\r\n", "line 4: .*another value"),
        (b"ERS,n/a\nQ,-7\n", "line 1: .*points"),
        (b"Q,-7\r\xc4,1\r", "line 2: .*UTF-8"),
    ],
)
def test_a_doubtful_row_is_refused_by_its_line(data, cause):
    with pytest.raises(lx.FormatError, match=cause):
        cw.Leaves.from_bytes(data, "german")


def test_leaves_are_read_trained_and_saved(tmp_path):
    (tmp_path / "csv.gz").write_bytes(gzip.compress(b"?ERS,40.1\nQ,-7\n"))
    table = cw.Leaves.load(tmp_path / "csv.gz")
    assert (table["ers?"], table["Q"], table["V"]) == (40.1, -7, 0)
    (tmp_path / "bad.csv").write_text("Q,-7\nV,lots\n")
    with pytest.raises(lx.FormatError, match=r"bad\.csv: line 2"):
        cw.Leaves.load(tmp_path / "bad.csv")

    done = []
    trained = cw.Leaves.train(lx.Lexicon.english("small"), games=20, rng=1, progress=done.append)
    trained.save(tmp_path / "model")
    assert cw.Leaves.load(tmp_path / "model") == trained != cw.Leaves()
    assert done[-1] == 20
