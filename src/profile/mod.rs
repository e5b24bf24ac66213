//! What belongs to the player: settings, records and the game in hand.

pub(crate) mod bridge_as_text;
mod days;
mod recall;
mod records;
mod round;
mod settings;
#[cfg(test)]
pub(crate) mod tests;

use jiff::civil::Date;
use serde_json_lenient::{Map, Value};

use crate::rules::{Bridge, Game, Length, Move, daily_bridge};
pub(crate) use days::{Day, DayOutcome};
pub(crate) use recall::{Recall, Trend};
pub(crate) use records::{Outcome, Played, Records, Totals};
pub(crate) use round::{Origin, Round};
pub(crate) use settings::{Settings, Theme, WindowSize, Zoom};

/// A game enters the records in the same change that ends it, and the two are saved as one file.
/// So no moment exists at which a game could be lost or counted twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub(crate) settings: Settings,
    /// Settings that a later release added. They are written back as they were read.
    pub(crate) unknown_settings: Map<String, Value>,
    pub(crate) last_length: Option<Length>,
    pub(crate) records: Records,
    /// A finished game stays for its result to be read, but is not saved.
    pub(crate) round: Option<Round>,
}

impl Profile {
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
        let practice = match origin {
            Origin::Daily(date) => self.records.outcome_on(date).is_some(),
            Origin::Code => self.records.remembers(bridge),
            Origin::Random | Origin::Relay(_) | Origin::Magpie => false,
        };
        if matches!(origin, Origin::Random | Origin::Relay(_)) {
            self.last_length = Some(bridge.length());
        }
        self.round = Some(Round::new(Game::new(bridge), origin, practice));
    }

    /// Opens the result of a day's bridge if it has one, and otherwise starts that bridge.
    pub(crate) fn open_daily(&mut self, date: Date) {
        self.start(daily_bridge(date), Origin::Daily(date));
        if let Some(finished) = self.records.result_on(date) {
            self.round = Some(finished);
        }
    }

    /// Starts a finished game's bridge again, as practice.
    pub(crate) fn practise(&mut self) {
        if let Some(round) = &mut self.round {
            let origin = round.date().map_or(Origin::Code, Origin::Daily);
            *round = Round::new(Game::new(round.game.bridge()), origin, true);
        }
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

    /// For a game that is not being saved, whose record will be gone with the window.
    pub(crate) const fn claim_no_record(&mut self) {
        if let Some(round) = &mut self.round {
            round.set_a_record = false;
        }
    }

    pub(crate) fn reset_records(&mut self) {
        self.records = Records::default();
    }

    fn record(&mut self) {
        let Some(round) = &mut self.round else { return };
        if let Some(date) = round.date() {
            self.records.add_day(date, round);
        }
        if round.is_in_totals() {
            let longest = self.records.longest_perfect();
            self.records.add(&round.game);
            round.set_a_record = self.records.longest_perfect() > longest;
        } else if round.has_magpie() && round.is_perfect() {
            let length = Some(round.game.bridge().length());
            round.set_a_record = length > self.records.longest_magpie;
            self.records.longest_magpie = self.records.longest_magpie.max(length);
        }
    }
}
