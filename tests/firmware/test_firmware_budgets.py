"""Bytes and instructions, which an emulator repeats from run to run."""

import json
import subprocess
from pathlib import Path

from tests.support import ROOT, folder_from
from tests.tools import footprint, images

BUDGETS = {
    "flash_bytes": 254 * 1024,
    "ram_bytes": 8 * 1024,
    "solver_stack_bytes": 2 * 1024,
    "instructions_per_grid": 1_000_000,
    "instructions_per_lookup": 12_500,
}
CROSSWORD_BUDGETS = {
    "flash_bytes": 254 * 1024,
    "ram_bytes": 12 * 1024,
    "instructions_per_move": 30_000_000,
}


def measure(*args, cwd):
    command = [images.FIRMWARE / "measure", *args]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)


def figures(*args, cwd):
    done = measure(*args, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def assert_within_budgets(measured, budgets=BUDGETS):
    assert measured.keys() == {"elf", *budgets}
    assert {
        name: measured[name] for name in budgets if not 0 < measured[name] <= budgets[name]
    } == {}


def test_the_medium_list_is_within_the_budgets(tmp_path):
    measured = figures(cwd=tmp_path)
    assert_within_budgets(measured)
    dictionary = (ROOT / "core/data/english-medium.lxd").read_bytes()
    assert dictionary in Path(measured["elf"]).read_bytes()
    assert measured["flash_bytes"] > len(dictionary)


def test_all_of_enable2k_is_within_the_budgets(tmp_path):
    words = folder_from("LEXITILE_REFERENCE").resolve() / "enable2k.txt"
    assert_within_budgets(figures("--words", words, cwd=tmp_path))


def test_the_crossword_game_with_all_of_enable2k_is_within_the_budgets(tmp_path):
    words = folder_from("LEXITILE_REFERENCE").resolve() / "enable2k.txt"
    measured = figures("--game", "crossword", "--words", words, cwd=tmp_path)
    assert_within_budgets(measured, CROSSWORD_BUDGETS)


def test_the_crossword_game_with_its_own_list_is_within_the_budgets(tmp_path):
    measured = figures("--game", "crossword", cwd=tmp_path)
    assert_within_budgets(measured, CROSSWORD_BUDGETS)
    image = Path(measured["elf"]).read_bytes()
    assert (ROOT / "core/data/english-medium-family.lxd").read_bytes() in image
    assert [name for name in [b"Boggle", b"ShortcutGame"] if name in image] == []


def test_a_compiled_dictionary_goes_into_the_image_as_it_is():
    data = ROOT / "core/data"
    elf = Path(figures("--words", "english-small.lxd", cwd=data)["elf"])
    assert (data / "english-small.lxd").read_bytes() in elf.read_bytes()
    assert footprint.flash_bytes(elf) < 128 * 1024


def test_a_damaged_dictionary_stops_the_build(tmp_path):
    whole = (ROOT / "core/data/english-small.lxd").read_bytes()
    (tmp_path / "cut.lxd").write_bytes(whole[:-1])
    done = measure("--words", "cut.lxd", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert "cut.lxd: not a usable compiled dictionary" in done.stderr


def test_hand_board_and_dice_take_under_8_kb():
    flash_bytes, _ = images.part_costs("basics")
    assert flash_bytes < 8 * 1024


def test_a_family_list_links_no_other():
    flash_bytes, _ = images.part_costs("family")
    list_bytes = (ROOT / "core/data/english-small-family.lxd").stat().st_size
    assert 0 < flash_bytes - list_bytes < 4 * 1024


def test_an_image_links_a_list_of_known_words_only_if_it_names_one():
    def lists_in(part):
        image = images.build("part", env={"PART": part}).read_bytes()
        return {path.stem for path in ROOT.glob("core/data/*.lxd") if path.read_bytes() in image}

    assert lists_in("gentle") == {"english-rude"}
    assert lists_in("knowing") == {"english-rude", "english-small"}
