//! Recorded games, and John Chew's GCG format for them.

mod read;
mod write;

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::{
    WordGraph,
    crossword::{
        Action, Error, Event, Game, Move, Position, Rack, Rules, table::Table,
        text::moves::Notation,
    },
};

/// The most bytes in a GCG file.
#[doc(hidden)]
pub const MAX_GCG_BYTES: usize = 1_000_000;

/// A game as it was written down. It needs no dictionary, and keeps wrong scores and invalid words.
///
/// ```
/// use lexitile::crossword::Record;
///
/// let gcg = "#player1 ann Ann\n#player2 bob Bob\n>ann: ACHT 8G CAT +10 10\n>bob: S 8G ...S +6 6\n";
/// let record: Record = Record::from_gcg(gcg, None)?;
/// assert!(record.scores().eq([10, 6]));
/// assert_eq!(record.entries()[1].notation(), "8G CATS");
/// # Ok::<(), lexitile::crossword::FileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record<const N: usize = 15> {
    rules: Rules<N>,
    start: Table<N>,
    players: Vec<Player>,
    /// The lines with `#` before the first event, but for the players and the encoding.
    header: Vec<String>,
    entries: Vec<Entry>,
    warnings: Vec<String>,
}

/// A player of a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// One word, which names the player on each line.
    pub nickname: String,
    /// The full name.
    pub name: String,
}

/// An [`Event`] of a [`Record`], with what was written about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    event: Event,
    rack: String,
    notation: String,
    /// The lines with `#` that follow it.
    pragmas: Vec<String>,
}

/// The text after `#name` on each of `lines` that starts so.
fn values<'a>(lines: &'a [String], name: &str) -> impl DoubleEndedIterator<Item = &'a str> {
    lines.iter().filter_map(move |line| {
        let rest = line.strip_prefix('#')?.strip_prefix(name)?;
        (rest.is_empty() || rest.starts_with(char::is_whitespace)).then(|| rest.trim())
    })
}

impl Entry {
    /// What happened, with the score and the total as they were recorded.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// The rack as it was written. If it is impossible, the event's own rack is empty.
    pub fn rack(&self) -> &str {
        &self.rack
    }

    /// The move, as `8D WORD`, `-ABC` or `-`, or else what GCG writes for the event, as `(challenge)`.
    pub fn notation(&self) -> &str {
        &self.notation
    }

    /// The text of each `#note` on it.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        values(&self.pragmas, "note")
    }
}

/// A table that follows a record's events.
#[derive(Clone)]
struct Replay<const N: usize> {
    table: Table<N>,
    /// The last play, if no turn has followed it, and the table before it.
    before_play: Option<(Move, Table<N>)>,
}

impl<const N: usize> Replay<N> {
    fn new(start: &Table<N>) -> Self {
        Self { table: start.clone(), before_play: None }
    }

    fn follow(&mut self, event: &Event) {
        let (table, player) = (&mut self.table, event.player as u8);
        let turn = match event.action {
            Action::Move(action) => Some(action),
            Action::HiddenExchange(_) => Some(Move::PASS),
            Action::TakenBack(_) => self.before_play.take().map(|(_, before)| {
                (table.board, table.zeros) = (before.board, before.zeros);
                Move::PASS
            }),
            _ => None,
        };
        if let Some(action) = turn {
            table.turn = player;
            self.before_play = action.place().map(|_| (action, table.clone()));
            table.apply(&action);
        }
        table.seat_mut(player).score = event.total;
    }

    /// How an event that is yet to be followed is written.
    fn notation(&self, rules: &Rules<N>, action: Action, has_dots: bool) -> String {
        match action {
            Action::Move(action) => {
                Notation { tiles: rules.tiles(), board: &self.table.board, action, has_dots }
                    .to_string()
            }
            Action::HiddenExchange(count) => format!("-{count}"),
            Action::TakenBack(_) => "--".into(),
            Action::ChallengeBonus => "(challenge)".into(),
            Action::WentOut(rack) | Action::RackDeducted(rack) => {
                format!("({})", rules.show(rack.tiles()))
            }
            Action::Overtime => "(time)".into(),
        }
    }

    /// The rack that `text` names, if `player` can hold it now.
    fn possible_rack(&self, rules: &Rules<N>, player: u8, text: &str) -> Option<Rack> {
        let mut table = self.table.clone();
        table.seat_mut(player).rack = rules.rack(text).ok().filter(|_| text != "UNKNOWN")?;
        table.rest(rules).ok().map(|_| table.seat(player).rack)
    }
}

impl<const N: usize> Record<N> {
    /// The rules: those that were given, or else those that the file names or best fits.
    pub fn rules(&self) -> &Rules<N> {
        &self.rules
    }

    /// The players, in seat order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The events, in order.
    #[doc(alias = "events")]
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The last recorded totals, in seat order.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = i32> {
        self.start.seats().iter().enumerate().map(|(player, seat)| {
            let mut events = self.entries.iter().map(Entry::event);
            events.rfind(|event| event.player == player).map_or(seat.score, |event| event.total)
        })
    }

    /// The text of the first line such as `#title` or `#lexicon` above the events, named without `#`.
    pub fn pragma(&self, name: &str) -> Option<&str> {
        values(&self.header, name).next()
    }

    /// What was recorded wrongly, a sentence each. Show them to whoever chose the file.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The position before event `index`, as its player saw it. One past the last gives the end.
    ///
    /// # Errors
    /// A range error.
    pub fn position<W: WordGraph>(&self, index: usize, words: W) -> Result<Position<W, N>, Error> {
        let wrong = crate::Error::index("event", index, self.entries.len() + 1);
        let mut replay = Replay::new(&self.start);
        self.entries
            .get(..index)
            .ok_or(wrong)?
            .iter()
            .for_each(|entry| replay.follow(&entry.event));
        let (player, rack) = match self.entries.get(index) {
            Some(entry) => (entry.event.player as u8, entry.rack.as_str()),
            None => {
                let pragmas = self.entries.last().map_or(&self.header, |entry| &entry.pragmas);
                let name = format!("rack{}", replay.table.turn + 1);
                (replay.table.turn, values(pragmas, &name).next_back().unwrap_or(""))
            }
        };
        let is_unknown = self.entries.get(index).is_some_and(|entry| entry.event.rack.is_empty());
        let rack = replay.possible_rack(&self.rules, player, rack).filter(|_| !is_unknown);
        let mut table = replay.table;
        (table.turn, table.seat_mut(player).rack) = (player, rack.unwrap_or_default());
        Ok(Position { table: table.as_seen(), rules: self.rules.clone(), words })
    }

    /// Says in the header what other programs need to know of the rules.
    fn name_rules(&mut self) {
        let tiles = self.rules.tiles().name().filter(|&name| name != "english");
        let board = self.rules.layout().published().and_then(|board| board.names.last().copied());
        for (pragma, name) in [
            ("board-layout", board.filter(|&name| name != "standard15")),
            ("tile-distribution", tiles),
        ] {
            if let (Some(name), None) = (name, self.pragma(pragma)) {
                self.header.push(format!("#{pragma} {name}"));
            }
        }
    }
}

/// Equal when all but their warnings, which name lines, is.
impl<const N: usize> PartialEq for Record<N> {
    fn eq(&self, other: &Self) -> bool {
        (&self.rules, &self.start, &self.players, &self.header, &self.entries)
            == (&other.rules, &other.start, &other.players, &other.header, &other.entries)
    }
}

impl<const N: usize> Eq for Record<N> {}

impl<W: WordGraph, const N: usize, const LOG: usize> Game<W, N, LOG> {
    /// The game so far. A player with no name is `Player 1`, and so on.
    pub fn record(&self) -> Record<N> {
        let mut players: Vec<Player> = Vec::new();
        for (name, number) in self.names().zip(1..) {
            let name = Vec::from_iter(name.split_whitespace()).join(" ");
            let name = if name.is_empty() { format!("Player {number}") } else { name };
            let mut nickname = name.replace([' ', ':'], "_");
            while players.iter().any(|other| other.nickname == nickname) {
                nickname = format!("{nickname}_{number}");
            }
            players.push(Player { nickname, name });
        }
        let mut start = self.start.table.clone();
        (0..start.players).for_each(|player| start.seat_mut(player).rack = Rack::EMPTY);
        let (mut replay, mut entries) = (Replay::new(&start), Vec::new());
        self.each_event(|event| {
            let rack = self.rules.show(event.rack.tiles()).to_string();
            let notation = replay.notation(&self.rules, event.action, false);
            entries.push(Entry { event, rack, notation, pragmas: Vec::new() });
            replay.follow(&event);
        });
        let (rules, header, warnings) = (self.rules.clone(), Vec::new(), Vec::new());
        let mut record = Record { rules, start, players, header, entries, warnings };
        record.name_rules();
        record
    }
}
