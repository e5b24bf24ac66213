//! Everything that can change the state.

use jiff::civil::Date;

use super::form::{Field, Mode, Nudge};
use super::view::SidePage;
use super::zoom::{Room, ZoomStep};
use crate::profile::{Theme, WindowSize};
use crate::rules::{Lane, Move};
use crate::save::SaveError;

/// What a click, a key or news from the store means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A field's text was changed to this.
    Edit(Field, String),
    Nudge(Field, Nudge),
    /// A message was pasted on the start screen, to be searched for a code.
    Paste(String),
    /// Paste what is on the clipboard into the code form.
    RequestPaste,
    /// Start the game that the start screen describes.
    Start,
    /// Open the start screen's fields for this mode, or close them again.
    ToggleMode(Mode),
    /// Start a day's bridge, or open its result.
    Daily(Date),
    Play(Move),
    /// A character was typed as an answer.
    Type(char),
    /// A tile was clicked, in any column.
    Tile(usize, Lane),
    NewGame,
    /// After a crossing, start a bridge one column longer.
    Longer,
    /// After a relay or the magpie, start another of the same length.
    Rematch,
    /// After a classic game, start its bridge again.
    Practise,
    CopyResult,
    /// Agree to what the open confirmation asks.
    Confirm,
    /// Close the topmost thing that can be closed.
    Close,
    /// Open this page, or close it if it is open.
    TogglePage(SidePage),
    ResetRecords,
    ToggleMenu,
    CloseMenu,
    SwitchLanguage,
    SetTheme(Theme),
    ToggleReducedMotion,
    ToggleLetterKeys,
    ToggleSound,
    SetVolume(u8),
    ToggleFullScreen,
    Zoom(ZoomStep),
    /// The window's size now allows these magnifications.
    Fit(Room),
    /// The window has settled at a size that is to be remembered.
    Resized(WindowSize),
    FollowDesktop(DesktopPreferences),
    /// News from the store: an error, or `None` once saving works again.
    Saving(Option<SaveError>),
    /// Say again why nothing is being saved.
    ExplainUnsaved,
    Minimise,
    /// Close the window.
    Exit,
}

/// What the desktop prefers. It is followed until the player chooses otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DesktopPreferences {
    pub(crate) dark: Option<bool>,
    pub(crate) reduced_motion: bool,
}

/// What an action needs from the world outside the state.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Focus this field and select its text.
    Focus(Field),
    /// Select this field's text, and leave the focus where it is.
    Select(Field),
    Copy(String),
    Paste,
    /// Play one note, so that a new volume can be heard.
    Chime,
    /// A game has begun.
    Began,
    /// Show and sound the step or the retry that has been made.
    Moved,
    ToggleFullScreen,
    LeaveFullScreen,
    Minimise,
    Exit,
}
