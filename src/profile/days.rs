//! How the game on each day's bridge ended.

use serde::{Deserialize, Serialize};

use crate::play::{Judgement, Mode, Round};
use crate::rules::{AttemptOutcome, Phase, Score};

/// How the first game on a day's bridge ended. This type is in the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DayOutcome {
    Perfect,
    Crossed,
    GivenUp,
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
    pub(super) fn first_game(&self) -> Option<&Round> {
        self.result.as_ref().filter(|round| matches!(round.mode, Mode::Daily(_)))
    }

    /// The slips in the game that decided the day, unless an older save did not keep them.
    pub(super) fn slips(&self) -> Option<usize> {
        if self.outcome == DayOutcome::Perfect {
            return Some(0);
        }
        Some(Score::of(&self.first_game()?.game).count(AttemptOutcome::Slip))
    }

    /// Whether the player is known to have seen the whole path. Older releases also counted a day
    /// that was merely left as given up, and kept no result of it.
    pub(super) fn has_shown_path(&self) -> bool {
        self.result.is_some() || self.was_crossed()
    }
}
