"""The options that choose a crossword game's rules, and boards in files."""

import json

import pytest

from tests.command_line import output, refusal, run

EMPTY = "/".join(["15"] * 15)
SMALL = ["--english", "small"]
ROWS = ["T.d..", "..D..", "..d.t"]


def position(*args):
    return json.loads(output("moves", *args, "--limit", 1, "--json"))["position"]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(ROWS),
        "\ufeff" + "\r\n".join(map(",".join, ROWS)) + "\r\n,,,,\r\n",
        "\n".join(map(" ".join, ROWS)),
        json.dumps(ROWS),
        json.dumps([list(row) for row in ROWS], indent=1),
    ],
)
def test_a_layout_in_a_file(tmp_path, text):
    (path := tmp_path / "board").write_bytes(text.encode())
    args = ["moves", "--rack", "CAT", *SMALL, "--layout"]
    assert output(*args, path) == output(*args, "/".join(ROWS))


@pytest.mark.parametrize(
    ("text", "message"),
    [("T.x\n...", "'x' in row 1"), ("[1, 2]", "not a JSON list of rows"), ("", "2 or more")],
)
def test_a_bad_layout_names_its_file(tmp_path, text, message):
    (path := tmp_path / "board.txt").write_text(text, encoding="utf-8")
    error = refusal("moves", "--rack", "CAT", "--layout", path)
    assert "board.txt: " in error
    assert message in error


def test_other_tiles_bring_their_ending_and_keep_a_rule_that_was_named(tmp_path):
    (words := tmp_path / "FILE17.txt").write_text("sal\n", encoding="utf-8")
    line = [f"{EMPTY} SAL/ 0/0 0 cr double;", "--words", words, "--tiles", "spanish"]
    assert " cr double; etl 1; ld spanish; lex FILE17; mcnz 12;" in position(*line)
    assert " ending standard; etl 1; ld spanish; lex FILE17; mcnz 8;" in position(
        *line, "--ending", "standard", "--scoreless-limit", 8
    )


def test_an_option_does_not_hide_the_language_of_a_position():
    assert "french" in refusal("moves", f"{EMPTY} YAK/ 0/0 0 lex FRA20;", "--bingo", 40)


def board(*rows):
    return "\n".join(["." * 15] * 7 + [row.ljust(15, ".") for row in [*rows, *[""] * 8][:8]])


def test_the_faults_of_a_typed_board_are_named():
    args = ["moves", "-", "--rack", "S", *SMALL]
    assert "CATS" in output(*args, stdin=board("......CAT"))
    assert "CATS" in output(*args, stdin=board("......CAT").replace("\n", "/"))
    status, _, err = run(*args, stdin=board("......CTA", "", "DOG"))
    assert status == 0
    assert err.splitlines() == [
        "lexitile: warning: not joined to the centre: 10A DOG",
        "lexitile: warning: on the board, but not in the dictionary: 8G CTA",
    ]
