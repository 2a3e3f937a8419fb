//! Figures from outside the project, for ENABLE2K. `LEXITILE_REFERENCE` names their folder.

use std::{fs, path::PathBuf};

use lexitile::{Lexicon, PackedLexicon, Scorer, WordGraph, read_words};

use crate::support::{folder_from, grid};

fn reference() -> (PathBuf, Vec<String>) {
    let folder = folder_from("LEXITILE_REFERENCE");
    let words = read_words(folder.join("enable2k.txt")).unwrap();
    (folder, words)
}

#[test]
#[ignore = "needs LEXITILE_REFERENCE"]
fn enable2k_is_small_and_reads_back_whole() {
    let (_, mut words) = reference();
    let bytes = lexitile::compile(&words).unwrap();
    words.sort();
    assert_eq!(words.len(), 173_528);
    assert!(bytes.len() <= 205_000, "{} bytes", bytes.len());
    assert!(PackedLexicon::from_bytes(&bytes).unwrap().iter().eq(words.iter().map(String::as_str)));
    assert_eq!(Lexicon::from_bytes(bytes).unwrap().len(), words.len());
}

#[test]
#[ignore = "needs LEXITILE_REFERENCE"]
fn both_solvers_give_every_figure() {
    let (folder, words) = reference();
    let lexicon = Lexicon::from_words(words).unwrap();
    let packed = PackedLexicon::from_bytes(lexicon.as_bytes()).unwrap();
    let mut scorers = [128, 256, 512].map(|bits| Scorer::new(&lexicon).max_vector_bits(bits));
    let mut lines = 0;
    for name in ["grids-dice.txt", "grids-uniform.txt", "grids-good.txt", "records.txt"] {
        for line in fs::read_to_string(folder.join(name)).unwrap().lines() {
            let fields: Vec<&str> = line.split(' ').collect();
            let (grid, points) = (grid(fields[0]), fields[1].parse().unwrap());
            assert_eq!(grid.score(packed), points, "{line}");
            assert!(scorers.iter_mut().all(|scorer| scorer.score(&grid) == Ok(points)), "{line}");
            if let Some(count) = fields.get(2).map(|count| count.parse().unwrap()) {
                assert_eq!(
                    (grid.solve(packed).count(), scorers[2].solve(&grid).unwrap().len()),
                    (count, count)
                );
            }
            lines += 1;
        }
    }
    assert_eq!(lines, 15_006);
}
