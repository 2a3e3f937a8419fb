use std::{env, error::Error, path::Path};

use lexitile::{ListOptions, WordList};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=words.txt");
    let list = WordList::load("words.txt", &ListOptions::default())?;
    list.to_lexicon()?.save(Path::new(&env::var("OUT_DIR")?).join("words.lxd"))?;
    Ok(())
}
