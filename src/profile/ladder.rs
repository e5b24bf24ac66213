//! The magpie's records.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::rules::Length;

/// How many dates are kept: a year's worth.
const DATES: usize = 366;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    /// The length to offer next, once a game has been played.
    pub(crate) rung: Option<Length>,
    /// Every game, also those of dates that are no longer kept.
    pub(crate) overall: Tally,
    pub(crate) dates: BTreeMap<Date, Tally>,
}

/// Some games behind the magpie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) played: u32,
    /// The longest bridge that was crossed at the first attempt.
    pub(crate) longest: Option<Length>,
}

impl Ladder {
    /// Counts a game, with its length if it was `crossed` at the first attempt. Says whether that
    /// is the longest yet.
    pub(super) fn add(&mut self, today: Date, crossed: Option<Length>, next_rung: Length) -> bool {
        let is_record = crossed > self.overall.longest;
        self.rung = Some(next_rung);
        for tally in [&mut self.overall, self.dates.entry(today).or_default()] {
            tally.played = tally.played.saturating_add(1);
            tally.longest = tally.longest.max(crossed);
        }
        if self.dates.len() > DATES {
            self.dates.pop_first();
        }
        is_record
    }
}
