//! Writing GCG as Quackle, Macondo and MAGPIE read it.

use std::{format, string::String, vec::Vec};

use super::Record;
use crate::crossword::{Action, Error};

impl<const N: usize> Record<N> {
    /// The record as the text of a GCG file, which says that it is UTF-8.
    ///
    /// # Errors
    /// [`Error::Malformed`] for a game that began in the middle, which GCG cannot express.
    pub fn to_gcg(&self) -> Result<String, Error> {
        let start = &self.start.table;
        if start.board.len() > 0 || start.seats().iter().any(|seat| seat.score != 0) {
            let why = "it holds only games that start on an empty board with no score";
            return Err(Error::Malformed { part: "GCG", why });
        }
        let mut lines = Vec::from([String::from("#character-encoding UTF-8")]);
        for (player, number) in self.players.iter().zip(1..) {
            lines.push(format!("#player{number} {} {}", player.nickname, player.name));
        }
        lines.extend_from_slice(&self.header);
        let mut replay = self.start.clone();
        for entry in &self.entries {
            let event = &entry.event;
            let is_loss = matches!(
                event.action,
                Action::TakenBack(_) | Action::RackDeducted(_) | Action::Overtime
            );
            let sign = if event.score < 0 || event.score == 0 && is_loss { '-' } else { '+' };
            lines.push(format!(
                ">{}: {} {} {sign}{} {}",
                self.players[event.player].nickname,
                entry.rack,
                replay.notation(&self.rules, event.action, true),
                event.score.unsigned_abs(),
                event.total
            ));
            lines.extend_from_slice(&entry.pragmas);
            replay.follow(&self.rules, event);
        }
        Ok(lines.join("\n") + "\n")
    }
}
