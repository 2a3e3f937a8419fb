//! The words that must stay off a puzzle's grid.

use std::collections::BTreeMap;

use crate::{
    Error, Grid, Lexicon, MinLength, Path, WordGraph,
    host::{
        batch::Stop,
        dice::scorer::{engine::Engine, trie::Trie},
    },
    lexicon::Edges,
    text,
};

pub(super) struct Unwanted {
    /// Searches for the words to avoid, and for the rude ones.
    searches: [Option<Engine>; 2],
    /// Each rude word that lies within words to contain, as one does in "class", with those words.
    unavoidable: BTreeMap<String, Vec<Vec<char>>>,
}

impl Unwanted {
    pub(super) fn new(
        lexicon: &Lexicon,
        avoiding: &[String],
        required: &[&[char]],
    ) -> Result<Self, Error> {
        let stored = avoiding.iter().map(|word| String::from_iter(played(lexicon, word)));
        let avoided = (!avoiding.is_empty()).then(|| Lexicon::from_words(stored)).transpose()?;
        let mut rude = held_back(lexicon);
        let mut unavoidable = BTreeMap::<_, Vec<_>>::new();
        if let Some(rude) = &mut rude {
            for &word in required {
                for part in parts(word).filter(|part| rude.contains(part)) {
                    unavoidable.entry(part).or_default().push(word.to_vec());
                }
            }
            if !unavoidable.is_empty() {
                *rude = rude.difference(&Lexicon::from_words(unavoidable.keys())?)?;
            }
        }
        let search = |words: Lexicon| {
            Trie::of(&words, usize::MAX / 2);
            Engine::new(words, MinLength::ONE, u32::MAX)
        };
        Ok(Self { searches: [avoided.map(search), rude.map(search)], unavoidable })
    }

    /// Whether no grid can hold `word` without a word to avoid.
    pub(super) fn forbids(&self, word: &[char]) -> bool {
        let [avoided, _] = &self.searches;
        avoided
            .as_ref()
            .is_some_and(|avoided| parts(word).any(|part| avoided.lexicon.contains(&part)))
    }

    /// How many words to avoid, and how many rude words, are on `grid`.
    pub(super) fn offences(&mut self, grid: &Grid, stop: Stop<'_>) -> Result<[usize; 2], Error> {
        let mut counts = [0; 2];
        for (count, search) in counts.iter_mut().zip(&mut self.searches) {
            *count = search.as_mut().map_or(Ok(0), |search| search.count(grid, stop))?;
        }
        Ok(counts)
    }

    /// The path of the shortest of the words that [`offences`](Self::offences) counts.
    pub(super) fn shortest_offender(
        &mut self,
        grid: &Grid,
        stop: Stop<'_>,
    ) -> Result<Option<Path>, Error> {
        let mut words = Vec::new();
        for search in self.searches.iter_mut().flatten() {
            words.extend(search.spellings(grid, stop)?);
        }
        let Some(word) = words.into_iter().min_by_key(|word| (word.len(), word.clone())) else {
            return Ok(None);
        };
        grid.best_path(word.into_iter(), None, stop)
    }

    /// How many of the unavoidable words can also be traced outside the words that hold them.
    pub(super) fn strays(&self, grid: &Grid, stop: Stop<'_>) -> Result<usize, Error> {
        let mut strays = 0;
        for (word, holders) in &self.unavoidable {
            let mut homes = Vec::new();
            for holder in holders {
                homes.extend(grid.best_path(holder.iter().copied(), None, stop)?);
            }
            let mut paths = grid.paths(word);
            while let Some(path) = paths.next_until(&mut *stop)? {
                if !homes.iter().any(|home| path.numbers.iter().all(|at| home.numbers.contains(at)))
                {
                    strays += 1;
                    break;
                }
            }
        }
        Ok(strays)
    }
}

/// The letters of a typed word, as `lexicon` stores them.
pub(super) fn played(lexicon: &Lexicon, typed: &str) -> Vec<char> {
    lexicon.read(&text::tidy(typed)).collect()
}

/// The words that `lexicon` holds back. It keeps them, so that their trie is built only once.
fn held_back(lexicon: &Lexicon) -> Option<Lexicon> {
    struct Kept(Lexicon);
    lexicon.held_back()?;
    Some(lexicon.table(|_| true, || Kept(Lexicon::english_rude())).0.clone())
}

/// What can be traced wherever `word` can: each run of its letters, forwards and backwards.
fn parts(word: &[char]) -> impl Iterator<Item = String> {
    let runs = (1..=word.len()).flat_map(|len| word.windows(len));
    runs.flat_map(|run| [run.iter().collect(), run.iter().rev().collect()])
}

impl MinLength {
    /// Every word counts, as it does among those to keep off a grid.
    pub(crate) const ONE: Self = Self(1);
}
