//! What belongs to the player: settings, records and the game in hand, and keeping them on disk.

mod disk;
mod format;
mod records;
mod settings;
mod store;
#[cfg(test)]
mod tests;

use crate::rules::{Game, Length, Move};
pub(crate) use disk::{Fault, SIZE_LIMIT};
pub(crate) use records::{Records, Totals, Trend};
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
    game: Option<Game>,
}

impl Profile {
    pub(crate) const fn last_length(&self) -> Option<Length> {
        self.last_length
    }

    pub(crate) const fn records(&self) -> &Records {
        &self.records
    }

    pub(crate) const fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Whether leaving now would abandon a game in which a step has been taken.
    pub(crate) fn has_progress(&self) -> bool {
        self.game().is_some_and(|game| !game.is_over() && !game.moves().is_empty())
    }

    /// Starts a game in place of any other.
    pub(crate) fn start(&mut self, game: Game) {
        self.leave();
        self.last_length = Some(game.bridge().length());
        self.game = Some(game);
    }

    /// Makes a move, and says whether the rules allowed it.
    pub(crate) fn play(&mut self, next: Move) -> bool {
        let allowed = self.game.as_mut().is_some_and(|game| game.play(next).is_ok());
        if allowed && self.game().is_some_and(Game::is_over) {
            self.record();
        }
        allowed
    }

    pub(crate) fn leave(&mut self) {
        if self.has_progress() {
            self.record();
        }
        self.game = None;
    }

    pub(crate) fn reset_records(&mut self) {
        self.records = Records::default();
    }

    fn record(&mut self) {
        if let Some(game) = &self.game {
            self.records.add(game);
        }
    }
}
