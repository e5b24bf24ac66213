//! The games that a profile has under way, and how it has moved on since an earlier moment.

use jiff::civil::Date;

use super::Profile;
use crate::play::Leaving;
use crate::rules::Game;

impl Profile {
    /// The days that were left for later, and the current game if that is an unfinished day's.
    pub(super) fn days_in_progress(&self) -> impl Iterator<Item = (Date, &Game)> {
        let current = match self.leaving() {
            Leaving::KeptForLater(date) => self.game().map(|game| (date, game)),
            Leaving::Abandoned | Leaving::Dropped => None,
        };
        self.unfinished_days.iter().map(|(date, game)| (*date, game)).chain(current)
    }

    /// The unfinished game of this date, whether it is the current one or was left for later.
    pub(super) fn day_in_progress(&self, date: Date) -> Option<&Game> {
        if self.leaving() == Leaving::KeptForLater(date) {
            self.game()
        } else {
            self.unfinished_days.get(&date)
        }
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

    /// Whether each unfinished game of `other` is here too, at the same move or a later one.
    pub(super) fn has_all_moves_of(&self, other: &Self) -> bool {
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
