//! `Rules`.

use lexitile::{
    BLANK, TileSet, WordGraph,
    crossword::{Challenge, Error, Layout, MAX_RACK},
};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyString, PyTuple},
};

use super::{
    CoreRules, N,
    errors::OrRaise,
    values::{self, Object},
};
use crate::{
    convert::{self, Arg, Choice, Int, Named, named},
    errors,
    language::{tile_set, tile_set_value},
    value::{Reduced, repr},
};

const DEFAULT_SEVEN: Arg<Int> = Arg::of(Int::Fits(7));

/// The tiles, the board and the options of a game.
///
/// `tiles` is a name or a mapping such as {"A": (count, points), "?": (2, 0)}. None means those of
/// the dictionary's language, or else the board's English set. `layout` is "standard", "super",
/// "friends", or rows of .dtqDTQ. `challenge` is "void", "single", "double", "5pt" or "10pt".
#[pyclass(frozen, eq, hash, module = "lexitile.crossword")]
#[derive(PartialEq, Hash)]
pub struct Rules {
    /// Unless `has_tiles`, with the board's English set.
    pub core: CoreRules,
    has_tiles: bool,
}

impl From<&CoreRules> for Rules {
    fn from(rules: &CoreRules) -> Self {
        Self { core: rules.clone(), has_tiles: true }
    }
}

/// The rules that `rules=` means with this dictionary.
pub fn for_words(rules: Option<&Rules>, words: &lexitile::Lexicon) -> PyResult<CoreRules> {
    let Some(Rules { core, has_tiles }) = rules else {
        return CoreRules::for_language(words.tiles().as_ref(), Layout::standard()).or_raise();
    };
    let Some(tiles) = words.tiles().filter(|_| !has_tiles) else { return Ok(core.clone()) };
    let numbers = [core.rack_size(), core.bingo() as usize, core.exchange_limit()];
    CoreRules::for_language(Some(&tiles), core.layout().clone())
        .and_then(|rules| with_options(rules, numbers, core.challenge()))
        .or_raise()
}

fn with_options(
    rules: CoreRules,
    [rack_size, bingo, exchange_limit]: [usize; 3],
    challenge: Challenge,
) -> Result<CoreRules, Error> {
    let rules = rules.with_rack_size(rack_size)?.with_bingo(bingo)?;
    Ok(rules.with_exchange_limit(exchange_limit)?.with_challenge(challenge))
}

fn layout(layout: &Bound<'_, PyAny>) -> PyResult<Layout<N>> {
    if let Ok(text) = layout.cast::<PyString>() {
        let text = convert::text(text);
        let is_rows = text.trim().contains(['/', '\n', '.']);
        let rows = text.split(['/', ' ', '\r', '\n']).filter(|row| !row.is_empty());
        let layout = if is_rows { Layout::from_rows(rows) } else { Layout::named(&text) };
        return layout.or_raise_about(|| format!("layout {}", errors::quoted(&text)));
    }
    let rows =
        convert::items(layout, N, |row| convert::owned_text(row, "a row")).named("layout")?;
    Layout::from_rows(rows).or_raise_about(|| "layout")
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(
        signature = (tiles=None, layout=None, *, rack_size=DEFAULT_SEVEN, bingo=None, exchange_limit=DEFAULT_SEVEN, challenge=Arg::of(Choice::of("void"))),
        text_signature = "(tiles=None, layout='standard', *, rack_size=7, bingo=None, exchange_limit=7, challenge='void')"
    )]
    fn new(
        tiles: Option<&Bound<'_, PyAny>>,
        layout: Option<&Bound<'_, PyAny>>,
        rack_size: Arg<Int>,
        bingo: Option<Arg<Int>>,
        exchange_limit: Arg<Int>,
        challenge: Arg<Choice>,
    ) -> PyResult<Self> {
        named!(rack_size, bingo, exchange_limit, challenge);
        let layout = layout.map_or_else(|| Ok(Layout::standard()), self::layout)?;
        let rules = match tiles {
            Some(tiles) => CoreRules::new(tile_set(tiles)?, layout),
            None => CoreRules::for_language(None, layout),
        }
        .or_raise()?;
        let bingo = bingo.unwrap_or(Int::Fits(rules.bingo().into()));
        let numbers = [
            rack_size.within("rack_size", 2..=MAX_RACK)?,
            bingo.within("bingo", 0..=u16::MAX.into())?,
            exchange_limit.within("exchange_limit", 0..=TileSet::MAX_TILES)?,
        ];
        use Challenge::{Double, FivePoints, Single, TenPoints, Void};
        let known = [Void, Single, Double, FivePoints, TenPoints].map(|rule| (rule.name(), rule));
        let core = with_options(rules, numbers, challenge.among("the challenge rule", &known)?);
        Ok(Self { core: core.or_raise()?, has_tiles: tiles.is_some() })
    }

    /// The tile set's name, or its mapping if it has none. None leaves it to the dictionary.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.has_tiles.then(|| tile_set_value(py, self.core.tiles())).transpose()
    }

    /// Each tile's count and points, such as {"A": (9, 1), ..., "?": (2, 0)}.
    #[getter]
    fn distribution<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (all, tiles) = (PyDict::new(py), self.core.tiles());
        for kind in tiles.kinds() {
            all.set_item(kind.to_string(), (kind.count(), kind.points()))?;
        }
        all.set_item(BLANK, (tiles.blanks(), 0)).map(|()| all)
    }

    /// The board's name, or its rows if it has none.
    #[getter]
    fn layout<'py>(&self, py: Python<'py>) -> Object<'py> {
        match self.core.layout().name() {
            Some(name) => name.into_bound_py_any(py),
            None => self.premiums(py).map(Bound::into_any),
        }
    }

    /// The board's rows of .dtqDTQ: lower case multiplies a letter, and upper case a word.
    #[getter]
    fn premiums<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let layout = self.core.layout();
        let symbols = layout.squares().filter_map(|square| Some(layout.premium(square)?.symbol()));
        PyTuple::new(py, Vec::from_iter(symbols).chunks(layout.cols()).map(String::from_iter))
    }

    /// The (row, col) that the first play must cover, from 0.
    #[getter]
    fn centre(&self) -> (u8, u8) {
        let centre = self.core.layout().centre();
        (centre.row, centre.col)
    }

    /// How many tiles a player holds.
    #[getter]
    fn rack_size(&self) -> usize {
        self.core.rack_size()
    }

    /// The bonus for using a whole rack.
    #[getter]
    fn bingo(&self) -> i32 {
        self.core.bingo()
    }

    /// The fewest tiles in the bag that allow an exchange.
    #[getter]
    fn exchange_limit(&self) -> usize {
        self.core.exchange_limit()
    }

    /// What happens to a play that forms an invalid word.
    #[getter]
    fn challenge(&self) -> &'static str {
        self.core.challenge().name()
    }

    pub fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!(
            "Rules({}, {}, rack_size={}, bingo={}, exchange_limit={}, challenge='{}')",
            repr(py, self.tiles(py)?)?,
            repr(py, self.layout(py)?)?,
            self.rack_size(),
            self.bingo(),
            self.exchange_limit(),
            self.challenge()
        ))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let options = PyDict::new(py);
        options.set_item("rack_size", self.rack_size())?;
        options.set_item("bingo", self.bingo())?;
        options.set_item("exchange_limit", self.exchange_limit())?;
        options.set_item("challenge", self.challenge())?;
        values::reduced::<Self>((self.tiles(py)?, self.layout(py)?).into_pyobject(py)?, &options)
    }
}
