//! Joining copies of a profile that have drifted apart, as on two computers.
//!
//! | Part | In the joined profile |
//! |---|---|
//! | a day | the best that any copy has |
//! | the totals of a length | the highest of each count, with each day counted once |
//! | the magpie's bests and counts | the highest |
//! | the recent games and the magpie's level | those of the copy with the most games |
//! | the settings | those of the leading copy |
//! | a paused game, other than a day's | one that no copy has ended, the leading copy's first |
//!
//! The save leads, unless the backup or a spare is ahead of it. If there is no save, the first copy
//! stands for it.
//!
//! The first three rows lose no day, star or best. They give the same result in any order, unless an old
//! save's totals count days that it has forgotten.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Profile;
use super::paused::{History, PausedGame};
use crate::play::{Leaving, Round};

/// The copies that have been joined so far. Add the game's own copies first, and then the others from
/// the newest to the oldest.
pub(crate) struct Join {
    profile: Profile,
    /// The copies in the order in which they were added. The first is the save.
    copies: Vec<JoinedCopy>,
    /// The index of the leading copy in `copies`.
    leader: usize,
    /// The most games that any one copy has had.
    most_games: u64,
    added: Added,
}

/// What the join still needs of a copy after its records have been taken.
struct JoinedCopy {
    name: String,
    history: History,
    paused: Option<PausedGame>,
    /// Whether anything in the joined profile has come from this copy.
    is_source: bool,
}

impl JoinedCopy {
    fn of(profile: &Profile, name: String) -> Self {
        let history = History::of(&profile.records);
        Self { name, history, paused: PausedGame::of(profile), is_source: false }
    }

    fn paused_round(&self) -> Option<&Round> {
        self.paused.as_ref().map(|paused| &paused.round)
    }
}

/// Where a copy comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The save, the backup or a spare.
    Own,
    /// Any other file, such as a sync tool's conflict copy.
    Elsewhere,
}

/// The result of a join.
pub(crate) struct Joined {
    pub(crate) profile: Profile,
    pub(crate) added: Added,
    /// The name of the first copy, and then of each one that has added something to it.
    pub(crate) sources: Vec<String>,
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
    /// `save` is the save, or the copy that stands for it.
    pub(crate) fn starting_with(save: Profile, name: String) -> Self {
        let first = JoinedCopy { is_source: true, ..JoinedCopy::of(&save, name) };
        Self {
            copies: vec![first],
            leader: 0,
            most_games: save.records.games(),
            profile: save,
            added: Added::default(),
        }
    }

    pub(crate) fn add(&mut self, mut copy: Profile, origin: Origin, name: String) {
        // Taking the records changes both profiles, so these come first.
        let mut joined_copy = JoinedCopy::of(&copy, name);
        let games = copy.records.games();
        let takes_lead = origin == Origin::Own && self.is_ahead(&copy);

        let added = self.take_best_records(&mut copy);
        if games > self.most_games {
            self.most_games = games;
            self.take_recent_games_and_level(&copy);
        }
        if takes_lead {
            self.leader = self.copies.len();
            self.take_settings_and_current_game(copy);
        }

        joined_copy.is_source = added != Added::default();
        self.copies.push(joined_copy);
        self.added.extend(added);
    }

    pub(crate) fn finish(mut self) -> Joined {
        self.keep_records_of_ended_games();
        self.take_paused_game();

        let sources = self.copies.into_iter().filter(|copy| copy.is_source);
        let sources = sources.map(|copy| copy.name).collect();
        Joined { profile: self.profile, added: self.added, sources }
    }

    /// Whether `copy` is ahead of every copy so far. With as many games, it is ahead if it has moves that
    /// never reached the save.
    fn is_ahead(&self, copy: &Profile) -> bool {
        match copy.records.games().cmp(&self.most_games) {
            Ordering::Greater => true,
            Ordering::Equal => copy.has_played_on_from(&self.profile),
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

    fn take_settings_and_current_game(&mut self, copy: Profile) {
        self.profile.settings = copy.settings;
        self.profile.unknown_settings = copy.unknown_settings;
        self.profile.last_length = copy.last_length;
        // Both have the same unfinished days by now, but one of those may be the current game.
        self.profile.round = copy.round;
        self.profile.unfinished_days = copy.unfinished_days;
    }

    /// Makes sure that an ended game stays ended.
    ///
    /// Say that a game is paused in a conflict copy, which may stay in the folder for good, and that the
    /// save has ended it. If the recent games now come from a third copy, the next save would not have that
    /// record, and the next start would reopen the game. So the record is added to them.
    fn keep_records_of_ended_games(&mut self) {
        for paused in self.copies.iter().filter_map(|copy| copy.paused.as_ref()) {
            let joined = History::of(&self.profile.records);
            let would_reopen = paused.is_traceable_in(&joined) && !paused.is_ended_in(&joined);
            let record = self.copies.iter().find_map(|copy| paused.record_in(&copy.history));
            if would_reopen && let Some(record) = record {
                self.profile.records.add_recent(record.clone());
            }
        }
    }

    fn take_paused_game(&mut self) {
        let Some(index) = self.index_of_copy_to_resume() else {
            self.profile.set_paused_game(None);
            return;
        };
        let round = self.copies[index].paused_round();
        let is_new = round != self.copies[0].paused_round();
        self.profile.set_paused_game(round.cloned());

        let is_practice = self.profile.leaving() == Leaving::Dropped;
        if is_new && !is_practice {
            self.added.game_in_progress = true;
            self.copies[index].is_source = true;
        }
    }

    /// The copy whose paused game goes on. The leading copy's does, unless it is known to have been ended.
    /// Any other copy's must be known not to have been.
    fn index_of_copy_to_resume(&self) -> Option<usize> {
        let leaders_game = self.copies[self.leader].paused.as_ref();
        if leaders_game.is_some_and(|game| !self.has_ended(game)) {
            return Some(self.leader);
        }
        let joined = History::of(&self.profile.records);
        let is_unfinished =
            |game: &PausedGame| game.is_traceable_in(&joined) && !self.has_ended(game);
        self.copies.iter().position(|copy| copy.paused.as_ref().is_some_and(is_unfinished))
    }

    /// Whether any copy has ended this game.
    fn has_ended(&self, game: &PausedGame) -> bool {
        self.copies.iter().any(|copy| game.is_ended_in(&copy.history))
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
