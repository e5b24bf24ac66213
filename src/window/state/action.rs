//! Everything that can change the state.

use super::form::{Field, Mode};
use super::view::SidePage;
use crate::profile::{SaveError, Theme, Zoom};
use crate::rules::{Lane, Move};

/// What a click, a key or news from the store means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    /// A field's text was changed to this.
    Edit(Field, String),
    /// A message was pasted on the start screen, to be searched for a code.
    Paste(String),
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
    /// Open this page, or close it if it is open.
    TogglePage(SidePage),
    ClosePage,
    ResetRecords,
    ToggleMenu,
    SwitchLanguage,
    SetTheme(Theme),
    ToggleReducedMotion,
    ToggleLetterKeys,
    SetZoom(Zoom, Zoomed),
    /// News from the store: a fault, or none any more.
    Saving(Option<SaveError>),
    /// Say the status again.
    RepeatStatus,
}

/// What a zoom comes to in a window of the present size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Zoomed {
    pub(crate) percent: u16,
    /// Whether there is no room for more.
    pub(crate) fully: bool,
}

/// What an action needs from egui, which the state does not know.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Focus this field and select its text.
    Select(Field),
    Copy(String),
}
