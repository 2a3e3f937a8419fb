//! The lines that start with `#`, and what they say of a game's rules.

use crate::{
    TileSet,
    crossword::{Error, Rules},
};

/// MAGPIE and Macondo refuse a file with a pragma or a word list that they do not know. They take
/// any description, so such a line is written after this.
const DISGUISE: &str = "#description ";

/// The text of a `line` that starts with `#name`.
pub(super) fn value<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let is_ours =
        |rest: &&str| rest.starts_with("#lexicon ") || rest.starts_with("#lexitile-rules ");
    let line = line.strip_prefix(DISGUISE).filter(is_ours).unwrap_or(line);
    let rest = line.strip_prefix('#')?.strip_prefix(name)?;
    rest.strip_prefix(char::is_whitespace).or(rest.is_empty().then_some(rest))
}

/// The text of the first of `lines` that starts with `#name`.
pub(super) fn pragma<'a>(lines: &'a [String], name: &str) -> Option<&'a str> {
    lines.iter().find_map(|line| value(line, name)).map(str::trim_start)
}

pub(super) fn lexicon_line(name: &str) -> String {
    let is_tournament_list = TileSet::for_lexicon(name) != Ok(None);
    format!("{}#lexicon {name}", if is_tournament_list { "" } else { DISGUISE })
}

/// The rules that a header names. Each pragma means what an opcode of CGP does.
///
/// `tiles` go before those of its `#lexicon`, but not before a `#tile-distribution`.
pub(super) fn named_rules<const N: usize>(
    header: &[String],
    tiles: Option<&TileSet>,
) -> Result<Rules<N>, Error> {
    let mut opcodes = String::new();
    for (name, opcode) in
        [("board-layout", "bdn"), ("tile-distribution", "ld"), ("game-type", "var")]
    {
        opcodes.extend(pragma(header, name).map(|value| format!("{opcode} {value};")));
    }
    opcodes.extend(pragma(header, "lexitile-rules"));
    let tiles = match (tiles, pragma(header, "tile-distribution"), pragma(header, "lexicon")) {
        (None, None, Some(lexicon)) => TileSet::for_lexicon(lexicon)?,
        _ => tiles,
    };
    Rules::from_opcodes(&opcodes, tiles)
}

/// Makes a header name these rules, as far as they have names.
pub(super) fn name_rules<const N: usize>(header: &mut Vec<String>, rules: &Rules<N>) {
    header.retain(|line| value(line, "lexitile-rules").is_none());
    if let Some(&[ours, .., theirs] | &[ours @ theirs]) =
        rules.layout().published().map(|it| it.names)
    {
        set(header, "board-layout", theirs, ours != "standard");
    }
    if let Some(name) = rules.tiles().name() {
        let is_implied = named_rules::<N>(header, None).is_ok_and(|it| it.tiles() == rules.tiles());
        set(header, "tile-distribution", name, name != "english" || !is_implied);
    }
    let opcodes = rules.opcodes().to_string();
    if !opcodes.is_empty() && named_rules(header, None).as_ref() != Ok(rules) {
        header.insert(0, format!("{DISGUISE}#lexitile-rules{opcodes}"));
    }
}

/// Replaces a pragma's line, or adds one if it `is_needed`.
fn set(header: &mut Vec<String>, name: &str, text: &str, is_needed: bool) {
    let new = format!("#{name} {text}");
    match header.iter_mut().find(|line| value(line, name).is_some()) {
        Some(line) => *line = new,
        None if is_needed => header.insert(0, new),
        None => {}
    }
}
