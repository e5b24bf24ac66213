//! Joining copies of a profile that have drifted apart, as on two computers.
//!
//! | Part | In the joined profile |
//! |---|---|
//! | a day | the best that any copy has |
//! | the totals of a length | the highest of each count, with each day counted once |
//! | the magpie's bests and counts | the highest |
//! | the recent games and the magpie's level | those of the copy with the most games |
//! | the settings and the game in progress | those of the game's own copy that is furthest ahead |
//!
//! The first three rows cannot lose anything, and give the same result in any order.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Profile;
use crate::play::Leaving;

/// The copies that have been joined so far. Add the game's own copies before any others.
pub(crate) struct Join {
    profile: Profile,
    has_own_copy: bool,
    /// The number of games in the fullest copy.
    most_games: u64,
    added: Added,
}

/// Where a copy comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The save, the backup or a spare.
    Own,
    /// Any other file, such as a sync tool's conflict copy.
    Elsewhere,
}

/// What the later copies have added to the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Added {
    /// The finished or unfinished days that are new or better.
    pub(crate) days: BTreeSet<Date>,
    /// Whether a total has risen, other than by those days.
    pub(crate) classic_games: bool,
    pub(crate) magpie_games: bool,
    /// Whether a game in progress was taken, other than one of those days.
    pub(crate) game_in_progress: bool,
}

impl Join {
    pub(crate) fn starting_with(first: Profile, origin: Origin) -> Self {
        Self {
            has_own_copy: origin == Origin::Own,
            most_games: first.records.games(),
            profile: first,
            added: Added::default(),
        }
    }

    /// Joins one more copy, and says whether it has added anything.
    pub(crate) fn add(&mut self, mut copy: Profile, origin: Origin) -> bool {
        let games = copy.records.games();
        let is_ahead = self.is_ahead(&copy, origin);
        let mut added = self.take_best_records(&mut copy);

        if games > self.most_games {
            self.most_games = games;
            self.take_recent_games_and_level(&copy);
        }
        // A copy from elsewhere only fills a gap. It never replaces what the player has here.
        let is_own = origin == Origin::Own;
        if is_ahead && (is_own || !self.has_own_copy) {
            self.take_settings(&copy);
        }
        if is_ahead && (is_own || self.profile.round_in_progress().is_none()) {
            added.game_in_progress = self.take_game_in_progress(copy);
        }

        let has_added_anything = added != Added::default();
        self.added.extend(added);
        has_added_anything
    }

    pub(crate) fn finish(self) -> (Profile, Added) {
        (self.profile, self.added)
    }

    /// Whether `copy` is ahead of every copy so far. With as many games, the backup or a spare is
    /// ahead if it has moves that never reached the save.
    fn is_ahead(&self, copy: &Profile, origin: Origin) -> bool {
        match copy.records.games().cmp(&self.most_games) {
            Ordering::Greater => true,
            Ordering::Equal => origin == Origin::Own && copy.has_played_on_from(&self.profile),
            Ordering::Less => false,
        }
    }

    /// Takes every better day, and then every higher count and best.
    ///
    /// `copy` is given the joined days too. The totals of the two then differ only by games other
    /// than days, so taking the higher of each counts no day twice.
    fn take_best_records(&mut self, copy: &mut Profile) -> Added {
        let days = self.profile.take_better_days(copy);
        copy.take_better_days(&self.profile);

        let records = &mut self.profile.records;
        let classic_games = records.take_higher_totals(&copy.records);
        let magpie_games = records.magpie.take_highest(&copy.records.magpie);
        Added { days, classic_games, magpie_games, game_in_progress: false }
    }

    fn take_recent_games_and_level(&mut self, copy: &Profile) {
        self.profile.records.recent.clone_from(&copy.records.recent);
        self.profile.records.magpie.level = copy.records.magpie.level;
    }

    fn take_settings(&mut self, copy: &Profile) {
        self.profile.settings = copy.settings;
        self.profile.unknown_settings.clone_from(&copy.unknown_settings);
        self.profile.last_length = copy.last_length;
    }

    /// Returns whether that is a new game, other than a day's.
    fn take_game_in_progress(&mut self, copy: Profile) -> bool {
        let is_new = copy.leaving() == Leaving::Abandoned && copy.round != self.profile.round;
        self.profile.round = copy.round;
        // Both have the same unfinished days by now, but one of those may be the game in progress.
        self.profile.unfinished_days = copy.unfinished_days;
        is_new
    }
}

impl Added {
    fn extend(&mut self, more: Self) {
        self.days.extend(more.days);
        self.classic_games |= more.classic_games;
        self.magpie_games |= more.magpie_games;
        self.game_in_progress |= more.game_in_progress;
    }
}

impl Profile {
    /// Takes each day that is better in `other`, and returns their dates.
    fn take_better_days(&mut self, other: &Self) -> BTreeSet<Date> {
        let mut dates = self.records.take_better_days(&other.records);
        // Any finished game beats an unfinished one.
        for &date in &dates {
            self.drop_day_in_progress(date);
        }
        for (date, game) in other.days_in_progress() {
            if self.is_further_than_own_day(date, game) {
                self.replace_day_in_progress(date, game.clone());
                dates.insert(date);
            }
        }
        dates
    }
}
