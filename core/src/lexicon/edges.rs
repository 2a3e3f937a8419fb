//! How the searches and the games step through a dictionary.

use super::{
    Alphabet, CodeSet, Edge, NO_LETTER, PackedLexicon,
    edge::Cursor,
    packed::{ENDS_WORD, node},
};
use crate::language::Spelling;

/// The private half of [`WordGraph`](super::WordGraph): other crates can neither call nor implement it.
pub(crate) trait Edges {
    fn stored(&self) -> PackedLexicon<'_>;

    fn root(&self) -> Cursor;

    /// Whether rude words are held back for a reason that the fingerprint does not show.
    #[inline]
    fn is_marked_for_family(&self) -> bool {
        false
    }

    /// Moves `cursor` past the next edge, in alphabetical order, whose letter is `wanted`.
    fn next_edge(&self, cursor: &mut Cursor, wanted: CodeSet) -> Option<Edge>;

    /// False only if `cursor` has no `wanted` edge. It reads no edge to find out.
    #[inline]
    fn may_have(&self, cursor: Cursor, _wanted: CodeSet) -> bool {
        !cursor.is_end()
    }

    #[inline]
    fn alphabet(&self) -> Alphabet<'_> {
        self.stored().alphabet
    }

    #[inline]
    fn spelling(&self) -> Spelling<'_> {
        self.stored().language().spelling()
    }

    /// Tidied text as this dictionary's small letters.
    #[inline]
    fn read(&self, typed: &str) -> impl Iterator<Item = char> + Clone {
        let alphabet = self.alphabet();
        self.spelling().apply(typed).map(move |letter| alphabet.lower(letter))
    }

    /// The last edge of the path that spells `letters`. With no letters, an edge to the root.
    #[inline]
    fn follow(&self, letters: impl Iterator<Item = char>) -> Option<Edge> {
        let alphabet = self.alphabet();
        let mut last = Edge { code: NO_LETTER, ends_word: false, target: self.root() };
        for letter in letters {
            let code = alphabet.code(letter)?;
            let mut cursor = last.target;
            let mut edges = core::iter::from_fn(|| self.next_edge(&mut cursor, CodeSet::of(code)));
            last = edges.find(|edge| edge.code == code)?;
        }
        Some(last)
    }

    #[inline]
    fn starts_with(&self, letters: impl Iterator<Item = char>) -> bool {
        self.follow(letters).is_some_and(|edge| edge.ends_word || !edge.target.is_end())
    }

    #[inline]
    fn spells_word(&self, letters: impl Iterator<Item = char>) -> bool {
        self.follow(letters).is_some_and(|edge| edge.ends_word)
    }
}

impl Edges for PackedLexicon<'_> {
    #[inline]
    fn stored(&self) -> PackedLexicon<'_> {
        *self
    }

    fn root(&self) -> Cursor {
        if self.word_count == 0 { Cursor::END } else { node(0) }
    }

    fn next_edge(&self, cursor: &mut Cursor, wanted: CodeSet) -> Option<Edge> {
        let mut ahead = core::mem::replace(cursor, Cursor::END);
        loop {
            let edge = self.read_edge(&mut ahead)?;
            let from_here = wanted.0 >> edge.code.min(CodeSet::OVERFLOW);
            if from_here & 1 == 1 {
                if from_here > 1 || edge.code >= CodeSet::OVERFLOW {
                    *cursor = ahead;
                }
                let ends_word = edge.link & ENDS_WORD != 0;
                return Some(Edge { code: edge.code, ends_word, target: self.target(edge)? });
            }
            if from_here == 0 {
                return None;
            }
        }
    }
}

impl<W: Edges> Edges for &W {
    #[inline]
    fn stored(&self) -> PackedLexicon<'_> {
        W::stored(self)
    }

    #[inline]
    fn is_marked_for_family(&self) -> bool {
        W::is_marked_for_family(self)
    }

    #[inline]
    fn alphabet(&self) -> Alphabet<'_> {
        W::alphabet(self)
    }

    #[inline]
    fn spelling(&self) -> Spelling<'_> {
        W::spelling(self)
    }

    #[inline]
    fn may_have(&self, cursor: Cursor, wanted: CodeSet) -> bool {
        W::may_have(self, cursor, wanted)
    }

    #[inline]
    fn root(&self) -> Cursor {
        W::root(self)
    }

    #[inline]
    fn next_edge(&self, cursor: &mut Cursor, wanted: CodeSet) -> Option<Edge> {
        W::next_edge(self, cursor, wanted)
    }
}
