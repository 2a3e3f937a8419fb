//! From what a language respells to the table of rules that [`Spelling`] reads.

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};
use core::{cmp::Reverse, ops::RangeInclusive};

use unicode_normalization::UnicodeNormalization;

use super::Spelling;
use crate::{text, wire};

/// The middle of Catalan's `l·l`, which a dictionary stores as a letter.
pub(crate) const DOT: char = '·';

/// The accents and letters of Europe's keyboards, which a chip can read without their accents.
const ON_KEYBOARDS: [RangeInclusive<char>; 5] = [
    '\u{C0}'..='\u{17F}',
    '\u{218}'..='\u{21B}',
    '\u{300}'..='\u{328}',
    '\u{386}'..='\u{3CE}',
    '\u{400}'..='\u{45F}',
];

/// What to write for each way to type some text. The first rule for a text holds.
#[derive(Default)]
pub(super) struct Rules(BTreeMap<String, String>);

impl Rules {
    /// Each pair in both cases, with its accents composed and apart.
    pub(super) fn of(pairs: &[(String, String)]) -> Self {
        let mut rules = Self::default();
        for (from, to) in pairs {
            let capitals = |count| {
                let case = move |(at, c)| if at < count { text::capital(c) } else { c };
                from.chars().enumerate().map(case).collect::<String>()
            };
            for typed in [0, 1, usize::MAX].map(capitals) {
                rules.add(typed.nfd().collect(), to.clone());
                rules.add(typed, to.clone());
            }
        }
        rules
    }

    fn add(&mut self, from: String, to: String) {
        self.0.entry(from).or_insert(to);
    }

    /// Adds a rule for each accent that `spelling` drops in the script of `alphabet`.
    pub(super) fn add_accents(&mut self, spelling: Spelling<'_>, alphabet: &[char]) {
        let is_latin = alphabet.iter().any(char::is_ascii);
        let is_known = |letter: char| is_latin && letter.is_ascii() || alphabet.contains(&letter);
        for letter in ON_KEYBOARDS.into_iter().flatten() {
            let from = letter.to_string();
            let to: String = spelling.apply(&from).map(text::lower).collect();
            if to.chars().ne([text::lower(letter)]) && to.chars().all(is_known) {
                self.add(from, to);
            }
        }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut rules = Vec::from_iter(&self.0);
        rules.sort_by_key(|(from, _)| (from.bytes().next(), Reverse(from.len())));
        wire::unframed(&|out| {
            for (from, to) in &rules {
                out.counted(from.as_bytes());
                out.counted(&wire::unframed(&|out| to.chars().for_each(|c| out.number(c.into()))));
            }
        })
    }
}
