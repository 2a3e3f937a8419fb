//! Sets up the linker, and compiles the word list that `LEXITILE_WORDS` names, if it names one.

use std::{
    env,
    error::Error,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use lexitile::{Boggle, Face, Language, Lexicon, ListOptions, WordGraph, WordList};

fn main() {
    println!("cargo::rustc-link-search={}/src/chip", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=--icf=all"); // Equal functions share their flash.
    println!("cargo::rerun-if-changed=src/chip/memory.x");

    println!("cargo::rustc-check-cfg=cfg(own_words, language, rude_words)");
    match (setting("LEXITILE_WORDS"), setting("LEXITILE_LANGUAGE")) {
        (Some(list), language) => {
            if let Err(error) = compile(list.as_ref(), language) {
                println!("cargo::error={}: {error}", list.display());
            }
        }
        (None, Some(_)) => println!("cargo::error=a language needs a list: set LEXITILE_WORDS"),
        (None, None) => {}
    }
}

fn setting(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Takes a plain list or a compiled dictionary, whose whole graph is then checked.
fn compile(path: &Path, language: Option<OsString>) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={}", path.display());
    let mut options = ListOptions::default();
    options.language = language.map(|name| named(&name.to_string_lossy())).transpose()?;
    let list = WordList::load(path, &options)?;
    for warning in list.warnings() {
        println!("cargo::warning={}: {warning}", path.display());
    }
    let (words, out) = (list.to_lexicon()?, PathBuf::from(env::var("OUT_DIR")?));
    words.save(out.join("words.lxd"))?;
    let undotted = words.undotted()?;
    undotted.save(out.join("undotted.lxd"))?;
    println!("cargo::rustc-cfg=own_words");
    if words.iter().any(|word| words.holds_back(&word)) {
        println!("cargo::rustc-cfg=rude_words");
    }
    if words.language_name().is_some() {
        println!("cargo::rustc-cfg=language");
        fs::write(out.join("dice.rs"), dice_listing(&undotted)?)?;
    }
    Ok(())
}

/// The faces of the language's dice as Rust, since designing them takes a PC.
fn dice_listing(words: &Lexicon) -> Result<String, lexitile::Error> {
    let text = |face: Face| format!("[{}]", String::from_iter(face.letters()));
    let dice = Boggle::<16>::for_language(words)?;
    Ok(format!("{:?}", Vec::from_iter(dice.dice().iter().map(|die| die.faces().map(text)))))
}

fn named(name: &str) -> Result<Language, String> {
    let names = Vec::from_iter(Language::names()).join(", ");
    Language::named(name).ok_or(format!("there is no language {name}: use one of {names}"))
}
