//! How a list wrote the words that are played otherwise, such as `été` and `Haus`, for answer keys.

use crate::Lexicon;

#[derive(Default)]
struct Written(String);

impl Lexicon {
    /// Gives a new dictionary those entries, one on each line. Its compiled form does not keep them.
    pub(crate) fn with_written(self, lines: &str) -> Self {
        self.table(|_| true, || Written(lines.into()));
        self
    }

    pub(crate) fn written(&self) -> &str {
        &self.table(|_| true, Written::default).0
    }
}
