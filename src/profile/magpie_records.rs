//! The magpie's records.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::rules::Length;

/// How many dates are kept: a year's worth.
const DATES: usize = 366;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MagpieRecords {
    /// The length to offer next, once a game has changed it.
    pub(crate) level: Option<Length>,
    /// Every game, also those of dates that are no longer kept.
    pub(crate) overall: MagpieTally,
    pub(crate) dates: BTreeMap<Date, MagpieTally>,
}

/// Some games behind the magpie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MagpieTally {
    pub(crate) played: u32,
    /// The longest bridge that was crossed at the first attempt.
    pub(crate) longest: Option<Length>,
}

impl MagpieRecords {
    /// The length that the form offers.
    pub(crate) fn level(&self) -> Length {
        self.level.unwrap_or(Length::FIRST_MAGPIE)
    }

    /// Counts a game on a bridge of this length, and says whether it set a record.
    pub(super) fn add(&mut self, today: Date, length: Length, at_first_attempt: bool) -> bool {
        // An easy win or a miss on a harder bridge says nothing new about the player's level.
        let level = self.level();
        if at_first_attempt && length >= level {
            self.level = Some(length.longer().unwrap_or(length));
        } else if !at_first_attempt && length <= level {
            self.level = Some(level.shorter().unwrap_or(level));
        }

        let crossed = at_first_attempt.then_some(length);
        let is_record = crossed > self.overall.longest;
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
