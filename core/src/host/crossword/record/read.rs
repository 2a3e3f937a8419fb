//! Reading GCG as real files have it.

use std::{
    borrow::Cow,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Entry, MAX_GCG_BYTES, Record,
    header::{name_rules, named_rules, pragma},
    outline::{ENCODING, Outline, after_nickname, malformed},
    replay::Replay,
    seat,
    write::{respell_pragma, respell_rack},
};
use crate::{
    TileSet,
    crossword::{
        Action, Error, Event, FileError, Illegal, MAX_RACK, Rack, Rules,
        table::Table,
        text::{moves, tiles::read_rack},
    },
    host::decode,
};

/// The largest score or total, either way.
const MAX_POINTS: u32 = 1_000_000_000;

fn whole_file(cause: Error) -> FileError {
    FileError { line: None, cause }
}

fn check_size(bytes: usize) -> Result<(), FileError> {
    let too_large = whole_file(Error::capacity("bytes in a GCG file", MAX_GCG_BYTES));
    if bytes > MAX_GCG_BYTES { Err(too_large) } else { Ok(()) }
}

/// The encoding that a file names, or else UTF-8. What is not that is in GCG's own default, Latin-1.
fn encoding(bytes: &[u8]) -> Cow<'_, str> {
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte));
    let named = lines.find_map(|line| line.strip_prefix(ENCODING.as_bytes()));
    let default = if str::from_utf8(bytes).is_ok() { "UTF-8" } else { "ISO-8859-1" };
    named.map_or(default.into(), String::from_utf8_lossy)
}

impl Outline<'_> {
    /// The record under these rules, and how many of its plays have wrong scores.
    fn record<const N: usize>(&self, rules: Rules<N>) -> Result<(Record<N>, usize), FileError> {
        let names = self.players().map_err(whole_file)?;
        let start = Replay::new(Table::new(names.len()).map_err(whole_file)?, &rules);
        let mut reader = Reader { rules: &rules, names: &names, replay: start.clone() };
        let (mut entries, mut warnings, mut misscored) = (Vec::new(), Vec::new(), 0);
        let with_brackets = |lines: &[String]| {
            Vec::from_iter(lines.iter().map(|line| respell_pragma(&rules, line, true)))
        };
        for &(line, text, ref pragmas) in &self.events {
            let totals = reader.replay.totals;
            let entry =
                reader.entry(text).map_err(|cause| FileError { line: Some(line), cause })?;
            let Event { player, action, score, total, .. } = entry.event;
            let sum = reader.replay.table.seat(player as u8).score;
            if let Action::Move(action) = action
                && action.score() != score
            {
                let (play, points) = (&entry.notation, action.score());
                warnings
                    .push(format!("line {line}: {play} scores {points}, but {score} is recorded"));
                misscored += 1;
            }
            // The lines that only carry a wrong total forward get no warning of their own.
            if total != sum && total != totals[player] + score {
                warnings.push(format!("line {line}: the total is {sum}, but {total} is recorded"));
            }
            let rack = respell_rack(&rules, &entry.rack, true);
            entries.push(Entry { rack, pragmas: with_brackets(pragmas), ..entry });
        }
        let (players, mut header) = (seat(names.into_iter()), with_brackets(&self.header));
        name_rules(&mut header, &rules);
        Ok((Record { rules, start, players, header, entries, warnings }, misscored))
    }
}

fn is_foreign(error: &FileError) -> bool {
    matches!(error.cause, Error::Illegal(Illegal::UnknownTile(_)) | Error::UnknownTile { .. })
}

/// `+30`, `30`, `-6` or `+-10`.
fn read_score(field: &str) -> Option<i32> {
    read_total(field.strip_prefix('+').unwrap_or(field))
}

fn read_total(field: &str) -> Option<i32> {
    let total = field.parse::<i32>().ok();
    total.filter(|total| !field.starts_with('+') && total.unsigned_abs() <= MAX_POINTS)
}

impl<const N: usize> Record<N> {
    /// Reads the text of a GCG file.
    ///
    /// Without `rules` it obeys those that the file names. With no `#tile-distribution` the tiles are
    /// those of its `#lexicon`, or English, unless another set fits the plays and scores much better.
    ///
    /// # Errors
    /// A [`FileError`] that names the line and the cause.
    pub fn from_gcg(text: &str, rules: Option<Rules<N>>) -> Result<Self, FileError> {
        check_size(text.len())?;
        let outline = Outline::new(text)?;
        let is_certain = rules.is_some() || pragma(&outline.header, "tile-distribution").is_some();
        let named = |tiles| named_rules(&outline.header, tiles).map_err(whole_file);
        let mut best = outline.record(rules.map_or_else(|| named(None), Ok)?);
        // One wrong score is a slip, and no reason to believe in another language.
        if is_certain || best.as_ref().is_ok_and(|&(_, misscored)| misscored <= 1) {
            return Ok(best?.0);
        }
        for (_, tiles) in TileSet::NAMED {
            let other = outline.record(named(Some(tiles))?);
            let is_better = match (&other, &best) {
                (Ok((other, misscored)), _) if 8 * misscored > other.entries.len() => false,
                (Ok((_, misscored)), Ok((_, fewest))) => misscored < fewest,
                (Ok(_), Err(_)) => true,
                // A file in another language fails at its first foreign letter, and not at its fault.
                (Err(other), Err(best)) => is_foreign(best) && other.line > best.line,
                (Err(_), Ok(_)) => false,
            };
            best = if is_better { other } else { best };
        }
        Ok(best?.0)
    }

    /// Reads a GCG file in the encoding that it names, or else as UTF-8, or else as Latin-1.
    ///
    /// # Errors
    /// Those of [`from_gcg`](Self::from_gcg).
    #[doc(alias = "load")]
    pub fn from_bytes(bytes: &[u8], rules: Option<Rules<N>>) -> Result<Self, FileError> {
        check_size(bytes.len())?;
        Self::from_gcg(&decode(bytes, Some(&encoding(bytes)))?, rules)
    }
}

/// Reads events in turn.
struct Reader<'a, const N: usize> {
    rules: &'a Rules<N>,
    /// Each player's nickname and full name.
    names: &'a [(String, String)],
    replay: Replay<N>,
}

impl<const N: usize> Reader<'_, N> {
    /// Reads an event's line, after its `>`, and follows it.
    fn entry(&mut self, line: &str) -> Result<Entry, Error> {
        let seats = || self.names.iter().map(|(nickname, _)| after_nickname(line, nickname));
        let stranger = malformed("an event must start with a player's nickname and a colon");
        let rest = seats().flatten().min_by_key(|rest| rest.len()).ok_or(stranger)?;
        let fields: Vec<&str> = rest.split_whitespace().take(5).collect();
        let numbers = fields
            .windows(2)
            .zip(0..)
            .filter_map(|(pair, at)| Some((at, read_score(pair[0])?, read_total(pair[1])?)));
        // In `-4 0 10`, the first number is an exchange of four tiles.
        let is_after_move = |at: usize| at >= 2 || at == 1 && fields[0].starts_with(['-', '(']);
        let (at, score, total) = numbers
            .min_by_key(|&(at, ..)| !is_after_move(at))
            .ok_or(malformed("an event must end with its score and a total, as in +30 130"))?;
        let is_loss = fields[at].contains('-');

        // Players who share a nickname are told apart by their totals, or else by whose turn it is.
        let is_turn = !fields.iter().any(|field| *field == "--" || field.starts_with('('));
        let (replay, named) = (&self.replay, seats().zip(0..).filter(|&(it, _)| it == Some(rest)));
        let likelihood = |&seat: &u8| {
            let adds_up = replay.totals[usize::from(seat)] + score == total;
            (adds_up, (seat == replay.table.turn) == is_turn)
        };
        let player = named.map(|(_, seat)| seat).max_by_key(likelihood).ok_or(stranger)?;

        let (rack, action) = match fields[..at] {
            [ref rack @ .., last]
                if rack.len() < 2
                    && last.starts_with(['-', '('])
                    && !rack.concat().contains(char::is_numeric) =>
            {
                (rack.concat(), self.other_action(player, last, is_loss)?)
            }
            [ref rack @ .., place, word] => {
                let play =
                    moves::read(&format!("{place} {word}"), self.rules, &replay.table.board)?;
                let laid = self.rules.show(Rack::of(play.tiles()).tiles()).to_string();
                (rack.first().map_or(laid, ToString::to_string), Action::Move(play))
            }
            _ => return Err(malformed("an event needs a move, as in AEINRST 8D RETAINS +66 66")),
        };
        let notation = replay.notation(self.rules, action, false);
        let mut event = Event { player: player.into(), rack: Rack::EMPTY, action, score, total };
        let held_before = replay.possible_rack(self.rules, &rack);
        self.replay.follow(self.rules, &event);
        self.replay.table.rest(self.rules)?;
        if self.replay.table.seat(player).score.unsigned_abs() > MAX_POINTS {
            return Err(malformed("the scores add up to more than a billion"));
        }
        event.rack = match action {
            Action::Move(action) => held_before.filter(|rack| rack.without(action.tiles()).is_ok()),
            _ => self.replay.possible_rack(self.rules, &rack),
        }
        .unwrap_or_default();
        Ok(Entry { event, rack, notation, pragmas: Vec::new() })
    }

    /// Any event but a play.
    fn other_action(&self, player: u8, field: &str, is_loss: bool) -> Result<Action, Error> {
        let inside = field.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let count = field.strip_prefix('-').and_then(|count| count.parse::<u8>().ok());
        Ok(match (inside, count) {
            (Some("challenge"), _) => Action::ChallengeBonus,
            (Some("time"), _) => Action::Overtime,
            (Some(tiles), _) => {
                let tiles = read_rack(tiles, self.rules.tiles(), MAX_RACK)?;
                if is_loss { Action::RackDeducted(tiles) } else { Action::WentOut(tiles) }
            }
            (_, Some(count @ 1..)) if usize::from(count) <= self.rules.rack_size() => {
                Action::HiddenExchange(count)
            }
            _ if field == "--" => match &self.replay.last_play {
                Some(last) if last.before.turn == player => Action::TakenBack(last.play),
                _ => return Err(malformed("-- must follow a play by the same player")),
            },
            _ => Action::Move(moves::read(field, self.rules, &self.replay.table.board)?),
        })
    }
}
