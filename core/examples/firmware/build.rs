//! Sets up the linker, and compiles the word list that `LEXITILE_WORDS` names, if it names one.

use std::{env, error::Error, path::Path};

use lexitile::{ListOptions, WordList};

fn main() {
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");

    println!("cargo::rerun-if-env-changed=LEXITILE_WORDS");
    println!("cargo::rustc-check-cfg=cfg(own_words)");
    if let Some(list) = env::var_os("LEXITILE_WORDS").filter(|list| !list.is_empty()) {
        println!("cargo::rustc-cfg=own_words");
        if let Err(error) = compile(list.as_ref()) {
            println!("cargo::error={}: {error}", list.display());
        }
    }
}

/// Takes a plain list or a compiled dictionary, whose whole graph is then checked.
fn compile(path: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={}", path.display());
    let list = WordList::load(path, &ListOptions::default())?;
    for warning in list.warnings() {
        println!("cargo::warning={}: {warning}", path.display());
    }
    list.to_lexicon()?.save(Path::new(&env::var("OUT_DIR")?).join("words.lxd"))?;
    Ok(())
}
