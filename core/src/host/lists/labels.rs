//! What people call their columns.

const WORDS: &str = "word words wordlist word_list term terms lemma entry entries token headword \
    wort wörter mot mots palabra palabras parola palavra woord ord słowo слово";
const MEANINGS: &str = "clue definition description meaning translation";
const FIGURES: &str = "count counts freq frequency id index length level occurrences points pos \
    rank score share total value weight anzahl häufigkeit fréquence frecuencia";

fn is_among(labels: &str, cell: &str) -> bool {
    let cell = cell.trim_end_matches(':');
    cell.len() < 20 && labels.split(' ').any(|label| is_same(label, cell))
}

pub(super) fn is_same(label: &str, cell: &str) -> bool {
    let small = |text| str::chars(text).flat_map(char::to_lowercase);
    small(label).eq(small(cell))
}

pub(super) fn names_words(cell: &str) -> bool {
    is_among(WORDS, cell)
}

pub(super) fn names_meanings(cell: &str) -> bool {
    is_among(MEANINGS, cell)
}

/// Whether these cells are a header, judged by their labels alone, as in `word,count`.
///
/// One must name the words, another some other column, and two in three must be known labels.
pub(super) fn is_header<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let names_other = |cell| names_meanings(cell) || is_among(FIGURES, cell);
    let known = cells.clone().filter(|cell| names_words(cell) || names_other(cell)).count();
    3 * known >= 2 * cells.clone().count()
        && cells.clone().any(names_words)
        && cells.any(names_other)
}
