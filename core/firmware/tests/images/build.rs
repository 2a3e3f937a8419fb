use std::{env, error::Error, path::Path};

use lexitile::{ListOptions, WordList};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words.txt");
    let list = WordList::load("words.txt", &ListOptions::default())?;
    list.to_lexicon()?.save(Path::new(&env::var("OUT_DIR")?).join("words.lxd"))?;

    let architecture = env::var("CARGO_CFG_TARGET_ARCH")?;
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={}/memory/{architecture}", env!("CARGO_MANIFEST_DIR"));
    if architecture == "riscv32" {
        println!("cargo::rustc-link-arg=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg-bin=logging=-Tdefmt.x");
    Ok(())
}
