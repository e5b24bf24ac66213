//! The showing, in which the magpie flies along the safe path, as far as it decides what a step does.

use super::State;
use crate::play::PlayStyle;
use crate::rules::{Footprint, Phase};

/// Whether the magpie may show the path, and whether the player has to wait for that. The card, the
/// tiles, the status line and the speech all read this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    /// The path is hidden. The game has no magpie, or the player has stepped since it showed the way.
    Off,
    /// The game has just been opened, and the magpie has yet to land on the last tile. A step does not
    /// count. It starts the showing again, so that the keys after it cannot land in the wrong columns.
    Required,
    /// The player has been shown the path before. A step counts, and ends the showing.
    Optional,
}

impl State {
    pub(crate) const fn showing(&self) -> Showing {
        self.showing
    }

    /// The safe tiles from the walker to the far bank, which are just what is left to be typed. The list
    /// is empty while the path is hidden.
    pub(crate) fn path_to_show(&self) -> Vec<Footprint> {
        match (self.showing, self.profile.game()) {
            (Showing::Required | Showing::Optional, Some(game)) => game.rest_of_path().collect(),
            (Showing::Off, _) | (_, None) => Vec::new(),
        }
    }

    /// The showing with which the current game opens, whether it is new or resumed.
    pub(super) fn showing_on_opening(&self) -> Showing {
        if self.is_following_magpie() { Showing::Required } else { Showing::Off }
    }

    /// The showing that follows a retry.
    pub(super) fn showing_after_retry(&self) -> Showing {
        if self.is_following_magpie() { Showing::Optional } else { Showing::Off }
    }

    /// Whether the current game has a magpie, and its next move is a step.
    fn is_following_magpie(&self) -> bool {
        self.judgement().is_some_and(|judgement| match judgement.style {
            PlayStyle::Magpie => judgement.game.phase() == Phase::Crossing,
            PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Relay(_) => false,
        })
    }
}
