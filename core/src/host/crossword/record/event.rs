//! Reading one event of a GCG file, such as `>ann: AEINRST 8D RETAINS +66 66`.

use super::{
    Entry,
    outline::{after_nickname, malformed},
    replay::Replay,
};
use crate::crossword::{
    Action, Error, Event, MAX_RACK, Rack, Rules,
    text::{moves, tiles::read_rack},
};

/// The largest score or total, either way.
const MAX_POINTS: u32 = 1_000_000_000;

/// `+30`, `30`, `-6` or `+-10`.
fn read_score(field: &str) -> Option<i32> {
    read_total(field.strip_prefix('+').unwrap_or(field))
}

fn read_total(field: &str) -> Option<i32> {
    let total = field.parse::<i32>().ok();
    total.filter(|total| !field.starts_with('+') && total.unsigned_abs() <= MAX_POINTS)
}

/// How many `fields` come before the score, and the score and the total. Any text may follow them.
fn find_numbers(fields: &[&str]) -> Option<(usize, i32, i32)> {
    let pairs = fields.windows(2).zip(0..);
    let numbers =
        pairs.filter_map(|(pair, at)| Some((at, read_score(pair[0])?, read_total(pair[1])?)));
    // In `-4 0 10`, the first number is no score, but an exchange of four tiles.
    let is_after_move = |at: usize| at >= 2 || at == 1 && fields[0].starts_with(['-', '(']);
    numbers.min_by_key(|&(at, ..)| !is_after_move(at))
}

/// Reads events in turn.
pub(super) struct EventReader<'a, const N: usize> {
    pub rules: &'a Rules<N>,
    /// Each player's nickname and full name.
    pub names: &'a [(String, String)],
    pub replay: Replay<N>,
}

impl<const N: usize> EventReader<'_, N> {
    /// Reads an event's line, after its `>`, and follows it.
    pub(super) fn entry(&mut self, line: &str) -> Result<Entry, Error> {
        let seats = || self.names.iter().map(|(nickname, _)| after_nickname(line, nickname));
        let stranger = malformed("an event must start with a player's nickname and a colon");
        let rest = seats().flatten().min_by_key(|rest| rest.len()).ok_or(stranger)?;
        let fields: Vec<&str> = rest.split_whitespace().take(5).collect();
        let (at, score, total) = find_numbers(&fields)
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
