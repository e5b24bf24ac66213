//! How each recent day's bridge went.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Phase, Score};

/// How the first game on a day's bridge ended. This type is in the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DayOutcome {
    Perfect,
    Crossed,
    GivenUp,
}

impl DayOutcome {
    pub(super) fn of(game: &Game) -> Self {
        match game.phase() {
            Phase::Crossed if Score::of(game).is_perfect() => Self::Perfect,
            Phase::Crossed => Self::Crossed,
            Phase::Crossing | Phase::Fallen | Phase::Quit => Self::GivenUp,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    pub(crate) outcome: DayOutcome,
    /// The first game that reached its result, so that the result can be opened again.
    pub(crate) finished: Option<Game>,
    /// Whether that game was practice, as it is after an abandoned one.
    pub(crate) practice: bool,
}
