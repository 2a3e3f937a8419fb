"""The PC's searches on bare WebAssembly, which has no clock."""

import shutil

import pytest

from tests.support import ROOT, run
from tests.tools import toolchain

TARGET = "wasm32-unknown-unknown"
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
    let mut search = GridSearch::default();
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
    version = run("rustc", "-V").split()[1]
    name = f"rust-std-{TARGET}"
    sysroot = f"--sysroot={toolchain.conda(f'{name}-{version}', [f'{name}={version}'])}"
    built = ROOT / ".cache/webassembly"
    options = ["--locked", "--features=std", f"--target={TARGET}", f"--target-dir={built}"]
    options += [f'--config=target.{TARGET}.rustflags=["{sysroot}"]']
    run("cargo", "build", *options, "--config=profile.dev.opt-level=0", cwd=ROOT)
    (tmp_path / "searches.rs").write_text(LIBRARY, "utf-8")
    core = built / TARGET / "debug"
    options = ["--edition=2024", "--crate-type=cdylib", f"--target={TARGET}", sysroot]
    options += [f"--extern=lexitile={core}/liblexitile.rlib", f"-Ldependency={core}/deps"]
    run("rustc", *options, "searches.rs", cwd=tmp_path)
    assert run("node", "-e", CALLER, tmp_path / "searches.wasm") == "5\n"
