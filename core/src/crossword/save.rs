//! A crossword game as bytes. `docs/formats.md` describes them.

use super::{
    Challenge, Ending, Error, Game, Illegal, Layout, MAX_NAME_LEN, Rack, Rules, Square, Tile,
    bag::Luck, log, spelling::push, state::State, table::Table,
};
use crate::{
    TileSet, WordGraph,
    lexicon::english::check_dictionary,
    wire::{CROSSWORD_MAGIC, Format, Reader, Writer},
};

const FORMAT: Format = Format { what: "saved crossword game", magic: CROSSWORD_MAGIC, version: 1 };
/// Only a game that does not end in the standard way is written as version 2.
const WITH_ENDING: Format = Format { version: 2, ..FORMAT };

const MISJUDGED: Error = Error::Common(crate::Error::BadBytes {
    what: FORMAT.what,
    why: "this dictionary judges one of its plays otherwise",
});

impl<W: WordGraph, const N: usize, const LOG: usize> Game<W, N, LOG> {
    /// Writes the game, with its rules, into `buffer`, and returns the part that it took.
    ///
    /// A standard game for two takes 400 bytes at most, and its names and its log.
    ///
    /// # Errors
    /// A buffer that is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], Error> {
        Ok(self.format().write(buffer, &|out| self.write(out))?)
    }

    /// The bytes that [`save`](Self::save) writes.
    #[cfg(feature = "alloc")]
    pub fn to_bytes(&self) -> alloc::vec::Vec<u8> {
        self.format().to_vec(&|out| self.write(out))
    }

    /// Opens a save with the dictionary that it was played with.
    ///
    /// # Errors
    /// Those of damaged bytes, of a later version and of another dictionary, or a capacity error if
    /// the game does not fit this type's `N` or `LOG`.
    #[inline]
    pub fn from_bytes(bytes: &[u8], words: W) -> Result<Self, Error> {
        Self::opened(bytes, words, true)
    }

    /// [`from_bytes`](Self::from_bytes) for a dictionary whose words have changed since the save.
    ///
    /// # Errors
    /// Those of `from_bytes`, but another dictionary is refused only if it would change the game
    /// so far: if it refuses a play that was made, or decides a challenge the other way.
    ///
    /// ```
    /// use lexitile::{Lexicon, crossword::{Challenge, Game, Position, Rules}};
    ///
    /// let [cat, more, dog] = ["cat", "cat cats", "dog"].map(|w| Lexicon::from_words(w.split(' ')).unwrap());
    /// for challenge in [Challenge::Void, Challenge::Single] {
    ///     let rules = Rules::standard().with_challenge(challenge);
    ///     let position = Position::new(&cat, rules).with_rack("CAT")?;
    ///     let mut game: Game<_> = Game::from_position(position, &mut lexitile::FnRng(|| 7))?;
    ///     game.play(&game.position().judge("8G CAT")?)?;
    ///     if game.can_challenge() {
    ///         game.challenge()?;
    ///     }
    ///     let open = |words| Game::<_>::from_bytes_with_any_words(&game.to_bytes(), words);
    ///     assert!(open(&more)?.scores().eq([10, 0]));
    ///     assert!(open(&dog).unwrap_err().to_string().contains("judges"));
    /// }
    /// # Ok::<(), lexitile::crossword::Error>(())
    /// ```
    #[inline]
    pub fn from_bytes_with_any_words(bytes: &[u8], words: W) -> Result<Self, Error> {
        Self::opened(bytes, words, false)
    }

    #[inline(always)]
    fn opened(bytes: &[u8], words: W, needs_same_words: bool) -> Result<Self, Error> {
        let rules = Rules::<N>::placeholder();
        let mut game =
            Self::starting(State::new(Table::EMPTY, Luck { key: [0; 2], used: 0 }), rules, words);
        game.open(bytes, needs_same_words).map(|()| game)
    }

    /// Fills in a game that has had no turn, a part at a time so that the stack stays small.
    #[inline(never)]
    fn open(&mut self, bytes: &[u8], needs_same_words: bool) -> Result<(), Error> {
        let inconsistent = Error::from(FORMAT.inconsistent());
        let or_inconsistent = |error| match error {
            Error::Common(crate::Error::Capacity { .. }) => error,
            _ => inconsistent,
        };
        let mut reader = WITH_ENDING.open(bytes)?;
        let is_own_list = match check_dictionary(&mut reader, &FORMAT, self.words.fingerprint()) {
            Ok(()) => true,
            Err(crate::Error::WrongDictionary { .. }) if !needs_same_words => false,
            Err(error) => return Err(error.into()),
        };
        read_rules(&mut reader, &mut self.rules).ok_or(inconsistent)?.map_err(or_inconsistent)?;
        self.read_start(&mut reader, bytes.get(4) == Some(&WITH_ENDING.version))
            .ok_or(inconsistent)?;
        // Playing the turns again holds them to every rule.
        for entry in log::entries(reader.rest()) {
            let deed = log::read(entry, &self.rules, &self.now.table.board).ok_or(inconsistent)?;
            match self.act(deed, is_own_list.then(|| log::stood(entry))) {
                Ok(_) if self.log.last() == entry.last() => {}
                Ok(_) | Err(Error::Illegal(Illegal::InvalidWords(_))) => return Err(MISJUDGED),
                Err(error) => return Err(or_inconsistent(error)),
            }
        }
        Ok(())
    }

    fn format(&self) -> &'static Format {
        let is_standard = (self.rules.ending, self.rules.scoreless_limit) == (Ending::Standard, 6);
        if is_standard { &FORMAT } else { &WITH_ENDING }
    }

    fn write(&self, out: &mut Writer<'_>) {
        put(out, &self.words.fingerprint().to_le_bytes());
        write_rules(out, &self.rules);
        let (luck, table) = (self.start.luck, &self.start.table);
        [luck.key[0], luck.key[1], luck.used].iter().for_each(|word| put(out, &word.to_le_bytes()));
        put(out, &[table.players, table.zeros, table.board.len() as u8]);
        if self.format().version == WITH_ENDING.version {
            put(out, &[self.rules.ending as u8, self.rules.scoreless_limit, table.passes]);
        }
        for square in self.rules.layout().squares() {
            if let Some(tile) = table.board.get(square) {
                put(out, &[square.row, square.col, tile.to_byte()]);
            }
        }
        for (seat, name) in table.seats().iter().zip(self.names()) {
            write_text(out, name.chars());
            put(out, &seat.score.to_le_bytes());
            put(out, &[seat.rack.len() as u8]);
            seat.rack.tiles().for_each(|tile| put(out, &[tile.to_byte()]));
        }
        put(out, &self.log);
    }

    #[inline(never)]
    fn read_start(&mut self, reader: &mut Reader<'_>, has_ending: bool) -> Option<()> {
        let mut word = || reader.array().map(u32::from_le_bytes);
        let luck = Luck { key: [word()?, word()?], used: word()? };
        let [players, zeros, on_board] = reader.array()?;
        let mut table = Table::new(players.into()).ok()?;
        table.zeros = zeros;
        if has_ending {
            let [ending, limit, passes] = reader.array().filter(|&[_, limit, _]| limit > 0)?;
            self.rules.ending = *Ending::ALL.get(usize::from(ending))?;
            self.rules.scoreless_limit = limit;
            table.set_passes(&self.rules, passes);
        }
        for _ in 0..on_board {
            let [row, col, tile] = reader.array()?;
            let tile =
                Tile::from_byte(tile, self.rules.tiles()).filter(|&tile| tile != Tile::BLANK)?;
            self.rules.layout().premium(Square { row, col })?;
            table.board.set(Square { row, col }, Some(tile));
        }
        let in_bag = table.bag_len(&self.rules);
        for player in 0..players {
            self.set_name(player.into(), &read_text::<MAX_NAME_LEN>(reader)?).ok()?;
            self.now.table.players = players;
            let (seat, mut rack) = (table.seat_mut(player), Rack::EMPTY);
            seat.score = i32::from_le_bytes(reader.array()?);
            let [len] =
                reader.array().filter(|&[len]| usize::from(len) <= self.rules.rack_size())?;
            for _ in 0..len {
                rack.add(Tile::from_byte(byte(reader)?, self.rules.tiles())?);
            }
            seat.rack = rack;
        }
        let is_dealt = table.rest(&self.rules).ok()?.len() == in_bag
            && table.board.len() == usize::from(on_board);
        self.start = State::new(table, luck);
        self.now.clone_from(&self.start);
        is_dealt.then_some(())
    }
}

// A save is many small parts, so these two are kept out of line to spare a chip's flash.
#[inline(never)]
fn put(out: &mut Writer<'_>, bytes: &[u8]) {
    out.bytes(bytes);
}

#[inline(never)]
fn byte(reader: &mut Reader<'_>) -> Option<u8> {
    reader.array().map(|[byte]| byte)
}

fn write_text(out: &mut Writer<'_>, text: impl Iterator<Item = char> + Clone) {
    put(out, &[text.clone().count() as u8]);
    text.for_each(|character| out.number(character.into()));
}

fn read_text<const LEN: usize>(reader: &mut Reader<'_>) -> Option<heapless::String<LEN>> {
    let (len, mut text) = (byte(reader)?, heapless::String::new());
    (0..len).try_for_each(|_| push(&mut text, reader.character()?))?;
    Some(text)
}

pub(crate) fn write_tiles(out: &mut Writer<'_>, tiles: &TileSet) {
    put(out, &[tiles.blanks(), tiles.kinds().len() as u8]);
    for kind in tiles.kinds() {
        write_text(out, kind.letters());
        put(out, &[kind.count(), kind.points()]);
    }
}

#[inline(never)]
pub(crate) fn read_tiles(reader: &mut Reader<'_>) -> Option<TileSet> {
    let [blanks, kinds] = reader.array()?;
    let mut read_kind = || Some((read_text::<9>(reader)?, reader.array()?));
    let blank = ("?".try_into().ok()?, [blanks, 0]);
    let all = core::iter::once(blank).chain((0..kinds).map_while(|_| read_kind()));
    let tiles = TileSet::new(all.map(|(label, [count, points])| (label, count, points))).ok()?;
    (tiles.kinds().len() == usize::from(kinds)).then_some(tiles)
}

fn write_rules<const N: usize>(out: &mut Writer<'_>, rules: &Rules<N>) {
    let layout = rules.layout();
    write_tiles(out, rules.tiles());
    put(out, &[layout.rows() as u8, layout.cols() as u8]);
    for premium in layout.squares().filter_map(|square| layout.premium(square)) {
        put(out, &[premium.symbol() as u8]);
    }
    put(out, &[rules.rack_size() as u8, rules.exchange_limit() as u8, rules.challenge() as u8]);
    out.number(rules.bingo() as u32);
}

#[inline(never)]
fn read_layout<const N: usize>(reader: &mut Reader<'_>) -> Option<Result<Layout<N>, Error>> {
    let [rows, cols] = reader.array()?;
    let mut read_row = || {
        let mut row = heapless::String::<26>::new();
        (0..cols).try_for_each(|_| push(&mut row, byte(reader)?.into())).map(|()| row)
    };
    let layout = Layout::from_rows((0..rows).map_while(|_| read_row()));
    (!layout.as_ref().is_ok_and(|layout| layout.rows() != usize::from(rows))).then_some(layout)
}

#[inline(never)]
fn read_options<const N: usize>(
    reader: &mut Reader<'_>,
    tiles: &TileSet,
    layout: &Layout<N>,
    rules: &mut Rules<N>,
) -> Option<Result<(), Error>> {
    let ([rack_size, exchange_limit, challenge], bingo) = (reader.array()?, reader.number()?);
    let challenge = *Challenge::ALL.get(usize::from(challenge))?;
    let (sizes, bingo) = ([rack_size, exchange_limit], bingo.try_into().ok()?);
    Some(Rules::restored(*tiles, layout.clone(), sizes, bingo, challenge).map(|read| *rules = read))
}

/// The parts pass by reference between functions of their own, so that a chip's stack holds few copies.
#[inline(never)]
fn read_rules<const N: usize>(
    reader: &mut Reader<'_>,
    rules: &mut Rules<N>,
) -> Option<Result<(), Error>> {
    let tiles = read_tiles(reader);
    let tiles = tiles.as_ref()?;
    match read_layout(reader).as_ref()? {
        Ok(layout) => read_options(reader, tiles, layout, rules),
        Err(error) => Some(Err(*error)),
    }
}
