//! Everything that can change the state.

use super::form::{Field, Mode, Nudge};
use super::view::SidePage;
use crate::profile::{SaveError, Theme, WindowSize, Zoom};
use crate::rules::{Lane, Move};

/// What a click, a key or news from the store means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    /// A field's text was changed to this.
    Edit(Field, String),
    Nudge(Field, Nudge),
    /// A message was pasted on the start screen, to be searched for a code.
    Paste(String),
    /// Start the game that the start screen describes.
    Start,
    /// Open the start screen's fields for this mode, or close them again.
    ToggleMode(Mode),
    /// Start today's bridge, or open its result.
    Daily,
    Play(Move),
    /// A character was typed as an answer.
    Type(char),
    /// A tile was clicked, in any column.
    Tile(usize, Lane),
    NewGame,
    /// After a crossing, start a bridge one column longer.
    Longer,
    /// After a relay, start another of the same length.
    Rematch,
    /// After a daily bridge, start it again.
    Practise,
    CopyResult,
    /// Agree to what the open confirmation asks.
    Confirm,
    /// Close the topmost thing that can be closed.
    Close,
    /// Open this page, or close it if it is open.
    TogglePage(SidePage),
    ClosePage(SidePage),
    ResetRecords,
    ToggleMenu,
    SwitchLanguage,
    SetTheme(Theme),
    ToggleReducedMotion,
    ToggleLetterKeys,
    ToggleSound,
    /// As [`Self::ToggleSound`], where no switch is in view to show the change.
    ToggleSoundByKey,
    ToggleFullScreen,
    Zoom(ZoomStep),
    /// What [`Self::Zoom`] comes to, once the window's size is taken into account.
    SetZoom(Zoom, Zoomed),
    Resized(WindowSize),
    FollowDesktop(DesktopPreferences),
    /// News from the store: an error, or `None` once saving works again.
    Saving(Option<SaveError>),
    /// Say again why nothing is being saved.
    ExplainUnsaved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ZoomStep {
    In,
    Out,
    Reset,
}

/// What a zoom comes to in a window of the present size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Zoomed {
    pub(crate) percent: u16,
    /// Whether there is no room for more.
    pub(crate) fully: bool,
}

/// What the desktop prefers. It is followed until the player chooses otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// Show and sound this move, which has been made.
    Moved(Move),
    Zoom(ZoomStep),
    ToggleFullScreen,
}
