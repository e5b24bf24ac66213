//! A game, and how it came to be played.

use jiff::civil::Date;

use crate::rules::{Game, Relay, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) origin: Origin,
    /// Whether the day or the bridge had been played when the game began. The records may since have been
    /// reset, so this cannot be derived from them.
    pub(crate) practice: bool,
    /// Whether it has just raised the longest perfect crossing.
    pub(crate) set_a_record: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Random,
    Code,
    /// With the date on which the game began.
    Daily(Date),
    Relay(Relay),
}

impl Origin {
    /// Whether the player picked the bridge itself, and not only its length.
    pub(crate) const fn names_the_bridge(&self) -> bool {
        matches!(self, Self::Code | Self::Daily(_))
    }
}

impl Round {
    pub(super) const fn new(game: Game, origin: Origin, practice: bool) -> Self {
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

    /// Whether it was crossed with no slip. A relay measures nobody's memory, so it never is.
    pub(crate) fn is_perfect(&self) -> bool {
        self.relay().is_none() && Score::of(&self.game).is_perfect()
    }

    /// Whether this game belongs in the personal records.
    pub(super) const fn counts(&self) -> bool {
        !self.practice && self.relay().is_none()
    }
}
