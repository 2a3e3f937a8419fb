//! Reading GCG as real files have it.

use std::{
    borrow::Cow,
    format,
    string::{String, ToString},
    vec::Vec,
};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Entry, MAX_GCG_BYTES, Player, Record, Replay, values};
use crate::{
    TileSet,
    crossword::{
        Action, Error, Event, FileError, Illegal, Layout, MAX_PLAYERS, MAX_RACK, Rack, Rules,
        table::Table,
        text::{moves, tiles::read_rack},
    },
};

const MAX_EVENTS: usize = 5000;
const ENCODING: &str = "#character-encoding";

const fn malformed(why: &'static str) -> Error {
    Error::Malformed { part: "GCG", why }
}

fn whole_file(cause: Error) -> FileError {
    FileError { line: None, cause }
}

fn check_size(bytes: usize) -> Result<(), FileError> {
    let too_large = whole_file(Error::capacity("bytes in a GCG file", MAX_GCG_BYTES));
    if bytes > MAX_GCG_BYTES { Err(too_large) } else { Ok(()) }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte));
    let label = lines.find_map(|line| line.strip_prefix(ENCODING.as_bytes()));
    let unknown = malformed("its #character-encoding is unknown: save it as UTF-8");
    let named = label.map(|label| Encoding::for_label_no_replacement(label).ok_or(unknown));
    let plain = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    // A pragma that could be read as ASCII is in no UTF-16, whatever it says.
    let (text, _, is_damaged) =
        named.transpose()?.map_or(plain, Encoding::output_encoding).decode(bytes);
    if is_damaged { Err(malformed("it is not in the encoding that it names")) } else { Ok(text) }
}

/// A file's lines, sorted out before the rules are known.
#[derive(Default)]
struct Outline<'a> {
    players: [Option<Player>; MAX_PLAYERS],
    header: Vec<String>,
    /// Each event's line number, its text after `>`, and the pragmas that follow it.
    events: Vec<(usize, &'a str, Vec<String>)>,
}

impl<'a> Outline<'a> {
    fn new(text: &'a str) -> Result<Self, FileError> {
        let mut outline = Self::default();
        let mut runs_on = false;
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let line =
                line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\x1A'));
            if !line.is_empty() {
                runs_on = outline
                    .add(number, line, runs_on)
                    .map_err(|cause| FileError { line: Some(number), cause })?;
            }
        }
        Ok(outline)
    }

    /// Returns whether a line with no prefix may follow this one.
    fn add(&mut self, number: usize, line: &'a str, runs_on: bool) -> Result<bool, Error> {
        let mut fields = line.split_whitespace();
        let pragma = fields.next().unwrap_or("");
        let seat = pragma.strip_prefix("#player").and_then(|digit| digit.parse::<usize>().ok());
        let is_full = self.events.len() == MAX_EVENTS;
        let pragmas = self.events.last_mut().map_or(&mut self.header, |event| &mut event.2);
        if let Some(event) = line.strip_prefix('>') {
            if is_full {
                return Err(Error::capacity("events in a game", MAX_EVENTS));
            }
            self.events.push((number, event.trim_start(), Vec::new()));
        } else if let Some(seat) = seat {
            let nickname = fields.next().ok_or(malformed("a player needs a nickname"))?.to_string();
            if self.players.iter().flatten().any(|other| other.nickname == nickname) {
                return Err(malformed("two players have one nickname"));
            }
            let name = Some(Vec::from_iter(fields).join(" ")).filter(|name| !name.is_empty());
            let place = self.players.get_mut(seat.wrapping_sub(1)).filter(|place| place.is_none());
            *place.ok_or(malformed("players are numbered 1 to 4, each once"))? =
                Some(Player { name: name.unwrap_or(nickname.clone()), nickname });
        } else if line.starts_with('#') {
            pragmas.extend((!line.starts_with(ENCODING)).then(|| line.to_string()));
            return Ok(matches!(pragma, "#note" | "#description"));
        } else {
            let note = pragmas.last_mut().filter(|_| runs_on);
            note.ok_or(malformed("a line must start with # or >, or go on with a #note"))?
                .extend(["\n", line]);
            return Ok(true);
        }
        Ok(false)
    }

    fn players(&self) -> Result<Vec<Player>, Error> {
        let players: Vec<Player> = self.players.iter().map_while(Clone::clone).collect();
        let has_all = players.len() >= 2 && players.len() == self.players.iter().flatten().count();
        if has_all {
            Ok(players)
        } else {
            Err(malformed("it needs #player1, #player2 and so on in turn"))
        }
    }

    /// The rules that the header names, and whether it names the tiles.
    fn rules<const N: usize>(&self) -> Result<(Rules<N>, bool), Error> {
        let value = |name| values(&self.header, name).next();
        let layout = Layout::named(value("board-layout").unwrap_or("standard"))?;
        let tiles = value("tile-distribution").map(TileSet::named).transpose()?;
        Ok((
            tiles.map_or(Rules::for_language(None, layout.clone()), |&set| {
                Rules::new(set, layout)
            })?,
            tiles.is_some(),
        ))
    }

    fn record<const N: usize>(&self, rules: Rules<N>) -> Result<Record<N>, FileError> {
        let players = self.players().map_err(whole_file)?;
        let start = Table::new(players.len()).map_err(whole_file)?;
        let mut replay = Replay::new(&start);
        let (header, entries, warnings) = (self.header.clone(), Vec::new(), Vec::new());
        let mut record = Record { rules, start, players, header, entries, warnings };
        for (line, text, pragmas) in &self.events {
            let mut entry = record
                .entry(&mut replay, text)
                .map_err(|cause| FileError { line: Some(*line), cause })?;
            if let Event { action: Action::Move(action), score, .. } = entry.event
                && action.score() != score
            {
                let (play, points) = (&entry.notation, action.score());
                record
                    .warnings
                    .push(format!("line {line}: {play} scores {points}, but {score} is recorded"));
            }
            entry.pragmas.clone_from(pragmas);
            record.entries.push(entry);
        }
        record.name_rules();
        Ok(record)
    }
}

fn is_foreign(error: &FileError) -> bool {
    matches!(error.cause, Error::Illegal(Illegal::UnknownTile(_)) | Error::UnknownTile { .. })
}

/// `+30`, `-6` or `+-10`.
fn read_score(field: &str) -> Option<i32> {
    field.starts_with(['+', '-']).then(|| read_total(field.strip_prefix('+').unwrap_or(field)))?
}

fn read_total(field: &str) -> Option<i32> {
    field
        .parse()
        .ok()
        .filter(|total: &i32| !field.starts_with('+') && total.unsigned_abs() <= 1_000_000_000)
}

impl<const N: usize> Record<N> {
    /// Reads the text of a GCG file.
    ///
    /// Without `rules` it obeys `#board-layout` and `#tile-distribution`. Where the tiles are not
    /// named, it takes the published set that fits the plays and their scores best.
    ///
    /// # Errors
    /// A [`FileError`] that names the line and the cause.
    pub fn from_gcg(text: &str, rules: Option<Rules<N>>) -> Result<Self, FileError> {
        check_size(text.len())?;
        let outline = Outline::new(text)?;
        let (rules, is_certain) =
            rules.map_or_else(|| outline.rules(), |rules| Ok((rules, true))).map_err(whole_file)?;
        let mut best = outline.record(rules.clone());
        // One wrong score is a slip, and no reason to believe in another language.
        if is_certain || best.as_ref().is_ok_and(|record| record.warnings.len() <= 1) {
            return best;
        }
        for (_, tiles) in TileSet::NAMED {
            let other = Rules::new(**tiles, rules.layout().clone()).map_err(whole_file)?;
            let other = outline.record(other);
            let is_better = match (&other, &best) {
                (Ok(other), _) if 8 * other.warnings.len() > other.entries.len() => false,
                (Ok(other), Ok(best)) => other.warnings.len() < best.warnings.len(),
                (Ok(_), Err(_)) => true,
                // A file in another language fails at its first foreign letter, and not at its fault.
                (Err(other), Err(best)) => is_foreign(best) && other.line > best.line,
                (Err(_), Ok(_)) => false,
            };
            best = if is_better { other } else { best };
        }
        best
    }

    /// Reads a GCG file in the encoding that it names, or else as UTF-8, or else as Latin-1.
    ///
    /// # Errors
    /// Those of [`from_gcg`](Self::from_gcg).
    #[doc(alias = "load")]
    pub fn from_bytes(bytes: &[u8], rules: Option<Rules<N>>) -> Result<Self, FileError> {
        check_size(bytes.len())?;
        Self::from_gcg(&decode(bytes).map_err(whole_file)?, rules)
    }

    /// Reads an event's line, after its `>`, and follows it.
    fn entry(&self, replay: &mut Replay<N>, line: &str) -> Result<Entry, Error> {
        let named = self.players.iter().zip(0..).filter_map(|(player, seat)| {
            Some((seat, line.strip_prefix(&player.nickname)?.trim_start().strip_prefix(':')?))
        });
        let stranger = malformed("an event must start with a player's nickname and a colon");
        let (player, rest) = named.min_by_key(|(_, rest)| rest.len()).ok_or(stranger)?;
        let fields: Vec<&str> = rest.split_whitespace().take(5).collect();
        let numbers = fields
            .windows(2)
            .zip(0..)
            .find_map(|(pair, at)| Some((at, read_score(pair[0])?, read_total(pair[1])?)));
        let (at, score, total) = numbers
            .ok_or(malformed("an event must end with its score and a total, as in +30 130"))?;
        let is_loss = fields[at].contains('-');

        let (rack, action) = match fields[..at] {
            [ref rack @ .., last]
                if rack.len() < 2
                    && last.starts_with(['-', '('])
                    && !rack.concat().contains(char::is_numeric) =>
            {
                (rack.concat(), self.other_action(replay, player, last, is_loss)?)
            }
            [ref rack @ .., place, word] => {
                let play =
                    moves::read(&format!("{place} {word}"), &self.rules, &replay.table.board)?;
                let laid = self.rules.show(Rack::of(play.tiles()).tiles()).to_string();
                (rack.first().map_or(laid, ToString::to_string), Action::Move(play))
            }
            _ => return Err(malformed("an event needs a move, as in AEINRST 8D RETAINS +66 66")),
        };
        let notation = replay.notation(&self.rules, action, false);
        let mut event = Event { player: player.into(), rack: Rack::EMPTY, action, score, total };
        let held_before = replay.possible_rack(&self.rules, player, &rack);
        replay.follow(&event);
        replay.table.rest(&self.rules)?;
        event.rack = match action {
            Action::Move(action) => held_before.filter(|rack| rack.without(action.tiles()).is_ok()),
            _ => replay.possible_rack(&self.rules, player, &rack),
        }
        .unwrap_or_default();
        Ok(Entry { event, rack, notation, pragmas: Vec::new() })
    }

    /// Any event but a play.
    fn other_action(
        &self,
        replay: &Replay<N>,
        player: u8,
        field: &str,
        is_loss: bool,
    ) -> Result<Action, Error> {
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
            _ if field == "--" => match &replay.before_play {
                Some((play, before)) if before.turn == player => Action::TakenBack(*play),
                _ => return Err(malformed("-- must follow a play by the same player")),
            },
            _ => Action::Move(moves::read(field, &self.rules, &replay.table.board)?),
        })
    }
}
