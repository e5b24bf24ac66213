//! What can be in front of the player.

use super::form::Mode;
use crate::rules::Bridge;

/// What is in front, and so has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Start(Mode),
    Crossing,
    Fallen,
    Result,
    Records,
    Popup(Popup),
}

/// Something that is open over the rest of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Popup {
    Menu,
    Confirm(Request),
}

/// Something that would lose progress, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Abandon,
    /// Give up the game in progress for the bridge from `--code`.
    Replace(Bridge),
    ResetRecords,
}

impl View {
    pub(super) const fn is_dialog(self) -> bool {
        matches!(self, Self::Fallen | Self::Popup(Popup::Confirm(_)))
    }
}
