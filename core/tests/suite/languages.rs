//! Languages: how they spell, and what a dictionary keeps of them.

use lexitile::{
    Error, Grid, Language, Lexicon, ListOptions, PackedLexicon, Round, TileSet, WordGraph,
    WordList, compile, compile_in,
};

use crate::support::{grid, lexicon, words_of};

/// A language, some typed words, and those words as they are played.
const SPELLINGS: [(&str, &str, &str); 15] = [
    ("english", "Café ÆON naïve", "cafe aeon naive"),
    ("french", "ÉTÉ cœur Garçon ǣ", "ete coeur garcon ae"),
    ("german", "Größe FÜẞE Café Bär", "grösse füsse cafe bär"),
    ("spanish", "AÑO canción pingüino chillar", "año cancion pinguino chillar"),
    ("catalan", "COL·LEGI Plaça il.lús paraŀlel", "col·legi plaça il·lus paral·lel"),
    ("italian", "città perché", "citta perche"),
    ("portuguese", "AÇÃO você", "açao voce"),
    ("dutch", "Ĳs ideeën", "ijs ideeen"),
    ("polish", "ŻÓŁĆ gęś café", "żółć gęś cafe"),
    ("norwegian", "BLÅBÆR øl kafé", "blåbær øl kafe"),
    ("swedish", "RÄKSMÖRGÅS idé", "räksmörgås ide"),
    ("turkish", "IŞIK İNCİ kâğıt MİLLÎ", "ışık inci kağıt milli"),
    ("russian", "ЁЛКА мой за\u{301}мок", "елка мой замок"),
    ("greek", "ΛΌΓΟΣ προϊόν ἄλφα", "λογος προιον αλφα"),
    ("hebrew", "שָׁלוֹם מלכ", "שלום מלך"),
];

fn named(name: &str) -> Language {
    Language::named(name).unwrap()
}

fn in_language(name: &str, words: &str) -> Lexicon {
    Lexicon::from_words_in(words.split(' '), &named(name)).unwrap()
}

fn read(bytes: &[u8], name: Option<&str>, fold_accents: bool) -> WordList {
    let mut options = ListOptions::default();
    (options.language, options.fold_accents) = (name.map(named), fold_accents);
    WordList::parse(bytes, &options).unwrap()
}

#[test]
fn each_language_spells_lists_and_typed_words_alike() {
    assert!(Language::names().eq(SPELLINGS.map(|(name, ..)| name)));
    for (name, typed, played) in SPELLINGS {
        let list = read(typed.replace(' ', "\n").as_bytes(), Some(name), false);
        assert_eq!(words_of(&list).join(" "), played);
        let bytes = list.to_lexicon().unwrap().as_bytes().to_vec();
        let (packed, host) =
            (PackedLexicon::from_bytes(&bytes).unwrap(), Lexicon::from_bytes(&*bytes).unwrap());
        assert_eq!((packed.language_name(), host.language()), (Some(name), Some(named(name))));
        assert_eq!(packed.tiles().as_ref(), named(name).tiles());
        for (typed, played) in typed.split(' ').zip(played.split(' ')) {
            assert!(
                packed.contains(typed) && host.contains(typed) && host.contains(played),
                "{typed}"
            );
            assert!(packed.has_prefix(typed) && packed.matches(typed).eq([played]), "{typed}");
            assert!(host.anagrams(typed).unwrap().use_all().eq([played]), "{typed}");
        }
    }
}

#[test]
fn a_letter_of_its_own_is_not_its_bare_letter() {
    let spanish = in_language("spanish", "año");
    assert!(spanish.contains("An\u{303}o") && !spanish.contains("ano"));
    let turkish = in_language("turkish", "sinir");
    assert!(turkish.contains("SİNİR") && !turkish.contains("SINIR"));
    assert_eq!(['i', 'ı', 'ş'].map(|c| named("turkish").capital(c)), ['İ', 'I', 'Ş']);
    assert!(!lexicon("ete").contains("été"));
}

#[test]
fn only_a_language_makes_version_2() {
    let plain = compile(["ete"]).unwrap();
    assert_eq!(compile_in(["ete"], &Language::default()).unwrap(), plain);
    let french = in_language("french", "été");
    assert_eq!((plain[4], french.as_bytes()[4]), (1, 2));
    assert_eq!(
        (french.fingerprint(), lexicon("ete").language()),
        (lexicon("ete").fingerprint(), None)
    );
    assert_eq!(
        read(&compile(["été"]).unwrap(), Some("french"), false).to_lexicon().unwrap().as_bytes(),
        french.as_bytes()
    );
    assert_eq!(
        read(french.as_bytes(), None, false).to_lexicon().unwrap().as_bytes(),
        french.as_bytes()
    );
}

#[test]
fn a_language_of_ones_own_is_kept_whole() {
    let tiles = TileSet::new([("A", 9, 1), ("IJ", 1, 5)]).unwrap();
    let spelled = [("Ä", "AE"), ("é", "é"), ("ij", "y"), ("-", "")].into_iter();
    let own = spelled.fold(named("german"), |own, (from, to)| own.with_spelling(from, to).unwrap());
    for language in [own.clone(), own.with_tiles(tiles), Language::default().with_tiles(tiles)] {
        let bytes = compile_in(["a"], &language).unwrap();
        assert_eq!(Lexicon::from_bytes(bytes).unwrap().language().as_ref(), Some(&language));
        if language.name().is_some() {
            assert_eq!(language.spell("Bär-Café IJs Öl à"), "baercafé ys öl a");
            assert_eq!(language.own_spellings().next(), Some(("ä", "ae")));
        }
    }
    assert_eq!(Language::default().with_spelling("j", "i").unwrap().spell("Jé"), "ié");
    for (from, to) in
        [("", "a"), ("abcde", "a"), ("a", "abcde"), ("?", "a"), ("a", "1"), ("a", "·")]
    {
        assert!(Language::default().with_spelling(from, to).is_err(), "{from} {to}");
    }
    let mut letters = ('一'..).map(|letter| String::from_iter([letter; 4]));
    let full = letters.try_fold(Language::default(), |own, text| own.with_spelling(&text, &text));
    assert!(matches!(full, Err(Error::Capacity { limit: 128, .. })));
}

#[test]
fn grids_and_rounds_are_read_in_the_language() {
    let solve = |name, text, words| {
        let grid = Grid::parse_in(text, &named(name)).unwrap();
        Vec::from_iter(grid.solve(in_language(name, words)).map(|found| found.word().to_string()))
    };
    assert_eq!(solve("french", "CŒ/RÙ", "cœur"), ["coeur"]);
    assert_eq!(solve("turkish", "KI/İŞ", "kış kişi"), ["kış"]);
    assert_eq!(solve("hebrew", "שָׁל/םו", "שלום"), ["שלום"]);
    let german = named("german");
    assert_eq!(Grid::from_rows_in(&["ßÄ", "é#"], &german), Ok(grid("[ss]ä/e#")));
    assert_eq!(Grid::from_faces_in(&[["ß", "[q]"]], &german), Ok(grid("[ss][q]/")));
    assert!(matches!(Grid::parse_in("a/[ßß]", &german), Err(Error::BadRow { row: 2, .. })));

    let mut round = Round::new(grid("ETE/"), in_language("french", "été"));
    assert_eq!(round.submit("Été "), Ok(1));
    assert!(round.has_found("ete"));
}

#[test]
fn the_catalan_dot_is_kept_but_for_games_of_single_letters() {
    let words = in_language("catalan", "cel·la cella col·legi");
    assert!(words.iter().eq(["cella", "cel·la", "col·legi"]) && !words.contains("collegi"));
    let undotted = words.undotted().unwrap();
    assert!(undotted.iter().eq(["cella", "collegi"]) && undotted.contains("COL.LEGI"));
    assert_eq!(undotted.tiles(), Some(TileSet::CATALAN));
    assert_eq!(Round::new(grid("coll/#ige"), &undotted).submit("col·legi"), Ok(5));
    assert!(Lexicon::from_words_in(["a·b"], &named("catalan")).is_err());
    assert!(Lexicon::from_words_in(["cel·la"], &named("french")).is_err());
}

#[test]
fn house_rules_keep_the_language() {
    let (french, house) = (in_language("french", "été mère"), lexicon("mère sœur"));
    for union in [french.union(&house).unwrap(), house.union(&french).unwrap()] {
        assert!(union.iter().eq(["ete", "mere", "soeur"]) && union.contains("été"));
    }
    assert!(french.difference(&house).unwrap().matches("é*").eq(["ete"]));
    assert!(french.intersection(&house).unwrap().iter().eq(["mere"]));
    assert!(house.difference(&french).unwrap().iter().eq(["sœur"]));
    let hebrew = in_language("hebrew", "שלום מלך");
    assert_eq!(hebrew.union(&hebrew).unwrap().as_bytes(), hebrew.as_bytes());
}

#[test]
fn a_list_without_its_accents_reads_typed_words_without_theirs() {
    let folded = read("été\ncœur".as_bytes(), None, true).to_lexicon().unwrap();
    assert_eq!(folded.as_bytes(), lexicon("ete cœur").as_bytes());
    assert!(folded.matches("ét?").eq(["ete"]) && folded.contains("Été"));
    assert!(folded.union(&lexicon("a")).unwrap().contains("été"));
    assert!(folded.union(&lexicon("à")).unwrap().contains("à"));
    let spanish = read("año".as_bytes(), Some("spanish"), true).to_lexicon().unwrap();
    assert!(spanish.iter().eq(["ano"]) && spanish.contains("AÑO"));
}
