//! Filling in what older versions of the format did not store.

use jiff::ToSpan as _;
use jiff::civil::Date;

use crate::play::{Mode, Round};
use crate::profile::{Day, DayOutcome, Familiarity, GameOutcome, Profile, Records};
use crate::rules::daily_bridge;

pub(super) fn migrate(profile: &mut Profile, version: u64, today: Date) {
    // Version 1 could not follow the system's motion setting, so its `false` was no choice.
    if version == 1 && profile.settings.reduced_motion == Some(false) {
        profile.settings.reduced_motion = None;
    }
    // Version 2 may still hold games of version 1.
    if version <= 2 {
        date_version_1_games(&mut profile.records, today);
    }
    // Version 3 kept only the magpie's record, which took at least one game, and offered one more column.
    let magpie = &mut profile.records.magpie;
    if let (3, Some(longest)) = (version, magpie.overall.longest) {
        (magpie.level, magpie.overall.played) = (longest.longer().or(Some(longest)), 1);
    }
    // Up to version 4, practice did not store whether its path had been shown.
    if version <= 4
        && let Some(Round { game, mode: Mode::Practice { knows_path, .. }, .. }) =
            &mut profile.round
    {
        *knows_path = profile.records.familiarity_with(game.bridge()) != Familiarity::Begun;
    }
}

/// Version 1 kept no dates, so each of its games goes to the latest day of the past year that had
/// its bridge. Today comes last, since a wrong guess there would cost the player that day.
fn date_version_1_games(records: &mut Records, today: Date) {
    let dates = || today.series((-1).day()).skip(1).take(365).chain([today]);
    for played in records.recent.iter().filter(|played| played.recall.is_none()) {
        let outcome = match (played.outcome, played.slips) {
            (GameOutcome::Crossed, 0) => DayOutcome::Perfect,
            (GameOutcome::Crossed, _) => DayOutcome::Crossed,
            (GameOutcome::Quit | GameOutcome::Abandoned, _) => DayOutcome::GivenUp,
        };
        if let Some(date) = dates().find(|date| daily_bridge(*date) == played.bridge) {
            records.days.entry(date).or_insert(Day { outcome, result: None });
        }
    }
}
