//! One of the latest classic games, which the records keep one by one. They tell whether a code's
//! bridge has been played before. These types are in the save format.

use serde::{Deserialize, Serialize};

use super::Accuracy;
use crate::play::Judgement;
use crate::rules::{AttemptOutcome, Bridge, Phase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RecentGame {
    #[serde(with = "super::bridge_as_text")]
    pub(crate) bridge: Bridge,
    pub(crate) outcome: GameOutcome,
    attempts: usize,
    pub(crate) slips: usize,
    /// `None` for a game from a version-1 save.
    #[serde(rename = "recall")]
    pub(crate) accuracy: Option<Accuracy>,
    /// Whether the game was abandoned, and a later one, such as practice, has shown its path.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) path_shown_later: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameOutcome {
    Crossed,
    Quit,
    /// Left before its end.
    Abandoned,
}

impl RecentGame {
    pub(super) fn of(judgement: &Judgement) -> Self {
        let game = &judgement.game;
        let outcome = match game.phase() {
            Phase::Crossed => GameOutcome::Crossed,
            Phase::Quit => GameOutcome::Quit,
            Phase::Crossing | Phase::Fallen => GameOutcome::Abandoned,
        };
        Self {
            bridge: game.bridge(),
            outcome,
            attempts: game.attempts(),
            slips: judgement.score.count(AttemptOutcome::Slip),
            accuracy: Some(Accuracy::of(&judgement.score)),
            path_shown_later: false,
        }
    }

    /// Whether the player has seen the whole path of this game's bridge.
    pub(super) fn has_shown_path(&self) -> bool {
        self.outcome != GameOutcome::Abandoned || self.path_shown_later
    }
}
