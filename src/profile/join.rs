//! Joining copies of a profile that have drifted apart, as when a sync tool has replaced the save.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Profile;
use crate::play::{Leaving, Mode, RecordStatus};
use crate::rules::Game;

/// The result of [`join`]. Copies are known by their places in the list that it was given.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Joined {
    pub(crate) profile: Profile,
    /// The copy that everything but the added days comes from.
    pub(crate) opened: usize,
    /// How many finished or unfinished days were added from other copies.
    pub(crate) added_days: usize,
    /// The copies with finished games that are neither in `profile` nor in an earlier one of these.
    pub(crate) with_other_games: Vec<usize>,
}

/// Opens the copy with the most games, and adds every day that only another copy has. Nothing else
/// is merged. It gives `None` if there is no copy.
pub(crate) fn join(copies: &[&Profile]) -> Option<Joined> {
    let opened = (0..copies.len())
        .reduce(|best, next| if copies[next].is_ahead_of(copies[best]) { next } else { best })?;

    // A finished day beats an unfinished one, so every copy's finished days come first.
    let mut profile = copies[opened].clone();
    let mut added_days = 0;
    for copy in copies {
        added_days += profile.add_finished_days_of(copy);
    }
    for copy in copies {
        added_days += profile.add_unfinished_days_of(copy);
    }

    let mut with_other_games: Vec<usize> = Vec::new();
    for (index, copy) in copies.iter().enumerate() {
        let mut kept = with_other_games.iter().map(|&earlier| copies[earlier]).chain([&profile]);
        if kept.all(|kept| copy.records.has_games_missing_from(&kept.records)) {
            with_other_games.push(index);
        }
    }
    Some(Joined { profile, opened, added_days, with_other_games })
}

impl Profile {
    /// Whether a game has been finished, left or put aside since this profile was `earlier`, or the
    /// records have been reset.
    pub(crate) fn has_ended_a_game_since(&self, earlier: &Self) -> bool {
        self.records != earlier.records
            || self.unfinished_days != earlier.unfinished_days
            || earlier.has_moves_missing_from(self)
    }

    /// Whether this copy has more games. With as many, it is ahead if it has all the moves of the
    /// other's unfinished games, and more.
    fn is_ahead_of(&self, other: &Self) -> bool {
        if self.records.games() != other.records.games() {
            return self.records.games() > other.records.games();
        }
        self.has_moves_missing_from(other) && !other.has_moves_missing_from(self)
    }

    fn has_moves_missing_from(&self, other: &Self) -> bool {
        let is_in_other = |game: &Game| {
            other.unfinished_games().any(|later| {
                later.bridge() == game.bridge() && later.moves().starts_with(game.moves())
            })
        };
        !self.unfinished_games().all(is_in_other)
    }

    /// The days that were left for later, and the current game if there is anything in it to lose.
    fn unfinished_games(&self) -> impl Iterator<Item = &Game> {
        let current = self.game().filter(|_| self.leaving() != Leaving::Dropped);
        self.unfinished_days.values().chain(current)
    }

    /// The days that were left for later, and the current game if that is an unfinished day's.
    fn days_in_progress(&self) -> BTreeMap<Date, &Game> {
        let mut days: BTreeMap<Date, &Game> =
            self.unfinished_days.iter().map(|(date, game)| (*date, game)).collect();
        if let (Leaving::KeptForLater(date), Some(game)) = (self.leaving(), self.game()) {
            days.insert(date, game);
        }
        days
    }

    /// Returns how many days were added.
    fn add_finished_days_of(&mut self, other: &Self) -> usize {
        let mut added = 0;
        for (&date, day) in other.records.days.iter() {
            if !self.records.days.contains_key(&date) {
                self.drop_game_of(date);
                self.records.add_day_from_other_copy(date, day);
                added += 1;
            }
        }
        added
    }

    /// Returns how many days were added.
    fn add_unfinished_days_of(&mut self, other: &Self) -> usize {
        let mut added = 0;
        for (date, game) in other.days_in_progress() {
            if self.status_on(date) == RecordStatus::Unplayed {
                self.drop_game_of(date);
                self.unfinished_days.insert(date, game.clone());
                added += 1;
            }
        }
        added
    }

    /// Forgets this copy's own game of a day, so that the day cannot be played twice.
    fn drop_game_of(&mut self, date: Date) {
        self.unfinished_days.remove(&date);
        self.round.take_if(|round| round.mode == Mode::Daily(date));
    }
}

#[cfg(test)]
mod tests;
