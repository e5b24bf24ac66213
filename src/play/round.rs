//! A game together with its mode.

use super::{LevelChange, Mode};
use crate::rules::{Bridge, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) mode: Mode,
    /// Whether this game has just become the longest perfect crossing in its section of the
    /// records. It is stored, because the records that it beat are gone.
    pub(crate) is_new_record: bool,
    /// What this game has just done to the magpie's level. It is stored for the same reason.
    pub(crate) level_change: Option<LevelChange>,
}

impl Round {
    pub(crate) const fn new(game: Game, mode: Mode) -> Self {
        Self { game, mode, is_new_record: false, level_change: None }
    }

    /// A round on `bridge` in which no move has been made.
    pub(crate) const fn on(bridge: Bridge, mode: Mode) -> Self {
        Self::new(Game::new(bridge), mode)
    }

    /// Whether a step has been taken, and the game is not over.
    pub(crate) fn is_in_progress(&self) -> bool {
        !self.game.moves().is_empty() && !self.game.is_over()
    }

    /// Whether this is a game that the code of `bridge` could have started.
    pub(crate) fn is_game_of_code(&self, bridge: Bridge) -> bool {
        self.mode.can_start_from_code() && self.game.bridge() == bridge
    }

    /// The round as it was before its latest move, if that was a step.
    pub(crate) fn before_step(&self) -> Option<Self> {
        let game = self.game.before_step()?;
        Some(Self::new(game, self.mode.clone()))
    }
}
