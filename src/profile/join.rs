//! Joining copies of a profile that have drifted apart, as on two computers.
//!
//! | Part | In the joined profile |
//! |---|---|
//! | a day | the best that any copy has |
//! | the totals of a length | the highest of each count, with each day counted once |
//! | the magpie's bests and counts | the highest |
//! | everything else | that of the copy with the most games |
//!
//! The first three rows cannot lose anything, and give the same result in any order.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Profile;
use crate::play::{Leaving, Mode};
use crate::rules::Game;

/// The copies that have been joined so far.
pub(crate) struct Join {
    profile: Profile,
    /// The number of games in the fullest of those copies.
    most_games: u64,
    added: Added,
}

/// Who has written a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    /// The copy is the backup or a spare, so it may have moves that never reached the save.
    Game,
    OtherProgram,
}

/// What the later copies have added to the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Added {
    /// The finished or unfinished days that are new or better.
    pub(crate) days: BTreeSet<Date>,
    /// Whether a total has risen, other than by those days.
    pub(crate) classic_games: bool,
    pub(crate) magpie_games: bool,
    /// Whether the game in progress is now one that has been played further.
    pub(crate) game_in_progress: bool,
}

impl Join {
    pub(crate) fn starting_with(first: Profile) -> Self {
        Self { most_games: first.records.games(), profile: first, added: Added::default() }
    }

    /// Joins one more copy, and says whether it has added anything.
    pub(crate) fn add(&mut self, mut copy: Profile, author: Author) -> bool {
        let profile = &mut self.profile;
        let games = copy.records.games();
        let has_played_on =
            games == self.most_games && author == Author::Game && copy.has_played_on_from(profile);

        let days = profile.take_better_days(&copy);
        // Now both have the same days, so their totals differ only by other games.
        copy.take_better_days(profile);
        let classic_games = profile.take_higher_totals(&copy);
        let magpie_games = profile.take_higher_magpie_records(&copy);
        // A day in progress has been counted among the days.
        let is_other_game = copy.leaving() == Leaving::Abandoned && copy.round != profile.round;
        let game_in_progress = has_played_on && is_other_game;
        if games > self.most_games || has_played_on {
            self.most_games = games;
            profile.take_everything_else(copy);
        }

        let added = Added { days, classic_games, magpie_games, game_in_progress };
        let has_added_anything = added != Added::default();
        self.added.extend(added);
        has_added_anything
    }

    pub(crate) fn finish(self) -> (Profile, Added) {
        (self.profile, self.added)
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
    /// Takes each day that is better in `other`, and returns their dates. Any finished game beats an
    /// unfinished one.
    fn take_better_days(&mut self, other: &Self) -> BTreeSet<Date> {
        let mut taken = BTreeSet::new();
        for (&date, day) in other.records.days.iter() {
            let own_day = self.records.days.get(&date);
            if own_day.is_none_or(|own_day| day.is_better_than(own_day)) {
                self.unfinished_days.remove(&date);
                self.round.take_if(|round| round.mode == Mode::Daily(date));
                self.records.replace_day(date, day.clone());
                taken.insert(date);
            }
        }
        for (date, game) in other.days_in_progress() {
            let is_finished = self.records.days.contains_key(&date);
            let own_game = self.day_in_progress(date);
            if !is_finished && own_game.is_none_or(|own_game| is_further(game, own_game)) {
                self.replace_day_in_progress(date, game.clone());
                taken.insert(date);
            }
        }
        taken
    }

    /// If that day is the current game, it stays so.
    fn replace_day_in_progress(&mut self, date: Date, game: Game) {
        match &mut self.round {
            Some(round) if round.mode == Mode::Daily(date) => round.game = game,
            _ => _ = self.unfinished_days.insert(date, game),
        }
    }

    /// Returns whether any length now has more games, crossings or stars.
    fn take_higher_totals(&mut self, other: &Self) -> bool {
        let mut has_risen = false;
        for (&length, &other_totals) in &other.records.totals {
            let totals = self.records.totals.entry(length).or_default();
            has_risen |= other_totals.played > totals.played
                || other_totals.crossed > totals.crossed
                || other_totals.perfect > totals.perfect;
            *totals = totals.highest(other_totals);
        }
        has_risen
    }

    /// Returns whether any count or best has risen.
    fn take_higher_magpie_records(&mut self, other: &Self) -> bool {
        let before = self.records.magpie.clone();
        self.records.magpie.take_highest(&other.records.magpie);
        self.records.magpie != before
    }

    fn take_everything_else(&mut self, other: Self) {
        let Self { settings, unknown_settings, last_length, records, round, unfinished_days } =
            other;
        self.settings = settings;
        self.unknown_settings = unknown_settings;
        self.last_length = last_length;
        self.records.recent = records.recent;
        self.records.magpie.level = records.magpie.level;
        // Both have the same unfinished days by now, but one of those may be the current game.
        self.round = round;
        self.unfinished_days = unfinished_days;
    }

    /// Whether this copy has all the moves of the unfinished games in `earlier`, and more.
    fn has_played_on_from(&self, earlier: &Self) -> bool {
        self.has_all_moves_of(earlier) && !earlier.has_all_moves_of(self)
    }
}

/// Whether `game` has more moves than `other`. Their spelling breaks a tie, so that two computers
/// choose the same one.
fn is_further(game: &Game, other: &Game) -> bool {
    let rank = |game: &Game| (game.moves().len(), game.spell_moves());
    rank(game) > rank(other)
}

#[cfg(test)]
mod tests;
