//! Computer players. A bot sees only a position.

use rand_core::Rng;

use crate::{
    Lexicon, PackedLexicon, WordGraph,
    crossword::{
        Equity, Error, Move, Position, Style,
        bag::Luck,
        chooser::{keep_better, last_resort, to_beat},
        style::Person,
    },
    host::crossword::{
        engine::{Engine, Limits, Work},
        leaves::Leaves,
    },
    lexicon::Edges,
};

/// The words that the gentle bots know, unless they are given others.
const BEGINNER_ENGLISH: PackedLexicon<'_> = PackedLexicon::english_small();
const CASUAL_ENGLISH: PackedLexicon<'_> = PackedLexicon::english_medium();

/// How well a [`Bot`] plays. What each level chooses may improve between releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Knows everyday words, and seldom sees a long or a parallel play.
    Beginner,
    /// Knows more words, and sees more plays.
    Casual,
    /// Takes the top score.
    Greedy,
    /// Takes the top equity.
    #[default]
    Strong,
    /// Simulates the best moves, and solves endgames.
    Expert,
}

impl Level {
    /// Every level with its name, weakest first.
    pub const NAMED: &[(&str, Self)] = &[
        ("beginner", Self::Beginner),
        ("casual", Self::Casual),
        ("greedy", Self::Greedy),
        ("strong", Self::Strong),
        ("expert", Self::Expert),
    ];
}

/// A computer player, for [`Engine::choose`] and [`Engine::play_match`]. Start from [`Bot::new`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bot {
    /// How well it plays.
    pub level: Level,
    /// The leave values of `Strong` and `Expert`, or `None` for the tiles' own.
    pub leaves: Option<Leaves>,
    /// How long `Expert` thinks: a second, if there is no limit. A step is about 30 play-outs.
    pub limits: Limits,
    /// The only words that it plays, as in [`Style::knowing`]. With `None`, `Beginner` and `Casual`
    /// know the small and the medium list if the dictionary is English.
    pub known: Option<Lexicon>,
    /// Words that it never forms.
    pub avoid: Option<Lexicon>,
}

impl Bot {
    /// A bot with the default leave values and limits.
    pub fn new(level: Level) -> Self {
        Self { level, ..Self::default() }
    }
}

impl Work<'_> {
    pub(super) fn choose<const N: usize>(
        &mut self,
        bot: &Bot,
        leaves: &Leaves,
        position: &Position<Lexicon, N>,
        luck: Luck,
    ) -> Result<Move, Error> {
        let (mut style, everyday) = match bot.level {
            Level::Beginner => (Style::gentle(Person::beginner(luck)), Some(BEGINNER_ENGLISH)),
            Level::Casual => (Style::gentle(Person::casual(luck)), Some(CASUAL_ENGLISH)),
            _ => (Style::greedy(), None),
        };
        let everyday = everyday.filter(|_| position.words.is_english());
        let known = bot.known.as_ref().map(Lexicon::stored).or(everyday);
        let is_allowed = |word: &str| bot.avoid.as_ref().is_none_or(|avoid| !avoid.contains(word));
        if let Some(known) = &known {
            style = style.knowing(known);
        }
        if bot.avoid.is_some() {
            style = style.allowing(&is_allowed);
        }
        let would_make =
            |action: &Move| !position.gives_up(action) && style.would_form(position, action);
        let mut top = |leaves| self.best_where(position, 1, leaves, &would_make).pop();
        let chosen = match bot.level {
            Level::Beginner | Level::Casual => self.most_appealing(&style, position),
            Level::Greedy => top(None).map(|best| best.0),
            Level::Strong => top(Some(leaves)).map(|best| best.0),
            Level::Expert => self.think(bot.limits, leaves, position, luck, &would_make)?,
        };
        Ok(chosen.unwrap_or_else(|| last_resort(&position.rules, &position.table)))
    }

    /// The play that a [`Chooser`](crate::crossword::Chooser) finds for a gentle bot.
    fn most_appealing<const N: usize>(
        &mut self,
        style: &Style<'_>,
        position: &Position<Lexicon, N>,
    ) -> Option<Move> {
        let (mut plays, mut best) = (Vec::new(), None);
        self.generator.plays(position, &mut plays);
        for play in plays {
            let equity = Equity(play.score() * Equity::POINT);
            if let Some(appeal) = style.appeal(position, &play, equity, to_beat(&best)) {
                keep_better(&mut best, appeal, play);
            }
        }
        best.map(|best| best.1)
    }
}

impl Engine {
    /// The move that a bot makes. `rng` is drawn from twice, whatever the level.
    ///
    /// # Errors
    /// Leaves that were made for other tiles, or an interruption.
    pub fn choose<const N: usize, R: Rng + ?Sized>(
        &mut self,
        bot: &Bot,
        position: &Position<Lexicon, N>,
        rng: &mut R,
    ) -> Result<Move, Error> {
        let (leaves, mut work) =
            (Leaves::chosen(bot.leaves.as_ref(), position.rules.tiles())?, self.work());
        work.expect(position, 1)?;
        work.choose(bot, &leaves, position, Luck::new(rng))
    }
}
