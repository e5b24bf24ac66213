//! The games that a profile has under way, and how it has moved on since an earlier moment.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Profile;
use crate::play::{Leaving, Mode, Round};
use crate::rules::Game;

impl Profile {
    /// The date of the current game, if that is a day's and is in progress.
    fn current_day(&self) -> Option<Date> {
        match self.leaving() {
            Leaving::KeptForLater(date) => Some(date),
            Leaving::Abandoned | Leaving::Dropped => None,
        }
    }

    /// The days that were left for later, and the current game if that is an unfinished day's.
    pub(super) fn days_in_progress(&self) -> impl Iterator<Item = (Date, &Game)> {
        let current = self.current_day().zip(self.game());
        self.unfinished_days.iter().map(|(date, game)| (*date, game)).chain(current)
    }

    /// The unfinished game of this date, whether it is the current one or was left for later.
    pub(super) fn day_in_progress(&self, date: Date) -> Option<&Game> {
        if self.current_day() == Some(date) { self.game() } else { self.unfinished_days.get(&date) }
    }

    /// Whether `game`, which is unfinished, has got further than this profile has with that date. The
    /// spelling of the moves breaks a tie, so that two computers choose the same game.
    pub(super) fn is_further_than_own_day(&self, date: Date, game: &Game) -> bool {
        let rank = |game: &Game| (game.moves().len(), game.spell_moves());
        let is_finished = self.records.day_is_over(date);
        !is_finished && self.day_in_progress(date).is_none_or(|own| rank(game) > rank(own))
    }

    /// If that day is the current game, it stays so.
    pub(super) fn replace_day_in_progress(&mut self, date: Date, game: Game) {
        match &mut self.round {
            Some(round) if round.mode == Mode::Daily(date) => round.game = game,
            _ => _ = self.unfinished_days.insert(date, game),
        }
    }

    pub(super) fn drop_day_in_progress(&mut self, date: Date) {
        self.unfinished_days.remove(&date);
        self.round.take_if(|round| round.mode == Mode::Daily(date));
    }

    /// The game in progress, unless that is a day's.
    pub(super) fn paused_game(&self) -> Option<&Round> {
        self.round_in_progress().filter(|_| self.current_day().is_none())
    }

    /// Replaces the [paused game](Self::paused_game). If a day is the current game, it is left for later
    /// to make room.
    pub(super) fn set_paused_game(&mut self, paused: Option<Round>) {
        let Some((date, game)) = self.current_day().zip(self.game()) else {
            self.round = paused;
            return;
        };
        if paused.is_some() {
            self.unfinished_days.insert(date, game.clone());
            self.round = paused;
        }
    }

    /// Whether the player has changed anything since this profile was `earlier`. It is no change to open a
    /// result or a day that was left for later. Starting a game changes at most the length to offer next.
    pub(crate) fn has_changed_since(&self, earlier: &Self) -> bool {
        let Self { settings, unknown_settings, last_length, records, round: _, unfinished_days: _ } =
            earlier;
        let days: BTreeMap<Date, &Game> = self.days_in_progress().collect();
        let earlier_days: BTreeMap<Date, &Game> = earlier.days_in_progress().collect();
        let has_left_day =
            earlier.current_day().is_some_and(|date| self.current_day() != Some(date));
        self.settings != *settings
            || self.unknown_settings != *unknown_settings
            || self.last_length != *last_length
            || self.records != *records
            || self.paused_game() != earlier.paused_game()
            || days != earlier_days
            || has_left_day
    }

    /// Whether a game has just been played to its result, which the records of `earlier` lack.
    pub(crate) fn has_new_result_since(&self, earlier: &Self) -> bool {
        self.game().is_some_and(Game::is_over) && self.records.games() > earlier.records.games()
    }

    /// Whether a game has been finished, left or put aside since this profile was `earlier`, or the
    /// records have been reset.
    pub(crate) fn has_ended_a_game_since(&self, earlier: &Self) -> bool {
        self.records != earlier.records
            || self.unfinished_days != earlier.unfinished_days
            || !self.has_all_moves_of(earlier)
    }

    /// Whether this profile has all the moves of the unfinished games in `earlier`, and more.
    pub(super) fn has_played_on_from(&self, earlier: &Self) -> bool {
        self.has_all_moves_of(earlier) && !earlier.has_all_moves_of(self)
    }

    /// Whether each unfinished game of `other` is here too, at the same move or a later one.
    fn has_all_moves_of(&self, other: &Self) -> bool {
        let is_here = |game: &Game| {
            self.unfinished_games()
                .any(|own| own.bridge() == game.bridge() && own.moves().starts_with(game.moves()))
        };
        other.unfinished_games().all(is_here)
    }

    /// The days that were left for later, and the current game if there is anything in it to lose.
    fn unfinished_games(&self) -> impl Iterator<Item = &Game> {
        let current = self.game().filter(|_| self.leaving() != Leaving::Dropped);
        self.unfinished_days.values().chain(current)
    }
}
