//! The legal plays of a hand on a board, each at its exact best score.

use super::{
    Board, EnhancedHand, Letter, MAX_SQUARES, Play,
    hand::MAX_TILES,
    seating::{self, Seat},
};
use crate::{
    Error, WordGraph,
    lexicon::{CodeSet, NO_LETTER, Rack, Unspent, Walk},
};

impl<W: WordGraph> Board<W> {
    /// Every play, by start and then by word.
    ///
    /// A play adds at least one tile, and leaves one valid word that includes every tile already there.
    pub fn plays<'a>(&'a self, hand: &'a EnhancedHand) -> Plays<'a, W> {
        let alphabet = self.words().alphabet();
        let code = |tile: Letter| alphabet.code(tile.letter()).unwrap_or(NO_LETTER);
        let mut held = [NO_LETTER; MAX_TILES];
        held.iter_mut().zip(hand.slots()).for_each(|(to, tile)| *to = tile.map_or(NO_LETTER, code));
        let mut placed = [None; MAX_SQUARES];
        placed.iter_mut().zip(self.entries()).for_each(|(to, tile)| *to = tile.map(code));
        let rack = Rack::new(alphabet, hand.slots().iter().flatten().map(|tile| tile.letter()));
        let mut plays = Plays {
            board: self,
            hand,
            held,
            placed,
            unspent: [rack.whole; MAX_SQUARES],
            rack,
            walk: Walk::IDLE,
            start: 0,
            earliest_end: placed.iter().rposition(Option::is_some).unwrap_or(0),
            placed_score: self.letter_total(),
        };
        plays.walk.start(self.words(), plays.wanted(0, plays.rack.whole));
        plays
    }

    /// The [`plays`](Self::plays) to suggest: none makes a word that the dictionary
    /// [holds back](WordGraph::held_back).
    pub fn hints<'a>(&'a self, hand: &'a EnhancedHand) -> impl Iterator<Item = Play> {
        self.plays(hand).filter(|play| !self.words().holds_back(play.word()))
    }

    /// The best `N` of the [`hints`](Self::hints), best first.
    ///
    /// ```
    /// use lexitile::{Board, EnhancedHand, PackedLexicon};
    ///
    /// let mut board = Board::new(&[3, 1, 2, 1], PackedLexicon::english_small())?;
    /// let mut hand = EnhancedHand::from_letters("zqi?")?;
    /// let best = board.best_plays::<3>(&hand);
    /// assert_eq!((best[0].word(), best[0].score()), ("quiz", 42));
    /// board.apply(&best[0], &mut hand)?;
    /// assert_eq!(board.to_string(), "q:10, u:0, i:1, z:10, ");
    /// # Ok::<(), lexitile::Error>(())
    /// ```
    pub fn best_plays<const N: usize>(&self, hand: &EnhancedHand) -> heapless::Vec<Play, N> {
        Play::best(self.hints(hand))
    }

    /// Moves the play's tiles from `hand` to the board. A blank takes its letter and keeps its points.
    ///
    /// # Errors
    /// [`Error::OutOfRange`], [`Error::Occupied`] or [`Error::IllegalMove`] if the play was found for
    /// another position, and would not make its word and score here.
    pub fn apply(&mut self, play: &Play, hand: &mut EnhancedHand) -> Result<(), Error> {
        let stale = Error::IllegalMove("the play does not fit this board and hand");
        let mut after = Board::with_entries(self.multipliers(), self.words(), self.entries())?;
        let mut left = hand.clone();
        let lower = |letter| self.words().alphabet().lower(letter);
        for (square, slot) in play.placements() {
            after.check_free(square)?;
            let mut tile = left.remove(slot)?.ok_or(stale)?;
            if tile.is_blank() {
                let mut letters = (play.start()..).zip(play.word.chars());
                tile.set_letter(lower(letters.find(|(at, _)| *at == square).ok_or(stale)?.1));
            }
            after.play(tile, square);
        }
        let fits = !play.placements.is_empty()
            && after.entries().iter().position(Option::is_some) == Some(play.start())
            && after.read_board_word().chars().map(lower).eq(play.word.chars().map(lower))
            && after.is_valid()
            && after.letter_total() == play.score;
        if !fits {
            return Err(stale);
        }
        let entries = after.into_entries();
        self.entries_mut().iter_mut().zip(entries).for_each(|(to, from)| *to = from);
        *hand = left;
        Ok(())
    }
}

/// The plays of a hand on a board. See [`Board::plays`].
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Plays<'a, W> {
    board: &'a Board<W>,
    hand: &'a EnhancedHand,
    /// The codes of the tiles in the hand and on the board.
    held: [u8; MAX_TILES],
    placed: [Option<u8>; MAX_SQUARES],
    rack: Rack,
    /// For each length of the word so far, what is left of the hand.
    unspent: [Unspent; MAX_SQUARES],
    walk: Walk,
    start: usize,
    /// A word must reach the last tile that is already there.
    earliest_end: usize,
    placed_score: i64,
}

impl<W: WordGraph> Plays<'_, W> {
    fn placed(&self, square: usize) -> Option<u8> {
        self.placed.get(square).copied().flatten()
    }

    fn wanted(&self, square: usize, unspent: Unspent) -> CodeSet {
        match self.placed(square) {
            Some(code) => CodeSet::of(code),
            None if square < self.board.multipliers().len() => unspent.playable(),
            None => CodeSet::NONE,
        }
    }

    /// Starts words one square further on, unless that leaves a tile behind.
    fn shift(&mut self) -> bool {
        let moves = self.placed(self.start).is_none() && self.start < MAX_SQUARES;
        if moves {
            self.start += 1;
            self.walk.start(self.board.words(), self.wanted(self.start, self.rack.whole));
        }
        moves
    }

    /// The best play of the word that the walk has reached, unless it adds no tile.
    fn play(&self) -> Option<Play> {
        let mut seats = heapless::Vec::<Seat, MAX_TILES>::new();
        for (square, &code) in (self.start..).zip(self.walk.codes()) {
            if self.placed(square).is_none() {
                let multiplier = self.board.point_mult(square).ok()?;
                let holders = seating::bits(self.held.iter().map(|&held| held == code));
                seats.push(Seat { square: square as u8, multiplier, holders }).ok()?;
            }
        }
        let (score, placements) = seating::best(self.hand.slots(), &mut seats)?;
        (!placements.is_empty()).then(|| Play {
            word: self.board.words().alphabet().spell(self.walk.codes()),
            start: self.start as u8,
            score: score + self.placed_score,
            placements,
        })
    }
}

impl<W: WordGraph> Iterator for Plays<'_, W> {
    type Item = Play;

    fn next(&mut self) -> Option<Play> {
        loop {
            let Some(edge) = self.walk.next(self.board.words()) else {
                self.shift().then_some(())?;
                continue;
            };
            let depth = self.walk.depth();
            let (square, before) = (self.start + depth, *self.unspent.get(depth)?);
            let after = match self.placed(square) {
                Some(code) => Some(before).filter(|_| code == edge.code),
                None => self.rack.spend(before, edge.code),
            };
            let Some(after) = after else { continue };
            let is_whole = edge.ends_word && square >= self.earliest_end;
            let play = if is_whole { self.play() } else { None };
            if self.walk.descend(edge, self.wanted(square + 1, after)) {
                *self.unspent.get_mut(depth + 1)? = after;
            }
            if play.is_some() {
                return play;
            }
        }
    }
}
