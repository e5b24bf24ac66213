//! Everything that can change the state.

use egui::Id;

use super::form::Mode;
use crate::profile::{Fault, Theme, Zoom};
use crate::rules::{Lane, Move};

/// What a click, a key or news from the store means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Action {
    /// A field's text was changed to this.
    Edit(Field, String),
    /// Start the game that the start screen describes.
    Start,
    /// Open the start screen's fields for this mode, or close them again.
    ToggleMode(Mode),
    Daily,
    Play(Move),
    /// A character was typed as an answer.
    Type(char),
    /// A tile was clicked, in any column.
    Tile(usize, Lane),
    NewGame,
    /// After a crossing, start a bridge one column longer.
    Longer,
    CopyResult,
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
    SetZoom(Zoom, Zoomed),
    /// News from the store: a fault, or none any more.
    Saving(Option<Fault>),
    /// Say the status again.
    RepeatStatus,
}

impl Action {
    /// A button is known by its action, so that it keeps the focus when its label changes.
    pub(super) fn id(&self) -> Id {
        Id::unique(("action", self))
    }
}

/// What a zoom comes to in a window of the present size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Zoomed {
    pub(super) percent: u16,
    /// Whether there is no room for more.
    pub(super) fully: bool,
}

/// A text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Field {
    Length,
    Code,
    Players,
}

impl Field {
    /// The most characters that a field holds. Longer text is refused whole and never cut short,
    /// since what was left might be a valid answer.
    pub(super) const LIMIT: usize = 256;

    pub(super) fn id(self) -> Id {
        Id::unique(("field", self))
    }
}

/// What an action needs from egui, which the state does not know.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Focus this field and select its text.
    Select(Field),
    Copy(String),
}
