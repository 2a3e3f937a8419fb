//! Word lists as people save them.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use lexitile::{Error, ListOptions, LoadError, WordGraph, WordList, read_words};

use crate::support::lexicon;

const WORDS: [&str; 4] = ["owl", "héron", "wren", "ibis"];

fn parse(bytes: impl AsRef<[u8]>) -> Result<WordList, LoadError> {
    WordList::parse(bytes.as_ref(), &ListOptions::default())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Checks the words, and that there is one warning that holds `warning`, or none.
fn assert_reads(bytes: impl AsRef<[u8]>, words: &[&str], warning: Option<&str>) {
    let (list, text) = (parse(&bytes).unwrap(), String::from_utf8_lossy(bytes.as_ref()));
    assert_eq!(list.words(), words, "{text:?}");
    let as_expected = match (list.warnings(), warning) {
        ([given], Some(part)) => given.contains(part),
        (given, _) => given.is_empty() && warning.is_none(),
    };
    assert!(as_expected, "{text:?}: {:?}", list.warnings());
}

#[test]
fn every_layout_gives_the_same_words() {
    let layouts = [
        "owl\nhéron\nwren\nibis\n",
        "OWL\r\nHÉRON\r\nWren\r\nibis",
        "owl\rhéron\rwren\ribis\r\x1A",
        "\u{FEFF}\n  owl \n\n\the\u{301}ron\u{A0}\nowl\nwren\nibis\n\n",
        "# birds\nowl\nhéron\n  # more, later\nwren\nibis",
        "\"owl\"\n\"héron\"\n\"wren\"\n\"ibis\"",
        "owl,\nhéron,\nwren,\nibis",
        "owl;;\nhéron;;\n;;\nwren;;\nibis;;",
        "owl 12\nhéron 9\nwren 3\nibis 1",
        "   12 owl\n    9 héron\n    3 wren\n    1 ibis",
        "word count\nowl 12\nhéron 9\nwren 3\nibis 1",
        "1. owl\n2. héron\n3. wren\n4. ibis",
        "owl a bird of the night\nhéron wades, fishes\nwren small; loud\nibis a wader",
        "owl: a bird\nhéron: a wader, tall\nwren: small\nibis: a wader",
        "OWL\t\"wise, they say\nHÉRON\ta wader\nWREN\tsmall\nIBIS\ta \"sacred\" bird",
        "Word,Count\n\"owl\",12\n\"héron\",9\nwren,3\nibis,1",
        "bird;share\nowl;0,5\nhéron;0,3\nwren;0,1\nibis;0,1",
        "rank,word,count\n1,owl,12\n2,héron,9\n3,wren,3\n4,ibis,1",
        ",word\n0,owl\n1,héron\n2,wren\n3,ibis",
        "word,definition\nowl,\"a bird\nof the night, wise\"\nhéron,a wader\nwren,small\nibis,a wader",
        "a bird\towl\na tall wader\théron\na small bird\twren\na wader\tibis",
        "name,description\nowl,a bird\nhéron,a wader\nwren,small\nibis,a wader",
        "owl, héron, wren, ibis",
        "owl héron  wren ibis\n",
        r#"["owl", "héron", "wren", "ibis"]"#,
        r#"{"owl": 1, "h\u00e9ron": 1, "wren": 1, "ibis": 1}"#,
        r#"{"owl": ["wise"], "héron": ["tall"], "wren": [], "ibis": []}"#,
        r#"{"name": "birds", "words": ["owl", "héron", "wren", "ibis"]}"#,
        r#"{"about": "Marsh birds", "birds": ["owl", "héron", "wren", "ibis"]}"#,
        r#"{"owl": {"seen": 1}, "héron": {"seen": 2}, "wren": {"seen": 1}, "ibis": {}}"#,
        r#"{"3": ["owl"], "5": ["héron"], "4": ["wren", "ibis"]}"#,
        r#"[{"word": "owl"}, ["héron", 9], "wren", "ibis"]"#,
        "{\"word\": \"owl\"}\n{\"word\": \"héron\"}\n{\"word\": \"wren\"}\n{\"word\": \"ibis\"}",
    ];
    for text in layouts {
        assert_reads(text, &WORDS, None);
        assert_reads(gzip(text.as_bytes()), &WORDS, None);
    }
    assert_reads("ant bee cat\ndog eel fox", &["ant", "bee", "cat", "dog", "eel", "fox"], None);
    assert_reads("word\nword\nsword", &["word", "sword"], None);
    assert_reads(lexicon("wren owl").as_bytes(), &["owl", "wren"], None);
}

#[test]
fn every_encoding_gives_the_same_words() {
    let text = WORDS.join("\r\n");
    for text in [format!("\u{FEFF}{text}"), text.clone()] {
        assert_reads(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)), &WORDS, None);
        assert_reads(Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes)), &WORDS, None);
    }
    let utf32 =
        ['\u{FEFF}'].into_iter().chain(text.chars()).flat_map(|c| u32::from(c).to_le_bytes());
    assert_reads(Vec::from_iter(utf32), &WORDS, None);
    assert_reads(b"owl\nh\xE9ron\nwren\nibis", &WORDS, Some("encoding="));
}

#[test]
fn a_title_is_skipped_with_a_warning() {
    let titled = [
        "Birds of the marsh (4)\n\nowl\nhéron\nwren\nibis",
        "Birds\n=====\nowl\nhéron\nwren\nibis",
        "Words\nOWL\nHÉRON\nWREN\nIBIS",
        "[Birds]\nowl\nhéron\nwren\nibis",
        "Marsh birds\nowl 12\nhéron 9\nwren 3\nibis 1",
        "Birds,Seen\nword,count\nowl,12\nhéron,9\nwren,3\nibis,1",
        "Marsh birds,\nword,count\nowl,12\nhéron,9\nwren,3\nibis,1",
        "Marsh birds\nowl a bird\nhéron a tall wader\nwren small\nibis a wader",
        "Marsh birds\nowl, héron, wren, ibis",
    ];
    for text in titled {
        assert_reads(text, &WORDS, Some("skipped"));
    }
}

#[test]
fn what_is_no_word_is_skipped_whole_with_one_warning() {
    let text = format!("owl\ndon't\nhéron\nsnow goose\nwren\nr2d2\nibis\n{}", "a".repeat(65));
    assert_reads(&text, &WORDS, Some("skipped 4 entries"));
    assert_reads(&text, &WORDS, Some("\"don't\", \"snow goose\""));
    assert_reads("owl 4\nsnow goose 3\nwren 2", &["owl", "wren"], Some("snow goose"));
    assert_reads("owl,4\nsnow goose,3\nwren,2", &["owl", "wren"], Some("snow goose"));
    assert_reads("owl, snow goose, wren", &["owl", "wren"], Some("snow goose"));
    assert_reads("[\"owl\", 7]", &["owl"], Some("skipped 1 entry"));
    assert_reads(format!("010\nand/or\n{}", "owl\n".repeat(20)), &["owl"], Some("and/or"));
    assert_reads("", &[], Some("no words"));
    assert_reads("# nothing\n", &[], Some("no words"));
}

#[test]
fn words_that_may_have_been_meant_are_not_dropped_in_silence() {
    let tables =
        ["owl,wren\nibis,crow", "owl, wren, emu,\nibis, crow", "owl wren emu tit\nibis crow jay"];
    for text in tables {
        assert_reads(text, &["owl", "ibis"], Some("only the first"));
    }
    let objects = [
        r#"{"day": ["wren", "ibis"], "night": ["owl", "kiwi"]}"#,
        r#"{"day": {"wren": 1, "ibis": 2}, "night": {"owl": 1}}"#,
        r#"{"day": {"words": [{"word": "wren"}, {"word": "ibis"}]}, "night": 0}"#,
    ];
    for text in objects {
        assert_reads(text, &["day", "night"], Some("only the keys"));
    }
}

#[test]
fn what_is_no_list_is_refused_with_the_cause() {
    let cases: [(&[u8], &str); 8] = [
        (b"owl\0\nwren\nibis\n", "no text"),
        (b"2\nowl/SM\nwren/S\n", "Hunspell"),
        (b"PK\x03\x04abc", "no text"),
        (b"%PDF-1.7\nowl\n", "no text"),
        (b"\0\0\x01\0\x02\x03owl", "no text"),
        (b"\xFF\xFEo\0w", "line 1 is not valid UTF-16"),
        (b"[\"owl\", ", "not valid JSON"),
        (&gzip(b"owl\nwren\n")[..15], "damaged gzip"),
    ];
    for (bytes, cause) in cases {
        assert!(
            matches!(parse(bytes), Err(LoadError::Format(why)) if why.contains(cause)),
            "{cause}"
        );
    }
    assert!(matches!(read_words("no such file"), Err(LoadError::Io(_))));
}

#[test]
fn the_limits_are_256_megabytes_and_255_letters() {
    let letters: String = ('一'..).take(256).flat_map(|letter| [letter, '\n']).collect();
    assert!(matches!(parse(letters), Err(LoadError::Words(Error::Capacity { limit: 255, .. }))));
    let bomb = gzip(&vec![b'\n'; 1 << 20]).repeat(300);
    assert!(matches!(
        parse(bomb),
        Err(LoadError::Words(Error::Capacity { limit: 256_000_000, .. }))
    ));
}

#[test]
fn options_name_an_encoding_fold_accents_and_drop_names() {
    let read = |bytes: &[u8], change: fn(&mut ListOptions)| {
        let mut options = ListOptions::default();
        change(&mut options);
        WordList::parse(bytes, &options).map(|list| list.words()).map_err(|error| error.to_string())
    };
    assert_eq!(
        read(b"\xBF\xF3\xB3w", |o| o.encoding = Some("ISO_8859_2".into())).unwrap(),
        ["żółw"]
    );
    assert_eq!(read(b"\xE9t\xE9", |o| o.encoding = Some("latin-1".into())).unwrap(), ["été"]);
    assert!(read(b"a\n\xE9", |o| o.encoding = Some("utf8".into())).unwrap_err().contains("line 2"));
    assert!(read(b"a", |o| o.encoding = Some("morse".into())).unwrap_err().contains("morse"));
    assert_eq!(
        read("café\ncafe\nŻółw\nß".as_bytes(), |o| o.fold_accents = true).unwrap(),
        ["cafe", "zolw", "ß"]
    );
    assert_eq!(
        read(b"owl\nParis\nNASA\nwren", |o| o.skip_capitalized = true).unwrap(),
        ["owl", "wren"]
    );
    assert_eq!(read(b"OWL\nWREN", |o| o.skip_capitalized = true).unwrap(), ["owl", "wren"]);
}
