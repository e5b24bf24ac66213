//! Everything that can change the state.

use crate::profile::{Fault, Theme, Zoom};
use crate::rules::{Lane, Move};

/// What a click or a key means. A button's action is also its identity, so that it keeps the
/// keyboard focus when its label changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Action {
    /// A field's text was changed to this.
    Edit(Field, String),
    /// Start the game that the start screen describes.
    Start,
    Play(Move),
    /// A character was typed as an answer.
    Type(char),
    /// A tile was clicked, in any column.
    Tile(usize, Lane),
    NewGame,
    /// After a crossing, start a bridge one column longer.
    Longer,
    /// Agree to what the open confirmation asks.
    Confirm,
    /// Close the topmost thing that can be closed.
    Close,
    ToggleRecords,
    CloseRecords,
    ResetRecords,
    ToggleMenu,
    SwitchLanguage,
    SetTheme(Theme),
    ToggleReducedMotion,
    ToggleLetterKeys,
    SetZoom(Zoom),
    /// A larger zoom was asked for than the window has room for.
    ZoomLimit(Zoom),
    /// News from the store: a fault, or none any more.
    Saving(Option<Fault>),
}

/// A text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Field {
    Length,
}

impl Field {
    /// The most characters that a field holds. Longer text is refused whole and never cut short,
    /// since what was left might be a valid answer.
    pub(super) const LIMIT: usize = 256;
}

/// What an action needs from egui, which the state does not know.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Focus this field and select its text.
    Select(Field),
}
