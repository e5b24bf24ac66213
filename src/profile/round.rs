//! A game, and how it came to be played.

use jiff::civil::Date;

use crate::rules::{Game, Length, Relay, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) origin: Origin,
    /// Whether the day or the bridge had been played when the game began. The records may since have been
    /// reset, so this cannot be derived from them.
    pub(crate) practice: bool,
    /// Whether it has just raised the longest perfect crossing, or the magpie's.
    pub(crate) set_a_record: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Random,
    Code,
    /// With the day whose bridge it is.
    Daily(Date),
    Relay(Relay),
    /// A random bridge whose path is shown before each attempt.
    Magpie,
}

impl Origin {
    /// Whether the player picked the bridge itself, and not only its length.
    pub(crate) const fn names_the_bridge(&self) -> bool {
        matches!(self, Self::Code | Self::Daily(_))
    }
}

impl Round {
    pub(crate) const fn new(game: Game, origin: Origin, practice: bool) -> Self {
        Self { game, origin, practice, set_a_record: false }
    }

    pub(crate) const fn date(&self) -> Option<Date> {
        match self.origin {
            Origin::Daily(date) => Some(date),
            _ => None,
        }
    }

    pub(crate) const fn relay(&self) -> Option<&Relay> {
        match &self.origin {
            Origin::Relay(relay) => Some(relay),
            _ => None,
        }
    }

    pub(crate) const fn has_magpie(&self) -> bool {
        matches!(self.origin, Origin::Magpie)
    }

    /// Whether the magpie may show the path, which is until an attempt's first step.
    pub(crate) fn awaits_magpie(&self) -> bool {
        self.has_magpie() && self.game.footprints().next().is_none()
    }

    /// Whether this is one player's game with no magpie.
    pub(crate) const fn is_classic(&self) -> bool {
        !self.has_magpie() && self.relay().is_none()
    }

    pub(crate) fn before_step(&self) -> Option<Self> {
        Some(Self::new(self.game.before_step()?, self.origin.clone(), self.practice))
    }

    /// Whether the next column is one that the player knows nothing of.
    pub(crate) fn faces_new_glass(&self) -> bool {
        !self.has_magpie() && self.game.progress() >= self.score().reach()
    }

    /// Whether the latest move was a step onto such a column.
    pub(crate) fn has_gambled(&self) -> bool {
        self.before_step().is_some_and(|before| before.faces_new_glass())
    }

    pub(crate) fn score(&self) -> Score {
        let shown = if self.has_magpie() { self.game.bridge().length().get() } else { 0 };
        Score::after_seeing(&self.game, shown)
    }

    /// Whether it was crossed from memory with no slip. A relay measures nobody's memory, and in
    /// practice even the first attempt is from memory.
    pub(crate) fn is_perfect(&self) -> bool {
        let score = self.score();
        self.relay().is_none() && (score.is_perfect() || self.practice && score.is_lucky())
    }

    pub(crate) fn is_perfect_twenty(&self) -> bool {
        self.is_perfect() && self.game.bridge().length() == Length::MAX
    }

    pub(crate) const fn is_in_totals(&self) -> bool {
        !self.practice && self.is_classic()
    }
}
