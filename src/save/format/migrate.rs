//! Filling in what older versions of the format did not store.

use std::sync::Arc;

use jiff::ToSpan as _;
use jiff::civil::{Date, date};

use crate::play::{Mode, Round};
use crate::profile::{Day, DayOutcome, Familiarity, GameOutcome, MagpieRecords, Profile, Records};
use crate::rules::daily_bridge;

/// The day on which the game was first released. Nobody played a daily bridge before it.
const FIRST_RELEASE: Date = date(2026, 12, 25);

/// Versions 2 to 4 kept this many days.
const DAYS_KEPT_UP_TO_VERSION_4: usize = 30;

pub(super) fn migrate(profile: &mut Profile, version: u64, today: Date) {
    // Version 1 could not follow the system's motion setting, so its `false` was no choice.
    if version == 1 && profile.settings.reduced_motion == Some(false) {
        profile.settings.reduced_motion = None;
    }
    // Version 2 may still hold games of version 1.
    if version <= 2 {
        date_version_1_games(&mut profile.records, today);
    }
    if version == 3 {
        count_version_3_magpie(&mut profile.records.magpie);
    }
    if version <= 4 {
        decide_whether_practice_knows_path(profile);
        note_forgotten_days(&mut profile.records);
    }
}

/// Version 3 kept only the magpie's record. That took at least one game, and the next bridge was
/// one column longer.
fn count_version_3_magpie(magpie: &mut MagpieRecords) {
    if let Some(longest) = magpie.overall.longest {
        magpie.overall.played = 1;
        magpie.level = Some(longest.longer().unwrap_or(longest));
    }
}

/// Up to version 4, practice did not store whether its path had been shown, so the records decide.
fn decide_whether_practice_knows_path(profile: &mut Profile) {
    if let Some(Round { game, mode: Mode::Practice { knows_path, .. }, .. }) = &mut profile.round {
        *knows_path = profile.records.familiarity_with(game.bridge()) != Familiarity::Begun;
    }
}

/// A save that is full of days may have dropped earlier ones. It dropped its earliest day *before* it
/// added a new one, which may be older still. So the limit is its second day, and not its first.
fn note_forgotten_days(records: &mut Records) {
    if records.days.len() >= DAYS_KEPT_UP_TO_VERSION_4 {
        records.forgotten_before = records.days.keys().nth(1).copied();
    }
}

/// Version 1 kept no dates, so each of its games goes to the latest day of the past year that had
/// its bridge. Today is tried last, since a wrong guess there would cost the player today's game.
fn date_version_1_games(records: &mut Records, today: Date) {
    let past_year = today.series((-1).day()).skip(1).take(365);
    let dates: Vec<Date> = past_year.chain([today]).filter(|date| *date >= FIRST_RELEASE).collect();
    // Only the games of version 1 have no accuracy.
    for game in records.recent.iter().filter(|game| game.accuracy.is_none()) {
        let outcome = match (game.outcome, game.slips) {
            (GameOutcome::Crossed, 0) => DayOutcome::Perfect,
            (GameOutcome::Crossed, _) => DayOutcome::Crossed,
            (GameOutcome::Quit | GameOutcome::Abandoned, _) => DayOutcome::GivenUp,
        };
        if let Some(date) = dates.iter().copied().find(|date| daily_bridge(*date) == game.bridge) {
            Arc::make_mut(&mut records.days).entry(date).or_insert(Day { outcome, result: None });
        }
    }
}
