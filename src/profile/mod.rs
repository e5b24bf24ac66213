//! What belongs to the player: settings, records and the game in hand, and keeping them on disk.

mod disk;
mod error;
mod format;
mod records;
mod round;
mod saver;
mod settings;
mod store;
#[cfg(test)]
mod tests;

use crate::rules::{Bridge, Game, Length, Move};
pub(crate) use disk::SIZE_LIMIT;
pub(crate) use error::{Damage, SaveError};
pub(crate) use records::{Records, Totals, Trend};
pub(crate) use round::{Origin, Round};
pub(crate) use settings::{Settings, Theme, Zoom};
pub(crate) use store::Store;

/// A game enters the records in the same change that ends it, and the two are saved as one file.
/// So no moment exists at which a game could be lost or counted twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub(crate) settings: Settings,
    last_length: Option<Length>,
    records: Records,
    /// A finished game stays for its result to be read, but is not saved.
    round: Option<Round>,
}

impl Profile {
    pub(crate) const fn last_length(&self) -> Option<Length> {
        self.last_length
    }

    pub(crate) const fn records(&self) -> &Records {
        &self.records
    }

    pub(crate) const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.round().map(|round| &round.game)
    }

    /// Whether leaving now would abandon a game in which a step has been taken.
    pub(crate) fn has_progress(&self) -> bool {
        self.game().is_some_and(|game| !game.is_over() && !game.moves().is_empty())
    }

    /// Starts a game in place of any other.
    pub(crate) fn start(&mut self, bridge: Bridge, origin: Origin) {
        self.leave();
        let practice = origin.names_the_bridge() && self.records.remembers(bridge);
        if !origin.names_the_bridge() {
            self.last_length = Some(bridge.length());
        }
        self.round = Some(Round { game: Game::new(bridge), origin, practice });
    }

    /// Makes a move, and says whether the rules allowed it.
    pub(crate) fn play(&mut self, next: Move) -> bool {
        let allowed = self.round.as_mut().is_some_and(|round| round.game.play(next).is_ok());
        if allowed && self.game().is_some_and(Game::is_over) {
            self.record();
        }
        allowed
    }

    pub(crate) fn leave(&mut self) {
        if self.has_progress() {
            self.record();
        }
        self.round = None;
    }

    pub(crate) fn reset_records(&mut self) {
        self.records = Records::default();
    }

    fn record(&mut self) {
        if let Some(round) = self.round.as_ref().filter(|round| round.counts()) {
            self.records.add(&round.game);
        }
    }
}
