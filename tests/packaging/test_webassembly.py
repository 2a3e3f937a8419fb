"""The PC's searches on bare WebAssembly, which has no clock."""

import shutil

import pytest

from tests.support import ROOT, run
from tests.tools import toolchain

TARGET = "wasm32-unknown-unknown"
MANIFEST = f"""
package = {{ name = "searches", edition = "2024" }}
lib = {{ path = "searches.rs", crate-type = ["cdylib"] }}
dependencies.lexitile = {{ path = '{ROOT / "core"}', features = ["std"] }}
profile.dev.debug = false
"""
LIBRARY = """
use core::time::Duration;
use lexitile::{crossword::*, *};

#[unsafe(no_mangle)]
extern "C" fn searches() -> u32 {
    let (words, mut last) = (Lexicon::from_words(["at", "cat", "tax"]).unwrap(), 0_u32);
    let rng = &mut FnRng(|| {
        last = last.wrapping_mul(1664525).wrapping_add(1013904223);
        last
    });
    let (rules, mut engine) = (Rules::<15>::standard(), Engine::new());
    let position = Position::new(words.clone(), rules.clone()).with_rack("ACTXEEE").unwrap();
    let (mut expert, mut simulation) = (Bot::new(Level::Expert), Simulation::default());
    expert.limits.steps = Some(2);
    simulation.limits.steps = Some(2);
    let mut timed = expert.clone();
    timed.limits.time = Some(Duration::from_secs(1));
    let mut search = GridSearch::new(3, 3);
    (search.time, search.steps) = (None, Some(100));
    let results = [
        engine.simulate(&position, &simulation, rng, |_| true).is_ok(),
        engine.choose(&expert, &position, rng).is_ok(),
        engine.play_match([&Bot::default(); 2], 2, &words, &rules, rng, drop).is_ok(),
        Scorer::new(&words).best_grid(&search, rng, |_| true).is_ok(),
        engine.choose(&timed, &position, rng).is_err(),
    ];
    results.into_iter().map(u32::from).sum()
}
"""
CALLER = """
const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
console.log(new WebAssembly.Instance(module).exports.searches());
"""


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node.js")
def test_no_search_reads_the_clock_unless_it_has_a_time_limit(tmp_path):
    (tmp_path / "Cargo.toml").write_text(MANIFEST, "utf-8")
    (tmp_path / "searches.rs").write_text(LIBRARY, "utf-8")
    shutil.copy(ROOT / "Cargo.lock", tmp_path)
    built = ROOT / ".cache/webassembly"
    command, env = toolchain.cargo(TARGET, ["build", f"--target-dir={built}"])
    run(
        *(it.replace("build-std=std", "build-std=std,panic_abort") for it in command),
        env=env,
        cwd=tmp_path,
    )
    assert run("node", "-e", CALLER, built / TARGET / "debug/searches.wasm") == "5\n"
