//! Grids as text, tracing, and paths under construction.

use lexitile::{Error, Face, Grid, PathBuilder};

use crate::support::{grid, lexicon};

#[test]
fn text_is_taken_as_people_type_it() {
    let forms = [
        "perslatgsineters",
        "PERS LATG sine ters",
        "pers/latg/sine/ters",
        "pers / latg / sine / ters /",
        "\u{FEFF}pers\r\nlatg\r\n\r\nsine\rters\n",
        "p e r s\nl a t g\ns i n e\nt e r s",
        "p,e,r,s/l, a, t, g/s\ti\tn\te/ters",
        "p e r s l a t g s i n e t e r s",
        "pers,latg,sine,ters",
        " perslatgsineters\n",
    ];
    for text in forms {
        assert_eq!(grid(text).to_string(), "pers/latg/sine/ters", "{text:?}");
    }
    assert_eq!(Grid::from_rows(&["pers", "l a t g", "SINE", "ters"]), Ok(grid(forms[0])));
}

#[test]
fn grids_paste_from_spreadsheets_documents_and_programs() {
    let forms = [
        "O;W;L\r\nE;M;U\r\n",
        "\"o\",\"w\",\"l\"\n\"e\",\"m\",\"u\"",
        ";;;;\n;o;w;l;\n;e;m;u;",
        "o,w,l,\ne,m,u",
        "owl;emu",
        "| O | W | L |\n|:-:|---|---|\n| E | M | U |",
        "+---+---+---+\n| o | w | l |\n+---+---+---+\n| e | m | u |\n+---+---+---+",
        "┌─┬─┬─┐\n│o│w│l│\n│e│m│u│\n└─┴─┴─┘",
        "```text\nowl\nemu\n```",
        "[[\"o\", \"w\", \"l\"], [\"e\", \"m\", \"u\"]]",
        "[\n  [\n    'o',\n    'w',\n    'l'\n  ],\n  ['e', 'm', 'u'],\n]",
        "[['o' 'w' 'l']\n ['e' 'm' 'u']]",
        "{{o, w, l}, {e, m, u}};",
        "('owl', 'emu')",
        "2 3\nowl\nemu",
        "3x2\no w l\ne m u",
        "ＯＷＬ／ＥＭＵ",
        "o\u{AD}wl\u{200E} \u{200B}emu",
    ];
    for text in forms {
        assert_eq!(
            text.parse::<Grid>().map(|grid| grid.to_string()),
            Ok("owl/emu".into()),
            "{text:?}"
        );
    }
    assert_eq!(grid("2\nowls"), grid("ow/ls"));
    assert_eq!(grid("['o', 'w', '[q]', 'Th']"), grid("ow/[q][th]"));
    assert_eq!(Grid::from_rows(&["O;W;L", "ｅｍｕ"]), Ok(grid("owl/emu")));
    assert_eq!(Grid::from_faces(&[[" Ｏ", "e\u{301} "]]), Ok(grid("oé/")));
}

#[test]
fn an_empty_cell_of_a_table_is_blocked() {
    for text in [",w,l\ne,,u\nj,a,", "\tw\tl\ne\t\tu\nj\ta\t\n", "| |w|l|\n|e| |u|\n|j|a| |"] {
        assert_eq!(grid(text).to_string(), "#wl/e#u/ja#", "{text:?}");
    }
}

#[test]
fn a_face_of_several_letters_may_stand_apart() {
    for text in ["An  O\nW   L", "AN O/W L", "an,o\nw,l", "An o w l"] {
        assert_eq!(grid(text).to_string(), "[an]o/wl", "{text:?}");
    }
    assert_eq!(grid("An o/Qu He").to_string(), "[an]o/q[he]");
}

#[test]
fn a_face_has_the_same_letters_as_a_word() {
    let cases = [["क", "म", "स्", "ते"], ["ப", "ட", "ம்", "கா"], ["น้", "ำ", "ไ", "ม่"]];
    for faces in cases {
        let (parsed, word) = (Grid::from_faces(&[faces]).unwrap(), faces.concat());
        assert_eq!(
            Vec::from_iter(parsed.solve(lexicon(&word)).map(|f| f.word().to_string())),
            [&*word]
        );
        for text in [parsed.to_string(), faces.join(" ") + "/", word + "/"] {
            assert_eq!(grid(&text), parsed, "{text}");
        }
    }
    let jamo = Grid::from_faces(&[["\u{1100}", "\u{1161}"]]).unwrap();
    assert_eq!(grid(&jamo.to_string()), jamo);
}

#[test]
fn faces_and_shapes_read_back() {
    let cases = [
        ("cat/", "cat/", (1, 3)),
        ("c/a/t", "c/a/t", (3, 1)),
        ("a", "a/", (1, 1)),
        ("quit", "qu/it", (2, 2)),
        ("quite", "qi/te", (2, 2)),
        ("qua bc", "qa/bc", (2, 2)),
        ("Qu a/Qu b", "qa/qb", (2, 2)),
        ("qu a b c", "qa/bc", (2, 2)),
        ("[TH]e [q]#", "[th]e/[q]#", (2, 2)),
        ("[qu][a]/ÉΣ", "qa/éσ", (2, 2)),
        ("[𐐀𐐀𐐀]ẞ/", "[𐐨𐐨𐐨]ß/", (1, 2)),
    ];
    for (text, shown, shape) in cases {
        let parsed = grid(text);
        assert_eq!((parsed.to_string().as_str(), (parsed.rows(), parsed.cols())), (shown, shape));
        assert_eq!(grid(shown), parsed);
    }
    let parsed = Grid::from_faces(&[["th", "q"], ["[q]", "#"]]).unwrap();
    assert_eq!(Vec::from_iter(parsed.faces().iter().map(Face::to_string)), ["TH", "QU", "Q", "#"]);
    assert_eq!(Grid::new(2, parsed.faces()), Ok(parsed));
}

#[test]
fn bad_text_names_the_row_or_the_character() {
    let cases = [
        ("", "got 0 cells"),
        ("/", "got 0 cells"),
        ("abc de", "row 2 has 2 cells, but row 1 has 3"),
        ("ab/c1", "unexpected '1' in row 2"),
        ("ab\0d", "unexpected U+0000"),
        ("abcde", "got 5 cells in one run"),
        ("a b c", "one row ends in /"),
        ("[abcd]a/bc", "row 1 has a face that is not one to three letters"),
        ("ab/[]c", "row 2 has a face"),
        ("ab/c[th", "unexpected '[' in row 2"),
        ("ab c/de f", "row 1 has some cells apart and some run together"),
        ("2 3\nab\ncd", "row 1 gives a size that the grid does not have"),
        ("a;b\nc;1", "unexpected '1' in row 2"),
        ("[['a', 'b'], ['c']]", "row 2 has 1 cell, but row 1 has 2"),
        ("\u{94D}a/bc", "unexpected"),
        (&"a".repeat(81), "too many cells for a grid: the limit is 64"),
        (&"a/".repeat(65), "the limit is 64"),
    ];
    for (text, message) in cases {
        let error = text.parse::<Grid>().unwrap_err().to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
    assert!(Grid::from_rows(&["ab", ""]).is_err() && Grid::new(0, &[Face::QU]).is_err());
    assert!(matches!(Grid::new(2, &[Face::QU; 3]), Err(Error::RaggedRow { row: 2, .. })));
    assert!(matches!(grid("ab/cd").face((0, 2)), Err(Error::OutOfRange { what: "column", .. })));
}

#[test]
fn a_word_follows_touching_cells_once_each() {
    let grid = grid("qit/e#a/tsx");
    let cells = |word| grid.trace(word).map(|path| Vec::from_iter(path.cells()));
    assert_eq!(cells("QUIET"), Some(vec![(0, 0), (0, 1), (1, 0), (2, 0)]));
    for absent in ["", "q", "qit", "tit", "tx", "ea", "e#a", &"a".repeat(500)] {
        assert_eq!(cells(absent), None, "{absent}");
    }
}

#[test]
fn sixteen_dice_can_spell_seventeen_letters() {
    let words = lexicon("inconsequentially in inn tine tines ensile consent sequence");
    let found: Vec<_> = grid("inco/qesn/enti/ylla").solve(&words).collect();
    assert!(
        found
            .iter()
            .any(|f| (f.word(), f.points(), f.path().len()) == ("inconsequentially", 11, 16))
    );
}

#[test]
fn points_go_by_letters() {
    let words =
        ["ab", "abc", "abcd", "abcde", "abcdef", "abcdefg", "abcdefgh", "abcdefghi"].join(" ");
    let points: Vec<u32> =
        grid("abcdefghi/").solve(lexicon(&words)).map(|found| found.points()).collect();
    assert_eq!(points, [1, 1, 2, 3, 5, 11, 11]);
}

#[test]
fn a_long_trace_can_be_stopped_and_a_hopeless_one_ends() {
    let word = "a".repeat(40) + "bb";
    let apart = grid(&format!("b{}b", "a".repeat(62)));
    assert_eq!(apart.trace_until(&word, || true), Err(Error::Interrupted));
    assert_eq!(grid(&"a".repeat(64)).trace(&word), None);
}

#[test]
fn a_path_grows_by_legal_cells_only() {
    let (grid, words) = (grid("qit/e#a"), lexicon("quit"));
    let mut builder = PathBuilder::new(&grid);
    assert_eq!(
        (builder.next_cells().count(), builder.pop(), builder.starts_word(&words)),
        (5, None, true)
    );
    builder.push((0, 0)).unwrap();
    let before = builder.clone();
    for illegal in [(0, 0), (1, 1), (0, 2), (2, 0)] {
        assert!(builder.push(illegal).is_err());
    }
    assert_eq!(builder, before);
    assert!(builder.next_cells().eq([(0, 1), (1, 0)]) && builder.starts_word(&words));
    builder.push((1, 0)).unwrap();
    assert!(builder.word() == "que" && !builder.starts_word(&words));
    assert_eq!(builder.pop(), Some((1, 0)));
    assert_eq!(builder, before);
}
