//! What belongs to the player: settings, records and the game in hand.

pub(crate) mod bridge_as_text;
mod days;
mod recall;
mod records;
mod settings;
#[cfg(test)]
pub(crate) mod tests;

use jiff::civil::Date;
use serde_json_lenient::{Map, Value};

use crate::play::{Kind, Ledger, Round};
use crate::rules::{Bridge, Game, Length, Move, daily_bridge};
pub(crate) use days::{Day, DayOutcome};
pub(crate) use recall::{Recall, Trend};
pub(crate) use records::{Outcome, Played, Records, Totals};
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
    pub(crate) fn game(&self) -> Option<&Game> {
        self.round.as_ref().map(|round| &round.game)
    }

    /// Whether leaving now would abandon a game in which a step has been taken.
    pub(crate) fn has_progress(&self) -> bool {
        self.game().is_some_and(|game| !game.is_over() && !game.moves().is_empty())
    }

    /// Starts a game in place of any other.
    pub(crate) fn start(&mut self, bridge: Bridge, kind: Kind) {
        self.leave();
        if matches!(kind, Kind::Classic | Kind::Relay(_)) {
            self.last_length = Some(bridge.length());
        }
        self.round = Some(Round::on(bridge, kind));
    }

    /// Starts the bridge of a code, as practice if the records know it.
    pub(crate) fn open_code(&mut self, bridge: Bridge) {
        self.leave();
        let kind = if self.records.remembers(bridge) { Kind::Practice(None) } else { Kind::Code };
        self.start(bridge, kind);
    }

    /// Starts a day's bridge, or opens its result. A day that ended with none starts as practice.
    pub(crate) fn open_day(&mut self, date: Date) {
        self.leave();
        let bridge = daily_bridge(date);
        self.round = Some(match self.records.days.get(&date) {
            None => Round::on(bridge, Kind::Day(date)),
            Some(day) => {
                day.result.clone().unwrap_or(Round::on(bridge, Kind::Practice(Some(date))))
            }
        });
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

    fn record(&mut self) {
        let Some(round) = &mut self.round else { return };
        let judged = round.judge();
        round.set_a_record = match judged.ledger {
            Ledger::Classic => self.records.add(&judged),
            Ledger::Day(date) => self.records.add_day(date, &judged),
            Ledger::Magpie => {
                let length = judged.is_perfect().then_some(judged.game.bridge().length());
                let longest = self.records.longest_magpie;
                self.records.longest_magpie = longest.max(length);
                length > longest
            }
            Ledger::Nowhere => false,
        };
    }
}
