//! What belongs to the player: settings, records and the game in hand.

pub(crate) mod bridge_as_text;
mod days;
mod magpie_records;
mod recall;
mod records;
mod settings;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde_json_lenient::{Map, Value};

use crate::play::{Leaving, Mode, RecordSection, RecordStatus, Round};
use crate::rules::{Bridge, Game, Length, Move, daily_bridge};
pub(crate) use days::{Day, DayOutcome};
pub(crate) use magpie_records::{MagpieRecords, MagpieTally};
pub(crate) use recall::Accuracy;
pub(crate) use records::{Familiarity, GameOutcome, RecentGame, Records, Totals};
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
    /// The days' games that have been put aside.
    pub(crate) unfinished_days: BTreeMap<Date, Game>,
}

impl Profile {
    pub(crate) fn game(&self) -> Option<&Game> {
        self.round.as_ref().map(|round| &round.game)
    }

    /// What leaving the game in hand would do now.
    pub(crate) fn leaving(&self) -> Leaving {
        let is_under_way = |round: &&Round| !round.game.is_over() && !round.game.moves().is_empty();
        self.round
            .as_ref()
            .filter(is_under_way)
            .map_or(Leaving::Dropped, |round| round.judge().leaving)
    }

    /// How a day stands. Days are known by their dates, since many share a bridge.
    pub(crate) fn status_on(&self, date: Date) -> RecordStatus {
        match self.records.days.get(&date).map(|day| day.outcome) {
            Some(DayOutcome::Perfect) => RecordStatus::Perfect,
            Some(DayOutcome::Crossed) => RecordStatus::Crossed,
            Some(DayOutcome::GivenUp) => RecordStatus::GivenUp,
            None if self.unfinished_days.contains_key(&date) => RecordStatus::InProgress,
            None => RecordStatus::Unplayed,
        }
    }

    /// Starts a game. Before starting or opening one, finish or [`Self::leave`] the one in hand.
    pub(crate) fn start(&mut self, bridge: Bridge, mode: Mode) {
        if matches!(mode, Mode::Classic | Mode::Relay(_)) {
            self.last_length = Some(bridge.length());
        }
        self.round = Some(Round::on(bridge, mode));
    }

    /// Starts the bridge of a code, as practice if the records know it.
    pub(crate) fn open_code(&mut self, bridge: Bridge) {
        let mode = match self.records.familiarity_with(bridge) {
            Familiarity::New => Mode::Code,
            Familiarity::Begun => Mode::Practice { date: None, knows_path: false },
            Familiarity::PathShown => Mode::Practice { date: None, knows_path: true },
        };
        self.start(bridge, mode);
    }

    /// Starts or continues a day's game, or opens its result. If it ended with none, this is practice.
    pub(crate) fn open_day(&mut self, date: Date) {
        let (bridge, mode) = (daily_bridge(date), Mode::Daily(date));
        self.round = Some(match self.records.days.get(&date) {
            Some(Day { result: Some(result), .. }) => result.clone(),
            Some(day) => {
                let knows_path = day.has_shown_path()
                    || self.records.familiarity_with(bridge) == Familiarity::PathShown;
                Round::on(bridge, Mode::Practice { date: Some(date), knows_path })
            }
            None => {
                Round::new(self.unfinished_days.remove(&date).unwrap_or(Game::new(bridge)), mode)
            }
        });
    }

    /// Makes a move, and says whether the rules allowed it.
    pub(crate) fn play(&mut self, next: Move, today: Date) -> bool {
        let allowed = self.round.as_mut().is_some_and(|round| round.game.play(next).is_ok());
        if allowed && let Some(game) = self.game().filter(|game| game.is_over()) {
            self.records.note_path_shown(game.bridge());
            self.record(today);
        }
        allowed
    }

    pub(crate) fn leave(&mut self, today: Date) {
        match self.leaving() {
            Leaving::AsksFirst => self.record(today),
            Leaving::KeptForLater(date) => {
                self.unfinished_days.extend(self.game().map(|game| (date, game.clone())));
            }
            Leaving::Dropped => {}
        }
        self.round = None;
    }

    /// Empties the records. A result that is still open loses its badge for a new record.
    pub(crate) fn reset_records(&mut self) {
        self.records = Records::default();
        if let Some(round) = &mut self.round {
            round.set_a_record = false;
        }
    }

    fn record(&mut self, today: Date) {
        let Some(round) = &mut self.round else { return };
        let judgement = round.judge();
        round.set_a_record = match judgement.record_section {
            RecordSection::Classic => self.records.add(&judgement),
            RecordSection::Daily(date) => self.records.add_day(date, &judgement),
            RecordSection::Magpie => self.records.magpie.add(
                today,
                judgement.game.bridge().length(),
                judgement.is_perfect(),
            ),
            RecordSection::Nowhere => false,
        };
    }
}
