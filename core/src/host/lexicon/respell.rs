//! A host's dictionary and its language.

use std::borrow::Cow;

use crate::{
    Error, Language, Lexicon,
    language::rules::DOT,
    lexicon::{
        Edges, WordGraph,
        compile::Spelled,
        compile_in,
        pace::{AnyPace, Pace},
    },
    text,
};

impl Lexicon {
    /// A dictionary of these words as `language` spells them, which keeps that language.
    ///
    /// # Errors
    /// Those of [`compile`](crate::compile).
    pub fn from_words_in(
        words: impl IntoIterator<Item = impl AsRef<str>>,
        language: &Language,
    ) -> Result<Self, Error> {
        compile_in(words, language).map(Self::trusted)
    }

    /// The language that the words were compiled in.
    pub fn language(&self) -> Option<Language> {
        self.stored().language().language()
    }

    /// Typed text without invisible marks, trimmed, and spelled as this dictionary's language does.
    pub fn spell<'t>(&self, typed: &'t str) -> Cow<'t, str> {
        let typed = text::tidy(typed);
        if self.spelling().changes_nothing() { typed } else { self.read(&typed).collect() }
    }

    /// The words for games whose pieces are single letters: Catalan `l·l` is two Ls here.
    ///
    /// Give this to the dice and to the one-row game. It is made once, and is the dictionary itself
    /// if no word has the dot.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn undotted(&self) -> Result<Self, Error> {
        self.undotted_until(|| false)
    }

    /// [`undotted`](Self::undotted), which asks `stop` every few milliseconds.
    ///
    /// # Errors
    /// Also [`Error::Interrupted`], once `stop` returns `true`.
    pub fn undotted_until(&self, stop: impl FnMut() -> bool) -> Result<Self, Error> {
        if self.alphabet().code(DOT).is_none() {
            return Ok(self.clone());
        }
        let make = || {
            let language =
                self.language().unwrap_or_default().respelled(|to| to.replace(DOT, ""))?;
            let undotted = self.in_language(&language, &mut Pace::new(stop))?;
            Ok::<_, Error>(Box::new(
                undotted.with_traits(self.traits()).with_written(self.written()),
            ))
        };
        self.undotted_cell().get_or_try_init(make).cloned()
    }

    /// The same words as `language` spells them.
    pub(crate) fn in_language(
        &self,
        language: &Language,
        pace: &mut AnyPace<'_>,
    ) -> Result<Self, Error> {
        if self.language().unwrap_or_default() == *language {
            return Ok(self.clone());
        }
        let (mut words, keeps_dot) = (Spelled::new(language.clone()), language.keeps_dot());
        for word in self.iter() {
            pace.step()?;
            words.add(&String::from_iter(word.chars().filter(|&c| c != DOT || keeps_dot)))?;
        }
        words.compile(pace).map(Self::trusted)
    }
}

impl Language {
    /// The same language, with every spelling changed by `change`.
    pub(crate) fn respelled(&self, change: impl Fn(&str) -> String) -> Result<Self, Error> {
        self.pairs.iter().try_fold(self.clone(), |language, (from, to)| match change(to) {
            changed if changed == *to => Ok(language),
            changed => language.with_spelling(from, &changed),
        })
    }
}
