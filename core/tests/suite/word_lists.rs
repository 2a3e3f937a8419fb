//! Word lists as people save them.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use lexitile::{
    EnglishSize, Error, Lexicon, ListOptions, LoadError, WordGraph, WordList, read_words,
};

use crate::support::{lexicon, words_of};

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
    assert_eq!(words_of(&list), words, "{text:?}");
    let as_expected = match (list.warnings(), warning) {
        ([given], Some(part)) => given.to_string().contains(part),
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
        "owl,12\u{2028}héron,9\u{85}wren,3\x0Cibis,1",
        "owl,12\r# seen, \"twice\rhéron,9\rwren,3\ribis,1",
        "id,word\n\"#1\",owl\n\"#2\",héron\n3,wren\n4,ibis",
        "owl, héron, wren, ibis",
        "owl héron  wren ibis\n",
        r#"["owl", "héron", "wren", "ibis"]"#,
        r#"{"owl": 1, "h\u00e9ron": 1, "wren": 1, "ibis": 1}"#,
        r#"{"owl": ["wise"], "héron": ["tall"], "wren": [], "ibis": []}"#,
        r#"{"name": "birds", "words": ["owl", "héron", "wren", "ibis"]}"#,
        r#"{"about": "Marsh birds", "birds": ["owl", "héron", "wren", "ibis"]}"#,
        r#"{"owl": {"seen": 1}, "héron": {"seen": 2}, "wren": {"seen": 1}, "ibis": {}}"#,
        r#"{"words": [["owl", 12], ["héron", 9], ["wren", 3], ["ibis", 1]]}"#,
        r#"{"words": ["owl", "héron", "wren", "ibis"], "counts": [12, 9, 3, 1]}"#,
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
fn notes_may_follow_some_words_or_all() {
    let layouts = [
        "OWL a night bird [n -S]\nHÉRON\nWREN a small, loud bird\nIBIS",
        "OWL a night bird\nHÉRON\nWREN A small bird\nIBIS",
        "owl a night bird [n]\nhéron\nwren <wren=n> [n]\nibis",
        "owl\ta night bird\nhéron\nwren\tsmall\nibis",
        "owl - a bird\nhéron (n.)\nwren\nibis: a wader",
        "owl,a night bird\nhéron\nwren,12\nibis",
        "owl:wise\nhéron:a wader\nwren:small,loud\nibis:a wader",
        "owl = a bird\nhéron = a wader\nwren = small\nibis = a wader",
        "OWL# a night bird\nHÉRON$ a wader\nWREN#+ a small bird\nIBIS a wader",
        "owl#\nhéron\nwren+\nibis",
        "OWL#\t1\nHÉRON#\t2\nWREN+\t3\nIBIS\t4",
        "- owl\n- héron\n- wren\n- ibis",
        "rank word count\n1 owl 12\n2 héron 9\n3 wren 3\n4 ibis 1",
        "| Word | Count |\n|---|--:|\n| owl | 1 |\n| héron | 2 |\n| wren | 3 |\n| ibis | 4 |",
        "sep=;\nword;count\nowl;1\nhéron;2\nwren;3\nibis;4",
        "clue,word\na night bird,owl\na tall wader,héron\na small bird,wren\na wader,ibis",
        "o\u{AD}wl\nhé\u{200B}ron\n\u{200E}wren\nｉｂｉｓ",
    ];
    for text in layouts {
        assert_reads(text, &WORDS, None);
    }
    assert_reads(
        "owl - a bird\nsnow goose - a bird\nwren - a bird",
        &["owl", "wren"],
        Some("snow"),
    );
    assert_reads("OWL a bird\nSNOW GOOSE\nWREN a bird\nEMU", &["owl", "wren", "emu"], Some("SNOW"));
    assert_reads("owl\nTV show\nCD player\nC#\nS:t\nc:a\nemu", &["owl", "emu"], Some("skipped 5"));
    assert_reads("Night:\nowl\n\nDay:\nwren\n\nemu", &["owl", "wren", "emu"], Some("Day:"));
    assert_reads("UK Birds 2020\n\nEMU tall [n]\nOWL wise [n]", &["emu", "owl"], Some("title"));
    assert_reads("Birds, week 3\nowl\nwren", &["owl", "wren"], Some("week 3"));
    assert_reads(
        "owl a night bird\nowls\nemu a runner\nemus",
        &["owls", "emus"],
        Some("column \"1\""),
    );
}

#[test]
fn a_list_may_stand_in_a_program_or_a_fence() {
    let layouts = [
        "// Birds\nexport const BIRDS: string[] = [\n  \"owl\", \"héron\", // tall\n  \"wren\", \"ibis\",\n];\n",
        "import sys\n\nBIRDS = ('owl', 'héron',\n  'wren', 'ibis')\nprint('done')\n",
        "String[] birds = new String[] {\"owl\", \"h\\u00e9ron\", \"wren\", \"ibis\"};",
        "var a=[\"owl\",\"héron\"],b=[\"wren\",\"ibis\"];",
        "x = [{\"word\": \"owl\"}, {\"word\": \"héron\"}, \"wren\", \"ibis\"];",
        "['owl', 'héron', 'wren', 'ibis']",
        "[\"owl\", \"héron\", \"wren\", \"ibis\",]",
        "```json\n{\"words\": [\"owl\", \"héron\", \"wren\", \"ibis\"]}\n```\n",
        "```\nowl\nhéron\nwren\nibis\n```",
    ];
    for text in layouts {
        assert_reads(text, &WORDS, None);
    }
    assert_reads("Sure!\n```json\n[\"owl\"]\n```\nEnjoy", &["owl"], Some("Markdown"));
    for text in ["x = [('owl', 'wise'), ('emu', 'tall')]", "x = {'owl': 'wise'}"] {
        assert!(parse(text).unwrap_err().to_string().contains("source code"), "{text}");
    }
}

#[test]
fn a_total_and_a_header_are_no_words() {
    let totals = [
        "word,count\nowl,2\nwren,3\nTotal,5",
        "owl;2\nwren;3\ntotal;5\n;\n",
        "Owl 2\nWren 3\nTotal 5",
        "owl\t0.5\nwren\t0.5\nTOTAL\t1",
        "owl\nwren\nTotal: 2",
        "OWL;0,5\nWREN;0,25\nTOTAL;0,75",
        "Owl\t1,200\nWren\t34\nTotal\t1,234",
        "owl,2\nwren,3\nTotal,",
    ];
    for text in totals {
        assert_reads(text, &["owl", "wren"], Some("skipped"));
    }
    assert_reads("owl,9\ntotal,4", &["owl", "total"], None);
    assert_reads("owl,9\nTotal,9\nwren,1", &["owl", "total", "wren"], None);
    for text in ["word,count\r\n", "Rank;Word;Zipf", "word definition"] {
        assert_reads(text, &[], Some("no words"));
    }
}

#[test]
fn a_column_says_where_the_words_are() {
    let read = |text: &str, column: &str| {
        let mut options = ListOptions::default();
        options.column = Some(column.into());
        let list = WordList::parse(text.as_bytes(), &options).map_err(|error| error.to_string())?;
        assert_eq!(list.warnings(), [], "{text}");
        Ok::<_, String>(words_of(&list).join(" "))
    };
    let cases = [
        ("English,French\nowl,hibou\nwren,roitelet", "french", "hibou roitelet"),
        ("owl,hibou\nwren,roitelet", "2", "hibou roitelet"),
        ("owl,hibou\nwren,roitelet", "1", "owl wren"),
        ("owl,hibou\nwren", "all", "owl hibou wren"),
        ("Bird\n\nowl\nwren", "bird", "owl wren"),
        ("owl hibou\nwren roitelet", "2", "hibou roitelet"),
        ("owl a night bird\nowls\nemu, tall\nemus", "1", "owl owls emu emus"),
        (r#"{"day": ["wren"], "night": ["owl", "kiwi"]}"#, "values", "wren owl kiwi"),
        (r#"{"day": {"wren": 1}, "night": {"owl": 2}}"#, "values", "wren owl"),
        (r#"{"1": "wren", "2": "owl"}"#, "values", "wren owl"),
        (r#"{"day": ["wren"], "night": ["owl", "kiwi"]}"#, "keys", "day night"),
        (r#"{"day": ["wren"], "night": ["owl", "kiwi"]}"#, "night", "owl kiwi"),
        (r#"{"rows": [{"bird": "owl"}, {"bird": "emu"}]}"#, "bird", "owl emu"),
        (r#"[["owl", "hibou"], ["wren", "roitelet"]]"#, "2", "hibou roitelet"),
        (r#"[["owl", "emu", "jay"], ["wren"]]"#, "all", "owl emu jay wren"),
    ];
    for (text, column, words) in cases {
        assert_eq!(read(text, column).as_deref(), Ok(words), "{text} {column}");
    }
    let refused = [
        ("a,b\nowl,1", "bird", "no column \"bird\": its top row is \"a\", \"b\""),
        ("a,b\nowl,1", "3", "the last is 2"),
        ("owl", "0", "from 1"),
        (r#"{"day": ["wren"], "night": ["owl"]}"#, "dusk", "\"day\", \"night\""),
    ];
    for (text, column, cause) in refused {
        assert!(read(text, column).unwrap_err().contains(cause), "{text} {column}");
    }
}

#[test]
fn warnings_show_marks_as_they_are_written() {
    assert_reads(
        "नमस्ते जी\nowl\nemu\na\u{202E}1",
        &["owl", "emu"],
        Some(r#""नमस्ते जी", "a\u{202e}1""#),
    );
}

#[test]
fn every_name_of_an_encoding_is_known() {
    let cases: [(&[u8], &str, &str); 7] = [
        (b"\x94\x4C", "猫", "ms_kanji cp932 Shift_JIS sjis"),
        (b"\xC3\xA8", "猫", "cp936 gb_2312-80 GB18030"),
        (b"\xBB\xF5", "새", "cp949 ks_c_5601-1987 euc_kr"),
        (b"\xBF\xDF", "貓", "cp950 big5_hkscs"),
        (b"\xE9t\xE9", "été", "iso_8859-1:1987 ansi_x3.4-1968 latin_1 iso8859_16"),
        (b"\xDF", "я", "mac_cyrillic"),
        (b"o\0x\0", "ox", "utf_16_le"),
    ];
    for (bytes, word, labels) in cases {
        for label in labels.split(' ') {
            let mut options = ListOptions::default();
            options.encoding = Some(label.into());
            assert_eq!(words_of(&WordList::parse(bytes, &options).unwrap()), [word], "{label}");
        }
    }
}

#[test]
fn reading_and_compiling_can_be_stopped() {
    let words =
        Vec::from_iter(Lexicon::english(EnglishSize::Small).into_iter().map(|w| w.to_string()));
    let texts = [
        words.join("\n"),
        words.join(" "),
        words.join(",1\n"),
        format!("{words:?}"),
        format!("{{\"{}\": 1}}", words.join("\": 1, \"")),
        "\n".repeat(50_000),
    ];
    let after = |mut calls: usize| move || (calls == 0, calls = calls.saturating_sub(1)).0;
    for text in &texts {
        let stopped = WordList::parse_until(text.as_bytes(), &ListOptions::default(), after(5));
        assert!(matches!(stopped, Err(LoadError::Words(Error::Interrupted))), "{:?}", &text[..9]);
    }
    let (list, mut calls) = (parse(&texts[0]).unwrap(), 0);
    let whole = list.to_lexicon_until(|| (false, calls += 1).0).unwrap();
    assert_eq!(whole.as_bytes(), Lexicon::english(EnglishSize::Small).as_bytes());
    for at in [0, calls / 2, calls - 1] {
        assert_eq!(list.to_lexicon_until(after(at)), Err(Error::Interrupted));
    }
}

#[test]
fn every_marked_encoding_gives_the_same_words() {
    let text = WORDS.join("\r\n");
    let marked = format!("\u{FEFF}{text}");
    assert_reads(Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)), &WORDS, None);
    assert_reads(Vec::from_iter(marked.encode_utf16().flat_map(u16::to_be_bytes)), &WORDS, None);
    let utf32 =
        ['\u{FEFF}'].into_iter().chain(text.chars()).flat_map(|c| u32::from(c).to_le_bytes());
    assert_reads(Vec::from_iter(utf32), &WORDS, None);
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
        assert_reads(text, &["day", "night"], Some("column \"values\""));
    }
}

#[test]
fn what_is_no_list_is_refused_with_the_cause() {
    let cases: [(&[u8], &str); 8] = [
        (b"owl\x01\nwren\nibis\n", "no text"),
        (b"2\nowl/SM\nwren/S\n", "Hunspell"),
        (b"PK\x03\x04abc", "no text"),
        (b"%PDF-1.7\nowl\n", "no text"),
        (b"\0\0\x01\0\x02\x03owl", "line 1 is not UTF-8"),
        (b"\xFF\xFEo\0w", "line 1 is not UTF-16"),
        (b"[\"owl\", ", "not valid JSON"),
        (&gzip(b"owl\nwren\n")[..15], "gzip file: it is damaged"),
    ];
    for (bytes, cause) in cases {
        assert!(parse(bytes).unwrap_err().to_string().contains(cause), "{cause}");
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
        WordList::parse(bytes, &options)
            .map(|list| words_of(&list))
            .map_err(|error| error.to_string())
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
