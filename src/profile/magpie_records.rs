//! The records of the games in which the player follows the magpie.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::rules::Length;

/// How many dates are kept: a year's worth.
const DATES_KEPT: usize = 366;
const DATES_IN_CHART: usize = 30;
/// The chart reaches back this far from its latest date, or one old game would squeeze all the new
/// ones together.
const DAYS_IN_CHART: i32 = 90;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MagpieRecords {
    /// The player's [level](Self::level), once a game has changed it.
    pub(crate) level: Option<Length>,
    /// All games, including those of dates that are no longer kept.
    pub(crate) overall: MagpieTally,
    pub(crate) dates: BTreeMap<Date, MagpieTally>,
}

/// A number of the magpie's games, and the best of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MagpieTally {
    pub(crate) played: u32,
    /// The longest bridge that was crossed at the first attempt.
    pub(crate) longest: Option<Length>,
}

impl MagpieRecords {
    /// The length that the magpie's tab offers.
    pub(crate) fn level(&self) -> Length {
        self.level.unwrap_or(Length::FIRST_MAGPIE)
    }

    /// The dates that the chart shows, the earliest first. Dates after today are from a clock that
    /// was wrong, and are left out.
    pub(crate) fn chart_dates(&self, today: Date) -> Vec<(Date, MagpieTally)> {
        let latest_first = self.dates.range(..=today).rev().take(DATES_IN_CHART);
        let mut dates: Vec<(Date, MagpieTally)> =
            latest_first.map(|(date, tally)| (*date, *tally)).collect();
        if let Some(&(latest, _)) = dates.first() {
            dates.retain(|(date, _)| (latest - *date).get_days() < DAYS_IN_CHART);
        }
        dates.reverse();
        dates
    }

    /// A chart needs a length to plot: a crossing at the first attempt, on one of its dates.
    pub(crate) fn has_chart(&self, today: Date) -> bool {
        self.chart_dates(today).iter().any(|(_, tally)| tally.longest.is_some())
    }

    /// Raises each count and each best to that of `other`, where that is higher. The level stays.
    /// Returns whether anything has risen.
    pub(super) fn take_highest(&mut self, other: &Self) -> bool {
        let before = self.clone();
        self.overall = self.overall.highest(other.overall);
        for (&date, &other_tally) in &other.dates {
            let tally = self.dates.entry(date).or_default();
            *tally = tally.highest(other_tally);
        }
        self.forget_oldest_dates();
        *self != before
    }

    /// Counts a game, and says whether it set a record. `won` means crossed at the first attempt.
    pub(super) fn add(&mut self, today: Date, length: Length, won: bool) -> bool {
        let level = if won { self.level_after_win(length) } else { self.level_after_miss(length) };
        if level != self.level() {
            self.level = Some(level);
        }

        let length_won = won.then_some(length);
        let is_record = length_won > self.overall.longest;
        self.overall.add(length_won);
        self.dates.entry(today).or_default().add(length_won);
        self.forget_oldest_dates();
        is_record
    }

    fn forget_oldest_dates(&mut self) {
        while self.dates.len() > DATES_KEPT {
            self.dates.pop_first();
        }
    }

    /// The level after a win. One below the level says nothing new about the player.
    fn level_after_win(&self, length: Length) -> Length {
        let level = self.level();
        if length >= level { length.longer().unwrap_or(length) } else { level }
    }

    /// The level after a miss. One above the level says nothing new about the player.
    pub(super) fn level_after_miss(&self, length: Length) -> Length {
        let level = self.level();
        if length <= level { level.shorter().unwrap_or(level) } else { level }
    }
}

impl MagpieTally {
    fn add(&mut self, length_won: Option<Length>) {
        self.played = self.played.saturating_add(1);
        self.longest = self.longest.max(length_won);
    }

    fn highest(self, other: Self) -> Self {
        Self { played: self.played.max(other.played), longest: self.longest.max(other.longest) }
    }
}
