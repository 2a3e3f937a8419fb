//! What printed sheets say, in each language that they speak.

use std::collections::BTreeMap;

use crate::Error;

const PHRASES: usize = 11;

/// A language's name, its tag for HTML, and its phrases in the order of [`Wording::NAMES`].
#[rustfmt::skip]
const LANGUAGES: [(&str, &str, [&str; PHRASES]); 4] = [
    ("english", "en", [
        "Word puzzle", "Name",
        "Join letters that touch, also diagonally. Use each square only once in a word.",
        "Find these words", "Words of {} letters or more", "Other words of {} letters or more",
        "Key to {}", "{} word:", "{} words:", "{} other word:", "{} other words:",
    ]),
    ("french", "fr", [
        "Grille de mots", "Nom",
        "Relie des lettres qui se touchent, même en diagonale. Chaque case ne sert qu’une fois par mot.",
        "Trouve ces mots", "Mots de {} lettres ou plus", "Autres mots de {} lettres ou plus",
        "Corrigé\u{A0}: {}", "{} mot\u{A0}:", "{} mots\u{A0}:", "{} autre mot\u{A0}:", "{} autres mots\u{A0}:",
    ]),
    ("german", "de", [
        "Worträtsel", "Name",
        "Verbinde Buchstaben, die sich berühren, auch diagonal. Benutze jedes Feld nur einmal pro Wort.",
        "Finde diese Wörter", "Wörter mit mindestens {} Buchstaben", "Weitere Wörter mit mindestens {} Buchstaben",
        "Lösung: {}", "{} Wort:", "{} Wörter:", "{} weiteres Wort:", "{} weitere Wörter:",
    ]),
    ("spanish", "es", [
        "Juego de palabras", "Nombre",
        "Une letras que se toquen, también en diagonal. Usa cada casilla solo una vez por palabra.",
        "Encuentra estas palabras", "Palabras de {} letras o más", "Otras palabras de {} letras o más",
        "Solución: {}", "{} palabra:", "{} palabras:", "{} palabra más:", "{} palabras más:",
    ]),
];

/// The phrases on printed sheets. In one, `{}` stands for its number or title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    pub(super) language_tag: &'static str,
    phrases: BTreeMap<&'static str, String>,
}

impl Wording {
    /// The name of each phrase.
    pub const NAMES: [&str; PHRASES] = [
        "title",
        "name",
        "rule",
        "find",
        "task",
        "other_task",
        "key",
        "word",
        "words",
        "other_word",
        "other_words",
    ];

    /// The phrases of the named language if it is French, German or Spanish, and else English ones.
    pub fn of(language: Option<&str>) -> Self {
        let known = LANGUAGES.iter().find(|(name, ..)| Some(*name) == language);
        let &(_, language_tag, phrases) = known.unwrap_or(&LANGUAGES[0]);
        let phrases = Self::NAMES.into_iter().zip(phrases.map(String::from)).collect();
        Self { language_tag, phrases }
    }

    /// Replaces a phrase.
    ///
    /// # Errors
    /// [`Error::NotFound`] unless `name` is one of the [`NAMES`](Self::NAMES).
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let phrase = self.phrases.get_mut(name);
        *phrase.ok_or(Error::NotFound("sheets have no such phrase"))? = text.into();
        Ok(())
    }

    pub(super) fn get(&self, name: &str) -> &str {
        &self.phrases[name]
    }

    pub(super) fn filled(&self, name: &str, value: impl ToString) -> String {
        self.get(name).replace("{}", &value.to_string())
    }
}
