use std::{env, error::Error, path::Path};

use lexitile::{ListOptions, WordList};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words.txt");
    let list = WordList::load("words.txt", &ListOptions::default())?;
    for warning in list.warnings() {
        println!("cargo::warning=words.txt: {warning}");
    }
    list.to_lexicon()?.save(Path::new(&env::var("OUT_DIR")?).join("words.lxd"))?;
    println!("cargo::rustc-link-arg=-Tlink.x");
    Ok(())
}
