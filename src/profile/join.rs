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
//! The leading copy is the one that is furthest ahead among the save, the backup and the spares.
//!
//! The first three rows lose no day, star or best. They give the same result in any order, unless an old
//! save's totals count days that it has forgotten.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Profile;
use super::paused::PlayHistory;
use crate::play::Leaving;

/// The copies that have been joined so far. Add the game's own copies first, and then the others from
/// the newest to the oldest.
pub(crate) struct Join {
    profile: Profile,
    /// The copies in the order in which they were added. The first is the save.
    copies: Vec<JoinedCopy>,
    /// The place of the leading copy in `copies`.
    leader: usize,
    /// The number of games in the fullest copy.
    most_games: u64,
    added: Added,
}

/// What the join still needs of a copy after its records have been taken.
struct JoinedCopy {
    name: String,
    history: PlayHistory,
    has_added_anything: bool,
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
        let first = JoinedCopy { name, history: PlayHistory::of(&save), has_added_anything: true };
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
        let history = PlayHistory::of(&copy);
        let games = copy.records.games();
        let takes_lead = origin == Origin::Own && self.is_ahead(&copy);

        let added = self.take_best_records(&mut copy);
        if games > self.most_games {
            self.most_games = games;
            self.take_recent_games_and_level(&copy);
        }
        if takes_lead {
            self.leader = self.copies.len();
            self.take_settings_and_open_day(copy);
        }

        let has_added_anything = added != Added::default();
        self.copies.push(JoinedCopy { name, history, has_added_anything });
        self.added.extend(added);
    }

    pub(crate) fn finish(mut self) -> Joined {
        self.keep_records_of_ended_games();
        self.take_paused_game();

        let sources = self.copies.into_iter().filter(|copy| copy.has_added_anything);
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

    fn take_settings_and_open_day(&mut self, copy: Profile) {
        self.profile.settings = copy.settings;
        self.profile.unknown_settings = copy.unknown_settings;
        self.profile.last_length = copy.last_length;
        // Both have the same unfinished days by now, but one of those may be the current game.
        self.profile.round = copy.round;
        self.profile.unfinished_days = copy.unfinished_days;
    }

    /// The joined recent games are those of one copy, so they may lack a game that another has ended.
    /// That game is added to them. Otherwise the copy in which it is paused, which may stay in the folder
    /// for good, would open it again at the next start.
    fn keep_records_of_ended_games(&mut self) {
        for JoinedCopy { history, .. } in &self.copies {
            let joined = PlayHistory::of(&self.profile);
            if joined.has_ended_game_of(history) || !joined.can_tell_of_game_of(history) {
                continue;
            }
            let mut others = self.copies.iter();
            if let Some(record) = others.find_map(|other| other.history.record_of_game_of(history))
            {
                self.profile.records.add_recent(record.clone());
            }
        }
    }

    fn take_paused_game(&mut self) {
        let Some(place) = self.place_of_game_to_resume() else {
            self.profile.set_paused_game(None);
            return;
        };
        let game = self.copies[place].history.paused.clone();
        let is_new = game != self.copies[0].history.paused;
        self.profile.set_paused_game(game);
        // Practice is not worth a word, since nothing is lost with it.
        if is_new && self.profile.leaving() == Leaving::Abandoned {
            self.added.game_in_progress = true;
            self.copies[place].has_added_anything = true;
        }
    }

    /// The place of the copy whose paused game goes on. That is the leading copy, if its game has not been
    /// ended. Failing that, it is the first whose game the records show to be still unfinished.
    fn place_of_game_to_resume(&self) -> Option<usize> {
        if self.has_unended_game(&self.copies[self.leader]) {
            return Some(self.leader);
        }
        let joined = PlayHistory::of(&self.profile);
        self.copies.iter().position(|copy| {
            self.has_unended_game(copy) && joined.can_tell_of_game_of(&copy.history)
        })
    }

    /// Whether `copy` has a paused game that no copy has ended.
    fn has_unended_game(&self, copy: &JoinedCopy) -> bool {
        let has_ended_it = |other: &JoinedCopy| other.history.has_ended_game_of(&copy.history);
        copy.history.paused.is_some() && !self.copies.iter().any(has_ended_it)
    }
}

impl Added {
    fn extend(&mut self, more: Self) {
        self.days.extend(more.days);
        self.classic_games |= more.classic_games;
        self.magpie_games |= more.magpie_games;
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
