//! The named languages. Each drops the accents that it does not keep.

use super::TileSet;

pub(super) struct Row {
    pub name: &'static str,
    /// The accented letters that are letters of their own, also where only a blank can be one.
    pub keeps: &'static str,
    /// What is written otherwise for play. Beside these, every language has the [`LIGATURES`].
    pub respells: &'static [(&'static str, &'static str)],
    /// Marks that are dropped, beside the accents that all scripts share.
    pub drops: &'static str,
    pub tiles: Option<&'static TileSet>,
}

pub(super) const LIGATURES: &[(&str, &str)] = &[("œ", "oe"), ("æ", "ae"), ("ĳ", "ij"), ("ß", "ss")];

const fn row(name: &'static str, keeps: &'static str, tiles: Option<&'static TileSet>) -> Row {
    Row { name, keeps, respells: &[], drops: "", tiles }
}

/// Keyboards that lack the middle dot make do with what looks like it.
const GEMINATE_L: &[(&str, &str)] = &[
    ("l·l", "l·l"),
    ("ŀl", "l·l"),
    ("l.l", "l·l"),
    ("l•l", "l·l"),
    ("l‧l", "l·l"),
    ("l∙l", "l·l"),
];

const HEBREW_FINALS: &[(&str, &str)] = &[
    ("\u{5DA}", "\u{5DB}"),
    ("\u{5DD}", "\u{5DE}"),
    ("\u{5DF}", "\u{5E0}"),
    ("\u{5E3}", "\u{5E4}"),
    ("\u{5E5}", "\u{5E6}"),
];
const HEBREW_POINTS: &str = "\u{5B0}\u{5B1}\u{5B2}\u{5B3}\u{5B4}\u{5B5}\u{5B6}\u{5B7}\u{5B8}\u{5B9}\
    \u{5BA}\u{5BB}\u{5BC}\u{5BD}\u{5BF}\u{5C1}\u{5C2}\u{5C4}\u{5C5}\u{5C7}";

pub(super) const ROWS: &[Row] = &[
    row("english", "", Some(&TileSet::ENGLISH)),
    row("french", "", Some(&TileSet::FRENCH)),
    row("german", "äöü", Some(&TileSet::GERMAN)),
    row("spanish", "ñ", Some(&TileSet::SPANISH)),
    Row { respells: GEMINATE_L, ..row("catalan", "ç", Some(&TileSet::CATALAN)) },
    row("italian", "", Some(&TileSet::ITALIAN)),
    row("portuguese", "ç", Some(&TileSet::PORTUGUESE)),
    row("dutch", "", Some(&TileSet::DUTCH)),
    row("polish", "ąćęłńóśźż", Some(&TileSet::POLISH)),
    row("norwegian", "æøåüäö", Some(&TileSet::NORWEGIAN)),
    row("swedish", "åäöüæ", Some(&TileSet::SWEDISH)),
    Row { respells: &[("I", "ı"), ("İ", "i")], ..row("turkish", "çğöşü", None) },
    row("russian", "й", None),
    // Every dictionary stores σ for ς.
    row("greek", "", None),
    Row { respells: HEBREW_FINALS, drops: HEBREW_POINTS, ..row("hebrew", "", None) },
];
