//! The language that a compiled dictionary keeps, read back whole.

use crate::{
    Language,
    language::{
        StoredLanguage,
        definition::{MAX_PAIRS, check_pair},
        stored::text,
    },
    wire::Reader,
};

/// Where the spellings are among the stored parts.
const PAIRS: usize = 3;

impl StoredLanguage<'_> {
    /// The language, unless there is none or its bytes are inconsistent.
    pub(crate) fn language(self) -> Option<Language> {
        let mut reader = Reader::new(self.part(PAIRS)?);
        let [own] = reader.array()?;
        let pair = || Some((text(&mut reader)?.into(), text(&mut reader)?.into()));
        let pairs: Vec<(String, String)> = core::iter::from_fn(pair).collect();
        let (name, own) = (self.name().unwrap_or(""), usize::from(own));
        let is_sound = name.bytes().all(|byte| byte.is_ascii_lowercase())
            && (own..=MAX_PAIRS).contains(&pairs.len())
            && pairs.iter().all(|(from, to)| check_pair(from, to).is_ok());
        is_sound.then(|| Language::of(name, pairs, own, self.tiles()))
    }
}
