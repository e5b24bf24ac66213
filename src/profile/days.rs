//! How the game on each day's bridge ended.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Records, Totals};
use crate::play::{Judgement, Mode, Round};
use crate::rules::{AttemptOutcome, Phase, Score};

/// How the first game on a day's bridge ended, from the worst to the best. This type is in the save
/// format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DayOutcome {
    GivenUp,
    Crossed,
    Perfect,
}

impl DayOutcome {
    pub(super) fn of(judgement: &Judgement) -> Self {
        match judgement.game.phase() {
            Phase::Crossed if judgement.is_perfect() => Self::Perfect,
            Phase::Crossed => Self::Crossed,
            Phase::Crossing | Phase::Fallen | Phase::Quit => Self::GivenUp,
        }
    }
}

/// A day whose game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    pub(crate) outcome: DayOutcome,
    /// The finished round, so that it can be opened again. Older saves have days without one.
    pub(crate) result: Option<Round>,
}

impl Day {
    pub(crate) fn was_crossed(&self) -> bool {
        self.outcome != DayOutcome::GivenUp
    }

    /// The game that decided the day, if its moves are known. Version 3 of the save could store
    /// practice as a day's result.
    fn first_game(&self) -> Option<&Round> {
        self.result.as_ref().filter(|round| matches!(round.mode, Mode::Daily(_)))
    }

    /// The slips in the game that decided the day, unless an older save did not keep them.
    pub(super) fn slips(&self) -> Option<usize> {
        if self.outcome == DayOutcome::Perfect {
            return Some(0);
        }
        Some(Score::of(&self.first_game()?.game).count(AttemptOutcome::Slip))
    }

    /// What this day adds to the totals of the daily length. Its attempts and its accuracy are known
    /// only if its moves are.
    pub(super) fn totals(&self) -> Totals {
        let of_moves = self.first_game().map(|round| Totals::of_game(&round.judge()));
        Totals {
            played: 1,
            crossed: self.was_crossed().into(),
            perfect: (self.outcome == DayOutcome::Perfect).into(),
            ..of_moves.unwrap_or_default()
        }
    }

    /// Whether this is a better result than `other`, which is of the same date.
    pub(super) fn is_better_than(&self, other: &Self) -> bool {
        // Most days are the same in every copy of a save, and ranking one takes a while.
        self != other && self.rank() > other.rank()
    }

    /// Orders results by their outcome, and then by the fewest slips. The rest only breaks a tie, so
    /// that two computers choose the same one.
    fn rank(&self) -> impl Ord {
        let fewest_slips = self.slips().map(Reverse);
        let moves = self.result.as_ref().map(|round| round.game.spell_moves());
        (self.outcome, fewest_slips, self.first_game().is_some(), moves)
    }

    /// Whether the player is known to have seen the whole path. Older releases also counted a day
    /// that was merely left as given up, and kept no result of it.
    pub(super) fn has_shown_path(&self) -> bool {
        self.result.is_some() || self.was_crossed()
    }
}

impl Records {
    /// How the game of this date ended. It is `None` while that is unplayed or unfinished.
    pub(super) fn outcome_on(&self, date: Date) -> Option<DayOutcome> {
        self.days.get(&date).map(|day| day.outcome)
    }

    /// Whether the game of this date has been crossed or given up.
    pub(crate) fn day_is_over(&self, date: Date) -> bool {
        self.days.contains_key(&date)
    }

    pub(crate) fn day_was_crossed(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(Day::was_crossed)
    }

    pub(super) fn day_was_given_up(&self, date: Date) -> bool {
        self.outcome_on(date) == Some(DayOutcome::GivenUp)
    }
}
