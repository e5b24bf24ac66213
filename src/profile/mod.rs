//! What belongs to the player: the settings, the records and the current game.

mod accuracy;
pub(crate) mod bridge_as_text;
mod days;
mod join;
mod magpie_records;
mod next_day;
mod paused;
mod progress;
mod recent;
mod records;
mod settings;
mod streaks;
#[cfg(test)]
pub(crate) mod tests;
mod totals;

use std::collections::BTreeMap;

use jiff::ToSpan as _;
use jiff::civil::Date;
use serde_json_lenient::{Map, Value};

use crate::play::{Leaving, LevelChange, Mode, RecordSection, RecordStatus, Round, StartTab};
use crate::rules::{Bridge, Game, Length, Move, daily_bridge};
pub(crate) use accuracy::Accuracy;
pub(crate) use days::{Day, DayOutcome};
pub(crate) use join::{Added, Join, Joined, Origin};
pub(crate) use magpie_records::{MagpieRecords, MagpieTally};
use next_day::MOST_DAYS_TO_MAKE_UP;
pub(crate) use next_day::{Agenda, DaysToMakeUp};
pub(crate) use recent::{GameOutcome, RecentGame};
pub(crate) use records::{Familiarity, Records};
pub(crate) use settings::{Settings, Theme, WindowSize, Zoom};
pub(crate) use streaks::{DailyFigures, MOST_SLIPS_COUNTED, perfect_days_through};
pub(crate) use totals::Totals;

/// Everything that is saved.
///
/// A game enters the records in the same change that ends it, and the two are saved as one file.
/// So no moment exists at which a game could be lost or counted twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub(crate) settings: Settings,
    /// Settings that a later release added. They are written back as they were read.
    pub(crate) unknown_settings: Map<String, Value>,
    /// The length that the classic tab offers.
    pub(crate) last_length: Option<Length>,
    pub(crate) records: Records,
    /// The current game. A finished one stays here while its result is open.
    pub(crate) round: Option<Round>,
    /// The daily games that have been left for later.
    pub(crate) unfinished_days: BTreeMap<Date, Game>,
}

impl Profile {
    pub(crate) fn game(&self) -> Option<&Game> {
        self.round.as_ref().map(|round| &round.game)
    }

    /// Whether the player has never seen a result. Older saves lack the setting, so the records are
    /// asked too.
    pub(crate) fn is_new_player(&self) -> bool {
        !self.settings.has_finished_game && !self.records.has_finished_game()
    }

    /// The tab that the window opens on. The daily tab greets a player who has a streak to keep up
    /// today, or one that the days to make up would mend.
    pub(crate) fn opening_tab(&self, today: Date) -> StartTab {
        let mut last_week = today.series((-1).day()).skip(1).take(MOST_DAYS_TO_MAKE_UP + 1);
        let has_crossed = last_week.any(|date| self.records.day_was_crossed(date));
        if has_crossed && !self.records.day_is_over(today) {
            StartTab::Daily
        } else {
            self.settings.tab
        }
    }

    /// The current game, if a step has been taken in it and it is not over. Only such a game is saved.
    pub(crate) fn round_in_progress(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.is_in_progress())
    }

    /// What leaving the current game would do now.
    pub(crate) fn leaving(&self) -> Leaving {
        self.round_in_progress().map_or(Leaving::Dropped, |round| round.mode.leaving())
    }

    /// The level to which leaving the current game would lower the player, if it would.
    pub(crate) fn level_after_leaving(&self) -> Option<Length> {
        let round = self.round_in_progress()?;
        if round.mode.record_section() != RecordSection::Magpie {
            return None;
        }
        let magpie = &self.records.magpie;
        let level = magpie.level_after_miss(round.game.bridge().length());
        (level != magpie.level()).then_some(level)
    }

    /// The status of a day's game. It is looked up by date, since several dates can have one
    /// bridge.
    pub(crate) fn status_on(&self, date: Date) -> RecordStatus {
        match self.records.outcome_on(date) {
            Some(DayOutcome::Perfect) => RecordStatus::Perfect,
            Some(DayOutcome::Crossed) => RecordStatus::Crossed,
            Some(DayOutcome::GivenUp) => RecordStatus::GivenUp,
            None if self.day_in_progress(date).is_some() => RecordStatus::InProgress,
            None => RecordStatus::Unplayed,
        }
    }

    /// The latest date whose game has been begun or finished. It may be after today, if it was
    /// begun from a code or the clock was wrong.
    pub(crate) fn latest_day_begun(&self) -> Option<Date> {
        let finished = self.records.days.keys().next_back().copied();
        let unfinished = self.days_in_progress().map(|(date, _)| date).max();
        finished.max(unfinished)
    }

    /// Starts a game. This replaces the current one, so finish or [`leave`](Self::leave) that
    /// first.
    pub(crate) fn start(&mut self, bridge: Bridge, mode: Mode) {
        if mode.sets_last_length() {
            self.last_length = Some(bridge.length());
        }
        self.round = Some(Round::on(bridge, mode));
    }

    /// Starts a game on the bridge of a code. It is practice if the records know that bridge.
    pub(crate) fn open_code(&mut self, bridge: Bridge) {
        let mode = match self.records.familiarity_with(bridge) {
            Familiarity::New => Mode::Code,
            Familiarity::Begun => Mode::Practice { date: None, knows_path: false },
            Familiarity::PathShown => Mode::Practice { date: None, knows_path: true },
        };
        self.start(bridge, mode);
    }

    /// Starts or continues a day's game, or opens its result. A finished day from an old save may
    /// have no result, and then opens as practice.
    pub(crate) fn open_day(&mut self, date: Date) {
        let bridge = daily_bridge(date);
        let round = match self.records.days.get(&date) {
            None => {
                let game = self.unfinished_days.remove(&date).unwrap_or(Game::new(bridge));
                Round::new(game, Mode::Daily(date))
            }
            Some(Day { result: Some(result), .. }) => result.clone(),
            Some(day) => {
                let knows_path = day.has_shown_path()
                    || self.records.familiarity_with(bridge) == Familiarity::PathShown;
                Round::on(bridge, Mode::Practice { date: Some(date), knows_path })
            }
        };
        self.round = Some(round);
    }

    /// Makes a move, and says whether the rules allowed it. A game that it ends enters the records.
    pub(crate) fn play(&mut self, next: Move, today: Date) -> bool {
        let Some(round) = &mut self.round else { return false };
        if round.game.play(next).is_err() {
            return false;
        }
        if round.game.is_over() {
            self.records.note_path_shown(round.game.bridge());
            let level_before = self.records.magpie.level();
            round.is_new_record = self.records.add(round, today);
            round.level_change = LevelChange::between(level_before, self.records.magpie.level());
        }
        true
    }

    /// Closes the current game. An unfinished one is counted, kept or dropped, as its mode says.
    pub(crate) fn leave(&mut self, today: Date) {
        let leaving = self.leaving();
        let Some(round) = self.round.take() else { return };
        match leaving {
            Leaving::Abandoned => {
                self.records.add(&round, today);
            }
            Leaving::KeptForLater(date) => {
                self.unfinished_days.insert(date, round.game);
            }
            Leaving::Dropped => {}
        }
    }

    /// Empties the records. A result that is still open no longer claims a new record or a new level.
    pub(crate) fn reset_records(&mut self) {
        self.records = Records::default();
        if let Some(round) = &mut self.round {
            round.is_new_record = false;
            round.level_change = None;
        }
    }
}
